// Actions performed with the workflow's own token trigger no workflow runs, so CI may be missing when muster uses it.
import type { GitHubClient } from "../api/client.ts";
import { runQuery } from "../api/graphql.ts";
import { MUSTER_WORKFLOW_PATTERN } from "./ci.ts";

const loginCache = new WeakMap<GitHubClient, string>();

/** Queries the token's login, because a workflow token has the same format as an App installation token. */
export async function hasWorkflowToken(client: GitHubClient): Promise<boolean> {
  if (client.isApp) return false;
  const login =
    loginCache.get(client) ??
    (await runQuery<{ viewer: { login: string } }>(client, "{ viewer { login } }")).viewer.login;
  loginCache.set(client, login);
  return login === "github-actions[bot]";
}

/** Whether the repository may have CI that was not triggered when muster pushed or marked a draft ready. */
export async function canHaveUntriggeredCi(client: GitHubClient): Promise<boolean> {
  if (!(await hasWorkflowToken(client))) return false;
  const workflows = await client.paginate(client.rest.actions.listRepoWorkflows, {
    ...client.repoParams,
    per_page: 100,
  });
  // GitHub also lists built-in workflows, such as Dependabot's, which have no file.
  return workflows.some(
    ({ name, path, state }) => state === "active" && path.startsWith(".github/") && !MUSTER_WORKFLOW_PATTERN.test(name),
  );
}
