// Keeps a run's branches and its journal in sync: records users' commits and pushes muster's.

import {
  type BranchUpdate,
  type FrozenPredicate,
  findUserPushes,
  isOwnCommit,
  listOwnCommits,
  planBranchUpdates,
} from "../engine/landing/branch-updates.ts";
import { getBranchName, getBranchPrefix } from "../engine/landing/branches.ts";
import type { Item } from "../engine/state/item.ts";
import { getBaseCommit, type State } from "../engine/state/state.ts";
import type { Branches } from "../git/branches.ts";
import type { RefUpdate } from "../git/remote.ts";
import type { Journal } from "../journal/run.ts";
import type { Commit, Event } from "../schema/events.ts";
import { readBaseRewrite } from "./base-rewrite.ts";
import { isResourceSynced, pollResource, type Reconciler } from "./reconciler.ts";

interface BranchSnapshot {
  /** Null if the base branch has not moved, or does not exist. */
  baseEvent: Event | null;
  /** The base commit in the journal before the base branch was read. */
  recordedBase: Commit;
  pushes: { item: string; from: string; head: string }[];
}

/** Returns a commit that the item's branch is known to have had. */
type PreviousHeadGetter = (item: Item) => string | undefined;

export function createBranchReconciler(
  branches: Branches,
  { getPreviousHead, isFrozen }: { getPreviousHead?: PreviousHeadGetter; isFrozen?: FrozenPredicate } = {},
): Reconciler<BranchSnapshot, BranchUpdate> {
  return {
    readSnapshot: (journal) => readBranchSnapshot(branches, journal, getPreviousHead),
    deriveEvents: deriveBranchEvents,
    planWrites: (state) => planBranchUpdates(state, branches.cachedHeads, isFrozen),
    applyWrites: (journal, updates) => applyBranchUpdates(branches, journal, updates),
  };
}

/** Records a new base commit and users' pushes. */
export async function pollBranches(
  branches: Branches,
  journal: Journal,
  getPreviousHead?: PreviousHeadGetter,
): Promise<void> {
  await pollResource(createBranchReconciler(branches, { getPreviousHead }), journal);
}

export function areBranchesSynced(branches: Branches, state: State, isFrozen?: FrozenPredicate): boolean {
  return isResourceSynced(createBranchReconciler(branches, { isFrozen }), state);
}

export function syncBranches(branches: Branches, journal: Journal, isFrozen?: FrozenPredicate): Promise<void> {
  return applyBranchUpdates(branches, journal, [...planBranchUpdates(journal.state, branches.cachedHeads, isFrozen)]);
}

export async function findFirstCommit(
  commits: string[],
  predicate: (commit: string) => Promise<boolean>,
): Promise<string | undefined> {
  for (const commit of commits) if (await predicate(commit)) return commit;
  return undefined;
}

/**
 * Returns the nearest ancestor of `head` among `commits`, which are ordered latest first. A recent entry may be only a
 * base commit.
 */
export async function findNearestAncestor(
  branches: Branches,
  commits: string[],
  head: string,
): Promise<string | undefined> {
  let nearest: string | undefined;
  for (const commit of commits) {
    const isNearer = nearest === undefined || (await branches.contains(commit, nearest));
    if (isNearer && (await branches.contains(head, commit))) nearest = commit;
  }
  return nearest;
}

/**
 * Returns the commit that a user's push to the item's branch is diffed against. `previousHead` is the branch's last
 * known head.
 */
async function findPushBase(
  branches: Branches,
  state: State,
  item: Item,
  head: string,
  previousHead = "",
): Promise<string> {
  const findAncestor = (commits: string[]): Promise<string | undefined> => findNearestAncestor(branches, commits, head);
  const ownCommits = listOwnCommits(state, item);
  // `desiredTip` may not have been pushed yet, so a user who rewrote the branch did not remove its changes.
  const lastPushed = ownCommits.includes(previousHead)
    ? previousHead
    : (item.code.incoming?.from ?? [...item.delivery.tipHistory.keys()].at(-1));
  const replaced = lastPushed ?? (item === state.rootItem ? ownCommits[0] : undefined);
  // If the user created the branch before muster did, everything that it adds is the user's change.
  const roots = [...(item.code.upstream ? [item.code.upstream] : []), ...state.bases.toReversed()].map(
    ({ commit }) => commit,
  );
  return (await findAncestor(ownCommits)) ?? replaced ?? (await findAncestor(roots)) ?? getBaseCommit(state, 0).commit;
}

