// Simulated users: they act at random while faults are enabled, and afterwards do what muster requests.
import { getBranchName } from "../../src/engine/landing/branches.ts";
import { getObjectedMerge } from "../../src/engine/landing/objections.ts";
import { isApproved } from "../../src/engine/state/item.ts";
import { getAttention } from "../../src/engine/view/attention.ts";
import { getCommitOutcome } from "../support/github/model/checks.ts";
import { computeMergedTree, listOpinionatedReviews, listPullChanges } from "../support/github/model/pulls.ts";
import { ApiError, listOpenRepoPulls, type PullIssue } from "../support/github/model/state.ts";
import { breakBase, pushIncompatibleChange, repairBase } from "./base-changes.ts";
import { CONFLICT_MARKER, joinWithNewlines, splitNonEmptyLines } from "./commits.ts";
import type { USER_ACTION_WEIGHTS } from "./faults.ts";
import { launchJob } from "./jobs.ts";
import { addExternalBlocker, closeExternalBlockers, editIssue, labelPull, mergeTeammateFix } from "./objections.ts";
import { findPurge, pushDumpAndPurge } from "./purges.ts";
import { formatItemBody } from "./scenario.ts";
import { SECOND } from "./time.ts";
import { passesVerify } from "./verify.ts";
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

/** The journal events that each request may cause. */
const ALLOWED_EVENTS = {
  "muster:todo": ["reopened"],
  "muster:blocked": ["held"],
  "muster:done": ["ended"],
  "muster:in-review": [],
  "/muster retry": ["reopened"],
  "/muster answer Go on.": ["answered"],
  "/muster review": ["review_requested"],
  "/muster cancel": ["ended", "cancelled"],
  "/muster status": [],
};

const listOpenRuns = (world: World) => listRegisteredRuns(world).filter(({ open }) => open);
const hasPassingReview = ({ repo, pull }: PullIssue) =>
  getCommitOutcome(repo, pull.headSha, ["muster/review"]) === "success";
const isLeftAsFlaky = ({ body }: PullIssue) => /Not merged yet:.*flaky/.test(body);
const canMergeCleanly = ({ repo, pull }: PullIssue) =>
  computeMergedTree(repo, repo.refs.get(`refs/heads/${pull.base}`), pull.headSha);
/** Alice merges neither a commit that she has purged, nor the conflict markers that a replay after a purge can leave. */
const canUserMerge = (world: World, issue: PullIssue) =>
  canMergeCleanly(issue) &&
  !findPurge(world, issue.pull.headSha) &&
  !(world.purges.length > 0 && world.commits.getLines(issue.pull.headSha).includes(CONFLICT_MARKER));

function recordRequest(world: World, number: number, action: string, allowedEvents: string[], comment?) {
  world.log("alice", () => `#${number}: ${action}`);
  const request: UserRequest = { number, action, allowedEvents, at: Date.now(), comment, appliedTo: new Set() };
  world.requests.push(request);
  return request;
}

/** Runs `action`, and returns the node ID of the timeline event that it adds to issue `number`, if any. */
function captureEventId(world: World, number: number, action: () => void): string | undefined {
  const { events } = world.repo.issues[number - 1];
  const index = events.length;
  action();
  return events[index] && `E_${events[index].id}`;
}

function sendRequest(world: World, number: number, action: keyof typeof ALLOWED_EVENTS) {
  const comment = action.startsWith("/") ? world.alice.comment(number, action) : undefined;
  const nodeId = comment ? `IC_${comment.id}` : captureEventId(world, number, () => world.alice.label(number, action));
  world.createdByUsers.add(comment);
  recordRequest(world, number, action, ALLOWED_EVENTS[action], comment).nodeId = nodeId;
}

function mergePull(world: World, issue: PullIssue) {
  const { alice, random, commits } = world;
  const { number, pull } = issue;
  const mergeOptions = {
    method: random.pick(["squash", "merge", "rebase"]),
    deleteBranch: random.pick([false, "button", "api"]),
  };
  // Merging a draft, a stacked or an unapproved pull request takes all its lines, whoever owns or approved them.
  if (pull.draft || pull.base !== "main" || !hasPassingReview(issue))
    for (const line of commits.getLines(pull.headSha)) world.divertedLines.add(line);
  if (pull.base !== "main") {
    const holder = getBranchItemKey(world, pull.base);
    const existing = commits.getLines(world.repo.refs.get(`refs/heads/${pull.base}`));
    for (const line of commits.getLines(pull.headSha).filter((each) => !existing.includes(each)))
      world.divertedTo.set(line, [...(world.divertedTo.get(line) ?? []), holder]);
  }
  if (pull.draft) recordRequest(world, number, "marks it ready", ["answered"]);
  if (pull.draft) alice.markReady(number);
  try {
    alice.merge(number, mergeOptions);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    alice.merge(number, Object.assign(mergeOptions, { method: "squash" }));
  }
  world.log("alice", () => `#${number}: merges ${pull.headSha} into ${pull.base} ${JSON.stringify(mergeOptions)}`);
}

