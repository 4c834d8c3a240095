import { expect, test } from "vitest";
import {
  createSlowPollingWorld,
  expectIdleWakeUp,
  expectSuccess,
  getStatusComment,
  listTrackingIssues,
  runScheduledWakeUp,
  USAGE,
} from "../dispatch/support.ts";

test("an issue of a finished run is worked on again when it is reopened, or labelled while closed", async () => {
  const world = await createSlowPollingWorld();
  const { maya } = world;
  maya.openIssue("Cart");
  expectSuccess(await world.dispatch({ issues: "1" }));
  for (const [round, requestRework] of [() => maya.reopen(1), () => maya.label(1, "muster:todo")].entries()) {
    maya.merge(world.pulls("open")[0].number);
    await runScheduledWakeUp(world);
    expect(world.issues().filter(({ state }) => state === "open")).toEqual([]);
    maya.comment(1, `Round ${round} rounds wrongly.`);
    requestRework();
    await runScheduledWakeUp(world);
    expect(world.turns({ role: "worker" }).at(-1).prompt).toContain(`Round ${round} rounds wrongly.`);
    expect(world.issue(1).state).toBe("open");
  }
  expect(new Set(world.pulls().map(({ head }) => head)).size).toBe(3);
  expect(listTrackingIssues(world)).toHaveLength(3);
  expect(getStatusComment(world, 1)).toContain("Accepted");
});

test("closing and reopening between two wake-ups reopens the item, but checking a checkbox does not", async () => {
  const world = await createSlowPollingWorld({
    files: { "plan.md": "## Item 1: Cart\nUse `a_b` & <T>.\n- [ ] `sum_of` is *exact*\n" },
  });
  expectSuccess(await world.dispatch({ plan: "plan.md" }));
  world.maya.edit(2, { body: world.issue(2).body.replace("[ ]", "[x]") });
  await expectIdleWakeUp(world);

  world.maya.edit(2, { body: world.issue(2).body.replace("[x]", "[ ] it is fast\n- [x]") });
  world.maya.close(2);
  world.maya.reopen(2);
  await runScheduledWakeUp(world);
  const [, { prompt }] = world.turns({ role: "worker" });
  for (const text of ["it is fast", "`sum_of` is *exact*", "Use `a_b` & <T>."]) expect(prompt).toContain(text);
});

test("/muster retry clears a halt and uses the updated definition", async () => {
  const world = await createSlowPollingWorld({
    script: [{ usage: USAGE }],
    definition: { limits: { daily_usd: 0.1 } },
  });
  world.maya.openIssue("Cart");
  expectSuccess(await world.dispatch({ issues: "1" }));
  expect(getStatusComment(world, 2)).toContain("daily cap");

  const path = ".github/muster.yml";
  world.maya.push("main", { [path]: world.read(path).replace("daily_usd: 0.1", "daily_usd: 10") });
  world.maya.comment(2, "/muster retry");
  await runScheduledWakeUp(world);
  expect(world.labels(1)).toEqual(["muster:done"]);
});
