// Check runs and commit statuses.
import { getAppSlug } from "./access.ts";
import { emitWebhook } from "./events.ts";
import { hashNameToId, toCheckRunJson } from "./json.ts";
import {
  ApiError,
  type Caller,
  type CheckRun,
  createValidationError,
  type Repo,
  resolveCommitish,
  validateLength,
  type WorkflowRun,
} from "./state.ts";

function checkCommit(repo: Repo, sha: string) {
  if (resolveCommitish(repo, sha) !== sha) throw new ApiError(422, `No commit found for SHA: ${sha}`);
}

function applyCheckFields(repo: Repo, check: CheckRun, fields) {
  const { annotations = [], ...output } = fields.output ?? {};
  if (fields.status === "completed" && !fields.conclusion && !check.conclusion)
    throw createValidationError({ resource: "CheckRun", field: "conclusion", code: "missing_field" });
  check.status = fields.conclusion ? "completed" : (fields.status ?? check.status);
  check.conclusion = check.status === "completed" ? (fields.conclusion ?? check.conclusion) : null;
  check.completedAt = check.status === "completed" ? repo.site.now() : null;
  check.externalId = fields.external_id ?? check.externalId;
  check.detailsUrl = fields.details_url ?? check.detailsUrl;
  check.actions = fields.actions ?? check.actions;
  Object.assign(check.output, output);
  check.annotations.push(...annotations);
}

function emitCheckEvent(repo: Repo, caller: Caller, check: CheckRun) {
  if (check.status !== "completed") return;
  emitWebhook(repo, caller, "check_run", { action: "completed", check_run: toCheckRunJson(repo, check) });
}

/**
 * GitHub adds a workflow token's check run to the suite of an arbitrary workflow run of the commit. The fake picks the
 * newest, which exposes the most bugs.
 */
function chooseSuiteId(repo: Repo, caller: Caller, sha: string): number {
  const run = caller.kind === "actions" ? repo.runs.findLast((candidate) => candidate.sha === sha) : undefined;
  return run?.id ?? hashNameToId(caller.login + sha);
}

export function createCheckRun(repo: Repo, caller: Caller, fields, job?: CheckRun["job"]): CheckRun {
  checkCommit(repo, fields.head_sha);
  const check: CheckRun = {
    id: repo.site.nextId(),
    sha: fields.head_sha,
    name: fields.name,
    app: getAppSlug(caller.login),
    suite: job?.run.id ?? chooseSuiteId(repo, caller, fields.head_sha),
    status: "queued",
    conclusion: null,
    externalId: "",
    detailsUrl: null,
    output: {},
    annotations: [],
    actions: [],
    createdAt: repo.site.now(),
    completedAt: null,
    job,
  };
  applyCheckFields(repo, check, fields);
  repo.checkRuns.push(check);
  emitCheckEvent(repo, caller, check);
  return check;
}

export function updateCheckRun(repo: Repo, caller: Caller, check: CheckRun, fields) {
  if (check.app !== getAppSlug(caller.login))
    throw new ApiError(403, "Invalid app_id - check run can only be modified by the GitHub App that created it.");
  applyCheckFields(repo, check, fields);
  emitCheckEvent(repo, caller, check);
}

export function createStatus(repo: Repo, caller: Caller, sha: string, fields) {
  const { state, context = "default", description = null, target_url: targetUrl = null } = fields;
  checkCommit(repo, sha);
  validateLength("Status", "description", description, 140);
  if (repo.statuses.filter((status) => status.sha === sha && status.context === context).length >= 1000)
    throw createValidationError({
      resource: "Status",
      code: "custom",
      message: "This SHA and context has reached the maximum number of statuses.",
    });
  const { site } = repo;
  const status = {
    id: site.nextId(),
    sha,
    context,
    state,
    description,
    targetUrl,
    author: caller.login,
    createdAt: site.now(),
  };
  repo.statuses.push(status);
  emitWebhook(repo, caller, "status", { id: status.id, sha, context, state });
  return status;
}

const dedupeByKey = (values, getKey) => [...new Map(values.map((value) => [getKey(value), value])).values()];

export const listCheckRuns = (repo: Repo, sha: string): CheckRun[] =>
  dedupeByKey(
    repo.checkRuns.filter((check) => check.sha === sha),
    (check) => `${check.suite} ${check.name}`,
  );

export const listCommitStatuses = (repo: Repo, sha: string) =>
  dedupeByKey(
    repo.statuses.filter((status) => status.sha === sha),
    (status) => status.context,
  );

/** Only the jobs of runs triggered by these events count toward a pull request. */
const ROLLUP_EVENTS = ["push", "pull_request", "pull_request_review", "pull_request_target", "merge_group"];
export const listRollupChecks = (repo: Repo, sha: string) =>
  listCheckRuns(repo, sha).filter(({ job }) => !job || ROLLUP_EVENTS.includes(job.run.event));

/** Only each workflow's latest suite counts toward a merge. */
function isSuperseded(repo: Repo, { suite, sha }: CheckRun): boolean {
  const runs = repo.runs.filter((run) => run.sha === sha);
  const suiteRun = runs.find(({ id }) => id === suite);
  return (
    suiteRun !== undefined &&
    runs.some(({ id, path, event }) => id > suite && path === suiteRun.path && event === suiteRun.event)
  );
}

/** Returns the conclusion of `run`, unless a check run that was added to its suite is pending or failed. */
export function getSuiteConclusion(run: WorkflowRun): string | null {
  if (!["success", "skipped"].includes(run.conclusion)) return run.conclusion;
  const attachedChecks = listCheckRuns(run.repo, run.sha).filter(({ suite, job }) => suite === run.id && !job);
  return (attachedChecks.find(({ conclusion }) => conclusion === null || conclusion === "failure") ?? run).conclusion;
}

function listCheckOutcomes(repo: Repo, sha: string): { name: string; outcome: string }[] {
  const getOutcome = ({ conclusion }) =>
    conclusion ? (["success", "neutral", "skipped"].includes(conclusion) ? "success" : "failure") : "pending";
  return [
    ...listRollupChecks(repo, sha)
      .filter((check) => !isSuperseded(repo, check))
      .map((check) => ({
        name: check.name,
        outcome: getOutcome(check),
      })),
    ...listCommitStatuses(repo, sha).map(({ context, state }) => ({
      name: context,
      outcome: state === "error" ? "failure" : state,
    })),
  ];
}

export const getWorstOutcome = (outcomes: string[]) =>
  ["failure", "pending"].find((outcome) => outcomes.includes(outcome)) ?? "success";

/** Returns `success`, `pending` or `failure` for the checks in `names`, or for all checks if it is omitted. */
export function getCommitOutcome(repo: Repo, sha: string, names?: string[]): string {
  const outcomes = listCheckOutcomes(repo, sha).filter(({ name }) => !names || names.includes(name));
  const missing = names?.some((name) => !outcomes.some((candidate) => candidate.name === name));
  return getWorstOutcome([...outcomes.map(({ outcome }) => outcome), ...(missing ? ["pending"] : [])]);
}
