// The two ways a driver terminates: a normal exit when no work is left, and an early shutdown.

import { setTimeout as sleep } from "node:timers/promises";
import { shouldCloseRun } from "../engine/repository/lifecycle.ts";
import { hasWork } from "../engine/schedule/next.ts";
import { planTrain } from "../engine/train/plan.ts";
import { raceWithAbort } from "../util/abort.ts";
import { getErrorMessage } from "../util/errors.ts";
import { getAvailableSteps, recordDispatch, shouldWait } from "./acquire-leases.ts";
import { type DriverState, StepError } from "./driver-state.ts";
import { listOtherDrivers } from "./peers.ts";
import { updateRegistry } from "./registry.ts";

/** A cancelled job is killed 7.5 seconds after the signal, and must still write its summary. */
const FINAL_SYNC_TIMEOUT_MS = 2500;
const MAX_SYNC_ATTEMPTS = 20;
const MAX_CLOSE_ATTEMPTS = 10;

/**
 * Records `left` in a transaction that verifies that no work and no backend sync is pending. Returns true on success.
 */
export async function tryExitDriver(driverState: DriverState, attempt: number): Promise<boolean> {
  const { context, journal, self, backendSync, signal } = driverState;
  const joined = journal.state.drivers.has(self.id);
  const initialLength = journal.length;
  if (joined) await driverState.releaseLostDrivers(true);
  await waitUntilAborted(signal, backendSync.flush({ poll: self.slots > 0 && attempt === 1 }));
  if (signal.aborted) return false;
  if (shouldCloseRun(journal.state) && context.backend.isSynced(journal.state) && attempt <= MAX_CLOSE_ATTEMPTS) {
    await waitUntilAborted(signal, tryCloseRun(driverState));
    if (!journal.state.closed) return false;
  }
  const canRetrySync = attempt < 3 || (journal.length > initialLength && attempt < MAX_SYNC_ATTEMPTS);
  let canExit = false;
  await journal.transact((record, state) => {
    const needsSync = joined && (state.syncOwner ?? self.id) === self.id && !context.backend.isSynced(state);
    const hasPendingWork =
      planTrain(state).events.length > 0 ||
      getAvailableSteps(state, self).length > 0 ||
      shouldWait(state, self) ||
      recordDispatch(() => {}, state, self) > 0;
    canExit = !hasPendingWork && !(needsSync && canRetrySync);
    if (canExit && state.drivers.has(self.id)) record({ type: "left", driver: self.id, lost: false });
  });
  if (canExit) await recordFinalSpending(driverState);
  return canExit;
}

async function recordFinalSpending({ context, journal, spending }: DriverState): Promise<void> {
  await spending.flush();
  await updateRegistry(context, journal.state, { spending: true });
}

/**
 * Closes the run if a poll after its last write finds no request. A missed request is therefore newer than that write.
 */
async function tryCloseRun({ context: { backend, pollMs }, journal, signal }: DriverState): Promise<void> {
  const initialLength = journal.length;
  await backend.pollEvents(journal);
  if (!backend.isPollComplete(journal.state)) return sleep(pollMs, undefined, { signal }).catch(() => {});
  await journal.transact((record) => {
    if (journal.length === initialLength) record({ type: "closed" });
  });
}

/** Aborts the running steps and records their results, after `error`, an interrupt or the job timeout. */
export async function shutDownDriver(driverState: DriverState, error: unknown): Promise<void> {
  const { context, journal, self, runningSteps, backendSync } = driverState;
  await runningSteps.stop();
  // A step that threw has no result that would carry its usage.
  if (error instanceof StepError) await driverState.spending.flush().catch(() => {});
  const interrupted = context.signal.aborted;
  await journal.transact((record, state) => {
    for (const result of runningSteps.results) record(result);
    const isLastRunner =
      self.slots > 0 && (self.job !== null || listOtherDrivers(state, self).every(({ slots }) => slots === 0));
    if (error instanceof StepError && !self.checks)
      record({ type: "halted", cause: "error", reason: error.message.slice(0, 4000) });
    else if (interrupted && isLastRunner && hasWork(state))
      record({
        type: "halted",
        cause: "interrupted",
        reason: "Its driver was told to stop, by Ctrl-C or a cancelled job.",
      });
    // Release the unfinished steps first, so that the final sync does not report them as running.
    const isSyncOwner = state.syncOwner === self.id;
    if (state.drivers.has(self.id)) record({ type: "left", driver: self.id, lost: false });
    if (isSyncOwner) {
      record({ type: "joined", driver: { ...self, slots: 0 } });
      record({ type: "showing", driver: self.id });
    }
  });
  runningSteps.results.length = 0;
  const syncSignal = interrupted ? AbortSignal.timeout(FINAL_SYNC_TIMEOUT_MS) : context.signal;
  const finalSync =
    error === null || error instanceof StepError ? backendSync.flush({ poll: false }) : Promise.resolve();
  await waitUntilAborted(syncSignal, finalSync).catch((failure) => context.observer.warn(getErrorMessage(failure)));
  backendSync.stop();
  let runnerCount = 0;
  await Promise.all([
    journal.transact((record, state) => {
      if (state.drivers.has(self.id)) record({ type: "left", driver: self.id, lost: false });
      if (error !== null || interrupted) return;
      // The final sync may have merged something, or may have stopped at its own limits.
      const unfinished = state.drivers.size === 0 && (shouldCloseRun(state) || !context.backend.isSynced(state));
      runnerCount = recordDispatch(record, state, self) || Number(unfinished);
    }),
    recordFinalSpending(driverState),
  ]);
  if (runnerCount > 0) await context.backend.dispatch(journal.state.started.run, runnerCount);
}

/** Saves the edits that could not be recorded as patches, and returns `error` with their paths added. */
export async function attachUnrecordedEdits(
  { context, journal, runningSteps }: DriverState,
  error: unknown,
): Promise<unknown> {
  const saveResults = await Promise.allSettled(
    runningSteps.results.map(async (result) => context.executor.saveUnrecordedEdits(journal.state, result)),
  );
  const patchPaths = saveResults.flatMap((each) => (each.status === "fulfilled" && each.value) || []);
  if (patchPaths.length === 0) return error;
  return new Error(`${getErrorMessage(error)}\nEdits that could not be recorded are in ${patchPaths.join(", ")}.`, {
    cause: error,
  });
}

const waitUntilAborted = (signal: AbortSignal, task: Promise<void>): Promise<void> =>
  raceWithAbort(signal, task, () => {});
