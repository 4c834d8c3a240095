// The rules of `merge: auto`.

import type { MergeBlocker, MergeRecord } from "../../schema/pull-records.ts";
import type { Item } from "../state/item.ts";
import { getItemsAndRoot, getOpenPull, type State } from "../state/state.ts";
import { isCompatible } from "../train/compatibility.ts";
import { getVerifyBlocker, isWaitingForVerify } from "../train/merge-gate.ts";
import { listRequestedItems } from "../train/plan.ts";
import type { BranchHeads } from "./branch-updates.ts";
import type { PullFacts } from "./merge-blockers.ts";
import { canLandPull } from "./plan.ts";

/** True if the run's state allows `merge: auto` to merge the item's pull request. */
export function isMergeDue(state: State, heads: BranchHeads, item: Item): boolean {
  if (state.definition.merge !== "auto" || state.cancelled) return false;
  const isPushed = heads.get(getOpenPull(state, item)?.branch ?? "") === item.code.head?.commit;
  return isPushed && isCompatible(state, item) && canLandPull(state, item);
}

/** Returns the last attempt to merge the item's head, unless its pull request has changed since. */
function getValidAttempt(state: State, item: Item): MergeRecord | undefined {
  const attempt = state.github.merges.get(item.id);
  return attempt && attempt.head === item.code.head?.commit && attempt.fingerprint !== null ? attempt : undefined;
}

/**
 * Returns the items that `merge: auto` must try to merge now, or none if nothing has changed since its last attempt.
 * Includes those that still wait for `verify`, because each attempt replaces the landing request.
 */
export function listPendingMerges(state: State, heads: BranchHeads): Item[] {
  const items = getItemsAndRoot(state).filter((item) => {
    if (!isMergeDue(state, heads, item)) return false;
    const attempt = getValidAttempt(state, item);
    return !attempt || isWaitingForVerify(attempt.blocker);
  });
  // The train verifies each item on top of the earlier ones, so none of those may be unable to merge.
  const requested = new Set(listRequestedItems(state).slice(0, items.length));
  const isWaiting = (item: Item): boolean => {
    const attempt = getValidAttempt(state, item);
    return (
      attempt !== undefined && requested.has(item) && attempt.blocker.code === getVerifyBlocker(state, item, true)?.code
    );
  };
  return items.every(isWaiting) ? [] : items;
}

/** True if `verify_flaky` has blocked any attempt to merge `head`, the commit of item `id`. */
export function hasFlakyAttempt(state: State, id: string, head: string): boolean {
  const attempt = state.github.merges.get(id);
  return attempt?.head === head && (attempt.wasFlaky === true || attempt.blocker.code === "verify_flaky");
}

/**
 * Returns a reason that blocks an automatic merge but not a user's, or null. `canHaveUntriggeredCi` is true if the
 * repository has CI that muster's token cannot start.
 */
export function getAutoMergeBlocker(
  state: State,
  item: Item,
  { head, ciState }: PullFacts,
  canHaveUntriggeredCi: boolean,
): MergeBlocker | null {
  const lastAttempt = state.github.merges.get(item.id);
  if (lastAttempt?.queued && lastAttempt.head === head) return { code: "dequeued" };
  // A flaky result on the merged tree also stays a blocker after the base has moved.
  if (hasFlakyAttempt(state, item.id, head) || state.checks.get(item.code.head?.tree ?? "")?.flaky)
    return { code: "verify_flaky" };
  const hasCiRunBefore = (state.github.ci.get(item.id)?.state ?? "unseen") !== "unseen";
  if (ciState === "none" && hasCiRunBefore) return { code: "ci_outdated" };
  return (ciState === "none" || ciState === "skipped") && canHaveUntriggeredCi ? { code: "ci_untriggered" } : null;
}
