import type { Entry, EntryOf, RecordEvent } from "../../schema/events.ts";
import { UNKNOWN_USAGE } from "../../schema/usage.ts";
import {
  applyAnswer,
  applyItemEdit,
  endItem,
  markItemMerged,
  moveToLatestBase,
  reopenItem,
} from "../requests/apply.ts";
import { getBaseCheckStatus } from "../schedule/next.ts";
import { addItems, isDuplicateNote } from "../state/board.ts";
import { getBodyCursor, hasStage, isFanOut, isWorkStage } from "../state/cursor.ts";
import { applyRecordEvent, createGitHubRecords } from "../state/github.ts";
import { setChange } from "../state/item/code.ts";
import { startGeneration } from "../state/item/delivery.ts";
import { createDefaultSpec } from "../state/item/plan.ts";
import { createItem, type Item } from "../state/item.ts";
import { getBaseCommit, getItem, ROOT_ITEM_ID, type State } from "../state/state.ts";
import { createTrainState } from "../state/train.ts";
import { applyBaseRewrite } from "./base-rewrite.ts";
import { applyLeaseEntry, openLease, removeDriver } from "./leases.ts";
import { propagateChanges } from "./propagate.ts";
import { restartReview, revokeLease, stopItem } from "./route.ts";
import { applyCompatibleItems, applyIncompatibility, applyLandingRequest, clearTrainFailures } from "./train.ts";
import { clearVerifyFailures, listItemsOnFailingBase } from "./verify-failures.ts";

export function foldEvents([first, ...rest]: readonly Entry[]): State {
  if (first?.type !== "started") throw new Error(`expected first event "started", got "${first?.type}"`);
  const state = createInitialState(first);
  for (const entry of rest) applyEntry(state, entry);
  return state;
}

export function applyEntry(state: State, entry: Entry): void {
  if ("request" in entry && entry.request !== undefined) {
    if (state.requests.has(entry.request)) return;
    state.requests.add(entry.request);
  }
  state.version++;
  if (applyRecordEvent(state.github, entry)) return;
  state.updatedAt = Math.max(state.updatedAt, entry.at);
  if (entry.type === "leased") openLease(state, entry);
  else if ("lease" in entry) applyLeaseEntry(state, entry);
  else if (entry.type === "noted") {
    const note = { from: entry.from, item: entry.item, text: entry.text };
    if (!isDuplicateNote(state, note)) state.notes.push(note);
  } else if ("item" in entry) applyItemEntry(state, getItem(state, entry.item), entry);
  else applyRunEntry(state, entry);
  propagateChanges(state);
}

type ItemEntry = Exclude<Extract<Entry, { item: string }>, { lease: number } | RecordEvent>;
type RunEntry = Exclude<Entry, { lease: number } | { item: unknown } | RecordEvent>;

