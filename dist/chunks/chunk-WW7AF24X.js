import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  endTurn,
  getTurnStage,
  setItemChange,
  startTurn
} from "./chunk-UVFEWMC6.js";
import {
  renderPrompt
} from "./chunk-6QTUBPMO.js";
import {
  createGitError,
  decodeBytes,
  readBlobs,
  runGit,
  runGitList,
  tryGit
} from "./chunk-U72Z3NQK.js";
import {
  Event,
  JOURNAL_FORMAT,
  MAX_LOST_RUNNERS,
  RequestHandled,
  UnmanagedPullRecord,
  computePriority,
  createTrainState,
  dequeueItem,
  enqueueItem,
  findFailedMerge,
  getBaseCheckStatus,
  getBlockerKey,
  getBranchName,
  getCombinationKey,
  getVerifyOutcome,
  hasWorkAhead,
  isTrainStep
} from "./chunk-S4IQAUP7.js";
import {
  addItems,
  addOrderingEdge,
  applyRule,
  clearChange,
  countLoopRounds,
  createDefaultSpec,
  createItem,
  endProgress,
  filterUnrelatedItems,
  findDroppedDependencies,
  getClaimError,
  getDependencyIds,
  getItemStatus,
  getLoopElements,
  hasFailed,
  hasOwnChange,
  isApproved,
  isDuplicateNote,
  isExcluded,
  isInBase,
  isUserStop,
  moveCursor,
  requestCatchUp,
  requiresUserApproval,
  restartFinalChecks,
  restartItem,
  restartReview,
  revokeLease,
  setChange,
  startGeneration,
  startRound,
  stopItem,
  toBoardRow,
  updateFixItem
} from "./chunk-QC3NCD4A.js";
import {
  getBodyCursor,
  getContainers,
  getEnclosingFanOut,
  getEnclosingLoop,
  getNextCursor,
  getResultKind,
  getStage,
  getStageRules,
  getStartCursor,
  getVerdictRule,
  hasStage,
  isFanOut,
  isPushOnlyReview,
  isReviewStage,
  isWorkStage
} from "./chunk-HUKYZGK5.js";
import {
  Count,
  Get,
  Get2,
  Number as Number2,
  Optional,
  Record,
  Text,
  UNKNOWN_USAGE,
  Union,
  _Array_,
  addUsage,
  arguments_exports,
  defineEvent,
  emit_exports,
  environment_exports,
  guard_exports,
  hash_exports,
  settings_exports,
  sumUsage
} from "./chunk-RHHJRTSJ.js";
import {
  ROOT_ITEM_ID,
  getBaseCommit,
  getItem,
  getItemsAndRoot,
  getLeaseUsage,
  getOwnChange,
  isAggregateItem,
  isBeforeRewrite,
  isFormat1Run,
  isReviewOnly,
  isVerified,
  usesPullRequests
} from "./chunk-ENCAQXMS.js";
import {
  pLimit
} from "./chunk-SNAWBS6P.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import {
  __callDispose,
  __export,
  __using
} from "./chunk-GZDX4AY7.js";

