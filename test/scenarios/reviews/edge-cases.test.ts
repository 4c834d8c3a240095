import { expect, test, vi } from "vitest";
import { recordButtonClick } from "../../../src/backends/github/pulls/buttons.ts";
import { mergePendingPulls } from "../../../src/backends/github/pulls/land.ts";
import { createPullReconciler } from "../../../src/backends/github/pulls/sync.ts";
import { syncResource } from "../../../src/backends/reconciler.ts";
import { listCheckRuns } from "../../support/github/model/checks.ts";
import { reportCi, reportStatus } from "../../support/github/users.ts";
import { createAcceptedRun } from "./in-memory.ts";

const getReviewChecks = (repo, number) =>
  listCheckRuns(repo, repo.issues[number - 1].pull.headSha).filter(({ name }) => name === "muster/review");

test("200 items take three writes each, and an idle wake-up takes three requests and no write", async () => {
  const { github, repo, store, connectAs } = await createAcceptedRun(200, { validate: false });
  const pushesBefore = store.pushes;
  await connectAs().wake();
  expect(repo.issues).toHaveLength(200);
  expect(github.requests.length).toBeLessThanOrEqual(3 * 200 + 10);
  expect(store.pushes - pushesBefore).toBeLessThanOrEqual(11);

  const [requests, pushes] = [github.requests.length, store.pushes];
  await connectAs().wake();
  expect(github.requests.slice(requests).map(({ write }) => write)).toEqual([false, false, false]);
  expect(store.pushes).toBe(pushes);
});

test("each of 230 unmanaged pull requests gets a neutral check, 50 per wake-up", async () => {
  const { repo, maya, connectAs } = await createAcceptedRun(1, { validate: false });
  const numbers = Array.from({ length: 230 }, (_, index) =>
    maya.openPull({ head: `patch-${index}`, files: { "a.txt": `${index}\n` } }),
  );
  const countNeutralChecks = () =>
    numbers.filter((number) => getReviewChecks(repo, number)[0]?.conclusion === "neutral").length;
  await connectAs().wake();
  expect(countNeutralChecks()).toBe(50);
  for (let wakeCount = 0; wakeCount < 4; wakeCount++) await connectAs().wake();
  expect([countNeutralChecks(), repo.checkRuns.length]).toEqual([230, 231]);
});

test("a button works once and requires write access, and an App updates its own check after another token wrote a newer one", async () => {
  const { repo, journal, connectAs, getItem } = await createAcceptedRun(1);
  const app = connectAs("app");
  await app.wake();
  const [{ id, externalId, actions }] = getReviewChecks(repo, 1);
  expect(actions.map(({ identifier }) => identifier)).toEqual(["rework", "review"]);
  const clickRework = (login) =>
    recordButtonClick(app.context, { checkRunId: id, externalId, identifier: "rework", sender: { login } });
  await clickRework("mallory");
  expect(getItem(1).derived.accepted).toBe(true);
  await clickRework("maya");
  const { length } = journal;
  await clickRework("maya");
  expect([getItem(1).derived.accepted, getItem(1).progress.feedback.length, journal.length]).toEqual([
    false,
    1,
    length,
  ]);

  const getCheckStatuses = () => getReviewChecks(repo, 1).map(({ app, status }) => `${app} ${status}`);
  await connectAs().wake();
  expect(getCheckStatuses()).toEqual(["muster completed", "github-actions in_progress"]);
  await app.wake();
  expect(getCheckStatuses()).toEqual(["muster in_progress", "github-actions in_progress"]);
});

test("the App of app.yml updates a status that another token wrote", async () => {
  const { repo, maya, connectAs } = await createAcceptedRun(1);
  await connectAs().wake();
  maya.review(1, "REQUEST_CHANGES", "No.");
  await connectAs("app").wake();
  expect(repo.statuses.map(({ author, state }) => `${author} ${state}`)).toEqual([
    "github-actions[bot] success",
    "muster[bot] pending",
  ]);
});

test("a failure is found after the first 100 checks, but not in muster's own jobs or in a superseded run", async () => {
  const { repo, connectAs, getItem } = await createAcceptedRun(2);
  await connectAs().wake();
  for (let index = 0; index < 120; index++)
    reportStatus(repo, 1, `shard ${index}`, index === 119 ? "error" : "success");
  reportCi(repo, 2, "failure", { workflow: "muster" });
  reportCi(repo, 2, "failure");
  reportCi(repo, 2, "success");
  await connectAs().wake();
  expect([getItem(1).progress.feedback, getItem(2).progress.feedback]).toEqual([
    [{ from: "ci", text: expect.stringContaining('```\nFailed: "shard 119".\n```') }],
    [],
  ]);
});

