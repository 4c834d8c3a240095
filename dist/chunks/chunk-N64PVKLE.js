import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  JOURNAL_FORMAT,
  getAttention,
  hasWork
} from "./chunk-S4IQAUP7.js";
import {
  canOwnIssues,
  isReviewOnly
} from "./chunk-ENCAQXMS.js";

// src/engine/repository/lifecycle.ts
function getRequestableItems(state) {
  return canOwnIssues(state) ? [state.rootItem, ...state.order] : [];
}
function getThreadNumbers(state) {
  return getRequestableItems(state).flatMap(({ delivery }) => [delivery.issue, delivery.pull]).filter((number) => number !== null);
}
function getOwnedNumbers(registry, openRuns) {
  return /* @__PURE__ */ new Set([...registry.owners.keys(), ...openRuns.flatMap(getThreadNumbers)]);
}
function areChecksConsistent(state) {
  return new Set(Object.values(state.github.checks.get(state.rootItem.id)?.writers ?? {}).map(({ digest }) => digest)).size <= 1;
}
function isRunFinished(state) {
  if (hasWork(state)) return false;
  if (state.cancelled) return true;
  if (isReviewOnly(state)) return areChecksConsistent(state);
  return state.order.length > 0 ? state.order.every((item) => item.progress.end !== null) : state.rootItem.progress.end !== null;
}
function shouldCloseRun(state) {
  return canOwnIssues(state) && !state.closed && isRunFinished(state) && getAttention(state).length === 0;
}
function deriveLifecycleEvents(registry, state, isSynced) {
  const { run } = state.started;
  const isOpen = registry.runs.get(run)?.open;
  const opened = { type: "opened", format: JOURNAL_FORMAT, run };
  if (!canOwnIssues(state)) {
    const isFinished = isRunFinished(state) && isSynced();
    if (isFinished !== isOpen) return [];
    return [isFinished ? { type: "closed", run } : { ...opened, issues: [] }];
  }
  if (!isOpen) return [];
  if (state.closed) {
    const handled = [...state.requests].map((request) => ({ type: "request_handled", request }));
    return [...handled, { type: "closed", run }];
  }
  const issues = getRequestableItems(state).flatMap(
    ({ delivery: { issue } }) => issue === null || registry.owners.has(issue) ? [] : issue
  );
  return issues.length > 0 ? [{ ...opened, issues }] : [];
}

export {
  getRequestableItems,
  getThreadNumbers,
  getOwnedNumbers,
  shouldCloseRun,
  deriveLifecycleEvents
};
