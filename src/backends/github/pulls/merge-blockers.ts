import { getMergeBlocker, type PullFacts } from "../../../engine/landing/merge-blockers.ts";
import { findObjection, listObjectionSources } from "../../../engine/landing/objections.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getOpenPull, type State } from "../../../engine/state/state.ts";
import { getBlockerKey, type Objection } from "../../../schema/pull-records.ts";
import type { GitHubClient } from "../api/client.ts";
import { readIssueFacts } from "../issues/merge-facts.ts";
import { getCiStatus } from "./ci.ts";
import { isMergeabilityUnknown, type Pull } from "./read.ts";

export function toPullFacts(pull: Pull): PullFacts {
  const ci = getCiStatus(pull);
  const blockingReview = pull.latestOpinionatedReviews.nodes.find(({ state }) => state === "CHANGES_REQUESTED");
  return {
    head: pull.headRefOid,
    isDraft: pull.isDraft,
    isInMergeQueue: pull.isInMergeQueue,
    hasMergeQueue: pull.isMergeQueueEnabled,
    changesRequestedBy: blockingReview ? (blockingReview.author?.login ?? "") : null,
    // `mergeStateStatus` depends on the viewer, so it may not be BLOCKED for an administrator.
    lacksRequiredReview: (pull.reviewDecision ?? "APPROVED") !== "APPROVED",
    ciState: ci.state,
    failedChecks: ci.failures.map(({ name }) => name),
    hasConflict: pull.mergeable === "CONFLICTING",
    isBehindBase: pull.mergeStateStatus === "BEHIND",
    violatesRule: pull.mergeStateStatus === "BLOCKED",
    isUnstable: pull.mergeStateStatus === "UNSTABLE",
    isMergeabilityUnknown: isMergeabilityUnknown(pull),
  };
}

/** Returns the `issueNumbersByPull` argument of `readPulls` that `readObjection` needs for `items`. */
export function getIssueNumbersByPull(state: State, items: Item[]): Map<number, number[]> {
  return new Map(
    items.flatMap((item) => {
      const record = getOpenPull(state, item);
      const issueNumbers = listObjectionSources(state, item).flatMap(({ delivery }) => delivery.issue ?? []);
      return record ? [[record.number, issueNumbers] as const] : [];
    }),
  );
}

/** `pull` must have been read with the issues that `getIssueNumbersByPull` returns for `item`. */
export async function readObjection(
  client: GitHubClient,
  state: State,
  item: Item,
  pull: Pull,
  unattended: boolean,
): Promise<Objection | null> {
  const factsByNumber = await readIssueFacts(client, pull.issues);
  const issues = listObjectionSources(state, item).flatMap(({ id, delivery }) => {
    const facts = factsByNumber.get(delivery.issue ?? 0);
    return facts ? [[id, facts] as const] : [];
  });
  const pullLabels = pull.labels.nodes.map(({ name }) => name);
  return findObjection(state, item, { pullLabels, issues: new Map(issues) }, unattended);
}

/** Returns a string that changes when an automatic merge should be retried. */
export function getMergeFingerprint(pull: Pull): string {
  const facts = toPullFacts(pull);
  const blocker = getMergeBlocker(facts, true);
  return blocker ? getBlockerKey(blocker) : `${pull.mergeStateStatus} ${facts.ciState}`;
}
