import { getPullsBehindBase } from "../../../engine/landing/desired-pulls.ts";
import { resolveDequeuedPull } from "../../../engine/landing/merge-queue.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItemsAndRoot } from "../../../engine/state/state.ts";
import { type Attention, getRunHalt } from "../../../engine/view/attention.ts";
import { createRunView, type RunView } from "../../../engine/view/view.ts";
import type { Branches } from "../../../git/branches.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Event } from "../../../schema/events.ts";
import { syncBranches } from "../../branch-sync.ts";
import { isResourceSynced, pollResource, type Reconciler } from "../../reconciler.ts";
import type { GitHubClient } from "../api/client.ts";
import { hasStatus, isServerError } from "../api/errors.ts";
import { invalidateCheckRuns, writeCheck } from "./check.ts";
import type { PullsSnapshot } from "./events.ts";
import { deleteUnusedJoinBranches } from "./joins.ts";
import { getPendingMerges, mergePendingPulls } from "./land.ts";
import {
  createMergeQueuePredicate,
  getPendingEdits,
  getPullToOpen,
  hasPendingPush,
  type ItemPullWrite,
  type PullWrite,
  planItemWrites,
  planPullWrites,
} from "./pending-writes.ts";
import { createPullPoller } from "./poll.ts";
import type { Pull } from "./read.ts";
import { isStalePullEvent } from "./records.ts";
import { buildReviewCheck } from "./summary.ts";
import { closePull, dequeuePull, editPull, openPull } from "./write.ts";

const EVENTS_PER_PUSH = 60;
const MAX_FAILED_PASSES = 3;

/** One poll of GitHub and the writes that result from it. */
interface SyncPass {
  client: GitHubClient;
  branches: Branches;
  journal: Journal;
  signal: AbortSignal;
  pulls: Map<number, Pull>;
  /** Events for completed writes that are not in the journal yet. */
  events: Event[];
  /** Errors of writes that may have been applied, or that raced with a user's action. Another poll resolves both. */
  retryableErrors: unknown[];
  hasWritten: boolean;
  halt: Attention | undefined;
  view?: RunView;
}

export type PullReconciler = Reconciler<PullsSnapshot, PullWrite>;

/** Synchronizes the run's branches, pull requests and checks with its state, and merges if `merge: auto` is set. */
export function createPullReconciler(client: GitHubClient, branches: Branches): PullReconciler {
  const reconciler: PullReconciler = {
    ...createPullPoller(client, branches),
    planWrites: (state) => planPullWrites(client, branches, state),
    applyWrites: (journal, _writes, signal) => applyPendingWrites(reconciler, client, branches, journal, signal),
  };
  return reconciler;
}

/**
 * Polls first, and plans each write again just before it is applied: a poll, a push or a step that finishes in the
 * meantime invalidates an earlier plan.
 */
async function applyPendingWrites(
  reconciler: PullReconciler,
  client: GitHubClient,
  branches: Branches,
  journal: Journal,
  signal: AbortSignal,
): Promise<void> {
  let failedPassCount = 0;
  while (!signal.aborted && !isResourceSynced(reconciler, journal.state)) {
    const { pulls } = await pollResource(reconciler, journal);
    const pass: SyncPass = {
      client,
      branches,
      journal,
      signal,
      pulls,
      events: [],
      retryableErrors: [],
      hasWritten: false,
      halt: getRunHalt(journal.state),
    };
    if (hasPendingPush(branches, journal.state)) {
      await applyToItems(pass, prepareForPush);
      await syncBranches(branches, journal, createMergeQueuePredicate(journal.state));
    }
    await applyToItems(pass, syncItemPull);
    if (pass.retryableErrors.length === 0) {
      await deleteUnusedJoinBranches(branches, journal);
      // Poll again: a pull request that conflicts when it is opened triggers no workflow, so nothing else would detect
      // it.
      if (pass.hasWritten && getPullsBehindBase(journal.state).length > 0) await pollResource(reconciler, journal);
      if (getPendingMerges(branches, journal.state).length === 0) return;
      await mergePendingPulls(client, branches, journal, signal);
      return applyToItems(pass, syncItemPull);
    }
    failedPassCount = pass.hasWritten ? 1 : failedPassCount + 1;
    if (failedPassCount > MAX_FAILED_PASSES) throw pass.retryableErrors[0];
    await client.pause(failedPassCount ** 2);
  }
}

