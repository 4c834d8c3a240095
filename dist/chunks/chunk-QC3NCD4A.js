import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getBodyCursor,
  getContainers,
  getEnclosingLoop,
  getNextCursor,
  getRuleStopKind,
  getStageLabels,
  getStartCursor,
  hasStage,
  isFanOut,
  isReviewStage,
  isWorkStage
} from "./chunk-HUKYZGK5.js";
import {
  SIZE_WEIGHTS,
  computeRemainingPathWeights,
  sortTopologically
} from "./chunk-RFZMGH7C.js";
import {
  ROOT_ITEM_ID,
  getItem,
  isFormat1Run,
  isReviewOnly
} from "./chunk-ENCAQXMS.js";

// src/engine/state/item/progress.ts
function createItemProgress() {
  return {
    cursor: null,
    workCursor: null,
    stop: null,
    end: null,
    blockers: [],
    owner: null,
    lease: null,
    saved: {},
    feedback: [],
    attempts: 0,
    attemptPending: true,
    catchingUp: false,
    reopenedByStandup: false,
    retryState: createRetryState(),
    blockedNote: null,
    failedTree: null,
    ciFixes: 0,
    incompatibilityCount: 0,
    incompatibleChange: null,
    sessions: /* @__PURE__ */ new Map()
  };
}
function createRetryState() {
  return { problem: null, repairs: 0, failures: 0, lost: 0, waits: 0, waitedMs: 0 };
}
function startWorkTurn(progress, cursor) {
  if (progress.attemptPending) progress.attempts++;
  progress.attemptPending = false;
  progress.workCursor = cursor;
  progress.failedTree = null;
  progress.blockedNote = null;
}
function resetProgress(progress) {
  progress.stop = null;
  progress.owner = null;
  progress.blockedNote = null;
}
function endProgress(progress, end) {
  progress.end = end;
  progress.stop = null;
}
function isUserStop(stop) {
  return stop?.cause === "held" || stop?.cause === "closed";
}
function isPause(stop) {
  return stop.cause === "checkpoint" || stop.cause === "questions" || stop.cause === "plan";
}

// src/engine/state/item/plan.ts
function createItemPlan(spec, position) {
  return {
    spec,
    originalTitle: spec.title,
    position,
    after: [],
    incompatibleIds: [],
    dependents: [],
    isFix: false,
    heldForIds: [],
    topologicalIndex: 0,
    remainingPathWeight: 0
  };
}
function createDefaultSpec(id, title, body) {
  return { id, title, body, depends_on: [], files: [], criteria: [], size: "medium", risk: "normal" };
}
function setGraphPosition(plan, topologicalIndex, remainingPathWeight) {
  plan.topologicalIndex = topologicalIndex;
  plan.remainingPathWeight = remainingPathWeight;
  plan.dependents = [];
}

// src/engine/state/item/code.ts
var MAX_IGNORED_PATHS = 50;
function createItemCode() {
  return {
    upstream: null,
    head: null,
    files: [],
    conflicts: [],
    ignored: [],
    replayed: false,
    minBaseIndex: 0,
    revision: 0,
    commits: /* @__PURE__ */ new Map(),
    incoming: null,
    parentConflict: null,
    commitForDependents: null
  };
}
function setChange(code, { head, files, conflicts, ignored = [] }) {
  code.head = head;
  code.files = files;
  code.conflicts = conflicts;
  code.ignored = [.../* @__PURE__ */ new Set([...ignored, ...code.ignored])].filter((path) => !files.includes(path)).slice(0, MAX_IGNORED_PATHS);
}
function clearChange(code) {
  code.upstream = null;
  code.head = null;
  code.files = [];
  code.ignored = [];
}

// src/engine/state/item/delivery.ts
function createItemDelivery() {
  return {
    desiredTip: null,
    tipHistory: /* @__PURE__ */ new Map(),
    publish: null,
    generation: 1,
    mergedHeads: /* @__PURE__ */ new Set(),
    landed: false,
    merge: null,
    issue: null,
    pull: null
  };
}
function startGeneration(delivery) {
  delivery.generation++;
  delivery.pull = null;
  delivery.desiredTip = null;
}

