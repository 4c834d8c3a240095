import { describe, expect, test } from "vitest";
import { foldEvents } from "../../src/engine/fold/fold.ts";
import { getPullPlan } from "../../src/engine/landing/branches.ts";
import { applyStatusTransition } from "../../src/engine/state/board.ts";
import { ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { createRunView } from "../../src/engine/view/view.ts";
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
  REJECTION,
  startSimulatedRun,
} from "./support.ts";

const createFailureAnswer = (kind, overrides = {}) => ({
  failure: { kind, message: `It was ${kind}.`, ...overrides },
  edits: false,
});
const createUsageAnswer = (usd) => ({ usage: { input: 10, output: 1, cache_read: null, cache_write: null, usd } });

describe("verdicts", () => {
  test("a rejection releases the claim, and both roles start from the findings", async () => {
    const run = await startSimulatedRun("", "1", createTurnScript({ "1 review": [REJECTION] }));
    run.finish(() => run.item(1).review.verdict);
    expect(listItemStatuses(run)).toEqual(["todo"]);
    expect(createRunView(run.state).items[0].stage).toEqual(["attempt 2", "work"]);
    const [, , rework, review] = run.finish().turns;
    expect(rework.variables.feedback[0].text).toContain("a.ts:3: It drops the last line.");
    expect([rework.attempt, rework.variables.attempt]).toEqual([2, 2]);
    expect(review.variables.earlier_findings).toEqual(REJECTION.value.findings);
    expect(getSimulatedRunState(run)).toBe("done");
  });

  test("a re-review also starts from a criterion that was not met", async () => {
    const value = { verdict: "changes_requested", criteria: [{ criterion: "fast", met: false, evidence: "9 s" }] };
    const run = await finishSimulatedRun("", "1", createTurnScript({ "1 review": [{ value }] }));
    expect(run.turns[3].variables.earlier_findings).toMatchObject([{ message: "Not met: fast (9 s)" }]);
  });

  test("the second rejection stops the item and blocks its dependents, while other items continue", async () => {
    const run = await finishSimulatedRun("", "1 2:1 3", createTurnScript({ "1 review": REJECTION }));
    expect(listItemStatuses(run)).toEqual(["blocked", "blocked", "done"]);
    expect(listAttentionCauses(run)).toEqual(["1 attempts"]);
    expect(run.state.order.map((item) => getPullPlan(run.state, item) !== null)).toEqual([false, false, true]);
  });

  test("a failed check goes back to the worker with its output, and costs no review", async () => {
    const run = await finishSimulatedRun("verify: t", "1", undefined, {
      script: { verify: (changes) => changes.length !== 1 },
    });
    expect(listTurnLabels(run)).toEqual(["1 work", "1 work", "1 review"]);
    expect(run.turns[1].variables.feedback).toEqual([{ from: "verify", text: "`t` fails:\n\n1 test failed" }]);
  });

  test("a worker that changes nothing is never reviewed or accepted", async () => {
    const run = await finishSimulatedRun("", "1", () => ({ edits: false }));
    expect(listTurnLabels(run)).toEqual(["1 work", "1 work"]);
    expect(run.item(1).progress.stop.reason).toContain("changed nothing");
  });

  test.each([
    ["work", { outcome: "needs_context", summary: "Which API?" }],
    ["work", { outcome: "blocked", summary: "Which API?" }],
    ["review", { verdict: "questions_blocking", summary: "Which API?" }],
  ])("%s returning %o stops for a user, whose answer reaches the worker", async (stage, value) => {
    const run = await finishSimulatedRun("", "1", createTurnScript({ [`1 ${stage}`]: [{ value }] }));
    expect(createRunView(run.state).attention).toMatchObject([
      { cause: "question", reason: expect.stringContaining("Which API?") },
    ]);
    run.record({ type: "answered", item: "1", text: "The new one.", approves: true }).finish();
    expect(run.turns.at(-2).variables.feedback).toContainEqual({ from: "person", text: "The new one." });
    expect(getSimulatedRunState(run)).toBe("done");
  });

  test("concerns reach the reviewer and the finished item", async () => {
    const value = { outcome: "done_with_concerns", concerns: ["It is slow."] };
    const run = await finishSimulatedRun("", "1", createTurnScript({ "1 work": { value } }));
    expect(run.turns[1].variables.report.concerns).toEqual(["It is slow."]);
    expect(createRunView(run.state).items[0]).toMatchObject({ status: "done", report: value });
  });

  test("a change to a public API is a draft until a user approves it", async () => {
    const run = await finishSimulatedRun("", [createItemSpec(1, { risk: "public_api" })]);
    expect([listAttentionCauses(run), getPullPlan(run.state, run.item(1)).draft]).toEqual([["1 risk"], true]);
    run.record({ type: "answered", item: "1", text: "Fine.", approves: true }).finish();
    expect([getSimulatedRunState(run), getPullPlan(run.state, run.item(1)).draft, run.turns.length]).toEqual([
      "done",
      false,
      2,
    ]);
  });
});

