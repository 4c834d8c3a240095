// Decides, from the results so far, which changes pass `verify` together and which step to take next.
import type { Step } from "../../schema/events.ts";
import type { Item } from "../state/item.ts";
import { getBaseCommit, type State } from "../state/state.ts";
import { buildPrefixes, createVerifyStep, getTreeResult, type Prefix, type TrainEntry } from "./prefixes.ts";

/** A change that fails `verify` when it is applied after `predecessors`, which pass. */
export interface FailingEntry {
  entry: TrainEntry;
  predecessors: TrainEntry[];
}

export interface Evaluation {
  /** The longest list of changes that is known to pass. It is final when `steps` is empty. */
  passing: Prefix[];
  failing: FailingEntry[];
  conflicting: Item[];
  /** True if changes were omitted because the base fails `verify` without them. */
  isBaseFailing: boolean;
  steps: Step[];
}

/** The index of the last prefix that is known to pass (-1 if none), and the steps that would find the next failure. */
type Search = (state: State, prefixes: Prefix[]) => { lastPassing: number; steps: Step[] };

/** Verifies the whole batch once, and bisects if it fails. For a base that moves once. */
export const searchBatch: Search = (state, prefixes) => {
  const results = prefixes.map(({ result }) => getTreeResult(state, result));
  const lastPassing = results.lastIndexOf(true);
  const isBisecting = results.at(-1) === false;
  const index = isBisecting ? (lastPassing + results.indexOf(false, lastPassing + 1)) >> 1 : results.length - 1;
  const next = index > lastPassing ? prefixes[index] : undefined;
  return { lastPassing, steps: next ? [createVerifyStep(state, next.result, isBisecting ? "bisect" : "batch")] : [] };
};

/** Verifies every prefix, concurrently. For a base that moves once for each change. */
export const searchEachPrefix: Search = (state, prefixes) => {
  const results = prefixes.map(({ result }) => getTreeResult(state, result));
  const unknown = prefixes.slice(0, [...results, false].indexOf(false)).filter((_, index) => !results[index]);
  return {
    lastPassing: [...results, false].findIndex((passed) => !passed) - 1,
    steps: unknown.map(({ result }) => createVerifyStep(state, result, "batch")),
  };
};

/** Removes failing entries one at a time, until the remaining ones pass or a step is required. */
export function evaluateTrain(state: State, initialEntries: readonly TrainEntry[], search: Search): Evaluation {
  const evaluation: Evaluation = { passing: [], failing: [], conflicting: [], isBaseFailing: false, steps: [] };
  const base = getBaseCommit(state);
  for (let entries = initialEntries; ;) {
    const built = buildPrefixes(state, entries);
    if ("step" in built) return { ...evaluation, steps: [built.step] };
    const { lastPassing, steps } = search(state, built.prefixes);
    evaluation.passing = built.prefixes.slice(0, lastPassing + 1);
    evaluation.conflicting = built.conflicting;
    const failingEntry = built.prefixes[lastPassing + 1]?.entry;
    if (steps.length > 0 || !failingEntry) return { ...evaluation, steps };

    const passesWithout = lastPassing >= 0 || getTreeResult(state, base);
    if (passesWithout === undefined) return { ...evaluation, steps: [createVerifyStep(state, base, "batch")] };
    if (passesWithout)
      evaluation.failing.push({ entry: failingEntry, predecessors: evaluation.passing.map(({ entry }) => entry) });
    else evaluation.isBaseFailing = true;
    // On a failing base, only a change that passed on this very base can succeed, because it repairs the base.
    const canPass = ({ item }: TrainEntry): boolean =>
      passesWithout || item.code.upstream?.base === state.bases.length - 1;
    entries = entries.filter((entry) => entry !== failingEntry && canPass(entry));
  }
}
