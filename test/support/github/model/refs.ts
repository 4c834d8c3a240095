// The side effects of ref updates, from any source.
import { addTimelineEvent, emitWebhook } from "./events.ts";
import { closeIssue, emitIssueEvent, findClosedIssues } from "./issues.ts";
import { containsCommit, listClosingIssues, moveHead, retargetPullRequest } from "./pulls.ts";
import { type Caller, getBranchTip, listOpenRepoPulls, listRepoPulls, type PullIssue, type Repo } from "./state.ts";

const NULL_SHA = "0".repeat(40);

export function markMerged(issue: PullIssue, caller: Caller, sha: string) {
  issue.pull.merged = { sha, at: issue.repo.site.now(), by: caller.login };
  addTimelineEvent(issue, caller, "merged", { commit: sha });
  closeIssue(issue, caller);
  for (const closed of listClosingIssues(issue))
    if (closed.state === "open") closeIssue(closed, caller, "completed", { closer: issue });
}

export function pushHead(issue: PullIssue, caller: Caller, after: string) {
  const before = issue.pull.headSha;
  moveHead(issue, after);
  if (!containsCommit(issue.repo, after, before))
    addTimelineEvent(issue, caller, "head_ref_force_pushed", { commit: after });
  emitIssueEvent(issue, caller, "synchronize", { before, after });
}

function syncPullWithRefs(issue: PullIssue, caller: Caller, baseMoved: boolean) {
  const { repo, pull } = issue;
  const base = getBranchTip(repo, pull.base);
  const head = pull.fork ? pull.headSha : getBranchTip(repo, pull.head);
  if (!base || !head) {
    addTimelineEvent(issue, caller, base ? "head_ref_deleted" : "base_ref_deleted");
    return closeIssue(issue, caller);
  }
  if (head !== pull.headSha) {
    pushHead(issue, caller, head);
    if (containsCommit(repo, base, head)) closeIssue(issue, caller);
  } else if (baseMoved) {
    pull.unknownReads = repo.settings.mergeableDelay;
    // The pull request counts as merged whenever the base contains its head.
    if (containsCommit(repo, base, head)) markMerged(issue, caller, head);
  }
}

/** Call this after any change to the refs. Returns the names of the changed refs. */
export function processRefChanges(repo: Repo, caller: Caller): string[] {
  const [oldRefs, refs] = [repo.refs, repo.git.refs()];
  const changed = [...new Set([...oldRefs.keys(), ...refs.keys()])].filter((ref) => oldRefs.get(ref) !== refs.get(ref));
  repo.refs = refs;
  const branches = changed.filter((ref) => ref.startsWith("refs/heads/"));
  for (const issue of listOpenRepoPulls(repo))
    syncPullWithRefs(issue, caller, branches.includes(`refs/heads/${issue.pull.base}`));
  for (const ref of branches) {
    const [before, after] = [oldRefs.get(ref), refs.get(ref)];
    if (ref === `refs/heads/${repo.settings.defaultBranch}` && before && after)
      for (const { sha, message } of repo.git.log(before, after))
        for (const issue of findClosedIssues(repo, message))
          if (issue.state === "open") closeIssue(issue, caller, "completed", { commit: sha });
    emitWebhook(repo, caller, "push", {
      ref,
      before: before ?? NULL_SHA,
      after: after ?? NULL_SHA,
      created: !before,
      deleted: !after,
    });
  }
  return changed;
}

export function setBranch(repo: Repo, caller: Caller, branch: string, sha: string | null) {
  repo.git.setRef(`refs/heads/${branch}`, sha);
  processRefChanges(repo, caller);
}

/**
 * The "Delete branch" button. Unlike a deletion through git or the API, it first retargets the pull requests based on
 * `branch`.
 */
export function deleteBranchByButton(repo: Repo, caller: Caller, branch: string) {
  const merged = listRepoPulls(repo).findLast(({ pull }) => pull.head === branch && pull.merged);
  for (const child of listOpenRepoPulls(repo))
    if (merged && child.pull.base === branch) retargetPullRequest(child, caller, merged.pull.base, true);
  setBranch(repo, caller, branch, null);
}
