import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getStepOwnerId
} from "./chunk-IEZ5ZKZU.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";

// src/report/timeline.ts
function getLastStepTime({ steps, startedAt }) {
  return steps.reduce((latest, step) => Math.max(latest, step.endedAt ?? step.startedAt), startedAt);
}
function computeTimeline(view) {
  const steps = view.steps.filter(({ kind }) => kind === "turn" || kind === "verify");
  const lanes = Map.groupBy(steps, getStepOwnerId);
  const end = getLastStepTime(view);
  const items = new Map(view.items.map((item) => [item.id, item]));
  function findCriticalPredecessor(step) {
    const item = items.get(step?.item ?? ROOT_ITEM_ID);
    const sources = item ? [item.id, ...item.depends_on, ...item.after, ROOT_ITEM_ID, null] : [];
    const candidates = item ? sources.flatMap((id) => lanes.get(id) ?? []) : steps;
    let latestCandidate;
    for (const candidate of candidates) {
      const candidateEnd = candidate.endedAt ?? end;
      const handedOff = candidate.turn?.result?.returns === "report" && step === lanes.get(step?.item ?? null)?.[0];
      if (step && (candidate.id >= step.id || candidateEnd > step.startedAt && !handedOff)) continue;
      if (!latestCandidate || candidateEnd >= (latestCandidate.endedAt ?? end)) latestCandidate = candidate;
    }
    return latestCandidate;
  }
  const path = [];
  for (let step = findCriticalPredecessor(null); step; step = findCriticalPredecessor(step)) path.push(step);
  return { start: view.startedAt, end, lanes, critical: new Set(path.reverse()) };
}
function getCriticalPathItems({ critical }) {
  return [...new Set([...critical].flatMap(({ item }) => item === null || item === ROOT_ITEM_ID ? [] : [item]))];
}
function computeTimeBreakdown({ start, end, critical }) {
  const durations = /* @__PURE__ */ new Map();
  const addDuration = (activity, ms) => void durations.set(activity, (durations.get(activity) ?? 0) + ms);
  let previousEnd = start;
  for (const step of critical) {
    const from = Math.max(step.startedAt, previousEnd);
    const to = Math.max(step.endedAt ?? end, from);
    addDuration("waiting", from - previousEnd);
    addDuration(step.turn?.role ?? "verify", to - from);
    previousEnd = to;
  }
  addDuration("waiting", Math.max(end - previousEnd, 0));
  return new Map([...durations].filter(([, ms]) => ms > 0).sort(([, a], [, b]) => b - a));
}

export {
  getLastStepTime,
  computeTimeline,
  getCriticalPathItems,
  computeTimeBreakdown
};
