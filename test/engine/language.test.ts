import { describe, expect, test } from "vitest";
import { getDesiredBranches, getPullPlan } from "../../src/engine/landing/branches.ts";
import { getNextSteps } from "../../src/engine/schedule/next.ts";
import { ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { createItemSpec } from "../support/simulate-engine.ts";
import {
  createTurnScript,
  finishSimulatedRun,
  getSimulatedRunState,
  listAttentionCauses,
  listItemStatuses,
  listItemsInCommit,
  listTurnLabels,
  loadTestDefinition,
  REJECTION,
  startSimulatedRun,
} from "./support.ts";

const WORK = "{ id: work, kind: agent_turn, role: worker, returns: report }";
const REVIEW = "{ id: review, kind: agent_turn, role: reviewer, returns: verdict }";
const formatGroupYaml = (id, extraKeys = "") =>
  `{ id: ${id}, kind: parallel_group, ${extraKeys} body: [${WORK}, ${REVIEW}] }`;
const formatStagesYaml = (...stageYamls) => `stages: [{ id: seed, kind: board_seed }, ${stageYamls.join(", ")}]`;
const recordAnswerAndFinish = (run, text, item = ROOT_ITEM_ID) =>
  run.record({ type: "answered", item, text, approves: true }).finish();

describe("fan-outs", () => {
  test("without skip_if_board_status every item runs again", async () => {
    expect(
      (await finishSimulatedRun(formatStagesYaml(formatGroupYaml("a"), formatGroupYaml("b")), "1 2")).turns,
    ).toHaveLength(8);
  });

  test("a skipped item gets no turn, lets its dependents run, and stays in save_as", async () => {
    const yaml = formatStagesYaml(
      formatGroupYaml("a", "on_dependency_failure: hold,"),
      formatGroupYaml("b", "skip_if_board_status: [done], save_as: results,"),
      "{ id: sum, kind: agent_turn, role: writer }",
    );
    const run = await finishSimulatedRun(
      yaml,
      "1 2:1",
      createTurnScript({ "1 work": { value: { summary: "First." } }, "2 review": [REJECTION] }),
    );
    expect(listTurnLabels(run, 4)).toEqual(["2 work", "2 review", `${ROOT_ITEM_ID} sum`]);
    expect(run.turns.at(-1).variables.results).toMatchObject([
      { id: "1", status: "done", summary: "First.", attempts: 1 },
      { id: "2", status: "done", attempts: 2 },
    ]);
  });

  test("by default a dependent of a failed item runs without its code, and its prompt lists it as missing", async () => {
    const run = await finishSimulatedRun(
      formatStagesYaml(formatGroupYaml("a")),
      "1 2:1 3:2",
      createTurnScript({ "2 work": { value: { outcome: "blocked" } } }),
    );
    expect(listItemStatuses(run)).toEqual(["done", "blocked", "done"]);
    expect(run.turns.find(({ item }) => item === "3").variables.dependencies).toMatchObject([
      { id: "2", code: "missing" },
    ]);
    expect(listItemsInCommit(run, run.item(3).code.head)).toEqual(["1", "3"]);
  });

  test("max_concurrency lowers the run's limit", async () => {
    expect(
      getNextSteps(
        (await startSimulatedRun(formatStagesYaml(formatGroupYaml("a", "max_concurrency: 2,")), "1 2 3")).state,
        0,
      ),
    ).toHaveLength(2);
  });

  test("a run never ends as done with no items, or with items that no stage worked on", async () => {
    expect(listAttentionCauses(await finishSimulatedRun("", [], undefined, { given: false }))).toEqual([
      `${ROOT_ITEM_ID} skipped`,
    ]);
    expect(listAttentionCauses(await finishSimulatedRun(`stages: [${WORK}, ${REVIEW}]`, "1"))).toEqual(["1 skipped"]);
  });
});

describe("loops", () => {
  const multiReviewYaml = formatStagesYaml(`{ id: each, kind: parallel_group, body: [
    ${WORK},
    { id: angle_loop, kind: loop, over: [security, speed], iteration_var: angle, body: [
      { id: try_loop, kind: loop, max_iterations: 2, iteration_var: try, body: [
        { id: review, kind: agent_turn, role: reviewer, returns: verdict,
          verdict: { approve: { action: break }, unsure: { action: retry } } }] }] }] }`);

  test("nested loops have their own variables and labels", async () => {
    const run = await finishSimulatedRun(
      multiReviewYaml,
      "1",
      createTurnScript({ "1 review": [{ value: { verdict: "unsure" } }] }),
    );
    expect(run.turns.slice(1).map(({ variables }) => `${variables.angle} ${variables.try}`)).toEqual([
      "security 1",
      "security 2",
      "speed 1",
    ]);
    expect(createRunView(run.state).steps[2].turn.stage).toEqual(["angle 1", "try 2", "review"]);
  });

  test("an item is accepted only after the last of several reviews, and all of them see a new diff", async () => {
    const run = await startSimulatedRun(multiReviewYaml, "1");
    expect(listItemStatuses(run.finish(() => run.item(1).review.verdict))).toEqual(["in_progress"]);
    expect(listItemStatuses(run.finish().push(1).finish())).toEqual(["done"]);
    expect(listTurnLabels(run, 3)).toEqual(["1 review", "1 review"]);
  });

  test("a loop iterates over a saved list", async () => {
    const yaml = `stages: [{ id: design, kind: agent_turn, role: designer, returns: plan, save_as: plan },
      { id: ask_loop, kind: loop, over: plan.questions, iteration_var: q, body: [{ id: ask, kind: user_checkpoint, prompt: "{{ q.question }}" }] },
      ${formatGroupYaml("a")}]`;
    const questions = ["Tabs?", "Colour?"].map((question) => ({ question, default: "" }));
    const run = await finishSimulatedRun(
      yaml,
      "1",
      createTurnScript({ [`${ROOT_ITEM_ID} design`]: { value: { questions } } }),
      { given: false },
    );
    expect(run.state.rootItem.progress.stop.reason).toBe("Tabs?");
    expect(recordAnswerAndFinish(run, "No.").state.rootItem.progress.stop.reason).toBe("Colour?");
    expect(getSimulatedRunState(recordAnswerAndFinish(run, "Red."))).toBe("done");
  });

  test("a workflow needs no items: one worker can take the whole goal", async () => {
    const yaml = `verify: t\nstages: [{ id: attempt_loop, kind: loop, max_iterations: 2, body: [${WORK}, { id: check, kind: verify }, ${REVIEW}] }, { id: open, kind: pull_request }]`;
    const run = await finishSimulatedRun(yaml, [], createTurnScript({ [`${ROOT_ITEM_ID} review`]: [REJECTION] }), {
      given: false,
    });
    expect([getSimulatedRunState(run), run.turns.length, getPullPlan(run.state, run.state.rootItem).draft]).toEqual([
      "done",
      4,
      false,
    ]);
    expect(run.getChanges(getDesiredBranches(run.state)[0].commit)).toHaveLength(2);
  });
});

describe("waiting for a user", () => {
  const questions = [{ question: "Tabs?", default: "No." }];
  const designerWithQuestions = createTurnScript({ [`${ROOT_ITEM_ID} design`]: { value: { questions } } });

  test("a checkpoint is rendered once, keeps no lease open, and passes its answer to later prompts", async () => {
    const run = await finishSimulatedRun("extends: pair", [
      createItemSpec(1, { title: "{{ goal }}" }),
      createItemSpec(2),
    ]);
    expect(createRunView(run.state).attention).toMatchObject([
      { item: "1", reason: expect.stringMatching(/^Item 1 \(\{\{ goal \}\}\) is approved/) },
    ]);
    expect([getSimulatedRunState(run), run.state.open.size, listTurnLabels(run)]).toEqual([
      "needs_attention",
      0,
      ["1 work", "1 review"],
    ]);
    expect(recordAnswerAndFinish(run, "Use tabs.", "1").turns[2].variables.answers).toMatchObject([
      { answer: "Use tabs." },
    ]);
  });

  test("a checkpoint that cannot be rendered still stops, and says why", async () => {
    const run = await finishSimulatedRun(
      'stages: [{ id: ask, kind: user_checkpoint, prompt: "{% if goal %}{% for n in (1..999999999) %}x{% endfor %}{% endif %}" }]',
      [],
      undefined,
      { given: false },
    );
    expect(run.state.rootItem.progress.stop.reason).toContain("could not be rendered");
  });

  test("an item that changes during a last checkpoint is reviewed with the rest again", async () => {
    const run = await finishSimulatedRun(
      formatStagesYaml(
        formatGroupYaml("a"),
        REVIEW,
        "{ id: ask, kind: user_checkpoint, prompt: Ship it }",
        "{ id: open, kind: pull_request }",
      ),
      "1",
    );
    run.record({ type: "reopened", item: "1", note: "", by: "person" }).finish();
    expect(listTurnLabels(run, 3)).toEqual(["1 work", "1 review", `${ROOT_ITEM_ID} review`]);
    expect(getSimulatedRunState(recordAnswerAndFinish(run, "Yes."))).toBe("done");
  });

  test("a rule that continues after a rejection opens no pull request, and an answer repeats the review", async () => {
    const nonBlockingReview = REVIEW.replace(
      " }",
      ", verdict: { approve: { action: continue }, changes_requested: { action: continue } } }",
    );
    const run = await finishSimulatedRun(
      formatStagesYaml(formatGroupYaml("a"), nonBlockingReview, "{ id: open, kind: pull_request }"),
      "1",
      createTurnScript({ [`${ROOT_ITEM_ID} review`]: [REJECTION] }),
    );
    expect([listAttentionCauses(run), getPullPlan(run.state, run.state.rootItem)]).toEqual([
      [`${ROOT_ITEM_ID} unapproved`],
      null,
    ]);
    expect(getSimulatedRunState(recordAnswerAndFinish(run, "That is intended."))).toBe("done");
  });

  test("an unattended run takes the designer's defaults, and shows them", async () => {
    const run = await finishSimulatedRun("extends: dev", "1", designerWithQuestions, { given: false });
    expect([getSimulatedRunState(run), createRunView(run.state).plan.questions]).toEqual(["done", questions]);
    expect(run.turns[1].variables.answers).toEqual([{ question: "Tabs?", answer: "No." }]);
  });

  test("ask: true waits, and the designer plans again with the answer", async () => {
    const run = await finishSimulatedRun("extends: dev\nask: true", "1", designerWithQuestions, { given: false });
    expect(listAttentionCauses(run)).toEqual([`${ROOT_ITEM_ID} questions`]);
    expect(listTurnLabels(recordAnswerAndFinish(run, "Yes."))).toEqual([
      `${ROOT_ITEM_ID} design`,
      `${ROOT_ITEM_ID} design`,
      "1 work",
      "1 review",
    ]);
    expect(run.turns[1].variables.answers).toMatchObject([{ answer: "Yes." }]);
  });

  test.each(["team", "swarm"])(
    "approve_plan: true starts no worker of %s before the approval, and a note goes to the designer",
    async (name) => {
      const run = await finishSimulatedRun(`extends: ${name}\napprove_plan: true`, "1", undefined, { given: false });
      expect([listAttentionCauses(run), listTurnLabels(run)]).toEqual([
        [`${ROOT_ITEM_ID} plan`],
        [`${ROOT_ITEM_ID} design`],
      ]);
      run.record({ type: "reopened", item: ROOT_ITEM_ID, note: "Split it.", by: "person" }).finish();
      expect([listAttentionCauses(run), run.turns[1].variables.feedback]).toEqual([
        [`${ROOT_ITEM_ID} plan`],
        [{ from: "person", text: "Split it." }],
      ]);
      expect(getSimulatedRunState(recordAnswerAndFinish(run, "Go."))).toBe("done");
    },
  );

  test("cancelling stops the turns, and keeps their edits", async () => {
    const run = await startSimulatedRun("", "1 2", (step) => ({ ms: Number(step.item) }));
    run
      .finish(() => run.item(1).review.report)
      .record({ type: "cancelled" })
      .finish();
    expect([getSimulatedRunState(run), run.turns.length, listItemsInCommit(run, run.item(2).code.head)]).toEqual([
      "cancelled",
      2,
      ["2"],
    ]);
  });

  test("a changed definition updates the agents and limits, but not the stages", async () => {
    const run = await startSimulatedRun("", "1 2");
    run.record({
      type: "configured",
      definition: await loadTestDefinition("extends: team\nagents: { default: codex }\nlimits: { concurrency: 1 }"),
    });
    expect(getNextSteps(run.state, 0)).toMatchObject([{ agent: "codex" }]);
    expect([createRunView(run.finish().state).workflow, run.turns.length]).toEqual(["wave", 4]);
  });
});
