import { SIZE_WEIGHTS } from "../state/graph.ts";
import type { Item } from "../state/item.ts";
import type { State } from "../state/state.ts";
import { iterateQueue } from "./queue.ts";

/** Typical duration of a review, in the unit of `SIZE_WEIGHTS`. */
const REVIEW_WEIGHT = 1;

export function hasWorkAhead(item: Item): boolean {
  return item.progress.attemptPending || item.progress.catchingUp;
}

/** Returns the weight of the longest path that depends on the item's next turn. */
export function computePriority(state: State, item: Item): number {
  if (hasWorkAhead(item)) return item.plan.remainingPathWeight + REVIEW_WEIGHT;
  const dependentsWeight = item.plan.remainingPathWeight - SIZE_WEIGHTS[item.plan.spec.size];
  // If dependents start before the review, only a rejection delays them, so their weight is halved.
  return (
    REVIEW_WEIGHT +
    (state.definition.start_when === "accepted" || state.chained ? dependentsWeight : dependentsWeight / 2)
  );
}

/**
 * Yields the items that are ready for a turn, in scheduling order. Up to `concurrency - 1` reviews may be deferred:
 * they are short, so they fill the slots that the last long turns leave idle. Deferring more would only delay finished
 * items' pull requests.
 */
export function* iterateByPriority({ ready, definition }: State): Generator<Item> {
  const surplus = ready.reviews.length - (definition.limits.concurrency - 1);
  const yielded = new Set<Item>();
  for (const item of iterateQueue(ready.reviews)) {
    if (yielded.size >= surplus) break;
    yielded.add(item);
    yield item;
  }
  for (const item of iterateQueue(ready.turns)) if (!yielded.has(item)) yield item;
}
