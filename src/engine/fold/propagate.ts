import type { Upstream } from "../../schema/events.ts";
import { recordMerge, resetMergedItem } from "../requests/apply.ts";
import { computePriority, hasWorkAhead } from "../schedule/priority.ts";
import { dequeueItem, enqueueItem } from "../schedule/queue.ts";
import { addOrderingEdge, filterUnrelatedItems } from "../state/board.ts";
import { getStage, hasStage, isFanOut, isPushOnlyReview, isReviewStage, isWorkStage } from "../state/cursor.ts";
import { hasOwnChange, type Item, isApproved, isExcluded, isInBase } from "../state/item.ts";
import {
  getBaseCommit,
  getItem,
  getOwnChange,
  isBeforeRewrite,
  isReviewOnly,
  isVerified,
  type PendingStep,
  type Queue,
  type State,
} from "../state/state.ts";
import { advanceItem } from "./advance.ts";
import {
  computeDependencyState,
  hasStableCommit,
  isSameUpstream,
  updateCommitForDependents,
} from "./dependency-state.ts";
import { updateFixItem } from "./fix-items.ts";
import { restartFinalChecks, restartItem, restartReview, revokeLease } from "./route.ts";
import { getItemCheck } from "./verify-failures.ts";

/** Updates all derived state after an event. Visits only the affected items, dependencies first. */
export function propagateChanges(state: State): void {
  const { rootItem } = state;
  while (state.dirty.size > 0) {
    processDirtyItems(state);
    if (state.active.size === 0) refreshItem(state, rootItem);
    else {
      rootItem.derived.accepted = false;
      setPendingStep(state, rootItem, null);
    }
  }
}

function processDirtyItems(state: State): void {
  let pending: Queue = [];
  let order = state.order;
  while (true) {
    // A new edge reorders the items and marks all of them dirty.
    if (order !== state.order) [order, pending] = [state.order, []];
    for (const item of state.dirty)
      if (item !== state.rootItem) enqueueItem(pending, -item.plan.topologicalIndex, item);
    state.dirty.clear();
    const item = pending.pop()?.item;
    if (!item) return;
    refreshItem(state, item);
    if (isItemIdle(state, item)) state.active.delete(item);
    else state.active.add(item);
    invalidateDependents(state, item);
    invalidateRootItem(state, item);
  }
}

/** Marks a dependent dirty if a field of `item` that it reads has changed. */
function invalidateDependents(state: State, item: Item): void {
  if (item.plan.dependents.length === 0) return;
  const { commitForDependents } = item.code;
  const { dependencyState } = item.derived;
  const previous = item.derived.lastPropagated;
  const current = {
    lifecycle: JSON.stringify([item.delivery.landed, item.progress.end, isExcluded(item), dependencyState.missing]),
    commitForDependents: JSON.stringify([
      commitForDependents?.commit,
      commitForDependents?.early,
      commitForDependents?.upstream.base,
      hasStableCommit(state, item),
    ]),
    accepted: item.derived.accepted,
  };
  item.derived.lastPropagated = current;
  // The dependents of an excluded item build on its parents, so it forwards their changes.
  const forwardsParents = isExcluded(item);
  if (
    !forwardsParents &&
    current.lifecycle === previous.lifecycle &&
    current.commitForDependents === previous.commitForDependents &&
    current.accepted === previous.accepted
  )
    return;
  const affectsAllDependents =
    forwardsParents || current.lifecycle !== previous.lifecycle || (previous.accepted && !current.accepted);
  for (const dependent of item.plan.dependents) {
    const awaitedParent = getItem(state, dependent.derived.dependencyState.awaitedParent ?? item.id);
    const upstreamChanged =
      awaitedParent.code.commitForDependents !== null && current.commitForDependents !== previous.commitForDependents;
    if (affectsAllDependents || upstreamChanged || awaitedParent === item || isExcluded(dependent))
      state.dirty.add(dependent);
  }
}

/** Invalidates the root item's checks and review when `item` changes, is added or is excluded. */
function invalidateRootItem(state: State, item: Item): void {
  const { rootItem } = state;
  if (item.progress.end === "merged") return;
  const integratedRevision = !item.progress.cursor || isExcluded(item) ? null : item.code.revision;
  if (integratedRevision === item.derived.integratedRevision) return;
  item.derived.integratedRevision = integratedRevision;
  if (rootItem.progress.end === "merged" && integratedRevision !== null && !item.delivery.publish)
    resetMergedItem(rootItem);
  if (rootItem.progress.end || state.fannedOut) return;
  restartReview(state, rootItem);
  if (integratedRevision !== null) restartFinalChecks(state);
}