// src/git/remote.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/util/abort.ts
import { addAbortListener } from "node:events";
async function raceWithAbort(signal, task, getAbortResult) {
  var _stack = [];
  try {
    const { promise: aborted, resolve } = Promise.withResolvers();
    const _listener = __using(_stack, signal && addAbortListener(signal, () => resolve()));
    return await Promise.race([task, aborted.then(getAbortResult)]);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

// src/git/remote.ts
var RETRY_DELAYS_MS = [200, 1e3, 5e3, 15e3];
var SHUTDOWN_TIMEOUT_MS = 5e3;
var PERMANENT_ERROR_PATTERN = /\[remote rejected\]|error: 40[34]\b|not found|couldn't find remote ref|no space left/i;
var TRANSIENT_REJECTION = "Unable to determine if workflow can be created or updated";
function formatGitAuthorization(token) {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}
async function createGitAuthEnv(repo, { url, token }) {
  const settings = [
    // An empty value clears a header that a checkout has configured.
    [`http.${url}.extraHeader`, ""],
    [`http.${url}.extraHeader`, `Authorization: ${formatGitAuthorization(await token())}`],
    ["credential.helper", ""],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"]
  ];
  const firstIndex = Number(repo.env.GIT_CONFIG_COUNT ?? 0);
  const pairs = settings.flatMap(([key, value], index3) => [
    [`GIT_CONFIG_KEY_${firstIndex + index3}`, key],
    [`GIT_CONFIG_VALUE_${firstIndex + index3}`, value]
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(firstIndex + settings.length) };
}
var RemoteTimeoutError = class extends Error {
};
function createShutdownTimeout(stopSignal) {
  const controller = new AbortController();
  const onTimeout = () => controller.abort(
    new RemoteTimeoutError(
      "muster was interrupted, and the server did not respond before the shutdown timeout. `resume` continues the run."
    )
  );
  stopSignal.addEventListener("abort", () => setTimeout(onTimeout, SHUTDOWN_TIMEOUT_MS).unref());
  return controller.signal;
}
async function runUntilAborted({ timeoutSignal }, task) {
  timeoutSignal?.throwIfAborted();
  return raceWithAbort(timeoutSignal, task(), () => Promise.reject(timeoutSignal?.reason));
}
async function retryGitCommand(remote, runCommand) {
  let result = await runUntilAborted(remote, runCommand);
  for (const delayMs of RETRY_DELAYS_MS) {
    const rejected = result.bytes.includes("\n!	") || PERMANENT_ERROR_PATTERN.test(result.stderr);
    if (result.code === 0 || rejected && !result.bytes.includes(TRANSIENT_REJECTION)) break;
    if (delayMs > 1e3 && (remote.failFast || /could not read Username|Authentication failed/.test(result.stderr)))
      break;
    await runUntilAborted(remote, () => sleep(delayMs));
    result = await runUntilAborted(remote, runCommand);
  }
  return result;
}
async function fetchRefs(repo, remote, refspecs) {
  const options = ["--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
  const result = await retryGitCommand(remote, async () => {
    const unshallowArgs = existsSync(join(repo.gitDir, "shallow")) ? ["--unshallow"] : [];
    const args = ["fetch", ...options, ...unshallowArgs, remote.url, ...refspecs];
    return tryGit(repo, args, { env: await createGitAuthEnv(repo, remote) });
  });
  if (result.code !== 0) throw createGitError("fetch", result);
}
async function pushRefs(repo, remote, updates) {
  const leases = updates.map(({ name, from }) => `--force-with-lease=${name}:${from ?? ""}`);
  const refspecs = updates.map(({ name, to }) => `${to ?? ""}:${name}`);
  const options = ["--porcelain", "--no-follow-tags", "--no-signed", "--recurse-submodules=no", ...leases];
  const result = await retryGitCommand(
    remote,
    async () => tryGit(repo, ["push", ...options, remote.url, ...refspecs], { env: await createGitAuthEnv(repo, remote) })
  );
  const remoteMessages = result.stderr.match(/^remote: .*\S/gm) ?? [];
  const rejected = [...result.bytes.toString().matchAll(/^!\t[^:]*:([^\t]+)\t(.*)$/gm)].map(
    ([, name = "", reason = ""]) => {
      const stale = /stale info|cannot lock ref|failed to update ref|incorrect old value|already exists/.test(reason);
      return [name, { stale, reason: [reason, ...remoteMessages].join("\n") }];
    }
  );
  if (result.code === 0 || rejected.length > 0) return new Map(rejected);
  const hint = /\b403\b/.test(result.stderr) ? "\nThe token needs the permission `contents: write`." : "";
  throw createGitError("push", { ...result, stderr: result.stderr.trim() + hint });
}
async function pushLargeFiles(repo, remote, commits) {
  if (commits.length === 0 || !existsSync(join(repo.gitDir, "lfs", "objects"))) return;
  const env = await createGitAuthEnv(repo, remote);
  await runUntilAborted(remote, () => runGit(repo, ["lfs", "push", remote.url, ...commits], { env }));
}

// src/engine/requests/apply.ts
function reopenItem(state2, item, { note, by }) {
  if (item.progress.stop?.cause === "push" && note === "" && isApproved(item)) {
    item.progress.stop = null;
    return;
  }
  if (note !== "") item.progress.feedback.push({ from: by, text: note });
  item.progress.ciFixes = by === "ci" ? item.progress.ciFixes + 1 : 0;
  if (by === "person") item.progress.incompatibilityCount = 0;
  if (item.progress.end === "merged") resetMergedItem(item);
  if (item.progress.stop?.cause === "closed") startGeneration(item.delivery);
  item.progress.end = null;
  if (by === "person" && findDroppedDependencies(state2, item).length > 0) item.review.ignoresDropped = true;
  if (item === state2.rootItem) reopenRootItem(state2);
  else
    restartItem(
      state2,
      item,
      item.progress.cursor || !state2.rootItem.progress.workCursor ? void 0 : getBodyCursor(state2.rootItem.progress.workCursor)
    );
}
function reopenRootItem(state2) {
  const { rootItem, definition } = state2;
  const lastAccepted = state2.order.findLast((item) => item.derived.accepted);
  if (state2.items.size === 0) restartItem(state2, rootItem);
  else if (rootItem.progress.stop && rootItem.progress.stop.cause !== "closed") resumeRootItem(state2);
  else if (rootItem.progress.workCursor && isWorkStage(getStage(definition.stages, rootItem.progress.workCursor)))
    restartItem(state2, rootItem, resetRounds(rootItem.progress.workCursor));
  else if (lastAccepted && getEnclosingFanOut(definition.stages, lastAccepted.progress.cursor)) {
    lastAccepted.progress.feedback.push(...rootItem.progress.feedback.splice(0));
    restartItem(
      state2,
      lastAccepted,
      lastAccepted.progress.cursor && getStartCursor(definition.stages, lastAccepted.progress.cursor)
    );
    rootItem.progress.stop = null;
    restartReview(state2, rootItem);
  } else rootItem.progress.stop = null;
}
function resetRounds(cursor) {
  return cursor.map(({ index: index3 }) => ({ index: index3, round: 1 }));
}
function resumeRootItem(state2) {
  const { rootItem } = state2;
  const hasWorkCursor = isWorkStage(getStage(state2.definition.stages, rootItem.progress.workCursor));
  const fanOutCursor = rootItem.progress.stop?.cause === "unapproved" && rootItem.progress.workCursor;
  const at = hasWorkCursor ? rootItem.progress.workCursor : fanOutCursor ? getNextCursor(fanOutCursor) : rootItem.progress.cursor;
  restartItem(state2, rootItem, null);
  if (at) startRound(state2, rootItem, resetRounds(at));
}
function applyAnswer(state2, item, { text, approves }) {
  const { stop: currentStop, cursor } = item.progress;
  const stage = getStage(state2.definition.stages, cursor);
  if (!currentStop) {
    if (findDroppedDependencies(state2, item).length > 0) {
      item.review.ignoresDropped = true;
      item.progress.feedback.push({ from: "person", text });
    } else if (item.delivery.publish) item.review.riskApproved ||= approves;
    else if (item === state2.rootItem) {
      state2.skipBaseCheck = true;
      state2.acceptsFailingBase = true;
    }
    return;
  }
  if (approves && currentStop.cause === "unapproved" && requiresUserApproval(state2, item)) {
    item.progress.stop = null;
    item.review.approvedTree = item.code.head?.tree ?? null;
    return;
  }
  if (hasFailed(item)) {
    reopenItem(state2, item, { note: text, by: "person" });
    return;
  }
  item.progress.stop = null;
  state2.answers.push({ question: currentStop.reason, answer: text });
  if (currentStop.cause === "questions") state2.questionsAnswered = true;
  if (currentStop.cause === "plan") state2.planApproved = approves;
  if (stage?.kind === "user_checkpoint" && cursor) {
    if (stage.save_as) item.progress.saved[stage.save_as] = state2.rootItem.progress.saved[stage.save_as] = text;
    moveCursor(item, getNextCursor(cursor));
  }
}
function applyItemEdit(state2, item, { title, body, criteria }) {
  const criteriaChanged = JSON.stringify(criteria) !== JSON.stringify(item.plan.spec.criteria);
  item.plan.spec = { ...item.plan.spec, title, body, criteria };
  item.review.hasUnreviewedEdit = true;
  const isAtWorkStage = isWorkStage(getStage(state2.definition.stages, item.progress.cursor));
  if (criteriaChanged && !item.progress.end && !item.progress.stop && !isAtWorkStage) restartReview(state2, item);
}
function endItem(state2, item, as) {
  if (item.progress.end === "merged" || as === "completed" && item.derived.accepted) return;
  revokeLease(item);
  endProgress(item.progress, as);
  if (as === "completed") for (const dependent of item.plan.dependents) moveToLatestBase(state2, dependent);
}
function moveToLatestBase(state2, ...items) {
  for (const item of items) {
    item.code.minBaseIndex = state2.bases.length - 1;
    state2.dirty.add(item);
  }
}
function markItemMerged(state2, item, head, rootChange) {
  if (item.progress.end === "merged") return;
  const isRoot = item === state2.rootItem;
  const mergedTip = item.delivery.tipHistory.get(head) ?? item.delivery.tipHistory.get(item.code.incoming?.from ?? "") ?? item.delivery.desiredTip;
  const change = rootChange ?? (mergedTip ? getOwnChange(state2, item, mergedTip) : void 0);
  if (isRoot)
    for (const { id, commit } of mergedTip?.upstream.parents ?? [])
      markItemMerged(state2, getItem(state2, id), commit, change);
  const knownCommit = [head, item.code.incoming?.from, mergedTip?.head.commit].find(
    (commit) => item.code.commits.has(commit ?? "")
  );
  const revision = item.code.commits.get(knownCommit ?? "") ?? item.code.revision;
  const reworking = !item.progress.stop && item.progress.end === null && isWorkStage(getStage(state2.definition.stages, item.progress.cursor));
  const hasUnmergedItems = isRoot && state2.order.some(
    (each) => !each.progress.end && !each.delivery.publish && each.derived.integratedRevision !== null
  );
  moveToLatestBase(state2, item, ...item.plan.dependents);
  recordMerge(state2, item, change);
  item.delivery.mergedHeads.add(head);
  item.code.incoming = null;
  if (reworking || hasUnmergedItems || revision < item.code.revision && item.progress.end === null) {
    if (mergedTip && item.code.upstream?.commit === mergedTip.upstream.commit)
      item.code.upstream = { ...item.code.upstream, ...mergedTip.head };
    startGeneration(item.delivery);
    if (isRoot) restartReview(state2, item);
    return;
  }
  revokeLease(item);
  endProgress(item.progress, "merged");
}
function recordMerge(state2, item, change) {
  item.delivery.landed = true;
  if (change) item.delivery.merge = { ...change, baseIndex: state2.bases.length - 1, stop: item.progress.stop };
}
function resetMergedItem(item) {
  item.progress.end = null;
  item.review.report = null;
  clearChange(item.code);
  startGeneration(item.delivery);
}

// src/engine/state/github.ts
function createGitHubRecords() {
  return {
    issues: /* @__PURE__ */ new Map(),
    pendingCreation: void 0,
    polledUntil: "",
    pendingReactions: {},
    pulls: /* @__PURE__ */ new Map(),
    checks: /* @__PURE__ */ new Map(),
    ci: /* @__PURE__ */ new Map(),
    merges: /* @__PURE__ */ new Map(),
    reviewSuperseded: false,
    keptJoins: []
  };
}
function applyRecordEvent(github, event) {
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

// src/engine/fold/base-rewrite.ts
function applyBaseRewrite(state2, { base, unmerged, heads }) {
  state2.rewrites.baseIndexes.push(state2.bases.push(base) - 1);
  for (const head of heads) state2.rewrites.taintedHeads.add(head);
  for (const id of unmerged) unmergeItem(state2, getItem(state2, id));
  moveToLatestBase(state2, ...getItemsAndRoot(state2));
}
function unmergeItem(state2, item) {
  const { delivery, progress } = item;
  const { merge } = delivery;
  if (!merge) return;
  delivery.merge = null;
  delivery.landed = false;
  const wasEnded = progress.end === "merged";
  if (wasEnded) {
    progress.end = null;
    progress.stop = merge.stop;
    if (usesPullRequests(state2)) startGeneration(delivery);
  }
  const isAggregate = item === state2.rootItem && state2.order.length > 0;
  const hasMergedChange = wasEnded && (hasOwnChange(item) || !delivery.tipHistory.has(merge.head));
  if (progress.end || isAggregate || hasMergedChange) return;
  const reason = `${state2.started.branch} was rewritten, and no longer has the part of this item that was merged. Restore it: \`git diff ${merge.from} ${merge.head}\`.`;
  requestCatchUp(item, reason);
}

// src/engine/fold/train.ts
var MAX_INCOMPATIBILITIES = 3;
function applyLandingRequest({ train }, { items, manual }) {
  train.enabled = true;
  train.landing = items;
  train.isManualLanding = manual;
  if (!manual || items.length === 0) return;
  train.failures.clear();
  train.lostRunnerCount = 0;
}
function clearTrainFailures(state2) {
  const failedMerge = findFailedMerge(state2);
  if (failedMerge) failedMerge.result = null;
  state2.train.failures.clear();
  state2.train.lostRunnerCount = 0;
}
function applyTrainCheck({ train, bases }, tree, { passed, output }) {
  train.lostRunnerCount = 0;
  if (!passed) train.failures.set(tree, output);
  for (const merge of train.unverifiedMerges)
    if (merge.commit.tree === tree) merge.result ??= { passed, output, baseIndex: bases.length - 1 };
}
function countLostTrainRunner(state2) {
  if (++state2.train.lostRunnerCount < MAX_LOST_RUNNERS) return;
  const reason = `${MAX_LOST_RUNNERS} runners in a row were lost while they verified items together.`;
  state2.halt ??= { cause: "error", reason };
}
function applyCombinations({ train }, { onto, changes }, { results }) {
  let { tree } = onto;
  for (const [index3, change] of changes.entries()) {
    const result = results[index3];
    if (result === void 0) return;
    train.combinations.set(getCombinationKey(tree, change), result);
    tree = result?.tree ?? tree;
  }
}
function applyCompatibleItems(state2, { added, removed }) {
  const { compatible } = state2.train;
  for (const id of [...removed, ...added]) compatible.delete(id);
  for (const { id, code, progress } of added.map((id2) => getItem(state2, id2))) {
    compatible.set(id, code.revision);
    progress.incompatibleChange = null;
  }
}
function applyIncompatibility(state2, item, entry) {
  const other = entry.with === null ? null : getItem(state2, entry.with);
  const range = `${getBaseCommit(state2, item.code.upstream?.base).commit}..${getBaseCommit(state2).commit}`;
  const change = other ? `item ${other.id} (${other.plan.spec.title}), which changes ${other.code.files.slice(0, 20).join(", ")}` : `the new commits of ${state2.started.branch} (\`git log -p ${range}\`)`;
  state2.train.compatible.delete(item.id);
  if (++item.progress.incompatibilityCount > MAX_INCOMPATIBILITIES) {
    stopItem(
      item,
      "verify",
      `After ${MAX_INCOMPATIBILITIES} catch-ups, it still fails \`${state2.definition.verify}\` together with ${change}.`
    );
    return;
  }
  item.progress.incompatibleChange = change;
  if (!other) moveToLatestBase(state2, item);
  else if (addOrderingEdge(state2, item, other)) item.plan.incompatibleIds.push(other.id);
}

// src/engine/fold/verify-failures.ts
function getItemCheck(state2, item) {
  const tree = item.code.head?.tree ?? "";
  const check = state2.checks.get(tree);
  return check?.passed || item.progress.failedTree === tree || isFormat1Run(state2) ? check : void 0;
}
function waitForPassingBase(state2, item) {
  const { upstream } = item.code;
  if (!state2.definition.verify_base || state2.acceptsFailingBase || isFormat1Run(state2) || isReviewOnly(state2))
    return false;
  if (!upstream || upstream.parents.length > 0) return false;
  const baseCheck = state2.checks.get(upstream.tree);
  if (baseCheck?.passed) return false;
  item.derived.baseWait = baseCheck ? "failed" : "due";
  const latestIndex = state2.bases.length - 1;
  if (baseCheck && Math.max(upstream.base, item.code.minBaseIndex) < latestIndex) moveToLatestBase(state2, item);
  return true;
}
function listItemsOnFailingBase(state2) {
  return getItemsAndRoot(state2).filter(({ derived, progress }) => derived.baseWait === "failed" && !progress.end);
}
function clearVerifyFailures(state2) {
  if (isFormat1Run(state2)) return;
  for (const { code } of listItemsOnFailingBase(state2)) state2.checks.delete(code.upstream?.tree ?? "");
  for (const item of getItemsAndRoot(state2).filter(({ progress }) => progress.failedTree !== null)) {
    item.progress.failedTree = null;
    state2.dirty.add(item);
  }
}

// src/engine/fold/leases.ts
function openLease(state2, { lease: id, driver, step, at }) {
  if (id !== state2.leases.length) throw new Error(`lease ${id} is out of sequence`);
  const item = step.item === null ? null : getItem(state2, step.item);
  if (item?.progress.lease) throw new Error(`item ${item.id} is leased twice`);
  if (item && step.kind === "turn") startTurn(state2, item, step);
  const attempt = item?.progress.attempts ?? 0;
  const lease = {
    id,
    driver,
    step,
    startedAt: at,
    endedAt: null,
    revoked: false,
    attempt,
    turn: null,
    claims: []
  };
  state2.leases.push(lease);
  state2.open.add(lease);
  if (!item) return;
  item.progress.lease = lease;
  state2.dirty.add(item);
}
function closeLease(state2, lease, at) {
  lease.endedAt = at;
  state2.open.delete(lease);
  if (lease.step.item === null) return;
  const item = getItem(state2, lease.step.item);
  item.progress.lease = null;
  for (const claimed of [item, ...lease.claims.map((id) => getItem(state2, id))]) {
    if (claimed !== item && claimed.progress.owner === item.id) claimed.progress.owner = null;
    state2.dirty.add(claimed);
  }
}
function removeDriver(state2, { driver, lost, at }) {
  const wasRunner = lost && state2.jobs.get(driver);
  state2.drivers.delete(driver);
  if (state2.syncOwner === driver) state2.syncOwner = null;
  const leases = [...state2.open].filter((each) => each.driver === driver);
  if (wasRunner && leases.some(({ step }) => isTrainStep(step))) countLostTrainRunner(state2);
  for (const lease of leases) {
    closeLease(state2, lease, at);
    if (lease.metered) state2.spent = addUsage(state2.spent, lease.metered);
    const item = wasRunner && lease.step.item !== null ? getItem(state2, lease.step.item) : null;
    if (item && ++item.progress.retryState.lost >= MAX_LOST_RUNNERS) {
      stopItem(item, "agent", `${MAX_LOST_RUNNERS} runners in a row were lost during the same step.`);
    }
  }
}
function applyLeaseEntry(state2, entry) {
  const lease = state2.leases[entry.lease];
  if (!lease) throw new Error(`lease ${entry.lease} does not exist`);
  const isLate = !state2.open.has(lease);
  if (entry.type === "turned" && !lease.turn) {
    const lateAnswer = {
      failure: { kind: "interrupted", message: "its result came after its lease had ended" }
    };
    lease.turn = { usage: entry.usage, answer: isLate ? lateAnswer : entry.answer };
    state2.spent = isLate && lease.metered ? sumUsage(state2.leases.flatMap((each) => each.endedAt !== null && getLeaseUsage(each) || [])) : addUsage(state2.spent, entry.usage);
  }
  if (isLate) return;
  if ("refused" in entry) lease.refusedHosts = entry.refused;
  if (entry.type === "metered") {
    lease.metered = entry.usage;
    return;
  }
  const { step } = lease;
  const item = getItem(state2, step.item ?? state2.rootItem.id);
  if (entry.type === "handed_off" || entry.type === "claimed" || entry.type === "flagged") {
    applyBoardToolEntry(state2, item, lease, entry);
    return;
  }
  closeLease(state2, lease, entry.at);
  if (entry.type === "turned" && step.kind === "turn") endTurn(state2, item, lease, step, entry);
  else if (entry.type === "verified" && step.kind === "verify") {
    lease.check = { passed: entry.passed, output: entry.output, ...entry.flaky && { flaky: true } };
    if (step.train) applyTrainCheck(state2, step.tree, entry);
    if (entry.passed || !step.train) state2.checks.set(step.tree, lease.check);
    if (step.item !== null && !entry.passed) item.progress.failedTree = step.tree;
    for (const { item: other } of state2.ready.nonTurnSteps)
      if (other.code.head?.tree === step.tree || other.derived.baseWait) state2.dirty.add(other);
    if (entry.passed && step.item === null) for (const other of listItemsOnFailingBase(state2)) state2.dirty.add(other);
  } else if (entry.type === "combined" && step.kind === "combine") applyCombinations(state2, step, entry);
  else if (entry.type === "moved") applyMovedEntry(state2, item, lease, entry);
  else if (entry.type === "clashed" && step.kind === "replay")
    item.code.parentConflict = { upstream: step.onto, between: entry.between };
  else if (entry.type === "probed") {
    const ordered = entry.conflicts.filter((id) => addOrderingEdge(state2, item, getItem(state2, id)));
    item.review.probed = ordered.length === 0;
  } else throw new Error(`lease ${lease.id} cannot end in "${entry.type}"`);
}
function applyBoardToolEntry(state2, item, lease, entry) {
  if (entry.type === "flagged") item.progress.blockedNote = entry.blocked ? entry.note : null;
  else if (entry.type === "claimed") {
    const claimed = getItem(state2, entry.item);
    if (getClaimError({ status: getItemStatus(claimed), owner: claimed.progress.owner }, item.id)) return;
    claimed.progress.owner = item.id;
    lease.claims.push(claimed.id);
    state2.dirty.add(claimed);
  } else {
    item.review.handoff = entry.note;
    const acceptsHandoff = state2.definition.start_when === "handoff" && !state2.chained && item.code.commitForDependents?.early !== false;
    if (acceptsHandoff && item.code.upstream)
      item.code.commitForDependents = { ...entry.head, upstream: item.code.upstream, early: true };
    state2.dirty.add(item);
  }
}
function formatMissingBranchHint({ delivery, code }) {
  if (delivery.generation === 1 || delivery.desiredTip || !code.head) return "";
  return ` If that branch does not exist, create it from ${code.head.commit}.`;
}
function applyMovedEntry(state2, item, { step, revoked }, { on, change }) {
  if (step.kind === "adopt" && item.code.upstream) {
    const isSameTree = change.head.tree === item.code.head?.tree;
    const baseRevision = item.code.commits.get(step.from) ?? item.code.revision;
    const lacksLatestRevision = baseRevision < item.code.revision && change.head.commit !== step.head;
    if (!isSameTree) item.code.revision++;
    item.code.commits.set(step.head, lacksLatestRevision ? baseRevision : item.code.revision);
    if (item.code.incoming?.head === step.head) item.code.incoming = null;
    const pushUpstream = item.delivery.tipHistory.get(step.from)?.upstream;
    item.code.upstream = on.commit !== item.code.upstream.commit && on.commit === pushUpstream?.commit ? pushUpstream : { ...item.code.upstream, ...on };
    item.code.replayed = false;
    setItemChange(item, change);
    if (item.delivery.desiredTip && change.head.commit === step.head)
      item.delivery.desiredTip = { ...item.delivery.desiredTip, head: change.head, upstream: item.code.upstream };
    else item.delivery.desiredTip = null;
    const desiredTip = item.delivery.desiredTip ?? item.delivery.tipHistory.get(step.from);
    if (desiredTip) item.delivery.tipHistory.set(step.head, desiredTip);
    if (!isSameTree) restartReview(state2, item);
  } else if (change.conflicts.length > 0 && !isWorkStage(getStage(state2.definition.stages, item.progress.workCursor))) {
    const files = change.conflicts.join(", ");
    const reason = `Commits that a person pushed conflict in ${files}, and no worker is here to resolve that. Mend or revert them on ${getBranchName(state2, item)}.`;
    if (!isUserStop(item.progress.stop)) stopItem(item, "verify", reason + formatMissingBranchHint(item));
    return;
  } else if (step.kind === "replay" && !(revoked && item.progress.end)) {
    const keepsApproval = isApproved(item) && change.conflicts.length === 0;
    item.code.replayed = item.code.head?.commit !== item.code.upstream?.commit;
    item.code.upstream = { ...step.onto, ...on };
    setItemChange(item, change);
    item.review.approvedTree = keepsApproval ? change.head.tree : null;
  }
  if (change.conflicts.length === 0) return;
  const isAtWorkStage = isWorkStage(getStage(state2.definition.stages, item.progress.cursor));
  if (!isAtWorkStage)
    requestCatchUp(item, `The code that this builds on has changed, and conflicts in ${change.conflicts.join(", ")}.`);
}

// src/engine/fold/advance.ts
function advanceItem(state2, item) {
  const { cursor } = item.progress;
  item.derived.baseWait = null;
  if (!cursor || item.progress.stop || item.progress.lease || item.code.incoming) return false;
  if (item.progress.blockers.length > 0 || item.derived.dependencyState.blockedBy.length > 0) return false;
  const stage = getStage(state2.definition.stages, cursor);
  const previousCursor = item.progress.cursor;
  if (stage && "body" in stage) advanceContainerStage(state2, item, cursor, stage);
  else if (!stage && getEnclosingLoop(state2.definition.stages, cursor)) endRound(state2, item, cursor);
  else if (stage?.kind === "board_seed") seedBoard(state2, cursor, stage.from);
  else if (stage?.kind === "user_checkpoint") {
    stopItem(item, "checkpoint", stage.prompt);
    state2.unaskedCheckpoints.add(item);
  } else if (stage?.kind === "agent_turn" && stage.returns === "plan") {
    if (state2.started.given) moveCursor(item, getNextCursor(cursor));
  } else if (!isWorkStage(stage)) evaluateWork(state2, item, cursor, stage);
  return item.progress.cursor !== previousCursor || item.progress.stop !== null;
}
function advanceContainerStage(state2, item, cursor, stage) {
  if (stage.kind === "loop" && !isFanOut(stage)) {
    moveCursor(item, countLoopRounds(state2, item, stage) > 0 ? getBodyCursor(cursor) : getNextCursor(cursor));
  } else if (!state2.fannedOut) startFanOut(state2, cursor, stage);
  else {
    state2.fannedOut = false;
    if (stage.kind === "parallel_group" && stage.save_as)
      item.progress.saved[stage.save_as] = [...state2.items.values()].map(toBoardRow);
    item.progress.workCursor = cursor;
    moveCursor(item, getNextCursor(cursor));
  }
}
function endRound(state2, item, cursor) {
  const loop = getEnclosingLoop(state2.definition.stages, cursor);
  if (!loop) return;
  if (loop.round < countLoopRounds(state2, item, loop.stage))
    startRound(state2, item, getBodyCursor(loop.at, loop.round + 1));
  else moveCursor(item, getNextCursor(loop.at));
}
function addPlanItems(state2, plan = state2.plan) {
  if (state2.definition.approve_plan && !state2.planApproved) {
    stopItem(state2.rootItem, "plan", "The plan waits for approval.");
    return false;
  }
  const newSpecs = plan?.items.filter(({ id }) => !state2.items.has(id)) ?? [];
  if (newSpecs.length > 0) addItems(state2, newSpecs);
  return true;
}
function seedBoard(state2, cursor, from) {
  const saved = from === void 0 ? void 0 : state2.rootItem.progress.saved[from];
  if (!addPlanItems(state2, saved)) return;
  state2.boardSeeded = true;
  moveCursor(state2.rootItem, getNextCursor(cursor));
}
function startFanOut(state2, cursor, stage) {
  if (!state2.boardSeeded && !addPlanItems(state2)) return;
  if (state2.items.size === 0) {
    stopItem(state2.rootItem, "skipped", "There are no items. Start the run with a plan or with issues.");
    return;
  }
  const skippedStatuses = stage.kind === "parallel_group" && stage.skip_if_board_status || [];
  for (const item of state2.order) {
    const { reopenedByStandup } = item.progress;
    item.progress.reopenedByStandup = false;
    if (item.progress.end || isUserStop(item.progress.stop)) continue;
    const status = isApproved(item) && !hasFailed(item) ? "done" : getItemStatus(item);
    const waiting = item.progress.cursor === null && status === "blocked";
    if (waiting || reopenedByStandup || !skippedStatuses.includes(status))
      restartItem(state2, item, getBodyCursor(cursor));
    else if (!item.progress.cursor) stopItem(item, "skipped", `It was ${status}, which "${stage.id}" skips.`);
    state2.dirty.add(item);
  }
  state2.fannedOut = true;
  state2.rootItem.progress.cursor = [...cursor];
}
function evaluateWork(state2, item, cursor, stage) {
  const { head, upstream } = item.code;
  const isRoot = item === state2.rootItem;
  if (!head || !upstream || upstream.early || isRoot && !item.derived.dependencyState.upToDate) return;
  if (item.derived.dependencyState.parentsStable && !item.derived.dependencyState.upToDate) return;
  const isCheckStage = stage?.kind === "verify" || isReviewStage(stage);
  const isEmptyDiff = isAggregateItem(state2, item) ? head.tree === getBaseCommit(state2, upstream.base).tree : !hasOwnChange(item) && !isApproved(item);
  const hasFinishedWork = !item.progress.attemptPending && isWorkStage(getStage(state2.definition.stages, item.progress.workCursor));
  const check = getItemCheck(state2, item);
  const actsOnFailure = stage?.kind !== "agent_turn" || item.code.replayed && hasFinishedWork;
  if (item.code.conflicts.length > 0 && hasFinishedWork) {
    retryWorkStage(state2, item, cursor, `Conflict markers remain in ${item.code.conflicts.join(", ")}.`);
  } else if (isEmptyDiff && isReviewOnly(state2)) {
    stopItem(item, "unapproved", "The pull request changes nothing, so there is nothing to review.");
  } else if (isPushOnlyReview(stage) && !hasOwnChange(item)) {
    moveCursor(item, getNextCursor(cursor));
  } else if (isEmptyDiff && isCheckStage && hasFinishedWork) {
    retryWorkStage(state2, item, cursor, "The worker said it was done, but changed nothing.");
  } else if (isEmptyDiff && isRoot && (isCheckStage || stage?.kind !== "agent_turn")) {
    if (stage) moveCursor(item, getNextCursor(cursor));
  } else if (check?.passed === false && actsOnFailure && waitForPassingBase(state2, item)) {
    return;
  } else if (item.code.replayed && hasFinishedWork && check?.passed === false) {
    const { incompatibleChange } = item.progress;
    const cause = incompatibleChange ? `This now builds on ${incompatibleChange}, and together` : "The code that this builds on has changed, and now";
    item.progress.incompatibleChange = null;
    requestCatchUp(item, `${cause} ${formatVerifyFailure(state2, check.output)}`);
  } else if (stage?.kind === "verify") {
    routeVerifyResult(
      state2,
      item,
      cursor,
      stage,
      state2.definition.verify === null ? { passed: true, output: "" } : check
    );
  } else if (stage?.kind !== "agent_turn") {
    finishItem(state2, item, cursor, stage, check?.passed === false ? check.output : null);
  }
}
function retryWorkStage(state2, item, cursor, text) {
  const workCursor = item.progress.workCursor ?? cursor;
  applyRule(state2, item, workCursor, { action: "retry" }, { from: "muster", cause: "agent", text });
}
function formatVerifyFailure(state2, output) {
  return `\`${state2.definition.verify}\` fails:

${output}`;
}
function routeVerifyResult(state2, item, cursor, stage, check) {
  if (!check) return;
  const rule = getVerdictRule(state2.definition.stages, cursor, stage, check.passed ? "pass" : "fail");
  const text = formatVerifyFailure(state2, check.output);
  const criteria = [`\`${state2.definition.verify}\` passes`];
  applyRule(state2, item, cursor, rule, check.passed ? null : { from: "verify", cause: "verify", text, criteria });
}
function finishItem(state2, item, cursor, stage, failure) {
  if (failure !== null) {
    item.progress.feedback.push({ from: "verify", text: formatVerifyFailure(state2, failure) });
    stopItem(item, "verify", formatVerifyFailure(state2, failure));
  } else if (item.derived.accepted) {
    if (stage?.kind !== "pull_request") return;
    item.delivery.publish = { draft: stage.draft ?? false };
    moveCursor(item, getNextCursor(cursor));
  } else if (!isApproved(item) && (item !== state2.rootItem || getItemCheck(state2, item) || !state2.definition.verify)) {
    const reason = requiresUserApproval(state2, item) ? "Its branch has commits of a person's, and no stage reviews the run as a whole. An answer approves them." : "Its stages ended without an approval of its change.";
    stopItem(item, "unapproved", reason);
  }
}

// src/engine/fold/dependency-state.ts
function isSameUpstream(state2, a, b) {
  if (a.early !== b.early || a.parents.length !== b.parents.length) return false;
  if (isBeforeRewrite(state2, a) !== isBeforeRewrite(state2, b)) return false;
  if (a.parents.length === 0) return a.base === b.base;
  return a.parents.every(({ id, commit }, index3) => id === b.parents[index3]?.id && commit === b.parents[index3].commit);
}
function computeDependencyState(state2, item) {
  const { parents, missing, blockedBy } = classifyDependencies(state2, item);
  const awaitedParent = findLowestPriorityId(parents.filter(({ code }) => !code.commitForDependents)) ?? findLowestPriorityId(parents.filter(({ derived }) => !derived.accepted));
  const common = { parents: parents.map(({ id }) => id), missing, blockedBy, awaitedParent };
  const parentCommits = parents.flatMap(
    ({ id, code }) => code.commitForDependents ? [{ id, ...code.commitForDependents }] : []
  );
  const latestBaseIndex = state2.bases.length - 1;
  const ownBaseIndex = item.code.upstream && hasOwnChange(item) && item.code.upstream.base >= item.code.minBaseIndex ? item.code.upstream.base : latestBaseIndex;
  const base = parentCommits.length > 0 ? parentCommits.reduce((newest, commitForDependents) => Math.max(newest, commitForDependents.upstream.base), 0) : ownBaseIndex;
  const hasOutdatedBase = parentCommits.length === parents.length && (base < item.code.minBaseIndex || parentCommits.some(({ upstream }) => isBeforeRewrite(state2, upstream)));
  if (parentCommits.length < parents.length || hasOutdatedBase) {
    return { ...common, hasOutdatedBase, targetUpstream: null, parentsStable: false, upToDate: false };
  }
  const early = parentCommits.some((commitForDependents) => commitForDependents.early);
  const targetUpstream = { parents: parentCommits.map(({ id, commit }) => ({ id, commit })), base, early };
  const parentsStable = !early && parents.every((parent) => hasStableCommit(state2, parent));
  return {
    ...common,
    targetUpstream,
    parentsStable,
    upToDate: parentsStable && item.code.upstream !== null && isSameUpstream(state2, item.code.upstream, targetUpstream)
  };
}
function findLowestPriorityId(items) {
  return items.reduce(
    (last, item) => last && last.plan.remainingPathWeight < item.plan.remainingPathWeight ? last : item,
    void 0
  )?.id;
}
function hasStableCommit(state2, { code: { commitForDependents }, derived: { dependencyState } }) {
  return dependencyState.parentsStable && commitForDependents !== null && dependencyState.targetUpstream !== null && isSameUpstream(state2, commitForDependents.upstream, dependencyState.targetUpstream);
}
function classifyDependencies(state2, item) {
  const isRoot = item === state2.rootItem;
  const fanOut = getEnclosingFanOut(state2.definition.stages, item.progress.cursor);
  const blocksOnFailure = fanOut?.kind === "loop" || fanOut?.on_dependency_failure === "hold";
  const parents = /* @__PURE__ */ new Set();
  const missing = /* @__PURE__ */ new Set();
  const blockedBy = [];
  for (const [index3, id] of (isRoot ? state2.order.map((each) => each.id) : getDependencyIds(item)).entries()) {
    const other = getItem(state2, id);
    if (isInBase(other)) continue;
    const dropped = other.progress.end === "dropped";
    const isRequired = index3 < item.plan.spec.depends_on.length || !dropped && (isRoot || state2.chained);
    const isBlocked = other.progress.end === null && (other.progress.blockers.length > 0 || other.derived.dependencyState.blockedBy.length > 0);
    const isOmitted = other.progress.end === "completed" || isRoot && other.progress.cursor === null;
    if (isRequired && !isBlocked) for (const missingId of other.derived.dependencyState.missing) missing.add(missingId);
    if (!isExcluded(other) && !isOmitted) {
      parents.add(id);
      continue;
    }
    if (!isRoot) for (const grandparent of other.derived.dependencyState.parents) parents.add(grandparent);
    if (!isRequired || isOmitted) continue;
    missing.add(id);
    const isIgnored = other.progress.stop?.cause === "skipped" || dropped && item.review.ignoresDropped;
    if (!isRoot && (isBlocked || blocksOnFailure && !isIgnored)) blockedBy.push(id);
  }
  return { parents: [...parents].map((id) => getItem(state2, id)), missing: [...missing], blockedBy };
}
function updateCommitForDependents(state2, item) {
  const { head, upstream } = item.code;
  if (hasFailed(item) || item.derived.dependencyState.blockedBy.length > 0) item.code.commitForDependents = null;
  else if (head && upstream && isReadyForDependents(state2, item))
    item.code.commitForDependents = { ...head, upstream, early: false };
  else if (head && upstream && isKeepingRemovedCommits(state2, item))
    item.code.commitForDependents = { ...head, upstream, early: true };
}
function isKeepingRemovedCommits(state2, { code, plan, progress, derived }) {
  const isWaiting = progress.stop !== null || derived.baseWait === "failed" || code.upstream?.early === true;
  if (!isWaiting || isBeforeRewrite(state2, code.upstream)) return false;
  return code.commitForDependents ? isBeforeRewrite(state2, code.commitForDependents.upstream) : plan.dependents.some((dependent) => !isInBase(dependent) && isBeforeRewrite(state2, dependent.code.upstream));
}
function isReadyForDependents(state2, item) {
  const { stages, start_when } = state2.definition;
  if (state2.chained) return item.derived.accepted && getStage(stages, item.progress.cursor) === void 0;
  if (item.derived.accepted || start_when === "accepted") return item.derived.accepted;
  const parents = new Set(item.derived.dependencyState.parents);
  const hasValidParents = item.code.upstream?.parents.every(
    ({ id }) => parents.has(id) || getItem(state2, id).delivery.landed
  );
  return hasValidParents === true && item.review.report !== null && hasOwnChange(item) && isVerified(state2, item);
}

// src/engine/fold/propagate.ts
function propagateChanges(state2) {
  const { rootItem } = state2;
  while (state2.dirty.size > 0) {
    processDirtyItems(state2);
    if (state2.active.size === 0) refreshItem(state2, rootItem);
    else {
      rootItem.derived.accepted = false;
      setPendingStep(state2, rootItem, null);
    }
  }
}
function processDirtyItems(state2) {
  let pending = [];
  let order = state2.order;
  while (true) {
    if (order !== state2.order) [order, pending] = [state2.order, []];
    for (const item2 of state2.dirty)
      if (item2 !== state2.rootItem) enqueueItem(pending, -item2.plan.topologicalIndex, item2);
    state2.dirty.clear();
    const item = pending.pop()?.item;
    if (!item) return;
    refreshItem(state2, item);
    if (isItemIdle(state2, item)) state2.active.delete(item);
    else state2.active.add(item);
    invalidateDependents(state2, item);
    invalidateRootItem(state2, item);
  }
}
function invalidateDependents(state2, item) {
  if (item.plan.dependents.length === 0) return;
  const { commitForDependents } = item.code;
  const { dependencyState } = item.derived;
  const previous = item.derived.lastPropagated;
  const current = {
    lifecycle: JSON.stringify([item.delivery.landed, item.progress.end, isExcluded(item), dependencyState.missing]),
    commitForDependents: JSON.stringify([
      commitForDependents?.commit,
      commitForDependents?.early,
      commitForDependents?.upstream.base,
      hasStableCommit(state2, item)
    ]),
    accepted: item.derived.accepted
  };
  item.derived.lastPropagated = current;
  const forwardsParents = isExcluded(item);
  if (!forwardsParents && current.lifecycle === previous.lifecycle && current.commitForDependents === previous.commitForDependents && current.accepted === previous.accepted)
    return;
  const affectsAllDependents = forwardsParents || current.lifecycle !== previous.lifecycle || previous.accepted && !current.accepted;
  for (const dependent of item.plan.dependents) {
    const awaitedParent = getItem(state2, dependent.derived.dependencyState.awaitedParent ?? item.id);
    const upstreamChanged = awaitedParent.code.commitForDependents !== null && current.commitForDependents !== previous.commitForDependents;
    if (affectsAllDependents || upstreamChanged || awaitedParent === item || isExcluded(dependent))
      state2.dirty.add(dependent);
  }
}
function invalidateRootItem(state2, item) {
  const { rootItem } = state2;
  if (item.progress.end === "merged") return;
  const integratedRevision = !item.progress.cursor || isExcluded(item) ? null : item.code.revision;
  if (integratedRevision === item.derived.integratedRevision) return;
  item.derived.integratedRevision = integratedRevision;
  if (rootItem.progress.end === "merged" && integratedRevision !== null && !item.delivery.publish)
    resetMergedItem(rootItem);
  if (rootItem.progress.end || state2.fannedOut) return;
  restartReview(state2, rootItem);
  if (integratedRevision !== null) restartFinalChecks(state2);
}
function setPendingStep(state2, item, pendingStep) {
  const { turns, reviews: reviewQueue, nonTurnSteps } = state2.ready;
  if (state2.pendingSteps.delete(item))
    for (const queue of [turns, reviewQueue, nonTurnSteps]) dequeueItem(queue, item.derived.priority, item);
  if (!pendingStep) return;
  state2.pendingSteps.set(item, pendingStep);
  item.derived.priority = pendingStep.kind === "turn" ? computePriority(state2, item) : item.plan.remainingPathWeight;
  const queues = pendingStep.kind !== "turn" ? [nonTurnSteps] : hasWorkAhead(item) ? [turns] : [turns, reviewQueue];
  for (const queue of queues) enqueueItem(queue, item.derived.priority, item);
}
function refreshItem(state2, item) {
  setPendingStep(state2, item, null);
  updateFixItem(state2, item);
  const isRoot = item === state2.rootItem;
  if (isExcluded(item)) item.review.probed = false;
  if (item.progress.end && isExcluded(item) && !isRoot)
    item.derived.dependencyState = computeDependencyState(state2, item);
  do {
    if (item.progress.end || isRoot && isRootItemFinished(state2)) item.derived.accepted = false;
    if (item.progress.end || isRoot && (state2.dirty.size > 0 || isRootItemFinished(state2))) return;
    updateDependencyState(state2, item);
    item.derived.accepted = isAccepted(state2, item);
  } while (advanceItem(state2, item));
  updateCommitForDependents(state2, item);
  updateDesiredTip(state2, item);
  setPendingStep(state2, item, computePendingStep(state2, item));
}
function isRootItemFinished(state2) {
  const { rootItem, definition } = state2;
  return !getStage(definition.stages, rootItem.progress.cursor) && rootItem.progress.cursor?.length === 1 && !rootItem.delivery.publish && !isReviewOnly(state2);
}
function updateDependencyState(state2, item) {
  if (item === state2.rootItem && isReviewOnly(state2)) return;
  item.derived.dependencyState = computeDependencyState(state2, item);
  const { targetUpstream, parentsStable, blockedBy } = item.derived.dependencyState;
  if (blockedBy.length > 0 && item.progress.lease?.step.kind === "turn") revokeLease(item);
  for (const parent of item.derived.dependencyState.hasOutdatedBase ? item.derived.dependencyState.parents.map((id) => getItem(state2, id)) : []) {
    if (parent.code.minBaseIndex >= item.code.minBaseIndex) continue;
    parent.code.minBaseIndex = item.code.minBaseIndex;
    state2.dirty.add(parent);
  }
  if (!targetUpstream || item.progress.lease) return;
  if (hasLostOwnChange(state2, item, targetUpstream)) {
    if (blockedBy.length > 0) return;
    restartItem(state2, item);
  }
  if (targetUpstream.parents.length <= 1 && item.code.head?.commit === item.code.upstream?.commit && !item.code.incoming) {
    const onlyParent = targetUpstream.parents[0];
    const { commit, tree } = (onlyParent && getItem(state2, onlyParent.id).code.commitForDependents) ?? getBaseCommit(state2, targetUpstream.base);
    if (isApproved(item)) item.review.approvedTree = tree;
    item.code.upstream = { ...targetUpstream, commit, tree };
    item.code.head = { commit, tree };
    item.derived.dependencyState.upToDate = parentsStable;
  }
  if (parentsStable && item.code.parentConflict && isSameUpstream(state2, item.code.parentConflict.upstream, targetUpstream)) {
    const [earlier, later] = item.code.parentConflict.between.map((id) => getItem(state2, id)).sort((a, b) => a.plan.topologicalIndex - b.plan.topologicalIndex);
    if (earlier && later && !addOrderingEdge(state2, later, earlier) && !item.progress.stop) {
      const reason = `Items ${earlier.id} and ${later.id} conflict, although one builds on the other.`;
      item.progress.stop = { cause: "verify", reason };
      item.code.parentConflict = null;
    }
  }
}
function hasLostOwnChange(state2, item, { parents }) {
  if (item === state2.rootItem || !isApproved(item) || hasOwnChange(item)) return false;
  const isRemovedParent = (id) => !getItem(state2, id).delivery.landed && !parents.some((parent) => parent.id === id);
  return item.code.upstream?.parents.some(({ id }) => isRemovedParent(id)) === true;
}
function isAccepted(state2, item) {
  const { upToDate, parents } = item.derived.dependencyState;
  if (isExcluded(item) || item.code.incoming || !upToDate) return false;
  const isFinal = ({ derived, code }) => derived.accepted && code.commitForDependents?.commit === code.head?.commit;
  if (!isVerified(state2, item) || !parents.every((id) => isFinal(getItem(state2, id)))) return false;
  if (item !== state2.rootItem) return isApproved(item) && isProbeComplete(state2, item);
  const isReviewed = hasStage(state2.definition.stages, (stage) => isReviewStage(stage) && !isPushOnlyReview(stage));
  return isApproved(item) || !hasOwnChange(item) && !isReviewed;
}
function isProbeComplete(state2, item) {
  if (!item.review.probed && findOverlappingItems(state2, item).length === 0) item.review.probed = true;
  return item.review.probed;
}
function findOverlappingItems(state2, item) {
  if (state2.chained) return [];
  const others = [
    ...new Set(item.code.files.flatMap((file) => [...state2.approvedItemsByFile.get(file) ?? []]))
  ].filter((other) => other !== item && isApproved(other) && !isInBase(other) && !isExcluded(other));
  return filterUnrelatedItems(state2, item, others);
}
function hasTaintedTip(state2, { delivery }) {
  const { taintedHeads } = state2.rewrites;
  if (taintedHeads.size === 0) return false;
  const tips = [...delivery.tipHistory].filter(([, { generation }]) => generation === delivery.generation);
  if (!tips.some(([commit]) => taintedHeads.has(commit))) return false;
  const lastTip = delivery.desiredTip ?? tips.at(-1)?.[1];
  return taintedHeads.has(lastTip?.head.commit ?? "") || isBeforeRewrite(state2, lastTip?.upstream);
}
function updateDesiredTip(state2, item) {
  const { head, upstream } = item.code;
  const replacesTaintedTip = hasTaintedTip(state2, item) && !isBeforeRewrite(state2, upstream);
  if (!head || !upstream || item.code.conflicts.length > 0 && !replacesTaintedTip || item.code.incoming) return;
  if (item === state2.rootItem && head.tree === getBaseCommit(state2, upstream.base).tree) return;
  const excludesFailedParent = item.delivery.publish !== null && item.derived.dependencyState.blockedBy.length > 0 && item.derived.dependencyState.upToDate;
  if (item.derived.accepted || excludesFailedParent || replacesTaintedTip || item.progress.stop && hasOwnChange(item)) {
    const { missing } = item.derived.dependencyState;
    item.delivery.desiredTip = { head, upstream, missing, generation: item.delivery.generation };
    item.delivery.tipHistory.set(head.commit, item.delivery.desiredTip);
    if (!item.code.commits.has(head.commit)) item.code.commits.set(head.commit, item.code.revision);
  }
  if (item !== state2.rootItem && item.derived.accepted && !hasOwnChange(item) && upstream.parents.length === 0) {
    item.progress.end = "merged";
    const mergedTip = [...item.delivery.tipHistory.values()].findLast((tip) => tip.head.tree !== tip.upstream.tree);
    recordMerge(state2, item, mergedTip && getOwnChange(state2, item, mergedTip));
    item.derived.accepted = false;
    for (const dependent of item.plan.dependents)
      dependent.code.minBaseIndex = Math.max(dependent.code.minBaseIndex, upstream.base);
  }
}
function computePendingStep(state2, item) {
  const { id } = item;
  const { head, upstream } = item.code;
  const { cursor } = item.progress;
  const { targetUpstream, parentsStable, upToDate, blockedBy } = item.derived.dependencyState;
  const stage = getStage(state2.definition.stages, cursor);
  if (item.progress.lease || item.progress.end || !cursor) return null;
  if (item.code.incoming) return { kind: "adopt", item: id, ...item.code.incoming };
  if (isFanOut(stage)) return null;
  const stale = targetUpstream !== null && !(upstream && isSameUpstream(state2, upstream, targetUpstream));
  const hasParentConflict = targetUpstream !== null && item.code.parentConflict !== null && isSameUpstream(state2, item.code.parentConflict.upstream, targetUpstream);
  const canLeaveRewrittenBase = isBeforeRewrite(state2, upstream) && (!hasOwnChange(item) || isWorkStage(getStage(state2.definition.stages, item.progress.workCursor)));
  if (stale && !hasParentConflict && (parentsStable || targetUpstream.early) && canLeaveRewrittenBase)
    return { kind: "replay", item: id, onto: targetUpstream };
  if (item.progress.stop || item.progress.blockers.length > 0) return null;
  const unstarted = head?.commit === upstream?.commit;
  const canRebase = blockedBy.length === 0 || item.delivery.publish !== null && !unstarted;
  if (stale && !hasParentConflict && canRebase && (parentsStable || unstarted))
    return { kind: "replay", item: id, onto: targetUpstream };
  if (blockedBy.length > 0 || !head || !upstream || unstarted && (stale || !targetUpstream)) return null;
  if (item.progress.owner !== null && item.progress.owner !== id) return null;
  if (isWorkStage(stage) || item.progress.attemptPending && stage?.kind === "agent_turn") return { kind: "turn" };
  if (upstream.early || item.code.conflicts.length > 0 && !item.progress.attemptPending) return null;
  if (item.derived.baseWait === "due")
    return { kind: "verify", item: null, commit: upstream.commit, tree: upstream.tree };
  if (item.derived.baseWait) return null;
  const needsVerify = stage?.kind !== "agent_turn" || item.code.replayed;
  if (needsVerify && !isVerified(state2, item) && !getItemCheck(state2, item)) {
    return upToDate || !isApproved(item) ? { kind: "verify", item: id, ...head } : null;
  }
  if (stage?.kind === "agent_turn") return { kind: "turn" };
  if (item === state2.rootItem || item.review.probed || !upToDate || !isApproved(item)) return null;
  const against = findOverlappingItems(state2, item).flatMap(
    (other) => other.code.head ? [{ id: other.id, commit: other.code.head.commit }] : []
  );
  return against.length > 0 ? { kind: "probe", item: id, commit: head.commit, against } : null;
}
function isItemIdle(state2, item) {
  if (item.progress.lease || state2.pendingSteps.has(item)) return false;
  if (!item.progress.cursor || item.progress.end || isExcluded(item)) return true;
  return item.derived.accepted && getStage(state2.definition.stages, item.progress.cursor) === void 0;
}

// src/engine/fold/fold.ts
function foldEvents([first, ...rest]) {
  if (first?.type !== "started") throw new Error(`expected first event "started", got "${first?.type}"`);
  const state2 = createInitialState(first);
  for (const entry of rest) applyEntry(state2, entry);
  return state2;
}
function applyEntry(state2, entry) {
  if ("request" in entry && entry.request !== void 0) {
    if (state2.requests.has(entry.request)) return;
    state2.requests.add(entry.request);
  }
  state2.version++;
  if (applyRecordEvent(state2.github, entry)) return;
  state2.updatedAt = Math.max(state2.updatedAt, entry.at);
  if (entry.type === "leased") openLease(state2, entry);
  else if ("lease" in entry) applyLeaseEntry(state2, entry);
  else if (entry.type === "noted") {
    const note = { from: entry.from, item: entry.item, text: entry.text };
    if (!isDuplicateNote(state2, note)) state2.notes.push(note);
  } else if ("item" in entry) applyItemEntry(state2, getItem(state2, entry.item), entry);
  else applyRunEntry(state2, entry);
  propagateChanges(state2);
}
function applyItemEntry(state2, item, entry) {
  if (entry.type !== "linked" && entry.type !== "asked") state2.dirty.add(item);
  switch (entry.type) {
    case "reopened":
      reopenItem(state2, item, entry);
      if (entry.catchUp) moveToLatestBase(state2, item);
      return;
    case "asked":
      state2.unaskedCheckpoints.delete(item);
      if (item.progress.stop?.cause === "checkpoint")
        item.progress.stop = { cause: "checkpoint", reason: entry.question };
      return;
    case "answered":
      applyAnswer(state2, item, entry);
      return;
    case "stopped":
      if (!item.progress.end) stopItem(item, entry.cause, entry.reason);
      return;
    case "released":
      if (item.progress.stop?.cause === "closed" || item.progress.stop?.cause === "ci") item.progress.stop = null;
      return;
    case "ended":
      endItem(state2, item, entry.as);
      return;
    case "edited":
      applyItemEdit(state2, item, entry);
      return;
    case "review_requested":
      restartReview(state2, item);
      return;
    case "behind":
      moveToLatestBase(state2, item);
      return;
    case "incompatible":
      applyIncompatibility(state2, item, entry);
      return;
    case "merged":
      markItemMerged(state2, item, entry.head);
      return;
    case "merged_unverified":
      state2.train.unverifiedMerges.push({ item: item.id, commit: entry.commit, result: null });
      return;
    case "diverted":
      startGeneration(item.delivery);
      return;
    case "blocked":
      if (entry.by.length < item.progress.blockers.length) moveToLatestBase(state2, item);
      item.progress.blockers = entry.by;
      return;
    case "pushed":
      if (item.code.commits.has(entry.head) || item.progress.end) return;
      item.code.incoming = { from: entry.from, head: entry.head };
      return;
    case "linked":
      item.delivery.issue = entry.issue ?? item.delivery.issue;
      item.delivery.pull = entry.pull ?? item.delivery.pull;
      return;
  }
}
function applyRunEntry(state2, entry) {
  switch (entry.type) {
    case "started":
      throw new Error('duplicate "started" event');
    case "configured":
      applyDefinition(state2, entry);
      return;
    case "resumed":
      state2.halt = null;
      state2.usageWindows.clear();
      clearTrainFailures(state2);
      clearVerifyFailures(state2);
      state2.raisedCaps = { usd: entry.usd ?? state2.raisedCaps.usd, tokens: entry.tokens ?? state2.raisedCaps.tokens };
      if (getBaseCheckStatus(state2) === "failed") state2.checks.delete(getBaseCommit(state2).tree);
      return;
    case "landing_requested":
      applyLandingRequest(state2, entry);
      return;
    case "compatible":
      applyCompatibleItems(state2, entry);
      return;
    case "hosts_learned":
      for (const host of entry.hosts) state2.baseHosts.hosts.add(host);
      if (entry.passed) state2.baseHosts.commits.add(entry.commit);
      return;
    case "halted":
      state2.halt ??= { cause: entry.cause, reason: entry.reason };
      return;
    case "cancelled":
      state2.cancelled = true;
      for (const item of [state2.rootItem, ...state2.order]) revokeLease(item);
      return;
    case "closed":
      state2.closed = true;
      return;
    case "joined":
      state2.drivers.set(entry.driver.id, { ...entry.driver, seenAt: entry.at, beats: 0 });
      state2.jobs.set(entry.driver.id, entry.driver.job);
      if (entry.driver.job !== null && entry.driver.slots > 0) state2.dispatched.shift();
      return;
    case "beat": {
      const driver = state2.drivers.get(entry.driver);
      if (driver) Object.assign(driver, { seenAt: entry.at, beats: driver.beats + 1 });
      return;
    }
    case "left":
      removeDriver(state2, entry);
      return;
    case "showing":
      state2.syncOwner = entry.driver;
      return;
    case "dispatched":
      state2.dispatched = [...getPendingRunners(state2, entry.at), ...Array(entry.runners).fill(entry.at)];
      return;
    case "base_rewritten":
      applyBaseRewrite(state2, entry);
      return;
    case "base_moved":
      if (entry.base.commit !== getBaseCommit(state2).commit) state2.bases.push(entry.base);
      for (const item of listItemsOnFailingBase(state2)) state2.dirty.add(item);
      return;
  }
}
function getPendingRunners(state2, now) {
  return state2.dispatched.filter((at) => now - at < state2.definition.limits.lease_ms);
}
function applyDefinition(state2, { definition }) {
  const { name, stages, base, limits, verify } = state2.definition;
  if (String(definition.network) !== String(state2.definition.network)) {
    for (const [tree, check] of state2.checks) if (!check.passed) state2.checks.delete(tree);
    state2.train.failures.clear();
  }
  if (definition.verify !== verify)
    for (const results of [state2.checks, state2.train.failures, state2.train.compatible]) results.clear();
  if (definition.verify !== verify || definition.setup !== state2.definition.setup) state2.baseHosts.commits.clear();
  if (definition.limits.usd !== limits.usd) state2.raisedCaps.usd = void 0;
  if (definition.limits.tokens !== limits.tokens) state2.raisedCaps.tokens = void 0;
  state2.usageWindows.clear();
  state2.definition = { ...definition, name, stages, base };
  for (const item of [state2.rootItem, ...state2.order]) state2.dirty.add(item);
}
function createInitialState(started) {
  const { definition, given, subject } = started;
  const rootItem = createItem(
    subject ? { ...subject.spec, id: ROOT_ITEM_ID, depends_on: [] } : createDefaultSpec(ROOT_ITEM_ID, started.goal, started.spec)
  );
  rootItem.progress.cursor = getBodyCursor([]);
  rootItem.progress.attemptPending = hasStage(definition.stages, isWorkStage);
  const state2 = {
    started,
    definition,
    updatedAt: started.at,
    raisedCaps: {},
    halt: null,
    cancelled: false,
    closed: false,
    bases: [started.base],
    rewrites: { baseIndexes: [], taintedHeads: /* @__PURE__ */ new Set() },
    baseHosts: { hosts: /* @__PURE__ */ new Set(), commits: /* @__PURE__ */ new Set() },
    skipBaseCheck: false,
    acceptsFailingBase: false,
    plan: given && { questions: [], spec: started.spec, items: given.items },
    planApproved: false,
    questionsAnswered: false,
    answers: [],
    boardSeeded: false,
    chained: hasStage(definition.stages, (stage) => stage.kind === "loop" && isFanOut(stage)),
    fannedOut: false,
    rootItem,
    items: /* @__PURE__ */ new Map(),
    order: [],
    notes: [],
    checks: /* @__PURE__ */ new Map(),
    approvedItemsByFile: /* @__PURE__ */ new Map(),
    drivers: /* @__PURE__ */ new Map(),
    jobs: /* @__PURE__ */ new Map(),
    syncOwner: null,
    dispatched: [],
    leases: [],
    open: /* @__PURE__ */ new Set(),
    notBefore: /* @__PURE__ */ new Map(),
    usageWindows: /* @__PURE__ */ new Map(),
    spent: UNKNOWN_USAGE,
    requests: /* @__PURE__ */ new Set(),
    github: createGitHubRecords(),
    train: createTrainState(started.format),
    version: 0,
    unaskedCheckpoints: /* @__PURE__ */ new Set(),
    dirty: /* @__PURE__ */ new Set([rootItem]),
    active: /* @__PURE__ */ new Set(),
    pendingSteps: /* @__PURE__ */ new Map(),
    ready: { turns: [], reviews: [], nonTurnSteps: [] }
  };
  if (given) addItems(state2, given.items);
  if (given?.from === "issues") for (const item of state2.order) item.delivery.issue = Number(item.id);
  if (subject) {
    const upstream = { ...subject.on, parents: [], base: 0, early: false };
    rootItem.code.upstream = upstream;
    setChange(rootItem.code, { ...subject, conflicts: [] });
    rootItem.delivery.pull = subject.pull;
    rootItem.derived.dependencyState = {
      ...rootItem.derived.dependencyState,
      targetUpstream: upstream,
      parentsStable: true,
      upToDate: true
    };
    state2.skipBaseCheck = true;
  }
  propagateChanges(state2);
  return state2;
}

// src/prompts/turn-input.ts
var MAX_PROMPT_NOTES = 30;
function buildTurnInput(state2, step) {
  const item = getItem(state2, step.item);
  const stage = getTurnStage(state2, step);
  const coversAllItems = isAggregateItem(state2, item);
  const purpose = step.purpose === "repair" && item.progress.catchingUp ? "catch_up" : step.purpose;
  return {
    stage: stage.id,
    returns: getResultKind(stage),
    edits: isWorkStage(stage),
    template: stage.prompt ?? "",
    variables: buildPromptVariables(state2, item, step.at, purpose),
    from: (coversAllItems ? getBaseCommit(state2, item.code.upstream?.base) : item.code.upstream)?.commit ?? null,
    expects: {
      words: Object.keys(getStageRules(stage, getEnclosingLoop(state2.definition.stages, step.at) !== null)),
      criteria: item.plan.spec.criteria,
      itemIds: coversAllItems ? [...state2.items.keys()] : []
    },
    problem: item.progress.retryState.problem
  };
}
function buildPromptVariables(state2, item, cursor, purpose) {
  const { definition, started } = state2;
  const defaultedQuestions = state2.questionsAnswered ? [] : state2.plan?.questions ?? [];
  const isHandoffEnabled = definition.start_when === "handoff" && !state2.chained && isWorkStage(getStage(definition.stages, cursor));
  return {
    ...state2.rootItem.progress.saved,
    ...item.progress.saved,
    ...getLoopVariables(state2, item, cursor),
    goal: started.goal,
    spec: state2.plan?.spec ?? started.spec,
    base: started.branch,
    purpose,
    item: isAggregateItem(state2, item) ? null : item.plan.spec,
    criteria: item.plan.spec.criteria,
    dependencies: item === state2.rootItem ? [] : item.plan.spec.depends_on.map((id) => describeDependency(item, getItem(state2, id))),
    dependents: item.plan.dependents.map(({ id, plan }) => ({ id, title: plan.spec.title })),
    can_hand_off: isHandoffEnabled && item.plan.dependents.length > 0 && item.code.commitForDependents?.early !== false,
    feedback: item.progress.feedback,
    conflicts: item.code.conflicts,
    report: item.review.report,
    earlier_findings: item.review.verdict ? collectFindings(item.review.verdict) : [],
    verify: {
      command: definition.verify,
      outcome: getVerifyOutcome(state2, item),
      output: state2.checks.get(item.code.head?.tree ?? "")?.output ?? "",
      flaky: state2.checks.get(item.code.head?.tree ?? "")?.flaky === true,
      log: null,
      base_failure: findBaseFailure(state2)
    },
    board: () => [...state2.items.values()].map(toBoardRow),
    notes: state2.notes.slice(-MAX_PROMPT_NOTES),
    answers: [
      ...defaultedQuestions.map((each) => ({ question: each.question, answer: each.default })),
      ...state2.answers
    ]
  };
}
function findBaseFailure(state2) {
  if (state2.definition.verify_base) return null;
  const baseTrees = new Set([state2.started.base, ...state2.bases].map(({ tree }) => tree));
  const check = state2.leases.findLast(
    ({ step, check: check2 }) => check2 && step.kind === "verify" && baseTrees.has(step.tree)
  )?.check;
  return check?.passed === false ? check.output : null;
}
function collectFindings({ verdict, summary, criteria, findings }) {
  const unmet = criteria.filter(({ met }) => !met).map(({ criterion, evidence }) => `Not met: ${criterion} (${evidence})`);
  const unexplained = verdict !== "approve" && unmet.length + findings.length === 0;
  const messages = unexplained ? [summary] : unmet;
  return [
    ...messages.map((message) => ({ file: null, line: null, severity: "blocking", message })),
    ...findings
  ];
}
function describeDependency(item, other) {
  const isMissing = item.derived.dependencyState.missing.includes(other.id) || other.progress.end === "completed";
  const isHandoff = item.code.upstream?.early && other.code.commitForDependents?.early;
  const summary = (isHandoff ? other.review.handoff : other.review.report?.summary) ?? "";
  return {
    id: other.id,
    title: other.plan.spec.title,
    summary,
    code: isMissing ? "missing" : isHandoff ? "handed_off" : "included"
  };
}
function getLoopVariables(state2, item, cursor) {
  const pairs = getContainers(state2.definition.stages, cursor).flatMap((stage, depth) => {
    if (stage.kind !== "loop" || stage.iteration_var === void 0) return [];
    const round = cursor[depth + 1]?.round ?? 1;
    const value = isFanOut(stage) ? item.plan.spec : getLoopElements(state2, item, stage)?.[round - 1] ?? round;
    return [[stage.iteration_var, value]];
  });
  return Object.fromEntries(pairs);
}

// src/journal/log.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/util/clone.ts
function cloneGraph(root) {
  const copies = /* @__PURE__ */ new Map();
  const getCopy = (value) => {
    if (typeof value !== "object" || value === null) return value;
    let copy = copies.get(value);
    if (!copy) {
      if (value instanceof Map) copy = /* @__PURE__ */ new Map();
      else if (value instanceof Set) copy = /* @__PURE__ */ new Set();
      else copy = Array.isArray(value) ? value.slice() : { ...value };
      copies.set(value, copy);
    }
    return copy;
  };
  const rootCopy = getCopy(root);
  for (const [original, copy] of copies) {
    if (original instanceof Map && copy instanceof Map)
      for (const [key, value] of original) copy.set(getCopy(key), getCopy(value));
    else if (original instanceof Set && copy instanceof Set) for (const value of original) copy.add(getCopy(value));
    else if (Array.isArray(copy)) for (const [index3, value] of copy.entries()) copy[index3] = getCopy(value);
    else
      for (const [key, value] of Object.entries(copy))
        if (typeof value === "object") Object(copy)[key] = getCopy(value);
  }
  return rootCopy;
}

// node_modules/typebox/build/schema/pointer/pointer.mjs
function EncodeFragment(fragment) {
  return fragment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function DecodeFragment(fragment) {
  return fragment.replace(/~1/g, "/").replace(/~0/g, "~");
}
function Fragments(pointer) {
  const fragments = pointer.split("/").map(DecodeFragment);
  return fragments[0] === "" ? fragments.slice(1) : fragments;
}
function Get3(value, pointer) {
  let current = value;
  for (const fragment of Fragments(pointer)) {
    if (!guard_exports.IsObject(current) || guard_exports.IsUnsafePropertyKey(fragment))
      return void 0;
    current = current[fragment];
  }
  return current;
}

// node_modules/typebox/build/schema/types/_refine.mjs
function IsRefine(value) {
  return guard_exports.HasPropertyKey(value, "~refine") && guard_exports.IsArray(value["~refine"]) && guard_exports.Every(value["~refine"], 0, (value2) => guard_exports.IsObject(value2) && guard_exports.HasPropertyKey(value2, "check") && guard_exports.HasPropertyKey(value2, "error") && guard_exports.IsFunction(value2.check) && guard_exports.IsFunction(value2.error));
}

// node_modules/typebox/build/schema/types/schema.mjs
function IsSchemaObject(value) {
  return guard_exports.IsObject(value) && !guard_exports.IsArray(value);
}
function IsSchemaBoolean(value) {
  return guard_exports.IsBoolean(value);
}
function IsSchema(value) {
  return IsSchemaObject(value) || IsSchemaBoolean(value);
}

// node_modules/typebox/build/schema/types/additionalItems.mjs
function IsAdditionalItems(schema) {
  return guard_exports.HasPropertyKey(schema, "additionalItems") && IsSchema(schema.additionalItems);
}

// node_modules/typebox/build/schema/types/additionalProperties.mjs
function IsAdditionalProperties(schema) {
  return guard_exports.HasPropertyKey(schema, "additionalProperties") && IsSchema(schema.additionalProperties);
}

// node_modules/typebox/build/schema/types/allOf.mjs
function IsAllOf(schema) {
  return guard_exports.HasPropertyKey(schema, "allOf") && guard_exports.IsArray(schema.allOf) && schema.allOf.every((value) => IsSchema(value));
}

// node_modules/typebox/build/schema/types/anchor.mjs
function IsAnchor(schema) {
  return guard_exports.HasPropertyKey(schema, "$anchor") && guard_exports.IsString(schema.$anchor);
}

// node_modules/typebox/build/schema/types/anyOf.mjs
function IsAnyOf(schema) {
  return guard_exports.HasPropertyKey(schema, "anyOf") && guard_exports.IsArray(schema.anyOf) && schema.anyOf.every((value) => IsSchema(value));
}

// node_modules/typebox/build/schema/types/const.mjs
function IsConst(value) {
  return guard_exports.HasPropertyKey(value, "const");
}

// node_modules/typebox/build/schema/types/contains.mjs
function IsContains(schema) {
  return guard_exports.HasPropertyKey(schema, "contains") && IsSchema(schema.contains);
}

// node_modules/typebox/build/schema/types/dependencies.mjs
function IsDependencies(schema) {
  return guard_exports.HasPropertyKey(schema, "dependencies") && guard_exports.IsObject(schema.dependencies) && Object.values(schema.dependencies).every((value) => IsSchema(value) || guard_exports.IsArray(value) && value.every((value2) => guard_exports.IsString(value2)));
}

// node_modules/typebox/build/schema/types/dependentRequired.mjs
function IsDependentRequired(schema) {
  return guard_exports.HasPropertyKey(schema, "dependentRequired") && guard_exports.IsObject(schema.dependentRequired) && Object.values(schema.dependentRequired).every((value) => guard_exports.IsArray(value) && value.every((value2) => guard_exports.IsString(value2)));
}

// node_modules/typebox/build/schema/types/dependentSchemas.mjs
function IsDependentSchemas(schema) {
  return guard_exports.HasPropertyKey(schema, "dependentSchemas") && guard_exports.IsObject(schema.dependentSchemas) && Object.values(schema.dependentSchemas).every((value) => IsSchema(value));
}

// node_modules/typebox/build/schema/types/dynamicAnchor.mjs
function IsDynamicAnchor(schema) {
  return guard_exports.HasPropertyKey(schema, "$dynamicAnchor") && guard_exports.IsString(schema.$dynamicAnchor);
}

// node_modules/typebox/build/schema/types/dynamicRef.mjs
function IsDynamicRef(schema) {
  return guard_exports.HasPropertyKey(schema, "$dynamicRef") && guard_exports.IsString(schema.$dynamicRef);
}

// node_modules/typebox/build/schema/types/else.mjs
function IsElse(schema) {
  return guard_exports.HasPropertyKey(schema, "else") && IsSchema(schema.else);
}

// node_modules/typebox/build/schema/types/enum.mjs
function IsEnum(schema) {
  return guard_exports.HasPropertyKey(schema, "enum") && guard_exports.IsArray(schema.enum);
}

// node_modules/typebox/build/schema/types/exclusiveMaximum.mjs
function IsExclusiveMaximum(schema) {
  return guard_exports.HasPropertyKey(schema, "exclusiveMaximum") && (guard_exports.IsNumber(schema.exclusiveMaximum) || guard_exports.IsBigInt(schema.exclusiveMaximum));
}

// node_modules/typebox/build/schema/types/exclusiveMinimum.mjs
function IsExclusiveMinimum(schema) {
  return guard_exports.HasPropertyKey(schema, "exclusiveMinimum") && (guard_exports.IsNumber(schema.exclusiveMinimum) || guard_exports.IsBigInt(schema.exclusiveMinimum));
}

// node_modules/typebox/build/schema/types/format.mjs
function IsFormat(schema) {
  return guard_exports.HasPropertyKey(schema, "format") && guard_exports.IsString(schema.format);
}

// node_modules/typebox/build/schema/types/id.mjs
function IsId(schema) {
  return guard_exports.HasPropertyKey(schema, "$id") && guard_exports.IsString(schema.$id);
}

// node_modules/typebox/build/schema/types/if.mjs
function IsIf(schema) {
  return guard_exports.HasPropertyKey(schema, "if") && IsSchema(schema.if);
}

// node_modules/typebox/build/schema/types/items.mjs
function IsItems(schema) {
  return guard_exports.HasPropertyKey(schema, "items") && (IsSchema(schema.items) || guard_exports.IsArray(schema.items) && schema.items.every((value) => {
    return IsSchema(value);
  }));
}
function IsItemsSized(schema) {
  return IsItems(schema) && guard_exports.IsArray(schema.items);
}

// node_modules/typebox/build/schema/types/maximum.mjs
function IsMaximum(schema) {
  return guard_exports.HasPropertyKey(schema, "maximum") && (guard_exports.IsNumber(schema.maximum) || guard_exports.IsBigInt(schema.maximum));
}

// node_modules/typebox/build/schema/types/maxContains.mjs
function IsMaxContains(schema) {
  return guard_exports.HasPropertyKey(schema, "maxContains") && guard_exports.IsNumber(schema.maxContains);
}

// node_modules/typebox/build/schema/types/maxItems.mjs
function IsMaxItems(schema) {
  return guard_exports.HasPropertyKey(schema, "maxItems") && guard_exports.IsNumber(schema.maxItems);
}

// node_modules/typebox/build/schema/types/maxLength.mjs
function IsMaxLength(schema) {
  return guard_exports.HasPropertyKey(schema, "maxLength") && guard_exports.IsNumber(schema.maxLength);
}

// node_modules/typebox/build/schema/types/maxProperties.mjs
function IsMaxProperties(schema) {
  return guard_exports.HasPropertyKey(schema, "maxProperties") && guard_exports.IsNumber(schema.maxProperties);
}

// node_modules/typebox/build/schema/types/minimum.mjs
function IsMinimum(schema) {
  return guard_exports.HasPropertyKey(schema, "minimum") && (guard_exports.IsNumber(schema.minimum) || guard_exports.IsBigInt(schema.minimum));
}

// node_modules/typebox/build/schema/types/minContains.mjs
function IsMinContains(schema) {
  return guard_exports.HasPropertyKey(schema, "minContains") && guard_exports.IsNumber(schema.minContains);
}

// node_modules/typebox/build/schema/types/minItems.mjs
function IsMinItems(schema) {
  return guard_exports.HasPropertyKey(schema, "minItems") && guard_exports.IsNumber(schema.minItems);
}

// node_modules/typebox/build/schema/types/minLength.mjs
function IsMinLength(schema) {
  return guard_exports.HasPropertyKey(schema, "minLength") && guard_exports.IsNumber(schema.minLength);
}

// node_modules/typebox/build/schema/types/minProperties.mjs
function IsMinProperties(schema) {
  return guard_exports.HasPropertyKey(schema, "minProperties") && guard_exports.IsNumber(schema.minProperties);
}

// node_modules/typebox/build/schema/types/multipleOf.mjs
function IsMultipleOf(schema) {
  return guard_exports.HasPropertyKey(schema, "multipleOf") && (guard_exports.IsNumber(schema.multipleOf) || guard_exports.IsBigInt(schema.multipleOf));
}

// node_modules/typebox/build/schema/types/not.mjs
function IsNot(schema) {
  return guard_exports.HasPropertyKey(schema, "not") && IsSchema(schema.not);
}

// node_modules/typebox/build/schema/types/oneOf.mjs
function IsOneOf(schema) {
  return guard_exports.HasPropertyKey(schema, "oneOf") && guard_exports.IsArray(schema.oneOf) && schema.oneOf.every((value) => IsSchema(value));
}

// node_modules/typebox/build/schema/types/pattern.mjs
function IsPattern(schema) {
  return guard_exports.HasPropertyKey(schema, "pattern") && (guard_exports.IsString(schema.pattern) || schema.pattern instanceof RegExp);
}

// node_modules/typebox/build/schema/types/patternProperties.mjs
function IsPatternProperties(schema) {
  return guard_exports.HasPropertyKey(schema, "patternProperties") && guard_exports.IsObject(schema.patternProperties) && Object.values(schema.patternProperties).every((value) => IsSchema(value));
}

// node_modules/typebox/build/schema/types/prefixItems.mjs
function IsPrefixItems(schema) {
  return guard_exports.HasPropertyKey(schema, "prefixItems") && guard_exports.IsArray(schema.prefixItems) && schema.prefixItems.every((schema2) => IsSchema(schema2));
}

// node_modules/typebox/build/schema/types/properties.mjs
function IsProperties(schema) {
  return guard_exports.HasPropertyKey(schema, "properties") && guard_exports.IsObject(schema.properties) && Object.values(schema.properties).every((value) => IsSchema(value));
}

// node_modules/typebox/build/schema/types/propertyNames.mjs
function IsPropertyNames(schema) {
  return guard_exports.HasPropertyKey(schema, "propertyNames") && (guard_exports.IsObject(schema.propertyNames) || IsSchema(schema.propertyNames));
}

// node_modules/typebox/build/schema/types/recursiveAnchor.mjs
function IsRecursiveAnchor(schema) {
  return guard_exports.HasPropertyKey(schema, "$recursiveAnchor") && guard_exports.IsBoolean(schema.$recursiveAnchor);
}
function IsRecursiveAnchorTrue(schema) {
  return IsRecursiveAnchor(schema) && guard_exports.IsEqual(schema.$recursiveAnchor, true);
}

// node_modules/typebox/build/schema/types/recursiveRef.mjs
function IsRecursiveRef(schema) {
  return guard_exports.HasPropertyKey(schema, "$recursiveRef") && guard_exports.IsString(schema.$recursiveRef);
}

// node_modules/typebox/build/schema/types/ref.mjs
function IsRef(schema) {
  return guard_exports.HasPropertyKey(schema, "$ref") && guard_exports.IsString(schema.$ref);
}

// node_modules/typebox/build/schema/types/required.mjs
function IsRequired(schema) {
  return guard_exports.HasPropertyKey(schema, "required") && guard_exports.IsArray(schema.required) && schema.required.every((value) => guard_exports.IsString(value));
}

// node_modules/typebox/build/schema/types/then.mjs
function IsThen(schema) {
  return guard_exports.HasPropertyKey(schema, "then") && IsSchema(schema.then);
}

// node_modules/typebox/build/schema/types/type.mjs
function IsType(schema) {
  return guard_exports.HasPropertyKey(schema, "type") && (guard_exports.IsString(schema.type) || guard_exports.IsArray(schema.type) && schema.type.every((value) => guard_exports.IsString(value)));
}

// node_modules/typebox/build/schema/types/uniqueItems.mjs
function IsUniqueItems(schema) {
  return guard_exports.HasPropertyKey(schema, "uniqueItems") && guard_exports.IsBoolean(schema.uniqueItems);
}

// node_modules/typebox/build/schema/types/unevaluatedItems.mjs
function IsUnevaluatedItems(schema) {
  return guard_exports.HasPropertyKey(schema, "unevaluatedItems") && IsSchema(schema.unevaluatedItems);
}

// node_modules/typebox/build/schema/types/unevaluatedProperties.mjs
function IsUnevaluatedProperties(schema) {
  return guard_exports.HasPropertyKey(schema, "unevaluatedProperties") && IsSchema(schema.unevaluatedProperties);
}

// node_modules/typebox/build/schema/engine/_stack.mjs
var DefaultUri = "urn:typebox:root";
function NextUri(ref, base) {
  return URL.canParse(ref, base) ? new URL(ref, base) : guard_exports.IsEqual(base, DefaultUri) ? new URL(`${base}:${ref}`) : new URL(`${base.slice(0, base.lastIndexOf(":"))}:${ref}`);
}
function Stack(context, schema) {
  const base = IsSchemaObject(schema) && IsId(schema) ? NextUri(schema.$id, DefaultUri).href : DefaultUri;
  return {
    context,
    schema,
    lexicalSchema: schema,
    lexicalBase: base,
    resourceBase: base,
    referenceBase: base,
    ids: [],
    useResourceBaseForReference: true,
    recursiveAnchor: void 0,
    dynamicAnchors: [],
    resourceEntries: /* @__PURE__ */ new Map(),
    pendingResource: true,
    enteredResource: false
  };
}
function RegisterResourceAnchors(anchors, schema, isRoot = true) {
  if (IsSchemaBoolean(schema))
    return anchors;
  if (Array.isArray(schema))
    return schema.reduce((result, item) => RegisterResourceAnchors(result, item, false), anchors);
  if (!IsSchemaObject(schema))
    return anchors;
  if (!isRoot && IsId(schema))
    return anchors;
  const next = !isRoot && IsDynamicAnchor(schema) ? [...anchors, schema] : anchors;
  return Object.keys(schema).reduce((result, key) => RegisterResourceAnchors(result, schema[key], false), next);
}
function ResourceEntry(stack, schema) {
  return stack.resourceEntries.get(schema);
}
function NextEnteredResource(stack, schema) {
  return stack.enteredResource || ResourceEntry(stack, schema) !== void 0;
}
function IsRelativeId(schema) {
  return !/^[A-Za-z][A-Za-z0-9+.-]*:/.test(schema.$id);
}
function NextIds(stack, schema) {
  return IsId(schema) ? [...stack.ids, schema] : stack.ids;
}
function NextRecursiveAnchor(stack, schema) {
  return stack.recursiveAnchor ?? (IsRecursiveAnchorTrue(schema) ? schema : void 0);
}
function NextDynamicAnchors(stack, schema) {
  const registered = IsId(schema) ? RegisterResourceAnchors(stack.dynamicAnchors, schema) : stack.dynamicAnchors;
  return IsDynamicAnchor(schema) ? [...registered, schema] : registered;
}
function NextPendingResource(stack, schema) {
  return IsId(schema) ? false : stack.pendingResource;
}
function NextLexicalBase(stack, schema) {
  const entry = ResourceEntry(stack, schema);
  if (entry)
    return entry.base;
  return IsId(schema) ? NextUri(schema.$id, stack.lexicalBase).href : stack.lexicalBase;
}
function NextResourceBase(stack, schema) {
  const entry = ResourceEntry(stack, schema);
  if (entry)
    return entry.base;
  return IsId(schema) && stack.pendingResource ? NextUri(schema.$id, stack.resourceBase).href : stack.resourceBase;
}
function NextUseResourceBaseForReference(stack, schema) {
  return IsId(schema) ? !IsRelativeId(schema) : stack.useResourceBaseForReference;
}
function NextReferenceBase(stack, schema) {
  const isRetrieved = NextEnteredResource(stack, schema);
  const useResourceBaseForReference = NextUseResourceBaseForReference(stack, schema);
  return isRetrieved || useResourceBaseForReference ? NextResourceBase(stack, schema) : NextLexicalBase(stack, schema);
}
function NextLexicalSchema(stack, schema) {
  const entry = ResourceEntry(stack, schema);
  if (entry)
    return entry.root;
  return IsId(schema) ? schema : stack.lexicalSchema;
}
function HasStackKeywords(stack, schema) {
  return IsSchemaObject(schema) && (IsId(schema) || IsDynamicAnchor(schema) || guard_exports.IsUndefined(stack.recursiveAnchor) && IsRecursiveAnchorTrue(schema) || !guard_exports.IsUndefined(ResourceEntry(stack, schema)));
}
function NextStack(stack, schema) {
  return HasStackKeywords(stack, schema) ? {
    ...stack,
    ids: NextIds(stack, schema),
    dynamicAnchors: NextDynamicAnchors(stack, schema),
    recursiveAnchor: NextRecursiveAnchor(stack, schema),
    pendingResource: NextPendingResource(stack, schema),
    lexicalBase: NextLexicalBase(stack, schema),
    resourceBase: NextResourceBase(stack, schema),
    useResourceBaseForReference: NextUseResourceBaseForReference(stack, schema),
    referenceBase: NextReferenceBase(stack, schema),
    lexicalSchema: NextLexicalSchema(stack, schema),
    enteredResource: NextEnteredResource(stack, schema)
  } : stack;
}

// node_modules/typebox/build/schema/resolve/resolve.mjs
function RelativeBase(schema, base) {
  return IsSchemaObject(schema) && IsId(schema) ? NextUri(schema.$id, base.href) : base;
}
function AbsoluteBase(base) {
  return NextUri(base, DefaultUri);
}
function CanonicalHref(url) {
  return url.href.split("#")[0];
}
function Base(schema, base, target) {
  return SearchBase(schema, AbsoluteBase(base), target);
}
function RefRoot(stack, ref) {
  return ref.$ref.startsWith("#") || stack.enteredResource ? stack.lexicalSchema : stack.schema;
}
function SearchDynamicAnchor(schema, name) {
  if (guard_exports.IsObject(schema) && IsDynamicAnchor(schema) && guard_exports.IsEqual(schema.$dynamicAnchor, name)) {
    return schema;
  }
  if (guard_exports.IsObject(schema)) {
    for (const key of guard_exports.Keys(schema)) {
      const result = SearchDynamicAnchor(schema[key], name);
      if (result)
        return result;
    }
  }
  return void 0;
}
function SearchBase(schema, base, target) {
  if (guard_exports.IsEqual(schema, target))
    return base.href;
  const nextBase = RelativeBase(schema, base);
  if (guard_exports.IsArray(schema)) {
    for (const item of schema) {
      const result = SearchBase(item, nextBase, target);
      if (!guard_exports.IsUndefined(result))
        return result;
    }
  } else if (guard_exports.IsObject(schema)) {
    for (const key of guard_exports.Keys(schema)) {
      const result = SearchBase(schema[key], nextBase, target);
      if (!guard_exports.IsUndefined(result))
        return result;
    }
  }
  return void 0;
}
function MatchWithHash(schema, ref) {
  if (ref.href.endsWith("#"))
    return schema;
  if (!ref.hash.startsWith("#"))
    return void 0;
  const fragment = decodeURIComponent(ref.hash.slice(1));
  if (!fragment.startsWith("/"))
    return void 0;
  return Get3(schema, fragment);
}
function MatchWithId(schema, base, ref) {
  if (!IsId(schema))
    return void 0;
  if (guard_exports.IsEqual(schema.$id, ref.hash))
    return schema;
  const absoluteRef = new URL(ref.href, base.href);
  if (guard_exports.IsEqual(CanonicalHref(base), CanonicalHref(absoluteRef)))
    return ref.hash.startsWith("#") ? MatchWithHash(schema, ref) : schema;
  return void 0;
}
function MatchWithAnchor(schema, base, ref) {
  if (!IsAnchor(schema))
    return void 0;
  const absoluteAnchor = new URL(`#${schema.$anchor}`, base.href);
  const absoluteRef = new URL(ref.href, base.href);
  return guard_exports.IsEqual(absoluteAnchor.href, absoluteRef.href) ? schema : void 0;
}
function MatchWithDynamicAnchor(schema, base, ref) {
  if (!IsDynamicAnchor(schema))
    return void 0;
  const absoluteAnchor = new URL(`#${schema.$dynamicAnchor}`, base.href);
  const absoluteRef = new URL(ref.href, base.href);
  const isMatch = guard_exports.IsEqual(absoluteAnchor.href, absoluteRef.href);
  return isMatch ? schema : void 0;
}
function MatchSchemaObject(schema, base, ref) {
  if (!IsSchemaObject(schema))
    return void 0;
  return MatchWithId(schema, base, ref) ?? MatchWithAnchor(schema, base, ref) ?? MatchWithDynamicAnchor(schema, base, ref) ?? MatchWithHash(schema, ref);
}
function MatchFromArray(schema, base, ref) {
  if (!guard_exports.IsArray(schema))
    return void 0;
  return schema.reduce((result, item) => {
    const match = Match(item, base, ref);
    return !guard_exports.IsUndefined(match) ? match : result;
  }, void 0);
}
function MatchFromObject(schema, base, ref) {
  if (!guard_exports.IsObject(schema))
    return void 0;
  return guard_exports.Keys(schema).reduce((result, key) => {
    if (guard_exports.IsEqual(key, "const") || guard_exports.IsEqual(key, "enum"))
      return result;
    const match = Match(schema[key], base, ref);
    return !guard_exports.IsUndefined(match) ? match : result;
  }, void 0);
}
function Match(schema, base, ref) {
  const relativeBase = RelativeBase(schema, base);
  return MatchSchemaObject(schema, relativeBase, ref) ?? MatchFromArray(schema, relativeBase, ref) ?? MatchFromObject(schema, relativeBase, ref);
}
function Resource(context, schema, base, ref) {
  const result = RefInternal(context, schema, base, ref);
  return IsSchemaObject(result) && IsId(result) ? result : void 0;
}
function FindDeferredResourceLegacy(stack, ref, schema) {
  if (!ref.$ref.startsWith("#"))
    return void 0;
  if (!IsSchemaObject(stack.schema) || guard_exports.HasPropertyKey(stack.schema, "$schema"))
    return void 0;
  const targetBase = Base(stack.lexicalSchema, stack.referenceBase, schema);
  if (guard_exports.IsUndefined(targetBase) || guard_exports.IsEqual(targetBase, stack.referenceBase))
    return void 0;
  return { target: schema, base: targetBase, root: (
    /* safe-object-root */
    stack.lexicalSchema
  ) };
}
function FindDeferredResourceModern(stack, canonical, schema) {
  const remoteRoot = stack.context[canonical];
  if (!IsSchemaObject(remoteRoot))
    return void 0;
  const base = RelativeBase(remoteRoot, new URL(canonical)).href;
  return { target: schema, base, root: remoteRoot };
}
function FindDeferredResource(stack, ref, schema, canonical, isRemote) {
  const remote = isRemote ? FindDeferredResourceModern(stack, canonical, schema) : void 0;
  return guard_exports.IsUndefined(remote) ? FindDeferredResourceLegacy(stack, ref, schema) : remote;
}
function FindResolvedResource(stack, canonical, schema) {
  if (IsId(schema))
    return void 0;
  const resource = Resource(
    stack.context,
    /* safe-object-root */
    stack.schema,
    stack.referenceBase,
    canonical
  );
  if (!resource || stack.ids.includes(resource))
    return void 0;
  return { resource };
}
function RefInternalWithContext(context, ref) {
  return guard_exports.HasPropertyKey(context, ref) ? context[ref] : void 0;
}
function RefInternalWithLocal(schema, base, ref) {
  return Match(schema, base, ref);
}
function RefInternalWithRemote(context, base, ref) {
  const canonicalHref = CanonicalHref(ref);
  if (!guard_exports.HasPropertyKey(context, canonicalHref) || guard_exports.IsEqual(canonicalHref, CanonicalHref(base)))
    return void 0;
  const remoteSchema = context[canonicalHref];
  const remoteBase = RelativeBase(remoteSchema, new URL(canonicalHref));
  return guard_exports.IsEqual(ref.hash, "") ? remoteSchema : Match(remoteSchema, remoteBase, ref);
}
function RefInternal(context, schema, base, ref) {
  const absoluteBase = AbsoluteBase(base);
  const target = NextUri(ref, absoluteBase.href);
  return RefInternalWithContext(context, ref) ?? RefInternalWithLocal(schema, absoluteBase, target) ?? RefInternalWithRemote(context, absoluteBase, target);
}
function RefNextStackDeferred(stack, deferredResource) {
  if (!deferredResource)
    return stack;
  const resourceEntries = new Map(stack.resourceEntries);
  resourceEntries.set(deferredResource.target, { base: deferredResource.base, root: deferredResource.root });
  return { ...stack, resourceEntries };
}
function RefNextStackResolved(stack, resolvedResource) {
  return resolvedResource ? NextStack(stack, resolvedResource.resource) : stack;
}
function RefNextStack(stack, pendingResource, deferredResource, resolvedResource) {
  const withDeferred = RefNextStackDeferred({ ...stack, pendingResource }, deferredResource);
  const withResolved = RefNextStackResolved(withDeferred, resolvedResource);
  return withResolved;
}
function RefResultFound(stack, ref, schema) {
  const canonical = CanonicalHref(NextUri(ref.$ref, stack.referenceBase));
  const isRemote = !guard_exports.IsEqual(canonical, stack.resourceBase);
  const deferredResource = FindDeferredResource(stack, ref, schema, canonical, isRemote);
  const resolvedResource = isRemote ? FindResolvedResource(stack, canonical, schema) : void 0;
  return { schema, stack: RefNextStack(stack, true, deferredResource, resolvedResource) };
}
function RefResultNotFound(stack, schema) {
  return { schema, stack: RefNextStack(stack, !guard_exports.IsUndefined(schema)) };
}
function Ref(stack, ref) {
  const schema = RefInternal(stack.context, RefRoot(stack, ref), stack.referenceBase, ref.$ref);
  return IsSchemaObject(schema) ? RefResultFound(stack, ref, schema) : RefResultNotFound(stack, schema);
}
function IsRecursiveAnchorInScope(stack) {
  return IsSchemaObject(stack.lexicalSchema) && IsRecursiveAnchorTrue(stack.lexicalSchema);
}
function RecursiveRef(stack, recursiveRef) {
  const schema = IsRecursiveAnchorInScope(stack) ? stack.recursiveAnchor : stack.lexicalSchema;
  return RefInternal(stack.context, schema, stack.lexicalBase, recursiveRef.$recursiveRef);
}
function DynamicRefName(stack, ref) {
  if (!ref.includes("#"))
    return ref;
  const uri = NextUri(ref, AbsoluteBase(stack.lexicalBase).href);
  return decodeURIComponent(uri.hash.slice(1));
}
function FindScopedDynamicAnchor(stack, name) {
  return stack.dynamicAnchors.find((anchor) => guard_exports.IsEqual(anchor.$dynamicAnchor, name)) ?? SearchDynamicAnchor(stack.lexicalSchema, name) ?? SearchDynamicAnchor(stack.schema, name);
}
function DynamicRefWhenFound(stack, name, fragmentTarget) {
  if (!IsSchemaObject(fragmentTarget) || !IsDynamicAnchor(fragmentTarget))
    return fragmentTarget;
  return name.startsWith("/") ? fragmentTarget : FindScopedDynamicAnchor(stack, fragmentTarget.$dynamicAnchor);
}
function DynamicRef(stack, dynamicRef) {
  const name = DynamicRefName(stack, dynamicRef.$dynamicRef);
  const fragmentRoot = dynamicRef.$dynamicRef.startsWith("#") ? stack.lexicalSchema : stack.schema;
  const fragmentTarget = RefInternal(stack.context, fragmentRoot, stack.lexicalBase, dynamicRef.$dynamicRef);
  return guard_exports.IsUndefined(fragmentTarget) ? FindScopedDynamicAnchor(stack, name) : DynamicRefWhenFound(stack, name, fragmentTarget);
}

// node_modules/typebox/build/schema/engine/_context.mjs
function HasUnevaluatedFromObject(value) {
  return IsUnevaluatedItems(value) || IsUnevaluatedProperties(value) || guard_exports.Some(guard_exports.Keys(value), (key) => HasUnevaluatedFromUnknown(value[key]));
}
function HasUnevaluatedFromArray(value) {
  return guard_exports.Some(value, (value2) => HasUnevaluatedFromUnknown(value2));
}
function HasUnevaluatedFromUnknown(value) {
  return guard_exports.IsArray(value) ? HasUnevaluatedFromArray(value) : guard_exports.IsObject(value) ? HasUnevaluatedFromObject(value) : false;
}
function HasUnevaluated(context, schema) {
  return HasUnevaluatedFromUnknown(schema) || guard_exports.Some(guard_exports.Keys(context), (key) => HasUnevaluatedFromUnknown(context[key]));
}
var BuildContext = class {
  constructor(hasUnevaluated) {
    this.hasUnevaluated = hasUnevaluated;
  }
  UseUnevaluated() {
    return this.hasUnevaluated;
  }
  // ----------------------------------------------------------------
  // Stack
  // ----------------------------------------------------------------
  Push() {
    return emit_exports.Call(emit_exports.Member("context", "Push"), []);
  }
  Pop() {
    return emit_exports.Call(emit_exports.Member("context", "Pop"), []);
  }
  // ----------------------------------------------------------------
  // Top
  // ----------------------------------------------------------------
  AddIndex(index3) {
    return emit_exports.Call(emit_exports.Member("context", "AddIndex"), [index3]);
  }
  AddKey(key) {
    return emit_exports.Call(emit_exports.Member("context", "AddKey"), [key]);
  }
  Merge(results) {
    return emit_exports.Call(emit_exports.Member("context", "Merge"), [results]);
  }
};
var CheckContext = class {
  constructor() {
    const indices = /* @__PURE__ */ new Set();
    const keys = /* @__PURE__ */ new Set();
    this.stack = [{ indices, keys }];
  }
  // ----------------------------------------------------------------
  // Stack
  // ----------------------------------------------------------------
  Push() {
    const indices = /* @__PURE__ */ new Set();
    const keys = /* @__PURE__ */ new Set();
    this.stack.push({ indices, keys });
    return true;
  }
  Pop() {
    this.stack.pop();
    return true;
  }
  // ----------------------------------------------------------------
  // Top
  // ----------------------------------------------------------------
  AddIndex(index3) {
    this.GetIndices().add(index3);
    return true;
  }
  AddKey(key) {
    this.GetKeys().add(key);
    return true;
  }
  GetIndices() {
    const top = this.stack[this.stack.length - 1];
    return top.indices;
  }
  GetKeys() {
    const top = this.stack[this.stack.length - 1];
    return top.keys;
  }
  Merge(results) {
    for (const context of results) {
      context.GetIndices().forEach((value) => this.GetIndices().add(value));
      context.GetKeys().forEach((value) => this.GetKeys().add(value));
    }
    return true;
  }
};
var ErrorContext = class extends CheckContext {
  constructor() {
    super();
    this.errors = [];
  }
  // ----------------------------------------------------------------
  // Public
  // ----------------------------------------------------------------
  AtCapacity() {
    return this.errors.length >= settings_exports.Get().maxErrors;
  }
  AddError(keyword, schemaPath, instancePath, params) {
    return this.AddErrorObject({ keyword, schemaPath, instancePath, params });
  }
  AddErrors(error) {
    error.forEach((error2) => this.AddErrorObject(error2));
    return false;
  }
  GetErrors() {
    return this.errors;
  }
  // ----------------------------------------------------------------
  // Private
  // ----------------------------------------------------------------
  AddErrorObject(error) {
    if (!this.AtCapacity())
      this.errors.push(error);
    return false;
  }
};

// node_modules/typebox/build/schema/engine/_externals.mjs
var state = {
  identifier: "External",
  variables: []
};
function CreateVariable(value) {
  const call = `External[${state.variables.length}]`;
  state.variables.push(value);
  return call;
}
function ResetExternal() {
  state.variables = [];
}
function GetExternal() {
  return { ...state };
}

// node_modules/typebox/build/schema/engine/_refine.mjs
function BuildRefineMultiple(_stack, _context, schema, value) {
  const external = CreateVariable(schema["~refine"]);
  return emit_exports.Every(external, emit_exports.Constant(0), ["refinement", "_"], emit_exports.Call(emit_exports.Member("refinement", "check"), [value]));
}
function BuildRefineSingle(_stack, _context, schema, value) {
  const external = CreateVariable(schema["~refine"][0]);
  return emit_exports.Call(emit_exports.Member(external, "check"), [value]);
}
function BuildRefine(_stack, _context, schema, value) {
  return guard_exports.IsEqual(schema["~refine"].length, 1) ? BuildRefineSingle(_stack, _context, schema, value) : BuildRefineMultiple(_stack, _context, schema, value);
}
function CheckRefine(_stack, _context, schema, value) {
  return guard_exports.Every(schema["~refine"], 0, (refinement, _) => refinement.check(value));
}
function ErrorRefine(_stack, context, schemaPath, instancePath, schema, value) {
  return guard_exports.EveryAll(schema["~refine"], 0, (refinement, index3) => {
    return refinement.check(value) || context.AddError("~refine", schemaPath, instancePath, { index: index3, message: refinement.error(value) });
  });
}

// node_modules/typebox/build/schema/engine/_unique.mjs
var index = 0;
function CreateUnique() {
  return `unique_${index++}`;
}
function ResetUnique() {
  index = 0;
}

// node_modules/typebox/build/schema/engine/additionalItems.mjs
function IsValid(schema) {
  return IsItems(schema) && guard_exports.IsArray(schema.items);
}
function BuildAdditionalItemsStandard(stack, context, schema, value) {
  const [item, index3] = [CreateUnique(), CreateUnique()];
  const isSchema = BuildSchemaPushStack(stack, context, schema.additionalItems, item);
  const isLength = emit_exports.IsLessThan(index3, emit_exports.Constant(schema.items.length));
  const addIndex = context.AddIndex(index3);
  return emit_exports.Every(value, emit_exports.Constant(0), [item, index3], emit_exports.Or(isLength, emit_exports.And(isSchema, addIndex)));
}
function BuildAdditionalItemsFast(stack, context, schema, value) {
  const [item, index3] = [CreateUnique(), CreateUnique()];
  const isSchema = BuildSchemaPushStack(stack, context, schema.additionalItems, item);
  const isLength = emit_exports.IsLessThan(index3, emit_exports.Constant(schema.items.length));
  return emit_exports.Every(value, emit_exports.Constant(0), [item, index3], emit_exports.Or(isLength, isSchema));
}
function BuildAdditionalItems(stack, context, schema, value) {
  if (!IsValid(schema))
    return emit_exports.Constant(true);
  return context.UseUnevaluated() ? BuildAdditionalItemsStandard(stack, context, schema, value) : BuildAdditionalItemsFast(stack, context, schema, value);
}
function CheckAdditionalItems(stack, context, schema, value) {
  if (!IsValid(schema))
    return true;
  const isAdditionalItems = guard_exports.Every(value, 0, (item, index3) => {
    return guard_exports.IsLessThan(index3, schema.items.length) || CheckSchemaPushStack(stack, context, schema.additionalItems, item) && context.AddIndex(index3);
  });
  return isAdditionalItems;
}
function ErrorAdditionalItems(stack, context, schemaPath, instancePath, schema, value) {
  if (!IsValid(schema))
    return true;
  const isAdditionalItems = guard_exports.Every(value, 0, (item, index3) => {
    const nextSchemaPath = `${schemaPath}/additionalItems`;
    const nextInstancePath = `${instancePath}/${index3}`;
    return guard_exports.IsLessThan(index3, schema.items.length) || ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema.additionalItems, item) && context.AddIndex(index3);
  });
  return isAdditionalItems;
}

// node_modules/typebox/build/schema/engine/_regexp.mjs
function UnicodeRegExp(pattern) {
  return new RegExp(pattern, "u");
}

// node_modules/typebox/build/schema/engine/additionalProperties.mjs
function IsAdditionalPropertiesIgnored(context, additionalProperties) {
  return !context.UseUnevaluated() && (guard_exports.IsEqual(additionalProperties, true) || guard_exports.IsObject(additionalProperties) && guard_exports.IsEqual(guard_exports.Keys(additionalProperties).length, 0));
}
function GetPropertyKeyAsPattern(key) {
  const escaped = key.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return `^${escaped}$`;
}
function GetPropertiesPattern(schema) {
  const patterns = [];
  if (IsPatternProperties(schema))
    patterns.push(...guard_exports.Keys(schema.patternProperties));
  if (IsProperties(schema))
    patterns.push(...guard_exports.Keys(schema.properties).map(GetPropertyKeyAsPattern));
  return guard_exports.IsEqual(patterns.length, 0) ? "(?!)" : `(${patterns.join("|")})`;
}
function HasExactRequiredProperties(schema) {
  const keys = guard_exports.Keys(schema.properties);
  return guard_exports.IsEqual(keys.length, schema.required.length) && guard_exports.Every(keys, 0, (key) => schema.required.includes(key));
}
function CanAdditionalPropertiesFast(_context, schema, _value) {
  return IsRequired(schema) && IsProperties(schema) && !IsPatternProperties(schema) && guard_exports.IsEqual(schema.additionalProperties, false) && HasExactRequiredProperties(schema);
}
function BuildAdditionalPropertiesFast(_context, schema, value) {
  return emit_exports.IsEqual(emit_exports.Member(emit_exports.Call(emit_exports.Member("Object", "getOwnPropertyNames"), [value]), "length"), emit_exports.Constant(schema.required.length));
}
function BuildAdditionalPropertiesStandard(stack, context, schema, value) {
  const [key, _index] = [CreateUnique(), CreateUnique()];
  const regexp = CreateVariable(UnicodeRegExp(GetPropertiesPattern(schema)));
  const isSchema = BuildSchemaPushStack(stack, context, schema.additionalProperties, `${value}[${key}]`);
  const isKey = emit_exports.Call(emit_exports.Member(regexp, "test"), [key]);
  const addKey = context.AddKey(key);
  const guarded = context.UseUnevaluated() ? emit_exports.Or(isKey, emit_exports.And(isSchema, addKey)) : emit_exports.Or(isKey, isSchema);
  const result = emit_exports.Every(emit_exports.Keys(value), emit_exports.Constant(0), [key, _index], guarded);
  return result;
}
function BuildAdditionalProperties(stack, context, schema, value) {
  if (IsAdditionalPropertiesIgnored(context, schema.additionalProperties))
    return emit_exports.Constant(true);
  return CanAdditionalPropertiesFast(context, schema, value) ? BuildAdditionalPropertiesFast(context, schema, value) : BuildAdditionalPropertiesStandard(stack, context, schema, value);
}
function CheckAdditionalProperties(stack, context, schema, value) {
  const regexp = UnicodeRegExp(GetPropertiesPattern(schema));
  const isAdditionalProperties = guard_exports.Every(guard_exports.Keys(value), 0, (key, _index) => {
    return regexp.test(key) || CheckSchemaPushStack(stack, context, schema.additionalProperties, value[key]) && context.AddKey(key);
  });
  return isAdditionalProperties;
}
function ErrorAdditionalProperties(stack, context, schemaPath, instancePath, schema, value) {
  const regexp = UnicodeRegExp(GetPropertiesPattern(schema));
  const additionalProperties = [];
  const isAdditionalProperties = guard_exports.EveryAll(guard_exports.Keys(value), 0, (key, _index) => {
    const nextSchemaPath = `${schemaPath}/additionalProperties`;
    const nextInstancePath = `${instancePath}/${EncodeFragment(key)}`;
    const isAdditionalProperty = regexp.test(key) || ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema.additionalProperties, value[key]) && context.AddKey(key);
    if (!isAdditionalProperty)
      additionalProperties.push(key);
    return isAdditionalProperty;
  });
  return isAdditionalProperties || context.AddError("additionalProperties", schemaPath, instancePath, { additionalProperties });
}

// node_modules/typebox/build/schema/engine/_reducer.mjs
function Reducer(stack, context, schemas, value, check) {
  const results = emit_exports.ConstDeclaration("results", "[]");
  const context_n = schemas.map((_schema, index3) => emit_exports.ConstDeclaration(`context_${index3}`, emit_exports.New("CheckContext", [])));
  const condition_n = schemas.map((schema, index3) => emit_exports.ConstDeclaration(`condition_${index3}`, emit_exports.Call(emit_exports.ArrowFunction(["context"], BuildSchema(stack, context, schema, value)), [`context_${index3}`])));
  const checks = schemas.map((_schema, index3) => emit_exports.If(`condition_${index3}`, emit_exports.Call(emit_exports.Member("results", "push"), [`context_${index3}`])));
  const returns = emit_exports.Return(emit_exports.And(check, context.Merge("results")));
  return emit_exports.Call(emit_exports.ArrowFunction([], emit_exports.Statements([results, ...context_n, ...condition_n, ...checks, returns])), []);
}

// node_modules/typebox/build/schema/engine/allOf.mjs
function BuildAllOfStandard(stack, context, schema, value) {
  return Reducer(stack, context, schema.allOf, value, emit_exports.IsEqual(emit_exports.Member("results", "length"), emit_exports.Constant(schema.allOf.length)));
}
function BuildAllOfFast(stack, context, schema, value) {
  return emit_exports.ReduceAnd(schema.allOf.map((schema2) => BuildSchema(stack, context, schema2, value)));
}
function BuildAllOf(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildAllOfStandard(stack, context, schema, value) : BuildAllOfFast(stack, context, schema, value);
}
function CheckAllOf(stack, context, schema, value) {
  const results = schema.allOf.reduce((result, schema2) => {
    const nextContext = new CheckContext();
    return CheckSchema(stack, nextContext, schema2, value) ? [...result, nextContext] : result;
  }, []);
  return guard_exports.IsEqual(results.length, schema.allOf.length) && context.Merge(results);
}
function ErrorAllOf(stack, context, schemaPath, instancePath, schema, value) {
  const failedContexts = [];
  const results = schema.allOf.reduce((result, schema2, index3) => {
    const nextSchemaPath = `${schemaPath}/allOf/${index3}`;
    const nextContext = new ErrorContext();
    const isSchema = ErrorSchema(stack, nextContext, nextSchemaPath, instancePath, schema2, value);
    if (!isSchema)
      failedContexts.push(nextContext);
    return isSchema ? [...result, nextContext] : result;
  }, []);
  const isAllOf = guard_exports.IsEqual(results.length, schema.allOf.length) && context.Merge(results);
  if (!isAllOf)
    failedContexts.forEach((failed) => context.AddErrors(failed.GetErrors()));
  return isAllOf;
}

// node_modules/typebox/build/schema/engine/anyOf.mjs
function BuildAnyOfStandard(stack, context, schema, value) {
  return Reducer(stack, context, schema.anyOf, value, emit_exports.IsGreaterThan(emit_exports.Member("results", "length"), emit_exports.Constant(0)));
}
function BuildAnyOfFast(stack, context, schema, value) {
  return emit_exports.ReduceOr(schema.anyOf.map((schema2) => BuildSchema(stack, context, schema2, value)));
}
function BuildAnyOf(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildAnyOfStandard(stack, context, schema, value) : BuildAnyOfFast(stack, context, schema, value);
}
function CheckAnyOf(stack, context, schema, value) {
  const results = schema.anyOf.reduce((result, schema2) => {
    const nextContext = new CheckContext();
    return CheckSchema(stack, nextContext, schema2, value) ? [...result, nextContext] : result;
  }, []);
  return guard_exports.IsGreaterThan(results.length, 0) && context.Merge(results);
}
function ErrorAnyOf(stack, context, schemaPath, instancePath, schema, value) {
  const failedContexts = [];
  const results = schema.anyOf.reduce((result, schema2, index3) => {
    const nextContext = new ErrorContext();
    const nextSchemaPath = `${schemaPath}/anyOf/${index3}`;
    const isSchema = ErrorSchema(stack, nextContext, nextSchemaPath, instancePath, schema2, value);
    if (!isSchema)
      failedContexts.push(nextContext);
    return isSchema ? [...result, nextContext] : result;
  }, []);
  const isAnyOf = guard_exports.IsGreaterThan(results.length, 0) && context.Merge(results);
  if (!isAnyOf)
    failedContexts.forEach((failed) => context.AddErrors(failed.GetErrors()));
  return isAnyOf || context.AddError("anyOf", schemaPath, instancePath, {});
}

// node_modules/typebox/build/schema/engine/boolean.mjs
function BuildSchemaBoolean(_stack, _context, schema, _value) {
  return schema ? emit_exports.Constant(true) : emit_exports.Constant(false);
}
function CheckSchemaBoolean(_stack, _context, schema, _value) {
  return schema;
}
function ErrorSchemaBoolean(stack, context, schemaPath, instancePath, schema, value) {
  return CheckSchemaBoolean(stack, context, schema, value) || context.AddError("boolean", schemaPath, instancePath, {});
}

// node_modules/typebox/build/schema/engine/const.mjs
function BuildConst(_stack, _context, schema, value) {
  return guard_exports.IsValueLike(schema.const) ? emit_exports.IsEqual(value, emit_exports.Constant(schema.const)) : emit_exports.IsDeepEqual(value, CreateVariable(schema.const));
}
function CheckConst(_stack, _context, schema, value) {
  return guard_exports.IsValueLike(schema.const) ? guard_exports.IsEqual(value, schema.const) : guard_exports.IsDeepEqual(value, schema.const);
}
function ErrorConst(stack, context, schemaPath, instancePath, schema, value) {
  return CheckConst(stack, context, schema, value) || context.AddError("const", schemaPath, instancePath, { allowedValue: schema.const });
}

// node_modules/typebox/build/schema/engine/contains.mjs
function IsValid2(schema) {
  return !(IsMinContains(schema) && guard_exports.IsEqual(schema.minContains, 0));
}
function BuildContainsStandard(stack, context, schema, value) {
  const [item, index3] = [CreateUnique(), CreateUnique()];
  const isLength = emit_exports.Not(emit_exports.IsEqual(emit_exports.Member(value, "length"), emit_exports.Constant(0)));
  const isSome = emit_exports.SomeAll(value, [item, index3], emit_exports.And(BuildSchema(stack, context, schema.contains, item), context.AddIndex(index3)));
  return emit_exports.And(isLength, isSome);
}
function BuildContainsFast(stack, context, schema, value) {
  const [item] = [CreateUnique()];
  const isLength = emit_exports.Not(emit_exports.IsEqual(emit_exports.Member(value, "length"), emit_exports.Constant(0)));
  const isSome = emit_exports.Some(value, [item, "_"], BuildSchema(stack, context, schema.contains, item));
  return emit_exports.And(isLength, isSome);
}
function BuildContains(stack, context, schema, value) {
  if (!IsValid2(schema))
    return emit_exports.Constant(true);
  return context.UseUnevaluated() ? BuildContainsStandard(stack, context, schema, value) : BuildContainsFast(stack, context, schema, value);
}
function CheckContains(stack, context, schema, value) {
  if (!IsValid2(schema))
    return true;
  return !guard_exports.IsEqual(value.length, 0) && guard_exports.SomeAll(value, (item, index3) => {
    return CheckSchema(stack, context, schema.contains, item) && context.AddIndex(index3);
  });
}
function ErrorContains(stack, context, schemaPath, instancePath, schema, value) {
  return CheckContains(stack, context, schema, value) || context.AddError("contains", schemaPath, instancePath, { minContains: 1 });
}

// node_modules/typebox/build/schema/engine/dependencies.mjs
function BuildDependencies(stack, context, schema, value) {
  const isLength = emit_exports.IsEqual(emit_exports.Member(emit_exports.Keys(value), "length"), emit_exports.Constant(0));
  const isEveryDependency = emit_exports.ReduceAnd(guard_exports.Entries(schema.dependencies).map(([key, schema2]) => {
    const notKey = emit_exports.Not(emit_exports.HasPropertyKey(value, emit_exports.Constant(key)));
    const isSchema = BuildSchema(stack, context, schema2, value);
    const isEveryKey = (schema3) => emit_exports.ReduceAnd(schema3.map((key2) => emit_exports.HasPropertyKey(value, emit_exports.Constant(key2))));
    return emit_exports.Or(notKey, guard_exports.IsArray(schema2) ? isEveryKey(schema2) : isSchema);
  }));
  return emit_exports.Or(isLength, isEveryDependency);
}
function CheckDependencies(stack, context, schema, value) {
  const isLength = guard_exports.IsEqual(guard_exports.Keys(value).length, 0);
  const isEvery = guard_exports.Every(guard_exports.Entries(schema.dependencies), 0, ([key, schema2]) => {
    return !guard_exports.HasPropertyKey(value, key) || (guard_exports.IsArray(schema2) ? schema2.every((key2) => guard_exports.HasPropertyKey(value, key2)) : CheckSchema(stack, context, schema2, value));
  });
  return isLength || isEvery;
}
function ErrorDependencies(stack, context, schemaPath, instancePath, schema, value) {
  const isLength = guard_exports.IsEqual(guard_exports.Keys(value).length, 0);
  const isEvery = guard_exports.EveryAll(guard_exports.Entries(schema.dependencies), 0, ([key, schema2]) => {
    const nextSchemaPath = `${schemaPath}/dependencies/${EncodeFragment(key)}`;
    return !guard_exports.HasPropertyKey(value, key) || (guard_exports.IsArray(schema2) ? schema2.every((dependency) => guard_exports.HasPropertyKey(value, dependency) || context.AddError("dependencies", schemaPath, instancePath, { property: key, dependencies: schema2 })) : ErrorSchema(stack, context, nextSchemaPath, instancePath, schema2, value));
  });
  return isLength || isEvery;
}

// node_modules/typebox/build/schema/engine/dependentRequired.mjs
function BuildDependentRequired(_stack, _context, schema, value) {
  const isLength = emit_exports.IsEqual(emit_exports.Member(emit_exports.Keys(value), "length"), emit_exports.Constant(0));
  const isEvery = emit_exports.ReduceAnd(guard_exports.Entries(schema.dependentRequired).map(([key, keys]) => {
    const notKey = emit_exports.Not(emit_exports.HasPropertyKey(value, emit_exports.Constant(key)));
    const everyKey = emit_exports.ReduceAnd(keys.map((key2) => emit_exports.HasPropertyKey(value, emit_exports.Constant(key2))));
    return emit_exports.Or(notKey, everyKey);
  }));
  return emit_exports.Or(isLength, isEvery);
}
function CheckDependentRequired(_stack, _context, schema, value) {
  const isLength = guard_exports.IsEqual(guard_exports.Keys(value).length, 0);
  const isEvery = guard_exports.Every(guard_exports.Entries(schema.dependentRequired), 0, ([key, keys]) => {
    return !guard_exports.HasPropertyKey(value, key) || keys.every((key2) => guard_exports.HasPropertyKey(value, key2));
  });
  return isLength || isEvery;
}
function ErrorDependentRequired(_stack, context, schemaPath, instancePath, schema, value) {
  const isLength = guard_exports.IsEqual(guard_exports.Keys(value).length, 0);
  const isEveryEntry = guard_exports.EveryAll(guard_exports.Entries(schema.dependentRequired), 0, ([key, keys]) => {
    return !guard_exports.HasPropertyKey(value, key) || guard_exports.EveryAll(keys, 0, (dependency) => guard_exports.HasPropertyKey(value, dependency) || context.AddError("dependentRequired", schemaPath, instancePath, { property: key, dependencies: keys }));
  });
  return isLength || isEveryEntry;
}

// node_modules/typebox/build/schema/engine/dependentSchemas.mjs
function BuildDependentSchemas(stack, context, schema, value) {
  const isLength = emit_exports.IsEqual(emit_exports.Member(emit_exports.Keys(value), "length"), emit_exports.Constant(0));
  const isEvery = emit_exports.ReduceAnd(guard_exports.Entries(schema.dependentSchemas).map(([key, schema2]) => {
    const notKey = emit_exports.Not(emit_exports.HasPropertyKey(value, emit_exports.Constant(key)));
    const isSchema = BuildSchema(stack, context, schema2, value);
    return emit_exports.Or(notKey, isSchema);
  }));
  return emit_exports.Or(isLength, isEvery);
}
function CheckDependentSchemas(stack, context, schema, value) {
  const isLength = guard_exports.IsEqual(guard_exports.Keys(value).length, 0);
  const isEvery = guard_exports.Every(guard_exports.Entries(schema.dependentSchemas), 0, ([key, schema2]) => {
    return !guard_exports.HasPropertyKey(value, key) || CheckSchema(stack, context, schema2, value);
  });
  return isLength || isEvery;
}
function ErrorDependentSchemas(stack, context, schemaPath, instancePath, schema, value) {
  const isLength = guard_exports.IsEqual(guard_exports.Keys(value).length, 0);
  const isEvery = guard_exports.EveryAll(guard_exports.Entries(schema.dependentSchemas), 0, ([key, schema2]) => {
    const nextSchemaPath = `${schemaPath}/dependentSchemas/${EncodeFragment(key)}`;
    return !guard_exports.HasPropertyKey(value, key) || ErrorSchema(stack, context, nextSchemaPath, instancePath, schema2, value);
  });
  return isLength || isEvery;
}

// node_modules/typebox/build/schema/engine/dynamicRef.mjs
function BuildDynamicRef(stack, context, schema, value) {
  const target = DynamicRef(stack, schema) ?? false;
  const nextStack = target ? { ...stack, pendingResource: true } : stack;
  return CreateFunction(nextStack, context, target, value);
}
function CheckDynamicRef(stack, context, schema, value) {
  const target = DynamicRef(stack, schema) ?? false;
  const nextStack = target ? { ...stack, pendingResource: true } : stack;
  return IsSchema(target) && CheckSchema(nextStack, context, target, value);
}
function ErrorDynamicRef(stack, context, schemaPath, instancePath, schema, value) {
  const target = DynamicRef(stack, schema) ?? false;
  const nextStack = target ? { ...stack, pendingResource: true } : stack;
  return IsSchema(target) && ErrorSchema(nextStack, context, schemaPath, instancePath, target, value);
}

// node_modules/typebox/build/schema/engine/enum.mjs
function BuildEnum(_stack, _context, schema, value) {
  return emit_exports.ReduceOr(schema.enum.map((option) => {
    if (guard_exports.IsValueLike(option))
      return emit_exports.IsEqual(value, emit_exports.Constant(option));
    const variable = CreateVariable(option);
    return emit_exports.IsDeepEqual(value, variable);
  }));
}
function CheckEnum(_stack, _context, schema, value) {
  return guard_exports.Some(schema.enum, (option) => guard_exports.IsValueLike(option) ? guard_exports.IsEqual(value, option) : guard_exports.IsDeepEqual(value, option));
}
function ErrorEnum(stack, context, schemaPath, instancePath, schema, value) {
  return CheckEnum(stack, context, schema, value) || context.AddError("enum", schemaPath, instancePath, { allowedValues: schema.enum });
}

// node_modules/typebox/build/schema/engine/exclusiveMaximum.mjs
function BuildExclusiveMaximum(_stack, _context, schema, value) {
  return emit_exports.IsLessThan(value, emit_exports.Constant(schema.exclusiveMaximum));
}
function CheckExclusiveMaximum(_stack, _context, schema, value) {
  return guard_exports.IsLessThan(value, schema.exclusiveMaximum);
}
function ErrorExclusiveMaximum(stack, context, schemaPath, instancePath, schema, value) {
  return CheckExclusiveMaximum(stack, context, schema, value) || context.AddError("exclusiveMaximum", schemaPath, instancePath, { comparison: "<", limit: schema.exclusiveMaximum });
}

// node_modules/typebox/build/schema/engine/exclusiveMinimum.mjs
function BuildExclusiveMinimum(_stack, _context, schema, value) {
  return emit_exports.IsGreaterThan(value, emit_exports.Constant(schema.exclusiveMinimum));
}
function CheckExclusiveMinimum(_stack, _context, schema, value) {
  return guard_exports.IsGreaterThan(value, schema.exclusiveMinimum);
}
function ErrorExclusiveMinimum(stack, context, schemaPath, instancePath, schema, value) {
  return CheckExclusiveMinimum(stack, context, schema, value) || context.AddError("exclusiveMinimum", schemaPath, instancePath, { comparison: ">", limit: schema.exclusiveMinimum });
}

// node_modules/typebox/build/format/format.mjs
var format_exports = {};
__export(format_exports, {
  Clear: () => Clear,
  Entries: () => Entries,
  Get: () => Get4,
  Has: () => Has,
  IsDate: () => IsDate,
  IsDateTime: () => IsDateTime,
  IsDuration: () => IsDuration,
  IsEmail: () => IsEmail,
  IsHostname: () => IsHostname2,
  IsIPv4: () => IsIPv4,
  IsIPv6: () => IsIPv6,
  IsIdnEmail: () => IsIdnEmail,
  IsIdnHostname: () => IsIdnHostname2,
  IsIri: () => IsIri,
  IsIriReference: () => IsIriReference,
  IsJsonPointer: () => IsJsonPointer,
  IsJsonPointerUriFragment: () => IsJsonPointerUriFragment,
  IsRegex: () => IsRegex,
  IsRelativeJsonPointer: () => IsRelativeJsonPointer,
  IsTime: () => IsTime,
  IsUri: () => IsUri,
  IsUriReference: () => IsUriReference,
  IsUriTemplate: () => IsUriTemplate,
  IsUrl: () => IsUrl,
  IsUuid: () => IsUuid,
  Reset: () => Reset,
  Set: () => Set2,
  Test: () => Test
});

// node_modules/typebox/build/format/date.mjs
var DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
var DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
function IsLeapYear(year) {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
function IsDate(value) {
  const matches = DATE.exec(value);
  if (!matches)
    return false;
  const year = +matches[1];
  const month = +matches[2];
  const day = +matches[3];
  return month >= 1 && month <= 12 && day >= 1 && day <= (month === 2 && IsLeapYear(year) ? 29 : DAYS[month]);
}

// node_modules/typebox/build/format/time.mjs
var TIME = /^(\d\d):(\d\d):(\d\d)(?:\.\d+)?(?:([Zz])|([+-])(\d\d):(\d\d))?$/;
function IsTime(value, strictTimeZone = true) {
  const matches = TIME.exec(value);
  if (!matches)
    return false;
  if (strictTimeZone && !matches[4] && !matches[5])
    return false;
  const hr = +matches[1];
  const min = +matches[2];
  const sec = +matches[3];
  if (hr > 23 || min > 59 || sec > 60)
    return false;
  if (matches[5]) {
    const tzH2 = +matches[6];
    const tzM2 = +matches[7];
    if (tzH2 > 23 || tzM2 > 59)
      return false;
  }
  if (sec < 60)
    return true;
  const tzSign = matches[5] === "-" ? -1 : 1;
  const tzH = +(matches[6] || 0);
  const tzM = +(matches[7] || 0);
  const totalUtcMin = hr * 60 + min - tzSign * (tzH * 60 + tzM);
  return (totalUtcMin % 1440 + 1440) % 1440 === 1439;
}

// node_modules/typebox/build/format/date_time.mjs
function IsDateTime(value) {
  const split = value.split(/T/i);
  return split.length === 2 && IsDate(split[0]) && IsTime(split[1]);
}

// node_modules/typebox/build/format/duration.mjs
var Duration = /^P((\d+Y(\d+M(\d+D)?)?|\d+M(\d+D)?|\d+D)(T(\d+H(\d+M(\d+S)?)?|\d+M(\d+S)?|\d+S))?|T(\d+H(\d+M(\d+S)?)?|\d+M(\d+S)?|\d+S)|\d+W)$/;
function IsDuration(value) {
  return Duration.test(value);
}

// node_modules/typebox/build/format/email.mjs
var Email = /^(?:[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*|"(?:[^"\\]|\\[\x20-\x7e])*")@(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*|\[(?:IPv6:[a-f0-9:]+|(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])(?:\.(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])){3})\])$/i;
function IsEmail(value) {
  return Email.test(value);
}

// node_modules/typebox/build/format/idna/pattern/pattern.mjs
var RE_RULE_HYPHEN_PLACEMENT = /^(?!-).*(?<!-)$/;
var RE_RULE_NOT_RESERVED_ACE = /^(?!..--)/;
var RE_ASCII_LDH = /^[a-zA-Z0-9-]*$/;
var RE_ASCII = new RegExp("^\\p{ASCII}*$", "u");
var RE_NON_ASCII = /[^\p{ASCII}]/u;
var RE_ASCII_DIGIT = /[0-9]/;
var RE_ARABIC_INDIC_DIGIT = /[\u{0660}-\u{0669}]/u;
var RE_EXT_ARABIC_INDIC_DIGIT = /[\u{06f0}-\u{06f9}]/u;
var RE_COMMON_SEPARATOR = /[\u{002e}\u{002c}\u{003a}\u{002f}]/u;
var RE_EUROPEAN_SEPARATOR = /[\u{002d}\u{002b}]/u;
var RE_MARK_NONSPACING = new RegExp("\\p{Mn}", "u");
var RE_MARK_SPACING_COMBINING = new RegExp("\\p{Mc}", "u");
var RE_MARK_ENCLOSING = new RegExp("\\p{Me}", "u");
var RE_COMBINING_MARK = /[\p{Mn}\p{Mc}\p{Me}]/u;
var RE_LETTER = new RegExp("\\p{L}", "u");
var RE_NUMBER_DECIMAL = new RegExp("\\p{Nd}", "u");
var RE_SCRIPT_GREEK = new RegExp("\\p{Script=Greek}", "u");
var RE_SCRIPT_HEBREW = new RegExp("\\p{Script=Hebrew}", "u");
var RE_SCRIPT_JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
var RE_SCRIPT_ARABIC_LETTER = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Mandaic}]/u;
var RE_VIRAMA = /[\u{094d}\u{09cd}\u{0a4d}\u{0acd}\u{0b4d}\u{0bcd}\u{0c4d}\u{0ccd}\u{0d3b}\u{0d3c}\u{0d4d}\u{0dca}\u{1b44}\u{1baa}\u{1bab}\u{a9c0}\u{11046}\u{1107f}\u{110b9}\u{11133}\u{11134}\u{111c0}\u{11235}\u{1134d}\u{11442}\u{114c2}\u{115bf}\u{1163f}\u{116b6}\u{11c3f}\u{11d44}\u{11d45}]/u;
var RE_RFC5892_DISALLOWED = /[\u{0640}\u{07fa}\u{302e}\u{302f}\u{3031}\u{3032}\u{3033}\u{3034}\u{3035}\u{303b}]/u;
var RE_CONTEXTO_EXCEPTIONS = /[\u{00b7}\u{0375}\u{05f3}\u{05f4}\u{200c}\u{200d}\u{30fb}]/u;
var RE_PVALID_EXCEPTIONS = /[\u{00df}\u{03c2}\u{06fd}\u{06fe}\u{0f0b}\u{3007}]/u;
var RE_EUROPEAN_NUMBER = new RegExp([
  RE_ASCII_DIGIT,
  RE_EXT_ARABIC_INDIC_DIGIT
].map((regexp) => regexp.source).join("|"), "u");
var RE_PERMITTED_CATEGORY = new RegExp([
  RE_LETTER,
  RE_EUROPEAN_SEPARATOR,
  RE_COMMON_SEPARATOR,
  RE_NUMBER_DECIMAL,
  RE_MARK_NONSPACING,
  RE_MARK_SPACING_COMBINING,
  RE_CONTEXTO_EXCEPTIONS,
  RE_PVALID_EXCEPTIONS
].map((regexp) => regexp.source).join("|"), "u");

// node_modules/typebox/build/format/idna/label/ascii.mjs
function IsAsciiLabel(value) {
  return RE_RULE_HYPHEN_PLACEMENT.test(value) && RE_RULE_NOT_RESERVED_ACE.test(value) && RE_ASCII_LDH.test(value);
}

// node_modules/typebox/build/format/idna/format/puny.mjs
var PUNYCODE_BASE = 36;
var PUNYCODE_TMIN = 1;
var PUNYCODE_TMAX = 26;
var PUNYCODE_SKEW = 38;
var PUNYCODE_DAMP = 700;
var PUNYCODE_INITIAL_BIAS = 72;
var PUNYCODE_INITIAL_N = 128;
function ThrowDontCare() {
  throw null;
}
function IsAcePrefixed(value) {
  return value.toLowerCase().startsWith("xn--");
}
function Adapt(delta, numPoints, firstTime) {
  delta = firstTime ? Math.floor(delta / PUNYCODE_DAMP) : delta >> 1;
  delta += Math.floor(delta / numPoints);
  let k = 0;
  while (delta > (PUNYCODE_BASE - PUNYCODE_TMIN) * PUNYCODE_TMAX >> 1) {
    delta = Math.floor(delta / (PUNYCODE_BASE - PUNYCODE_TMIN));
    k += PUNYCODE_BASE;
  }
  return k + Math.floor((PUNYCODE_BASE - PUNYCODE_TMIN + 1) * delta / (delta + PUNYCODE_SKEW));
}
function Decode(value) {
  const output = [];
  let n = PUNYCODE_INITIAL_N;
  let i = 0;
  let bias = PUNYCODE_INITIAL_BIAS;
  const delimIdx = value.lastIndexOf("-");
  if (delimIdx > 0) {
    for (let j = 0; j < delimIdx; j++) {
      const cp = value.charCodeAt(j);
      if (cp >= 128)
        ThrowDontCare();
      output.push(cp);
    }
  }
  let inIdx = delimIdx < 0 ? 0 : delimIdx + 1;
  while (inIdx < value.length) {
    const oldi = i;
    let w = 1;
    let k = PUNYCODE_BASE;
    while (true) {
      if (inIdx >= value.length)
        ThrowDontCare();
      const ch = value.charCodeAt(inIdx++);
      let digit;
      if (ch >= 97 && ch <= 122)
        digit = ch - 97;
      else if (ch >= 48 && ch <= 57)
        digit = ch - 48 + 26;
      else
        ThrowDontCare();
      i += digit * w;
      const t = k <= bias ? PUNYCODE_TMIN : k >= bias + PUNYCODE_TMAX ? PUNYCODE_TMAX : k - bias;
      if (digit < t)
        break;
      w *= PUNYCODE_BASE - t;
      k += PUNYCODE_BASE;
    }
    const outLen = output.length + 1;
    bias = Adapt(i - oldi, outLen, oldi === 0);
    n += Math.floor(i / outLen);
    i %= outLen;
    output.splice(i, 0, n);
    i++;
  }
  return String.fromCodePoint(...output);
}
function DigitToChar(digit) {
  return digit < 26 ? String.fromCharCode(digit + 97) : String.fromCharCode(digit - 26 + 48);
}
var RE_REPLACE_NON_ASCII = new RegExp(RE_NON_ASCII.source, "gu");
function Encode(input) {
  const basic = input.replace(RE_REPLACE_NON_ASCII, "");
  const basicLength = basic.length;
  const result = basicLength > 0 ? [basic, "-"] : [];
  const codePoints = Array.from(input, (char) => char.codePointAt(0));
  let n = PUNYCODE_INITIAL_N;
  let delta = 0;
  let bias = PUNYCODE_INITIAL_BIAS;
  let handledCPCount = basicLength;
  while (handledCPCount < codePoints.length) {
    let m = Infinity;
    for (const cp of codePoints) {
      if (cp >= n && cp < m)
        m = cp;
    }
    delta += (m - n) * (handledCPCount + 1);
    n = m;
    for (const cp of codePoints) {
      if (cp < n)
        delta++;
      if (cp === n) {
        let q = delta;
        for (let k = PUNYCODE_BASE; ; k += PUNYCODE_BASE) {
          const t = k <= bias ? PUNYCODE_TMIN : k >= bias + PUNYCODE_TMAX ? PUNYCODE_TMAX : k - bias;
          if (q < t)
            break;
          const digit = t + (q - t) % (PUNYCODE_BASE - t);
          result.push(DigitToChar(digit));
          q = Math.floor((q - t) / (PUNYCODE_BASE - t));
        }
        result.push(DigitToChar(q));
        bias = Adapt(delta, handledCPCount + 1, handledCPCount === basicLength);
        delta = 0;
        handledCPCount++;
      }
    }
    delta++;
    n++;
  }
  return result.join("");
}

// node_modules/typebox/build/format/idna/format/bidi.mjs
var RE_RTL_ALLOWED = /^(?:R|AL|AN|EN|ES|CS|ET|ON|BN|NSM)$/;
var RE_LTR_ALLOWED = /^(?:L|EN|ES|CS|ET|ON|BN|NSM)$/;
var RE_RTL_CLASSES = /^(?:R|AL|AN)$/;
function HasBidiChars(value) {
  if (IsAcePrefixed(value)) {
    try {
      return HasRightToLeftCharacters(Decode(value.slice(4).toLowerCase()));
    } catch {
      return false;
    }
  }
  return HasRightToLeftCharacters(value);
}
function GetBidiClass(codePoint) {
  const char = String.fromCodePoint(codePoint);
  return RE_EUROPEAN_NUMBER.test(char) ? "EN" : RE_ARABIC_INDIC_DIGIT.test(char) ? "AN" : (
    // Pattern.RE_EUROPEAN_SEPARATOR.test(char) ? 'ES' : // (no-spec-coverage)
    // Pattern.RE_COMMON_SEPARATOR.test(char) ? 'CS' : // (no-spec-coverage)
    RE_MARK_NONSPACING.test(char) ? "NSM" : RE_SCRIPT_HEBREW.test(char) ? "R" : RE_SCRIPT_ARABIC_LETTER.test(char) ? "AL" : RE_LETTER.test(char) ? "L" : "ON"
  );
}
function HasRightToLeftCharacters(value) {
  for (const ch of value)
    if (RE_RTL_CLASSES.test(GetBidiClass(ch.codePointAt(0))))
      return true;
  return false;
}
function SatisfiesBidiRule(value) {
  let isRtl = false;
  let allowed = RE_LTR_ALLOWED;
  let sawEN = false;
  let sawAN = false;
  let isFirst = true;
  for (const ch of value) {
    const bidiClass = GetBidiClass(ch.codePointAt(0));
    if (isFirst) {
      if (bidiClass !== "L" && bidiClass !== "R" && bidiClass !== "AL")
        return false;
      isRtl = bidiClass === "R" || bidiClass === "AL";
      allowed = isRtl ? RE_RTL_ALLOWED : RE_LTR_ALLOWED;
      isFirst = false;
    }
    if (!allowed.test(bidiClass))
      return false;
    if (bidiClass === "EN")
      sawEN = true;
    else if (bidiClass === "AN")
      sawAN = true;
  }
  if (isRtl && sawEN && sawAN)
    return false;
  return true;
}

// node_modules/typebox/build/format/idna/label/unicode.mjs
function ExceedsMaxALabelLength(value) {
  return RE_NON_ASCII.test(value) && Encode(value).length + 4 > 63;
}
function HasInvalidHyphens(chars) {
  if (chars[0] === "-" || chars[chars.length - 1] === "-")
    return true;
  return chars.slice(2).join("").startsWith("--");
}
function IsUnicodeLabel(value) {
  if (ExceedsMaxALabelLength(value))
    return false;
  if (HasRightToLeftCharacters(value) && !SatisfiesBidiRule(value))
    return false;
  const chars = [...value];
  const codePoints = chars.map((c) => c.codePointAt(0));
  const length = codePoints.length;
  if (HasInvalidHyphens(chars))
    return false;
  if (RE_COMBINING_MARK.test(chars[0]))
    return false;
  let hasJapanese = false;
  for (let i = 0; i < length; i++) {
    const codePoint = codePoints[i];
    const char = chars[i];
    if (RE_RFC5892_DISALLOWED.test(char))
      return false;
    if (!RE_PERMITTED_CATEGORY.test(char))
      return false;
    if (RE_SCRIPT_JAPANESE.test(char))
      hasJapanese = true;
    const prev = codePoints[i - 1], next = codePoints[i + 1];
    switch (codePoint) {
      case 183:
        if (prev !== 108 || next !== 108)
          return false;
        break;
      // MIDDLE DOT (Catalan)
      case 885:
        if (!next || !RE_SCRIPT_GREEK.test(chars[i + 1]))
          return false;
        break;
      // Greek KERAIA
      case 1523:
      case 1524:
        if (!prev || !RE_SCRIPT_HEBREW.test(chars[i - 1]))
          return false;
        break;
      // Hebrew GERESH
      case 8204:
        if (!prev || prev < 128 && !RE_VIRAMA.test(chars[i - 1]))
          return false;
        break;
      case 8205:
        if (!prev || !RE_VIRAMA.test(chars[i - 1]))
          return false;
        break;
      case 12539:
        break;
    }
  }
  if (value.includes("\u30FB") && !hasJapanese)
    return false;
  return true;
}

// node_modules/typebox/build/format/idna/label/puny.mjs
function IsPunyLabel(value) {
  if (!IsAcePrefixed(value))
    return false;
  try {
    const body = value.slice(4).toLowerCase();
    if (body.lastIndexOf("-") === 0)
      return false;
    const decoded = Decode(body);
    if (!RE_NON_ASCII.test(decoded))
      return false;
    return IsUnicodeLabel(decoded);
  } catch {
    return false;
  }
}

// node_modules/typebox/build/format/idna/hostname.mjs
function IsValidLabelLength(value) {
  return value.length > 0 && value.length <= 63;
}
function IsLabel(value) {
  return IsValidLabelLength(value) && (IsPunyLabel(value) || IsAsciiLabel(value));
}
function IsHostname(value) {
  if (value.length === 0 || value.length > 253)
    return false;
  if (value.charCodeAt(value.length - 1) === 46)
    return false;
  return value.split(".").every((label) => IsLabel(label));
}

// node_modules/typebox/build/format/idna/idn-hostname.mjs
function IsValidLabelLength2(value) {
  return value.length > 0 && value.length <= 63;
}
function IsLabel2(value) {
  return IsValidLabelLength2(value) && (IsPunyLabel(value) || IsUnicodeLabel(value));
}
function NormalizeHostname(value) {
  return value.replace(/[\uff01-\uff5e]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 65248)).normalize("NFC").replace(/[\u00ad\u034f\u180b-\u180d\u200b\ufe00-\ufe0f\u{e0100}-\u{e01ef}]/gu, "").replace(/[\u002E\u3002\uFF0E\uFF61]/g, ".");
}
function IsIdnHostname(value) {
  if (value.length === 0 || value.includes(" "))
    return false;
  const normalized = NormalizeHostname(value);
  if (normalized.length > 253)
    return false;
  const labels = normalized.split(".");
  const hasBidiChars = labels.some((label) => HasBidiChars(label));
  return labels.every((label) => IsLabel2(label) && (!hasBidiChars || SatisfiesBidiRule(label)));
}

// node_modules/typebox/build/format/hostname.mjs
function IsHostname2(value) {
  return IsHostname(value);
}

// node_modules/typebox/build/format/idn_email.mjs
var IdnEmail = /^(?:[A-Za-z0-9!#$%&'*+\/=?^_`{|}~\u{0080}-\u{10FFFF}-]+(?:\.[A-Za-z0-9!#$%&'*+\/=?^_`{|}~\u{0080}-\u{10FFFF}-]+)*|"(?:[^"\\]|\\.)*")@[\p{L}\p{N}](?:[\p{L}\p{N}-]{0,62})(?<!-)(?:\.[\p{L}\p{N}](?:[\p{L}\p{N}-]{0,62})(?<!-))*$/iu;
function IsIdnEmail(value) {
  return IdnEmail.test(value.normalize("NFC"));
}

// node_modules/typebox/build/format/idn_hostname.mjs
function IsIdnHostname2(value) {
  return IsIdnHostname(value);
}

// node_modules/typebox/build/format/ipv4.mjs
var IPv4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;
function IsIPv4(value) {
  return IPv4.test(value);
}

// node_modules/typebox/build/format/ipv6.mjs
var IPv6 = /^(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:)?[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)$/i;
function IsIPv6(value) {
  return IPv6.test(value);
}

// node_modules/typebox/build/format/iri_reference.mjs
var InvalidIriReferenceChars = /[\x00-\x20\x7f"<>\^`{|}\\]|%(?![0-9a-fA-F]{2})/;
var InvalidPrivateUse = /(?:^[^?#]*|#[\s\S]*)[\uE000-\uF8FF\u{F0000}-\u{FFFFD}\u{100000}-\u{10FFFD}]/u;
var MalformedScheme = /^(?:[a-z][a-z\d+\-.]*\/\/|(?!(?:[a-z][a-z\d+\-.]*:))[^/?#]*:)/i;
var MultipleAuthorityAtSigns = /^(?:[a-z][a-z\d+\-.]*:)?\/\/[^/?#@]*@[^/?#@]*@/i;
var BracketedPath = /^(?:[a-z][a-z\d+\-.]*:\/\/[^/?#]*\/|\/\/[^/?#]*\/|[a-z][a-z\d+\-.]*:(?!\/\/)|(?![a-z][a-z\d+\-.]*:|\/\/))[^?#]*[\[\]]/i;
function IsIriReference(value) {
  return !InvalidIriReferenceChars.test(value) && !InvalidPrivateUse.test(value) && !MalformedScheme.test(value) && !MultipleAuthorityAtSigns.test(value) && !BracketedPath.test(value) && URL.canParse(value, "http://example.com");
}

// node_modules/typebox/build/format/iri.mjs
var AbsoluteIriScheme = /^[a-z][a-z\d+\-.]*:/i;
function IsIri(value) {
  return AbsoluteIriScheme.test(value) && IsIriReference(value);
}

// node_modules/typebox/build/format/json_pointer_uri_fragment.mjs
var JsonPointerUriFragment = /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i;
function IsJsonPointerUriFragment(value) {
  return JsonPointerUriFragment.test(value);
}

// node_modules/typebox/build/format/json_pointer.mjs
var JsonPointer = /^(?:\/(?:[^~/]|~0|~1)*)*$/;
function IsJsonPointer(value) {
  return JsonPointer.test(value);
}

// node_modules/typebox/build/format/regex.mjs
function IsRegex(value) {
  try {
    new RegExp(value, "u");
    return true;
  } catch {
    return false;
  }
}

// node_modules/typebox/build/format/relative_json_pointer.mjs
var RelativeJsonPointer = /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/;
function IsRelativeJsonPointer(value) {
  return RelativeJsonPointer.test(value);
}

// node_modules/typebox/build/format/uri_reference.mjs
var UriReference = /^(?:[a-z][a-z0-9+\-.]*:(?:\/\/(?:(?:[-a-z0-9._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:[\da-f]{1,4}:){6}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|::(?:[\da-f]{1,4}:){5}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:[\da-f]{1,4})?::(?:[\da-f]{1,4}:){4}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,1}[\da-f]{1,4})?::(?:[\da-f]{1,4}:){3}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,2}[\da-f]{1,4})?::(?:[\da-f]{1,4}:){2}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,3}[\da-f]{1,4})?::[\da-f]{1,4}:(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,4}[\da-f]{1,4})?::(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,5}[\da-f]{1,4})?::[\da-f]{1,4}|(?:(?:[\da-f]{1,4}:){0,6}[\da-f]{1,4})?::)|v[0-9a-f]+\.[-a-z0-9._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)|(?:[-a-z0-9._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:\/\/(?:(?:[-a-z0-9._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:[\da-f]{1,4}:){6}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|::(?:[\da-f]{1,4}:){5}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:[\da-f]{1,4})?::(?:[\da-f]{1,4}:){4}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,1}[\da-f]{1,4})?::(?:[\da-f]{1,4}:){3}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,2}[\da-f]{1,4})?::(?:[\da-f]{1,4}:){2}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,3}[\da-f]{1,4})?::[\da-f]{1,4}:(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,4}[\da-f]{1,4})?::(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,5}[\da-f]{1,4})?::[\da-f]{1,4}|(?:(?:[\da-f]{1,4}:){0,6}[\da-f]{1,4})?::)|v[0-9a-f]+\.[-a-z0-9._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)|(?:[-a-z0-9._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[-a-z0-9._~!$&'()*+,;=@]|%[0-9a-f]{2})+(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?)(?:\?(?:[-a-z0-9._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[-a-z0-9._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function IsUriReference(value) {
  return UriReference.test(value);
}

// node_modules/typebox/build/format/uri_template.mjs
var UriTemplate = /^(?:(?:[^\x00-\x20"<>%\\^`{|}\x7f]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9]\d{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9]\d{0,3}|\*)?)*\})*$/i;
function IsUriTemplate(value) {
  return UriTemplate.test(value);
}

// node_modules/typebox/build/format/uri.mjs
var Uri = /^[a-z][a-z0-9+\-.]*:(?:\/\/(?:(?:[-a-z0-9._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:[\da-f]{1,4}:){6}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|::(?:[\da-f]{1,4}:){5}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:[\da-f]{1,4})?::(?:[\da-f]{1,4}:){4}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,1}[\da-f]{1,4})?::(?:[\da-f]{1,4}:){3}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,2}[\da-f]{1,4})?::(?:[\da-f]{1,4}:){2}(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,3}[\da-f]{1,4})?::[\da-f]{1,4}:(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,4}[\da-f]{1,4})?::(?:[\da-f]{1,4}:[\da-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[\da-f]{1,4}:){0,5}[\da-f]{1,4})?::[\da-f]{1,4}|(?:(?:[\da-f]{1,4}:){0,6}[\da-f]{1,4})?::)|v[0-9a-f]+\.[-a-z0-9._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)|(?:[-a-z0-9._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[-a-z0-9._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[-a-z0-9._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[-a-z0-9._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function IsUri(value) {
  return Uri.test(value);
}

// node_modules/typebox/build/format/url.mjs
var Url = /^https?:\/\/(?:[a-z\d]+(?:-[a-z\d]+)*\.)+[a-z]{2,}(?::\d{1,4})?(?:[#/?]|$)/i;
function IsUrl(value) {
  return value.length <= 1024 && Url.test(value) || URL.canParse(value);
}

// node_modules/typebox/build/format/uuid.mjs
var Uuid = /^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i;
function IsUuid(value) {
  return Uuid.test(value);
}

// node_modules/typebox/build/format/_registry.mjs
var formats = /* @__PURE__ */ new Map();
function Clear() {
  formats.clear();
}
function Entries() {
  return [...formats.entries()];
}
function Set2(format, check) {
  formats.set(format, check);
}
function Has(format) {
  return formats.has(format);
}
function Get4(format) {
  return formats.get(format);
}
function Test(format, value) {
  return formats.get(format)?.(value) ?? true;
}
function Reset() {
  Clear();
  formats.set("date-time", IsDateTime);
  formats.set("date", IsDate);
  formats.set("duration", IsDuration);
  formats.set("email", IsEmail);
  formats.set("hostname", IsHostname2);
  formats.set("idn-email", IsIdnEmail);
  formats.set("idn-hostname", IsIdnHostname2);
  formats.set("ipv4", IsIPv4);
  formats.set("ipv6", IsIPv6);
  formats.set("iri-reference", IsIriReference);
  formats.set("iri", IsIri);
  formats.set("json-pointer-uri-fragment", IsJsonPointerUriFragment);
  formats.set("json-pointer", IsJsonPointer);
  formats.set("regex", IsRegex);
  formats.set("relative-json-pointer", IsRelativeJsonPointer);
  formats.set("time", IsTime);
  formats.set("uri-reference", IsUriReference);
  formats.set("uri-template", IsUriTemplate);
  formats.set("uri", IsUri);
  formats.set("url", IsUrl);
  formats.set("uuid", IsUuid);
}
Reset();

// node_modules/typebox/build/schema/engine/format.mjs
function BuildFormat(_stack, _context, schema, value) {
  return format_exports.Has(schema.format) ? emit_exports.Call(CreateVariable(format_exports.Get(schema.format)), [value]) : emit_exports.Constant(true);
}
function CheckFormat(_stack, _context, schema, value) {
  return format_exports.Test(schema.format, value);
}
function ErrorFormat(stack, context, schemaPath, instancePath, schema, value) {
  return CheckFormat(stack, context, schema, value) || context.AddError("format", schemaPath, instancePath, { format: schema.format });
}

// node_modules/typebox/build/schema/engine/if.mjs
function BuildIfStandard(stack, context, schema, value) {
  const thenSchema = IsThen(schema) ? schema.then : true;
  const elseSchema = IsElse(schema) ? schema.else : true;
  const isIf = emit_exports.Call(emit_exports.ArrowFunction(["context"], BuildSchema(stack, context, schema.if, value)), ["ifContext"]);
  const isThen = emit_exports.Call(emit_exports.ArrowFunction(["context"], BuildSchema(stack, context, thenSchema, value)), ["thenContext"]);
  const isElse = emit_exports.Call(emit_exports.ArrowFunction(["context"], BuildSchema(stack, context, elseSchema, value)), ["elseContext"]);
  return emit_exports.Call(emit_exports.ArrowFunction(["context"], emit_exports.Statements([
    emit_exports.ConstDeclaration("ifContext", emit_exports.New("CheckContext", [])),
    emit_exports.ConstDeclaration("thenContext", emit_exports.New("CheckContext", [])),
    emit_exports.ConstDeclaration("elseContext", emit_exports.New("CheckContext", [])),
    emit_exports.ConstDeclaration("isIf", isIf),
    emit_exports.Return(emit_exports.Ternary("isIf", emit_exports.And(isThen, context.Merge(emit_exports.ArrayLiteral(["ifContext", "thenContext"]))), emit_exports.And(isElse, context.Merge(emit_exports.ArrayLiteral(["elseContext"])))))
  ])), ["context"]);
}
function BuildIfFast(stack, context, schema, value) {
  const thenSchema = IsThen(schema) ? schema.then : true;
  const elseSchema = IsElse(schema) ? schema.else : true;
  return emit_exports.Ternary(BuildSchema(stack, context, schema.if, value), BuildSchema(stack, context, thenSchema, value), BuildSchema(stack, context, elseSchema, value));
}
function BuildIf(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildIfStandard(stack, context, schema, value) : BuildIfFast(stack, context, schema, value);
}
function CheckIf(stack, context, schema, value) {
  const thenSchema = IsThen(schema) ? schema.then : true;
  const elseSchema = IsElse(schema) ? schema.else : true;
  const ifContext = new CheckContext();
  const thenContext = new CheckContext();
  const elseContext = new CheckContext();
  return CheckSchema(stack, ifContext, schema.if, value) ? CheckSchema(stack, thenContext, thenSchema, value) && context.Merge([ifContext, thenContext]) : CheckSchema(stack, elseContext, elseSchema, value) && context.Merge([elseContext]);
}
function ErrorIf(stack, context, schemaPath, instancePath, schema, value) {
  const thenSchema = IsThen(schema) ? schema.then : true;
  const elseSchema = IsElse(schema) ? schema.else : true;
  const ifContext = new ErrorContext();
  const thenContext = new ErrorContext();
  const elseContext = new ErrorContext();
  return ErrorSchema(stack, ifContext, `${schemaPath}/if`, instancePath, schema.if, value) ? ErrorSchema(stack, thenContext, `${schemaPath}/then`, instancePath, thenSchema, value) && context.Merge([ifContext, thenContext]) || context.AddError("if", schemaPath, instancePath, { failingKeyword: "then" }) : ErrorSchema(stack, elseContext, `${schemaPath}/else`, instancePath, elseSchema, value) ? context.Merge([elseContext]) : context.AddErrors(elseContext.GetErrors()) || context.AddError("if", schemaPath, instancePath, { failingKeyword: "else" });
}

// node_modules/typebox/build/schema/engine/items.mjs
function BuildItemsSizedStandard(stack, context, schema, value) {
  return emit_exports.ReduceAnd(schema.items.map((schema2, index3) => {
    const isLength = emit_exports.IsLessEqualThan(emit_exports.Member(value, "length"), emit_exports.Constant(index3));
    const isSchema = BuildSchemaPushStack(stack, context, schema2, `${value}[${index3}]`);
    const addIndex = context.AddIndex(emit_exports.Constant(index3));
    return emit_exports.Or(isLength, emit_exports.And(isSchema, addIndex));
  }));
}
function BuildItemsSizedFast(stack, context, schema, value) {
  return emit_exports.ReduceAnd(schema.items.map((schema2, index3) => {
    const isLength = emit_exports.IsLessEqualThan(emit_exports.Member(value, "length"), emit_exports.Constant(index3));
    const isSchema = BuildSchemaPushStack(stack, context, schema2, `${value}[${index3}]`);
    return emit_exports.Or(isLength, isSchema);
  }));
}
function BuildItemsSized(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildItemsSizedStandard(stack, context, schema, value) : BuildItemsSizedFast(stack, context, schema, value);
}
function CheckItemsSized(stack, context, schema, value) {
  return guard_exports.Every(schema.items, 0, (schema2, index3) => {
    return guard_exports.IsLessEqualThan(value.length, index3) || CheckSchemaPushStack(stack, context, schema2, value[index3]) && context.AddIndex(index3);
  });
}
function ErrorItemsSized(stack, context, schemaPath, instancePath, schema, value) {
  return guard_exports.EveryAll(schema.items, 0, (schema2, index3) => {
    const nextSchemaPath = `${schemaPath}/items/${index3}`;
    const nextInstancePath = `${instancePath}/${index3}`;
    return guard_exports.IsLessEqualThan(value.length, index3) || ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema2, value[index3]) && context.AddIndex(index3);
  });
}
function BuildItemsUnsizedStandard(stack, context, schema, value) {
  const offset = IsPrefixItems(schema) ? schema.prefixItems.length : 0;
  const [item] = [CreateUnique()];
  const isSchema = BuildSchemaPushStack(stack, context, schema.items, item);
  const addIndex = context.AddIndex("index");
  return emit_exports.Every(value, emit_exports.Constant(offset), [item, "index"], emit_exports.And(isSchema, addIndex));
}
function BuildItemsUnsizedFast(stack, context, schema, value) {
  const offset = IsPrefixItems(schema) ? schema.prefixItems.length : 0;
  const [item] = [CreateUnique()];
  const isSchema = BuildSchemaPushStack(stack, context, schema.items, item);
  return emit_exports.Every(value, emit_exports.Constant(offset), [item, "index"], isSchema);
}
function BuildItemsUnsized(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildItemsUnsizedStandard(stack, context, schema, value) : BuildItemsUnsizedFast(stack, context, schema, value);
}
function CheckItemsUnsized(stack, context, schema, value) {
  const offset = IsPrefixItems(schema) ? schema.prefixItems.length : 0;
  return guard_exports.Every(value, offset, (element, index3) => {
    return CheckSchemaPushStack(stack, context, schema.items, element) && context.AddIndex(index3);
  });
}
function ErrorItemsUnsized(stack, context, schemaPath, instancePath, schema, value) {
  const offset = IsPrefixItems(schema) ? schema.prefixItems.length : 0;
  return guard_exports.EveryAll(value, offset, (element, index3) => {
    const nextSchemaPath = `${schemaPath}/items`;
    const nextInstancePath = `${instancePath}/${index3}`;
    return ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema.items, element) && context.AddIndex(index3);
  });
}
function BuildItems(stack, context, schema, value) {
  return IsItemsSized(schema) ? BuildItemsSized(stack, context, schema, value) : BuildItemsUnsized(stack, context, schema, value);
}
function CheckItems(stack, context, schema, value) {
  return IsItemsSized(schema) ? CheckItemsSized(stack, context, schema, value) : CheckItemsUnsized(stack, context, schema, value);
}
function ErrorItems(stack, context, schemaPath, instancePath, schema, value) {
  return IsItemsSized(schema) ? ErrorItemsSized(stack, context, schemaPath, instancePath, schema, value) : ErrorItemsUnsized(stack, context, schemaPath, instancePath, schema, value);
}

// node_modules/typebox/build/schema/engine/maxContains.mjs
function IsValid3(schema) {
  return IsContains(schema);
}
function BuildMaxContains(stack, context, schema, value) {
  if (!IsValid3(schema))
    return emit_exports.Constant(true);
  const [item] = [CreateUnique()];
  const count = emit_exports.Counted(value, [item, "_"], BuildSchema(stack, context, schema.contains, item));
  return emit_exports.IsLessEqualThan(count, emit_exports.Constant(schema.maxContains));
}
function CheckMaxContains(stack, context, schema, value) {
  if (!IsValid3(schema))
    return true;
  const count = guard_exports.Counted(value, (item) => CheckSchema(stack, context, schema.contains, item));
  return guard_exports.IsLessEqualThan(count, schema.maxContains);
}
function ErrorMaxContains(stack, context, schemaPath, instancePath, schema, value) {
  const minContains = IsMinContains(schema) ? schema.minContains : 1;
  return CheckMaxContains(stack, context, schema, value) || context.AddError("contains", schemaPath, instancePath, { minContains, maxContains: schema.maxContains });
}

// node_modules/typebox/build/schema/engine/maximum.mjs
function BuildMaximum(_stack, _context, schema, value) {
  return emit_exports.IsLessEqualThan(value, emit_exports.Constant(schema.maximum));
}
function CheckMaximum(_stack, _context, schema, value) {
  return guard_exports.IsLessEqualThan(value, schema.maximum);
}
function ErrorMaximum(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMaximum(stack, context, schema, value) || context.AddError("maximum", schemaPath, instancePath, { comparison: "<=", limit: schema.maximum });
}

// node_modules/typebox/build/schema/engine/maxItems.mjs
function BuildMaxItems(_stack, _context, schema, value) {
  return emit_exports.IsLessEqualThan(emit_exports.Member(value, "length"), emit_exports.Constant(schema.maxItems));
}
function CheckMaxItems(_stack, _context, schema, value) {
  return guard_exports.IsLessEqualThan(value.length, schema.maxItems);
}
function ErrorMaxItems(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMaxItems(stack, context, schema, value) || context.AddError("maxItems", schemaPath, instancePath, { limit: schema.maxItems });
}

// node_modules/typebox/build/schema/engine/maxLength.mjs
function BuildMaxLength(_stack, _context, schema, value) {
  return emit_exports.IsMaxLength(value, emit_exports.Constant(schema.maxLength));
}
function CheckMaxLength(_stack, _context, schema, value) {
  return guard_exports.IsMaxLength(value, schema.maxLength);
}
function ErrorMaxLength(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMaxLength(stack, context, schema, value) || context.AddError("maxLength", schemaPath, instancePath, { limit: schema.maxLength });
}

// node_modules/typebox/build/schema/engine/maxProperties.mjs
function BuildMaxProperties(_stack, _context, schema, value) {
  return emit_exports.IsLessEqualThan(emit_exports.Member(emit_exports.Keys(value), "length"), emit_exports.Constant(schema.maxProperties));
}
function CheckMaxProperties(_stack, _context, schema, value) {
  return guard_exports.IsLessEqualThan(guard_exports.Keys(value).length, schema.maxProperties);
}
function ErrorMaxProperties(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMaxProperties(stack, context, schema, value) || context.AddError("maxProperties", schemaPath, instancePath, { limit: schema.maxProperties });
}

// node_modules/typebox/build/schema/engine/minContains.mjs
function IsValid4(schema) {
  return IsContains(schema);
}
function BuildMinContainsStandard(stack, context, schema, value) {
  const [item, index3] = [CreateUnique(), CreateUnique()];
  const count = emit_exports.Counted(value, [item, index3], emit_exports.And(BuildSchema(stack, context, schema.contains, item), context.AddIndex(index3)));
  return emit_exports.IsGreaterEqualThan(count, emit_exports.Constant(schema.minContains));
}
function BuildMinContainsFast(stack, context, schema, value) {
  const [item] = [CreateUnique()];
  const count = emit_exports.Counted(value, [item, "_"], BuildSchema(stack, context, schema.contains, item));
  return emit_exports.IsGreaterEqualThan(count, emit_exports.Constant(schema.minContains));
}
function BuildMinContains(stack, context, schema, value) {
  if (!IsValid4(schema))
    return emit_exports.Constant(true);
  return context.UseUnevaluated() ? BuildMinContainsStandard(stack, context, schema, value) : BuildMinContainsFast(stack, context, schema, value);
}
function CheckMinContains(stack, context, schema, value) {
  if (!IsValid4(schema))
    return true;
  const count = guard_exports.Counted(value, (item, index3) => CheckSchema(stack, context, schema.contains, item) && context.AddIndex(index3));
  return guard_exports.IsGreaterEqualThan(count, schema.minContains);
}
function ErrorMinContains(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMinContains(stack, context, schema, value) || context.AddError("contains", schemaPath, instancePath, { minContains: schema.minContains });
}

// node_modules/typebox/build/schema/engine/minimum.mjs
function BuildMinimum(_stack, _context, schema, value) {
  return emit_exports.IsGreaterEqualThan(value, emit_exports.Constant(schema.minimum));
}
function CheckMinimum(_stack, _context, schema, value) {
  return guard_exports.IsGreaterEqualThan(value, schema.minimum);
}
function ErrorMinimum(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMinimum(stack, context, schema, value) || context.AddError("minimum", schemaPath, instancePath, { comparison: ">=", limit: schema.minimum });
}

// node_modules/typebox/build/schema/engine/minItems.mjs
function BuildMinItems(_stack, _context, schema, value) {
  return emit_exports.IsGreaterEqualThan(emit_exports.Member(value, "length"), emit_exports.Constant(schema.minItems));
}
function CheckMinItems(_stack, _context, schema, value) {
  return guard_exports.IsGreaterEqualThan(value.length, schema.minItems);
}
function ErrorMinItems(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMinItems(stack, context, schema, value) || context.AddError("minItems", schemaPath, instancePath, { limit: schema.minItems });
}

// node_modules/typebox/build/schema/engine/minLength.mjs
function BuildMinLength(_stack, _context, schema, value) {
  return emit_exports.IsMinLength(value, emit_exports.Constant(schema.minLength));
}
function CheckMinLength(_stack, _context, schema, value) {
  return guard_exports.IsMinLength(value, schema.minLength);
}
function ErrorMinLength(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMinLength(stack, context, schema, value) || context.AddError("minLength", schemaPath, instancePath, { limit: schema.minLength });
}

// node_modules/typebox/build/schema/engine/minProperties.mjs
function BuildMinProperties(_stack, _context, schema, value) {
  return emit_exports.IsGreaterEqualThan(emit_exports.Member(emit_exports.Keys(value), "length"), emit_exports.Constant(schema.minProperties));
}
function CheckMinProperties(_stack, _context, schema, value) {
  return guard_exports.IsGreaterEqualThan(guard_exports.Keys(value).length, schema.minProperties);
}
function ErrorMinProperties(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMinProperties(stack, context, schema, value) || context.AddError("minProperties", schemaPath, instancePath, { limit: schema.minProperties });
}

// node_modules/typebox/build/schema/engine/multipleOf.mjs
function BuildMultipleOf(_stack, _context, schema, value) {
  return emit_exports.MultipleOf(value, emit_exports.Constant(schema.multipleOf));
}
function CheckMultipleOf(_stack, _context, schema, value) {
  return guard_exports.IsMultipleOf(value, schema.multipleOf);
}
function ErrorMultipleOf(stack, context, schemaPath, instancePath, schema, value) {
  return CheckMultipleOf(stack, context, schema, value) || context.AddError("multipleOf", schemaPath, instancePath, { multipleOf: schema.multipleOf });
}

// node_modules/typebox/build/schema/engine/not.mjs
function BuildNotStandard(stack, context, schema, value) {
  return Reducer(stack, context, [schema.not], value, emit_exports.Not(emit_exports.IsEqual(emit_exports.Member("results", "length"), emit_exports.Constant(1))));
}
function BuildNotFast(stack, context, schema, value) {
  return emit_exports.Not(BuildSchema(stack, context, schema.not, value));
}
function BuildNot(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildNotStandard(stack, context, schema, value) : BuildNotFast(stack, context, schema, value);
}
function CheckNot(stack, _context, schema, value) {
  return !CheckSchema(stack, new CheckContext(), schema.not, value);
}
function ErrorNot(stack, context, schemaPath, instancePath, schema, value) {
  return !CheckSchema(stack, new ErrorContext(), schema.not, value) || context.AddError("not", schemaPath, instancePath, {});
}

// node_modules/typebox/build/schema/engine/oneOf.mjs
function BuildOneOfStandard(stack, context, schema, value) {
  return Reducer(stack, context, schema.oneOf, value, emit_exports.IsEqual(emit_exports.Member("results", "length"), emit_exports.Constant(1)));
}
function BuildOneOfFast(stack, context, schema, value) {
  const [result] = [CreateUnique()];
  const results = emit_exports.ArrayLiteral(schema.oneOf.map((schema2) => BuildSchema(stack, context, schema2, value)));
  const count = emit_exports.Counted(results, [result, "_"], emit_exports.IsEqual(result, emit_exports.Constant(true)));
  return emit_exports.IsEqual(count, emit_exports.Constant(1));
}
function BuildOneOf(stack, context, schema, value) {
  return context.UseUnevaluated() ? BuildOneOfStandard(stack, context, schema, value) : BuildOneOfFast(stack, context, schema, value);
}
function CheckOneOf(stack, context, schema, value) {
  const passedContexts = schema.oneOf.reduce((result, schema2) => {
    const nextContext = new CheckContext();
    return CheckSchema(stack, nextContext, schema2, value) ? [...result, nextContext] : result;
  }, []);
  return guard_exports.IsEqual(passedContexts.length, 1) && context.Merge(passedContexts);
}
function ErrorOneOf(stack, context, schemaPath, instancePath, schema, value) {
  const failedContexts = [];
  const passingSchemas = [];
  const passedContexts = schema.oneOf.reduce((result, schema2, index3) => {
    const nextContext = new ErrorContext();
    const nextSchemaPath = `${schemaPath}/oneOf/${index3}`;
    const isSchema = ErrorSchema(stack, nextContext, nextSchemaPath, instancePath, schema2, value);
    if (isSchema)
      passingSchemas.push(index3);
    if (!isSchema)
      failedContexts.push(nextContext);
    return isSchema ? [...result, nextContext] : result;
  }, []);
  const isOneOf = guard_exports.IsEqual(passedContexts.length, 1) && context.Merge(passedContexts);
  if (!isOneOf && guard_exports.IsEqual(passingSchemas.length, 0))
    failedContexts.forEach((failed) => context.AddErrors(failed.GetErrors()));
  return isOneOf || context.AddError("oneOf", schemaPath, instancePath, { passingSchemas });
}

// node_modules/typebox/build/schema/engine/pattern.mjs
function BuildPattern(_stack, _context, schema, value) {
  const regexp = CreateVariable(guard_exports.IsString(schema.pattern) ? UnicodeRegExp(schema.pattern) : schema.pattern);
  return emit_exports.Call(emit_exports.Member(regexp, "test"), [value]);
}
function CheckPattern(_stack, _context, schema, value) {
  const regexp = guard_exports.IsString(schema.pattern) ? UnicodeRegExp(schema.pattern) : schema.pattern;
  return regexp.test(value);
}
function ErrorPattern(stack, context, schemaPath, instancePath, schema, value) {
  return CheckPattern(stack, context, schema, value) || context.AddError("pattern", schemaPath, instancePath, { pattern: schema.pattern });
}

// node_modules/typebox/build/schema/engine/patternProperties.mjs
function BuildPatternProperties(stack, context, schema, value) {
  return emit_exports.ReduceAnd(guard_exports.Entries(schema.patternProperties).map(([pattern, schema2]) => {
    const [key, prop] = [CreateUnique(), CreateUnique()];
    const regexp = CreateVariable(UnicodeRegExp(pattern));
    const notKey = emit_exports.Not(emit_exports.Call(emit_exports.Member(regexp, "test"), [key]));
    const isSchema = BuildSchemaPushStack(stack, context, schema2, prop);
    const addKey = context.AddKey(key);
    const guarded = context.UseUnevaluated() ? emit_exports.Or(notKey, emit_exports.And(isSchema, addKey)) : emit_exports.Or(notKey, isSchema);
    return emit_exports.Every(emit_exports.Entries(value), emit_exports.Constant(0), [`[${key}, ${prop}]`, "_"], guarded);
  }));
}
function CheckPatternProperties(stack, context, schema, value) {
  return guard_exports.Every(guard_exports.Entries(schema.patternProperties), 0, ([pattern, schema2]) => {
    const regexp = UnicodeRegExp(pattern);
    return guard_exports.Every(guard_exports.Entries(value), 0, ([key, prop]) => {
      return !regexp.test(key) || CheckSchemaPushStack(stack, context, schema2, prop) && context.AddKey(key);
    });
  });
}
function ErrorPatternProperties(stack, context, schemaPath, instancePath, schema, value) {
  return guard_exports.EveryAll(guard_exports.Entries(schema.patternProperties), 0, ([pattern, schema2]) => {
    const nextSchemaPath = `${schemaPath}/patternProperties/${EncodeFragment(pattern)}`;
    const regexp = UnicodeRegExp(pattern);
    return guard_exports.EveryAll(guard_exports.Entries(value), 0, ([key, value2]) => {
      const nextInstancePath = `${instancePath}/${EncodeFragment(key)}`;
      const notKey = !regexp.test(key);
      return notKey || ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema2, value2) && context.AddKey(key);
    });
  });
}

// node_modules/typebox/build/schema/engine/prefixItems.mjs
function BuildPrefixItems(stack, context, schema, value) {
  return emit_exports.ReduceAnd(schema.prefixItems.map((schema2, index3) => {
    const isLength = emit_exports.IsLessEqualThan(emit_exports.Member(value, "length"), emit_exports.Constant(index3));
    const isSchema = BuildSchemaPushStack(stack, context, schema2, `${value}[${index3}]`);
    const addIndex = context.AddIndex(emit_exports.Constant(index3));
    const guarded = context.UseUnevaluated() ? emit_exports.And(isSchema, addIndex) : isSchema;
    return emit_exports.Or(isLength, guarded);
  }));
}
function CheckPrefixItems(stack, context, schema, value) {
  return guard_exports.IsEqual(value.length, 0) || guard_exports.Every(schema.prefixItems, 0, (schema2, index3) => {
    return guard_exports.IsLessEqualThan(value.length, index3) || CheckSchemaPushStack(stack, context, schema2, value[index3]) && context.AddIndex(index3);
  });
}
function ErrorPrefixItems(stack, context, schemaPath, instancePath, schema, value) {
  return guard_exports.IsEqual(value.length, 0) || guard_exports.EveryAll(schema.prefixItems, 0, (schema2, index3) => {
    const nextSchemaPath = `${schemaPath}/prefixItems/${index3}`;
    const nextInstancePath = `${instancePath}/${index3}`;
    return guard_exports.IsLessEqualThan(value.length, index3) || ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema2, value[index3]) && context.AddIndex(index3);
  });
}

// node_modules/typebox/build/schema/engine/_exact_optional.mjs
function IsExactOptional(required, key) {
  return required.includes(key) || settings_exports.Get().exactOptionalPropertyTypes;
}
function InexactOptionalBuild(value, key) {
  return emit_exports.IsUndefined(emit_exports.Member(value, key));
}
function InexactOptionalCheck(value, key) {
  return guard_exports.IsUndefined(value[key]);
}

// node_modules/typebox/build/schema/engine/properties.mjs
function BuildProperties(stack, context, schema, value) {
  const required = IsRequired(schema) ? schema.required : [];
  const everyKey = guard_exports.Entries(schema.properties).map(([key, schema2]) => {
    const notKey = emit_exports.Not(emit_exports.HasPropertyKey(value, emit_exports.Constant(key)));
    const isSchema = BuildSchemaPushStack(stack, context, schema2, emit_exports.Member(value, key));
    const addKey = context.AddKey(emit_exports.Constant(key));
    const guarded = context.UseUnevaluated() ? emit_exports.And(isSchema, addKey) : isSchema;
    const isProperty = required.includes(key) ? guarded : emit_exports.Or(notKey, guarded);
    return IsExactOptional(required, key) ? isProperty : emit_exports.Or(InexactOptionalBuild(value, key), isProperty);
  });
  return emit_exports.ReduceAnd(everyKey);
}
function CheckProperties(stack, context, schema, value) {
  const required = IsRequired(schema) ? schema.required : [];
  const isProperties = guard_exports.Every(guard_exports.Entries(schema.properties), 0, ([key, schema2]) => {
    const isProperty = !guard_exports.HasPropertyKey(value, key) || CheckSchemaPushStack(stack, context, schema2, value[key]) && context.AddKey(key);
    return IsExactOptional(required, key) ? isProperty : InexactOptionalCheck(value, key) || isProperty;
  });
  return isProperties;
}
function ErrorProperties(stack, context, schemaPath, instancePath, schema, value) {
  const required = IsRequired(schema) ? schema.required : [];
  const isProperties = guard_exports.EveryAll(guard_exports.Entries(schema.properties), 0, ([key, schema2]) => {
    const nextSchemaPath = `${schemaPath}/properties/${EncodeFragment(key)}`;
    const nextInstancePath = `${instancePath}/${EncodeFragment(key)}`;
    const isProperty = () => !guard_exports.HasPropertyKey(value, key) || ErrorSchemaPushStack(stack, context, nextSchemaPath, nextInstancePath, schema2, value[key]) && context.AddKey(key);
    return IsExactOptional(required, key) ? isProperty() : InexactOptionalCheck(value, key) || isProperty();
  });
  return isProperties;
}

// node_modules/typebox/build/schema/engine/propertyNames.mjs
function BuildPropertyNames(stack, context, schema, value) {
  const [key, _index] = [CreateUnique(), CreateUnique()];
  return emit_exports.Every(emit_exports.Keys(value), emit_exports.Constant(0), [key, _index], BuildSchema(stack, context, schema.propertyNames, key));
}
function CheckPropertyNames(stack, context, schema, value) {
  return guard_exports.Every(guard_exports.Keys(value), 0, (key, _index) => CheckSchema(stack, context, schema.propertyNames, key));
}
function ErrorPropertyNames(stack, context, schemaPath, instancePath, schema, value) {
  const propertyNames = [];
  const isPropertyNames = guard_exports.EveryAll(guard_exports.Keys(value), 0, (key, _index) => {
    const nextInstancePath = `${instancePath}/${EncodeFragment(key)}`;
    const nextSchemaPath = `${schemaPath}/propertyNames`;
    const isPropertyName = ErrorSchema(stack, context, nextSchemaPath, nextInstancePath, schema.propertyNames, key);
    if (!isPropertyName)
      propertyNames.push(key);
    return isPropertyName;
  });
  return isPropertyNames || context.AddError("propertyNames", schemaPath, instancePath, { propertyNames });
}

// node_modules/typebox/build/schema/engine/recursiveRef.mjs
function BuildRecursiveRef(stack, context, schema, value) {
  const target = RecursiveRef(stack, schema) ?? false;
  const nextStack = target ? { ...stack, pendingResource: true } : stack;
  return CreateFunction(nextStack, context, target, value);
}
function CheckRecursiveRef(stack, context, schema, value) {
  const target = RecursiveRef(stack, schema) ?? false;
  const nextStack = target ? { ...stack, pendingResource: true } : stack;
  return IsSchema(target) && CheckSchema(nextStack, context, target, value);
}
function ErrorRecursiveRef(stack, context, schemaPath, instancePath, schema, value) {
  const target = RecursiveRef(stack, schema) ?? false;
  const nextStack = target ? { ...stack, pendingResource: true } : stack;
  return IsSchema(target) && ErrorSchema(nextStack, context, schemaPath, instancePath, target, value);
}

// node_modules/typebox/build/schema/engine/ref.mjs
function BuildRefStandard(stack, context, target, value) {
  const interior = emit_exports.ArrowFunction(["context", "value"], CreateFunction(stack, context, target, "value"));
  const exterior = emit_exports.ArrowFunction(["context", "value"], emit_exports.Statements([
    emit_exports.ConstDeclaration("nextContext", emit_exports.New("CheckContext", [])),
    emit_exports.ConstDeclaration("result", emit_exports.Call(interior, ["nextContext", "value"])),
    emit_exports.If("result", context.Merge("[nextContext]")),
    emit_exports.Return("result")
  ]));
  return emit_exports.Call(exterior, ["context", value]);
}
function BuildRefFast(stack, context, target, value) {
  return CreateFunction(stack, context, target, value);
}
function BuildRef(stack, context, schema, value) {
  const result = Ref(stack, schema);
  const target = result.schema ?? false;
  return context.UseUnevaluated() ? BuildRefStandard(result.stack, context, target, value) : BuildRefFast(result.stack, context, target, value);
}
function CheckRef(stack, context, schema, value) {
  const result = Ref(stack, schema);
  const target = result.schema ?? false;
  const nextContext = new CheckContext();
  const valid = IsSchema(target) && CheckSchema(result.stack, nextContext, target, value);
  if (valid)
    context.Merge([nextContext]);
  return valid;
}
function ErrorRef(stack, context, schemaPath, instancePath, schema, value) {
  const result = Ref(stack, schema);
  const target = result.schema ?? false;
  const nextContext = new ErrorContext();
  const valid = IsSchema(target) && ErrorSchema(result.stack, nextContext, schemaPath, instancePath, target, value);
  if (valid)
    context.Merge([nextContext]);
  if (!valid)
    context.AddErrors(nextContext.GetErrors());
  return valid;
}

// node_modules/typebox/build/schema/engine/required.mjs
function BuildRequired(_stack, _context, schema, value) {
  return emit_exports.ReduceAnd(schema.required.map((key) => emit_exports.HasPropertyKey(value, emit_exports.Constant(key))));
}
function CheckRequired(_stack, _context, schema, value) {
  return guard_exports.Every(schema.required, 0, (key) => guard_exports.HasPropertyKey(value, key));
}
function ErrorRequired(_stack, context, schemaPath, instancePath, schema, value) {
  const requiredProperties = [];
  const isRequired = guard_exports.EveryAll(schema.required, 0, (key) => {
    const hasKey = guard_exports.HasPropertyKey(value, key);
    if (!hasKey)
      requiredProperties.push(key);
    return hasKey;
  });
  return isRequired || context.AddError("required", schemaPath, instancePath, { requiredProperties });
}

// node_modules/typebox/build/schema/engine/type.mjs
function BuildTypeName(_stack, _context, type, value) {
  return (
    // jsonschema
    guard_exports.IsEqual(type, "object") ? emit_exports.IsObjectNotArray(value) : guard_exports.IsEqual(type, "array") ? emit_exports.IsArray(value) : guard_exports.IsEqual(type, "boolean") ? emit_exports.IsBoolean(value) : guard_exports.IsEqual(type, "integer") ? emit_exports.IsInteger(value) : guard_exports.IsEqual(type, "number") ? emit_exports.IsNumber(value) : guard_exports.IsEqual(type, "null") ? emit_exports.IsNull(value) : guard_exports.IsEqual(type, "string") ? emit_exports.IsString(value) : (
      // xschema
      guard_exports.IsEqual(type, "bigint") ? emit_exports.IsBigInt(value) : guard_exports.IsEqual(type, "constructor") ? emit_exports.IsConstructor(value) : guard_exports.IsEqual(type, "function") ? emit_exports.IsFunction(value) : guard_exports.IsEqual(type, "symbol") ? emit_exports.IsSymbol(value) : guard_exports.IsEqual(type, "undefined") ? emit_exports.IsUndefined(value) : guard_exports.IsEqual(type, "void") ? emit_exports.IsUndefined(value) : emit_exports.Constant(true)
    )
  );
}
function CheckTypeName(_stack, _context, type, _schema, value) {
  return (
    // jsonschema
    guard_exports.IsEqual(type, "object") ? guard_exports.IsObjectNotArray(value) : guard_exports.IsEqual(type, "array") ? guard_exports.IsArray(value) : guard_exports.IsEqual(type, "boolean") ? guard_exports.IsBoolean(value) : guard_exports.IsEqual(type, "integer") ? guard_exports.IsInteger(value) : guard_exports.IsEqual(type, "number") ? guard_exports.IsNumber(value) : guard_exports.IsEqual(type, "null") ? guard_exports.IsNull(value) : guard_exports.IsEqual(type, "string") ? guard_exports.IsString(value) : (
      // xschema
      guard_exports.IsEqual(type, "bigint") ? guard_exports.IsBigInt(value) : guard_exports.IsEqual(type, "constructor") ? guard_exports.IsConstructor(value) : guard_exports.IsEqual(type, "function") ? guard_exports.IsFunction(value) : guard_exports.IsEqual(type, "symbol") ? guard_exports.IsSymbol(value) : guard_exports.IsEqual(type, "undefined") ? guard_exports.IsUndefined(value) : guard_exports.IsEqual(type, "void") ? guard_exports.IsUndefined(value) : true
    )
  );
}
function BuildTypeNames(stack, context, typenames, value) {
  return emit_exports.ReduceOr(typenames.map((type) => BuildTypeName(stack, context, type, value)));
}
function CheckTypeNames(stack, context, types, schema, value) {
  return guard_exports.Some(types, (type) => CheckTypeName(stack, context, type, schema, value));
}
function BuildType(stack, context, schema, value) {
  return guard_exports.IsArray(schema.type) ? BuildTypeNames(stack, context, schema.type, value) : BuildTypeName(stack, context, schema.type, value);
}
function CheckType(stack, context, schema, value) {
  return guard_exports.IsArray(schema.type) ? CheckTypeNames(stack, context, schema.type, schema, value) : CheckTypeName(stack, context, schema.type, schema, value);
}
function ErrorType(stack, context, schemaPath, instancePath, schema, value) {
  const isType = guard_exports.IsArray(schema.type) ? CheckTypeNames(stack, context, schema.type, schema, value) : CheckTypeName(stack, context, schema.type, schema, value);
  return isType || context.AddError("type", schemaPath, instancePath, { type: schema.type });
}

// node_modules/typebox/build/schema/engine/unevaluatedItems.mjs
function BuildUnevaluatedItems(stack, context, schema, value) {
  const [index3, item] = [CreateUnique(), CreateUnique()];
  const indices = emit_exports.Call(emit_exports.Member("context", "GetIndices"), []);
  const hasIndex = emit_exports.Call(emit_exports.Member("indices", "has"), [index3]);
  const isSchema = BuildSchemaPushStack(stack, context, schema.unevaluatedItems, item);
  const addIndex = emit_exports.Call(emit_exports.Member("context", "AddIndex"), [index3]);
  const isEvery = emit_exports.Every(value, emit_exports.Constant(0), [item, index3], emit_exports.And(emit_exports.Or(hasIndex, isSchema), addIndex));
  return emit_exports.Call(emit_exports.ArrowFunction(["context"], emit_exports.Statements([
    emit_exports.ConstDeclaration("indices", indices),
    emit_exports.Return(isEvery)
  ])), ["context"]);
}
function CheckUnevaluatedItems(stack, context, schema, value) {
  const indices = context.GetIndices();
  return guard_exports.Every(value, 0, (item, index3) => {
    return (indices.has(index3) || CheckSchemaPushStack(stack, context, schema.unevaluatedItems, item)) && context.AddIndex(index3);
  });
}
function ErrorUnevaluatedItems(stack, context, schemaPath, instancePath, schema, value) {
  const indices = context.GetIndices();
  const unevaluatedItems = [];
  const isUnevaluatedItems = guard_exports.EveryAll(value, 0, (item, index3) => {
    const nextContext = new ErrorContext();
    const isEvaluatedItem = (indices.has(index3) || ErrorSchemaPushStack(stack, nextContext, schemaPath, instancePath, schema.unevaluatedItems, item)) && context.AddIndex(index3);
    if (!isEvaluatedItem)
      unevaluatedItems.push(index3);
    return isEvaluatedItem;
  });
  return isUnevaluatedItems || context.AddError("unevaluatedItems", schemaPath, instancePath, { unevaluatedItems });
}

// node_modules/typebox/build/schema/engine/unevaluatedProperties.mjs
function BuildUnevaluatedProperties(stack, context, schema, value) {
  const [key, prop] = [CreateUnique(), CreateUnique()];
  const keys = emit_exports.Call(emit_exports.Member("context", "GetKeys"), []);
  const hasKey = emit_exports.Call(emit_exports.Member("keys", "has"), [key]);
  const addKey = emit_exports.Call(emit_exports.Member("context", "AddKey"), [key]);
  const isSchema = BuildSchema(stack, context, schema.unevaluatedProperties, prop);
  const isEvery = emit_exports.Every(emit_exports.Entries(value), emit_exports.Constant(0), [`[${key}, ${prop}]`, "_"], emit_exports.Or(hasKey, emit_exports.And(isSchema, addKey)));
  return emit_exports.Call(emit_exports.ArrowFunction(["context"], emit_exports.Statements([
    emit_exports.ConstDeclaration("keys", keys),
    emit_exports.Return(isEvery)
  ])), ["context"]);
}
function CheckUnevaluatedProperties(stack, context, schema, value) {
  const keys = context.GetKeys();
  return guard_exports.Every(guard_exports.Entries(value), 0, ([key, prop]) => {
    return keys.has(key) || CheckSchema(stack, context, schema.unevaluatedProperties, prop) && context.AddKey(key);
  });
}
function ErrorUnevaluatedProperties(stack, context, schemaPath, instancePath, schema, value) {
  const keys = context.GetKeys();
  const unevaluatedProperties = [];
  const isUnevaluatedProperties = guard_exports.EveryAll(guard_exports.Entries(value), 0, ([key, prop]) => {
    const nextContext = new ErrorContext();
    const isEvaluatedProperty = keys.has(key) || ErrorSchema(stack, nextContext, schemaPath, instancePath, schema.unevaluatedProperties, prop) && context.AddKey(key);
    if (!isEvaluatedProperty)
      unevaluatedProperties.push(key);
    return isEvaluatedProperty;
  });
  return isUnevaluatedProperties || context.AddError("unevaluatedProperties", schemaPath, instancePath, { unevaluatedProperties });
}

// node_modules/typebox/build/schema/engine/uniqueItems.mjs
function IsValid5(schema) {
  return !guard_exports.IsEqual(schema.uniqueItems, false);
}
function BuildUniqueItems(_stack, _context, schema, value) {
  if (!IsValid5(schema))
    return emit_exports.Constant(true);
  const set = emit_exports.Member(emit_exports.New("Set", [emit_exports.Call(emit_exports.Member(value, "map"), [emit_exports.Member("Hashing", "Hash")])]), "size");
  const isLength = emit_exports.Member(value, "length");
  return emit_exports.IsEqual(set, isLength);
}
function CheckUniqueItems(_stack, _context, schema, value) {
  if (!IsValid5(schema))
    return true;
  const set = new Set(value.map(hash_exports.Hash)).size;
  const isLength = value.length;
  return guard_exports.IsEqual(set, isLength);
}
function ErrorUniqueItems(_stack, context, schemaPath, instancePath, schema, value) {
  if (!IsValid5(schema))
    return true;
  const set = /* @__PURE__ */ new Set();
  const duplicateItems = value.reduce((result, value2, index3) => {
    const hash = hash_exports.Hash(value2);
    if (set.has(hash))
      return [...result, index3];
    set.add(hash);
    return result;
  }, []);
  const isUniqueItems = guard_exports.IsEqual(duplicateItems.length, 0);
  return isUniqueItems || context.AddError("uniqueItems", schemaPath, instancePath, { duplicateItems });
}

// node_modules/typebox/build/schema/engine/schema.mjs
function HasTypeName(schema, typename) {
  return IsType(schema) && (guard_exports.IsArray(schema.type) && guard_exports.IsGreaterThan(schema.type.length, 0) && guard_exports.Every(schema.type, 0, (type) => guard_exports.IsEqual(type, typename)) || guard_exports.IsEqual(schema.type, typename));
}
function HasObjectType(schema) {
  return HasTypeName(schema, "object");
}
function HasObjectKeywords(schema) {
  return IsSchemaObject(schema) && (IsAdditionalProperties(schema) || IsDependencies(schema) || IsDependentRequired(schema) || IsDependentSchemas(schema) || IsProperties(schema) || IsPatternProperties(schema) || IsPropertyNames(schema) || IsMinProperties(schema) || IsMaxProperties(schema) || IsRequired(schema) || IsUnevaluatedProperties(schema));
}
function HasArrayType(schema) {
  return HasTypeName(schema, "array");
}
function HasArrayKeywords(schema) {
  return IsSchemaObject(schema) && (IsAdditionalItems(schema) || IsItems(schema) || IsContains(schema) || IsMaxContains(schema) || IsMaxItems(schema) || IsMinContains(schema) || IsMinItems(schema) || IsPrefixItems(schema) || IsUnevaluatedItems(schema) || IsUniqueItems(schema));
}
function HasStringType(schema) {
  return HasTypeName(schema, "string");
}
function HasStringKeywords(schema) {
  return IsSchemaObject(schema) && (IsMinLength(schema) || IsMaxLength(schema) || IsFormat(schema) || IsPattern(schema));
}
function HasNumberType(schema) {
  return HasTypeName(schema, "number") || HasTypeName(schema, "bigint");
}
function HasNumberKeywords(schema) {
  return IsSchemaObject(schema) && (IsMinimum(schema) || IsMaximum(schema) || IsExclusiveMaximum(schema) || IsExclusiveMinimum(schema) || IsMultipleOf(schema));
}
function BuildSchemaPushStack(stack, context, schema, value) {
  return context.UseUnevaluated() ? emit_exports.And(emit_exports.And(context.Push(), BuildSchema(stack, context, schema, value)), context.Pop()) : BuildSchema(stack, context, schema, value);
}
function BuildSchema(stack, context, schema, value) {
  const current = NextStack(stack, schema);
  const conditions = [];
  if (IsSchemaBoolean(schema))
    return BuildSchemaBoolean(current, context, schema, value);
  if (IsType(schema))
    conditions.push(BuildType(current, context, schema, value));
  if (HasObjectKeywords(schema)) {
    const constraints = [];
    if (IsRequired(schema))
      constraints.push(BuildRequired(current, context, schema, value));
    if (IsAdditionalProperties(schema))
      constraints.push(BuildAdditionalProperties(current, context, schema, value));
    if (IsDependencies(schema))
      constraints.push(BuildDependencies(current, context, schema, value));
    if (IsDependentRequired(schema))
      constraints.push(BuildDependentRequired(current, context, schema, value));
    if (IsDependentSchemas(schema))
      constraints.push(BuildDependentSchemas(current, context, schema, value));
    if (IsPatternProperties(schema))
      constraints.push(BuildPatternProperties(current, context, schema, value));
    if (IsProperties(schema))
      constraints.push(BuildProperties(current, context, schema, value));
    if (IsPropertyNames(schema))
      constraints.push(BuildPropertyNames(current, context, schema, value));
    if (IsMinProperties(schema))
      constraints.push(BuildMinProperties(current, context, schema, value));
    if (IsMaxProperties(schema))
      constraints.push(BuildMaxProperties(current, context, schema, value));
    const reduced = emit_exports.ReduceAnd(constraints);
    const guarded = emit_exports.Or(emit_exports.Not(emit_exports.IsObjectNotArray(value)), reduced);
    conditions.push(HasObjectType(schema) ? reduced : guarded);
  }
  if (HasArrayKeywords(schema)) {
    const constraints = [];
    if (IsAdditionalItems(schema))
      constraints.push(BuildAdditionalItems(current, context, schema, value));
    if (IsContains(schema))
      constraints.push(BuildContains(current, context, schema, value));
    if (IsItems(schema))
      constraints.push(BuildItems(current, context, schema, value));
    if (IsMinContains(schema))
      constraints.push(BuildMinContains(current, context, schema, value));
    if (IsMaxContains(schema))
      constraints.push(BuildMaxContains(current, context, schema, value));
    if (IsMinItems(schema))
      constraints.push(BuildMinItems(current, context, schema, value));
    if (IsMaxItems(schema))
      constraints.push(BuildMaxItems(current, context, schema, value));
    if (IsPrefixItems(schema))
      constraints.push(BuildPrefixItems(current, context, schema, value));
    if (IsUniqueItems(schema))
      constraints.push(BuildUniqueItems(current, context, schema, value));
    const reduced = emit_exports.ReduceAnd(constraints);
    const guarded = emit_exports.Or(emit_exports.Not(emit_exports.IsArray(value)), reduced);
    conditions.push(HasArrayType(schema) ? reduced : guarded);
  }
  if (HasStringKeywords(schema)) {
    const constraints = [];
    if (IsMinLength(schema))
      constraints.push(BuildMinLength(current, context, schema, value));
    if (IsMaxLength(schema))
      constraints.push(BuildMaxLength(current, context, schema, value));
    if (IsFormat(schema))
      constraints.push(BuildFormat(current, context, schema, value));
    if (IsPattern(schema))
      constraints.push(BuildPattern(current, context, schema, value));
    const reduced = emit_exports.ReduceAnd(constraints);
    const guarded = emit_exports.Or(emit_exports.Not(emit_exports.IsString(value)), reduced);
    conditions.push(HasStringType(schema) ? reduced : guarded);
  }
  if (HasNumberKeywords(schema)) {
    const constraints = [];
    if (IsExclusiveMinimum(schema))
      constraints.push(BuildExclusiveMinimum(current, context, schema, value));
    if (IsExclusiveMaximum(schema))
      constraints.push(BuildExclusiveMaximum(current, context, schema, value));
    if (IsMinimum(schema))
      constraints.push(BuildMinimum(current, context, schema, value));
    if (IsMaximum(schema))
      constraints.push(BuildMaximum(current, context, schema, value));
    if (IsMultipleOf(schema))
      constraints.push(BuildMultipleOf(current, context, schema, value));
    const reduced = emit_exports.ReduceAnd(constraints);
    const guarded = emit_exports.Or(emit_exports.Not(emit_exports.Or(emit_exports.IsNumber(value), emit_exports.IsBigInt(value))), reduced);
    conditions.push(HasNumberType(schema) ? reduced : guarded);
  }
  if (IsRef(schema))
    conditions.push(BuildRef(current, context, schema, value));
  if (IsRecursiveRef(schema))
    conditions.push(BuildRecursiveRef(current, context, schema, value));
  if (IsDynamicRef(schema))
    conditions.push(BuildDynamicRef(current, context, schema, value));
  if (IsConst(schema))
    conditions.push(BuildConst(current, context, schema, value));
  if (IsEnum(schema))
    conditions.push(BuildEnum(current, context, schema, value));
  if (IsIf(schema))
    conditions.push(BuildIf(current, context, schema, value));
  if (IsNot(schema))
    conditions.push(BuildNot(current, context, schema, value));
  if (IsAllOf(schema))
    conditions.push(BuildAllOf(current, context, schema, value));
  if (IsAnyOf(schema))
    conditions.push(BuildAnyOf(current, context, schema, value));
  if (IsOneOf(schema))
    conditions.push(BuildOneOf(current, context, schema, value));
  if (IsUnevaluatedItems(schema))
    conditions.push(emit_exports.Or(emit_exports.Not(emit_exports.IsArray(value)), BuildUnevaluatedItems(current, context, schema, value)));
  if (IsUnevaluatedProperties(schema))
    conditions.push(emit_exports.Or(emit_exports.Not(emit_exports.IsObjectNotArray(value)), BuildUnevaluatedProperties(current, context, schema, value)));
  if (IsRefine(schema))
    conditions.push(BuildRefine(current, context, schema, value));
  const result = emit_exports.ReduceAnd(conditions);
  return result;
}
function CheckSchemaPushStack(stack, context, schema, value) {
  return context.Push() && CheckSchema(stack, context, schema, value) && context.Pop();
}
function CheckSchema(stack, context, schema, value) {
  const current = NextStack(stack, schema);
  const result = IsSchemaBoolean(schema) ? CheckSchemaBoolean(current, context, schema, value) : (!IsType(schema) || CheckType(current, context, schema, value)) && (!(guard_exports.IsObject(value) && !guard_exports.IsArray(value)) || (!IsRequired(schema) || CheckRequired(current, context, schema, value)) && (!IsAdditionalProperties(schema) || CheckAdditionalProperties(current, context, schema, value)) && (!IsDependencies(schema) || CheckDependencies(current, context, schema, value)) && (!IsDependentRequired(schema) || CheckDependentRequired(current, context, schema, value)) && (!IsDependentSchemas(schema) || CheckDependentSchemas(current, context, schema, value)) && (!IsPatternProperties(schema) || CheckPatternProperties(current, context, schema, value)) && (!IsProperties(schema) || CheckProperties(current, context, schema, value)) && (!IsPropertyNames(schema) || CheckPropertyNames(current, context, schema, value)) && (!IsMinProperties(schema) || CheckMinProperties(current, context, schema, value)) && (!IsMaxProperties(schema) || CheckMaxProperties(current, context, schema, value))) && (!guard_exports.IsArray(value) || (!IsAdditionalItems(schema) || CheckAdditionalItems(current, context, schema, value)) && (!IsContains(schema) || CheckContains(current, context, schema, value)) && (!IsItems(schema) || CheckItems(current, context, schema, value)) && (!IsMinContains(schema) || CheckMinContains(current, context, schema, value)) && (!IsMaxContains(schema) || CheckMaxContains(current, context, schema, value)) && (!IsMinItems(schema) || CheckMinItems(current, context, schema, value)) && (!IsMaxItems(schema) || CheckMaxItems(current, context, schema, value)) && (!IsPrefixItems(schema) || CheckPrefixItems(current, context, schema, value)) && (!IsUniqueItems(schema) || CheckUniqueItems(current, context, schema, value))) && (!guard_exports.IsString(value) || (!IsMinLength(schema) || CheckMinLength(current, context, schema, value)) && (!IsMaxLength(schema) || CheckMaxLength(current, context, schema, value)) && (!IsFormat(schema) || CheckFormat(current, context, schema, value)) && (!IsPattern(schema) || CheckPattern(current, context, schema, value))) && (!(guard_exports.IsNumber(value) || guard_exports.IsBigInt(value)) || (!IsExclusiveMinimum(schema) || CheckExclusiveMinimum(current, context, schema, value)) && (!IsExclusiveMaximum(schema) || CheckExclusiveMaximum(current, context, schema, value)) && (!IsMinimum(schema) || CheckMinimum(current, context, schema, value)) && (!IsMaximum(schema) || CheckMaximum(current, context, schema, value)) && (!IsMultipleOf(schema) || CheckMultipleOf(current, context, schema, value))) && (!IsRef(schema) || CheckRef(current, context, schema, value)) && (!IsRecursiveRef(schema) || CheckRecursiveRef(current, context, schema, value)) && (!IsDynamicRef(schema) || CheckDynamicRef(current, context, schema, value)) && (!IsConst(schema) || CheckConst(current, context, schema, value)) && (!IsEnum(schema) || CheckEnum(current, context, schema, value)) && (!IsIf(schema) || CheckIf(current, context, schema, value)) && (!IsNot(schema) || CheckNot(current, context, schema, value)) && (!IsAllOf(schema) || CheckAllOf(current, context, schema, value)) && (!IsAnyOf(schema) || CheckAnyOf(current, context, schema, value)) && (!IsOneOf(schema) || CheckOneOf(current, context, schema, value)) && (!IsUnevaluatedItems(schema) || (!guard_exports.IsArray(value) || CheckUnevaluatedItems(current, context, schema, value))) && (!IsUnevaluatedProperties(schema) || (!guard_exports.IsObjectNotArray(value) || CheckUnevaluatedProperties(current, context, schema, value))) && (!IsRefine(schema) || CheckRefine(current, context, schema, value));
  return result;
}
function ErrorSchemaPushStack(stack, context, schemaPath, instancePath, schema, value) {
  return context.Push() && ErrorSchema(stack, context, schemaPath, instancePath, schema, value) && context.Pop();
}
function ErrorSchema(stack, context, schemaPath, instancePath, schema, value) {
  if (context.AtCapacity())
    return false;
  const current = NextStack(stack, schema);
  const result = IsSchemaBoolean(schema) ? ErrorSchemaBoolean(current, context, schemaPath, instancePath, schema, value) : !!(+(!IsType(schema) || ErrorType(current, context, schemaPath, instancePath, schema, value)) & +(!(guard_exports.IsObject(value) && !guard_exports.IsArray(value)) || !!(+(!IsRequired(schema) || ErrorRequired(current, context, schemaPath, instancePath, schema, value)) & +(!IsAdditionalProperties(schema) || ErrorAdditionalProperties(current, context, schemaPath, instancePath, schema, value)) & +(!IsDependencies(schema) || ErrorDependencies(current, context, schemaPath, instancePath, schema, value)) & +(!IsDependentRequired(schema) || ErrorDependentRequired(current, context, schemaPath, instancePath, schema, value)) & +(!IsDependentSchemas(schema) || ErrorDependentSchemas(current, context, schemaPath, instancePath, schema, value)) & +(!IsPatternProperties(schema) || ErrorPatternProperties(current, context, schemaPath, instancePath, schema, value)) & +(!IsProperties(schema) || ErrorProperties(current, context, schemaPath, instancePath, schema, value)) & +(!IsPropertyNames(schema) || ErrorPropertyNames(current, context, schemaPath, instancePath, schema, value)) & +(!IsMinProperties(schema) || ErrorMinProperties(current, context, schemaPath, instancePath, schema, value)) & +(!IsMaxProperties(schema) || ErrorMaxProperties(current, context, schemaPath, instancePath, schema, value)))) & +(!guard_exports.IsArray(value) || !!(+(!IsAdditionalItems(schema) || ErrorAdditionalItems(current, context, schemaPath, instancePath, schema, value)) & +(!IsContains(schema) || ErrorContains(current, context, schemaPath, instancePath, schema, value)) & +(!IsItems(schema) || ErrorItems(current, context, schemaPath, instancePath, schema, value)) & +(!IsMinContains(schema) || ErrorMinContains(current, context, schemaPath, instancePath, schema, value)) & +(!IsMaxContains(schema) || ErrorMaxContains(current, context, schemaPath, instancePath, schema, value)) & +(!IsMinItems(schema) || ErrorMinItems(current, context, schemaPath, instancePath, schema, value)) & +(!IsMaxItems(schema) || ErrorMaxItems(current, context, schemaPath, instancePath, schema, value)) & +(!IsPrefixItems(schema) || ErrorPrefixItems(current, context, schemaPath, instancePath, schema, value)) & +(!IsUniqueItems(schema) || ErrorUniqueItems(current, context, schemaPath, instancePath, schema, value)))) & +(!guard_exports.IsString(value) || !!(+(!IsMinLength(schema) || ErrorMinLength(current, context, schemaPath, instancePath, schema, value)) & +(!IsMaxLength(schema) || ErrorMaxLength(current, context, schemaPath, instancePath, schema, value)) & +(!IsFormat(schema) || ErrorFormat(current, context, schemaPath, instancePath, schema, value)) & +(!IsPattern(schema) || ErrorPattern(current, context, schemaPath, instancePath, schema, value)))) & +(!(guard_exports.IsNumber(value) || guard_exports.IsBigInt(value)) || !!(+(!IsExclusiveMinimum(schema) || ErrorExclusiveMinimum(current, context, schemaPath, instancePath, schema, value)) & +(!IsExclusiveMaximum(schema) || ErrorExclusiveMaximum(current, context, schemaPath, instancePath, schema, value)) & +(!IsMinimum(schema) || ErrorMinimum(current, context, schemaPath, instancePath, schema, value)) & +(!IsMaximum(schema) || ErrorMaximum(current, context, schemaPath, instancePath, schema, value)) & +(!IsMultipleOf(schema) || ErrorMultipleOf(current, context, schemaPath, instancePath, schema, value)))) & +(!IsRef(schema) || ErrorRef(current, context, schemaPath, instancePath, schema, value)) & +(!IsRecursiveRef(schema) || ErrorRecursiveRef(current, context, schemaPath, instancePath, schema, value)) & +(!IsDynamicRef(schema) || ErrorDynamicRef(current, context, schemaPath, instancePath, schema, value)) & +(!IsConst(schema) || ErrorConst(current, context, schemaPath, instancePath, schema, value)) & +(!IsEnum(schema) || ErrorEnum(current, context, schemaPath, instancePath, schema, value)) & +(!IsIf(schema) || ErrorIf(current, context, schemaPath, instancePath, schema, value)) & +(!IsNot(schema) || ErrorNot(current, context, schemaPath, instancePath, schema, value)) & +(!IsAllOf(schema) || ErrorAllOf(current, context, schemaPath, instancePath, schema, value)) & +(!IsAnyOf(schema) || ErrorAnyOf(current, context, schemaPath, instancePath, schema, value)) & +(!IsOneOf(schema) || ErrorOneOf(current, context, schemaPath, instancePath, schema, value)) & +(!IsUnevaluatedItems(schema) || (!guard_exports.IsArray(value) || ErrorUnevaluatedItems(current, context, schemaPath, instancePath, schema, value))) & +(!IsUnevaluatedProperties(schema) || (!guard_exports.IsObjectNotArray(value) || ErrorUnevaluatedProperties(current, context, schemaPath, instancePath, schema, value)))) && (!IsRefine(schema) || ErrorRefine(current, context, schemaPath, instancePath, schema, value));
  return result;
}

// node_modules/typebox/build/schema/engine/_functions.mjs
var index2 = [0];
var names = /* @__PURE__ */ new Map();
var funcs = /* @__PURE__ */ new Map();
function NextName() {
  return `${index2[0]++}`;
}
function CreateName(schema, href) {
  if (!names.has(schema))
    names.set(schema, /* @__PURE__ */ new Map());
  const hrefs = names.get(schema);
  if (hrefs.has(href))
    return hrefs.get(href);
  const name = NextName();
  hrefs.set(href, name);
  return name;
}
function CreateCallExpression(context, _schema, name, value) {
  return context.UseUnevaluated() ? emit_exports.Call(`check_${name}`, ["context", value]) : emit_exports.Call(`check_${name}`, [value]);
}
function CreateFunctionExpression(stack, context, schema, name) {
  const expression = BuildSchema(stack, context, schema, "value");
  return context.UseUnevaluated() ? emit_exports.ConstDeclaration(`check_${name}`, emit_exports.ArrowFunction(["context", "value"], expression)) : emit_exports.ConstDeclaration(`check_${name}`, emit_exports.ArrowFunction(["value"], expression));
}
function ResetFunctions() {
  index2[0] = 0;
  names.clear();
  funcs.clear();
}
function GetFunctions() {
  return [...funcs.values()];
}
function CreateFunction(stack, context, schema, value) {
  const name = CreateName(schema, stack.lexicalBase);
  const call = CreateCallExpression(context, schema, name, value);
  if (funcs.has(name))
    return call;
  funcs.set(name, "");
  funcs.set(name, CreateFunctionExpression(stack, context, schema, name));
  return call;
}

// node_modules/typebox/build/schema/build.mjs
function CreateCode(build) {
  const functions = build.Functions().join(";\n");
  const statements = build.UseUnevaluated() ? ["const context = new CheckContext({}, {})", `return ${build.Entry()}`] : [`return ${build.Entry()}`];
  return `${functions}; return (value) => { ${statements.join("; ")} }`;
}
function CreateEvaluatedCheck(build, code) {
  const factory = environment_exports.Evaluate("CheckContext", "Guard", "Hashing", build.External().identifier, code);
  return factory(CheckContext, guard_exports, hash_exports, build.External().variables);
}
function CreateDynamicCheck(build) {
  const stack = Stack(build.Context(), build.Schema());
  const context = new CheckContext();
  return (value) => CheckSchema(stack, context, build.Schema(), value);
}
function CreateCheck(build, code) {
  return environment_exports.CanEvaluate() ? CreateEvaluatedCheck(build, code) : CreateDynamicCheck(build);
}
var EvaluateResult = class {
  constructor(isAccelerated, code, check) {
    this.isAccelerated = isAccelerated;
    this.code = code;
    this.check = check;
  }
  IsAccelerated() {
    return this.isAccelerated;
  }
  Code() {
    return this.code;
  }
  Check(value) {
    return this.check(value);
  }
};
var BuildResult = class {
  constructor(context, schema, external, functions, entry, useUnevaluated) {
    this.context = context;
    this.schema = schema;
    this.external = external;
    this.functions = functions;
    this.entry = entry;
    this.useUnevaluated = useUnevaluated;
  }
  /** Returns the Context used for this build */
  Context() {
    return this.context;
  }
  /** Returns the Schema used for this build */
  Schema() {
    return this.schema;
  }
  /** Returns true if this build requires a Unevaluated context */
  UseUnevaluated() {
    return this.useUnevaluated;
  }
  /** Returns external variables */
  External() {
    return this.external;
  }
  /** Returns check functions */
  Functions() {
    return this.functions;
  }
  /** Return entry function call. */
  Entry() {
    return this.entry;
  }
  /** Evaluates the build into a validation function */
  Evaluate() {
    const code = CreateCode(this);
    const check = CreateCheck(this, code);
    return new EvaluateResult(environment_exports.CanEvaluate(), code, check);
  }
};
function Build(...args) {
  const [context, schema] = arguments_exports.Match(args, {
    2: (context2, schema2) => [context2, schema2],
    1: (schema2) => [{}, schema2]
  });
  ResetUnique();
  ResetExternal();
  ResetFunctions();
  const stack = Stack(context, schema);
  const build = new BuildContext(HasUnevaluated(context, schema));
  const call = CreateFunction(stack, build, schema, "value");
  const functions = GetFunctions();
  const externals = GetExternal();
  return new BuildResult(context, schema, externals, functions, call, build.UseUnevaluated());
}

// node_modules/typebox/build/schema/errors.mjs
function Errors(...args) {
  const [context, schema, value] = arguments_exports.Match(args, {
    3: (context2, schema2, value2) => [context2, schema2, value2],
    2: (schema2, value2) => [{}, schema2, value2]
  });
  const stack = Stack(context, schema);
  const errorContext = new ErrorContext();
  const result = ErrorSchema(stack, errorContext, "#", "", schema, value);
  const errors = errorContext.GetErrors();
  const locale = Get2();
  const localized = errors.map((error) => ({ ...error, message: locale(error) }));
  return [result, localized];
}

// node_modules/typebox/build/system/settings/internal.mjs
var TempMaxErrors = 0;
function EnableParseErrors() {
  const settings = Get();
  TempMaxErrors = settings.maxErrors;
  settings.maxErrors = settings.maxParseErrors;
}
function DisableParseErrors() {
  const settings = Get();
  settings.maxErrors = TempMaxErrors;
}

// node_modules/typebox/build/schema/parse.mjs
var ParseError = class {
  constructor(schema, value, errors) {
    this.schema = schema;
    this.value = value;
    this.errors = errors;
  }
};
function ThrowParseError(context, schema, value) {
  EnableParseErrors();
  const result = Errors(context, schema, value);
  DisableParseErrors();
  throw new ParseError(schema, value, result[1]);
}

// node_modules/typebox/build/schema/compile.mjs
var Validator = class {
  constructor(context, schema) {
    this.evaluateResult = Build(context, schema).Evaluate();
    this.context = context;
    this.schema = schema;
  }
  /** Returns true if this Validator is using JIT acceleration. */
  IsAccelerated() {
    return this.evaluateResult.IsAccelerated();
  }
  /** Returns the underlying Schema used to construct this Validator. */
  Schema() {
    return this.schema;
  }
  /** Performs a type-guard check on the provided value. */
  Check(value) {
    return this.evaluateResult.Check(value);
  }
  /** Validates a value and returns it. Will throw if invalid. */
  Parse(value) {
    if (this.evaluateResult.Check(value))
      return value;
    ThrowParseError(this.context, this.schema, value);
  }
  /** Returns an array of validation errors for the given value. */
  Errors(value) {
    return Errors(this.context, this.schema, value);
  }
};
function Compile(...args) {
  const [context, schema] = arguments_exports.Match(args, {
    2: (context2, schema2) => [context2, schema2],
    1: (schema2) => [{}, schema2]
  });
  return new Validator(context, schema);
}

// src/journal/check.ts
var validatorCache = /* @__PURE__ */ new Map();
function validateEntry(events, entry) {
  const { at, ...event } = Object(entry);
  const { type, format } = event;
  if (Number(format) > JOURNAL_FORMAT) {
    throw new Error(`it has format ${format}, and this muster reads format ${JOURNAL_FORMAT}. Upgrade muster`);
  }
  const schema = events.anyOf.find(({ properties }) => Object(properties.type).const === type);
  if (!schema || typeof at !== "number") throw new Error("it is damaged, or from a later version of muster");
  const validator = validatorCache.get(schema) ?? Compile(schema);
  validatorCache.set(schema, validator);
  if (validator.Check(event)) return entry;
  throw new Error(`it is damaged ("${type}", at ${findInvalidPath(schema, event)}: missing, unknown or invalid field)`);
}
function findInvalidPath({ properties, required = [] }, value) {
  if (!properties || typeof value !== "object" || value === null) return "";
  const missingName = required.find((name) => !Object.hasOwn(value, name));
  if (missingName !== void 0) return `/${missingName}`;
  for (const [name, propertyValue] of Object.entries(value)) {
    const propertySchema = Object.hasOwn(properties, name) ? properties[name] : void 0;
    if (!propertySchema) return `/${name}`;
    if (!Compile(propertySchema).Check(propertyValue))
      return `/${name}${findInvalidPath(propertySchema, propertyValue)}`;
  }
  return "";
}

// src/journal/upgrade/rename-keys.ts
function renameKeys(value, names2) {
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [Object.hasOwn(names2, key) ? names2[key] : key, field])
  );
}

// src/journal/upgrade/issues.ts
var ISSUE_KEYS = {
  node: "nodeId",
  ended: "isClosedWithItem",
  gone: "isDeleted",
  locked: "isLocked",
  linked: "isLinked",
  comment: "commentId",
  said: "commentDigest",
  body: "bodyDigest",
  text: "textDigest",
  edited: "isEdited",
  withheld: "hasUnapprovedEdit",
  declared: "declaredBlockers",
  from: "commandCursor",
  fed: "feedbackCursor",
  wroteAt: "lastWriteAt",
  doing: "pendingChange"
};
var PENDING_COMMENT_KEYS = { mark: "nonce", at: "startedAt" };
var PENDING_CREATION_KEYS = { ids: "itemIds", mark: "nonce", after: "afterNumber" };
function upgradeIssueRecord(key, value) {
  const [, prefix = key, id] = /^(issue|issues:refusing):(.*)$/s.exec(key) ?? [];
  switch (prefix) {
    case "issue":
      return { type: "issue_recorded", item: id, record: upgradeIssue(Object(value)) };
    case "issues:creating":
      return { type: "issues_creating", ...value !== null && { batch: renameKeys(value, PENDING_CREATION_KEYS) } };
    case "issues:heard":
      return { type: "issues_polled", until: value };
    case "issues:reactions":
      return { type: "reactions_pending", reactions: value ?? {} };
    case "issues:refusing":
      return value === null ? { type: "request_handled" } : { type: "refusal_claimed", refusedRequest: id };
    default:
      return void 0;
  }
}
function upgradeIssue({ posting, ...record }) {
  const pendingComment = renameKeys(posting, PENDING_COMMENT_KEYS);
  return renameKeys(posting === void 0 ? record : { ...record, pendingComment }, ISSUE_KEYS);
}

// src/journal/upgrade/merges.ts
var SENTENCE_PATTERNS = {
  stale_head: /^GitHub does not show its latest commit yet$/,
  changed_since_review: /^it no longer is what was reviewed$/,
  in_merge_queue: /^it is in the merge queue$/,
  draft: /^it is a draft$/,
  changes_requested: /^(?:a reviewer)?(\S*) requested changes, and has not approved since$/,
  ci_failed: /^CI failed \((.*)\)$/s,
  ci_broken: /^a workflow run could not start, or failed outside its jobs$/,
  conflict: /^it conflicts with the base$/,
  behind_base: /^it must first catch up with the base$/,
  ci_needs_approval: /^CI is waiting for approval$/,
  ci_unfinished: /^CI has not finished$/,
  ci_unreadable: /^muster's token cannot read its checks$/,
  ci_unreadable_unstable: /^a check has failed or not finished, and muster's token cannot read which$/,
  review_missing: /^a required review is missing$/,
  rule_unmet: /^a required check or another rule of the base is not met$/,
  rule_unmet_without_checks: /^a required check or another rule of the base is not met \(no checks ran\)$/,
  mergeability_unknown: /^GitHub has not yet worked out whether it can be merged$/,
  dequeued: /^it was taken out of the merge queue, and only `muster land` puts it back$/,
  ci_outdated: /^CI ran on an earlier commit, but not on this one$/,
  ci_untriggered: /^no CI ran, and the workflow's own token cannot start it\. .*$/,
  cannot_queue: /^a merge queue starts no CI for the workflow's own token\. .*$/,
  merge_in_progress: /^GitHub is still merging it$/,
  stack_rejected: /^GitHub refused: (.*)$/s
};
function parseBlocker(sentence) {
  for (const [code, pattern] of Object.entries(SENTENCE_PATTERNS)) {
    const [match, detail] = pattern.exec(String(sentence)) ?? [];
    if (match) return { code, ...detail !== void 0 && { detail } };
  }
  return void 0;
}
function upgradeMergeRecord(value) {
  const { seen, why, ...record } = Object(value);
  const seenBlocker = parseBlocker(seen);
  return {
    ...record,
    fingerprint: seenBlocker ? getBlockerKey(seenBlocker) : seen,
    blocker: parseBlocker(why) ?? { code: "rejected", detail: why }
  };
}

// src/journal/upgrade/pulls.ts
var PULL_KEYS = { id: "nodeId", text: "textDigest", refused: "rejectedRetarget", inQueue: "isInMergeQueue" };
var UNMANAGED_PULL_KEYS = { seen: "handledRevision", asked: "requestedAt" };
function upgradePullRecord(key, value) {
  const [, kind = "", item] = /^pr:(\w+)(?::(.*))?$/s.exec(key) ?? [];
  switch (kind) {
    case "pull":
      return { type: "pull_recorded", item, record: upgradePull(Object(value)) };
    case "check":
      return { type: "check_written", item, record: upgradeCheck(Object(value)) };
    case "ci":
      return { type: "ci_recorded", item, record: value };
    case "merge":
      return { type: "merge_attempted", item, record: upgradeMergeRecord(value) };
    case "superseded":
      return { type: "review_superseded" };
    case "kept":
      return { type: "joins_kept", branches: value };
    case "queue":
      return { type: "queue_checked", conclusions: value };
    default:
      if (!/^\d+$/.test(kind)) return void 0;
      return { type: "unmanaged_pull_recorded", pull: Number(kind), record: renameKeys(value, UNMANAGED_PULL_KEYS) };
  }
}
function upgradePull(record) {
  return renameKeys(record.state === "gone" ? { ...record, state: "untracked" } : record, PULL_KEYS);
}
function upgradeCheck({ by, ...record }) {
  const writers = Object.entries(Object(by)).map(([writer, check]) => [
    writer,
    renameKeys(check, { open: "inProgressId" })
  ]);
  return { ...record, writers: Object.fromEntries(writers) };
}

// src/journal/upgrade/upgrade.ts
function upgradeLine(line) {
  switch (line?.type) {
    case "remembered": {
      const { key, value, at, request } = line;
      const event = upgradeRecord(String(key), value);
      return event ? { ...event, at, ...request !== void 0 && { request } } : line;
    }
    case "answered":
      return { approves: true, ...line };
    case "turned": {
      const { failure } = Object(line.answer);
      const isSlowPlan = failure?.kind === "invalid" && String(failure.message).startsWith("the plan's critical path");
      return isSlowPlan ? { ...line, answer: { failure: { ...failure, code: "slow_plan" } } } : line;
    }
    default:
      return line;
  }
}
function upgradeRecord(key, value) {
  if (key === "") return { type: "request_handled" };
  if (key.startsWith("start ")) return { type: "run_requested", run: value };
  return key.startsWith("pr:") ? upgradePullRecord(key, value) : upgradeIssueRecord(key, value);
}

// src/journal/log.ts
var MAX_WRITE_CONFLICTS = 200;
function createLog(store, name, logType) {
  let entryCount = 0;
  let head = null;
  let savedState = logType.createInitialState();
  let draft = null;
  let corruptionError = null;
  let queued = [];
  const runSerially = pLimit(1);
  function applyStoredEntry(entry) {
    if (draft) draft.state = logType.apply(draft.state, entry);
    savedState = logType.apply(savedState, entry);
    return savedState;
  }
  async function readNewEntries() {
    if (corruptionError) throw corruptionError;
    const readResult = await store.read(name, head);
    try {
      for (const line of readResult.batches.flatMap((batch) => batch.split("\n").filter(Boolean))) {
        const entry = validateEntry(logType.events, upgradeLine(JSON.parse(line)));
        const state2 = applyStoredEntry(entry);
        for (const event of logType.deriveEvents?.(state2, entry.at, true) ?? [])
          applyStoredEntry({ ...event, at: entry.at });
        entryCount++;
      }
    } catch (error) {
      corruptionError = new Error(
        `The journal "${name}" cannot be read at event ${entryCount + 1}: ${getErrorMessage(error)}.`
      );
      throw corruptionError;
    }
    head = readResult.head;
  }
  function runTransactions(pendingTransactions) {
    draft ??= { state: cloneGraph(savedState) };
    const currentDraft = draft;
    const newEntries = [];
    const addEntry = (event) => {
      const entry = validateEntry(logType.events, JSON.parse(JSON.stringify({ ...event, at: Date.now() })));
      currentDraft.state = logType.apply(currentDraft.state, entry);
      newEntries.push(entry);
      return currentDraft.state;
    };
    const record = (event) => {
      const state2 = addEntry(event);
      for (const derivedEvent of logType.deriveEvents?.(state2, Date.now(), false) ?? []) addEntry(derivedEvent);
    };
    for (const pending of pendingTransactions) {
      try {
        pending.transaction(record, currentDraft.state);
      } catch (error) {
        pending.reject(error);
        pendingTransactions.delete(pending);
        draft = null;
        return runTransactions(pendingTransactions);
      }
    }
    return newEntries;
  }
  async function writeBatch(pendingTransactions) {
    if (corruptionError) throw corruptionError;
    for (let conflictCount = 0; conflictCount < MAX_WRITE_CONFLICTS; conflictCount++) {
      const newEntries = runTransactions(pendingTransactions);
      if (newEntries.length === 0) return;
      const batch = newEntries.map((entry) => `${JSON.stringify(entry)}
`).join("");
      const newHead = await store.append(name, head, batch, [...new Set(newEntries.flatMap(logType.getCommits))]);
      if (newHead !== null) {
        head = newHead;
        for (const entry of newEntries) savedState = logType.apply(savedState, entry);
        entryCount += newEntries.length;
        return;
      }
      draft = null;
      if (conflictCount > 0) await sleep2(Math.random() * Math.min(25 * 2 ** conflictCount, 2e3));
      await readNewEntries();
    }
    throw new Error(
      `Cannot write to the journal "${name}" after ${MAX_WRITE_CONFLICTS} conflicts with other writers. Lower \`runners\`, and resume.`
    );
  }
  async function flush() {
    const pendingTransactions = new Set(queued);
    queued = [];
    try {
      await writeBatch(pendingTransactions);
      for (const pending of pendingTransactions) pending.resolve();
    } catch (error) {
      draft = null;
      for (const pending of pendingTransactions) pending.reject(error);
    }
  }
  function transact(transaction) {
    return new Promise((resolve, reject) => {
      if (queued.push({ transaction, resolve, reject }) === 1) void runSerially(flush);
    });
  }
  return {
    get state() {
      if (corruptionError || savedState === void 0)
        throw corruptionError ?? new Error(`The journal "${name}" is empty.`);
      return savedState;
    },
    get length() {
      return entryCount;
    },
    refresh: () => runSerially(readNewEntries),
    transact,
    append: (...events) => transact((record) => {
      for (const event of events) record(event);
    })
  };
}

// src/journal/run.ts
var RUN_LOG_TYPE = {
  events: Event,
  createInitialState: () => void 0,
  apply(state2, entry) {
    if (!state2) return foldEvents([entry]);
    applyEntry(state2, entry);
    return state2;
  },
  getCommits(event) {
    if ("change" in event && event.change) return [event.change.head.commit];
    if (event.type === "started") return [event.base.commit, ...event.subject ? [event.subject.head.commit] : []];
    if (event.type === "combined") return event.results.flatMap((result) => result?.commit ?? []).slice(-1);
    if (event.type === "merged_unverified") return [event.commit.commit];
    if (event.type === "base_moved" || event.type === "base_rewritten") return [event.base.commit];
    if (event.type === "handed_off") return [event.head.commit];
    return event.type === "pushed" ? [event.head] : [];
  }
};
function createRunLog(store, run, renderQuestions2) {
  return createLog(store, `runs/${run}`, {
    ...RUN_LOG_TYPE,
    deriveEvents: (state2, at, isStored) => renderQuestions2 && (!isStored || state2.started.format === 1) ? renderQuestions2(state2, at) : []
  });
}

// src/prompts/questions.ts
function renderQuestions(state2, now) {
  return [...state2.unaskedCheckpoints].flatMap((item) => {
    const { cursor, stop } = item.progress;
    const stage = getStage(state2.definition.stages, cursor);
    if (!cursor || stop?.cause !== "checkpoint" || stage?.kind !== "user_checkpoint") return [];
    const variables = buildPromptVariables(state2, item, cursor, "work");
    const question = renderQuestion(
      stage.prompt,
      { ...variables, instructions: "", diff: null, has_board_tools: false },
      now
    );
    return [{ type: "asked", item: item.id, question }];
  });
}
function renderQuestion(template, variables, now) {
  try {
    return renderPrompt(template, variables, { globals: { now } });
  } catch (error) {
    return `The checkpoint's prompt could not be rendered (${String(error)}). Answer to go on.`;
  }
}

// src/app/journal.ts
function createJournal(store, run) {
  return createRunLog(store, run, renderQuestions);
}
async function openJournal(store, run) {
  const journal = createJournal(store, run);
  if (/^[a-z0-9]+(-[a-z0-9]+)*$/.test(run)) await journal.refresh();
  if (journal.length === 0) throw new InputError(`There is no run ${JSON.stringify(run)}. \`muster runs\` lists them.`);
  return journal;
}

// src/git/commits.ts
import { existsSync as existsSync2 } from "node:fs";
var identityCache = /* @__PURE__ */ new WeakMap();
async function readGitIdentity(repo) {
  const identResult = await tryGit(repo, ["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"]);
  const [, name = "muster", email = "muster@localhost"] = /^(.+) <(.*)>/.exec(identResult.bytes.toString()) ?? [];
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}
function getGitIdentity(repo) {
  const identity = identityCache.get(repo) ?? readGitIdentity(repo);
  identityCache.set(repo, identity);
  return identity;
}
async function commitTree(repo, tree, parents, message, author = {}) {
  const env = { ...await getGitIdentity(repo), ...author };
  const args = ["commit-tree", "--no-gpg-sign", tree, ...parents.flatMap((parent) => ["-p", parent])];
  return { commit: await runGit(repo, args, { input: `${message.trim()}
`, env }), tree };
}
async function getOwnEmail(repo) {
  return (await getGitIdentity(repo)).GIT_AUTHOR_EMAIL;
}
async function readCommits(repo, range) {
  const format = "--format=%x00%H %P%n%an%n%ae%n%aI%n%B";
  const args = ["rev-list", "--no-commit-header", format, "--first-parent", "--reverse", range, "--"];
  return (await runGitList(repo, args)).map((text) => {
    const [hashes = "", name = "", email = "", date = "", ...message] = text.split("\n");
    const [commit = "", ...parents] = hashes.trim().split(" ");
    const author = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
    return { commit, parents, author, message: message.join("\n").trimEnd() };
  });
}
async function resolveCommit(repo, name) {
  const input = `${name}^{commit}
${name}^{tree}
`;
  const output = await runGit(repo, ["cat-file", "--batch-check=%(objectname)"], { input });
  const [, commit, tree] = /^(\w+)\n(\w+)$/.exec(output) ?? [];
  if (!commit || !tree) throw new Error(`The repository has no commit ${name}.`);
  return { commit, tree };
}
async function isAncestor(repo, ancestor, descendant) {
  return ancestor === descendant || (await tryGit(repo, ["merge-base", "--is-ancestor", ancestor, descendant])).code === 0;
}
async function tryFindMergeBase(repo, a, b) {
  const commit = await runGit(repo, ["merge-base", a, b], { allowedExitCodes: [1] });
  return commit ? resolveCommit(repo, commit) : null;
}
async function findMergeBase(repo, a, b) {
  const mergeBase = await tryFindMergeBase(repo, a, b);
  if (!mergeBase) throw new Error(`${a} and ${b} have no common ancestor.`);
  return mergeBase;
}
async function listChangedFiles(repo, from, to) {
  const args = ["diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", from, to];
  return from === to ? [] : (await runGitList(repo, args)).map((path) => path.toWellFormed());
}
var FILE_MODES = {
  absent: "000000",
  regular: "100644",
  executable: "100755",
  symlink: "120000",
  gitlink: "160000"
};
var RAW_DIFF_ARGS = ["-r", "-z", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
function parseRawDiff(output) {
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, oldMode = "", newMode = "", oldBlob = "", newBlob = "", path = ""]) => ({
      path,
      oldMode,
      newMode,
      oldBlob,
      newBlob
    })
  );
}
async function listTreeChanges(repo, from, to) {
  return from === to ? [] : parseRawDiff(await runGit(repo, ["diff-tree", ...RAW_DIFF_ARGS, from, to]));
}
async function mergeTrees(repo, ours, theirs) {
  const { checkout } = repo;
  const options = checkout && existsSync2(checkout) ? { cwd: checkout, env: { GIT_WORK_TREE: checkout } } : {};
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs];
  const result = await tryGit(repo, args, options);
  const [tree, ...files] = decodeBytes(result.bytes).toWellFormed().split("\0").filter(Boolean);
  if (!tree || result.code > 1) throw createGitError("merge-tree", result);
  return { tree, conflicts: result.code === 1 && files.length === 0 ? ["."] : [...new Set(files)] };
}
async function applyChange(repo, from, to, tree) {
  return mergeTrees(repo, (await commitTree(repo, tree, [from], "Stand-in")).commit, to);
}

