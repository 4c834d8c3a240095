import { expect, test } from "vitest";
import { waitUntil } from "../../support/process.ts";
import { createPullWorld, formatGraphPlan, startPlanRun } from "./support.ts";

const DIAMOND = { 1: [], 2: [1], 3: [1], 4: [2, 3] };

test("each pull request of a diamond contains only its item's diff, and no merge method causes another turn", async () => {
  const world = await startPlanRun(DIAMOND, {
    definition: { verify: "test -f README.md" },
    settings: { rules: { main: { checks: ["muster/review"] } } },
  });
  const { maya, getItemPull } = world;
  const describeReadyPull = (id) => ({ state: "open", base: "main", draft: false, files: [`item-${id}.txt`] });
  const describeStackedPull = (id, base) => ({ state: "open", base, draft: true, files: [`item-${id}.txt`] });
  const joinBranch = `${getItemPull(4).head}.base`;
  expect([1, 2, 3, 4].map(getItemPull)).toMatchObject([
    describeReadyPull(1),
    describeStackedPull(2, getItemPull(1).head),
    describeStackedPull(3, getItemPull(1).head),
    describeStackedPull(4, joinBranch),
  ]);
  expect(getItemPull(2).body).toContain(`Merge #${getItemPull(1).number} first`);
  expect(getItemPull(4).body).toContain(`Merge #${getItemPull(2).number} and #${getItemPull(3).number} first`);

  maya.merge(getItemPull(1).number, { method: "squash", deleteBranch: "button" });
  await world.runQueuedJobs();
  expect([2, 3, 4].map(getItemPull)).toMatchObject([
    describeReadyPull(2),
    describeReadyPull(3),
    describeStackedPull(4, joinBranch),
  ]);
  expect(getItemPull(2).body).not.toContain("first");
  expect(world.getItemIssue(1).state).toBe("closed");
  expect(world.branches()).not.toContain(getItemPull(1).head);
  expect(world.check(getItemPull(2).number).output.summary).toContain("Verify: passed");

  maya.merge(getItemPull(3).number, { method: "merge" });
  await world.wake();
  expect(getItemPull(4)).toMatchObject(describeStackedPull(4, getItemPull(2).head));
  expect(world.branches()).not.toContain(joinBranch);

  // Deleting the branch through the API closes the child pull request.
  maya.merge(getItemPull(2).number, { method: "rebase", deleteBranch: "api" });
  await world.wake();
  expect(world.listItemPulls(4)).toMatchObject([{ state: "closed" }, describeReadyPull(4)]);

  maya.merge(getItemPull(4).number, { deleteBranch: "button" });
  await world.wake();
  expect(world.paths().filter((path) => path.startsWith("item-"))).toHaveLength(4);
  expect(world.branches().sort()).toEqual(["main", getItemPull(3).head]);
  expect([1, 2, 3, 4].map((id) => world.getItemIssue(id).state)).toEqual(Array(4).fill("closed"));
  expect(world.turns()).toHaveLength(8);
  await world.expectIdleWakeUp();
});

test("when the base moves, only a conflict or a rule makes a pull request catch up, and only a conflict costs a turn", async () => {
  const world = await startPlanRun({ 1: [], 2: [] }, { settings: { mergeableDelay: 1 } });
  const { maya, getItemPull } = world;
  const originalSha = getItemPull(2).sha;
  maya.push("main", { "item-1.txt": "maya was here\n" });
  await world.runQueuedJobs();
  expect(world.turns({ purpose: "catch_up", role: "worker" })).toMatchObject([{ item: "1" }]);
  expect(world.read("item-1.txt", getItemPull(1).head)).toMatch(/maya was here\nPart 1/);
  expect(getItemPull(2).sha).toBe(originalSha);

  world.repo.settings.rules.main = { upToDate: true, checks: ["muster/review"] };
  maya.push("release", { "notes.txt": "Notes.\n" });
  maya.retarget(getItemPull(1).number, "release");
  await world.wake();
  expect(getItemPull(1).base).toBe("main");
  expect(world.turns({ item: 2 })).toHaveLength(2);
  maya.merge(getItemPull(2).number);
});

test("a stack whose push is rejected for an outdated workflow file catches up and is pushed, with no further turn", async () => {
  const path = ".github/workflows/release.yml";
  const world = await createPullWorld({
    files: { "plan.md": formatGraphPlan({ 1: [], 2: [1] }), [path]: "on: release\n" },
    definition: { verify: "test -f README.md" },
    script: [{ item: 1, role: "worker", gate: "work" }],
  });
  const running = world.dispatch({ plan: "plan.md" });
  await waitUntil(() => world.turns().length === 1);
  world.maya.push("main", { [path]: "on: [release]\n" });
  world.openGate("work");
  expect(await running).toMatchObject({ code: 0, outputs: { state: "done" } });
  expect(world.pulls().map(({ head, files }) => [files, world.read(path, head)])).toEqual([
    [["item-1.txt"], "on: [release]\n"],
    [["item-2.txt"], "on: [release]\n"],
  ]);
  expect(world.turns()).toHaveLength(4);
});
