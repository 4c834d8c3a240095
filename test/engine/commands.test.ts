import { expect, test } from "vitest";
import { applyBoardTransition, resolveResultEvent, validateSubmittedResult } from "../../src/cli/engine-commands.ts";
import { createLocalRepo } from "../support/local.ts";

const report = { outcome: "done", summary: "Added it.", concerns: [] };
const criteria = [{ criterion: "part 1 works", met: true, evidence: "a.txt:1" }];
const approval = { verdict: "approve", summary: "Good.", criteria, findings: [] };

test.each([
  ["verdict", "approve", 1, { event: "break", board_status: null }],
  ["verdict", "changes_requested", 1, { event: "retry", board_status: "todo", exhausted: false }],
  ["verdict", "changes_requested", 2, { event: "stop", board_status: "blocked", exhausted: true }],
  ["verdict", "questions_blocking", 1, { event: "stop", exhausted: false }],
  ["report", "done_with_concerns", 1, { event: "continue" }],
  ["report", "needs_context", 1, { event: "stop", board_status: "blocked" }],
])("in wave, the %s %s on attempt %i leads to %o", async (kind, verdict, attempt, event) => {
  expect(await resolveResultEvent(kind, { verdict, outcome: verdict }, { workflow: "wave", attempt })).toMatchObject(
    event,
  );
});

test("invalid input is rejected with the cause", async () => {
  await expect(resolveResultEvent("verdict", { verdict: "aprove" }, { workflow: "wave", attempt: 1 })).rejects.toThrow(
    'Did you mean "approve"?',
  );
  await expect(validateSubmittedResult("report", { ...report, outcome: "great" }, {})).rejects.toThrow(
    "/outcome must be equal to one of",
  );
  await expect(
    validateSubmittedResult("verdict", { ...approval, criteria: [{ ...criteria[0], met: false }] }, {}),
  ).rejects.toThrow("unmet");
  expect(await validateSubmittedResult("verdict", approval, {})).toEqual({ valid: true, verdict: approval });
  expect(() => applyBoardTransition({ status: "claimed", owner: "a", to: "in_progress", by: "b" })).toThrow(
    "claimed by a",
  );
  expect(() => applyBoardTransition({ status: "todo" })).toThrow("required property 'to'");
  expect(applyBoardTransition({ status: "todo", to: "claimed", by: "a" })).toEqual({ status: "claimed", owner: "a" });
});

test("an external coordinator completes an item's work and review with the engine commands", async () => {
  const local = createLocalRepo({ definition: { agents: { default: { use: "external" } } } });
  const runEngineCommand = async (name, value) => {
    local.write({ "result.json": typeof value === "string" ? value : JSON.stringify(value) }, local.top);
    const { code, stdout } = await local.cli(["engine", name, "../result.json", "--item", "1"]);
    return { code, ...JSON.parse(stdout) };
  };
  expect((await local.run()).code).toBe(3);
  const [turn] = (await local.json("status")).external;
  expect(turn).toMatchObject({ item: "1", returns: "report", prompt: expect.stringContaining("part 1 works") });
  local.write({ "a.txt": "A\n" }, turn.worktree);
  expect(await runEngineCommand("write-verdict", approval)).toEqual({
    code: 2,
    error: "Item 1 waits for a report, not a verdict.",
  });
  expect(await runEngineCommand("write-report", "{")).toMatchObject({
    code: 2,
    error: expect.stringContaining("JSON"),
  });
  expect(await runEngineCommand("write-report", report)).toMatchObject({
    code: 0,
    status: "in_progress",
    stage: ["attempt 1", "review"],
  });

  expect((await local.json("resume")).code).toBe(3);
  for (const name of ["validate-verdict", "write-verdict"]) {
    expect(await runEngineCommand(name, { ...approval, criteria: [] })).toMatchObject({
      code: 2,
      error: expect.stringContaining("part 1 works"),
    });
  }
  expect(await runEngineCommand("write-verdict", approval)).toMatchObject({ code: 0, status: "done" });
  const { code, items } = await local.json("resume");
  expect([code, local.added(items[0].branch)]).toEqual([0, ["a.txt"]]);
});
