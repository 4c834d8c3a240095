import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findAncestors,
  findDroppedDependencies,
  getBlockedReason,
  getItemStatus,
  hasFailed,
  hasOwnChange,
  isApproved,
  isExcluded
} from "./chunk-QC3NCD4A.js";
import {
  AgentSession,
  Definition,
  Failure,
  ItemSpec,
  Result
} from "./chunk-2DGL6EHW.js";
import {
  getEnclosingFanOut,
  getEnclosingLoop,
  getStage,
  getStageLabels,
  hasStage,
  isFanOut,
  isWorkStage
} from "./chunk-HUKYZGK5.js";
import {
  SIZE_WEIGHTS
} from "./chunk-RFZMGH7C.js";
import {
  Boolean,
  CAP_UNITS,
  Count,
  Literal,
  Null,
  Number,
  Optional,
  Record,
  String,
  Text,
  Texts,
  Union,
  Usage,
  _Array_,
  countTokens,
  createSpending,
  defineEnum,
  defineEvent,
  defineNullable,
  defineStrictObject,
  toSpending
} from "./chunk-RHHJRTSJ.js";
import {
  EXTERNAL,
  ROOT_ITEM_ID,
  getBaseCommit,
  getItem,
  getItemsAndRoot,
  getLeaseUsage,
  isBeforeRewrite,
  isReviewOnly,
  isTrackingBase,
  isVerified,
  usesPullRequests
} from "./chunk-ENCAQXMS.js";

// src/engine/state/caps.ts
function getCaps(state) {
  const { usd, tokens } = state.definition.limits;
  return { usd: state.raisedCaps.usd ?? usd, tokens: state.raisedCaps.tokens ?? tokens };
}
function getReachedCap(state) {
  const caps = getCaps(state);
  if ((state.spent.usd ?? 0) >= caps.usd) return "usd";
  return countTokens(state.spent) >= caps.tokens ? "tokens" : null;
}

// src/engine/state/memoize.ts
function memoizeByVersion(compute) {
  const cache = /* @__PURE__ */ new WeakMap();
  return (state, ...args) => {
    const key = JSON.stringify([state.version, ...args]);
    const cached = cache.get(state);
    if (cached?.key === key) return cached.result;
    const result = compute(state, ...args);
    cache.set(state, { key, result });
    return result;
  };
}

// src/engine/state/train.ts
var MAX_LOST_RUNNERS = 4;
function createTrainState(format) {
  return {
    enabled: format > 1,
    landing: [],
    isManualLanding: false,
    compatible: /* @__PURE__ */ new Map(),
    combinations: /* @__PURE__ */ new Map(),
    failures: /* @__PURE__ */ new Map(),
    unverifiedMerges: [],
    lostRunnerCount: 0
  };
}
function getCombinationKey(tree, { from, head }) {
  return `${tree} ${from} ${head}`;
}
function isTrainStep(step) {
  return step.kind === "combine" || step.kind === "verify" && step.train !== void 0;
}

// src/engine/train/prefixes.ts
function listUnmergedParentIds(state, item2) {
  const parents = item2 === state.rootItem ? [] : item2.code.upstream?.parents ?? [];
  return parents.map(({ id }) => id).filter((id) => !state.items.get(id)?.delivery.landed);
}
function toChange({ from, head }) {
  return { from: from.commit, head: head.commit };
}
function findCombination(state, tree, entry) {
  return entry.from.tree === tree ? entry.head : state.train.combinations.get(getCombinationKey(tree, toChange(entry)));
}
function buildPrefixes(state, entries) {
  const prefixes = [];
  const conflicting = [];
  const includedIds = /* @__PURE__ */ new Set();
  let tip = getBaseCommit(state);
  const hasParents = ({ item: item2 }) => listUnmergedParentIds(state, item2).every((id) => includedIds.has(id));
  for (const [index, entry] of entries.entries()) {
    if (!hasParents(entry)) continue;
    const result = findCombination(state, tip.tree, entry);
    if (result === void 0) {
      const remaining = entries.slice(index).filter((each) => hasParents(each) && includedIds.add(each.item.id));
      return { step: { kind: "combine", item: null, onto: tip, changes: remaining.map(toChange) } };
    }
    if (result === null) conflicting.push(entry.item);
    else {
      prefixes.push({ entry, result });
      includedIds.add(entry.item.id);
      tip = result;
    }
  }
  return { prefixes, conflicting };
}
function getTreeResult({ definition, checks, train }, { tree }) {
  if (definition.verify === null || checks.get(tree)?.passed) return true;
  return train.failures.has(tree) ? false : void 0;
}
function createVerifyStep(state, { commit, tree }, train) {
  return { kind: "verify", item: null, commit, tree, base: getBaseCommit(state).commit, train };
}

// src/engine/train/blame.ts
function findIncompatibleChange(state, { entry, predecessors }) {
  const ancestors = findAncestors(state, [entry.item], () => true);
  const suspects = predecessors.filter(({ item: item2 }) => !ancestors.has(item2));
  let [passingCount, failingCount] = [-1, suspects.length];
  while (failingCount - passingCount > 1) {
    const count = passingCount < 0 ? 0 : passingCount + failingCount >> 1;
    const omitted = new Set(suspects.slice(count));
    const built = buildPrefixes(state, [...predecessors.filter((each) => !omitted.has(each)), entry]);
    if ("step" in built) return built;
    const result = built.prefixes.at(-1)?.result ?? getBaseCommit(state);
    const passed = getTreeResult(state, result);
    if (passed === void 0) return { step: createVerifyStep(state, result, "bisect") };
    if (passed) passingCount = count;
    else failingCount = count;
  }
  const other = suspects[failingCount - 1]?.item;
  if (!entry.item.derived.accepted || other?.derived.accepted === false) return null;
  return { event: { type: "incompatible", item: entry.item.id, with: other?.id ?? null } };
}

