// The cost of the gateway's model route: start time, the delay of an event, throughput and memory.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { openGateway } from "../src/gateway/gateway.ts";
import { createMeter } from "../src/gateway/model/meter.ts";
import { openModelRoute } from "../src/gateway/model/route.ts";
import { type Measurement, measureOperation } from "./measurement.ts";
import { measureMedian, type Row } from "./project.ts";

const formatEvent = (event: object): string => `data: ${JSON.stringify(event)}\n\n`;
const TEXT_EVENT = formatEvent({ type: "content_block_delta", delta: { type: "text_delta", text: "x".repeat(120) } });
const EVENTS_PER_MEGABYTE = Math.round(1e6 / TEXT_EVENT.length);
const SAMPLE_COUNT = 101;

/** Streams `megabytes` of events and then the usage. For 0, sends one event and leaves the response open. */
function streamEvents(megabytes: number, response: ServerResponse): void {
  if (megabytes === 0) return void response.write(TEXT_EVENT);
  const usageEvent = formatEvent({ type: "message_delta", usage: { output_tokens: megabytes } });
  const chunks = Array(megabytes).fill(Buffer.from(TEXT_EVENT.repeat(EVENTS_PER_MEGABYTE)));
  Readable.from([...chunks, usageEvent], { objectMode: false }).pipe(response);
}

async function requestMessage(baseUrl: string, megabytes: number): Promise<IncomingMessage> {
  const outgoing = request(`${baseUrl}/v1/messages`, { method: "POST", headers: { megabytes } }).end("{}");
  return (await once(outgoing, "response"))[0];
}

/** The response never ends, so this would not return if the route buffered it. */
function measureFirstEvent(baseUrl: string): Promise<number> {
  return measureMedian(SAMPLE_COUNT, async () => {
    const startedAt = performance.now();
    const response = await requestMessage(baseUrl, 0);
    await once(response, "data");
    response.destroy();
    return performance.now() - startedAt;
  });
}

function measureStream(baseUrl: string, megabytes: number): Promise<Measurement> {
  return measureOperation(async () => finished((await requestMessage(baseUrl, megabytes)).resume()));
}

export async function measureModelRoute(): Promise<Row[]> {
  await using cleanup = new AsyncDisposableStack();
  const server = createServer(({ headers }, response) => streamEvents(Number(headers.megabytes), response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanup.defer(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const account = { reportUsage: () => {}, reserveDailyBudget: async () => true };
  const gateway = cleanup.use(await openGateway(null, {}));
  const openRoute = async () => {
    const startedAt = performance.now();
    const meter = await createMeter({ use: "claude", model: "sonnet" }, { usd: Infinity, tokens: Infinity }, account);
    const route = openModelRoute(gateway, { baseUrl, keys: new Map(), headers: {} }, meter, {});
    cleanup.defer(route.close);
    return { meter, url: route.url, ms: Math.round(performance.now() - startedAt) };
  };

  const [first, { meter, url, ms }] = [await openRoute(), await openRoute()];
  const [small, large] = [await measureStream(url, 100), await measureStream(url, 1000)];
  const { output } = meter.getUsage();
  if (output !== 1100) throw new Error(`the route metered ${output} output tokens, expected 1100`);
  const direct = await measureStream(baseUrl, 1000);
  const formatRate = (measurement: Measurement): string => `${Math.round(1e6 / measurement.ms)} MB/s`;
  const [routeMs, directMs] = [await measureFirstEvent(url), await measureFirstEvent(baseUrl)];
  return [
    ["model route: start", `${ms} ms`, `first in a process: ${first.ms} ms`],
    ["model route: first event", `${routeMs.toFixed(1)} ms`, `direct: ${directMs.toFixed(1)} ms`],
    ["model route: 1 GB of events", formatRate(large), `direct: ${formatRate(direct)}`],
    [
      "model route: peak memory, 1 GB",
      `${large.peakMb} MB`,
      `100 MB: ${small.peakMb} MB`,
      "under 50 MB more",
      large.peakMb - small.peakMb < 50,
    ],
  ];
}
