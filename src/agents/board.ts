import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Gateway } from "../gateway/gateway.ts";
import { redactSecrets } from "../sandbox/secrets.ts";
import type { BoardTools } from "./board-tools.ts";

export interface Board {
  url: string;
  key: string;
  /** The tools, with size limits and redaction applied. */
  tools: BoardTools;
  /** Rejects further calls, and waits for pending writes. */
  [Symbol.asyncDispose](): Promise<void>;
}

const MAX_NOTE_LENGTH = 4000;
/** Each write is a push to the journal. */
const MAX_WRITES = 50;

/** Serves one turn's tools as a route of `gateway`, authenticated by a random per-turn bearer key. */
export async function openBoard(
  gateway: Gateway,
  delegate: BoardTools,
  getSecrets: () => readonly string[],
): Promise<Board> {
  const key = randomBytes(24).toString("hex");
  const writes: Promise<unknown>[] = [];
  let isOpen = true;
  const sanitizeText = (text: string): string => redactSecrets(text, [key, ...getSecrets()]).slice(0, MAX_NOTE_LENGTH);
  const enqueueWrite = async (operation: () => Promise<string>): Promise<string> => {
    if (!isOpen) throw new Error("Cannot write to the board: the turn has ended.");
    if (writes.length >= MAX_WRITES)
      throw new Error(`Cannot write to the board: the limit of ${MAX_WRITES} writes per turn is reached.`);
    const result = Promise.allSettled(writes.slice(-1)).then(operation);
    writes.push(result);
    return result;
  };
  const { handoff } = delegate;
  const tools: BoardTools = {
    get: () => delegate.get(),
    claim: (item) => enqueueWrite(() => delegate.claim(sanitizeText(item))),
    update: (status, note) => enqueueWrite(() => delegate.update(status, sanitizeText(note))),
    post: (text, item) => enqueueWrite(() => delegate.post(sanitizeText(text), item && sanitizeText(item))),
    handoff: handoff && ((note) => enqueueWrite(() => handoff(sanitizeText(note)))),
  };

  const expected = Buffer.from(`Bearer ${key}`);
  const url = gateway.addRoute("mcp", async (request, response) => {
    const actual = Buffer.from(request.headers.authorization ?? "");
    if (!isOpen || actual.length !== expected.length || !timingSafeEqual(actual, expected))
      response.writeHead(401).end();
    else if (request.method !== "POST") response.writeHead(405, { allow: "POST" }).end();
    else {
      // Imported lazily: the SDK is slow to load, and many turns never call the board.
      const { serveMcpRequest } = await import("./mcp.ts");
      await serveMcpRequest(tools, request, response);
    }
  });
  return {
    url,
    key,
    tools,
    async [Symbol.asyncDispose]() {
      isOpen = false;
      await Promise.allSettled(writes);
    },
  };
}
