// Converts what users did on a run's issues and pull requests to events. Pure.
import { BLOCKED_LABEL, getObjectedMerge } from "../../../engine/landing/objections.ts";
import type { Refusal, Request } from "../../../engine/requests/request.ts";
import { resolveRequest } from "../../../engine/requests/resolve.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItemsAndRoot, type State } from "../../../engine/state/state.ts";
import { formatTimestamp } from "../../../report/format.ts";
import type { Event } from "../../../schema/events.ts";
import type { IssueRecord } from "../../../schema/issue-records.ts";
import { parseSlashCommand } from "../commands.ts";
import { areEditsTrusted } from "../edit-history.ts";
import { evaluateIssueEdit, isEdited } from "./edits.ts";
import { getIssueLabels, isTimelineLagging } from "./labels.ts";
import type { IssuesSnapshot } from "./poll.ts";
import { createIssueRecordEvent, getMusterLabels } from "./record.ts";
import { findUnhandledRequests, getItemThreads } from "./requests.ts";
import { REFUSAL_MESSAGES, toCommandRequest } from "./slash-commands.ts";
import { createPollCursorEvents } from "./snapshot.ts";
import { findLastEvent, type Issue, type Thread, type TimelineEvent, type TimelineEventOf } from "./threads.ts";
import { formatTrustedComments, getUserCommentsAfter } from "./trust.ts";

/** One item's issue or pull request. */
interface ThreadContext {
  state: State;
  snapshot: IssuesSnapshot;
  item: Item;
  /** Undefined for a pull request. */
  issue: Issue | undefined;
  /** A mutable copy. */
  issueRecord: IssueRecord;
}

const EMPTY_ISSUE_RECORD: IssueRecord = {
  version: 0,
  nodeId: "",
  labels: [],
  closed: false,
  commandCursor: 0,
  feedbackCursor: 0,
};

/**
 * True if `thread` is an issue that cannot be compared with its record: a write is newer than `snapshot`, a close or
 * reopen is pending, or its timeline lags.
 */
function isThreadStale(state: State, snapshot: IssuesSnapshot, item: Item, thread: Thread): boolean {
  const issueRecord = state.github.issues.get(item.id);
  if (thread.kind !== "Issue" || !issueRecord) return false;
  return (
    issueRecord.version !== snapshot.versions.get(item.id) ||
    thread.updatedAt < (issueRecord.lastWriteAt ?? "") ||
    issueRecord.pendingChange?.state !== undefined ||
    isTimelineLagging(thread, snapshot.readAt, { ...issueRecord, labels: getMusterLabels(issueRecord) })
  );
}

/** True if `deriveIssueEvents` skips a thread of `snapshot`, which must then be read again. */
export function hasStaleThreads(state: State, snapshot: IssuesSnapshot): boolean {
  if (state.closed) return false;
  return getItemThreads(state, snapshot).some(({ item, thread }) => isThreadStale(state, snapshot, item, thread));
}

export function* deriveIssueEvents(state: State, snapshot: IssuesSnapshot): Generator<Event> {
  if (state.closed) return;
  let hasEvents = false;
  for (const event of deriveItemEvents(state, snapshot)) {
    hasEvents = true;
    yield event;
  }
  if (!hasEvents) return;
  yield* createPollCursorEvents(state, snapshot.pollCursor);
  // An objection depends on the issue records, and the pull requests were polled before these changed.
  for (const item of getItemsAndRoot(state)) {
    const record = getObjectedMerge(state, item);
    if (record) yield { type: "merge_attempted", item: item.id, record: { ...record, fingerprint: null } };
  }
}

function* deriveItemEvents(state: State, snapshot: IssuesSnapshot): Generator<Event> {
  for (const { item, thread } of getItemThreads(state, snapshot)) {
    const issueRecord = state.github.issues.get(item.id);
    const issue = thread.kind === "Issue" ? thread : undefined;
    if ((issue && !issueRecord) || isThreadStale(state, snapshot, item, thread)) continue;
    yield* deriveThreadEvents(
      { state, snapshot, item, issue, issueRecord: { ...(issueRecord ?? EMPTY_ISSUE_RECORD) } },
      thread,
    );
  }
  for (const item of state.order) yield* deriveBlockerEvents(item, snapshot);
}

