import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  deriveLifecycleEvents,
  shouldCloseRun
} from "./chunk-N64PVKLE.js";
import {
  countNeededRunners,
  createLostDriverDetector,
  describeLeaseHolders,
  getDriverSlots,
  getSlotsPerRunner,
  listOtherDrivers
} from "./chunk-6XJXBLMN.js";
import {
  getHost,
  getMachineId
} from "./chunk-GMIIUGWA.js";
import {
  createRunLog,
  getPendingRunners,
  raceWithAbort
} from "./chunk-WW7AF24X.js";
import {
  getNextSteps,
  getRunnerWaitDeadline,
  hasWork,
  isLandingStep,
  planTrain
} from "./chunk-S4IQAUP7.js";
import {
  CAP_UNITS,
  UNKNOWN_USAGE,
  createSpending,
  sumUsage,
  toSpending
} from "./chunk-RHHJRTSJ.js";
import {
  EXTERNAL,
  getLeaseUsage,
  usesPullRequests
} from "./chunk-ENCAQXMS.js";
import {
  clampDelay
} from "./chunk-HEIC4HQM.js";
import {
  pLimit
} from "./chunk-SNAWBS6P.js";
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";

// src/driver/drive.ts
import { randomUUID } from "node:crypto";
import { setTimeout as sleep3 } from "node:timers/promises";

// src/engine/repository/spending.ts
var RESERVATION_RATIO = 0.1;
var priorSpendingCache = /* @__PURE__ */ new WeakMap();
function formatUtcDate(now) {
  return new Date(now).toISOString().slice(0, 10);
}
function getSpendingToday(state, day) {
  let priorSpending = priorSpendingCache.get(state);
  if (priorSpending?.day !== day) {
    const priorLeases = state.leases.filter(({ endedAt }) => endedAt !== null && endedAt < Date.parse(day));
    priorSpending = { day, ...toSpending(sumUsage(priorLeases.flatMap((lease) => getLeaseUsage(lease) ?? []))) };
    priorSpendingCache.set(state, priorSpending);
  }
  const total = toSpending(sumUsage([state.spent, ...[...state.open].flatMap(({ metered }) => metered ?? [])]));
  return createSpending((unit) => Math.max(total[unit] - priorSpending[unit], 0));
}
function getDailyTotals(registry, state, now, driver) {
  const day = formatUtcDate(now);
  const runs = new Map(registry.spent.get(day)).set(state.started.run, getSpendingToday(state, day));
  const reservations = [...registry.reservations].flatMap(
    ([id, each]) => id !== driver && each.expiresAt > now ? each : []
  );
  const sumAmounts = (amounts) => createSpending((unit) => amounts.reduce((sum, each) => sum + each[unit], 0));
  return { spent: sumAmounts([...runs.values()]), reserved: sumAmounts(reservations) };
}
function checkDailyCaps(registry, state, now, driver) {
  const { spent, reserved } = getDailyTotals(registry, state, now, driver);
  for (const unit of CAP_UNITS) {
    const cap = state.definition.limits[`daily_${unit}`];
    if (spent[unit] + reserved[unit] < cap) continue;
    const formatAmount = (amount) => unit === "usd" ? `$${amount.toFixed(2)}` : `${Math.round(amount)} tokens`;
    const reservedNote = spent[unit] < cap ? `, and running turns hold ${formatAmount(reserved[unit])}` : "";
    return `The repository's runs have spent ${formatAmount(spent[unit])} today (UTC)${reservedNote}; limits.daily_${unit} is ${cap}.`;
  }
  return null;
}
function planReservation(registry, state, now, driver) {
  if (checkDailyCaps(registry, state, now, driver) !== null) return null;
  const { spent, reserved } = getDailyTotals(registry, state, now, driver);
  const { limits } = state.definition;
  return createSpending((unit) => (limits[`daily_${unit}`] - spent[unit] - reserved[unit]) * RESERVATION_RATIO);
}
function deriveSpendingEvents(registry, state, now) {
  const { run } = state.started;
  const day = formatUtcDate(now);
  const current = getSpendingToday(state, day);
  const recorded = registry.spent.get(day)?.get(run) ?? { usd: 0, tokens: 0 };
  return current.usd > recorded.usd || current.tokens > recorded.tokens ? [{ type: "spent", run, day, ...current }] : [];
}

