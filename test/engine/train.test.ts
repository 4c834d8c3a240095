import { describe, expect, test } from "vitest";
import { resolveRequest } from "../../src/engine/requests/resolve.ts";
import { getNextSteps, hasWork } from "../../src/engine/schedule/next.ts";
import { getBaseCommit } from "../../src/engine/state/state.ts";
import { isCompatible } from "../../src/engine/train/compatibility.ts";
import { planTrain } from "../../src/engine/train/plan.ts";
import { getSimulatedRunState, listAttentionCauses, startSimulatedRun } from "./support.ts";

const WAVE = "extends: wave\nverify: npm test";
const createIds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const hasChangeOf = (changes, id) => changes.some((change) => change.startsWith(`${id}#`));
const listTrainChecks = (run, from = 0) => run.state.leases.slice(from).filter(({ step }) => step.train);
const listCatchUps = (run) => run.turns.filter(({ purpose, stage }) => purpose === "catch_up" && stage === "work");
const repairOnCatchUp = (step) => (step.purpose === "catch_up" ? { change: "repair#0" } : {});
/** The changes `a` and `b` fail together until a worker repairs that. */
const failTogether = (a, b) => (changes) =>
  !hasChangeOf(changes, a) || !hasChangeOf(changes, b) || hasChangeOf(changes, "repair");

function moveBase(run, change) {
  const base = run.createCommit([...run.getChanges(getBaseCommit(run.state).commit), change]);
  return run.record({ type: "base_moved", base });
}

/** Lands like the local backend: the base moves once, to the last passing prefix. Returns the landed ids. */
function landBatch(run) {
  run.record({ type: "landing_requested", items: run.state.order.map(({ id }) => id), manual: true }).finish();
  const { passing } = planTrain(run.state).landing;
  if (passing.length > 0) run.record({ type: "base_moved", base: passing.at(-1).result });
  for (const { entry } of passing) run.record({ type: "merged", item: entry.item.id, head: entry.head.commit });
  return passing.map(({ entry }) => entry.item.id);
}

