// Repositories, issues and pull requests as GraphQL objects. A function-valued property is a field resolver.
import { canPush, canSeeRepo, requirePermission } from "../model/access.ts";
import { findLabel } from "../model/issues.ts";
import { formatTimestamp, getIssueWebUrl, getNodeId, getRepoWebUrl, listBlockedIssues } from "../model/json.ts";
import { findQueueEntry, getBranchRules, getReviewDecision, readMergeState } from "../model/merging.ts";
import { listClosingIssues, listOpinionatedReviews, listPullChanges, listPullCommits } from "../model/pulls.ts";
import {
  filterListed,
  type Issue,
  listRepoPulls,
  type PullIssue,
  type Repo,
  resolveCommitish,
} from "../model/state.ts";
import { filterUpdatedSince, sortByQuery } from "../rest/route.ts";
import { createListResolver, requireResolved, toEnumValue } from "./connection.ts";
import {
  createReactionsResolver,
  createRollupResolver,
  getAuthoredFields,
  toActorNode,
  toCommitNode,
  toLabelNode,
  toRefNode,
} from "./parts.ts";

const getStateEnum = (issue: Issue) => (issue.pull?.merged ? "MERGED" : toEnumValue(issue.state));
const createLinkedIssuesResolver = (getIssues) =>
  createListResolver(
    (_, { caller }) => getIssues().filter((issue) => !issue.deleted && canSeeRepo(caller, issue.repo)),
    toIssueNode,
  );

export const toCommentNode = (comment) => ({
  __typename: "IssueComment",
  ...getAuthoredFields(comment.issue.repo, comment),
  id: `IC_${comment.id}`,
  url: `${getIssueWebUrl(comment.issue)}#issuecomment-${comment.id}`,
  reactions: createReactionsResolver(comment),
  issue: () => toIssueNode(comment.issue),
});

const toReviewNode = (issue: PullIssue, review) => ({
  __typename: "PullRequestReview",
  ...getAuthoredFields(issue.repo, review),
  id: `PRR_${review.id}`,
  state: review.state,
  submittedAt: formatTimestamp(review.createdAt),
  commit: toCommitNode(issue.repo, review.commit),
  authorCanPushToRepository: canPush(issue.repo, review.author),
  comments: createListResolver(
    () => review.comments,
    (comment) => ({
      ...getAuthoredFields(issue.repo, comment),
      id: `PRRC_${comment.id}`,
      path: comment.path,
      line: comment.line,
      originalLine: comment.line,
    }),
  ),
});

function toEventNode(repo: Repo, { id, event, actor, createdAt, label, rename, reason, commit, closer }) {
  const name = event === "renamed" ? "renamed_title" : event;
  const commitOrNull = commit ? toCommitNode(repo, commit) : null;
  return {
    __typename: `${name}_event`.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase()),
    id: `E_${id}`,
    actor: toActorNode(actor),
    createdAt: formatTimestamp(createdAt),
    label: label && toLabelNode(label),
    stateReason: toEnumValue(reason),
    closer: () => (closer ? toIssueNode(closer) : commitOrNull),
    commit: commitOrNull,
    previousTitle: rename?.from,
    currentTitle: rename?.to,
    previousRefName: rename?.from,
    currentRefName: rename?.to,
  };
}

function getTimelineNodes(issue: Issue, args) {
  const toNode = (entry) =>
    entry.event ? toEventNode(issue.repo, entry) : entry.issue ? toCommentNode(entry) : toReviewNode(issue, entry);
  const types = args.itemTypes?.map((type) => type.replaceAll("_", ""));
  return filterListed(issue.repo.site, [...issue.events, ...issue.comments, ...(issue.pull?.reviews ?? [])])
    .filter(({ createdAt }) => !args.since || createdAt >= Date.parse(args.since))
    .sort((a, b) => a.id - b.id)
    .map(toNode)
    .filter((node) => !types || types.includes(toEnumValue(node.__typename)));
}

