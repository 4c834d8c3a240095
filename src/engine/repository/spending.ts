// Daily spending, which is capped across all runs of a repository. `now` is a timestamp in milliseconds.
import type { RegistryEvent } from "../../schema/repository-events.ts";
import { CAP_UNITS, createSpending, type Spending, sumUsage, toSpending } from "../../schema/usage.ts";
import { getLeaseUsage, type State } from "../state/state.ts";
import type { RegistryState } from "./fold.ts";

/** The part of the unreserved daily caps that one reservation takes. A smaller part needs more writes. */
const RESERVATION_RATIO = 0.1;

const priorSpendingCache = new WeakMap<State, Spending & { day: string }>();

function formatUtcDate(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

/** Includes the recorded usage of running turns. */
function getSpendingToday(state: State, day: string): Spending {
  let priorSpending = priorSpendingCache.get(state);
  if (priorSpending?.day !== day) {
    const priorLeases = state.leases.filter(({ endedAt }) => endedAt !== null && endedAt < Date.parse(day));
    priorSpending = { day, ...toSpending(sumUsage(priorLeases.flatMap((lease) => getLeaseUsage(lease) ?? []))) };
    priorSpendingCache.set(state, priorSpending);
  }
  const total = toSpending(sumUsage([state.spent, ...[...state.open].flatMap(({ metered }) => metered ?? [])]));
  return createSpending((unit) => Math.max(total[unit] - priorSpending[unit], 0));
}

/** Returns what all runs have spent today, and what drivers other than `driver` have reserved. */
function getDailyTotals(
  registry: RegistryState,
  state: State,
  now: number,
  driver: string,
): { spent: Spending; reserved: Spending } {
  const day = formatUtcDate(now);
  const runs = new Map(registry.spent.get(day)).set(state.started.run, getSpendingToday(state, day));
  const reservations = [...registry.reservations].flatMap(([id, each]) =>
    id !== driver && each.expiresAt > now ? each : [],
  );
  const sumAmounts = (amounts: Spending[]): Spending =>
    createSpending((unit) => amounts.reduce((sum, each) => sum + each[unit], 0));
  return { spent: sumAmounts([...runs.values()]), reserved: sumAmounts(reservations) };
}

/** Returns the halt reason if nothing of a daily cap is left for `driver`, else null. */
export function checkDailyCaps(registry: RegistryState, state: State, now: number, driver: string): string | null {
  const { spent, reserved } = getDailyTotals(registry, state, now, driver);
  for (const unit of CAP_UNITS) {
    const cap = state.definition.limits[`daily_${unit}`];
    if (spent[unit] + reserved[unit] < cap) continue;
    const formatAmount = (amount: number): string =>
      unit === "usd" ? `$${amount.toFixed(2)}` : `${Math.round(amount)} tokens`;
    const reservedNote = spent[unit] < cap ? `, and running turns hold ${formatAmount(reserved[unit])}` : "";
    return `The repository's runs have spent ${formatAmount(spent[unit])} today (UTC)${reservedNote}; limits.daily_${unit} is ${cap}.`;
  }
  return null;
}

/** Returns the next amount that `driver` may reserve, or null if a daily cap is reached. */
export function planReservation(registry: RegistryState, state: State, now: number, driver: string): Spending | null {
  if (checkDailyCaps(registry, state, now, driver) !== null) return null;
  const { spent, reserved } = getDailyTotals(registry, state, now, driver);
  const { limits } = state.definition;
  return createSpending((unit) => (limits[`daily_${unit}`] - spent[unit] - reserved[unit]) * RESERVATION_RATIO);
}

/** Returns the event that updates the run's total for the current day, if that total has grown. */
export function deriveSpendingEvents(registry: RegistryState, state: State, now: number): RegistryEvent[] {
  const { run } = state.started;
  const day = formatUtcDate(now);
  const current = getSpendingToday(state, day);
  const recorded = registry.spent.get(day)?.get(run) ?? { usd: 0, tokens: 0 };
  return current.usd > recorded.usd || current.tokens > recorded.tokens
    ? [{ type: "spent", run, day, ...current }]
    : [];
}
