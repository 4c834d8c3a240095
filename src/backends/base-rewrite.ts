// Reads what a reset or a force-push has removed from the base.

import { getBranchPrefix } from "../engine/landing/branches.ts";
import { getBaseCommit, getItemsAndRoot, type State } from "../engine/state/state.ts";
import type { Branches } from "../git/branches.ts";
import type { Commit, Event } from "../schema/events.ts";

/** Reads the base and the run's branches. Returns the ids of the items whose recorded merge the base no longer has. */
export async function readUnmergedItemIds(branches: Branches, state: State): Promise<string[]> {
  const base = await branches.read(state.started.branch, getBranchPrefix(state));
  const isRewritten = base && !(await branches.contains(base.commit, getBaseCommit(state).commit));
  return isRewritten ? (await readBaseRewrite(branches, state, base)).unmerged : [];
}

/** Returns the event for `base`, a commit that does not descend from the latest recorded one. */
export async function readBaseRewrite(
  branches: Branches,
  state: State,
  base: Commit,
): Promise<Extract<Event, { type: "base_rewritten" }>> {
  const removedBases = new Set<string>();
  for (const { commit } of state.bases.toReversed()) {
    if (await branches.contains(base.commit, commit)) break;
    removedBases.add(commit);
  }
  const unmerged: string[] = [];
  // Items that were merged through the root item share its change.
  const isRetainedByHead = new Map<string, boolean>();
  for (const { id, delivery } of getItemsAndRoot(state)) {
    const { merge } = delivery;
    if (!merge) continue;
    const isRetained =
      isRetainedByHead.get(merge.head) ??
      ((await branches.contains(base.commit, getBaseCommit(state, merge.baseIndex).commit)) ||
        (await branches.hasMergedChange(base.commit, merge, merge.from)));
    isRetainedByHead.set(merge.head, isRetained);
    if (!isRetained) unmerged.push(id);
  }
  const heads: string[] = [];
  // Between two rewrites, each base commit descends from the previous one, so only the oldest is searched for.
  const oldestRemovedBases = state.bases.filter(
    ({ commit }, index) =>
      removedBases.has(commit) &&
      (state.rewrites.baseIndexes.includes(index) || !removedBases.has(state.bases[index - 1]?.commit ?? "")),
  );
  for (const head of new Set(branches.cachedHeads.values()))
    for (const { commit } of oldestRemovedBases) if (await branches.contains(head, commit)) heads.push(head);
  return { type: "base_rewritten", base, unmerged, heads };
}
