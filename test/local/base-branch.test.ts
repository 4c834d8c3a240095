import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { moveBaseBranch } from "../../src/backends/local/base-branch.ts";
import { openRepo } from "../../src/git/repo.ts";
import { createLocalRepo } from "../support/local.ts";

async function createPendingMove() {
  const repo = createLocalRepo({ files: { "a/old.txt": "1\n", "b/old.txt": "1\n" } });
  repo.commit({ "README.md": "Second.\n" });
  repo.commit({ "README.md": "Third.\n" });
  repo.git("switch", "-qc", "next");
  repo.commit({ "a/new.txt": "2\n", "b/new.txt": "2\n" });
  repo.git("switch", "-q", "main");
  const [from, to] = repo.git("rev-parse", "main", "next").split("\n");
  const gitRepo = await openRepo(repo.cwd, repo.env);
  return { ...repo, from, to, moveBase: (expectedHead = from) => moveBaseBranch(gitRepo, "main", expectedHead, to) };
}

test("the base does not move during a paused operation in any worktree", async () => {
  const { git, top, from, moveBase } = await createPendingMove();
  git("switch", "-q", "--detach");
  git("worktree", "add", "-q", join(top, "linked"), "main");
  for (const [operation, start, abort] of [
    ["rebase", ["-c", "sequence.editor=echo break >", "rebase", "-i", "HEAD~"], ["rebase", "--abort"]],
    ["merge", ["merge", "--no-ff", "--no-commit", "-s", "ours", "next"], ["merge", "--abort"]],
    ["revert", ["revert", "--no-commit", "HEAD"], ["revert", "--abort"]],
    ["bisect", ["bisect", "start", "HEAD", "HEAD~2"], ["bisect", "reset"]],
  ]) {
    git("-C", join(top, "linked"), ...start);
    await expect(moveBase()).rejects.toThrow(`A ${operation} is in progress on main`);
    git("-C", join(top, "linked"), ...abort);
  }
  expect(git("rev-parse", "main")).toBe(from);
  expect(await moveBase()).toBe(true);
  expect(existsSync(join(top, "linked/a/new.txt"))).toBe(true);
});

test("the base moves only from the expected commit, and keeps ignored files and a sparse checkout", async () => {
  const { git, cwd, write, to, moveBase } = await createPendingMove();
  git("config", "branch.main.mergeOptions", "--squash");
  git("sparse-checkout", "set", "--sparse-index", "a");
  expect(await moveBase(git("rev-parse", "main~"))).toBe(false);
  write({ ".git/info/exclude": "new.txt\n", "a/new.txt": "Mine.\n" });
  await expect(moveBase()).rejects.toThrow(/overwrite the untracked .*a\/new\.txt/);
  rmSync(join(cwd, "a/new.txt"));
  write({ "a/new.txt/nested.txt": "Mine.\n" });
  await expect(moveBase()).rejects.toThrow(/overwrite the untracked/);
  rmSync(join(cwd, "a/new.txt"), { recursive: true });

  expect(await moveBase()).toBe(true);
  expect(git("rev-parse", "main")).toBe(to);
  expect([existsSync(join(cwd, "a/new.txt")), existsSync(join(cwd, "b"))]).toEqual([true, false]);
  expect(git("status", "--short")).toBe("");
});
