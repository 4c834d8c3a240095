import type { Step } from "../../schema/events.ts";
import type { Note } from "../../schema/prompt.ts";
import type { Failure, ItemSpec, Plan, Report, Result, Verdict } from "../../schema/results.ts";
import type { Usage } from "../../schema/usage.ts";
import type { Stage, Status } from "../../schema/workflow.ts";
import { getBranchName, getBranchOwner, getBranchPrefix } from "../landing/branches.ts";
import { getBlockedReason, getItemStatus } from "../state/board.ts";
import { getCaps } from "../state/caps.ts";
import { getStage, getStageLabels, hasStage, isFanOut, isWorkStage } from "../state/cursor.ts";
import { type Item, isApproved } from "../state/item.ts";
import { getItem, getLeaseUsage, type Lease, type State, usesPullRequests } from "../state/state.ts";
import { type Attention, getAttention, getRunState, type RunState } from "./attention.ts";

export interface ItemView extends ItemSpec {
  status: Status;
  /** A refinement of `status`: an item in progress is `working`, or `in_review` while it is verified or reviewed. */
  phase: "todo" | "working" | "in_review" | "blocked" | "accepted" | "merged" | "completed" | "dropped";
  /** Such as ["pass 1", "attempt 2", "review"]; empty when it is at no stage. */
  stage: string[];
  /** Id of its running step. */
  step: number | null;
  waitsFor: string[];
  /** Items that it is ordered after only because they change the same files, or precede it in a chain. */
  after: string[];
  /** Dependencies whose code is excluded from its upstream. */
  missing: string[];
  /** Describes the change together with which it fails `verify`, until its worker is told. */
  incompatibleChange?: string;
  attempts: number;
  reason: string | null;
  branch: string | null;
  issue: number | null;
  pull_request: number | null;
  changedFiles: string[];
  verify: "passed" | "failed" | "not run";
  report: Report | null;
  verdict: Verdict | null;
}

export interface StepView {
  id: number;
  kind: Step["kind"];
  /** An item's id, `ROOT_ITEM_ID`, or null for the base check and the merge train. */
  item: string | null;
  /** Set for a check of the merge train: of all its items together, or after a failure, of a part or of the base alone. */
  train?: "batch" | "bisect" | "base";
  /** The item's attempt count so far, across passes and reopenings. */
  attempt: number;
  driver: string;
  /** Id of the workflow run that executed it. */
  job: string | null;
  startedAt: number;
  endedAt: number | null;
  passed: boolean | null;
  flaky?: boolean;
  /** The hosts that the gateway refused. */
  refusedHosts?: string[];
  /** The output of a `verify` step. */
  output: string | null;
  turn: {
    role: string;
    /** `<agent>:workflow:<role>` */
    tag: string;
    purpose: "work" | "repair" | "catch_up";
    stage: string[];
    /** Null while the turn runs, or if its driver was lost before it recorded any. */
    usage: Usage | null;
    /** The usage so far, while the turn runs. */
    runningUsage?: Usage;
    result: Result | null;
    failure: Failure | null;
  } | null;
}

/** A run as plain data, for all reports and displays. */
export interface RunView {
  run: string;
  workflow: string;
  goal: string;
  base: string;
  shared: boolean;
  state: RunState;
  startedAt: number;
  updatedAt: number;
  attention: Attention[];
  /** The merges whose trees had not passed `verify`. `passed` is null until it has run. */
  unverifiedMerges: { commit: string; passed: boolean | null }[];
  /** The latest plan. Its items are added to the run once it is approved. */
  plan: Plan | null;
  answers: { question: string; answer: string }[];
  items: ItemView[];
  /** Represents the run itself: the design and final stages, the tracking issue, and the combined pull request. */
  rootItem: ItemView;
  steps: StepView[];
  notes: Note[];
  usage: Usage;
  caps: { usd: number; tokens: number };
  /** The agents that wait for their subscription's usage window, with the timestamp of its reset. */
  usageWindows: { agent: string; resetsAt: number }[];
  /** The resources that the workflow creates on GitHub. */
  creates: { issues: boolean; pulls: "each" | "one" | "none"; branchPrefix: string };
}

/** `liveUsages` has the usage of running turns, by step id, that is newer than the journal's. */
export function createRunView(state: State, liveUsages?: ReadonlyMap<number, Usage>): RunView {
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
      passed: result?.passed ?? null,
    })),
    plan: state.plan,
    answers: state.answers,
    items: [...state.items.values()].map((item) => createItemView(state, item)),
    rootItem: createItemView(state, state.rootItem),
    steps: state.leases.map((lease) => createStepView(state, lease, liveUsages?.get(lease.id))),
    notes: state.notes,
    usage: state.spent,
    caps: getCaps(state),
    usageWindows: [...state.usageWindows]
      .map(([agent, resetsAt]) => ({ agent, resetsAt }))
      .filter(({ resetsAt }) => resetsAt > state.updatedAt && !state.cancelled),
    creates: getCreatedResources(state),
  };
}

