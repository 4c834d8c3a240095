// A train is a list of changes. Its prefixes are the commits that result from applying them to the base in order.
import type { Commit, Step } from "../../schema/events.ts";
import type { Item } from "../state/item.ts";
import { getBaseCommit, type State } from "../state/state.ts";
import { getCombinationKey } from "../state/train.ts";

/** The own change of `item`: the difference between `from` and `head`. */
export interface TrainEntry {
  item: Item;
  from: Commit;
  head: Commit;
}

/** The base with `entry` and every earlier entry applied. */
export interface Prefix {
  entry: TrainEntry;
  result: Commit;
}

/** Returns the ids of the unmerged items that the commits of `item` are based on. */
export function listUnmergedParentIds(state: State, item: Item): string[] {
  const parents = item === state.rootItem ? [] : (item.code.upstream?.parents ?? []);
  return parents.map(({ id }) => id).filter((id) => !state.items.get(id)?.delivery.landed);
}

function toChange({ from, head }: TrainEntry): { from: string; head: string } {
  return { from: from.commit, head: head.commit };
}

/** Returns the result of applying `entry` to `tree`: null if they conflict, undefined if git has yet to compute it. */
export function findCombination(state: State, tree: string, entry: TrainEntry): Commit | null | undefined {
  return entry.from.tree === tree ? entry.head : state.train.combinations.get(getCombinationKey(tree, toChange(entry)));
}

/**
 * Applies `entries` to the latest base. An entry is omitted if it conflicts, or if a parent of its item is omitted.
 * Returns a step instead if git has yet to compute a prefix.
 */
export function buildPrefixes(
  state: State,
  entries: readonly TrainEntry[],
): { prefixes: Prefix[]; conflicting: Item[] } | { step: Step } {
  const prefixes: Prefix[] = [];
  const conflicting: Item[] = [];
  const includedIds = new Set<string>();
  let tip = getBaseCommit(state);
  const hasParents = ({ item }: TrainEntry): boolean =>
    listUnmergedParentIds(state, item).every((id) => includedIds.has(id));
  for (const [index, entry] of entries.entries()) {
    if (!hasParents(entry)) continue;
    const result = findCombination(state, tip.tree, entry);
    if (result === undefined) {
      const remaining = entries.slice(index).filter((each) => hasParents(each) && includedIds.add(each.item.id));
      return { step: { kind: "combine", item: null, onto: tip, changes: remaining.map(toChange) } };
    }
    if (result === null) conflicting.push(entry.item);
    else {
      prefixes.push({ entry, result });
      includedIds.add(entry.item.id);
      tip = result;
    }
  }
  return { prefixes, conflicting };
}

/** Returns true if `verify` passed on the tree, false if it failed, and undefined if it has yet to run. */
export function getTreeResult(
  { definition, checks, train }: State,
  { tree }: Pick<Commit, "tree">,
): boolean | undefined {
  if (definition.verify === null || checks.get(tree)?.passed) return true;
  return train.failures.has(tree) ? false : undefined;
}

/** A failure during a `bisect` step is not run again: the item that it implicates is verified again anyway. */
export function createVerifyStep(state: State, { commit, tree }: Commit, train: "batch" | "bisect"): Step {
  return { kind: "verify", item: null, commit, tree, base: getBaseCommit(state).commit, train };
}
