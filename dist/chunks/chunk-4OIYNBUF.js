import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getBranchPrefix
} from "./chunk-S4IQAUP7.js";
import {
  getBaseCommit,
  getItemsAndRoot
} from "./chunk-ENCAQXMS.js";

// src/backends/base-rewrite.ts
async function readUnmergedItemIds(branches, state) {
  const base = await branches.read(state.started.branch, getBranchPrefix(state));
  const isRewritten = base && !await branches.contains(base.commit, getBaseCommit(state).commit);
  return isRewritten ? (await readBaseRewrite(branches, state, base)).unmerged : [];
}
async function readBaseRewrite(branches, state, base) {
  const removedBases = /* @__PURE__ */ new Set();
  for (const { commit } of state.bases.toReversed()) {
    if (await branches.contains(base.commit, commit)) break;
    removedBases.add(commit);
  }
  const unmerged = [];
  const isRetainedByHead = /* @__PURE__ */ new Map();
  for (const { id, delivery } of getItemsAndRoot(state)) {
    const { merge } = delivery;
    if (!merge) continue;
    const isRetained = isRetainedByHead.get(merge.head) ?? (await branches.contains(base.commit, getBaseCommit(state, merge.baseIndex).commit) || await branches.hasMergedChange(base.commit, merge, merge.from));
    isRetainedByHead.set(merge.head, isRetained);
    if (!isRetained) unmerged.push(id);
  }
  const heads = [];
  const oldestRemovedBases = state.bases.filter(
    ({ commit }, index) => removedBases.has(commit) && (state.rewrites.baseIndexes.includes(index) || !removedBases.has(state.bases[index - 1]?.commit ?? ""))
  );
  for (const head of new Set(branches.cachedHeads.values()))
    for (const { commit } of oldestRemovedBases) if (await branches.contains(head, commit)) heads.push(head);
  return { type: "base_rewritten", base, unmerged, heads };
}

export {
  readUnmergedItemIds,
  readBaseRewrite
};
