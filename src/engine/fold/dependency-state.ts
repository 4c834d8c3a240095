import type { Upstream } from "../../schema/events.ts";
import { getDependencyIds } from "../state/board.ts";
import { getEnclosingFanOut, getStage } from "../state/cursor.ts";
import type { DependencyState } from "../state/item/derived.ts";
import { hasFailed, hasOwnChange, type Item, isExcluded, isInBase } from "../state/item.ts";
import { getItem, isBeforeRewrite, isVerified, type State } from "../state/state.ts";

export function isSameUpstream(state: State, a: Upstream, b: Upstream): boolean {
  if (a.early !== b.early || a.parents.length !== b.parents.length) return false;
  if (isBeforeRewrite(state, a) !== isBeforeRewrite(state, b)) return false;
  if (a.parents.length === 0) return a.base === b.base;
  return a.parents.every(({ id, commit }, index) => id === b.parents[index]?.id && commit === b.parents[index].commit);
}

/** Computes the dependency state of `item` from those of its dependencies. */
export function computeDependencyState(state: State, item: Item): DependencyState {
  const { parents, missing, blockedBy } = classifyDependencies(state, item);
  const awaitedParent =
    findLowestPriorityId(parents.filter(({ code }) => !code.commitForDependents)) ??
    findLowestPriorityId(parents.filter(({ derived }) => !derived.accepted));
  const common = { parents: parents.map(({ id }) => id), missing, blockedBy, awaitedParent };
  const parentCommits = parents.flatMap(({ id, code }) =>
    code.commitForDependents ? [{ id, ...code.commitForDependents }] : [],
  );
  const latestBaseIndex = state.bases.length - 1;
  // Keep the current base commit unless it is older than `minBaseIndex`, so that a busy base branch causes no rebases.
  const ownBaseIndex =
    item.code.upstream && hasOwnChange(item) && item.code.upstream.base >= item.code.minBaseIndex
      ? item.code.upstream.base
      : latestBaseIndex;
  const base =
    parentCommits.length > 0
      ? parentCommits.reduce((newest, commitForDependents) => Math.max(newest, commitForDependents.upstream.base), 0)
      : ownBaseIndex;
  const hasOutdatedBase =
    parentCommits.length === parents.length &&
    (base < item.code.minBaseIndex || parentCommits.some(({ upstream }) => isBeforeRewrite(state, upstream)));
  if (parentCommits.length < parents.length || hasOutdatedBase) {
    return { ...common, hasOutdatedBase, targetUpstream: null, parentsStable: false, upToDate: false };
  }
  const early = parentCommits.some((commitForDependents) => commitForDependents.early);
  const targetUpstream = { parents: parentCommits.map(({ id, commit }) => ({ id, commit })), base, early };
  const parentsStable = !early && parents.every((parent) => hasStableCommit(state, parent));
  return {
    ...common,
    targetUpstream,
    parentsStable,
    upToDate: parentsStable && item.code.upstream !== null && isSameUpstream(state, item.code.upstream, targetUpstream),
  };
}

/** Returns the id of the item that the scheduler runs last. */
function findLowestPriorityId(items: readonly Item[]): string | undefined {
  return items.reduce<Item | undefined>(
    (last, item) => (last && last.plan.remainingPathWeight < item.plan.remainingPathWeight ? last : item),
    undefined,
  )?.id;
}

/**
 * False while the item's `commitForDependents` is behind its own parents: until it is rebased, caught up and verified.
 */
export function hasStableCommit(
  state: State,
  { code: { commitForDependents }, derived: { dependencyState } }: Item,
): boolean {
  return (
    dependencyState.parentsStable &&
    commitForDependents !== null &&
    dependencyState.targetUpstream !== null &&
    isSameUpstream(state, commitForDependents.upstream, dependencyState.targetUpstream)
  );
}

