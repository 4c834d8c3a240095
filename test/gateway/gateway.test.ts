import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { GATEWAY_PORT, openGateway } from "../../src/gateway/gateway.ts";
import { formatAuthority } from "../../src/gateway/target.ts";
import { startRecordingServer } from "./support.ts";

/** Every name resolves to loopback. */
async function openTestGateway(allowed: string[], configured = allowed, env = {}) {
  const [lookups, refusals] = [[], []];
  const resolveHost = async (host) => {
    lookups.push(host);
    return ["127.0.0.1"];
  };
  const onRefused = (target) => refusals.push(formatAuthority(target));
  const gateway = await openGateway({ allowed, configured, resolveHost, onRefused }, env);
  onTestFinished(gateway[Symbol.asyncDispose]);
  const socketPath = join(gateway.sockets.directory, `${GATEWAY_PORT}.sock`);
  const createRequest = (path, options = {}) => request({ socketPath, path, agent: false, ...options });
  const sendGet = async (path, headers = {}) => {
    const [response] = await once(createRequest(path, { headers }).end(), "response");
    return `${response.statusCode} ${await text(response)}`;
  };
  const sendConnect = async (authority) => {
    const [response, socket] = await once(createRequest(authority, { method: "CONNECT" }).end(), "connect");
    socket.allowHalfOpen = true;
    return { status: response.statusCode, reason: response.statusMessage, socket };
  };
  return { gateway, lookups, refusals, createRequest, sendGet, sendConnect };
}

/** Starts a server that replies only after the client's half-close. */
async function startReplyServer() {
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let input = "";
    socket.on("error", () => {}).on("data", (chunk) => (input += chunk));
    socket.on("end", () => socket.end(`got ${input}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, port: Object(server.address()).port };
}

test("an allowed host is resolved once and tunnelled; any other is refused by name, without a lookup", async () => {
  const { port } = await startReplyServer();
  const { sendConnect, sendGet, lookups, refusals } = await openTestGateway(["a.test"]);
  expect(await text((await sendConnect(`a.test:${port}`)).socket.end("bytes"))).toBe("got bytes");
  expect(await sendConnect("b.test:443")).toMatchObject({
    status: 403,
    reason: expect.stringMatching(/refused b\.test:443.*network: \["b\.test"\]$/),
  });
  expect(await sendGet(`http://127.0.0.1:${port}/`)).toContain(`network: ["localhost:${port}"]`);
  expect((await sendConnect("a.test")).status).toBe(400);
  expect({ lookups, refusals }).toEqual({ lookups: ["a.test"], refusals: ["b.test:443", `127.0.0.1:${port}`] });
});

test("a wildcard or a learned host may not resolve to loopback", async () => {
  const { port, requests } = await startRecordingServer();
  const { sendGet, gateway } = await openTestGateway(["*", `learned.test:${port}`, `localhost:${port}`], ["*.test"]);
  for (const host of ["a.test", "learned.test", "localhost", "0x7f.1"])
    expect(await sendGet(`http://${host}:${port}/`)).toMatch(/^403 .*a loopback address/);
  expect([requests, gateway.sockets.ports]).toEqual([[], [GATEWAY_PORT]]);
});

test("a plain request streams in both directions, with the Host of its URL and no proxy headers", async () => {
  const { port, requests } = await startRecordingServer((incoming, response) => incoming.pipe(response));
  const { createRequest } = await openTestGateway(["a.test"]);
  const headers = { host: "other.test", "proxy-authorization": "Basic a" };
  const upload = createRequest(`http://a.test:${port}/path?query`, { method: "POST", headers });
  upload.write("first");
  const [response] = await once(upload, "response");
  expect(String(await once(response, "data"))).toBe("first");
  upload.end("second");
  expect(await text(response)).toBe("second");
  expect(requests).toMatchObject([{ url: "/path?query", headers: { host: `a.test:${port}` } }]);
  expect(requests[0].headers).not.toHaveProperty("proxy-authorization");
});

test("the user's proxy gets allowed requests with its credentials, except for hosts in NO_PROXY", async () => {
  const [proxy, direct] = [await startRecordingServer(), await startRecordingServer()];
  const proxyUrl = `http://me:p%40ss@127.0.0.1:${proxy.port}`;
  const env = { HTTPS_PROXY: proxyUrl, http_proxy: proxyUrl, NO_PROXY: "10.0.0.0/8, .inner.test" };
  const { sendGet, sendConnect, lookups } = await openTestGateway(["a.test", "x.inner.test"], undefined, env);
  expect(await text((await sendConnect("a.test:443")).socket.end("echo"))).toBe("echo");
  expect(await sendGet("http://a.test/b")).toBe("200 served");
  expect(await sendGet(`http://x.inner.test:${direct.port}/c`)).toBe("200 served");
  expect((await sendConnect("b.test:443")).status).toBe(403);
  const headers = { "proxy-authorization": `Basic ${btoa("me:p@ss")}` };
  expect(proxy.requests).toMatchObject([
    { url: "a.test:443", headers },
    { url: "http://a.test/b", headers },
  ]);
  expect([direct.requests.length, lookups]).toEqual([1, ["x.inner.test"]]);
});

test("a closed port and an unsupported proxy are reported with status 502, without the proxy's password", async () => {
  const { server, port } = await startReplyServer();
  server.close();
  const direct = await openTestGateway(["a.test"]);
  expect(await direct.sendGet(`http://a.test:${port}/`)).toMatch(/^502 .*ECONNREFUSED/);
  const proxied = await openTestGateway(["a.test"], undefined, { ALL_PROXY: `socks5://u:secret@127.0.0.1:${port}` });
  expect((await proxied.sendConnect("a.test:443")).reason).toBe(
    'muster could not connect to a.test:443: ALL_PROXY must be an http:// or https:// URL; other proxies need "network: open" and cannot carry model requests',
  );
});

test("an opened port is forwarded only if a server listens on it, and only until the gateway closes", async () => {
  const [open, closed] = [await startReplyServer(), await startReplyServer()];
  closed.server.close();
  const { gateway } = await openTestGateway([`localhost:${open.port}`, `localhost:${closed.port}`]);
  const { directory, ports } = gateway.sockets;
  expect(ports).toEqual([GATEWAY_PORT, open.port]);
  const path = join(directory, `${open.port}.sock`);
  const idleClosed = new Promise((resolve) =>
    connect(path)
      .on("error", () => {})
      .on("close", resolve)
      .resume(),
  );
  expect(await text(connect({ path, allowHalfOpen: true }).end("bytes"))).toBe("got bytes");
  await gateway[Symbol.asyncDispose]();
  await idleClosed;
  expect(existsSync(directory)).toBe(false);
});

test("on loopback, a route requires the secret, and the gateway is no proxy", async () => {
  const { url: serverUrl, requests } = await startRecordingServer();
  await using gateway = await openGateway(null, {});
  const url = gateway.addRoute("echo", (incoming, response) => void response.end(incoming.url));
  expect(await (await fetch(`${url}/v1/a?b`)).text()).toBe("/v1/a?b");
  expect((await fetch(url.replace(gateway.secret, "0".repeat(48)))).status).toBe(404);
  const [response] = await once(request(url, { path: serverUrl }).end(), "response");
  expect([response.statusCode, requests]).toEqual([404, []]);
});
