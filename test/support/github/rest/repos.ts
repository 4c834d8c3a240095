// The repository itself, its git data, and the App.
import { canPush, createToken, hasPermission } from "../model/access.ts";
import { formatTimestamp, toRepoJson, toUserJson } from "../model/json.ts";
import { processRefChanges } from "../model/refs.ts";
import { ApiError, getBranchTip, requireFound, resolveCommitish } from "../model/state.ts";
import { findById, Page, type Routes, wrapInKey } from "./route.ts";

export const toCommitJson = ({ sha, tree, parents, author, message }) => ({
  sha,
  author: toUserJson(author),
  commit: { message, tree: { sha: tree }, author: { name: author } },
  parents: parents.map((parent) => ({ sha: parent })),
});

const toRefJson = ([ref, sha]) => ({ ref, object: { type: "commit", sha } });
const toInstallationJson = (site, { id, owner }) => ({
  id,
  app_id: site.app.id,
  app_slug: site.app.slug,
  account: toUserJson(owner),
  permissions: site.app.permissions,
  repository_selection: "all",
});

const toAttemptJson = ({ id, delivery, status, at }) => ({
  id,
  guid: delivery.id,
  event: delivery.name,
  action: delivery.payload.action ?? null,
  status_code: status,
  delivered_at: formatTimestamp(at),
});

function toRulesJson({ checks, upToDate = false, queue, approvals } = {}) {
  const createRule = (type, parameters) => ({ type, parameters, $as: `repository-rule-${type.replaceAll("_", "-")}` });
  const required_status_checks = (checks ?? []).map((context) => ({ context }));
  const queueParameters = { check_response_timeout_minutes: 60, merge_method: "SQUASH" };
  return [
    (checks || upToDate) &&
      createRule("required_status_checks", { required_status_checks, strict_required_status_checks_policy: upToDate }),
    queue && createRule("merge_queue", queueParameters),
    approvals && createRule("pull_request", { required_approving_review_count: approvals }),
  ].filter(Boolean);
}

export const repoRoutes: Routes = {
  "GET ~ metadata": ({ repo, caller }) => ({
    ...toRepoJson(repo),
    allow_merge_commit: repo.settings.mergeMethods.includes("merge"),
    allow_squash_merge: repo.settings.mergeMethods.includes("squash"),
    allow_rebase_merge: repo.settings.mergeMethods.includes("rebase"),
    delete_branch_on_merge: repo.settings.deleteBranchOnMerge,
    permissions: {
      admin: repo.roles.get(caller.login) === "admin",
      push: canPush(repo, caller.login),
      pull: caller.kind === "user",
    },
  }),
  "GET ~/collaborators/{username}/permission metadata": ({ repo, path: { username } }) => {
    const role = repo.roles.get(username) ?? (repo.settings.private || username.endsWith("]") ? "none" : "read");
    const permission = { maintain: "write", triage: "read" }[role] ?? role;
    return { permission, role_name: role, user: { ...toUserJson(username), role_name: role } };
  },
  "GET ~/rules/branches/{branch} metadata": ({ repo, path }) => new Page(toRulesJson(repo.settings.rules[path.branch])),
  "GET ~/branches/{branch} contents": ({ repo, path: { branch } }) => ({
    name: branch,
    commit: toCommitJson(repo.git.commit(requireFound(getBranchTip(repo, branch)))),
    protected: branch in repo.settings.rules,
  }),
  "GET ~/commits/{ref} contents": ({ repo, path }) =>
    toCommitJson(repo.git.commit(requireFound(resolveCommitish(repo, path.ref)))),
  "GET ~/contents/{path} contents": ({ repo, path: { path }, query }) => {
    const text = requireFound(
      repo.git.read(requireFound(resolveCommitish(repo, query.ref ?? repo.settings.defaultBranch)), path),
    );
    const content = Buffer.from(text).toString("base64");
    return { $as: "content-file", type: "file", path, name: path.split("/").at(-1), encoding: "base64", content };
  },
  "GET ~/git/ref/{ref} contents": ({ repo, path }) =>
    toRefJson([`refs/${path.ref}`, requireFound(repo.refs.get(`refs/${path.ref}`))]),
  "GET ~/git/matching-refs/{ref} contents": ({ repo, path }) =>
    [...repo.refs].filter(([ref]) => ref.startsWith(`refs/${path.ref}`)).map(toRefJson),
  "DELETE ~/git/refs/{ref} contents": ({ repo, caller, path }) => {
    if (!repo.refs.has(`refs/${path.ref}`)) throw new ApiError(422, "Reference does not exist");
    repo.git.setRef(`refs/${path.ref}`, null);
    processRefChanges(repo, caller);
  },

  "GET /user": ({ caller }) => {
    if (caller.kind !== "user") throw new ApiError(403, "Resource not accessible by integration");
    return { ...toUserJson(caller.login), $as: "public-user" };
  },
  "GET /app jwt": ({ site: { app } }) => ({ id: app.id, slug: app.slug, name: app.slug, permissions: app.permissions }),
  "GET /app/hook/deliveries jwt": ({ site, query }) => {
    const matching = site.attempts.filter(
      ({ status }) => !query.status || (query.status === "success" ? status >= 200 && status < 400 : status >= 400),
    );
    return new Page(matching.reverse(), toAttemptJson);
  },
  "GET /app/hook/deliveries/{delivery_id} jwt": ({ site, path }) => {
    const attempt = requireFound(findById(site.attempts, path.delivery_id));
    return { ...toAttemptJson(attempt), request: { payload: JSON.parse(JSON.stringify(attempt.delivery.payload)) } };
  },
  "GET /app/installations jwt": ({ site }) =>
    new Page(site.installations, (installation) => toInstallationJson(site, installation)),
  "GET ~/installation jwt": ({ site, repo }) =>
    toInstallationJson(site, requireFound(site.installations.find(({ owner }) => owner === repo.owner))),
  "POST /app/installations/{installation_id}/access_tokens jwt": ({ site, path, body }) => {
    const { owner } = requireFound(findById(site.installations, path.installation_id));
    const { repositories, repository_ids, permissions = site.app.permissions } = body;
    const repos = [...site.repos.values()].filter(
      (repo) =>
        repo.owner === owner && (repositories?.includes(repo.name) ?? repository_ids?.includes(repo.id) ?? true),
    );
    if (
      Object.entries(permissions).some(
        ([name, level]) => name !== "metadata" && !["write", level].includes(site.app.permissions[name]),
      )
    )
      throw new ApiError(422, "The permissions requested are not granted to this installation.");
    const expiresAt = site.now() + site.tokenLifeMs;
    const token = createToken(site, { kind: "app", login: `${site.app.slug}[bot]`, permissions, repos, expiresAt });
    return { token, expires_at: formatTimestamp(expiresAt), permissions };
  },
  "GET /installation/repositories": ({ caller }) => {
    if (caller.kind === "user") throw new ApiError(403, "You must authenticate with an installation access token");
    return new Page(
      caller.repos.filter((repo) => hasPermission(caller, repo, "metadata", "read")),
      toRepoJson,
      wrapInKey("repositories"),
    );
  },
};
