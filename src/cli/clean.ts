import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { getLocalLocation } from "../app/location.ts";
import { readUnmergedItemIds } from "../backends/base-rewrite.ts";
import { isOwnCommit } from "../engine/landing/branch-updates.ts";
import { getBranchName } from "../engine/landing/branches.ts";
import { EXTERNAL, getItemsAndRoot, type State } from "../engine/state/state.ts";
import { createGitBranches } from "../git/branches.ts";
import type { Repo } from "../git/git.ts";
import { formatCount } from "../report/format.ts";
import { getParkingPaths } from "../steps/parked.ts";
import { getSnapshotRoot } from "../workspace/history.ts";
import { removeDirectory } from "../workspace/worktree.ts";
import { acquireIdleSlots } from "../workspace/worktree-pool.ts";
import { loadReadableRuns } from "./run-locations.ts";
import { printLine } from "./terminal.ts";

/** Removes idle worktrees, and local branches that are merged or whose run is cancelled. The journal keeps their commits. */
export async function runCleanCommand(flags: { local?: boolean }): Promise<number> {
  const { repo } = await getLocalLocation(process.cwd(), process.env);
  const slots = acquireIdleSlots(repo);
  for (const slot of slots) {
    for (const name of readdirSync(slot)) if (!name.startsWith("owner-")) await removeDirectory(join(slot, name));
  }
  // A worktree in use has its own hard links to these packs.
  await removeDirectory(getSnapshotRoot(repo));
  let [branchCount, worktreeCount] = [0, slots.length];
  const { states, code: exitCode } = await loadReadableRuns(flags);
  for (const state of states) {
    branchCount += await removeBranches(repo, state);
    // The edits of a completed parked turn are in the journal; those of a cancelled one are not.
    for (const { id, driver, turn } of state.leases) {
      const { directory } = getParkingPaths(repo, state, id);
      if (driver !== EXTERNAL || !turn || "failure" in turn.answer || !existsSync(directory)) continue;
      await removeDirectory(directory);
      worktreeCount++;
    }
  }
  printLine(`Removed ${formatCount(branchCount, "branch")} and ${formatCount(worktreeCount, "worktree")}.`);
  return exitCode;
}

async function removeBranches(repo: Repo, state: State): Promise<number> {
  const branches = createGitBranches(repo);
  const unmergedIds = new Set(await readUnmergedItemIds(branches, state));
  const deletions = getItemsAndRoot(state).flatMap((item) => {
    const name = getBranchName(state, item);
    const from = branches.cachedHeads.get(name);
    const isObsolete = (item.progress.end === "merged" && !unmergedIds.has(item.id)) || state.cancelled;
    return isObsolete && from !== undefined && isOwnCommit(state, item, from) ? [{ name, from, to: null }] : [];
  });
  return deletions.length - (await branches.move(deletions)).size;
}
