import type { Commit, Step } from "../../schema/events.ts";

/** After this many lost runners in a row, a step is not retried until a user asks for it. */
export const MAX_LOST_RUNNERS = 4;

/** A merge whose tree had not passed `verify`, because the base moved between the last read and the merge. */
export interface UnverifiedMerge {
  item: string;
  commit: Commit;
  /** Null until `verify` has run on `commit`. `baseIndex` is the index of the latest base at that time. */
  result: { passed: boolean; output: string; baseIndex: number } | null;
}

/** What the merge train has been asked to land, and the results of its steps. See `engine/train/`. */
export interface TrainState {
  /** False in a run of format 1 until a landing is requested, so that a finished run stays finished. */
  enabled: boolean;
  /** The ids of the items to land, in merge order. */
  landing: string[];
  /** True if `muster land` made the request, which then also applies to a halted or cancelled run. */
  isManualLanding: boolean;
  /** The revision of each item in the last set that passed `verify` together, in the order of their application. */
  compatible: Map<string, number>;
  /** By `getCombinationKey`, the result of applying a change to a tree; null if they conflict. */
  combinations: Map<string, Commit | null>;
  /** By tree, the output of a failed `verify`. Cleared when a user asks for another attempt. */
  failures: Map<string, string>;
  unverifiedMerges: UnverifiedMerge[];
  /** The number of consecutive runners that were lost during a step of the train. */
  lostRunnerCount: number;
}

export function createTrainState(format: number): TrainState {
  return {
    enabled: format > 1,
    landing: [],
    isManualLanding: false,
    compatible: new Map(),
    combinations: new Map(),
    failures: new Map(),
    unverifiedMerges: [],
    lostRunnerCount: 0,
  };
}

export function getCombinationKey(tree: string, { from, head }: { from: string; head: string }): string {
  return `${tree} ${from} ${head}`;
}

export function isTrainStep(step: Step): boolean {
  return step.kind === "combine" || (step.kind === "verify" && step.train !== undefined);
}
