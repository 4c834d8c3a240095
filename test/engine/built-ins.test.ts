import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { getDesiredBranches, getPullPlan } from "../../src/engine/landing/branches.ts";
import { ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { getRunState } from "../../src/engine/view/attention.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { renderPrompt } from "../../src/prompts/render.ts";
import { simulateEngine } from "../support/simulate-engine.ts";
import {
  createFinding,
  createTurnScript,
  listItemsInCommit,
  listTurnLabels,
  loadTestDefinition,
  parseItemGraph,
  REJECTION,
  startSimulatedRun,
} from "./support.ts";

const SIX_ITEM_GRAPH = "1 2 3 4 5:1 6:1,2,3,4,5";

function runThroughCheckpoints(run) {
  for (run.finish(); createRunView(run.state).attention[0]?.cause === "checkpoint"; run.finish()) {
    run.record({ type: "answered", item: createRunView(run.state).attention[0].item, text: "Go on.", approves: true });
  }
  return run;
}

describe.each(["dev", "pair", "swarm", "team", "wave"])("%s", (name) => {
  const hasSinglePull = ["dev", "pair", "swarm"].includes(name);

  test.each(["verify: npm test", ""])(
    "runs to completion, and is done only after the last event (%s)",
    async (verify) => {
      const states = [];
      const turn = (step, turnInput) => {
        const driverVariables = { instructions: "", diff: null, has_board_tools: true };
        expect(renderPrompt(turnInput.template, { ...turnInput.variables, ...driverVariables })).toContain(
          `# Your role: ${step.role}`,
        );
      };
      const script = { after: (_, { state }) => states.push(getRunState(state)) };
      const given = name === "wave";
      const run = runThroughCheckpoints(
        await startSimulatedRun(`extends: ${name}\n${verify}`, SIX_ITEM_GRAPH, turn, { script, given, shared: true }),
      );

      expect(states.indexOf("done")).toBe(states.length - 1);
      expect(createRunView(run.state).items.map(({ status, attempts }) => [status, attempts])).toEqual(
        Array(6).fill(["done", 1]),
      );
      const pulls = [...run.state.order, run.state.rootItem].filter((item) => getPullPlan(run.state, item));
      expect(pulls.map(({ id }) => id)).toEqual(hasSinglePull ? [ROOT_ITEM_ID] : ["1", "2", "3", "4", "5", "6"]);
      expect(listItemsInCommit(run, getDesiredBranches(run.state).at(-1))).toEqual(["1", "2", "3", "4", "5", "6"]);
      expect(run.turns.length).toBe({ wave: 12, dev: 13, pair: 13, swarm: 14, team: 15 }[name]);
    },
  );

  test("runs the same when copied into a repository and renamed", async () => {
    const copy = readFileSync(`workflows/${name}.yml`, "utf8").replace(`name: ${name}`, "name: ours");
    const [copied, builtIn] = [
      await loadTestDefinition("extends: flow.yml", { "flow.yml": copy }),
      await loadTestDefinition(`extends: ${name}`),
    ];
    const getSimulatedTurns = (definition) =>
      listTurnLabels(runThroughCheckpoints(simulateEngine({ definition, items: parseItemGraph(SIX_ITEM_GRAPH) })));
    expect(copied.name).toBe("ours");
    expect(getSimulatedTurns(copied)).toEqual(getSimulatedTurns(builtIn));
    expect(getSimulatedTurns(copied)).not.toContain(`${ROOT_ITEM_ID} design`);
  });
});

describe("team", () => {
  const createReopenAnswer = (...ids) => ({
    value: { verdict: "more_work", reopen: ids.map((id) => ({ id, note: "Add docs." })) },
  });
  const runTeamWorkflow = async (answers, script) =>
    (
      await startSimulatedRun("extends: team\nverify: t", SIX_ITEM_GRAPH, createTurnScript(answers), { script })
    ).finish();
  const getTurnsAfterStandup = (run) => listTurnLabels(run, listTurnLabels(run).indexOf(`${ROOT_ITEM_ID} standup`) + 1);

  test("a stand-up that reopens item 6 costs one worker turn and one review", async () => {
    const run = await runTeamWorkflow({ [`${ROOT_ITEM_ID} standup`]: [createReopenAnswer("6")] });
    expect(getTurnsAfterStandup(run)).toEqual([
      "6 work",
      "6 review",
      `${ROOT_ITEM_ID} standup`,
      `${ROOT_ITEM_ID} final_review`,
    ]);
    const { variables } = run.turns.at(-4);
    expect(variables.feedback).toEqual([{ from: "coordinator", text: "Add docs." }]);
    expect(variables.results.map(({ status }) => status)).toEqual(Array(6).fill("done"));
    expect(run.turns.at(-2).variables.results.map(({ attempts }) => attempts)).toEqual([1, 1, 1, 1, 1, 2]);
    expect(getRunState(run.state)).toBe("done");
  });

  test("the dependents of a reopened item catch up without a turn", async () => {
    const run = await runTeamWorkflow({ [`${ROOT_ITEM_ID} standup`]: [createReopenAnswer("1")] });
    expect(getTurnsAfterStandup(run)).toEqual([
      "1 work",
      "1 review",
      `${ROOT_ITEM_ID} standup`,
      `${ROOT_ITEM_ID} final_review`,
    ]);
    expect(run.getChanges(run.item(6).delivery.desiredTip.head.commit)).toEqual(
      expect.arrayContaining(run.getChanges(run.item(1).code.head.commit)),
    );
    expect(getRunState(run.state)).toBe("done");
  });

  test("all_done cannot hide a blocked item, whose dependents continue without its code", async () => {
    const run = await runTeamWorkflow({ "1 review": REJECTION }, {});
    expect(getRunState(run.state)).toBe("needs_attention");
    expect(createRunView(run.state).attention).toMatchObject([{ item: "1", cause: "attempts" }]);
    expect(listItemsInCommit(run, run.item(6).delivery.desiredTip.head)).toEqual(["2", "3", "4", "5", "6"]);
    expect(getPullPlan(run.state, run.item(5)).draft).toBe(true);
    expect(createRunView(run.state).items[4].missing).toEqual(["1"]);
  });

  test("a blocked item that the stand-up reopens gets its code back into its dependents", async () => {
    const run = await runTeamWorkflow({
      "1 review": [REJECTION, REJECTION],
      [`${ROOT_ITEM_ID} standup`]: [createReopenAnswer("1")],
    });
    expect(getRunState(run.state)).toBe("done");
    expect(listItemsInCommit(run, run.item(5).delivery.desiredTip.head)).toEqual(["1", "5"]);
  });

  test("the last pass applies the same rules as the first", async () => {
    const run = await runTeamWorkflow({ [`${ROOT_ITEM_ID} standup`]: createReopenAnswer("6") });
    expect(listTurnLabels(run).filter((turn) => turn === "6 work")).toHaveLength(3);
    expect(createRunView(run.state).attention).toMatchObject([
      { item: ROOT_ITEM_ID, reason: expect.stringContaining("No pass is left") },
    ]);
  });

  test("the final review's findings become one fix item that depends on all items", async () => {
    const findings = [createFinding("The names differ."), createFinding("Nothing calls it.")];
    const run = await runTeamWorkflow({
      [`${ROOT_ITEM_ID} final_review`]: { value: { verdict: "changes_requested", findings } },
    });
    expect(getTurnsAfterStandup(run)).toEqual([`${ROOT_ITEM_ID} final_review`, "fix work", "fix review"]);
    expect(run.item("fix").plan.spec.criteria).toEqual(["The names differ.", "Nothing calls it."]);
    expect(listItemsInCommit(run, run.item("fix").delivery.desiredTip.head)).toEqual([
      "1",
      "2",
      "3",
      "4",
      "5",
      "6",
      "fix",
    ]);
    expect(getRunState(run.state)).toBe("done");
  });

  test("a fix item is worked on although another item was reopened during the review that asked for it", async () => {
    const requests = [{ type: "reopened", item: "1", note: "Again.", by: "person" }];
    const after = ({ step }, { record }) => step?.role && step.item === ROOT_ITEM_ID && requests.splice(0).map(record);
    const answers = createTurnScript({ [`${ROOT_ITEM_ID} final_review`]: [{ ...REJECTION, ms: 10 }] });
    const run = (await startSimulatedRun("extends: swarm", "1 2", answers, { script: { after } })).finish();
    expect([getRunState(run.state), listItemsInCommit(run, run.state.rootItem.code.head)]).toEqual([
      "done",
      ["1", "2", "fix"],
    ]);
  });

  test("a check that fails only on the merge of all items creates the fix item, with no final review", async () => {
    const hasChangeOf = (changes, id) => changes.some((change) => change.startsWith(`${id}#`));
    const verify = (changes) => !hasChangeOf(changes, 1) || !hasChangeOf(changes, 2) || hasChangeOf(changes, "fix");
    // In a run of format 1 the merge train is off, so the failure reaches the final check.
    const run = (
      await startSimulatedRun("extends: team\nverify: t", "1 2", undefined, {
        script: { verify },
        start: { format: 1 },
      })
    ).finish();
    expect(getTurnsAfterStandup(run)).toEqual(["fix work", "fix review"]);
    expect(getRunState(run.state)).toBe("done");
  });
});
