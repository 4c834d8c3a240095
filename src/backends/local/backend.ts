import type { Branches } from "../../git/branches.ts";
import { type Repo, runGitInWorktree } from "../../git/git.ts";
import { InputError } from "../../util/errors.ts";
import type { Backend } from "../backend.ts";
import { createBranchReconciler } from "../branch-sync.ts";
import { isResourceSynced, pollResource, syncResource } from "../reconciler.ts";
import { landBranches } from "./land.ts";
import { createMergePoller } from "./merges.ts";

/** The backend without GitHub. It syncs only branches. */
export function createLocalBackend(repo: Repo, branches: Branches): Backend {
  const reconciler = createBranchReconciler(branches);
  return {
    shared: false,
    getDefaultBranch: () => runGitInWorktree(repo, repo.checkout ?? repo.gitDir, ["branch", "--show-current"]),
    readIssues() {
      throw new InputError(
        "--issues reads GitHub, so it cannot be combined with --local. Give a plan or a goal, or remove --local.",
      );
    },
    async pollEvents(journal) {
      const { recordedBase } = await pollResource(reconciler, journal);
      await pollResource(createMergePoller(branches, recordedBase), journal);
    },
    isPollComplete: () => true,
    isSynced: (state) => isResourceSynced(reconciler, state),
    syncState: (journal, signal) => syncResource(reconciler, journal, signal),
    dispatch: async () => {},
    isJobFinished: async () => false,
    land: (journal) => landBranches(repo, journal),
  };
}
