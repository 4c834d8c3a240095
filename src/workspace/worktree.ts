// muster's git commands access a worktree only through the real git directory and an index outside the worktree. The
// `.git` inside it is a disposable copy for the agent, and is never read.
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { type GitOptions, type Repo, runGitList } from "../git/git.ts";

export interface Worktree {
  repo: Repo;
  /** Contains the files, the index and muster's metadata. */
  directory: string;
  files: string;
}

export function getWorktree(repo: Repo, directory: string): Worktree {
  return { repo, directory, files: join(directory, "tree") };
}

export function getWorktreeGitOptions({ directory, files }: Worktree): GitOptions {
  return { cwd: files, env: { GIT_WORK_TREE: files, GIT_INDEX_FILE: join(directory, "index") } };
}

export function listFiles(worktree: Worktree, ...args: string[]): Promise<string[]> {
  return runGitList(worktree.repo, ["ls-files", "-z", ...args], getWorktreeGitOptions(worktree));
}

/** Returns the repository's object directory and its alternates. */
export function listObjectDirectories({ gitDir }: Repo): string[] {
  const objectDirectory = join(gitDir, "objects");
  const alternatesPath = join(objectDirectory, "info", "alternates");
  const alternates = existsSync(alternatesPath) ? readFileSync(alternatesPath, "utf8").split("\n") : [];
  return [
    objectDirectory,
    ...alternates.filter((line) => /^[^#]/.test(line)).map((line) => resolve(objectDirectory, line)),
  ];
}

export async function removeDirectory(directory: string): Promise<void> {
  if (!existsSync(directory)) return;
  // Some tools, such as Go, create read-only directories.
  await execa("chmod", ["-R", "u+rwX", directory], { reject: false });
  rmSync(directory, { recursive: true, force: true });
}

/** Renames the worktree's files to a backup path, which works on a full disk too. Returns that path. */
export function moveWorktreeFiles({ directory, files }: Worktree, name: string): string {
  const backupPath = `${directory}-kept-${name}-${process.pid}`;
  renameSync(files, backupPath);
  return backupPath;
}
