// A failed `verify` counts against one attempt of one item, and only if the base passes.
import { expect, test } from "vitest";
import { getBaseCommit } from "../../src/engine/state/state.ts";
import { getSimulatedRunState, listAttentionCauses, startSimulatedRun } from "./support.ts";

const WAVE = "extends: wave\nverify: npm test";
const listWorkTurns = (run) => run.turns.filter(({ stage }) => stage === "work").map(({ purpose }) => purpose);
const isRepaired = (changes) => !changes.includes("break#0") || changes.includes("repair#0");

function moveBase(run, change) {
  const base = run.createCommit([...run.getChanges(getBaseCommit(run.state).commit), change]);
  return run.record({ type: "base_moved", base });
}

/** Finishes a run of `items`, and then replays them onto a base that has the change `break#0`. */
async function replayOntoBrokenBase({ yaml = WAVE, items = "1", verify = isRepaired, start = {} } = {}) {
  const run = (await startSimulatedRun(yaml, items, undefined, { script: { verify }, start })).finish();
  moveBase(run, "break#0");
  for (const { id } of run.state.order) run.record({ type: "behind", item: id });
  return run.finish();
}

test("items that fail on a failing base wait without a turn, and are replayed when the base moves", async () => {
  const run = await replayOntoBrokenBase({ items: "1 2 3:1" });
  expect(listAttentionCauses(run)).toEqual(["1 broken_base", "2 broken_base"]);
  const { tree } = getBaseCommit(run.state);
  expect(run.state.leases.filter(({ step }) => step.tree === tree)).toHaveLength(1);

  expect(listAttentionCauses(moveBase(run, "other#0").finish())).toEqual(["1 broken_base", "2 broken_base"]);
  expect(getSimulatedRunState(moveBase(run, "repair#0").finish())).toBe("done");
  expect(listWorkTurns(run)).toEqual(["work", "work", "work"]);
});

test("an item that starts on a failing base uses no second attempt", async () => {
  const run = await startSimulatedRun(`${WAVE}\nlimits: { concurrency: 1 }`, "1 2", undefined, {
    script: { verify: isRepaired },
  });
  moveBase(
    run.finish(() => run.turns.length > 0),
    "break#0",
  ).finish();
  expect(listAttentionCauses(run)).toContain("2 broken_base");
  expect(getSimulatedRunState(moveBase(run, "repair#0").finish())).toBe("done");
  expect(listWorkTurns(run)).toEqual(["work", "work"]);
});

test("an item into whose branch a user merges a failing base waits without a turn", async () => {
  const run = (await startSimulatedRun(WAVE, "1", undefined, { script: { verify: isRepaired } })).finish();
  const from = run.state.order[0].code.head.commit;
  const base = getBaseCommit(moveBase(run, "break#0").state);
  const head = run.createCommit([...run.getChanges(from), "break#0"]);
  const lease = run.state.leases.length;
  run.record({ type: "pushed", item: "1", from, head: head.commit });
  run.record({ type: "leased", lease, driver: "test", step: { kind: "adopt", item: "1", from, head: head.commit } });
  run.record({ type: "moved", lease, on: base, change: { head, files: ["1.txt"], conflicts: [] } });
  expect(listAttentionCauses(run.finish())).toEqual(["1 broken_base"]);
  expect(getSimulatedRunState(moveBase(run, "repair#0").finish())).toBe("done");
  expect(listWorkTurns(run)).toEqual(["work"]);
});

test("a resume verifies the waiting item again", async () => {
  let isServiceDown = true;
  const run = await replayOntoBrokenBase({ verify: (changes) => isRepaired(changes) || !isServiceDown });
  isServiceDown = false;
  expect(getSimulatedRunState(run.record({ type: "resumed" }).finish())).toBe("done");
  expect(listWorkTurns(run)).toEqual(["work"]);
});

test("an item that repairs the base does not wait", async () => {
  const run = await replayOntoBrokenBase({ verify: (changes) => isRepaired(changes) || changes.length > 1 });
  expect(getSimulatedRunState(run)).toBe("done");
});

test.each([
  { name: "the base passes", verify: (changes) => isRepaired(changes) || changes.length === 1 },
  { name: "verify_base is false", yaml: `${WAVE}\nverify_base: false` },
  { name: "the journal has format 1", start: { format: 1 } },
])("the worker catches up if $name", async (options) => {
  expect(listWorkTurns(await replayOntoBrokenBase(options))).toContain("catch_up");
});

test.each([
  { name: "a later attempt", items: "1" },
  { name: "another item", items: "1 2" },
])("a failure is not reused for $name with the same tree", async ({ items }) => {
  let checkCount = 0;
  const verify = (changes) => changes.length === 0 || ++checkCount > 1;
  const turn = () => ({ change: "same#0" });
  const run = (await startSimulatedRun(WAVE, items, turn, { script: { verify } })).finish();
  expect(getSimulatedRunState(run)).toBe("done");
  expect(run.state.order.map(({ progress }) => progress.attempts).sort()).toEqual(items === "1" ? [2] : [1, 2]);
});
