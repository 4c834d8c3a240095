import { findAncestors } from "../state/board.ts";
import { hasFailed, type Item } from "../state/item.ts";
import {
  getItem,
  getItemsAndRoot,
  isBeforeRewrite,
  isReviewOnly,
  type State,
  usesPullRequests,
} from "../state/state.ts";
import { needsRiskApproval } from "../view/attention.ts";

const MAX_SLUG_LENGTH = 40;

function toSlug(text: string): string {
  const normalized = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (normalized.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, MAX_SLUG_LENGTH).replace(/-$/, "");
}

export function parseBranchRunId(branch: string): string {
  return /^muster\/([^/]+)\//.exec(branch)?.[1] ?? "";
}

export function getBranchPrefix(state: State): string {
  return `muster/${state.started.run}/`;
}

/**
 * Returns a branch name that is valid for any title and id. It is unique because it starts with the item's id or
 * position.
 */
export function getBranchName(state: State, item: Item): string {
  const generation = item.delivery.generation > 1 ? `.${item.delivery.generation}` : "";
  if (item === state.rootItem) return `${getBranchPrefix(state)}all${generation}`;
  const id = /^[a-z0-9]{1,20}$/.test(item.id) ? item.id : `_${item.plan.position}`;
  return `${getBranchPrefix(state)}${id}-${toSlug(item.plan.originalTitle) || "item"}${generation}`;
}

/**
 * Returns the item whose branch contains the commits of `item`. Chained items share the root item's branch, unless they
 * failed.
 */
export function getBranchOwner(state: State, item: Item): Item {
  return state.chained && !item.delivery.publish && !hasFailed(item) ? state.rootItem : item;
}

/** Returns the unmerged items that the branch builds on, excluding those that are ancestors of another parent. */
export function getDirectParents(state: State, item: Item): Item[] {
  if (item === state.rootItem) return [];
  const parents = (item.delivery.desiredTip?.upstream.parents ?? [])
    .map(({ id }) => getItem(state, id))
    .filter((parent) => !parent.delivery.landed);
  const minIndex = parents.reduce(
    (topologicalIndex, parent) => Math.min(topologicalIndex, parent.plan.topologicalIndex),
    item.plan.topologicalIndex,
  );
  const transitiveParents =
    parents.length > 1 ? findAncestors(state, parents, ({ plan }) => plan.topologicalIndex >= minIndex) : new Set();
  return parents.filter((parent) => !transitiveParents.has(parent));
}

/** The desired state of an item's pull request. */
export interface PullPlan {
  branch: string;
  /** The base branch, the parent's branch, or a branch that merges several parents. */
  target: string;
  /** Items that must be merged first. */
  parents: Item[];
  draft: boolean;
}

/** Returns null if `item` is not ready for a pull request, or has no diff of its own. */
export function getPullPlan(state: State, item: Item): PullPlan | null {
  const { desiredTip, publish } = item.delivery;
  if (
    !desiredTip ||
    !publish ||
    item.progress.end ||
    (item !== state.rootItem && desiredTip.head.tree === desiredTip.upstream.tree)
  )
    return null;
  const branch = getBranchName(state, item);
  const parents = getDirectParents(state, item);
  // Until it is rebased, the branch contains a merged parent's commits, which a diff against the base would attribute
  // to it.
  const hasMergedParent =
    item !== state.rootItem && desiredTip.upstream.parents.some(({ id }) => getItem(state, id).delivery.landed);
  const [firstParent] = parents;
  const isOnParentTip =
    firstParent && parents.length === 1 && firstParent.delivery.desiredTip?.head.commit === desiredTip.upstream.commit;
  const base = state.started.branch;
  const target =
    parents.length === 0 && !hasMergedParent
      ? base
      : isOnParentTip
        ? getBranchName(state, firstParent)
        : `${branch}.base`;
  const hasIncompleteUpstream =
    desiredTip.missing.length > 0 || desiredTip.upstream.parents.some(({ id }) => hasFailed(getItem(state, id)));
  const draft = target !== base || publish.draft || hasIncompleteUpstream || needsRiskApproval(state, item);
  return { branch, target, parents, draft };
}

export interface Branch {
  name: string;
  commit: string;
  /** Null for a branch that only merges parents. */
  item: Item | null;
}

/**
 * Returns the branches that should exist, parents first. On GitHub, an item that is only part of the run's pull request
 * has none. After a rewrite of the base, a branch is omitted until its item has been replayed.
 */
export function getDesiredBranches(state: State): Branch[] {
  if (isReviewOnly(state)) return [];
  const branches: Branch[] = [];
  const lastChainedItem = state.order.findLast(
    (item) => getBranchOwner(state, item) !== item && item.delivery.desiredTip && !item.progress.end,
  );
  for (const item of getItemsAndRoot(state)) {
    const name = getBranchName(state, item);
    const desiredTip =
      item === state.rootItem && !item.delivery.publish
        ? (lastChainedItem?.delivery.desiredTip ?? null)
        : item.delivery.desiredTip;
    if (!desiredTip || item.code.incoming || !needsBranch(state, item) || getBranchOwner(state, item) !== item)
      continue;
    if (isBeforeRewrite(state, desiredTip.upstream)) continue;
    const pull = usesPullRequests(state) ? getPullPlan(state, item) : null;
    if (pull?.target === `${name}.base`)
      branches.push({ name: pull.target, commit: desiredTip.upstream.commit, item: null });
    branches.push({ name, commit: desiredTip.head.commit, item });
  }
  return branches;
}

/** On GitHub, an item without a pull request of its own has a branch only while it is stopped. */
export function needsBranch(state: State, item: Item): boolean {
  const { end, stop } = item.progress;
  return (
    !end && (item === state.rootItem || item.delivery.publish !== null || stop !== null || !usesPullRequests(state))
  );
}
