// Opening, changing and reviewing pull requests.
import { addTimelineEvent, emitWebhook } from "./events.ts";
import { emitIssueEvent, findClosedIssues, openIssue, reopenIssue } from "./issues.ts";
import { toPullJson, toReviewJson } from "./json.ts";
import {
  ApiError,
  type Caller,
  createAuthoredContent,
  createValidationError,
  getBranchTip,
  listOpenRepoPulls,
  type PullIssue,
  type Repo,
  validateLength,
} from "./state.ts";

const createPullError = (message: string, field?: string) =>
  createValidationError({ resource: "PullRequest", code: "custom", field, message });

export const containsCommit = (repo: Repo, tip: string, commit: string) => repo.git.mergeBase(tip, commit) === commit;

/** Returns the base branch's tip for an open pull request, otherwise its recorded `baseSha`. */
const getDiffBase = ({ repo, pull, state }: PullIssue) =>
  state === "open" ? getBranchTip(repo, pull.base) : pull.baseSha;
export const listPullCommits = (issue: PullIssue) => issue.repo.git.log(getDiffBase(issue), issue.pull.headSha);

export function listPullChanges(issue: PullIssue) {
  const { git } = issue.repo;
  return git.diff(git.mergeBase(getDiffBase(issue), issue.pull.headSha), issue.pull.headSha).map((change) => ({
    ...change,
    additions: change.patch.match(/^\+/gm)?.length ?? 0,
    deletions: change.patch.match(/^-/gm)?.length ?? 0,
  }));
}

export function computeMergedTree(repo: Repo, base: string, head: string): string | undefined {
  const mergeBase = repo.git.mergeBase(base, head);
  return mergeBase && repo.git.mergeTree(mergeBase, base, head);
}

export const listClosingIssues = (issue: PullIssue) =>
  issue.pull.base === issue.repo.settings.defaultBranch ? findClosedIssues(issue.repo, issue.body) : [];

function validateHeadAndBase(repo: Repo, { head, base, headSha, fork }) {
  if (!getBranchTip(repo, base))
    throw createValidationError({ resource: "PullRequest", field: "base", code: "invalid" });
  if (!headSha) throw createValidationError({ resource: "PullRequest", field: "head", code: "invalid" });
  if (listOpenRepoPulls(repo).some(({ pull }) => pull.head === head && pull.base === base && pull.fork === fork))
    throw createPullError(`A pull request already exists for ${fork ?? repo.owner}:${head}.`);
  if (containsCommit(repo, getBranchTip(repo, base), headSha))
    throw createPullError(`No commits between ${base} and ${head}`);
}

function setHeadRef(repo: Repo, number: number, sha: string) {
  repo.git.setRef(`refs/pull/${number}/head`, sha);
  repo.refs.set(`refs/pull/${number}/head`, sha);
}

export function moveHead(issue: PullIssue, sha: string) {
  const { repo, pull } = issue;
  Object.assign(pull, {
    headSha: sha,
    baseSha: getBranchTip(repo, pull.base),
    unknownReads: repo.settings.mergeableDelay,
  });
  issue.updatedAt = repo.site.now();
  setHeadRef(repo, issue.number, sha);
}

/** `forkSha` is the head commit of a fork, because the fake has no separate repositories for forks. */
export function openPull(repo: Repo, caller: Caller, { title, body, head, base, draft = false, forkSha = undefined }) {
  if (caller.kind === "actions" && !repo.settings.actionsMayOpenPulls)
    throw new ApiError(403, "GitHub Actions is not permitted to create or approve pull requests.");
  const branch = head.replace(`${repo.owner}:`, "");
  const pull = {
    head: branch,
    base,
    headSha: forkSha ?? getBranchTip(repo, branch),
    baseSha: getBranchTip(repo, base),
    draft,
    fork: forkSha ? caller.login : null,
    merged: null,
    reviews: [],
    unknownReads: repo.settings.mergeableDelay,
  };
  validateHeadAndBase(repo, pull);
  const issue = openIssue(repo, caller, { title: title ?? "", body, pull }) as PullIssue;
  setHeadRef(repo, issue.number, pull.headSha);
  return issue;
}

