// Generates modelled plans from a seed: the dependency graph and the duration of each turn, in minutes.
import type { ItemSpec } from "../src/schema/results.ts";
import { createItemSpec, createSeededRandom } from "../test/support/simulate-engine.ts";

export interface ModelledItem {
  spec: ItemSpec;
  /** One entry per attempt. One item in four is rejected once. */
  attempts: { work: number; review: number }[];
  /** Minutes into the first turn at which the item hands off, or null if it does not. */
  handoff: number | null;
  /** Turn durations of a catch-up, needed when a dependency's rework conflicts with this item. */
  catchUp: { work: number; review: number };
  /** The item's rework conflicts with its dependents if this value is below `conflictRate`. */
  conflictThreshold: number;
}

type Random = () => number;
type Shape = (random: Random) => number[][];

const createArray = <T>(count: number, createElement: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => createElement(i));

/** Returns one or two random indexes from `start` (inclusive) to `end` (exclusive). */
function pickDependencies(random: Random, start: number, end: number): number[] {
  return [...new Set(createArray(random() < 0.5 ? 1 : 2, () => start + Math.floor(random() * (end - start))))];
}

/** Each shape returns, for each item, the indexes of its dependencies. */
export const SHAPES = {
  "6, the last on all": () => createArray(6, (index) => (index === 5 ? [0, 1, 2, 3, 4] : [])),
  "a chain of 6": () => createArray(6, (index) => (index > 0 ? [index - 1] : [])),
  "4 layers of 5": (random) =>
    createArray(20, (index) =>
      index < 5 ? [] : pickDependencies(random, index - (index % 5) - 5, index - (index % 5)),
    ),
  "24, 70% dependent": (random) =>
    createArray(24, (index) => (index > 0 && random() < 0.7 ? pickDependencies(random, 0, index) : [])),
  "24 independent": () => createArray(24, () => []),
} satisfies Record<string, Shape>;
export type ShapeName = keyof typeof SHAPES;

export function generatePlan(shape: ShapeName, seed: number): ModelledItem[] {
  const random = createSeededRandom(`${shape} ${seed}`);
  const sampleLogNormal = (median: number, sigma: number): number =>
    median * Math.exp(sigma * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
  const sampleAttempt = (median: number): { work: number; review: number } => ({
    work: sampleLogNormal(median, 0.55),
    review: sampleLogNormal(7, 0.3),
  });
  return SHAPES[shape](random).map((dependencies, index) => {
    const firstAttempt = sampleAttempt(18);
    // The estimate is off by a factor of 1.5 or more in one case of three. Each size is about twice the previous one.
    const estimate = sampleLogNormal(firstAttempt.work, 0.4);
    const size = estimate < 18 / Math.SQRT2 ? "small" : estimate < 18 * Math.SQRT2 ? "medium" : "large";
    return {
      spec: createItemSpec(index + 1, {
        size,
        depends_on: dependencies.map((dependencyIndex) => String(dependencyIndex + 1)),
      }),
      attempts: random() < 0.25 ? [firstAttempt, sampleAttempt(6)] : [firstAttempt],
      handoff: random() < 0.5 ? 0.3 * firstAttempt.work : null,
      catchUp: sampleAttempt(6),
      conflictThreshold: random(),
    };
  });
}