// src/driver/acquire-leases.ts
function getAvailableSteps(state, self, now = Date.now()) {
  const steps = getNextSteps(state, now, { ...self, slots: getDriverSlots(state, self) });
  return self.slots > 0 || self.checks ? steps : steps.filter(({ kind }) => kind !== "turn" && kind !== "verify");
}
function shouldWait(state, self) {
  if (self.checks) return state.open.values().some(({ step }) => isLandingStep(state, step));
  const deadline = self.job === null ? Infinity : getRunnerWaitDeadline(state, Date.now());
  if (self.slots === 0 || state.cancelled || !hasWork(state, deadline)) return false;
  const otherRunners = listOtherDrivers(state, self).filter(({ slots }) => slots > 0);
  if (self.job === null || otherRunners.length === 0) return true;
  return otherRunners.every(({ seenAt }) => Date.now() - seenAt > state.definition.limits.lease_ms / 2);
}
function isPendingRunner(state, self) {
  return self.job !== null && self.slots > 0 && getPendingRunners(state, Date.now()).length > 0;
}
function ensureJoined(record, state, self) {
  if (!state.drivers.has(self.id)) record({ type: "joined", driver: self });
}
function acquireLeases(record, state, self, registry) {
  for (const { id, driver, revoked } of [...state.open]) {
    const failure = { kind: "interrupted", message: "it was called off" };
    if (driver === EXTERNAL && revoked)
      record({ type: "turned", lease: id, usage: UNKNOWN_USAGE, answer: { failure } });
  }
  for (let [event] = planTrain(state).events; event; [event] = planTrain(state).events) record(event);
  for (let steps = getAvailableSteps(state, self); steps.length > 0; steps = getAvailableSteps(state, self)) {
    const reason = steps.some(({ kind }) => kind === "turn") && checkDailyCaps(registry, state, Date.now(), self.id);
    if (reason) {
      record({ type: "halted", cause: "daily_budget", reason });
      return;
    }
    ensureJoined(record, state, self);
    for (const step of steps) {
      const driver = step.kind === "turn" && step.agent === "external" ? EXTERNAL : self.id;
      record({ type: "leased", lease: state.leases.length, driver, step });
    }
  }
}
function recordDispatch(record, state, self) {
  const isManual = self.job === null && self.slots > 0;
  const runnerCount = isManual ? 0 : countNeededRunners(state, Date.now());
  if (runnerCount > 0) record({ type: "dispatched", runners: runnerCount });
  return runnerCount;
}

// src/driver/backend-sync.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/driver/registry.ts
function updateRegistry({ registry, backend }, state, { spending }) {
  return registry.transact((record, registryState) => {
    for (const event of deriveLifecycleEvents(registryState, state, () => backend.isSynced(state))) record(event);
    if (spending) for (const event of deriveSpendingEvents(registryState, state, Date.now())) record(event);
  });
}

// src/driver/backend-sync.ts
var THROTTLE_MS_PER_ITEM = 2;
function createBackendSync(context, journal, driver, hasPolled, onUpdate) {
  const { backend, observer } = context;
  const runSerially = pLimit(1);
  const stopController = new AbortController();
  let throttleController = new AbortController();
  let needsPoll = !hasPolled;
  let syncedLength = -1;
  let isFailing = false;
  async function syncOnce() {
    if (stopController.signal.aborted) return;
    if (journal.state.syncOwner !== driver) {
      needsPoll ||= journal.state.syncOwner !== null;
      return;
    }
    if (needsPoll) {
      await backend.pollEvents(journal);
      needsPoll = false;
      onUpdate();
    }
    syncedLength = journal.length;
    if (backend.isSynced(journal.state)) return;
    await backend.syncState(journal, stopController.signal);
    await updateRegistry(context, journal.state, { spending: false });
    onUpdate();
  }
  function syncInBackground() {
    if (runSerially.pendingCount > 0) return;
    void runSerially(async () => {
      try {
        await syncOnce();
        isFailing = false;
      } catch (error) {
        if (!isFailing && !stopController.signal.aborted)
          observer.warn(`${getErrorMessage(error)}
The run continues, and the sync will be retried.`);
        isFailing = true;
      }
      const throttleMs = journal.state.order.length * THROTTLE_MS_PER_ITEM;
      await sleep(throttleMs, null, {
        signal: AbortSignal.any([throttleController.signal, stopController.signal])
      }).catch(() => {
      });
    });
  }
  return {
    scheduleSync() {
      if (journal.length !== syncedLength && !isFailing) syncInBackground();
    },
    schedulePoll() {
      needsPoll = true;
      syncInBackground();
    },
    async flush({ poll }) {
      throttleController.abort();
      await runSerially(() => {
        throttleController = new AbortController();
        needsPoll ||= poll || isFailing;
        return syncOnce();
      });
    },
    stop: () => stopController.abort()
  };
}