export function retargetPullRequest(issue: PullIssue, caller: Caller, base: string, automatic = false) {
  const { repo, pull } = issue;
  if (pull.stack && !automatic)
    throw createPullError("Cannot change the base branch of a pull request in a stack.", "base");
  if (base === pull.base) return;
  if (issue.state === "closed")
    throw createPullError("Cannot change the base branch of a closed pull request.", "base");
  if (!automatic && getBranchTip(repo, base) && containsCommit(repo, getBranchTip(repo, base), pull.headSha))
    throw createPullError(
      `There are no new commits between base branch '${base}' and head branch '${pull.head}'`,
      "base",
    );
  if (!automatic) validateHeadAndBase(repo, { ...pull, base });
  const changes = { base: { ref: { from: pull.base } } };
  addTimelineEvent(issue, caller, automatic ? "automatic_base_change_succeeded" : "base_ref_changed", {
    rename: { from: pull.base, to: base },
  });
  Object.assign(pull, { base, baseSha: getBranchTip(repo, base), unknownReads: repo.settings.mergeableDelay });
  emitIssueEvent(issue, caller, "edited", { changes });
}

export function reopenPull(issue: PullIssue, caller: Caller) {
  const { repo, pull } = issue;
  if (issue.state === "open") return;
  const createError = (reason) => createPullError(`state cannot be changed. ${reason}`, "state");
  const tip = pull.fork ? pull.headSha : getBranchTip(repo, pull.head);
  if (pull.merged) throw createError("The pull request is merged.");
  if (!getBranchTip(repo, pull.base)) throw createError(`The ${pull.base} branch has been deleted.`);
  if (!tip) throw createError(`The ${pull.head} branch has been deleted.`);
  if (!containsCommit(repo, tip, pull.headSha))
    throw createError(`The ${pull.head} branch was force-pushed or recreated.`);
  validateHeadAndBase(repo, { ...pull, headSha: tip });
  moveHead(issue, tip);
  reopenIssue(issue, caller);
}

export function setDraft(issue: PullIssue, caller: Caller, draft: boolean) {
  if (issue.state === "closed") throw new ApiError(422, "Pull request is closed.");
  if (issue.pull.draft === draft) return;
  issue.pull.draft = draft;
  addTimelineEvent(issue, caller, draft ? "convert_to_draft" : "ready_for_review");
  emitIssueEvent(issue, caller, draft ? "converted_to_draft" : "ready_for_review");
}

function isInDiff(issue: PullIssue, path: string, line: number): boolean {
  const patch = listPullChanges(issue).find((change) => change.path === path)?.patch ?? "";
  return [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, first, count = "1"]) => line >= Number(first) && line < Number(first) + Number(count),
  );
}

export function addReview(
  issue: PullIssue,
  caller: Caller,
  { event, body = "", comments = [], commit_id = undefined },
) {
  const { repo, pull } = issue;
  const createError = (reason) => new ApiError(422, "Unprocessable Entity", { errors: [reason] });
  const state = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" }[event] ?? "PENDING";
  const restrictedAction = { APPROVE: "approve", REQUEST_CHANGES: "request changes on" }[event];
  if (restrictedAction && caller.login === issue.author)
    throw createError(`Review Can not ${restrictedAction} your own pull request`);
  if (event && event !== "APPROVE" && !body && !comments.length) throw createError("Review body is required");
  if (!comments.every(({ path, line }) => isInDiff(issue, path, line))) throw createError("Line could not be resolved");
  validateLength("PullRequestReview", "body", body, 65_536);
  const review = {
    ...createAuthoredContent(repo.site, caller.login, body),
    state,
    commit: commit_id ?? pull.headSha,
    comments: comments.map(({ path, line, body }) => ({
      ...createAuthoredContent(repo.site, caller.login, body),
      path,
      line,
    })),
  };
  pull.reviews.push(review);
  issue.updatedAt = repo.site.now();
  const payload = {
    review: { ...toReviewJson(issue, review), state: state.toLowerCase() },
    pull_request: toPullJson(issue),
  };
  if (event) emitWebhook(repo, caller, "pull_request_review", { action: "submitted", ...payload });
  return review;
}

/** Returns each reviewer's latest review that is neither a comment nor pending. */
export function listOpinionatedReviews({ pull }: PullIssue) {
  const opinionated = pull.reviews.filter(({ state }) => !["COMMENTED", "PENDING"].includes(state));
  return [...new Map(opinionated.map((review) => [review.author, review])).values()];
}
