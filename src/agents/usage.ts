import type { Meter } from "../gateway/model/meter.ts";
import { computeCost } from "../gateway/model/prices.ts";
import type { TokenCounts } from "../gateway/model/protocols.ts";
import type { Agent } from "../schema/definition.ts";
import { countTokens, type Usage, type UsageField } from "../schema/usage.ts";

/**
 * Converts the counts that an agent printed to `Usage`. A value that is not a number from 0 to MAX_SAFE_INTEGER becomes
 * null.
 */
export function normalizeUsage(counts: { [Key in UsageField]?: unknown }): Usage {
  const toCount = (value: unknown): number | null =>
    typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : null;
  return {
    input: toCount(counts.input),
    output: toCount(counts.output),
    cache_read: toCount(counts.cache_read),
    cache_write: toCount(counts.cache_write),
    usd: toCount(counts.usd),
  };
}

/** Returns `total` minus `previousTotal`. If any count decreased, the counter was reset and `total` is returned. */
export function subtractUsage(total: Usage, previousTotal: Usage | undefined): Usage {
  const keys = Object.keys(total) as UsageField[];
  if (keys.some((key) => (total[key] ?? Number.POSITIVE_INFINITY) < (previousTotal?.[key] ?? 0))) return total;
  return normalizeUsage(
    Object.fromEntries(keys.map((key) => [key, total[key] && total[key] - (previousTotal?.[key] ?? 0)])),
  );
}

/** Computes `usd` from `price` if the agent reported tokens but no cost. */
export function applyPrice(usage: Usage, price: Agent["price"]): Usage {
  if (!price || usage.usd !== null || (usage.input === null && usage.output === null)) return usage;
  return { ...usage, usd: computeCost(subtractCounts(usage), price) };
}

/** An unknown count is 0, and so is a negative difference. */
function subtractCounts(usage: Usage, subtrahend?: Usage): TokenCounts {
  const subtract = (key: UsageField): number => Math.max((usage[key] ?? 0) - (subtrahend?.[key] ?? 0), 0);
  return {
    input: subtract("input"),
    output: subtract("output"),
    cache_read: subtract("cache_read"),
    cache_write: subtract("cache_write"),
  };
}

/** Raises `meter` to `reported`, the turn's usage according to a CLI whose requests the gateway does not see. */
export function meterReportedUsage(meter: Meter, reported: Usage, model: string | undefined): void {
  const metered = meter.getUsage();
  const counts = subtractCounts(reported, metered);
  const reportedUsd = Math.max((reported.usd ?? 0) - (metered.usd ?? 0), 0);
  if (Object.values(counts).some((count) => count > 0)) meter.addRequest(counts, { model, reportedUsd });
}

/** Returns `metered` with the CLI's cost in place of the estimate, for the part of the tokens that the CLI reported. */
export function reconcileUsage(metered: Usage, reported: Usage, price: Agent["price"]): Usage {
  if (metered.usd === null) return applyPrice(reported, price);
  if (price || reported.usd === null) return metered;
  const { estimated: _estimated, ...counts } = metered;
  const unreportedRatio = 1 - countTokens(reported) / countTokens(metered);
  return unreportedRatio > 0
    ? { ...counts, usd: reported.usd + metered.usd * unreportedRatio, estimated: true }
    : { ...counts, usd: reported.usd };
}