// src/engine/state/item/derived.ts
function createItemDerived() {
  return {
    dependencyState: {
      parents: [],
      missing: [],
      blockedBy: [],
      targetUpstream: null,
      parentsStable: false,
      upToDate: false
    },
    accepted: false,
    baseWait: null,
    lastPropagated: { lifecycle: "", commitForDependents: "", accepted: false },
    integratedRevision: null,
    priority: 0
  };
}

// src/engine/state/item/review.ts
function createItemReview() {
  return {
    report: null,
    handoff: null,
    verdict: null,
    approvedTree: null,
    hasUnreviewedEdit: false,
    probed: false,
    riskApproved: false,
    ignoresDropped: false
  };
}

// src/engine/state/item.ts
function createItem(spec, position = 0) {
  return {
    id: spec.id,
    plan: createItemPlan(spec, position),
    progress: createItemProgress(),
    code: createItemCode(),
    review: createItemReview(),
    delivery: createItemDelivery(),
    derived: createItemDerived()
  };
}
function hasFailed(item) {
  return item.progress.end === "dropped" || item.progress.end === null && item.progress.stop !== null && !isPause(item.progress.stop);
}
function isExcluded(item) {
  if (item.progress.end) return item.progress.end !== "merged";
  return hasFailed(item) || item.progress.blockers.length > 0 || item.derived.dependencyState.blockedBy.length > 0;
}
function isInBase(item) {
  return item.progress.end === "merged" || item.delivery.landed && item.delivery.publish !== null;
}
function isApproved(item) {
  return item.review.approvedTree !== null && item.review.approvedTree === item.code.head?.tree;
}
function hasOwnChange(item) {
  return item.code.head?.tree !== item.code.upstream?.tree;
}

