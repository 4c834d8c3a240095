import type { EntryOf } from "../../schema/events.ts";
import {
  moveCursor,
  requiresUserApproval,
  restartItem,
  restartReview,
  revokeLease,
  startRound,
} from "../fold/route.ts";
import { findDroppedDependencies } from "../state/board.ts";
import {
  getBodyCursor,
  getEnclosingFanOut,
  getNextCursor,
  getStage,
  getStartCursor,
  isWorkStage,
} from "../state/cursor.ts";
import { clearChange } from "../state/item/code.ts";
import { startGeneration } from "../state/item/delivery.ts";
import { endProgress } from "../state/item/progress.ts";
import { hasFailed, type Item, isApproved } from "../state/item.ts";
import { getItem, getOwnChange, type State } from "../state/state.ts";

export function reopenItem(state: State, item: Item, { note, by }: Pick<EntryOf<"reopened">, "note" | "by">): void {
  // A rejected push does not invalidate the work, so without `note` only the push is retried.
  if (item.progress.stop?.cause === "push" && note === "" && isApproved(item)) {
    item.progress.stop = null;
    return;
  }
  if (note !== "") item.progress.feedback.push({ from: by, text: note });
  item.progress.ciFixes = by === "ci" ? item.progress.ciFixes + 1 : 0;
  if (by === "person") item.progress.incompatibilityCount = 0;
  if (item.progress.end === "merged") resetMergedItem(item);
  if (item.progress.stop?.cause === "closed") startGeneration(item.delivery);
  item.progress.end = null;
  if (by === "person" && findDroppedDependencies(state, item).length > 0) item.review.ignoresDropped = true;
  if (item === state.rootItem) reopenRootItem(state);
  else
    restartItem(
      state,
      item,
      item.progress.cursor || !state.rootItem.progress.workCursor
        ? undefined
        : getBodyCursor(state.rootItem.progress.workCursor),
    );
}

/**
 * Routes a reopened root item to the stage that can act on a note: the designer, its own worker, or the last accepted
 * item.
 */
function reopenRootItem(state: State): void {
  const { rootItem, definition } = state;
  const lastAccepted = state.order.findLast((item) => item.derived.accepted);
  if (state.items.size === 0) restartItem(state, rootItem);
  else if (rootItem.progress.stop && rootItem.progress.stop.cause !== "closed") resumeRootItem(state);
  else if (rootItem.progress.workCursor && isWorkStage(getStage(definition.stages, rootItem.progress.workCursor)))
    restartItem(state, rootItem, resetRounds(rootItem.progress.workCursor));
  else if (lastAccepted && getEnclosingFanOut(definition.stages, lastAccepted.progress.cursor)) {
    lastAccepted.progress.feedback.push(...rootItem.progress.feedback.splice(0));
    restartItem(
      state,
      lastAccepted,
      lastAccepted.progress.cursor && getStartCursor(definition.stages, lastAccepted.progress.cursor),
    );
    rootItem.progress.stop = null;
    restartReview(state, rootItem);
  } else rootItem.progress.stop = null;
}

function resetRounds(cursor: NonNullable<Item["progress"]["cursor"]>): NonNullable<Item["progress"]["cursor"]> {
  return cursor.map(({ index }) => ({ index, round: 1 }));
}

/** Resumes the root item at the stage where it stopped, with all loop rounds reset. */
function resumeRootItem(state: State): void {
  const { rootItem } = state;
  const hasWorkCursor = isWorkStage(getStage(state.definition.stages, rootItem.progress.workCursor));
  // Only the stages after the fan-out can give the missing approval.
  const fanOutCursor = rootItem.progress.stop?.cause === "unapproved" && rootItem.progress.workCursor;
  const at = hasWorkCursor
    ? rootItem.progress.workCursor
    : fanOutCursor
      ? getNextCursor(fanOutCursor)
      : rootItem.progress.cursor;
  restartItem(state, rootItem, null);
  if (at) startRound(state, rootItem, resetRounds(at));
}