describe("failed turns", () => {
  test("an invalid result is repaired twice, and then the item stops", async () => {
    const run = await finishSimulatedRun("", "1", createTurnScript({ "1 review": createFailureAnswer("invalid") }));
    expect(run.turns.map(({ purpose }) => purpose)).toEqual(["work", "work", "repair", "repair"]);
    expect([listAttentionCauses(run), listItemStatuses(run)]).toEqual([["1 agent"], ["blocked"]]);
  });

  test("a reviewer that keeps timing out approves nothing", async () => {
    const run = await finishSimulatedRun("", "1", createTurnScript({ "1 review": createFailureAnswer("timeout") }));
    expect([listTurnLabels(run), listAttentionCauses(run)]).toEqual([["1 work", "1 review", "1 review"], ["1 agent"]]);
  });

  test("a rate limit delays the turn and uses no attempt", async () => {
    const rateLimitAnswer = createFailureAnswer("rate_limit", { retry_after_ms: 60_000 });
    const run = await finishSimulatedRun(
      "",
      "1",
      createTurnScript({ "1 work": [rateLimitAnswer, rateLimitAnswer, rateLimitAnswer] }),
    );
    expect([getSimulatedRunState(run), run.item(1).progress.attempts, run.turns[1].startedAt]).toEqual([
      "done",
      1,
      61_000,
    ]);
  });

  test("a rate limit that never expires, or an invalid key, halts the run once", async () => {
    expect(
      listAttentionCauses(
        await finishSimulatedRun("", "1", () => createFailureAnswer("rate_limit", { retry_after_ms: 0 })),
      ),
    ).toEqual([`${ROOT_ITEM_ID} rate_limit`]);
    const run = await finishSimulatedRun(
      "limits: { concurrency: 1 }",
      "1 2 3",
      createTurnScript({ "1 work": [createFailureAnswer("account")] }),
    );
    expect([listAttentionCauses(run), run.turns.length]).toEqual([[`${ROOT_ITEM_ID} account`], 1]);
    expect(getSimulatedRunState(run.record({ type: "resumed" }).finish())).toBe("done");
  });

  test("the cap stops new turns, and raising it resumes the run", async () => {
    const run = await finishSimulatedRun("limits: { usd: 3, concurrency: 1 }", "1 2 3", () => createUsageAnswer(1));
    expect([listAttentionCauses(run), run.turns.map(({ usd }) => usd)]).toEqual([[`${ROOT_ITEM_ID} usd`], [3, 2, 1]]);
    expect(getSimulatedRunState(run.record({ type: "resumed", usd: 10 }).finish())).toBe("done");
    expect(run.state.spent).toEqual({ input: 60, output: 6, cache_read: null, cache_write: null, usd: 6 });
  });

  test("a result that arrives after its driver was lost is ignored, but its usage is counted", async () => {
    const run = await startSimulatedRun("", "1 2", (step) => ({ ...createUsageAnswer(1), ms: Number(step.item) }));
    run.finish(() => run.item(1).review.report).loseDriver(true);
    expect(listTurnLabels(run.finish()).filter((turn) => turn === "2 work")).toHaveLength(2);
    expect([run.item(2).progress.attempts, run.state.spent.usd]).toEqual([1, 5]);
  });
});