// src/engine/state/board.ts
var DUPLICATE_NOTE_WINDOW = 50;
function getItemStatus(item) {
  if (item.derived.accepted || item.progress.end === "merged" || item.progress.end === "completed") return "done";
  if (hasFailed(item) || item.progress.blockers.length > 0 || item.derived.dependencyState.blockedBy.length > 0)
    return "blocked";
  if (item.progress.owner === null) return "todo";
  return item.progress.owner === item.id ? "in_progress" : "claimed";
}
function getClaimError(item, owner) {
  if (item.status === "done" || item.status === "blocked") return `it is ${item.status}`;
  return item.owner === null || item.owner === owner ? null : `it is claimed by ${item.owner}`;
}
function applyStatusTransition(item, to, by) {
  if (to === "done") return { refused: "an item is done only when it is verified and approved" };
  if (to === "todo") return { status: "todo", owner: null };
  const refused = getClaimError(item, by);
  if (refused) return { refused };
  return { status: to === "claimed" && item.status === "in_progress" ? item.status : to, owner: by };
}
function isDuplicateNote(state, note) {
  return state.notes.slice(-DUPLICATE_NOTE_WINDOW).some(({ from, item, text }) => from === note.from && item === note.item && text === note.text);
}
function getBlockedReason(item) {
  if (item.progress.end) return item.progress.end === "dropped" ? "It was dropped." : null;
  if (item.progress.stop) return item.progress.stop.reason;
  if (item.progress.blockers.length > 0)
    return `It is blocked by ${item.progress.blockers.join(", ")}, outside this run.`;
  if (item.derived.baseWait === "failed") return "It fails its check, and so does the base. It waits for a new base.";
  const { blockedBy } = item.derived.dependencyState;
  return blockedBy.length > 0 ? `It depends on item ${blockedBy.join(", ")}, which cannot go on.` : null;
}
function findDroppedDependencies(state, item) {
  return item.derived.dependencyState.blockedBy.filter((id) => getItem(state, id).progress.end === "dropped");
}
function toBoardRow(item) {
  return {
    id: item.id,
    title: item.plan.spec.title,
    status: getItemStatus(item),
    depends_on: item.plan.spec.depends_on,
    attempts: item.progress.attempts,
    reason: getBlockedReason(item),
    summary: item.review.report?.summary ?? null,
    concerns: item.review.report?.concerns ?? [],
    verdict: item.review.verdict?.verdict ?? null
  };
}
function addItems(state, specs) {
  for (const spec of specs) {
    if (spec.id === ROOT_ITEM_ID || state.items.has(spec.id))
      throw new Error(`the id ${JSON.stringify(spec.id)} is taken`);
    state.items.set(spec.id, createItem(spec, state.items.size + 1));
  }
  const lastItemByFile = /* @__PURE__ */ new Map();
  let previous = state.order.at(-1)?.id;
  for (const spec of sortTopologically(specs)) {
    const predecessors = state.chained ? [previous] : spec.files.map((file) => lastItemByFile.get(file));
    getItem(state, spec.id).plan.after = [...new Set(predecessors)].filter((id) => id !== void 0).filter((id) => !spec.depends_on.includes(id));
    for (const file of spec.files) lastItemByFile.set(file, spec.id);
    previous = spec.id;
  }
  rebuildGraph(state);
}
function addOrderingEdge(state, later, earlier) {
  if (filterUnrelatedItems(state, later, [earlier]).length === 0) return false;
  if (findAncestors(state, [earlier], () => true).has(later)) earlier.plan.after.push(later.id);
  else later.plan.after.push(earlier.id);
  rebuildGraph(state);
  return true;
}
function getDependencyIds(item) {
  return [...item.plan.spec.depends_on, ...item.plan.after];
}
function filterUnrelatedItems(state, item, others) {
  const minIndex = others.reduce(
    (index, other) => Math.min(index, other.plan.topologicalIndex),
    item.plan.topologicalIndex
  );
  const maxIndex = others.reduce(
    (index, other) => Math.max(index, other.plan.topologicalIndex),
    item.plan.topologicalIndex
  );
  const ancestors = findAncestors(
    state,
    [item],
    (parent) => parent.plan.topologicalIndex >= minIndex && !isInBase(parent)
  );
  const descendants = /* @__PURE__ */ new Set([item]);
  for (const {
    plan: { dependents }
  } of descendants) {
    for (const each of dependents) if (each.plan.topologicalIndex <= maxIndex && !isInBase(each)) descendants.add(each);
  }
  return others.filter((other) => !ancestors.has(other) && !descendants.has(other));
}
function findAncestors(state, items, shouldVisit) {
  const ancestors = /* @__PURE__ */ new Set();
  const queue = [...items];
  for (const item of queue) {
    for (const parent of getDependencyIds(item).map((id) => getItem(state, id))) {
      if (ancestors.has(parent) || !shouldVisit(parent)) continue;
      ancestors.add(parent);
      queue.push(parent);
    }
  }
  return ancestors;
}
function rebuildGraph(state) {
  const nodes = [...state.items.values()].map((item) => ({ id: item.id, depends_on: getDependencyIds(item), item }));
  const pathWeights = computeRemainingPathWeights(nodes, ({ item }) => SIZE_WEIGHTS[item.plan.spec.size]);
  state.order = sortTopologically(nodes).map(({ item }) => item);
  if (state.order.length < nodes.length) throw new Error("the items depend on each other in a cycle");
  for (const [topologicalIndex, item] of state.order.entries()) {
    setGraphPosition(item.plan, topologicalIndex, pathWeights.get(item.id) ?? 0);
    for (const id of getDependencyIds(item)) getItem(state, id).plan.dependents.push(item);
    state.dirty.add(item);
  }
}

