import type { MergeResult } from "../../../engine/landing/results.ts";
import type { Definition } from "../../../schema/definition.ts";
import type { MergeBlocker } from "../../../schema/pull-records.ts";
import type { GitHubClient } from "../api/client.ts";
import { hasStatus, isServerError } from "../api/errors.ts";
import { runMutations } from "../api/graphql.ts";
import { type Pull, readPulls } from "./read.ts";
import { hasWorkflowToken } from "./workflows.ts";

const MAX_ATTEMPTS = 3;
const MAX_POLLS = 10;
const REJECTION_STATUSES = [400, 403, 404, 405, 409, 422];

interface AsyncMergeResponse {
  status: string;
  details?: { uuid?: string; message?: string };
}

/**
 * Merges exactly `pull.headRefOid`, or adds it to the merge queue. No endpoint pins the base, so `readBlocker` is
 * called immediately before each attempt.
 */
export async function mergePull(
  client: GitHubClient,
  pull: Pull,
  merge_method: Definition["merge_method"],
  readBlocker: () => Promise<MergeBlocker | null>,
  attempt = 1,
): Promise<MergeResult> {
  // With the workflow's token, the queue's checks would never start, and would block every later entry.
  if (pull.isMergeQueueEnabled && (await hasWorkflowToken(client)))
    return { outcome: "blocked", blocker: { code: "cannot_queue" } };
  const blocker = await readBlocker();
  if (blocker) return { outcome: "blocked", blocker };
  const request = { ...client.repoParams, pull_number: pull.number, sha: pull.headRefOid };
  try {
    if (pull.isMergeQueueEnabled) {
      await runMutations(client, {
        name: "enqueuePullRequest",
        input: { pullRequestId: pull.id, expectedHeadOid: pull.headRefOid },
      });
      return { outcome: "queued" };
    }
    await client.rest.pulls.merge({ ...request, merge_method });
    return { outcome: "merged" };
  } catch (error) {
    if (!isServerError(error) && !hasStatus(error, ...REJECTION_STATUSES)) throw error;
    const currentPull = (await readPulls(client, [pull.number])).pulls.get(pull.number);
    if (currentPull?.state === "MERGED" || currentPull?.isInMergeQueue)
      return { outcome: currentPull.isInMergeQueue ? "queued" : "merged" };
    const { message } = error as Error;
    if (attempt < MAX_ATTEMPTS && (isServerError(error) || /base branch was modified/i.test(message))) {
      await client.pause(2 * attempt);
      return mergePull(client, pull, merge_method, readBlocker, attempt + 1);
    }
    if (!(await isInNativeStack(client, pull.number))) return toRejectedResult(error);
    return mergeStackedPull(client, pull.isMergeQueueEnabled ? request : { ...request, merge_method }).catch(
      toRejectedResult,
    );
  }
}

function toRejectedResult(error: unknown): MergeResult {
  if (!hasStatus(error, ...REJECTION_STATUSES)) throw error;
  return { outcome: "blocked", blocker: { code: "rejected", detail: error.message.replace(/\.$/, "") } };
}

/** Users can add muster's pull requests to a native GitHub stack, which then controls their bases. */
export async function isInNativeStack(client: GitHubClient, pull_number: number): Promise<boolean> {
  const { data } = await client.rest.pulls.get({ ...client.repoParams, pull_number });
  return "stack" in data && Boolean(data.stack);
}

/**
 * Uses `merge-async`, the only endpoint that merges native stacks. GitHub Enterprise Server has neither the endpoint
 * nor stacks.
 */
async function mergeStackedPull(
  client: GitHubClient,
  request: GitHubClient["repoParams"] & { pull_number: number } & Record<string, unknown>,
): Promise<MergeResult> {
  const route: string = "/repos/{owner}/{repo}/pulls/{pull_number}/merge-async";
  let response: AsyncMergeResponse = (await client.request(`PUT ${route}`, request)).data;
  const uuid = response.details?.uuid;
  for (let pollCount = 1; response.status === "pending" && pollCount <= MAX_POLLS; pollCount++) {
    await client.pause(pollCount);
    response = (
      await client.request(`GET ${route}/{uuid}`, { ...client.repoParams, pull_number: request.pull_number, uuid })
    ).data;
  }
  if (response.status === "merged") return { outcome: "merged" };
  if (response.status === "enqueued") return { outcome: "queued" };
  if (response.status === "pending") return { outcome: "blocked", blocker: { code: "merge_in_progress" } };
  const detail = response.details?.message?.replace(/\.$/, "") ?? "";
  return { outcome: "blocked", blocker: { code: "stack_rejected", detail } };
}