// src/driver/blocked-runs.ts
function countMergedItems({ order }) {
  return order.filter(({ progress }) => progress.end === "merged").length;
}
async function dispatchBlockedRuns({ registry, store, backend }, state) {
  if (state.definition.merge !== "auto" || !usesPullRequests(state)) return;
  const mergedIssues = new Set(
    state.order.filter(({ progress }) => progress.end === "merged").map(({ delivery }) => `#${delivery.issue}`)
  );
  await registry.refresh();
  for (const [run, { open }] of registry.state.runs) {
    if (!open || run === state.started.run) continue;
    const journal = createRunLog(store, run);
    await journal.refresh();
    const { order } = journal.state;
    if (order.some(({ progress }) => progress.blockers.some((name) => mergedIssues.has(name))))
      await backend.dispatch(run, 1);
  }
}

// src/driver/driver-state.ts
var StepError = class extends Error {
  constructor(cause) {
    super(getErrorMessage(cause), { cause });
  }
};

// src/driver/running-steps.ts
function createRunningSteps(executor, journal, driver, spending, onStepEnd) {
  const results = [];
  const errors = [];
  const startedLeaseIds = /* @__PURE__ */ new Set();
  const running = /* @__PURE__ */ new Map();
  async function runStep(lease, shouldPark, signal) {
    try {
      const result = await (shouldPark ? executor.park(journal, lease) : executor.perform(journal, lease, signal, spending.openAccount(lease)));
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
        if (startedLeaseIds.has(id) || leaseHolder !== driver.id && !shouldPark) continue;
        const stop = new AbortController();
        startedLeaseIds.add(id);
        running.set(id, { stop, done: runStep(id, shouldPark, stop.signal) });
      }
      for (const [id, { stop }] of running) {
        const lease = leases[id];
        if (lease?.endedAt !== null || lease.revoked && lease.step.kind === "turn") stop.abort();
      }
    },
    async stop() {
      for (const { stop } of running.values()) stop.abort();
      await Promise.all([...running.values()].map(({ done }) => done));
    }
  };
}

// src/driver/shutdown.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var FINAL_SYNC_TIMEOUT_MS = 2500;
var MAX_SYNC_ATTEMPTS = 20;
var MAX_CLOSE_ATTEMPTS = 10;
async function tryExitDriver(driverState, attempt) {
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
  const canRetrySync = attempt < 3 || journal.length > initialLength && attempt < MAX_SYNC_ATTEMPTS;
  let canExit = false;
  await journal.transact((record, state) => {
    const needsSync = joined && (state.syncOwner ?? self.id) === self.id && !context.backend.isSynced(state);
    const hasPendingWork = planTrain(state).events.length > 0 || getAvailableSteps(state, self).length > 0 || shouldWait(state, self) || recordDispatch(() => {
    }, state, self) > 0;
    canExit = !hasPendingWork && !(needsSync && canRetrySync);
    if (canExit && state.drivers.has(self.id)) record({ type: "left", driver: self.id, lost: false });
  });
  if (canExit) await recordFinalSpending(driverState);
  return canExit;
}
async function recordFinalSpending({ context, journal, spending }) {
  await spending.flush();
  await updateRegistry(context, journal.state, { spending: true });
}
async function tryCloseRun({ context: { backend, pollMs }, journal, signal }) {
  const initialLength = journal.length;
  await backend.pollEvents(journal);
  if (!backend.isPollComplete(journal.state)) return sleep2(pollMs, void 0, { signal }).catch(() => {
  });
  await journal.transact((record) => {
    if (journal.length === initialLength) record({ type: "closed" });
  });
}
async function shutDownDriver(driverState, error) {
  const { context, journal, self, runningSteps, backendSync } = driverState;
  await runningSteps.stop();
  if (error instanceof StepError) await driverState.spending.flush().catch(() => {
  });
  const interrupted = context.signal.aborted;
  await journal.transact((record, state) => {
    for (const result of runningSteps.results) record(result);
    const isLastRunner = self.slots > 0 && (self.job !== null || listOtherDrivers(state, self).every(({ slots }) => slots === 0));
    if (error instanceof StepError && !self.checks)
      record({ type: "halted", cause: "error", reason: error.message.slice(0, 4e3) });
    else if (interrupted && isLastRunner && hasWork(state))
      record({
        type: "halted",
        cause: "interrupted",
        reason: "Its driver was told to stop, by Ctrl-C or a cancelled job."
      });
    const isSyncOwner = state.syncOwner === self.id;
    if (state.drivers.has(self.id)) record({ type: "left", driver: self.id, lost: false });
    if (isSyncOwner) {
      record({ type: "joined", driver: { ...self, slots: 0 } });
      record({ type: "showing", driver: self.id });
    }
  });
  runningSteps.results.length = 0;
  const syncSignal = interrupted ? AbortSignal.timeout(FINAL_SYNC_TIMEOUT_MS) : context.signal;
  const finalSync = error === null || error instanceof StepError ? backendSync.flush({ poll: false }) : Promise.resolve();
  await waitUntilAborted(syncSignal, finalSync).catch((failure) => context.observer.warn(getErrorMessage(failure)));
  backendSync.stop();
  let runnerCount = 0;
  await Promise.all([
    journal.transact((record, state) => {
      if (state.drivers.has(self.id)) record({ type: "left", driver: self.id, lost: false });
      if (error !== null || interrupted) return;
      const unfinished = state.drivers.size === 0 && (shouldCloseRun(state) || !context.backend.isSynced(state));
      runnerCount = recordDispatch(record, state, self) || Number(unfinished);
    }),
    recordFinalSpending(driverState)
  ]);
  if (runnerCount > 0) await context.backend.dispatch(journal.state.started.run, runnerCount);
}
async function attachUnrecordedEdits({ context, journal, runningSteps }, error) {
  const saveResults = await Promise.allSettled(
    runningSteps.results.map(async (result) => context.executor.saveUnrecordedEdits(journal.state, result))
  );
  const patchPaths = saveResults.flatMap((each) => each.status === "fulfilled" && each.value || []);
  if (patchPaths.length === 0) return error;
  return new Error(`${getErrorMessage(error)}
Edits that could not be recorded are in ${patchPaths.join(", ")}.`, {
    cause: error
  });
}
var waitUntilAborted = (signal, task) => raceWithAbort(signal, task, () => {
});

