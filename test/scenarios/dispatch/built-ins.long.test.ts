import { expect, test } from "vitest";
import {
  createSlowPollingWorld,
  expectSuccess,
  findIssuesByTitle,
  getStatusComment,
  listTrackingIssues,
  runQueuedJobs,
  runScheduledWakeUp,
} from "./support.ts";

const createItem = (id: string, depends_on: string[]) => ({
  id,
  title: `Part ${id}`,
  body: "Build it.",
  depends_on,
  files: [],
  criteria: ["it works"],
  size: "small",
  risk: "normal",
});
const designerRule = {
  role: "designer",
  result: { questions: [], spec: "Two parts.", items: [createItem("1", []), createItem("2", ["1"])] },
};

test("team takes a goal, once its plan is approved, to an issue and a pull request for each item", async () => {
  const world = await createSlowPollingWorld({
    script: [designerRule],
    definition: { extends: "team", approve_plan: true },
  });
  expectSuccess(await world.dispatch({ goal: "A cart" }));
  expect(world.issues()).toHaveLength(1);
  expect(world.issue(1).body).toContain("Part 2");
  expect(world.turns({ role: "worker" })).toEqual([]);

  world.maya.comment(1, "/muster answer approved");
  expect((await runQueuedJobs(world)).at(-1).outputs.state).toBe("done");
  const [[first], [second]] = [findIssuesByTitle(world, "Part 1"), findIssuesByTitle(world, "Part 2")];
  expect(second.blockedBy).toEqual([first]);
  expect(second.body).toContain("- [ ] it works");
  expect([first, second].map(({ number }) => world.labels(number))).toEqual([["muster:done"], ["muster:done"]]);
  expect(world.pulls().map(({ files }) => files)).toEqual([["item-1.txt"], ["item-2.txt"]]);
  expect(listTrackingIssues(world).map(({ title }) => title)).toEqual(["muster: A cart"]);
});

test("wave, which has no designer, takes a goal as its one item", async () => {
  const world = await createSlowPollingWorld();
  expect(expectSuccess(await world.dispatch({ goal: "A cart", workflow: "wave" })).outputs.state).toBe("done");
  expect(world.labels(findIssuesByTitle(world, "A cart")[0].number)).toEqual(["muster:done"]);
  expect(world.pulls()).toHaveLength(1);
});

test.each(["swarm", "dev"])(
  "%s takes a goal to one pull request, whose merge closes the tracking issue",
  async (workflow) => {
    const world = await createSlowPollingWorld({ script: [designerRule] });
    const { outputs } = expectSuccess(await world.dispatch({ goal: "A cart", workflow }));
    expect(outputs).toMatchObject({ state: "done", "pull-requests": "[2]" });
    expect(world.issues()).toHaveLength(1);
    expect(world.pull(2).files).toEqual(["item-1.txt", "item-2.txt"]);
    world.maya.merge(2);
    await runScheduledWakeUp(world);
    expect(world.issue(1)).toMatchObject({ state: "closed", reason: "completed" });
  },
);

test("pair releases its runner at a checkpoint, and continues after each answer", async () => {
  const world = await createSlowPollingWorld({ script: [designerRule] });
  expect(expectSuccess(await world.dispatch({ goal: "A cart", workflow: "pair" })).outputs.state).toBe(
    "needs_attention",
  );
  expect(world.turns({ item: 2 })).toEqual([]);
  expect(getStatusComment(world, 1)).toMatch(/checkpoint.*\/muster answer/s);

  world.maya.comment(1, "/muster answer Use cents.");
  await runQueuedJobs(world);
  expect(world.turns({ item: 2, role: "worker" })[0].prompt).toContain("Use cents.");
  expect(world.pulls()).toEqual([]);

  world.maya.comment(1, "/muster answer Ship it.");
  expect((await runQueuedJobs(world)).at(-1).outputs.state).toBe("done");
  expect(world.pulls()).toHaveLength(1);
  expect(world.labels(1)).toEqual([]);
});
