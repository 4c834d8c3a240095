import { describe, expect, test } from "vitest";
import { findCut, loadScenario, SCENARIO_NAMES, summarizeLog } from "./corpus.ts";
import { assertCutIsSynced, assertCutResumes } from "./replay.ts";

const scenarios = SCENARIO_NAMES.map(loadScenario);
const logs = scenarios.flatMap(({ name, logs }) =>
  Object.entries(logs).map(([logName, log]) => ({ name, logName, ...log })),
);
const runLogs = logs.filter(({ logName }) => logName !== "repository");
const repositoryLogs = logs.filter(({ logName }) => logName === "repository");

function parseEvents(batch: string) {
  return batch
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function listRecordKeys(selectedLogs): string[] {
  const events = selectedLogs.flatMap(({ batches }) => batches.flatMap(parseEvents));
  const keys = events.filter(({ type }) => type === "remembered").map(({ key }) => key);
  return [...new Set(keys.map((key) => key.replace(/(?<=:)(\d+|\(run\)|E_\d+)$|(?<=^start ).*/, "ID")))].sort();
}

describe("the corpus of format 1 contains", () => {
  test("every record key of a run log", () => {
    expect(listRecordKeys(runLogs)).toEqual([
      "",
      "issue:ID",
      "issues:creating",
      "issues:heard",
      "issues:reactions",
      "pr:check:ID",
      "pr:ci:ID",
      "pr:kept:ID",
      "pr:merge:ID",
      "pr:pull:ID",
      "pr:superseded:ID",
    ]);
  });

  test("every record key of the repository log", () => {
    expect(listRecordKeys(repositoryLogs)).toEqual(["", "issues:refusing:ID", "pr:ID", "pr:queue", "start ID"]);
  });

  test("answers for seven attention causes", () => {
    const causes = runLogs.flatMap(({ batches, expected }) =>
      batches.flatMap((batch, index) =>
        parseEvents(batch)
          .filter(({ type }) => type === "answered")
          .map((event) => expected[index - 1].attention.find(({ item }) => item === event.item).cause),
      ),
    );
    expect(new Set(causes)).toEqual(
      new Set(["attempts", "base", "checkpoint", "plan", "question", "questions", "risk"]),
    );
  });

  test.each([
    ["a checkpoint prompt with variables", /\{\{ item\.title \}\}\) is approved/],
    ["a refused auto-merge", /"key":"pr:merge:1","value":\{[^}]*"why":"[^"]+","queued":false/],
    ["a cancellation", /"type":"cancelled"/],
  ])("%s", (_, pattern) => {
    expect(runLogs.some(({ batches }) => pattern.test(batches.join("")))).toBe(true);
  });
});

test.each(logs)(
  "$name: $logName has the recorded statuses after every batch",
  async ({ logName, batches, expected }) => {
    for (let batchCount = 1; batchCount <= batches.length; batchCount++) {
      const summary = await summarizeLog(logName, batches.slice(0, batchCount));
      expect(summary, `after batch ${batchCount}`).toEqual(expected[batchCount - 1]);
    }
  },
);

test.each([
  ["github-stack", 2],
  ["github-auto-merge", 0],
  ["github-checkpoint", 1],
])("%s: a wake-up after step %i writes nothing", (name, stepIndex) =>
  assertCutIsSynced(...findCut(name, stepIndex, "end of")),
);

test.each([
  ["local-answers", 5, "verified"],
  ["github-auto-merge", 2, "PUT /pulls"],
])("%s resumes from step %i, after %s", (name, stepIndex, text) => assertCutResumes(...findCut(name, stepIndex, text)));
