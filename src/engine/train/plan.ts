// The merge train. It verifies changes together on the latest base: during the run, to find items that are
// incompatible, and before a merge, so that the base moves only to a tree on which `verify` has passed.

import type { Event, Step } from "../../schema/events.ts";
import type { Item } from "../state/item.ts";
import { memoizeByVersion } from "../state/memoize.ts";
import { getItem, type State } from "../state/state.ts";
import { MAX_LOST_RUNNERS } from "../state/train.ts";
import { findIncompatibleChange } from "./blame.ts";
import { isCompatible, listUncheckedTrain, toTrainEntries } from "./compatibility.ts";
import { type Evaluation, evaluateTrain, searchBatch, searchEachPrefix } from "./evaluate.ts";
import { listMergeVerifySteps } from "./unverified-merges.ts";

export interface TrainPlan {
  steps: Step[];
  /** Decisions for a driver to record. The plan is computed again after each one. */
  events: Event[];
  /** The result for the items of the latest `landing_requested` event that are still accepted. */
  landing: Evaluation;
  isBaseFailing: boolean;
}

export const planTrain = memoizeByVersion(computeTrainPlan);

function computeTrainPlan(state: State): TrainPlan {
  const isStopped = state.halt !== null || state.cancelled;
  const landingItems = isStopped && !state.train.isManualLanding ? [] : listRequestedItems(state);
  const landing = evaluateTrain(
    state,
    toTrainEntries(state, landingItems),
    state.started.shared ? searchEachPrefix : searchBatch,
  );
  const plan = {
    steps: [...listMergeVerifySteps(state), ...landing.steps],
    events: listLandingEvents(state, landing),
    landing,
    isBaseFailing: landing.isBaseFailing,
  };
  if (!isStopped) addCompatibilityCheck(state, plan);
  if (state.train.lostRunnerCount >= MAX_LOST_RUNNERS) plan.steps = [];
  return plan;
}

/** Returns the items of the latest landing request that are still accepted, in merge order. */
export function listRequestedItems(state: State): Item[] {
  return state.train.landing.map((id) => getItem(state, id)).filter(({ derived }) => derived.accepted);
}

/** True while the train needs the result of a step, or has a decision to record. */
export function isTrainBusy(state: State): boolean {
  const { steps, events } = planTrain(state);
  return steps.length + events.length > 0;
}

/** The remaining items are handled once the passing ones are merged. Each then has only the base to move to. */
function listLandingEvents(state: State, { steps, passing, failing, conflicting }: Evaluation): Event[] {
  if (steps.length > 0 || passing.length > 0 || state.cancelled) return [];
  const isBehind = ({ code }: Item): boolean => code.minBaseIndex < state.bases.length - 1;
  return [
    ...failing.map(({ entry }): Event => ({ type: "incompatible", item: entry.item.id, with: null })),
    ...conflicting.filter(isBehind).map(({ id }): Event => ({ type: "behind", item: id })),
  ];
}

function addCompatibilityCheck(state: State, plan: TrainPlan): void {
  const entries = listUncheckedTrain(state);
  if (entries.length === 0) return;
  const { passing, failing, conflicting, steps, isBaseFailing } = evaluateTrain(state, entries, searchBatch);
  plan.isBaseFailing ||= isBaseFailing;
  const nextSteps = [...steps];
  const isFinal = steps.length === 0;
  for (const failingEntry of isFinal ? failing : []) {
    const outcome = findIncompatibleChange(state, failingEntry);
    if (outcome && "step" in outcome) nextSteps.push(outcome.step);
    else if (outcome) plan.events.push(outcome.event);
  }
  // Items that finish during a check share the next one, so the number of checks does not grow with the run.
  const runningStep = state.open.values().find(({ step }) => step.kind === "verify" && step.train)?.step;
  plan.steps.push(...(runningStep && nextSteps.length > 0 ? [runningStep] : nextSteps));

  const compatibleItems = new Set(passing.map(({ entry }) => entry.item));
  // A textual conflict is left to the probe and the catch-up, which change the item and so have it checked again.
  if (isFinal) for (const item of conflicting) addWithDependents(compatibleItems, item, entries);
  const added = [...compatibleItems].filter((item) => !isCompatible(state, item)).map(({ id }) => id);
  const removed = [...state.train.compatible.keys()].filter((id) => !compatibleItems.has(getItem(state, id)));
  if (added.length > 0) plan.events.unshift({ type: "compatible", added, removed });
}

function addWithDependents(items: Set<Item>, item: Item, entries: { item: Item }[]): void {
  const omitted = new Set([item.id]);
  items.add(item);
  for (const { item: other } of entries) {
    if (!other.code.upstream?.parents.some(({ id }) => omitted.has(id))) continue;
    omitted.add(other.id);
    items.add(other);
  }
}
