// Invariants that are checked whenever muster is idle, and at the end of the simulation.

import type { Item } from "../../src/engine/state/item.ts";
import { getAttention } from "../../src/engine/view/attention.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { createUsageDocument } from "../../src/report/json.ts";
import { getCommitOutcome } from "../support/github/model/checks.ts";
import { listOpenRepoPulls } from "../support/github/model/state.ts";
import { CONFLICT_MARKER } from "./commits.ts";
import { checkGreenPulls, checkRacedMerges } from "./merge-invariants.ts";
import { checkPurges } from "./purges.ts";
import {
  getBranchItemKey,
  getLineOwner,
  getMainTip,
  listRegisteredRuns,
  listRunItems,
  type Run,
  type UserRequest,
  type World,
} from "./world.ts";

export function checkIdleInvariants(world: World) {
  checkIssues(world);
  checkPulls(world);
  checkGreenPulls(world);
  checkRacedMerges(world);
  checkPurges(world);
  for (const run of listRegisteredRuns(world)) {
    checkLabels(world, run);
    checkUsage(world, run);
    if (run.state.closed && getAttention(run.state).length > 0)
      world.fail("the run ends", `run ${run.id} has closed, and still asks for a person`);
  }
  for (const { number, action, comment } of world.requests)
    if (comment && new Set(comment.reactions.map(({ content }) => content)).size !== 1)
      world.fail("no request is lost", `"${action}" on #${number} got ${comment.reactions.length} reactions`);
  for (const request of world.requests) checkRequestEffect(world, request);
}

/** A request that muster accepted must have led to one of the events in `may`, or to a new run. */
function checkRequestEffect(world: World, request: UserRequest) {
  const { number, action, allowedEvents, handling } = request;
  const fail = (message: string) => world.fail("no request is lost", `"${action}" on #${number} ${message}`);
  if (
    action === "muster:todo" &&
    !listRegisteredRuns(world).some((run) => listRunItems(run).some(({ delivery }) => delivery.issue === number))
  )
    fail("started no run");
  if (allowedEvents.length === 0 || !shouldHaveEffect(request)) return;
  if (!handling) {
    if (action !== "/muster review" || !hasStandaloneReview(world, number))
      fail("was acknowledged, but no run handled it");
    return;
  }
  // On the tracking issue or the run's pull request, a request can reach any item, and a retry can resume the run.
  const isForRun = handling.itemId === undefined;
  const expected = isForRun && action === "/muster retry" ? [...allowedEvents, "resumed"] : allowedEvents;
  const isEffect = (entry) =>
    expected.includes(entry.type === "stopped" ? entry.cause : entry.type) &&
    (isForRun || entry.type === "cancelled" || entry.item === handling.itemId);
  if (!handling.events.some(isEffect)) fail(`was handled without an event of type ${expected.join(" or ")}`);
}

/** Whether muster accepted the request: a command by its reaction, any other by marking it as handled. */
function shouldHaveEffect({ action, comment, handling }: UserRequest): boolean {
  if (comment) return comment.reactions.some(({ content }) => content === "+1");
  if (!handling) return false;
  // Reopening an issue whose closure blocks a merge only clears that blocker.
  if (action === "reopens it" && handling.wasMergeBlocked) return false;
  // A cancelled run ignores labels and reopenings, but still ends an item whose issue is closed.
  if (handling.itemId !== undefined) return !handling.wasCancelled || action.startsWith("closes");
  return !handling.wasCancelled && action === "closes it as not_planned";
}

/** Whether a run reviews pull request `number` alone, or its check reports that such a run could not start. */
function hasStandaloneReview({ runs, repo }: World, number: number): boolean {
  const headSha = repo.issues[number - 1].pull?.headSha;
  return (
    runs.values().some(({ state }) => state.started.subject?.pull === number) ||
    [...repo.checkRuns, ...repo.statuses].some(
      ({ sha, output, description }) =>
        sha === headSha && (output?.title ?? description)?.startsWith("The review could not start"),
    )
  );
}

