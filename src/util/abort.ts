import { addAbortListener } from "node:events";

/** Settles like `task`, or like `getAbortResult()` if `signal` aborts first. Does not cancel `task`. */
export async function raceWithAbort<T>(
  signal: AbortSignal | undefined,
  task: Promise<T>,
  getAbortResult: () => T | Promise<T>,
): Promise<T> {
  const { promise: aborted, resolve } = Promise.withResolvers<void>();
  using _listener = signal && addAbortListener(signal, () => resolve());
  return await Promise.race([task, aborted.then(getAbortResult)]);
}