function setPendingStep(state: State, item: Item, pendingStep: PendingStep | null): void {
  const { turns, reviews: reviewQueue, nonTurnSteps } = state.ready;
  if (state.pendingSteps.delete(item))
    for (const queue of [turns, reviewQueue, nonTurnSteps]) dequeueItem(queue, item.derived.priority, item);
  if (!pendingStep) return;
  state.pendingSteps.set(item, pendingStep);
  item.derived.priority = pendingStep.kind === "turn" ? computePriority(state, item) : item.plan.remainingPathWeight;
  const queues = pendingStep.kind !== "turn" ? [nonTurnSteps] : hasWorkAhead(item) ? [turns] : [turns, reviewQueue];
  for (const queue of queues) enqueueItem(queue, item.derived.priority, item);
}

function refreshItem(state: State, item: Item): void {
  setPendingStep(state, item, null);
  updateFixItem(state, item);
  const isRoot = item === state.rootItem;
  // Items that are approved while `item` is excluded are not probed against it, so it must be probed again.
  if (isExcluded(item)) item.review.probed = false;
  if (item.progress.end && isExcluded(item) && !isRoot)
    item.derived.dependencyState = computeDependencyState(state, item);
  // Starting or ending a fan-out changes the root item's dependencies, so they are recomputed after each advance.
  do {
    if (item.progress.end || (isRoot && isRootItemFinished(state))) item.derived.accepted = false;
    if (item.progress.end || (isRoot && (state.dirty.size > 0 || isRootItemFinished(state)))) return;
    updateDependencyState(state, item);
    item.derived.accepted = isAccepted(state, item);
  } while (advanceItem(state, item));
  updateCommitForDependents(state, item);
  updateDesiredTip(state, item);
  setPendingStep(state, item, computePendingStep(state, item));
}

/** True if the top-level stages have ended and no pull request requires the items to stay merged together. */
function isRootItemFinished(state: State): boolean {
  const { rootItem, definition } = state;
  return (
    !getStage(definition.stages, rootItem.progress.cursor) &&
    rootItem.progress.cursor?.length === 1 &&
    !rootItem.delivery.publish &&
    !isReviewOnly(state)
  );
}

function updateDependencyState(state: State, item: Item): void {
  if (item === state.rootItem && isReviewOnly(state)) return;
  item.derived.dependencyState = computeDependencyState(state, item);
  const { targetUpstream, parentsStable, blockedBy } = item.derived.dependencyState;
  if (blockedBy.length > 0 && item.progress.lease?.step.kind === "turn") revokeLease(item);
  // A branch receives the base through its parents, so they are rebased first.
  for (const parent of item.derived.dependencyState.hasOutdatedBase
    ? item.derived.dependencyState.parents.map((id) => getItem(state, id))
    : []) {
    if (parent.code.minBaseIndex >= item.code.minBaseIndex) continue;
    parent.code.minBaseIndex = item.code.minBaseIndex;
    state.dirty.add(parent);
  }
  if (!targetUpstream || item.progress.lease) return;
  if (hasLostOwnChange(state, item, targetUpstream)) {
    if (blockedBy.length > 0) return;
    restartItem(state, item);
  }
  if (
    targetUpstream.parents.length <= 1 &&
    item.code.head?.commit === item.code.upstream?.commit &&
    !item.code.incoming
  ) {
    // With no commits of its own and at most one parent, the item is fast-forwarded without a git step.
    const onlyParent = targetUpstream.parents[0];
    const { commit, tree } =
      (onlyParent && getItem(state, onlyParent.id).code.commitForDependents) ??
      getBaseCommit(state, targetUpstream.base);
    if (isApproved(item)) item.review.approvedTree = tree;
    item.code.upstream = { ...targetUpstream, commit, tree };
    item.code.head = { commit, tree };
    item.derived.dependencyState.upToDate = parentsStable;
  }
  if (
    parentsStable &&
    item.code.parentConflict &&
    isSameUpstream(state, item.code.parentConflict.upstream, targetUpstream)
  ) {
    const [earlier, later] = item.code.parentConflict.between
      .map((id) => getItem(state, id))
      .sort((a, b) => a.plan.topologicalIndex - b.plan.topologicalIndex);
    if (earlier && later && !addOrderingEdge(state, later, earlier) && !item.progress.stop) {
      const reason = `Items ${earlier.id} and ${later.id} conflict, although one builds on the other.`;
      item.progress.stop = { cause: "verify", reason };
      item.code.parentConflict = null;
    }
  }
}

