import { canSeeRepo } from "../model/access.ts";
import * as issues from "../model/issues.ts";
import {
  formatTimestamp,
  listBlockedIssues,
  toCommentJson,
  toEventJson,
  toIssueJson,
  toLabelJson,
  toReviewJson,
  toUserJson,
} from "../model/json.ts";
import * as links from "../model/links.ts";
import { reopenPull } from "../model/pulls.ts";
import { filterListed, listAllIssues, requireFound, requireIssue } from "../model/state.ts";
import { filterByState, filterUpdatedSince, findById, Page, Reply, type Routes, sortByQuery } from "./route.ts";

const getPathIssue = ({ repo, path }) => requireIssue(repo, path.issue_number);
const getPathComment = ({ repo, path }) => requireFound(findById(issues.listRepoComments(repo), path.comment_id));
const getIssueById = ({ site, caller }, id) =>
  requireFound(
    findById(
      listAllIssues(site).filter(({ repo }) => canSeeRepo(caller, repo)),
      id,
    ),
  );
const createVisiblePage = ({ caller }, linked) =>
  new Page(
    linked.filter(({ repo, deleted }) => !deleted && canSeeRepo(caller, repo)),
    toIssueJson,
  );
const getLabelNames = (body) => (body.labels ?? body).map((label) => label.name ?? label);
const toReactionJson = ({ id, author, content, createdAt }) => ({
  id,
  content,
  user: toUserJson(author),
  created_at: formatTimestamp(createdAt),
});

function toTypedEventJson(event) {
  const variant = ["labeled", "unlabeled", "renamed"].includes(event.event) ? event.event : "state-change";
  return { ...toEventJson(event), $as: `${variant}-issue-event` };
}

function getTimelineJson(subject) {
  const entries = [
    ...subject.events.map((event) => [event, toTypedEventJson(event)]),
    ...subject.comments.map((entry) => [
      entry,
      { ...toCommentJson(entry), event: "commented", actor: toUserJson(entry.author), $as: "timeline-comment-event" },
    ]),
    ...(subject.pull?.reviews ?? []).map((review) => [
      review,
      {
        ...toReviewJson(subject, review),
        event: "reviewed",
        state: review.state.toLowerCase(),
        $as: "timeline-reviewed-event",
      },
    ]),
  ];
  const visibleEntries = entries.filter(([entry]) => filterListed(subject.repo.site, [entry]).length);
  return visibleEntries.map(([, json]) => json).sort((a, b) => a.id - b.id);
}

function handleReaction(subject, { repo, caller, body }) {
  const { reaction, isNew } = issues.addReaction(repo, subject, caller, body.content);
  return new Reply(isNew ? 201 : 200, toReactionJson(reaction));
}

const ISSUES_OR_PULLS = "issues|pull_requests";

