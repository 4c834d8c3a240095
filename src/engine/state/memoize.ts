import type { State } from "./state.ts";

/** Caches the result of the pure function `compute` until an event is applied to `state` or an argument changes. */
export function memoizeByVersion<Args extends string[], Result>(
  compute: (state: State, ...args: Args) => Result,
): (state: State, ...args: Args) => Result {
  const cache = new WeakMap<State, { key: string; result: Result }>();
  return (state, ...args) => {
    const key = JSON.stringify([state.version, ...args]);
    const cached = cache.get(state);
    if (cached?.key === key) return cached.result;
    const result = compute(state, ...args);
    cache.set(state, { key, result });
    return result;
  };
}
