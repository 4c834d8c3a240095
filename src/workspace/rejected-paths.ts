// Finds the parts of an agent's change that a commit cannot or must not contain.
import { accessSync, constants, readlinkSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { FILE_MODES, type TreeChange } from "../git/commits.ts";
import { tryGit } from "../git/git.ts";
import { getCacheDirectory } from "../git/repo.ts";
import { getFilePath, getFileStats } from "./paths.ts";
import type { Worktree } from "./worktree.ts";
import { runIndexCommand } from "./worktree-index.ts";

/** GitHub rejects a push that contains a larger file. */
export const MAX_FILE_BYTES = 100 * 2 ** 20;
/** GitHub warns about a larger file. */
const MAX_NEW_FILE_BYTES = 50 * 2 ** 20;

export interface RejectedPath {
  path: string;
  cause: "too_large" | "unreadable" | "invalid_name" | "external_link" | "stored_form" | "submodule";
}

/** Checks `paths` before they are staged, so that an oversized file is never written to the object database. */
export async function findUnstageablePaths(
  worktree: Worktree,
  paths: readonly string[],
  trackedPaths: ReadonlySet<string>,
): Promise<RejectedPath[]> {
  const rejected: RejectedPath[] = [];
  const oversized: string[] = [];
  for (const path of paths) {
    const stats = getFileStats(worktree, path);
    if (!stats || stats.isDirectory() || stats.isSymbolicLink()) continue;
    if (!stats.isFile() || !isReadable(worktree, path)) rejected.push({ path, cause: "unreadable" });
    else if (stats.size > (trackedPaths.has(path) ? MAX_FILE_BYTES : MAX_NEW_FILE_BYTES)) oversized.push(path);
  }
  if (oversized.length === 0) return rejected;
  // Each path has three entries: the path, the attribute's name and its value.
  const { entries } = await runIndexCommand(worktree, ["check-attr", "-z", "--stdin", "filter"], oversized);
  // Without its filter, a Git LFS file would be stored in full.
  const hasLfsFilter = (await tryGit(worktree.repo, ["config", "--get", "filter.lfs.clean"])).code === 0;
  const tooLarge = oversized.filter((_, index) => !hasLfsFilter || entries[3 * index + 2] !== "lfs");
  return [...rejected, ...tooLarge.map((path): RejectedPath => ({ path, cause: "too_large" }))];
}

function isReadable(worktree: Worktree, path: string): boolean {
  try {
    accessSync(getFilePath(worktree, path), constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** Returns the changed symlinks and gitlinks whose target exists only on this machine. */
export function findDanglingLinks(worktree: Worktree, changes: readonly TreeChange[]): RejectedPath[] {
  return changes.flatMap(({ path, newMode }): RejectedPath[] => {
    if (newMode === FILE_MODES.gitlink) return [{ path, cause: "submodule" }];
    return newMode === FILE_MODES.symlink && isExternalLink(worktree, path) ? [{ path, cause: "external_link" }] : [];
  });
}

/** An absolute target such as `/dev/null` is valid on every machine, so it is accepted. */
function isExternalLink(worktree: Worktree, path: string): boolean {
  if (!getFileStats(worktree, path)?.isSymbolicLink()) return false;
  const target = readlinkSync(getFilePath(worktree, path));
  if (!isAbsolute(target)) return `${join(dirname(path), target)}/`.startsWith("../");
  const { repo, directory } = worktree;
  const localDirectories = [directory, getCacheDirectory(repo), repo.checkout, repo.gitDir, repo.env.HOME];
  return localDirectories.some((each) => each && `${target}/`.startsWith(`${each}/`));
}
