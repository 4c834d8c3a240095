import type { Event, Step } from "../../schema/events.ts";
import { findAncestors } from "../state/board.ts";
import { getBaseCommit, type State } from "../state/state.ts";
import type { FailingEntry } from "./evaluate.ts";
import { buildPrefixes, createVerifyStep, getTreeResult } from "./prefixes.ts";

/**
 * Bisects `predecessors` for the change that `entry` is incompatible with. Returns the next step or the result; null
 * while either item is still in review, since its change may not be final.
 */
export function findIncompatibleChange(
  state: State,
  { entry, predecessors }: FailingEntry,
): { step: Step } | { event: Event } | null {
  const ancestors = findAncestors(state, [entry.item], () => true);
  const suspects = predecessors.filter(({ item }) => !ancestors.has(item));
  // Invariant: `entry` fails with the first `failingCount` suspects, and passes with the first `passingCount`.
  let [passingCount, failingCount] = [-1, suspects.length];
  while (failingCount - passingCount > 1) {
    const count = passingCount < 0 ? 0 : (passingCount + failingCount) >> 1;
    const omitted = new Set(suspects.slice(count));
    const built = buildPrefixes(state, [...predecessors.filter((each) => !omitted.has(each)), entry]);
    if ("step" in built) return built;
    const result = built.prefixes.at(-1)?.result ?? getBaseCommit(state);
    const passed = getTreeResult(state, result);
    if (passed === undefined) return { step: createVerifyStep(state, result, "bisect") };
    if (passed) passingCount = count;
    else failingCount = count;
  }
  const other = suspects[failingCount - 1]?.item;
  if (!entry.item.derived.accepted || other?.derived.accepted === false) return null;
  return { event: { type: "incompatible", item: entry.item.id, with: other?.id ?? null } };
}
