// Derives events from a snapshot of pull requests. The engine decides what each change means for an item.

import { isDeepStrictEqual } from "node:util";
import { getQueueEntry } from "../../../engine/landing/merge-queue.ts";
import {
  isAcceptedCommit,
  isCurrentPull,
  type PullClosure,
  resolveAcceptedPull,
  resolveCiResult,
  resolveClosedPull,
  resolveReopenedPull,
  resolveReviewedPull,
} from "../../../engine/landing/pull-events.ts";
import { resolveChangeRequest } from "../../../engine/requests/pulls.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItem, type State } from "../../../engine/state/state.ts";
import type { Event } from "../../../schema/events.ts";
import type { CheckWriter, Objection, PullRecord } from "../../../schema/pull-records.ts";
import { getCiStatus } from "./ci.ts";
import type { CiFailures } from "./ci-failures.ts";
import { getMergeFingerprint } from "./merge-blockers.ts";
import type { Pull } from "./read.ts";

export interface PullSnapshot extends CiFailures {
  item: string;
  pull: Pull;
  /** The journal's record from before the pull request was read. */
  previousRecord: PullRecord;
  /** Undefined while it is open. */
  closure?: PullClosure;
  reviews?: { request: string; note: string }[];
  /** The writers whose `muster/review` on the head is not successful. */
  nonPassingWriters?: CheckWriter[];
  /** True if an earlier token could not add it to the merge queue and the current one can. */
  canQueue?: boolean;
  /** True if an objection blocked the last attempt to merge it, and is now cleared or different. */
  hasObjectionChanged?: boolean;
  /** Read only if `previousRecord` has a `queueEntry`. */
  queueObjection?: Objection | null;
}

export interface PullsSnapshot {
  /** Every pull request that was read, by number. */
  pulls: Map<number, Pull>;
  itemPulls: PullSnapshot[];
}

/** The caller must apply each event before taking the next, which is derived from the updated `state`. */
export function* derivePullEvents(state: State, { pulls, itemPulls }: PullsSnapshot): Generator<Event> {
  const reviewedPull = state.started.subject && pulls.get(state.started.subject.pull);
  if (reviewedPull) {
    const { headRefOid: head, baseRefName: base } = reviewedPull;
    yield* resolveReviewedPull(state, { head, base, isOpen: reviewedPull.state === "OPEN" });
  }
  for (const snapshot of itemPulls) yield* deriveItemEvents(state, getItem(state, snapshot.item), snapshot);
}

function* deriveItemEvents(state: State, item: Item, snapshot: PullSnapshot): Generator<Event> {
  const { pull, previousRecord } = snapshot;
  const record = state.github.pulls.get(item.id);
  // If another driver has changed the record since, this snapshot may be stale.
  if (record?.number !== pull.number || record.state !== previousRecord.state || record.base !== previousRecord.base)
    return;
  if (snapshot.closure) return yield* resolveClosedPull(state, item, record, pull.headRefOid, snapshot.closure);
  if (record.state === "closed") yield* resolveReopenedPull(item);
  const isRetargeted = record.base !== pull.baseRefName;
  const { queueObjection } = snapshot;
  const queueEntry =
    queueObjection === undefined ? record.queueEntry : getQueueEntry(record, pull.isInMergeQueue, queueObjection);
  const hasQueueChanged =
    pull.isInMergeQueue !== (record.isInMergeQueue ?? false) || !isDeepStrictEqual(queueEntry, record.queueEntry);
  if (isRetargeted || record.state === "closed" || hasQueueChanged) {
    // A driver that crashed after retargeting may also have changed the draft state.
    const draft = isRetargeted && record.draft !== null ? pull.isDraft : record.draft;
    yield {
      type: "pull_recorded",
      item: item.id,
      record: {
        ...record,
        state: "open",
        base: pull.baseRefName,
        isInMergeQueue: pull.isInMergeQueue,
        queueEntry,
        draft,
      },
    };
  }
  if (!isCurrentPull(state, item, record) || item.progress.end) return;

  for (const { request, note } of snapshot.reviews ?? []) yield* resolveChangeRequest(state, request, item.id, note);
  yield* deriveStaleCheckEvents(state, item, snapshot);
  yield* deriveCiEvents(state, item, snapshot);
  if (!isAcceptedCommit(item, pull.headRefOid) || pull.baseRefName !== state.started.branch) return;
  yield* resolveAcceptedPull(state, item, {
    wasMarkedReady: Boolean(previousRecord.draft && record.draft) && !pull.isDraft,
    needsNewerBase: (pull.mergeable === "CONFLICTING" || pull.mergeStateStatus === "BEHIND") && !pull.isInMergeQueue,
  });
  const mergeRecord = state.github.merges.get(item.id);
  const changed =
    mergeRecord?.head === pull.headRefOid &&
    mergeRecord.fingerprint !== null &&
    (snapshot.canQueue || snapshot.hasObjectionChanged || mergeRecord.fingerprint !== getMergeFingerprint(pull));
  if (changed && state.definition.merge === "auto")
    yield { type: "merge_attempted", item: item.id, record: { ...mergeRecord, fingerprint: null } };
}

/**
 * A crashed driver may have left an unrecorded check that would block the merge. Clearing the digest forces a rewrite.
 */
function* deriveStaleCheckEvents(
  state: State,
  item: Item,
  { pull, nonPassingWriters = [] }: PullSnapshot,
): Generator<Event> {
  const check = state.github.checks.get(item.id);
  if (!check?.passed || check.commit !== pull.headRefOid) return;
  const staleEntries = nonPassingWriters
    .filter((writer) => check.writers[writer]?.digest !== "")
    .map((writer) => [writer, { ...check.writers[writer], digest: "" }]);
  if (staleEntries.length > 0)
    yield {
      type: "check_written",
      item: item.id,
      record: { ...check, writers: { ...check.writers, ...Object.fromEntries(staleEntries) } },
    };
}

function* deriveCiEvents(state: State, item: Item, { pull, failure, inherited }: PullSnapshot): Generator<Event> {
  const head = pull.headRefOid;
  const ciState = getCiStatus(pull).state;
  const ciRecord = state.github.ci.get(item.id);
  const recordState = ciState === "approval" || ciState === "unseen" ? ciState : "started";
  const hasResult = inherited !== undefined || ciState === "passed";
  const newBaseFailure = inherited?.checks.length ? { head, checks: inherited.checks } : undefined;
  const baseFailure = hasResult ? newBaseFailure : ciRecord?.baseFailure;
  const changed =
    ciRecord?.head !== head ||
    (ciRecord.state !== recordState && recordState !== "unseen") ||
    !isDeepStrictEqual(ciRecord.baseFailure, baseFailure);
  if (ciState !== "none" && changed)
    yield {
      type: "ci_recorded",
      item: item.id,
      record: { head, state: recordState, ...(baseFailure && { baseFailure }) },
    };
  yield* resolveCiResult(state, item, { head, passed: ciState === "passed", failure, inherited });
}
