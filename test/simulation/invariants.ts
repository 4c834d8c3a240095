// Invariants that are checked after every write. They use the recorded actions of agents and users, not muster's state.

import { applyEntry, foldEvents } from "../../src/engine/fold/fold.ts";
import { getStage, isWorkStage } from "../../src/engine/state/cursor.ts";
import { applyRecordEvent, createGitHubRecords } from "../../src/engine/state/github.ts";
import { listOpenRepoPulls } from "../support/github/model/state.ts";
import { CONFLICT_MARKER } from "./commits.ts";
import type { Job } from "./jobs.ts";
import { findPurge } from "./purges.ts";
import { OUTAGE_PATH } from "./verify.ts";
import {
  getBranchItem,
  getBranchItemKey,
  getLineOwner,
  getMainTip,
  type Run,
  type UserRequest,
  type World,
} from "./world.ts";

/** After one of these events, the same turn may run again on the same commit. */
const INVALIDATING_EVENTS = new Set([
  "reopened",
  "answered",
  "review_requested",
  "stopped",
  "ended",
  "pushed",
  "merged",
  "diverted",
  "moved",
]);
const HASH = /\b([0-9a-f]{6})[0-9a-f]{34}\b/g;
const POLLED_ISSUE = /issueOrPullRequest\(number: (\d+)\) \{ \.\.\. on Issue \{ id updatedAt /g;

export const truncateHashes = (text: string) => text.replace(HASH, "$1");

function describeEntry({ type, at, definition, given, usage, ...rest }): string {
  const omitVerboseKeys = (key, value) =>
    ["tree", "criteria", "usd", "tokens", "machine", "pid", "agent", "spec"].includes(key) ? undefined : value;
  return `${type} ${JSON.stringify(rest, omitVerboseKeys).replaceAll('"', "").slice(1, -1).slice(0, 300)}`;
}

export function checkBatch(world: World, job: Job, log: string, batch: string) {
  let handling: UserRequest["handling"];
  for (const entry of batch
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    world.log(job.name, () => `${log.replace(/^runs\/\d+-/, "")}: ${describeEntry(entry)}`);
    if (log !== "repository") {
      const id = log.slice("runs/".length);
      checkEntry(world, id, entry);
      const run = world.runs.get(id);
      if (entry.type === "closed") run.lastPolledAt = new Map(job.polledAt);
      if (entry.request === undefined) handling?.events.push(entry);
      else handling = markRequestHandled(world, run, entry.request);
    } else if (entry.type === "opened") world.runs.get(entry.run).open = true;
    else if (entry.type === "closed") world.runs.get(entry.run).open = false;
  }
}

function markRequestHandled(world: World, { state }: Run, nodeId: string): UserRequest["handling"] {
  const request = world.requests.find((each) => each.nodeId === nodeId);
  if (!request) return undefined;
  const item = state.items.values().find(({ delivery }) => [delivery.issue, delivery.pull].includes(request.number));
  const isClosureBlocker = ({ blocker }) => blocker.code === "issue_closed" && blocker.issue === request.number;
  const wasMergeBlocked = Boolean(item?.derived.accepted) && state.github.merges.values().some(isClosureBlocker);
  request.handling ??= { itemId: item?.id, wasCancelled: state.cancelled, wasMergeBlocked, events: [] };
  return request.handling;
}

/** Records the issues whose `updatedAt` a successful GraphQL `query` has polled. */
export function watchQuery(job: Job, query: string) {
  for (const [, number] of query.matchAll(POLLED_ISSUE)) job.polledAt.set(Number(number), Date.now());
}

function checkEntry(world: World, id: string, entry) {
  if (entry.type === "started")
    world.runs.set(id, {
      id,
      entries: [],
      state: foldEvents([entry]),
      leaseCountAtExit: new Map(),
      leases: [],
      finishedTurns: new Set(),
      itemsInOutage: new Set(),
    });
  const run = world.runs.get(id);
  const isNewRequest = entry.request === undefined || !run.entries.some(({ request }) => request === entry.request);
  run.entries.push(entry);
  if (entry.type !== "started") applyEntry(run.state, entry);
  if (applyRecordEvent(createGitHubRecords(), entry)) return;
  if (isNewRequest && entry.type !== "closed") checkRequest(world, run, entry);
  checkTurn(world, run, entry);
  checkOutageTurn(world, run, entry);
  const commit =
    entry.change?.head.commit ?? entry.head?.commit ?? entry.base?.commit ?? (entry.type === "pushed" && entry.head);
  if (commit && !world.serverCommits.has(commit))
    world.fail("no recorded commit is gone", `"${entry.type}" names ${commit}, which the server does not keep`);
  for (const {
    id: item,
    derived: { accepted },
    code: { head },
  } of run.state.items.values())
    if (accepted) checkAccepted(world, `${id}/${item}`, head.commit, "is accepted");
  // The run as a whole delivers its commit only once it has reached its `pull_request` stage.
  const { rootItem } = run.state;
  if (rootItem.derived.accepted && rootItem.delivery.publish)
    checkAccepted(world, `${id}/(run)`, rootItem.code.head.commit, "is accepted");
}

/** Returns true if the driver that took `lease` has not left since. */
const isLeaseHeld = ({ leaseCountAtExit, leases }: Run, lease: number) =>
  (leaseCountAtExit.get(leases[lease].driver) ?? 0) <= lease;

function checkTurn(world: World, run: Run, entry) {
  const getStepKey = ({ item, at, commit }) => JSON.stringify({ item, at, commit });
  if (INVALIDATING_EVENTS.has(entry.type)) {
    const item = entry.item ?? run.leases[entry.lease].step.item;
    // An event of the run as a whole can restart any item.
    for (const key of run.finishedTurns)
      if (item === "(run)" || [item, "(run)"].includes(JSON.parse(key).item)) run.finishedTurns.delete(key);
  }
  // A change to any item allows the run-level turns to run again.
  if (entry.change) for (const key of run.finishedTurns) if (key.includes("(run)")) run.finishedTurns.delete(key);
  if (entry.type === "left") run.leaseCountAtExit.set(entry.driver, run.leases.length);
  if (entry.type === "turned" && isLeaseHeld(run, entry.lease) && !run.leases[entry.lease].recorded) {
    Object.assign(run.leases[entry.lease], { recorded: true });
    if (entry.answer.result && !run.state.leases[entry.lease].revoked)
      run.finishedTurns.add(getStepKey(run.leases[entry.lease].step));
  }
  if (entry.type !== "leased") return;
  run.leases.push({ driver: entry.driver, step: entry.step });
  if (entry.step.kind === "turn" && run.finishedTurns.has(getStepKey(entry.step)))
    world.fail(
      "no turn runs again",
      `step ${entry.lease} repeats the ${entry.step.role}'s finished turn on item ${entry.step.item}`,
    );
}

/** Checks that no worker's turn follows from a failure of `verify` that an outage on the base has caused. */
function checkOutageTurn(world: World, { state, leases, itemsInOutage }: Run, entry) {
  const step = leases[entry.lease]?.step;
  const id = entry.item ?? step?.item;
  if (entry.type === "leased") {
    if (step.kind === "turn" && itemsInOutage.has(id) && !state.acceptsFailingBase && isWorkTurn(state, step))
      world.fail("a failing base costs no turn", `step ${entry.lease} is a worker's turn on item ${id}`);
  } else if (entry.type === "verified" && world.commits.read(step.commit, OUTAGE_PATH)) itemsInOutage.add(id);
  else if (id === "(run)") itemsInOutage.clear();
  else itemsInOutage.delete(id);
}

const isWorkTurn = ({ definition }, { at }) => isWorkStage(getStage(definition.stages, at));

/** Checks that a user requested `entry`. A request applies once per item, and muster's own writes are not requests. */
function checkRequest(world: World, run: Run, entry) {
  const kind = entry.type === "stopped" ? entry.cause : entry.type;
  if (
    !["reopened", "held", "closed", "ended", "answered", "review_requested", "cancelled"].includes(kind) ||
    entry.by === "ci"
  )
    return;
  const owner = `${run.id}/${entry.item ?? "(run)"}`;
  const targetsItem = (number: number) => {
    const head = world.repo.issues[number - 1].pull?.head;
    return head ? getBranchItemKey(world, head) === owner : run.state.items.get(entry.item)?.delivery.issue === number;
  };
  const targetsRun = (number: number) =>
    kind === "cancelled" ||
    number === run.state.rootItem.delivery.issue ||
    world.repo.issues[number - 1].pull?.head.includes("/all");
  const unused = world.requests.filter(
    ({ allowedEvents, appliedTo }) => allowedEvents.includes(kind) && !appliedTo.has(owner),
  );
  const request = unused.find(({ number }) => targetsItem(number)) ?? unused.find(({ number }) => targetsRun(number));
  if (request) request.appliedTo.add(owner);
  else world.fail("a request counts once", `nobody asked for "${kind}" on item ${entry.item}`);
}

/** `pulls` are the pull requests whose head is `commit`. A standalone review counts only for its own pull request. */
function checkAccepted(world: World, owner: string, commit: string, description: string, pulls: number[] = []) {
  const { commits, approvals, scenario } = world;
  if (world.validatedCommits.has(commit)) return;
  const fail = (reason: string) =>
    world.fail("only approved and verified work is accepted", `${owner} ${description} at ${commit}, ${reason}`);
  if (scenario.definition.verify && !world.passedTrees.has(commits.at(commit).tree))
    fail("on which verify has not passed");
  const landed = commits.getLines(getMainTip(world));
  const lines = commits.getLines(commit).filter((line) => !landed.includes(line));
  if (lines.includes(CONFLICT_MARKER)) fail("which holds a conflict marker");
  for (const author of new Set(lines.map(getLineOwner))) {
    const authorLines = lines.filter((line) => getLineOwner(line) === author);
    const coversAuthor = ({ by, pull }) => (by === null ? pulls.includes(pull) : [author, owner].includes(by));
    const findApprovals = (required: string[]) =>
      approvals.filter((approval) => required.every((line) => approval.lines.includes(line)));
    // Any item's reviewer may approve a diverted line. The author's other lines need a reviewer that `judges`.
    const undiverted = authorLines.filter((line) => !world.divertedLines.has(line));
    if (
      findApprovals(authorLines).length === 0 ||
      (undiverted.length > 0 && !findApprovals(undiverted).some(coversAuthor))
    )
      fail(`and no reviewer approved: ${authorLines.join(", ")}`);
  }
  // A result that may depend on a standalone review is not cached, since it does not hold for other callers.
  if (!approvals.some(({ pull }) => pulls.includes(pull))) world.validatedCommits.add(commit);
}

export function checkBranchMove(world: World, job: Job, branch: string, from: string | null, to: string | null) {
  world.log(job.name, () => `moves ${branch} from ${from} to ${to}`);
  if (!branch.startsWith("muster/")) world.fail("no person's commit is overwritten", `muster moved ${branch}`);
  // A purge deletes the branch of an item that has ended. The journal must still keep its commits.
  if (!to && findPurge(world, from) && world.serverCommits.has(from) && getBranchItem(world, branch).progress.end)
    return;
  const kept = [to, getMainTip(world)].flatMap((commit) => (commit ? world.commits.getLines(commit) : []));
  const lost =
    from && world.commits.getLines(from).find((line) => world.pushedLines.get(line) === branch && !kept.includes(line));
  if (lost) world.fail("no person's commit is overwritten", `moving ${branch} to ${to} loses "${lost}"`);
}

/** Called after each of muster's API writes. */
export function checkGitHubWrite(world: World, { route, path, body }) {
  const { repo } = world;
  const owners = listOpenRepoPulls(repo).map(({ pull }) => getBranchItemKey(world, pull.head));
  const duplicate = owners.find((owner, index) => owners.indexOf(owner) !== index);
  if (duplicate) world.fail("one open pull request for each item", `${duplicate} has two`);
  for (const { number, comments } of repo.issues)
    if (comments.filter((comment) => !world.createdByUsers.has(comment)).length > 1)
      world.fail("no comment is doubled", `#${number} has two of muster's`);

  const check = repo.checkRuns.find(({ id }) => path.endsWith(`/check-runs/${id}`));
  const passed =
    body?.conclusion === "success"
      ? (body.head_sha ?? check?.sha)
      : body?.state === "success" && path.split("/").at(-1);
  const merged = route.endsWith("/merge") && repo.issues[Number(path.split("/").at(-2)) - 1].pull.merged && body.sha;
  const commit = passed || merged;
  const pulls = commit ? repo.issues.filter((issue) => issue.pull?.headSha === commit) : [];
  if (pulls.length === 0) return;
  const owner = getBranchItemKey(world, pulls.at(-1).pull.head);
  const numbers = pulls.map(({ number }) => number);
  checkAccepted(world, owner, commit, passed ? "has a green check" : "was merged", numbers);
}

/** Called whenever the base branch moves. */
export function checkBaseMove(world: World, before: string, after: string) {
  const [linesBefore, linesAfter] = [before, after].map(world.commits.getLines);
  for (const line of linesAfter) if (!linesBefore.includes(line)) world.landedAt.set(getLineOwner(line), Date.now());
  const lost = linesBefore.find((line) => !linesAfter.includes(line));
  if (lost) world.fail("no work is lost", `"${lost}" has left the base`);
  const duplicate = linesAfter.find((line, index) => linesAfter.indexOf(line) !== index);
  if (duplicate) world.fail("nothing lands twice", `the base holds "${duplicate}" twice`);
}
