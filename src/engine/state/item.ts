// The state of one item, in six parts, and the predicates that combine them.

import type { ItemSpec } from "../../schema/results.ts";
import { createItemCode, type ItemCode } from "./item/code.ts";
import { createItemDelivery, type ItemDelivery } from "./item/delivery.ts";
import { createItemDerived, type ItemDerived } from "./item/derived.ts";
import { createItemPlan, type ItemPlan } from "./item/plan.ts";
import { createItemProgress, type ItemProgress, isPause } from "./item/progress.ts";
import { createItemReview, type ItemReview } from "./item/review.ts";

export interface Item {
  id: string;
  plan: ItemPlan;
  progress: ItemProgress;
  code: ItemCode;
  review: ItemReview;
  delivery: ItemDelivery;
  derived: ItemDerived;
}

export function createItem(spec: ItemSpec, position = 0): Item {
  return {
    id: spec.id,
    plan: createItemPlan(spec, position),
    progress: createItemProgress(),
    code: createItemCode(),
    review: createItemReview(),
    delivery: createItemDelivery(),
    derived: createItemDerived(),
  };
}

export function hasFailed(item: Item): boolean {
  return (
    item.progress.end === "dropped" ||
    (item.progress.end === null && item.progress.stop !== null && !isPause(item.progress.stop))
  );
}

/** True if the item's code is excluded from all other items, temporarily or permanently. */
export function isExcluded(item: Item): boolean {
  if (item.progress.end) return item.progress.end !== "merged";
  return hasFailed(item) || item.progress.blockers.length > 0 || item.derived.dependencyState.blockedBy.length > 0;
}

/** True if dependents get the item's code from the base, because its pull request is merged. */
export function isInBase(item: Item): boolean {
  return item.progress.end === "merged" || (item.delivery.landed && item.delivery.publish !== null);
}

export function isApproved(item: Item): boolean {
  return item.review.approvedTree !== null && item.review.approvedTree === item.code.head?.tree;
}

export function hasOwnChange(item: Item): boolean {
  return item.code.head?.tree !== item.code.upstream?.tree;
}