describe("during the run", () => {
  test("compatible items take one more check, beside the last review, and no more time", async () => {
    const script = { verifyMs: 300 };
    const run = (await startSimulatedRun(WAVE, "1 2 3:1 4", undefined, { script })).finish();
    const lastReview = run.state.leases.findLast(({ step }) => step.kind === "turn");
    expect(listTrainChecks(run)).toHaveLength(1);
    expect(run.now).toBe(lastReview.endedAt);
    expect(getSimulatedRunState(run)).toBe("done");
  });

  test("a chain of dependencies takes no further check", async () => {
    expect(listTrainChecks((await startSimulatedRun(WAVE, "1 2:1 3:2")).finish())).toEqual([]);
  });

  test.each(["wave", "team", "swarm"])("in %s, the later of two incompatible items catches up", async (workflow) => {
    const script = { verify: failTogether("2", "5") };
    const run = await startSimulatedRun(`extends: ${workflow}\nverify: npm test`, "1 2 3 4 5 6", repairOnCatchUp, {
      script,
    });
    run.finish();
    expect(listCatchUps(run).map(({ item }) => item)).toEqual(["5"]);
    expect(listCatchUps(run)[0].variables.feedback[0].text).toMatch(/builds on item 2 .*2\.txt.*1 test failed/s);
    expect(run.state.order.map(({ progress }) => progress.attempts)).toEqual(Array(6).fill(1));
    expect(run.item(5).plan.after).toEqual(["2"]);
    expect(getSimulatedRunState(run)).toBe("done");
  });

  test("on GitHub, two items that fail together are never both compatible", async () => {
    const verify = failTogether("1", "3");
    const after = (_, run) => {
      const green = run.state.order.filter((item) => item.derived.accepted && isCompatible(run.state, item));
      expect(verify(green.flatMap(({ code }) => run.getChanges(code.head.commit)))).toBe(true);
    };
    const respond = (step) => ({ ...repairOnCatchUp(step), ms: 1000 * Number(step.item) });
    const run = await startSimulatedRun(WAVE, "1 2 3", respond, { shared: true, script: { verify, after } });
    run.finish(() => run.item(1).derived.accepted);
    expect([isCompatible(run.state, run.item(1)), run.item(3).derived.accepted]).toEqual([true, false]);
    expect(run.finish().state.order.map((item) => isCompatible(run.state, item))).toEqual([true, true, true]);
    expect(listCatchUps(run)).toHaveLength(1);
  });

  test("on GitHub, an item that repairs the incompatibility of its parents does not hide it", async () => {
    const verify = failTogether("1-rework", "2");
    const respond = ({ item, purpose, role }, _, run) => {
      if (role !== "worker") return {};
      if (item === "3" || purpose === "catch_up") return { change: `repair#${item}` };
      return item === "1" && run.item(3).review.report ? { change: "1-rework#0" } : {};
    };
    const run = (await startSimulatedRun(WAVE, "1 2 3:1,2", respond, { shared: true, script: { verify } })).finish();
    run.record({ type: "reopened", item: "1", note: "More.", by: "person" }).finish();
    expect(listCatchUps(run).map(({ item }) => item)).toEqual(["1"]);
  });

  test("an item that keeps failing with further items stops after three catch-ups", async () => {
    const verify = (changes) =>
      !hasChangeOf(changes, "6") ||
      createIds(5).filter((id) => hasChangeOf(changes, id)).length <=
        changes.filter((each) => each.startsWith("6#")).length - 1;
    const run = (await startSimulatedRun(WAVE, "1 2 3 4 5 6", undefined, { script: { verify } })).finish();
    expect(listCatchUps(run)).toHaveLength(3);
    expect(listAttentionCauses(run)).toEqual(["6 verify"]);
  });

  test("a finished run of format 1 gets no further step", async () => {
    const script = { verify: failTogether("1", "2") };
    const run = (await startSimulatedRun(WAVE, "1 2", undefined, { script, start: { format: 1 } })).finish();
    expect([listTrainChecks(run), getSimulatedRunState(run)]).toEqual([[], "done"]);
    expect(landBatch(run)).toEqual(["1"]);
  });
});

