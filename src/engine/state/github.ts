import type { Event, RecordEvent } from "../../schema/events.ts";
import type { IssueRecord, PendingCreation, Reactions } from "../../schema/issue-records.ts";
import type { CheckRecord, CiRecord, MergeRecord, PullRecord } from "../../schema/pull-records.ts";

/** What muster last wrote to GitHub or read from it. The maps are keyed by item id. */
export interface GitHubRecords {
  issues: Map<string, IssueRecord>;
  pendingCreation: PendingCreation | undefined;
  polledUntil: string;
  pendingReactions: Reactions;
  pulls: Map<string, PullRecord>;
  checks: Map<string, CheckRecord>;
  ci: Map<string, CiRecord>;
  merges: Map<string, MergeRecord>;
  reviewSuperseded: boolean;
  keptJoins: string[];
}

export function createGitHubRecords(): GitHubRecords {
  return {
    issues: new Map(),
    pendingCreation: undefined,
    polledUntil: "",
    pendingReactions: {},
    pulls: new Map(),
    checks: new Map(),
    ci: new Map(),
    merges: new Map(),
    reviewSuperseded: false,
    keptJoins: [],
  };
}

/** Applies `event` if it is a record. A record changes no item, so nothing propagates from it. */
export function applyRecordEvent(github: GitHubRecords, event: Event): event is RecordEvent {
  if (event.type === "issue_recorded") github.issues.set(event.item, event.record);
  else if (event.type === "issues_creating") github.pendingCreation = event.batch;
  else if (event.type === "issues_polled") github.polledUntil = event.until;
  else if (event.type === "reactions_pending") github.pendingReactions = event.reactions;
  else if (event.type === "pull_recorded") github.pulls.set(event.item, event.record);
  else if (event.type === "check_written") github.checks.set(event.item, event.record);
  else if (event.type === "ci_recorded") github.ci.set(event.item, event.record);
  else if (event.type === "merge_attempted") github.merges.set(event.item, event.record);
  else if (event.type === "review_superseded") github.reviewSuperseded = true;
  else if (event.type === "joins_kept") github.keptJoins = event.branches;
  else return event.type === "request_handled";
  return true;
}
