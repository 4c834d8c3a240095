// Lands a local run: moves the base branch of the user's repository to a tree that the merge train has verified.

import { planBatchRequest, planBatchResults } from "../../engine/landing/batch.ts";
import type { LandingResult } from "../../engine/landing/results.ts";
import { getBaseCommit, type State } from "../../engine/state/state.ts";
import { planTrain } from "../../engine/train/plan.ts";
import type { Prefix } from "../../engine/train/prefixes.ts";
import { sanitizeCommitMessage } from "../../git/commit-message.ts";
import { commitTree } from "../../git/commits.ts";
import type { Repo } from "../../git/git.ts";
import type { Journal } from "../../journal/run.ts";
import type { Commit } from "../../schema/events.ts";
import { assertBranchMovable, moveBaseBranch } from "./base-branch.ts";

/** Requests the items that may land, and merges those that are verified on the latest base. */
export async function landBranches(repo: Repo, journal: Journal): Promise<LandingResult[]> {
  const { branch } = journal.state.started;
  // Checked before the request too, so that the user does not wait for `verify` only to be refused.
  if (planBatchRequest(journal.state)?.items.length) await assertBranchMovable(repo, branch);
  await journal.transact((record, state) => {
    const request = planBatchRequest(state);
    if (request) record(request);
  });
  const { state } = journal;
  const base = getBaseCommit(state);
  const { passing, steps } = planTrain(state).landing;
  const prefixes = steps.length === 0 ? passing : [];
  const results = planBatchResults(state, prefixes);
  if (prefixes.length === 0) return results;

  let tip = base;
  for (const prefix of prefixes)
    if (prefix.result.tree !== tip.tree) tip = await createLandCommit(repo, state, prefix, tip);
  if (!(await moveBaseBranch(repo, branch, base.commit, tip.commit))) return planBatchResults(state, []);
  await journal.transact((record, latestState) => {
    // Another driver may have recorded `tip` or a later commit in the meantime.
    if (getBaseCommit(latestState).commit === base.commit) record({ type: "base_moved", base: tip });
    for (const { entry } of prefixes) record({ type: "merged", item: entry.item.id, head: entry.head.commit });
  });
  return results;
}

function createLandCommit(repo: Repo, state: State, { entry, result }: Prefix, tip: Commit): Promise<Commit> {
  const { item, head } = entry;
  const extraParents = state.definition.merge_method === "merge" ? [head.commit] : [];
  const title = item.plan.spec.title.split("\n")[0] || `Run ${state.started.run}`;
  return commitTree(
    repo,
    result.tree,
    [tip.commit, ...extraParents],
    sanitizeCommitMessage(`${title}\n\n${item.review.report?.summary ?? ""}`),
  );
}
