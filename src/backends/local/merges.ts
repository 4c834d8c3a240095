// Detects the items that a user has merged or squashed into the base.

import { getPublishedItems } from "../../engine/landing/plan.ts";
import { getBaseCommit, getOwnChange } from "../../engine/state/state.ts";
import type { Branches } from "../../git/branches.ts";
import type { Commit } from "../../schema/events.ts";
import type { Poller } from "../reconciler.ts";

type Merge = { item: string; head: string };

/** Searches the commits from `previousBase` to the journal's base commit. */
export function createMergePoller(branches: Branches, previousBase: Commit): Poller<Merge[]> {
  return {
    async readSnapshot({ state }) {
      const base = getBaseCommit(state).commit;
      const merges: Merge[] = [];
      for (const item of base === previousBase.commit ? [] : getPublishedItems(state)) {
        const change = item.delivery.desiredTip && getOwnChange(state, item, item.delivery.desiredTip);
        if (change && (await branches.hasMergedChange(base, change, previousBase.commit)))
          merges.push({ item: item.id, head: change.head });
      }
      return merges;
    },
    deriveEvents: (_, merges) => merges.map((merge) => ({ type: "merged", ...merge })),
  };
}
