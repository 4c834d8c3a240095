// A user's objection blocks a merge, and clearing it lets `merge: auto` continue.
import { expect, test } from "vitest";
import { mergePendingPulls } from "../../../src/backends/github/pulls/land.ts";
import { getNextSteps } from "../../../src/engine/schedule/next.ts";
import { buildTurnInput } from "../../../src/prompts/turn-input.ts";
import { UNKNOWN_USAGE } from "../../../src/schema/usage.ts";
import { createUser } from "../../support/github/users.ts";
import { createSuccessResult } from "../../support/simulate-engine.ts";
import { createAcceptedRun } from "./in-memory.ts";

/** Returns a run with one accepted item, its issue and pull request, an unrelated issue, and `merge: auto` enabled. */
async function createMergeableRun({ settings = {}, isAutoMerge = true } = {}) {
  const run = await createAcceptedRun(1, { settings });
  const wake = () => run.connectAs("app").wakeWithIssues();
  await wake();
  const { issue, pull } = run.getItem(1).delivery;
  const other = run.maya.openIssue("Migrate the data");
  if (isAutoMerge) await run.enableAutoMerge();
  return {
    ...run,
    wake,
    issue,
    pull,
    other,
    tracking: run.journal.state.rootItem.delivery.issue,
    body: run.repo.issues[issue - 1].body,
    tom: createUser(run.repo, "tom", "triage"),
    getNote: () => run.getMergeNotes()[pull - 1]?.replaceAll(/\\|\u200b|<!-- -->/g, ""),
  };
}

async function approveReview({ journal }) {
  const [step] = getNextSteps(journal.state, Date.now());
  const input = buildTurnInput(journal.state, step);
  expect(input.returns).toBe("verdict");
  const lease = journal.state.leases.length;
  const answer = { result: { returns: "verdict", value: createSuccessResult(input) } };
  await journal.append(
    { type: "leased", lease, driver: "test", step },
    { type: "turned", lease, usage: UNKNOWN_USAGE, answer },
  );
}

const createLabelCase = (target, label) => ({
  name: `the label ${label} on the ${target}`,
  object: (run) => run.tom.label(run[target], label),
  note: `has the label "${label}". Remove the label`,
  clear: (run) => run.tom.unlabel(run[target], label),
});

test.each([
  {
    name: "a teammate's fix that closes the issue",
    object: ({ maya, issue }) => maya.merge(maya.openPull({ files: { "fix.txt": "x\n" }, body: `Fixes #${issue}` })),
    note: "is closed. Reopen it",
    clear: ({ maya, issue }) => maya.reopen(issue),
  },
  {
    name: "a triager's closing of the issue",
    object: ({ tom, issue }) => tom.close(issue, "not_planned"),
    note: "is closed. Reopen it",
    clear: ({ tom, issue }) => tom.reopen(issue),
  },
  {
    name: "a new dependency link",
    object: ({ tom, issue, other }) => tom.block(issue, other),
    note: "is blocked by",
    clear: ({ maya, other }) => maya.close(other),
  },
  {
    name: "a new dependency in the text",
    object: ({ maya, issue, other, body }) => maya.edit(issue, { body: `${body}\n\nDepends on: #${other}` }),
    note: "is blocked by",
    clear: ({ maya, other }) => maya.close(other),
  },
  {
    name: "an edit after the approval",
    object: ({ maya, issue, body }) => maya.edit(issue, { body: `${body}\n\nKeep the old format.` }),
    note: "was edited after the approval",
    async clear(run) {
      run.maya.comment(run.issue, "/muster review");
      await run.wake();
      await approveReview(run);
    },
  },
  ...["muster:blocked", "do-not-merge/hold", "DoNotMerge", "Don't merge"].map((name) => createLabelCase("pull", name)),
  ...["muster:blocked", "DNM"].map((name) => createLabelCase("issue", name)),
  createLabelCase("tracking", "muster:blocked"),
])("$name blocks merge: auto until it is cleared", async ({ object, note, clear }) => {
  const run = await createMergeableRun();
  object(run);
  await run.wake();
  await run.wake();
  expect(run.getNote()).toContain(note);
  const before = [run.store.pushes, run.github.writes()];
  await run.wake();
  expect([run.store.pushes, run.github.writes()]).toEqual(before);

  await clear(run);
  await run.wake();
  expect(run.getNote()).toBe("merged");
  await run.wake();
  expect(run.getItem(1).progress).toMatchObject({ end: "merged", attempts: 1 });
});

test("an objection that no poll of the issues has seen blocks the merge", async () => {
  const run = await createMergeableRun();
  run.maya.edit(run.issue, { title: "Another title" });
  await run.connectAs("app").wake();
  expect(run.getNote()).toContain("was edited after the approval");
});

test("a closed issue is not reopened when its item catches up with the base", async () => {
  const run = await createMergeableRun();
  run.maya.close(run.issue);
  await run.wake();
  run.maya.push("main", { "1.txt": "A conflicting line.\n" });
  await run.wake();
  expect(run.getItem(1).derived.accepted).toBe(false);
  expect(run.repo.issues[run.issue - 1].state).toBe("closed");
});

