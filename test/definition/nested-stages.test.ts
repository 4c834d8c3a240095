import { expect, test } from "vitest";
import { loadDefinition } from "../../src/definition/load.ts";
import { validateEntry } from "../../src/journal/check.ts";
import { Event } from "../../src/schema/events.ts";

const wrapInGroups = (stage, depth) =>
  depth === 0 ? stage : wrapInGroups({ id: "group", kind: "parallel_group", body: [stage] }, depth - 1);

test("a journal's definition is validated at any depth of nested stages, without exponential time", async () => {
  const definition = await loadDefinition({ read: async () => null });
  const checkStage = (stage) =>
    validateEntry(Event, {
      type: "configured",
      at: 1,
      definition: { ...definition, stages: [wrapInGroups(stage, 18)] },
    });
  expect(checkStage({ id: "check", kind: "verify" })).toMatchObject({ type: "configured" });
  const startMs = performance.now();
  expect(() => checkStage({ id: "check", kind: "unknown" })).toThrow('"configured", at /definition/stages:');
  expect(performance.now() - startMs).toBeLessThan(5000);
});
