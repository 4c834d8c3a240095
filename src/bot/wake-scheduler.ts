// Schedules wake-ups: one at a time per repository, a retry after a failure, and another when an unresponsive driver's
// lease expires.
import { setMaxListeners } from "node:events";
import type { Context } from "../app/context.ts";
import { openJournal } from "../app/journal.ts";
import { createPullsContext } from "../app/review.ts";
import { wakeRepository } from "../app/wake.ts";
import { type ButtonClick, recordButtonClick } from "../backends/github/pulls/buttons.ts";
import type { Observer } from "../driver/context.ts";
import { createLostDriverDetector } from "../driver/peers.ts";
import type { State } from "../engine/state/state.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";
import { clampDelay } from "../util/timers.ts";
import type { Config } from "./config.ts";
import type { RepositoryRef } from "./deliveries.ts";
import { createMirror, type Mirror } from "./mirror.ts";
import { createBatchQueue } from "./queue.ts";

/** Mirrors are never repacked, so each is recreated after this time. */
const MIRROR_TTL_MS = 24 * 3_600_000;
/** Long enough that issues labelled together share a run. */
const DEBOUNCE_MS = 200;
const MAX_RETRIES = 3;
const NULL_DRIVER = { id: "", machine: "", pid: 0, job: null, slots: 0 };

interface WakeRequest extends RepositoryRef {
  /** An issue that GitHub's list endpoints may not return yet. */
  issue?: number;
  retries?: number;
  before?(): Promise<void>;
}

export type Log = (level: "debug" | "info" | "warn" | "error", fields: object, message: string) => void;

export interface WakeScheduler {
  /** Resolves when the repository has been reconciled, or the attempt has failed. */
  wake(request: WakeRequest): Promise<void>;
  /** Resolves once the button click is recorded in the journal. */
  press(repositoryRef: RepositoryRef, click: ButtonClick): Promise<void>;
  /** Removes the mirrors of all repositories that are not in `repositories`. */
  keepOnly(repositories: string[]): Promise<void>;
  /** Aborts the running wake-ups and starts no new ones. */
  stop(): Promise<void>;
}

export function createWakeScheduler(config: Config, directory: string, log: Log): WakeScheduler {
  const abortController = new AbortController();
  const { signal } = abortController;
  setMaxListeners(0, signal);
  const mirrors = new Map<string, Mirror>();
  const watchedRuns = new Set<string>();
  const queue = createBatchQueue(runWakeUp, signal);
  const enqueueWake = (request: WakeRequest): Promise<void> =>
    queue.add(request.repository, request, request.issue ? DEBOUNCE_MS : 0);
  const scheduleWake = (delayMs: number, request: WakeRequest): unknown =>
    setTimeout(enqueueWake, clampDelay(delayMs), request).unref();
  const createWarningLogger =
    (repository: string): Observer["warn"] =>
    (message) =>
      log("warn", { repository }, message);

  function getMirror(repositoryRef: RepositoryRef): Mirror {
    const mirror =
      mirrors.get(repositoryRef.repository) ??
      createMirror(config, directory, repositoryRef, signal, createWarningLogger(repositoryRef.repository));
    mirrors.set(repositoryRef.repository, mirror);
    return mirror;
  }

  async function removeMirror(repository: string): Promise<void> {
    const mirror = mirrors.get(repository);
    mirrors.delete(repository);
    await mirror?.remove().catch((error) => createWarningLogger(repository)(getErrorMessage(error)));
  }

  /**
   * Schedules a wake-up for when the run's leases expire. A bot killed on another machine is detectable only by its
   * missing heartbeats, and a wake-up is too short to observe that.
   */
  async function scheduleLeaseCheck(context: Context, repositoryRef: RepositoryRef, state: State): Promise<void> {
    const { run } = state.started;
    const key = `${repositoryRef.repository} ${run}`;
    if (watchedRuns.has(key) || !state.drivers.values().some(({ job }) => job === null)) return;
    const journal = await openJournal(context.store, run);
    const releaseLostLeases = createLostDriverDetector(context.backend, journal, NULL_DRIVER);
    await releaseLostLeases(false);
    watchedRuns.add(key);
    const before = async (): Promise<void> => {
      watchedRuns.delete(key);
      await journal.refresh();
      await releaseLostLeases(false);
    };
    scheduleWake(state.definition.limits.lease_ms + 100, { ...repositoryRef, before });
  }

  async function reconcileRepository(
    repositoryRef: RepositoryRef,
    requests: WakeRequest[],
    issues: number[],
  ): Promise<{ runs: string[]; errors: unknown[] } | null> {
    await Promise.allSettled(requests.map(({ before }) => before?.()));
    const cachedMirror = mirrors.get(repositoryRef.repository);
    if (
      cachedMirror &&
      (cachedMirror.installationId !== repositoryRef.installationId ||
        Date.now() - cachedMirror.createdAt > MIRROR_TTL_MS)
    )
      await removeMirror(repositoryRef.repository);
    const mirror = getMirror(repositoryRef);
    const states = new Map<string, State>();
    const changed = (state: State): unknown => states.set(state.started.run, state);
    const context = await mirror.open(repositoryRef, {
      warn: createWarningLogger(repositoryRef.repository),
      onStateChange: changed,
    });
    if (!context) return null;
    const { runs, errors } = await wakeRepository(context, mirror.client, issues);
    for (const state of states.values()) await scheduleLeaseCheck(context, repositoryRef, state);
    return { runs: runs.map(({ state }) => state.started.run), errors };
  }

  async function runWakeUp(repository: string, requests: WakeRequest[]): Promise<void> {
    const { installationId, defaultBranch } =
      requests.findLast(({ before, retries }) => !before && !retries) ?? (requests[0] as WakeRequest);
    const repositoryRef = { repository, installationId, defaultBranch };
    const issues = [...new Set(requests.flatMap(({ issue }) => issue ?? []))];
    const startedAt = performance.now();
    const result = await reconcileRepository(repositoryRef, requests, issues).catch((error) => ({
      runs: [],
      errors: [error],
    }));
    if (!result) return log("debug", { repository }, `Skipped: no active workflow ${config.workflowFile}`);
    if (signal.aborted) return;
    log(
      "info",
      { repository, calls: requests.length, runs: result.runs, ms: Math.round(performance.now() - startedAt) },
      "Reconciled",
    );
    for (const error of result.errors) log("error", { repository }, getErrorMessage(error));
    const retries = Math.min(...requests.map((request) => request.retries ?? 0));
    const isRetryable = result.errors.some((error) => !((Object(error).cause ?? error) instanceof InputError));
    if (!isRetryable || retries >= MAX_RETRIES) return;
    // Recreate the mirror for the last retry, in case it is corrupt.
    if (retries === MAX_RETRIES - 1) await removeMirror(repository);
    scheduleWake(config.pollMs * 4 ** retries, { ...repositoryRef, retries: retries + 1 });
  }

  return {
    wake: enqueueWake,
    async press(repositoryRef, click) {
      const mirror = getMirror(repositoryRef);
      const context = await mirror.open(repositoryRef, { warn: createWarningLogger(repositoryRef.repository) });
      if (context) await recordButtonClick(createPullsContext(context, mirror.client), click);
    },
    async keepOnly(repositories) {
      for (const repository of mirrors.keys()) if (!repositories.includes(repository)) await removeMirror(repository);
    },
    async stop() {
      abortController.abort();
      await queue.waitUntilDrained();
    },
  };
}
