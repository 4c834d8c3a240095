import { expect, test } from "vitest";
import { startPlanRun } from "./support.ts";

test("a force-push that removes a dump and a merge leaves neither on a branch, and reopens the item", async () => {
  let cleanCommit = "";
  const world = await startPlanRun(
    { 1: [], 2: [1], 3: [] },
    {
      definition: { verify: "true" },
      before({ maya, repo }) {
        cleanCommit = repo.refs.get("refs/heads/main");
        maya.push("main", { "dump.sql": "secret\n" });
      },
    },
  );
  const { maya, getItemPull } = world;
  maya.merge(getItemPull(1).number, { method: "squash" });
  await world.wake();
  expect(getItemPull(2)).toMatchObject({ base: "main", draft: false });
  const taintedSha = getItemPull(3).sha;

  maya.forcePush("main", cleanCommit);
  await world.wake();
  for (const branch of world.branches()) expect(world.paths(branch), branch).not.toContain("dump.sql");
  expect(world.listItemPulls(1)).toHaveLength(2);
  expect([1, 2, 3].map(getItemPull)).toMatchObject([
    { state: "open", base: "main", files: ["item-1.txt"] },
    { state: "open", base: getItemPull(1).head, draft: true, files: ["item-2.txt"] },
    { state: "open", base: "main", files: ["item-3.txt"] },
  ]);
  expect(getItemPull(3).sha).not.toBe(taintedSha);
  expect(world.check(getItemPull(3).number).conclusion).toBe("success");
  expect(world.getItemIssue(1).state).toBe("open");
  expect(world.turns()).toHaveLength(6);
  await world.expectIdleWakeUp();
});