// src/driver/spending.ts
function createSpendingTracker({ registry, observer }, journal, driver) {
  const usages = /* @__PURE__ */ new Map();
  const runSerially = pLimit(1);
  let total = createSpending(() => 0);
  let reservation = null;
  async function recordRunningUsage() {
    for (const lease of usages.keys()) if (journal.state.leases[lease]?.endedAt !== null) usages.delete(lease);
    if (usages.size === 0) return;
    await journal.transact((record, { leases }) => {
      for (const [lease, usage] of usages)
        if (leases[lease]?.endedAt === null && JSON.stringify(leases[lease].metered) !== JSON.stringify(usage))
          record({ type: "metered", lease, usage });
    });
  }
  async function replaceReservation(shouldRenew) {
    const recordedTotal = total;
    reservation = null;
    await recordRunningUsage();
    if (!shouldRenew && !registry.state.reservations.has(driver)) return false;
    await registry.refresh();
    const { state } = journal;
    const { lease_ms } = state.definition.limits;
    let nextReservation = null;
    await registry.transact((record, registryState) => {
      const now = Date.now();
      for (const event of deriveSpendingEvents(registryState, state, now)) record(event);
      const amount = shouldRenew ? planReservation(registryState, state, now, driver) : null;
      if (amount || registryState.reservations.has(driver))
        record({ type: "reserved", driver, usd: 0, tokens: 0, ...amount, expiresAt: now + lease_ms });
      nextReservation = amount && {
        ceiling: createSpending((unit) => recordedTotal[unit] + amount[unit]),
        renewAt: now + lease_ms / 2
      };
    });
    reservation = nextReservation;
    return reservation !== null;
  }
  function isReserved() {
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
        reserveDailyBudget: async () => isReserved() || runSerially(() => isReserved() || replaceReservation(true))
      };
    },
    flush: async () => void await runSerially(replaceReservation, false)
  };
}

