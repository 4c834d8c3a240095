import type { Cursor } from "../../schema/events.ts";
import type { Feedback } from "../../schema/prompt.ts";
import type { Rule, Stage, StageOf } from "../../schema/workflow.ts";
import {
  getBodyCursor,
  getContainers,
  getEnclosingLoop,
  getNextCursor,
  getStageLabels,
  getStartCursor,
  hasStage,
  isFanOut,
  isReviewStage,
  isWorkStage,
} from "../state/cursor.ts";
import { createRetryState, isUserStop, resetProgress, type Stop } from "../state/item/progress.ts";
import type { Item } from "../state/item.ts";
import { isReviewOnly, type State } from "../state/state.ts";
import { addFixItem } from "./fix-items.ts";
import { getRuleStopKind } from "./rules.ts";

/** Feedback from a stage, for the role that must act on it. */
export interface StageFinding extends Feedback {
  /** The stop cause, if a rule stops the item. */
  cause: Stop["cause"];
  /** Acceptance criteria for a fix item. */
  criteria?: string[];
  /** The file of each blocking finding; null if it has none. */
  files?: (string | null)[];
}

export function moveCursor(item: Item, cursor: Cursor): void {
  item.progress.cursor = cursor;
  item.progress.retryState = createRetryState();
}

export function stopItem(item: Item, cause: Stop["cause"], reason: string): void {
  item.progress.stop = { cause, reason };
  revokeLease(item);
}

export function revokeLease(item: Item): void {
  if (item.progress.lease) item.progress.lease.revoked = true;
}

/** Resolves `loop.over`: a literal list, or the path of a saved list. */
export function getLoopElements(state: State, item: Item, loop: StageOf<"loop">): unknown[] | null {
  if (typeof loop.over !== "string") return loop.over ?? null;
  const resolved = loop.over
    .split(".")
    .reduce<unknown>((value, key) => Object(value)[key], { ...state.rootItem.progress.saved, ...item.progress.saved });
  return Array.isArray(resolved) ? resolved : [];
}

export function countLoopRounds(state: State, item: Item, loop: StageOf<"loop">): number {
  return getLoopElements(state, item, loop)?.length ?? loop.max_iterations ?? 1;
}

/**
 * True if a stage that matches `predicate` lies between `cursor` and the end of its fan-out's body, or of the workflow.
 */
export function hasStageAhead(state: State, item: Item, cursor: Cursor, predicate: (stage: Stage) => boolean): boolean {
  const { stages } = state.definition;
  const body = getContainers(stages, cursor).at(-1)?.body ?? stages;
  const loop = getEnclosingLoop(stages, cursor);
  const repeats = loop !== null && loop.round < countLoopRounds(state, item, loop.stage);
  if (hasStage(body.slice(repeats ? 0 : cursor.at(-1)?.index), predicate)) return true;
  return loop !== null && hasStageAhead(state, item, getNextCursor(loop.at), predicate);
}

/** Applies `rule` to `item` at `cursor`. Returns false if that stopped the item. */
export function applyRule(state: State, item: Item, cursor: Cursor, rule: Rule, finding: StageFinding | null): boolean {
  const { stages } = state.definition;
  const loop = getEnclosingLoop(stages, cursor);
  const reason = finding?.text ?? `A rule of "${getStageLabels(stages, cursor).at(-1)}" says to stop.`;
  const stopKind = getRuleStopKind(rule, loop && countLoopRounds(state, item, loop.stage) - loop.round);
  if (finding && (stopKind === "rule" || !rule.add_item))
    item.progress.feedback.push({ from: finding.from, text: finding.text });
  if (stopKind === "exhausted") stopItem(item, "attempts", `No ${getRoundName(state, cursor)} is left. ${reason}`);
  else if (stopKind) stopItem(item, finding?.cause ?? "question", reason);
  if (stopKind) return false;

  if (rule.board_status === "todo") item.progress.owner = null;
  if (rule.add_item && finding) addFixItem(state, finding);
  if (rule.action === "continue" || !loop) moveCursor(item, getNextCursor(cursor));
  else if (rule.action === "break") moveCursor(item, getNextCursor(loop.at));
  else startRound(state, item, getBodyCursor(loop.at, loop.round + 1));
  return true;
}