describe("landing", () => {
  const startMovedRun = async (itemCount, verify, options = {}) => {
    const script = { verify };
    const run = await startSimulatedRun(WAVE, createIds(itemCount).join(" "), repairOnCatchUp, { script, ...options });
    return moveBase(run.finish(), "teammate#0");
  };

  test("200 compatible items take one check", async () => {
    const run = await startMovedRun(200);
    const leaseCount = run.state.leases.length;
    expect(landBatch(run)).toHaveLength(200);
    expect(listTrainChecks(run, leaseCount)).toHaveLength(1);
  });

  test("one failing item among 200 is found by bisection, and catches up without an attempt", async () => {
    const run = await startMovedRun(200, failTogether("teammate", "77"));
    const leaseCount = run.state.leases.length;
    expect(landBatch(run)).toEqual(createIds(200).filter((id) => id !== "77"));
    expect(listTrainChecks(run, leaseCount).length).toBeLessThanOrEqual(2 + Math.ceil(Math.log2(200)));
    run.finish();
    expect(listCatchUps(run).map(({ item }) => item)).toEqual(["77"]);
    expect(listCatchUps(run)[0].variables.feedback[0].text).toMatch(/new commits of main.*1 test failed/s);
    expect(run.item(77).progress.attempts).toBe(1);
    expect(landBatch(run)).toEqual(["77"]);
  });

  test("on GitHub, the tree of each merge is verified", async () => {
    const run = await startMovedRun(3, undefined, { shared: true });
    run.record({ type: "landing_requested", items: ["3", "1"], manual: false }).finish();
    const trees = planTrain(run.state).landing.passing.map(({ result }) => result.tree);
    expect(trees.map((tree) => run.state.checks.get(tree)?.passed)).toEqual([true, true]);
  });

  test("a failing base blames no item, and landing continues when it is repaired", async () => {
    const run = await startMovedRun(
      4,
      (changes) => !hasChangeOf(changes, "teammate") || hasChangeOf(changes, "repair"),
    );
    const turnCount = run.turns.length;
    expect(landBatch(run)).toEqual([]);
    expect(listAttentionCauses(run)).toEqual(["(run) broken_base"]);
    expect(planTrain(moveBase(run, "repair#0").finish().state).landing.passing).toHaveLength(4);
    expect(run.turns).toHaveLength(turnCount);
  });

  test.each([
    { laterChange: "repair#0", causes: [] },
    { laterChange: "unrelated#0", causes: ["(run) broken_base"] },
  ])("a failing merge that $laterChange has followed is judged by the latest base", async ({ laterChange, causes }) => {
    const verify = (changes) => !hasChangeOf(changes, "teammate") || hasChangeOf(changes, "repair");
    const run = await startMovedRun(1, verify, { shared: true });
    const commit = getBaseCommit(run.state);
    moveBase(run, laterChange).record({ type: "merged_unverified", item: "1", commit }).finish();
    expect(run.state.train.unverifiedMerges).toMatchObject([{ result: { passed: false } }]);
    expect(listAttentionCauses(run)).toEqual(causes);
  });

  test("a retry verifies a failing base again, and reopens no item", async () => {
    let isNetworkDown = false;
    const run = await startMovedRun(2, () => !isNetworkDown, { shared: true });
    isNetworkDown = true;
    run.record({ type: "landing_requested", items: ["1", "2"], manual: false }).finish();
    expect(listAttentionCauses(run)).toEqual(["(run) broken_base"]);
    isNetworkDown = false;
    const { events } = resolveRequest(run.state, { type: "retry", item: "(run)", note: "" });
    expect(events).toEqual([{ type: "resumed" }]);
    expect(planTrain(run.record(events[0]).finish().state).landing.passing).toHaveLength(2);
  });

  test("an item that failed on a broken base is retried on the repaired one", async () => {
    const run = await startMovedRun(1, (changes) => !hasChangeOf(changes, "teammate") || hasChangeOf(changes, "fix"));
    run.record({ type: "behind", item: "1" }).finish();
    expect(run.item(1).derived.accepted).toBe(false);
    const { events } = resolveRequest(moveBase(run, "fix#0").state, { type: "retry", item: "1", note: "" });
    expect(run.record(events[0]).finish().item(1).derived.accepted).toBe(true);
  });

  test("a step that loses four runners in a row halts the run until it is resumed", async () => {
    const run = await startMovedRun(2, undefined, { shared: true });
    run.record({ type: "landing_requested", items: ["1", "2"], manual: true });
    for (const id of ["a", "b", "c", "d"]) {
      expect(run.state.halt).toBeNull();
      run.record({ type: "joined", driver: { id, machine: id, pid: 1, job: id, slots: 1 } });
      run.record({ type: "leased", lease: run.state.leases.length, driver: id, step: getNextSteps(run.state, 0)[0] });
      run.record({ type: "left", driver: id, lost: true });
    }
    expect([listAttentionCauses(run), hasWork(run.state)]).toEqual([["(run) error"], false]);
    expect(planTrain(run.record({ type: "resumed" }).finish().state).landing.passing).toHaveLength(2);
  });

  test("a failure is not reused by the next request", async () => {
    let isNetworkDown = false;
    const run = await startMovedRun(2, () => !isNetworkDown);
    isNetworkDown = true;
    expect(landBatch(run)).toEqual([]);
    isNetworkDown = false;
    expect(landBatch(run)).toEqual(["1", "2"]);
  });
});