function* deriveThreadEvents(context: ThreadContext, thread: Thread): Generator<Event> {
  const { state, snapshot, item, issue, issueRecord } = context;
  const originalJson = JSON.stringify(issueRecord);
  const requests = findUnhandledRequests(state, thread, issueRecord);
  if (issue && item !== state.rootItem && isEdited(issue, issueRecord)) yield* deriveEditEvents(context, null);
  for (const request of requests) {
    yield { type: "request_handled", request: request.id };
    if (request.kind === "ClosedEvent") yield* deriveCloseEvents(context, request);
    else if (isMergeOnlyHold(context, request)) issueRecord.keepsBlockedLabel = true;
    else if (!snapshot.isWriter(request.actor)) continue;
    else if (request.kind === "IssueComment") yield* deriveCommandEvents(context, request);
    else yield* deriveRequestEvents(context, request, toLabelRequest(context, request));
  }
  // Mark the reopen event as handled: after the run closes, muster's own would be indistinguishable from a request for
  // a new run.
  const reopened = state.cancelled && findLastEvent(thread, "ReopenedEvent");
  if (reopened && !state.requests.has(reopened.id)) yield { type: "request_handled", request: reopened.id };
  if (issue) {
    const currentLabels = getIssueLabels(issue);
    if (!currentLabels.includes(BLOCKED_LABEL)) issueRecord.keepsBlockedLabel = undefined;
    const retainedLabels = issueRecord.labels.filter(
      (label) => currentLabels.includes(label) || issueRecord.pendingChange,
    );
    Object.assign(issueRecord, { closed: issue.closed, labels: [...new Set([...retainedLabels, ...currentLabels])] });
  }
  if (issueRecord.nodeId !== "" && JSON.stringify(issueRecord) !== originalJson)
    yield createIssueRecordEvent(item.id, issueRecord);
}

/** True if `source` adds a `muster:blocked` that cannot put an item on hold, but blocks `merge: auto`. */
function isMergeOnlyHold({ state, snapshot, item }: ThreadContext, source: TimelineEvent): boolean {
  if (source.kind !== "LabeledEvent" || source.label.name.toLowerCase() !== BLOCKED_LABEL) return false;
  if (state.definition.merge !== "auto" || item.progress.end) return false;
  return item === state.rootItem || !snapshot.isWriter(source.actor);
}

/** True if the item is accepted, and its closed issue blocks a merge. Reopening the issue then requests no rework. */
function isBlockedByClosedIssue(state: State, item: Item): boolean {
  const blockers = [item, state.rootItem].map(({ id }) => state.github.merges.get(id)?.blocker);
  return (
    item.derived.accepted &&
    blockers.some((blocker) => blocker?.code === "issue_closed" && blocker.issue === item.delivery.issue)
  );
}

/** `source` is a labeled or reopened event. Returns null if it requests nothing. */
function toLabelRequest({ state, item }: ThreadContext, source: TimelineEvent): Request | null {
  if (state.cancelled) return null;
  const label = source.kind === "LabeledEvent" ? source.label.name.toLowerCase() : null;
  if (label === "muster:done") return { type: "complete", item: item.id };
  if (label === "muster:blocked") return { type: "hold", item: item.id, user: String(source.actor?.login) };
  if (label === null && (item === state.rootItem || isBlockedByClosedIssue(state, item))) return null;
  return { type: "retry", item: item.id, note: "" };
}

/** Yields the events for `request`, which `source` expresses. Returns the code of a refusal. */
function* deriveRequestEvents(
  context: ThreadContext,
  source: TimelineEvent,
  request: Request | null,
): Generator<Event, Refusal["code"] | "unknown_command" | undefined> {
  const { state, item } = context;
  if (!request) return state.cancelled ? "run_cancelled" : "unknown_command";
  const { events, refusal } = resolveRequest(state, request);
  for (const event of events) {
    if (event.type === "reopened" && item !== state.rootItem) yield* deriveReopenEvents(context, source, event);
    else yield event;
  }
  return refusal?.code;
}

