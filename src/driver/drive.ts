import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Journal } from "../journal/run.ts";
import type { Driver } from "../schema/events.ts";
import { getErrorMessage } from "../util/errors.ts";
import { getHost, getMachineId } from "../util/processes.ts";
import { clampDelay } from "../util/timers.ts";
import {
  acquireLeases,
  ensureJoined,
  getAvailableSteps,
  isPendingRunner,
  recordDispatch,
  shouldWait,
} from "./acquire-leases.ts";
import { createBackendSync } from "./backend-sync.ts";
import { countMergedItems, dispatchBlockedRuns } from "./blocked-runs.ts";
import type { DriverContext } from "./context.ts";
import { type DriverState, StepError } from "./driver-state.ts";
import { createLostDriverDetector, describeLeaseHolders, getSlotsPerRunner } from "./peers.ts";
import { updateRegistry } from "./registry.ts";
import { createRunningSteps } from "./running-steps.ts";
import { attachUnrecordedEdits, shutDownDriver, tryExitDriver } from "./shutdown.ts";
import { createSpendingTracker } from "./spending.ts";

/**
 * Executes the run's next steps and records their results until none is left for this driver. If `work` is false, it
 * runs none of the repository's code and dispatches a runner for such steps. If it is "checks", it executes every step
 * except turns. It writes nothing if there is nothing to do.
 */
export async function driveRun(
  context: DriverContext,
  journal: Journal,
  { work }: { work: boolean | "checks" },
): Promise<void> {
  const { backend, job, executor } = context;
  const { state } = journal;
  if (state.closed) return updateRegistry(context, state, { spending: true });
  const slots = work === true ? getSlotsPerRunner(state) : 0;
  const self: Driver = {
    id: randomUUID().slice(0, 13),
    machine: getMachineId(),
    host: getHost(),
    pid: process.pid,
    job,
    slots,
    ...(work === "checks" && { checks: true }),
  };
  const initialMergedCount = countMergedItems(state);
  const releaseLostDrivers = createLostDriverDetector(backend, journal, self);
  await releaseLostDrivers(slots === 0 || getAvailableSteps(state, self).length === 0);
  if (work && job === null)
    for (const notice of describeLeaseHolders(state, self, Date.now())) context.observer.warn(notice);
  const shouldPoll = slots === 0 || state.syncOwner === null;
  if (shouldPoll) await backend.pollEvents(journal);

  const jobTimeout = new AbortController();
  const timer =
    job === null ? undefined : setTimeout(() => jobTimeout.abort(), clampDelay(state.definition.limits.job_timeout_ms));
  const wakeLoop = (): void => driverState.wakeLoop();
  const spending = createSpendingTracker(context, journal, self.id);
  const driverState: DriverState = {
    context,
    journal,
    self,
    releaseLostDrivers,
    spending,
    runningSteps: createRunningSteps(executor, journal, self, spending, wakeLoop),
    backendSync: createBackendSync(context, journal, self.id, shouldPoll, wakeLoop),
    signal: AbortSignal.any([context.signal, jobTimeout.signal]),
    wakeLoop: () => {},
    wakePromise: Promise.resolve(),
  };
  const pollController = new AbortController();
  driverState.signal.addEventListener("abort", wakeLoop, { signal: pollController.signal });
  const pollLoop = runPollLoop(driverState, pollController.signal);
  try {
    if (!(await runMainLoop(driverState))) await shutDownDriver(driverState, null);
    if (countMergedItems(state) > initialMergedCount && !context.signal.aborted)
      await dispatchBlockedRuns(context, state);
  } catch (error) {
    await shutDownDriver(driverState, error).catch(() => {});
    throw await attachUnrecordedEdits(driverState, error);
  } finally {
    clearTimeout(timer);
    driverState.backendSync.stop();
    pollController.abort();
    await pollLoop;
    context.observer.onStateChange?.(state);
  }
}

