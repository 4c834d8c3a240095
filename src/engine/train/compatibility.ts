// Which items must be verified together during the run, before anyone asks to land them.
import { hasWorkAhead } from "../schedule/priority.ts";
import { hasOwnChange, type Item, isApproved, isExcluded } from "../state/item.ts";
import { getBaseCommit, isVerified, type State } from "../state/state.ts";
import { listUnmergedParentIds, type TrainEntry } from "./prefixes.ts";

/** In a chain, each item is verified on top of all the others anyway. */
function needsCompatibilityCheck({ train, definition, chained }: State): boolean {
  return train.enabled && definition.verify !== null && !chained;
}

/** False until the item's current change has passed `verify` together with the other items of the run. */
export function isCompatible(state: State, item: Item): boolean {
  if (!needsCompatibilityCheck(state) || item === state.rootItem) return true;
  return state.train.compatible.get(item.id) === item.code.revision;
}

export function toTrainEntries(state: State, items: readonly Item[]): TrainEntry[] {
  return items.flatMap((item) => {
    const { head, upstream } = item.code;
    if (!head || !upstream) return [];
    // The root item delivers all items, so its change starts at the base.
    return [{ item, head, from: item === state.rootItem ? getBaseCommit(state, upstream.base) : upstream }];
  });
}

/** True if the item's worker has finished, so that its change can be combined with others while it is reviewed. */
function hasFinishedChange(state: State, item: Item): boolean {
  const { progress, code, derived } = item;
  if (derived.accepted) return true;
  if (progress.end || isExcluded(item) || code.incoming || code.conflicts.length > 0 || !hasOwnChange(item))
    return false;
  // A compatible item that is being replayed still shows a passing check, so new items must pass together with it.
  if (isApproved(item) && isCompatible(state, item)) return true;
  return (
    derived.dependencyState.upToDate && !hasWorkAhead(item) && item.review.report !== null && isVerified(state, item)
  );
}

/**
 * Returns the changes to verify together, or none if that has been done. Compatible items come first, in their earlier
 * order, so that known prefixes are reused and a failure is attributed to the newer change.
 */
export function listUncheckedTrain(state: State): TrainEntry[] {
  if (!needsCompatibilityCheck(state)) return [];
  // On GitHub each pull request waits for the result. A local run has one check, beside its last reviews.
  if (!state.started.shared && state.active.values().some((item) => !hasFinishedChange(state, item))) return [];
  const finished = new Set(state.order.filter((item) => hasFinishedChange(state, item)));
  const ordered = new Map<string, Item>();
  const append = (item: Item | undefined): void => {
    if (item && finished.has(item) && listUnmergedParentIds(state, item).every((id) => ordered.has(id)))
      ordered.set(item.id, item);
  };
  for (const [id, revision] of state.train.compatible)
    if (state.items.get(id)?.code.revision === revision) append(state.items.get(id));
  const compatibleIds = new Set(ordered.keys());
  // An item with several parents may repair their incompatibility, so their pull requests are first verified without it.
  const candidates = [...finished].filter((item) => {
    const parentIds = listUnmergedParentIds(state, item);
    return !state.started.shared || parentIds.length < 2 || parentIds.every((id) => compatibleIds.has(id));
  });
  for (const item of candidates) if (item.derived.accepted) append(item);
  for (const item of candidates) append(item);
  return ordered.size > compatibleIds.size ? toTrainEntries(state, [...ordered.values()]) : [];
}
