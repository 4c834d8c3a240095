import { EXTERNAL } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import type { Event } from "../schema/events.ts";
import type { StepExecutor } from "../steps/step-executor.ts";
import type { SpendingTracker } from "./spending.ts";

/** The steps that one driver is executing. */
export interface RunningSteps {
  /** Events of finished steps. The driver removes each one after recording it. */
  readonly results: Event[];
  /** Errors thrown by steps. */
  readonly errors: unknown[];
  isBusy(): boolean;
  /**
   * Starts the steps that this driver has leased, and aborts steps whose lease has ended and turns whose lease is
   * revoked.
   */
  syncWithLeases(): void;
  /** Aborts every step and waits for the results. */
  stop(): Promise<void>;
}

export function createRunningSteps(
  executor: StepExecutor,
  journal: Journal,
  driver: { id: string; slots: number },
  spending: SpendingTracker,
  onStepEnd: () => void,
): RunningSteps {
  const results: Event[] = [];
  const errors: unknown[] = [];
  const startedLeaseIds = new Set<number>();
  const running = new Map<number, { stop: AbortController; done: Promise<void> }>();

  async function runStep(lease: number, shouldPark: boolean, signal: AbortSignal): Promise<void> {
    try {
      const result = await (shouldPark
        ? executor.park(journal, lease)
        : executor.perform(journal, lease, signal, spending.openAccount(lease)));
      if (result) results.push(result);
    } catch (error) {
      errors.push(error);
    }
    running.delete(lease);
    onStepEnd();
  }

  return {
    results,
    errors,
    isBusy: () => running.size + results.length + errors.length > 0,
    syncWithLeases() {
      const { open, leases } = journal.state;
      for (const { id, driver: leaseHolder } of open) {
        const shouldPark = leaseHolder === EXTERNAL && driver.slots > 0;
        if (startedLeaseIds.has(id) || (leaseHolder !== driver.id && !shouldPark)) continue;
        const stop = new AbortController();
        startedLeaseIds.add(id);
        running.set(id, { stop, done: runStep(id, shouldPark, stop.signal) });
      }
      for (const [id, { stop }] of running) {
        const lease = leases[id];
        if (lease?.endedAt !== null || (lease.revoked && lease.step.kind === "turn")) stop.abort();
      }
    },
    async stop() {
      for (const { stop } of running.values()) stop.abort();
      await Promise.all([...running.values()].map(({ done }) => done));
    },
  };
}
