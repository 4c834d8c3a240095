import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Repo, runGitList, tryGit } from "../git/git.ts";
import type { Worktree } from "./worktree.ts";

/** Returns the git directory of the work tree `checkout`, whose `.git` is a directory or a file that names one. */
function findGitDirectory(checkout: string): string | null {
  const dotGit = join(checkout, ".git");
  try {
    if (statSync(dotGit).isDirectory()) return dotGit;
    const target = /^gitdir: (.+)/.exec(readFileSync(dotGit, "utf8"))?.[1];
    return target === undefined ? null : resolve(checkout, target);
  } catch {
    return null;
  }
}

/** Maps the path of each submodule of `commit` to its name. */
export async function readSubmoduleNames(repo: Repo, commit: string): Promise<Map<string, string>> {
  const query = ["config", "-z", "--no-includes", `--blob=${commit}:.gitmodules`, "--get-regexp", "\\.path$"];
  const entries = await runGitList(repo, query, { allowedExitCodes: [1, 128] });
  return new Map(
    entries.flatMap((entry) => {
      const [, name = "..", path = ""] = /^submodule\.(.+)\.path\n(.+)$/.exec(entry) ?? [];
      return name.includes("..") ? [] : [[path, name]];
    }),
  );
}

/** Returns the worktree of the submodule at `path`, or null if the user's clone does not contain its `commit`. */
export async function findSubmoduleWorktree(
  { repo, directory, files }: Worktree,
  { path, name, commit }: { path: string; name: string; commit: string },
): Promise<Worktree | null> {
  const checkout = repo.checkout && join(repo.checkout, path);
  // A linked worktree stores its submodules in its own git directory, not in the common one.
  const parentDirectories = [repo.checkout && findGitDirectory(repo.checkout), repo.gitDir];
  const candidates = [
    checkout && findGitDirectory(checkout),
    ...parentDirectories.map((parent) => parent && join(parent, "modules", name)),
  ];
  for (const gitDir of new Set(candidates)) {
    if (!gitDir) continue;
    const submoduleRepo = { ...repo, gitDir, checkout };
    const env = { GIT_WORK_TREE: gitDir, GIT_NO_LAZY_FETCH: "1" };
    if ((await tryGit(submoduleRepo, ["cat-file", "-e", `${commit}^{tree}`], { env })).code !== 0) continue;
    const id = createHash("sha256").update(path).digest("hex").slice(0, 12);
    return { repo: submoduleRepo, directory: join(directory, "modules", id), files: join(files, path) };
  }
  return null;
}