// src/journal/refs.ts
import { randomUUID } from "node:crypto";
var EVENTS_FILE = "events.jsonl";
function createRefStore(repo) {
  return repo.remote ? createSharedStore(repo, repo.remote) : createLocalStore(repo);
}
function createLocalStore(repo) {
  const getLocalRef = (log) => `refs/muster/local/${log}`;
  return {
    read: (log, head) => readCommitChain(repo, getLocalRef(log), head),
    async append(log, head, batch, referencedCommits) {
      const result = await tryGit(repo, ["fast-import", "--quiet"], {
        input: buildFastImportStream(getLocalRef(log), head, batch, referencedCommits)
      });
      if (result.code === 0) return result.bytes.toString().trim();
      if (await resolveRef(repo, getLocalRef(log)) !== head) return null;
      throw createGitError("fast-import", result);
    }
  };
}
function getFetchedRef(log) {
  return `refs/muster/fetched/${log}`;
}
async function hasSeenSharedRuns(repo) {
  return await runGit(repo, ["for-each-ref", "--count=1", getFetchedRef(""), "refs/muster/outbox/"]) !== "";
}
function createSharedStore(repo, remote) {
  const prefix = repo.env.MUSTER_REFS || "refs/muster";
  if (!/^refs(\/[\w-]+)+$/.test(prefix)) throw new InputError("MUSTER_REFS must look like refs/heads/muster-journal.");
  const fetchLog = (log) => fetchRefs(repo, remote, [`+${prefix}/${log}*:${getFetchedRef(log)}*`]);
  return {
    async read(log, head) {
      await fetchLog(log);
      return readCommitChain(repo, getFetchedRef(log), head);
    },
    async append(log, head, batch, referencedCommits) {
      const outbox = `refs/muster/outbox/${log}`;
      const importResult = await tryGit(repo, ["fast-import", "--quiet", "--force"], {
        input: buildFastImportStream(outbox, head, batch, referencedCommits)
      });
      if (importResult.code !== 0 && !importResult.stderr.includes("cannot lock ref"))
        throw createGitError("fast-import", importResult);
      const commit = importResult.bytes.toString().trim();
      const name = `${prefix}/${log}`;
      await pushLargeFiles(repo, remote, referencedCommits);
      const refusal = (await pushRefs(repo, remote, [{ name, from: head, to: commit }])).get(name);
      if (!refusal) return commit;
      await fetchLog(log);
      const tip = await resolveRef(repo, getFetchedRef(log));
      if (tip !== head || refusal.stale) {
        return tip && await isAncestor(repo, commit, tip) ? commit : null;
      }
      const hint = /workflow/.test(refusal.reason) ? "Give muster an App or a token that may write workflows." : "If the server accepts only branches, set MUSTER_REFS=refs/heads/muster-journal.";
      throw new Error(
        `The server refused the push to ${name}: ${refusal.reason}
The work is kept in ${outbox}. ${hint}`
      );
    }
  };
}
async function resolveRef(repo, ref) {
  return await runGit(repo, ["rev-parse", "--quiet", "--verify", ref], { allowedExitCodes: [1] }) || null;
}
function buildFastImportStream(ref, head, batch, referencedCommits) {
  const formatData = (text) => `data ${Buffer.byteLength(text)}
${text}`;
  const formatCommit = (parents, text) => [
    `commit ${ref}`,
    "mark :1",
    `committer muster <muster@localhost> ${Math.floor(Date.now() / 1e3)} +0000`,
    formatData(randomUUID()),
    ...parents,
    `M 644 inline ${EVENTS_FILE}`,
    formatData(text)
  ];
  const merges = referencedCommits.map((referencedCommit) => `merge ${referencedCommit}`);
  const commits = head ? formatCommit([`from ${head}`, ...merges], batch) : [...formatCommit([], ""), ...formatCommit(merges, batch)];
  return [...commits, "", "get-mark :1", ""].join("\n");
}
async function readCommitChain(repo, ref, head) {
  if (head !== null && await resolveRef(repo, ref) === head) return { head, batches: [] };
  const range = head === null ? [ref] : [ref, `^${head}`];
  const throwUnreadable = (error) => {
    throw new Error(
      `The journal in ${ref} cannot be read. \`git fsck\` lists what is damaged.
${getErrorMessage(error)}`
    );
  };
  const options = ["--first-parent", "--parents", "--reverse", "--ignore-missing"];
  const revListOutput = await runGit(repo, ["rev-list", ...options, ...range, "--"]).catch(throwUnreadable);
  if (revListOutput === "" && head === null) {
    const refListing = await tryGit(repo, ["for-each-ref", ref]);
    if (refListing.code !== 0 || refListing.stderr.includes("broken ref")) throwUnreadable(refListing.stderr.trim());
    return { head, batches: [] };
  }
  const chain = revListOutput.split("\n").map((line) => line.split(" "));
  if ((chain[0]?.[1] ?? null) !== head)
    throw new Error(`The journal in ${ref} was rewritten or deleted since the last read.`);
  const blobs = await readBlobs(
    repo,
    chain.map(([commit]) => `${commit}:${EVENTS_FILE}`)
  ).catch(throwUnreadable);
  const invalidCommit = chain[blobs.indexOf(null)];
  if (invalidCommit)
    throw new Error(`The journal in ${ref} is damaged: its commit ${invalidCommit[0]} has no ${EVENTS_FILE}.`);
  return { head: chain.at(-1)?.[0] ?? null, batches: blobs.map(String) };
}

