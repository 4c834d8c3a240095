import type { Branches } from "../../git/branches.ts";
import type { Journal } from "../../journal/run.ts";
import type { Backend } from "../backend.ts";
import { isResourceSynced, pollResource, syncResource } from "../reconciler.ts";
import type { GitHubClient } from "./api/client.ts";
import { hasStatus, isServerError } from "./api/errors.ts";
import { dispatchRunner, readJob } from "./api/jobs.ts";
import { getIssueCache } from "./issues/cache.ts";
import { readRunThreads } from "./issues/poll.ts";
import { readIssues } from "./issues/read.ts";
import { CREATION_KINDS, createIssuesReconciler, pollIssues, syncIssues, UPDATE_KINDS } from "./issues/reconciler.ts";
import { landPulls } from "./pulls/land.ts";
import { createPullReconciler } from "./pulls/sync.ts";

const MAX_ATTEMPTS = 4;

interface GitHubBackendOptions {
  client: GitHubClient;
  branches: Branches;
  /** The workflow that runners are dispatched from. */
  workflowFile?: string;
  /** Avoids one API request if the entry point already knows it. */
  defaultBranch?: string;
  job?: string | null;
}

export function createGitHubBackend({
  client,
  branches,
  workflowFile = "muster.yml",
  defaultBranch: knownDefaultBranch,
  job,
}: GitHubBackendOptions): Backend {
  const cache = getIssueCache(client);
  const pullReconciler = createPullReconciler(client, branches);
  const incompletelyPolledRuns = new Set<string>();
  let cachedDefaultBranch = knownDefaultBranch;
  const getDefaultBranch = async (): Promise<string> => {
    cachedDefaultBranch ??= (await client.rest.repos.get(client.repoParams)).data.default_branch;
    return cachedDefaultBranch;
  };
  const getRequestTime = async (): Promise<string> =>
    (job && (await readJob(client, job))?.createdAt) || new Date().toISOString();

  /** Retries `task` after a server error or a 404. `task` must be idempotent. */
  async function retryTask(task: () => Promise<void>): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await task();
      } catch (error) {
        if (attempt >= MAX_ATTEMPTS || !(isServerError(error) || hasStatus(error, 404))) throw error;
        await client.pause(attempt ** 2);
      }
    }
  }

  async function pollEvents(journal: Journal): Promise<void> {
    const { run } = journal.state.started;
    for (let attempt = 1; !journal.state.closed; attempt++) {
      const threads = await readRunThreads(cache, journal.state);
      // Issues are read first and recorded last, so that a merge is recorded before the issue closure that it caused.
      if (attempt === 1) await pollResource(pullReconciler, journal);
      if (await pollIssues(cache, journal, threads)) return void incompletelyPolledRuns.delete(run);
      if (attempt === MAX_ATTEMPTS) return void incompletelyPolledRuns.add(run);
      await client.pause(attempt);
      await journal.refresh();
    }
  }

  async function syncState(journal: Journal, signal: AbortSignal): Promise<void> {
    const syncTasks = [
      () => syncIssues(cache, journal, CREATION_KINDS, signal),
      () => syncResource(pullReconciler, journal, signal),
      () => syncIssues(cache, journal, UPDATE_KINDS, signal),
    ];
    // A pull request that GitHub rejects must not prevent the issue update that reports it.
    const failures: unknown[] = [];
    for (const syncTask of syncTasks)
      if (!signal.aborted) await retryTask(syncTask).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  return {
    shared: true,
    getDefaultBranch,
    readIssues: (numbers) => readIssues(cache, numbers, getRequestTime),
    pollEvents,
    isPollComplete: ({ started }) => !incompletelyPolledRuns.has(started.run),
    isSynced: (state) =>
      isResourceSynced(pullReconciler, state) && isResourceSynced(createIssuesReconciler(cache), state),
    syncState,
    async dispatch(run, count) {
      const ref = await getDefaultBranch();
      // Retrying is safe: a duplicate runner finds no work, whereas a missing runner stalls the run.
      for (let sent = 0; sent < count; sent++) await retryTask(() => dispatchRunner(client, workflowFile, ref, run));
    },
    isJobFinished: async (otherJob) => (await readJob(client, otherJob))?.isCompleted === true,
    land: (journal) => landPulls(client, branches, journal),
  };
}
