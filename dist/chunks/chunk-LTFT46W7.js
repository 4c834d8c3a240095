import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatCost,
  formatCount,
  formatDuration,
  formatInteger
} from "./chunk-WF4KIH6U.js";
import {
  countTokens,
  sumUsage
} from "./chunk-RHHJRTSJ.js";

// src/report/usage-totals.ts
var USAGE_COLUMNS = ["Turns", "Input", "Output", "Cache read", "Cache write", "Cost", "Time"];
function getCompletedTurns(view) {
  return view.steps.filter((step) => step.turn !== null && step.endedAt !== null);
}
function getMeteredTurns(view) {
  const runningTurns = view.steps.flatMap(
    (step) => step.turn?.runningUsage ? { ...step, endedAt: step.startedAt, turn: { ...step.turn, usage: step.turn.runningUsage } } : []
  );
  return [...getCompletedTurns(view), ...runningTurns];
}
function computeUsageTotals(turns) {
  const countUnreported = (key) => turns.filter(({ turn }) => (turn.usage?.[key] ?? null) === null).length;
  return {
    turnCount: turns.length,
    ms: turns.reduce((sum, { startedAt, endedAt }) => sum + Math.max(endedAt - startedAt, 0), 0),
    usage: sumUsage(turns.flatMap(({ turn }) => turn.usage ?? [])),
    unreportedCounts: {
      input: countUnreported("input"),
      output: countUnreported("output"),
      cache_read: countUnreported("cache_read"),
      cache_write: countUnreported("cache_write"),
      usd: countUnreported("usd")
    }
  };
}
function computeUsageTotalsByKey(turns, getKey) {
  return new Map([...Map.groupBy(turns, getKey)].map(([key, group]) => [key, computeUsageTotals(group)]));
}
function isRework({ attempt, turn }) {
  return attempt > 1 || turn.purpose !== "work";
}
function formatUsageField({ turnCount, usage, unreportedCounts }, key) {
  if (turnCount === 0) return "\u2013";
  const text = key === "usd" ? formatCost(usage) : formatInteger(usage[key]);
  return unreportedCounts[key] > 0 && usage[key] !== null ? `\u2265 ${text}` : text;
}
function formatTotalTokens({ turnCount, usage, unreportedCounts }) {
  if (turnCount === 0) return "\u2013";
  if (countTokens(usage) === 0 && usage.input === null && usage.output === null) return formatInteger(null);
  return `${unreportedCounts.input > 0 || unreportedCounts.output > 0 ? "\u2265 " : ""}${formatInteger(countTokens(usage))}`;
}
function formatUsageCells(totals) {
  const fields = ["input", "output", "cache_read", "cache_write", "usd"].map(
    (key) => formatUsageField(totals, key)
  );
  return [formatInteger(totals.turnCount), ...fields, formatDuration(totals.ms)];
}
function formatUsageSummary(totals) {
  if (totals.turnCount === 0) return "nothing spent";
  const count = formatTotalTokens(totals);
  const cost = totals.usage.usd === null ? "cost unknown" : formatUsageField(totals, "usd");
  return `${formatCount(totals.turnCount, "turn")} \xB7 ${count === formatInteger(null) ? "tokens unknown" : `${count} tokens`} \xB7 ${cost}`;
}
function formatUsageNote(totals) {
  const estimateNote = totals.usage.estimated && "\u2248 marks a cost that muster estimated. An agent's price replaces its rates.";
  return [formatUnreportedNote(totals), estimateNote].filter(Boolean).join(" ") || null;
}
function formatUnreportedNote({ turnCount, usage, unreportedCounts }) {
  const partialFields = Object.keys(unreportedCounts).filter(
    (key) => unreportedCounts[key] > 0 && usage[key] !== null
  );
  if (partialFields.length === 0) return null;
  const parts = [...Map.groupBy(partialFields, (key) => unreportedCounts[key])].map(([count, keys]) => {
    const names = keys.map((key) => key === "usd" ? "cost" : key.replace("_", " "));
    return `${formatInteger(count)} reported no ${keys.length === Object.keys(unreportedCounts).length ? "usage" : names.join(" or ")}`;
  });
  return `\u2265 marks a sum with unknown parts: of ${formatCount(turnCount, "turn")}, ${parts.join(", and ")}.`;
}

export {
  USAGE_COLUMNS,
  getCompletedTurns,
  getMeteredTurns,
  computeUsageTotals,
  computeUsageTotalsByKey,
  isRework,
  formatUsageField,
  formatTotalTokens,
  formatUsageCells,
  formatUsageSummary,
  formatUsageNote
};
