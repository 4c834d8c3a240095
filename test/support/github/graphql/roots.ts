// The root fields of queries and mutations.
import { canSeeRepo, requirePermission } from "../model/access.ts";
import * as issues from "../model/issues.ts";
import { getNodeId } from "../model/json.ts";
import * as links from "../model/links.ts";
import { dequeuePullRequest, enqueuePullRequest, mergePullRequest } from "../model/merging.ts";
import { openPull, reopenPull, retargetPullRequest, setDraft } from "../model/pulls.ts";
import { ApiError } from "../model/state.ts";
import { requireResolved } from "./connection.ts";
import { toCommentNode, toIssueNode, toRepoNode } from "./nodes.ts";
import { REACTIONS, toActorNode, toLabelNode, toReactionNode } from "./parts.ts";

const NODE_TYPES = {
  R: { all: (repo) => [repo], toNode: toRepoNode, scope: "issues" },
  I: { all: (repo) => repo.issues.filter((issue) => !issue.deleted), toNode: toIssueNode, scope: "issues" },
  PR: { all: (repo) => repo.issues, toNode: toIssueNode, scope: "pull_requests" },
  IC: { all: issues.listRepoComments, toNode: toCommentNode, scope: "issues|pull_requests" },
  LA: { all: (repo) => repo.labels, toNode: toLabelNode, scope: "issues|pull_requests" },
};

function findByNodeId({ site, caller }, id: string) {
  const [prefix, number] = id.split("_");
  for (const repo of site.repos.values()) {
    const entity =
      canSeeRepo(caller, repo) && NODE_TYPES[prefix]?.all(repo).find((candidate) => candidate.id === Number(number));
    if (entity && (!entity.number || getNodeId(entity) === id)) return { repo, entity, ...NODE_TYPES[prefix] };
  }
  return requireResolved(undefined, `a node with the global id of '${id}'`);
}

function resolveNode(context, id: string) {
  const { entity, toNode } = findByNodeId(context, id);
  return toNode(entity);
}

export const queries = {
  viewer: (_, { caller }) => ({ ...toActorNode(caller.login), login: caller.login }),
  rateLimit: (_, { points }) => ({ cost: points, limit: 1000, remaining: 999 }),
  node: ({ id }, context) => resolveNode(context, id),
  nodes: ({ ids }, context) =>
    ids.map((id) => {
      try {
        return resolveNode(context, id);
      } catch (error) {
        return error;
      }
    }),
  repository: ({ owner, name }, { site, caller }) => {
    const repo = site.repos.get(`${owner}/${name}`.toLowerCase());
    return toRepoNode(
      requireResolved(repo && canSeeRepo(caller, repo) && repo, `a Repository with the name '${owner}/${name}'`),
    );
  },
};

/**
 * `idField` is the input field with the id of the mutated entity. The payload returns that entity under every possible
 * field name.
 */
function defineMutation(idField: string, applyChange, scope?: string) {
  return ({ input }, context) => {
    const { caller } = context;
    const target = findByNodeId(context, input[idField]);
    requirePermission(caller, target.repo, scope ?? target.scope, "write");
    const extraFields = applyChange(target.entity, caller, input, (id) => findByNodeId(context, id).entity);
    const names = ["issue", "pullRequest", "labelable", "subject", "issueComment"];
    const node = target.toNode(target.entity);
    return {
      clientMutationId: input.clientMutationId ?? null,
      ...Object.fromEntries(names.map((name) => [name, node])),
      ...extraFields,
    };
  };
}

const getLabelNames = (input, getEntity) => (input.labelIds ?? []).map((id) => getEntity(id).name);

