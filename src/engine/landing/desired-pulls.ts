// Decides which pull requests a run opens, closes and polls.
import type { PullRecord } from "../../schema/pull-records.ts";
import { hasOwnChange, type Item } from "../state/item.ts";
import { getItemsAndRoot, getOpenPull, type State } from "../state/state.ts";
import { getBranchName, getBranchOwner, getPullPlan, type PullPlan } from "./branches.ts";

/** Whether the item's branch has no pull request that is open, or that a user may still reopen. */
function isMissingPull(state: State, item: Item): boolean {
  const record = state.github.pulls.get(item.id);
  if (record?.state === "open") return false;
  return record?.state !== "closed" || record.branch !== getBranchName(state, item) || item.derived.accepted;
}

/** Returns the plan of the pull request that `item` needs and does not have, or null. */
export function getDesiredPull(state: State, item: Item): PullPlan | null {
  return !state.cancelled && item.progress.stop?.cause !== "push" && isMissingPull(state, item)
    ? getPullPlan(state, item)
    : null;
}

/** Returns item IDs by branch. Includes stopped items, for which a user may open a pull request. */
export function getUnlinkedBranches(state: State): Map<string, string> {
  const canHavePull = (item: Item): boolean =>
    getPullPlan(state, item) !== null ||
    (item !== state.rootItem &&
      getBranchOwner(state, item) === item &&
      item.progress.stop !== null &&
      item.delivery.desiredTip !== null &&
      !item.progress.end);
  const items = getItemsAndRoot(state).filter((item) => isMissingPull(state, item) && canHavePull(item));
  return new Map(items.map((item) => [getBranchName(state, item), item.id]));
}

export function shouldClosePull(state: State, item: Item): boolean {
  const record = getOpenPull(state, item);
  if (!record) return false;
  const { desiredTip } = item.delivery;
  const isEmpty =
    item !== state.rootItem &&
    (item.derived.accepted
      ? !hasOwnChange(item)
      : desiredTip !== null && desiredTip.head.tree === desiredTip.upstream.tree);
  return item.progress.end !== null || isEmpty || record.branch !== getBranchName(state, item);
}

export function getWatchedPulls(state: State): { item: Item; record: PullRecord }[] {
  return getItemsAndRoot(state).flatMap((item) => {
    const record = state.github.pulls.get(item.id);
    const canReopen = record?.state === "closed" && record.branch === getBranchName(state, item) && !item.progress.end;
    return record?.state === "open" || canReopen ? [{ item, record }] : [];
  });
}

export function canCatchUp(state: State, item: Item): boolean {
  return (
    item.derived.accepted && Math.max(item.code.upstream?.base ?? 0, item.code.minBaseIndex) < state.bases.length - 1
  );
}

/** Returns the numbers of the pull requests that may conflict with a newer base. */
export function getPullsBehindBase(state: State): number[] {
  return getWatchedPulls(state)
    .filter(({ item, record }) => record.base === state.started.branch && canCatchUp(state, item))
    .map(({ record }) => record.number);
}