export const issueRoutes: Routes = {
  "GET ~/issues issues": ({ site, repo, query }) => {
    const requiredLabels = query.labels?.split(",") ?? [];
    const matching = filterByState(filterUpdatedSince(filterListed(site, repo.issues), query), query).filter(
      (candidate) =>
        requiredLabels.every((name) => issues.findLabel(candidate, name)) &&
        (query.creator ?? candidate.author) === candidate.author,
    );
    return new Page(sortByQuery(matching, query, "desc"), toIssueJson);
  },
  "POST ~/issues issues": (call) => {
    const { repo, caller, body } = call;
    const parent = body.parent_issue_id && !call.site.enterprise && getIssueById(call, body.parent_issue_id);
    const opened = issues.openIssue(repo, caller, {
      title: body.title,
      body: body.body,
      labels: getLabelNames(body.labels ?? []),
    });
    if (parent) links.addSubIssue(parent, caller, opened);
    return toIssueJson(opened);
  },
  [`GET ~/issues/{issue_number} ${ISSUES_OR_PULLS}`]: (call) => toIssueJson(getPathIssue(call)),
  [`PATCH ~/issues/{issue_number} ${ISSUES_OR_PULLS}`]: (call) => {
    const [subject, { caller, body }] = [getPathIssue(call), call];
    issues.editIssue(subject, caller, body);
    if (body.labels) issues.setLabels(subject, caller, getLabelNames(body));
    if (body.state === "closed") issues.closeIssue(subject, caller, body.state_reason ?? undefined);
    if (body.state === "open") (subject.pull ? reopenPull : issues.reopenIssue)(subject, caller);
    return toIssueJson(subject);
  },

  [`GET ~/labels ${ISSUES_OR_PULLS}`]: ({ repo }) => new Page(repo.labels, toLabelJson),
  [`POST ~/labels ${ISSUES_OR_PULLS}`]: ({ repo, body }) => toLabelJson(issues.createLabel(repo, body)),
  [`GET ~/labels/{name} ${ISSUES_OR_PULLS}`]: ({ repo, path }) =>
    toLabelJson(requireFound(issues.findLabel(repo, path.name))),
  [`PATCH ~/labels/{name} ${ISSUES_OR_PULLS}`]: ({ repo, path, body: { new_name, ...rest } }) =>
    toLabelJson(Object.assign(requireFound(issues.findLabel(repo, path.name)), rest, new_name && { name: new_name })),
  [`GET ~/issues/{issue_number}/labels ${ISSUES_OR_PULLS}`]: (call) => new Page(getPathIssue(call).labels, toLabelJson),
  [`POST ~/issues/{issue_number}/labels ${ISSUES_OR_PULLS}`]: (call) => {
    for (const name of getLabelNames(call.body)) issues.addLabel(getPathIssue(call), call.caller, name);
    return getPathIssue(call).labels.map(toLabelJson);
  },
  [`PUT ~/issues/{issue_number}/labels ${ISSUES_OR_PULLS}`]: (call) => {
    issues.setLabels(getPathIssue(call), call.caller, getLabelNames(call.body));
    return getPathIssue(call).labels.map(toLabelJson);
  },
  [`DELETE ~/issues/{issue_number}/labels/{name} ${ISSUES_OR_PULLS}`]: (call) => {
    issues.removeLabel(getPathIssue(call), call.caller, call.path.name);
    return getPathIssue(call).labels.map(toLabelJson);
  },

  [`GET ~/issues/comments ${ISSUES_OR_PULLS}`]: ({ site, repo, query }) =>
    new Page(
      sortByQuery(
        filterUpdatedSince(filterListed(site, issues.listRepoComments(repo)), query),
        query.sort ? query : {},
        "asc",
      ),
      toCommentJson,
    ),
  [`GET ~/issues/{issue_number}/comments ${ISSUES_OR_PULLS}`]: (call) =>
    new Page(filterUpdatedSince(filterListed(call.site, getPathIssue(call).comments), call.query), toCommentJson),
  [`POST ~/issues/{issue_number}/comments ${ISSUES_OR_PULLS}`]: (call) =>
    toCommentJson(issues.addComment(getPathIssue(call), call.caller, call.body.body)),
  [`GET ~/issues/comments/{comment_id} ${ISSUES_OR_PULLS}`]: (call) => toCommentJson(getPathComment(call)),
  [`PATCH ~/issues/comments/{comment_id} ${ISSUES_OR_PULLS}`]: (call) => {
    issues.editComment(getPathComment(call), call.caller, call.body.body);
    return toCommentJson(getPathComment(call));
  },
  [`DELETE ~/issues/comments/{comment_id} ${ISSUES_OR_PULLS}`]: (call) =>
    issues.deleteComment(getPathComment(call), call.caller),
  [`GET ~/issues/comments/{comment_id}/reactions ${ISSUES_OR_PULLS}`]: (call) =>
    new Page(getPathComment(call).reactions, toReactionJson),
  [`POST ~/issues/comments/{comment_id}/reactions ${ISSUES_OR_PULLS}`]: (call) =>
    handleReaction(getPathComment(call), call),
  "POST ~/issues/{issue_number}/reactions issues": (call) => handleReaction(getPathIssue(call), call),

  [`GET ~/issues/events ${ISSUES_OR_PULLS}`]: ({ site, repo }) => {
    const all = repo.issues.flatMap((subject) =>
      subject.events.map((event) => ({ ...event, subject, deleted: subject.deleted })),
    );
    return new Page(sortByQuery(filterListed(site, all), {}, "desc"), (event) => ({
      ...toEventJson(event),
      issue: toIssueJson(event.subject),
    }));
  },
  // This endpoint's schema has no variant for `closed` and `reopened`, which GitHub sends. Its most permissive variant
  // accepts them.
  [`GET ~/issues/{issue_number}/events ${ISSUES_OR_PULLS}`]: (call) =>
    new Page(filterListed(call.site, getPathIssue(call).events), (event) => {
      const json = toTypedEventJson(event);
      return json.$as.startsWith("state") ? { ...json, $as: "locked-issue-event" } : json;
    }),
  [`GET ~/issues/{issue_number}/timeline ${ISSUES_OR_PULLS}`]: (call) => new Page(getTimelineJson(getPathIssue(call))),

  "GET ~/issues/{issue_number}/parent issues": (call) => toIssueJson(requireFound(getPathIssue(call).parent)),
  "GET ~/issues/{issue_number}/sub_issues issues": (call) => createVisiblePage(call, getPathIssue(call).subIssues),
  "POST ~/issues/{issue_number}/sub_issues issues": (call) => {
    links.addSubIssue(
      getPathIssue(call),
      call.caller,
      getIssueById(call, call.body.sub_issue_id),
      call.body.replace_parent,
    );
    return toIssueJson(getPathIssue(call));
  },
  "DELETE ~/issues/{issue_number}/sub_issue issues": (call) => {
    links.removeSubIssue(getPathIssue(call), getIssueById(call, call.body.sub_issue_id));
    return toIssueJson(getPathIssue(call));
  },
  "GET ~/issues/{issue_number}/dependencies/blocking issues": (call) =>
    createVisiblePage(call, listBlockedIssues(getPathIssue(call))),
  "GET ~/issues/{issue_number}/dependencies/blocked_by issues": (call) =>
    createVisiblePage(call, getPathIssue(call).blockedBy),
  "POST ~/issues/{issue_number}/dependencies/blocked_by issues": (call) => {
    links.addBlocker(getPathIssue(call), call.caller, getIssueById(call, call.body.issue_id));
    return toIssueJson(getPathIssue(call));
  },
  "DELETE ~/issues/{issue_number}/dependencies/blocked_by/{issue_id} issues": (call) => {
    links.removeBlocker(getPathIssue(call), call.caller, getIssueById(call, call.path.issue_id));
    return toIssueJson(getPathIssue(call));
  },
};
