// A rewrite, such as a reset or a force-push, removes commits from the base. They must not return through an item.
import type { EntryOf } from "../../schema/events.ts";
import { moveToLatestBase } from "../requests/apply.ts";
import { startGeneration } from "../state/item/delivery.ts";
import { hasOwnChange, type Item } from "../state/item.ts";
import { getItem, getItemsAndRoot, type State, usesPullRequests } from "../state/state.ts";
import { requestCatchUp } from "./route.ts";

export function applyBaseRewrite(state: State, { base, unmerged, heads }: EntryOf<"base_rewritten">): void {
  state.rewrites.baseIndexes.push(state.bases.push(base) - 1);
  for (const head of heads) state.rewrites.taintedHeads.add(head);
  for (const id of unmerged) unmergeItem(state, getItem(state, id));
  moveToLatestBase(state, ...getItemsAndRoot(state));
}

function unmergeItem(state: State, item: Item): void {
  const { delivery, progress } = item;
  const { merge } = delivery;
  if (!merge) return;
  delivery.merge = null;
  delivery.landed = false;
  const wasEnded = progress.end === "merged";
  if (wasEnded) {
    progress.end = null;
    progress.stop = merge.stop;
    // A merged pull request cannot be reopened.
    if (usesPullRequests(state)) startGeneration(delivery);
  }
  const isAggregate = item === state.rootItem && state.order.length > 0;
  const hasMergedChange = wasEnded && (hasOwnChange(item) || !delivery.tipHistory.has(merge.head));
  if (progress.end || isAggregate || hasMergedChange) return;
  // The item has since been based on its own merge, so a replay does not bring that change back.
  const reason = `${state.started.branch} was rewritten, and no longer has the part of this item that was merged. Restore it: \`git diff ${merge.from} ${merge.head}\`.`;
  requestCatchUp(item, reason);
}
