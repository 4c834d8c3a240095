import { expect, test } from "vitest";
import { getCheckOutcome } from "../../src/backends/github/pulls/outcome.ts";
import { planBranchUpdates } from "../../src/engine/landing/branch-updates.ts";
import { getBranchName, getDesiredBranches } from "../../src/engine/landing/branches.ts";
import { getSimulatedRunState, startSimulatedRun } from "./support.ts";

const start = (createCommit) => ({ base: createCommit(["dump#1"]) });
const purgeDump = (run, unmerged = []) =>
  run.record({ type: "base_rewritten", base: run.createCommit([]), unmerged, heads: [] });

test.each(["wave", "team", "dev"])("in %s, no branch gets a commit that is purged in mid-turn", async (workflow) => {
  let isPurged = false;
  const after = (_, run) => {
    for (const { commit } of isPurged ? getDesiredBranches(run.state) : [])
      expect(run.getChanges(commit)).not.toContain("dump#1");
  };
  const respond = (step) => ({ ms: 1000 * (Number(step.item) || 1) });
  const run = await startSimulatedRun(`extends: ${workflow}\nverify: npm test`, "1 2 3:1,2 4", respond, {
    start,
    script: { after },
  });
  run.finish(() => run.item(1).derived.accepted && run.item(2).progress.lease?.step.kind === "turn");
  isPurged = true;
  purgeDump(run).finish();
  expect(getSimulatedRunState(run)).toBe("done");
  expect(getDesiredBranches(run.state).length).toBeGreaterThan(0);
  expect(run.state.order.map(({ progress }) => progress.attempts)).toEqual([1, 1, 1, 1]);
});

test("until its replay, an item on a rewritten base cannot land, and loses its passing check", async () => {
  const run = (await startSimulatedRun("extends: wave", "1", undefined, { start, shared: true })).finish();
  const item = run.item(1);
  const { commit } = item.code.head;
  run.record({ type: "check_written", item: "1", record: { commit, passed: true, writers: {} } });
  expect(getCheckOutcome(run.state, item, commit).conclusion).toBe("success");
  purgeDump(run);
  expect([getCheckOutcome(run.state, item, commit).conclusion, item.derived.accepted]).toEqual(["pending", false]);
});

test("if a reopened item's merge is removed, its worker is told to restore that change", async () => {
  const run = (await startSimulatedRun("extends: wave", "1", undefined, { start })).finish();
  const { head } = run.item(1).code;
  run.record({ type: "base_moved", base: head }).record({ type: "merged", item: "1", head: head.commit });
  run.record({ type: "reopened", item: "1", note: "More.", by: "person" }).finish();
  purgeDump(run, ["1"]).finish();
  expect(run.turns.findLast(({ stage }) => stage === "work").variables.feedback.at(-1).text).toContain(head.commit);
  expect(run.item(1).delivery.landed).toBe(false);
});

test("a purged commit leaves the branches of an item's dependents while the item waits at a checkpoint", async () => {
  const yaml = `stages:
  - { id: seed, kind: board_seed }
  - id: items
    kind: parallel_group
    body:
      - { id: ask, kind: user_checkpoint, prompt: Start it }
      - { id: work, kind: agent_turn, role: worker, returns: report }
      - { id: review, kind: agent_turn, role: reviewer, returns: verdict }
      - { id: open, kind: pull_request }`;
  const run = await startSimulatedRun(yaml, "1 2:1 3:2", undefined, { start });
  const answerCheckpoint = (item) => run.record({ type: "answered", item, text: "Yes.", approves: false }).finish();
  run.finish();
  for (const id of ["1", "2", "3"]) answerCheckpoint(id);
  run.record({ type: "reopened", item: "1", note: "More.", by: "person" }).finish();
  expect(run.item(1).progress.stop.cause).toBe("checkpoint");

  const heads = getDesiredBranches(run.state).map(({ commit }) => commit);
  const turnCount = run.turns.length;
  run.record({ type: "base_rewritten", base: run.createCommit([]), unmerged: [], heads }).finish();
  const branchChanges = getDesiredBranches(run.state).map(({ commit }) => run.getChanges(commit));
  expect([branchChanges.length, run.turns.length]).toEqual([3, turnCount]);
  expect(branchChanges.flat()).not.toContain("dump#1");
  expect(run.state.order.map(({ derived }) => derived.accepted)).toEqual([false, false, false]);

  answerCheckpoint("1");
  expect(getSimulatedRunState(run)).toBe("done");
});

const isBasePassing = (changes) => !changes.includes("outage#1");
const listBranchChanges = (run) => getDesiredBranches(run.state).map(({ commit }) => run.getChanges(commit));
const purgeOntoFailingBase = (run, heads) =>
  run.record({ type: "base_rewritten", base: run.createCommit(["outage#1"]), unmerged: [], heads }).finish();

test.each([false, true])(
  "a purged commit leaves a dependent's branch while its parent waits for a passing base (parent reopened: %s)",
  async (isReopened) => {
    const options = { start, script: { verify: isBasePassing } };
    const run = (await startSimulatedRun("extends: wave\nverify: npm test", "1 2:1", undefined, options)).finish();
    const heads = getDesiredBranches(run.state).map(({ commit }) => commit);
    if (isReopened) {
      run.record({ type: "stopped", item: "1", cause: "held", reason: "Held." });
      run.record({ type: "reopened", item: "1", note: "More.", by: "person" });
    }
    purgeOntoFailingBase(run, heads);
    expect(run.item(1).derived.baseWait).toBe("failed");
    expect(listBranchChanges(run).map((changes) => changes.includes("dump#1"))).toEqual([false, false]);
  },
);

test("a purged commit leaves a branch to which a user pushes before the replay", async () => {
  const options = { start, script: { verify: isBasePassing } };
  const run = (await startSimulatedRun("extends: wave\nverify: npm test", "1", undefined, options)).finish();
  const heads = [run.item(1).code.head.commit];
  run.push(1, "user#1");
  purgeOntoFailingBase(run, heads);
  expect(listBranchChanges(run)).toEqual([expect.arrayContaining(["outage#1", "user#1"])]);
  expect(listBranchChanges(run).flat()).not.toContain("dump#1");
});

/** Purges the dump while the branch of item 1 is at `head`, and returns the planned updates of that branch. */
function planUpdatesAfterPurge(run, head) {
  const name = getBranchName(run.state, run.item(1));
  run.record({ type: "base_rewritten", base: run.createCommit([]), unmerged: [], heads: [head] }).finish();
  return [...planBranchUpdates(run.state, new Map([[name, head]]))].filter((update) => update.name === name);
}

test("a purge deletes a branch that was merged at a user's commit", async () => {
  const run = (await startSimulatedRun("extends: wave", "1", undefined, { start })).finish();
  const base = run.createCommit([...run.getChanges(run.item(1).code.head.commit), "user#1"]);
  run.record({ type: "base_moved", base }).record({ type: "merged", item: "1", head: base.commit });
  expect(planUpdatesAfterPurge(run, base.commit)).toMatchObject([{ to: null }]);
});

test("a purge deletes the former branch of an item that the run's branch delivers", async () => {
  const run = (await startSimulatedRun("extends: swarm", "1 2", undefined, { start, shared: true })).finish();
  expect(planUpdatesAfterPurge(run, run.item(1).code.head.commit)).toMatchObject([{ to: null }]);
});
