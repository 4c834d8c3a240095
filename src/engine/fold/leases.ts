import type { Entry, EntryOf } from "../../schema/events.ts";
import { addUsage, sumUsage } from "../../schema/usage.ts";
import { getBranchName } from "../landing/branches.ts";
import { addOrderingEdge, getClaimError, getItemStatus } from "../state/board.ts";
import { getStage, isWorkStage } from "../state/cursor.ts";
import { isUserStop } from "../state/item/progress.ts";
import { type Item, isApproved } from "../state/item.ts";
import { getItem, getLeaseUsage, type Lease, type State } from "../state/state.ts";
import { isTrainStep, MAX_LOST_RUNNERS } from "../state/train.ts";
import { requestCatchUp, restartReview, stopItem } from "./route.ts";
import { applyCombinations, applyTrainCheck, countLostTrainRunner } from "./train.ts";
import { endTurn, setItemChange, startTurn } from "./turns.ts";
import { listItemsOnFailingBase } from "./verify-failures.ts";

export function openLease(state: State, { lease: id, driver, step, at }: EntryOf<"leased">): void {
  if (id !== state.leases.length) throw new Error(`lease ${id} is out of sequence`);
  const item = step.item === null ? null : getItem(state, step.item);
  if (item?.progress.lease) throw new Error(`item ${item.id} is leased twice`);
  if (item && step.kind === "turn") startTurn(state, item, step);
  const attempt = item?.progress.attempts ?? 0;
  const lease: Lease = {
    id,
    driver,
    step,
    startedAt: at,
    endedAt: null,
    revoked: false,
    attempt,
    turn: null,
    claims: [],
  };
  state.leases.push(lease);
  state.open.add(lease);
  if (!item) return;
  item.progress.lease = lease;
  state.dirty.add(item);
}

function closeLease(state: State, lease: Lease, at: number): void {
  lease.endedAt = at;
  state.open.delete(lease);
  if (lease.step.item === null) return;
  const item = getItem(state, lease.step.item);
  item.progress.lease = null;
  for (const claimed of [item, ...lease.claims.map((id) => getItem(state, id))]) {
    if (claimed !== item && claimed.progress.owner === item.id) claimed.progress.owner = null;
    state.dirty.add(claimed);
  }
}

/** Removes a driver and releases its leases. */
export function removeDriver(state: State, { driver, lost, at }: EntryOf<"left">): void {
  const wasRunner = lost && state.jobs.get(driver);
  state.drivers.delete(driver);
  if (state.syncOwner === driver) state.syncOwner = null;
  const leases = [...state.open].filter((each) => each.driver === driver);
  if (wasRunner && leases.some(({ step }) => isTrainStep(step))) countLostTrainRunner(state);
  for (const lease of leases) {
    closeLease(state, lease, at);
    if (lease.metered) state.spent = addUsage(state.spent, lease.metered);
    // Without this limit, scheduled wake-ups would retry a step that kills its runner indefinitely.
    const item = wasRunner && lease.step.item !== null ? getItem(state, lease.step.item) : null;
    if (item && ++item.progress.retryState.lost >= MAX_LOST_RUNNERS) {
      stopItem(item, "agent", `${MAX_LOST_RUNNERS} runners in a row were lost during the same step.`);
    }
  }
}

type LeaseEntry = Exclude<Extract<Entry, { lease: number }>, { type: "leased" }>;

/** Applies an event of a lease. If the lease has ended, the event is ignored, but its usage is still counted. */
export function applyLeaseEntry(state: State, entry: LeaseEntry): void {
  const lease = state.leases[entry.lease];
  if (!lease) throw new Error(`lease ${entry.lease} does not exist`);
  const isLate = !state.open.has(lease);
  if (entry.type === "turned" && !lease.turn) {
    const lateAnswer = {
      failure: { kind: "interrupted", message: "its result came after its lease had ended" },
    } as const;
    lease.turn = { usage: entry.usage, answer: isLate ? lateAnswer : entry.answer };
    // A late result replaces the `metered` usage that was counted when the lease ended.
    state.spent =
      isLate && lease.metered
        ? sumUsage(state.leases.flatMap((each) => (each.endedAt !== null && getLeaseUsage(each)) || []))
        : addUsage(state.spent, entry.usage);
  }
  if (isLate) return;
  if ("refused" in entry) lease.refusedHosts = entry.refused;
  if (entry.type === "metered") {
    lease.metered = entry.usage;
    return;
  }
  const { step } = lease;
  const item = getItem(state, step.item ?? state.rootItem.id);
  if (entry.type === "handed_off" || entry.type === "claimed" || entry.type === "flagged") {
    applyBoardToolEntry(state, item, lease, entry);
    return;
  }
  closeLease(state, lease, entry.at);
  if (entry.type === "turned" && step.kind === "turn") endTurn(state, item, lease, step, entry);
  else if (entry.type === "verified" && step.kind === "verify") {
    lease.check = { passed: entry.passed, output: entry.output, ...(entry.flaky && { flaky: true }) };
    if (step.train) applyTrainCheck(state, step.tree, entry);
    if (entry.passed || !step.train) state.checks.set(step.tree, lease.check);
    if (step.item !== null && !entry.passed) item.progress.failedTree = step.tree;
    for (const { item: other } of state.ready.nonTurnSteps)
      if (other.code.head?.tree === step.tree || other.derived.baseWait) state.dirty.add(other);
    if (entry.passed && step.item === null) for (const other of listItemsOnFailingBase(state)) state.dirty.add(other);
  } else if (entry.type === "combined" && step.kind === "combine") applyCombinations(state, step, entry);
  else if (entry.type === "moved") applyMovedEntry(state, item, lease, entry);
  else if (entry.type === "clashed" && step.kind === "replay")
    item.code.parentConflict = { upstream: step.onto, between: entry.between };
  else if (entry.type === "probed") {
    const ordered = entry.conflicts.filter((id) => addOrderingEdge(state, item, getItem(state, id)));
    item.review.probed = ordered.length === 0;
  } else throw new Error(`lease ${lease.id} cannot end in "${entry.type}"`);
}

