import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { RunView } from "../engine/view/view.ts";
import { countTokens } from "../schema/usage.ts";
import { formatItemName } from "./display-text.ts";
import { formatCount, formatDuration, formatPercent } from "./format.ts";
import { computeTimeBreakdown, getCriticalPathItems, type Timeline } from "./timeline.ts";
import {
  type CompletedTurn,
  computeUsageTotals,
  computeUsageTotalsByKey,
  formatTotalTokens,
  formatUsageField,
  formatUsageSummary,
  isRework,
  type UsageTotals,
} from "./usage-totals.ts";

/** Rows of a usage table. The labels are untrusted text. */
export type UsageRows = [label: string, UsageTotals][];

export function sumUsageByRole(turns: readonly CompletedTurn[]): UsageRows {
  return [...computeUsageTotalsByKey(turns, ({ turn }) => turn.tag)];
}

function sortTurnsByItem(view: RunView, turns: readonly CompletedTurn[]): CompletedTurn[] {
  const itemIndexes = new Map<string | null, number>(view.items.map(({ id }, index) => [id, index]));
  return turns.toSorted((a, b) => (itemIndexes.get(a.item) ?? -1) - (itemIndexes.get(b.item) ?? -1));
}

export function sumUsageByItem(view: RunView, turns: readonly CompletedTurn[]): UsageRows {
  return [...computeUsageTotalsByKey(sortTurnsByItem(view, turns), ({ item }) => item)].map(([id, totals]) => [
    formatItemName(id),
    totals,
  ]);
}

export function sumUsageByAttempt(view: RunView, turns: readonly CompletedTurn[]): UsageRows {
  const formatLabel = ({ item, attempt }: CompletedTurn): string =>
    item === ROOT_ITEM_ID && attempt === 0 ? formatItemName(item) : `${formatItemName(item)}, attempt ${attempt}`;
  return [...computeUsageTotalsByKey(sortTurnsByItem(view, turns), formatLabel)];
}

/** Summarizes the run's time and cost as pairs of a heading and plain text. */
export function formatUsageInsights(
  view: RunView,
  turns: readonly CompletedTurn[],
  timeline: Timeline,
): [string, string][] {
  if (turns.length === 0) return [];
  const total = computeUsageTotals(turns);
  const wallMs = timeline.end - timeline.start;
  const hasCompleteCost = total.unreportedCounts.usd === 0;
  const getWeight = ({ usage }: UsageTotals): number => (hasCompleteCost ? (usage.usd ?? 0) : countTokens(usage));
  const formatShare = (totals: UsageTotals): string => formatPercent(getWeight(totals), getWeight(total));
  const formatAmount = (totals: UsageTotals): string =>
    `${hasCompleteCost ? formatUsageField(totals, "usd") : formatTotalTokens(totals)} (${formatShare(totals)})`;
  const formatLargest = (rows: UsageRows, maxCount: number): string[] =>
    rows
      .toSorted(([, a], [, b]) => getWeight(b) - getWeight(a))
      .slice(0, maxCount)
      .map(([label, totals]) => `${label} ${formatAmount(totals)}`);

  const path = getCriticalPathItems(timeline);
  const abbreviatedPath = path.length > 12 ? [...path.slice(0, 6), `${path.length - 9} more`, ...path.slice(-3)] : path;
  const parts = [...computeTimeBreakdown(timeline)]
    .slice(0, 8)
    .map(([activity, ms]) => `${activity} ${formatDuration(ms)} (${formatPercent(ms, wallMs)})`);
  const roles = formatLargest([...computeUsageTotalsByKey(turns, ({ turn }) => turn.role)], 6).join(", ");
  const rework = computeUsageTotals(turns.filter(isRework));
  const reworkShare =
    getWeight(total) > 0 && getWeight(rework) > 0
      ? `, ${formatShare(rework)} of the ${hasCompleteCost ? "cost" : "tokens"}`
      : "";

  const insights: [string, string][] = [
    [
      "Time",
      `${formatDuration(wallMs)} in all, for ${formatDuration(total.ms)} of agent time in ${formatCount(total.turnCount, "turn")}.`,
    ],
  ];
  if (parts.length > 0)
    insights.push(["Critical path", `${abbreviatedPath.join(" → ") || "the run's own stages"}: ${parts.join(", ")}.`]);
  if (getWeight(total) > 0)
    insights.push([
      hasCompleteCost ? "Money" : "Tokens",
      `${roles}. Most went to ${formatLargest(sumUsageByItem(view, turns), 3).join(", ")}.`,
    ]);
  insights.push([
    "Rework",
    rework.turnCount === 0
      ? "none."
      : `${formatUsageSummary(rework)} · ${formatDuration(rework.ms)}${reworkShare}, in later attempts, repairs and catch-ups.`,
  ]);
  return insights;
}
