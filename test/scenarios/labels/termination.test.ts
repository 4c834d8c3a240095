import { expect, test } from "vitest";
import { openJournal } from "../../../src/app/journal.ts";
import { createPullsContext } from "../../../src/app/review.ts";
import { recordButtonClick } from "../../../src/backends/github/pulls/buttons.ts";
import { createUser } from "../../support/github/users.ts";
import { createWakeOnlyRepository } from "./in-memory.ts";

const getReactions = (comment) => comment.reactions.map(({ content }) => content);

/** Creates a run for issue 1, with tracking issue 2, and closes issue 1 as not planned. */
async function createEndingRun(actor?: string) {
  const world = createWakeOnlyRepository(actor);
  world.maya.openIssue("Cart", "", { labels: ["muster:todo"] });
  await world.wake();
  world.maya.close(1, "not_planned");
  return world;
}

test("after a run ends, /muster retry starts a new run with its note, and other commands are rejected", async () => {
  const world = await createEndingRun();
  const statusCommand = world.maya.comment(1, "/muster status");
  await world.wake();
  await world.expectIdleWakeUp();

  const lateCommands = [1, 2].map((number) => world.maya.comment(number, "/muster review"));
  const unauthorizedCommand = createUser(world.repo, "eve").comment(1, "/muster retry");
  await world.wake();
  expect([statusCommand, ...lateCommands, unauthorizedCommand].map(getReactions)).toEqual([
    ["+1"],
    ["confused"],
    ["confused"],
    [],
  ]);
  expect(await world.listRuns()).toMatchObject([{ open: false }]);
  await world.expectIdleWakeUp();

  const retry = world.maya.comment(1, "/muster retry Prices are in cents.");
  await world.wake();
  const [, secondRun] = await world.listRuns();
  expect(secondRun.order[0].progress.feedback).toEqual([{ from: "person", text: "Prices are in cents." }]);
  expect([getReactions(retry), world.issue(1).state, world.labels(1)]).toEqual([["+1"], "open", ["muster:todo"]]);
  await world.expectIdleWakeUp();
});

test.each([
  { next: "a reopening", act: ({ maya }) => maya.reopen(1) },
  { next: "the label", act: ({ maya }) => maya.label(1, "muster:todo") },
  { next: "a stranger's reopening", act: ({ repo }) => createUser(repo, "eve", "triage").reopen(1) },
])("the note of a retry reaches the new run, although $next follows it", async ({ act }) => {
  const world = await createEndingRun();
  await world.wake();
  world.maya.comment(1, "/muster retry In cents.");
  act(world);
  await world.wake();
  expect(await world.listRuns()).toMatchObject([{}, { order: [{ progress: { feedback: [{ text: "In cents." }] } }] }]);
});

test("a halted run stays open until it is retried, even if all its items have ended", async () => {
  const world = await createEndingRun();
  const journal = await openJournal(world.store, (await world.listRuns())[0].started.run);
  await journal.append({ type: "halted", cause: "interrupted", reason: "It was cancelled." });
  await world.wake();
  const retry = world.maya.comment(2, "/muster retry");
  await world.wake();
  expect([getReactions(retry), world.issue(2).state]).toEqual([["+1"], "closed"]);
  expect(await world.listRuns()).toMatchObject([{ open: false }]);
});

test("a button click has no effect on a closed run", async () => {
  const world = await createEndingRun();
  await world.wake();
  const [{ context, client }, [{ started }]] = [await world.createContext(), await world.listRuns()];
  const click = { checkRunId: 1, externalId: `${started.run}/1`, identifier: "rework", sender: { login: "maya" } };
  await recordButtonClick(createPullsContext(context, client), click);
  expect(await world.listRuns()).toMatchObject([{ order: [{ progress: { end: "dropped" } }] }]);
});

test("a request between a run's last poll and its closing starts a new run in the same wake-up", async () => {
  const world = await createEndingRun();
  world.store.before = async (_, batch) => {
    if (!batch.includes('"type":"closed"')) return;
    world.store.before = async () => {};
    world.maya.comment(1, "/muster retry");
  };
  await world.wake();
  expect(await world.listRuns()).toMatchObject([{ open: false }, { open: true }]);
});

test("/muster retry starts nothing on an issue that no run has had", async () => {
  const world = createWakeOnlyRepository();
  const retry = world.maya.comment(world.maya.openIssue("Cart"), "/muster retry");
  await world.wake();
  expect([getReactions(retry), await world.listRuns()]).toEqual([["confused"], []]);
});

test.each([
  { moment: "before the run's journal records it", log: /^runs/, open: [true] },
  { moment: "between the run's journal and the repository log", log: /^repository/, open: [false, true] },
])("a request while a run closes, $moment, is handled by exactly one run", async ({ log, open }) => {
  const world = await createEndingRun("maya");
  world.store.before = async (name, batch) => {
    if (!log.test(name) || !batch.includes('"type":"closed"')) return;
    world.store.before = async () => {};
    world.clock.now += 10_000;
    world.maya.reopen(1);
    await world.wake();
  };
  await world.wake();
  await world.wake();
  const runs = await world.listRuns();
  expect(runs.map((run) => run.open)).toEqual(open);
  expect(runs.filter(({ order }) => order[0].progress.end === null)).toHaveLength(1);
  expect(world.labels(1)).toEqual(["muster:todo"]);
  await world.expectIdleWakeUp();
});

test("a request that comes during a run's last writes keeps the run open", async () => {
  const world = await createEndingRun();
  world.github.faultFor = ({ body }) => {
    if (!body?.query?.includes("closeIssue")) return;
    world.github.faultFor = () => {};
    world.maya.comment(1, "/muster retry");
  };
  await world.wake();
  expect(await world.listRuns()).toMatchObject([{ open: true, order: [{ progress: { end: null } }] }]);
});

test("muster's own reopen event starts no run after a cancelled one", async () => {
  const world = createWakeOnlyRepository("maya");
  for (const body of ["", "Depends on: #1"]) world.maya.openIssue("Cart", body);
  await world.startRun([1, 2]);
  world.maya.label(1, "muster:blocked");
  world.maya.close(2, "not_planned");
  await world.wake();
  for (const [number, command] of [
    [2, "/muster retry"],
    [3, "/muster cancel"],
  ]) {
    world.maya.comment(number, command);
    await world.wake();
  }
  expect(world.issue(2).events.at(-1)).toMatchObject({ event: "reopened" });
  await world.expectIdleWakeUp();
});

test("muster:todo on the tracking issue of an ended run gets a comment that points to the items' issues", async () => {
  const world = await createEndingRun();
  await world.wake();
  world.maya.label(2, "muster:todo");
  await world.wake();
  expect(world.getStatusComment(2)).toContain("Ask on an item's issue");
  expect(await world.listRuns()).toHaveLength(1);
  await world.expectIdleWakeUp();
});