describe("the board", () => {
  test("an item has one owner, who may claim it again, and nobody can claim one that is done", () => {
    const claimed = applyStatusTransition({ status: "todo", owner: null }, "claimed", "a");
    expect(claimed).toEqual({ status: "claimed", owner: "a" });
    expect(applyStatusTransition(claimed, "claimed", "b")).toEqual({ refused: "it is claimed by a" });
    expect(applyStatusTransition({ status: "in_progress", owner: "a" }, "claimed", "a")).toEqual({
      status: "in_progress",
      owner: "a",
    });
    expect(applyStatusTransition({ status: "done", owner: null }, "claimed", "a")).toEqual({ refused: "it is done" });
    expect(applyStatusTransition(claimed, "done", "a")).toHaveProperty("refused");
  });

  test("an item that another worker has claimed waits until that turn ends", async () => {
    const after = ({ type, lease }, run) =>
      type === "leased" && lease === 0 && run.record({ type: "claimed", lease, item: "3" });
    const turn = (step) => ({ ms: step.item === "1" ? 9000 : 10 });
    const run = await finishSimulatedRun("limits: { concurrency: 2 }", "1 2 3", turn, { script: { after } });
    expect(run.turns.find(({ item }) => item === "3").startedAt).toBe(9000);
  });

  test("an item that its worker marked as blocked stops even if the report says done", async () => {
    const after = ({ type, lease }, run) =>
      type === "leased" && run.record({ type: "flagged", lease, blocked: true, note: "No key." });
    const run = await finishSimulatedRun("", "1", undefined, { script: { after } });
    expect([listTurnLabels(run), run.item(1).progress.stop.reason]).toEqual([
      ["1 work"],
      "The worker stopped (blocked): No key.",
    ]);
  });

  test("a duplicate note is ignored", async () => {
    const run = await startSimulatedRun("", "1 2");
    const note = { type: "noted", from: "1", item: "2", text: "Renamed." };
    for (const each of [note, note, { ...note, from: "2" }, { ...note, item: null }, note]) run.record(each);
    expect(run.state.notes).toHaveLength(3);
  });

  test("an item cannot have the root item's id", async () => {
    const { entries } = await startSimulatedRun("", "1");
    const given = { from: "plan", items: [createItemSpec(ROOT_ITEM_ID)] };
    expect(() => foldEvents([{ ...entries[0], given }])).toThrow("is taken");
  });
});

describe("a run that only reviews a pull request", () => {
  const review = (answers, { script, changes = ["theirs#1"] } = {}) => {
    const start = (createCommit) => ({
      subject: {
        pull: 7,
        spec: createItemSpec(7, { criteria: ["it works"] }),
        on: createCommit([]),
        head: createCommit(changes),
        files: ["a"],
      },
    });
    return finishSimulatedRun("verify: t", [], createTurnScript(answers), {
      given: false,
      start,
      script,
      request: { review: true },
    });
  };

  test("ends with an approval, and reviews again when asked", async () => {
    const run = await review({});
    expect([getSimulatedRunState(run), run.state.rootItem.derived.accepted, listTurnLabels(run)]).toEqual([
      "done",
      true,
      [`${ROOT_ITEM_ID} review`],
    ]);
    expect(run.turns[0].variables).toMatchObject({ criteria: ["it works"], verify: { outcome: "passed" } });
    run.record({ type: "review_requested", item: ROOT_ITEM_ID });
    expect([getSimulatedRunState(run), run.state.rootItem.derived.accepted]).toEqual(["running", false]);
    expect([getSimulatedRunState(run.finish()), run.turns.length]).toEqual(["done", 2]);
  });

  test("stops on a rejection, and starts the next review from its findings", async () => {
    const run = await review({ [`${ROOT_ITEM_ID} review`]: [REJECTION] });
    expect([listAttentionCauses(run), run.state.rootItem.derived.accepted]).toEqual([
      [`${ROOT_ITEM_ID} question`],
      false,
    ]);
    run.record({ type: "review_requested", item: ROOT_ITEM_ID }).finish();
    expect([getSimulatedRunState(run), run.turns[1].variables.earlier_findings]).toEqual([
      "done",
      REJECTION.value.findings,
    ]);
    expect(listItemsInCommit(run, run.state.rootItem.code.head)).toEqual(["theirs"]);
  });

  test("approves neither a failing check nor an empty diff", async () => {
    const failing = await review({}, { script: { verify: (changes) => !containsItemChange(changes, "theirs") } });
    expect([listAttentionCauses(failing), failing.turns]).toEqual([[`${ROOT_ITEM_ID} verify`], []]);
    expect(listAttentionCauses(await review({}, { changes: [] }))).toEqual([`${ROOT_ITEM_ID} unapproved`]);
  });
});
