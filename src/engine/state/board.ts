import type { BoardRow, Note } from "../../schema/prompt.ts";
import type { ItemSpec } from "../../schema/results.ts";
import type { Status } from "../../schema/workflow.ts";
import { computeRemainingPathWeights, SIZE_WEIGHTS, sortTopologically } from "./graph.ts";
import { setGraphPosition } from "./item/plan.ts";
import { createItem, hasFailed, type Item, isInBase } from "./item.ts";
import { getItem, ROOT_ITEM_ID, type State } from "./state.ts";

const DUPLICATE_NOTE_WINDOW = 50;

export function getItemStatus(item: Item): Status {
  if (item.derived.accepted || item.progress.end === "merged" || item.progress.end === "completed") return "done";
  if (hasFailed(item) || item.progress.blockers.length > 0 || item.derived.dependencyState.blockedBy.length > 0)
    return "blocked";
  if (item.progress.owner === null) return "todo";
  return item.progress.owner === item.id ? "in_progress" : "claimed";
}

/**
 * Returns why `owner` cannot claim `item`, or null if it can. An owner is identified by the id of the item that it
 * works on.
 */
export function getClaimError(item: { status: Status; owner: string | null }, owner: string): string | null {
  if (item.status === "done" || item.status === "blocked") return `it is ${item.status}`;
  return item.owner === null || item.owner === owner ? null : `it is claimed by ${item.owner}`;
}

/** Applies a status change that a coordinator requests. `done` is refused, because only the engine derives it. */
export function applyStatusTransition(
  item: { status: Status; owner: string | null },
  to: Status,
  by: string,
): { status: Status; owner: string | null } | { refused: string } {
  if (to === "done") return { refused: "an item is done only when it is verified and approved" };
  if (to === "todo") return { status: "todo", owner: null };
  const refused = getClaimError(item, by);
  if (refused) return { refused };
  return { status: to === "claimed" && item.status === "in_progress" ? item.status : to, owner: by };
}

export function isDuplicateNote(state: State, note: Note): boolean {
  return state.notes
    .slice(-DUPLICATE_NOTE_WINDOW)
    .some(({ from, item, text }) => from === note.from && item === note.item && text === note.text);
}

/** Returns a sentence that explains why `item` cannot progress, or null if nothing blocks it. */
export function getBlockedReason(item: Item): string | null {
  if (item.progress.end) return item.progress.end === "dropped" ? "It was dropped." : null;
  if (item.progress.stop) return item.progress.stop.reason;
  if (item.progress.blockers.length > 0)
    return `It is blocked by ${item.progress.blockers.join(", ")}, outside this run.`;
  if (item.derived.baseWait === "failed") return "It fails its check, and so does the base. It waits for a new base.";
  const { blockedBy } = item.derived.dependencyState;
  return blockedBy.length > 0 ? `It depends on item ${blockedBy.join(", ")}, which cannot go on.` : null;
}

/** Returns the ids of the dropped items that block `item`. A dropped item raises no attention of its own. */
export function findDroppedDependencies(state: State, item: Item): string[] {
  return item.derived.dependencyState.blockedBy.filter((id) => getItem(state, id).progress.end === "dropped");
}

export function toBoardRow(item: Item): BoardRow {
  return {
    id: item.id,
    title: item.plan.spec.title,
    status: getItemStatus(item),
    depends_on: item.plan.spec.depends_on,
    attempts: item.progress.attempts,
    reason: getBlockedReason(item),
    summary: item.review.report?.summary ?? null,
    concerns: item.review.report?.concerns ?? [],
    verdict: item.review.verdict?.verdict ?? null,
  };
}

/**
 * Adds `specs` to the board. Items that list the same file are ordered sequentially, so that each sees the previous
 * one's edits.
 */
export function addItems(state: State, specs: readonly ItemSpec[]): void {
  for (const spec of specs) {
    if (spec.id === ROOT_ITEM_ID || state.items.has(spec.id))
      throw new Error(`the id ${JSON.stringify(spec.id)} is taken`);
    state.items.set(spec.id, createItem(spec, state.items.size + 1));
  }
  const lastItemByFile = new Map<string, string>();
  let previous = state.order.at(-1)?.id;
  for (const spec of sortTopologically(specs)) {
    const predecessors = state.chained ? [previous] : spec.files.map((file) => lastItemByFile.get(file));
    getItem(state, spec.id).plan.after = [...new Set(predecessors)]
      .filter((id) => id !== undefined)
      .filter((id) => !spec.depends_on.includes(id));
    for (const file of spec.files) lastItemByFile.set(file, spec.id);
    previous = spec.id;
  }
  rebuildGraph(state);
}

/** Makes `later` build on `earlier`. Returns false if one already builds on the other. */
export function addOrderingEdge(state: State, later: Item, earlier: Item): boolean {
  if (filterUnrelatedItems(state, later, [earlier]).length === 0) return false;
  // If `earlier` depends on `later` through an item that is now merged, the edge keeps that order.
  if (findAncestors(state, [earlier], () => true).has(later)) earlier.plan.after.push(later.id);
  else later.plan.after.push(earlier.id);
  rebuildGraph(state);
  return true;
}

export function getDependencyIds(item: Item): string[] {
  return [...item.plan.spec.depends_on, ...item.plan.after];
}

/** Returns the items in `others` that are neither ancestors nor descendants of `item`. */
export function filterUnrelatedItems(state: State, item: Item, others: readonly Item[]): Item[] {
  const minIndex = others.reduce(
    (index, other) => Math.min(index, other.plan.topologicalIndex),
    item.plan.topologicalIndex,
  );
  const maxIndex = others.reduce(
    (index, other) => Math.max(index, other.plan.topologicalIndex),
    item.plan.topologicalIndex,
  );
  const ancestors = findAncestors(
    state,
    [item],
    (parent) => parent.plan.topologicalIndex >= minIndex && !isInBase(parent),
  );
  const descendants = new Set([item]);
  for (const {
    plan: { dependents },
  } of descendants) {
    for (const each of dependents) if (each.plan.topologicalIndex <= maxIndex && !isInBase(each)) descendants.add(each);
  }
  return others.filter((other) => !ancestors.has(other) && !descendants.has(other));
}

/** Returns the transitive dependencies of `items`. The traversal skips a parent for which `shouldVisit` is false. */
export function findAncestors(state: State, items: readonly Item[], shouldVisit: (parent: Item) => boolean): Set<Item> {
  const ancestors = new Set<Item>();
  const queue = [...items];
  for (const item of queue) {
    for (const parent of getDependencyIds(item).map((id) => getItem(state, id))) {
      if (ancestors.has(parent) || !shouldVisit(parent)) continue;
      ancestors.add(parent);
      queue.push(parent);
    }
  }
  return ancestors;
}

function rebuildGraph(state: State): void {
  const nodes = [...state.items.values()].map((item) => ({ id: item.id, depends_on: getDependencyIds(item), item }));
  const pathWeights = computeRemainingPathWeights(nodes, ({ item }) => SIZE_WEIGHTS[item.plan.spec.size]);
  state.order = sortTopologically(nodes).map(({ item }) => item);
  if (state.order.length < nodes.length) throw new Error("the items depend on each other in a cycle");
  for (const [topologicalIndex, item] of state.order.entries()) {
    setGraphPosition(item.plan, topologicalIndex, pathWeights.get(item.id) ?? 0);
    for (const id of getDependencyIds(item)) getItem(state, id).plan.dependents.push(item);
    state.dirty.add(item);
  }
}
