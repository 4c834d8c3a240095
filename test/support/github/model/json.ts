// Converts the state to REST and webhook payloads. Required fields that no client reads are filled in from the schema.
import { getAuthorAssociation, isBot } from "./access.ts";
import type {
  CheckRun,
  Comment,
  GitHubState,
  Issue,
  IssueEvent,
  Label,
  PullIssue,
  Repo,
  Review,
  WorkflowRun,
} from "./state.ts";

export const formatTimestamp = (ms: number | null | undefined) =>
  typeof ms === "number" ? new Date(ms).toISOString().replace(/\.\d+Z$/, "Z") : null;
export const getApiBaseUrl = (site: GitHubState) => (site.enterprise ? `${site.url}/api/v3` : site.url);
export const getRepoApiUrl = (repo: Repo, path = "") => `${getApiBaseUrl(repo.site)}/repos/${repo.fullName}${path}`;
export const getRepoWebUrl = (repo: Repo, path = "") => `${repo.site.url}/${repo.fullName}${path}`;
export const getIssueWebUrl = (issue: Issue) =>
  getRepoWebUrl(issue.repo, `/${issue.pull ? "pull" : "issues"}/${issue.number}`);
export const getNodeId = (issue: Issue) => `${issue.pull ? "PR" : "I"}_${issue.id}`;
export const hashNameToId = (name: string) =>
  [...name].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 99991, 7);
export const getAppId = (site: GitHubState, slug: string) => (slug === site.app.slug ? site.app.id : 15368);

export const toUserJson = (login: string) => ({ login, id: hashNameToId(login), type: isBot(login) ? "Bot" : "User" });
export const toLabelJson = (label: Label) => ({ ...label, node_id: `LA_${label.id}`, archived_at: null });

export const toRepoJson = (repo: Repo) => ({
  id: repo.id,
  node_id: `R_${repo.id}`,
  name: repo.name,
  full_name: repo.fullName,
  owner: toUserJson(repo.owner),
  private: repo.settings.private,
  visibility: repo.settings.private ? "private" : "public",
  default_branch: repo.settings.defaultBranch,
  url: getRepoApiUrl(repo),
  html_url: getRepoWebUrl(repo),
  clone_url: `${getRepoWebUrl(repo)}.git`,
  has_issues: true,
  fork: false,
  archived: false,
});

export const toAuthoredJson = (repo: Repo, content) => ({
  id: content.id,
  body: content.body,
  user: toUserJson(content.author),
  author_association: getAuthorAssociation(repo, content.author),
  created_at: formatTimestamp(content.createdAt),
  updated_at: formatTimestamp(content.updatedAt),
});

const toSharedJson = (issue: Issue) => ({
  ...toAuthoredJson(issue.repo, issue),
  node_id: getNodeId(issue),
  number: issue.number,
  title: issue.title,
  body: issue.body || null,
  state: issue.state,
  labels: issue.labels.map(toLabelJson),
  closed_at: formatTimestamp(issue.closedAt),
  html_url: getIssueWebUrl(issue),
});

export const listBlockedIssues = (issue: Issue) => issue.repo.issues.filter((other) => other.blockedBy.includes(issue));

export function toIssueJson(issue: Issue) {
  const { repo, pull, parent, blockedBy, subIssues } = issue;
  const countOpen = (issues) => issues.filter((other) => other.state === "open").length;
  const blocking = listBlockedIssues(issue);
  const links = {
    parent_issue_url: parent && getRepoApiUrl(parent.repo, `/issues/${parent.number}`),
    sub_issues_summary: { total: subIssues.length, completed: subIssues.length - countOpen(subIssues) },
    issue_dependencies_summary: {
      blocked_by: countOpen(blockedBy),
      total_blocked_by: blockedBy.length,
      blocking: countOpen(blocking),
      total_blocking: blocking.length,
    },
  };
  return {
    ...toSharedJson(issue),
    url: getRepoApiUrl(repo, `/issues/${issue.number}`),
    repository_url: getRepoApiUrl(repo),
    state_reason: issue.reason,
    comments: issue.comments.length,
    ...(pull && { pull_request: { html_url: getIssueWebUrl(issue), merged_at: formatTimestamp(pull.merged?.at) } }),
    ...(!pull && !repo.site.enterprise && links),
  };
}

