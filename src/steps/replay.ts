// Steps that need only git: they use no worktree and run none of the repository's code.
import { getStage, isWorkStage } from "../engine/state/cursor.ts";
import type { Item } from "../engine/state/item.ts";
import { getBaseCommit, isBeforeRewrite, type State } from "../engine/state/state.ts";
import { MAX_MESSAGE_LENGTH } from "../git/commit-message.ts";
import {
  applyChange,
  type CommitDetails,
  commitTree,
  getOwnEmail,
  isAncestor,
  listChangedFiles,
  mergeTrees,
  readCommits,
  resolveCommit,
  tryFindMergeBase,
} from "../git/commits.ts";
import { addConflictPlaceholders } from "../git/conflicts.ts";
import { type Repo, runGit } from "../git/git.ts";
import type { Change, Commit, Event, StepOf } from "../schema/events.ts";

type ItemCommit = { id: string; commit: string };

/** Rebases the item's own commits onto its parents' commits, or onto the base. */
export async function replayItem(
  repo: Repo,
  state: State,
  item: Item,
  lease: number,
  { onto }: StepOf<"replay">,
): Promise<Event> {
  const { upstream: previousUpstream, head, conflicts } = item.code;
  const upstream = onto.parents.length > 0 ? await mergeParents(repo, onto.parents) : getBaseCommit(state, onto.base);
  if ("between" in upstream) return { type: "clashed", lease, between: upstream.between };
  const from = previousUpstream && head && (await includeMergedBase(repo, state, previousUpstream.commit, head));
  const rebased = from && head ? await rebaseCommits(repo, from, head, upstream) : { head: upstream, conflicts: [] };
  return { type: "moved", lease, on: upstream, change: await computeChange(repo, upstream, rebased, conflicts) };
}

/** Integrates a user's commits with any commits of muster's that they do not include. */
export async function mergeUserCommits(
  repo: Repo,
  state: State,
  item: Item,
  lease: number,
  step: StepOf<"adopt">,
): Promise<Event> {
  const theirs = await resolveCommit(repo, step.head);
  const { commit, tree } = item.code.upstream ?? getBaseCommit(state);
  const ours = item.code.head ?? theirs;
  // The item may have been rewound to before `step.from`, for example because a parent failed. The commits in between
  // are not the user's. An item that was rewound to the base also follows it, and is then no ancestor of `step.from`.
  const isOnBase = item.code.upstream?.parents.length === 0;
  const wasRewound =
    item.delivery.tipHistory.has(step.from) &&
    item.code.head?.commit === commit &&
    (isOnBase ? !(await isAncestor(repo, step.from, commit)) : await isStrictAncestor(repo, commit, step.from));
  const theirsContainsOurs = !wasRewound && (await isAncestor(repo, ours.commit, theirs.commit));
  const oursExtendsPushBase =
    (await isAncestor(repo, step.from, ours.commit)) && (await isAncestor(repo, commit, step.from));
  const removedForkPoint = await findRemovedForkPoint(repo, state, step, commit);
  // No replay follows for an item that is already on the rewritten base, so the removed commits are dropped here.
  const restoresRemovedCommits = removedForkPoint !== null && !isBeforeRewrite(state, item.code.upstream);
  if (restoresRemovedCommits || (!theirsContainsOurs && !oursExtendsPushBase)) {
    // muster has rebased the branch in the meantime, so the user's commits are rebased too.
    const rebased = await rebaseCommits(repo, await includeMergedBase(repo, state, step.from, theirs), theirs, ours);
    // With no worker to resolve a conflict, the user's commit is adopted unchanged, and the user can fix it there.
    const isUnresolvable =
      rebased.conflicts.length > 0 && !isWorkStage(getStage(state.definition.stages, item.progress.workCursor));
    const pushUpstream = isUnresolvable ? item.delivery.tipHistory.get(step.from)?.upstream : undefined;
    const upstream = { commit: pushUpstream?.commit ?? commit, tree: pushUpstream?.tree ?? tree };
    const adopted = pushUpstream ? { head: theirs, conflicts: [] } : rebased;
    return {
      type: "moved",
      lease,
      on: upstream,
      change: await computeChange(repo, upstream, adopted, item.code.conflicts),
    };
  }
  // If the user merged the base in or rebased onto it, the base's commits are not part of the item's own diff.
  const latestForkPoint = await tryFindMergeBase(repo, getBaseCommit(state).commit, theirs.commit);
  const forkPoint = removedForkPoint ?? latestForkPoint ?? { commit, tree };
  const stacked = (item.code.upstream?.parents.length ?? 0) > 0;
  const containsUpstream =
    (await isAncestor(repo, commit, theirs.commit)) || (stacked && (await containsChangesOf(repo, theirs, commit)));
  const keepsUpstream = containsUpstream && !(await isAncestor(repo, commit, forkPoint.commit));
  const upstream = keepsUpstream ? { commit, tree } : forkPoint;
  const rebased = theirsContainsOurs
    ? { head: theirs, conflicts: [] }
    : await rebaseCommits(repo, step.from, ours, theirs);
  return {
    type: "moved",
    lease,
    on: upstream,
    // After a rewrite of the base, the branch can have conflict markers. Only a worker's turn clears `conflicts`.
    change: await computeChange(repo, upstream, rebased, item.code.conflicts),
  };
}

