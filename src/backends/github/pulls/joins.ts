import { getBranchName, getBranchPrefix, getPullPlan } from "../../../engine/landing/branches.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItemsAndRoot, getOpenPull, type State } from "../../../engine/state/state.ts";
import type { Branches } from "../../../git/branches.ts";
import type { Journal } from "../../../journal/run.ts";
import { findFirstCommit } from "../../branch-sync.ts";

const BRANCH_SUFFIX_PATTERN = /(\.\d+)?(\.base)?$/;

/** Returns the join branches (merges of an item's parents) that no pull request targets or is about to target. */
export function getUnusedJoinBranches(branches: Branches, state: State): string[] {
  const prefix = getBranchPrefix(state);
  const joinBranches = [...branches.cachedHeads.keys()].filter(
    (name) => name.startsWith(prefix) && name.endsWith(".base"),
  );
  if (joinBranches.length === 0) return [];
  const getTargets = (item: Item): (string | undefined)[] => [
    getOpenPull(state, item)?.base,
    getPullPlan(state, item)?.target,
  ];
  const used = new Set([...getItemsAndRoot(state).flatMap(getTargets), ...state.github.keptJoins]);
  return joinBranches.filter((name) => !used.has(name));
}

/** Whether `commit` is an ancestor of one of the item's commits. Such a join branch contains no commit from a user. */
async function isAncestorOfItem(branches: Branches, item: Item | undefined, commit: string): Promise<boolean> {
  const latestFirst = [...(item?.code.commits.keys() ?? [])].reverse();
  return (await findFirstCommit(latestFirst, (itemCommit) => branches.contains(itemCommit, commit))) !== undefined;
}

/** Call this after retargeting, because deleting a branch closes the pull requests that target it. */
export async function deleteUnusedJoinBranches(branches: Branches, journal: Journal): Promise<void> {
  const { state } = journal;
  const unusedBranches = getUnusedJoinBranches(branches, state);
  if (unusedBranches.length === 0) return;
  const items = new Map(
    state.order.map((item) => [getBranchName(state, item).replace(BRANCH_SUFFIX_PATTERN, ""), item]),
  );
  const deletions = [];
  const retainedBranches: string[] = [];
  for (const name of unusedBranches) {
    const from = branches.cachedHeads.get(name) ?? "";
    if (await isAncestorOfItem(branches, items.get(name.replace(BRANCH_SUFFIX_PATTERN, "")), from))
      deletions.push({ name, from, to: null });
    else retainedBranches.push(name);
  }
  const rejections = deletions.length > 0 ? await branches.move(deletions) : [];
  for (const [name, { stale }] of rejections) if (!stale) retainedBranches.push(name);
  if (retainedBranches.length > 0)
    await journal.append({ type: "joins_kept", branches: [...state.github.keptJoins, ...retainedBranches] });
}
