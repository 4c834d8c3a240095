import { expect, test } from "vitest";
import {
  createTurnScript,
  finishSimulatedRun,
  listItemStatuses,
  listTurnLabels,
  loadTestDefinition,
  REJECTION,
} from "../engine/support.ts";

const createWorkflow = (firstReviewRules) => `stages:
  - id: items
    kind: parallel_group
    body:
      - id: attempt_loop
        kind: loop
        max_iterations: 2
        body:
          - { id: work, kind: agent_turn, role: worker, returns: report }
          - { id: review, kind: agent_turn, role: reviewer, returns: verdict${firstReviewRules} }
          - { id: audit, kind: agent_turn, role: auditor, returns: verdict }`;

test("with default rules, an item needs the approval of both reviews in a loop", async () => {
  const run = await finishSimulatedRun(createWorkflow(""), "1", createTurnScript({ "1 audit": [REJECTION] }));
  expect(listTurnLabels(run)).toEqual(["1 work", "1 review", "1 audit", "1 work", "1 review", "1 audit"]);
  expect(listItemStatuses(run)).toEqual(["done"]);
});

test("rules that make a later review unreachable are an error, but an escalation to it is not", async () => {
  const loadWithRule = (action) =>
    loadTestDefinition(createWorkflow(`, verdict: { approve: { action: break }, unsure: { action: ${action} } }`));
  await expect(loadWithRule("retry")).rejects.toThrow(/muster.yml:10:.*the review in "audit" would never run/);
  await expect(loadWithRule("continue")).resolves.toMatchObject({ name: "custom" });
});
