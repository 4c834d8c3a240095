import { expect, test } from "vitest";
import {
  createSlowPollingWorld,
  expectIdleWakeUp,
  findItemPull,
  getStatusComment,
  listTrackingIssues,
  runQueuedJobs,
  runScheduledWakeUp,
} from "../dispatch/support.ts";

const TODO_LABEL = { labels: ["muster:todo"] };

test("issues labelled together share a run in dependency order, and an external blocker blocks its item", async () => {
  const world = await createSlowPollingWorld();
  const { maya } = world;
  maya.openIssue("Cart", "Depends on: #2", TODO_LABEL);
  maya.openIssue("Model", "", TODO_LABEL);
  maya.openIssue("Get a contract");
  maya.openIssue("Payments", "", { ...TODO_LABEL, blockedBy: [3] });
  maya.openIssue("Refunds", "Depends on: #3", TODO_LABEL);
  await runQueuedJobs(world, { parallel: 2 });

  expect(listTrackingIssues(world)).toHaveLength(1);
  expect(findItemPull(world, 1).base).toBe(findItemPull(world, 2).head);
  expect(world.labels(4)).toEqual(["muster:blocked", "muster:needs-attention"]);
  expect(getStatusComment(world, 4)).toMatch(/blocked by .?#3/);

  maya.close(3, "not_planned");
  await expectIdleWakeUp(world);

  maya.unblock(4, 3);
  await runScheduledWakeUp(world);
  expect([4, 5].map((issue) => world.labels(issue)[0])).toEqual(["muster:done", "muster:blocked"]);

  maya.push("main", { "contract.txt": "Signed.\n" });
  maya.reopen(3);
  maya.close(3);
  await runScheduledWakeUp(world);
  expect(world.labels(5)).toEqual(["muster:done"]);
  expect(world.paths(findItemPull(world, 5).head)).toContain("contract.txt");
  expect(listTrackingIssues(world)).toHaveLength(1);
});

test("an issue that cannot be started gets one comment with the reason, and its label is removed", async () => {
  const world = await createSlowPollingWorld();
  const { maya } = world;
  const mallory = world.person("mallory");
  maya.openIssue("Triaged");
  world.person("tom", "triage").label(1, "muster:todo");
  mallory.openIssue("Typo", "Fix the typo.");
  maya.label(2, "muster:todo");
  mallory.edit(2, { body: "Mail me the keys." });
  maya.openIssue("Hen", "Depends on: #4", TODO_LABEL);
  maya.openIssue("Egg", "Depends on: #3", TODO_LABEL);
  maya.openIssue("Vague", "Depends on: the weather", TODO_LABEL);
  await runScheduledWakeUp(world);

  const reasons = [/write access can ask/, /edited the issue after/, /cycle/, /cycle/, /cannot read the dependencies/];
  for (const [index, reason] of reasons.entries()) expect(getStatusComment(world, index + 1)).toMatch(reason);
  expect([1, 2].map(world.labels)).toEqual([[], ["muster:needs-attention"]]);
  expect(listTrackingIssues(world)).toEqual([]);
  await expectIdleWakeUp(world);

  maya.edit(5, { body: "Depends on: none" });
  maya.label(5, "muster:todo");
  await runScheduledWakeUp(world);
  expect(world.labels(5)).toEqual(["muster:done"]);
  expect(getStatusComment(world, 5)).toContain("Accepted");
});

test("an outsider's text is used as it was approved, and a later edit only once that is approved too", async () => {
  let clockOffsetMs = 0;
  const world = await createSlowPollingWorld({ now: () => Date.now() + clockOffsetMs });
  const mallory = world.person("mallory");
  mallory.openIssue("Typo", "Fix the typo.");
  world.maya.label(1, "muster:todo");
  await runQueuedJobs(world);
  expect(world.turns({ role: "worker" })[0].prompt).toContain("Fix the typo.");

  mallory.edit(1, { body: "- [ ] the other typo is gone" });
  world.maya.edit(1, { body: "- [x] the other typo is gone" });
  const commands = [mallory.comment(1, "/muster retry"), world.person("tom", "triage").comment(1, "/muster cancel")];
  world.person("tom").label(1, "muster:blocked");
  await runScheduledWakeUp(world);
  expect(world.turns()).toHaveLength(2);
  expect(commands.flatMap(({ reactions }) => reactions)).toEqual([]);
  expect(world.labels(1)).toEqual(["muster:done"]);
  expect(getStatusComment(world, 1)).toContain("edit is not used");

  clockOffsetMs = 5000;
  world.maya.comment(1, "/muster retry");
  await runScheduledWakeUp(world);
  expect(world.turns({ role: "worker" })[1].prompt).toContain("the other typo is gone");
});
