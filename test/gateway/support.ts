import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { onTestFinished } from "vitest";

/**
 * Starts a server on loopback that records each request. It also serves as the user's proxy, so that a test can use any
 * host name without a DNS lookup: it answers a proxied request itself, also in a tunnel to port 80, and echoes any other tunnel.
 */
export async function startRecordingServer(listener: RequestListener = (_, response) => response.end("served")) {
  const requests: { method: string; url: string; headers: Record<string, unknown> }[] = [];
  const server = createServer((request, response) => {
    requests.push({ method: request.method, url: request.url, headers: request.headers });
    listener(request, response);
  });
  server.on("connect", ({ method, url, headers }, socket) => {
    requests.push({ method, url, headers });
    socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
    if (url.endsWith(":80")) server.emit("connection", socket);
    else socket.pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = Object(server.address());
  return { server, port, url: `http://127.0.0.1:${port}`, requests };
}
