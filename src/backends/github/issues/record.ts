import { randomBytes } from "node:crypto";
import type { Item } from "../../../engine/state/item.ts";
import { canOwnIssues, type State } from "../../../engine/state/state.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Event } from "../../../schema/events.ts";
import type { IssueRecord, Label } from "../../../schema/issue-records.ts";
import { computeDigest } from "../../../util/digest.ts";
import { getIssueLabels } from "./labels.ts";
import { filterTimeline, findLastEvent, type Issue, type TimelineEventOf } from "./threads.ts";

export function createIssueRecordEvent(
  id: string,
  issueRecord: Omit<IssueRecord, "version"> & { version?: number },
): Event {
  return { type: "issue_recorded", item: id, record: { ...issueRecord, version: (issueRecord.version ?? 0) + 1 } };
}

export function getMusterLabels({ labels, pendingChange }: IssueRecord): Label[] {
  return [...labels, ...(pendingChange?.labels ?? [])];
}

export type IssueRecordUpdate = [id: string, getUpdate: (issueRecord: IssueRecord) => Partial<IssueRecord>];

/**
 * Applies `updates` to the records as they are inside the transaction, because another driver may be polling
 * concurrently.
 */
export function updateIssueRecords(
  journal: Journal,
  updates: IssueRecordUpdate[],
  ...extraEvents: Event[]
): Promise<void> {
  return journal.transact((record, state) => {
    for (const [id, getUpdate] of updates) {
      const issueRecord = state.github.issues.get(id);
      if (issueRecord) record(createIssueRecordEvent(id, { ...issueRecord, ...getUpdate(issueRecord) }));
    }
    for (const event of extraEvents) record(event);
  });
}

type ItemWithIssue = Item & { delivery: { issue: number } };

/** Returns the items that have an issue, starting with the root item, which has the tracking issue. */
export function getItemsWithIssues(state: State): ItemWithIssue[] {
  if (!canOwnIssues(state)) return [];
  return [state.rootItem, ...state.items.values()].filter(
    (item): item is ItemWithIssue => item.delivery.issue !== null,
  );
}

/** A random value that identifies one write. It cannot be known before muster decides on that write. */
export function generateNonce(): string {
  return randomBytes(6).toString("hex");
}

export function formatMarker(...parts: string[]): string {
  return `<!-- ${["muster", ...parts].join(" ")} -->\n`;
}

export function hasMarker(body: string): boolean {
  return /^<!-- muster\b/.test(body);
}

export function findMusterComment(issue: Issue): TimelineEventOf<"IssueComment"> | undefined {
  return filterTimeline(issue, "IssueComment").find(({ viewerDidAuthor, body }) => viewerDidAuthor && hasMarker(body));
}

/** Ignores the state of checkboxes, so that ticking one is not an edit. */
export function hashIssueText({ title, body }: Pick<Issue, "title" | "body">): string {
  return computeDigest([title, body.replaceAll("\r\n", "\n").replace(/\[x\]/gi, "[ ]").trim()]);
}

/** Creates the record of an existing issue, such that none of its past events counts as a request. */
export function createInitialIssueRecord(issue: Issue): Omit<IssueRecord, "version"> {
  const lastCommentId = Number(findLastEvent(issue, "IssueComment")?.fullDatabaseId ?? 0);
  return {
    nodeId: issue.id,
    labels: getIssueLabels(issue),
    closed: issue.closed,
    isClosedWithItem: issue.closed,
    commentId: findMusterComment(issue)?.id,
    textDigest: hashIssueText(issue),
    approvedAt: issue.updatedAt,
    commandCursor: lastCommentId,
    feedbackCursor: lastCommentId,
    reopenedAt: findLastEvent(issue, "ReopenedEvent")?.createdAt,
  };
}
