import {
  getAutoMergeBlocker,
  hasFlakyAttempt,
  isMergeDue,
  listPendingMerges,
} from "../../../engine/landing/auto-merge.ts";
import { getMergeBlocker } from "../../../engine/landing/merge-blockers.ts";
import { canLandPull, planLanding } from "../../../engine/landing/plan.ts";
import type { LandingResult, MergeResult } from "../../../engine/landing/results.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getBaseCommit, getItem, getOpenPull, isReviewOnly, type State } from "../../../engine/state/state.ts";
import {
  getMergedTree,
  getVerifyBlocker,
  isWaitingForVerify,
  planLandingRequest,
  sortForLanding,
} from "../../../engine/train/merge-gate.ts";
import type { Branches } from "../../../git/branches.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Event } from "../../../schema/events.ts";
import type { MergeBlocker, MergeRecord } from "../../../schema/pull-records.ts";
import type { GitHubClient } from "../api/client.ts";
import { mergePull } from "./merge.ts";
import { getIssueNumbersByPull, getMergeFingerprint, readObjection, toPullFacts } from "./merge-blockers.ts";
import { pollPulls } from "./poll.ts";
import { isHeadStale, type Pull, readPulls, waitForMergeability } from "./read.ts";
import { canHaveUntriggeredCi } from "./workflows.ts";

/** A commit without checks may be too new for CI to have started. */
const CI_START_DELAY_SECONDS = 20;

type PullResult = MergeResult & { pull?: Pull };

/** `mergeable` means that only the result of `verify` can still prevent the merge. */
type PullStatus = PullResult | { outcome: "mergeable"; pull: Pull };

/** One attempt to merge several pull requests. */
interface MergeRound {
  client: GitHubClient;
  branches: Branches;
  journal: Journal;
  unattended: boolean;
  /** True if the item must no longer be merged in this round. */
  shouldSkip(id: string): boolean;
}

async function readMergeBlocker(
  client: GitHubClient,
  state: State,
  item: Item,
  pull: Pull,
  unattended: boolean,
): Promise<MergeBlocker | null> {
  const objection = await readObjection(client, state, item, pull, unattended);
  if (objection) return objection;
  const facts = toPullFacts(pull);
  const blocker =
    getMergeBlocker(facts, unattended) ?? (unattended ? getAutoMergeBlocker(state, item, facts, true) : null);
  // Listing the repository's workflows costs requests, so it is done only if the result depends on them.
  if (blocker?.code !== "ci_untriggered") return blocker;
  return getAutoMergeBlocker(state, item, facts, await canHaveUntriggeredCi(client));
}

async function readPullStatus(round: MergeRound, id: string, pull: Pull | undefined): Promise<PullStatus> {
  const { state } = round.journal;
  const item = getItem(state, id);
  if (pull?.state === "MERGED") return { outcome: "merged" };
  if (pull?.isInMergeQueue) return { outcome: "queued", pull };
  if (pull && isHeadStale(pull)) return { outcome: "blocked", blocker: { code: "stale_head" } };

  const isReviewedHead =
    pull?.state === "OPEN" && pull.headRefOid === item.code.head?.commit && pull.baseRefName === state.started.branch;
  // Without `pull`, the refusal expires as soon as the pull request shows the reviewed commit and base again.
  if (!isReviewedHead || !canLandPull(state, item))
    return { outcome: "blocked", blocker: { code: "changed_since_review" } };
  const blocker = await readMergeBlocker(round.client, state, item, pull, round.unattended);
  return blocker ? { outcome: "blocked", blocker, pull } : { outcome: "mergeable", pull };
}

/** Reads the pull requests of the items `ids` together. */
async function readPullStatuses(round: MergeRound, ids: string[]): Promise<Map<string, PullStatus>> {
  const { state } = round.journal;
  const numbers = new Map(ids.map((id) => [id, getOpenPull(state, getItem(state, id))?.number ?? 0]));
  const issueNumbersByPull = getIssueNumbersByPull(
    state,
    ids.map((id) => getItem(state, id)),
  );
  const { pulls } = await readPulls(round.client, [...numbers.values()], [], issueNumbersByPull);
  await waitForMergeability(round.client, pulls, [...numbers.values()]);
  const statuses = new Map<string, PullStatus>();
  for (const [id, number] of numbers) statuses.set(id, await readPullStatus(round, id, pulls.get(number)));
  return statuses;
}

