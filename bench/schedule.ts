// Runs modelled plans through the real engine in virtual time, and through two independent baseline schedulers.
import { loadDefinition } from "../src/definition/load.ts";
import type { Definition } from "../src/schema/definition.ts";
import { simulateEngine } from "../test/support/simulate-engine.ts";
import { generatePlan, type ModelledItem, SHAPES, type ShapeName } from "./plans.ts";

const MINUTE = 60_000;
export const SLOTS = 8;
const INDEPENDENT: ShapeName = "24 independent";
const DEPENDENT_SHAPES = (Object.keys(SHAPES) as ShapeName[]).filter((shape) => shape !== INDEPENDENT);

interface SimulationResult {
  minutes: number;
  turns: number;
}

const sumValues = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const computeGeometricMean = (values: number[]): number => Math.exp(sumValues(values.map(Math.log)) / values.length);
const getItemMinutes = ({ attempts }: ModelledItem): number =>
  sumValues(attempts.map(({ work, review }) => work + review));

/**
 * Starts each item, in plan order, as soon as its dependencies are approved and a slot is free, with no overhead.
 * Returns the total minutes.
 */
function simulateDataflow(plan: ModelledItem[]): number {
  const endTimes = new Map<string, number>();
  const ids = new Set(plan.map(({ spec }) => spec.id));
  for (let now = 0; endTimes.size < plan.length; now = Math.min(...[...endTimes.values()].filter((end) => end > now))) {
    const isApproved = (id: string): boolean => !ids.has(id) || (endTimes.get(id) ?? Infinity) <= now;
    const freeSlots = SLOTS - [...endTimes.values()].filter((end) => end > now).length;
    const ready = plan.filter(({ spec }) => !endTimes.has(spec.id) && spec.depends_on.every(isApproved));
    for (const item of ready.slice(0, freeSlots)) endTimes.set(item.spec.id, now + getItemMinutes(item));
  }
  return Math.max(...endTimes.values());
}

/** Starts each level only when the whole previous level is approved. Returns the total minutes. */
function simulateWaves(plan: ModelledItem[]): number {
  const levels = new Map<string, number>();
  for (const { spec } of plan)
    levels.set(spec.id, 1 + Math.max(0, ...spec.depends_on.map((id) => levels.get(id) ?? 0)));
  return sumValues(
    [...new Set(levels.values())].map((level) =>
      simulateDataflow(plan.filter(({ spec }) => levels.get(spec.id) === level)),
    ),
  );
}

interface FaultOptions {
  /** The fraction of reworks that conflict with dependents that have already started. */
  conflictRate?: number;
  /** If true, the first item that has dependents is rejected on both attempts. */
  dependencyFails?: boolean;
}

/** Returns the default workflow with `start_when` set to `startWhen`. */
export function createDefinition(startWhen: Definition["start_when"], slots = SLOTS): Promise<Definition> {
  const yaml = `start_when: ${startWhen}\nverify: check\nlimits: { concurrency: ${slots} }`;
  return loadDefinition({ read: async () => Buffer.from(yaml) });
}

export function simulatePlan(
  definition: Definition,
  plan: ModelledItem[],
  { conflictRate = 0, dependencyFails }: FaultOptions = {},
): SimulationResult {
  const byId = new Map(plan.map((item) => [item.spec.id, item]));
  const failingItem =
    dependencyFails && plan.find(({ spec }) => plan.some((other) => other.spec.depends_on.includes(spec.id)));
  const conflictingChanges = new Set<string>();
  const catchUpItems = new Set<string>();
  const simulateTurn = (step, turnInput, run) => {
    const item = byId.get(step.item) as ModelledItem;
    const attempts = item === failingItem ? [item.attempts[0], item.attempts[1] ?? item.catchUp] : item.attempts;
    if (step.purpose === "catch_up") catchUpItems.add(step.item);
    else if (turnInput.edits) catchUpItems.delete(step.item);
    const { work, review } = catchUpItems.has(step.item) ? item.catchUp : attempts[step.attempt - 1];
    if (!turnInput.edits) {
      const rejected = item === failingItem || step.attempt < attempts.length;
      return { ms: review * MINUTE, value: rejected ? { verdict: "changes_requested" } : {} };
    }
    const change = `${step.item}#${run.state.leases.length}`;
    const isFirstTurn = step.attempt === 1 && step.purpose === "work";
    // A catch-up, like a rework, can conflict with the item's own dependents.
    if (!isFirstTurn && item.conflictThreshold < conflictRate) conflictingChanges.add(change);
    return { ms: work * MINUTE, change, handoffMs: isFirstTurn && item.handoff ? item.handoff * MINUTE : undefined };
  };
  const getChangeOwner = (change: string): string => change.slice(0, change.indexOf("#"));
  const hasConflict = (ownChanges: string[], upstreamChanges: string[]): boolean =>
    upstreamChanges.some(
      (change) =>
        conflictingChanges.has(change) &&
        ownChanges.some((ownChange) =>
          byId.get(getChangeOwner(ownChange))?.spec.depends_on.includes(getChangeOwner(change)),
        ),
    );
  const items = plan.map(({ spec }) => spec);
  const run = simulateEngine({
    definition,
    items,
    script: conflictRate > 0 ? { turn: simulateTurn, conflicts: hasConflict } : { turn: simulateTurn },
  }).finish();
  if (!failingItem && !run.state.order.every(({ derived }) => derived.accepted))
    throw new Error("The simulated run ended with an item that is not accepted.");
  return { minutes: run.now / MINUTE, turns: run.turns.length };
}

