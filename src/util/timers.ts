const MAX_DELAY_MS = 2 ** 31 - 1;
const MAX_TICK_MS = 1000;
const MIN_TICK_COUNT = 10;

/** Limits `delayMs` to the range of `setTimeout`. Outside that range, Node prints a warning and uses 1 ms. */
export function clampDelay(delayMs: number): number {
  return Math.min(Math.max(delayMs, 0), MAX_DELAY_MS);
}

export interface ActiveTimer {
  restart(): void;
  clear(): void;
}

/**
 * Calls `callback` after this process has run for `delayMs`. It counts short ticks, so a suspension of any length
 * (Ctrl-Z, system sleep) counts as one tick.
 */
export function startActiveTimer(delayMs: number, callback: () => void): ActiveTimer {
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
    clear: () => clearInterval(interval),
  };
}