/** True if the merge train, and not a merge queue, verifies the result of merging `pull`. */
function usesTrain(state: State, pull: Pull): boolean {
  return state.definition.verify !== null && !pull.isMergeQueueEnabled;
}

/** Requests the landing of the items that wait for `verify`, and of merged ones, whose trees the next poll compares. */
function requestLanding({ journal, unattended }: MergeRound, statuses: Map<string, PullStatus>): Promise<void> {
  return journal.transact((record, state) => {
    const isRequested = ([id, status]: [string, PullStatus]): boolean => {
      if (status.outcome === "mergeable") return usesTrain(state, status.pull);
      if (status.outcome !== "blocked") return state.train.landing.includes(id);
      return isWaitingForVerify(status.blocker) || status.blocker.code === "merge_in_progress";
    };
    const items = [...statuses].filter(isRequested).map(([id]) => getItem(state, id));
    for (const event of planLandingRequest(state, items, unattended)) record(event);
  });
}

/** Precedes the write, so that an entry remains muster's to remove if the driver crashes. */
function recordQueueEntry({ journal, unattended }: MergeRound, id: string): Promise<void> {
  return journal.transact((record, state) => {
    const pullRecord = getOpenPull(state, getItem(state, id));
    if (pullRecord) record({ type: "pull_recorded", item: id, record: { ...pullRecord, queueEntry: { unattended } } });
  });
}

/** Merges each item whose resulting tree has passed `verify`, and has the train verify the trees of the others. */
async function mergeItems(round: MergeRound, items: Item[]): Promise<Map<string, PullResult>> {
  const { client, branches, journal, unattended } = round;
  const ids = sortForLanding(journal.state, items).map(({ id }) => id);
  const statuses = await readPullStatuses(round, ids);
  const readLength = journal.length;
  await requestLanding(round, statuses);

  let baseTree = getBaseCommit(journal.state).tree;
  /** Git can lag behind the API, and return a base commit that a merge of this round has replaced. */
  const replacedBases = new Set<string>();
  let isFirstReadStale = journal.length !== readLength;
  async function tryMerge(id: string, firstPull: Pull): Promise<PullResult> {
    const getBlocker = (): MergeBlocker | null =>
      getVerifyBlocker(journal.state, getItem(journal.state, id), unattended, baseTree);
    const knownBlocker = usesTrain(journal.state, firstPull) && getBlocker();
    if (knownBlocker) return { outcome: "blocked", blocker: knownBlocker, pull: firstPull };
    // Each merge changes the mergeability of the next pull request, and a user can object during any write.
    const status = (isFirstReadStale && (await readPullStatuses(round, [id])).get(id)) || {
      outcome: "mergeable",
      pull: firstPull,
    };
    if (status.outcome !== "mergeable") return status;
    const { pull } = status;
    let baseCommit = "";
    let attemptCount = 0;
    const readFinalBlocker = async (): Promise<MergeBlocker | null> => {
      // A user can object during the delay before a retry.
      const retryStatus = attemptCount++ > 0 ? (await readPullStatuses(round, [id])).get(id) : undefined;
      if (retryStatus?.outcome === "blocked") return retryStatus.blocker;
      const recordedBase = getBaseCommit(journal.state).commit;
      const base = await branches.read(journal.state.started.branch);
      // After a force-push, the merge would restore the removed commits. The next poll starts the item's replay.
      if (base && !(await branches.contains(base.commit, recordedBase))) return { code: "changed_since_review" };
      if (!usesTrain(journal.state, pull)) return null;
      if (!base || replacedBases.has(base.commit)) return { code: "verify_pending" };
      ({ tree: baseTree, commit: baseCommit } = base);
      const item = getItem(journal.state, id);
      const isUnchanged = item.code.head?.commit === pull.headRefOid && canLandPull(journal.state, item);
      return isUnchanged ? getBlocker() : { code: "changed_since_review" };
    };
    isFirstReadStale = true;
    if (pull.isMergeQueueEnabled) await recordQueueEntry(round, id);
    const result = await mergePull(client, pull, journal.state.definition.merge_method, readFinalBlocker);
    if (result.outcome === "merged") {
      replacedBases.add(baseCommit);
      baseTree = getMergedTree(journal.state, getItem(journal.state, id), baseTree) ?? baseTree;
    }
    // As in `readPullStatus`, this refusal omits `pull`, so that it expires at the next poll.
    const isTemporary = result.outcome === "blocked" && result.blocker.code === "changed_since_review";
    return isTemporary ? result : { ...result, pull };
  }

  const results = new Map<string, PullResult>();
  for (const [id, status] of statuses) {
    if (status.outcome !== "mergeable") results.set(id, status);
    else if (!round.shouldSkip(id)) results.set(id, await tryMerge(id, status.pull));
  }
  await requestLanding(round, results);
  return results;
}

