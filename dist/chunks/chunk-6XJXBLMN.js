import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  hasProcessExited,
  hasRebooted
} from "./chunk-GMIIUGWA.js";
import {
  getPendingRunners
} from "./chunk-WW7AF24X.js";
import {
  getNextSteps,
  getRunnerWaitDeadline
} from "./chunk-S4IQAUP7.js";

// src/driver/peers.ts
var MAX_CLOCK_SKEW_MS = 36e5;
function listOtherDrivers(state, self) {
  return [...state.drivers.values()].filter(({ id }) => id !== self.id);
}
function hasDriverExited(state, driver) {
  const { host, job, seenAt } = driver;
  return hasProcessExited(driver) || !!host && job === null && hasRebooted(host, seenAt, state.started.shared);
}
function hasActiveDriver(state, now) {
  const isActive = (driver) => now - driver.seenAt <= state.definition.limits.lease_ms && !hasDriverExited(state, driver);
  return [...state.drivers.values()].some(isActive) || getPendingRunners(state, now).length > 0;
}
function describeLeaseHolders(state, self, now) {
  const leaseSeconds = Math.ceil(state.definition.limits.lease_ms / 1e3);
  return listOtherDrivers(state, self).flatMap(({ id, job, pid, machine, seenAt }) => {
    const stepCount = [...state.open].filter(({ driver }) => driver === id).length;
    if (job !== null || stepCount === 0) return [];
    const location = machine === self.machine ? "on this machine" : "on another machine or in another container";
    const heartbeatAge = Math.max(Math.round((now - seenAt) / 1e3), 0);
    return `Another driver (process ${pid} ${location}, last heartbeat ${heartbeatAge}s ago) holds ${stepCount} of this run's steps. If it has died, this driver waits up to ${leaseSeconds}s (limits.lease) for its lease to expire, and then takes over.`;
  });
}
function createLostDriverDetector(backend, journal, self) {
  const lastHeartbeats = /* @__PURE__ */ new Map();
  let [lastCallAt, resumedAt] = [Date.now(), 0];
  return async (queryJobs) => {
    const { state } = journal;
    const { lease_ms } = state.definition.limits;
    if (Date.now() - lastCallAt > lease_ms * 0.75) {
      resumedAt = Date.now();
      lastHeartbeats.clear();
    }
    lastCallAt = Date.now();
    const otherDrivers = listOtherDrivers(state, self).sort(
      (a, b) => Number(b.id === state.syncOwner) - Number(a.id === state.syncOwner)
    );
    const lostDrivers = /* @__PURE__ */ new Map();
    let shouldQueryJob = queryJobs;
    for (const driver of otherDrivers) {
      const { id, job, slots, beats, seenAt } = driver;
      if (lastHeartbeats.get(id)?.beats !== beats) lastHeartbeats.set(id, { beats, at: performance.now() });
      const overdue = Date.now() - Math.max(seenAt, resumedAt) > lease_ms + (slots > 0 ? MAX_CLOCK_SKEW_MS : 0);
      const isTimedOut = overdue || performance.now() - (lastHeartbeats.get(id)?.at ?? 0) > lease_ms;
      if (isTimedOut || hasDriverExited(state, driver)) lostDrivers.set(id, beats);
      else if (shouldQueryJob && job !== null && await backend.isJobFinished(job)) lostDrivers.set(id, beats);
      else if (slots > 0) shouldQueryJob = false;
    }
    if (lostDrivers.size === 0) return;
    await journal.transact((record, { drivers }) => {
      for (const [driver, beats] of lostDrivers)
        if (drivers.get(driver)?.beats === beats) record({ type: "left", driver, lost: true });
    });
  };
}
function getSlotsPerRunner({ definition }) {
  return Math.ceil(definition.limits.concurrency / definition.runners);
}
function getDriverSlots(state, self) {
  if (self.job !== null || self.slots === 0) return getSlotsPerRunner(state);
  const runnerCount = 1 + listOtherDrivers(state, self).filter(({ slots }) => slots > 0).length;
  return Math.ceil(state.definition.limits.concurrency / runnerCount);
}
function countNeededRunners(state, now) {
  const activeRunners = [...state.drivers.values()].filter(({ slots }) => slots > 0);
  if (!state.started.shared || activeRunners.some(({ job }) => job === null)) return 0;
  const pendingCount = getPendingRunners(state, now).length;
  const capacity = state.definition.runners - activeRunners.length - pendingCount;
  if (capacity <= 0) return 0;
  const steps = getNextSteps(state, activeRunners.length > 0 ? now : getRunnerWaitDeadline(state, now));
  const turnCount = steps.filter(({ kind }) => kind === "turn").length;
  const desiredCount = Math.ceil(Math.max(turnCount, steps.length - turnCount) / getSlotsPerRunner(state));
  return Math.max(0, Math.min(capacity, desiredCount - pendingCount));
}

export {
  listOtherDrivers,
  hasActiveDriver,
  describeLeaseHolders,
  createLostDriverDetector,
  getSlotsPerRunner,
  getDriverSlots,
  countNeededRunners
};
