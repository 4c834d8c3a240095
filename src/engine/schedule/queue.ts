import type { Item } from "../state/item.ts";
import type { Queue } from "../state/state.ts";

function findQueueIndex(queue: Queue, key: number, item: Item): number {
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const other = queue[middle] ?? { key, item };
    if ((other.key - key || item.plan.position - other.item.plan.position) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function enqueueItem(queue: Queue, key: number, item: Item): void {
  const index = findQueueIndex(queue, key, item);
  if (queue[index]?.item !== item) queue.splice(index, 0, { key, item });
}

export function dequeueItem(queue: Queue, key: number, item: Item): void {
  const index = findQueueIndex(queue, key, item);
  if (queue[index]?.item === item) queue.splice(index, 1);
}

/** Yields the items, highest key first. */
export function* iterateQueue(queue: Queue): Generator<Item> {
  for (let entry = queue.at(-1), offset = 2; entry; entry = queue.at(-offset++)) yield entry.item;
}