test("a pull request in a native GitHub stack keeps the base that GitHub sets, and can still be merged", async () => {
  const { github, repo, maya, connectAs } = await createAcceptedRun(2);
  await connectAs().wake();
  maya.retarget(2, repo.issues[0].pull.head);
  for (const { pull } of repo.issues) pull.stack = 1;
  await connectAs().wake();
  await connectAs().wake();
  expect(github.requests.filter(({ status }) => status === 422)).toHaveLength(1);
  expect(await connectAs("maya").land()).toEqual([
    "Merged #1 (Item 1).",
    "#2 (Item 2) is not merged: it has yet to be moved to the base.",
  ]);
});

test.each([
  ["merged together as a native stack", 1, "squash", "merged"],
  ["merged into the parent, which gets a merge commit", undefined, "merge", "merged"],
  ["merged into the parent, which is squashed", undefined, "squash", null],
])(
  "a stacked pull request counts as merged only if the base contains its merge commit: %s",
  async (_, stack, method, end) => {
    const { repo, maya, connectAs, getItem } = await createAcceptedRun(2);
    await connectAs().wake();
    maya.retarget(2, repo.issues[0].pull.head);
    for (const { pull } of repo.issues) pull.stack = stack;
    maya.merge(2);
    if (!stack) maya.merge(1, { method });
    await connectAs().wake();
    expect([getItem(1).progress.end, getItem(2).progress.end]).toEqual(["merged", end]);
  },
);

test("merge: auto is blocked by a change request, a running check, or a token that cannot read checks", async () => {
  const { repo, journal, maya, connectAs, enableAutoMerge, getMergeNotes } = await createAcceptedRun(3);
  await connectAs().wake();
  // A change request that is marked as handled but was not withdrawn.
  const { id } = maya.review(1, "REQUEST_CHANGES", "No.");
  await journal.append({ type: "request_handled", request: `review:${id}` });
  await enableAutoMerge();
  reportCi(repo, 2, "running");

  await connectAs("actions", { contents: "write", pull_requests: "write", statuses: "write" }).wake();
  expect(getMergeNotes()[2]).toBe("muster's token cannot read its checks.");
  await connectAs().wake();
  expect(getMergeNotes()).toEqual([
    "maya requested changes, and has not approved since.",
    "CI has not finished.",
    "merged",
  ]);
  maya.review(1, "APPROVE");
  reportCi(repo, 2, "success");
  await connectAs().wake();
  expect(getMergeNotes()).toEqual(["merged", "merged", "merged"]);
});

/** A run of one item under `merge: auto`. `action` runs once, while `mergePendingPulls` waits for CI to start. */
async function interruptAutoMerge(action) {
  const run = await createAcceptedRun(1);
  const { context, wake } = run.connectAs();
  await wake();
  await run.enableAutoMerge();
  reportCi(run.repo, 1, "success");
  const pause = vi.spyOn(context.client, "pause").mockResolvedValue();
  pause.mockImplementationOnce(async () => void (await action(run)));
  await mergePendingPulls(context.client, context.branches, run.journal, new AbortController().signal);
  expect(run.repo.issues[0].pull.merged).toBeNull();
  return { ...run, context };
}

test("merge: auto records no refusal for a commit that a replay created during the wait for CI", async () => {
  const { repo, journal, context, getItem } = await interruptAutoMerge(async ({ repo, journal, maya, getItem }) => {
    const base = repo.git.at(maya.push("main", { "other.txt": "Other.\n" }));
    const tree = repo.git.writeTree(base.commit, { "1.txt": "1\n" });
    const head = repo.git.at(repo.git.commitTree(tree, [base.commit], "muster", "1"));
    const lease = journal.state.leases.length;
    await journal.append({ type: "base_moved", base }, { type: "behind", item: "1" });
    await journal.append(
      { type: "joined", driver: { id: "replayer", machine: "test", pid: 1, job: null, slots: 1 } },
      { type: "leased", lease, driver: "replayer", step: journal.state.pendingSteps.get(getItem(1)) },
      { type: "moved", lease, on: base, change: { head, files: ["1.txt"], conflicts: [] } },
    );
    expect(getItem(1)).toMatchObject({ derived: { accepted: true }, code: { head } });
  });
  expect(journal.state.github.merges.get(getItem(1).id)).toBeUndefined();

  const { signal } = new AbortController();
  repo.site.eventFaultFor = ({ name, payload }) => {
    if (name === "pull_request" && payload.action === "synchronize") reportCi(repo, 1, "success");
  };
  await syncResource(createPullReconciler(context.client, context.branches), journal, signal);
  await mergePendingPulls(context.client, context.branches, journal, signal);
  expect(getItem(1).progress.end).toBe("merged");
});

