// Moves the user's base branch and its work tree. Uses only plumbing, which ignores the user's merge settings.

import { existsSync } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { encodeBytes } from "../../git/bytes.ts";
import { type Repo, runGit, runGitInWorktree } from "../../git/git.ts";
import { InputError } from "../../util/errors.ts";

type WorktreeGit = (...args: string[]) => Promise<string>;

/** These operations detach HEAD, and name their branches in a file of the worktree's git directory. */
const DETACHED_OPERATIONS = [
  ["rebase", "rebase-merge/head-name"],
  ["rebase", "rebase-merge/update-refs"],
  ["rebase", "rebase-apply/head-name"],
  ["bisect", "BISECT_START"],
] as const;

/** These operations apply to the branch that is checked out. */
const ATTACHED_OPERATIONS = [
  ["merge", "MERGE_HEAD"],
  ["cherry-pick", "CHERRY_PICK_HEAD"],
  ["revert", "REVERT_HEAD"],
  ["cherry-pick or revert", "sequencer"],
  ["`git am`", "rebase-apply/applying"],
] as const;

/** Returns the name of an operation on `branch` that is paused in any worktree. */
async function findPausedOperation(repo: Repo, branch: string, worktree: string): Promise<string | undefined> {
  const linkedNames = await readdir(join(repo.gitDir, "worktrees")).catch(() => []);
  for (const gitDir of [repo.gitDir, ...linkedNames.map((name) => join(repo.gitDir, "worktrees", name))])
    for (const [operation, file] of DETACHED_OPERATIONS) {
      const lines = (await readFile(join(gitDir, file), "utf8").catch(() => "")).split("\n");
      if (lines.includes(branch) || lines.includes(`refs/heads/${branch}`)) return operation;
    }
  if (!worktree) return undefined;
  const gitDir = await runGitInWorktree(repo, worktree, ["rev-parse", "--absolute-git-dir"]);
  // With the reftable backend, some of these names are refs without a file.
  const isRef = (name: string): Promise<boolean> =>
    runGitInWorktree(repo, worktree, ["rev-parse", "--quiet", "--verify", name]).then(Boolean, () => false);
  for (const [operation, name] of ATTACHED_OPERATIONS)
    if (existsSync(join(gitDir, name)) || (name.endsWith("_HEAD") && (await isRef(name)))) return operation;
  return undefined;
}

/** muster's git commands disable sparse checkout. The returned function restores the user's setting. */
async function createWorktreeGit(repo: Repo, worktree: string): Promise<WorktreeGit> {
  const values = await runGitInWorktree(repo, worktree, ["config", "--bool", "--get-all", "core.sparseCheckout"]);
  // The last value is muster's override.
  const config = [`core.sparseCheckout=${values.split("\n").at(-2) ?? false}`];
  return (...args) => runGitInWorktree(repo, worktree, args, config);
}

/** Throws an `InputError` if moving `branch` would disturb the user. Returns its head, and its worktree or "". */
export async function assertBranchMovable(repo: Repo, branch: string): Promise<{ head: string; worktree: string }> {
  const ref = `refs/heads/${branch}`;
  const output = await runGit(repo, ["for-each-ref", "--format=%(refname)%00%(objectname)%00%(worktreepath)", ref]);
  const [name, head = "", worktree = ""] = output.split("\0");
  if (name !== ref)
    throw new InputError(
      `The run's base branch, ${branch}, does not exist. Recreate it with \`git branch ${branch} COMMIT\`, and land.`,
    );
  const operation = await findPausedOperation(repo, branch, worktree);
  if (operation)
    throw new InputError(`A ${operation} is in progress on ${branch}. Finish or abort it, and land again.`);
  if (!worktree) return { head, worktree };
  const git = await createWorktreeGit(repo, worktree);
  await git("update-index", "-q", "--unmerged", "--refresh").catch((error) => {
    throw new InputError(`Nothing was merged, because ${error.message}`);
  });
  const changes = await git("diff-index", "--name-status", "--ignore-submodules=all", "HEAD", "--");
  if (changes)
    throw new InputError(`${branch} has uncommitted changes. Commit or stash them, and land again.\n${changes}`);
  return { head, worktree };
}

/** Returns an untracked path that checking out `to` would replace. `read-tree` itself overwrites ignored files. */
async function findOverwrittenPath(
  git: WorktreeGit,
  worktree: string,
  from: string,
  to: string,
): Promise<string | undefined> {
  const listPaths = async (filter: string): Promise<string[]> =>
    (await git("diff-tree", "-r", "-z", "--name-only", `--diff-filter=${filter}`, from, to)).split("\0").slice(0, -1);
  const deletedPaths = new Set(await listPaths("D"));
  for (const addedPath of await listPaths("A")) {
    const segments = addedPath.split("/");
    for (const path of segments.map((_, index) => segments.slice(0, index + 1).join("/"))) {
      const stats = await lstat(encodeBytes(join(worktree, path))).catch(() => null);
      if (!stats || deletedPaths.has(path)) break;
      if (!stats.isDirectory()) return path;
      if (path === addedPath && (await git("ls-files", "--others", "--", path))) return path;
    }
  }
  return undefined;
}

async function updateWorktree(git: WorktreeGit, worktree: string, from: string, to: string): Promise<void> {
  const path = await findOverwrittenPath(git, worktree, from, to);
  if (path !== undefined)
    throw new InputError(
      `Nothing was merged, because that would overwrite the untracked ${join(worktree, path)}. Move it, and land again.`,
    );
  await git("read-tree", "-m", "-u", from, to).catch((error) => {
    const errorMessage = `Nothing was merged, because ${error.message}`;
    if (!/unable to (write|create|unlink)/.test(error.message)) throw new InputError(errorMessage);
    throw new Error(
      `${errorMessage}\nFree disk space or allow writing in ${worktree}. \`git status\` lists what git had begun to write: undo that, and land again.`,
    );
  });
}

/** Moves `branch`, and its work tree if it has one. Returns false, and changes nothing, unless its head is `from`. */
export async function moveBaseBranch(repo: Repo, branch: string, from: string, to: string): Promise<boolean> {
  const { head, worktree } = await assertBranchMovable(repo, branch);
  if (head !== from || from === to) return head === from;
  const ref = `refs/heads/${branch}`;
  const git: WorktreeGit = worktree ? await createWorktreeGit(repo, worktree) : (...args) => runGit(repo, args);
  if (worktree) {
    await git("update-ref", "--no-deref", "ORIG_HEAD", from);
    await updateWorktree(git, worktree, from, to);
  }
  try {
    await git("update-ref", "-m", "muster land", ref, to, from);
    return true;
  } catch (error) {
    if (worktree) await git("read-tree", "-m", "-u", to, from);
    if ((await git("rev-parse", "--verify", ref)) === from) throw error;
    return false;
  }
}
