// How the workflow runs on a commit affect merging it.
import { expect, test } from "vitest";
import { addJob, addRun } from "../../support/github/model/runs.ts";
import { reportCi, reportStatus } from "../../support/github/users.ts";
import { createAcceptedRun } from "./in-memory.ts";

/**
 * Adds a workflow run on the head of pull request `number`. A null `conclusion`, or null in `jobs`, means in progress.
 */
function addWorkflowRun(repo, number, event, conclusion, jobs = {}, name = "CI") {
  const file = { path: `.github/workflows/${name}.yml`, name, workflow: {} };
  const status = conclusion ? "completed" : "in_progress";
  const run = addRun(repo, file, { event, sha: repo.issues[number - 1].pull.headSha, status, conclusion });
  for (const [job, jobConclusion] of Object.entries(jobs))
    addJob(run, job, jobConclusion ? { conclusion: jobConclusion } : { status: "in_progress" });
}

test("a job skipped for one event does not hide a failed or running job of another event", async () => {
  const { repo, connectAs, getItem, enableAutoMerge, getMergeNotes } = await createAcceptedRun(2);
  await connectAs("app").wake();
  addWorkflowRun(repo, 1, "push", "failure", { test: "failure" });
  addWorkflowRun(repo, 2, "push", null, { test: null });
  for (const number of [1, 2]) addWorkflowRun(repo, number, "pull_request", "skipped", { test: "skipped" });
  await enableAutoMerge();
  await connectAs("app").wake();
  expect(getItem(1).progress.feedback).toMatchObject([{ from: "ci", text: expect.stringContaining('"CI / test"') }]);
  expect(getMergeNotes()).toEqual([undefined, "CI has not finished."]);
});

test("a CI workflow run without jobs blocks the merge and uses no CI fix, and other workflow runs are ignored", async () => {
  const { repo, connectAs, getItem, enableAutoMerge, getMergeNotes } = await createAcceptedRun(3);
  await connectAs("app").wake();
  for (const number of [1, 2, 3]) addWorkflowRun(repo, number, "pull_request", "success", { lint: "success" }, "Lint");
  addWorkflowRun(repo, 1, "pull_request", null);
  addWorkflowRun(repo, 2, "pull_request", "startup_failure");
  addWorkflowRun(repo, 3, "workflow_dispatch", "startup_failure");
  addWorkflowRun(repo, 3, "pull_request", null, {}, "muster");
  await enableAutoMerge();
  await connectAs("app").wake();
  expect(getMergeNotes()).toEqual(["CI has not finished.", expect.stringContaining("could not start"), "merged"]);
  expect(getItem(2)).toMatchObject({ derived: { accepted: true }, progress: { ciFixes: 0 } });
  expect((await connectAs("maya").land())[1]).toContain("could not start");
});

test("the jobs of a superseded workflow run are ignored", async () => {
  const { repo, connectAs, enableAutoMerge, getMergeNotes } = await createAcceptedRun(2);
  await connectAs("app").wake();
  addWorkflowRun(repo, 1, "pull_request", "cancelled", { test: "cancelled", gate: "failure" });
  addWorkflowRun(repo, 1, "pull_request", null);
  addWorkflowRun(repo, 2, "pull_request", "cancelled", { "test (matrix)": "cancelled" });
  addWorkflowRun(repo, 2, "pull_request", "success", { "test (20)": "success" });
  await enableAutoMerge();
  await connectAs("app").wake();
  expect(getMergeNotes()).toEqual(["CI has not finished.", "merged"]);
});

test("a check that also fails on the base uses no CI fix, and the item catches up when the base passes", async () => {
  const { repo, maya, connectAs, getItem } = await createAcceptedRun(2);
  await connectAs("app").wake();
  reportCi(repo, maya.push("main", { "broken.txt": "x\n" }), "failure");
  for (const number of [1, 2]) reportCi(repo, number, "failure");
  reportStatus(repo, 2, "lint", "failure");
  await connectAs("app").wake();
  expect(repo.issues[0].body).toContain("**CI fails on the base too** (CI / test)");
  expect(getItem(2).progress.feedback).toEqual([{ from: "ci", text: expect.stringContaining('"lint"') }]);
  expect(getItem(2).progress.feedback[0].text).not.toContain("CI / test");

  const repairCommit = maya.push("main", { "broken.txt": "y\n" });
  reportCi(repo, repairCommit, "running");
  await connectAs("app").wake();
  expect(getItem(1)).toMatchObject({ derived: { accepted: true }, code: { minBaseIndex: 0 } });
  reportCi(repo, repairCommit, "success");
  await connectAs("app").wake();
  expect(getItem(1)).toMatchObject({ progress: { ciFixes: 0, feedback: [] }, code: { minBaseIndex: 2 } });
});

test.each([
  { baseOutcome: "failure", ciFixes: 0 },
  { baseOutcome: "success", ciFixes: 1 },
])("a failed check waits for the same check on the base, which ends in $baseOutcome", async (expected) => {
  const { repo, connectAs, getItem } = await createAcceptedRun(1);
  await connectAs("app").wake();
  reportCi(repo, "main", "running");
  reportCi(repo, 1, "failure");
  await connectAs("app").wake();
  expect(getItem(1).progress.ciFixes).toBe(0);
  reportCi(repo, "main", expected.baseOutcome);
  await connectAs("app").wake();
  expect(getItem(1).progress.ciFixes).toBe(expected.ciFixes);
});

