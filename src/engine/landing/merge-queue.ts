// Decides when a pull request that muster added to a merge queue must leave it. A user's own entry is never removed.
import type { Event } from "../../schema/events.ts";
import type { Objection, PullRecord } from "../../schema/pull-records.ts";
import { type Item, isApproved } from "../state/item.ts";
import { getOpenPull, isBeforeRewrite, type State } from "../state/state.ts";

/** Returns the new value of `record.queueEntry`, given what a poll has read. */
export function getQueueEntry(
  { queueEntry, isInMergeQueue: wasInMergeQueue }: PullRecord,
  isInMergeQueue: boolean,
  objection: Objection | null,
): PullRecord["queueEntry"] {
  if (!queueEntry) return undefined;
  const { unattended } = queueEntry;
  if (isInMergeQueue) return { unattended, ...(objection && { objection }) };
  if (queueEntry.objection) return objection && !unattended ? { unattended, objection } : undefined;
  return wasInMergeQueue ? undefined : queueEntry;
}

export function shouldDequeuePull(state: State, item: Item): boolean {
  const { isInMergeQueue, queueEntry } = getOpenPull(state, item) ?? {};
  if (!isInMergeQueue || !queueEntry) return false;
  if (queueEntry.objection || (queueEntry.unattended && state.cancelled)) return true;
  const isReopened = !item.derived.accepted && !isApproved(item);
  return isReopened || item.progress.stop !== null || isBeforeRewrite(state, item.delivery.desiredTip?.upstream);
}

/** Returns the events that record a removal by muster, after which `merge: auto` may add the same commit again. */
export function resolveDequeuedPull(state: State, item: Item, record: PullRecord): Event[] {
  const queueEntry = getQueueEntry(record, false, record.queueEntry?.objection ?? null);
  const events: Event[] = [
    { type: "pull_recorded", item: item.id, record: { ...record, isInMergeQueue: false, queueEntry } },
  ];
  const attempt = state.github.merges.get(item.id);
  if (!attempt) return events;
  const blocker = record.queueEntry?.objection ?? { code: "changed_since_review" };
  return [
    ...events,
    { type: "merge_attempted", item: item.id, record: { ...attempt, blocker, fingerprint: null, queued: false } },
  ];
}
