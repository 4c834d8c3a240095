import { expect, test } from "vitest";
import { startPlanRun } from "./support.ts";

/** Fails if `rename.txt` and `caller.txt` both exist, unless a worker has added `adapter.txt`. */
const verify = "test ! -f rename.txt -o ! -f caller.txt -o -f adapter.txt";
const ADD_CALLER = { item: 2, role: "worker", write: { "caller.txt": "caller\n" } };
const ADD_ADAPTER = { purpose: "catch_up", role: "worker", write: { "adapter.txt": "adapter\n" } };
const TWO_ITEMS = { 1: [], 2: [] };

test("land merges the item that passes on the moved base without a push, and the other after a catch-up", async () => {
  const world = await startPlanRun(TWO_ITEMS, { definition: { verify }, script: [ADD_CALLER, ADD_ADAPTER] });
  const originalSha = world.getItemPull(1).sha;
  world.maya.push("main", { "rename.txt": "renamed\n" });
  // No merge is due, so the new base starts no runner.
  expect(await world.wake()).toHaveLength(1);

  const { code, stdout } = await world.cli(["land"]);
  expect([code, stdout.match(/^Merged #/gm)?.length], stdout).toEqual([0, 2]);
  expect(world.getItemPull(1).sha).toBe(originalSha);
  expect(world.turns({ purpose: "catch_up", role: "worker" })).toMatchObject([{ item: "2" }]);
  expect(world.paths()).toContain("adapter.txt");
});

test("merge: auto verifies a merge that a push has raced, and needs attention until the base is repaired", async () => {
  const world = await startPlanRun(
    { 2: [] },
    {
      definition: { verify, merge: "auto" },
      script: [ADD_CALLER],
      before({ github, maya }) {
        github.faultFor = ({ route }) =>
          void (route.endsWith("/merge") && maya.push("main", { "rename.txt": "renamed\n" }));
      },
    },
  );
  expect(world.outcome.outputs.state).toBe("needs_attention");
  const getTrackingIssue = () => world.issues().find(({ title }) => title.startsWith("muster:"));
  expect(getTrackingIssue().body).toMatch(/not verified before the merge.*failed on it.*main moved while item 2/s);
  expect(getTrackingIssue().state).toBe("open");
  await world.expectIdleWakeUp();

  world.maya.push("main", { "adapter.txt": "adapter\n" });
  await world.wake();
  expect(getTrackingIssue().state).toBe("closed");
});

test("the log and the body explain an incompatibility, and land refuses a failing base and a cancelled run", async () => {
  const script = [{ item: 1, role: "worker", write: { "rename.txt": "renamed\n" } }, ADD_CALLER, ADD_ADAPTER];
  const world = await startPlanRun(TWO_ITEMS, { definition: { verify: `test ! -f broken.txt && ${verify}` }, script });
  // The item that is accepted later is the one that catches up.
  const [earlier, later] = world.getItemPull(1).draft ? [2, 1] : [1, 2];
  expect(world.outcome.log).toMatch(new RegExp(`item ${later} +fails verify together with item ${earlier} `));
  expect(world.getItemPull(later).body).toContain(
    `builds on #${world.getItemPull(earlier).number} because they failed`,
  );

  world.maya.push("main", { "broken.txt": "broken\n" });
  expect(await world.cli(["land"])).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/fails on main without any item: `muster logs run.*land again/),
    stderr: expect.stringContaining("verify the base alone: failed"),
  });
  expect(world.issues().find(({ title }) => title.startsWith("muster:")).body).not.toContain("waits for the base");

  world.maya.push("main", { "broken.txt": null });
  await world.cli(["cancel"]);
  expect(await world.cli(["land"])).toMatchObject({ code: 2, stderr: expect.stringContaining("Merge them on GitHub") });
  expect(world.pulls().map(({ state }) => state)).toEqual(["open", "open"]);
});
