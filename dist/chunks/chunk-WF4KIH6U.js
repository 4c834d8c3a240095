import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/report/format.ts
var UNKNOWN = "unknown";
function formatMoney(usd) {
  if (usd === null) return UNKNOWN;
  if (usd > 0 && usd < 0.1)
    return `$${Math.max(usd, 1e-4).toFixed(4).replace(/0{1,2}$/, "")}`;
  return `$${usd.toFixed(2)}`;
}
function formatInteger(count) {
  return count === null ? UNKNOWN : String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}
function formatDuration(ms) {
  const seconds = Math.round(Math.max(ms, 0) / 1e3);
  if (ms < 9950) return `${Math.round(Math.max(ms, 0) / 100) / 10}s`;
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}m ${String(seconds % 60).padStart(2, "0")}s`;
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, "0")}m`;
}
function formatPercent(part, total) {
  return `${total > 0 ? Math.round(100 * part / total) : 0}%`;
}
function formatCount(count, noun) {
  return `${formatInteger(count)} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;
}
function formatTimestamp(timestamp) {
  return `${new Date(timestamp).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function formatCost({ usd, estimated }) {
  return `${estimated && usd !== null ? "\u2248" : ""}${formatMoney(usd)}`;
}
function formatUsageWindow({ agent, resetsAt }) {
  const time = new Date(resetsAt).toISOString().slice(0, 16).replace("T", " ");
  return `The ${agent} agent has used up its usage window. Its turns continue after ${time} UTC.`;
}

export {
  formatMoney,
  formatInteger,
  formatDuration,
  formatPercent,
  formatCount,
  formatTimestamp,
  formatCost,
  formatUsageWindow
};
