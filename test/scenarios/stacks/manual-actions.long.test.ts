import { expect, test } from "vitest";
import { waitUntil } from "../../support/process.ts";
import { startPlanRun } from "./support.ts";

test("a child that was merged into its parent's branch reaches the base, before or after the parent", async () => {
  const world = await startPlanRun({ 1: [], 2: [1], 3: [], 4: [3] });
  const { maya, getItemPull } = world;
  maya.merge(getItemPull(1).number);
  for (const id of [2, 4]) {
    maya.markReady(getItemPull(id).number);
    maya.merge(getItemPull(id).number);
  }
  await world.wake();
  expect(world.listItemPulls(2)).toMatchObject([
    { state: "merged" },
    { state: "open", base: "main", files: ["item-2.txt"] },
  ]);
  expect(world.pulls("open").map(({ files }) => files)).toContainEqual(["item-3.txt", "item-4.txt"]);
  expect([2, 4].map((id) => world.getItemIssue(id).state)).toEqual(["open", "open"]);

  for (const { number } of world.pulls("open")) maya.merge(number);
  await world.wake();
  expect(world.pulls("open")).toEqual([]);
  expect(world.paths().filter((path) => path.startsWith("item-"))).toHaveLength(4);
  expect([2, 4].map((id) => world.getItemIssue(id).state)).toEqual(["closed", "closed"]);
  expect(world.turns({ role: "worker" })).toHaveLength(4);
});

test("closing a pull request stops its item and removes its code from dependents, until it is reopened", async () => {
  const world = await startPlanRun({ 1: [], 2: [1], 3: [], 4: [] });
  const { maya, getItemPull } = world;
  maya.close(getItemPull(1).number);
  maya.close(world.getItemIssue(3).number, "not_planned");
  maya.push(getItemPull(4).head, { "item-4.txt": "Not this either.\n" });
  maya.close(getItemPull(4).number);
  await world.wake();
  expect(world.labels(world.getItemIssue(1).number)).toEqual(["muster:blocked", "muster:needs-attention"]);
  expect([1, 4].flatMap(world.listItemPulls)).toMatchObject([{ state: "closed" }, { state: "closed" }]);
  expect(world.paths(getItemPull(2).head)).not.toContain("item-1.txt");
  expect(getItemPull(2)).toMatchObject({ draft: true, base: "main", files: ["item-2.txt"] });
  expect(getItemPull(2).body).toContain(`without the code of #${getItemPull(1).number}`);
  expect(world.check(getItemPull(2).number)).toMatchObject({
    status: "in_progress",
    output: { title: expect.stringContaining("item 1") },
  });
  expect(getItemPull(3)).toMatchObject({ state: "closed", body: expect.stringContaining("not planned") });

  for (const id of [1, 4]) maya.reopen(getItemPull(id).number);
  await world.wake();
  expect(world.labels(world.getItemIssue(1).number)).toEqual(["muster:done"]);
  expect(getItemPull(2)).toMatchObject({ base: getItemPull(1).head, files: ["item-2.txt"] });
  expect([2, 4].map((id) => world.check(getItemPull(id).number).conclusion)).toEqual(["success", "success"]);
  expect([1, 2, 4].map((item) => world.turns({ item }).length)).toEqual([2, 2, 3]);
  expect(world.pulls()).toHaveLength(4);
});

test("rework is kept when a user pushes to the branch and merges it before muster's next poll", async () => {
  const world = await startPlanRun({ 1: [] }, { script: [{ role: "reviewer", nth: 2, gate: "merged" }] });
  const { maya, getItemPull } = world;
  maya.comment(world.getItemIssue(1).number, "/muster retry");
  const reworking = world.wake();
  await waitUntil(
    () => world.turns().length === 4 && world.labels(world.getItemIssue(1).number).includes("muster:in-review"),
  );
  maya.push(getItemPull(1).head, { "note.txt": "Mine.\n" });
  maya.merge(getItemPull(1).number, { deleteBranch: "api" });
  world.openGate("merged");
  await reworking;
  expect(world.pulls("open")).toMatchObject([{ base: "main", files: ["item-1.txt"] }]);
  expect(world.read("item-1.txt", getItemPull(1).head)).toContain("turn 2");
});