function classifyDependencies(state: State, item: Item): { parents: Item[]; missing: string[]; blockedBy: string[] } {
  const isRoot = item === state.rootItem;
  const fanOut = getEnclosingFanOut(state.definition.stages, item.progress.cursor);
  const blocksOnFailure = fanOut?.kind === "loop" || fanOut?.on_dependency_failure === "hold";
  const parents = new Set<string>();
  const missing = new Set<string>();
  const blockedBy: string[] = [];
  for (const [index, id] of (isRoot ? state.order.map((each) => each.id) : getDependencyIds(item)).entries()) {
    const other = getItem(state, id);
    if (isInBase(other)) continue;
    const dropped = other.progress.end === "dropped";
    const isRequired = index < item.plan.spec.depends_on.length || (!dropped && (isRoot || state.chained));
    const isBlocked =
      other.progress.end === null &&
      (other.progress.blockers.length > 0 || other.derived.dependencyState.blockedBy.length > 0);
    const isOmitted = other.progress.end === "completed" || (isRoot && other.progress.cursor === null);
    if (isRequired && !isBlocked) for (const missingId of other.derived.dependencyState.missing) missing.add(missingId);
    if (!isExcluded(other) && !isOmitted) {
      parents.add(id);
      continue;
    }
    // The dependency's code is excluded, but its parents are still included.
    if (!isRoot) for (const grandparent of other.derived.dependencyState.parents) parents.add(grandparent);
    if (!isRequired || isOmitted) continue;
    missing.add(id);
    const isIgnored = other.progress.stop?.cause === "skipped" || (dropped && item.review.ignoresDropped);
    if (!isRoot && (isBlocked || (blocksOnFailure && !isIgnored))) blockedBy.push(id);
  }
  return { parents: [...parents].map((id) => getItem(state, id)), missing: [...missing], blockedBy };
}

/**
 * Updates the commit that dependents may start from, according to `start_when`. During rework the previous commit
 * stays.
 */
export function updateCommitForDependents(state: State, item: Item): void {
  const { head, upstream } = item.code;
  if (hasFailed(item) || item.derived.dependencyState.blockedBy.length > 0) item.code.commitForDependents = null;
  else if (head && upstream && isReadyForDependents(state, item))
    item.code.commitForDependents = { ...head, upstream, early: false };
  else if (head && upstream && isKeepingRemovedCommits(state, item))
    item.code.commitForDependents = { ...head, upstream, early: true };
}

/**
 * True if `item` has left a rewritten base, but its dependents cannot, because it waits for a user or for its parent.
 * They then get its unfinished commit, as after a handoff, so that their branches lose the removed commits.
 */
function isKeepingRemovedCommits(state: State, { code, plan, progress, derived }: Item): boolean {
  const isWaiting = progress.stop !== null || derived.baseWait === "failed" || code.upstream?.early === true;
  if (!isWaiting || isBeforeRewrite(state, code.upstream)) return false;
  // An item that was reopened after a failure has no `commitForDependents`, although its dependents have started.
  return code.commitForDependents
    ? isBeforeRewrite(state, code.commitForDependents.upstream)
    : plan.dependents.some((dependent) => !isInBase(dependent) && isBeforeRewrite(state, dependent.code.upstream));
}

function isReadyForDependents(state: State, item: Item): boolean {
  const { stages, start_when } = state.definition;
  if (state.chained) return item.derived.accepted && getStage(stages, item.progress.cursor) === undefined;
  if (item.derived.accepted || start_when === "accepted") return item.derived.accepted;
  // Exclude the edits of an unfinished turn, and the code of a dependency that has failed since.
  const parents = new Set(item.derived.dependencyState.parents);
  const hasValidParents = item.code.upstream?.parents.every(
    ({ id }) => parents.has(id) || getItem(state, id).delivery.landed,
  );
  return hasValidParents === true && item.review.report !== null && hasOwnChange(item) && isVerified(state, item);
}