/** True if the item's approved change was entirely contained in a parent that is now excluded. */
function hasLostOwnChange(state: State, item: Item, { parents }: Upstream): boolean {
  if (item === state.rootItem || !isApproved(item) || hasOwnChange(item)) return false;
  const isRemovedParent = (id: string): boolean =>
    !getItem(state, id).delivery.landed && !parents.some((parent) => parent.id === id);
  return item.code.upstream?.parents.some(({ id }) => isRemovedParent(id)) === true;
}

/** Acceptance is derived from the state, not from the cursor, so it can be lost and regained at any stage. */
function isAccepted(state: State, item: Item): boolean {
  const { upToDate, parents } = item.derived.dependencyState;
  if (isExcluded(item) || item.code.incoming || !upToDate) return false;
  const isFinal = ({ derived, code }: Item): boolean =>
    derived.accepted && code.commitForDependents?.commit === code.head?.commit;
  if (!isVerified(state, item) || !parents.every((id) => isFinal(getItem(state, id)))) return false;
  if (item !== state.rootItem) return isApproved(item) && isProbeComplete(state, item);
  const isReviewed = hasStage(state.definition.stages, (stage) => isReviewStage(stage) && !isPushOnlyReview(stage));
  return isApproved(item) || (!hasOwnChange(item) && !isReviewed);
}

function isProbeComplete(state: State, item: Item): boolean {
  if (!item.review.probed && findOverlappingItems(state, item).length === 0) item.review.probed = true;
  return item.review.probed;
}

/** Returns the approved items that change a file of `item` and are neither its ancestors nor its descendants. */
function findOverlappingItems(state: State, item: Item): Item[] {
  if (state.chained) return [];
  const others = [
    ...new Set(item.code.files.flatMap((file) => [...(state.approvedItemsByFile.get(file) ?? [])])),
  ].filter((other) => other !== item && isApproved(other) && !isInBase(other) && !isExcluded(other));
  return filterUnrelatedItems(state, item, others);
}

/** True if the item's branch may still contain a commit that was removed from the base. */
function hasTaintedTip(state: State, { delivery }: Item): boolean {
  const { taintedHeads } = state.rewrites;
  if (taintedHeads.size === 0) return false;
  const tips = [...delivery.tipHistory].filter(([, { generation }]) => generation === delivery.generation);
  if (!tips.some(([commit]) => taintedHeads.has(commit))) return false;
  // A user's push replaces or clears `desiredTip`, but the removed commit stays in the branch's history.
  const lastTip = delivery.desiredTip ?? tips.at(-1)?.[1];
  return taintedHeads.has(lastTip?.head.commit ?? "") || isBeforeRewrite(state, lastTip?.upstream);
}

/** A branch is updated when its item is accepted, or stops with changes that a user should inspect. */
function updateDesiredTip(state: State, item: Item): void {
  const { head, upstream } = item.code;
  // A commit that was removed from the base leaves the branch at once, even if the replay is unfinished work.
  const replacesTaintedTip = hasTaintedTip(state, item) && !isBeforeRewrite(state, upstream);
  if (!head || !upstream || (item.code.conflicts.length > 0 && !replacesTaintedTip) || item.code.incoming) return;
  if (item === state.rootItem && head.tree === getBaseCommit(state, upstream.base).tree) return;
  const excludesFailedParent =
    item.delivery.publish !== null &&
    item.derived.dependencyState.blockedBy.length > 0 &&
    item.derived.dependencyState.upToDate;
  if (
    item.derived.accepted ||
    excludesFailedParent ||
    replacesTaintedTip ||
    (item.progress.stop && hasOwnChange(item))
  ) {
    const { missing } = item.derived.dependencyState;
    item.delivery.desiredTip = { head, upstream, missing, generation: item.delivery.generation };
    item.delivery.tipHistory.set(head.commit, item.delivery.desiredTip);
    if (!item.code.commits.has(head.commit)) item.code.commits.set(head.commit, item.code.revision);
  }
  // The base already contains the item's entire change.
  if (item !== state.rootItem && item.derived.accepted && !hasOwnChange(item) && upstream.parents.length === 0) {
    item.progress.end = "merged";
    const mergedTip = [...item.delivery.tipHistory.values()].findLast((tip) => tip.head.tree !== tip.upstream.tree);
    recordMerge(state, item, mergedTip && getOwnChange(state, item, mergedTip));
    item.derived.accepted = false;
    for (const dependent of item.plan.dependents)
      dependent.code.minBaseIndex = Math.max(dependent.code.minBaseIndex, upstream.base);
  }
}

