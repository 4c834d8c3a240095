import type { Change, Commit, Upstream } from "../../../schema/events.ts";

export type UpstreamCommit = Upstream & Commit;

export const MAX_IGNORED_PATHS = 50;

/** The item's commits, and the commit that they are based on. */
export interface ItemCode {
  upstream: UpstreamCommit | null;
  head: Commit | null;
  files: string[];
  conflicts: string[];
  /** New paths that the repository's ignore rules kept out of its commits, latest turn first. A directory ends in "/". */
  ignored: string[];
  /** True if `head` was rebased after the last work turn. */
  replayed: boolean;
  /** Index in `State.bases` of the oldest base commit that it may be based on. */
  minBaseIndex: number;
  /** Incremented when its own diff changes. */
  revision: number;
  /** Maps every commit that has been its `head` to the revision. */
  commits: Map<string, number>;
  incoming: { from: string; head: string } | null;
  parentConflict: { upstream: Upstream; between: string[] } | null;
  /** The commit that its dependents may start from. */
  commitForDependents: (Commit & { upstream: Upstream; early: boolean }) | null;
}

export function createItemCode(): ItemCode {
  return {
    upstream: null,
    head: null,
    files: [],
    conflicts: [],
    ignored: [],
    replayed: false,
    minBaseIndex: 0,
    revision: 0,
    commits: new Map(),
    incoming: null,
    parentConflict: null,
    commitForDependents: null,
  };
}

export function setChange(code: ItemCode, { head, files, conflicts, ignored = [] }: Change): void {
  code.head = head;
  code.files = files;
  code.conflicts = conflicts;
  // A turn starts without the ignored files of earlier turns, so its own list omits them.
  code.ignored = [...new Set([...ignored, ...code.ignored])]
    .filter((path) => !files.includes(path))
    .slice(0, MAX_IGNORED_PATHS);
}

/** Discards the current change. `commits` keeps its history. */
export function clearChange(code: ItemCode): void {
  code.upstream = null;
  code.head = null;
  code.files = [];
  code.ignored = [];
}
