// Actions of users and of CI on the fake GitHub. Issues and pull requests are identified by number.
import type { Files } from "./git.ts";
import { canPush, createUserCaller } from "./model/access.ts";
import { createStatus } from "./model/checks.ts";
import { emitWebhook } from "./model/events.ts";
import * as issues from "./model/issues.ts";
import { toCheckRunJson } from "./model/json.ts";
import * as links from "./model/links.ts";
import { enqueuePullRequest, mergePullRequest } from "./model/merging.ts";
import { addReview, computeMergedTree, openPull, reopenPull, retargetPullRequest, setDraft } from "./model/pulls.ts";
import { deleteBranchByButton, pushHead, setBranch } from "./model/refs.ts";
import { addJob, addRun, dispatchWorkflow, finishRun } from "./model/runs.ts";
import {
  type CheckRun,
  type Comment,
  getBranchTip,
  type Repo,
  type Role,
  requireIssue,
  requirePull,
  resolveCommitish,
} from "./model/state.ts";

type InlineComment = { path: string; line: number; body: string };
type MergeOptions = { method?: "merge" | "squash" | "rebase"; deleteBranch?: "button" | "api" | false };

/** Without `role`, the user is not a collaborator. */
export function createUser(repo: Repo, login: string, role?: Role) {
  if (role) repo.roles.set(login, role);
  const caller = createUserCaller(login);
  const { git, settings } = repo;
  const getIssue = (number) => requireIssue(repo, number);
  const getPull = (number) => requirePull(repo, number);
  const createCommit = (parent, files, message) =>
    git.commitTree(git.writeTree(parent, files), [parent], login, message);
  const requireWriter = () => {
    if (!canPush(repo, login)) throw new Error(`${login} has no write access`);
    return caller;
  };
  const requireTriager = () => (repo.roles.get(login) === "triage" ? caller : requireWriter());

  const actions = {
    login,
    openIssue(title: string, body = "", { labels = [], blockedBy = [] } = {}): number {
      const opened = issues.openIssue(repo, caller, { title, body, labels });
      for (const blocker of blockedBy) actions.block(opened.number, blocker);
      return opened.number;
    },
    edit: (number, text: { title?: string; body?: string }) => issues.editIssue(getIssue(number), caller, text),
    label: (number, name: string) => issues.addLabel(getIssue(number), requireTriager(), name),
    unlabel: (number, name: string) => issues.removeLabel(getIssue(number), requireTriager(), name),
    comment: (number, body: string): Comment => issues.addComment(getIssue(number), caller, body),
    editComment: (comment: Comment, body: string) => issues.editComment(comment, caller, body),
    deleteComment: (comment: Comment) => issues.deleteComment(comment, caller),
    close: (number, reason: "completed" | "not_planned" | "duplicate" = "completed") =>
      issues.closeIssue(getIssue(number), caller, reason),
    reopen: (number) => (getIssue(number).pull ? reopenPull : issues.reopenIssue)(getIssue(number), caller),
    block: (number, by: number) => links.addBlocker(getIssue(number), requireTriager(), getIssue(by)),
    unblock: (number, by: number) => links.removeBlocker(getIssue(number), requireTriager(), getIssue(by)),
    addSubIssue: (parent: number, child: number) =>
      links.addSubIssue(getIssue(parent), requireTriager(), getIssue(child)),

    /** Commits `files` to `branch`, which is created at `from` if it does not exist. Returns the commit id. */
    push(
      branch: string,
      files: Files,
      { message = `A change by ${login}`, from = settings.defaultBranch } = {},
    ): string {
      const sha = createCommit(getBranchTip(repo, branch) ?? resolveCommitish(repo, from), files, message);
      setBranch(repo, requireWriter(), branch, sha);
      return sha;
    },
    forcePush: (branch: string, sha: string) => setBranch(repo, requireWriter(), branch, sha),
    deleteBranch: (branch: string, by: "button" | "api" = "api") =>
      by === "button"
        ? deleteBranchByButton(repo, requireWriter(), branch)
        : setBranch(repo, requireWriter(), branch, null),
    /** If `files` is set, first commits them to `head`, or to a fork if `fork` is true. */
    openPull({
      head = `${login}-patch`,
      base = settings.defaultBranch,
      title = "A change",
      body = "",
      files,
      fork = false,
      draft = false,
    }): number {
      const forkSha = fork ? createCommit(getBranchTip(repo, base), files, title) : undefined;
      if (files && !fork) actions.push(head, files, { message: title, from: base });
      return openPull(repo, caller, { title, body, head, base, draft, forkSha }).number;
    },
    pushToFork: (number, files: Files) =>
      pushHead(getPull(number), caller, createCommit(getPull(number).pull.headSha, files, "More")),
    /** The "Update branch" button. In this fake, "rebase" produces a single commit. */
    updateBranch(number, method: "merge" | "rebase" = "merge") {
      const { head, headSha, base } = getPull(number).pull;
      const tree = computeMergedTree(repo, getBranchTip(repo, base), headSha);
      const parents = [...(method === "merge" ? [headSha] : []), getBranchTip(repo, base)];
      actions.forcePush(head, git.commitTree(tree, parents, login, `Update ${head} from ${base}`));
    },
    markReady: (number) => setDraft(getPull(number), requireWriter(), false),
    markDraft: (number) => setDraft(getPull(number), requireWriter(), true),
    retarget: (number, base: string) => retargetPullRequest(getPull(number), requireWriter(), base),
    review: (number, event: "APPROVE" | "REQUEST_CHANGES" | "COMMENT", body = "", comments: InlineComment[] = []) =>
      addReview(getPull(number), caller, { event, body, comments }),
    /** Throws if GitHub would disable the merge button. */
    merge(number, { method = "squash", deleteBranch = false }: MergeOptions = {}): string {
      const sha = mergePullRequest(getPull(number), requireWriter(), { merge_method: method });
      if (deleteBranch) actions.deleteBranch(getPull(number).pull.head, deleteBranch);
      return sha;
    },
    enqueue: (number) => enqueuePullRequest(getPull(number), requireWriter()),
    pressButton(check: CheckRun, identifier: string) {
      if (!check.actions.some((action) => action.identifier === identifier))
        throw new Error(`The check run has no action with identifier ${identifier}`);
      emitWebhook(repo, caller, "check_run", {
        action: "requested_action",
        requested_action: { identifier },
        check_run: toCheckRunJson(repo, check),
      });
    },
    /** The "Re-run" link of a check. */
    rerun: (check: CheckRun) =>
      emitWebhook(repo, caller, "check_run", { action: "rerequested", check_run: toCheckRunJson(repo, check) }),
    dispatch: (inputs = {}, workflow = "muster.yml") =>
      dispatchWorkflow(repo, requireWriter(), workflow, { ref: settings.defaultBranch, inputs }),
  };
  return actions;
}

