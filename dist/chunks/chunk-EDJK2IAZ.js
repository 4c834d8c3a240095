import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  EXIT
} from "./chunk-GB3ADNOT.js";

// src/cli/stop.ts
var DUPLICATE_SIGNAL_MS = 1e3;
var stopController = new AbortController();
var firstSignalAt;
function createStopSignal() {
  const onSignal = (signal) => {
    if (signal === "SIGINT" && performance.now() - (firstSignalAt ?? Infinity) >= DUPLICATE_SIGNAL_MS)
      process.exit(EXIT.needsPerson);
    stopController.abort();
    firstSignalAt ??= performance.now();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
  return stopController.signal;
}
function exitIfStopped() {
  if (stopController.signal.aborted) process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

export {
  createStopSignal,
  exitIfStopped
};
