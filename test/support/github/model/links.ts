// Sub-issues and "blocked by". As on GitHub, neither changes an issue's `updated_at`.
import { emitWebhook } from "./events.ts";
import { toIssueJson } from "./json.ts";
import { ApiError, type Caller, type Issue, requireFound } from "./state.ts";

const createLinkError = (message: string) => new ApiError(422, `Validation failed: ${message}`);
const listAncestors = (issue: Issue | null): Issue[] => (issue ? [issue, ...listAncestors(issue.parent)] : []);

export function addSubIssue(parent: Issue, caller: Caller, child: Issue, replace = false) {
  if (child.pull || parent.pull) throw createLinkError("A pull request cannot be linked");
  if (child.parent === parent) throw createLinkError("Issue may not contain duplicate sub-issues");
  if (child.parent && !replace) throw createLinkError("Sub issue may only have one parent");
  if (listAncestors(parent).includes(child)) throw createLinkError("Sub issue may not create a circular dependency");
  if (listAncestors(parent).length >= 8) throw createLinkError("Sub issues may be nested 8 levels deep");
  if (parent.subIssues.length >= 100) throw createLinkError("Parent cannot have more than 100 sub-issues");
  if (child.parent) removeSubIssue(child.parent, child);
  child.parent = parent;
  parent.subIssues.push(child);
  emitWebhook(parent.repo, caller, "sub_issues", { action: "sub_issue_added", sub_issue: toIssueJson(child) });
}

export function removeSubIssue(parent: Issue, child: Issue) {
  requireFound(parent.subIssues.find((other) => other === child));
  parent.subIssues = parent.subIssues.filter((other) => other !== child);
  child.parent = null;
}

export function addBlocker(issue: Issue, caller: Caller, blocker: Issue) {
  if (issue.pull || blocker.pull) throw createLinkError("A pull request cannot be linked");
  if (issue.blockedBy.includes(blocker)) throw createLinkError("Target issue has already been taken");
  const upstream = new Set([blocker]);
  for (const next of upstream) for (const transitiveBlocker of next.blockedBy) upstream.add(transitiveBlocker);
  if (upstream.has(issue)) throw createLinkError("This dependency would create a cycle");
  const blocked = issue.repo.issues.filter((other) => other.blockedBy.includes(blocker));
  if (issue.blockedBy.length >= 50 || blocked.length >= 50) throw createLinkError("An issue can have 50 dependencies");
  issue.blockedBy.push(blocker);
  emitWebhook(issue.repo, caller, "issue_dependencies", {
    action: "blocked_by_added",
    blocked_issue: toIssueJson(issue),
  });
}

export function removeBlocker(issue: Issue, caller: Caller, blocker: Issue) {
  requireFound(issue.blockedBy.find((other) => other === blocker));
  issue.blockedBy = issue.blockedBy.filter((other) => other !== blocker);
  emitWebhook(issue.repo, caller, "issue_dependencies", {
    action: "blocked_by_removed",
    blocked_issue: toIssueJson(issue),
  });
}