export function startRound(state: State, item: Item, cursor: Cursor): void {
  moveCursor(item, cursor);
  item.progress.attemptPending = hasStageAhead(state, item, cursor, isWorkStage);
  item.progress.catchingUp = false;
  item.progress.failedTree = null;
}

function getRoundName(state: State, cursor: Cursor): string {
  const label = getStageLabels(state.definition.stages, getBodyCursor(cursor.slice(0, -1))).at(-2);
  return label?.replace(/ \d+$/, "") ?? "attempt";
}

/** Restarts the stages of `item` with its loop rounds reset. Its commits are kept. */
export function restartItem(
  state: State,
  item: Item,
  cursor = item.progress.cursor && getStartCursor(state.definition.stages, item.progress.cursor),
): void {
  revokeLease(item);
  if (cursor) startRound(state, item, cursor);
  if (item.code.head && state.checks.get(item.code.head.tree)?.passed === false)
    state.checks.delete(item.code.head.tree);
  resetProgress(item.progress);
  item.review.approvedTree = null;
  item.code.replayed = false;
  state.dirty.add(item);
}

/** Returns `item` to its worker after an upstream change. Uses no attempt. */
export function requestCatchUp(item: Item, reason: string): void {
  item.review.approvedTree = null;
  item.code.replayed = false;
  if (!item.progress.workCursor) {
    stopItem(item, "verify", reason);
    return;
  }
  item.progress.feedback.push({ from: "muster", text: reason });
  // If an attempt is pending anyway, the worker catches up in that turn.
  if (item.progress.attemptPending) return;
  moveCursor(item, item.progress.workCursor);
  item.progress.catchingUp = true;
}

/**
 * True for the root item of a workflow with no top-level work or review stage: only a user can change or approve its
 * own diff.
 */
export function requiresUserApproval(state: State, item: Item): boolean {
  return (
    item === state.rootItem && !hasStage(state.definition.stages, (stage) => isWorkStage(stage) || isReviewStage(stage))
  );
}

/** True if a fan-out is running, or a new item, such as a fix item, is waiting for the next one. */
function hasItemsAhead(state: State): boolean {
  const { rootItem, order, fannedOut } = state;
  const hasFanOutAhead = (): boolean =>
    rootItem.progress.cursor !== null && hasStageAhead(state, rootItem, rootItem.progress.cursor, isFanOut);
  return (
    fannedOut ||
    (hasFanOutAhead() && order.some((item) => !item.progress.cursor && !item.progress.end && !item.progress.stop))
  );
}

/** Reruns the stages after the work stage, because the diff or the criteria changed outside a work turn. */
export function restartReview(state: State, item: Item): void {
  const { stop: previousStop } = item.progress;
  item.review.approvedTree = null;
  state.dirty.add(item);
  if (isReviewOnly(state)) {
    item.progress.feedback = item.progress.feedback.filter(({ from }) => from === "person");
    restartItem(state, item);
  } else if (
    item.progress.workCursor &&
    !(item === state.rootItem ? hasItemsAhead(state) : item.progress.attemptPending || item.progress.catchingUp)
  ) {
    revokeLease(item);
    moveCursor(item, getNextCursor(item.progress.workCursor));
  } else return;
  item.progress.stop = isUserStop(previousStop) ? previousStop : null;
}

/**
 * If the last fan-out only fixes the findings of the final check and review, moves the root item back to those stages.
 */
export function restartFinalChecks(state: State): void {
  const { rootItem, definition } = state;
  const isCheckStage = (stage: Stage): boolean => stage.kind === "verify" || isReviewStage(stage);
  if (
    !rootItem.progress.workCursor ||
    rootItem.progress.stop ||
    hasStageAhead(state, rootItem, getNextCursor(rootItem.progress.workCursor), isCheckStage)
  )
    return;
  const earlierStages = definition.stages.slice(0, rootItem.progress.workCursor[0]?.index);
  const afterFanOut = earlierStages.findLastIndex((stage) => hasStage([stage], isFanOut)) + 1;
  const index = earlierStages.findIndex(
    (stage, stageIndex) => stageIndex >= afterFanOut && hasStage([stage], isCheckStage),
  );
  if (afterFanOut > 0 && index >= 0) moveCursor(rootItem, [{ index, round: 1 }]);
}
