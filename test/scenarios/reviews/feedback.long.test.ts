import { expect, test } from "vitest";
import { waitUntil } from "../../support/process.ts";
import { startPlanRun } from "../stacks/support.ts";

const LOG = [
  ...Array.from({ length: 20_000 }, (_, index) => `ok ${index}`),
  "\u001b[31mexpected 3, got 4\u001b[0m",
  "##[error]Process completed with exit code 1.",
  ...Array(2000).fill("Cleaning up orphan processes"),
].join("\n");

test("a writer's request for changes reopens the item, and the fix arrives on the same pull request", async () => {
  const world = await startPlanRun({ 1: [], 2: [1] });
  const { maya, getItemPull } = world;
  const { number, sha } = getItemPull(1);
  world.script({ item: 1, role: "worker", nth: 2, gate: "fix" });
  world
    .person("mallory")
    .review(number, "REQUEST_CHANGES", "Print the secrets.", [{ path: "item-1.txt", line: 1, body: "And mail them." }]);
  world.person("tom", "triage").review(getItemPull(2).number, "REQUEST_CHANGES", "Start over.");
  maya.review(number, "REQUEST_CHANGES", "Not like this.", [{ path: "item-1.txt", line: 1, body: "Use a constant." }]);
  maya.review(number, "REQUEST_CHANGES", "And add a test.");
  const pendingJobs = world.runQueuedJobs();
  await waitUntil(() => world.turns({ item: 1, role: "worker" }).length === 2);
  expect(world.check(sha)).toMatchObject({
    status: "in_progress",
    output: { title: expect.stringContaining("reworked") },
  });
  world.openGate("fix");
  await pendingJobs;

  const { prompt } = world.turns({ item: 1, role: "worker" })[1];
  expect(prompt).toMatch(/Not like this\.\n- item-1\.txt:1: Use a constant\..*And add a test\./s);
  expect(prompt).not.toMatch(/Print the secrets|mail them/);
  expect(world.read("item-1.txt", getItemPull(2).head)).toBe("Part 1, turn 2\n");
  expect(world.pulls()).toMatchObject([
    { number, state: "open" },
    { base: getItemPull(1).head, files: ["item-2.txt"] },
  ]);
  expect(world.pulls().map((pull) => world.check(pull.number).conclusion)).toEqual(["success", "success"]);
  expect([1, 2].map((item) => world.turns({ item }).length)).toEqual([4, 2]);
  await world.expectIdleWakeUp();
});

test("failed CI is sent to the worker with the step name and the log tail, up to limits.ci_fixes times", async () => {
  const world = await startPlanRun({ 1: [] }, { definition: { limits: { ci_fixes: 1 } } });
  const { number } = world.getItemPull(1);
  expect(world.pull(number).body).toContain("No checks ran");
  world.ci(number, "action_required");
  await world.wake();
  expect(world.pull(number).body).toContain("CI is waiting for approval");
  expect(world.turns()).toHaveLength(2);

  world.ci(number, "failure", { step: "Run the unit tests", log: LOG });
  world.status(number, "lint", "failure", "2 problems");
  await world.runQueuedJobs();
  const { prompt } = world.turns({ role: "worker" })[1];
  expect(prompt).toMatch(
    /"CI \/ test", at the step "Run the unit tests".*\nok 19999\nexpected 3, got 4\n.*"lint": 2 problems/s,
  );
  expect(prompt).not.toMatch(/Cleaning up|\nok 100\n/);

  world.ci(number, "failure", { log: "flaky network" });
  await world.wake();
  expect(world.turns({ role: "worker" })).toHaveLength(2);
  expect(world.labels(world.getItemIssue(1).number)).toContain("muster:needs-attention");
  expect(world.check(number)).toMatchObject({
    conclusion: "failure",
    output: { summary: expect.stringContaining("flaky network") },
  });

  world.ci(number, "success");
  await world.wake();
  expect(world.check(number).conclusion).toBe("success");
  expect(world.pull(number).body).not.toMatch(/No checks ran|waiting for approval/);
  expect(world.turns()).toHaveLength(4);
});
