// Records what `setup` made in a worktree, so that it can be reused and is not mistaken for an agent's change.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getFileStamp, walkDirectory } from "./directory.ts";
import type { Worktree } from "./worktree.ts";

/** Pairs of a path and its stamp. */
export type Stamps = [string, string][];

export interface SetupManifest {
  /** A hash of `setup` and its inputs; null if it failed. */
  key: string | null;
  /** True if `setup` modified a tracked file. A checkout reverts that, so `verify` cannot reuse the rest. */
  modifiesTrackedFiles?: boolean;
  stamps: Stamps;
  homeStamps?: Stamps;
  /** The worktree's cache directories, and the tracked files in them. */
  caches?: { directories: string[]; trackedPaths: string[] };
}

const getManifestPath = ({ directory }: Worktree): string => join(directory, "setup.json");

export function readSetupManifest(worktree: Worktree): SetupManifest | null {
  return existsSync(getManifestPath(worktree)) ? JSON.parse(readFileSync(getManifestPath(worktree), "utf8")) : null;
}

export function writeSetupManifest(worktree: Worktree, manifest: SetupManifest): void {
  writeFileSync(`${getManifestPath(worktree)}.new`, JSON.stringify(manifest));
  renameSync(`${getManifestPath(worktree)}.new`, getManifestPath(worktree));
}

export function removeSetupManifest(worktree: Worktree): void {
  rmSync(getManifestPath(worktree), { force: true });
}

/** Stamps every entry under `root` except `trackedPaths`, `.git` and the contents of `caches`. */
export function stampUntrackedEntries(
  root: string,
  trackedPaths: readonly string[],
  caches: readonly string[],
  isSandboxed: boolean,
): Stamps {
  const trackedFiles = new Set(trackedPaths);
  // A later commit may remove a directory of tracked files, which then must not be retained.
  const trackedDirectories = new Set(
    trackedPaths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))),
  );
  const stamps: Stamps = [];
  if (!existsSync(root)) return stamps;
  walkDirectory(root, (path) => {
    if (path === ".git/") return false;
    if (!trackedFiles.has(path) && !trackedDirectories.has(path))
      stamps.push([path, getFileStamp(root, path, isSandboxed)]);
    return !caches.includes(path);
  });
  return stamps;
}

export function areStampsCurrent(root: string, stamps: Stamps, isSandboxed: boolean): boolean {
  return stamps.every(([path, stamp]) => getFileStamp(root, path, isSandboxed) === stamp);
}

/** Returns a predicate that is true for an untracked path in a cache, or one that `setup` made and is unmodified. */
export function createSetupOutputPredicate(
  worktree: Worktree,
  manifest = readSetupManifest(worktree),
): (path: string) => boolean {
  const stamps = new Map(manifest?.stamps);
  const { directories = [], trackedPaths = [] } = manifest?.caches ?? {};
  // Ignores the ctime, which a manifest of version 0.1 lacks.
  const removeCtime = (stamp = "missing"): string => stamp.split(" ", 3).join(" ");
  return (path) => {
    if (directories.some((directory) => path.startsWith(directory))) return !trackedPaths.includes(path);
    return stamps.has(path) && removeCtime(stamps.get(path)) === removeCtime(getFileStamp(worktree.files, path));
  };
}
