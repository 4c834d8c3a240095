import type { RunView, StepView } from "../engine/view/view.ts";
import { countTokens, sumUsage, type Usage, type UsageField } from "../schema/usage.ts";
import { formatCost, formatCount, formatDuration, formatInteger } from "./format.ts";

export type CompletedTurn = StepView & { turn: NonNullable<StepView["turn"]>; endedAt: number };

/** The summed usage of a set of turns. */
export interface UsageTotals {
  turnCount: number;
  ms: number;
  usage: Usage;
  /** Per usage field, the number of turns that did not report it. */
  unreportedCounts: Record<UsageField, number>;
}

export const USAGE_COLUMNS = ["Turns", "Input", "Output", "Cache read", "Cache write", "Cost", "Time"];

/** Returns the turns that have ended. */
export function getCompletedTurns(view: RunView): CompletedTurn[] {
  return view.steps.filter((step): step is CompletedTurn => step.turn !== null && step.endedAt !== null);
}

/** Returns the completed turns, and the running ones that have usage, each with a duration of 0. */
export function getMeteredTurns(view: RunView): CompletedTurn[] {
  const runningTurns = view.steps.flatMap((step) =>
    step.turn?.runningUsage
      ? { ...step, endedAt: step.startedAt, turn: { ...step.turn, usage: step.turn.runningUsage } }
      : [],
  );
  return [...getCompletedTurns(view), ...runningTurns];
}

export function computeUsageTotals(turns: readonly CompletedTurn[]): UsageTotals {
  const countUnreported = (key: UsageField): number =>
    turns.filter(({ turn }) => (turn.usage?.[key] ?? null) === null).length;
  return {
    turnCount: turns.length,
    ms: turns.reduce((sum, { startedAt, endedAt }) => sum + Math.max(endedAt - startedAt, 0), 0),
    usage: sumUsage(turns.flatMap(({ turn }) => turn.usage ?? [])),
    unreportedCounts: {
      input: countUnreported("input"),
      output: countUnreported("output"),
      cache_read: countUnreported("cache_read"),
      cache_write: countUnreported("cache_write"),
      usd: countUnreported("usd"),
    },
  };
}

export function computeUsageTotalsByKey<Key>(
  turns: readonly CompletedTurn[],
  getKey: (turn: CompletedTurn) => Key,
): Map<Key, UsageTotals> {
  return new Map([...Map.groupBy(turns, getKey)].map(([key, group]) => [key, computeUsageTotals(group)]));
}

/** True for a later attempt, a repair or a catch-up. */
export function isRework({ attempt, turn }: CompletedTurn): boolean {
  return attempt > 1 || turn.purpose !== "work";
}

/** Formats the usage field `key`, prefixed with "≥" if only some turns reported it. */
export function formatUsageField({ turnCount, usage, unreportedCounts }: UsageTotals, key: UsageField): string {
  if (turnCount === 0) return "–";
  const text = key === "usd" ? formatCost(usage) : formatInteger(usage[key]);
  return unreportedCounts[key] > 0 && usage[key] !== null ? `≥ ${text}` : text;
}

/** Formats the sum of all token classes. */
export function formatTotalTokens({ turnCount, usage, unreportedCounts }: UsageTotals): string {
  if (turnCount === 0) return "–";
  if (countTokens(usage) === 0 && usage.input === null && usage.output === null) return formatInteger(null);
  return `${unreportedCounts.input > 0 || unreportedCounts.output > 0 ? "≥ " : ""}${formatInteger(countTokens(usage))}`;
}

export function formatUsageCells(totals: UsageTotals): string[] {
  const fields = (["input", "output", "cache_read", "cache_write", "usd"] as const).map((key) =>
    formatUsageField(totals, key),
  );
  return [formatInteger(totals.turnCount), ...fields, formatDuration(totals.ms)];
}

/** Formats `totals` like "4 turns · 1,200 tokens · $0.30". */
export function formatUsageSummary(totals: UsageTotals): string {
  if (totals.turnCount === 0) return "nothing spent";
  const count = formatTotalTokens(totals);
  const cost = totals.usage.usd === null ? "cost unknown" : formatUsageField(totals, "usd");
  return `${formatCount(totals.turnCount, "turn")} · ${count === formatInteger(null) ? "tokens unknown" : `${count} tokens`} · ${cost}`;
}

/** Returns the note that explains "≥" and "≈", or null if the totals have neither. */
export function formatUsageNote(totals: UsageTotals): string | null {
  const estimateNote =
    totals.usage.estimated && "≈ marks a cost that muster estimated. An agent's price replaces its rates.";
  return [formatUnreportedNote(totals), estimateNote].filter(Boolean).join(" ") || null;
}

function formatUnreportedNote({ turnCount, usage, unreportedCounts }: UsageTotals): string | null {
  const partialFields = (Object.keys(unreportedCounts) as UsageField[]).filter(
    (key) => unreportedCounts[key] > 0 && usage[key] !== null,
  );
  if (partialFields.length === 0) return null;
  const parts = [...Map.groupBy(partialFields, (key) => unreportedCounts[key])].map(([count, keys]) => {
    const names = keys.map((key) => (key === "usd" ? "cost" : key.replace("_", " ")));
    return `${formatInteger(count)} reported no ${keys.length === Object.keys(unreportedCounts).length ? "usage" : names.join(" or ")}`;
  });
  return `≥ marks a sum with unknown parts: of ${formatCount(turnCount, "turn")}, ${parts.join(", and ")}.`;
}
