// Check runs, statuses, and Actions.
import {
  createCheckRun,
  createStatus,
  getWorstOutcome,
  listCheckRuns,
  listCommitStatuses,
  updateCheckRun,
} from "../model/checks.ts";
import {
  formatTimestamp,
  getAppId,
  getRepoApiUrl,
  getRepoWebUrl,
  hashNameToId,
  toCheckRunJson,
  toRepoJson,
  toRunJson,
  toUserJson,
} from "../model/json.ts";
import { dispatchWorkflow, getWorkflow, listWorkflows } from "../model/runs.ts";
import { ApiError, filterListed, requireFound, resolveCommitish } from "../model/state.ts";
import { findById, Page, Reply, type Routes, wrapInKey } from "./route.ts";

const requireCheckRun = ({ repo, path }) => requireFound(findById(repo.checkRuns, path.check_run_id ?? path.job_id));
const requireRun = ({ repo, path }) => requireFound(findById(repo.runs, path.run_id));

function requireCommit({ repo, path }) {
  const sha = resolveCommitish(repo, path.ref);
  if (!sha) throw new ApiError(422, `No commit found for SHA: ${path.ref}`);
  return sha;
}

const toStatusJson = ({ id, state, context, description, targetUrl, author, createdAt }) => ({
  id,
  state,
  context,
  description,
  target_url: targetUrl,
  creator: toUserJson(author),
  created_at: formatTimestamp(createdAt),
  updated_at: formatTimestamp(createdAt),
});

function toJobJson(checkRun) {
  const { run: workflowRun, steps } = requireFound(checkRun.job);
  const { id, name, head_sha, status, conclusion, started_at, completed_at } = toCheckRunJson(
    workflowRun.repo,
    checkRun,
  );
  return {
    ...{ id, name, head_sha, status, conclusion, started_at, completed_at },
    run_id: workflowRun.id,
    workflow_name: workflowRun.name,
    html_url: checkRun.detailsUrl,
    steps: steps.map((step, index) => ({ ...step, number: index + 1, status: "completed" })),
  };
}

function createRunsPage({ site, repo, query }, path?) {
  const matchesFilter = (expected, ...values) => expected === undefined || values.map(String).includes(expected);
  const runs = filterListed(site, repo.runs)
    .map(toRunJson)
    .filter(
      (entry) =>
        matchesFilter(path, entry.path) &&
        matchesFilter(query.head_sha, entry.head_sha) &&
        matchesFilter(query.branch, entry.head_branch) &&
        matchesFilter(query.event, entry.event) &&
        matchesFilter(query.actor, entry.actor.login) &&
        matchesFilter(query.check_suite_id, entry.check_suite_id) &&
        matchesFilter(query.status, entry.status, entry.conclusion),
    );
  return new Page(runs.reverse(), undefined, wrapInKey("workflow_runs"));
}

const toWorkflowJson = ({ workflowState: state = "active" }, { path, name }) => ({
  id: hashNameToId(path),
  name,
  path,
  state,
});

