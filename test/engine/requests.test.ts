import { expect, test } from "vitest";
import { resolveRequest } from "../../src/engine/requests/resolve.ts";
import { ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { createItemSpec } from "../support/simulate-engine.ts";
import { createTurnScript, finishSimulatedRun, listAttentionCauses, startSimulatedRun } from "./support.ts";

const createQuestionScript = () =>
  createTurnScript({ "2 work": [{ value: { outcome: "needs_context", summary: "Which API?" } }] });

const resolveAnswer = (run, fields = {}) => resolveRequest(run.state, { type: "answer", text: "Yes.", ...fields });

test("an answer approves only an item that waits for approval, and must name its item if several wait", async () => {
  const specs = [createItemSpec(1, { risk: "public_api" }), createItemSpec(2), createItemSpec(3)];
  const run = await finishSimulatedRun("", specs, createQuestionScript());
  expect(listAttentionCauses(run)).toEqual(["1 risk", "2 question"]);
  expect(resolveAnswer(run, { item: "1" }).events).toMatchObject([{ item: "1", approves: true }]);
  expect(resolveAnswer(run, { item: "2" }).events).toMatchObject([{ item: "2", approves: false }]);
  expect(resolveAnswer(run, { item: "3" }).refusal.code).toBe("no_answer_pending");
  expect(resolveAnswer(run, { item: "2", text: " " }).refusal.code).toBe("empty_answer");
  for (const isOnTrackingIssue of [false, true])
    expect(resolveAnswer(run, { isOnTrackingIssue }).refusal).toEqual({ code: "ambiguous_answer", items: ["1", "2"] });
});

test("an answer on the tracking issue lets an item continue without its dropped dependency", async () => {
  const run = (await startSimulatedRun("", "1 2:1")).record({ type: "ended", item: "1", as: "dropped" }).finish();
  expect(listAttentionCauses(run)).toEqual(["2 dropped"]);
  run.record(resolveAnswer(run, { isOnTrackingIssue: true }).events[0]).finish();
  expect([listAttentionCauses(run), run.item(2).derived.accepted]).toEqual([[], true]);
});

test("a retry of the run reopens only its failed items, and a cancelled run refuses it", async () => {
  const run = await finishSimulatedRun("", "1 2", createQuestionScript());
  const retry = { type: "retry", item: ROOT_ITEM_ID, note: "Use v2." };
  expect(resolveRequest(run.state, retry).events).toEqual([
    { type: "reopened", item: "2", note: "Use v2.", by: "person" },
  ]);
  run.record(resolveRequest(run.state, { type: "cancel", item: ROOT_ITEM_ID }).events[0]);
  expect(resolveRequest(run.state, retry)).toEqual({ events: [], refusal: { code: "run_cancelled" } });
  expect(resolveRequest(run.state, { type: "complete", item: "2" }).events).toMatchObject([{ as: "completed" }]);
});