test("muster land obeys a label, but not an edit or an unrelated label", async () => {
  const run = await createMergeableRun();
  run.tom.edit(run.issue, { body: "Something else." });
  await run.wake();
  expect(run.getNote()).toContain("has an edit that muster has not used");
  run.tom.label(run.pull, "DO NOT MERGE");
  run.tom.label(run.pull, "no-merge-conflicts");
  expect(await run.connectAs("maya").land()).toEqual([expect.stringContaining('has the label "DO NOT MERGE"')]);
  run.tom.unlabel(run.pull, "DO NOT MERGE");
  expect(await run.connectAs("maya").land()).toEqual([expect.stringMatching(/^Merged/)]);
});

test("a flaky merged tree still blocks the merge after another blocker has come and gone", async () => {
  const { journal, wake, tom, pull, getItem, getNote } = await createMergeableRun();
  const head = getItem(1).code.head.commit;
  const record = { head, fingerprint: null, blocker: { code: "verify_flaky" }, queued: false };
  await journal.append({ type: "merge_attempted", item: "1", record });
  tom.label(pull, "do-not-merge");
  await wake();
  expect(getNote()).toContain("do-not-merge");
  tom.unlabel(pull, "do-not-merge");
  await wake();
  expect(getNote()).toContain("flaky");
});

test("without verify, a force-push of the base after the last poll blocks the merge", async () => {
  const { repo, maya, journal, connectAs, enableAutoMerge } = await createAcceptedRun(1);
  const cleanCommit = repo.refs.get("refs/heads/main");
  maya.push("main", { "dump.sql": "secret\n" });
  const { wake, context } = connectAs("app");
  await wake();
  await enableAutoMerge();
  maya.forcePush("main", cleanCommit);
  await mergePendingPulls(context.client, context.branches, journal, new AbortController().signal);
  expect(repo.refs.get("refs/heads/main")).toBe(cleanCommit);
  expect(journal.state.github.merges.get("1").blocker).toEqual({ code: "changed_since_review" });
});

/** The required check never starts on the queue's commit, so an entry stays in the queue. */
const QUEUE_SETTINGS = { rules: { main: { queue: true, checks: ["muster/review"] } } };

test.each([
  createLabelCase("pull", "DNM"),
  {
    name: "a closed issue",
    object: ({ tom, issue }) => tom.close(issue, "not_planned"),
    note: "is closed. Reopen it",
    clear: ({ tom, issue }) => tom.reopen(issue),
  },
])("$name removes the merge queue entry of merge: auto until it is cleared", async ({ object, note, clear }) => {
  const run = await createMergeableRun({ settings: QUEUE_SETTINGS });
  await run.wake();
  expect(run.repo.queue).toHaveLength(1);
  object(run);
  await run.wake();
  expect([run.repo.queue, run.getNote()]).toEqual([[], expect.stringContaining(note)]);
  const before = [run.store.pushes, run.github.writes()];
  await run.wake();
  expect([run.store.pushes, run.github.writes()]).toEqual(before);

  clear(run);
  await run.wake();
  expect(run.repo.queue).toHaveLength(1);
});

test.each([
  { name: "a hold", stop: ({ maya, issue }) => maya.label(issue, "muster:blocked") },
  { name: "a request for rework", stop: ({ maya, issue }) => maya.comment(issue, "/muster retry Add a test.") },
  { name: "a cancellation", stop: ({ maya, tracking }) => maya.comment(tracking, "/muster cancel") },
])("$name removes the merge queue entry of merge: auto", async ({ stop }) => {
  const run = await createMergeableRun({ settings: QUEUE_SETTINGS });
  await run.wake();
  expect(run.repo.queue).toHaveLength(1);
  stop(run);
  await run.wake();
  expect(run.repo.queue).toEqual([]);
});

test("a label removes the merge queue entry of muster land, but not a user's entry", async () => {
  const run = await createMergeableRun({ settings: QUEUE_SETTINGS, isAutoMerge: false });
  const getBody = () => run.repo.issues[run.pull - 1].body;
  expect(await run.connectAs("maya").land()).toEqual([expect.stringContaining("is in the merge queue")]);
  run.tom.label(run.pull, "DNM");
  await run.wake();
  expect([run.repo.queue, getBody()]).toEqual([[], expect.stringMatching(/Removed from the merge queue.*DNM/)]);
  run.tom.unlabel(run.pull, "DNM");
  await run.wake();
  expect([run.repo.queue, getBody()]).toEqual([[], expect.not.stringContaining("merge queue")]);

  run.maya.enqueue(run.pull);
  run.tom.label(run.pull, "DNM");
  await run.wake();
  expect(run.repo.queue).toHaveLength(1);
});

test("an objection during the delay before a merge request's retry blocks the merge", async () => {
  const { github, wake, tom, pull, getNote } = await createMergeableRun();
  let hasFailed = false;
  github.faultFor = ({ path }) => {
    if (hasFailed || !path.endsWith("/merge")) return undefined;
    hasFailed = true;
    tom.label(pull, "do-not-merge");
    return "error";
  };
  await wake();
  expect(getNote()).toContain("do-not-merge");
});
