// Decides what `muster land` requests and reports where the base moves once for all items.
import type { Event } from "../../schema/events.ts";
import { getBaseCommit, getItem, type State } from "../state/state.ts";
import { planTrain } from "../train/plan.ts";
import type { Prefix } from "../train/prefixes.ts";
import { type LandingBlocker, planLanding } from "./plan.ts";
import type { LandingResult } from "./results.ts";

/** Returns null if the merge train already has the items that may land. A new request discards its failed checks. */
export function planBatchRequest(state: State): Extract<Event, { type: "landing_requested" }> | null {
  const items = planLanding(state, { mode: "batch" }).flatMap(({ item, blocker }) => (blocker ? [] : item.id));
  const requested = state.train.landing.filter((id) => getItem(state, id).derived.accepted);
  return JSON.stringify(items) === JSON.stringify(requested)
    ? null
    : { type: "landing_requested", items, manual: true };
}

/** Returns the result for each item, given that the base moves to the last of `mergedPrefixes`. */
export function planBatchResults(state: State, mergedPrefixes: readonly Prefix[]): LandingResult[] {
  const { failing, conflicting, isBaseFailing } = planTrain(state).landing;
  const rejections = new Map<string, LandingBlocker>([
    ...failing.map(({ entry }) => [entry.item.id, { code: "verify_failed" }] as const),
    ...conflicting.map(({ id }) => [id, { code: "apply_conflict" }] as const),
  ]);
  const outcomes = new Map(
    mergedPrefixes.map(({ entry, result }, index) => {
      const previous = mergedPrefixes[index - 1]?.result ?? getBaseCommit(state);
      return [entry.item, result.tree === previous.tree ? "already_merged" : "merged"] as const;
    }),
  );
  return planLanding(state, { mode: "batch", rejections }).map(({ blocker, ...step }) => {
    const outcome = outcomes.get(step.item);
    if (outcome) return { ...step, outcome };
    return { ...step, outcome: "blocked", blocker: blocker ?? { code: isBaseFailing ? "base_failing" : "base_moved" } };
  });
}