function pushUserCommit(world: World, branch: string, owner: string, paths: string[]) {
  const line = `${owner} push ${world.pushedLines.size}`;
  const path = world.random.pick([...paths, `alice-${world.pushedLines.size}.txt`]);
  const before = world.commits.read(world.repo.refs.get(`refs/heads/${branch}`), path) ?? "";
  world.pushedLines.set(line, branch);
  const sha = world.alice.push(branch, { [path]: `${before}${line}\n` });
  world.log("alice", () => `pushes "${line}" in ${path} to ${branch}: ${sha}`);
}

/**
 * Reverts the lines that Alice pushed to the single branch of `run` and that the base lacks. Returns false if
 * there are none.
 */
function revertUserCommits(world: World, run: string, reason: string): boolean {
  const { state } = world.runs.get(run);
  const head = getBranchName(state, state.rootItem);
  const headSha = world.repo.refs.get(`refs/heads/${head}`) ?? /create it from (\w+)/.exec(reason)?.[1];
  const landed = world.commits.getLines(getMainTip(world));
  const isUserLine = (line: string) => getLineOwner(line) === `${run}/(run)` && !landed.includes(line);
  const files = Object.entries(headSha ? world.commits.getFiles(headSha) : {}).filter(([, text]) =>
    splitNonEmptyLines(text).some(isUserLine),
  );
  if (files.length === 0) return false;
  for (const line of world.commits.getLines(headSha).filter(isUserLine)) world.pushedLines.set(line, null);
  const reverted = files.map(([path, text]) => [
    path,
    joinWithNewlines(splitNonEmptyLines(text).filter((line) => !isUserLine(line))) || null,
  ]);
  const sha = world.alice.push(head, Object.fromEntries(reverted), { from: headSha });
  world.log("alice", () => `reverts her commits on ${head}: ${sha}`);
  return true;
}

const listActiveIssues = (world: World) =>
  listOpenRuns(world).flatMap((run) => listRunItems(run).flatMap(({ delivery }) => delivery.issue ?? []));
const listOpenItemIssues = (world: World, predicate = (_item) => true) =>
  listOpenRuns(world)
    .flatMap(({ state }) => state.order.filter(predicate).flatMap(({ delivery }) => delivery.issue ?? []))
    .filter((number) => world.repo.issues[number - 1].state === "open");
const listActivePulls = (world: World) =>
  listOpenRepoPulls(world.repo).filter(({ pull }) => listOpenRuns(world).some(({ id }) => pull.head.includes(id)));

/** For each action: a function that lists its current targets, and a function that performs it on one target. */
export const USER_ACTIONS: Record<
  keyof typeof USER_ACTION_WEIGHTS,
  [(world: World) => unknown[], (world: World, target) => void]