function checkIssues(world: World) {
  const fail = (message: string) => world.fail("one issue for each item", message);
  const numbers = listRegisteredRuns(world).flatMap((run) => listRunItems(run).map(({ delivery }) => delivery.issue));
  for (const issue of world.repo.issues) {
    if (!issue.pull && !world.createdByUsers.has(issue) && !numbers.includes(issue.number))
      fail(`#${issue.number} (${issue.title}) belongs to no item`);
  }
  const open = listRegisteredRuns(world).flatMap((run) =>
    run.open ? listRunItems(run).map((item) => ({ item, run })) : [],
  );
  for (const { item, run } of open) {
    if (item.delivery.issue === null && (run.state.boardSeeded || item === run.state.rootItem))
      fail(`item ${item.id} has none`);
    if (
      item.delivery.issue !== null &&
      open.some((other) => other.item !== item && other.item.delivery.issue === item.delivery.issue)
    )
      fail(`#${item.delivery.issue} is in two open runs`);
  }
}

function getExpectedStatuses(
  { state }: Run,
  { derived: { accepted, dependencyState }, progress: { end, stop, blockers } }: Item,
): string[] {
  if (accepted || end === "merged" || end === "completed") return ["done"];
  const failed = end === "dropped" || (stop && stop.cause !== "checkpoint");
  return failed || state.cancelled || blockers.length + dependencyState.blockedBy.length > 0
    ? ["blocked"]
    : ["todo", "in-progress", "in-review"];
}

function checkLabels(world: World, run: Run) {
  const needingAttention = getAttention(run.state).map(({ item }) => item);
  for (const item of run.state.items.values()) {
    const latest = listRegisteredRuns(world).findLast((candidate) =>
      listRunItems(candidate).some(({ delivery }) => delivery.issue === item.delivery.issue),
    );
    if (item.delivery.issue === null || latest !== run) continue;
    const issue = world.repo.issues[item.delivery.issue - 1];
    const labels = issue.labels.map(({ name }) => name.replace("muster:", ""));
    const expected = getExpectedStatuses(run, item);
    // A label added after a run's final poll may remain, except `muster:todo`, which must start a new run.
    const polledAt = run.lastPolledAt?.get(item.delivery.issue) ?? Infinity;
    const lateRequests = world.requests.filter(({ number, at }) => number === item.delivery.issue && at >= polledAt);
    const todoIndex = lateRequests.findIndex(({ action }) => action === "muster:todo");
    const lastAction = lateRequests.at(-1)?.action ?? "";
    const isLateLabel = (label: string) =>
      label === "todo"
        ? todoIndex >= 0 && lateRequests.slice(todoIndex).some(({ action }) => action.startsWith("closes"))
        : lateRequests.some(({ action }) => action.includes(label));
    // With `merge: auto`, the triage user's `muster:blocked` remains on an unfinished item, to block the merge.
    const blockedBy = issue.events.findLast(({ label }) => label?.name === "muster:blocked")?.actor;
    const isMergeBlocker = (label: string) =>
      label === "blocked" && blockedBy === "mallory" && run.state.definition.merge === "auto" && !item.progress.end;
    const statuses = labels.filter(
      (label) =>
        label !== "needs-attention" && (expected.includes(label) || !(isLateLabel(label) || isMergeBlocker(label))),
    );
    const isExpected = statuses.length === 1 && expected.includes(statuses[0]);
    if (!isExpected || labels.includes("needs-attention") !== needingAttention.includes(item.id))
      world.fail(
        "the labels match the journal",
        `#${item.delivery.issue} has [${labels}], and item ${item.id} is ${expected.join(" or ")}`,
      );
    // Reopening an issue is not a request in a cancelled run, or if a label is added afterwards.
    const mergedAt = world.landedAt.get(`${run.id}/${item.id}`) ?? run.state.started.at;
    const mayStayOpen =
      (run.state.cancelled || lastAction.startsWith("muster:")) &&
      world.requests.some(
        ({ number, action, at }) => number === item.delivery.issue && action === "reopens it" && at >= mergedAt,
      );
    if (item.progress.end === "merged" && issue.state === "open" && !mayStayOpen)
      world.fail("the labels match the journal", `#${item.delivery.issue} is open, and merged`);
  }
}

