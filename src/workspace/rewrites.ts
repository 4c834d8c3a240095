// Detects the tracked files that `setup` or `verify` has modified.

import { type GitOptions, runGit, runGitList } from "../git/git.ts";
import { hasCheckoutForm, listFilteredPaths } from "./conversions.ts";
import { getFileStamp } from "./directory.ts";
import { getWorktreeGitOptions, type Worktree } from "./worktree.ts";
import { getIndexGitOptions } from "./worktree-index.ts";

const MAX_DIFF_FILES = 100;
const DIFF_ARGS = ["diff-files", "--no-ext-diff", "--no-textconv", "--ignore-submodules"];
const MODIFIED_ARGS = ["ls-files", "-z", "--modified"];

function getContentOptions(worktree: Worktree): GitOptions {
  return { ...getWorktreeGitOptions(worktree), config: ["core.fileMode=false"] };
}

/** Maps each tracked file whose content or mode differs from the checkout to its stamp. */
export async function stampModifiedFiles(worktree: Worktree): Promise<Map<string, string>> {
  const paths = await runGitList(worktree.repo, MODIFIED_ARGS, getIndexGitOptions(worktree));
  return new Map(paths.map((path) => [path, getFileStamp(worktree.files, path)]));
}

/** Lists the tracked files whose content would be committed differently, except those that match `earlierStamps`. */
export async function listRewrittenFiles(worktree: Worktree, earlierStamps: Map<string, string>): Promise<string[]> {
  const modified = await runGitList(worktree.repo, MODIFIED_ARGS, getContentOptions(worktree));
  const paths = modified.filter((path) => earlierStamps.get(path) !== getFileStamp(worktree.files, path));
  if (paths.length === 0) return [];
  // `ls-files` also lists a file whose size has changed only by a conversion of line endings.
  const entries = await runGitList(worktree.repo, [...DIFF_ARGS, "--numstat", "-z"], getContentOptions(worktree));
  const differing = new Set(entries.map((entry) => entry.replace(/^\S+\t\S+\t/, "")));
  for (const path of await listFilteredPaths(worktree, paths)) {
    if (await hasCheckoutForm(worktree, path, `:0:${path}`)) differing.delete(path);
  }
  return paths.filter((path) => differing.has(path));
}

/** Returns the diff from the checkout to the current contents of `paths`. */
export function readModificationDiff(worktree: Worktree, paths: readonly string[]): Promise<string> {
  const args = [...DIFF_ARGS, "-p", "--", ...paths.slice(0, MAX_DIFF_FILES)];
  return runGit(worktree.repo, args, getContentOptions(worktree));
}
