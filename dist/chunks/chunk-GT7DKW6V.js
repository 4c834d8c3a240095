import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  computeUsageTotals,
  computeUsageTotalsByKey,
  getCompletedTurns
} from "./chunk-LTFT46W7.js";
import {
  formatNextStep
} from "./chunk-IEZ5ZKZU.js";

// src/report/json.ts
function filterTurnsByTag(view, tagPrefix) {
  return getCompletedTurns(view).filter(({ turn }) => turn.tag.startsWith(tagPrefix));
}
function createUsageDocument(views, tagPrefix = "") {
  const turns = views.flatMap((view) => filterTurnsByTag(view, tagPrefix));
  const { usage: total, unreportedCounts } = computeUsageTotals(turns);
  const byTag = [...computeUsageTotalsByKey(turns, ({ turn }) => turn.tag)].map(([tag, { usage }]) => [tag, usage]);
  const partialFields = Object.entries(unreportedCounts).filter(
    ([key, count]) => count > 0 && total[key] !== null
  );
  return {
    total,
    by_tag: Object.fromEntries(byTag),
    ...partialFields.length > 0 && { unreported: Object.fromEntries(partialFields) }
  };
}
function createRunDocument(view) {
  const { run, state, workflow, goal, base, rootItem, plan } = view;
  return {
    run,
    state,
    workflow,
    goal,
    base,
    issue: rootItem.issue,
    branch: rootItem.branch,
    pull_request: rootItem.pull_request,
    items: view.items.map((item) => ({
      id: item.id,
      title: item.title,
      status: item.status,
      attempts: item.attempts,
      depends_on: item.depends_on,
      branch: item.branch,
      issue: item.issue,
      pull_request: item.pull_request,
      reason: item.reason,
      phase: item.phase,
      stage: item.stage,
      verify: item.verify,
      waits_for: item.waitsFor
    })),
    usage: createUsageDocument([view]),
    attention: view.attention.map((attention) => ({ ...attention, next: formatNextStep(attention, view, "terminal") })),
    plan
  };
}

export {
  filterTurnsByTag,
  createUsageDocument,
  createRunDocument
};
