// Mergeability, the three merge methods, and the merge queue.
import { canPush } from "./access.ts";
import { getCommitOutcome } from "./checks.ts";
import { addTimelineEvent, emitWebhook } from "./events.ts";
import { emitIssueEvent } from "./issues.ts";
import { computeMergedTree, containsCommit, listOpinionatedReviews } from "./pulls.ts";
import { deleteBranchByButton, markMerged, setBranch } from "./refs.ts";
import {
  ApiError,
  type Caller,
  getBranchTip,
  listOpenRepoPulls,
  type PullIssue,
  type Repo,
  type Rules,
} from "./state.ts";

const QUEUE_CALLER: Caller = { kind: "app", login: "github-merge-queue[bot]" };

export const getBranchRules = ({ repo, pull }: PullIssue): Rules => repo.settings.rules[pull.base] ?? {};

export function getReviewDecision(issue: PullIssue): string | null {
  const { approvals } = getBranchRules(issue);
  if (!approvals) return null;
  const states = listOpinionatedReviews(issue)
    .filter(({ author }) => canPush(issue.repo, author))
    .map(({ state }) => state);
  if (states.includes("CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
  return states.filter((state) => state === "APPROVED").length >= approvals ? "APPROVED" : "REVIEW_REQUIRED";
}

export function computeMergeState(issue: PullIssue): string {
  const { repo, pull } = issue;
  if (issue.state === "closed") return "UNKNOWN";
  const rules = getBranchRules(issue);
  const base = getBranchTip(repo, pull.base);
  if (!computeMergedTree(repo, base, pull.headSha)) return "DIRTY";
  if (pull.draft) return "DRAFT";
  if (rules.upToDate && !rules.queue && !containsCommit(repo, pull.headSha, base)) return "BEHIND";
  if (getCommitOutcome(repo, pull.headSha, rules.checks ?? []) !== "success") return "BLOCKED";
  if ((getReviewDecision(issue) ?? "APPROVED") !== "APPROVED") return "BLOCKED";
  return getCommitOutcome(repo, pull.headSha) === "success" ? "CLEAN" : "UNSTABLE";
}

/** Returns the merge state for one API read: "UNKNOWN" until `unknownReads` reaches 0. */
export function readMergeState(issue: PullIssue): string {
  if (issue.pull.unknownReads === 0) return computeMergeState(issue);
  issue.pull.unknownReads--;
  return "UNKNOWN";
}

function checkMergeable(issue: PullIssue, sha?: string) {
  if (issue.state === "open" && sha && sha !== issue.pull.headSha)
    throw new ApiError(409, "Head branch was modified. Review and try the merge again.");
  const message = {
    UNKNOWN: "Pull Request is not mergeable",
    DIRTY: "Pull Request is not mergeable",
    DRAFT: "Pull Request is still a draft",
    BEHIND: "Repository rule violations found\n\nThe head branch is not up to date with the base branch.",
    BLOCKED: "Repository rule violations found\n\nRequired status checks or reviews are expected.",
  }[computeMergeState(issue)];
  if (message) throw new ApiError(405, message);
}

function mergeOnto(issue: PullIssue, base: string, method: string, title?: string, body?: string): string | undefined {
  const { repo, pull, number, author } = issue;
  const { git } = repo;
  const tree = computeMergedTree(repo, base, pull.headSha);
  if (!tree) return undefined;
  const commits = git.log(base, pull.headSha).filter(({ parents }) => parents.length === 1);
  if (method === "merge") {
    const subject = title ?? `Merge pull request #${number} from ${pull.fork ?? repo.owner}/${pull.head}`;
    return git.commitTree(tree, [base, pull.headSha], author, `${subject}\n\n${body ?? issue.title}`);
  }
  if (method === "squash") {
    const messages = commits.map(({ message }) => `* ${message}`).join("\n\n");
    return git.commitTree(tree, [base], author, `${title ?? `${issue.title} (#${number})`}\n\n${body ?? messages}`);
  }
  let tip = base;
  for (const commit of commits) {
    const picked = git.mergeTree(commit.parents[0], tip, commit.sha);
    if (!picked) return undefined;
    if (picked !== git.commit(tip).tree) tip = git.commitTree(picked, [tip], commit.author, commit.message);
  }
  return tip;
}

function completeMerge(issue: PullIssue, caller: Caller, sha: string, trunk = issue.pull.base) {
  const { repo, pull } = issue;
  pull.baseSha = getBranchTip(repo, pull.base);
  markMerged(issue, caller, sha);
  setBranch(repo, caller, trunk, sha);
  if (repo.settings.deleteBranchOnMerge && !pull.fork) deleteBranchByButton(repo, caller, pull.head);
}

/** Returns the pull requests below `issue` in its native stack, bottom first, followed by `issue`. */
function listStackMembers(issue: PullIssue): PullIssue[] {
  const { stack, base } = issue.pull;
  const parent = stack && listOpenRepoPulls(issue.repo).find(({ pull }) => pull.stack === stack && pull.head === base);
  return [...(parent ? listStackMembers(parent) : []), issue];
}

/** A native stack is merged into its trunk, and each member keeps its `base` value. */
export function mergePullRequest(
  issue: PullIssue,
  caller: Caller,
  { merge_method = "merge", sha, commit_title, commit_message } = {},
) {
  const { repo, pull } = issue;
  checkMergeable(issue, sha);
  if (getBranchRules(issue).queue)
    throw new ApiError(405, "Repository rule violations found\n\nChanges must be made through the merge queue");
  if (!repo.settings.mergeMethods.includes(merge_method))
    throw new ApiError(405, `${merge_method} merges are not allowed on this repository.`);
  const members = listStackMembers(issue);
  const trunk = members[0].pull.base;
  for (const member of members) {
    const merged = mergeOnto(member, getBranchTip(repo, trunk), merge_method, commit_title, commit_message);
    if (!merged) throw new ApiError(405, "This branch can't be rebased");
    completeMerge(member, caller, merged, trunk);
  }
  return pull.merged.sha;
}

export const findQueueEntry = (issue: PullIssue) => issue.repo.queue.find((entry) => entry.pull === issue);

/** The sender of the `merge_group` event is `enqueuer`, so a workflow token triggers no run. */
function addQueueEntry(issue: PullIssue, enqueuer: Caller) {
  const { repo, pull } = issue;
  const baseSha = repo.queue.at(-1)?.sha ?? getBranchTip(repo, pull.base);
  const sha = mergeOnto(issue, baseSha, "squash");
  if (!sha) return addTimelineEvent(issue, QUEUE_CALLER, "removed_from_merge_queue");
  const branch = `gh-readonly-queue/${pull.base}/pr-${issue.number}-${baseSha}`;
  repo.queue.push({ pull: issue, branch, sha, baseSha, by: enqueuer });
  setBranch(repo, QUEUE_CALLER, branch, sha);
  const merge_group = {
    head_sha: sha,
    head_ref: `refs/heads/${branch}`,
    base_sha: baseSha,
    base_ref: `refs/heads/${pull.base}`,
  };
  emitWebhook(repo, enqueuer, "merge_group", { action: "checks_requested", merge_group });
}

export function enqueuePullRequest(issue: PullIssue, caller: Caller, sha?: string) {
  if (!getBranchRules(issue).queue) throw new ApiError(422, "No merge queue is set for this branch");
  checkMergeable(issue, sha);
  if (findQueueEntry(issue)) return;
  addTimelineEvent(issue, caller, "added_to_merge_queue");
  addQueueEntry(issue, caller);
  emitIssueEvent(issue, caller, "enqueued");
}

/** Removes the pull request's entry, and rebuilds the entries behind it. */
export function dequeuePullRequest(issue: PullIssue, caller: Caller) {
  const { repo } = issue;
  const entry = findQueueEntry(issue);
  if (!entry) throw new ApiError(422, "The pull request is not in a merge queue");
  const removedEntries = repo.queue.splice(repo.queue.indexOf(entry));
  addTimelineEvent(issue, caller, "removed_from_merge_queue");
  emitIssueEvent(issue, caller, "dequeued");
  for (const { branch } of removedEntries) setBranch(repo, QUEUE_CALLER, branch, null);
  for (const { pull, by: enqueuer } of removedEntries.slice(1)) addQueueEntry(pull, enqueuer);
}

/** Merges the first entry when its checks pass. If they fail, removes it and rebuilds the remaining entries. */
export function advanceQueue(repo: Repo) {
  const [first] = repo.queue;
  if (!first) return;
  const outcome = getCommitOutcome(repo, first.sha, getBranchRules(first.pull).checks ?? []);
  if (outcome === "pending") return;
  if (outcome === "success") {
    repo.queue.shift();
    completeMerge(first.pull, QUEUE_CALLER, first.sha);
    setBranch(repo, QUEUE_CALLER, first.branch, null);
  } else dequeuePullRequest(first.pull, QUEUE_CALLER);
  advanceQueue(repo);
}