export const mutations = {
  createLabel: defineMutation("repositoryId", (repo, _, input) => {
    if (issues.findLabel(repo, input.name)) throw new ApiError(422, "Name has already been taken");
    return { label: toLabelNode(issues.createLabel(repo, input)) };
  }),
  createIssue: defineMutation("repositoryId", (repo, caller, input, getEntity) => {
    const issue = issues.openIssue(repo, caller, {
      title: input.title,
      body: input.body,
      labels: getLabelNames(input, getEntity),
    });
    if (input.parentIssueId) links.addSubIssue(getEntity(input.parentIssueId), caller, issue);
    return { issue: toIssueNode(issue) };
  }),
  updateIssue: defineMutation("id", (issue, caller, input, getEntity) => {
    issues.editIssue(issue, caller, input);
    if (input.labelIds) issues.setLabels(issue, caller, getLabelNames(input, getEntity));
    if (input.state) (input.state === "OPEN" ? issues.reopenIssue : issues.closeIssue)(issue, caller);
  }),
  closeIssue: defineMutation("issueId", (issue, caller, input) =>
    issues.closeIssue(issue, caller, input.stateReason?.toLowerCase()),
  ),
  reopenIssue: defineMutation("issueId", (issue, caller) => issues.reopenIssue(issue, caller)),
  addLabelsToLabelable: defineMutation("labelableId", (issue, caller, input, getEntity) => {
    for (const name of getLabelNames(input, getEntity)) issues.addLabel(issue, caller, name);
  }),
  removeLabelsFromLabelable: defineMutation("labelableId", (issue, caller, input, getEntity) => {
    for (const name of getLabelNames(input, getEntity))
      if (issues.findLabel(issue, name)) issues.removeLabel(issue, caller, name);
  }),
  addComment: defineMutation("subjectId", (issue, caller, { body }) => ({
    commentEdge: { node: toCommentNode(issues.addComment(issue, caller, body)) },
  })),
  updateIssueComment: defineMutation("id", (comment, caller, { body }) => issues.editComment(comment, caller, body)),
  deleteIssueComment: defineMutation("id", (comment, caller) => issues.deleteComment(comment, caller)),
  addReaction: defineMutation("subjectId", (subject, caller, { content }) => {
    const { repo } = subject.issue ?? subject;
    return {
      reaction: toReactionNode(
        issues.addReaction(repo, subject, caller, REACTIONS[content] ?? content.toLowerCase()).reaction,
      ),
    };
  }),
  addSubIssue: defineMutation("issueId", (issue, caller, input, getEntity) => {
    links.addSubIssue(issue, caller, getEntity(input.subIssueId), input.replaceParent);
    return { subIssue: toIssueNode(getEntity(input.subIssueId)) };
  }),
  removeSubIssue: defineMutation("issueId", (issue, _, input, getEntity) =>
    links.removeSubIssue(issue, getEntity(input.subIssueId)),
  ),
  addBlockedBy: defineMutation("issueId", (issue, caller, input, getEntity) => {
    links.addBlocker(issue, caller, getEntity(input.blockingIssueId));
    return { blockingIssue: toIssueNode(getEntity(input.blockingIssueId)) };
  }),
  removeBlockedBy: defineMutation("issueId", (issue, caller, input, getEntity) =>
    links.removeBlocker(issue, caller, getEntity(input.blockingIssueId)),
  ),

  createPullRequest: defineMutation(
    "repositoryId",
    (repo, caller, input) => ({
      pullRequest: toIssueNode(openPull(repo, caller, { ...input, head: input.headRefName, base: input.baseRefName })),
    }),
    "pull_requests",
  ),
  updatePullRequest: defineMutation("pullRequestId", (issue, caller, input) => {
    if (input.baseRefName) retargetPullRequest(issue, caller, input.baseRefName);
    issues.editIssue(issue, caller, input);
    if (input.state) (input.state === "OPEN" ? reopenPull : issues.closeIssue)(issue, caller);
  }),
  closePullRequest: defineMutation("pullRequestId", (issue, caller) => issues.closeIssue(issue, caller)),
  reopenPullRequest: defineMutation("pullRequestId", (issue, caller) => reopenPull(issue, caller)),
  markPullRequestReadyForReview: defineMutation("pullRequestId", (issue, caller) => setDraft(issue, caller, false)),
  convertPullRequestToDraft: defineMutation("pullRequestId", (issue, caller) => setDraft(issue, caller, true)),
  enqueuePullRequest: defineMutation(
    "pullRequestId",
    (issue, caller, input) => enqueuePullRequest(issue, caller, input.expectedHeadOid),
    "contents",
  ),
  dequeuePullRequest: defineMutation("id", (issue, caller) => dequeuePullRequest(issue, caller), "contents"),
  mergePullRequest: defineMutation(
    "pullRequestId",
    (issue, caller, input) =>
      void mergePullRequest(issue, caller, {
        merge_method: input.mergeMethod?.toLowerCase(),
        sha: input.expectedHeadOid,
      }),
    "contents",
  ),
};
