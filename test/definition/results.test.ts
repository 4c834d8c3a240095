import { expect, test } from "vitest";
import { ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { checkResult, detectLongCriticalPath } from "../../src/prompts/results.ts";
import { createFinding, parseItemGraph } from "../engine/support.ts";
import { createItemSpec } from "../support/simulate-engine.ts";

const expectations = {
  words: ["approve", "changes_requested", "all_done", "more_work"],
  criteria: ["It works.", "It is fast"],
  itemIds: ["1"],
};
const criteria = expectations.criteria.map((criterion) => ({ criterion, met: true, evidence: "Ran it." }));
const approval = { verdict: "approve", summary: "", criteria, findings: [] };
const createPlan = (items) => ({ questions: [], spec: "", items });

test.each([
  ["verdict", { ...approval, verdict: "lgtm" }, "/verdict must be equal to one of"],
  ["verdict", { ...approval, criteria: criteria.slice(0, 1) }, "missing or out of order: It is fast"],
  ["verdict", { ...approval, criteria: criteria.toReversed() }, "missing or out of order: It works."],
  ["verdict", { ...approval, criteria: criteria.map((each) => ({ ...each, met: false })) }, "unmet criterion"],
  ["verdict", { ...approval, findings: [createFinding("Wrong.")] }, "blocking finding"],
  [
    "verdict",
    { ...approval, criteria: criteria.map((each) => ({ ...each, evidence: " \u200B" })) },
    "blank for: It works",
  ],
  ["verdict", "approve", "must be object"],
  ["report", undefined, "must be object"],
  ["standup", { verdict: "more_work", summary: "", reopen: [{ id: 9, note: "" }] }, 'no item "9"'],
  ["standup", { verdict: "all_done", summary: "", reopen: [{ id: 1, note: "" }] }, "contradicts"],
  ["plan", createPlan(parseItemGraph("1:2 2:1")), "cycle: item 1 → item 2 → item 1"],
  ["plan", createPlan(parseItemGraph("1:3")), "item 3, which is not among"],
  ["plan", createPlan([]), "no items"],
  ["plan", createPlan([createItemSpec(ROOT_ITEM_ID)]), "not a short name"],
])("an invalid %s needs a repair turn: %j", (returns, value, problem) => {
  expect(checkResult(returns, value, expectations).problem).toContain(problem);
});

test("an approval without criteria needs a summary", () => {
  const checkSummary = (summary) =>
    checkResult("verdict", { ...approval, criteria: [], summary }, { ...expectations, criteria: [] });
  expect(checkSummary(" ").problem).toContain("blank");
  expect(checkSummary("Ran it.").problem).toBeUndefined();
});

test("minor deviations are normalized without a repair turn", () => {
  const sloppyResult = {
    ...approval,
    criteria: criteria.map((each) => ({ ...each, criterion: `${each.criterion.toUpperCase()}.` })),
    findings: [{ severity: "advice", message: "Hm." }],
  };
  expect(checkResult("verdict", sloppyResult, expectations).result.value.findings[0]).toMatchObject({
    file: null,
    line: null,
  });
  const items = [{ ...createItemSpec(1), id: 1, title: "**Add** `a_b`" }, createItemSpec(2, { depends_on: [1, "1"] })];
  expect(checkResult("plan", createPlan(items), expectations).result.value.items).toMatchObject([
    { id: "1", title: "Add a_b" },
    { depends_on: ["1"] },
  ]);
});

test.each([
  ["1 2 3 4:1,2,3", "1 → 4 (4 small items' worth of work), because item 4 waits for all the others"],
  ["1 2:1 3:1 4:1 5:2,3,4", "1 → 2 → 5"],
  ["1 2:1 3:2 4:3 5:4", "every item waits for the one before it"],
  ["1 2:1 3:1 4:1", null],
  ["1 2 3:1,2", null],
])("the critical path of %s", (items, expectedMessage) => {
  expect(detectLongCriticalPath(createPlan(parseItemGraph(items)))).toEqual(
    expectedMessage && expect.stringContaining(expectedMessage),
  );
});
