import {
  getDesiredPull,
  getPullsBehindBase,
  getUnlinkedBranches,
  getWatchedPulls,
} from "../../../engine/landing/desired-pulls.ts";
import { getObjectedMerge } from "../../../engine/landing/objections.ts";
import type { PullClosure } from "../../../engine/landing/pull-events.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getBaseCommit, getItemsAndRoot, getOpenPull, type State } from "../../../engine/state/state.ts";
import type { Branches } from "../../../git/branches.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Commit } from "../../../schema/events.ts";
import { getBlockerKey, type PullRecord } from "../../../schema/pull-records.ts";
import { findNearestAncestor, pollBranches } from "../../branch-sync.ts";
import { type Poller, pollResource } from "../../reconciler.ts";
import { hasWriteAccess } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { getNonPassingWriters } from "./check.ts";
import { createCiFailureReader } from "./ci-failures.ts";
import { derivePullEvents, type PullSnapshot, type PullsSnapshot } from "./events.ts";
import { formatReviewRequestId, readReviewFeedback } from "./feedback.ts";
import { linkFoundPulls } from "./link.ts";
import { getIssueNumbersByPull, readObjection } from "./merge-blockers.ts";
import { isClosedByBaseDeletion, type Pull, readPulls, readUnlistedPulls, waitForMergeability } from "./read.ts";
import { hasWorkflowToken } from "./workflows.ts";

const MAX_FETCHES = 4;

const polledJournals = new WeakSet<Journal>();

export function createPullPoller(client: GitHubClient, branches: Branches): Poller<PullsSnapshot> {
  return { readSnapshot: (journal) => readPullsSnapshot(client, branches, journal), deriveEvents: derivePullEvents };
}

/** Records the changes to the run's branches and pull requests. */
export async function pollPulls(client: GitHubClient, branches: Branches, journal: Journal): Promise<void> {
  await pollResource(createPullPoller(client, branches), journal);
}

/** Also records branch heads and unrecorded pull requests, because they determine what is read next. */
async function readPullsSnapshot(client: GitHubClient, branches: Branches, journal: Journal): Promise<PullsSnapshot> {
  const { subject } = journal.state.started;
  if (subject) return { pulls: (await readPulls(client, [subject.pull])).pulls, itemPulls: [] };
  // Poll branches first, so that a branch deleted by a merge is always observed together with that merge.
  await pollBranches(branches, journal, (item) => getLastCheckedCommit(journal.state, item));
  const previousRecords = new Map(getWatchedPulls(journal.state).map(({ record }) => [record.number, record]));
  const unlisted = canHaveUnlistedPull(branches, journal) ? await readUnlistedPulls(client) : [];
  const objectedItems = getItemsAndRoot(journal.state).filter((item) => getObjectedMerge(journal.state, item));
  const queuedItems = getItemsAndRoot(journal.state).filter((item) => getOpenPull(journal.state, item)?.queueEntry);
  const { pulls, pullsByBranch } = await readPulls(
    client,
    [...previousRecords.keys()],
    [...getUnlinkedBranches(journal.state).keys()],
    getIssueNumbersByPull(journal.state, [...objectedItems, ...queuedItems]),
  );
  for (const pull of unlisted) pullsByBranch.get(pull.headRefName)?.push(pull);
  polledJournals.add(journal);
  for (const [number, pull] of (await readPulls(client, await linkFoundPulls(journal, pullsByBranch))).pulls)
    pulls.set(number, pull);

  const watched = getWatchedPulls(journal.state);
  await waitForMergeability(client, pulls, getPullsBehindBase(journal.state));
  await fetchMergeCommits(client, branches, journal, [...pulls.values()]);
  const itemPulls: PullSnapshot[] = [];
  const readCiFailures = createCiFailureReader(client);
  for (const { item, record } of watched) {
    const pull = pulls.get(record.number);
    const details = pull && (await readPullDetails(client, branches, journal.state, item, pull, record));
    if (!details) continue;
    itemPulls.push({
      ...details,
      ...(pull.state === "OPEN" && (await readCiFailures(journal.state, item, pull))),
      item: item.id,
      pull,
      previousRecord: previousRecords.get(record.number) ?? record,
      ...(record.queueEntry &&
        queuedItems.some(({ id }) => id === item.id) && {
          queueObjection: await readObjection(client, journal.state, item, pull, record.queueEntry.unattended),
        }),
      hasObjectionChanged:
        objectedItems.some(({ id }) => id === item.id) &&
        (await hasObjectionChanged(client, journal.state, item, pull)),
    });
  }
  return { pulls, itemPulls };
}

async function hasObjectionChanged(client: GitHubClient, state: State, item: Item, pull: Pull): Promise<boolean> {
  const recorded = getObjectedMerge(state, item)?.blocker;
  const current = await readObjection(client, state, item, pull, true);
  return !recorded || !current || getBlockerKey(current) !== getBlockerKey(recorded);
}

/** Whether a pull request may have just been opened without being recorded, after a failed write or a driver crash. */
function canHaveUnlistedPull(branches: Branches, journal: Journal): boolean {
  const { state } = journal;
  return getItemsAndRoot(state).some((item) => {
    const plan = getDesiredPull(state, item);
    return plan && (branches.cachedHeads.has(plan.branch) || !polledJournals.has(journal));
  });
}