/**
 * Merges the accepted pull requests that target the base. Returns one result per open pull request. After a
 * `verify_pending` result, the caller drives the run and calls it again.
 */
export async function landPulls(client: GitHubClient, branches: Branches, journal: Journal): Promise<LandingResult[]> {
  if (isReviewOnly(journal.state)) return [];
  await pollPulls(client, branches, journal);
  const steps = planLanding(journal.state, { mode: "pulls" });
  const results = await mergeItems(
    { client, branches, journal, unattended: false, shouldSkip: () => false },
    steps.flatMap(({ item, blocker }) => (blocker ? [] : [item])),
  );
  await pollPulls(client, branches, journal);
  return steps.flatMap(({ blocker, ...step }): LandingResult[] => {
    const result = blocker ? ({ outcome: "blocked", blocker } as const) : results.get(step.item.id);
    return result ? [{ ...result, ...step }] : [];
  });
}

export function getPendingMerges(branches: Branches, state: State): Item[] {
  return listPendingMerges(state, branches.cachedHeads);
}

export async function mergePendingPulls(
  client: GitHubClient,
  branches: Branches,
  journal: Journal,
  signal: AbortSignal,
): Promise<void> {
  const { state } = journal;
  const pendingItems = getPendingMerges(branches, state);
  const heads = new Map(pendingItems.map((item) => [item.id, item.code.head?.commit ?? ""]));
  // Steps and requests change the journal during each `await`. An item that changes is left for a later call.
  const hasChanged = (id: string): boolean => {
    const current = getItem(journal.state, id);
    return current.code.head?.commit !== heads.get(id) || !isMergeDue(journal.state, branches.cachedHeads, current);
  };

  if ([...heads].some(([id, head]) => state.github.merges.get(id)?.head !== head))
    await client.pause(CI_START_DELAY_SECONDS);
  if (signal.aborted) return;
  const shouldSkip = (id: string): boolean => signal.aborted || hasChanged(id);
  const results = await mergeItems({ client, branches, journal, unattended: true, shouldSkip }, pendingItems);
  const events: Event[] = [];
  for (const [id, result] of results) {
    if (result.outcome === "merged" || (result.outcome === "blocked" && hasChanged(id))) continue;
    const head = heads.get(id) ?? "";
    const lastAttempt = journal.state.github.merges.get(id);
    const isInMergeQueue = result.outcome === "queued";
    const attempt: MergeRecord = {
      head,
      fingerprint: result.pull ? getMergeFingerprint({ ...result.pull, isInMergeQueue }) : "",
      blocker: isInMergeQueue ? { code: "in_merge_queue" } : result.blocker,
      queued: isInMergeQueue || (lastAttempt?.head === head && lastAttempt.queued),
      ...(hasFlakyAttempt(journal.state, id, head) && { wasFlaky: true }),
    };
    events.push({ type: "merge_attempted", item: id, record: attempt });
  }
  await journal.append(...events);
  await pollPulls(client, branches, journal);
}
