import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, request, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { reconcileUsage } from "../../src/agents/usage.ts";
import { openGateway } from "../../src/gateway/gateway.ts";
import { createMeter } from "../../src/gateway/model/meter.ts";
import { loadCostEstimator } from "../../src/gateway/model/prices.ts";
import { findProtocol, readTokenCounts } from "../../src/gateway/model/protocols.ts";
import { openModelRoute } from "../../src/gateway/model/route.ts";
import { createUsageScanner } from "../../src/gateway/model/usage-scanner.ts";
import { createScratchDirectory } from "../agents/support.ts";
import { PROTOCOLS } from "../support/model-protocols.ts";

const KEY = "real-key-0123456789";
const TOKENS = { input: 1000, output: 100, cache_read: 400, cache_write: 0 };
const PATHS = {
  anthropic: "/v1/messages",
  responses: "/responses",
  gemini: "/v1beta/models/m:streamGenerateContent",
  chat: "/chat/completions",
};
const formatEvents = (events) => events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join("");
const MESSAGE_EVENTS = PROTOCOLS[0].stream(
  { text: "A reply of several chunks, each of 8 characters." },
  TOKENS,
  "1",
  "m",
);

async function listenOnLoopback(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

async function createRouteFixture(handler: RequestListener, { tokens = Infinity, env = {}, baseUrl = "" } = {}) {
  const port = await listenOnLoopback(createServer(handler));
  const gateway = await openGateway(null, env);
  const account = { reportUsage: () => {}, reserveDailyBudget: async () => true };
  const meter = await createMeter({ use: "claude", price: { input: 1, output: 1 } }, { usd: 5, tokens }, account);
  const server = {
    baseUrl: baseUrl || `http://127.0.0.1:${port}/base/?v=1`,
    keys: new Map([["placeholder", KEY]]),
    headers: { "x-team": "a" },
  };
  const route = openModelRoute(gateway, server, meter, env);
  onTestFinished(() => route.close().then(gateway[Symbol.asyncDispose]));
  const postRequest = (path = PATHS.anthropic) =>
    fetch(route.url + path, {
      method: "POST",
      body: "x".repeat(400),
      headers: { authorization: "Bearer placeholder" },
    });
  return { route, meter, postRequest };
}

test.each(PROTOCOLS)("$name: usage is read at any chunk boundary, and never from what the model wrote", (protocol) => {
  const input = { usage: { input_tokens: 9e9, prompt_tokens: 9e9 }, text: '\\"}, "usage": {"output_tokens": 9e9}\\' };
  const events = protocol.stream({ call: "tool", input }, TOKENS, "1", "m");
  for (const body of [`: a "comment\n${formatEvents(events)}`, JSON.stringify(events, null, 2)]) {
    const scanner = createUsageScanner();
    for (const byte of Buffer.from(body)) scanner.write(Uint8Array.of(byte));
    expect(readTokenCounts(findProtocol("POST", PATHS[protocol.name]), scanner.result.usage)).toMatchObject(TOKENS);
  }
});

test("usage is found after a malformed event and at the end of a 32 MiB line, which is not kept", () => {
  const scanner = createUsageScanner();
  const chunk = Buffer.alloc(1 << 20, "x");
  scanner.write(Buffer.from('data: {"a": {"cut\n\ndata: {"response":{"model":"'));
  const initialBytes = process.memoryUsage().arrayBuffers;
  for (let index = 0; index < 32; index++) scanner.write(chunk);
  expect(process.memoryUsage().arrayBuffers - initialBytes).toBeLessThan(1 << 20);
  scanner.write(Buffer.from('","usage":{"input_tokens":7}}}\n\n'));
  expect(scanner.result).toEqual({ usage: { input_tokens: 7 }, uncountedEvents: 0 });
});

test("the route adds the key, passes only model endpoints, and refuses the request after the cap", async () => {
  const received = [];
  const { route, meter, postRequest } = await createRouteFixture(
    ({ url, headers }, response) => {
      received.push([url, headers.authorization, headers["x-team"], headers["accept-encoding"]]);
      response.end(formatEvents(MESSAGE_EVENTS));
    },
    { tokens: 2000 },
  );
  for (const path of ["/v1/files", "/v1/messages/batches", "/v1/threads/1/messages"])
    expect((await postRequest(path)).status).toBe(404);
  const { port, pathname } = new URL(route.url);
  const path = `${pathname}/v1beta/models/../../files/m:generateContent`;
  const [traversal] = await once(request({ host: "127.0.0.1", port, path, method: "POST" }).end(), "response");
  expect(traversal.statusCode).toBe(404);

  for (let index = 0; index < 2; index++)
    expect(await (await postRequest("/v1/messages?beta=true")).text()).toBe(formatEvents(MESSAGE_EVENTS));
  expect([(await postRequest()).status, (await postRequest(PATHS.chat)).status]).toEqual([402, 400]);
  expect(received).toEqual(Array(2).fill(["/base/v1/messages?v=1&beta=true", `Bearer ${KEY}`, "a", "identity"]));
  expect(meter.getUsage()).toEqual({ input: 2000, output: 200, cache_read: 800, cache_write: 0, usd: 0.003 });
});

test("a response is streamed, and one that never states its usage is still counted", async () => {
  const { route, meter, postRequest } = await createRouteFixture(({ url }, response) =>
    response.write(formatEvents(url.includes("messages") ? MESSAGE_EVENTS.slice(0, 6) : [{}, {}, {}])),
  );
  for (const path of [PATHS.anthropic, PATHS.responses]) await (await postRequest(path)).body.getReader().read();
  await route.close();
  expect(meter.getUsage()).toMatchObject({ input: 1000 + 100, output: 1 + 5 + 3, estimated: true });
});

test("a usage window and a spend limit are recognized until a request succeeds, and an error never quotes the key", async () => {
  const resetSeconds = Math.floor(Date.now() / 1000) + 7200;
  const cases = [
    [
      429,
      { type: "usage_limit_reached", resets_at: resetSeconds },
      { kind: "usage_window", resetsAt: resetSeconds * 1000 },
    ],
    [429, { type: "usage_limit_reached", resets_at: resetSeconds * 1000 }, null],
    [429, { details: { error_code: "enforced_spend_limit_reached" } }, { kind: "spend_limit" }],
    [400, { message: `${KEY} will regain access on 2027-02-01 at 00:00 UTC.` }, { kind: "spend_limit" }],
    [200, {}, null],
  ];
  let current = cases[0];
  const { route, postRequest } = await createRouteFixture((_, response) =>
    response.writeHead(current[0]).end(JSON.stringify({ error: current[1] })),
  );
  for (current of cases) {
    expect(await (await postRequest()).text()).not.toContain(KEY);
    expect({ limit: route.getAccountLimit() }).toMatchObject({ limit: current[2] });
  }
});

test("the user's proxy and certificate authority apply, and one connection serves several requests", async () => {
  const [keyFile, certificateFile] = ["key", "certificate"].map((name) => join(createScratchDirectory(), name));
  const options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=model.invalid";
  execFileSync("openssl", [...options.split(" "), "-keyout", keyFile, "-out", certificateFile], { stdio: "ignore" });
  const credentials = { key: readFileSync(keyFile), cert: readFileSync(certificateFile) };
  const modelPort = await listenOnLoopback(createTlsServer(credentials, (_, response) => response.end("secure")));
  const tunnels = [];
  const proxy = createServer(({ url }, response) => response.end(url)).on("connect", ({ url }, client) => {
    tunnels.push(url);
    client.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(connect(modelPort, "127.0.0.1").on("error", () => {})).pipe(client);
  });
  const ALL_PROXY = `http://127.0.0.1:${await listenOnLoopback(proxy)}`;
  const fetchTwice = async (baseUrl, env) => {
    const { postRequest } = await createRouteFixture(() => {}, { baseUrl, env: { ALL_PROXY, ...env } });
    await (await postRequest()).text();
    return (await postRequest()).text();
  };
  expect(await fetchTwice("https://model.invalid", { SSL_CERT_FILE: certificateFile })).toBe("secure");
  expect(tunnels).toEqual(["model.invalid:443"]);
  expect(await fetchTwice("https://model.invalid", {})).toMatch(/self.signed certificate/);
  expect(await fetchTwice("http://model.invalid", {})).toBe("http://model.invalid/v1/messages");
});

test("an unlisted model is priced as the newest of its family, or else at the stated rate", async () => {
  const estimateCost = await loadCostEstimator();
  const getCost = (model) => estimateCost({ input: 1000, output: 1000, cache_read: 0, cache_write: 0 }, model);
  for (const model of ["claude-sonnet-4-5", "us.anthropic.claude-sonnet-4-5-20250929-v1:0"])
    expect(getCost(model)).toBeCloseTo(0.018, 9);
  expect(["claude-opus-99-9", "opus"].map(getCost)).toEqual(Array(2).fill(getCost("claude-opus-5-5")));
  expect(getCost("gpt-99.3-astra")).toBe(getCost("gpt-6-astra"));
  expect([getCost("gpt-6-astra"), getCost("claude-opus-5-5")]).not.toContain(0.09);
  expect(["my-own-model", ""].map(getCost)).toEqual([0.09, 0.09]);
});

test("the CLI's cost replaces the estimate only for the tokens that the CLI has seen", () => {
  const metered = { ...TOKENS, usd: 3, estimated: true };
  expect(reconcileUsage(metered, { ...TOKENS, usd: 1 }, undefined)).toEqual({ ...TOKENS, usd: 1 });
  expect(reconcileUsage(metered, { ...TOKENS, input: 250, usd: 1 }, undefined)).toEqual({ ...metered, usd: 2.5 });
});
