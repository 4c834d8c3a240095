// Writes to a pull request. The functions return the events or the record to store.
import type { PullPlan } from "../../../engine/landing/branches.ts";
import type { Item } from "../../../engine/state/item.ts";
import type { State } from "../../../engine/state/state.ts";
import type { Event } from "../../../schema/events.ts";
import type { PullRecord } from "../../../schema/pull-records.ts";
import type { GitHubClient } from "../api/client.ts";
import { hasStatus, ignoreStatuses } from "../api/errors.ts";
import { runMutations } from "../api/graphql.ts";
import { createPullLinkEvents } from "./link.ts";
import { isInNativeStack } from "./merge.ts";
import type { PullEdits } from "./pending-writes.ts";
import { formatPullText, hashPullText } from "./text.ts";

const DRAFTS_UNSUPPORTED_PATTERN = /draft pull requests are not supported/i;

export async function openPull(
  client: GitHubClient,
  state: State,
  item: Item,
  plan: PullPlan,
  draft: boolean | null = plan.draft,
): Promise<Event[]> {
  const { branch, target: base } = plan;
  const textDigest = hashPullText(state, item, plan);
  try {
    const fields = { ...formatPullText(state, item, plan), head: branch, base, draft: draft ?? false };
    const { data } = await client.rest.pulls.create({ ...client.repoParams, ...fields });
    return createPullLinkEvents(item, {
      number: data.number,
      nodeId: data.node_id,
      branch,
      base,
      state: "open",
      draft,
      textDigest,
    });
  } catch (error) {
    if (!hasStatus(error, 422)) throw error;
    if (draft && DRAFTS_UNSUPPORTED_PATTERN.test(error.message)) return openPull(client, state, item, plan, null);
    if (!/no commits between/i.test(error.message)) throw error;
    // The commits reached the target by another route, which a replay will detect.
    if (item.code.minBaseIndex < state.bases.length - 1) return [{ type: "behind", item: item.id }];
    return [
      { type: "stopped", item: item.id, cause: "push", reason: `Its pull request cannot be opened. ${error.message}` },
    ];
  }
}

/** Returns the updated record. `isDraft` is the draft state last read from GitHub. */
export async function editPull(
  client: GitHubClient,
  state: State,
  item: Item,
  edits: PullEdits,
  isDraft: boolean | undefined,
): Promise<PullRecord> {
  const record = { ...edits.record };
  const { base, textDigest, draft } = edits;
  const textFields = textDigest === undefined ? {} : formatPullText(state, item, edits.plan);

  try {
    // GitHub rejects `base` for a pull request in a native stack, even if unchanged, so it is sent only when it
    // changes.
    if (base || textDigest)
      await client.rest.pulls.update({
        ...client.repoParams,
        pull_number: record.number,
        ...textFields,
        ...(base && { base }),
      });
    Object.assign(record, textDigest && { textDigest }, base && { base, rejectedRetarget: undefined });
  } catch (error) {
    if (!base || !hasStatus(error, 422)) throw error;
    if (!/no new commits/i.test(error.message) && !(await isInNativeStack(client, record.number))) throw error;
    record.rejectedRetarget = `${base} ${edits.head}`;
  }
  if (draft !== undefined) record.draft = isDraft === draft ? draft : await setDraft(client, record, draft);
  return record;
}

/** Returns the draft state to record: null if the repository does not support drafts. */
async function setDraft(client: GitHubClient, { nodeId }: PullRecord, draft: boolean): Promise<boolean | null> {
  const name = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  try {
    await runMutations(client, { name, input: { pullRequestId: nodeId } });
    return draft;
  } catch (error) {
    if (hasStatus(error, 422) && DRAFTS_UNSUPPORTED_PATTERN.test(error.message)) return null;
    throw error;
  }
}

export async function dequeuePull(client: GitHubClient, { nodeId }: PullRecord): Promise<void> {
  await runMutations(client, { name: "dequeuePullRequest", input: { id: nodeId } });
}

/** Puts the reason in the body, so that closing is a single idempotent write. */
export async function closePull(client: GitHubClient, { number, textDigest }: PullRecord, item: Item): Promise<void> {
  if (textDigest === null) return;
  const reason =
    item.progress.end === "dropped" || item.progress.end === "completed"
      ? `its item was closed as ${item.progress.end === "dropped" ? "not planned" : "completed"}`
      : "its change is already there by another way";
  await client.rest.pulls
    .update({
      ...client.repoParams,
      pull_number: number,
      state: "closed",
      body: `muster closed this, because ${reason}. Its branch is kept.`,
    })
    .catch(ignoreStatuses(422));
}
