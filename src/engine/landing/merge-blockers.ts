// Decides whether a pull request that `planLanding` offers may be merged now.
import type { MergeBlocker } from "../../schema/pull-records.ts";

/** What the backend has read about an open pull request. */
export interface PullFacts {
  head: string;
  isDraft: boolean;
  isInMergeQueue: boolean;
  hasMergeQueue: boolean;
  /** The login of a reviewer who requests changes, empty for a deleted account. Null if there is none. */
  changesRequestedBy: string | null;
  lacksRequiredReview: boolean;
  ciState: "unseen" | "none" | "approval" | "unfinished" | "skipped" | "passed" | "broken" | "failed";
  failedChecks: string[];
  hasConflict: boolean;
  /** A rule of the base requires an up-to-date branch, and this one is not. */
  isBehindBase: boolean;
  violatesRule: boolean;
  /** A check that is not required has failed or not finished. */
  isUnstable: boolean;
  isMergeabilityUnknown: boolean;
}

/**
 * Returns the reason why `pull` must not be merged now, or null. Checks the branch rules here, because GitHub lets an
 * administrator's token bypass them. If `unattended`, every check must have finished.
 */
export function getMergeBlocker(pull: PullFacts, unattended: boolean): MergeBlocker | null {
  const { ciState } = pull;
  const isBlocked = pull.violatesRule && !pull.hasMergeQueue;
  if (pull.isInMergeQueue) return { code: "in_merge_queue" };
  if (pull.isDraft) return { code: "draft" };
  if (pull.changesRequestedBy !== null) return { code: "changes_requested", detail: pull.changesRequestedBy };
  if (ciState === "failed") return { code: "ci_failed", detail: pull.failedChecks.join(", ") };
  if (ciState === "broken") return { code: "ci_broken" };
  if (pull.hasConflict) return { code: "conflict" };
  if (pull.isBehindBase && !pull.hasMergeQueue) return { code: "behind_base" };
  if (unattended || isBlocked) {
    if (ciState === "approval") return { code: "ci_needs_approval" };
    if (ciState === "unfinished") return { code: "ci_unfinished" };
  }
  if (unattended && ciState === "unseen") return { code: "ci_unreadable" };
  if (ciState === "unseen" && pull.isUnstable) return { code: "ci_unreadable_unstable" };
  if (pull.lacksRequiredReview) return { code: "review_missing" };
  if (isBlocked) return { code: ciState === "none" ? "rule_unmet_without_checks" : "rule_unmet" };
  return pull.isMergeabilityUnknown ? { code: "mergeability_unknown" } : null;
}
