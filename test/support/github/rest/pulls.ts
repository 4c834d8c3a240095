import { closeIssue, editIssue } from "../model/issues.ts";
import { toAuthoredJson, toPullJson, toReviewJson, toUserJson } from "../model/json.ts";
import {
  enqueuePullRequest,
  findQueueEntry,
  getBranchRules,
  mergePullRequest,
  readMergeState,
} from "../model/merging.ts";
import {
  addReview,
  listPullChanges,
  listPullCommits,
  openPull,
  reopenPull,
  retargetPullRequest,
} from "../model/pulls.ts";
import { ApiError, filterListed, listRepoPulls, requireFound, requirePull, resolveCommitish } from "../model/state.ts";
import { toCommitJson } from "./repos.ts";
import { filterByState, findById, Page, Reply, type Routes, sortByQuery } from "./route.ts";

const getPathPull = ({ repo, path }) => requirePull(repo, path.pull_number);
const getPathReview = (call) => requireFound(findById(getPathPull(call).pull.reviews, call.path.review_id));

function toFullPullJson(issue, state = "UNKNOWN") {
  const { merged } = issue.pull;
  return {
    ...toPullJson(issue),
    merged: merged !== null,
    merged_by: merged && toUserJson(merged.by),
    mergeable: state === "UNKNOWN" ? null : state !== "DIRTY",
    mergeable_state: state.toLowerCase(),
    comments: issue.comments.length,
  };
}

const toInlineCommentsJson = (repo, parentReview) =>
  parentReview.comments.map((comment) => ({
    ...toAuthoredJson(repo, comment),
    path: comment.path,
    line: comment.line,
    original_line: comment.line,
    commit_id: parentReview.commit,
    original_commit_id: parentReview.commit,
    pull_request_review_id: parentReview.id,
  }));

function performAsyncMerge(issue, caller, { merge_action = "default", merge_method, sha, ...rest }) {
  try {
    if (merge_action === "merge_queue" || (merge_action === "default" && getBranchRules(issue).queue)) {
      enqueuePullRequest(issue, caller, sha);
      return { status: "enqueued", details: { message: "Pull request was added to the merge queue." } };
    }
    const merged = mergePullRequest(issue, caller, {
      ...rest,
      sha,
      merge_method: merge_method === "default" ? undefined : merge_method,
    });
    return { status: "merged", details: { message: "Pull request was merged.", sha: merged } };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { status: "failed", details: { message: error.message } };
  }
}

export const pullRoutes: Routes = {
  "GET ~/pulls pull_requests": ({ site, repo, query }) => {
    // Without its `owner:` prefix, the head filter is ignored.
    const hasHead = ({ fork, head }) => !query.head?.includes(":") || query.head === `${fork ?? repo.owner}:${head}`;
    const matching = filterByState(filterListed(site, listRepoPulls(repo)), query).filter(
      (issue) => hasHead(issue.pull) && (query.base ?? issue.pull.base) === issue.pull.base,
    );
    return new Page(sortByQuery(matching, query, query.sort === "updated" ? "asc" : "desc"), toPullJson);
  },
  "POST ~/pulls pull_requests": ({ repo, caller, body }) => toFullPullJson(openPull(repo, caller, body)),
  "GET ~/pulls/{pull_number} pull_requests": (call) =>
    toFullPullJson(getPathPull(call), readMergeState(getPathPull(call))),
  "PATCH ~/pulls/{pull_number} pull_requests": (call) => {
    const [issue, { caller, body }] = [getPathPull(call), call];
    if (body.base) retargetPullRequest(issue, caller, body.base);
    if (body.state === "open") reopenPull(issue, caller);
    editIssue(issue, caller, body);
    if (body.state === "closed") closeIssue(issue, caller);
    return toFullPullJson(issue);
  },
  "GET ~/pulls/{pull_number}/files pull_requests": (call) =>
    new Page(listPullChanges(getPathPull(call)), ({ path, ...change }) => ({
      ...change,
      filename: path,
      changes: change.additions + change.deletions,
    })),
  "GET ~/pulls/{pull_number}/commits pull_requests": (call) =>
    new Page(listPullCommits(getPathPull(call)), toCommitJson),
  "GET ~/commits/{commit_sha}/pulls pull_requests": ({ repo, path }) => {
    const sha = resolveCommitish(repo, path.commit_sha);
    const containingPulls = listRepoPulls(repo).filter(
      (issue) => issue.pull.merged?.sha === sha || listPullCommits(issue).some((commit) => commit.sha === sha),
    );
    return new Page(containingPulls, toPullJson);
  },

  "GET ~/pulls/{pull_number}/reviews pull_requests": (call) =>
    new Page(filterListed(call.site, getPathPull(call).pull.reviews), (entry) =>
      toReviewJson(getPathPull(call), entry),
    ),
  "POST ~/pulls/{pull_number}/reviews pull_requests": (call) =>
    toReviewJson(getPathPull(call), addReview(getPathPull(call), call.caller, call.body)),
  "GET ~/pulls/{pull_number}/reviews/{review_id} pull_requests": (call) =>
    toReviewJson(getPathPull(call), getPathReview(call)),
  "GET ~/pulls/{pull_number}/reviews/{review_id}/comments pull_requests": (call) =>
    new Page(toInlineCommentsJson(call.repo, getPathReview(call))),
  "GET ~/pulls/{pull_number}/comments pull_requests": (call) =>
    new Page(getPathPull(call).pull.reviews.flatMap((entry) => toInlineCommentsJson(call.repo, entry))),

  "PUT ~/pulls/{pull_number}/merge contents": (call) => {
    if (getPathPull(call).pull.stack)
      throw new ApiError(405, "A pull request in a stack cannot be merged with this endpoint");
    return {
      sha: mergePullRequest(getPathPull(call), call.caller, call.body),
      merged: true,
      message: "Pull Request successfully merged",
    };
  },
  "PUT ~/pulls/{pull_number}/merge-async contents": (call) => {
    const [issue, { site, repo, caller, body }] = [getPathPull(call), call];
    const { merged, draft, headSha } = issue.pull;
    if (merged) return { status: "merged", details: { message: "Pull request is already merged.", sha: merged.sha } };
    if (findQueueEntry(issue))
      return { status: "enqueued", details: { message: "Pull request is already in the merge queue." } };
    if (issue.state === "closed" || draft) throw new ApiError(400, "Pull request is closed or a draft.");
    const uuid = `00000000-0000-4000-8000-${String(site.nextId()).padStart(12, "0")}`;
    repo.asyncMerges.set(uuid, performAsyncMerge(issue, caller, body));
    const { merge_method = "default", merge_action = "default", sha = headSha } = body;
    return new Reply(202, {
      status: "pending",
      details: { message: "Merge request enqueued.", uuid, merge_method, merge_action, expected_head_sha: sha },
    });
  },
  "GET ~/pulls/{pull_number}/merge-async/{uuid} contents": ({ repo, path }) =>
    requireFound(repo.asyncMerges.get(path.uuid)),
};
