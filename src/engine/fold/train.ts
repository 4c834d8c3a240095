import type { EntryOf, StepOf } from "../../schema/events.ts";
import { moveToLatestBase } from "../requests/apply.ts";
import { addOrderingEdge } from "../state/board.ts";
import type { Item } from "../state/item.ts";
import { getBaseCommit, getItem, type State } from "../state/state.ts";
import { getCombinationKey, MAX_LOST_RUNNERS } from "../state/train.ts";
import { findFailedMerge } from "../train/unverified-merges.ts";
import { stopItem } from "./route.ts";

const MAX_INCOMPATIBILITIES = 3;

export function applyLandingRequest({ train }: State, { items, manual }: EntryOf<"landing_requested">): void {
  train.enabled = true;
  train.landing = items;
  train.isManualLanding = manual;
  if (!manual || items.length === 0) return;
  train.failures.clear();
  train.lostRunnerCount = 0;
}

/** A failure may have had a cause outside the tree, so each is verified again when a user resumes the run. */
export function clearTrainFailures(state: State): void {
  const failedMerge = findFailedMerge(state);
  if (failedMerge) failedMerge.result = null;
  state.train.failures.clear();
  state.train.lostRunnerCount = 0;
}

export function applyTrainCheck({ train, bases }: State, tree: string, { passed, output }: EntryOf<"verified">): void {
  train.lostRunnerCount = 0;
  if (!passed) train.failures.set(tree, output);
  for (const merge of train.unverifiedMerges)
    if (merge.commit.tree === tree) merge.result ??= { passed, output, baseIndex: bases.length - 1 };
}

export function countLostTrainRunner(state: State): void {
  if (++state.train.lostRunnerCount < MAX_LOST_RUNNERS) return;
  const reason = `${MAX_LOST_RUNNERS} runners in a row were lost while they verified items together.`;
  state.halt ??= { cause: "error", reason };
}

export function applyCombinations(
  { train }: State,
  { onto, changes }: StepOf<"combine">,
  { results }: EntryOf<"combined">,
): void {
  let { tree } = onto;
  for (const [index, change] of changes.entries()) {
    const result = results[index];
    if (result === undefined) return;
    train.combinations.set(getCombinationKey(tree, change), result);
    tree = result?.tree ?? tree;
  }
}

export function applyCompatibleItems(state: State, { added, removed }: EntryOf<"compatible">): void {
  const { compatible } = state.train;
  for (const id of [...removed, ...added]) compatible.delete(id);
  for (const { id, code, progress } of added.map((id) => getItem(state, id))) {
    compatible.set(id, code.revision);
    progress.incompatibleChange = null;
  }
}

/**
 * Moves `item` onto the change that it is incompatible with. If `verify` then fails on the item's own branch, its worker
 * gets a catch-up turn, which uses no attempt.
 */
export function applyIncompatibility(state: State, item: Item, entry: EntryOf<"incompatible">): void {
  const other = entry.with === null ? null : getItem(state, entry.with);
  const range = `${getBaseCommit(state, item.code.upstream?.base).commit}..${getBaseCommit(state).commit}`;
  const change = other
    ? `item ${other.id} (${other.plan.spec.title}), which changes ${other.code.files.slice(0, 20).join(", ")}`
    : `the new commits of ${state.started.branch} (\`git log -p ${range}\`)`;
  state.train.compatible.delete(item.id);
  if (++item.progress.incompatibilityCount > MAX_INCOMPATIBILITIES) {
    stopItem(
      item,
      "verify",
      `After ${MAX_INCOMPATIBILITIES} catch-ups, it still fails \`${state.definition.verify}\` together with ${change}.`,
    );
    return;
  }
  item.progress.incompatibleChange = change;
  if (!other) moveToLatestBase(state, item);
  else if (addOrderingEdge(state, item, other)) item.plan.incompatibleIds.push(other.id);
}
