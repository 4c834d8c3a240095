import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/engine/state/cursor.ts
function isFanOut(stage) {
  return stage?.kind === "parallel_group" || stage?.kind === "loop" && stage.over === "items";
}
function getResultKind(stage) {
  return stage.returns ?? "text";
}
function isWorkStage(stage) {
  return stage?.kind === "agent_turn" && stage.returns === "report";
}
function isReviewStage(stage) {
  return stage?.kind === "agent_turn" && stage.returns === "verdict";
}
function isPushOnlyReview(stage) {
  return stage?.kind === "agent_turn" && stage.if_pushed === true;
}
function getContainers(stages, cursor) {
  const containers = [];
  for (const { index } of cursor.slice(0, -1)) {
    const stage = (containers.at(-1)?.body ?? stages)[index];
    if (!stage || !("body" in stage)) throw new Error(`cursor index ${index} is not a container stage`);
    containers.push(stage);
  }
  return containers;
}
function getStage(stages, cursor) {
  return cursor ? (getContainers(stages, cursor).at(-1)?.body ?? stages)[cursor.at(-1)?.index ?? 0] : void 0;
}
function getEnclosingFanOut(stages, cursor) {
  return cursor ? getContainers(stages, cursor).find(isFanOut) : void 0;
}
function getNextCursor(cursor) {
  return cursor.map((frame, depth) => depth === cursor.length - 1 ? { ...frame, index: frame.index + 1 } : frame);
}
function getBodyCursor(cursor, round = 1) {
  return [...cursor, { index: 0, round }];
}
function getEnclosingLoop(stages, cursor) {
  const stage = getContainers(stages, cursor).at(-1);
  if (stage?.kind !== "loop" || isFanOut(stage)) return null;
  return { stage, at: cursor.slice(0, -1), round: cursor.at(-1)?.round ?? 1 };
}
function getStartCursor(stages, cursor) {
  return getBodyCursor(cursor.slice(0, getContainers(stages, cursor).findIndex(isFanOut) + 1));
}
function hasStage(stages, predicate) {
  return stages.some(
    (stage) => predicate(stage) || "body" in stage && !isFanOut(stage) && hasStage(stage.body, predicate)
  );
}
function getStageLabels(stages, cursor) {
  const rounds = getContainers(stages, cursor).flatMap((stage2, depth) => {
    if (stage2.kind !== "loop" || isFanOut(stage2) || stage2.max_iterations === 1) return [];
    const word = stage2.id.split(/[_-]/).findLast((part) => part !== "" && part !== "loop") ?? "round";
    return [`${word} ${cursor[depth + 1]?.round}`];
  });
  const stage = getStage(stages, cursor);
  return stage ? [...rounds, stage.id.replaceAll("_", " ")] : rounds;
}

// src/engine/fold/rules.ts
var CONTINUE = { action: "continue" };
var STOP = { action: "stop" };
function getStageRules(stage, inLoop) {
  const successRule = inLoop ? { action: "break" } : CONTINUE;
  const failureRule = inLoop ? { action: "retry" } : STOP;
  if (stage.kind === "verify") return { pass: CONTINUE, fail: failureRule, ...stage.verdict };
  switch (getResultKind(stage)) {
    case "report":
      return { done: CONTINUE, done_with_concerns: CONTINUE, needs_context: STOP, blocked: STOP, ...stage.verdict };
    case "verdict":
      return stage.verdict ?? { approve: successRule, changes_requested: failureRule, questions_blocking: STOP };
    case "standup":
      return stage.verdict ?? { all_done: successRule, more_work: failureRule };
    default:
      return {};
  }
}
function getRuleStopKind({ action, board_status }, roundsLeft) {
  if (action === "retry" && roundsLeft !== null && roundsLeft <= 0) return "exhausted";
  return action === "stop" || board_status === "blocked" || action === "retry" && roundsLeft === null ? "rule" : null;
}
function getVerdictRule(stages, cursor, stage, verdict) {
  const rules = getStageRules(stage, getEnclosingLoop(stages, cursor) !== null);
  return Object.hasOwn(rules, verdict) && rules[verdict] || STOP;
}

export {
  isFanOut,
  getResultKind,
  isWorkStage,
  isReviewStage,
  isPushOnlyReview,
  getContainers,
  getStage,
  getEnclosingFanOut,
  getNextCursor,
  getBodyCursor,
  getEnclosingLoop,
  getStartCursor,
  hasStage,
  getStageLabels,
  getStageRules,
  getRuleStopKind,
  getVerdictRule
};