export async function probeConflicts(repo: Repo, lease: number, { commit, against }: StepOf<"probe">): Promise<Event> {
  const conflicts: string[] = [];
  for (const other of against) if (await hasMergeConflict(repo, commit, other.commit)) conflicts.push(other.id);
  return { type: "probed", lease, conflicts };
}

/**
 * Returns the latest commit that a rewrite has removed from the base, and that the user's push adds to a branch based on
 * `upstream`. Returns null if there is none.
 */
async function findRemovedForkPoint(
  repo: Repo,
  state: State,
  { from, head }: StepOf<"adopt">,
  upstream: string,
): Promise<Commit | null> {
  for (const nextIndex of state.rewrites.baseIndexes.toReversed()) {
    const forkPoint = await tryFindMergeBase(repo, getBaseCommit(state, nextIndex - 1).commit, head);
    if (!forkPoint || (await isAncestor(repo, forkPoint.commit, getBaseCommit(state).commit))) continue;
    // A removed base that descends from `from` contains an undone merge of this very change.
    const isUndoneMerge = await isAncestor(repo, from, forkPoint.commit);
    if (!isUndoneMerge && !(await isAncestor(repo, forkPoint.commit, upstream))) return forkPoint;
  }
  return null;
}

/** Returns `from` merged with the base commits that a user has merged into `head`, so that the diff excludes them. */
async function includeMergedBase(repo: Repo, state: State, from: string, head: Commit): Promise<string> {
  let start = from;
  // `head` may also contain commits that a rewrite has removed from the base.
  for (const nextIndex of [...state.rewrites.baseIndexes, state.bases.length]) {
    const forkPoint = await tryFindMergeBase(repo, getBaseCommit(state, nextIndex - 1).commit, head.commit);
    if (!forkPoint || (await isAncestor(repo, forkPoint.commit, start))) continue;
    // A removed base that descends from `from` may contain an undone merge of this very change.
    if (nextIndex < state.bases.length && (await isAncestor(repo, from, forkPoint.commit))) continue;
    const { tree, conflicts } = await mergeTrees(repo, start, forkPoint.commit);
    if (conflicts.length === 0) start = (await commitTree(repo, tree, [start, forkPoint.commit], "Stand-in")).commit;
  }
  return start;
}

/**
 * True if the rewritten `head` still contains the changes of `commit`. Lines that it has modified since appear as
 * conflicts.
 */
async function containsChangesOf(repo: Repo, head: Commit, commit: string): Promise<boolean> {
  const { tree, conflicts } = await mergeTrees(repo, head.commit, commit);
  return conflicts.length > 0 || tree === head.tree;
}

async function isStrictAncestor(repo: Repo, earlier: string, later: string): Promise<boolean> {
  return earlier !== later && isAncestor(repo, earlier, later);
}

async function hasMergeConflict(repo: Repo, a: string, b: string): Promise<boolean> {
  return (await mergeTrees(repo, a, b)).conflicts.length > 0;
}

