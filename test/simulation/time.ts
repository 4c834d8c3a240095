// Installs a virtual clock and seeded randomness for the whole thread.
import crypto from "node:crypto";
import { setMaxListeners } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import FakeTimers from "@sinonjs/fake-timers";
import type { Random } from "./random.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

setMaxListeners(0);
const clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });

// The minimum delay is 1 ms, as in Node. Otherwise a loop that waits for a time would keep the clock from advancing.
const { setTimeout: fakeSetTimeout } = globalThis;
globalThis.setTimeout = (task, ms = 1) => fakeSetTimeout(task, Math.max(ms, 1));

AbortSignal.timeout = (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort("timeout"), ms);
  return controller.signal;
};

// Node's `AbortSignal.any` would retain each dead job's signal, and with it the whole `World`, in memory.
AbortSignal.any = (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort(signal.reason);
    else signal.addEventListener("abort", () => controller.abort(signal.reason));
  }
  return controller.signal;
};

export function resetClockAndRandom(random: Random) {
  clock.reset();
  clock.setSystemTime(Date.UTC(2027, 0, 4, random.pick([9, 23]), 45));
  const randomBytes = (size) => Buffer.from(Array.from({ length: size }, () => random.between(0, 255)));
  Math.random = random.next;
  Object.assign(crypto, {
    randomBytes,
    randomUUID: () => randomBytes(16).toString("hex"),
    randomInt: (min, maxExclusive) => random.between(min, maxExclusive - 1),
  });
  syncBuiltinESMExports();
}

/** Fires the next timer and flushes the resulting microtasks. Returns false if there is no timer. */
export async function advanceClock(): Promise<boolean> {
  const hasTimers = clock.countTimers() > 0;
  clock.next();
  await new Promise(setImmediate);
  return hasTimers;
}
