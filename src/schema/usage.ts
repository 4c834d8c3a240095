import type { Static } from "typebox";
import * as Type from "typebox";
import { defineNullable, defineStrictObject } from "./primitives.ts";

const UsageValue = defineNullable(Type.Number({ minimum: 0 }));

/** `input` excludes cached tokens. An unknown value is null, never 0. */
export const Usage = defineStrictObject({
  input: UsageValue,
  output: UsageValue,
  cache_read: UsageValue,
  cache_write: UsageValue,
  usd: UsageValue,
  /** Set if muster estimated any part, instead of taking it from the CLI or from the user's `price`. */
  estimated: Type.Optional(Type.Literal(true)),
});
export type Usage = Static<typeof Usage>;

export type UsageField = Exclude<keyof Usage, "estimated">;

/** An amount in both units that have a cap. */
export interface Spending {
  usd: number;
  tokens: number;
}
export const CAP_UNITS = ["usd", "tokens"] as const;

/** Connects one turn to the spending of its run and its repository. */
export interface SpendingAccount {
  /** `usage` is the turn's total so far. */
  reportUsage(usage: Usage): void;
  /** Resolves to false if a daily cap forbids another model request. */
  reserveDailyBudget(): Promise<boolean>;
}

export const UNKNOWN_USAGE: Usage = { input: null, output: null, cache_read: null, cache_write: null, usd: null };

/** Sums the known values. A field that is null in both `a` and `b` stays null. */
export function addUsage(a: Usage, b: Usage): Usage {
  const add = (key: UsageField): number | null => (a[key] === null ? b[key] : a[key] + (b[key] ?? 0));
  const usd = add("usd");
  return {
    input: add("input"),
    output: add("output"),
    cache_read: add("cache_read"),
    cache_write: add("cache_write"),
    usd: usd === null ? null : Math.round(usd * 1e9) / 1e9,
    ...((a.estimated || b.estimated) && { estimated: true }),
  };
}

export function sumUsage(usages: readonly Usage[]): Usage {
  return usages.reduce(addUsage, UNKNOWN_USAGE);
}

/** Sums input, output and cache tokens. */
export function countTokens(usage: Usage): number {
  return (usage.input ?? 0) + (usage.output ?? 0) + (usage.cache_read ?? 0) + (usage.cache_write ?? 0);
}

export function toSpending(usage: Usage): Spending {
  return { usd: usage.usd ?? 0, tokens: countTokens(usage) };
}

export function createSpending(getAmount: (unit: keyof Spending) => number): Spending {
  return { usd: getAmount("usd"), tokens: getAmount("tokens") };
}
