// Reads and updates muster's index of a worktree.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeBytes } from "../git/bytes.ts";
import { createGitError, type GitOptions, tryGit } from "../git/git.ts";
import { getWorktreeGitOptions, type Worktree } from "./worktree.ts";

/** Applies the repository's ignore rules only. The user's global list and `info/exclude` are not part of it. */
export const REPOSITORY_EXCLUDE_ARG = "--exclude-per-directory=.gitignore";

/** The user's `core.fileMode` and `core.ignoreCase` describe the clone's file system, so the worktree's is probed. */
export function getIndexGitOptions(worktree: Worktree): GitOptions {
  // Git creates the index without an executable bit.
  const hasFileModes = (statSync(join(worktree.directory, "index")).mode & 0o100) === 0;
  const ignoresCase = existsSync(join(worktree.directory, "INDEX"));
  return {
    ...getWorktreeGitOptions(worktree),
    config: [`core.fileMode=${hasFileModes}`, `core.ignoreCase=${ignoresCase}`],
  };
}

/** Runs git with NUL-terminated `input` entries. Returns its NUL-terminated output entries, and its warnings. */
export async function runIndexCommand(
  worktree: Worktree,
  args: readonly string[],
  input: readonly string[] = [],
): Promise<{ entries: string[]; stderr: string }> {
  const options = { ...getIndexGitOptions(worktree), input: input.map((entry) => `${entry}\0`).join("") };
  const result = await tryGit(worktree.repo, args, options);
  if (result.code !== 0) throw createGitError(args[0], result);
  return { entries: decodeBytes(result.bytes).split("\0").filter(Boolean), stderr: result.stderr };
}

/** Returns the `paths` that git does not accept in a tree, such as `.GIT/config`. */
export async function updateIndex(worktree: Worktree, paths: readonly string[], ...flags: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const { stderr } = await runIndexCommand(worktree, ["update-index", ...flags, "-z", "--stdin"], paths);
  return [...stderr.matchAll(/^Ignoring path (.*)$/gm)].map(([, path = ""]) => path);
}