async function readBranchSnapshot(
  branches: Branches,
  journal: Journal,
  getPreviousHead?: PreviousHeadGetter,
): Promise<BranchSnapshot> {
  const { state } = journal;
  const recordedBase = getBaseCommit(state);
  const previousHeads = new Map(branches.cachedHeads);
  const base = await branches.read(state.started.branch, getBranchPrefix(state));
  // Another driver may have pushed commits whose events this driver has not read yet.
  if (findUserPushes(state, branches.cachedHeads).length > 0) await journal.refresh();
  const pushes: BranchSnapshot["pushes"] = [];
  for (const { item, head } of findUserPushes(state, branches.cachedHeads)) {
    const previousHead = getPreviousHead?.(item) ?? previousHeads.get(getBranchName(state, item));
    pushes.push({ item: item.id, from: await findPushBase(branches, state, item, head, previousHead), head });
  }
  return { baseEvent: await readBaseEvent(branches, state, recordedBase, base), recordedBase, pushes };
}

async function readBaseEvent(
  branches: Branches,
  state: State,
  recordedBase: Commit,
  base: Commit | null,
): Promise<Event | null> {
  if (!base || base.commit === recordedBase.commit) return null;
  const isFastForward = await branches.contains(base.commit, recordedBase.commit);
  return isFastForward ? { type: "base_moved", base } : readBaseRewrite(branches, state, base);
}

function* deriveBranchEvents(state: State, { baseEvent, recordedBase, pushes }: BranchSnapshot): Generator<Event> {
  // If another driver has recorded a base commit in the meantime, that commit may be newer.
  if (baseEvent && getBaseCommit(state).commit === recordedBase.commit) yield baseEvent;
  for (const push of pushes) yield { type: "pushed", ...push };
}

/** Never overwrites a commit that muster has not recorded. */
async function applyBranchUpdates(branches: Branches, journal: Journal, updates: BranchUpdate[]): Promise<void> {
  const { state } = journal;
  const moves: (BranchUpdate & RefUpdate)[] = [];
  for (const update of updates) {
    const { name, item, isJoin } = update;
    const from = branches.cachedHeads.get(name) ?? null;
    // A branch that merges parents belongs to muster if one of the item's commits descends from its head.
    const canUpdate =
      from === null ||
      isOwnCommit(state, item, from) ||
      (update.to === null && item.delivery.mergedHeads.has(from)) ||
      (isJoin && (await findFirstCommit(listOwnCommits(state, item), (commit) => branches.contains(commit, from))));
    if (canUpdate) moves.push({ ...update, from });
  }
  if (moves.length === 0) return;
  const rejections = await branches.move(moves);
  const events = moves.flatMap((move) => {
    const rejection = rejections.get(move.name);
    if (!rejection || rejection.stale) return [];
    if (move.to !== null) return [createPushRejectionEvent(move, rejection.reason)];
    // A refused deletion stops no item. It is retried after the next poll.
    branches.cachedHeads.delete(move.name);
    return [];
  });
  await journal.append(...events);
  if ([...rejections.values()].some(({ stale }) => stale)) await pollBranches(branches, journal);
}

function createPushRejectionEvent({ name, item, isBehindBase }: BranchUpdate, serverMessage: string): Event {
  // GitHub attributes a workflow file that has since changed on the base to this branch.
  if (isBehindBase && /workflow/.test(serverMessage)) return { type: "behind", item: item.id };
  const reason = `The push to ${name} was refused, and its commits are kept in the journal. Allow the push, then reopen the item.\n\n${serverMessage}`;
  return { type: "stopped", item: item.id, cause: "push", reason };
}
