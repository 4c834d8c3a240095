// The program of a `command` agent that judges a change comes from the base.
import { posix } from "node:path";
import { findMergeBase, listChangedFiles } from "../git/commits.ts";
import { type Repo, runGit } from "../git/git.ts";
import type { Failure } from "../schema/results.ts";
import { getWorktreeGitOptions, type Worktree } from "../workspace/worktree.ts";
import { findProgramFiles, type ProgramFile } from "./program-files.ts";

/** The files of the program that the change modifies. */
export interface ProgramChanges {
  base: string;
  paths: string[];
}

/** True if the file is in the directory of the file that references it, or below it unless that is the root. */
function isBesideParent({ path, parent }: ProgramFile): boolean {
  const directory = posix.dirname(parent ?? path);
  return posix.dirname(path) === directory || path.startsWith(`${directory}/`);
}

/** A subprocess elsewhere, or in the root directory, is taken to be the code under review. */
function isPartOfProgram(file: ProgramFile): boolean {
  return file.kind !== "subprocess" || (file.path.includes("/") && isBesideParent(file));
}

/**
 * Returns a failure if `commit` modifies a module that the program imports from another directory: the base's version
 * could be the wrong code to review, and the version of `commit` could decide the verdict.
 */
export async function findProgramChanges(
  repo: Repo,
  command: string,
  base: string,
  commit: string,
): Promise<ProgramChanges | { failure: Failure }> {
  const programFiles = await findProgramFiles(repo, base, command, isPartOfProgram);
  if (programFiles.length === 0) return { base, paths: [] };
  const changedPaths = new Set(await listChangedFiles(repo, base, commit));
  const changedFiles = programFiles.filter(({ path }) => changedPaths.has(path));
  const sharedFiles = changedFiles.filter((file) => !isBesideParent(file));
  // `commit` may only be behind `base`.
  const ownPaths =
    sharedFiles.length > 0
      ? await listChangedFiles(repo, (await findMergeBase(repo, base, commit)).commit, commit)
      : [];
  const sharedFile = sharedFiles.find(({ path }) => ownPaths.includes(path));
  if (!sharedFile) return { base, paths: [...new Set(changedFiles.map(({ path }) => path))] };
  const message = `The change was not reviewed: it modifies ${sharedFile.path}, which the reviewing program ${sharedFile.parent} imports. Review and merge it by hand, or have the program run that file in a subprocess.`;
  return { failure: { kind: "withheld", message } };
}

/** Resets `paths` in the worktree to `base`, and deletes those that `base` does not contain. */
export async function restoreProgramFiles(worktree: Worktree, { base, paths }: ProgramChanges): Promise<void> {
  if (paths.length === 0) return;
  const args = ["restore", `--source=${base}`, "--worktree", "--pathspec-from-file=-", "--pathspec-file-nul"];
  await runGit(worktree.repo, args, { ...getWorktreeGitOptions(worktree), input: paths.join("\0") });
}
