// Operations on issues, and on the fields that pull requests share with issues.
import { addTimelineEvent, emitWebhook } from "./events.ts";
import { toCommentJson, toIssueJson, toLabelJson, toPullJson } from "./json.ts";
import {
  ApiError,
  type Caller,
  type Comment,
  createAuthoredContent,
  createValidationError,
  type Issue,
  type Repo,
  validateLength,
} from "./state.ts";

const MAX_BODY_LENGTH = 65_536;

export function emitIssueEvent(issue: Issue, caller: Caller, action: string, fields = {}) {
  if (!issue.pull) return emitWebhook(issue.repo, caller, "issues", { action, issue: toIssueJson(issue), ...fields });
  const pull_request = { ...toPullJson(issue), merged: issue.pull.merged !== null };
  emitWebhook(issue.repo, caller, "pull_request", { action, number: issue.number, pull_request, ...fields });
}

function checkText(title: string, body: string | null | undefined) {
  if (!title.trim()) throw createValidationError({ resource: "Issue", field: "title", code: "missing_field" });
  validateLength("Issue", "title", title, 256);
  validateLength("Issue", "body", body, MAX_BODY_LENGTH);
}

export function openIssue(repo: Repo, caller: Caller, { title, body = "", labels = [], pull = undefined }): Issue {
  checkText(String(title), body);
  const issue: Issue = {
    ...createAuthoredContent(repo.site, caller.login, body ?? ""),
    repo,
    number: repo.issues.length + 1,
    title: String(title),
    state: "open",
    reason: null,
    closedAt: null,
    labels: [],
    comments: [],
    reactions: [],
    events: [],
    parent: null,
    subIssues: [],
    blockedBy: [],
    pull,
  };
  repo.issues.push(issue);
  emitIssueEvent(issue, caller, "opened");
  for (const name of labels) addLabel(issue, caller, name);
  return issue;
}

export function editIssue(issue: Issue, caller: Caller, { title = issue.title, body = issue.body }) {
  checkText(title, body);
  const changes = {};
  if (title !== issue.title) {
    changes.title = { from: issue.title };
    addTimelineEvent(issue, caller, "renamed", { rename: { from: issue.title, to: title } });
    issue.title = title;
  }
  if ((body ?? "") !== issue.body) {
    changes.body = { from: issue.body };
    updateBody(issue.repo, issue, caller, body ?? "");
  }
  if (changes.title || changes.body) emitIssueEvent(issue, caller, "edited", { changes });
}

function updateBody(repo: Repo, content, caller: Caller, body: string) {
  const at = repo.site.now();
  const earlier = content.edits ?? [{ at: content.createdAt, by: content.author }];
  // Newest first: the last 99 edits, then the creation.
  const edits = [{ at, by: caller.login }, ...earlier.slice(0, -1).slice(0, 98), earlier.at(-1)];
  Object.assign(content, { body, editor: caller.login, editedAt: at, updatedAt: at, edits });
}

export function closeIssue(issue: Issue, caller: Caller, reason = "completed", cause = {}) {
  const stateReason = issue.pull ? null : reason;
  if (issue.state === "closed" && issue.reason === stateReason) return;
  Object.assign(issue, { state: "closed", reason: stateReason, closedAt: issue.repo.site.now() });
  addTimelineEvent(issue, caller, "closed", { reason: stateReason, ...cause });
  emitIssueEvent(issue, caller, "closed");
}

export function reopenIssue(issue: Issue, caller: Caller) {
  if (issue.state === "open") return;
  Object.assign(issue, { state: "open", reason: issue.pull ? null : "reopened", closedAt: null });
  addTimelineEvent(issue, caller, "reopened", { reason: issue.reason });
  emitIssueEvent(issue, caller, "reopened");
}

export const findLabel = (holder: Repo | Issue, name: string) =>
  holder.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());

export function createLabel(repo: Repo, { name, color = "ededed", description = null }) {
  if (findLabel(repo, name)) throw createValidationError({ resource: "Label", field: "name", code: "already_exists" });
  if (!/^[0-9a-f]{6}$/i.test(color))
    throw createValidationError({ resource: "Label", field: "color", code: "invalid" });
  validateLength("Label", "name", name, 50);
  validateLength("Label", "description", description, 100);
  repo.labels.push({ id: repo.site.nextId(), name, color, description });
  return repo.labels.at(-1);
}

export function addLabel(issue: Issue, caller: Caller, name: string) {
  if (findLabel(issue, name)) return;
  const label = findLabel(issue.repo, name) ?? createLabel(issue.repo, { name });
  issue.labels.push(label);
  addTimelineEvent(issue, caller, "labeled", { label });
  emitIssueEvent(issue, caller, "labeled", { label: toLabelJson(label) });
}

export function removeLabel(issue: Issue, caller: Caller, name: string) {
  const label = findLabel(issue, name);
  if (!label) throw new ApiError(404, "Label does not exist");
  issue.labels = issue.labels.filter((other) => other !== label);
  addTimelineEvent(issue, caller, "unlabeled", { label });
  emitIssueEvent(issue, caller, "unlabeled", { label: toLabelJson(label) });
}

export function setLabels(issue: Issue, caller: Caller, names: string[]) {
  const kept = names.map((name) => findLabel(issue, name));
  for (const label of issue.labels) if (!kept.includes(label)) removeLabel(issue, caller, label.name);
  for (const name of names) addLabel(issue, caller, name);
}

function checkComment(body: string) {
  if (!body.trim()) throw createValidationError({ resource: "IssueComment", field: "body", code: "missing_field" });
  validateLength("IssueComment", "body", body, MAX_BODY_LENGTH);
}

function emitCommentEvent(comment: Comment, caller: Caller, action: string) {
  const { issue } = comment;
  issue.updatedAt = issue.repo.site.now();
  emitWebhook(issue.repo, caller, "issue_comment", {
    action,
    issue: toIssueJson(issue),
    comment: toCommentJson(comment),
  });
}

export function addComment(issue: Issue, caller: Caller, body: string): Comment {
  checkComment(body);
  if (issue.locked && caller.kind !== "user")
    throw new ApiError(422, "Unable to create comment because issue is locked");
  const comment = { ...createAuthoredContent(issue.repo.site, caller.login, body), issue, reactions: [] };
  issue.comments.push(comment);
  emitCommentEvent(comment, caller, "created");
  return comment;
}

export function editComment(comment: Comment, caller: Caller, body: string) {
  checkComment(body);
  if (body === comment.body) return;
  updateBody(comment.issue.repo, comment, caller, body);
  emitCommentEvent(comment, caller, "edited");
}

export function deleteComment(comment: Comment, caller: Caller) {
  comment.issue.comments = comment.issue.comments.filter((other) => other !== comment);
  emitCommentEvent(comment, caller, "deleted");
}

export const listRepoComments = (repo: Repo) => repo.issues.flatMap((issue) => issue.comments);

export function addReaction(repo: Repo, subject: Issue | Comment, caller: Caller, content: string) {
  const existing = subject.reactions.find(
    (reaction) => reaction.author === caller.login && reaction.content === content,
  );
  if (!existing)
    subject.reactions.push({ id: repo.site.nextId(), author: caller.login, content, createdAt: repo.site.now() });
  return { reaction: existing ?? subject.reactions.at(-1), isNew: !existing };
}

/** Returns the issues that closing keywords in `text` reference. */
export function findClosedIssues(repo: Repo, text: string): Issue[] {
  const matches = [...text.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)\b/gi)];
  return [...new Set(matches.map((match) => repo.issues[Number(match[1]) - 1]))].filter(
    (issue) => issue && !issue.pull,
  );
}
