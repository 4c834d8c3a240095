import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { listSecretEncodings } from "../sandbox/secrets.ts";
import { tryRealpath } from "../sandbox/toolchains.ts";
import type { Env } from "../util/env.ts";
import { type Adapter, EXPIRED_AT, type Login } from "./adapters/adapter.ts";
import { readJsonObject, removePath, replaceFile } from "./files.ts";
import { acquireRefreshLock } from "./login-lock.ts";
import type { Turn } from "./request.ts";

const REFRESHABLE_FIELD = /token$|^(access|refresh|last_refresh)$|^expir/i;
const SECRET_FIELD = /tokens?$|key$|secret$|^(access|refresh)$/i;
const SYNC_INTERVAL_MS = 500;
/** The CLIs refresh a token this long before it expires. */
const REFRESH_MARGIN_MS = 5 * 60_000;
/** Half the lifetime of Claude Code's token. With a longer timeout, every turn would need the lock to its end. */
const MAX_LOOKAHEAD_MS = 4 * 3_600_000;

/** Reads the user's login for a CLI, if it is stored in a file. */
export function readLogin({ login }: Adapter, env: Env): Login | undefined {
  const entries = Object.entries(readJsonObject(tryRealpath(login.getPath(env)) ?? "") ?? {});
  const fields = entries.filter(([name]) => login.fields?.test(name) ?? true);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

export function getLoginCopyPath({ login }: Adapter, env: Env, configDirectory: string): string {
  return join(configDirectory, basename(login.getPath(env)));
}

export function findLoginTokens(login: unknown, name = ""): string[] {
  if (typeof login === "string") return SECRET_FIELD.test(name) && login.length >= 16 ? listSecretEncodings(login) : [];
  // Copilot stores its tokens in a map keyed by account name.
  const isTokenMap = /.tokens$/i.test(name);
  return Object.entries(login ?? {}).flatMap(([key, value]) => findLoginTokens(value, isTokenMap ? name : key));
}

/**
 * Copies the user's login into `configDirectory` for one turn. A refresh invalidates the old token, so until `end` is
 * called, refreshed tokens are written back to the user's file, and those that another turn wrote there are copied in.
 * No other field is written back. A turn that could outlast the access token first waits for the refresh lock.
 */
export async function startLoginSync(
  adapter: Adapter,
  { agent, confinement: { env }, timeoutMs, signal }: Turn,
  configDirectory: string,
  onTokens: (secrets: string[]) => void,
): Promise<{ login: Login | undefined; end(): void }> {
  const copyPath = getLoginCopyPath(adapter, env, configDirectory);
  const needsRefresh = (login = readLogin(adapter, env)): boolean => {
    const expiresAt = Number(login && adapter.login.getExpiry?.(login, agent));
    return expiresAt > 0 && expiresAt < Date.now() + Math.min(timeoutMs, MAX_LOOKAHEAD_MS) + REFRESH_MARGIN_MS;
  };
  const releaseLock = await acquireRefreshLock(`${adapter.login.getPath(env)}.muster-lock`, needsRefresh, signal);

  let copiedLogin: Login | undefined;
  const syncToCopy = (): void => {
    const login = readLogin(adapter, env);
    if (!login || isDeepStrictEqual(login, copiedLogin)) return;
    onTokens(findLoginTokens(login));
    const shouldForceRefresh = releaseLock && !copiedLogin && needsRefresh(login);
    replaceFile(copyPath, (shouldForceRefresh && adapter.login.markExpired?.(login, agent)) || login);
    copiedLogin = login;
  };
  const syncFromCopy = (): void => {
    const currentCopy = readJsonObject(copyPath);
    if (isDeepStrictEqual(mergeRefreshedTokens(copiedLogin, copiedLogin, currentCopy), copiedLogin)) return;
    const file = tryRealpath(adapter.login.getPath(env)) ?? "";
    const userLogin = readJsonObject(file);
    if (userLogin) replaceFile(file, Object(mergeRefreshedTokens(userLogin, copiedLogin, currentCopy)));
  };
  const sync = (): void => {
    try {
      syncFromCopy();
      syncToCopy();
    } catch {
      // A login on a read-only file system remains usable until it expires.
    }
    if (!needsRefresh(copiedLogin)) releaseLock?.();
  };
  try {
    syncToCopy();
  } catch (error) {
    releaseLock?.();
    throw error;
  }
  const timer = copiedLogin && setInterval(sync, SYNC_INTERVAL_MS);
  return {
    login: copiedLogin,
    end() {
      clearInterval(timer);
      if (timer) sync();
      releaseLock?.();
      removePath(copyPath);
    },
  };
}

/**
 * Three-way merge with `copiedLogin` as the base: returns `userLogin` with the tokens that changed only in
 * `currentCopy`.
 */
function mergeRefreshedTokens(userLogin: unknown, copiedLogin: unknown, currentCopy: unknown, name = ""): unknown {
  if (typeof userLogin !== "object" || userLogin === null || Array.isArray(userLogin)) {
    const isToken =
      REFRESHABLE_FIELD.test(name) && typeof userLogin !== "object" && typeof currentCopy === typeof userLogin;
    return isToken && currentCopy && currentCopy !== EXPIRED_AT && userLogin === copiedLogin ? currentCopy : userLogin;
  }
  const fields = Object.entries(userLogin);
  return Object.fromEntries(
    fields.map(([key, value]) => [
      key,
      mergeRefreshedTokens(value, Object(copiedLogin)[key], Object(currentCopy)[key], key),
    ]),
  );
}
