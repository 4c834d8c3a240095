// Shared helpers for the pull request scenarios.
import { expect } from "vitest";
import { createWorld } from "../../support/world.ts";

/** Formats a plan from `graph`, which maps each item to its dependencies. Item 1 has the title "Part 1". */
export function formatGraphPlan(graph: Record<number, number[]>): string {
  const formatSection = ([id, dependencies]) =>
    `## Item ${id}${dependencies.length ? ` (depends_on: ${dependencies.join(", ")})` : ""}: Part ${id}\n- [ ] part ${id} works\n`;
  return Object.entries(graph).map(formatSection).join("\n");
}

/** Creates a world, dispatches a run of `plan` (text or dependency graph), and waits for that job to exit. */
export async function startPlanRun(plan: string | Record<number, number[]>, options = {}) {
  const files = { "plan.md": typeof plan === "string" ? plan : formatGraphPlan(plan), ...options.files };
  const pullWorld = await createPullWorld({ ...options, files });
  options.before?.(pullWorld);
  const outcome = await pullWorld.dispatch({ plan: "plan.md" });
  expect(outcome.code, outcome.log).toBe(options.code ?? 0);
  pullWorld.dropQueued();
  return { ...pullWorld, outcome };
}

export async function createPullWorld(options) {
  // These scenarios do not depend on polling during a job, so the poll interval can be long.
  const world = await createWorld({ env: { MUSTER_POLL_MS: "30000" }, ...options });
  const pullWorld = {
    ...world,
    /** Returns every pull request of item `id`, oldest first. */
    listItemPulls: (id) => world.pulls().filter(({ head }) => head.split("/")[2]?.startsWith(`${id}-`)),
    getItemPull: (id) => pullWorld.listItemPulls(id).at(-1),
    getItemIssue: (id) => world.issues().find(({ title }) => title === `Part ${id}`),
    /** Runs the queued workflow runs, and asserts that each succeeds. */
    async runQueuedJobs() {
      const outcomes = await world.settle();
      for (const { code, log } of outcomes) expect(code, log).toBe(0);
      return outcomes;
    },
    /** Drops the queued workflow runs and runs one scheduled wake-up instead. */
    wake() {
      world.dropQueued();
      world.schedule();
      return pullWorld.runQueuedJobs();
    },
    async expectIdleWakeUp() {
      const before = world.github.writes();
      await pullWorld.wake();
      expect(world.github.writes().slice(before.length)).toEqual([]);
    },
  };
  return pullWorld;
}
