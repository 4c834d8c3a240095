// A fix item does not get around what stops another item.
import { expect, test } from "vitest";
import { planLanding } from "../../src/engine/landing/plan.ts";
import { renderPrompt } from "../../src/prompts/render.ts";
import { createItemSpec } from "../support/simulate-engine.ts";
import {
  createTurnScript,
  finishSimulatedRun,
  listAttentionCauses,
  listTurnLabels,
  REJECTION,
  startSimulatedRun,
} from "./support.ts";

const ITEMS = [createItemSpec(1), createItemSpec(2, { risk: "public_api", files: ["api/"] })];

/** Item 2 has no attempt left, unless `isStopped` is false. The final review has one finding, in `file`. */
function finishRunWithFix({ file, fixFiles, isStopped = true, start = {} }) {
  const findings = [{ file, line: null, severity: "blocking", message: "The export function is missing." }];
  const turn = createTurnScript({
    "2 review": isStopped ? REJECTION : {},
    "(run) final_review": [{ value: { verdict: "changes_requested", findings } }],
    "fix work": { files: fixFiles },
  });
  return finishSimulatedRun("extends: team\nverify: npm test", ITEMS, turn, { start });
}

test.each([
  { name: "a finding without a file", file: null, fixFiles: ["new.txt"] },
  { name: "a finding in a file of the stopped item", file: "2.txt", fixFiles: ["new.txt"] },
  { name: "a change to a file of the stopped item", file: "1.txt", fixFiles: ["2.txt"] },
  { name: "a change in a directory that the stopped item lists", file: "1.txt", fixFiles: ["api/index.ts"] },
  { name: "a change to a file of an accepted item", file: "1.txt", fixFiles: ["2.txt"], isStopped: false },
])("a fix item needs approval of a public API change after $name", async (options) => {
  const run = await finishRunWithFix(options);
  expect(listAttentionCauses(run)).toContain("fix risk");
  expect(planLanding(run.state, { mode: "batch" }).find(({ item }) => item.id === "fix").blocker).not.toBeNull();
});

test.each([
  { name: "that concerns only a normal item", file: "1.txt", fixFiles: ["1.txt"] },
  { name: "in a journal of format 1", file: null, fixFiles: ["2.txt"], start: { format: 1 } },
])("a fix item $name keeps the normal risk", async (options) => {
  expect(listAttentionCauses(await finishRunWithFix(options))).toEqual(["2 attempts"]);
});

test("the stand-up and the final review are told which items are stopped, and that their work is not a finding", async () => {
  const prompts = {};
  const turn = (step, { stage, template, variables }) => {
    if (step.item === "(run)") prompts[stage] = renderPrompt(template, { ...variables, instructions: "" });
    return step.item === "2" && stage === "review" ? REJECTION : {};
  };
  await finishSimulatedRun("extends: team", ITEMS, turn);
  expect(prompts.final_review).toMatch(/Item 2\n {2}Stopped: No attempt is left.*is not a finding/s);
  expect(prompts.standup).toMatch(/not a shortcoming of another item.*Stopped: No attempt is left/s);
});

test.each([
  { name: "a finding without a file", file: null, fixFiles: ["new.txt"], turnCount: 0 },
  { name: "a change to a file of that item", file: "1.txt", fixFiles: ["api/index.ts"], turnCount: 1 },
])("with an item on hold, a fix item is put on hold once after $name", async ({ file, fixFiles, turnCount }) => {
  const findings = [{ file, line: null, severity: "blocking", message: "The export function is missing." }];
  const turn = createTurnScript({
    "(run) final_review": [{ value: { verdict: "changes_requested", findings } }],
    "fix work": { files: fixFiles },
  });
  const items = [createItemSpec(1), createItemSpec(2, { files: ["api/"] })];
  const run = await startSimulatedRun("extends: team\nverify: npm test", items, turn);
  run.finish(() => run.state.items.has("2"));
  run.record({ type: "stopped", item: "2", cause: "held", reason: "Not yet." }).finish();
  expect(listAttentionCauses(run)).toEqual(expect.arrayContaining(["2 held", "fix held"]));
  expect(run.item("fix").progress.stop.reason).toContain("item 2");
  expect(listTurnLabels(run).filter((label) => label.startsWith("fix"))).toHaveLength(turnCount);

  run.record({ type: "reopened", item: "fix", note: "", by: "person" }).finish();
  expect([listAttentionCauses(run), run.item("fix").derived.accepted]).toEqual([["2 held"], true]);
});