// src/engine/repository/fold.ts
function createRegistryState() {
  return {
    runs: /* @__PURE__ */ new Map(),
    owners: /* @__PURE__ */ new Map(),
    spent: /* @__PURE__ */ new Map(),
    reservations: /* @__PURE__ */ new Map(),
    requests: /* @__PURE__ */ new Set(),
    runsByRequest: /* @__PURE__ */ new Map(),
    unmanagedPulls: /* @__PURE__ */ new Map(),
    queueConclusions: {},
    refusalClaims: /* @__PURE__ */ new Map()
  };
}
function applyRegistryEntry(state2, entry) {
  if ("request" in entry && entry.request !== void 0) state2.requests.add(entry.request);
  switch (entry.type) {
    case "opened":
    case "closed": {
      const { at = entry.at, issues = [] } = state2.runs.get(entry.run) ?? {};
      const open = entry.type === "opened";
      state2.runs.set(entry.run, { at, open, issues: open ? [.../* @__PURE__ */ new Set([...issues, ...entry.issues])] : issues });
      if (open) for (const issue of entry.issues) state2.owners.set(issue, entry.run);
      else for (const issue of issues) if (state2.owners.get(issue) === entry.run) state2.owners.delete(issue);
      return;
    }
    case "spent": {
      const spendingByRun = state2.spent.get(entry.day) ?? /* @__PURE__ */ new Map();
      state2.spent.set(entry.day, spendingByRun.set(entry.run, { usd: entry.usd, tokens: entry.tokens }));
      return;
    }
    case "reserved":
      if (entry.usd === 0 && entry.tokens === 0) state2.reservations.delete(entry.driver);
      else state2.reservations.set(entry.driver, { usd: entry.usd, tokens: entry.tokens, expiresAt: entry.expiresAt });
      return;
    case "request_handled":
      state2.refusalClaims.delete(entry.request);
      return;
    case "run_requested":
      state2.runsByRequest.set(entry.request, entry.run);
      return;
    case "unmanaged_pull_recorded":
      state2.unmanagedPulls.set(entry.pull, entry.record);
      return;
    case "queue_checked":
      state2.queueConclusions = entry.conclusions;
      return;
    case "refusal_claimed":
      state2.refusalClaims.set(entry.refusedRequest, entry.at);
      return;
  }
}