function checkUsage(world: World, run: Run) {
  const recorded = new Set(run.entries.flatMap((entry) => (entry.type === "turned" ? [entry.lease] : [])));
  const spent = { input: 0, output: 0 };
  for (const lease of run.leases.keys()) {
    const { job, usage } = world.turns.get(`${run.id} ${lease}`) ?? {};
    if (usage && !recorded.has(lease) && !job.hadFault)
      world.fail("the usage adds up", `step ${lease} ended in ${job.name}, and was never recorded`);
    if (usage && recorded.has(lease)) for (const unit of Object.keys(spent)) spent[unit] += usage[unit];
  }
  const { total, by_tag } = createUsageDocument([createRunView(run.state)]);
  for (const [unit, amount] of Object.entries(spent)) {
    const totals = [
      total[unit] ?? 0,
      run.state.spent[unit] ?? 0,
      Object.values(by_tag).reduce((sum, tag) => sum + tag[unit], 0),
    ];
    if (totals.some((reported) => reported !== amount))
      world.fail("the usage adds up", `the agents used ${amount} ${unit} tokens, not ${totals}`);
  }
}

function checkPulls(world: World) {
  const { commits, repo } = world;
  const landed = commits.getLines(getMainTip(world));
  for (const { number, pull } of listOpenRepoPulls(repo)) {
    const owner = getBranchItemKey(world, pull.head);
    if (
      !world.runs.get(owner.split("/")[0]).open ||
      getCommitOutcome(repo, pull.headSha, ["muster/review"]) !== "success"
    )
      continue;
    const baseLines = commits.getLines(commits.mergeBase(repo.refs.get(`refs/heads/${pull.base}`), pull.headSha));
    const added = commits
      .getLines(pull.headSha)
      .filter((line) => !baseLines.includes(line) && !world.divertedLines.has(line));
    const duplicateLine = added.find((line) => landed.includes(line));
    if (duplicateLine) world.fail("nothing lands twice", `#${number} adds "${duplicateLine}", which the base has`);
    const foreignLine = !owner.endsWith("(run)") && added.find((line) => getLineOwner(line) !== owner);
    if (foreignLine)
      world.fail("a pull request shows its own diff alone", `#${number}, of ${owner}, adds "${foreignLine}"`);
  }
}

/** Checks that the base contains every line from a recorded turn or a user's push, unless a user abandoned its item. */
export function checkFinalInvariants(world: World) {
  const landed = world.commits.getLines(getMainTip(world));
  const recorded = listRegisteredRuns(world).flatMap((run) =>
    run.leases.flatMap(({ recorded }, lease) => (recorded && world.turns.get(`${run.id} ${lease}`)?.line) || []),
  );
  const pushed = [...world.pushedLines].flatMap(([line, branch]) => (branch ? [line] : []));
  for (const line of [...recorded, ...pushed].filter((candidate) => !landed.includes(candidate))) {
    const [run, item] = getLineOwner(line).split("/");
    const holders = [getLineOwner(line), ...(world.divertedTo.get(line) ?? [])];
    const isAbandonment = (entry) =>
      entry.type === "cancelled" ||
      (entry.type === "ended" && (holders.includes(`${run}/${entry.item}`) || item === "(run)"));
    if (!world.runs.get(run)?.entries.some(isAbandonment))
      world.fail("no work is lost", `"${line}" never reached the base`);
  }
  if (landed.includes(CONFLICT_MARKER)) world.fail("no work is lost", "a conflict marker reached the base");
}
