import type { Report, Verdict } from "../../../schema/results.ts";
/** What the worker, the reviewer and users have stated about the item's change. */
export interface ItemReview {
  report: Report | null;
  handoff: string | null;
  verdict: Verdict | null;
  /** The tree that the approval applies to. */
  approvedTree: string | null;
  /** True if its title, body or criteria changed after its last review started. */
  hasUnreviewedEdit: boolean;
  probed: boolean;
  /** True if a user has approved its change to a public API. */
  riskApproved: boolean;
  /** True if a user has told it to continue without its dropped dependencies. */
  ignoresDropped: boolean;
}

export function createItemReview(): ItemReview {
  return {
    report: null,
    handoff: null,
    verdict: null,
    approvedTree: null,
    hasUnreviewedEdit: false,
    probed: false,
    riskApproved: false,
    ignoresDropped: false,
  };
}