// src/schema/repository-events.ts
var RegistryEvent = Union([
  /** Also adds issues to a run that is open already. */
  defineEvent("opened", { format: Count, run: Text, issues: _Array_(Count) }),
  defineEvent("closed", { run: Text }),
  /** A run's total for one day (UTC), not an increment, so that the event is idempotent. */
  defineEvent("spent", { run: Text, day: Text, usd: Number2(), tokens: Number2() }),
  /** Replaces the part of the daily caps that `driver` may spend before it writes here again. Zero releases it. */
  defineEvent("reserved", { driver: Text, usd: Number2(), tokens: Number2(), expiresAt: Number2() }),
  RequestHandled,
  /** `request` started `run`. Repeating the request returns the same run. */
  defineEvent("run_requested", { request: Text, run: Text }),
  defineEvent("unmanaged_pull_recorded", { request: Optional(Text), pull: Count, record: UnmanagedPullRecord }),
  /** The conclusion of `muster/review` on each commit that is in a merge queue. */
  defineEvent("queue_checked", { conclusions: Record(Text, Text) }),
  /** One process has undertaken to explain why `request` starts no run. `request_handled` ends the claim. */
  defineEvent("refusal_claimed", { refusedRequest: Text })
]);

// src/journal/registry.ts
var REGISTRY_LOG_TYPE = {
  events: RegistryEvent,
  createInitialState: createRegistryState,
  apply(state2 = createRegistryState(), entry) {
    applyRegistryEntry(state2, entry);
    return state2;
  },
  getCommits: () => []
};
async function openRegistry(store) {
  const registry = createLog(store, "repository", REGISTRY_LOG_TYPE);
  await registry.refresh();
  return registry;
}

export {
  foldEvents,
  getPendingRunners,
  createRunLog,
  buildTurnInput,
  createJournal,
  openJournal,
  commitTree,
  getOwnEmail,
  readCommits,
  resolveCommit,
  isAncestor,
  tryFindMergeBase,
  findMergeBase,
  listChangedFiles,
  FILE_MODES,
  RAW_DIFF_ARGS,
  parseRawDiff,
  listTreeChanges,
  mergeTrees,
  applyChange,
  raceWithAbort,
  formatGitAuthorization,
  createGitAuthEnv,
  RemoteTimeoutError,
  createShutdownTimeout,
  fetchRefs,
  pushRefs,
  createRefStore,
  hasSeenSharedRuns,
  openRegistry
};
