import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/engine/state/state.ts
var ROOT_ITEM_ID = "(run)";
var EXTERNAL = "external";
function findItem(state, id) {
  return id === ROOT_ITEM_ID ? state.rootItem : state.items.get(id);
}
function getItem(state, id) {
  const item = findItem(state, id);
  if (!item) throw new Error(`the run has no item ${JSON.stringify(id)}`);
  return item;
}
function getItemsAndRoot(state) {
  return [...state.order, state.rootItem];
}
function getLeaseUsage({ turn, metered }) {
  return turn?.usage ?? metered ?? null;
}
function getOpenPull(state, item) {
  const record = state.github.pulls.get(item.id);
  return record?.state === "open" ? record : void 0;
}
function getBaseCommit(state, index = state.bases.length - 1) {
  return state.bases[index] ?? state.started.base;
}
function isFormat1Run({ started }) {
  return started.format === 1;
}
function isBeforeRewrite(state, upstream) {
  return (upstream?.base ?? Infinity) < (state.rewrites.baseIndexes.at(-1) ?? 0);
}
function getOwnChange(state, item, { head, upstream }) {
  return { from: (item === state.rootItem ? getBaseCommit(state, upstream.base) : upstream).commit, head: head.commit };
}
function isReviewOnly({ started }) {
  return started.subject !== void 0;
}
function usesPullRequests({ started }) {
  return started.shared;
}
function canOwnIssues(state) {
  return state.started.shared && !isReviewOnly(state);
}
function isAggregateItem(state, item) {
  return item === state.rootItem && !isReviewOnly(state);
}
function isTrackingBase(state, item) {
  return item.code.upstream?.parents.length === 0 && item.code.head?.commit === item.code.upstream.commit && !isReviewOnly(state);
}
function isVerified(state, item) {
  if (!item.code.head || item.code.conflicts.length > 0 || item.code.upstream?.early) return false;
  return state.definition.verify === null || state.checks.get(item.code.head.tree)?.passed === true;
}

export {
  ROOT_ITEM_ID,
  EXTERNAL,
  findItem,
  getItem,
  getItemsAndRoot,
  getLeaseUsage,
  getOpenPull,
  getBaseCommit,
  isFormat1Run,
  isBeforeRewrite,
  getOwnChange,
  isReviewOnly,
  usesPullRequests,
  canOwnIssues,
  isAggregateItem,
  isTrackingBase,
  isVerified
};