/** Returns false if `signal` aborted before the driver could exit normally. */
async function runMainLoop(driverState: DriverState): Promise<boolean> {
  const { journal, self, runningSteps, backendSync, signal } = driverState;
  let exitAttempts = 0;
  while (!signal.aborted) {
    ({ promise: driverState.wakePromise, resolve: driverState.wakeLoop } = Promise.withResolvers<void>());
    if (runningSteps.errors.length > 0) throw new StepError(runningSteps.errors[0]);
    if (driverState.connectionError && !runningSteps.isBusy()) throw driverState.connectionError;
    const isLanding = self.checks || journal.state.train.isManualLanding;
    if (journal.state.cancelled && !isLanding && runningSteps.isBusy()) await runningSteps.stop();
    await recordResultsAndLease(driverState);
    if (runningSteps.isBusy() || shouldWait(journal.state, self)) {
      exitAttempts = 0;
      backendSync.scheduleSync();
      const rateLimitDelaysMs = [...journal.state.notBefore.values(), ...journal.state.usageWindows.values()]
        .map((at) => at - Date.now())
        .filter((ms) => ms > -100);
      const timer =
        rateLimitDelaysMs.length > 0
          ? setTimeout(driverState.wakeLoop, clampDelay(Math.min(...rateLimitDelaysMs) + 1))
          : undefined;
      await driverState.wakePromise;
      clearTimeout(timer);
    } else if (await tryExitDriver(driverState, ++exitAttempts)) return true;
  }
  return false;
}

/** Appends the results of finished steps, and the leases that they enable, in one transaction. */
async function recordResultsAndLease({ context, journal, self, runningSteps }: DriverState): Promise<void> {
  let [recordedCount, runnerCount] = [0, 0];
  await journal.transact((record, state) => {
    recordedCount = runningSteps.results.length;
    for (const result of runningSteps.results) record(result);
    acquireLeases(record, state, self, context.registry.state);
    const shouldAcquireSync =
      state.syncOwner === null && (state.drivers.has(self.id) || !context.backend.isSynced(state));
    if (shouldAcquireSync || shouldWait(state, self) || isPendingRunner(state, self)) ensureJoined(record, state, self);
    if (shouldAcquireSync) record({ type: "showing", driver: self.id });
    // A wake-up dispatches only after its own steps end, because they may leave no work for a runner.
    const hasOwnSteps = self.slots === 0 && [...state.open].some(({ driver }) => driver === self.id);
    runnerCount = hasOwnSteps ? 0 : recordDispatch(record, state, self);
  });
  runningSteps.results.splice(0, recordedCount);
  runningSteps.syncWithLeases();
  context.observer.onStateChange?.(journal.state);
  if (runnerCount === 0) return;
  const dispatching = context.backend.dispatch(journal.state.started.run, runnerCount);
  if (self.slots > 0) {
    dispatching.catch((error) => context.observer.warn(`Cannot dispatch another runner: ${getErrorMessage(error)}`));
    return;
  }
  await dispatching;
}

/** Reads other writers' events and records heartbeats until `signal` aborts. */
async function runPollLoop(driverState: DriverState, signal: AbortSignal): Promise<void> {
  const { context, journal, self } = driverState;
  const heartbeatMs = journal.state.definition.limits.lease_ms / 4;
  const pollMs = Math.min(context.pollMs, heartbeatMs);
  let lastHeartbeatAt = performance.now();
  let lastReadAt = lastHeartbeatAt;
  while (await sleep(pollMs, true, { signal }).catch(() => false)) {
    try {
      await journal.refresh();
      lastReadAt = performance.now();
      driverState.connectionError = undefined;
      driverState.backendSync.schedulePoll();
      if (performance.now() - lastHeartbeatAt >= heartbeatMs) {
        lastHeartbeatAt = performance.now();
        await journal.transact((record, state) => {
          if (state.drivers.has(self.id)) record({ type: "beat", driver: self.id });
        });
        await driverState.spending.flush();
        await context.registry.refresh();
        await updateRegistry(context, journal.state, { spending: true });
      }
      await driverState.releaseLostDrivers(false);
    } catch (error) {
      if (performance.now() - lastReadAt > 4 * heartbeatMs) driverState.connectionError = error;
      context.observer.warn(getErrorMessage(error));
    }
    driverState.wakeLoop();
  }
}
