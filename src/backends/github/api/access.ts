import type { GitHubClient } from "./client.ts";
import { ignoreStatuses } from "./errors.ts";

/** Long enough to cover a burst of requests, short enough that revoked access takes effect soon. */
const CACHE_TTL_MS = 60_000;

/** An account as returned by GraphQL (`__typename`) or REST (`type`). Null is a deleted account. */
export type Actor = { login: string; __typename?: string; type?: string } | null | undefined;

const permissionCaches = new WeakMap<GitHubClient, Map<string, { cachedAt: number; hasAccess: boolean }>>();

export function isBot(actor: Actor): boolean {
  return (actor?.__typename ?? actor?.type) === "Bot" || actor?.login.endsWith("[bot]") === true;
}

/**
 * Whether `actor` is a human with write access. Bots are never looked up, because GraphQL omits the `[bot]` suffix of
 * their logins.
 */
export async function hasWriteAccess(client: GitHubClient, actor: Actor): Promise<boolean> {
  if (!actor || isBot(actor)) return false;
  const cache = permissionCaches.get(client) ?? new Map<string, { cachedAt: number; hasAccess: boolean }>();
  permissionCaches.set(client, cache);
  const cached = cache.get(actor.login);
  if (cached && Date.now() - cached.cachedAt < CACHE_TTL_MS) return cached.hasAccess;
  const response = await client.rest.repos
    .getCollaboratorPermissionLevel({ ...client.repoParams, username: actor.login })
    .catch(ignoreStatuses(404));
  const hasAccess = response?.data.permission === "write" || response?.data.permission === "admin";
  cache.set(actor.login, { cachedAt: Date.now(), hasAccess });
  return hasAccess;
}
