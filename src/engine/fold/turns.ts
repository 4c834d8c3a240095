import type { Change, Cursor, EntryOf, StepOf } from "../../schema/events.ts";
import type { Failure, Plan, Report, Result, Standup, Verdict } from "../../schema/results.ts";
import type { AgentTurn } from "../../schema/workflow.ts";
import { getNextCursor, getStage, isReviewStage, isWorkStage } from "../state/cursor.ts";
import { setChange } from "../state/item/code.ts";
import { isUserStop, startWorkTurn } from "../state/item/progress.ts";
import type { Item } from "../state/item.ts";
import { getBaseCommit, isTrackingBase, type Lease, type State } from "../state/state.ts";
import { applyRule, hasStageAhead, moveCursor, stopItem } from "./route.ts";
import { getVerdictRule } from "./rules.ts";

const MAX_REPAIRS = 2;
const INITIAL_BACKOFF_MS = 15_000;
const MAX_BACKOFF_MS = 300_000;

export function getTurnStage(state: State, step: StepOf<"turn">): AgentTurn {
  const stage = getStage(state.definition.stages, step.at);
  if (stage?.kind !== "agent_turn")
    throw new Error(`expected an "agent_turn" stage for the turn of item ${step.item}, got "${stage?.kind}"`);
  return stage;
}

export function startTurn(state: State, item: Item, step: StepOf<"turn">): void {
  item.progress.cursor = step.at;
  item.progress.owner = item.id;
  if (isTrackingBase(state, item) && step.commit === getBaseCommit(state).commit) {
    item.code.head = getBaseCommit(state);
    item.code.upstream = { ...item.code.head, parents: [], base: state.bases.length - 1, early: false };
  }
  const stage = getTurnStage(state, step);
  if (isReviewStage(stage)) item.review.hasUnreviewedEdit = false;
  if (!isWorkStage(stage)) return;
  startWorkTurn(item.progress, step.at);
  state.skipBaseCheck = true;
}

export function setItemChange(item: Item, change: Change): void {
  setChange(item.code, change);
  item.review.probed = false;
  item.code.commits.set(change.head.commit, item.code.revision);
  // The change may depend on anything in the base commit that it was made on.
  item.code.minBaseIndex = Math.max(item.code.minBaseIndex, item.code.upstream?.base ?? 0);
}

/** Stores a turn's edits, and routes its answer unless `lease` was revoked. */
export function endTurn(state: State, item: Item, lease: Lease, step: StepOf<"turn">, entry: EntryOf<"turned">): void {
  const stage = getTurnStage(state, step);
  if (entry.session) item.progress.sessions.set(stage.id, entry.session);
  if (entry.change && item.code.head?.commit === step.commit) {
    if (entry.change.head.tree !== item.code.head.tree) item.code.revision++;
    setItemChange(item, entry.change);
    item.code.replayed = false;
    item.review.report = null;
  }
  if (lease.revoked) return;
  // A work turn that finishes on a rebased `head` clears `replayed`, even if it changes nothing.
  if (isWorkStage(stage) && "result" in entry.answer && item.code.head?.commit === step.commit)
    item.code.replayed = false;
  if ("failure" in entry.answer) handleTurnFailure(state, item, step, entry.answer.failure, entry);
  else routeResult(state, item, step.at, stage, entry.answer.result);
}

function routeResult(state: State, item: Item, cursor: Cursor, stage: AgentTurn, result: Result): void {
  if (stage.save_as) item.progress.saved[stage.save_as] = result.value;
  if (result.returns === "report") handleReport(state, item, cursor, stage, result.value);
  else if (result.returns === "verdict") handleVerdict(state, item, cursor, stage, result.value);
  else if (result.returns === "standup") handleStandup(state, cursor, stage, result.value);
  else if (result.returns === "plan") handlePlan(state, cursor, result.value);
  else moveCursor(item, getNextCursor(cursor));
}

function handleReport(state: State, item: Item, cursor: Cursor, stage: AgentTurn, report: Report): void {
  const rule =
    item.progress.blockedNote === null
      ? getVerdictRule(state.definition.stages, cursor, stage, report.outcome)
      : ({ action: "stop" } as const);
  item.review.report = report;
  if (rule.action === "stop") {
    const details = item.progress.blockedNote ?? [report.summary, ...report.concerns].join("\n\n");
    const outcome = item.progress.blockedNote === null ? report.outcome.replaceAll("_", " ") : "blocked";
    stopItem(item, "question", `The ${stage.role} stopped (${outcome}): ${details}`);
    return;
  }
  item.progress.catchingUp = false;
  // Feedback from users, the coordinator and CI is kept until an approval, so that the reviewer receives it too.
  item.progress.feedback = item.progress.feedback.filter(
    ({ from }) => from === "person" || from === "coordinator" || from === "ci",
  );
  const isRetry = rule.action === "retry";
  applyRule(state, item, cursor, rule, isRetry ? { from: "muster", cause: "question", text: report.summary } : null);
}

function handleVerdict(state: State, item: Item, cursor: Cursor, stage: AgentTurn, verdict: Verdict): void {
  const { stages } = state.definition;
  const rule = getVerdictRule(stages, cursor, stage, verdict.verdict);
  item.review.verdict = verdict;
  item.review.approvedTree = null;
  if (verdict.verdict !== "approve") {
    const blocking = verdict.findings.filter(({ severity }) => severity === "blocking");
    applyRule(state, item, cursor, rule, {
      from: "reviewer",
      cause: "question",
      text: formatVerdictFeedback(stage, verdict),
      criteria: blocking.map(({ message }) => message),
      files: blocking.map(({ file }) => file),
    });
  } else if (
    applyRule(state, item, cursor, rule, null) &&
    item.progress.cursor &&
    !hasStageAhead(state, item, item.progress.cursor, isReviewStage)
  ) {
    item.review.approvedTree = item.code.head?.tree ?? null;
    item.progress.feedback = [];
    if (item === state.rootItem) return;
    for (const file of item.code.files)
      state.approvedItemsByFile.set(file, (state.approvedItemsByFile.get(file) ?? new Set()).add(item));
  }
}

