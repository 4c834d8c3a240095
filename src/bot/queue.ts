import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";

const MAX_CONCURRENCY = 8;

export interface BatchQueue<T> {
  /** Resolves when `key` has no items left. If `key` was idle, first waits `debounceMs` for more items. */
  add(key: string, item: T, debounceMs: number): Promise<void>;
  waitUntilDrained(): Promise<unknown>;
}

/**
 * Handles the items of one key as a batch, and those that arrive meanwhile as the next batch. `handleBatch` must not
 * throw.
 */
export function createBatchQueue<T>(
  handleBatch: (key: string, items: T[]) => Promise<void>,
  signal: AbortSignal,
): BatchQueue<T> {
  const limit = pLimit(MAX_CONCURRENCY);
  const batches = new Map<string, { items: T[]; done: Promise<void> }>();

  async function processKey(key: string, items: T[], debounceMs: number): Promise<void> {
    await sleep(debounceMs);
    while (items.length > 0 && !signal.aborted)
      await limit(() => (signal.aborted ? undefined : handleBatch(key, items.splice(0))));
    batches.delete(key);
  }

  return {
    add(key, item, debounceMs) {
      const items = batches.get(key)?.items ?? [];
      items.push(item);
      const done = batches.get(key)?.done ?? processKey(key, items, debounceMs);
      batches.set(key, { items, done });
      return done;
    },
    waitUntilDrained: () => Promise.all([...batches.values()].map(({ done }) => done)),
  };
}
