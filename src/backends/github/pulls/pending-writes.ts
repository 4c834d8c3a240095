// Plans the writes to a run's branches, pull requests and checks, without sending a request.

import { getBranchName, getPullPlan, type PullPlan } from "../../../engine/landing/branches.ts";
import { getDesiredPull, shouldClosePull } from "../../../engine/landing/desired-pulls.ts";
import { shouldDequeuePull } from "../../../engine/landing/merge-queue.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItemsAndRoot, getOpenPull, type State } from "../../../engine/state/state.ts";
import { type Attention, getRunHalt } from "../../../engine/view/attention.ts";
import type { Branches } from "../../../git/branches.ts";
import type { CheckRecord, PullRecord } from "../../../schema/pull-records.ts";
import { computeDigest } from "../../../util/digest.ts";
import { areBranchesSynced } from "../../branch-sync.ts";
import type { GitHubClient } from "../api/client.ts";
import { getPendingWriters } from "./check.ts";
import { getEvidence } from "./evidence.ts";
import { getUnusedJoinBranches } from "./joins.ts";
import { getPendingMerges } from "./land.ts";
import { type CheckOutcome, getCheckOutcome } from "./outcome.ts";
import { hashPullText } from "./text.ts";

export type ItemPullWrite = { item: Item } & (
  | { kind: "close"; record: PullRecord }
  | { kind: "dequeue"; record: PullRecord }
  | { kind: "open"; plan: PullPlan }
  | { kind: "check"; check: PendingCheck }
  | { kind: "edit"; edits: PullEdits }
);

export type PullWrite =
  { kind: "push" } | ItemPullWrite | { kind: "delete_join"; branch: string } | { kind: "merge"; item: Item };

/** Yields the pending writes, in the order in which they are applied. */
export function* planPullWrites(client: GitHubClient, branches: Branches, state: State): Generator<PullWrite> {
  if (hasPendingPush(branches, state)) yield { kind: "push" };
  const halt = getRunHalt(state);
  for (const item of getItemsAndRoot(state)) yield* planItemWrites(client, branches, state, item, halt);
  for (const branch of getUnusedJoinBranches(branches, state)) yield { kind: "delete_join", branch };
  for (const item of getPendingMerges(branches, state)) yield { kind: "merge", item };
}

/** Lazy: each write is planned from `state` as it is when that write is taken. */
export function* planItemWrites(
  client: GitHubClient,
  branches: Branches,
  state: State,
  item: Item,
  halt: Attention | undefined,
): Generator<ItemPullWrite> {
  const record = getOpenPull(state, item);
  if (record && shouldClosePull(state, item)) return yield { kind: "close", item, record };
  if (record && shouldDequeuePull(state, item)) return yield { kind: "dequeue", item, record };
  const plan = getPullToOpen(branches, state, item);
  if (plan) yield { kind: "open", item, plan };
  const check = getPendingCheck(client, branches, state, item, halt, plan?.branch);
  if (check) yield { kind: "check", item, check };
  const edits = getPendingEdits(branches, state, item);
  if (edits) yield { kind: "edit", item, edits };
}

export function createMergeQueuePredicate(state: State): (item: Item) => boolean {
  return (item) => getOpenPull(state, item)?.isInMergeQueue === true;
}

export function hasPendingPush(branches: Branches, state: State): boolean {
  return !areBranchesSynced(branches, state, createMergeQueuePredicate(state));
}

function hasBranch(branches: Branches, state: State, branch: string): boolean {
  return branch === state.started.branch || branches.cachedHeads.has(branch);
}

export function getPullToOpen(branches: Branches, state: State, item: Item): PullPlan | null {
  const plan = getDesiredPull(state, item);
  if (!plan || branches.cachedHeads.get(plan.branch) !== item.delivery.desiredTip?.head.commit) return null;
  // An item that is about to move to a newer base gets its pull request after the move.
  const isRebasePending =
    !item.progress.stop && (item.delivery.desiredTip?.upstream.base ?? 0) < item.code.minBaseIndex;
  return hasBranch(branches, state, plan.target) && !isRebasePending ? plan : null;
}

export interface PullEdits {
  record: PullRecord;
  plan: PullPlan;
  /** The tip of the branch on GitHub. */
  head: string | undefined;
  base?: string;
  textDigest?: string;
  draft?: boolean;
}

export function getPendingEdits(branches: Branches, state: State, item: Item): PullEdits | null {
  const record = getOpenPull(state, item);
  const plan = record && getPullPlan(state, item);
  if (!plan || record.branch !== plan.branch) return null;
  const head = branches.cachedHeads.get(plan.branch);
  const edits: PullEdits = { record, plan, head };
  const { target } = plan;
  const isTargetRejected = record.rejectedRetarget === `${target} ${head}`;
  if (record.base !== target && !isTargetRejected && hasBranch(branches, state, target)) edits.base = target;
  // During rework, the body continues to describe the commit on the branch.
  const isIdle =
    item.derived.accepted || item.progress.stop !== null || item.derived.dependencyState.blockedBy.length > 0;
  const textDigest =
    record.textDigest !== null &&
    isIdle &&
    item.code.head?.commit === item.delivery.desiredTip?.head.commit &&
    hashPullText(state, item, plan);
  if (textDigest && textDigest !== record.textDigest) edits.textDigest = textDigest;
  const canMarkReady = head === item.delivery.desiredTip?.head.commit;
  // A user's choice of draft or ready is preserved until the base or `plan.draft` changes.
  const shouldSetDraft = record.draft !== plan.draft || edits.base !== undefined;
  if (record.draft !== null && shouldSetDraft && (plan.draft || canMarkReady)) edits.draft = plan.draft;
  return edits.base || edits.textDigest || edits.draft !== undefined ? edits : null;
}

interface PendingCheck {
  /** Undefined if the pull request is being opened. */
  pullNumber: number | undefined;
  commit: string;
  outcome: CheckOutcome;
  digest: string;
  written: CheckRecord["writers"];
}

function getPendingCheck(
  client: GitHubClient,
  branches: Branches,
  state: State,
  item: Item,
  halt: Attention | undefined,
  branch = getOpenPull(state, item)?.branch,
): PendingCheck | null {
  const { subject } = state.started;
  const commit =
    subject?.head.commit ??
    (branch === getBranchName(state, item) && !item.progress.end && branches.cachedHeads.get(branch));
  const outcome = commit && !state.github.reviewSuperseded && getCheckOutcome(state, item, commit, halt);
  if (!outcome) return null;
  const checkDigest = computeDigest([outcome, outcome.judged && getEvidence(state, item).digest]);
  const checkRecord = state.github.checks.get(item.id);
  const written = checkRecord?.commit === commit ? checkRecord.writers : {};
  return getPendingWriters(client, written, checkDigest).length > 0
    ? { pullNumber: subject?.pull ?? getOpenPull(state, item)?.number, commit, outcome, digest: checkDigest, written }
    : null;
}
