import { findCriticalPath, SIZE_WEIGHTS, sortTopologically } from "../engine/state/graph.ts";
import type { ItemSpec } from "../schema/results.ts";

export type PlannedItem = ItemSpec & { after: string[] };

function toGraphNodes(items: readonly PlannedItem[]): PlannedItem[] {
  return items.map((item) => ({ ...item, depends_on: [...item.depends_on, ...item.after] }));
}

/** Returns, for each item, the length of the longest chain of predecessors. */
export function computeItemDepths(items: readonly PlannedItem[]): Map<string, number> {
  const depths = new Map<string, number>();
  for (const { id, depends_on } of sortTopologically(toGraphNodes(items)))
    depths.set(
      id,
      depends_on.reduce((depth, parent) => Math.max(depth, (depths.get(parent) ?? -1) + 1), 0),
    );
  return depths;
}

export function findPlannedCriticalPath(items: readonly PlannedItem[]): string[] {
  return findCriticalPath(toGraphNodes(items), ({ size }) => SIZE_WEIGHTS[size]).map(({ id }) => id);
}