async function computeChange(
  repo: Repo,
  upstream: Commit,
  rebased: Omit<Change, "files">,
  unresolved: string[],
): Promise<Change> {
  const files = await listChangedFiles(repo, upstream.tree, rebased.head.tree);
  return { head: rebased.head, files, conflicts: [...new Set([...rebased.conflicts, ...unresolved])] };
}

/** Returns a commit that merges all `parents`, or the ids of two that conflict. */
async function mergeParents(repo: Repo, parents: readonly ItemCommit[]): Promise<Commit | { between: string[] }> {
  const commits = parents.map(({ commit }) => commit);
  const tips = new Set(
    commits.length > 1 ? (await runGit(repo, ["merge-base", "--independent", ...commits])).split("\n") : commits,
  );
  const heads = parents.filter(({ commit }) => tips.delete(commit));
  let merged = await resolveCommit(repo, heads[0]?.commit ?? "");
  for (const [index, head] of heads.entries()) {
    if (index === 0) continue;
    const { tree, conflicts } = await mergeTrees(repo, merged.commit, head.commit);
    if (conflicts.length > 0) {
      let otherIndex = index - 1;
      while (otherIndex > 0 && !(await hasMergeConflict(repo, heads[otherIndex]?.commit ?? "", head.commit)))
        otherIndex--;
      return { between: [heads[otherIndex]?.id ?? "", head.id] };
    }
    merged = await commitTree(repo, tree, [merged.commit, head.commit], "Join the items that this work builds on");
  }
  return merged;
}

/**
 * Rebases the commits `from..head` onto `onto`, preserving authors. A commit that conflicts on its own is squashed into
 * the next, and the last commit contains any conflict markers.
 */
async function rebaseCommits(repo: Repo, from: string, head: Commit, onto: Commit): Promise<Omit<Change, "files">> {
  if (from === head.commit) return { head: onto, conflicts: [] };
  if (from === onto.commit) return { head, conflicts: [] };
  const commits = await readCommits(repo, `${from}..${head.commit}`);
  // If the history from `from` is not linear, only the combined diff can be applied.
  const isLinear = commits[0]?.parents[0] === from && commits.every(({ parents }) => parents.length === 1);
  const end = isLinear ? head : await commitTree(repo, head.tree, [from], "Stand-in");
  const totalMerge = await addConflictPlaceholders(repo, await applyChange(repo, from, end.commit, onto.tree), {
    upstream: onto.commit,
    own: head.commit,
  });
  let tip = onto;
  let squashed: CommitDetails[] = [];
  for (const each of commits) {
    squashed.push(each);
    const isLast = each === commits.at(-1);
    const mergeResult = isLast ? totalMerge : isLinear && (await applyChange(repo, from, each.commit, onto.tree));
    if (!mergeResult || (!isLast && mergeResult.conflicts.length > 0)) continue;
    if (mergeResult.tree !== tip.tree) tip = await squashCommits(repo, squashed, mergeResult.tree, tip);
    squashed = [];
  }
  return { head: tip, conflicts: totalMerge.conflicts };
}

/** The author is the first user among `commits`, if there is one. The other authors get a co-author trailer. */
async function squashCommits(repo: Repo, commits: CommitDetails[], tree: string, parent: Commit): Promise<Commit> {
  const ownEmail = await getOwnEmail(repo);
  const isByUser = ({ author }: CommitDetails): boolean => author.GIT_AUTHOR_EMAIL !== ownEmail;
  const primaryAuthor = (commits.find(isByUser) ?? commits[0])?.author;
  const trailers = new Set(
    commits
      .filter(({ author }) => author.GIT_AUTHOR_EMAIL !== primaryAuthor?.GIT_AUTHOR_EMAIL)
      .map(({ author }) => `Co-authored-by: ${author.GIT_AUTHOR_NAME} <${author.GIT_AUTHOR_EMAIL}>`),
  );
  // The first message and a user's messages are kept verbatim. The others are kept while they fit.
  let message = "";
  for (const each of commits)
    if (message === "" || isByUser(each) || message.length + each.message.length <= MAX_MESSAGE_LENGTH)
      message += `${each.message}\n\n`;
  return commitTree(repo, tree, [parent.commit], message + [...trailers].join("\n"), primaryAuthor);
}
