import { expect, test } from "vitest";
import { createSeedRange, runSeeds } from "./batch.ts";

test("runs terminate despite random faults, and a seed is deterministic", async () => {
  const outcomes = await runSeeds({ seeds: [...createSeedRange(1, 20), 1, 2], tracing: true });
  expect(outcomes.flatMap(({ seed, failure }) => (failure ? [{ seed, ...failure }] : []))).toEqual([]);
  expect(outcomes.slice(-2)).toEqual(outcomes.slice(0, 2));
});
