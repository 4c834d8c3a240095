// A commit records only a submodule's commit id, so an edit of its files would be lost.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runGitList } from "../git/git.ts";
import type { TreeDiff } from "./diff.ts";
import { getFileStats } from "./paths.ts";
import { createSnapshot, EXCLUDE_ARGS, type ShouldSkip } from "./snapshot.ts";
import { findSubmoduleWorktree, readSubmoduleNames } from "./submodules.ts";
import type { Worktree } from "./worktree.ts";

export interface SubmoduleEdit {
  /** Relative to the outermost worktree. */
  paths: string[];
  /** Null if the user's clone does not contain the submodule's commit. */
  diff: TreeDiff | null;
}

/** Returns the edits in the submodules of `commit`, recursively. `prefix` is the path of `worktree` in the outermost one. */
export async function findSubmoduleEdits(
  worktree: Worktree,
  commit: string,
  shouldSkip: ShouldSkip,
  prefix = "",
): Promise<SubmoduleEdit[]> {
  if (!existsSync(join(worktree.files, ".gitmodules"))) return [];
  const names = await readSubmoduleNames(worktree.repo, commit);
  const entries =
    names.size > 0 ? await runGitList(worktree.repo, ["ls-tree", "-z", commit, "--", ...names.keys()]) : [];
  const edits: SubmoduleEdit[] = [];
  for (const entry of entries) {
    const [, pinnedCommit, path = ""] = /^160000 commit (\w+)\t(.+)$/s.exec(entry) ?? [];
    const name = names.get(path);
    if (!pinnedCommit || !name || !getFileStats(worktree, path)?.isDirectory()) continue;
    const innerPrefix = `${prefix}${path}/`;
    const submodule = await findSubmoduleWorktree(worktree, { path, name, commit: pinnedCommit });
    if (submodule && existsSync(join(submodule.directory, "index"))) {
      const { tree, changes, rejected } = await createSnapshot(submodule, pinnedCommit, (each) =>
        shouldSkip(innerPrefix + each),
      );
      const diff = { repo: submodule.repo, from: pinnedCommit, to: tree, prefix: innerPrefix };
      edits.push({ paths: [...changes, ...rejected].map((each) => innerPrefix + each.path), diff });
      edits.push(...(await findSubmoduleEdits(submodule, pinnedCommit, shouldSkip, innerPrefix)));
    } else {
      const paths = (await listUnfetchedSubmoduleEdits(worktree, path, name)).map((each) => innerPrefix + each);
      edits.push({ paths: paths.filter((each) => !shouldSkip(each)), diff: null });
    }
  }
  return edits.filter(({ paths }) => paths.length > 0);
}

/** If the agent has fetched the submodule itself, compares it with the agent's index. Otherwise lists all its files. */
function listUnfetchedSubmoduleEdits(worktree: Worktree, path: string, name: string): Promise<string[]> {
  const agentIndex = `.git/modules/${name}/index`;
  const hasAgentIndex = getFileStats(worktree, agentIndex)?.isFile();
  const indexFile = hasAgentIndex ? join(worktree.files, agentIndex) : join(worktree.directory, "absent-index");
  const cwd = join(worktree.files, path);
  const options = { cwd, env: { GIT_WORK_TREE: cwd, GIT_INDEX_FILE: indexFile }, allowedExitCodes: [128] };
  return runGitList(worktree.repo, ["ls-files", "-z", "--modified", "--others", ...EXCLUDE_ARGS], options);
}
