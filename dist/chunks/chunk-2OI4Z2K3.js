import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  computeTimeBreakdown,
  getCriticalPathItems
} from "./chunk-4VHNKSWM.js";
import {
  computeUsageTotals,
  computeUsageTotalsByKey,
  formatTotalTokens,
  formatUsageField,
  formatUsageSummary,
  isRework
} from "./chunk-LTFT46W7.js";
import {
  formatItemName
} from "./chunk-IEZ5ZKZU.js";
import {
  formatCount,
  formatDuration,
  formatPercent
} from "./chunk-WF4KIH6U.js";
import {
  countTokens
} from "./chunk-RHHJRTSJ.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";

// src/report/usage-tables.ts
function sumUsageByRole(turns) {
  return [...computeUsageTotalsByKey(turns, ({ turn }) => turn.tag)];
}
function sortTurnsByItem(view, turns) {
  const itemIndexes = new Map(view.items.map(({ id }, index) => [id, index]));
  return turns.toSorted((a, b) => (itemIndexes.get(a.item) ?? -1) - (itemIndexes.get(b.item) ?? -1));
}
function sumUsageByItem(view, turns) {
  return [...computeUsageTotalsByKey(sortTurnsByItem(view, turns), ({ item }) => item)].map(([id, totals]) => [
    formatItemName(id),
    totals
  ]);
}
function sumUsageByAttempt(view, turns) {
  const formatLabel = ({ item, attempt }) => item === ROOT_ITEM_ID && attempt === 0 ? formatItemName(item) : `${formatItemName(item)}, attempt ${attempt}`;
  return [...computeUsageTotalsByKey(sortTurnsByItem(view, turns), formatLabel)];
}
function formatUsageInsights(view, turns, timeline) {
  if (turns.length === 0) return [];
  const total = computeUsageTotals(turns);
  const wallMs = timeline.end - timeline.start;
  const hasCompleteCost = total.unreportedCounts.usd === 0;
  const getWeight = ({ usage }) => hasCompleteCost ? usage.usd ?? 0 : countTokens(usage);
  const formatShare = (totals) => formatPercent(getWeight(totals), getWeight(total));
  const formatAmount = (totals) => `${hasCompleteCost ? formatUsageField(totals, "usd") : formatTotalTokens(totals)} (${formatShare(totals)})`;
  const formatLargest = (rows, maxCount) => rows.toSorted(([, a], [, b]) => getWeight(b) - getWeight(a)).slice(0, maxCount).map(([label, totals]) => `${label} ${formatAmount(totals)}`);
  const path = getCriticalPathItems(timeline);
  const abbreviatedPath = path.length > 12 ? [...path.slice(0, 6), `${path.length - 9} more`, ...path.slice(-3)] : path;
  const parts = [...computeTimeBreakdown(timeline)].slice(0, 8).map(([activity, ms]) => `${activity} ${formatDuration(ms)} (${formatPercent(ms, wallMs)})`);
  const roles = formatLargest([...computeUsageTotalsByKey(turns, ({ turn }) => turn.role)], 6).join(", ");
  const rework = computeUsageTotals(turns.filter(isRework));
  const reworkShare = getWeight(total) > 0 && getWeight(rework) > 0 ? `, ${formatShare(rework)} of the ${hasCompleteCost ? "cost" : "tokens"}` : "";
  const insights = [
    [
      "Time",
      `${formatDuration(wallMs)} in all, for ${formatDuration(total.ms)} of agent time in ${formatCount(total.turnCount, "turn")}.`
    ]
  ];
  if (parts.length > 0)
    insights.push(["Critical path", `${abbreviatedPath.join(" \u2192 ") || "the run's own stages"}: ${parts.join(", ")}.`]);
  if (getWeight(total) > 0)
    insights.push([
      hasCompleteCost ? "Money" : "Tokens",
      `${roles}. Most went to ${formatLargest(sumUsageByItem(view, turns), 3).join(", ")}.`
    ]);
  insights.push([
    "Rework",
    rework.turnCount === 0 ? "none." : `${formatUsageSummary(rework)} \xB7 ${formatDuration(rework.ms)}${reworkShare}, in later attempts, repairs and catch-ups.`
  ]);
  return insights;
}

export {
  sumUsageByRole,
  sumUsageByItem,
  sumUsageByAttempt,
  formatUsageInsights
};