test("merge: auto merges nothing of a run that was cancelled during the wait for CI", async () => {
  await interruptAutoMerge(({ journal }) => journal.append({ type: "cancelled" }));
});

test("merge: auto retries a pull request that targeted another branch during its attempt", async () => {
  const { connectAs, getMergeNotes } = await interruptAutoMerge(({ maya }) => {
    maya.push("release", { "notes.txt": "Notes.\n" });
    maya.retarget(1, "release");
  });
  await connectAs().wake();
  await connectAs().wake();
  expect(getMergeNotes()).toEqual(["merged"]);
});

test("502 responses before or after a write leave one pull request per item, even while lists lag", async () => {
  const { github, repo, connectAs, getItem } = await createAcceptedRun(3);
  github.listLagMs = 3_600_000;
  github.fail(/^POST \S+\/pulls$/, "error");
  github.fail(/^POST \S+\/pulls$/, "lost_answer", 2);
  github.fail(/^POST \S+\/check-runs$/, "lost_answer");
  await connectAs().wake();
  expect(repo.issues.map(({ number }) => getReviewChecks(repo, number)[0].conclusion)).toEqual(
    Array(3).fill("success"),
  );
  expect([1, 2, 3].map((id) => getItem(id).delivery.pull).sort()).toEqual([1, 2, 3]);
});

test("land does not try to bypass a required check, and uses the merge queue if there is one", async () => {
  const rules = { main: { checks: ["muster/review", "test"] } };
  const { github, repo, connectAs, getItem } = await createAcceptedRun(1, { settings: { rules } });
  await connectAs().wake();
  expect(await connectAs("maya").land()).toEqual([
    "#1 (Item 1) is not merged: a required check or another rule of the base is not met (no checks ran).",
  ]);
  expect(github.requests.filter(({ method }) => method === "PUT")).toEqual([]);

  rules.main.queue = true;
  reportCi(repo, 1, "success");
  expect(await connectAs("maya").land()).toEqual(["#1 (Item 1) is in the merge queue."]);
  expect([repo.queue.length, getItem(1).progress.end]).toEqual([1, null]);
});

test("land names a missing review, and does not try the merge queue without it", async () => {
  const rules = { main: { approvals: 1, queue: true, checks: ["muster/review"] } };
  const { maya, connectAs } = await createAcceptedRun(1, { settings: { rules } });
  await connectAs().wake();
  expect(await connectAs("maya").land()).toEqual(["#1 (Item 1) is not merged: a required review is missing."]);
  maya.review(1, "APPROVE");
  expect(await connectAs("maya").land()).toEqual(["#1 (Item 1) is in the merge queue."]);
});

test("land reads a pull request again while GitHub reports a stale head commit", async () => {
  const { github, repo, connectAs } = await createAcceptedRun(1);
  await connectAs().wake();
  const { pull } = repo.issues[0];
  const pushed = pull.headSha;
  pull.headSha = pull.baseSha;
  expect(await connectAs("maya").land()).toEqual([
    "#1 (Item 1) is not merged: GitHub does not show its latest commit yet.",
  ]);

  let staleReads = 2;
  github.faultFor = () => {
    if (staleReads-- === 0) pull.headSha = pushed;
  };
  expect(await connectAs("maya").land()).toEqual(["Merged #1 (Item 1)."]);
});

test("a failed retarget to a base that already contains the pull request's commits is not retried", async () => {
  const { github, repo, maya, connectAs } = await createAcceptedRun(1);
  await connectAs().wake();
  maya.push("release", { "notes.txt": "Notes.\n" });
  maya.retarget(1, "release");
  maya.forcePush("main", repo.issues[0].pull.headSha);
  await connectAs().wake();
  await connectAs().wake();
  expect(github.requests.filter(({ status }) => status === 422)).toHaveLength(1);
});