> = {
  "a person labels": [
    listActiveIssues,
    (world, number) =>
      sendRequest(
        world,
        number,
        world.random.pick([
          "muster:todo",
          "muster:todo",
          "muster:blocked",
          "muster:blocked",
          "muster:done",
          "muster:in-review",
        ]),
      ),
  ],
  "a person closes or reopens an issue": [
    listActiveIssues,
    (world, number) => {
      const reason = world.repo.issues[number - 1].state === "open" && world.random.pick(["completed", "not_planned"]);
      const request = recordRequest(
        world,
        number,
        reason ? `closes it as ${reason}` : "reopens it",
        reason ? ["ended", "cancelled"] : ["reopened"],
      );
      request.nodeId = captureEventId(world, number, () =>
        reason ? world.alice.close(number, reason) : world.alice.reopen(number),
      );
    },
  ],
  "a person comments": [
    (world) => [...listActiveIssues(world), ...listActivePulls(world).map(({ number }) => number)],
    (world, number) => {
      const commands = ["/muster retry", "/muster answer Go on.", "/muster review", "/muster status"];
      sendRequest(world, number, world.random.maybe(0.05) ? "/muster cancel" : world.random.pick(commands));
    },
  ],
  "a person asks as a run ends, or after": [
    (world) =>
      listRegisteredRuns(world)
        .filter(({ state }) => state.cancelled || state.order.every(({ progress }) => progress.end))
        .flatMap((run) => listRunItems(run).flatMap(({ delivery }) => [delivery.issue, delivery.pull].filter(Boolean))),
    (world, number) => {
      const labels = world.repo.issues[number - 1].pull ? [] : ["muster:todo", "muster:blocked"];
      sendRequest(world, number, world.random.pick(["/muster retry", "/muster status", "/muster review", ...labels]));
    },
  ],
  "a stranger labels and comments": [
    listActiveIssues,
    (world, number) => {
      const label = world.random.pick(["muster:done", "muster:blocked"]);
      recordRequest(world, number, `${label}, from mallory`, []);
      world.createdByUsers.add(world.triageUser.comment(number, "/muster cancel"));
      world.triageUser.label(number, label);
    },
  ],
  "a person pushes to a pull request": [
    listActivePulls,
    (world, issue) => {
      const paths = listPullChanges(issue)
        .map(({ path }) => path)
        .filter((path) => path.endsWith(".txt"));
      pushUserCommit(world, issue.pull.head, getBranchItemKey(world, issue.pull.head), paths.slice(0, 1));
    },
  ],
  "a person pushes to the base": [() => ["main"], (world) => pushUserCommit(world, "main", "main", ["shared.txt"])],
  "a person changes an interface on the base": [() => ["main"], pushIncompatibleChange],
  "a person breaks the base": [(world) => (passesVerify(world, getMainTip(world)) ? ["main"] : []), breakBase],
  "a person repairs the base": [(world) => (passesVerify(world, getMainTip(world)) ? [] : ["main"]), repairBase],
  "a person purges a commit from the base": [(world) => (world.isPurgePending ? [] : ["main"]), pushDumpAndPurge],
  "a person edits an approved issue": [(world) => listOpenItemIssues(world, isApproved), editIssue],
  "a stranger closes an issue": [
    listOpenItemIssues,
    (world, number) => {
      recordRequest(world, number, "closes it, as mallory", []);
      world.triageUser.close(number, world.random.pick(["completed", "not_planned"]));
    },
  ],
  "a teammate's own fix closes an issue": [
    listOpenItemIssues,
    (world, number) => {
      recordRequest(world, number, "closes it by bob's own fix", ["ended"]);
      mergeTeammateFix(world, number);
    },
  ],
  "a person updates a branch": [
    (world) =>
      listActivePulls(world).filter(
        (issue) =>
          issue.pull.base === "main" &&
          canMergeCleanly(issue) &&
          !world.commits.getAncestors(issue.pull.headSha).has(getMainTip(world)),
      ),
    (world, { number, pull }) => {
      // A rebase would copy a purged commit, which would then be Alice's own change.
      const method = findPurge(world, pull.headSha) ? "merge" : world.random.pick(["merge", "rebase"]);
      world.alice.updateBranch(number, method);
      world.log("alice", () => `#${number}: updates its branch by ${method}: ${pull.headSha}`);
    },
  ],
  "a person requests changes": [
    listActivePulls,
    (world, { number }) => {
      recordRequest(world, number, "bob requests changes", ["reopened"]);
      world.bob.review(number, "REQUEST_CHANGES", "Once more.");
    },
  ],
  "a stranger labels a pull request": [listActivePulls, labelPull],
  "a person adds a blocker": [
    (world) => listOpenRuns(world).flatMap(({ state }) => state.order.flatMap(({ delivery }) => delivery.issue ?? [])),
    addExternalBlocker,
  ],
  "a person closes a pull request": [
    listActivePulls,
    (world, { number }) => {
      recordRequest(world, number, "closes it", ["closed"]);
      world.alice.close(number);
    },
  ],
  "a person merges": [
    (world) => listActivePulls(world).filter((issue) => !issue.pull.draft && canUserMerge(world, issue)),
    mergePull,
  ],
  "a person pushes and merges at once": [
    (world) => USER_ACTIONS["a person merges"][0](world),
    (world, issue) => {
      pushUserCommit(world, issue.pull.head, getBranchItemKey(world, issue.pull.head), []);
      mergePull(world, issue);
    },
  ],
  "a person merges a draft": [
    (world) => listActivePulls(world).filter((issue) => issue.pull.draft && canUserMerge(world, issue)),
    mergePull,
  ],
  "a person cancels a job": [
    (world) => [...world.jobs],
    (world, job) => world.log(job.name, () => "is cancelled") ?? job.interrupt(),
  ],
  "a runner is lost": [(world) => [...world.jobs], (_, job) => void job.die()],
  "a second driver joins": [
    (world) => (world.jobs.size > 0 ? listOpenRuns(world) : []),
    (world, { id }) => launchJob(world, { run: id }),
  ],
};

