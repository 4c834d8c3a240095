import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { addDiskHint } from "../git/disk.ts";
import type { Repo } from "../git/git.ts";
import { getCacheDirectory, listCacheDirectories } from "../git/repo.ts";
import { getErrorMessage } from "../util/errors.ts";
import { tryAcquireDirectory } from "./ownership.ts";
import { getWorktree, type Worktree } from "./worktree.ts";

/** Reserves a worktree while `callback` runs. Prefers the one last used with the same `affinityKey`. */
export type WorktreePool = <T>(affinityKey: string, callback: (worktree: Worktree) => Promise<T>) => Promise<T>;

/** Maps each slot directory that this process owns to whether a step is using it. */
const ownedSlots = new Map<string, boolean>();

export function createWorktreePool(repo: Repo): WorktreePool {
  const root = join(getCacheDirectory(repo), "slots");
  const lastSlotByKey = new Map<string, string>();

  function findFreeSlot(): string {
    for (let slot = 0; ; slot++) {
      const directory = join(root, String(slot));
      try {
        if (ownedSlots.get(directory) === false || (!ownedSlots.has(directory) && tryAcquireDirectory(directory)))
          return directory;
      } catch (error) {
        const hint =
          "Free disk space or allow writing there, or set XDG_CACHE_HOME to another directory whose path has no hidden directory.";
        throw new Error(`Cannot create a worktree in ${root} (${getErrorMessage(error)}). ${hint}`);
      }
    }
  }

  return async (affinityKey, callback) => {
    const lastSlot = lastSlotByKey.get(affinityKey);
    const directory = lastSlot !== undefined && ownedSlots.get(lastSlot) === false ? lastSlot : findFreeSlot();
    lastSlotByKey.set(affinityKey, directory);
    ownedSlots.set(directory, true);
    try {
      return await callback(getWorktree(repo, directory));
    } catch (error) {
      throw new Error(addDiskHint(getErrorMessage(error), directory), { cause: error });
    } finally {
      ownedSlots.set(directory, false);
    }
  };
}

/** Acquires and returns the slots that no live process owns. */
export function acquireIdleSlots(repo: Repo): string[] {
  return listCacheDirectories(repo)
    .map((directory) => join(directory, "slots"))
    .flatMap((root) =>
      (existsSync(root) ? readdirSync(root) : []).filter((name) => /^\d+$/.test(name)).map((name) => join(root, name)),
    )
    .filter(tryAcquireDirectory);
}
