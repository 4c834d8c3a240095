// The gateway's route to the model. It adds the key, passes only the model's own endpoints, and meters each response.
import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import type { Env } from "../../util/env.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Gateway } from "../gateway.ts";
import { removeHopByHopHeaders } from "../proxy.ts";
import { type AccountLimit, detectAccountLimit } from "./account-limits.ts";
import type { Meter } from "./meter.ts";
import { findProtocol, type Protocol, readTokenCounts, type TokenCounts } from "./protocols.ts";
import { openUpstream } from "./upstream.ts";
import { createUsageScanner, type ScannedResponse } from "./usage-scanner.ts";

export interface ModelServer {
  baseUrl: string;
  /** Maps each placeholder that the CLI sends as its key to the real key. */
  keys: ReadonlyMap<string, string>;
  /** Added to every request. Names are lowercase. */
  headers: Record<string, string>;
}

export interface ModelRoute {
  /** The base URL for the CLI. */
  url: string;
  /** Returns the limit of the account that the provider has reported since its last successful response. */
  getAccountLimit(): AccountLimit | null;
  /** Ends the requests under way, and resolves when they are metered. */
  close(): Promise<void>;
}

const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
const MAX_ERROR_BYTES = 64 * 1024;
const BYTES_PER_TOKEN = 4;
/** Events without text, such as `message_stop`, may follow the last usage. */
const MAX_TRAILING_EVENTS = 2;

/** `env` is muster's own, and names the user's proxy. Throws if a URL is invalid. */
export function openModelRoute(gateway: Gateway, server: ModelServer, meter: Meter, env: Env): ModelRoute {
  const upstream = openUpstream(server.baseUrl, env);
  const pendingRequests = new Map<ServerResponse, Promise<void>>();
  let accountLimit: AccountLimit | null = null;

  async function forwardRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "", url = "" } = request;
    const [, path = "", query = ""] = /^([^?]*)\??(.*)/.exec(url) ?? [];
    const protocol = findProtocol(method, path);
    if (!protocol) return sendError(response, 404, `muster passes only model requests, not ${method} ${path}`);
    if (protocol !== "free") {
      const refusal = await meter.checkBudget();
      if (refusal) return sendError(response, protocol.refusalStatus, `muster refused the request: ${refusal.message}`);
    }
    if (response.destroyed) return;

    const upstreamRequest = upstream.createRequest(method, path, query, createUpstreamHeaders(request.headers, server));
    response.on("close", () => response.writableFinished || upstreamRequest.destroy(new Error("the CLI disconnected")));
    let requestBytes = 0;
    request.on("data", (chunk: Buffer) => (requestBytes += chunk.length)).pipe(upstreamRequest.on("error", () => {}));
    const [upstreamResponse] = (await once(upstreamRequest, "response")) as [IncomingMessage];
    const { statusCode: status = 0 } = upstreamResponse;
    const {
      "transfer-encoding": _encoding,
      "content-length": _length,
      ...headers
    } = removeHopByHopHeaders(upstreamResponse.headers);
    if (status >= 300) {
      const body = await readErrorBody(upstreamResponse, server);
      if (protocol !== "free") accountLimit = detectAccountLimit(status, headers, body, Date.now());
      return void response.writeHead(status, headers).end(body);
    }

    response.writeHead(status, headers).flushHeaders();
    if (protocol === "free") return pipeline(upstreamResponse, response);
    accountLimit = null;
    const scanner = createUsageScanner();
    let isMetered = false;
    const meterResponse = (): void => {
      if (isMetered) return;
      isMetered = true;
      const { counts, isGuessed } = countResponseTokens(protocol, scanner.result, requestBytes);
      meter.addRequest(counts, { model: scanner.result.model ?? protocol.path.exec(path)?.[1], isGuessed });
    };
    // Registered before the pipe, so that the response is metered before the CLI sees its end.
    upstreamResponse.on("data", scanner.write).on("end", meterResponse);
    await pipeline(upstreamResponse, response).finally(meterResponse);
  }

  const url = gateway.addRoute("model", (request, response) => {
    const forwarding = forwardRequest(request, response)
      .catch((error) => sendError(response, 502, `muster's connection to the model failed: ${getErrorMessage(error)}`))
      .finally(() => pendingRequests.delete(response));
    pendingRequests.set(response, forwarding);
  });
  return {
    url,
    getAccountLimit: () => accountLimit,
    async close() {
      for (const response of pendingRequests.keys()) response.destroy();
      upstream[Symbol.dispose]();
      await Promise.all(pendingRequests.values());
    },
  };
}

/**
 * Guesses what the response did not state, as when it broke off: the input from the request's size, and one output token
 * for each event.
 */
function countResponseTokens(
  protocol: Protocol,
  { usage, uncountedEvents }: ScannedResponse,
  requestBytes: number,
): { counts: TokenCounts; isGuessed: boolean } {
  const counts = readTokenCounts(protocol, usage);
  const hasUsage = Object.values(counts).some((count) => count > 0);
  if (hasUsage && uncountedEvents <= MAX_TRAILING_EVENTS) return { counts, isGuessed: false };
  const input = hasUsage ? counts.input : Math.ceil(requestBytes / BYTES_PER_TOKEN);
  return { counts: { ...counts, input, output: counts.output + uncountedEvents }, isGuessed: true };
}

function createUpstreamHeaders(requestHeaders: IncomingHttpHeaders, server: ModelServer): IncomingHttpHeaders {
  const headers = removeHopByHopHeaders(requestHeaders);
  for (const name of KEY_HEADERS) {
    const [, scheme = "", placeholder = ""] = /^(Bearer )?(.*)/.exec(String(headers[name])) ?? [];
    const key = server.keys.get(placeholder);
    if (key) headers[name] = `${scheme}${key}`;
  }
  // The meter cannot read a compressed response.
  return { ...headers, ...server.headers, "accept-encoding": "identity" };
}

/** Replaces the keys by their placeholders, because a server may quote the key that it rejects. */
async function readErrorBody(response: IncomingMessage, { keys }: ModelServer): Promise<string> {
  let body = "";
  for await (const chunk of response.setEncoding("utf8")) {
    body += chunk;
    if (body.length > MAX_ERROR_BYTES) break;
  }
  // A short key, as local servers accept, would match ordinary text.
  return [...keys].reduce(
    (text, [placeholder, key]) => (key.length < 8 ? text : text.replaceAll(key, placeholder)),
    body,
  );
}

/** The body has the fields that the clients of all four protocols read. */
function sendError(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) return void response.destroy();
  const error = { type: status >= 500 ? "api_error" : "invalid_request_error", message };
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}