type CiOutcome = "success" | "failure" | "cancelled" | "timed_out" | "running" | "action_required";

/**
 * Reports an Actions CI run on `target`, a pull request number or a commit. Updates an existing run that is in progress
 * or awaits approval.
 */
export function reportCi(
  repo: Repo,
  target: number | string,
  outcome: CiOutcome,
  { workflow = "CI", job = "test", step = "Run the tests", log = "" } = {},
) {
  const pull = typeof target === "number" ? requirePull(repo, target) : undefined;
  const sha = pull?.pull.headSha ?? resolveCommitish(repo, target);
  const existingRun = repo.runs.find(
    (run) => run.sha === sha && run.name === workflow && (run.conclusion ?? "action_required") === "action_required",
  );
  const file = { path: `.github/workflows/${workflow.toLowerCase()}.yml`, name: workflow, workflow: {} };
  const event = pull ? "pull_request" : repo.queue.some((entry) => entry.sha === sha) ? "merge_group" : "push";
  const run = existingRun ?? addRun(repo, file, { event, sha, pull });
  if (outcome === "action_required") return Object.assign(run, { status: "completed", conclusion: outcome });
  Object.assign(run, { status: "in_progress", conclusion: null });
  repo.checkRuns = repo.checkRuns.filter((check) => check.job?.run !== run || check.name !== job);
  const steps = [
    { name: "Set up job", conclusion: "success" },
    { name: step, conclusion: outcome },
  ];
  if (outcome === "running") addJob(run, job, { status: "in_progress" });
  else {
    addJob(run, job, { conclusion: outcome }, steps, log);
    finishRun(run, outcome);
  }
  return run;
}

/** Reports a commit status from an external CI service. */
export function reportStatus(
  repo: Repo,
  target: number | string,
  context: string,
  state: string,
  description?: string,
) {
  const sha = typeof target === "number" ? requirePull(repo, target).pull.headSha : resolveCommitish(repo, target);
  return createStatus(repo, createUserCaller("outside-ci"), sha, { context, state, description });
}