function formatVerdictFeedback(stage: AgentTurn, { verdict, summary, criteria, findings }: Verdict): string {
  const unmet = criteria
    .filter(({ met }) => !met)
    .map(({ criterion, evidence }) => `- Not met: ${criterion} (${evidence})`);
  const findingLines = findings.map(({ file, line, severity, message }) => {
    const location = file === null ? "" : ` ${file}${line === null ? "" : `:${line}`}`;
    return `- (${severity})${location}: ${message}`;
  });
  return [`The ${stage.role} said "${verdict.replaceAll("_", " ")}": ${summary}`, ...unmet, ...findingLines].join("\n");
}

function handleStandup(state: State, cursor: Cursor, stage: AgentTurn, standup: Standup): void {
  const rule = getVerdictRule(state.definition.stages, cursor, stage, standup.verdict);
  const reopenLines = standup.reopen.map(({ id, note }) => `- Item ${id}: ${note}`);
  const text = [
    `The ${stage.role} said "${standup.verdict.replaceAll("_", " ")}": ${standup.summary}`,
    ...reopenLines,
  ].join("\n");
  const satisfied = rule.action === "break" || rule.action === "continue";
  const advanced = applyRule(
    state,
    state.rootItem,
    cursor,
    rule,
    satisfied ? null : { from: "coordinator", cause: "question", text },
  );
  if (advanced)
    state.rootItem.progress.feedback = state.rootItem.progress.feedback.filter(({ from }) => from !== "coordinator");
  if (!advanced) return;
  for (const { id, note } of standup.reopen) {
    const item = state.items.get(id);
    if (!item || item.progress.end || isUserStop(item.progress.stop)) continue;
    item.progress.feedback.push({ from: "coordinator", text: note });
    item.progress.reopenedByStandup = true;
  }
}

function handlePlan(state: State, cursor: Cursor, plan: Plan): void {
  state.plan = plan;
  state.rootItem.progress.feedback = [];
  if (state.definition.ask && plan.questions.length > 0 && !state.questionsAnswered) {
    const questions = plan.questions.map((each) => `- ${each.question} (default: ${each.default})`);
    stopItem(state.rootItem, "questions", ["The designer asks:", ...questions].join("\n"));
  } else moveCursor(state.rootItem, getNextCursor(cursor));
}

function handleTurnFailure(
  state: State,
  item: Item,
  step: StepOf<"turn">,
  failure: Failure,
  entry: EntryOf<"turned">,
): void {
  const { retryState } = item.progress;
  const text = `The ${step.role}'s turn failed: ${failure.message}`;
  // A turn that exhausted its budget is retried with a new one. The run's cap bounds the retries, provided that each
  // spends something. `cap_reached` implies that, or that a daily cap is about to halt the run.
  if (failure.kind === "budget" && (entry.usage.usd || failure.code === "cap_reached")) return;
  if (failure.kind === "interrupted") return;
  if (failure.kind === "account") state.halt ??= { cause: "account", reason: failure.message };
  else if (failure.kind === "rate_limit") handleRateLimit(state, item, step.agent, failure, entry.at);
  else if (failure.kind === "withheld") stopItem(item, "withheld", failure.message);
  // A `setup` failure on the unmodified base would repeat for every item.
  else if (failure.kind === "setup" && item.code.upstream?.parents.length === 0)
    state.halt ??= { cause: "error", reason: failure.message };
  else if (failure.kind === "setup") stopItem(item, "verify", failure.message);
  else if (failure.kind === "invalid") {
    retryState.problem = failure.message;
    if (++retryState.repairs <= MAX_REPAIRS) return;
    stopItem(
      item,
      "agent",
      `The ${step.role}'s result was still invalid after ${MAX_REPAIRS} repairs: ${failure.message}`,
    );
  } else if (isWorkStage(getTurnStage(state, step))) {
    applyRule(state, item, step.at, { action: "retry" }, { from: "muster", cause: "agent", text });
  } else if (++retryState.failures > 1) stopItem(item, "agent", text);
}

function handleRateLimit(
  state: State,
  { progress: { retryState } }: Item,
  agent: string,
  failure: Failure,
  now: number,
): void {
  const backoff = Math.min(INITIAL_BACKOFF_MS * 2 ** retryState.waits, MAX_BACKOFF_MS);
  // The growing minimum delay prevents endless retries if the server keeps sending a `retry_after_ms` of 0.
  const delayMs = Math.max(failure.retry_after_ms ?? backoff, 100 * 2 ** retryState.waits++);
  retryState.waitedMs += delayMs;
  if (retryState.waitedMs <= state.definition.limits.rate_limit_wait_ms) {
    state.notBefore.set(agent, Math.max(now + delayMs, state.notBefore.get(agent) ?? 0));
    // Only the back-off counts toward `rate_limit_wait`, which still bounds a series of windows without progress.
    if (failure.resets_at !== undefined && failure.resets_at > now) state.usageWindows.set(agent, failure.resets_at);
    return;
  }
  Object.assign(retryState, { waits: 0, waitedMs: 0 });
  const reason = `The ${agent} agent is rate-limited for longer than limits.rate_limit_wait: ${failure.message}`;
  state.halt ??= { cause: "rate_limit", reason };
}
