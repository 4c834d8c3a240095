// Long-running bot scenarios that start many processes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { runBotBenchmark } from "../../../bench/bot.ts";
import { waitUntil } from "../../support/process.ts";
import { createWorld } from "../../support/world.ts";
import { createDispatchOnlyWorkflow, startWorldBot } from "./support.ts";

test("no work is duplicated when the workflow's own triggers are also enabled", async () => {
  const world = await createWorld();
  const bot = await startWorldBot(world);
  const issue = world.maya.openIssue("Add a cart", "", { labels: ["muster:todo"] });
  await Promise.all([world.settle({ parallel: 2 }), bot.idle()]);
  await bot.settle();
  const retry = world.maya.comment(issue, "/muster retry");
  await Promise.all([world.settle({ parallel: 2 }), bot.idle()]);
  await bot.settle();

  expect(world.turns().map(({ role }) => role)).toEqual(["worker", "reviewer", "worker", "reviewer"]);
  expect(world.issues()).toHaveLength(2);
  expect(world.pulls()).toHaveLength(1);
  expect(world.botComments(issue)).toHaveLength(1);
  expect(retry.reactions).toHaveLength(1);
  expect(world.labels(issue)).toEqual(["muster:done"]);
  expect(world.check(world.pulls()[0].number).conclusion).toBe("success");
  expect(bot.problems().filter(({ level }) => level >= 50)).toEqual([]);
});

test("on Enterprise Server, the bot runs setup and verify only on a runner, and skips other repositories", async () => {
  const world = await createWorld({ enterprise: true, files: createDispatchOnlyWorkflow() });
  // No runner can start unless the bot re-enables the workflow.
  world.repo.workflowState = "disabled_inactivity";
  const markerFile = join(world.directory, "ran");
  const definition = JSON.stringify({
    agents: { default: world.definition },
    sandbox: "off",
    setup: `touch ${markerFile}`,
    verify: `touch ${markerFile}`,
    verify_base: true,
  });
  world.maya.push("main", { ".github/muster.yml": definition });
  const otherProject = world.addProject({ name: "acme/site", files: { ".github/workflows/muster.yml": null } });
  const bot = await startWorldBot(world);

  otherProject.maya.openIssue("Not for muster", "", { labels: ["muster:todo"] });
  otherProject.maya.openPull({ files: { "a.txt": "a" } });
  world.maya.openIssue("Add a cart", "", { labels: ["muster:todo"] });
  await bot.idle();
  expect(existsSync(markerFile)).toBe(false);
  expect(otherProject.repo.pushes).toEqual([]);
  expect(otherProject.repo.checkRuns).toEqual([]);

  await bot.settle();
  expect(existsSync(markerFile)).toBe(true);
  expect(world.pulls()).toHaveLength(1);
});

test("a bot that is killed during a write loses nothing, including a button click during its downtime", async () => {
  const world = await createWorld({ files: createDispatchOnlyWorkflow(), token: "app" });
  const { maya, github } = world;
  const killedBot = await startWorldBot(world);
  const killOnQuery = (bot, pattern) =>
    github.fail(({ body }) => pattern.test(body?.query) && process.kill(bot.worker, "SIGKILL"), "lost_answer");
  killOnQuery(killedBot, /createIssue/);
  const issue = maya.openIssue("Add a cart", "", { labels: ["muster:todo"] });
  expect((await killedBot.process).code).toBe(1);
  killedBot.unhook();

  const secondBot = await startWorldBot(world);
  await secondBot.settle();
  expect(world.issues()).toHaveLength(2);
  expect(world.labels(issue)).toEqual(["muster:done"]);

  secondBot.process.kill();
  await secondBot.process;
  maya.pressButton(world.check(world.pulls()[0].number), "review");
  await waitUntil(() => github.attempts.at(-1).delivery.payload.requested_action);
  secondBot.unhook();
  const thirdBot = await startWorldBot(world);
  await waitUntil(() => world.queued().length > 0);
  await thirdBot.settle();
  expect(world.turns().map(({ role }) => role)).toEqual(["worker", "reviewer", "reviewer"]);

  const writes = github.writes();
  await Promise.all(github.attempts.map(({ delivery }) => thirdBot.deliver(delivery)));
  await thirdBot.idle();
  expect(github.writes()).toEqual(writes);
});

test("an unresponsive bot is taken over once its lease expires", async () => {
  const world = await createWorld({ files: createDispatchOnlyWorkflow(), definition: { limits: { lease: "2s" } } });
  const suspendedBot = await startWorldBot(world);
  onTestFinished(() => void process.kill(suspendedBot.worker, "SIGKILL"));
  world.github.fail(
    ({ body }) => /createIssue/.test(body?.query) && process.kill(suspendedBot.worker, "SIGSTOP"),
    "error",
  );
  const issue = world.maya.openIssue("Add a cart", "", { labels: ["muster:todo"] });
  await waitUntil(() => world.github.requests.some(({ status }) => status === 502));
  suspendedBot.unhook();

  await startWorldBot(world);
  await waitUntil(() => world.botComments(issue).length > 0);
  expect(world.issues()).toHaveLength(2);
});

test("shuffled and repeated deliveries end in the same state as those in order", async () => {
  const metrics = await runBotBenchmark({ dist: inject("dist"), repositories: 1, deliveries: 50 });
  // One runner for the two labelled issues, and one for the requested review.
  expect(metrics).toMatchObject({ acknowledged: 50, sameEndState: true, dispatches: 2 });
  expect(metrics.wakeUps).toBeLessThan(10);
});
