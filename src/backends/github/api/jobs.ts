import type { GitHubClient } from "./client.ts";
import { hasStatus, ignoreStatuses } from "./errors.ts";

/** The `reason` input of a workflow dispatch that muster sends itself. */
export const RUNNER_REASON = "runner";

export async function dispatchRunner(
  client: GitHubClient,
  workflowFile: string,
  ref: string,
  run: string,
): Promise<void> {
  try {
    await client.rest.actions.createWorkflowDispatch({
      ...client.repoParams,
      workflow_id: workflowFile,
      ref,
      inputs: { run, reason: RUNNER_REASON },
    });
  } catch (error) {
    if (!hasStatus(error, 404, 422)) throw error;
    error.message += /disabled workflow/i.test(error.message)
      ? ` Enable it: gh workflow enable ${workflowFile}`
      : ` .github/workflows/${workflowFile} must be on ${ref}, with the dispatch inputs \`run\` and \`reason\`. \`muster init\` writes such a file.`;
    throw error;
  }
}

/** Returns null if the token cannot read the workflow run. */
export async function readJob(
  client: GitHubClient,
  job: string,
): Promise<{ isCompleted: boolean; createdAt: string } | null> {
  const response = await client.rest.actions
    .getWorkflowRun({ ...client.repoParams, run_id: Number(job) })
    .catch(ignoreStatuses(403, 404));
  return response && { isCompleted: response.data.status === "completed", createdAt: response.data.created_at };
}
