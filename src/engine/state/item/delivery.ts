import type { Commit } from "../../../schema/events.ts";
import type { UpstreamCommit } from "./code.ts";
import type { Stop } from "./progress.ts";

export interface BranchTip {
  head: Commit;
  upstream: UpstreamCommit;
  missing: string[];
  /** The `ItemDelivery.generation` of the branch. */
  generation: number;
}

/** The item's branch, issue and pull request. */
export interface ItemDelivery {
  /** The commit that its branch should point to. */
  desiredTip: BranchTip | null;
  /** Every past `desiredTip`, by head commit: a user may merge one while the next is being pushed. */
  tipHistory: Map<string, BranchTip>;
  publish: { draft: boolean } | null;
  /** Counts its branches: a merged or closed branch is never reused. */
  generation: number;
  /** The heads at which it was merged. These can be users' commits that muster never adopted. */
  mergedHeads: Set<string>;
  /** True if any generation was merged into the base. */
  landed: boolean;
  /** The change that was last merged, the index of a base commit that has it, and the stop that the merge cleared. */
  merge: { from: string; head: string; baseIndex: number; stop: Stop | null } | null;
  issue: number | null;
  pull: number | null;
}

export function createItemDelivery(): ItemDelivery {
  return {
    desiredTip: null,
    tipHistory: new Map(),
    publish: null,
    generation: 1,
    mergedHeads: new Set(),
    landed: false,
    merge: null,
    issue: null,
    pull: null,
  };
}

/** Abandons the item's branch and pull request. Further work gets new ones. */
export function startGeneration(delivery: ItemDelivery): void {
  delivery.generation++;
  delivery.pull = null;
  delivery.desiredTip = null;
}