// src/engine/fold/fix-items.ts
function addFixItem(state, { text, criteria = [], files = [] }) {
  let id = "fix";
  for (let n = 2; state.items.has(id); n++) id = `fix-${n}`;
  const accepted = state.order.filter((item) => item.derived.accepted);
  const isAboutAcceptedCode = files.length > 0 && files.every((file) => accepted.some(({ code }) => code.files.includes(file ?? "")));
  const isConcerned = (item) => isExcluded(item) && item.progress.end !== "completed" && (!isAboutAcceptedCode || hasAnyFile(item, files));
  const depends_on = accepted.map((item) => item.id);
  addItems(state, [{ ...createDefaultSpec(id, "Fix what the final review found", text), criteria, depends_on }]);
  const fixItem = getItem(state, id);
  fixItem.plan.isFix = true;
  inheritRestrictions(state, fixItem, isConcerned);
}
function updateFixItem(state, item) {
  if (item.plan.isFix) inheritRestrictions(state, item, (other) => hasAnyFile(other, item.code.files));
}
function inheritRestrictions(state, fixItem, isTouched) {
  if (isFormat1Run(state)) return;
  const { plan, progress } = fixItem;
  const isPublicApi = (item) => item.plan.spec.risk === "public_api";
  if (!isPublicApi(fixItem) && state.order.some((other) => isPublicApi(other) && isTouched(other)))
    plan.spec = { ...plan.spec, risk: "public_api" };
  if (progress.stop || progress.end || progress.lease) return;
  const isNew = ({ id }) => !plan.heldForIds.includes(id) && !plan.spec.depends_on.includes(id);
  const stoppedItems = state.order.filter(
    (other) => other !== fixItem && isStoppedByUser(other) && isNew(other) && isTouched(other)
  );
  if (stoppedItems.length === 0) return;
  plan.heldForIds.push(...stoppedItems.map(({ id }) => id));
  const names = stoppedItems.map((other) => `item ${other.id} (${other.plan.spec.title})`).join(", ");
  const reason = `It may redo the work of ${names}, which is stopped until a person decides. Its task:

${plan.spec.body}`;
  progress.stop = { cause: "held", reason };
}
function isStoppedByUser({ progress: { stop, end, blockers } }) {
  return end ? end === "dropped" : isUserStop(stop) || blockers.length > 0;
}
function hasAnyFile({ plan, code }, files) {
  const paths = [...plan.spec.files, ...code.files].map((path) => path.replace(/^\.\/|\/$/g, ""));
  return files.some((file) => paths.some((path) => file === path || file?.startsWith(`${path}/`)));
}

