// MUSTER_CORPUS_CUTS=all tests every cut of the corpus, in place of the selection below.
import { describe, expect, test } from "vitest";
import { findCut, loadScenario, SCENARIO_NAMES } from "./corpus.ts";
import { assertCutIsSynced, assertCutResumes } from "./replay.ts";

const SYNCED_CUTS = [
  ["local-plan", 4],
  ["local-answers", 6],
  ["local-cancel", 3],
  ["github-stack", 1],
  ["github-stack", 3],
  ["github-reviews", 1],
  ["github-reviews", 2],
  ["github-cancel", 2],
];

const RESUMED_CUTS = [
  ["local-plan", 6, "verified"],
  ["local-answers", 2, "end of"],
  ["local-answers", 6, "merged"],
  ["local-cancel", 0, "turned"],
  ["github-stack", 2, "[pr:kept:"],
  ["github-checkpoint", 0, "createIssue"],
  ["github-reviews", 0, "addComment"],
  ["github-cancel", 1, "POST /pulls"],
  ["github-cancel", 2, "cancelled"],
];

function addCutTitle([scenario, cut]) {
  const index = scenario.cuts.indexOf(cut);
  return [`${scenario.name}, cut ${index} (step ${cut.stepIndex}: ${cut.description})`, scenario, cut];
}

const allCuts =
  process.env.MUSTER_CORPUS_CUTS === "all"
    ? SCENARIO_NAMES.map(loadScenario).flatMap((scenario) => scenario.cuts.map((cut) => [scenario, cut]))
    : undefined;
const syncedCuts =
  allCuts?.filter(([, cut]) => cut.isSynced) ?? SYNCED_CUTS.map(([name, index]) => findCut(name, index, "end of"));
const resumedCuts = allCuts ?? RESUMED_CUTS.map((selector) => findCut(...selector));

describe("a synced run of format 1 opens without a write", () => {
  test.each(syncedCuts.map(addCutTitle))("%s", (_, scenario, cut) => assertCutIsSynced(scenario, cut));
});

describe("a run of format 1 resumes to its end without a repeated turn or a duplicate", () => {
  test.each(resumedCuts.map(addCutTitle))("%s", (_, scenario, cut) => assertCutResumes(scenario, cut));
});

test("a superseded review of format 1 does not write its check again", async () => {
  const [scenario, cut] = findCut("github-reviews", 1, "[pr:superseded:");
  const { host } = await assertCutResumes(scenario, cut);
  const [, firstCut] = findCut("github-reviews", 0, "end of");
  expect(host.check(firstCut.refs["refs/heads/maya-patch"])).toMatchObject({ conclusion: null });
});
