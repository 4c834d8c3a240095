import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Confinement } from "../sandbox/confine.ts";

const hasDirectoryEntry = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/**
 * Moves `names` out of the worktree while a CLI starts. Unlike a mount over them, this works without the sandbox, and
 * the agent can edit them after `unmaskFiles`.
 */
export function maskFiles({ worktree, home }: Confinement, names: readonly string[]): void {
  const stashDirectory = join(home, "aside");
  // Files left here by a killed turn are stale: the worktree has been reset since.
  rmSync(stashDirectory, { recursive: true, force: true });
  for (const name of names.filter((each) => hasDirectoryEntry(join(worktree, each)))) {
    mkdirSync(stashDirectory, { recursive: true });
    renameSync(join(worktree, name), join(stashDirectory, name));
  }
}

export function unmaskFiles({ worktree, home }: Confinement): void {
  const stashDirectory = join(home, "aside");
  if (!existsSync(stashDirectory)) return;
  for (const name of readdirSync(stashDirectory)) {
    rmSync(join(worktree, name), { recursive: true, force: true });
    renameSync(join(stashDirectory, name), join(worktree, name));
  }
  rmSync(stashDirectory, { recursive: true });
}