const REQUIRED_CHECK_SETTINGS = { rules: { main: { checks: ["muster/review"] } } };

test("a required muster/review written with the workflow token still passes after its check suite is superseded", async () => {
  const { repo, maya, connectAs } = await createAcceptedRun(0, { settings: REQUIRED_CHECK_SETTINGS });
  const number = maya.openPull({ files: { "a.txt": "a\n" } });
  addWorkflowRun(repo, number, "pull_request_review", "success", {}, "muster");
  await connectAs().wake();
  addWorkflowRun(repo, number, "pull_request_review", "success", {}, "muster");
  maya.merge(number);
  expect(repo.checkRuns).toMatchObject([{ name: "muster/review", conclusion: "neutral" }]);
});

test("a failed muster/review in a workflow run's check suite does not fail that run, and clears with its cause", async () => {
  const { repo, maya, connectAs, getItem } = await createAcceptedRun(1, {
    settings: REQUIRED_CHECK_SETTINGS,
    limits: { ci_fixes: 0 },
  });
  await connectAs().wake();
  reportStatus(repo, 1, "outside", "failure");
  addWorkflowRun(repo, 1, "pull_request", "success", { test: "success" });
  await connectAs().wake();
  expect(() => maya.merge(1)).toThrow("Required status checks");

  reportStatus(repo, 1, "outside", "success");
  addWorkflowRun(repo, 1, "pull_request_review", "success", {}, "muster");
  await connectAs().wake();
  expect(getItem(1).progress.stop).toBeNull();
  maya.merge(1);
});

const createWorkflowFile = (event, name = "CI") => ({
  [`.github/workflows/${name}.yml`]: `name: ${name}\non: ${event}\n`,
});

test("the workflow token does not enqueue, because its merge queue entries would not trigger CI", async () => {
  const settings = { rules: { main: { queue: true } } };
  const { repo, store, connectAs, enableAutoMerge, getMergeNotes } = await createAcceptedRun(1, {
    settings,
    files: createWorkflowFile("merge_group"),
  });
  await connectAs().wake();
  addWorkflowRun(repo, 1, "pull_request", "success", { test: "success" });
  await enableAutoMerge();
  await connectAs().wake();
  expect([getMergeNotes(), repo.queue]).toEqual([[expect.stringContaining("an App key or a personal token")], []]);
  const { pushes } = store;
  await connectAs().wake();
  expect(store.pushes).toBe(pushes);

  await connectAs("maya").wake();
  expect(repo.runs.at(-1)).toMatchObject({ event: "merge_group", sha: repo.queue[0].sha });
});

test("with the workflow token, CI that did not start or skipped a draft is not treated as absent", async () => {
  const { repo, connectAs, enableAutoMerge, getMergeNotes } = await createAcceptedRun(2, {
    files: createWorkflowFile("push"),
  });
  await connectAs().wake();
  addWorkflowRun(repo, 2, "pull_request", "skipped", { test: "skipped" });
  await enableAutoMerge();
  await connectAs().wake();
  expect(getMergeNotes()).toEqual(Array(2).fill(expect.stringContaining("cannot start it")));

  addWorkflowRun(repo, 2, "pull_request", "success", { test: "success" });
  await connectAs().wake();
  expect(getMergeNotes()[1]).toBe("merged");
  expect(await connectAs().land()).toEqual(["Merged #1 (Item 1)."]);
});

test.each([
  ["actions", "muster"],
  ["maya", "Release"],
])("with the token of %s and only the workflow %s, no checks mean no CI", async (actor, name) => {
  const { connectAs, enableAutoMerge, getMergeNotes } = await createAcceptedRun(1, {
    files: createWorkflowFile("release", name),
  });
  await enableAutoMerge();
  await connectAs(actor).wake();
  expect(getMergeNotes()).toEqual(["merged"]);
});

const FINE_GRAINED_PERMISSIONS = {
  actions: "write",
  contents: "write",
  issues: "write",
  pull_requests: "write",
  statuses: "write",
};

test("a token that cannot read checks does not land failed CI", async () => {
  const { repo, connectAs } = await createAcceptedRun(2);
  const withoutChecksAccess = connectAs("maya", FINE_GRAINED_PERMISSIONS);
  await withoutChecksAccess.wake();
  addWorkflowRun(repo, 1, "pull_request", "failure", { test: "failure" });
  addWorkflowRun(repo, 2, "pull_request", "success", { test: "success" });
  expect(await withoutChecksAccess.land()).toEqual([
    expect.stringContaining("a check has failed"),
    "Merged #2 (Item 2).",
  ]);
});

test("a token that cannot read checks still reports a status on a merge queue commit", async () => {
  const { repo, maya, connectAs, getMergeNotes } = await createAcceptedRun(1, {
    settings: { rules: { main: { ...REQUIRED_CHECK_SETTINGS.rules.main, queue: true } } },
  });
  const withoutChecksAccess = connectAs("maya", FINE_GRAINED_PERMISSIONS);
  await withoutChecksAccess.wake();
  addWorkflowRun(repo, 1, "pull_request", "success", { test: "success" });
  maya.enqueue(1);
  await withoutChecksAccess.wake();
  expect([getMergeNotes(), repo.statuses.at(-1).description]).toEqual([["merged"], "As on #1"]);
});
