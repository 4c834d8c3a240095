import { applyChange, isAncestor, listChangedFiles } from "./commits.ts";
import { type Repo, runGit } from "./git.ts";

const MAX_PATHSPECS = 100;
const MAX_CANDIDATE_COMMITS = 200;

/**
 * True if the change `from..head` was merged, squashed or rebased into a commit of `since..base`. Later commits may have
 * modified or reverted it, so each commit that touched its files is checked.
 */
export async function hasMergedChange(
  repo: Repo,
  base: string,
  { from, head }: { from: string; head: string },
  since: string,
): Promise<boolean> {
  if (await isAncestor(repo, head, base)) return true;
  const files = await listChangedFiles(repo, from, head);
  if (files.length === 0) return false;
  const pathspecs = files.slice(0, MAX_PATHSPECS);
  const args = ["rev-list", "--no-commit-header", "--format=%T", "--reverse", `${since}..${base}`, "--", ...pathspecs];
  for (const tree of (await runGit(repo, args)).split("\n").filter(Boolean).slice(0, MAX_CANDIDATE_COMMITS)) {
    const result = await applyChange(repo, from, head, tree);
    if (result.conflicts.length === 0 && result.tree === tree) return true;
  }
  return false;
}
