// The gateway's HTTP proxy: CONNECT tunnels and plain requests. Bodies are piped, never buffered.
import {
  request as createRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { formatNetworkHint } from "../schema/network.ts";
import type { Env } from "../util/env.ts";
import { getErrorMessage } from "../util/errors.ts";
import { authorizeTarget, connectToAddresses, type NetworkAccess, RefusalError } from "./access.ts";
import { formatAuthority, parseAuthority, parseUrlTarget, type Target } from "./target.ts";
import { connectToProxy, findUpstreamProxy, openProxyTunnel } from "./upstream-proxy.ts";

export interface ProxyContext {
  access: NetworkAccess;
  /** muster's own environment, which names the upstream proxy. */
  env: Env;
  /** Aborts when the gateway closes. */
  signal: AbortSignal;
}

const HOP_BY_HOP_HEADER = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/;

/** Pipes each stream into the other. A half-close is passed on, and an error or an abrupt close destroys both. */
export function joinStreams(client: Duplex, server: Duplex): void {
  for (const [source, destination] of [
    [client, server],
    [server, client],
  ] as const) {
    const onClose = (): unknown =>
      source.readableEnded ? destination.end(() => destination.destroy()) : destination.destroy();
    if (source.destroyed) destination.destroy();
    source
      .on("error", () => {})
      .on("close", onClose)
      .pipe(destination);
  }
}

/** The message is also the reason phrase, which is all that most clients show of a failed CONNECT. */
function describeFailure(error: unknown, target: Target): { status: number; message: string } {
  const authority = formatAuthority(target);
  const reason = getErrorMessage(error).replace(/[^ -~]+/g, " ");
  return error instanceof RefusalError
    ? { status: 403, message: `muster refused ${authority}: ${reason}. ${formatNetworkHint([authority])}` }
    : { status: 502, message: `muster could not connect to ${authority}: ${reason}` };
}

export function removeHopByHopHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP_HEADER.test(name)));
}

/** Opens a connection to `target`, directly or through the upstream proxy. Throws if it is refused. */
async function openTunnel({ access, env, signal }: ProxyContext, target: Target): Promise<Duplex> {
  const proxy = findUpstreamProxy(env, "https", target);
  const addresses = await authorizeTarget(access, target, proxy !== null);
  return proxy ? openProxyTunnel(proxy, target, signal) : connectToAddresses(addresses, target.port, signal);
}

export async function serveConnect(
  context: ProxyContext,
  authority: string,
  client: Duplex,
  head: Buffer,
): Promise<void> {
  const sendError = (status: number, message: string): void => {
    const headers = `content-length: ${message.length + 1}\r\nconnection: close`;
    client.resume().end(`HTTP/1.1 ${status} ${message}\r\n${headers}\r\n\r\n${message}\n`);
  };
  client.on("error", () => {});
  const target = parseAuthority(authority);
  if (!target) return sendError(400, "CONNECT requires host:port");
  try {
    const server = await openTunnel(context, target);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    server.write(head);
    joinStreams(client, server);
  } catch (error) {
    const { status, message } = describeFailure(error, target);
    sendError(status, message);
  }
}

export async function serveProxyRequest(
  { access, env, signal }: ProxyContext,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const url = URL.parse(request.url ?? "");
  const target = url?.protocol === "http:" && parseUrlTarget(url.href);
  if (!target) return void response.writeHead(400).end("Expected an http:// URL. Use CONNECT for other schemes.\n");
  const sendError = (error: unknown): void => {
    const { status, message } = describeFailure(error, target);
    if (response.headersSent) response.destroy();
    else response.writeHead(status, message).end(`${message}\n`);
  };
  try {
    const proxy = findUpstreamProxy(env, "http", target);
    const addresses = await authorizeTarget(access, target, proxy !== null);
    const socket = proxy ? connectToProxy(proxy) : await connectToAddresses(addresses, target.port, signal);
    const upstreamRequest = createRequest({
      method: request.method,
      path: `${proxy ? url.origin : ""}${url.pathname}${url.search}`,
      // The Host header is replaced, so that it cannot select another site at the same address.
      headers: { ...removeHopByHopHeaders(request.headers), ...proxy?.headers, host: url.host },
      createConnection: () => socket,
    });
    upstreamRequest.on("error", sendError).on("response", (upstreamResponse) => {
      const { statusCode = 0, headers } = upstreamResponse;
      // `writeHead` throws for a status below 100, which the parser accepts.
      if (statusCode < 100) return sendError(new Error(`invalid status ${statusCode}`));
      const { "transfer-encoding": _encoding, ...responseHeaders } = removeHopByHopHeaders(headers);
      response.writeHead(statusCode, responseHeaders).flushHeaders();
      pipeline(upstreamResponse, response, () => {});
    });
    if (request.socket.destroyed) upstreamRequest.destroy();
    response.on("close", () => upstreamRequest.destroy());
    request.pipe(upstreamRequest);
  } catch (error) {
    sendError(error);
  }
}
