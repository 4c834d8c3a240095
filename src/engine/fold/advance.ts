import type { Cursor } from "../../schema/events.ts";
import type { Plan } from "../../schema/results.ts";
import type { Stage, Verify } from "../../schema/workflow.ts";
import { addItems, getItemStatus, toBoardRow } from "../state/board.ts";
import {
  type Container,
  getBodyCursor,
  getEnclosingLoop,
  getNextCursor,
  getStage,
  isFanOut,
  isPushOnlyReview,
  isReviewStage,
  isWorkStage,
} from "../state/cursor.ts";
import { isUserStop } from "../state/item/progress.ts";
import { hasFailed, hasOwnChange, type Item, isApproved } from "../state/item.ts";
import { getBaseCommit, isAggregateItem, isReviewOnly, type State } from "../state/state.ts";
import {
  applyRule,
  countLoopRounds,
  moveCursor,
  requestCatchUp,
  requiresUserApproval,
  restartItem,
  startRound,
  stopItem,
} from "./route.ts";
import { getVerdictRule } from "./rules.ts";
import { getItemCheck, waitForPassingBase } from "./verify-failures.ts";

/** Advances `item` by one stage that needs no driver. Returns false if it must wait or is at the end. */
export function advanceItem(state: State, item: Item): boolean {
  const { cursor } = item.progress;
  item.derived.baseWait = null;
  if (!cursor || item.progress.stop || item.progress.lease || item.code.incoming) return false;
  if (item.progress.blockers.length > 0 || item.derived.dependencyState.blockedBy.length > 0) return false;
  const stage = getStage(state.definition.stages, cursor);
  const previousCursor = item.progress.cursor;
  if (stage && "body" in stage) advanceContainerStage(state, item, cursor, stage);
  else if (!stage && getEnclosingLoop(state.definition.stages, cursor)) endRound(state, item, cursor);
  else if (stage?.kind === "board_seed") seedBoard(state, cursor, stage.from);
  else if (stage?.kind === "user_checkpoint") {
    stopItem(item, "checkpoint", stage.prompt);
    state.unaskedCheckpoints.add(item);
  } else if (stage?.kind === "agent_turn" && stage.returns === "plan") {
    if (state.started.given) moveCursor(item, getNextCursor(cursor));
  } else if (!isWorkStage(stage)) evaluateWork(state, item, cursor, stage);
  return item.progress.cursor !== previousCursor || item.progress.stop !== null;
}

function advanceContainerStage(state: State, item: Item, cursor: Cursor, stage: Container): void {
  if (stage.kind === "loop" && !isFanOut(stage)) {
    moveCursor(item, countLoopRounds(state, item, stage) > 0 ? getBodyCursor(cursor) : getNextCursor(cursor));
  } else if (!state.fannedOut) startFanOut(state, cursor, stage);
  else {
    // The root item is refreshed only when every item is idle, so the fan-out has ended.
    state.fannedOut = false;
    if (stage.kind === "parallel_group" && stage.save_as)
      item.progress.saved[stage.save_as] = [...state.items.values()].map(toBoardRow);
    item.progress.workCursor = cursor;
    moveCursor(item, getNextCursor(cursor));
  }
}

function endRound(state: State, item: Item, cursor: Cursor): void {
  const loop = getEnclosingLoop(state.definition.stages, cursor);
  if (!loop) return;
  if (loop.round < countLoopRounds(state, item, loop.stage))
    startRound(state, item, getBodyCursor(loop.at, loop.round + 1));
  else moveCursor(item, getNextCursor(loop.at));
}

/** Adds the items of `plan` to the run. Returns false while `approve_plan` is waiting for a user's approval. */
function addPlanItems(state: State, plan = state.plan): boolean {
  if (state.definition.approve_plan && !state.planApproved) {
    stopItem(state.rootItem, "plan", "The plan waits for approval.");
    return false;
  }
  const newSpecs = plan?.items.filter(({ id }) => !state.items.has(id)) ?? [];
  if (newSpecs.length > 0) addItems(state, newSpecs);
  return true;
}

function seedBoard(state: State, cursor: Cursor, from: string | undefined): void {
  const saved = from === undefined ? undefined : (state.rootItem.progress.saved[from] as Plan | undefined);
  if (!addPlanItems(state, saved)) return;
  state.boardSeeded = true;
  moveCursor(state.rootItem, getNextCursor(cursor));
}

function startFanOut(state: State, cursor: Cursor, stage: Container): void {
  if (!state.boardSeeded && !addPlanItems(state)) return;
  if (state.items.size === 0) {
    stopItem(state.rootItem, "skipped", "There are no items. Start the run with a plan or with issues.");
    return;
  }
  const skippedStatuses = (stage.kind === "parallel_group" && stage.skip_if_board_status) || [];
  for (const item of state.order) {
    const { reopenedByStandup } = item.progress;
    item.progress.reopenedByStandup = false;
    if (item.progress.end || isUserStop(item.progress.stop)) continue;
    // An approved item that only waits for a reopened dependency has no work to repeat.
    const status = isApproved(item) && !hasFailed(item) ? "done" : getItemStatus(item);
    const waiting = item.progress.cursor === null && status === "blocked";
    if (waiting || reopenedByStandup || !skippedStatuses.includes(status))
      restartItem(state, item, getBodyCursor(cursor));
    else if (!item.progress.cursor) stopItem(item, "skipped", `It was ${status}, which "${stage.id}" skips.`);
    state.dirty.add(item);
  }
  state.fannedOut = true;
  // Copy the cursor, so that `advanceItem` reports a change and its caller iterates again.
  state.rootItem.progress.cursor = [...cursor];
}

