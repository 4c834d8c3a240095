import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/util/timers.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
var MAX_TICK_MS = 1e3;
var MIN_TICK_COUNT = 10;
function clampDelay(delayMs) {
  return Math.min(Math.max(delayMs, 0), MAX_DELAY_MS);
}
function startActiveTimer(delayMs, callback) {
  const tickMs = Math.min(delayMs / MIN_TICK_COUNT, MAX_TICK_MS);
  const maxTickCount = Math.round(delayMs / tickMs);
  let tickCount = 0;
  const interval = setInterval(() => {
    if (++tickCount < maxTickCount) return;
    clearInterval(interval);
    callback();
  }, tickMs);
  return {
    restart() {
      tickCount = 0;
      interval.refresh();
    },
    clear: () => clearInterval(interval)
  };
}

export {
  clampDelay,
  startActiveTimer
};
