import { expect, test } from "vitest";
import { waitUntil } from "../../support/process.ts";
import {
  createSlowPollingWorld,
  expectIdleWakeUp,
  expectSuccess,
  findItemPull,
  getStatusComment,
  listTrackingIssues,
  runQueuedJobs,
  runScheduledWakeUp,
} from "../dispatch/support.ts";

const getReactions = (comment) => comment.reactions.map(({ content }) => content);

test("a running job detects holds, drops and completions by polling, and corrects other labels", async () => {
  const world = await createSlowPollingWorld({
    env: { MUSTER_POLL_MS: "500" },
    script: [1, 2, 3, 4].map((item) => ({ item, role: "worker", nth: 1, gate: "never" })),
  });
  const { maya } = world;
  for (const title of ["Held", "Dropped", "Completed", "Labelled done"]) maya.openIssue(title);
  maya.openIssue("After", "Depends on: #3, #4");
  const job = world.dispatch({ issues: "1,2,3,4,5" });
  await waitUntil(
    () =>
      world.turns().length === 4 && [1, 2, 3, 4].every((issue) => world.labels(issue).join() === "muster:in-progress"),
  );

  maya.unlabel(5, "muster:todo");
  maya.label(5, "muster:in-review");
  await waitUntil(() => world.labels(5).join() === "muster:todo");
  maya.label(1, "muster:blocked");
  maya.close(2, "not_planned");
  maya.close(3);
  maya.label(4, "muster:done");
  expectSuccess(await job);

  expect(world.labels(1)).toEqual(["muster:blocked", "muster:needs-attention"]);
  expect([1, 2, 3].map((issue) => getStatusComment(world, issue))).toEqual(
    [/maya put it on hold/, /Dropped/, /Completed/].map((text) => expect.stringMatching(text)),
  );
  expect([3, 4, 5].map(world.labels)).toEqual([["muster:done"], ["muster:done"], ["muster:done"]]);
  expect(world.pulls().map(({ files, base, draft }) => [files, base, draft])).toEqual([
    [["item-5.txt"], "main", false],
  ]);

  world.issue(4).deleted = true;
  maya.label(1, "muster:todo");
  await runScheduledWakeUp(world);
  expect(world.labels(1)).toEqual(["muster:done"]);
});

test("commands work on issues, pull requests and the tracking issue, even when over 100 comments follow", async () => {
  const world = await createSlowPollingWorld({ script: [{ item: 2, role: "worker", block: "Which?" }] });
  const { maya } = world;
  maya.openIssue("Cart");
  maya.openIssue("Tax");
  expectSuccess(await world.dispatch({ issues: "1,2" }));
  const [[tracking], pull] = [listTrackingIssues(world), findItemPull(world, 1).number];

  maya.deleteComment(world.issue(1).comments[0]);
  const firstCommands = [
    maya.comment(pull, "/muster review"),
    maya.comment(1, "/muster status"),
    maya.comment(2, "/muster dance"),
    maya.comment(2, "Try `/muster cancel`."),
  ];
  for (let count = 0; count < 120; count++) world.person("mallory").comment(1, "+1");
  await runScheduledWakeUp(world);
  expect(firstCommands.map(getReactions)).toEqual([["+1"], ["+1"], ["confused"], []]);
  expect(world.turns({ item: 1 }).map(({ role }) => role)).toEqual(["worker", "reviewer", "reviewer"]);
  expect(getStatusComment(world, 1)).toContain("Accepted");
  expect(getStatusComment(world, 2)).toContain("That is not a command");

  maya.comment(pull, "/muster retry Round half up.");
  maya.comment(tracking.number, "/MUSTER retry\r\nAsk less.");
  await runScheduledWakeUp(world);
  expect(world.turns({ item: 1, role: "worker", nth: 2 })[0].prompt).toContain("Round half up.");
  expect(world.turns({ item: 2, role: "worker", nth: 2 })[0].prompt).toContain("Ask less.");

  const cancel = maya.comment(tracking.number, "/muster cancel");
  expect((await runScheduledWakeUp(world))[0].outputs.state).toBe("cancelled");
  expect(getReactions(cancel)).toEqual(["+1"]);
  expect(tracking).toMatchObject({ state: "closed", reason: "not_planned", labels: [] });
  expect(world.labels(2)).toEqual(["muster:blocked"]);
});

test("a burst of 20 events with a personal token handles each request exactly once", async () => {
  const world = await createSlowPollingWorld({ token: "user" });
  const { maya } = world;
  const items = [1, 2, 3, 4];
  for (const item of items) maya.openIssue(`Part ${item}`);
  expectSuccess(await world.dispatch({ issues: items.join() }));
  world.dropQueued();

  const commands = items.flatMap((item) => {
    maya.comment(item, `Note for ${item}.`);
    maya.unlabel(item, "muster:done");
    maya.label(item, "muster:todo");
    return [maya.comment(item, "/muster status"), maya.comment(findItemPull(world, item).number, "/muster status")];
  });
  await runQueuedJobs(world, { parallel: 2 });

  expect(world.repo.runs.filter(({ conclusion }) => conclusion === "cancelled").length).toBeGreaterThan(10);
  for (const item of items) {
    expect(
      world.turns({ item, role: "worker" }).map(({ prompt }) => prompt.split(`Note for ${item}.`).length - 1),
    ).toEqual([0, 1]);
    expect(world.labels(item)).toEqual(["muster:done"]);
    expect(getStatusComment(world, item)).toContain("Accepted");
  }
  expect(commands.map(getReactions)).toEqual(commands.map(() => ["+1"]));
  expect(listTrackingIssues(world)).toHaveLength(1);
  await expectIdleWakeUp(world);
});