// src/engine/schedule/queue.ts
function findQueueIndex(queue, key, item2) {
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = low + high >>> 1;
    const other = queue[middle] ?? { key, item: item2 };
    if ((other.key - key || item2.plan.position - other.item.plan.position) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
function enqueueItem(queue, key, item2) {
  const index = findQueueIndex(queue, key, item2);
  if (queue[index]?.item !== item2) queue.splice(index, 0, { key, item: item2 });
}
function dequeueItem(queue, key, item2) {
  const index = findQueueIndex(queue, key, item2);
  if (queue[index]?.item === item2) queue.splice(index, 1);
}
function* iterateQueue(queue) {
  for (let entry = queue.at(-1), offset = 2; entry; entry = queue.at(-offset++)) yield entry.item;
}

// src/engine/schedule/priority.ts
var REVIEW_WEIGHT = 1;
function hasWorkAhead(item2) {
  return item2.progress.attemptPending || item2.progress.catchingUp;
}
function computePriority(state, item2) {
  if (hasWorkAhead(item2)) return item2.plan.remainingPathWeight + REVIEW_WEIGHT;
  const dependentsWeight = item2.plan.remainingPathWeight - SIZE_WEIGHTS[item2.plan.spec.size];
  return REVIEW_WEIGHT + (state.definition.start_when === "accepted" || state.chained ? dependentsWeight : dependentsWeight / 2);
}
function* iterateByPriority({ ready, definition }) {
  const surplus = ready.reviews.length - (definition.limits.concurrency - 1);
  const yielded = /* @__PURE__ */ new Set();
  for (const item2 of iterateQueue(ready.reviews)) {
    if (yielded.size >= surplus) break;
    yielded.add(item2);
    yield item2;
  }
  for (const item2 of iterateQueue(ready.turns)) if (!yielded.has(item2)) yield item2;
}

// src/engine/train/compatibility.ts
function needsCompatibilityCheck({ train, definition, chained }) {
  return train.enabled && definition.verify !== null && !chained;
}
function isCompatible(state, item2) {
  if (!needsCompatibilityCheck(state) || item2 === state.rootItem) return true;
  return state.train.compatible.get(item2.id) === item2.code.revision;
}
function toTrainEntries(state, items) {
  return items.flatMap((item2) => {
    const { head, upstream } = item2.code;
    if (!head || !upstream) return [];
    return [{ item: item2, head, from: item2 === state.rootItem ? getBaseCommit(state, upstream.base) : upstream }];
  });
}
function hasFinishedChange(state, item2) {
  const { progress, code, derived } = item2;
  if (derived.accepted) return true;
  if (progress.end || isExcluded(item2) || code.incoming || code.conflicts.length > 0 || !hasOwnChange(item2))
    return false;
  if (isApproved(item2) && isCompatible(state, item2)) return true;
  return derived.dependencyState.upToDate && !hasWorkAhead(item2) && item2.review.report !== null && isVerified(state, item2);
}
function listUncheckedTrain(state) {
  if (!needsCompatibilityCheck(state)) return [];
  if (!state.started.shared && state.active.values().some((item2) => !hasFinishedChange(state, item2))) return [];
  const finished = new Set(state.order.filter((item2) => hasFinishedChange(state, item2)));
  const ordered = /* @__PURE__ */ new Map();
  const append = (item2) => {
    if (item2 && finished.has(item2) && listUnmergedParentIds(state, item2).every((id) => ordered.has(id)))
      ordered.set(item2.id, item2);
  };
  for (const [id, revision] of state.train.compatible)
    if (state.items.get(id)?.code.revision === revision) append(state.items.get(id));
  const compatibleIds = new Set(ordered.keys());
  const candidates = [...finished].filter((item2) => {
    const parentIds = listUnmergedParentIds(state, item2);
    return !state.started.shared || parentIds.length < 2 || parentIds.every((id) => compatibleIds.has(id));
  });
  for (const item2 of candidates) if (item2.derived.accepted) append(item2);
  for (const item2 of candidates) append(item2);
  return ordered.size > compatibleIds.size ? toTrainEntries(state, [...ordered.values()]) : [];
}

// src/engine/train/evaluate.ts
var searchBatch = (state, prefixes) => {
  const results = prefixes.map(({ result }) => getTreeResult(state, result));
  const lastPassing = results.lastIndexOf(true);
  const isBisecting = results.at(-1) === false;
  const index = isBisecting ? lastPassing + results.indexOf(false, lastPassing + 1) >> 1 : results.length - 1;
  const next = index > lastPassing ? prefixes[index] : void 0;
  return { lastPassing, steps: next ? [createVerifyStep(state, next.result, isBisecting ? "bisect" : "batch")] : [] };
};
var searchEachPrefix = (state, prefixes) => {
  const results = prefixes.map(({ result }) => getTreeResult(state, result));
  const unknown = prefixes.slice(0, [...results, false].indexOf(false)).filter((_, index) => !results[index]);
  return {
    lastPassing: [...results, false].findIndex((passed) => !passed) - 1,
    steps: unknown.map(({ result }) => createVerifyStep(state, result, "batch"))
  };
};
function evaluateTrain(state, initialEntries, search) {
  const evaluation = { passing: [], failing: [], conflicting: [], isBaseFailing: false, steps: [] };
  const base = getBaseCommit(state);
  for (let entries = initialEntries; ; ) {
    const built = buildPrefixes(state, entries);
    if ("step" in built) return { ...evaluation, steps: [built.step] };
    const { lastPassing, steps } = search(state, built.prefixes);
    evaluation.passing = built.prefixes.slice(0, lastPassing + 1);
    evaluation.conflicting = built.conflicting;
    const failingEntry = built.prefixes[lastPassing + 1]?.entry;
    if (steps.length > 0 || !failingEntry) return { ...evaluation, steps };
    const passesWithout = lastPassing >= 0 || getTreeResult(state, base);
    if (passesWithout === void 0) return { ...evaluation, steps: [createVerifyStep(state, base, "batch")] };
    if (passesWithout)
      evaluation.failing.push({ entry: failingEntry, predecessors: evaluation.passing.map(({ entry }) => entry) });
    else evaluation.isBaseFailing = true;
    const canPass = ({ item: item2 }) => passesWithout || item2.code.upstream?.base === state.bases.length - 1;
    entries = entries.filter((entry) => entry !== failingEntry && canPass(entry));
  }
}

// src/engine/train/unverified-merges.ts
function* compareMergedTree(state, item2, commit) {
  if (state.train.landing.includes(item2.id) && !getTreeResult(state, commit))
    yield { type: "merged_unverified", item: item2.id, commit };
}
function listMergeVerifySteps(state) {
  if (state.cancelled || state.definition.verify === null) return [];
  const commits = state.train.unverifiedMerges.flatMap(({ commit, result }) => result ? [] : [commit]);
  const base = getBaseCommit(state);
  if (commits.length === 0 && findFailedMerge(state) && getTreeResult(state, base) === void 0) commits.push(base);
  return commits.map((commit) => createVerifyStep(state, commit, "batch"));
}
function findFailedMerge(state) {
  if (getTreeResult(state, getBaseCommit(state))) return void 0;
  return state.train.unverifiedMerges.findLast(
    ({ result }) => result?.passed === false && result.baseIndex === state.bases.length - 1
  );
}

// src/engine/train/plan.ts
var planTrain = memoizeByVersion(computeTrainPlan);
function computeTrainPlan(state) {
  const isStopped = state.halt !== null || state.cancelled;
  const landingItems = isStopped && !state.train.isManualLanding ? [] : listRequestedItems(state);
  const landing = evaluateTrain(
    state,
    toTrainEntries(state, landingItems),
    state.started.shared ? searchEachPrefix : searchBatch
  );
  const plan = {
    steps: [...listMergeVerifySteps(state), ...landing.steps],
    events: listLandingEvents(state, landing),
    landing,
    isBaseFailing: landing.isBaseFailing
  };
  if (!isStopped) addCompatibilityCheck(state, plan);
  if (state.train.lostRunnerCount >= MAX_LOST_RUNNERS) plan.steps = [];
  return plan;
}
function listRequestedItems(state) {
  return state.train.landing.map((id) => getItem(state, id)).filter(({ derived }) => derived.accepted);
}
function isTrainBusy(state) {
  const { steps, events } = planTrain(state);
  return steps.length + events.length > 0;
}
function listLandingEvents(state, { steps, passing, failing, conflicting }) {
  if (steps.length > 0 || passing.length > 0 || state.cancelled) return [];
  const isBehind = ({ code }) => code.minBaseIndex < state.bases.length - 1;
  return [
    ...failing.map(({ entry }) => ({ type: "incompatible", item: entry.item.id, with: null })),
    ...conflicting.filter(isBehind).map(({ id }) => ({ type: "behind", item: id }))
  ];
}
function addCompatibilityCheck(state, plan) {
  const entries = listUncheckedTrain(state);
  if (entries.length === 0) return;
  const { passing, failing, conflicting, steps, isBaseFailing } = evaluateTrain(state, entries, searchBatch);
  plan.isBaseFailing ||= isBaseFailing;
  const nextSteps = [...steps];
  const isFinal = steps.length === 0;
  for (const failingEntry of isFinal ? failing : []) {
    const outcome = findIncompatibleChange(state, failingEntry);
    if (outcome && "step" in outcome) nextSteps.push(outcome.step);
    else if (outcome) plan.events.push(outcome.event);
  }
  const runningStep = state.open.values().find(({ step }) => step.kind === "verify" && step.train)?.step;
  plan.steps.push(...runningStep && nextSteps.length > 0 ? [runningStep] : nextSteps);
  const compatibleItems = new Set(passing.map(({ entry }) => entry.item));
  if (isFinal) for (const item2 of conflicting) addWithDependents(compatibleItems, item2, entries);
  const added = [...compatibleItems].filter((item2) => !isCompatible(state, item2)).map(({ id }) => id);
  const removed = [...state.train.compatible.keys()].filter((id) => !compatibleItems.has(getItem(state, id)));
  if (added.length > 0) plan.events.unshift({ type: "compatible", added, removed });
}
function addWithDependents(items, item2, entries) {
  const omitted = /* @__PURE__ */ new Set([item2.id]);
  items.add(item2);
  for (const { item: other } of entries) {
    if (!other.code.upstream?.parents.some(({ id }) => omitted.has(id))) continue;
    omitted.add(other.id);
    items.add(other);
  }
}

// src/engine/schedule/budget.ts
var SPARE_SHARE = 0.25;
var MIN_SHARE_RATIO = 0.05;
function computeTurnShare(state, runningTurns, turnCount) {
  const { concurrency } = state.definition.limits;
  const [caps, spent] = [getCaps(state), toSpending(state.spent)];
  const candidateCount = Math.max(state.active.size - runningTurns.length, turnCount);
  const shareCount = Math.min(concurrency - runningTurns.length, candidateCount + SPARE_SHARE);
  const share = createSpending((unit) => {
    const reserved = runningTurns.reduce((sum, step) => sum + (step[unit] ?? 0), 0);
    return (caps[unit] - spent[unit] - reserved) / shareCount;
  });
  const isTooSmall = (unit) => share[unit] < MIN_SHARE_RATIO * (caps[unit] - spent[unit]) / concurrency;
  return CAP_UNITS.some(isTooSmall) ? null : share;
}

// src/engine/schedule/next.ts
function getRoleAgent(state, role) {
  const { agents } = state.definition;
  return (Object.hasOwn(agents, role) ? agents[role] : agents.default) ?? { use: "claude" };
}
function getBaseCheckStatus(state) {
  const { verify, verify_base } = state.definition;
  if (state.skipBaseCheck || verify === null || !verify_base) return null;
  const check = state.checks.get(getBaseCommit(state).tree);
  return check ? check.passed ? null : "failed" : "due";
}
function getNextSteps(state, now, driver) {
  const open = [...state.open].filter((lease2) => lease2.driver !== EXTERNAL);
  const ownLeases = open.filter((lease2) => lease2.driver === driver?.id);
  const ownTurnCount = ownLeases.filter(({ step }) => step.kind === "turn").length;
  const slots = driver?.slots ?? state.definition.limits.concurrency;
  const runningTurns = open.flatMap(({ step }) => step.kind === "turn" ? [step] : []);
  const freeSlots = slots - (ownLeases.length - ownTurnCount);
  if (driver?.checks)
    return selectNonTurnSteps(
      state,
      freeSlots,
      listNonTurnSteps(state).filter((step) => isLandingStep(state, step))
    );
  if (state.halt || state.cancelled) return selectNonTurnSteps(state, freeSlots, planTrain(state).steps);
  return [
    ...selectNonTurnSteps(state, freeSlots, listNonTurnSteps(state)),
    ...selectTurns(state, now, runningTurns, slots - ownTurnCount)
  ];
}
function isLandingStep(state, step) {
  if (step.item === null) return step.kind !== "verify" || step.train !== void 0 || state.skipBaseCheck;
  const item2 = getItem(state, step.item);
  return step.kind !== "turn" && (item2 === state.rootItem || item2.delivery.desiredTip !== null || isApproved(item2));
}
function isWaitingForTrain(state, item2) {
  return item2 === state.rootItem && isTrainBusy(state);
}
function* listNonTurnSteps(state) {
  if (getBaseCheckStatus(state) === "due") yield { kind: "verify", item: null, ...getBaseCommit(state) };
  yield* planTrain(state).steps;
  for (const item2 of iterateQueue(state.ready.nonTurnSteps)) {
    const pendingStep = state.pendingSteps.get(item2);
    if (pendingStep && pendingStep.kind !== "turn" && !isWaitingForTrain(state, item2)) yield pendingStep;
  }
}
function selectNonTurnSteps(state, freeSlots, candidates) {
  const getKey = (step) => step.kind === "verify" ? step.tree : `${step.kind} ${step.item}`;
  const takenKeys = new Set(state.open.values().map(({ step }) => getKey(step)));
  return Iterator.from(candidates).filter((step) => !takenKeys.has(getKey(step)) && takenKeys.add(getKey(step))).take(Math.max(freeSlots, 0)).toArray();
}
function selectTurns(state, now, runningTurns, driverSlots) {
  const { stages, limits } = state.definition;
  const freeSlots = limits.concurrency - runningTurns.length;
  if (freeSlots <= 0 || driverSlots <= 0 || getReachedCap(state)) return [];
  const waitForBase = getBaseCheckStatus(state) !== null;
  const steps = [];
  for (const item2 of iterateByPriority(state)) {
    const { cursor: at } = item2.progress;
    const { head } = item2.code;
    const fanOut = getEnclosingFanOut(stages, at);
    const maxConcurrency = fanOut?.kind === "parallel_group" && fanOut.max_concurrency || Infinity;
    if (steps.length >= Math.min(freeSlots, driverSlots, maxConcurrency - runningTurns.length)) break;
    const stage = getStage(stages, at);
    if (stage?.kind !== "agent_turn" || !at || !head || waitForBase && isWorkStage(stage)) continue;
    if (isWaitingForTrain(state, item2)) continue;
    const agent = getRoleAgent(state, stage.role).use;
    if (Math.max(state.notBefore.get(agent) ?? 0, state.usageWindows.get(agent) ?? 0) > now) continue;
    const catchingUp = isWorkStage(stage) && !item2.progress.attemptPending && item2.progress.catchingUp;
    const purpose = item2.progress.retryState.problem !== null ? "repair" : catchingUp ? "catch_up" : "work";
    const attempt = getEnclosingLoop(stages, at)?.round ?? 1;
    const { commit } = isTrackingBase(state, item2) ? getBaseCommit(state) : head;
    steps.push({ kind: "turn", item: item2.id, at, role: stage.role, agent, purpose, attempt, commit });
  }
  const share = steps.length > 0 && computeTurnShare(state, runningTurns, steps.length);
  return share ? steps.map((step) => ({ ...step, ...share })) : [];
}
function getRunnerWaitDeadline(state, now) {
  return Math.max(now + state.definition.limits.rate_limit_wait_ms, ...state.notBefore.values());
}
function hasWork(state, deadline = Infinity) {
  return [...state.open].some((lease2) => lease2.driver !== EXTERNAL) || isTrainBusy(state) || getNextSteps(state, deadline).length > 0;
}

// src/engine/view/attention.ts
function needsRiskApproval(state, item2) {
  if (!item2.delivery.publish || item2.review.riskApproved || item2.progress.end) return false;
  return (item2 === state.rootItem ? state.order : [item2]).some(({ plan }) => plan.spec.risk === "public_api");
}
function getAttention(state) {
  if (state.cancelled) return [];
  return [
    ...getRunAttention(state),
    ...[state.rootItem, ...state.items.values()].flatMap((item2) => getItemAttention(state, item2))
  ];
}
function getRunAttention(state) {
  const attention = state.halt ? [{ item: ROOT_ITEM_ID, ...state.halt }] : [];
  const hasReadyTurn = state.ready.turns.length > 0;
  const cap = getReachedCap(state);
  if (cap && hasReadyTurn) {
    const spent = cap === "usd" ? `$${state.spent.usd?.toFixed(2) ?? 0}` : `${countTokens(state.spent)} tokens`;
    attention.push({
      item: ROOT_ITEM_ID,
      cause: cap,
      reason: `The run has spent ${spent}; limits.${cap} is ${getCaps(state)[cap]}.`
    });
  }
  if (getBaseCheckStatus(state) === "failed" && hasReadyTurn) {
    const output = state.checks.get(getBaseCommit(state).tree)?.output;
    const reason = `\`${state.definition.verify}\` already fails on the base, ${state.started.branch}, so no worker was started:

${output}`;
    attention.push({ item: ROOT_ITEM_ID, cause: "base", reason });
  }
  const failedMerge = findFailedMerge(state);
  if (failedMerge) {
    const reason = `${state.started.branch} moved while item ${failedMerge.item} was being merged, and \`${state.definition.verify}\` fails on the result, ${failedMerge.commit.commit}:

${failedMerge.result?.output}`;
    attention.push({ item: ROOT_ITEM_ID, cause: "broken_base", reason });
  } else if (planTrain(state).isBaseFailing) {
    const output = state.train.failures.get(getBaseCommit(state).tree);
    const reason = `\`${state.definition.verify}\` fails on the base, ${state.started.branch}, without any item, so nothing is merged:

${output}`;
    attention.push({ item: ROOT_ITEM_ID, cause: "broken_base", reason });
  }
  return attention;
}
function getItemAttention(state, item2) {
  const createAttention = (cause, reason) => [
    { item: item2.id, cause, reason }
  ];
  if (item2.progress.end) return [];
  if (item2.progress.stop) return createAttention(item2.progress.stop.cause, item2.progress.stop.reason);
  if (item2.progress.blockers.length > 0)
    return createAttention("blocker", `It is blocked by ${item2.progress.blockers.join(", ")}, outside this run.`);
  if (item2.derived.baseWait === "failed") {
    const output = state.checks.get(item2.code.upstream?.tree ?? "")?.output;
    const reason = `It fails \`${state.definition.verify}\`, and so does the base, ${state.started.branch}, without it. No worker was started; it is verified again when the base moves:

${output}`;
    return createAttention("broken_base", reason);
  }
  if (!item2.progress.cursor && hasReachedWorkflowEnd(state))
    return createAttention("skipped", "No stage of this workflow is left to work on it.");
  const dropped = findDroppedDependencies(state, item2);
  if (dropped.length > 0)
    return createAttention("dropped", `It depends on item ${dropped.join(", ")}, which was dropped.`);
  if (item2.progress.lease?.driver === EXTERNAL)
    return createAttention("external", "Its turn waits for an agent outside muster.");
  return item2.derived.accepted && needsRiskApproval(state, item2) ? createAttention("risk", "It changes a public API, so a person must look at it.") : [];
}
function hasReachedWorkflowEnd({ rootItem, definition }) {
  return rootItem.progress.end !== null || rootItem.progress.cursor?.length === 1 && !getStage(definition.stages, rootItem.progress.cursor);
}
function getRunState(state) {
  if (state.cancelled) return "cancelled";
  if (hasWork(state)) return "running";
  if (state.halt?.cause === "error") return "failed";
  const allItemsDone = state.order.every((item2) => item2.progress.end === "dropped" || getItemStatus(item2) === "done");
  return hasReachedWorkflowEnd(state) && allItemsDone && getAttention(state).length === 0 ? "done" : "needs_attention";
}
function getRunHalt(state) {
  return getAttention(state).find((attention) => isRunHalt(state, attention));
}
function isRunHalt(state, { item: item2, cause }) {
  return item2 === ROOT_ITEM_ID && ![state.rootItem.progress.stop?.cause, "risk", "external"].includes(cause);
}

// src/engine/landing/branches.ts
var MAX_SLUG_LENGTH = 40;
function toSlug(text) {
  const normalized = text.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase();
  return (normalized.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, MAX_SLUG_LENGTH).replace(/-$/, "");
}
function parseBranchRunId(branch) {
  return /^muster\/([^/]+)\//.exec(branch)?.[1] ?? "";
}
function getBranchPrefix(state) {
  return `muster/${state.started.run}/`;
}
function getBranchName(state, item2) {
  const generation = item2.delivery.generation > 1 ? `.${item2.delivery.generation}` : "";
  if (item2 === state.rootItem) return `${getBranchPrefix(state)}all${generation}`;
  const id = /^[a-z0-9]{1,20}$/.test(item2.id) ? item2.id : `_${item2.plan.position}`;
  return `${getBranchPrefix(state)}${id}-${toSlug(item2.plan.originalTitle) || "item"}${generation}`;
}
function getBranchOwner(state, item2) {
  return state.chained && !item2.delivery.publish && !hasFailed(item2) ? state.rootItem : item2;
}
function getDirectParents(state, item2) {
  if (item2 === state.rootItem) return [];
  const parents = (item2.delivery.desiredTip?.upstream.parents ?? []).map(({ id }) => getItem(state, id)).filter((parent) => !parent.delivery.landed);
  const minIndex = parents.reduce(
    (topologicalIndex, parent) => Math.min(topologicalIndex, parent.plan.topologicalIndex),
    item2.plan.topologicalIndex
  );
  const transitiveParents = parents.length > 1 ? findAncestors(state, parents, ({ plan }) => plan.topologicalIndex >= minIndex) : /* @__PURE__ */ new Set();
  return parents.filter((parent) => !transitiveParents.has(parent));
}
function getPullPlan(state, item2) {
  const { desiredTip, publish } = item2.delivery;
  if (!desiredTip || !publish || item2.progress.end || item2 !== state.rootItem && desiredTip.head.tree === desiredTip.upstream.tree)
    return null;
  const branch = getBranchName(state, item2);
  const parents = getDirectParents(state, item2);
  const hasMergedParent = item2 !== state.rootItem && desiredTip.upstream.parents.some(({ id }) => getItem(state, id).delivery.landed);
  const [firstParent] = parents;
  const isOnParentTip = firstParent && parents.length === 1 && firstParent.delivery.desiredTip?.head.commit === desiredTip.upstream.commit;
  const base = state.started.branch;
  const target = parents.length === 0 && !hasMergedParent ? base : isOnParentTip ? getBranchName(state, firstParent) : `${branch}.base`;
  const hasIncompleteUpstream = desiredTip.missing.length > 0 || desiredTip.upstream.parents.some(({ id }) => hasFailed(getItem(state, id)));
  const draft = target !== base || publish.draft || hasIncompleteUpstream || needsRiskApproval(state, item2);
  return { branch, target, parents, draft };
}
function getDesiredBranches(state) {
  if (isReviewOnly(state)) return [];
  const branches = [];
  const lastChainedItem = state.order.findLast(
    (item2) => getBranchOwner(state, item2) !== item2 && item2.delivery.desiredTip && !item2.progress.end
  );
  for (const item2 of getItemsAndRoot(state)) {
    const name = getBranchName(state, item2);
    const desiredTip = item2 === state.rootItem && !item2.delivery.publish ? lastChainedItem?.delivery.desiredTip ?? null : item2.delivery.desiredTip;
    if (!desiredTip || item2.code.incoming || !needsBranch(state, item2) || getBranchOwner(state, item2) !== item2)
      continue;
    if (isBeforeRewrite(state, desiredTip.upstream)) continue;
    const pull = usesPullRequests(state) ? getPullPlan(state, item2) : null;
    if (pull?.target === `${name}.base`)
      branches.push({ name: pull.target, commit: desiredTip.upstream.commit, item: null });
    branches.push({ name, commit: desiredTip.head.commit, item: item2 });
  }
  return branches;
}
function needsBranch(state, item2) {
  const { end, stop } = item2.progress;
  return !end && (item2 === state.rootItem || item2.delivery.publish !== null || stop !== null || !usesPullRequests(state));
}

// src/engine/view/view.ts
function createRunView(state, liveUsages) {
  const { run, goal, branch, shared, at } = state.started;
  return {
    run,
    workflow: state.definition.name,
    goal,
    base: branch,
    shared,
    state: getRunState(state),
    startedAt: at,
    updatedAt: state.updatedAt,
    attention: getAttention(state),
    unverifiedMerges: state.train.unverifiedMerges.map(({ commit, result }) => ({
      commit: commit.commit,
      passed: result?.passed ?? null
    })),
    plan: state.plan,
    answers: state.answers,
    items: [...state.items.values()].map((item2) => createItemView(state, item2)),
    rootItem: createItemView(state, state.rootItem),
    steps: state.leases.map((lease2) => createStepView(state, lease2, liveUsages?.get(lease2.id))),
    notes: state.notes,
    usage: state.spent,
    caps: getCaps(state),
    usageWindows: [...state.usageWindows].map(([agent, resetsAt]) => ({ agent, resetsAt })).filter(({ resetsAt }) => resetsAt > state.updatedAt && !state.cancelled),
    creates: getCreatedResources(state)
  };
}
function getCreatedResources(state) {
  const { stages } = state.definition;
  const isPullRequestStage = (stage) => stage.kind === "pull_request";
  const hasPullPerItem = hasStage(
    stages,
    (stage) => isFanOut(stage) && "body" in stage && hasStage(stage.body, isPullRequestStage)
  );
  return {
    issues: hasStage(stages, ({ kind }) => kind === "board_seed") && state.started.given?.from !== "issues",
    pulls: hasPullPerItem ? "each" : hasStage(stages, isPullRequestStage) ? "one" : "none",
    branchPrefix: getBranchPrefix(state)
  };
}
function getVerifyOutcome(state, item2) {
  const check = item2.code.head && state.checks.get(item2.code.head.tree);
  return check ? check.passed ? "passed" : "failed" : "not run";
}
function getItemPhase(state, item2) {
  const status = getItemStatus(item2);
  if (item2.progress.end || status === "blocked" || status === "todo")
    return item2.progress.end ?? (status === "todo" ? "todo" : "blocked");
  if (status === "done") return "accepted";
  return status === "claimed" || isWorkStage(getStage(state.definition.stages, item2.progress.cursor)) ? "working" : "in_review";
}
function getAwaitedDependencies(state, item2) {
  if (item2.progress.end || item2.progress.stop || item2.progress.lease || item2.derived.accepted || state.pendingSteps.has(item2) || item2 === state.rootItem)
    return [];
  const { parents, blockedBy } = item2.derived.dependencyState;
  const isReady = (parent) => isApproved(item2) ? parent.derived.accepted : parent.code.commitForDependents?.early === false;
  return [...blockedBy, ...parents.filter((id) => !isReady(getItem(state, id)))];
}
function createItemView(state, item2) {
  const branchOwner = getBranchOwner(state, item2);
  const hasBranch = item2.delivery.desiredTip && (usesPullRequests(state) || item2 === state.rootItem ? branchOwner.delivery.publish || item2.progress.stop : true);
  const atStage = item2.progress.cursor && !item2.progress.end && getStage(state.definition.stages, item2.progress.cursor);
  return {
    ...item2.plan.spec,
    status: getItemStatus(item2),
    phase: getItemPhase(state, item2),
    stage: item2.progress.cursor && atStage ? getStageLabels(state.definition.stages, item2.progress.cursor) : [],
    step: item2.progress.lease?.id ?? null,
    waitsFor: getAwaitedDependencies(state, item2),
    after: item2.plan.after,
    missing: item2.derived.dependencyState.missing,
    ...item2.progress.incompatibleChange && { incompatibleChange: item2.progress.incompatibleChange },
    attempts: item2.progress.attempts,
    reason: getBlockedReason(item2),
    branch: hasBranch ? getBranchName(state, branchOwner) : null,
    issue: item2.delivery.issue,
    pull_request: item2.delivery.pull ?? (item2.delivery.desiredTip && !item2.delivery.publish && !item2.progress.stop ? state.rootItem.delivery.pull : null),
    changedFiles: item2.code.files,
    verify: item2.review.report || item2.delivery.desiredTip ? getVerifyOutcome(state, item2) : "not run",
    report: item2.review.report,
    verdict: item2.review.verdict
  };
}
function createStepView(state, lease2, liveUsage = lease2.metered) {
  const { id, step, driver, startedAt, endedAt, attempt, check, turn, refusedHosts } = lease2;
  const job = state.jobs.get(driver) ?? null;
  const common = {
    id,
    kind: step.kind,
    item: step.item,
    ...step.kind === "verify" && step.train && { train: step.commit === step.base ? "base" : step.train },
    attempt,
    driver,
    job,
    startedAt,
    endedAt,
    passed: check?.passed ?? null,
    ...check?.flaky && { flaky: true },
    ...refusedHosts && { refusedHosts },
    output: check?.output ?? null
  };
  if (step.kind !== "turn") return { ...common, turn: null };
  const answer = turn?.answer;
  return {
    ...common,
    turn: {
      role: step.role,
      tag: `${step.agent}:workflow:${step.role}`,
      purpose: step.purpose,
      stage: getStageLabels(state.definition.stages, step.at),
      usage: endedAt === null ? null : getLeaseUsage(lease2),
      ...endedAt === null && liveUsage && { runningUsage: liveUsage },
      result: answer && "result" in answer ? answer.result : null,
      failure: answer && "failure" in answer ? answer.failure : null
    }
  };
}

// src/schema/issue-records.ts
var Optional2 = Optional;
var Flag = Optional2(Boolean());
var Label = defineEnum([
  "muster:todo",
  "muster:in-progress",
  "muster:in-review",
  "muster:blocked",
  "muster:done",
  "muster:needs-attention"
]);
var IssueRecord = defineStrictObject({
  /** Incremented on each change to this record, to detect a snapshot that predates one. */
  version: Count,
  nodeId: Text,
  labels: _Array_(Label),
  closed: Boolean(),
  /** True if the issue was closed because the item ended, so it is reopened with the item. */
  isClosedWithItem: Flag,
  /** True if the issue was deleted or transferred. */
  isDeleted: Flag,
  /** True if muster's last comment was rejected because the issue is locked. */
  isLocked: Flag,
  /** True if its sub-issue and dependency links have been written. */
  isLinked: Flag,
  commentId: Optional2(Text),
  /** Digest of muster's comment. */
  commentDigest: Optional2(Text),
  /** Digest of the tracking issue's body. */
  bodyDigest: Optional2(Text),
  /** Digest of the title and body as last read. */
  textDigest: Optional2(Text),
  /** True if the text has changed since the item was last reopened. */
  isEdited: Flag,
  /** True if the text has an edit that no user with write access has approved. */
  hasUnapprovedEdit: Flag,
  /** True while the issue has a user's `muster:blocked` that blocks the merge but did not put an item on hold. */
  keepsBlockedLabel: Flag,
  /** The blockers outside the run that the issue's text declares. */
  declaredBlockers: Optional2(Texts),
  /** Database ID of the last comment before muster took over the issue. */
  commandCursor: Count,
  /** Database ID of the last comment that was passed to a worker. */
  feedbackCursor: Count,
  /** GitHub's timestamp of the last approval of the text. */
  approvedAt: Optional2(Text),
  /** GitHub's timestamp of muster's last change of labels or state. */
  lastWriteAt: Optional2(Text),
  /** GitHub's timestamps of the last close and reopen that were not requests. */
  closedAt: Optional2(Text),
  reopenedAt: Optional2(Text),
  /** The reply to the last command, in Markdown. */
  reply: Optional2(Text),
  /** An unconfirmed change of labels or state. */
  pendingChange: Optional2(
    defineStrictObject({ labels: Optional2(_Array_(Label)), state: Optional2(defineEnum(["open", "closed"])) })
  ),
  /** An unconfirmed new comment. */
  pendingComment: Optional2(defineStrictObject({ nonce: Text, startedAt: Number() }))
});
var PendingCreation = defineStrictObject({ itemIds: Texts, nonce: Text, afterNumber: Count });
var Reactions = Record(Text, Boolean());
var ISSUE_EVENTS = [
  defineEvent("issue_recorded", { item: Text, record: IssueRecord }),
  /** Without `batch`, no creation is in flight. */
  defineEvent("issues_creating", { batch: Optional2(PendingCreation) }),
  /** Every change before `until`, a GitHub timestamp, has been read. */
  defineEvent("issues_polled", { until: Text }),
  /** Replaces the reactions that remain to be posted. */
  defineEvent("reactions_pending", { reactions: Reactions })
];

// src/schema/pull-records.ts
var Optional3 = Optional;
var Flag2 = Boolean();
var OBJECTION_CODES = [
  "pull_labeled",
  "issue_labeled",
  "issue_closed",
  "issue_blocked",
  "issue_edited",
  "issue_edit_unapproved"
];
var Objection = defineStrictObject({
  code: defineEnum([...OBJECTION_CODES]),
  issue: Optional3(Count),
  /** The label, or the names of the blocking issues. Untrusted text. */
  detail: Text
});
var PullRecord = defineStrictObject({
  number: Count,
  nodeId: Text,
  branch: Text,
  base: Text,
  /** `closed` means closed by a user, who may reopen it. An `untracked` pull request is not polled again. */
  state: defineEnum(["open", "closed", "untracked"]),
  /** The draft state that muster last set. Null if muster does not manage it. */
  draft: defineNullable(Flag2),
  /** A digest of the title and body. Null if a user wrote them. */
  textDigest: defineNullable(Text),
  /** The target that GitHub rejected and the head at that time, for example after a user stacked the pull request. */
  rejectedRetarget: Optional3(Text),
  /** GitHub rejects pushes to a branch that is in a merge queue. */
  isInMergeQueue: Optional3(Flag2),
  /**
   * Set from just before muster adds it to the merge queue, by `merge: auto` if `unattended`. Kept after it has left the
   * queue only while `objection` stands.
   */
  queueEntry: Optional3(defineStrictObject({ unattended: Flag2, objection: Optional3(Objection) }))
});
var WrittenCheck = Optional3(defineStrictObject({ digest: Text, inProgressId: Optional3(Count) }));
var CheckRecord = defineStrictObject({
  commit: Text,
  passed: Flag2,
  writers: defineStrictObject({ app: WrittenCheck, token: WrittenCheck, status: WrittenCheck })
});
var CiRecord = defineStrictObject({
  head: Text,
  state: defineEnum(["started", "approval", "unseen"]),
  /** The checks that failed on the commit `head` because they fail on the base. Kept until CI has another result. */
  baseFailure: Optional3(defineStrictObject({ head: Text, checks: Texts }))
});
var VerifyBlocker = defineStrictObject({ code: defineEnum(["verify_pending", "verify_flaky", "base_failing"]) });
var MergeBlocker = Union([
  defineStrictObject({
    code: defineEnum([
      "stale_head",
      "changed_since_review",
      "in_merge_queue",
      "draft",
      "ci_broken",
      "conflict",
      "behind_base",
      "ci_needs_approval",
      "ci_unfinished",
      "ci_unreadable",
      "ci_unreadable_unstable",
      "review_missing",
      "rule_unmet",
      "rule_unmet_without_checks",
      "mergeability_unknown",
      "dequeued",
      "ci_outdated",
      "ci_untriggered",
      "cannot_queue",
      "merge_in_progress"
    ])
  }),
  defineStrictObject({
    code: defineEnum(["changes_requested", "ci_failed", "rejected", "stack_rejected"]),
    /** The reviewer's login, the names of the failed checks, or GitHub's message. Untrusted text. */
    detail: Text
  }),
  VerifyBlocker,
  Objection
]);
function getBlockerKey(blocker) {
  if ("issue" in blocker) return `${blocker.code}:${blocker.issue}:${blocker.detail}`;
  return "detail" in blocker ? `${blocker.code}:${blocker.detail}` : blocker.code;
}
var MergeRecord = defineStrictObject({
  head: Text,
  /** The result of `getMergeFingerprint` at that attempt. Null once it has changed. */
  fingerprint: defineNullable(Text),
  blocker: MergeBlocker,
  /** True if `head` has ever been in the merge queue. */
  queued: Flag2,
  /** True if `verify_flaky` blocked an earlier attempt to merge `head`. */
  wasFlaky: Optional3(Flag2)
});
var UnmanagedPullRecord = defineStrictObject({
  /** The head commit and base branch that were last handled. Empty if a new check is required. */
  handledRevision: Text,
  /** When a user with write access last requested a review. Later commits are reviewed too. */
  requestedAt: Optional3(Text),
  run: Optional3(Text)
});
var PULL_EVENTS = [
  defineEvent("pull_recorded", { item: Text, record: PullRecord }),
  defineEvent("check_written", { item: Text, record: CheckRecord }),
  defineEvent("ci_recorded", { item: Text, record: CiRecord }),
  defineEvent("merge_attempted", { item: Text, record: MergeRecord }),
  /** Another run has taken over the review of a user's pull request. */
  defineEvent("review_superseded", {}),
  /** All join branches that are retained, because a user pushed to them or GitHub rejected their deletion. */
  defineEvent("joins_kept", { branches: Texts })
];

// src/schema/events.ts
var JOURNAL_FORMAT = 2;
var Optional4 = Optional;
var Flag3 = Boolean;
var Amount = Number;
var Hash = String({ pattern: "^[0-9a-f]+$" });
var Authority = String({ pattern: "^([\\w.-]{1,253}|\\[[0-9a-f:]{2,39}\\]):\\d{1,5}$" });
var Commit = defineStrictObject({ commit: Hash, tree: Hash });
var Cursor = _Array_(defineStrictObject({ index: Count, round: Count }));
var ItemCommits = _Array_(defineStrictObject({ id: Text, commit: Hash }));
var Upstream = defineStrictObject({
  parents: ItemCommits,
  /** Index into the base branch's commits, in the order in which they were recorded. */
  base: Count,
  /** True if a parent's commit is only a hand-off snapshot. */
  early: Flag3()
});
var Step = Union([
  defineStrictObject({
    kind: Literal("turn"),
    item: Text,
    at: Cursor,
    role: Text,
    agent: Text,
    purpose: defineEnum(["work", "repair", "catch_up"]),
    attempt: Count,
    commit: Hash,
    /** This turn's share of the remaining budget. */
    usd: Amount(),
    tokens: Optional4(Amount())
  }),
  /** If `item` is null, it verifies the base or, with `train`, a commit of the merge train on `base`. */
  defineStrictObject({
    kind: Literal("verify"),
    item: defineNullable(Text),
    commit: Hash,
    tree: Hash,
    base: Optional4(Hash),
    train: Optional4(defineEnum(["batch", "bisect"]))
  }),
  /** Applies `changes` in order to `onto`, for the merge train. */
  defineStrictObject({
    kind: Literal("combine"),
    item: Null(),
    onto: Commit,
    changes: _Array_(defineStrictObject({ from: Hash, head: Hash }))
  }),
  defineStrictObject({ kind: Literal("replay"), item: Text, onto: Upstream }),
  /** Integrates the commits that a user pushed to the item's branch. */
  defineStrictObject({ kind: Literal("adopt"), item: Text, from: Hash, head: Hash }),
  /** Test-merges the item with others that changed the same files. */
  defineStrictObject({ kind: Literal("probe"), item: Text, commit: Hash, against: ItemCommits })
]);
var Driver = defineStrictObject({
  id: Text,
  /** A hash that is equal only for processes in the same PID namespace. */
  machine: Text,
  /** Hashes of the computer's identity, which outlasts a reboot, and of its current boot. */
  host: Optional4(defineStrictObject({ id: Text, boot: Text })),
  pid: Count,
  /** The workflow run id, in GitHub Actions. */
  job: defineNullable(Text),
  /** Maximum number of concurrent turns; 0 for a wake-up. */
  slots: Count,
  /** Set for a local `muster land`, which has 0 slots but executes `verify` steps. */
  checks: Optional4(Literal(true))
});
var Change = defineStrictObject({
  head: Commit,
  files: Texts,
  conflicts: Texts,
  /** New paths that the repository's ignore rules kept out of a turn's commit. A directory ends in "/". */
  ignored: Optional4(Texts)
});
var requestField = { request: Optional4(Text) };
var refusedField = { refused: Optional4(_Array_(Authority)) };
var lease = Count;
var item = Text;
var RequestHandled = defineEvent("request_handled", { request: Text });
var RECORD_EVENTS = [RequestHandled, ...ISSUE_EVENTS, ...PULL_EVENTS];
var Event = Union([
  defineEvent("started", {
    format: Count,
    run: Text,
    goal: Text,
    spec: Text,
    definition: Definition,
    /** The requested workflow, if it overrides the definition's. */
    workflow: Optional4(Text),
    /** True if the run is stored on GitHub. */
    shared: Flag3(),
    branch: Text,
    base: Commit,
    given: defineNullable(defineStrictObject({ from: defineEnum(["plan", "issues"]), items: _Array_(ItemSpec) })),
    /** A pull request not created by muster, which this run only reviews. */
    subject: Optional4(defineStrictObject({ pull: Count, spec: ItemSpec, on: Commit, head: Commit, files: Texts }))
  }),
  defineEvent("configured", { definition: Definition }),
  defineEvent("resumed", { ...requestField, usd: Optional4(Amount()), tokens: Optional4(Amount()) }),
  defineEvent("halted", { cause: defineEnum(["error", "interrupted", "daily_budget"]), reason: Text }),
  defineEvent("cancelled", requestField),
  /** The run releases its issues permanently. Later requests on them start a new run. */
  defineEvent("closed", {}),
  defineEvent("joined", { driver: Driver }),
  defineEvent("beat", { driver: Text }),
  defineEvent("left", { driver: Text, lost: Flag3() }),
  /** Makes `driver` the sync owner: the only driver that writes branches, issues and pull requests. */
  defineEvent("showing", { driver: Text }),
  defineEvent("dispatched", { runners: Count }),
  defineEvent("leased", { lease, driver: Text, step: Step }),
  /** A running turn's usage so far. It is final if the turn's driver is lost. */
  defineEvent("metered", { lease, usage: Usage }),
  defineEvent("turned", {
    lease,
    usage: Usage,
    session: Optional4(AgentSession),
    answer: Union([defineStrictObject({ result: Result }), defineStrictObject({ failure: Failure })]),
    change: Optional4(Change),
    ...refusedField
  }),
  /** `flaky` is true if the check failed once, and then passed on the same commit. */
  defineEvent("verified", { lease, passed: Flag3(), output: Text, flaky: Optional4(Flag3()), ...refusedField }),
  /** The `setup` and `verify` of the base `commit` reached `hosts`, with cold caches. Unless `passed`, there may be more. */
  defineEvent("hosts_learned", { commit: Hash, hosts: _Array_(Authority), passed: Flag3() }),
  defineEvent("moved", { lease, on: Commit, change: Change }),
  /** Two of the item's parents have a merge conflict. */
  defineEvent("clashed", { lease, between: Texts }),
  defineEvent("probed", { lease, conflicts: Texts }),
  /** The commit after each change of a `combine` step. The list ends with null at a change that conflicts. */
  defineEvent("combined", { lease, results: _Array_(defineNullable(Commit)) }),
  /** Replaces the items that the merge train verifies for landing. `manual` is true for `muster land`. */
  defineEvent("landing_requested", { items: Texts, manual: Flag3() }),
  /** Updates the set of items whose current changes pass `verify` together. */
  defineEvent("compatible", { added: Texts, removed: Texts }),
  /** The item fails `verify` together with the item `with` or, if that is null, on the latest base. */
  defineEvent("incompatible", { item, with: defineNullable(Text) }),
  /** Merging the item's pull request made `commit`, whose tree has not passed `verify`. */
  defineEvent("merged_unverified", { item, commit: Commit }),
  defineEvent("handed_off", { lease, head: Commit, note: Text }),
  defineEvent("claimed", { lease, item }),
  defineEvent("flagged", { lease, blocked: Flag3(), note: Text }),
  defineEvent("noted", { from: Text, item: defineNullable(Text), text: Text }),
  /** With `catchUp`, the item first moves to the latest base. */
  defineEvent("reopened", {
    ...requestField,
    item,
    note: Text,
    by: defineEnum(["person", "ci"]),
    catchUp: Optional4(Flag3())
  }),
  /** The rendered prompt of the checkpoint that the item has reached. */
  defineEvent("asked", { item, question: Text }),
  /** `approves` is true if the answer also approves a waiting plan, a change to a public API, or a user's commits. */
  defineEvent("answered", { ...requestField, item, text: Text, approves: Flag3() }),
  defineEvent("stopped", { ...requestField, item, cause: defineEnum(["held", "closed", "ci", "push"]), reason: Text }),
  /** Clears a stop caused by a closed pull request or failed CI, and changes nothing else. */
  defineEvent("released", { ...requestField, item }),
  defineEvent("ended", { ...requestField, item, as: defineEnum(["completed", "dropped"]) }),
  defineEvent("edited", { ...requestField, item, title: Text, body: Text, criteria: Texts }),
  defineEvent("review_requested", { ...requestField, item }),
  /** `by` lists the open issues outside the run that block the item. */
  defineEvent("blocked", { item, by: Texts }),
  defineEvent("pushed", { item, from: Hash, head: Hash }),
  defineEvent("base_moved", { base: Commit }),
  /**
   * `base` does not descend from the previous base commit. It lacks the merges of the `unmerged` items. `heads` are the
   * heads of the run's branches that contain a removed commit.
   */
  defineEvent("base_rewritten", { base: Commit, unmerged: Texts, heads: _Array_(Hash) }),
  /** The item must be rebased onto the latest base. */
  defineEvent("behind", { item }),
  /** The item's commit `head` was merged into the base. A `base_moved` event that includes it comes first. */
  defineEvent("merged", { item, head: Hash }),
  /** The item's pull request was merged into a branch other than the base, so it needs a new one. */
  defineEvent("diverted", { item }),
  defineEvent("linked", { item, issue: Optional4(Count), pull: Optional4(Count) }),
  ...RECORD_EVENTS
]);

export {
  memoizeByVersion,
  MAX_LOST_RUNNERS,
  createTrainState,
  getCombinationKey,
  isTrainStep,
  findCombination,
  getTreeResult,
  enqueueItem,
  dequeueItem,
  hasWorkAhead,
  computePriority,
  isCompatible,
  toTrainEntries,
  compareMergedTree,
  findFailedMerge,
  planTrain,
  listRequestedItems,
  getRoleAgent,
  getBaseCheckStatus,
  getNextSteps,
  isLandingStep,
  getRunnerWaitDeadline,
  hasWork,
  needsRiskApproval,
  getAttention,
  getRunState,
  getRunHalt,
  isRunHalt,
  parseBranchRunId,
  getBranchPrefix,
  getBranchName,
  getBranchOwner,
  getDirectParents,
  getPullPlan,
  getDesiredBranches,
  needsBranch,
  createRunView,
  getVerifyOutcome,
  createItemView,
  OBJECTION_CODES,
  getBlockerKey,
  UnmanagedPullRecord,
  JOURNAL_FORMAT,
  RequestHandled,
  Event
};
