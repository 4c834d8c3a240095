// Decisions that a driver makes inside one journal transaction.

import { getPendingRunners } from "../engine/fold/fold.ts";
import type { RegistryState } from "../engine/repository/fold.ts";
import { checkDailyCaps } from "../engine/repository/spending.ts";
import { getNextSteps, getRunnerWaitDeadline, hasWork, isLandingStep } from "../engine/schedule/next.ts";
import { EXTERNAL, type State } from "../engine/state/state.ts";
import { planTrain } from "../engine/train/plan.ts";
import type { Driver, Event, Step } from "../schema/events.ts";
import { UNKNOWN_USAGE } from "../schema/usage.ts";
import { countNeededRunners, getDriverSlots, listOtherDrivers } from "./peers.ts";

type Recorder = (event: Event) => void;

/** Without `checks`, a driver with 0 slots gets only steps that run none of the repository's code. */
export function getAvailableSteps(state: State, self: Driver, now = Date.now()): Step[] {
  const steps = getNextSteps(state, now, { ...self, slots: getDriverSlots(state, self) });
  return self.slots > 0 || self.checks ? steps : steps.filter(({ kind }) => kind !== "turn" && kind !== "verify");
}

/** True if an idle driver should keep running. Runner time is billed, so this is rarely true for a runner. */
export function shouldWait(state: State, self: Driver): boolean {
  if (self.checks) return state.open.values().some(({ step }) => isLandingStep(state, step));
  const deadline = self.job === null ? Infinity : getRunnerWaitDeadline(state, Date.now());
  if (self.slots === 0 || state.cancelled || !hasWork(state, deadline)) return false;
  const otherRunners = listOtherDrivers(state, self).filter(({ slots }) => slots > 0);
  if (self.job === null || otherRunners.length === 0) return true;
  // One driver must keep monitoring a driver without recent heartbeats until its lease expires.
  return otherRunners.every(({ seenAt }) => Date.now() - seenAt > state.definition.limits.lease_ms / 2);
}

/** A dispatched runner joins even if it finds no work. Otherwise new work would wait for it to arrive. */
export function isPendingRunner(state: State, self: Driver): boolean {
  return self.job !== null && self.slots > 0 && getPendingRunners(state, Date.now()).length > 0;
}

export function ensureJoined(record: Recorder, state: State, self: Driver): void {
  if (!state.drivers.has(self.id)) record({ type: "joined", driver: self });
}

/** Leases every step that `self` can execute now. */
export function acquireLeases(record: Recorder, state: State, self: Driver, registry: RegistryState): void {
  for (const { id, driver, revoked } of [...state.open]) {
    const failure = { kind: "interrupted", message: "it was called off" } as const;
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

/** Records the runners that this driver is about to dispatch, and returns their count. */
export function recordDispatch(record: Recorder, state: State, self: Driver): number {
  const isManual = self.job === null && self.slots > 0;
  const runnerCount = isManual ? 0 : countNeededRunners(state, Date.now());
  if (runnerCount > 0) record({ type: "dispatched", runners: runnerCount });
  return runnerCount;
}
