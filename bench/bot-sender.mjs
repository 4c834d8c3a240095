// Sends webhook deliveries at a fixed rate, one connection each, without waiting for responses. Runs in a worker
// thread, so that the fake GitHub's CPU time is not counted as bot latency.
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

const { url, requests, perSecond } = workerData;

async function sendRequest({ body, ...options }, index) {
  await sleep((index * 1000) / perSecond);
  const start = performance.now();
  const status = await new Promise((resolve) => {
    request(url, { ...options, agent: false }, (response) =>
      response.resume().on("end", () => resolve(response.statusCode)),
    )
      .on("error", () => resolve(0))
      .end(body);
  });
  return { status, ms: performance.now() - start };
}

parentPort.postMessage(await Promise.all(requests.map(sendRequest)));
