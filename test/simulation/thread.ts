// The bundle's entry point: runs each seed that the parent thread sends.
import { parentPort } from "node:worker_threads";
import { simulateSeed } from "./run-seed.ts";

const sendMessage = (message) => parentPort.postMessage(message);

parentPort.on("message", async ({ seed, tracing, overrides }) =>
  sendMessage(await simulateSeed(seed, tracing ? sendMessage : null, overrides)),
);
