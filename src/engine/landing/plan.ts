// Decides which items may land, and in which order, for both backends.
import type { Stop } from "../state/item/progress.ts";
import type { Item } from "../state/item.ts";
import { flattenStages } from "../state/stages.ts";
import { getItem, getItemsAndRoot, getOpenPull, type State } from "../state/state.ts";
import { getAttention, isRunHalt, needsRiskApproval } from "../view/attention.ts";
import { getBranchName, getDirectParents, getPullPlan } from "./branches.ts";

/** How the backend moves the base, and what it has found out while doing so. */
export type LandingFacts =
  /** Once for each pull request. An item lands only after its parents' merges are recorded. */
  | { mode: "pulls" }
  /** Once for all items, so an item can land with its parents. `rejections` are the merge train's, by item id. */
  | { mode: "batch"; rejections?: ReadonlyMap<string, LandingBlocker> };

/** A reason why an item is not offered for merging. */
export type LandingBlocker =
  | { code: "not_accepted" | "needs_risk_approval" | "not_on_base" | "apply_conflict" }
  | { code: "needs_turn" | "verify_failed" | "base_failing" | "base_moved" }
  | { code: "stopped"; cause: Stop["cause"] }
  | { code: "needs_attention"; reason: string }
  | { code: "missing_code"; itemIds: string[] }
  | { code: "unmerged_parents"; parents: Item[] };

export interface LandingStep {
  item: Item;
  branch: string;
  /** The number of the item's open pull request. Null in a batch. */
  pull: number | null;
  /** Null if the item may land. */
  blocker: LandingBlocker | null;
}

interface Batch {
  /** The items that land before the one that is being decided. */
  included: Set<Item>;
  rejections?: ReadonlyMap<string, LandingBlocker>;
  attentionReasons: Map<string, string>;
}

/** Returns the items that the workflow delivers, parents first. Without a `pull_request` stage, the accepted ones. */
export function getPublishedItems(state: State): Item[] {
  const hasNoPullStage = !flattenStages(state.definition.stages).some(({ stage }) => stage.kind === "pull_request");
  const candidates = state.order.length > 0 && hasNoPullStage ? state.order : getItemsAndRoot(state);
  return candidates.filter((item) =>
    hasNoPullStage ? item.derived.accepted && item.delivery.desiredTip : getPullPlan(state, item),
  );
}

/** Includes the unfinished items, so that each is reported. */
function listBatchCandidates(state: State): Item[] {
  const published = new Set(getPublishedItems(state));
  const isUnfinished = (item: Item): boolean => item !== state.rootItem && !item.progress.end && !item.derived.accepted;
  return getItemsAndRoot(state).filter((item) => published.has(item) || isUnfinished(item));
}

/** Returns one step for each item that is waiting to land, parents first. */
export function planLanding(state: State, facts: LandingFacts): LandingStep[] {
  const batch: Batch | null =
    facts.mode === "batch"
      ? {
          included: new Set(),
          rejections: facts.rejections,
          attentionReasons: new Map(
            getAttention(state)
              .filter((each) => !isRunHalt(state, each))
              .map(({ item, reason }) => [item, reason]),
          ),
        }
      : null;
  const candidates = batch
    ? listBatchCandidates(state)
    : getItemsAndRoot(state).filter((item) => getOpenPull(state, item) && !item.progress.end);
  return candidates.map((item) => {
    const blocker = getLandingBlocker(state, item, batch);
    if (!blocker) batch?.included.add(item);
    return { item, branch: getBranchName(state, item), pull: getOpenPull(state, item)?.number ?? null, blocker };
  });
}

/** True if `planLanding` has no blocker for the item's pull request. */
export function canLandPull(state: State, item: Item): boolean {
  return getLandingBlocker(state, item, null) === null;
}

/** `batch` is null for a pull request, which is a draft while it lacks code, and whose conflicts GitHub reports. */
function getLandingBlocker(state: State, item: Item, batch: Batch | null): LandingBlocker | null {
  const reason = batch?.attentionReasons.get(item.id);
  if (reason !== undefined) return { code: "needs_attention", reason };
  if (!batch && item.progress.stop) return { code: "stopped", cause: item.progress.stop.cause };
  if (!item.derived.accepted) return batch ? getUnacceptedBlocker(state, item) : { code: "not_accepted" };

  const parents = getDirectParents(state, item).filter((parent) => !batch?.included.has(parent));
  const parentBlocker: LandingBlocker | null = parents.length > 0 ? { code: "unmerged_parents", parents } : null;
  // Not taken from `getAttention`, which is empty for a cancelled run.
  const riskBlocker: LandingBlocker | null = needsRiskApproval(state, item) ? { code: "needs_risk_approval" } : null;
  if (batch) {
    const itemIds = item.delivery.desiredTip?.missing ?? [];
    return (
      riskBlocker ??
      (itemIds.length > 0 ? { code: "missing_code", itemIds } : parentBlocker) ??
      batch.rejections?.get(item.id) ??
      null
    );
  }
  const plan = getPullPlan(state, item);
  const record = getOpenPull(state, item);
  if (!plan || record?.branch !== plan.branch) return { code: "not_accepted" };
  const isOnBase = plan.target === state.started.branch && record.base === plan.target;
  return parentBlocker ?? (isOnBase ? riskBlocker : { code: "not_on_base" });
}

function getUnacceptedBlocker(state: State, item: Item): LandingBlocker {
  const { code, progress } = item;
  if (code.conflicts.length > 0) return { code: "apply_conflict" };
  if (progress.catchingUp && code.head && state.checks.get(code.head.tree)?.passed === false)
    return { code: "verify_failed" };
  if ((state.pendingSteps.get(item) ?? progress.lease?.step)?.kind === "turn") return { code: "needs_turn" };
  const parents = item.derived.dependencyState.parents
    .map((id) => getItem(state, id))
    .filter(({ derived }) => !derived.accepted);
  return parents.length > 0 ? { code: "unmerged_parents", parents } : { code: "not_accepted" };
}
