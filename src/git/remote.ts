import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { raceWithAbort } from "../util/abort.ts";
import type { Env } from "../util/env.ts";
import { createGitError, type GitResult, type Remote, type Repo, runGit, tryGit } from "./git.ts";

const RETRY_DELAYS_MS = [200, 1000, 5000, 15_000];
const SHUTDOWN_TIMEOUT_MS = 5000;
/** Errors that a retry cannot fix. */
const PERMANENT_ERROR_PATTERN = /\[remote rejected\]|error: 40[34]\b|not found|couldn't find remote ref|no space left/i;
/** GitHub rejects a push when its own scan for changed workflows times out. */
const TRANSIENT_REJECTION = "Unable to determine if workflow can be created or updated";

export function formatGitAuthorization(token: string): string {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}

/**
 * Passes the token in environment variables: a command line is visible to other users, and a file would outlive the
 * call.
 */
export async function createGitAuthEnv(repo: Repo, { url, token }: Remote): Promise<Env> {
  const settings = [
    // An empty value clears a header that a checkout has configured.
    [`http.${url}.extraHeader`, ""],
    [`http.${url}.extraHeader`, `Authorization: ${formatGitAuthorization(await token())}`],
    ["credential.helper", ""],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
  ];
  const firstIndex = Number(repo.env.GIT_CONFIG_COUNT ?? 0);
  const pairs = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${firstIndex + index}`, key],
    [`GIT_CONFIG_VALUE_${firstIndex + index}`, value],
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(firstIndex + settings.length) };
}

export class RemoteTimeoutError extends Error {}

/**
 * Returns a signal that aborts `SHUTDOWN_TIMEOUT_MS` after `stopSignal`, early enough to save unpushed edits as
 * patches.
 */
export function createShutdownTimeout(stopSignal: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const onTimeout = (): void =>
    controller.abort(
      new RemoteTimeoutError(
        "muster was interrupted, and the server did not respond before the shutdown timeout. `resume` continues the run.",
      ),
    );
  stopSignal.addEventListener("abort", () => setTimeout(onTimeout, SHUTDOWN_TIMEOUT_MS).unref());
  return controller.signal;
}

/**
 * Rejects when `timeoutSignal` aborts, but does not cancel `task`: a push that completes late is better than a patch.
 */
async function runUntilAborted<T>({ timeoutSignal }: Remote, task: () => Promise<T>): Promise<T> {
  timeoutSignal?.throwIfAborted();
  return raceWithAbort(timeoutSignal, task(), () => Promise.reject(timeoutSignal?.reason));
}

/** Retries `runCommand` after each of `RETRY_DELAYS_MS`, unless the error is permanent. */
async function retryGitCommand(remote: Remote, runCommand: () => Promise<GitResult>): Promise<GitResult> {
  let result = await runUntilAborted(remote, runCommand);
  for (const delayMs of RETRY_DELAYS_MS) {
    const rejected = result.bytes.includes("\n!\t") || PERMANENT_ERROR_PATTERN.test(result.stderr);
    if (result.code === 0 || (rejected && !result.bytes.includes(TRANSIENT_REJECTION))) break;
    if (delayMs > 1000 && (remote.failFast || /could not read Username|Authentication failed/.test(result.stderr)))
      break;
    await runUntilAborted(remote, () => sleep(delayMs));
    result = await runUntilAborted(remote, runCommand);
  }
  return result;
}

export async function fetchRefs(repo: Repo, remote: Remote, refspecs: readonly string[]): Promise<void> {
  const options = ["--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
  const result = await retryGitCommand(remote, async () => {
    // Attributing commits to muster or to a user requires the full history.
    const unshallowArgs = existsSync(join(repo.gitDir, "shallow")) ? ["--unshallow"] : [];
    const args = ["fetch", ...options, ...unshallowArgs, remote.url, ...refspecs];
    return tryGit(repo, args, { env: await createGitAuthEnv(repo, remote) });
  });
  if (result.code !== 0) throw createGitError("fetch", result);
}

export interface RefUpdate {
  name: string;
  /** The ref's expected current value; null if it must not exist. */
  from: string | null;
  /** Null deletes the ref. */
  to: string | null;
}

export interface RefRejection {
  /** True if the ref's value was not `from`. */
  stale: boolean;
  reason: string;
}

/** Updates each ref by compare-and-swap. Returns the rejected updates. */
export async function pushRefs(
  repo: Repo,
  remote: Remote,
  updates: readonly RefUpdate[],
): Promise<Map<string, RefRejection>> {
  const leases = updates.map(({ name, from }) => `--force-with-lease=${name}:${from ?? ""}`);
  const refspecs = updates.map(({ name, to }) => `${to ?? ""}:${name}`);
  const options = ["--porcelain", "--no-follow-tags", "--no-signed", "--recurse-submodules=no", ...leases];
  const result = await retryGitCommand(remote, async () =>
    tryGit(repo, ["push", ...options, remote.url, ...refspecs], { env: await createGitAuthEnv(repo, remote) }),
  );
  const remoteMessages = result.stderr.match(/^remote: .*\S/gm) ?? [];
  const rejected = [...result.bytes.toString().matchAll(/^!\t[^:]*:([^\t]+)\t(.*)$/gm)].map(
    ([, name = "", reason = ""]): [string, RefRejection] => {
      const stale = /stale info|cannot lock ref|failed to update ref|incorrect old value|already exists/.test(reason);
      return [name, { stale, reason: [reason, ...remoteMessages].join("\n") }];
    },
  );
  if (result.code === 0 || rejected.length > 0) return new Map(rejected);
  const hint = /\b403\b/.test(result.stderr) ? "\nThe token needs the permission `contents: write`." : "";
  throw createGitError("push", { ...result, stderr: result.stderr.trim() + hint });
}

/** Git LFS uploads its files in a hook, and muster runs git with hooks disabled. */
export async function pushLargeFiles(repo: Repo, remote: Remote, commits: readonly string[]): Promise<void> {
  if (commits.length === 0 || !existsSync(join(repo.gitDir, "lfs", "objects"))) return;
  const env = await createGitAuthEnv(repo, remote);
  await runUntilAborted(remote, () => runGit(repo, ["lfs", "push", remote.url, ...commits], { env }));
}