function getCreatedResources(state: State): RunView["creates"] {
  const { stages } = state.definition;
  const isPullRequestStage = (stage: Stage): boolean => stage.kind === "pull_request";
  const hasPullPerItem = hasStage(
    stages,
    (stage) => isFanOut(stage) && "body" in stage && hasStage(stage.body, isPullRequestStage),
  );
  return {
    issues: hasStage(stages, ({ kind }) => kind === "board_seed") && state.started.given?.from !== "issues",
    pulls: hasPullPerItem ? "each" : hasStage(stages, isPullRequestStage) ? "one" : "none",
    branchPrefix: getBranchPrefix(state),
  };
}

export function getVerifyOutcome(state: State, item: Item): ItemView["verify"] {
  const check = item.code.head && state.checks.get(item.code.head.tree);
  return check ? (check.passed ? "passed" : "failed") : "not run";
}

function getItemPhase(state: State, item: Item): ItemView["phase"] {
  const status = getItemStatus(item);
  if (item.progress.end || status === "blocked" || status === "todo")
    return item.progress.end ?? (status === "todo" ? "todo" : "blocked");
  if (status === "done") return "accepted";
  return status === "claimed" || isWorkStage(getStage(state.definition.stages, item.progress.cursor))
    ? "working"
    : "in_review";
}

function getAwaitedDependencies(state: State, item: Item): string[] {
  if (
    item.progress.end ||
    item.progress.stop ||
    item.progress.lease ||
    item.derived.accepted ||
    state.pendingSteps.has(item) ||
    item === state.rootItem
  )
    return [];
  const { parents, blockedBy } = item.derived.dependencyState;
  const isReady = (parent: Item): boolean =>
    isApproved(item) ? parent.derived.accepted : parent.code.commitForDependents?.early === false;
  return [...blockedBy, ...parents.filter((id) => !isReady(getItem(state, id)))];
}

export function createItemView(state: State, item: Item): ItemView {
  const branchOwner = getBranchOwner(state, item);
  const hasBranch =
    item.delivery.desiredTip &&
    (usesPullRequests(state) || item === state.rootItem ? branchOwner.delivery.publish || item.progress.stop : true);
  const atStage = item.progress.cursor && !item.progress.end && getStage(state.definition.stages, item.progress.cursor);
  return {
    ...item.plan.spec,
    status: getItemStatus(item),
    phase: getItemPhase(state, item),
    stage: item.progress.cursor && atStage ? getStageLabels(state.definition.stages, item.progress.cursor) : [],
    step: item.progress.lease?.id ?? null,
    waitsFor: getAwaitedDependencies(state, item),
    after: item.plan.after,
    missing: item.derived.dependencyState.missing,
    ...(item.progress.incompatibleChange && { incompatibleChange: item.progress.incompatibleChange }),
    attempts: item.progress.attempts,
    reason: getBlockedReason(item),
    branch: hasBranch ? getBranchName(state, branchOwner) : null,
    issue: item.delivery.issue,
    pull_request:
      item.delivery.pull ??
      (item.delivery.desiredTip && !item.delivery.publish && !item.progress.stop ? state.rootItem.delivery.pull : null),
    changedFiles: item.code.files,
    verify: item.review.report || item.delivery.desiredTip ? getVerifyOutcome(state, item) : "not run",
    report: item.review.report,
    verdict: item.review.verdict,
  };
}

function createStepView(state: State, lease: Lease, liveUsage = lease.metered): StepView {
  const { id, step, driver, startedAt, endedAt, attempt, check, turn, refusedHosts } = lease;
  const job = state.jobs.get(driver) ?? null;
  const common = {
    id,
    kind: step.kind,
    item: step.item,
    ...(step.kind === "verify" && step.train && { train: step.commit === step.base ? ("base" as const) : step.train }),
    attempt,
    driver,
    job,
    startedAt,
    endedAt,
    passed: check?.passed ?? null,
    ...(check?.flaky && { flaky: true }),
    ...(refusedHosts && { refusedHosts }),
    output: check?.output ?? null,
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
      usage: endedAt === null ? null : getLeaseUsage(lease),
      ...(endedAt === null && liveUsage && { runningUsage: liveUsage }),
      result: answer && "result" in answer ? answer.result : null,
      failure: answer && "failure" in answer ? answer.failure : null,
    },
  };
}