function computePendingStep(state: State, item: Item): PendingStep | null {
  const { id } = item;
  const { head, upstream } = item.code;
  const { cursor } = item.progress;
  const { targetUpstream, parentsStable, upToDate, blockedBy } = item.derived.dependencyState;
  const stage = getStage(state.definition.stages, cursor);
  if (item.progress.lease || item.progress.end || !cursor) return null;
  if (item.code.incoming) return { kind: "adopt", item: id, ...item.code.incoming };
  if (isFanOut(stage)) return null;

  const stale = targetUpstream !== null && !(upstream && isSameUpstream(state, upstream, targetUpstream));
  const hasParentConflict =
    targetUpstream !== null &&
    item.code.parentConflict !== null &&
    isSameUpstream(state, item.code.parentConflict.upstream, targetUpstream);
  // Even a stopped item is replayed on a rewritten base, unless it has a change whose conflicts no worker could resolve.
  const canLeaveRewrittenBase =
    isBeforeRewrite(state, upstream) &&
    (!hasOwnChange(item) || isWorkStage(getStage(state.definition.stages, item.progress.workCursor)));
  if (stale && !hasParentConflict && (parentsStable || targetUpstream.early) && canLeaveRewrittenBase)
    return { kind: "replay", item: id, onto: targetUpstream };
  if (item.progress.stop || item.progress.blockers.length > 0) return null;
  const unstarted = head?.commit === upstream?.commit;
  // A blocked item takes no step, except a rebase that removes a failed dependency's code from its pull request.
  const canRebase = blockedBy.length === 0 || (item.delivery.publish !== null && !unstarted);
  if (stale && !hasParentConflict && canRebase && (parentsStable || unstarted))
    return { kind: "replay", item: id, onto: targetUpstream };
  if (blockedBy.length > 0 || !head || !upstream || (unstarted && (stale || !targetUpstream))) return null;
  if (item.progress.owner !== null && item.progress.owner !== id) return null;

  if (isWorkStage(stage) || (item.progress.attemptPending && stage?.kind === "agent_turn")) return { kind: "turn" };
  if (upstream.early || (item.code.conflicts.length > 0 && !item.progress.attemptPending)) return null;
  if (item.derived.baseWait === "due")
    return { kind: "verify", item: null, commit: upstream.commit, tree: upstream.tree };
  if (item.derived.baseWait) return null;
  const needsVerify = stage?.kind !== "agent_turn" || item.code.replayed;
  if (needsVerify && !isVerified(state, item) && !getItemCheck(state, item)) {
    // An approved item waits until its parents are stable, so that it is verified only once.
    return upToDate || !isApproved(item) ? { kind: "verify", item: id, ...head } : null;
  }
  if (stage?.kind === "agent_turn") return { kind: "turn" };
  if (item === state.rootItem || item.review.probed || !upToDate || !isApproved(item)) return null;
  const against = findOverlappingItems(state, item).flatMap((other) =>
    other.code.head ? [{ id: other.id, commit: other.code.head.commit }] : [],
  );
  return against.length > 0 ? { kind: "probe", item: id, commit: head.commit, against } : null;
}

function isItemIdle(state: State, item: Item): boolean {
  if (item.progress.lease || state.pendingSteps.has(item)) return false;
  if (!item.progress.cursor || item.progress.end || isExcluded(item)) return true;
  return item.derived.accepted && getStage(state.definition.stages, item.progress.cursor) === undefined;
}
