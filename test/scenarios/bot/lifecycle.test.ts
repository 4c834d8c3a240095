import { expect, test } from "vitest";
import { waitUntil } from "../../support/process.ts";
import { createWorld } from "../../support/world.ts";
import { createDispatchOnlyWorkflow, startWorldBot } from "./support.ts";

test("the bot takes labelled issues to merged pull requests, and dispatches a runner only for agent turns", async () => {
  const world = await createWorld({ files: createDispatchOnlyWorkflow(), token: "app" });
  const { maya, github } = world;
  const bot = await startWorldBot(world);

  const firstIssue = maya.openIssue("Add a cart", "- [ ] it holds things", { labels: ["muster:todo"] });
  const secondIssue = maya.openIssue("Add a till", "", { labels: ["muster:todo"], blockedBy: [firstIssue] });
  await bot.idle();
  expect(world.turns()).toEqual([]);
  expect(world.queued()).toMatchObject([{ actor: "muster[bot]", inputs: { reason: "runner" } }]);
  expect(await bot.settle()).toMatchObject([{ code: 0 }]);
  const [cartPull, tillPull] = world.pulls();
  expect(tillPull).toMatchObject({ base: cartPull.head, draft: true });

  world.person("sam").pressButton(world.check(tillPull.number), "rework");
  const statusComment = maya.comment(firstIssue, "/muster status");
  maya.merge(cartPull.number);
  expect(await bot.settle()).toEqual([]);
  expect(statusComment.reactions).toMatchObject([{ author: "muster[bot]" }]);
  expect(world.issue(firstIssue).state).toBe("closed");
  expect(world.pull(tillPull.number)).toMatchObject({ base: "main", draft: false, files: [`item-${secondIssue}.txt`] });
  expect(world.check(tillPull.number).conclusion).toBe("success");

  const getRoles = () => world.turns({ item: secondIssue }).map(({ role }) => role);
  github.eventFaultFor = () => "double";
  maya.pressButton(world.check(tillPull.number), "review");
  await bot.settle();
  expect(getRoles()).toEqual(["worker", "reviewer", "reviewer"]);
  maya.pressButton(world.check(tillPull.number), "rework");
  await bot.settle();
  expect(getRoles().slice(3)).toEqual(["worker", "reviewer"]);
  expect(world.pulls("open")).toMatchObject([{ number: tillPull.number }]);
  expect(bot.problems().filter(({ msg }) => !msg.includes("no cost"))).toEqual([]);
});

test("a wake-up that fails on a GitHub error is retried without another delivery", async () => {
  const world = await createWorld({ files: createDispatchOnlyWorkflow() });
  const bot = await startWorldBot(world);
  world.github.fail(/^GET .*workflows/, "error", 4);
  const pull = world.maya.openPull({ files: { "a.txt": "a" } });
  await waitUntil(() => world.check(pull));
  expect(world.check(pull).conclusion).toBe("neutral");
  expect(bot.problems()).toMatchObject([{ repository: "acme/shop", msg: expect.stringContaining("502") }]);
});