export const toCommentJson = (comment: Comment) => ({
  ...toAuthoredJson(comment.issue.repo, comment),
  node_id: `IC_${comment.id}`,
  issue_url: getRepoApiUrl(comment.issue.repo, `/issues/${comment.issue.number}`),
  html_url: `${getIssueWebUrl(comment.issue)}#issuecomment-${comment.id}`,
  reactions: {
    total_count: comment.reactions.length,
    ...Object.fromEntries(
      comment.reactions.map(({ content }) => [content, comment.reactions.filter((r) => r.content === content).length]),
    ),
  },
});

export const toEventJson = (event: IssueEvent) => ({
  id: event.id,
  node_id: `E_${event.id}`,
  event: event.event,
  actor: toUserJson(event.actor),
  created_at: formatTimestamp(event.createdAt),
  commit_id: event.commit ?? null,
  label: event.label && { name: event.label.name, color: event.label.color },
  rename: event.rename,
  state_reason: event.reason,
});

export function toPullJson(issue: PullIssue) {
  const { repo, pull } = issue;
  const owner = pull.fork ?? repo.owner;
  const fork = { id: repo.id + 1e6, full_name: `${owner}/${repo.name}`, owner: toUserJson(owner), fork: true };
  const toBranchJson = (login, ref, sha, json) => ({
    label: `${login}:${ref}`,
    ref,
    sha,
    user: toUserJson(login),
    repo: json,
  });
  return {
    ...toSharedJson(issue),
    url: getRepoApiUrl(repo, `/pulls/${issue.number}`),
    draft: pull.draft,
    merged_at: formatTimestamp(pull.merged?.at),
    // Before the merge, GitHub returns a test merge commit here.
    merge_commit_sha: pull.merged?.sha ?? "7e57".repeat(10),
    head: toBranchJson(owner, pull.head, pull.headSha, { ...toRepoJson(repo), ...(pull.fork && fork) }),
    base: toBranchJson(repo.owner, pull.base, pull.baseSha, toRepoJson(repo)),
    stack: pull.stack && { number: pull.stack },
  };
}

export const toReviewJson = (issue: PullIssue, review: Review) => ({
  ...toAuthoredJson(issue.repo, review),
  node_id: `PRR_${review.id}`,
  state: review.state,
  commit_id: review.commit,
  submitted_at: formatTimestamp(review.createdAt),
  html_url: `${getIssueWebUrl(issue)}#pullrequestreview-${review.id}`,
});

export const toCheckRunJson = (repo: Repo, check: CheckRun) => ({
  id: check.id,
  node_id: `CR_${check.id}`,
  name: check.name,
  head_sha: check.sha,
  status: check.status,
  conclusion: check.conclusion,
  external_id: check.externalId,
  details_url: check.detailsUrl,
  html_url: getRepoWebUrl(repo, `/runs/${check.id}`),
  started_at: formatTimestamp(check.createdAt),
  completed_at: formatTimestamp(check.completedAt),
  output: { ...check.output, annotations_count: check.annotations.length },
  app: { id: getAppId(repo.site, check.app), slug: check.app },
  check_suite: { id: check.suite },
});

export const toRunJson = (run: WorkflowRun) => ({
  id: run.id,
  name: run.name,
  display_title: run.name,
  path: run.path,
  workflow_id: hashNameToId(run.path),
  check_suite_id: run.id,
  event: run.event,
  status: run.status,
  conclusion: run.conclusion,
  run_attempt: 1,
  head_sha: run.sha,
  head_branch: run.pull?.pull.head ?? run.ref.replace("refs/heads/", ""),
  actor: toUserJson(run.actor),
  url: getRepoApiUrl(run.repo, `/actions/runs/${run.id}`),
  html_url: getRepoWebUrl(run.repo, `/actions/runs/${run.id}`),
  created_at: formatTimestamp(run.createdAt),
  updated_at: formatTimestamp(run.createdAt),
  repository: toRepoJson(run.repo),
  head_repository: run.pull ? toPullJson(run.pull).head.repo : toRepoJson(run.repo),
  pull_requests: run.pull && !run.pull.pull.fork ? [{ id: run.pull.id, number: run.pull.number }] : [],
});
