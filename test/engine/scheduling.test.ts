import { describe, expect, test } from "vitest";
import { BUILT_INS } from "../../src/definition/built-ins.ts";
import { getBranchName, getPullPlan } from "../../src/engine/landing/branches.ts";
import { getNextSteps } from "../../src/engine/schedule/next.ts";
import { getBaseCommit, ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { createItemSpec } from "../support/simulate-engine.ts";
import {
  containsItemChange,
  createTurnScript,
  finishSimulatedRun,
  getSimulatedRunState,
  listAttentionCauses,
  listItemStatuses,
  listItemsInCommit,
  listTurnLabels,
  parseItemGraph,
  REJECTION,
  startSimulatedRun,
} from "./support.ts";

const getTurnStartTime = (run, turn) => run.turns[listTurnLabels(run).indexOf(turn)].startedAt;
const listTurnPurposes = (run, id) =>
  run.turns.filter(({ item }) => item === id).map(({ role, purpose }) => `${role} ${purpose}`);
const countItemChanges = (changes, id) => changes.filter((change) => change.startsWith(`${id}#`)).length;
const reopenAndFinish = (run, item) => run.record({ type: "reopened", item, note: "Again.", by: "person" }).finish();

describe("starting early", () => {
  test.each([
    ["accepted", 2000, 3000],
    ["verified", 1000, 2000],
    ["handoff", 300, 1300],
  ])("with %s, a dependent works at %i and is reviewed at %i", async (startWhen, work, review) => {
    const run = await finishSimulatedRun(
      `start_when: ${startWhen}`,
      "1 2:1",
      createTurnScript({ "1 work": { handoffMs: 300 } }),
    );
    expect([getTurnStartTime(run, "2 work"), getTurnStartTime(run, "2 review"), run.turns.length]).toEqual([
      work,
      review,
      4,
    ]);
    expect(run.getChanges(run.item(2).code.head.commit)).toEqual(
      expect.arrayContaining(run.getChanges(run.item(1).code.head.commit)),
    );
  });

  test("after a handoff, the dependent's review waits for finished code, and occupies no slot", async () => {
    const run = await finishSimulatedRun(
      "start_when: handoff\nlimits: { concurrency: 2 }",
      "1 2:1 3 4",
      createTurnScript({ "1 work": { handoffMs: 10, ms: 9000 } }),
    );
    expect(run.turns.find(({ item }) => item === "2").variables.dependencies).toMatchObject([
      { code: "handed_off", summary: "Fixed." },
    ]);
    expect(getTurnStartTime(run, "2 review")).toBeGreaterThanOrEqual(9000);
    expect(getTurnStartTime(run, "4 review")).toBeLessThan(9000);
  });

  test("a dependent is accepted only after its dependency, on that one's final commits, for no extra turn", async () => {
    const run = await startSimulatedRun(
      "verify: t",
      "1 2:1",
      createTurnScript({ "1 review": [{ ...REJECTION, ms: 5000 }] }),
    );
    expect(listItemStatuses(run.finish(() => run.item(2).review.verdict))).toEqual(["in_progress", "in_progress"]);
    expect([listItemStatuses(run.finish()), listTurnPurposes(run, "2")]).toEqual([
      ["done", "done"],
      ["worker work", "reviewer work"],
    ]);
    expect(run.item(2).code.upstream.commit).toBe(run.item(1).code.head.commit);
    expect(run.state.checks.get(run.item(2).code.head.tree).passed).toBe(true);
  });

  test.each([
    ["a conflict", { conflicts: (_, upstreamChanges) => containsItemChange(upstreamChanges, 1) }],
    [
      "a newly failing check",
      { verify: (changes) => countItemChanges(changes, 1) < 2 || countItemChanges(changes, 2) !== 1 },
    ],
  ])("%s after a dependency's rework costs a catch-up and a review, and no attempt", async (_, script) => {
    const run = await finishSimulatedRun(
      "verify: t",
      "1 2:1",
      createTurnScript({ "1 review": [{ ...REJECTION, ms: 5000 }] }),
      { script },
    );
    expect(listTurnPurposes(run, "2")).toEqual(["worker work", "reviewer work", "worker catch_up", "reviewer work"]);
    expect([getSimulatedRunState(run), run.item(2).progress.attempts]).toEqual(["done", 1]);
  });

  test("an item that depends on a reworked item and on its dependent waits for the dependent's catch-up", async () => {
    const script = {
      conflicts: (ownChanges, upstreamChanges) =>
        containsItemChange(ownChanges, 2) && containsItemChange(upstreamChanges, 1),
    };
    const run = await finishSimulatedRun(
      "",
      "1 2:1 3:1,2",
      createTurnScript({ "1 review": [{ ...REJECTION, ms: 5000 }] }),
      { script },
    );
    expect([getSimulatedRunState(run), run.entries.filter(({ type }) => type === "clashed")]).toEqual(["done", []]);
  });

  test("when a dependency fails, its dependent's turn is aborted", async () => {
    const run = await finishSimulatedRun(
      "",
      "1 2:1",
      createTurnScript({ "1 review": { value: { verdict: "questions_blocking" } }, "2 work": { ms: 9000 } }),
    );
    expect([run.now, listItemStatuses(run), run.item(2).delivery.desiredTip]).toEqual([
      2000,
      ["blocked", "blocked"],
      null,
    ]);
  });
});

describe("order", () => {
  test("the longest remaining path goes first", async () => {
    const items = [
      createItemSpec(1),
      createItemSpec(2, { size: "small" }),
      createItemSpec(3, { depends_on: ["2"], size: "large" }),
      createItemSpec(4, { size: "large" }),
    ];
    expect(getNextSteps((await startSimulatedRun("", items)).state, 0).map(({ item }) => item)).toEqual([
      "2",
      "4",
      "1",
    ]);
  });

  test("in a long run, finished work does not wait for all the rest to be worked on", async () => {
    const run = await startSimulatedRun(
      "",
      Array.from({ length: 40 }, (_, index) => createItemSpec(index + 1)),
    );
    run.finish(() => run.turns.length >= 40);
    expect(listItemStatuses(run).filter((status) => status === "done").length).toBeGreaterThan(12);
  });

  test("a driver takes no more than its own slots", async () => {
    expect(getNextSteps((await startSimulatedRun("", "1 2 3")).state, 0, { id: "a", slots: 2 })).toHaveLength(2);
  });

  test("items that list the same file build on one another, and a failure of one blocks no other", async () => {
    const items = [1, 2, 3].map((id) => createItemSpec(id, { files: ["a.ts"] }));
    const run = await finishSimulatedRun("", items, createTurnScript({ "2 review": REJECTION }));
    expect([getTurnStartTime(run, "2 work"), listItemStatuses(run)]).toEqual([1000, ["done", "blocked", "done"]]);
    expect(listItemsInCommit(run, run.item(3).code.head)).toEqual(["1", "3"]);
  });

  test("two approved items that conflict are stacked and resolved before either can be merged wrongly", async () => {
    const script = { conflicts: (ownChanges, others) => ownChanges.length > 0 && others.length > 0 };
    const run = await finishSimulatedRun("", "1 2", () => ({ files: ["a.ts"] }), { script });
    expect(listTurnPurposes(run, "2")).toEqual(["worker work", "reviewer work", "worker catch_up", "reviewer work"]);
    expect(getPullPlan(run.state, run.item(2)).target).toBe(getBranchName(run.state, run.item(1)));
  });

  test("a conflict is also found with an item that was approved while this one was blocked", async () => {
    const script = { conflicts: (ownChanges, others) => ownChanges.length > 0 && others.length > 0 };
    const run = await startSimulatedRun("", "1 2", (step) => ({ files: ["a.ts"], ms: 9 ** Number(step.item) }), {
      script,
    });
    run.finish(() => run.item(1).derived.accepted).record({ type: "blocked", item: "1", by: ["#9"] });
    run.finish().record({ type: "blocked", item: "1", by: [] }).finish();
    expect([getSimulatedRunState(run), run.item(1).plan.after]).toEqual(["done", ["2"]]);
  });

  test("items that share a file and merge cleanly stay independent", async () => {
    const run = await finishSimulatedRun("", "1 2", () => ({ files: ["a.ts"] }));
    expect([run.turns.length, getPullPlan(run.state, run.item(2)).target]).toEqual([4, "main"]);
  });
});

describe("verify", () => {
  test("never runs twice on a tree", async () => {
    const run = await finishSimulatedRun(
      "extends: team\nverify: t",
      "1 2:1 3:1,2",
      createTurnScript({ "1 review": [REJECTION] }),
    );
    const trees = run.state.leases.filter(({ step }) => step.kind === "verify").map(({ step }) => step.tree);
    expect([getSimulatedRunState(run), new Set(trees).size]).toEqual(["done", trees.length]);
  });

  test("a failing base is reported before any worker starts, and an answer resumes the run", async () => {
    const run = await finishSimulatedRun("verify: t", "1", undefined, {
      script: { verify: (changes) => changes.length > 0 },
    });
    expect([listAttentionCauses(run), run.turns]).toEqual([[`${ROOT_ITEM_ID} base`], []]);
    expect(
      getSimulatedRunState(
        run.record({ type: "answered", item: ROOT_ITEM_ID, text: "Item 1 fixes it.", approves: true }).finish(),
      ),
    ).toBe("done");
  });
});

describe("user actions during a run", () => {
  test("an item that has not started takes the latest base", async () => {
    const run = await startSimulatedRun("limits: { concurrency: 1 }", "1 2");
    run
      .finish(() => run.item(1).review.report)
      .record({ type: "base_moved", base: run.createCommit(["theirs#1"]) })
      .finish();
    expect(run.state.order.map(({ code }) => listItemsInCommit(run, code.head))).toEqual([["1"], ["2", "theirs"]]);
  });

  test("a child of merged parents moves to the base with its approval", async () => {
    const run = await finishSimulatedRun("verify: t", "1 2 3:1,2");
    expect(getPullPlan(run.state, run.item(3))).toMatchObject({
      target: expect.stringMatching(/\.base$/),
      draft: true,
    });
    expect(getPullPlan(run.merge(1).finish().state, run.item(3)).target).toBe(getBranchName(run.state, run.item(2)));
    expect(getPullPlan(run.merge(2).finish().state, run.item(3))).toMatchObject({ target: "main", draft: false });
    expect([run.item(3).code.upstream.commit, run.turns.length]).toEqual([getBaseCommit(run.state).commit, 6]);
  });

  test("a user's push and changed criteria each trigger a review", async () => {
    const run = (await finishSimulatedRun("", "1")).push(1).finish();
    run.record({ type: "edited", item: "1", title: "New", body: "", criteria: ["fast"] }).finish();
    expect([listTurnLabels(run, 2), getSimulatedRunState(run)]).toEqual([["1 review", "1 review"], "done"]);
  });

  test("a merge before a rework is pushed loses no change", async () => {
    const run = await finishSimulatedRun("", "1");
    const [first, branch] = [run.item(1).delivery.desiredTip.head.commit, getBranchName(run.state, run.item(1))];
    reopenAndFinish(run, "1").merge(1, first).finish();
    expect(getPullPlan(run.state, run.item(1)).branch).not.toBe(branch);
    expect(run.getChanges(getBaseCommit(run.merge(1).state).commit)).toHaveLength(2);
  });

  test("an item reopened after the run's pull request was merged gets a new one", async () => {
    const run = reopenAndFinish((await finishSimulatedRun("extends: dev", "1 2")).merge(ROOT_ITEM_ID).finish(), "1");
    expect([getPullPlan(run.state, run.state.rootItem).branch, listItemStatuses(run)]).toEqual([
      "muster/r1/all.2",
      ["done", "done"],
    ]);
  });

  test("a user's commit on a pull request that no stage reviews waits for a user's approval", async () => {
    const run = (await finishSimulatedRun(BUILT_INS.get("dev").replace(/.*if_pushed.*\n/, ""), "1"))
      .push(ROOT_ITEM_ID)
      .finish();
    expect([listAttentionCauses(run), run.state.rootItem.derived.accepted]).toEqual([
      [`${ROOT_ITEM_ID} unapproved`],
      false,
    ]);
    expect(
      getSimulatedRunState(
        run.record({ type: "answered", item: ROOT_ITEM_ID, text: "Good.", approves: true }).finish(),
      ),
    ).toBe("done");
  });

  test("a dropped dependency blocks its dependent until a user reopens the dependent", async () => {
    const run = (await startSimulatedRun("", "1 2:1")).record({ type: "ended", item: "1", as: "dropped" }).finish();
    expect(listAttentionCauses(run)).toEqual(["2 dropped"]);
    expect([getSimulatedRunState(reopenAndFinish(run, "2")), getPullPlan(run.state, run.item(2)).draft]).toEqual([
      "done",
      true,
    ]);
  });

  test("a closed pull request that is opened again costs no turn", async () => {
    const run = (await finishSimulatedRun("", "1 2:1"))
      .record({ type: "stopped", item: "1", cause: "closed", reason: "" })
      .finish();
    expect(listItemsInCommit(run, run.item(2).delivery.desiredTip.head)).toEqual(["2"]);
    run.record({ type: "released", item: "1" }).finish();
    expect([
      getSimulatedRunState(run),
      run.turns.length,
      listItemsInCommit(run, run.item(2).delivery.desiredTip.head),
    ]).toEqual(["done", 4, ["1", "2"]]);
  });

  test("a push does not undo the closing of its pull request, and is reviewed once that is open again", async () => {
    const run = (await finishSimulatedRun("", "1"))
      .push(1)
      .record({ type: "stopped", item: "1", cause: "closed", reason: "" });
    expect([listAttentionCauses(run.finish()), run.turns.length]).toEqual([["1 closed"], 2]);
    expect([
      getSimulatedRunState(run.record({ type: "released", item: "1" }).finish()),
      listTurnLabels(run, 2),
    ]).toEqual(["done", ["1 review"]]);
  });

  test("a run whose pull request was closed can be ended even if nothing is left to redo", async () => {
    const run = (await finishSimulatedRun("extends: dev", "1")).record({ type: "ended", item: "1", as: "dropped" });
    run.record({ type: "stopped", item: ROOT_ITEM_ID, cause: "closed", reason: "" });
    expect(getSimulatedRunState(reopenAndFinish(run, ROOT_ITEM_ID))).toBe("done");
  });

  test("a duplicate request is applied once", async () => {
    const run = await finishSimulatedRun("", "1");
    for (const _ of [1, 2])
      run.record({ type: "reopened", request: "label 9", item: "1", note: "", by: "person" }).finish();
    expect(run.turns).toHaveLength(4);
  });
});

test("the number of lookups per item does not grow with the run's size", async () => {
  const measureLookupsPerItem = async (size) => {
    const ids = Array.from({ length: size }, (_, index) => index + 1);
    const items = parseItemGraph(
      [...ids.map((id) => (id % 4 === 0 ? `${id}:${id - 1},${id - 3}` : id)), `last:${ids}`].join(" "),
    );
    const run = await startSimulatedRun("verify: t", items);
    const { items: byId } = run.state;
    let lookupCount = 0;
    byId.get = (id) => ++lookupCount && Map.prototype.get.call(byId, id);
    byId.values = () => {
      lookupCount += size;
      return Map.prototype.values.call(byId);
    };
    run.finish();
    return lookupCount / size;
  };
  expect(await measureLookupsPerItem(600)).toBeLessThan(1.25 * (await measureLookupsPerItem(60)));
});