export function openIssues(world: World) {
  for (const item of world.scenario.items) world.alice.openIssue(item.title, formatItemBody(item));
  for (const issue of world.repo.issues) world.createdByUsers.add(issue);
}

export function requestRun(world: World) {
  const { start, items } = world.scenario;
  const inputs = {
    goal: { goal: "Build the shop" },
    plan: { plan: "plan.md" },
    issues: { issues: items.map(({ id }) => id).join() },
  };
  if (start !== "labels") return void world.alice.dispatch(inputs[start]);
  for (const [index, { id }] of items.entries())
    world.scheduleTask(index * world.random.pick([0, 1, 5]) * SECOND, () =>
      sendRequest(world, Number(id), "muster:todo"),
    );
}

function resolveAttention(world: World, { id, state }: Run): boolean {
  if (state.rootItem.delivery.issue === null) return false;
  const attentionItems = getAttention(state).filter(({ cause }) => cause !== "blocker");
  for (const { item, cause, reason } of attentionItems) {
    const {
      delivery: { issue },
    } = state.items.get(item) ?? state.rootItem;
    const needsAnswer = ["checkpoint", "base", "unapproved"].includes(cause) || (cause === "question" && issue);
    if (state.halt?.cause === cause) world.alice.dispatch({ run: id });
    else if (reason.includes("a person pushed conflict") && revertUserCommits(world, id, reason)) return true;
    else if (needsAnswer && (issue || attentionItems.length === 1 || cause === "checkpoint"))
      sendRequest(world, issue ?? state.rootItem.delivery.issue, "/muster answer Go on.");
    else
      sendRequest(
        world,
        issue ?? state.rootItem.delivery.issue,
        issue && world.random.maybe(0.5) ? "muster:todo" : "/muster retry",
      );
    if (!issue) break;
  }
  return attentionItems.length > 0;
}

/** Removes a blocking label, requests a review of an edit, or merges a pull request whose issue is closed. */
function clearObjections(world: World, { state }): boolean {
  return listRunItems({ state }).some((item) => {
    const blocker = getObjectedMerge(state, item)?.blocker;
    const pull = world.repo.issues[item.delivery.pull - 1];
    if (!blocker || !item.derived.accepted || pull.state !== "open" || state.cancelled) return false;
    const labeled = world.repo.issues[(blocker.issue ?? pull.number) - 1];
    if (labeled.labels.some(({ name }) => name === blocker.detail)) world.alice.unlabel(labeled.number, blocker.detail);
    else if (blocker.code === "issue_closed" && hasPassingReview(pull) && canUserMerge(world, pull))
      mergePull(world, pull);
    else if (blocker.code === "issue_edited") sendRequest(world, blocker.issue, "/muster review");
    else return false;
    return true;
  });
}

/** Performs the user actions that muster is waiting for. Returns false if there are none. */
export function unblockRuns(world: World): boolean {
  if (listRegisteredRuns(world).length === 0 && world.scenario.start !== "labels") return requestRun(world) ?? true;
  if (repairBase(world) || closeExternalBlockers(world)) return true;
  let acted =
    listOpenRuns(world).filter((run) => resolveAttention(world, run) || clearObjections(world, run)).length > 0;
  for (const issue of acted ? [] : listActivePulls(world)) {
    if (issue.state !== "open" || issue.pull.base !== "main" || !hasPassingReview(issue) || !canUserMerge(world, issue))
      continue;
    const hasChangeRequest = listOpinionatedReviews(issue).some(({ state }) => state === "CHANGES_REQUESTED");
    if (hasChangeRequest) world.bob.review(issue.number, "APPROVE");
    else if (world.scenario.definition.merge === "manual" || issue.pull.draft || isLeftAsFlaky(issue))
      mergePull(world, issue);
    else continue;
    acted = true;
  }
  return acted;
}

/**
 * Cancels one item that still has blockers. Call it when no other action is left: its blocker was then dropped, or the
 * blocker's run was cancelled.
 */
export function cancelBlockedItem(world: World): boolean {
  const blockedItem = listOpenRuns(world)
    .flatMap(listRunItems)
    .find(({ progress }) => progress.blockers.length > 0 && !progress.end);
  if (blockedItem) sendRequest(world, blockedItem.delivery.issue, "/muster cancel");
  return blockedItem !== undefined;
}
