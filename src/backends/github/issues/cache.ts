import type { GitHubClient } from "../api/client.ts";
import type { Blocker } from "./blockers.ts";
import type { LabelIds } from "./labels.ts";
import type { Issue, Thread } from "./threads.ts";

/** A snapshot of one run's issues and pull requests. */
export interface ThreadsSnapshot {
  /** The recently updated threads, by number. */
  threads: Map<number, Thread>;
  /** By item ID, the version of its `IssueRecord` before the snapshot was read. */
  versions: Map<string, number | undefined>;
  /** By issue number, for the items that have blockers outside the run. */
  blockers: Map<number, Blocker[]>;
  /** A GitHub timestamp before which the snapshot misses no change. */
  until: string;
}

/** Per-process cache that saves requests for a repository's issues. Losing it is harmless. */
export interface IssueCache {
  client: GitHubClient;
  labelIds?: LabelIds;
  /**
   * By run: the GitHub timestamp polled up to (`until`), the local time when it was reached (`at`), and how long it has
   * not advanced (`idleMs`).
   */
  pollCursors: Map<string, { until: string; at: number; idleMs: number }>;
  /** By run, the snapshot that a wake-up has already read. */
  prefetchedSnapshots: Map<string, ThreadsSnapshot>;
  /**
   * Issues as they were when a run was created from them. `approvedAt` is the time of that request, or empty if no
   * issue was edited.
   */
  intakeIssues: Map<number, Issue & { approvedAt: string }>;
}

const caches = new WeakMap<GitHubClient, IssueCache>();

export function getIssueCache(client: GitHubClient): IssueCache {
  const cache = caches.get(client) ?? {
    client,
    pollCursors: new Map(),
    prefetchedSnapshots: new Map(),
    intakeIssues: new Map(),
  };
  caches.set(client, cache);
  return cache;
}
