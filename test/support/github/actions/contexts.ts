// The contexts, permissions and environment variables that a runner provides to a job.
import { WRITE_ALL } from "../model/access.ts";
import type { Permissions, WorkflowRun } from "../model/state.ts";

export function getJobPermissions(run: WorkflowRun, job): Permissions {
  const declared = job.permissions ?? run.workflow.permissions ?? { contents: "read" };
  const entries =
    typeof declared === "string"
      ? Object.keys(WRITE_ALL).map((name) => [name, declared.split("-")[0]])
      : Object.entries(declared);
  const isFromFork = run.pull?.pull.fork;
  return Object.fromEntries(
    entries.map(([name, level]) => [name.replace("-", "_"), isFromFork && level === "write" ? "read" : level]),
  );
}

export function createRunContexts(run: WorkflowRun) {
  const { repo, pull } = run;
  const { serverUrl, apiUrl, graphqlUrl } = repo.site.urls();
  return {
    github: {
      actor: run.actor,
      triggering_actor: run.actor,
      api_url: apiUrl,
      graphql_url: graphqlUrl,
      server_url: serverUrl,
      event_name: run.event,
      event: run.payload,
      ref: run.ref,
      ref_name: run.ref.replace(/^refs\/[^/]+\//, ""),
      head_ref: pull?.pull.head ?? "",
      base_ref: pull?.pull.base ?? "",
      sha: run.sha,
      repository: repo.fullName,
      repository_owner: repo.owner,
      run_id: String(run.id),
      run_number: String(repo.runs.indexOf(run) + 1),
      run_attempt: "1",
      workflow: run.name,
      workflow_ref: `${repo.fullName}/${run.path}@${run.ref}`,
    },
    inputs: run.inputs,
    vars: repo.settings.vars,
    secrets: pull?.pull.fork ? {} : repo.settings.secrets,
    runner: { os: "Linux" },
    env: {},
    needs: {},
    steps: {},
  };
}

export function getRunnerEnv({ event, token, ...github }): Record<string, string> {
  const entries = Object.entries(github).map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, value]);
  return { CI: "true", GITHUB_ACTIONS: "true", RUNNER_OS: "Linux", ...Object.fromEntries(entries) };
}
