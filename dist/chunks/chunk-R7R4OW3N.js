import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getBranchName,
  getDesiredBranches,
  needsBranch
} from "./chunk-S4IQAUP7.js";
import {
  getItemsAndRoot,
  usesPullRequests
} from "./chunk-ENCAQXMS.js";

// src/engine/landing/branch-updates.ts
function listOwnCommits(state, item) {
  const chainedItems = item === state.rootItem && state.chained ? state.order : [];
  return [...chainedItems, item].flatMap((each) => [...each.code.commits.keys()]).reverse();
}
function isOwnCommit(state, item, commit) {
  return item.code.commits.has(commit) || listOwnCommits(state, item).includes(commit);
}
function findUserPushes(state, heads) {
  return getItemsAndRoot(state).flatMap((item) => {
    const head = heads.get(getBranchName(state, item));
    const isNewPush = head !== void 0 && !item.progress.end && item.code.incoming?.head !== head && !isOwnCommit(state, item, head);
    return isNewPush && item.code.upstream ? [{ item, head }] : [];
  });
}
function getTipBaseIndex(item) {
  return (item.delivery.desiredTip ?? item.code).upstream?.base ?? 0;
}
function canUpdateBranch(state, item) {
  const { stop } = item.progress;
  if (stop) return stop.cause !== "push" && stop.cause !== "closed";
  return !(usesPullRequests(state) && getTipBaseIndex(item) < item.code.minBaseIndex);
}
function* planBranchUpdates(state, heads, isFrozen) {
  for (const { name, commit, item: branchItem } of getDesiredBranches(state)) {
    if (heads.get(name) === commit || branchItem && (!canUpdateBranch(state, branchItem) || isFrozen?.(branchItem)))
      continue;
    const item = branchItem ?? state.order.find((each) => name === `${getBranchName(state, each)}.base`) ?? state.rootItem;
    yield { name, to: commit, item, isJoin: !branchItem, isBehindBase: getTipBaseIndex(item) < state.bases.length - 1 };
  }
  yield* planTaintedBranchDeletions(state, heads);
}
function* planTaintedBranchDeletions(state, heads) {
  if (state.rewrites.taintedHeads.size === 0) return;
  const items = getItemsAndRoot(state);
  const activeBranches = new Set(
    items.filter((item) => needsBranch(state, item)).map((item) => getBranchName(state, item))
  );
  for (const [name, head] of heads) {
    if (!state.rewrites.taintedHeads.has(head) || activeBranches.has(name) || name.endsWith(".base")) continue;
    const item = items.find((each) => isOwnCommit(state, each, head) || each.delivery.mergedHeads.has(head));
    if (item) yield { name, to: null, item, isJoin: false, isBehindBase: false };
  }
}

export {
  listOwnCommits,
  isOwnCommit,
  findUserPushes,
  planBranchUpdates
};
