// Decides what a change to a pull request means for its item. The caller must apply each event before taking the next.

import type { Commit, Event } from "../../schema/events.ts";
import type { PullRecord } from "../../schema/pull-records.ts";
import type { Item } from "../state/item.ts";
import type { State } from "../state/state.ts";
import { compareMergedTree } from "../train/unverified-merges.ts";
import { needsRiskApproval } from "../view/attention.ts";
import type { InheritedFailures } from "./base-ci.ts";
import { getBranchName, getPullPlan } from "./branches.ts";
import { canCatchUp } from "./desired-pulls.ts";

export interface PullClosure {
  /**
   * `landed`: merged, and the base contains the merge commit. `diverted`: merged into another branch. `orphaned`: closed
   * because its target branch was deleted. `closed`: closed by a user.
   */
  outcome: "landed" | "diverted" | "orphaned" | "closed";
  /** The commit of muster's that a user pushed on top of, if the branch no longer exists. */
  pushedOn?: string;
  /** The commit that the merge added to the base. Undefined if a merge queue made it. */
  mergeCommit?: Commit;
}

export function isAcceptedCommit(item: Item, commit: string): boolean {
  return item.derived.accepted && item.code.head?.commit === commit;
}

/** False if `record` belongs to an earlier generation of the item's branch, or its merge is already recorded. */
export function isCurrentPull(state: State, item: Item, record: PullRecord): boolean {
  return record.branch === getBranchName(state, item) && item.progress.end !== "merged";
}

export function* resolveClosedPull(
  state: State,
  item: Item,
  record: PullRecord,
  head: string,
  { outcome, pushedOn, mergeCommit }: PullClosure,
): Generator<Event> {
  const { id } = item;
  const isCurrent = isCurrentPull(state, item, record);
  const isPullNeeded =
    isCurrent && !item.progress.end && (item.delivery.desiredTip === null || getPullPlan(state, item) !== null);
  if (isPullNeeded && outcome === "closed") {
    if (record.state === "closed") return;
    yield { type: "pull_recorded", item: id, record: { ...record, state: "closed" } };
    yield { type: "stopped", item: id, cause: "closed", reason: `#${record.number} was closed without being merged.` };
    return;
  }
  if (isPullNeeded && pushedOn) yield { type: "pushed", item: id, from: pushedOn, head };
  yield { type: "pull_recorded", item: id, record: { ...record, state: "untracked" } };
  if (isCurrent && mergeCommit) yield* compareMergedTree(state, item, mergeCommit);
  if (isCurrent && outcome === "landed") yield { type: "merged", item: id, head };
  if (isPullNeeded && outcome === "diverted") yield { type: "diverted", item: id };
}

export function* resolveReopenedPull(item: Item): Generator<Event> {
  if (item.progress.stop?.cause === "closed") yield { type: "released", item: item.id };
}

/** Applies `limits.ci_fixes` to the CI result of commit `head`. `failure` is the feedback for the worker. */
export function* resolveCiResult(
  state: State,
  item: Item,
  {
    head,
    passed,
    failure,
    inherited,
  }: { head: string; passed: boolean; failure?: string; inherited?: InheritedFailures },
): Generator<Event> {
  if (passed && item.progress.stop?.cause === "ci" && item.code.head?.commit === head)
    yield { type: "released", item: item.id };
  if (!isAcceptedCommit(item, head)) return;
  if (inherited?.shouldCatchUp) yield { type: "behind", item: item.id };
  if (failure === undefined) return;
  const maxFixes = state.definition.limits.ci_fixes;
  if (item.progress.ciFixes < maxFixes) yield { type: "reopened", item: item.id, note: failure, by: "ci" };
  else {
    const reason = `CI fails, and limits.ci_fixes (${maxFixes}) is used up.\n\n${failure}`;
    yield { type: "stopped", item: item.id, cause: "ci", reason };
  }
}

/** For an open pull request that proposes the item's accepted commit to the base. */
export function* resolveAcceptedPull(
  state: State,
  item: Item,
  { wasMarkedReady, needsNewerBase }: { wasMarkedReady: boolean; needsNewerBase: boolean },
): Generator<Event> {
  if (wasMarkedReady && needsRiskApproval(state, item))
    yield { type: "answered", item: item.id, text: "It is ready for review.", approves: true };
  if (needsNewerBase && canCatchUp(state, item)) yield { type: "behind", item: item.id };
}

/** A review covers one commit against one base. Cancels the run when either changes, or its pull request is not open. */
export function* resolveReviewedPull(
  { cancelled, started }: State,
  { head, base, isOpen }: { head: string; base: string; isOpen: boolean },
): Generator<Event> {
  const hasChanged = head !== started.subject?.head.commit || base !== started.branch;
  if (cancelled || (isOpen && !hasChanged)) return;
  if (hasChanged) yield { type: "review_superseded" };
  yield { type: "cancelled" };
}
