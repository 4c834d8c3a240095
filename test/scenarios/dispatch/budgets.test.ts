import { expect, test } from "vitest";
import {
  createSlowPollingWorld,
  expectIdleWakeUp,
  expectSuccess,
  formatDependencyPlan,
  formatIndependentPlan,
  listTrackingIssues,
} from "./support.ts";

test("from plan to pull request takes at most 12 requests for an item", async () => {
  const world = await createSlowPollingWorld({
    files: { "plan.md": formatDependencyPlan([[], [1], [1], [2, 3], [], []]) },
    definition: { limits: { concurrency: 1 } },
  });
  expectSuccess(await world.dispatch({ plan: "plan.md" }));
  expect(world.pulls()).toHaveLength(6);
  expect(world.github.requests.length).toBeLessThanOrEqual(6 * 12);
});

test("200 items stay within GitHub's link limits, and an idle wake-up takes at most 5 requests", async () => {
  const dependencies = Array.from({ length: 199 }, (_, index) => index + 1);
  const plan = `${formatIndependentPlan(199)}\n## Item 200 (depends_on: ${dependencies}): All\n`;
  const world = await createSlowPollingWorld({ files: { "plan.md": plan } });
  expectSuccess(await world.dispatch({ plan: "plan.md", tokens: "0" }));
  expect(world.issues()).toHaveLength(201);
  expect(listTrackingIssues(world)[0].subIssues).toHaveLength(100);
  expect(world.issue(201).blockedBy).toHaveLength(50);
  expect(world.botComments(201)[0]).toContain("#199, #200.");
  expect(await expectIdleWakeUp(world)).toBeLessThanOrEqual(5);
});