function getPullFields(issue: PullIssue) {
  const { repo, pull } = issue;
  // `mergeable` and `mergeStateStatus` of one object count as a single read.
  let state: string | undefined;
  const getMergeState = () => {
    state ??= readMergeState(issue);
    return state;
  };
  const createReviewsResolver = (getReviews) =>
    createListResolver(
      (args) => filterListed(repo.site, getReviews(args)),
      (review) => toReviewNode(issue, review),
    );
  return {
    __typename: "PullRequest",
    isDraft: pull.draft,
    isCrossRepository: pull.fork !== null,
    headRepositoryOwner: toActorNode(pull.fork ?? repo.owner),
    headRefName: pull.head,
    headRefOid: pull.headSha,
    headRef: () =>
      pull.fork
        ? { name: pull.head, target: toCommitNode(repo, pull.headSha) }
        : toRefNode(repo, `refs/heads/${pull.head}`),
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => toRefNode(repo, `refs/heads/${pull.base}`),
    merged: pull.merged !== null,
    mergedAt: formatTimestamp(pull.merged?.at),
    mergedBy: toActorNode(pull.merged?.by),
    mergeCommit: pull.merged && toCommitNode(repo, pull.merged.sha),
    mergeable: () => ({ UNKNOWN: "UNKNOWN", DIRTY: "CONFLICTING" })[getMergeState()] ?? "MERGEABLE",
    mergeStateStatus: getMergeState,
    isMergeQueueEnabled: getBranchRules(issue).queue ?? false,
    isInMergeQueue: findQueueEntry(issue) !== undefined,
    mergeQueueEntry: findQueueEntry(issue)
      ? { state: "AWAITING_CHECKS", headCommit: toCommitNode(repo, findQueueEntry(issue).sha) }
      : null,
    autoMergeRequest: null,
    stack: pull.stack ? { number: pull.stack } : null,
    reviewDecision: () => getReviewDecision(issue),
    reviews: createReviewsResolver(({ states }) =>
      pull.reviews.filter((review) => !states || states.includes(review.state)),
    ),
    latestOpinionatedReviews: createReviewsResolver(({ writersOnly }) =>
      listOpinionatedReviews(issue).filter(({ author }) => !writersOnly || canPush(repo, author)),
    ),
    closingIssuesReferences: createLinkedIssuesResolver(() => listClosingIssues(issue)),
    files: createListResolver(
      () => listPullChanges(issue),
      (change) => change,
    ),
    commits: createListResolver(
      () => listPullCommits(issue),
      ({ sha }) => ({ commit: toCommitNode(repo, sha) }),
    ),
    statusCheckRollup: createRollupResolver(repo, pull.headSha),
  };
}

function getIssueFields(issue: Issue) {
  const countOpen = (issues) => issues.filter(({ state }) => state === "open").length;
  return {
    __typename: "Issue",
    stateReason: toEnumValue(issue.reason),
    parent: () => issue.parent && toIssueNode(issue.parent),
    subIssues: createLinkedIssuesResolver(() => issue.subIssues),
    subIssuesSummary: { total: issue.subIssues.length, completed: issue.subIssues.length - countOpen(issue.subIssues) },
    blockedBy: createLinkedIssuesResolver(() => issue.blockedBy),
    blocking: createLinkedIssuesResolver(() => listBlockedIssues(issue)),
    issueDependenciesSummary: () => ({
      blockedBy: countOpen(issue.blockedBy),
      totalBlockedBy: issue.blockedBy.length,
      blocking: countOpen(listBlockedIssues(issue)),
      totalBlocking: listBlockedIssues(issue).length,
    }),
  };
}

export const toIssueNode = (issue: Issue) => ({
  ...getAuthoredFields(issue.repo, issue),
  id: getNodeId(issue),
  number: issue.number,
  title: issue.title,
  url: getIssueWebUrl(issue),
  state: getStateEnum(issue),
  closed: issue.state === "closed",
  closedAt: formatTimestamp(issue.closedAt),
  repository: () => toRepoNode(issue.repo),
  labels: createListResolver(() => issue.labels, toLabelNode),
  comments: createListResolver(() => filterListed(issue.repo.site, issue.comments), toCommentNode),
  reactions: createReactionsResolver(issue),
  timelineItems: createListResolver(
    (args) => getTimelineNodes(issue, args),
    (node) => node,
  ),
  ...(issue.pull ? getPullFields(issue) : getIssueFields(issue)),
});