// src/engine/fold/route.ts
function moveCursor(item, cursor) {
  item.progress.cursor = cursor;
  item.progress.retryState = createRetryState();
}
function stopItem(item, cause, reason) {
  item.progress.stop = { cause, reason };
  revokeLease(item);
}
function revokeLease(item) {
  if (item.progress.lease) item.progress.lease.revoked = true;
}
function getLoopElements(state, item, loop) {
  if (typeof loop.over !== "string") return loop.over ?? null;
  const resolved = loop.over.split(".").reduce((value, key) => Object(value)[key], { ...state.rootItem.progress.saved, ...item.progress.saved });
  return Array.isArray(resolved) ? resolved : [];
}
function countLoopRounds(state, item, loop) {
  return getLoopElements(state, item, loop)?.length ?? loop.max_iterations ?? 1;
}
function hasStageAhead(state, item, cursor, predicate) {
  const { stages } = state.definition;
  const body = getContainers(stages, cursor).at(-1)?.body ?? stages;
  const loop = getEnclosingLoop(stages, cursor);
  const repeats = loop !== null && loop.round < countLoopRounds(state, item, loop.stage);
  if (hasStage(body.slice(repeats ? 0 : cursor.at(-1)?.index), predicate)) return true;
  return loop !== null && hasStageAhead(state, item, getNextCursor(loop.at), predicate);
}
function applyRule(state, item, cursor, rule, finding) {
  const { stages } = state.definition;
  const loop = getEnclosingLoop(stages, cursor);
  const reason = finding?.text ?? `A rule of "${getStageLabels(stages, cursor).at(-1)}" says to stop.`;
  const stopKind = getRuleStopKind(rule, loop && countLoopRounds(state, item, loop.stage) - loop.round);
  if (finding && (stopKind === "rule" || !rule.add_item))
    item.progress.feedback.push({ from: finding.from, text: finding.text });
  if (stopKind === "exhausted") stopItem(item, "attempts", `No ${getRoundName(state, cursor)} is left. ${reason}`);
  else if (stopKind) stopItem(item, finding?.cause ?? "question", reason);
  if (stopKind) return false;
  if (rule.board_status === "todo") item.progress.owner = null;
  if (rule.add_item && finding) addFixItem(state, finding);
  if (rule.action === "continue" || !loop) moveCursor(item, getNextCursor(cursor));
  else if (rule.action === "break") moveCursor(item, getNextCursor(loop.at));
  else startRound(state, item, getBodyCursor(loop.at, loop.round + 1));
  return true;
}
function startRound(state, item, cursor) {
  moveCursor(item, cursor);
  item.progress.attemptPending = hasStageAhead(state, item, cursor, isWorkStage);
  item.progress.catchingUp = false;
  item.progress.failedTree = null;
}
function getRoundName(state, cursor) {
  const label = getStageLabels(state.definition.stages, getBodyCursor(cursor.slice(0, -1))).at(-2);
  return label?.replace(/ \d+$/, "") ?? "attempt";
}
function restartItem(state, item, cursor = item.progress.cursor && getStartCursor(state.definition.stages, item.progress.cursor)) {
  revokeLease(item);
  if (cursor) startRound(state, item, cursor);
  if (item.code.head && state.checks.get(item.code.head.tree)?.passed === false)
    state.checks.delete(item.code.head.tree);
  resetProgress(item.progress);
  item.review.approvedTree = null;
  item.code.replayed = false;
  state.dirty.add(item);
}
function requestCatchUp(item, reason) {
  item.review.approvedTree = null;
  item.code.replayed = false;
  if (!item.progress.workCursor) {
    stopItem(item, "verify", reason);
    return;
  }
  item.progress.feedback.push({ from: "muster", text: reason });
  if (item.progress.attemptPending) return;
  moveCursor(item, item.progress.workCursor);
  item.progress.catchingUp = true;
}
function requiresUserApproval(state, item) {
  return item === state.rootItem && !hasStage(state.definition.stages, (stage) => isWorkStage(stage) || isReviewStage(stage));
}
function hasItemsAhead(state) {
  const { rootItem, order, fannedOut } = state;
  const hasFanOutAhead = () => rootItem.progress.cursor !== null && hasStageAhead(state, rootItem, rootItem.progress.cursor, isFanOut);
  return fannedOut || hasFanOutAhead() && order.some((item) => !item.progress.cursor && !item.progress.end && !item.progress.stop);
}
function restartReview(state, item) {
  const { stop: previousStop } = item.progress;
  item.review.approvedTree = null;
  state.dirty.add(item);
  if (isReviewOnly(state)) {
    item.progress.feedback = item.progress.feedback.filter(({ from }) => from === "person");
    restartItem(state, item);
  } else if (item.progress.workCursor && !(item === state.rootItem ? hasItemsAhead(state) : item.progress.attemptPending || item.progress.catchingUp)) {
    revokeLease(item);
    moveCursor(item, getNextCursor(item.progress.workCursor));
  } else return;
  item.progress.stop = isUserStop(previousStop) ? previousStop : null;
}
function restartFinalChecks(state) {
  const { rootItem, definition } = state;
  const isCheckStage = (stage) => stage.kind === "verify" || isReviewStage(stage);
  if (!rootItem.progress.workCursor || rootItem.progress.stop || hasStageAhead(state, rootItem, getNextCursor(rootItem.progress.workCursor), isCheckStage))
    return;
  const earlierStages = definition.stages.slice(0, rootItem.progress.workCursor[0]?.index);
  const afterFanOut = earlierStages.findLastIndex((stage) => hasStage([stage], isFanOut)) + 1;
  const index = earlierStages.findIndex(
    (stage, stageIndex) => stageIndex >= afterFanOut && hasStage([stage], isCheckStage)
  );
  if (afterFanOut > 0 && index >= 0) moveCursor(rootItem, [{ index, round: 1 }]);
}

export {
  startWorkTurn,
  endProgress,
  isUserStop,
  createDefaultSpec,
  MAX_IGNORED_PATHS,
  setChange,
  clearChange,
  startGeneration,
  createItem,
  hasFailed,
  isExcluded,
  isInBase,
  isApproved,
  hasOwnChange,
  getItemStatus,
  getClaimError,
  applyStatusTransition,
  isDuplicateNote,
  getBlockedReason,
  findDroppedDependencies,
  toBoardRow,
  addItems,
  addOrderingEdge,
  getDependencyIds,
  filterUnrelatedItems,
  findAncestors,
  updateFixItem,
  moveCursor,
  stopItem,
  revokeLease,
  getLoopElements,
  countLoopRounds,
  hasStageAhead,
  applyRule,
  startRound,
  restartItem,
  requestCatchUp,
  requiresUserApproval,
  restartReview,
  restartFinalChecks
};
