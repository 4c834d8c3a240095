// Tokens and their permissions.
import { verify } from "node:crypto";
import { ApiError, type Caller, type GitHubState, type Permissions, type Repo } from "./state.ts";

export const ACTIONS_LOGIN = "github-actions[bot]";
export const WRITE_ALL: Permissions = Object.fromEntries(
  ["actions", "checks", "contents", "issues", "pull_requests", "statuses"].map((name) => [name, "write"]),
);

export const isBot = (login: string) => login.endsWith("[bot]");
export const getAppSlug = (login: string) => login.replace(/\[bot\]$/, "");
export const createUserCaller = (login: string): Caller => ({ kind: "user", login });
export const canPush = (repo: Repo, login: string) => ["admin", "maintain", "write"].includes(repo.roles.get(login));

export function createToken(site: GitHubState, caller: Caller): string {
  const token = `${caller.kind === "user" ? "ghp" : "ghs"}_${String(site.nextId()).padStart(36, "t")}`;
  site.tokens.set(token, caller);
  return token;
}

export function authenticateToken(site: GitHubState, token: string | undefined): Caller {
  const caller = site.tokens.get(token);
  if (!caller || site.now() >= caller.expiresAt) throw new ApiError(401, "Bad credentials");
  return caller;
}

export function checkAppToken(site: GitHubState, token = "") {
  const [header, claims, signature] = token.split(".");
  const isSigned =
    signature &&
    verify("sha256", Buffer.from(`${header}.${claims}`), site.app.privateKey, Buffer.from(signature, "base64url"));
  if (!isSigned || Number(JSON.parse(Buffer.from(claims, "base64url").toString()).iss) !== site.app.id)
    throw new ApiError(401, "A JSON web token could not be decoded");
}

export function canSeeRepo(caller: Caller, repo: Repo): boolean {
  return !repo.settings.private || (caller.repos ? caller.repos.includes(repo) : repo.roles.has(caller.login));
}

/** `scope` is an App permission, or `a|b` if either is sufficient. */
export function hasPermission(caller: Caller, repo: Repo, scope: string, level: "read" | "write"): boolean {
  if (!canSeeRepo(caller, repo)) return false;
  if (["administration", "secrets"].includes(scope))
    return repo.roles.get(caller.login) === "admin" && !caller.permissions;
  if (level === "read" && (scope === "metadata" || !repo.settings.private)) return true;
  if (caller.repos && !caller.repos.includes(repo)) return false;
  if (caller.kind === "user" && level === "write" && (scope === "checks" || !canPush(repo, caller.login))) return false;
  if (scope === "workflows" && caller.kind === "actions") return false;
  return !caller.permissions || scope.split("|").some((name) => ["write", level].includes(caller.permissions[name]));
}

export function requirePermission(caller: Caller, repo: Repo, scope: string, level: "read" | "write") {
  if (!canSeeRepo(caller, repo)) throw new ApiError(404, "Not Found");
  if (hasPermission(caller, repo, scope, level)) return;
  const accepted = scope.split("|").map((name) => `${name}=${level}`);
  const message = `Resource not accessible by ${caller.kind === "user" ? "personal access token" : "integration"}`;
  throw new ApiError(403, message, {}, { "x-accepted-github-permissions": accepted.join("; ") });
}

export function getAuthorAssociation(repo: Repo, login: string): string {
  if (login === repo.owner) return "OWNER";
  return repo.roles.has(login) ? "COLLABORATOR" : "NONE";
}
