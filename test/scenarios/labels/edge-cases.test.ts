import { expect, test } from "vitest";
import { openJournal } from "../../../src/app/journal.ts";
import { hasWriteAccess } from "../../../src/backends/github/api/access.ts";
import { createGitHubClient } from "../../../src/backends/github/api/client.ts";
import { ensureLabels } from "../../../src/backends/github/issues/labels.ts";
import { driveRun } from "../../../src/driver/drive.ts";
import { createUser } from "../../support/github/users.ts";
import { createWakeOnlyRepository } from "./in-memory.ts";

const countDispatches = ({ github }) => github.requests.filter(({ path }) => path.endsWith("/dispatches")).length;

test("a new runner is dispatched for new work after the previous runner exited idle", async () => {
  const world = createWakeOnlyRepository();
  world.maya.openIssue("Cart", "", { labels: ["muster:todo"] });
  await world.wake();
  world.maya.label(1, "muster:blocked");
  await world.wake();
  const { context } = await world.createContext("7");
  const [{ started }] = await world.listRuns();
  await driveRun(context, await openJournal(world.store, started.run), { work: true });

  world.maya.label(1, "muster:todo");
  await world.wake();
  expect(countDispatches(world)).toBe(2);
});

test("muster's own reopen event is not treated as a request, even if its timestamp is one second late", async () => {
  const world = createWakeOnlyRepository("maya");
  for (const title of ["Cart", "Search"]) world.maya.openIssue(title);
  await world.startRun([1, 2]);
  world.maya.close(1);
  await world.wake();
  world.maya.comment(1, "/muster retry");
  await world.wake();
  world.issue(1).events.findLast(({ event }) => event === "reopened").createdAt += 1000;
  await world.expectIdleWakeUp();
});

test("a user's reopen just before muster closes the issue takes effect", async () => {
  const world = createWakeOnlyRepository("maya");
  for (const title of ["Cart", "Search"]) world.maya.openIssue(title);
  await world.startRun([1, 2]);
  world.maya.comment(1, "/muster cancel");
  world.github.faultFor = ({ body }) => {
    if (!body?.query?.includes("closeIssue")) return;
    world.github.faultFor = () => {};
    world.maya.close(1);
    world.maya.reopen(1);
  };
  await world.wake();
  await world.wake();
  expect([world.issue(1).state, world.labels(1)]).toEqual(["open", ["muster:todo"]]);
});

test("while the timeline lags, muster's old label event does not authorize an unauthorized user's label", async () => {
  const world = createWakeOnlyRepository("maya");
  for (const body of ["", "Depends on: #1"]) world.maya.openIssue("Cart", body);
  await world.startRun([1, 2]);
  for (const label of ["muster:blocked", "muster:todo"]) {
    world.maya.label(1, label);
    await world.wake();
  }
  world.clock.now = Math.max(world.clock.now, Date.now());
  world.github.listLagMs = world.clock.now - world.issue(2).events.at(-1).createdAt + 15_000;
  createUser(world.repo, "eve", "triage").label(2, "muster:blocked");
  await world.wake();
  expect(await world.listRuns()).toMatchObject([
    { order: [{ progress: { stop: null } }, { progress: { stop: null } }] },
  ]);
});

test("a dispatch approves an outsider's last edit, so that a maintainer's next one is used", async () => {
  const world = createWakeOnlyRepository();
  const eve = createUser(world.repo, "eve");
  eve.openIssue("Cart", "First");
  world.clock.now += 10_000;
  eve.edit(1, { body: "Second" });
  await world.startRun([1]);
  world.maya.edit(1, { body: "Third" });
  await world.wake();
  expect(await world.listRuns()).toMatchObject([{ order: [{ plan: { spec: { body: "Third" } } }] }]);
});