export const checkRoutes: Routes = {
  "POST ~/check-runs checks": ({ repo, caller, body }) => toCheckRunJson(repo, createCheckRun(repo, caller, body)),
  "GET ~/check-runs/{check_run_id} checks": (call) => toCheckRunJson(call.repo, requireCheckRun(call)),
  "PATCH ~/check-runs/{check_run_id} checks": (call) => {
    updateCheckRun(call.repo, call.caller, requireCheckRun(call), call.body);
    return toCheckRunJson(call.repo, requireCheckRun(call));
  },
  "GET ~/check-runs/{check_run_id}/annotations checks": (call) => new Page(requireCheckRun(call).annotations),
  "GET ~/commits/{ref}/check-runs checks": (call) => {
    const [sha, { site, repo, query }] = [requireCommit(call), call];
    const all = query.filter === "all" ? repo.checkRuns.filter((entry) => entry.sha === sha) : listCheckRuns(repo, sha);
    const matching = filterListed(site, all).filter(
      ({ name, status, app }) =>
        (query.check_name ?? name) === name &&
        (query.status ?? status) === status &&
        (!query.app_id || Number(query.app_id) === getAppId(site, app)),
    );
    return new Page(matching.reverse(), (entry) => toCheckRunJson(repo, entry), wrapInKey("check_runs"));
  },

  "POST ~/statuses/{sha} statuses": ({ repo, caller, path, body }) =>
    toStatusJson(createStatus(repo, caller, path.sha, body)),
  "GET ~/commits/{ref}/statuses statuses": (call) =>
    new Page(call.repo.statuses.filter(({ sha }) => sha === requireCommit(call)).reverse(), toStatusJson),
  "GET ~/commits/{ref}/status statuses": (call) => {
    const all = listCommitStatuses(call.repo, requireCommit(call));
    const state = all.length
      ? getWorstOutcome(all.map((status) => status.state.replace("error", "failure")))
      : "pending";
    const combined = { state, sha: requireCommit(call), repository: toRepoJson(call.repo) };
    return new Page(all, toStatusJson, (statuses, total_count) => ({ ...combined, statuses, total_count }));
  },

  "GET ~/actions/workflows actions": ({ repo }) =>
    new Page(listWorkflows(repo), (entry) => toWorkflowJson(repo, entry), wrapInKey("workflows")),
  "GET ~/actions/workflows/{workflow_id} actions": ({ repo, path }) =>
    toWorkflowJson(repo, getWorkflow(repo, path.workflow_id)),
  "PUT ~/actions/workflows/{workflow_id}/enable actions": ({ repo }) => {
    repo.workflowState = undefined;
    return new Reply(204);
  },
  "POST ~/actions/workflows/{workflow_id}/dispatches actions": ({ site, repo, caller, path, body }) => {
    if (repo.workflowState) throw new ApiError(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    const { id } = dispatchWorkflow(repo, caller, path.workflow_id, body);
    if (!body.return_run_details || site.enterprise) return new Reply(204);
    return {
      workflow_run_id: id,
      run_url: getRepoApiUrl(repo, `/actions/runs/${id}`),
      html_url: getRepoWebUrl(repo, `/actions/runs/${id}`),
    };
  },
  "GET ~/actions/workflows/{workflow_id}/runs actions": (call) =>
    createRunsPage(call, getWorkflow(call.repo, call.path.workflow_id).path),
  "GET ~/actions/runs actions": (call) => createRunsPage(call),
  "GET ~/actions/runs/{run_id} actions": (call) => toRunJson(requireRun(call)),
  "GET ~/actions/runs/{run_id}/attempts/{attempt_number} actions": (call) => toRunJson(requireRun(call)),
  "GET ~/actions/runs/{run_id}/jobs actions": (call) =>
    new Page(
      call.repo.checkRuns.filter(({ job }) => job?.run === requireRun(call)),
      toJobJson,
      wrapInKey("jobs"),
    ),
  "GET ~/actions/jobs/{job_id} actions": (call) => toJobJson(requireCheckRun(call)),
  "GET ~/actions/jobs/{job_id}/logs actions": (call) => {
    requireFound(requireCheckRun(call).job);
    return new Reply(302, undefined, { location: `${call.site.url}/_logs/${requireCheckRun(call).id}` });
  },
  "GET ~/actions/permissions/workflow administration": ({ repo }) => ({
    default_workflow_permissions: "read",
    can_approve_pull_request_reviews: repo.settings.actionsMayOpenPulls,
  }),
  "GET ~/actions/permissions administration": () => ({ enabled: true }),
  "GET ~/actions/organization-secrets secrets": () => new Page([], undefined, wrapInKey("secrets")),
  "GET ~/actions/secrets secrets": ({ repo }) =>
    new Page(Object.keys(repo.settings.secrets), (name) => ({ name }), wrapInKey("secrets")),
};
