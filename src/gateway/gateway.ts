// One step's gateway: its local routes and, for a private network namespace, its only way out.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, createServer, type ListenOptions, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Env } from "../util/env.ts";
import type { NetworkAccess } from "./access.ts";
import { forwardConnection, isListening, listLoopbackTargets } from "./ports.ts";
import { serveConnect, serveProxyRequest } from "./proxy.ts";

/** The gateway's port inside every namespace. It is above Linux's range of ephemeral ports. */
export const GATEWAY_PORT = 61080;
/** The path of a Unix socket is limited to 108 bytes. */
const MAX_TEMP_PATH_BYTES = 70;
/** Each connection uses up to two of muster's file descriptors. */
const MAX_CONNECTIONS = 1024;

/** `request.url` is the part of the URL after the route's own, and starts with "/". */
type RouteHandler = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

export interface Gateway {
  /** Null on loopback. Otherwise a private directory with a socket `PORT.sock` for each of `ports` in the namespace. */
  sockets: { directory: string; ports: number[] } | null;
  /** The path segment that authenticates every route on loopback, where any local program can connect. */
  secret: string | null;
  /** Serves `handler` until the gateway closes. Returns its URL as the step's programs see it, with no final "/". */
  addRoute(name: string, handler: RouteHandler): string;
  [Symbol.asyncDispose](): Promise<void>;
}

/**
 * With `access`, listens on private Unix sockets, and is also a filtering proxy. Without, listens on a loopback port
 * and serves only routes. `env` is muster's own, and names the upstream proxy.
 */
export async function openGateway(access: NetworkAccess | null, env: Env): Promise<Gateway> {
  using cleanup = new DisposableStack();
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const connections = new Set<Socket>();
  cleanup.defer(() => {
    controller.abort();
    for (const connection of connections) connection.destroy();
  });
  const startServer = async (server: Server, options: ListenOptions): Promise<void> => {
    server.maxConnections = MAX_CONNECTIONS;
    server.on("connection", (socket) => connections.add(socket.on("close", () => connections.delete(socket))));
    await once(server.listen(options), "listening");
    // A failed `accept` affects only that connection.
    server.on("error", () => {});
    cleanup.defer(() => server.close());
  };

  const routes = new Map<string, RouteHandler>();
  const proxyContext = access && { access, env, signal };
  const secret = access ? null : randomBytes(24).toString("hex");
  const pathPrefix = secret ? `/${secret}/` : "/";
  // The step's own timeout limits a slow upload.
  const server = createHttpServer({ requestTimeout: 0, keepAliveTimeout: 0 }, async (request, response) => {
    try {
      if (proxyContext && !request.url?.startsWith("/")) await serveProxyRequest(proxyContext, request, response);
      else await serveRoute(routes, pathPrefix, request, response);
    } catch {
      response.destroy();
    }
  });

  let sockets: Gateway["sockets"] = null;
  if (proxyContext) {
    const parent = Buffer.byteLength(tmpdir()) <= MAX_TEMP_PATH_BYTES ? tmpdir() : "/tmp";
    const directory = mkdtempSync(join(parent, "muster-gateway-"));
    cleanup.defer(() => rmSync(directory, { recursive: true, force: true }));
    server.on("connect", ({ url = "" }, client, head) => serveConnect(proxyContext, url, client, head));
    await startServer(server, { path: join(directory, `${GATEWAY_PORT}.sock`) });
    sockets = { directory, ports: [GATEWAY_PORT] };
    for (const target of listLoopbackTargets(proxyContext.access)) {
      // If nothing listens outside, the port stays free for a server that the step starts.
      if (target.port === GATEWAY_PORT || !(await isListening(target))) continue;
      const forwarder = createServer({ allowHalfOpen: true }, (client) => forwardConnection(client, target, signal));
      await startServer(forwarder, { path: join(directory, `${target.port}.sock`) });
      sockets.ports.push(target.port);
    }
  } else await startServer(server, { host: "127.0.0.1", port: 0 });

  const port = sockets ? GATEWAY_PORT : (server.address() as AddressInfo).port;
  const resources = cleanup.move();
  return {
    sockets,
    secret,
    addRoute(name, handler) {
      routes.set(name, handler);
      return `http://127.0.0.1:${port}${pathPrefix}${name}`;
    },
    [Symbol.asyncDispose]: async () => resources.dispose(),
  };
}

async function serveRoute(
  routes: Map<string, RouteHandler>,
  pathPrefix: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { url = "" } = request;
  const [actual, expected] = [Buffer.from(url.slice(0, pathPrefix.length)), Buffer.from(pathPrefix)];
  const [, name = "", remainder = ""] = /^([^/?]*)\/?(.*)/.exec(url.slice(pathPrefix.length)) ?? [];
  const handler = actual.length === expected.length && timingSafeEqual(actual, expected) && routes.get(name);
  if (!handler) return void response.writeHead(404).end();
  request.url = `/${remainder}`;
  await handler(request, response);
}
