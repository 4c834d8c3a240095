import { expect, test } from "vitest";
import { createPullWorld, formatGraphPlan, startPlanRun } from "./support.ts";

test("a pull request that was merged before its killed runner could record it is not opened, or pushed, again", async () => {
  const world = await createPullWorld({ files: { "plan.md": formatGraphPlan({ 1: [] }) } });
  const job = world.dispatch({ plan: "plan.md" });
  world.github.listeners.push(({ name }) => name === "pull_request" && job.kill("SIGKILL"));
  await job;
  world.maya.merge(world.getItemPull(1).number, { deleteBranch: "button" });
  await world.wake();
  expect(world.pulls()).toMatchObject([{ state: "merged" }]);
  expect(world.branches()).toEqual(["main"]);
  expect(world.getItemIssue(1).state).toBe("closed");
});

test("if Actions may not open pull requests, the error names the setting, and a user's pull request for the branch is adopted", async () => {
  const world = await startPlanRun({ 1: [] }, { settings: { actionsMayOpenPulls: false }, code: 1 });
  expect(world.outcome.log).toContain("Allow GitHub Actions to create and approve pull requests");

  const head = world.branches().find((name) => name !== "main");
  const forged = world
    .person("mallory")
    .openPull({ head, fork: true, body: `<!-- muster:pull ${head} -->`, files: { "x.txt": "x\n" } });
  const number = world.maya.openPull({ head, title: "By hand", body: "My words." });
  await world.wake();
  expect(world.pull(number)).toMatchObject({ title: "By hand", body: "My words." });
  expect([number, forged].map((pullNumber) => world.check(pullNumber).conclusion)).toEqual(["success", "neutral"]);
  expect(world.pulls()).toHaveLength(2);
});
