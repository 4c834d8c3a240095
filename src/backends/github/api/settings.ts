import { formatGitAuthorization } from "../../../git/remote.ts";
import type { GitHubClient } from "./client.ts";
import { hasStatus, ignoreStatuses } from "./errors.ts";

/** The settings that determine whether muster can work in a repository. A field is null if the token cannot read it. */
export interface RepositorySettings {
  defaultBranch: string;
  archived: boolean;
  hasIssues: boolean;
  mergeMethods: string[] | null;
  canPush: boolean;
  /** The scopes of a classic token. Other tokens do not report theirs. */
  scopes: string[] | null;
  /** The permissions for which the token lacks even read access. */
  denied: string[];
  actionsEnabled: boolean | null;
  actionsOpenPulls: boolean | null;
  /** The workflow's state, such as `active`; `absent` if the default branch lacks its file. */
  workflow: string | null;
  /** The names of the repository's secrets and its organization's. */
  secrets: string[] | null;
  /** The types of the rules that apply to muster's branches. */
  branchRules: string[];
}

const TIMEOUT_MS = 60_000;
const ignoreInaccessible = ignoreStatuses(403, 404);

async function findDeniedPermissions({ rest, repoParams }: GitHubClient, ref: string): Promise<string[]> {
  const listParams = { ...repoParams, per_page: 1 };
  const reads = {
    issues: rest.issues.listForRepo(listParams),
    "pull-requests": rest.pulls.list(listParams),
    statuses: rest.repos.getCombinedStatusForRef({ ...listParams, ref }),
    actions: rest.actions.listWorkflowRunsForRepo(listParams),
  };
  const denials = Object.entries(reads).map(([permission, read]) =>
    read.then(
      () => [],
      // An empty repository has no commit to read, and one with issues disabled has no issue list.
      (error) => (hasStatus(error, 403) ? [permission] : (ignoreStatuses(404, 409, 410, 422)(error) ?? [])),
    ),
  );
  return (await Promise.all(denials)).flat();
}

/** Sends the first request of a git push. The API reports a user's role, but not the permissions of their token. */
async function canPushToRepository(client: GitHubClient): Promise<boolean> {
  const authorization = formatGitAuthorization(await client.getToken());
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { status, body } = await fetch(`${client.gitUrl}/info/refs?service=git-receive-pack`, {
    headers: { authorization },
    signal,
  });
  await body?.cancel();
  if (status >= 500) throw new Error(`GitHub's git server failed (${status}). Try again later.`);
  return status === 200;
}

async function listSecretNames({ rest, paginate, repoParams }: GitHubClient): Promise<string[] | null> {
  const repositorySecrets = await paginate(rest.actions.listRepoSecrets, repoParams).catch(ignoreInaccessible);
  const organizationSecrets = await paginate(rest.actions.listRepoOrganizationSecrets, repoParams).catch(
    ignoreStatuses(403, 404, 422),
  );
  return repositorySecrets && [...repositorySecrets, ...(organizationSecrets ?? [])].map(({ name }) => name);
}

/** Sends no writes. */
export async function readRepositorySettings(client: GitHubClient, workflowFile: string): Promise<RepositorySettings> {
  const { rest, paginate, repoParams } = client;
  const { data, headers } = await rest.repos.get(repoParams);
  const [canPush, denied, secrets, actions, defaults, workflow, rules] = await Promise.all([
    canPushToRepository(client),
    findDeniedPermissions(client, data.default_branch),
    listSecretNames(client),
    rest.actions.getGithubActionsPermissionsRepository(repoParams).catch(ignoreInaccessible),
    rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repoParams).catch(ignoreStatuses(403, 404, 409)),
    rest.actions.getWorkflow({ ...repoParams, workflow_id: workflowFile }).then(
      (response) => response.data.state,
      (error) => (hasStatus(error, 404) ? "absent" : ignoreInaccessible(error)),
    ),
    paginate(rest.repos.getBranchRules, { ...repoParams, branch: "muster/run/item" }).catch(ignoreInaccessible),
  ]);
  const methods = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
  return {
    defaultBranch: data.default_branch,
    archived: data.archived,
    hasIssues: data.has_issues,
    mergeMethods:
      typeof methods.squash === "boolean"
        ? Object.entries(methods).flatMap(([name, isEnabled]) => (isEnabled ? name : []))
        : null,
    scopes: headers["x-oauth-scopes"]?.split(/,\s*/) ?? null,
    canPush,
    denied,
    actionsEnabled: actions?.data.enabled ?? null,
    actionsOpenPulls: defaults?.data.can_approve_pull_request_reviews ?? null,
    workflow,
    secrets,
    branchRules: rules?.map(({ type }) => type) ?? [],
  };
}