export function applyAnswer(state: State, item: Item, { text, approves }: EntryOf<"answered">): void {
  const { stop: currentStop, cursor } = item.progress;
  const stage = getStage(state.definition.stages, cursor);
  if (!currentStop) {
    // Without a stop, an answer ignores dropped dependencies, approves a risk, or accepts a base that fails `verify`.
    if (findDroppedDependencies(state, item).length > 0) {
      item.review.ignoresDropped = true;
      item.progress.feedback.push({ from: "person", text });
    } else if (item.delivery.publish) item.review.riskApproved ||= approves;
    else if (item === state.rootItem) {
      state.skipBaseCheck = true;
      state.acceptsFailingBase = true;
    }
    return;
  }
  if (approves && currentStop.cause === "unapproved" && requiresUserApproval(state, item)) {
    item.progress.stop = null;
    item.review.approvedTree = item.code.head?.tree ?? null;
    return;
  }
  if (hasFailed(item)) {
    reopenItem(state, item, { note: text, by: "person" });
    return;
  }
  item.progress.stop = null;
  state.answers.push({ question: currentStop.reason, answer: text });
  if (currentStop.cause === "questions") state.questionsAnswered = true;
  if (currentStop.cause === "plan") state.planApproved = approves;
  if (stage?.kind === "user_checkpoint" && cursor) {
    if (stage.save_as) item.progress.saved[stage.save_as] = state.rootItem.progress.saved[stage.save_as] = text;
    moveCursor(item, getNextCursor(cursor));
  }
}

export function applyItemEdit(state: State, item: Item, { title, body, criteria }: EntryOf<"edited">): void {
  const criteriaChanged = JSON.stringify(criteria) !== JSON.stringify(item.plan.spec.criteria);
  item.plan.spec = { ...item.plan.spec, title, body, criteria };
  item.review.hasUnreviewedEdit = true;
  // A verdict is valid only for the criteria that it reviewed. Work in progress is reviewed against the new criteria
  // when it finishes.
  const isAtWorkStage = isWorkStage(getStage(state.definition.stages, item.progress.cursor));
  if (criteriaChanged && !item.progress.end && !item.progress.stop && !isAtWorkStage) restartReview(state, item);
}

export function endItem(state: State, item: Item, as: EntryOf<"ended">["as"]): void {
  // Closing the issue of an accepted item has no effect: its pull request still contains the code.
  if (item.progress.end === "merged" || (as === "completed" && item.derived.accepted)) return;
  revokeLease(item);
  endProgress(item.progress, as);
  if (as === "completed") for (const dependent of item.plan.dependents) moveToLatestBase(state, dependent);
}

export function moveToLatestBase(state: State, ...items: Item[]): void {
  for (const item of items) {
    item.code.minBaseIndex = state.bases.length - 1;
    state.dirty.add(item);
  }
}

export function markItemMerged(
  state: State,
  item: Item,
  head: string,
  rootChange?: { from: string; head: string },
): void {
  if (item.progress.end === "merged") return;
  const isRoot = item === state.rootItem;
  const mergedTip =
    item.delivery.tipHistory.get(head) ??
    item.delivery.tipHistory.get(item.code.incoming?.from ?? "") ??
    item.delivery.desiredTip;
  const change = rootChange ?? (mergedTip ? getOwnChange(state, item, mergedTip) : undefined);
  if (isRoot)
    for (const { id, commit } of mergedTip?.upstream.parents ?? [])
      markItemMerged(state, getItem(state, id), commit, change);
  const knownCommit = [head, item.code.incoming?.from, mergedTip?.head.commit].find((commit) =>
    item.code.commits.has(commit ?? ""),
  );
  const revision = item.code.commits.get(knownCommit ?? "") ?? item.code.revision;
  const reworking =
    !item.progress.stop &&
    item.progress.end === null &&
    isWorkStage(getStage(state.definition.stages, item.progress.cursor));
  const hasUnmergedItems =
    isRoot &&
    state.order.some(
      (each) => !each.progress.end && !each.delivery.publish && each.derived.integratedRevision !== null,
    );
  moveToLatestBase(state, item, ...item.plan.dependents);
  recordMerge(state, item, change);
  item.delivery.mergedHeads.add(head);
  item.code.incoming = null;
  if (reworking || hasUnmergedItems || (revision < item.code.revision && item.progress.end === null)) {
    // The merge lacks some of the work, so the remainder gets a new branch and pull request.
    if (mergedTip && item.code.upstream?.commit === mergedTip.upstream.commit)
      item.code.upstream = { ...item.code.upstream, ...mergedTip.head };
    startGeneration(item.delivery);
    if (isRoot) restartReview(state, item);
    return;
  }
  revokeLease(item);
  endProgress(item.progress, "merged");
}

/** Records that the latest base commit has `change`, so that a rewrite of the base can undo that. */
export function recordMerge(state: State, item: Item, change: { from: string; head: string } | undefined): void {
  item.delivery.landed = true;
  if (change) item.delivery.merge = { ...change, baseIndex: state.bases.length - 1, stop: item.progress.stop };
}

/** Resets a merged `item` for work on a new branch. */
export function resetMergedItem(item: Item): void {
  item.progress.end = null;
  item.review.report = null;
  clearChange(item.code);
  startGeneration(item.delivery);
}
