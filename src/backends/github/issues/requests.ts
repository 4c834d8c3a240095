// Finds the timeline events that are users' requests.
import { getRequestableItems } from "../../../engine/repository/lifecycle.ts";
import type { Item } from "../../../engine/state/item.ts";
import type { State } from "../../../engine/state/state.ts";
import type { IssueRecord } from "../../../schema/issue-records.ts";
import { parseSlashCommand } from "../commands.ts";
import type { ThreadsSnapshot } from "./cache.ts";
import { findLastLabeledEvent, getIssueLabels, isRequestLabel } from "./labels.ts";
import { getMusterLabels } from "./record.ts";
import { filterTimeline, findLastEvent, isLater, type Thread, type TimelineEvent } from "./threads.ts";

/** Returns the timeline events of `thread` that match no write in the journal and are not yet handled, in order. */
export function findUnhandledRequests(
  state: State,
  thread: Thread,
  issueRecord: IssueRecord | undefined,
): TimelineEvent[] {
  const commentCursor = thread.kind === "Issue" ? (issueRecord?.commandCursor ?? Infinity) : 0;
  const candidates: (TimelineEvent | undefined)[] = filterTimeline(thread, "IssueComment").filter(
    ({ fullDatabaseId, body }) => Number(fullDatabaseId) > commentCursor && parseSlashCommand(body),
  );
  if (thread.kind === "Issue" && issueRecord) {
    const musterLabels = getMusterLabels(issueRecord);
    candidates.push(
      ...getIssueLabels(thread)
        .filter((label) => isRequestLabel(label) && !musterLabels.includes(label))
        .map((label) => findLastLabeledEvent(thread, label)),
    );
    const reopenEvent = findLastEvent(thread, "ReopenedEvent");
    const reopened =
      reopenEvent &&
      !state.requests.has(reopenEvent.id) &&
      ((issueRecord.closed && !thread.closed) || isLater(reopenEvent.createdAt, issueRecord.reopenedAt));
    if (reopened) candidates.push(reopenEvent);
    const closeEvent = findLastEvent(thread, "ClosedEvent");
    if (thread.closed && (!issueRecord.closed || (reopened && isLater(closeEvent?.createdAt, issueRecord.closedAt))))
      candidates.push(closeEvent);
  }
  return thread.timeline.filter((event) => candidates.includes(event) && !state.requests.has(event.id));
}

export function getItemThreads(state: State, snapshot: ThreadsSnapshot): { item: Item; thread: Thread }[] {
  return getRequestableItems(state).flatMap((item) =>
    [item.delivery.issue, item.delivery.pull]
      .flatMap((number) => snapshot.threads.get(number ?? 0) ?? [])
      .map((thread) => ({ item, thread })),
  );
}

export function hasRequests(state: State, snapshot: ThreadsSnapshot): boolean {
  return getItemThreads(state, snapshot).some(
    ({ item, thread }) => findUnhandledRequests(state, thread, state.github.issues.get(item.id)).length > 0,
  );
}