test("a dependency added during a run is reported as ignored", async () => {
  const world = createWakeOnlyRepository();
  for (const body of ["", "", "Depends on: #1"]) world.maya.openIssue("Cart", body);
  await world.startRun([1, 2, 3]);
  world.maya.edit(3, { body: "Depends on: #1, #2" });
  await world.wake();
  expect(world.getStatusComment(3)).toContain("This item does not wait for `#2`,");
});

test("`Blocks:` declares a reverse dependency, and an edit that mentions a dependency keeps its text", async () => {
  const world = createWakeOnlyRepository();
  for (const body of ["", "Blocks: #1, #40"]) world.maya.openIssue("Cart", body);
  await world.startRun([1, 2]);
  world.maya.edit(1, { body: "Round it. This part needs #2." });
  await world.wake();
  const [{ items }] = await world.listRuns();
  expect(items.get("1").plan.spec).toMatchObject({ depends_on: ["2"], body: "Round it. This part needs #2." });
});

test("a locked issue does not prevent others from starting, and its stop reason appears on the tracking issue", async () => {
  const world = createWakeOnlyRepository();
  for (const body of ["Depends on: the other one", ""]) world.maya.openIssue("Cart", body, { labels: ["muster:todo"] });
  for (const number of [1, 2]) world.issue(number).locked = true;
  await world.wake();
  expect(world.labels(1)).toEqual(["muster:needs-attention"]);
  world.maya.label(2, "muster:blocked");
  await world.wake();
  expect([world.getStatusComment(2), world.getStatusComment(3)]).toEqual([
    undefined,
    expect.stringContaining("maya put it on hold"),
  ]);
  await world.expectIdleWakeUp();
});

test("the error for a disabled workflow includes the command that enables it", async () => {
  const world = createWakeOnlyRepository();
  world.repo.workflowState = "disabled_inactivity";
  await expect(world.startRun([world.maya.openIssue("Cart")])).rejects.toThrow("gh workflow enable muster.yml");
});

test("an initial 404 for an App token does not deny a maintainer's write access", async () => {
  const { github, repo } = createWakeOnlyRepository();
  let remainingFailures = 2;
  const fetch = (url, init) =>
    init.headers.authorization.startsWith("token") && remainingFailures-- > 0
      ? Response.json({ message: "Not Found" }, { status: 404 })
      : github.fetch(url, init);
  const auth = { appId: github.app.id, privateKey: github.app.privateKey };
  const client = createGitHubClient({ repository: repo.fullName, ...github.urls(), auth, fetch, writeGapMs: 0 });
  expect(await hasWriteAccess(client, { login: "maya" })).toBe(true);
});

test("two jobs can create the labels concurrently", async () => {
  const world = createWakeOnlyRepository();
  const jobs = [await world.createContext(), await world.createContext()];
  const [first, second] = await Promise.all(jobs.map(({ client }) => ensureLabels(client)));
  expect(second).toEqual(first);
  expect(world.repo.labels).toHaveLength(6);
});

test("write batches are split when GitHub fails on large requests", async () => {
  const world = createWakeOnlyRepository();
  const numbers = Array.from({ length: 8 }, () => world.maya.openIssue("Cart"));
  await world.startRun(numbers);
  world.github.faultFor = ({ write, body }) => (write && Object.keys(body.variables ?? {}).length > 6 ? "error" : null);
  world.maya.comment(9, "/muster cancel");
  await world.wake();
  expect(numbers.map(world.labels)).toEqual(numbers.map(() => ["muster:blocked"]));
});

test("a server that supports sub-issues but not dependencies gets only sub-issue links", async () => {
  const world = createWakeOnlyRepository("actions", { enterprise: true });
  world.maya.openIssue("Model");
  world.maya.openIssue("Cart", "Depends on: #1");
  await world.startRun([1, 2]);
  expect(world.issue(3).subIssues.map(({ number }) => number)).toEqual([1, 2]);
  expect(world.issue(2).blockedBy).toEqual([]);
});
