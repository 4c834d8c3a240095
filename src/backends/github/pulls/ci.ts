// Derives the CI status from a commit's checks.
import type { CheckState, CheckStates } from "../../../engine/landing/base-ci.ts";
import type { PullFacts } from "../../../engine/landing/merge-blockers.ts";
import type { CheckRun, CheckSuite, CommitStatus, Pull } from "./read.ts";

export const CHECK_NAME = "muster/review";
/** Matches muster's own workflows, whose wake-up jobs also appear on a pull request. */
export const MUSTER_WORKFLOW_PATTERN = /^muster\b/i;

const FAILED_CONCLUSIONS = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const PASSED_CONCLUSIONS = ["SUCCESS", "NEUTRAL", "SKIPPED"];
/** GitHub counts a workflow run toward a pull request only if one of these events triggered it. */
const PULL_EVENT_PATTERN = /^(push|pull_request(_review|_target)?|deployment(_status)?)$/;

type CheckContexts = (CheckRun | CommitStatus | null)[];

export interface CheckResult {
  name: string;
  /** GitHub's conclusion or status state. Null while the check is running. */
  conclusion: string | null;
  description: string | null;
  /** The ID of its GitHub Actions job. */
  job: number | null;
}

export interface CiStatus {
  /**
   * `unfinished` includes cancelled checks. `broken` means that a workflow run failed although none of its jobs did.
   */
  state: PullFacts["ciState"];
  failures: CheckResult[];
}

/** Returns the check runs and statuses that were read for the head of the pull request. */
export function getCheckContexts({ headRef, headRefOid }: Pull): CheckContexts {
  return (headRef?.target.oid === headRefOid && headRef.target.statusCheckRollup?.contexts.nodes) || [];
}

function getCheckRuns(contexts: CheckContexts): CheckRun[] {
  return contexts
    .filter((context) => context !== null && "name" in context)
    .sort((a, b) => a.databaseId - b.databaseId);
}

/** Returns the check runs named `muster/review` that would block a merge. */
export function getNonPassingReviewRuns(contexts: CheckContexts): CheckRun[] {
  return getCheckRuns(contexts).filter(
    ({ name, conclusion }) => name === CHECK_NAME && !PASSED_CONCLUSIONS.includes(conclusion ?? ""),
  );
}

/**
 * Returns the latest suite of each workflow and event, excluding muster's own. A commit also keeps the earlier ones.
 */
function getLatestSuites(contexts: CheckContexts, listedSuites: CheckSuite[]): Map<number, CheckSuite> {
  const allSuites = [...listedSuites, ...getCheckRuns(contexts).map(({ checkSuite }) => checkSuite)];
  const latest = new Map<string, CheckSuite>();
  for (const suite of allSuites.sort((a, b) => a.databaseId - b.databaseId)) {
    const run = suite.workflowRun;
    if (run && !MUSTER_WORKFLOW_PATTERN.test(run.workflow.name)) latest.set(`${run.workflow.id} ${run.event}`, suite);
  }
  return new Map([...latest.values()].map((suite) => [suite.databaseId, suite]));
}

/** Returns the latest result of each check. */
export function getCheckResults(contexts: CheckContexts, suites = getLatestSuites(contexts, [])): CheckResult[] {
  const latest = new Map<string, CheckResult>();
  for (const { databaseId, name, conclusion, title: description, checkSuite } of getCheckRuns(contexts)) {
    // GitHub attaches a check created with a workflow token to an arbitrary workflow run of the commit.
    const run = name === CHECK_NAME ? null : checkSuite.workflowRun;
    if (!run) latest.set(name, { name, conclusion, description, job: null });
    else if (suites.has(checkSuite.databaseId))
      latest.set(`${checkSuite.databaseId} ${name}`, {
        name: `${run.workflow.name} / ${name}`,
        conclusion,
        description,
        job: databaseId,
      });
  }
  const statuses = contexts.filter((entry) => entry !== null && "context" in entry);
  const toConclusion = (state: string): string | null => (state === "PENDING" || state === "EXPECTED" ? null : state);
  return [
    ...latest.values(),
    ...statuses.map((entry) => ({
      name: entry.context,
      conclusion: toConclusion(entry.state),
      description: entry.description,
      job: null,
    })),
  ];
}

/** If several events ran a check of the same name, a failure takes precedence, and then a run in progress. */
export function getCheckStates(contexts: CheckContexts): CheckStates {
  const results = getCheckResults(contexts);
  const selectEntries = (state: CheckState, conclusions: (string | null)[]): [string, CheckState][] =>
    results.filter(({ conclusion }) => conclusions.includes(conclusion)).map(({ name }) => [name, state]);
  return new Map([
    ...selectEntries("passed", ["SUCCESS"]),
    ...selectEntries("running", [null]),
    ...selectEntries("failed", FAILED_CONCLUSIONS),
  ]);
}

/** A workflow run that is waiting or failed to start has no jobs, so only its suite's conclusion reveals it. */
function getSuiteConclusions(contexts: CheckContexts, suites: Map<number, CheckSuite>): (string | null)[] {
  const getSuiteId = ({ checkSuite }: CheckRun): number => checkSuite.databaseId;
  const suiteIdsWithJobs = new Set(
    getCheckRuns(contexts).flatMap((run) => (run.name === CHECK_NAME ? [] : getSuiteId(run))),
  );
  // A suite's conclusion is that of its worst check run, which may be muster's own.
  const ambiguousSuiteIds = getNonPassingReviewRuns(contexts)
    .map(getSuiteId)
    .filter((id) => suiteIdsWithJobs.has(id));
  return [...suites.values()]
    .filter(
      ({ databaseId, workflowRun }) =>
        PULL_EVENT_PATTERN.test(workflowRun?.event ?? "") && !ambiguousSuiteIds.includes(databaseId),
    )
    .map(({ conclusion }) => conclusion);
}

export function getCiStatus(pull: Pull): CiStatus {
  const { headRef, headRefOid } = pull;
  if (headRef?.target.oid !== headRefOid) return { state: "unseen", failures: [] };
  const contexts = getCheckContexts(pull);
  const suites = getLatestSuites(contexts, headRef.target.checkSuites?.nodes.filter((suite) => suite !== null) ?? []);
  const results = getCheckResults(contexts, suites).filter(({ name }) => name !== CHECK_NAME);
  const failures = results.filter(({ conclusion }) => FAILED_CONCLUSIONS.includes(conclusion ?? ""));
  if (failures.length > 0) return { state: "failed", failures };
  const suiteConclusions = getSuiteConclusions(contexts, suites);
  if (suiteConclusions.some((conclusion) => FAILED_CONCLUSIONS.includes(conclusion ?? "")))
    return { state: "broken", failures };
  if (suiteConclusions.includes("ACTION_REQUIRED")) return { state: "approval", failures };
  const conclusions = [...suiteConclusions, ...results.map(({ conclusion }) => conclusion)];
  if (conclusions.some((conclusion) => !PASSED_CONCLUSIONS.includes(conclusion ?? "")))
    return { state: "unfinished", failures };
  if (results.length === 0) return { state: "none", failures };
  return { state: results.every(({ conclusion }) => conclusion === "SKIPPED") ? "skipped" : "passed", failures };
}
