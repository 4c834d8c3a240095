// Compares the run's branches with its state: which commits are users', and which branches muster must update.
import type { Item } from "../state/item.ts";
import { getItemsAndRoot, type State, usesPullRequests } from "../state/state.ts";
import { getBranchName, getDesiredBranches, needsBranch } from "./branches.ts";

/** The head commit of each of the run's branches, by name. */
export type BranchHeads = ReadonlyMap<string, string>;

/** True if the item's branch must not be updated now, for example while it is in a merge queue. */
export type FrozenPredicate = (item: Item) => boolean;

export interface BranchUpdate {
  name: string;
  /** Null to delete the branch. */
  to: string | null;
  item: Item;
  /** True for the branch that merges the parents of `item`. */
  isJoin: boolean;
  /** As of planning, because a rebase may finish during the push. */
  isBehindBase: boolean;
}

/** Returns every commit that muster has recorded for the item's branch, latest first. */
export function listOwnCommits(state: State, item: Item): string[] {
  // A failed chained item has its own branch, but the run's branch may still contain one of its commits.
  const chainedItems = item === state.rootItem && state.chained ? state.order : [];
  return [...chainedItems, item].flatMap((each) => [...each.code.commits.keys()]).reverse();
}

export function isOwnCommit(state: State, item: Item, commit: string): boolean {
  return item.code.commits.has(commit) || listOwnCommits(state, item).includes(commit);
}

export function findUserPushes(state: State, heads: BranchHeads): { item: Item; head: string }[] {
  return getItemsAndRoot(state).flatMap((item) => {
    const head = heads.get(getBranchName(state, item));
    const isNewPush =
      head !== undefined && !item.progress.end && item.code.incoming?.head !== head && !isOwnCommit(state, item, head);
    return isNewPush && item.code.upstream ? [{ item, head }] : [];
  });
}

/** Returns the index in `State.bases` of the base commit of the item's branch tip. */
function getTipBaseIndex(item: Item): number {
  return (item.delivery.desiredTip ?? item.code).upstream?.base ?? 0;
}

function canUpdateBranch(state: State, item: Item): boolean {
  const { stop } = item.progress;
  if (stop) return stop.cause !== "push" && stop.cause !== "closed";
  // On GitHub, a commit that is about to be rebased may be one whose push was just rejected.
  return !(usesPullRequests(state) && getTipBaseIndex(item) < item.code.minBaseIndex);
}

/** Yields the branches whose heads differ from their desired commits, parents first. */
export function* planBranchUpdates(
  state: State,
  heads: BranchHeads,
  isFrozen?: FrozenPredicate,
): Generator<BranchUpdate> {
  for (const { name, commit, item: branchItem } of getDesiredBranches(state)) {
    if (heads.get(name) === commit || (branchItem && (!canUpdateBranch(state, branchItem) || isFrozen?.(branchItem))))
      continue;
    const item =
      branchItem ?? state.order.find((each) => name === `${getBranchName(state, each)}.base`) ?? state.rootItem;
    yield { name, to: commit, item, isJoin: !branchItem, isBehindBase: getTipBaseIndex(item) < state.bases.length - 1 };
  }
  yield* planTaintedBranchDeletions(state, heads);
}

/** Deletes the branches that contain a commit that was removed from the base, and that no replay will update. */
function* planTaintedBranchDeletions(state: State, heads: BranchHeads): Generator<BranchUpdate> {
  if (state.rewrites.taintedHeads.size === 0) return;
  const items = getItemsAndRoot(state);
  const activeBranches = new Set(
    items.filter((item) => needsBranch(state, item)).map((item) => getBranchName(state, item)),
  );
  for (const [name, head] of heads) {
    if (!state.rewrites.taintedHeads.has(head) || activeBranches.has(name) || name.endsWith(".base")) continue;
    const item = items.find((each) => isOwnCommit(state, each, head) || each.delivery.mergedHeads.has(head));
    if (item) yield { name, to: null, item, isJoin: false, isBehindBase: false };
  }
}