function applyItemEntry(state: State, item: Item, entry: ItemEntry): void {
  if (entry.type !== "linked" && entry.type !== "asked") state.dirty.add(item);
  switch (entry.type) {
    case "reopened":
      reopenItem(state, item, entry);
      if (entry.catchUp) moveToLatestBase(state, item);
      return;
    case "asked":
      state.unaskedCheckpoints.delete(item);
      if (item.progress.stop?.cause === "checkpoint")
        item.progress.stop = { cause: "checkpoint", reason: entry.question };
      return;
    case "answered":
      applyAnswer(state, item, entry);
      return;
    case "stopped":
      if (!item.progress.end) stopItem(item, entry.cause, entry.reason);
      return;
    case "released":
      if (item.progress.stop?.cause === "closed" || item.progress.stop?.cause === "ci") item.progress.stop = null;
      return;
    case "ended":
      endItem(state, item, entry.as);
      return;
    case "edited":
      applyItemEdit(state, item, entry);
      return;
    case "review_requested":
      restartReview(state, item);
      return;
    case "behind":
      moveToLatestBase(state, item);
      return;
    case "incompatible":
      applyIncompatibility(state, item, entry);
      return;
    case "merged":
      markItemMerged(state, item, entry.head);
      return;
    case "merged_unverified":
      state.train.unverifiedMerges.push({ item: item.id, commit: entry.commit, result: null });
      return;
    case "diverted":
      startGeneration(item.delivery);
      return;
    case "blocked":
      // The changes of a resolved blocker are in the latest base.
      if (entry.by.length < item.progress.blockers.length) moveToLatestBase(state, item);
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

function applyRunEntry(state: State, entry: RunEntry): void {
  switch (entry.type) {
    case "started":
      throw new Error('duplicate "started" event');
    case "configured":
      applyDefinition(state, entry);
      return;
    case "resumed":
      state.halt = null;
      state.usageWindows.clear();
      clearTrainFailures(state);
      clearVerifyFailures(state);
      state.raisedCaps = { usd: entry.usd ?? state.raisedCaps.usd, tokens: entry.tokens ?? state.raisedCaps.tokens };
      // The failure may have had a cause outside the tree, so a failed base is verified again.
      if (getBaseCheckStatus(state) === "failed") state.checks.delete(getBaseCommit(state).tree);
      return;
    case "landing_requested":
      applyLandingRequest(state, entry);
      return;
    case "compatible":
      applyCompatibleItems(state, entry);
      return;
    case "hosts_learned":
      for (const host of entry.hosts) state.baseHosts.hosts.add(host);
      if (entry.passed) state.baseHosts.commits.add(entry.commit);
      return;
    case "halted":
      state.halt ??= { cause: entry.cause, reason: entry.reason };
      return;
    case "cancelled":
      state.cancelled = true;
      for (const item of [state.rootItem, ...state.order]) revokeLease(item);
      return;
    case "closed":
      state.closed = true;
      return;
    case "joined":
      state.drivers.set(entry.driver.id, { ...entry.driver, seenAt: entry.at, beats: 0 });
      state.jobs.set(entry.driver.id, entry.driver.job);
      if (entry.driver.job !== null && entry.driver.slots > 0) state.dispatched.shift();
      return;
    case "beat": {
      const driver = state.drivers.get(entry.driver);
      if (driver) Object.assign(driver, { seenAt: entry.at, beats: driver.beats + 1 });
      return;
    }
    case "left":
      removeDriver(state, entry);
      return;
    case "showing":
      state.syncOwner = entry.driver;
      return;
    case "dispatched":
      state.dispatched = [...getPendingRunners(state, entry.at), ...Array<number>(entry.runners).fill(entry.at)];
      return;
    case "base_rewritten":
      applyBaseRewrite(state, entry);
      return;
    case "base_moved":
      if (entry.base.commit !== getBaseCommit(state).commit) state.bases.push(entry.base);
      for (const item of listItemsOnFailingBase(state)) state.dirty.add(item);
      return;
  }
}

/** Returns the dispatch times of the runners that have neither joined nor timed out. */
export function getPendingRunners(state: State, now: number): number[] {
  return state.dispatched.filter((at) => now - at < state.definition.limits.lease_ms);
}

/** Replaces the run's definition, except for `name`, `stages` and `base`. */
function applyDefinition(state: State, { definition }: EntryOf<"configured">): void {
  const { name, stages, base, limits, verify } = state.definition;
  // A check that failed after a refusal may pass with the new `network`.
  if (String(definition.network) !== String(state.definition.network)) {
    for (const [tree, check] of state.checks) if (!check.passed) state.checks.delete(tree);
    state.train.failures.clear();
  }
  if (definition.verify !== verify)
    for (const results of [state.checks, state.train.failures, state.train.compatible]) results.clear();
  if (definition.verify !== verify || definition.setup !== state.definition.setup) state.baseHosts.commits.clear();
  if (definition.limits.usd !== limits.usd) state.raisedCaps.usd = undefined;
  if (definition.limits.tokens !== limits.tokens) state.raisedCaps.tokens = undefined;
  state.usageWindows.clear();
  state.definition = { ...definition, name, stages, base };
  for (const item of [state.rootItem, ...state.order]) state.dirty.add(item);
}

function createInitialState(started: EntryOf<"started">): State {
  const { definition, given, subject } = started;
  const rootItem = createItem(
    subject
      ? { ...subject.spec, id: ROOT_ITEM_ID, depends_on: [] }
      : createDefaultSpec(ROOT_ITEM_ID, started.goal, started.spec),
  );
  rootItem.progress.cursor = getBodyCursor([]);
  rootItem.progress.attemptPending = hasStage(definition.stages, isWorkStage);
  const state: State = {
    started,
    definition,
    updatedAt: started.at,
    raisedCaps: {},
    halt: null,
    cancelled: false,
    closed: false,
    bases: [started.base],
    rewrites: { baseIndexes: [], taintedHeads: new Set() },
    baseHosts: { hosts: new Set(), commits: new Set() },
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
    items: new Map(),
    order: [],
    notes: [],
    checks: new Map(),
    approvedItemsByFile: new Map(),
    drivers: new Map(),
    jobs: new Map(),
    syncOwner: null,
    dispatched: [],
    leases: [],
    open: new Set(),
    notBefore: new Map(),
    usageWindows: new Map(),
    spent: UNKNOWN_USAGE,
    requests: new Set(),
    github: createGitHubRecords(),
    train: createTrainState(started.format),
    version: 0,
    unaskedCheckpoints: new Set(),
    dirty: new Set([rootItem]),
    active: new Set(),
    pendingSteps: new Map(),
    ready: { turns: [], reviews: [], nonTurnSteps: [] },
  };
  if (given) addItems(state, given.items);
  if (given?.from === "issues") for (const item of state.order) item.delivery.issue = Number(item.id);
  if (subject) {
    const upstream = { ...subject.on, parents: [], base: 0, early: false };
    rootItem.code.upstream = upstream;
    setChange(rootItem.code, { ...subject, conflicts: [] });
    rootItem.delivery.pull = subject.pull;
    rootItem.derived.dependencyState = {
      ...rootItem.derived.dependencyState,
      targetUpstream: upstream,
      parentsStable: true,
      upToDate: true,
    };
    state.skipBaseCheck = true;
  }
  propagateChanges(state);
  return state;
}
