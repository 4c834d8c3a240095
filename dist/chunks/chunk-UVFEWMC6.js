import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  applyRule,
  hasStageAhead,
  isUserStop,
  moveCursor,
  setChange,
  startWorkTurn,
  stopItem
} from "./chunk-QC3NCD4A.js";
import {
  getNextCursor,
  getStage,
  getVerdictRule,
  isReviewStage,
  isWorkStage
} from "./chunk-HUKYZGK5.js";
import {
  getBaseCommit,
  isTrackingBase
} from "./chunk-ENCAQXMS.js";

// src/engine/fold/turns.ts
var MAX_REPAIRS = 2;
var INITIAL_BACKOFF_MS = 15e3;
var MAX_BACKOFF_MS = 3e5;
function getTurnStage(state, step) {
  const stage = getStage(state.definition.stages, step.at);
  if (stage?.kind !== "agent_turn")
    throw new Error(`expected an "agent_turn" stage for the turn of item ${step.item}, got "${stage?.kind}"`);
  return stage;
}
function startTurn(state, item, step) {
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
function setItemChange(item, change) {
  setChange(item.code, change);
  item.review.probed = false;
  item.code.commits.set(change.head.commit, item.code.revision);
  item.code.minBaseIndex = Math.max(item.code.minBaseIndex, item.code.upstream?.base ?? 0);
}
function endTurn(state, item, lease, step, entry) {
  const stage = getTurnStage(state, step);
  if (entry.session) item.progress.sessions.set(stage.id, entry.session);
  if (entry.change && item.code.head?.commit === step.commit) {
    if (entry.change.head.tree !== item.code.head.tree) item.code.revision++;
    setItemChange(item, entry.change);
    item.code.replayed = false;
    item.review.report = null;
  }
  if (lease.revoked) return;
  if (isWorkStage(stage) && "result" in entry.answer && item.code.head?.commit === step.commit)
    item.code.replayed = false;
  if ("failure" in entry.answer) handleTurnFailure(state, item, step, entry.answer.failure, entry);
  else routeResult(state, item, step.at, stage, entry.answer.result);
}
function routeResult(state, item, cursor, stage, result) {
  if (stage.save_as) item.progress.saved[stage.save_as] = result.value;
  if (result.returns === "report") handleReport(state, item, cursor, stage, result.value);
  else if (result.returns === "verdict") handleVerdict(state, item, cursor, stage, result.value);
  else if (result.returns === "standup") handleStandup(state, cursor, stage, result.value);
  else if (result.returns === "plan") handlePlan(state, cursor, result.value);
  else moveCursor(item, getNextCursor(cursor));
}
function handleReport(state, item, cursor, stage, report) {
  const rule = item.progress.blockedNote === null ? getVerdictRule(state.definition.stages, cursor, stage, report.outcome) : { action: "stop" };
  item.review.report = report;
  if (rule.action === "stop") {
    const details = item.progress.blockedNote ?? [report.summary, ...report.concerns].join("\n\n");
    const outcome = item.progress.blockedNote === null ? report.outcome.replaceAll("_", " ") : "blocked";
    stopItem(item, "question", `The ${stage.role} stopped (${outcome}): ${details}`);
    return;
  }
  item.progress.catchingUp = false;
  item.progress.feedback = item.progress.feedback.filter(
    ({ from }) => from === "person" || from === "coordinator" || from === "ci"
  );
  const isRetry = rule.action === "retry";
  applyRule(state, item, cursor, rule, isRetry ? { from: "muster", cause: "question", text: report.summary } : null);
}
function handleVerdict(state, item, cursor, stage, verdict) {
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
      files: blocking.map(({ file }) => file)
    });
  } else if (applyRule(state, item, cursor, rule, null) && item.progress.cursor && !hasStageAhead(state, item, item.progress.cursor, isReviewStage)) {
    item.review.approvedTree = item.code.head?.tree ?? null;
    item.progress.feedback = [];
    if (item === state.rootItem) return;
    for (const file of item.code.files)
      state.approvedItemsByFile.set(file, (state.approvedItemsByFile.get(file) ?? /* @__PURE__ */ new Set()).add(item));
  }
}
function formatVerdictFeedback(stage, { verdict, summary, criteria, findings }) {
  const unmet = criteria.filter(({ met }) => !met).map(({ criterion, evidence }) => `- Not met: ${criterion} (${evidence})`);
  const findingLines = findings.map(({ file, line, severity, message }) => {
    const location = file === null ? "" : ` ${file}${line === null ? "" : `:${line}`}`;
    return `- (${severity})${location}: ${message}`;
  });
  return [`The ${stage.role} said "${verdict.replaceAll("_", " ")}": ${summary}`, ...unmet, ...findingLines].join("\n");
}
function handleStandup(state, cursor, stage, standup) {
  const rule = getVerdictRule(state.definition.stages, cursor, stage, standup.verdict);
  const reopenLines = standup.reopen.map(({ id, note }) => `- Item ${id}: ${note}`);
  const text = [
    `The ${stage.role} said "${standup.verdict.replaceAll("_", " ")}": ${standup.summary}`,
    ...reopenLines
  ].join("\n");
  const satisfied = rule.action === "break" || rule.action === "continue";
  const advanced = applyRule(
    state,
    state.rootItem,
    cursor,
    rule,
    satisfied ? null : { from: "coordinator", cause: "question", text }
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
function handlePlan(state, cursor, plan) {
  state.plan = plan;
  state.rootItem.progress.feedback = [];
  if (state.definition.ask && plan.questions.length > 0 && !state.questionsAnswered) {
    const questions = plan.questions.map((each) => `- ${each.question} (default: ${each.default})`);
    stopItem(state.rootItem, "questions", ["The designer asks:", ...questions].join("\n"));
  } else moveCursor(state.rootItem, getNextCursor(cursor));
}
function handleTurnFailure(state, item, step, failure, entry) {
  const { retryState } = item.progress;
  const text = `The ${step.role}'s turn failed: ${failure.message}`;
  if (failure.kind === "budget" && (entry.usage.usd || failure.code === "cap_reached")) return;
  if (failure.kind === "interrupted") return;
  if (failure.kind === "account") state.halt ??= { cause: "account", reason: failure.message };
  else if (failure.kind === "rate_limit") handleRateLimit(state, item, step.agent, failure, entry.at);
  else if (failure.kind === "withheld") stopItem(item, "withheld", failure.message);
  else if (failure.kind === "setup" && item.code.upstream?.parents.length === 0)
    state.halt ??= { cause: "error", reason: failure.message };
  else if (failure.kind === "setup") stopItem(item, "verify", failure.message);
  else if (failure.kind === "invalid") {
    retryState.problem = failure.message;
    if (++retryState.repairs <= MAX_REPAIRS) return;
    stopItem(
      item,
      "agent",
      `The ${step.role}'s result was still invalid after ${MAX_REPAIRS} repairs: ${failure.message}`
    );
  } else if (isWorkStage(getTurnStage(state, step))) {
    applyRule(state, item, step.at, { action: "retry" }, { from: "muster", cause: "agent", text });
  } else if (++retryState.failures > 1) stopItem(item, "agent", text);
}
function handleRateLimit(state, { progress: { retryState } }, agent, failure, now) {
  const backoff = Math.min(INITIAL_BACKOFF_MS * 2 ** retryState.waits, MAX_BACKOFF_MS);
  const delayMs = Math.max(failure.retry_after_ms ?? backoff, 100 * 2 ** retryState.waits++);
  retryState.waitedMs += delayMs;
  if (retryState.waitedMs <= state.definition.limits.rate_limit_wait_ms) {
    state.notBefore.set(agent, Math.max(now + delayMs, state.notBefore.get(agent) ?? 0));
    if (failure.resets_at !== void 0 && failure.resets_at > now) state.usageWindows.set(agent, failure.resets_at);
    return;
  }
  Object.assign(retryState, { waits: 0, waitedMs: 0 });
  const reason = `The ${agent} agent is rate-limited for longer than limits.rate_limit_wait: ${failure.message}`;
  state.halt ??= { cause: "rate_limit", reason };
}

export {
  getTurnStage,
  startTurn,
  setItemChange,
  endTurn
};
