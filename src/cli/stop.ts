import { EXIT } from "./terminal.ts";

/** `npm run` forwards its own SIGINT, so one Ctrl-C arrives twice. */
const DUPLICATE_SIGNAL_MS = 1000;

const stopController = new AbortController();
let firstSignalAt: number | undefined;

/**
 * Returns a signal that aborts on SIGINT, SIGTERM or SIGHUP instead of the process exiting. A second Ctrl-C, at least
 * `DUPLICATE_SIGNAL_MS` later, exits immediately.
 */
export function createStopSignal(): AbortSignal {
  const onSignal = (signal: NodeJS.Signals): void => {
    if (signal === "SIGINT" && performance.now() - (firstSignalAt ?? Infinity) >= DUPLICATE_SIGNAL_MS)
      process.exit(EXIT.needsPerson);
    stopController.abort();
    firstSignalAt ??= performance.now();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
  return stopController.signal;
}

/** After an abort, flushes the output and exits, so that queued or pending requests do not keep the process alive. */
export function exitIfStopped(): void {
  if (stopController.signal.aborted) process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}
