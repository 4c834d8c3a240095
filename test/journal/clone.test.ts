import { expect, test } from "vitest";
import { cloneGraph } from "../../src/util/clone.ts";
import { startSimulatedRun } from "../engine/support.ts";

test("a cloned state equals the original, shares nothing with it, and keeps its internal references", async () => {
  const { state } = (await startSimulatedRun("extends: wave", "1 2:1 3:1")).finish();
  const copy = cloneGraph(state);
  expect(copy).toEqual(state);
  expect(copy.order[0]).not.toBe(state.order[0]);
  expect(copy.order[0].plan.dependents[0]).toBe(copy.items.get("2"));
});

test("a chain of 100,000 objects is cloned without a stack overflow", () => {
  let chain = { depth: 0, next: null };
  for (let depth = 1; depth <= 100_000; depth++) chain = { depth, next: chain };
  expect(cloneGraph(chain).next.depth).toBe(99_999);
});
