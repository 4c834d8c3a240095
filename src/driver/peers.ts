// Coordination between drivers: detecting lost ones, dividing the slots, and deciding when to dispatch more runners.

import type { Backend } from "../backends/backend.ts";
import { getPendingRunners } from "../engine/fold/fold.ts";
import { getNextSteps, getRunnerWaitDeadline } from "../engine/schedule/next.ts";
import type { State } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import type { Driver } from "../schema/events.ts";
import { hasProcessExited, hasRebooted } from "../util/processes.ts";

const MAX_CLOCK_SKEW_MS = 3_600_000;

type JoinedDriver = Driver & { seenAt: number; beats: number };

export function listOtherDrivers(state: State, self: Driver): JoinedDriver[] {
  return [...state.drivers.values()].filter(({ id }) => id !== self.id);
}

/** True only if `driver` ran on this computer and is no longer running. */
function hasDriverExited(state: State, driver: JoinedDriver): boolean {
  const { host, job, seenAt } = driver;
  // Hosted runners are clones of one image, and GitHub reports whether their jobs have ended.
  return hasProcessExited(driver) || (!!host && job === null && hasRebooted(host, seenAt, state.started.shared));
}

/** True if a driver has a current heartbeat and has not exited, or a dispatched runner is still expected. */
export function hasActiveDriver(state: State, now: number): boolean {
  const isActive = (driver: JoinedDriver): boolean =>
    now - driver.seenAt <= state.definition.limits.lease_ms && !hasDriverExited(state, driver);
  return [...state.drivers.values()].some(isActive) || getPendingRunners(state, now).length > 0;
}

/** Returns a notice for each manually started driver that holds steps, since `self` may have to wait for its lease. */
export function describeLeaseHolders(state: State, self: Driver, now: number): string[] {
  const leaseSeconds = Math.ceil(state.definition.limits.lease_ms / 1000);
  return listOtherDrivers(state, self).flatMap(({ id, job, pid, machine, seenAt }) => {
    const stepCount = [...state.open].filter(({ driver }) => driver === id).length;
    if (job !== null || stepCount === 0) return [];
    const location = machine === self.machine ? "on this machine" : "on another machine or in another container";
    const heartbeatAge = Math.max(Math.round((now - seenAt) / 1000), 0);
    return `Another driver (process ${pid} ${location}, last heartbeat ${heartbeatAge}s ago) holds ${stepCount} of this run's steps. If it has died, this driver waits up to ${leaseSeconds}s (limits.lease) for its lease to expire, and then takes over.`;
  });
}

/**
 * Returns a function that releases the leases of lost drivers. Heartbeat timeouts are measured on this driver's own
 * clock. With `queryJobs` it also queries GitHub for the other drivers' jobs, the sync owner's first, until it finds a
 * live runner: that runner does the same before it exits.
 */
export function createLostDriverDetector(
  backend: Backend,
  journal: Journal,
  self: Driver,
): (queryJobs: boolean) => Promise<void> {
  const lastHeartbeats = new Map<string, { beats: number; at: number }>();
  let [lastCallAt, resumedAt] = [Date.now(), 0];
  return async (queryJobs) => {
    const { state } = journal;
    const { lease_ms } = state.definition.limits;
    // This process was suspended. If the system slept, the other drivers had no opportunity to record a heartbeat.
    if (Date.now() - lastCallAt > lease_ms * 0.75) {
      resumedAt = Date.now();
      lastHeartbeats.clear();
    }
    lastCallAt = Date.now();
    const otherDrivers = listOtherDrivers(state, self).sort(
      (a, b) => Number(b.id === state.syncOwner) - Number(a.id === state.syncOwner),
    );
    const lostDrivers = new Map<string, number>();
    let shouldQueryJob = queryJobs;
    for (const driver of otherDrivers) {
      const { id, job, slots, beats, seenAt } = driver;
      if (lastHeartbeats.get(id)?.beats !== beats) lastHeartbeats.set(id, { beats, at: performance.now() });
      // A wake-up runs no turn, so little is lost if clock skew ends its lease.
      const overdue = Date.now() - Math.max(seenAt, resumedAt) > lease_ms + (slots > 0 ? MAX_CLOCK_SKEW_MS : 0);
      const isTimedOut = overdue || performance.now() - (lastHeartbeats.get(id)?.at ?? 0) > lease_ms;
      if (isTimedOut || hasDriverExited(state, driver)) lostDrivers.set(id, beats);
      else if (shouldQueryJob && job !== null && (await backend.isJobFinished(job))) lostDrivers.set(id, beats);
      else if (slots > 0) shouldQueryJob = false;
    }
    if (lostDrivers.size === 0) return;
    await journal.transact((record, { drivers }) => {
      for (const [driver, beats] of lostDrivers)
        if (drivers.get(driver)?.beats === beats) record({ type: "left", driver, lost: true });
    });
  };
}

/** Returns the number of turns that one runner executes concurrently. */
export function getSlotsPerRunner({ definition }: State): number {
  return Math.ceil(definition.limits.concurrency / definition.runners);
}

/** Manually started drivers divide the slots evenly. */
export function getDriverSlots(state: State, self: Driver): number {
  if (self.job !== null || self.slots === 0) return getSlotsPerRunner(state);
  const runnerCount = 1 + listOtherDrivers(state, self).filter(({ slots }) => slots > 0).length;
  return Math.ceil(state.definition.limits.concurrency / runnerCount);
}

/** Returns the number of runners to dispatch for the steps that no driver has leased. */
export function countNeededRunners(state: State, now: number): number {
  const activeRunners = [...state.drivers.values()].filter(({ slots }) => slots > 0);
  if (!state.started.shared || activeRunners.some(({ job }) => job === null)) return 0;
  const pendingCount = getPendingRunners(state, now).length;
  const capacity = state.definition.runners - activeRunners.length - pendingCount;
  if (capacity <= 0) return 0;
  // If no runner is active, one is needed even if it can only wait for a rate limit to expire.
  const steps = getNextSteps(state, activeRunners.length > 0 ? now : getRunnerWaitDeadline(state, now));
  const turnCount = steps.filter(({ kind }) => kind === "turn").length;
  const desiredCount = Math.ceil(Math.max(turnCount, steps.length - turnCount) / getSlotsPerRunner(state));
  return Math.max(0, Math.min(capacity, desiredCount - pendingCount));
}
