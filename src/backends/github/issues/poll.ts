// Reads everything that `deriveIssueEvents` needs.
import type { State } from "../../../engine/state/state.ts";
import type { Actor } from "../api/access.ts";
import { createWriterPredicate, type IsWriter, readUnapprovedEdits, type TextEdit } from "../edit-history.ts";
import type { IssueCache, ThreadsSnapshot } from "./cache.ts";
import { isEdited } from "./edits.ts";
import { type IssueParser, loadIssueParser } from "./read.ts";
import { findUnhandledRequests, getItemThreads } from "./requests.ts";
import { getPollCursor, readSnapshots } from "./snapshot.ts";
import { filterTimeline } from "./threads.ts";
import { getUserCommentsAfter } from "./trust.ts";

export interface IssuesSnapshot extends ThreadsSnapshot {
  isWriter: IsWriter;
  /** By issue number, for the issues whose text needs a trust check. */
  textEdits: Map<number, TextEdit[]>;
  /** Undefined if `textEdits` is empty. */
  parser: IssueParser | undefined;
  /** The `until` of the last complete poll. */
  pollCursor: string;
  /** Local time in milliseconds. */
  readAt: number;
}

/** Uses the snapshot that a wake-up has prefetched, at most once. */
export async function readRunThreads(cache: IssueCache, state: State): Promise<ThreadsSnapshot> {
  const { run } = state.started;
  const threads = cache.prefetchedSnapshots.get(run) ?? (await readSnapshots(cache, [state])).snapshots.get(run);
  cache.prefetchedSnapshots.delete(run);
  return threads as ThreadsSnapshot;
}

/** Adds to `threads` the edit histories and permissions that their requests and edits depend on. */
export async function readIssuesSnapshot(
  cache: IssueCache,
  state: State,
  threads: ThreadsSnapshot,
): Promise<IssuesSnapshot> {
  const actors: Actor[] = [];
  const textEdits = new Map<number, TextEdit[]>();
  for (const { item, thread } of getItemThreads(state, threads)) {
    const issueRecord = state.github.issues.get(item.id);
    const requests = findUnhandledRequests(state, thread, issueRecord);
    actors.push(...requests.map(({ actor }) => actor));
    if (thread.kind !== "Issue" || !issueRecord) continue;
    if (requests.length > 0)
      actors.push(...getUserCommentsAfter(thread, issueRecord.feedbackCursor).map(({ actor }) => actor));
    if (
      item === state.rootItem ||
      !(isEdited(thread, issueRecord) || (issueRecord.hasUnapprovedEdit && requests.length > 0))
    )
      continue;
    const unapprovedEdits = await readUnapprovedEdits(
      cache.client,
      thread,
      filterTimeline(thread, "RenamedTitleEvent"),
      issueRecord.approvedAt ?? "",
    );
    textEdits.set(thread.number, unapprovedEdits);
    actors.push(...unapprovedEdits.map(({ actor }) => actor));
  }
  const isWriter = await createWriterPredicate(cache.client, actors);
  const parser = textEdits.size > 0 ? await loadIssueParser(cache.client) : undefined;
  return { ...threads, isWriter, textEdits, parser, pollCursor: getPollCursor(cache, state), readAt: Date.now() };
}
