// A mock model server on loopback for real agent CLIs. The test's script determines each reply.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Content, PROTOCOLS, type Protocol, type Tokens } from "./model-protocols.ts";

export interface ModelRequest {
  wire: Protocol["name"];
  model: string;
  headers: IncomingHttpHeaders;
  /** The raw request body. */
  raw: string;
  /** The latest user message. */
  prompt: string;
  /** All user messages of the session, oldest first. */
  prompts: string[];
  /** The tool outputs since `prompt`. */
  outputs: string[];
  tools: string[];
}

export type Reply =
  | { shell: string }
  | { board: string; input: object }
  | { tool: string; input: object | string }
  /** Sent through Claude Code's result tool if the request offers it, otherwise as JSON text. */
  | { result: unknown }
  | { text: string }
  | { status: number; message: string; code?: string; headers?: Record<string, string> }
  /** The connection closes halfway through streaming this text. */
  | { broken: string }
  | { hang: true };

type Script = (request: ModelRequest) => Reply | Promise<Reply>;

/** Creates a script that returns `replies[n]` after n tool outputs, and then repeats the last reply. */
export function createReplySequence(...replies: Reply[]): (request: ModelRequest) => Reply {
  return ({ outputs }) => replies[Math.min(outputs.length, replies.length - 1)];
}

/** Matches context that the CLIs inject as user messages. */
const INJECTED_CONTEXT = /^\s*(<system[-_]reminder>|<environment_context>|<session_context>|$)/;

export async function startModelServer(script: Script) {
  const requests: ModelRequest[] = [];
  const served: Tokens = { input: 0, output: 0, cache_read: 0, cache_write: 0 };
  /** Requested paths that match no protocol, and the hosts of proxy requests. All are rejected. */
  const unknown: string[] = [];
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming).catch(() => "");
    const url = incoming.url ?? "";
    const protocol = PROTOCOLS.find(({ path }) => path.test(url));
    if (!protocol || !raw) {
      unknown.push(url);
      return response.writeHead(404).end();
    }
    const body = JSON.parse(raw);
    const parts = protocol.parts(body).filter((part) => !("userText" in part && INJECTED_CONTEXT.test(part.userText)));
    const prompts = parts.flatMap((part) => ("userText" in part ? part.userText : []));
    const request: ModelRequest = {
      wire: protocol.name,
      model: body.model ?? /models\/([^:]+)/.exec(url)?.[1],
      headers: incoming.headers,
      raw,
      prompt: prompts.at(-1) ?? "",
      prompts,
      outputs: parts
        .slice(parts.findLastIndex((part) => "userText" in part))
        .flatMap((part) => ("output" in part ? part.output : [])),
      tools: protocol.tools(body),
    };
    const requestCount = requests.push(request);
    const reply = await script(request);
    if ("hang" in reply) return;
    if ("status" in reply) {
      response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
      return response.end(JSON.stringify(protocol.error(reply.status, reply.message, reply.code ?? "error")));
    }
    // Token counts differ per request, so that a missed request and a double-counted one cannot cancel out.
    const cache_write = protocol.name === "anthropic" || protocol.name === "responses" ? 50 + requestCount : 0;
    const tokens = {
      input: 1000 + 7 * requestCount,
      output: 100 + 3 * requestCount,
      cache_read: 400 + 5 * requestCount,
      cache_write,
    };
    const content = toReplyContent(reply, request);
    const events = protocol.stream(content, tokens, String(requestCount), request.model);
    if ("broken" in reply) events.length >>= 1;
    else for (const key of Object.keys(served) as (keyof Tokens)[]) served[key] += tokens[key];
    if (url.includes(":generateContent")) {
      const lastEvent = Object(events.at(-1));
      lastEvent.candidates[0].content.parts = [content];
      return response.end(JSON.stringify(lastEvent));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events) {
      if (Object(event).type) response.write(`event: ${Object(event).type}\n`);
      response.write(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
    }
    return "broken" in reply ? response.socket?.end() : response.end();
  });
  // Codex tries a WebSocket first, and falls back to HTTP on status 426.
  server.on("upgrade", (_, socket) => socket.on("error", () => {}).end("HTTP/1.1 426 Upgrade Required\r\n\r\n"));
  server.on("connect", (incoming, socket) => {
    unknown.push(incoming.url ?? "");
    socket.on("error", () => {}).end("HTTP/1.1 404 Not Found\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    /** The `base_url` for Claude Code and Gemini CLI. The others take it with `/v1` added. */
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    served,
    unknown,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function toReplyContent(reply: Exclude<Reply, { status: number } | { hang: true }>, { tools }: ModelRequest): Content {
  if ("text" in reply) return reply;
  if ("broken" in reply) return { text: reply.broken };
  if ("tool" in reply) return { call: reply.tool, input: reply.input };
  if ("result" in reply) {
    const isTool = tools.includes("StructuredOutput");
    return isTool ? { call: "StructuredOutput", input: reply.result } : { text: JSON.stringify(reply.result) };
  }
  if ("board" in reply) {
    const [call, namespace] = (tools.find((name) => name.endsWith(reply.board)) ?? reply.board).split("/").reverse();
    return { call, namespace, input: reply.input };
  }
  if (tools.includes("exec_command")) return { call: "exec_command", input: { cmd: reply.shell } };
  const call = tools.find((name) => /^(bash|run_shell_command)$/i.test(name)) ?? "bash";
  return { call, input: { command: reply.shell, description: "A step of the work" } };
}