async function flushEvents(pass: SyncPass): Promise<void> {
  if (pass.events.length === 0) return;
  pass.hasWritten = true;
  const events = pass.events.splice(0);
  await pass.journal.transact((record, state) => {
    for (const event of events) if (!isStalePullEvent(state, event)) record(event);
  });
}

async function applyToItems(pass: SyncPass, write: (pass: SyncPass, item: Item) => Promise<void>): Promise<void> {
  try {
    for (const item of getItemsAndRoot(pass.journal.state)) {
      if (pass.signal.aborted || pass.retryableErrors.length > MAX_FAILED_PASSES) break;
      await write(pass, item).catch((error) => {
        if (!isServerError(error) && !hasStatus(error, 422)) throw error;
        pass.retryableErrors.push(error);
      });
      if (pass.events.length >= EVENTS_PER_PUSH) await flushEvents(pass);
    }
  } finally {
    await flushEvents(pass);
  }
}

/**
 * Retargets a pull request to the base before its restacked commits are pushed, because a push triggers CI and
 * retargeting does not.
 */
async function prepareForPush(pass: SyncPass, item: Item): Promise<void> {
  const { state } = pass.journal;
  const edits = getPendingEdits(pass.branches, state, item);
  if (
    edits?.base !== state.started.branch ||
    pass.branches.cachedHeads.get(edits.plan.branch) === item.delivery.desiredTip?.head.commit
  )
    return;
  await applyItemWrite(pass, { kind: "edit", item, edits });
}

async function syncItemPull(pass: SyncPass, item: Item): Promise<void> {
  const { client, branches, journal, events, halt } = pass;
  const hasUnflushedLink = ({ id }: Item): boolean =>
    events.some((event) => event.type === "linked" && event.item === id);
  // Flush first, because the body refers to the pull requests of the item's parents.
  if (getPullToOpen(branches, journal.state, item)?.parents.some(hasUnflushedLink)) await flushEvents(pass);
  for (const write of planItemWrites(client, branches, journal.state, item, halt)) await applyItemWrite(pass, write);
}

async function applyItemWrite(pass: SyncPass, write: ItemPullWrite): Promise<void> {
  const { client, pulls, events } = pass;
  const { state } = pass.journal;
  const { item } = write;
  switch (write.kind) {
    case "close":
      await closePull(client, write.record, item);
      events.push({ type: "pull_recorded", item: item.id, record: { ...write.record, state: "untracked" } });
      break;
    case "dequeue":
      await dequeuePull(client, write.record);
      events.push(...resolveDequeuedPull(state, item, write.record));
      break;
    case "open":
      events.push(...(await openPull(client, state, item, write.plan)));
      break;
    case "check": {
      const { pullNumber, commit, outcome, digest, written } = write.check;
      const check = buildReviewCheck(client, state, item, outcome, () => (pass.view ??= createRunView(state)));
      const passed = outcome.conclusion === "success";
      const pull = pulls.get(pullNumber ?? 0);
      if (passed && pull?.headRefOid === commit) await invalidateCheckRuns(client, pull, written);
      const writers = await writeCheck(client, commit, check, digest, written);
      events.push({ type: "check_written", item: item.id, record: { commit, passed, writers } });
      break;
    }
    case "edit": {
      const record = await editPull(client, state, item, write.edits, pulls.get(write.edits.record.number)?.isDraft);
      events.push({ type: "pull_recorded", item: item.id, record });
    }
  }
}