// src/driver/drive.ts
async function driveRun(context, journal, { work }) {
  const { backend, job, executor } = context;
  const { state } = journal;
  if (state.closed) return updateRegistry(context, state, { spending: true });
  const slots = work === true ? getSlotsPerRunner(state) : 0;
  const self = {
    id: randomUUID().slice(0, 13),
    machine: getMachineId(),
    host: getHost(),
    pid: process.pid,
    job,
    slots,
    ...work === "checks" && { checks: true }
  };
  const initialMergedCount = countMergedItems(state);
  const releaseLostDrivers = createLostDriverDetector(backend, journal, self);
  await releaseLostDrivers(slots === 0 || getAvailableSteps(state, self).length === 0);
  if (work && job === null)
    for (const notice of describeLeaseHolders(state, self, Date.now())) context.observer.warn(notice);
  const shouldPoll = slots === 0 || state.syncOwner === null;
  if (shouldPoll) await backend.pollEvents(journal);
  const jobTimeout = new AbortController();
  const timer = job === null ? void 0 : setTimeout(() => jobTimeout.abort(), clampDelay(state.definition.limits.job_timeout_ms));
  const wakeLoop = () => driverState.wakeLoop();
  const spending = createSpendingTracker(context, journal, self.id);
  const driverState = {
    context,
    journal,
    self,
    releaseLostDrivers,
    spending,
    runningSteps: createRunningSteps(executor, journal, self, spending, wakeLoop),
    backendSync: createBackendSync(context, journal, self.id, shouldPoll, wakeLoop),
    signal: AbortSignal.any([context.signal, jobTimeout.signal]),
    wakeLoop: () => {
    },
    wakePromise: Promise.resolve()
  };
  const pollController = new AbortController();
  driverState.signal.addEventListener("abort", wakeLoop, { signal: pollController.signal });
  const pollLoop = runPollLoop(driverState, pollController.signal);
  try {
    if (!await runMainLoop(driverState)) await shutDownDriver(driverState, null);
    if (countMergedItems(state) > initialMergedCount && !context.signal.aborted)
      await dispatchBlockedRuns(context, state);
  } catch (error) {
    await shutDownDriver(driverState, error).catch(() => {
    });
    throw await attachUnrecordedEdits(driverState, error);
  } finally {
    clearTimeout(timer);
    driverState.backendSync.stop();
    pollController.abort();
    await pollLoop;
    context.observer.onStateChange?.(state);
  }
}
async function runMainLoop(driverState) {
  const { journal, self, runningSteps, backendSync, signal } = driverState;
  let exitAttempts = 0;
  while (!signal.aborted) {
    ({ promise: driverState.wakePromise, resolve: driverState.wakeLoop } = Promise.withResolvers());
    if (runningSteps.errors.length > 0) throw new StepError(runningSteps.errors[0]);
    if (driverState.connectionError && !runningSteps.isBusy()) throw driverState.connectionError;
    const isLanding = self.checks || journal.state.train.isManualLanding;
    if (journal.state.cancelled && !isLanding && runningSteps.isBusy()) await runningSteps.stop();
    await recordResultsAndLease(driverState);
    if (runningSteps.isBusy() || shouldWait(journal.state, self)) {
      exitAttempts = 0;
      backendSync.scheduleSync();
      const rateLimitDelaysMs = [...journal.state.notBefore.values(), ...journal.state.usageWindows.values()].map((at) => at - Date.now()).filter((ms) => ms > -100);
      const timer = rateLimitDelaysMs.length > 0 ? setTimeout(driverState.wakeLoop, clampDelay(Math.min(...rateLimitDelaysMs) + 1)) : void 0;
      await driverState.wakePromise;
      clearTimeout(timer);
    } else if (await tryExitDriver(driverState, ++exitAttempts)) return true;
  }
  return false;
}
async function recordResultsAndLease({ context, journal, self, runningSteps }) {
  let [recordedCount, runnerCount] = [0, 0];
  await journal.transact((record, state) => {
    recordedCount = runningSteps.results.length;
    for (const result of runningSteps.results) record(result);
    acquireLeases(record, state, self, context.registry.state);
    const shouldAcquireSync = state.syncOwner === null && (state.drivers.has(self.id) || !context.backend.isSynced(state));
    if (shouldAcquireSync || shouldWait(state, self) || isPendingRunner(state, self)) ensureJoined(record, state, self);
    if (shouldAcquireSync) record({ type: "showing", driver: self.id });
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
async function runPollLoop(driverState, signal) {
  const { context, journal, self } = driverState;
  const heartbeatMs = journal.state.definition.limits.lease_ms / 4;
  const pollMs = Math.min(context.pollMs, heartbeatMs);
  let lastHeartbeatAt = performance.now();
  let lastReadAt = lastHeartbeatAt;
  while (await sleep3(pollMs, true, { signal }).catch(() => false)) {
    try {
      await journal.refresh();
      lastReadAt = performance.now();
      driverState.connectionError = void 0;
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

export {
  updateRegistry,
  driveRun
};
