import type { ItemSpec } from "../../../schema/results.ts";
import type { Item } from "../item.ts";
/** What the item is, and where it is in the dependency graph. */
export interface ItemPlan {
  spec: ItemSpec;
  /** The title that its branch name derives from. Later edits do not change it. */
  originalTitle: string;
  /** 1-based index in the plan. */
  position: number;
  /** Items that it is ordered after only because they change the same files. */
  after: string[];
  /** The items in `after` that it was moved onto because the two failed `verify` together. */
  incompatibleIds: string[];
  dependents: Item[];
  /** True if a rule with `add_item` created it. */
  isFix: boolean;
  /** For a fix item, the ids of the stopped items for which it has been put on hold. Each causes one hold. */
  heldForIds: string[];
  /** Index in `State.order`. */
  topologicalIndex: number;
  /** Its weight plus that of its heaviest chain of dependents. */
  remainingPathWeight: number;
}

export function createItemPlan(spec: ItemSpec, position: number): ItemPlan {
  return {
    spec,
    originalTitle: spec.title,
    position,
    after: [],
    incompatibleIds: [],
    dependents: [],
    isFix: false,
    heldForIds: [],
    topologicalIndex: 0,
    remainingPathWeight: 0,
  };
}

export function createDefaultSpec(id: string, title: string, body: string): ItemSpec {
  return { id, title, body, depends_on: [], files: [], criteria: [], size: "medium", risk: "normal" };
}

/** Stores the item's position in a new topological order. The caller then adds its dependents. */
export function setGraphPosition(plan: ItemPlan, topologicalIndex: number, remainingPathWeight: number): void {
  plan.topologicalIndex = topologicalIndex;
  plan.remainingPathWeight = remainingPathWeight;
  plan.dependents = [];
}
