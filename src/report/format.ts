import type { Usage } from "../schema/usage.ts";

const UNKNOWN = "unknown";

export function formatMoney(usd: number | null): string {
  if (usd === null) return UNKNOWN;
  // A small cost must not be rounded to zero.
  if (usd > 0 && usd < 0.1)
    return `$${Math.max(usd, 0.0001)
      .toFixed(4)
      .replace(/0{1,2}$/, "")}`;
  return `$${usd.toFixed(2)}`;
}

/** Formats `count` in full, with thousands separators. */
export function formatInteger(count: number | null): string {
  return count === null ? UNKNOWN : String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(Math.max(ms, 0) / 1000);
  if (ms < 9950) return `${Math.round(Math.max(ms, 0) / 100) / 10}s`;
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}m ${String(seconds % 60).padStart(2, "0")}s`;
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, "0")}m`;
}

export function formatPercent(part: number, total: number): string {
  return `${total > 0 ? Math.round((100 * part) / total) : 0}%`;
}

/** Formats `count` with a pluralized `noun`, such as "1 item" or "1,200 items". */
export function formatCount(count: number, noun: string): string {
  return `${formatInteger(count)} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;
}

export function formatTimestamp(timestamp: number): string {
  return `${new Date(timestamp).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** Formats the cost of `usage`, prefixed with "≈" if it is an estimate. */
export function formatCost({ usd, estimated }: Usage): string {
  return `${estimated && usd !== null ? "≈" : ""}${formatMoney(usd)}`;
}

export function formatUsageWindow({ agent, resetsAt }: { agent: string; resetsAt: number }): string {
  const time = new Date(resetsAt).toISOString().slice(0, 16).replace("T", " ");
  return `The ${agent} agent has used up its usage window. Its turns continue after ${time} UTC.`;
}