function applyBoardToolEntry(
  state: State,
  item: Item,
  lease: Lease,
  entry: EntryOf<"handed_off" | "claimed" | "flagged">,
): void {
  if (entry.type === "flagged") item.progress.blockedNote = entry.blocked ? entry.note : null;
  else if (entry.type === "claimed") {
    const claimed = getItem(state, entry.item);
    if (getClaimError({ status: getItemStatus(claimed), owner: claimed.progress.owner }, item.id)) return;
    claimed.progress.owner = item.id;
    lease.claims.push(claimed.id);
    state.dirty.add(claimed);
  } else {
    item.review.handoff = entry.note;
    // A hand-off snapshot never replaces a verified `commitForDependents`.
    const acceptsHandoff =
      state.definition.start_when === "handoff" && !state.chained && item.code.commitForDependents?.early !== false;
    if (acceptsHandoff && item.code.upstream)
      item.code.commitForDependents = { ...entry.head, upstream: item.code.upstream, early: true };
    state.dirty.add(item);
  }
}

/** After its pull request is closed, an item gets a new branch, which muster pushes only once the item is accepted. */
function formatMissingBranchHint({ delivery, code }: Item): string {
  if (delivery.generation === 1 || delivery.desiredTip || !code.head) return "";
  return ` If that branch does not exist, create it from ${code.head.commit}.`;
}

function applyMovedEntry(state: State, item: Item, { step, revoked }: Lease, { on, change }: EntryOf<"moved">): void {
  if (step.kind === "adopt" && item.code.upstream) {
    const isSameTree = change.head.tree === item.code.head?.tree;
    const baseRevision = item.code.commits.get(step.from) ?? item.code.revision;
    const lacksLatestRevision = baseRevision < item.code.revision && change.head.commit !== step.head;
    if (!isSameTree) item.code.revision++;
    // The user may still merge their own commit, which lacks muster's revisions after the commit that it is based on.
    item.code.commits.set(step.head, lacksLatestRevision ? baseRevision : item.code.revision);
    if (item.code.incoming?.head === step.head) item.code.incoming = null;
    const pushUpstream = item.delivery.tipHistory.get(step.from)?.upstream;
    item.code.upstream =
      on.commit !== item.code.upstream.commit && on.commit === pushUpstream?.commit
        ? pushUpstream
        : { ...item.code.upstream, ...on };
    item.code.replayed = false;
    setItemChange(item, change);
    // The branch already contains the user's commit, and must keep it until a newer tip replaces it.
    if (item.delivery.desiredTip && change.head.commit === step.head)
      item.delivery.desiredTip = { ...item.delivery.desiredTip, head: change.head, upstream: item.code.upstream };
    else item.delivery.desiredTip = null;
    const desiredTip = item.delivery.desiredTip ?? item.delivery.tipHistory.get(step.from);
    if (desiredTip) item.delivery.tipHistory.set(step.head, desiredTip);
    if (!isSameTree) restartReview(state, item);
  } else if (change.conflicts.length > 0 && !isWorkStage(getStage(state.definition.stages, item.progress.workCursor))) {
    const files = change.conflicts.join(", ");
    const reason = `Commits that a person pushed conflict in ${files}, and no worker is here to resolve that. Mend or revert them on ${getBranchName(state, item)}.`;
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
  const isAtWorkStage = isWorkStage(getStage(state.definition.stages, item.progress.cursor));
  if (!isAtWorkStage)
    requestCatchUp(item, `The code that this builds on has changed, and conflicts in ${change.conflicts.join(", ")}.`);
}