function searchIssues(repo: Repo, issues: Issue[], { orderBy, filterBy = {}, ...args }) {
  const { states, labels, headRefName, baseRefName, createdBy } = { ...args, ...filterBy };
  const matching = filterUpdatedSince(filterListed(repo.site, issues), filterBy).filter(
    (issue) =>
      (!states || states.includes(getStateEnum(issue))) &&
      (!labels || labels.some((name) => findLabel(issue, name))) &&
      (!createdBy || createdBy === issue.author) &&
      (!headRefName || headRefName === issue.pull.head) &&
      (!baseRefName || baseRefName === issue.pull.base),
  );
  const sort = orderBy?.field === "UPDATED_AT" ? "updated" : "created";
  return sortByQuery(matching, { sort, direction: orderBy?.direction.toLowerCase() }, "asc");
}

export function toRepoNode(repo: Repo) {
  const { settings } = repo;
  const createIssueResolver =
    (description, scope, predicate) =>
    ({ number }, { caller }) => {
      requirePermission(caller, repo, scope, "read");
      const issue = repo.issues[number - 1];
      return toIssueNode(
        requireResolved(
          issue && !issue.deleted && predicate(issue) && issue,
          `${description} with the number of ${number}`,
        ),
      );
    };
  const createIssueListResolver = (scope, getIssues) =>
    createListResolver(
      (args, { caller }) => requirePermission(caller, repo, scope, "read") ?? searchIssues(repo, getIssues(), args),
      toIssueNode,
    );
  return {
    __typename: "Repository",
    id: `R_${repo.id}`,
    databaseId: repo.id,
    name: repo.name,
    nameWithOwner: repo.fullName,
    owner: toActorNode(repo.owner),
    url: getRepoWebUrl(repo),
    isPrivate: settings.private,
    isArchived: false,
    hasIssuesEnabled: true,
    deleteBranchOnMerge: settings.deleteBranchOnMerge,
    mergeCommitAllowed: settings.mergeMethods.includes("merge"),
    squashMergeAllowed: settings.mergeMethods.includes("squash"),
    rebaseMergeAllowed: settings.mergeMethods.includes("rebase"),
    viewerPermission: (_, { caller }) => toEnumValue(repo.roles.get(caller.login)),
    defaultBranchRef: () => toRefNode(repo, `refs/heads/${settings.defaultBranch}`),
    ref: ({ qualifiedName: name }) => toRefNode(repo, name.startsWith("refs/") ? name : `refs/heads/${name}`),
    refs: createListResolver(
      ({ refPrefix }) =>
        [...repo.refs.keys()].filter((ref) => ref.startsWith(refPrefix)).map((ref) => toRefNode(repo, ref, refPrefix)),
      (node) => node,
    ),
    object: ({ oid, expression }) => {
      const [name, path] = (oid ?? expression).split(":");
      const sha = resolveCommitish(repo, name === "HEAD" ? settings.defaultBranch : name);
      if (!sha || !path) return sha ? toCommitNode(repo, sha) : null;
      const text = repo.git.read(sha, path);
      return text === undefined ? null : { __typename: "Blob", text };
    },
    label: ({ name }) => (findLabel(repo, name) ? toLabelNode(findLabel(repo, name)) : null),
    labels: createListResolver(({ query = "" }) => repo.labels.filter(({ name }) => name.includes(query)), toLabelNode),
    issue: createIssueResolver("an Issue", "issues", (issue) => !issue.pull),
    pullRequest: createIssueResolver("a PullRequest", "pull_requests", (issue) => issue.pull),
    issueOrPullRequest: createIssueResolver("an issue or pull request", "issues", () => true),
    issues: createIssueListResolver("issues", () => repo.issues.filter((issue) => !issue.pull)),
    pullRequests: createIssueListResolver("pull_requests", () => listRepoPulls(repo)),
  };
}