/** Metrics of one shape. `minutes` are geometric means over the seeds; `turns` are totals. */
interface ShapeMetrics {
  shape: ShapeName;
  minutes: Record<"waves" | "dataflow" | Definition["start_when"], number>;
  turns: Record<"needed" | Definition["start_when"], number>;
}

export interface ScheduleMetrics {
  seeds: number;
  shapes: ShapeMetrics[];
  /** Speedup over `simulateDataflow`, for the four dependent shapes and for the independent items. */
  speedup: { verified: number; handoff: number; independent: number };
  /** Turns beyond one work turn and one review per attempt, summed over all shapes and settings. */
  extraTurns: number;
  /** Results for the dependent shapes, relative to `start_when: accepted` with the same fault. */
  earlyStart: ({ fault: string } & Record<"verified" | "handoff", SimulationResult>)[];
  /** `speedup.handoff` with different model parameters. The baseline keeps its 8 slots. */
  whatIf: { change: string; speedup: number }[];
}

export async function computeScheduleMetrics(seeds = 200): Promise<ScheduleMetrics> {
  const [accepted, verified, handoff] = await Promise.all(
    (["accepted", "verified", "handoff"] as const).map((startWhen) => createDefinition(startWhen)),
  );
  const generatePlans = (shape: ShapeName): ModelledItem[][] =>
    Array.from({ length: seeds }, (_, seed) => generatePlan(shape, seed));
  const simulatePlans = (plans: ModelledItem[][], definition: Definition, faults?: FaultOptions): SimulationResult => {
    const outcomes = plans.map((plan) => simulatePlan(definition, plan, faults));
    return {
      minutes: computeGeometricMean(outcomes.map(({ minutes }) => minutes)),
      turns: sumValues(outcomes.map(({ turns }) => turns)),
    };
  };
  const shapes = (Object.keys(SHAPES) as ShapeName[]).map((shape): ShapeMetrics => {
    const plans = generatePlans(shape);
    const [a, v, h] = [accepted, verified, handoff].map((definition) => simulatePlans(plans, definition));
    const baselines = {
      waves: computeGeometricMean(plans.map(simulateWaves)),
      dataflow: computeGeometricMean(plans.map(simulateDataflow)),
    };
    const minTurns = sumValues(plans.flat().map(({ attempts }) => 2 * attempts.length));
    return {
      shape,
      minutes: { ...baselines, accepted: a.minutes, verified: v.minutes, handoff: h.minutes },
      turns: { needed: minTurns, accepted: a.turns, verified: v.turns, handoff: h.turns },
    };
  });
  const computeSpeedup = (names: ShapeName[], startWhen: Definition["start_when"]): number =>
    computeGeometricMean(
      shapes.filter(({ shape }) => names.includes(shape)).map(({ minutes }) => minutes.dataflow / minutes[startWhen]),
    );
  const dependentPlans = DEPENDENT_SHAPES.flatMap(generatePlans);
  const faults: [string, FaultOptions][] = [
    ...[10, 30, 60].map((share): [string, FaultOptions] => [
      `${share}% of reworks break dependents`,
      { conflictRate: share / 100 },
    ]),
    ["a dependency fails", { dependencyFails: true }],
  ];
  const baseline = computeGeometricMean(dependentPlans.map(simulateDataflow));
  const simulateVariant = async (share: number | null, slots: number): Promise<ScheduleMetrics["whatIf"][number]> => {
    const withHandoff = (item: ModelledItem): ModelledItem =>
      share ? { ...item, handoff: share * item.attempts[0].work } : item;
    const { minutes } = simulatePlans(
      dependentPlans.map((plan) => plan.map(withHandoff)),
      await createDefinition("handoff", slots),
    );
    return {
      change: `${share ? `every item hands off at ${share * 100}%` : "as modelled"}, ${slots} slots`,
      speedup: baseline / minutes,
    };
  };
  return {
    seeds,
    whatIf: await Promise.all([
      simulateVariant(null, 24),
      simulateVariant(0.3, SLOTS),
      simulateVariant(0.3, 16),
      simulateVariant(0.15, SLOTS),
    ]),
    shapes,
    speedup: {
      verified: computeSpeedup(DEPENDENT_SHAPES, "verified"),
      handoff: computeSpeedup(DEPENDENT_SHAPES, "handoff"),
      independent: computeSpeedup([INDEPENDENT], "verified"),
    },
    extraTurns: sumValues(
      shapes.map(({ turns }) => turns.accepted + turns.verified + turns.handoff - 3 * turns.needed),
    ),
    earlyStart: faults.map(([fault, faultOptions]) => {
      const [acceptedResult, ...earlyResults] = [accepted, verified, handoff].map((definition) =>
        simulatePlans(dependentPlans, definition, faultOptions),
      );
      const [v, h] = earlyResults.map(({ minutes, turns }) => ({
        minutes: minutes / acceptedResult.minutes,
        turns: turns / acceptedResult.turns,
      }));
      return { fault, verified: v, handoff: h };
    }),
  };
}
