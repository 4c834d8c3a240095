// Decides whether one pull request may move the base, and which pull requests the merge train verifies for that.
import type { Event } from "../../schema/events.ts";
import type { MergeBlocker, VerifyBlocker } from "../../schema/pull-records.ts";
import type { Item } from "../state/item.ts";
import { getBaseCommit, getItem, type State } from "../state/state.ts";
import { toTrainEntries } from "./compatibility.ts";
import { findCombination, getTreeResult } from "./prefixes.ts";

/** True if the merge train clears `blocker`, so that the item must remain in the landing request. */
export function isWaitingForVerify({ code }: MergeBlocker): boolean {
  return code === "verify_pending" || code === "base_failing";
}

/** Returns the tree that merging `item` into `baseTree` makes, or undefined if it is unknown or they conflict. */
export function getMergedTree(state: State, item: Item, baseTree: string): string | undefined {
  const [entry] = toTrainEntries(state, [item]);
  return entry && findCombination(state, baseTree, entry)?.tree;
}

/**
 * Returns null if the tree that merging `item` into `baseTree` makes has passed `verify`. A failure on a passing base is
 * `verify_pending` too, because the train then returns the item to its worker.
 */
export function getVerifyBlocker(
  state: State,
  item: Item,
  unattended: boolean,
  baseTree = getBaseCommit(state).tree,
): VerifyBlocker | null {
  if (state.definition.verify === null) return null;
  const check = state.checks.get(getMergedTree(state, item, baseTree) ?? "");
  if (check?.passed) return unattended && check.flaky ? { code: "verify_flaky" } : null;
  return { code: getTreeResult(state, { tree: baseTree }) === false ? "base_failing" : "verify_pending" };
}

/**
 * Sorts `items` so that the most verified prefixes are reused: first those that can merge now, then by the previous
 * request, then by the compatibility check.
 */
export function sortForLanding(state: State, items: readonly Item[]): Item[] {
  const { landing, compatible } = state.train;
  const remaining = new Set(items);
  const knownOrder = new Set([...landing, ...compatible.keys()].map((id) => getItem(state, id)));
  const sorted = [...[...knownOrder].filter((item) => remaining.delete(item)), ...remaining];
  const isBlocked = (item: Item): boolean => getVerifyBlocker(state, item, false) !== null;
  return [...sorted.filter((item) => !isBlocked(item)), ...sorted.filter(isBlocked)];
}

/** Returns the event that requests the landing of `items`, or none if it would change nothing. */
export function planLandingRequest(state: State, items: readonly Item[], unattended: boolean): Event[] {
  const { landing, isManualLanding } = state.train;
  if (state.definition.verify === null) return [];
  // `merge: auto` does not withdraw the items of a concurrent `muster land`.
  const manualIds = unattended && isManualLanding ? landing.filter((id) => getItem(state, id).derived.accepted) : [];
  const ids = [...new Set([...items.map(({ id }) => id), ...manualIds])];
  const manual = !unattended || manualIds.length > 0;
  const isUnchanged =
    JSON.stringify(ids) === JSON.stringify(landing) && (manual === isManualLanding || ids.length === 0);
  return isUnchanged ? [] : [{ type: "landing_requested", items: ids, manual }];
}
