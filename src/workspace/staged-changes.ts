// Some changes exist only in the agent's own index: `git add -f`, `git rm --cached` and `git update-index --chmod`.
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeBytes } from "../git/bytes.ts";
import { FILE_MODES, parseRawDiff, RAW_DIFF_ARGS, type TreeChange } from "../git/commits.ts";
import { tryGit } from "../git/git.ts";
import { getFilePath, getFileStats } from "./paths.ts";
import type { Worktree } from "./worktree.ts";
import { REPOSITORY_EXCLUDE_ARG, runIndexCommand } from "./worktree-index.ts";

const AGENT_INDEX = ".git/index";

/** Compares the agent's index with `startTree`. Only that file is read, and none of the agent's git settings. */
export async function readStagedChanges(worktree: Worktree, startTree: string): Promise<TreeChange[]> {
  const stats = getFileStats(worktree, AGENT_INDEX);
  // Without `alternates`, the agent has replaced the repository, and its index does not derive from `startTree`.
  if (!stats?.isFile() || !getFileStats(worktree, ".git/objects/info/alternates")) return [];
  const agentIndex = join(worktree.files, AGENT_INDEX);
  const ownIndex = readFileSync(join(worktree.directory, "index"));
  if (stats.size === ownIndex.length && ownIndex.equals(readFileSync(agentIndex))) return [];
  const args = ["diff-index", "--cached", ...RAW_DIFF_ARGS, startTree];
  const { code, bytes } = await tryGit(worktree.repo, args, { env: { GIT_INDEX_FILE: agentIndex } });
  // A corrupt index stages nothing. The files are still the change.
  return code === 0 ? parseRawDiff(decodeBytes(bytes)) : [];
}

/** Sets the executable bit of each file that has it only in the agent's index. */
export function applyStagedExecutableBits(worktree: Worktree, staged: readonly TreeChange[]): void {
  for (const { path, oldMode, newMode } of staged) {
    const stats = newMode === FILE_MODES.executable && oldMode !== newMode ? getFileStats(worktree, path) : null;
    if (stats?.isFile() && !(stats.mode & 0o100)) chmodSync(getFilePath(worktree, path), stats.mode | 0o111);
  }
}

/** Returns the files that the agent has stopped tracking: they still exist, but are unstaged and ignored. */
export async function listUntrackedByAgent(worktree: Worktree, staged: readonly TreeChange[]): Promise<string[]> {
  const unstaged = staged.filter(({ path, newMode }) => newMode === FILE_MODES.absent && getFileStats(worktree, path));
  if (unstaged.length === 0) return [];
  const args = ["ls-files", "-z", "--cached", "--ignored", REPOSITORY_EXCLUDE_ARG];
  const ignored = new Set((await runIndexCommand(worktree, args)).entries);
  return unstaged.map(({ path }) => path).filter((path) => ignored.has(path));
}
