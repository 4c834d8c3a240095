// Reads the issues that have no record in the journal yet, and those with an unconfirmed write.
import type { Journal } from "../../../journal/run.ts";
import type { Event } from "../../../schema/events.ts";
import type { IssueRecord } from "../../../schema/issue-records.ts";
import type { GitHubClient } from "../api/client.ts";
import type { IssueCache } from "./cache.ts";
import { canBeMusterAuthor, WRITE_COMPLETION_SECONDS } from "./create.ts";
import { findLastLabeledEvent, getIssueLabels, isRequestLabel } from "./labels.ts";
import {
  createInitialIssueRecord,
  createIssueRecordEvent,
  formatMarker,
  getMusterLabels,
  type IssueRecordUpdate,
  updateIssueRecords,
} from "./record.ts";
import { filterTimeline, findLastEvent, type Issue, MAX_LAG_MS, readThreads, type TimelineEvent } from "./threads.ts";
import type { IssueWriteOf } from "./writes.ts";

const DELETED_ISSUE_RECORD = {
  nodeId: "",
  labels: [],
  closed: true,
  commandCursor: 0,
  feedbackCursor: 0,
  isDeleted: true,
};

export async function recoverIssueWrites(
  { client, intakeIssues }: IssueCache,
  journal: Journal,
  writes: IssueWriteOf<"confirm">[],
): Promise<void> {
  if (writes.length === 0) return;
  const items = writes.map((entry) => ({
    ...entry,
    cachedIssue: entry.issueRecord ? undefined : intakeIssues.get(entry.issue),
  }));
  if (items.some(({ issueRecord }) => issueRecord?.pendingComment && issueRecord.pendingChange))
    await client.pause(WRITE_COMPLETION_SECONDS);
  const uncachedNumbers = items.filter(({ cachedIssue }) => !cachedIssue).map(({ issue }) => issue);
  const threads = await readThreads(client, uncachedNumbers);
  const initialEvents: Event[] = [];
  const updates: IssueRecordUpdate[] = [];
  for (const { id, issue, issueRecord, cachedIssue } of items) {
    const thread = cachedIssue ?? threads.get(issue);
    intakeIssues.delete(issue);
    if (thread?.kind !== "Issue")
      initialEvents.push(createIssueRecordEvent(id, { ...DELETED_ISSUE_RECORD, version: issueRecord?.version }));
    else if (!issueRecord)
      initialEvents.push(
        createIssueRecordEvent(id, createIssueRecordAsOf(thread, journal.state.started.at, cachedIssue?.approvedAt)),
      );
    else {
      const commentUpdate =
        issueRecord.pendingComment && (await confirmCommentWrite(client, thread, issueRecord.pendingComment));
      if (commentUpdate || issueRecord.pendingChange)
        updates.push([id, (current) => ({ ...confirmStateWrites(thread, current), ...commentUpdate })]);
    }
  }
  await updateIssueRecords(journal, updates, ...initialEvents);
}

/**
 * An issue may first be read long after `startedAt`. User actions since then are left out of the record, so that the
 * next poll processes them.
 */
function createIssueRecordAsOf(
  issue: Issue,
  startedAt: number,
  approvedAt = new Date(startedAt).toISOString(),
): ReturnType<typeof createInitialIssueRecord> {
  const isAfterStart = (event: TimelineEvent | undefined): boolean => Date.parse(event?.createdAt ?? "") > startedAt;
  const { commandCursor, feedbackCursor, reopenedAt } = createInitialIssueRecord({
    ...issue,
    timeline: issue.timeline.filter((event) => !isAfterStart(event)),
  });
  const labels = getIssueLabels(issue).filter(
    (label) => !isRequestLabel(label) || !isAfterStart(findLastLabeledEvent(issue, label)),
  );
  const closed = issue.closed && !isAfterStart(findLastEvent(issue, "ClosedEvent"));
  return {
    ...createInitialIssueRecord(issue),
    commandCursor,
    feedbackCursor,
    reopenedAt,
    labels,
    closed,
    isClosedWithItem: closed,
    approvedAt: approvedAt || issue.updatedAt,
  };
}

/** Returns null while the result is unknown: the issue's comment count exceeds the comments in its timeline. */
async function confirmCommentWrite(
  client: GitHubClient,
  issue: Issue,
  { nonce, startedAt }: NonNullable<IssueRecord["pendingComment"]>,
): Promise<Partial<IssueRecord> | null> {
  const comments = filterTimeline(issue, "IssueComment");
  for (const { id, body, actor, viewerDidAuthor } of comments) {
    if (body.startsWith(formatMarker(nonce).trim()) && (await canBeMusterAuthor(client, actor, viewerDidAuthor)))
      return { pendingComment: undefined, commentId: id };
  }
  if (Date.now() - startedAt > MAX_LAG_MS) return { pendingComment: undefined };
  const { data } = await client.rest.issues.get({ ...client.repoParams, issue_number: issue.number });
  return data.comments > comments.length ? null : { pendingComment: undefined };
}

/** Records only the changes that muster intended. The next poll processes all others. */
function confirmStateWrites(issue: Issue, issueRecord: IssueRecord): Partial<IssueRecord> {
  const intendedState = issueRecord.pendingChange?.state;
  const currentLabels = getIssueLabels(issue);
  return {
    pendingChange: undefined,
    labels: currentLabels.filter((label) => getMusterLabels(issueRecord).includes(label) || !isRequestLabel(label)),
    ...(issueRecord.labels.some((label) => !currentLabels.includes(label)) && { lastWriteAt: issue.updatedAt }),
    ...(intendedState === "closed" &&
      issue.closed && { closed: true, isClosedWithItem: true, closedAt: issue.updatedAt }),
    ...(intendedState === "open" &&
      !issue.closed && { closed: false, isClosedWithItem: false, reopenedAt: issue.updatedAt }),
  };
}
