import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findUserPushes,
  isOwnCommit,
  listOwnCommits,
  planBranchUpdates
} from "./chunk-R7R4OW3N.js";
import {
  flattenStages
} from "./chunk-5DJGEWMG.js";
import {
  readBaseRewrite
} from "./chunk-4OIYNBUF.js";
import {
  getAttention,
  getBranchName,
  getBranchPrefix,
  getDirectParents,
  getPullPlan,
  isRunHalt,
  needsRiskApproval
} from "./chunk-S4IQAUP7.js";
import {
  getBaseCommit,
  getItem,
  getItemsAndRoot,
  getOpenPull
} from "./chunk-ENCAQXMS.js";
import {
  stripControlCharacters,
  toSingleLine,
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";

// src/backends/reconciler.ts
async function pollResource(reconciler, journal) {
  const snapshot = await reconciler.readSnapshot(journal);
  await journal.transact((record, state) => {
    for (const event of reconciler.deriveEvents(state, snapshot)) record(event);
  });
  return snapshot;
}
function isResourceSynced(reconciler, state) {
  return Iterator.from(reconciler.planWrites(state)).next().done === true;
}
async function syncResource(reconciler, journal, signal) {
  const writes = [...reconciler.planWrites(journal.state)];
  if (writes.length > 0) await reconciler.applyWrites(journal, writes, signal);
}

// src/backends/branch-sync.ts
function createBranchReconciler(branches, { getPreviousHead, isFrozen } = {}) {
  return {
    readSnapshot: (journal) => readBranchSnapshot(branches, journal, getPreviousHead),
    deriveEvents: deriveBranchEvents,
    planWrites: (state) => planBranchUpdates(state, branches.cachedHeads, isFrozen),
    applyWrites: (journal, updates) => applyBranchUpdates(branches, journal, updates)
  };
}
async function pollBranches(branches, journal, getPreviousHead) {
  await pollResource(createBranchReconciler(branches, { getPreviousHead }), journal);
}
function areBranchesSynced(branches, state, isFrozen) {
  return isResourceSynced(createBranchReconciler(branches, { isFrozen }), state);
}
function syncBranches(branches, journal, isFrozen) {
  return applyBranchUpdates(branches, journal, [...planBranchUpdates(journal.state, branches.cachedHeads, isFrozen)]);
}
async function findFirstCommit(commits, predicate) {
  for (const commit of commits) if (await predicate(commit)) return commit;
  return void 0;
}
async function findNearestAncestor(branches, commits, head) {
  let nearest;
  for (const commit of commits) {
    const isNearer = nearest === void 0 || await branches.contains(commit, nearest);
    if (isNearer && await branches.contains(head, commit)) nearest = commit;
  }
  return nearest;
}
async function findPushBase(branches, state, item, head, previousHead = "") {
  const findAncestor = (commits) => findNearestAncestor(branches, commits, head);
  const ownCommits = listOwnCommits(state, item);
  const lastPushed = ownCommits.includes(previousHead) ? previousHead : item.code.incoming?.from ?? [...item.delivery.tipHistory.keys()].at(-1);
  const replaced = lastPushed ?? (item === state.rootItem ? ownCommits[0] : void 0);
  const roots = [...item.code.upstream ? [item.code.upstream] : [], ...state.bases.toReversed()].map(
    ({ commit }) => commit
  );
  return await findAncestor(ownCommits) ?? replaced ?? await findAncestor(roots) ?? getBaseCommit(state, 0).commit;
}
async function readBranchSnapshot(branches, journal, getPreviousHead) {
  const { state } = journal;
  const recordedBase = getBaseCommit(state);
  const previousHeads = new Map(branches.cachedHeads);
  const base = await branches.read(state.started.branch, getBranchPrefix(state));
  if (findUserPushes(state, branches.cachedHeads).length > 0) await journal.refresh();
  const pushes = [];
  for (const { item, head } of findUserPushes(state, branches.cachedHeads)) {
    const previousHead = getPreviousHead?.(item) ?? previousHeads.get(getBranchName(state, item));
    pushes.push({ item: item.id, from: await findPushBase(branches, state, item, head, previousHead), head });
  }
  return { baseEvent: await readBaseEvent(branches, state, recordedBase, base), recordedBase, pushes };
}
async function readBaseEvent(branches, state, recordedBase, base) {
  if (!base || base.commit === recordedBase.commit) return null;
  const isFastForward = await branches.contains(base.commit, recordedBase.commit);
  return isFastForward ? { type: "base_moved", base } : readBaseRewrite(branches, state, base);
}
function* deriveBranchEvents(state, { baseEvent, recordedBase, pushes }) {
  if (baseEvent && getBaseCommit(state).commit === recordedBase.commit) yield baseEvent;
  for (const push of pushes) yield { type: "pushed", ...push };
}
async function applyBranchUpdates(branches, journal, updates) {
  const { state } = journal;
  const moves = [];
  for (const update of updates) {
    const { name, item, isJoin } = update;
    const from = branches.cachedHeads.get(name) ?? null;
    const canUpdate = from === null || isOwnCommit(state, item, from) || update.to === null && item.delivery.mergedHeads.has(from) || isJoin && await findFirstCommit(listOwnCommits(state, item), (commit) => branches.contains(commit, from));
    if (canUpdate) moves.push({ ...update, from });
  }
  if (moves.length === 0) return;
  const rejections = await branches.move(moves);
  const events = moves.flatMap((move) => {
    const rejection = rejections.get(move.name);
    if (!rejection || rejection.stale) return [];
    if (move.to !== null) return [createPushRejectionEvent(move, rejection.reason)];
    branches.cachedHeads.delete(move.name);
    return [];
  });
  await journal.append(...events);
  if ([...rejections.values()].some(({ stale }) => stale)) await pollBranches(branches, journal);
}
function createPushRejectionEvent({ name, item, isBehindBase }, serverMessage) {
  if (isBehindBase && /workflow/.test(serverMessage)) return { type: "behind", item: item.id };
  const reason = `The push to ${name} was refused, and its commits are kept in the journal. Allow the push, then reopen the item.

${serverMessage}`;
  return { type: "stopped", item: item.id, cause: "push", reason };
}

// src/engine/landing/plan.ts
function getPublishedItems(state) {
  const hasNoPullStage = !flattenStages(state.definition.stages).some(({ stage }) => stage.kind === "pull_request");
  const candidates = state.order.length > 0 && hasNoPullStage ? state.order : getItemsAndRoot(state);
  return candidates.filter(
    (item) => hasNoPullStage ? item.derived.accepted && item.delivery.desiredTip : getPullPlan(state, item)
  );
}
function listBatchCandidates(state) {
  const published = new Set(getPublishedItems(state));
  const isUnfinished = (item) => item !== state.rootItem && !item.progress.end && !item.derived.accepted;
  return getItemsAndRoot(state).filter((item) => published.has(item) || isUnfinished(item));
}
function planLanding(state, facts) {
  const batch = facts.mode === "batch" ? {
    included: /* @__PURE__ */ new Set(),
    rejections: facts.rejections,
    attentionReasons: new Map(
      getAttention(state).filter((each) => !isRunHalt(state, each)).map(({ item, reason }) => [item, reason])
    )
  } : null;
  const candidates = batch ? listBatchCandidates(state) : getItemsAndRoot(state).filter((item) => getOpenPull(state, item) && !item.progress.end);
  return candidates.map((item) => {
    const blocker = getLandingBlocker(state, item, batch);
    if (!blocker) batch?.included.add(item);
    return { item, branch: getBranchName(state, item), pull: getOpenPull(state, item)?.number ?? null, blocker };
  });
}
function canLandPull(state, item) {
  return getLandingBlocker(state, item, null) === null;
}
function getLandingBlocker(state, item, batch) {
  const reason = batch?.attentionReasons.get(item.id);
  if (reason !== void 0) return { code: "needs_attention", reason };
  if (!batch && item.progress.stop) return { code: "stopped", cause: item.progress.stop.cause };
  if (!item.derived.accepted) return batch ? getUnacceptedBlocker(state, item) : { code: "not_accepted" };
  const parents = getDirectParents(state, item).filter((parent) => !batch?.included.has(parent));
  const parentBlocker = parents.length > 0 ? { code: "unmerged_parents", parents } : null;
  const riskBlocker = needsRiskApproval(state, item) ? { code: "needs_risk_approval" } : null;
  if (batch) {
    const itemIds = item.delivery.desiredTip?.missing ?? [];
    return riskBlocker ?? (itemIds.length > 0 ? { code: "missing_code", itemIds } : parentBlocker) ?? batch.rejections?.get(item.id) ?? null;
  }
  const plan = getPullPlan(state, item);
  const record = getOpenPull(state, item);
  if (!plan || record?.branch !== plan.branch) return { code: "not_accepted" };
  const isOnBase = plan.target === state.started.branch && record.base === plan.target;
  return parentBlocker ?? (isOnBase ? riskBlocker : { code: "not_on_base" });
}
function getUnacceptedBlocker(state, item) {
  const { code, progress } = item;
  if (code.conflicts.length > 0) return { code: "apply_conflict" };
  if (progress.catchingUp && code.head && state.checks.get(code.head.tree)?.passed === false)
    return { code: "verify_failed" };
  if ((state.pendingSteps.get(item) ?? progress.lease?.step)?.kind === "turn") return { code: "needs_turn" };
  const parents = item.derived.dependencyState.parents.map((id) => getItem(state, id)).filter(({ derived }) => !derived.accepted);
  return parents.length > 0 ? { code: "unmerged_parents", parents } : { code: "not_accepted" };
}

// src/git/commit-message.ts
var MAX_MESSAGE_LENGTH = 5e3;
var MAX_SUBJECT_LENGTH = 256;
var DIRECTION_MARKS = /[\u061C\u200E\u200F]/g;
var CLOSING_KEYWORD = /\b(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+)(?=\S*#\d|GH-\d|https?:)/gi;
var USER_MENTION = /(?<!\w)@(?=\w)(?![\w.-]+\/\w)/g;
var CI_SKIP_DIRECTIVE = /\[((?:skip|no)[ -]\w+|\w+ skip)\]/gi;
var ACTIVE_TRAILER = /^([^\S\n]*(?:[\w-]+-by|skip-checks|breaking[ -]change))[^\S\n]*:[^\S\n]*/gim;
var TRAILER = /^([a-z\d-]+)[ \t]*:(?!:|\/\/)[ \t]*/gim;
function sanitizeCommitMessage(text) {
  const [subject = "", ...bodyLines] = stripControlCharacters(text.slice(0, 2 * MAX_MESSAGE_LENGTH)).toWellFormed().replace(DIRECTION_MARKS, "").trim().replace(CLOSING_KEYWORD, "$1$2issue ").replace(USER_MENTION, "@ ").replace(CI_SKIP_DIRECTIVE, "($1)").replace(ACTIVE_TRAILER, "$1 - ").split("\n");
  const body = bodyLines.join("\n").trim().replace(TRAILER, "$1 - ");
  return truncateWithEllipsis(`${toSingleLine(subject, MAX_SUBJECT_LENGTH)}

${body}`.trim(), MAX_MESSAGE_LENGTH);
}

export {
  MAX_MESSAGE_LENGTH,
  sanitizeCommitMessage,
  pollResource,
  isResourceSynced,
  syncResource,
  createBranchReconciler,
  pollBranches,
  areBranchesSynced,
  syncBranches,
  findFirstCommit,
  findNearestAncestor,
  getPublishedItems,
  planLanding,
  canLandPull
};