/** Reads the details that need additional requests, and only those that will be acted on. */
async function readPullDetails(
  client: GitHubClient,
  branches: Branches,
  state: State,
  item: Item,
  pull: Pull,
  record: PullRecord,
): Promise<Omit<PullSnapshot, "item" | "pull" | "previousRecord">> {
  if (pull.state !== "OPEN") return { closure: await readPullClosure(client, branches, state, item, pull, record) };
  const newReviewers: string[] = [];
  for (const { state: reviewState, fullDatabaseId, author } of pull.latestOpinionatedReviews.nodes) {
    const isNewChangeRequest =
      reviewState === "CHANGES_REQUESTED" && !state.requests.has(formatReviewRequestId(fullDatabaseId));
    if (isNewChangeRequest && author && (await hasWriteAccess(client, author))) newReviewers.push(author.login);
  }
  return {
    nonPassingWriters: getNonPassingWriters(client, pull),
    canQueue: state.github.merges.get(item.id)?.blocker.code === "cannot_queue" && !(await hasWorkflowToken(client)),
    reviews: newReviewers.length > 0 ? await readReviewFeedback(client, pull, newReviewers) : [],
  };
}

async function readPullClosure(
  client: GitHubClient,
  branches: Branches,
  state: State,
  item: Item,
  pull: Pull,
  record: PullRecord,
): Promise<PullClosure> {
  const recoverCommits = (): Promise<string | undefined> => recoverUserCommits(branches, state, item, pull);
  if (pull.state === "CLOSED") {
    if (record.state !== "open") return { outcome: "closed" };
    const outcome = (await isClosedByBaseDeletion(client, pull.number)) ? "orphaned" : "closed";
    return { outcome, pushedOn: await recoverCommits() };
  }
  if (!(await hasLanded(branches, state, pull))) return { outcome: "diverted", pushedOn: await recoverCommits() };
  // A user may have pushed to or rewritten the branch just before the merge. Later rework is not part of that change.
  const lastCheckedCommit = hasUnknownHead(item, pull) ? getLastCheckedCommit(state, item) : undefined;
  const mergeCommit = await findMergeCommit(branches, state, pull);
  return { outcome: "landed", pushedOn: (await recoverCommits()) ?? lastCheckedCommit, mergeCommit };
}

/** Returns undefined if a merge queue has checked the commit, or if a user has removed it from the base. */
async function findMergeCommit(branches: Branches, state: State, pull: Pull): Promise<Commit | undefined> {
  if (!pull.mergeCommit || pull.isMergeQueueEnabled) return undefined;
  const { oid, tree } = pull.mergeCommit;
  return (await branches.contains(getBaseCommit(state).commit, oid)) ? { commit: oid, tree: tree.oid } : undefined;
}

/**
 * When a native GitHub stack is merged at once, the pull requests above the lowest may still have their parents'
 * branches as base.
 */
async function hasLanded(branches: Branches, state: State, { baseRefName, mergeCommit }: Pull): Promise<boolean> {
  if (baseRefName === state.started.branch) return true;
  return mergeCommit !== null && branches.contains(getBaseCommit(state).commit, mergeCommit.oid);
}

/**
 * Fetches until the base contains the merge commits: dependents are replayed as soon as a merge is recorded, and git
 * can lag behind the API. Stops after `MAX_FETCHES`, because a user may have removed the merge from the base.
 */
async function fetchMergeCommits(
  client: GitHubClient,
  branches: Branches,
  journal: Journal,
  pulls: Pull[],
): Promise<void> {
  const { state } = journal;
  const landed = pulls.filter((pull) => pull.state === "MERGED" && pull.baseRefName === state.started.branch);
  let fetchCount = 0;
  for (const { mergeCommit } of landed) {
    const isMergeFetched = async (): Promise<boolean> =>
      mergeCommit ? branches.contains(getBaseCommit(state).commit, mergeCommit.oid) : fetchCount > 0;
    while (fetchCount < MAX_FETCHES && !(await isMergeFetched())) {
      await client.pause(2 * fetchCount++);
      await pollBranches(branches, journal, (item) => getLastCheckedCommit(journal.state, item));
    }
  }
}

/** Every head of an open pull request gets a check, so the branch is known to have contained this commit. */
function getLastCheckedCommit(state: State, item: Item): string | undefined {
  return getOpenPull(state, item) ? state.github.checks.get(item.id)?.commit : undefined;
}

function hasUnknownHead({ code: { commits, incoming } }: Item, { headRefOid }: Pull): boolean {
  return !commits.has(headRefOid) && incoming?.head !== headRefOid;
}

/**
 * Fetches a user's last commits from the pull request's ref, their only copy once the branch is deleted. Returns the
 * commit that they are based on.
 */
async function recoverUserCommits(
  branches: Branches,
  state: State,
  item: Item,
  pull: Pull,
): Promise<string | undefined> {
  if (!hasUnknownHead(item, pull)) return undefined;
  await branches.readPull(pull.number, state.started.branch);
  return findNearestAncestor(branches, [...item.code.commits.keys()].reverse(), pull.headRefOid);
}
