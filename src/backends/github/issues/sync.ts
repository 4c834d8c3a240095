// Makes the planned writes to existing issues, and records their results.
import type { Journal } from "../../../journal/run.ts";
import type { IssueRecord } from "../../../schema/issue-records.ts";
import type { GitHubClient } from "../api/client.ts";
import { GitHubError, hasStatus, isLockedError } from "../api/errors.ts";
import { streamMutations } from "../api/graphql.ts";
import { addCommandReactions } from "../commands.ts";
import type { IssueCache } from "./cache.ts";
import { ensureLabels } from "./labels.ts";
import { createIssueMutation, type IssueMutation } from "./mutations.ts";
import { type IssueRecordUpdate, updateIssueRecords } from "./record.ts";
import { createPollCursorEvents, getPollCursor } from "./snapshot.ts";
import type { IssueWriteOf } from "./writes.ts";

/** The number of issues written between two journal pushes. */
const BATCH_SIZE = 100;

export async function updateIssues(
  cache: IssueCache,
  journal: Journal,
  writes: IssueWriteOf<"update">[],
  signal: AbortSignal,
): Promise<void> {
  if (writes.length === 0) return;
  const labelIds = cache.labelIds ?? (await ensureLabels(cache.client));
  cache.labelIds = labelIds;
  const mutations = writes.map(({ id, issueRecord, changes }): [string, IssueMutation[]] => [
    id,
    changes.map((change) => createIssueMutation(issueRecord, change, labelIds)),
  ]);
  for (let offset = 0; offset < mutations.length && !signal.aborted; offset += BATCH_SIZE)
    await applyMutationBatch(cache, journal, mutations.slice(offset, offset + BATCH_SIZE), signal);
}

async function applyMutationBatch(
  cache: IssueCache,
  journal: Journal,
  batch: [string, IssueMutation[]][],
  signal: AbortSignal,
): Promise<void> {
  const intents = batch.flatMap(([id, mutations]): IssueRecordUpdate[] => {
    const pendingChange = Object.assign({}, ...mutations.map((mutation) => mutation.pendingChange));
    const pendingComment = mutations.find((mutation) => mutation.pendingComment)?.pendingComment;
    return pendingComment || mutations.some((mutation) => mutation.pendingChange)
      ? [[id, () => ({ pendingChange, ...(pendingComment && { pendingComment }) })]]
      : [];
  });
  await updateIssueRecords(journal, intents);
  const applied = new Map<IssueMutation, (issueRecord: IssueRecord) => Partial<IssueRecord>>();
  let failure: unknown;
  try {
    const batchMutations = batch.flatMap(([, mutations]) => mutations);
    for await (const [mutation, result] of streamMutations(cache.client, batchMutations, signal)) {
      if (mutation.name === "updateIssueComment" && hasStatus(result, 404))
        applied.set(mutation, () => ({ commentId: undefined, commentDigest: undefined }));
      else if (isLockedError(result))
        applied.set(mutation, (issueRecord) => ({ ...mutation.getRecordUpdate(issueRecord, {}), isLocked: true }));
      else if (result instanceof GitHubError) failure ??= result;
      else applied.set(mutation, (issueRecord) => mutation.getRecordUpdate(issueRecord, result as object));
    }
  } catch (error) {
    failure = error;
  }
  const getUpdatedRecord = (mutations: IssueMutation[], before: IssueRecord): IssueRecord => {
    const issueRecord = {
      ...before,
      pendingChange: mutations.every((mutation) => applied.has(mutation)) ? undefined : (before.pendingChange ?? {}),
    };
    for (const mutation of mutations) Object.assign(issueRecord, applied.get(mutation)?.(issueRecord));
    return issueRecord;
  };
  const updates = batch.map(
    ([id, mutations]): IssueRecordUpdate => [id, (issueRecord) => getUpdatedRecord(mutations, issueRecord)],
  );
  await updateIssueRecords(
    journal,
    updates,
    ...createPollCursorEvents(journal.state, getPollCursor(cache, journal.state)),
  );
  if (hasStatus(failure, 404)) cache.labelIds = undefined;
  if (failure) throw failure;
}

/**
 * Ignores rejected links: GitHub rejects a duplicate, a second parent, and links beyond its limits. The comments list
 * every dependency anyway.
 */
export async function linkIssues(
  client: GitHubClient,
  journal: Journal,
  writes: IssueWriteOf<"link">[],
  signal: AbortSignal,
): Promise<void> {
  for (let offset = 0; offset < writes.length; offset += BATCH_SIZE) {
    const batch = writes.slice(offset, offset + BATCH_SIZE);
    // Send each kind separately: a server that does not support one rejects the whole request.
    for (const kind of ["addSubIssue", "addBlockedBy"]) {
      const links = batch.flatMap((write) => write.links).filter(({ name }) => name === kind);
      for await (const [, result] of streamMutations(client, links, signal)) {
        if (result instanceof GitHubError && !hasStatus(result, 404, 422)) throw result;
      }
    }
    if (signal.aborted) return;
    await updateIssueRecords(
      journal,
      batch.map(({ id }) => [id, () => ({ isLinked: true })]),
    );
  }
}

export async function addReactions(
  client: GitHubClient,
  journal: Journal,
  writes: IssueWriteOf<"react">[],
  signal: AbortSignal,
): Promise<void> {
  const reactions = Object.fromEntries(writes.map(({ commentId, succeeded }) => [commentId, succeeded]));
  const acknowledgedIds = await addCommandReactions(client, reactions, signal);
  if (acknowledgedIds.size === 0) return;
  await journal.transact((record, state) => {
    const remaining = Object.entries(state.github.pendingReactions).filter(
      ([comment]) => !acknowledgedIds.has(comment),
    );
    record({ type: "reactions_pending", reactions: Object.fromEntries(remaining) });
  });
}
