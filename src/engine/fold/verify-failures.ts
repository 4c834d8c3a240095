// Decides whom a failed `verify` counts against: one attempt of one item, and only if its base passes.
import { moveToLatestBase } from "../requests/apply.ts";
import type { Item } from "../state/item.ts";
import { getItemsAndRoot, isFormat1Run, isReviewOnly, type State } from "../state/state.ts";

/** Returns the result of `verify` on the item's head. Omits a failure of another item or of an earlier attempt. */
export function getItemCheck(state: State, item: Item): { passed: boolean; output: string } | undefined {
  const tree = item.code.head?.tree ?? "";
  const check = state.checks.get(tree);
  return check?.passed || item.progress.failedTree === tree || isFormat1Run(state) ? check : undefined;
}

/**
 * For an item that fails `verify`. Returns true if it must wait, because its base may be the cause: for the result on
 * that base, for a rebase onto a newer one, or for a user to repair it.
 */
export function waitForPassingBase(state: State, item: Item): boolean {
  const { upstream } = item.code;
  if (!state.definition.verify_base || state.acceptsFailingBase || isFormat1Run(state) || isReviewOnly(state))
    return false;
  // An item with parents builds on commits that have passed.
  if (!upstream || upstream.parents.length > 0) return false;
  // After a user has merged the base into the branch, `upstream` is newer than the commit at index `upstream.base`.
  const baseCheck = state.checks.get(upstream.tree);
  if (baseCheck?.passed) return false;
  item.derived.baseWait = baseCheck ? "failed" : "due";
  const latestIndex = state.bases.length - 1;
  if (baseCheck && Math.max(upstream.base, item.code.minBaseIndex) < latestIndex) moveToLatestBase(state, item);
  return true;
}

/** Returns the items that fail `verify` on a base that fails too. */
export function listItemsOnFailingBase(state: State): Item[] {
  return getItemsAndRoot(state).filter(({ derived, progress }) => derived.baseWait === "failed" && !progress.end);
}

/** A failure may have had a cause outside the tree, so each is verified again when a user resumes the run. */
export function clearVerifyFailures(state: State): void {
  if (isFormat1Run(state)) return;
  for (const { code } of listItemsOnFailingBase(state)) state.checks.delete(code.upstream?.tree ?? "");
  for (const item of getItemsAndRoot(state).filter(({ progress }) => progress.failedTree !== null)) {
    item.progress.failedTree = null;
    state.dirty.add(item);
  }
}
