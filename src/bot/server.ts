import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Probot } from "probot";
import { getErrorMessage } from "../util/errors.ts";

/** GitHub's maximum payload size. */
const MAX_BODY_BYTES = 25 * 2 ** 20;

/** Returns null if the body exceeds `MAX_BODY_BYTES`. */
async function readBody(request: IncomingMessage): Promise<string | null> {
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return null;
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    byteCount += chunk.length;
    if (byteCount > MAX_BODY_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/**
 * Checks size and signature before Probot, which would read a body of any size and log all of one with an invalid
 * signature.
 */
export async function createWebhookServer(probot: Probot, getHealth: () => object): Promise<Server> {
  const middleware = await probot.getNodeMiddleware();

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const sendJson = (status: number, body: object): unknown =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const rejectRequest = (status: number, error: string): unknown => {
      probot.log.warn({ status, from: request.socket.remoteAddress }, error);
      // Discard the rest of the body: a client that is still sending would miss the response if the connection closed.
      request.resume();
      return sendJson(status, { error });
    };
    const path = request.url?.split("?")[0]?.replace(/\/+$/, "");
    if (request.method !== "POST" && (path === "/health" || path === "/ping")) return sendJson(200, getHealth());
    if (request.method !== "POST" || path !== probot.webhookPath.replace(/\/+$/, ""))
      return sendJson(404, { error: "Not found." });
    const signature = request.headers["x-hub-signature-256"];
    if (typeof signature !== "string" || signature === "") return rejectRequest(401, "The delivery is not signed.");
    const body = await readBody(request);
    if (body === null) return rejectRequest(413, "The delivery is larger than 25 MiB.");
    if (body === "" || !(await probot.webhooks.verify(body, signature)))
      return rejectRequest(401, "The delivery's signature does not match WEBHOOK_SECRET.");
    return middleware(Object.assign(request, { body }), response);
  }

  // A reverse proxy keeps connections open for up to a minute, and must be the side that closes them.
  return createServer({ requestTimeout: 60_000, keepAliveTimeout: 75_000 }, (request, response) =>
    handleRequest(request, response).catch((error) => {
      probot.log.warn(`A delivery was interrupted: ${getErrorMessage(error)}`);
      response.destroy();
    }),
  );
}
