// Records the usage of a driver's running turns, and holds its reservation of the daily caps, which span runs.
import pLimit from "p-limit";
import { deriveSpendingEvents, planReservation } from "../engine/repository/spending.ts";
import type { Journal } from "../journal/run.ts";
import {
  CAP_UNITS,
  createSpending,
  type Spending,
  type SpendingAccount,
  toSpending,
  type Usage,
} from "../schema/usage.ts";
import type { DriverContext } from "./context.ts";

/** Valid while the driver's total spending is below `ceiling`, and until the timestamp `renewAt`. */
interface Reservation {
  ceiling: Spending;
  renewAt: number;
}

export interface SpendingTracker {
  openAccount(lease: number): SpendingAccount;
  /** Records the running turns' usage, and releases the reservation. Writes nothing if there is neither. */
  flush(): Promise<void>;
}

export function createSpendingTracker(
  { registry, observer }: Pick<DriverContext, "registry" | "observer">,
  journal: Journal,
  driver: string,
): SpendingTracker {
  const usages = new Map<number, Usage>();
  const runSerially = pLimit(1);
  /** The spending of all of this driver's turns. */
  let total = createSpending(() => 0);
  let reservation: Reservation | null = null;

  async function recordRunningUsage(): Promise<void> {
    for (const lease of usages.keys()) if (journal.state.leases[lease]?.endedAt !== null) usages.delete(lease);
    if (usages.size === 0) return;
    await journal.transact((record, { leases }) => {
      for (const [lease, usage] of usages)
        if (leases[lease]?.endedAt === null && JSON.stringify(leases[lease].metered) !== JSON.stringify(usage))
          record({ type: "metered", lease, usage });
    });
  }

  /** The spending is recorded in the same write that replaces the reservation that covered it. */
  async function replaceReservation(shouldRenew: boolean): Promise<boolean> {
    const recordedTotal = total;
    reservation = null;
    await recordRunningUsage();
    if (!shouldRenew && !registry.state.reservations.has(driver)) return false;
    // A transaction that records nothing would not notice a reservation that another driver has released.
    await registry.refresh();
    const { state } = journal;
    const { lease_ms } = state.definition.limits;
    let nextReservation: Reservation | null = null;
    await registry.transact((record, registryState) => {
      const now = Date.now();
      for (const event of deriveSpendingEvents(registryState, state, now)) record(event);
      const amount = shouldRenew ? planReservation(registryState, state, now, driver) : null;
      if (amount || registryState.reservations.has(driver))
        record({ type: "reserved", driver, usd: 0, tokens: 0, ...amount, expiresAt: now + lease_ms });
      nextReservation = amount && {
        ceiling: createSpending((unit) => recordedTotal[unit] + amount[unit]),
        renewAt: now + lease_ms / 2,
      };
    });
    reservation = nextReservation;
    return reservation !== null;
  }

  function isReserved(): boolean {
    const { ceiling, renewAt = 0 } = reservation ?? {};
    return Date.now() < renewAt && CAP_UNITS.every((unit) => total[unit] < (ceiling?.[unit] ?? 0));
  }

  return {
    openAccount(lease) {
      let previous = createSpending(() => 0);
      return {
        reportUsage(usage) {
          const current = toSpending(usage);
          total = createSpending((unit) => total[unit] + current[unit] - previous[unit]);
          previous = current;
          usages.set(lease, usage);
          observer.onUsage?.(lease, usage);
        },
        reserveDailyBudget: async () => isReserved() || runSerially(() => isReserved() || replaceReservation(true)),
      };
    },
    flush: async () => void (await runSerially(replaceReservation, false)),
  };
}
