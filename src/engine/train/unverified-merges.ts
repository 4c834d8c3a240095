// GitHub cannot pin the base of a merge, so a user's concurrent push can result in a tree that was never verified.
import type { Commit, Event, Step } from "../../schema/events.ts";
import type { Item } from "../state/item.ts";
import { getBaseCommit, type State } from "../state/state.ts";
import type { UnverifiedMerge } from "../state/train.ts";
import { createVerifyStep, getTreeResult } from "./prefixes.ts";

/** `commit` is the result of merging `item`. Only an item that muster was landing is compared. */
export function* compareMergedTree(state: State, item: Item, commit: Commit): Generator<Event> {
  if (state.train.landing.includes(item.id) && !getTreeResult(state, commit))
    yield { type: "merged_unverified", item: item.id, commit };
}

export function listMergeVerifySteps(state: State): Step[] {
  if (state.cancelled || state.definition.verify === null) return [];
  const commits = state.train.unverifiedMerges.flatMap(({ commit, result }) => (result ? [] : [commit]));
  // A commit that followed a failing merge may have repaired the base already.
  const base = getBaseCommit(state);
  if (commits.length === 0 && findFailedMerge(state) && getTreeResult(state, base) === undefined) commits.push(base);
  return commits.map((commit) => createVerifyStep(state, commit, "batch"));
}

/** Returns a merge that failed `verify`, unless the base passes, or has moved since that failure. */
export function findFailedMerge(state: State): UnverifiedMerge | undefined {
  if (getTreeResult(state, getBaseCommit(state))) return undefined;
  return state.train.unverifiedMerges.findLast(
    ({ result }) => result?.passed === false && result.baseIndex === state.bases.length - 1,
  );
}