/** Adds the issue's new comments to the note of `reopened`. `source` also approves the issue's text as of its time. */
function* deriveReopenEvents(
  context: ThreadContext,
  source: TimelineEvent,
  reopened: Extract<Event, { type: "reopened" }>,
): Generator<Event> {
  const { snapshot, issue, issueRecord } = context;
  if (issueRecord.hasUnapprovedEdit) yield* deriveEditEvents(context, source.createdAt);
  const comments = issue ? getUserCommentsAfter(issue, issueRecord.feedbackCursor) : [];
  const editNotice =
    issueRecord.isEdited &&
    "The issue was edited since the last attempt: work to its text and criteria as they are now.";
  const note = [formatTrustedComments(comments, snapshot.isWriter), reopened.note, editNotice]
    .filter(Boolean)
    .join("\n\n");
  Object.assign(issueRecord, {
    feedbackCursor: Number(comments.at(-1)?.fullDatabaseId ?? issueRecord.feedbackCursor),
    isClosedWithItem: issue?.closed ?? issueRecord.closed,
    isEdited: undefined,
    reply: undefined,
  });
  yield { ...reopened, note };
}

function* deriveEditEvents(
  { state, item, issue, issueRecord, snapshot: { isWriter, parser, textEdits } }: ThreadContext,
  approvedAt: string | null,
): Generator<Event> {
  const unapprovedEdits = issue && textEdits.get(issue.number);
  if (!unapprovedEdits || !parser) return;
  const trusted = areEditsTrusted(unapprovedEdits, isWriter, approvedAt ?? issueRecord.approvedAt ?? "");
  const { event, ...updates } = evaluateIssueEdit(state, item, issue, trusted ? parser : null);
  if (trusted && approvedAt) issueRecord.approvedAt = approvedAt;
  Object.assign(issueRecord, updates);
  if (event) yield event;
}

function* deriveCloseEvents(context: ThreadContext, closeEvent: TimelineEventOf<"ClosedEvent">): Generator<Event> {
  const { state, snapshot, item, issueRecord } = context;
  // The merge of an item's own pull request is recorded when that pull request is polled, and may leave work to do.
  const isClosedByMerge = closeEvent.closer !== null && item.delivery.landed;
  if (!isClosedByMerge && !snapshot.isWriter(closeEvent.actor)) return;
  const isRoot = item === state.rootItem;
  const type = (closeEvent.stateReason ?? "COMPLETED") === "COMPLETED" ? "complete" : "drop";
  // An accepted item is not completed by this. Its issue must stay closed during a catch-up, to block the merge.
  const leavesItemOpen = type === "complete" && item.derived.accepted && !isClosedByMerge;
  if (!isRoot) issueRecord.isClosedWithItem = !leavesItemOpen;
  if (isRoot || !isClosedByMerge) yield* deriveRequestEvents(context, closeEvent, { type, item: item.id });
}

function* deriveCommandEvents(context: ThreadContext, comment: TimelineEventOf<"IssueComment">): Generator<Event> {
  const { state, item, issueRecord } = context;
  const command = parseSlashCommand(comment.body) ?? { verb: "", text: "" };
  const refusal =
    command.verb !== "status" && (yield* deriveRequestEvents(context, comment, toCommandRequest(item.id, command)));
  const timestamp = formatTimestamp(Date.parse(comment.createdAt));
  issueRecord.reply = refusal ? `The command of ${timestamp} did nothing. ${REFUSAL_MESSAGES[refusal]}` : undefined;
  if (command.verb === "status")
    Object.assign(issueRecord, {
      reply: `The status was asked for at ${timestamp}.`,
      commentDigest: undefined,
      bodyDigest: undefined,
    });
  yield { type: "reactions_pending", reactions: { ...state.github.pendingReactions, [comment.id]: !refusal } };
}

/**
 * Removes the blockers that are completed or no longer declared. Adds none, because the item was started without them.
 */
function* deriveBlockerEvents(item: Item, snapshot: IssuesSnapshot): Generator<Event> {
  const currentBlockers = snapshot.blockers.get(item.delivery.issue ?? 0);
  const remaining = item.progress.blockers.filter(
    (name) => !currentBlockers || currentBlockers.some((blocker) => blocker.name === name && !blocker.completed),
  );
  if (remaining.length < item.progress.blockers.length) yield { type: "blocked", item: item.id, by: remaining };
}
