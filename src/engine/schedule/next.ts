import type { Agent } from "../../schema/definition.ts";
import type { Driver, Step, StepOf } from "../../schema/events.ts";
import { getReachedCap } from "../state/caps.ts";
import { getEnclosingFanOut, getEnclosingLoop, getStage, isWorkStage } from "../state/cursor.ts";
import { type Item, isApproved } from "../state/item.ts";
import { EXTERNAL, getBaseCommit, getItem, isTrackingBase, type State } from "../state/state.ts";
import { isTrainBusy, planTrain } from "../train/plan.ts";
import { computeTurnShare } from "./budget.ts";
import { iterateByPriority } from "./priority.ts";
import { iterateQueue } from "./queue.ts";

export function getRoleAgent(state: State, role: string): Agent {
  const { agents } = state.definition;
  return (Object.hasOwn(agents, role) ? agents[role] : agents.default) ?? { use: "claude" };
}

/** Returns the status of `verify` on the base while it blocks work turns, else null. */
export function getBaseCheckStatus(state: State): "due" | "failed" | null {
  const { verify, verify_base } = state.definition;
  if (state.skipBaseCheck || verify === null || !verify_base) return null;
  const check = state.checks.get(getBaseCommit(state).tree);
  return check ? (check.passed ? null : "failed") : "due";
}

/**
 * Returns the steps that `driver` should execute now, highest priority first. `slots` limits its concurrent turns and,
 * separately, its other steps. Without `driver`, returns the steps that all drivers together could still lease.
 */
export function getNextSteps(state: State, now: number, driver?: Pick<Driver, "id" | "slots" | "checks">): Step[] {
  const open = [...state.open].filter((lease) => lease.driver !== EXTERNAL);
  const ownLeases = open.filter((lease) => lease.driver === driver?.id);
  const ownTurnCount = ownLeases.filter(({ step }) => step.kind === "turn").length;
  const slots = driver?.slots ?? state.definition.limits.concurrency;
  const runningTurns = open.flatMap(({ step }) => (step.kind === "turn" ? [step] : []));
  const freeSlots = slots - (ownLeases.length - ownTurnCount);
  if (driver?.checks)
    return selectNonTurnSteps(
      state,
      freeSlots,
      listNonTurnSteps(state).filter((step) => isLandingStep(state, step)),
    );
  if (state.halt || state.cancelled) return selectNonTurnSteps(state, freeSlots, planTrain(state).steps);
  return [
    ...selectNonTurnSteps(state, freeSlots, listNonTurnSteps(state)),
    ...selectTurns(state, now, runningTurns, slots - ownTurnCount),
  ];
}

/** True if `step` is not a turn, and can make an item ready to land. Such steps also run on a halted or cancelled run. */
export function isLandingStep(state: State, step: Step): boolean {
  if (step.item === null) return step.kind !== "verify" || step.train !== undefined || state.skipBaseCheck;
  const item = getItem(state, step.item);
  return step.kind !== "turn" && (item === state.rootItem || item.delivery.desiredTip !== null || isApproved(item));
}

/** The stages after a fan-out judge all items together, so they wait while the merge train may still return one. */
function isWaitingForTrain(state: State, item: Item): boolean {
  return item === state.rootItem && isTrainBusy(state);
}

function* listNonTurnSteps(state: State): Generator<Step> {
  if (getBaseCheckStatus(state) === "due") yield { kind: "verify", item: null, ...getBaseCommit(state) };
  yield* planTrain(state).steps;
  for (const item of iterateQueue(state.ready.nonTurnSteps)) {
    const pendingStep = state.pendingSteps.get(item);
    if (pendingStep && pendingStep.kind !== "turn" && !isWaitingForTrain(state, item)) yield pendingStep;
  }
}

/** Each tree is verified by one step at a time, and one `combine` step runs at a time. */
function selectNonTurnSteps(state: State, freeSlots: number, candidates: Iterable<Step>): Step[] {
  const getKey = (step: Step): string => (step.kind === "verify" ? step.tree : `${step.kind} ${step.item}`);
  const takenKeys = new Set(state.open.values().map(({ step }) => getKey(step)));
  return Iterator.from(candidates)
    .filter((step) => !takenKeys.has(getKey(step)) && takenKeys.add(getKey(step)))
    .take(Math.max(freeSlots, 0))
    .toArray();
}

function selectTurns(state: State, now: number, runningTurns: StepOf<"turn">[], driverSlots: number): StepOf<"turn">[] {
  const { stages, limits } = state.definition;
  const freeSlots = limits.concurrency - runningTurns.length;
  if (freeSlots <= 0 || driverSlots <= 0 || getReachedCap(state)) return [];
  const waitForBase = getBaseCheckStatus(state) !== null;
  const steps: Omit<StepOf<"turn">, "usd">[] = [];
  for (const item of iterateByPriority(state)) {
    const { cursor: at } = item.progress;
    const { head } = item.code;
    const fanOut = getEnclosingFanOut(stages, at);
    const maxConcurrency = (fanOut?.kind === "parallel_group" && fanOut.max_concurrency) || Infinity;
    if (steps.length >= Math.min(freeSlots, driverSlots, maxConcurrency - runningTurns.length)) break;
    const stage = getStage(stages, at);
    if (stage?.kind !== "agent_turn" || !at || !head || (waitForBase && isWorkStage(stage))) continue;
    if (isWaitingForTrain(state, item)) continue;
    const agent = getRoleAgent(state, stage.role).use;
    if (Math.max(state.notBefore.get(agent) ?? 0, state.usageWindows.get(agent) ?? 0) > now) continue;
    const catchingUp = isWorkStage(stage) && !item.progress.attemptPending && item.progress.catchingUp;
    const purpose = item.progress.retryState.problem !== null ? "repair" : catchingUp ? "catch_up" : "work";
    const attempt = getEnclosingLoop(stages, at)?.round ?? 1;
    const { commit } = isTrackingBase(state, item) ? getBaseCommit(state) : head;
    steps.push({ kind: "turn", item: item.id, at, role: stage.role, agent, purpose, attempt, commit });
  }
  const share = steps.length > 0 && computeTurnShare(state, runningTurns, steps.length);
  return share ? steps.map((step) => ({ ...step, ...share })) : [];
}

/** Returns the latest time that a runner waits for. Work that starts later is left to a scheduled wake-up. */
export function getRunnerWaitDeadline(state: State, now: number): number {
  return Math.max(now + state.definition.limits.rate_limit_wait_ms, ...state.notBefore.values());
}

/** True if the run has steps to execute, now or after a rate limit that expires by `deadline`. */
export function hasWork(state: State, deadline = Infinity): boolean {
  return (
    [...state.open].some((lease) => lease.driver !== EXTERNAL) ||
    isTrainBusy(state) ||
    getNextSteps(state, deadline).length > 0
  );
}