/** Handles the stages that evaluate finished work, and the end of the stages. */
function evaluateWork(state: State, item: Item, cursor: Cursor, stage: Stage | undefined): void {
  const { head, upstream } = item.code;
  const isRoot = item === state.rootItem;
  if (!head || !upstream || upstream.early || (isRoot && !item.derived.dependencyState.upToDate)) return;
  // A rebase is pending, and would invalidate any result.
  if (item.derived.dependencyState.parentsStable && !item.derived.dependencyState.upToDate) return;
  const isCheckStage = stage?.kind === "verify" || isReviewStage(stage);
  const isEmptyDiff = isAggregateItem(state, item)
    ? head.tree === getBaseCommit(state, upstream.base).tree
    : !hasOwnChange(item) && !isApproved(item);
  // A stage that precedes the next work turn does not evaluate the previous one.
  const hasFinishedWork =
    !item.progress.attemptPending && isWorkStage(getStage(state.definition.stages, item.progress.workCursor));
  const check = getItemCheck(state, item);
  const actsOnFailure = stage?.kind !== "agent_turn" || (item.code.replayed && hasFinishedWork);

  if (item.code.conflicts.length > 0 && hasFinishedWork) {
    retryWorkStage(state, item, cursor, `Conflict markers remain in ${item.code.conflicts.join(", ")}.`);
  } else if (isEmptyDiff && isReviewOnly(state)) {
    stopItem(item, "unapproved", "The pull request changes nothing, so there is nothing to review.");
  } else if (isPushOnlyReview(stage) && !hasOwnChange(item)) {
    moveCursor(item, getNextCursor(cursor));
  } else if (isEmptyDiff && isCheckStage && hasFinishedWork) {
    retryWorkStage(state, item, cursor, "The worker said it was done, but changed nothing.");
  } else if (isEmptyDiff && isRoot && (isCheckStage || stage?.kind !== "agent_turn")) {
    if (stage) moveCursor(item, getNextCursor(cursor));
  } else if (check?.passed === false && actsOnFailure && waitForPassingBase(state, item)) {
    return;
  } else if (item.code.replayed && hasFinishedWork && check?.passed === false) {
    const { incompatibleChange } = item.progress;
    const cause = incompatibleChange
      ? `This now builds on ${incompatibleChange}, and together`
      : "The code that this builds on has changed, and now";
    item.progress.incompatibleChange = null;
    requestCatchUp(item, `${cause} ${formatVerifyFailure(state, check.output)}`);
  } else if (stage?.kind === "verify") {
    routeVerifyResult(
      state,
      item,
      cursor,
      stage,
      state.definition.verify === null ? { passed: true, output: "" } : check,
    );
  } else if (stage?.kind !== "agent_turn") {
    finishItem(state, item, cursor, stage, check?.passed === false ? check.output : null);
  }
}

function retryWorkStage(state: State, item: Item, cursor: Cursor, text: string): void {
  const workCursor = item.progress.workCursor ?? cursor;
  applyRule(state, item, workCursor, { action: "retry" }, { from: "muster", cause: "agent", text });
}

function formatVerifyFailure(state: State, output: string): string {
  return `\`${state.definition.verify}\` fails:\n\n${output}`;
}

function routeVerifyResult(
  state: State,
  item: Item,
  cursor: Cursor,
  stage: Verify,
  check: { passed: boolean; output: string } | undefined,
): void {
  if (!check) return;
  const rule = getVerdictRule(state.definition.stages, cursor, stage, check.passed ? "pass" : "fail");
  const text = formatVerifyFailure(state, check.output);
  const criteria = [`\`${state.definition.verify}\` passes`];
  applyRule(state, item, cursor, rule, check.passed ? null : { from: "verify", cause: "verify", text, criteria });
}

function finishItem(state: State, item: Item, cursor: Cursor, stage: Stage | undefined, failure: string | null): void {
  if (failure !== null) {
    item.progress.feedback.push({ from: "verify", text: formatVerifyFailure(state, failure) });
    stopItem(item, "verify", formatVerifyFailure(state, failure));
  } else if (item.derived.accepted) {
    if (stage?.kind !== "pull_request") return;
    item.delivery.publish = { draft: stage.draft ?? false };
    moveCursor(item, getNextCursor(cursor));
  } else if (!isApproved(item) && (item !== state.rootItem || getItemCheck(state, item) || !state.definition.verify)) {
    const reason = requiresUserApproval(state, item)
      ? "Its branch has commits of a person's, and no stage reviews the run as a whole. An answer approves them."
      : "Its stages ended without an approval of its change.";
    stopItem(item, "unapproved", reason);
  }
}
