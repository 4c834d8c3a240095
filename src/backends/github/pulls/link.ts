// Finds pull requests for muster's branches that the journal has not recorded, so that none is opened twice.

import { getPullPlan } from "../../../engine/landing/branches.ts";
import { getUnlinkedBranches } from "../../../engine/landing/desired-pulls.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItem, type State } from "../../../engine/state/state.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Event } from "../../../schema/events.ts";
import type { PullRecord } from "../../../schema/pull-records.ts";
import type { FoundPull } from "./read.ts";
import { formatPullMarker } from "./text.ts";

export function createPullLinkEvents(item: Item, record: PullRecord): Event[] {
  return [
    { type: "linked", item: item.id, pull: record.number },
    { type: "pull_recorded", item: item.id, record },
  ];
}

/** Returns the numbers of the pull requests that it linked. */
export async function linkFoundPulls(journal: Journal, pullsByBranch: Map<string, FoundPull[]>): Promise<number[]> {
  if (![...pullsByBranch.values()].some((list) => list.length > 0)) return [];
  let linked: number[] = [];
  await journal.transact((record, state) => {
    linked = [];
    for (const [branch, id] of getUnlinkedBranches(state)) {
      const item = getItem(state, id);
      const pull = selectPullToLink(state, item, branch, pullsByBranch.get(branch) ?? []);
      if (!pull) continue;
      for (const event of createPullLinkEvents(item, pull)) record(event);
      linked.push(pull.number);
    }
  });
  return linked;
}

/**
 * A user's pull request qualifies if merging it would land the item, but muster does not manage its text or draft
 * state.
 */
function selectPullToLink(state: State, item: Item, branch: string, candidates: FoundPull[]): PullRecord | null {
  const lastNumber = state.github.pulls.get(item.id)?.number ?? 0;
  const targets = [state.started.branch, getPullPlan(state, item)?.target];
  const isOpenedByMuster = ({ body }: FoundPull): boolean => body.includes(formatPullMarker(branch));
  const pull = candidates
    .filter((candidate) => candidate.number > lastNumber)
    .findLast(
      (candidate) =>
        isOpenedByMuster(candidate) || (candidate.state !== "CLOSED" && targets.includes(candidate.baseRefName)),
    );
  if (!pull) return null;
  const managedFields = isOpenedByMuster(pull)
    ? { draft: pull.isDraft, textDigest: "" }
    : { draft: null, textDigest: null };
  return { number: pull.number, nodeId: pull.id, branch, base: pull.baseRefName, state: "open", ...managedFields };
}
