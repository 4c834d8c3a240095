import { loadDefinition } from "../../src/definition/load.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { createItemSpec, simulateEngine } from "../support/simulate-engine.ts";

/** Loads a definition from `yaml` as `.github/muster.yml`, with `files` as the other repository files. */
export function loadTestDefinition(yaml, files = {}, request = {}) {
  const allFiles = { ".github/muster.yml": yaml, ...files };
  return loadDefinition({ read: async (path) => (path in allFiles ? Buffer.from(allFiles[path]) : null), ...request });
}

/** Parses a graph such as "1 2:1 3:1,2": each id, optionally followed by its dependencies. */
export function parseItemGraph(text) {
  return text.split(" ").map((word) => {
    const [id, dependencies] = word.split(":");
    return createItemSpec(id, { depends_on: dependencies?.split(",") ?? [] });
  });
}

/** Returns a run that has executed no step yet. `turn` becomes `script.turn`. */
export async function startSimulatedRun(yaml, items, turn, { script, request, ...options } = {}) {
  const specs = typeof items === "string" ? parseItemGraph(items) : items;
  return simulateEngine({
    definition: await loadTestDefinition(yaml, {}, request),
    items: specs,
    script: { turn, ...script },
    ...options,
  });
}

/**
 * `answers` is keyed by "item stage", such as `{ "2 review": [REJECTION, {}] }`. An array is consumed in order; any
 * other value repeats.
 */
export function createTurnScript(answers) {
  return (step, turnInput) => {
    const answer = answers[`${step.item} ${turnInput.stage}`];
    return Array.isArray(answer) ? answer.shift() : answer;
  };
}

export const createFinding = (message) => ({ file: "a.ts", line: 3, severity: "blocking", message });
export const REJECTION = {
  value: { verdict: "changes_requested", findings: [createFinding("It drops the last line.")] },
};
export const listTurnLabels = (run, from = 0) => run.turns.slice(from).map(({ item, stage }) => `${item} ${stage}`);
/** Returns the ids of the items whose changes `commit` contains. */
export const listItemsInCommit = (run, { commit }) => [
  ...new Set(run.getChanges(commit).map((change) => change.split("#")[0])),
];
export const listAttentionCauses = (run) =>
  createRunView(run.state).attention.map(({ item, cause }) => `${item} ${cause}`);
export const getSimulatedRunState = (run) => createRunView(run.state).state;
export const listItemStatuses = (run) => createRunView(run.state).items.map(({ status }) => status);
export const containsItemChange = (changes, id) => changes.some((change) => change.startsWith(`${id}#`));
export const finishSimulatedRun = async (...args) => (await startSimulatedRun(...args)).finish();
