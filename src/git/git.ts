import { existsSync } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import type { Env } from "../util/env.ts";
import { decodeBytes, encodeBytes } from "./bytes.ts";
import { addDiskHint } from "./disk.ts";
import { buildFilterOverrides, FILTER_COMMAND_KEYS, FILTER_DIRECTORY_VARIABLE } from "./filters.ts";

export interface Remote {
  url: string;
  token(): Promise<string>;
  /** True if a user is waiting for the result, so failures are retried only briefly. */
  failFast?: boolean;
  /** When it aborts, waiting for the server ends. */
  timeoutSignal?: AbortSignal;
}

export interface Repo {
  gitDir: string;
  /** The user's own work tree; null for a mirror. */
  checkout: string | null;
  objectFormat: string;
  /** Environment of git subprocesses. */
  env: Env;
  /** Stores a shared run's journal and branches; null for a local run. */
  remote: Remote | null;
}

export interface GitOptions {
  input?: string;
  /** Settings for this command, each as `key=value`. */
  config?: readonly string[];
  env?: Env;
  cwd?: string;
  /** Exit codes other than 0 that are not errors. */
  allowedExitCodes?: number[];
}

export interface GitResult {
  code: number;
  bytes: Buffer;
  stderr: string;
}

/** Overrides user settings that could run a program on an agent's files, hide some of them, or change a result. */
const GIT_CONFIG_ARGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.sparseCheckout=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.checkStat=default",
  "core.trustctime=true",
  "core.useReplaceRefs=false",
  "core.safecrlf=false",
  "core.quotePath=false",
  "core.filesRefLockTimeout=1500",
  // By default git fsyncs neither loose objects nor refs, so a power failure could empty a local journal.
  "core.fsync=committed,reference",
  "core.fsyncMethod=batch",
  "gc.auto=0",
  "maintenance.auto=false",
  "submodule.recurse=false",
  "i18n.commitEncoding=UTF-8",
  "i18n.logOutputEncoding=UTF-8",
  "diff.renameLimit=1000",
  "diff.suppressBlankEmpty=false",
  "merge.renames=true",
  "merge.renameLimit=7000",
  "merge.directoryRenames=conflict",
  "merge.conflictStyle=merge",
  "merge.renormalize=false",
].flatMap((setting) => ["-c", setting]);

const STALE_LOCK_MS = 1000;

export function buildGitArgs(repo: Repo, args: readonly string[]): string[] {
  return [`--git-dir=${repo.gitDir}`, ...GIT_CONFIG_ARGS, ...args];
}

const filterOverrideCache = new WeakMap<Repo, string[]>();

/** Returns the options that make filters run in the user's checkout, if `env` selects a step's worktree and index. */
async function getFilterOptions(repo: Repo, env: Env = {}): Promise<{ config: string[]; env: Env }> {
  if (!env.GIT_WORK_TREE || !env.GIT_INDEX_FILE) return { config: [], env: {} };
  const query = ["config", "-z", "--get-regexp", FILTER_COMMAND_KEYS];
  const queryOptions = { env: { GIT_WORK_TREE: repo.gitDir }, allowedExitCodes: [1] };
  const config = filterOverrideCache.get(repo) ?? buildFilterOverrides(await runGitList(repo, query, queryOptions));
  filterOverrideCache.set(repo, config);
  const directory = repo.checkout && existsSync(repo.checkout) ? repo.checkout : repo.gitDir;
  return { config, env: { [FILTER_DIRECTORY_VARIABLE]: directory } };
}

/** Runs git without throwing on a nonzero exit code. */
export async function tryGit(repo: Repo, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const filters = await getFilterOptions(repo, options.env);
  const configArgs = [...filters.config, ...(options.config ?? [])].flatMap((setting) => ["-c", setting]);
  const result = await execa("git", buildGitArgs(repo, [...configArgs, ...args]), {
    cwd: options.cwd ?? repo.gitDir,
    env: { ...repo.env, ...filters.env, ...options.env },
    extendEnv: false,
    ...(options.input === undefined ? { stdin: "ignore" } : { input: encodeBytes(options.input) }),
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: 2 ** 30,
    reject: false,
    // Ctrl-C in a terminal must not kill the git process that saves the work.
    detached: true,
  });
  const stderr = Buffer.from(result.stderr ?? []).toString() || (result.shortMessage ?? "");
  if (result.failed && (await removeStaleLock(stderr))) return tryGit(repo, args, options);
  return { code: result.exitCode ?? -1, bytes: Buffer.from(result.stdout ?? []), stderr };
}

/**
 * Git holds a ref lock only briefly, so a lock on a muster ref that outlasts git's lock timeout was left by a killed
 * process.
 */
async function removeStaleLock(stderr: string): Promise<boolean> {
  const lockPath = /Unable to create '(.*\/refs\/(?:heads\/)?muster\/.*\.lock)': File exists/.exec(stderr)?.[1];
  const stats = lockPath === undefined ? null : await stat(lockPath).catch(() => null);
  if (lockPath === undefined || !stats || Date.now() - stats.mtimeMs < STALE_LOCK_MS) return false;
  await rm(lockPath, { force: true });
  return true;
}

export function createGitError(command: string | undefined, { stderr }: GitResult): Error {
  return new Error(addDiskHint(`git ${command} failed: ${stderr.trim()}`));
}

/** Returns git's stdout without the final newline. Paths in it can be passed back as `input` without loss. */
export async function runGit(repo: Repo, args: readonly string[], options: GitOptions = {}): Promise<string> {
  const result = await tryGit(repo, args, options);
  if (result.code !== 0 && !options.allowedExitCodes?.includes(result.code)) throw createGitError(args[0], result);
  return decodeBytes(result.bytes).replace(/\n$/, "");
}

/** Runs git in the user's work tree `directory`, which may be a linked worktree. */
export function runGitInWorktree(
  repo: Repo,
  directory: string,
  args: readonly string[],
  config?: readonly string[],
): Promise<string> {
  return runGit({ ...repo, gitDir: join(directory, ".git") }, args, {
    config,
    cwd: directory,
    env: { GIT_WORK_TREE: directory },
  });
}

/** Returns the NUL-separated entries that a command prints with `-z`. */
export async function runGitList(repo: Repo, args: readonly string[], options: GitOptions = {}): Promise<string[]> {
  return (await runGit(repo, args, options)).split("\0").filter(Boolean);
}

/** Returns the contents of objects such as `commit:path`; null for one that is missing or not a blob. */
export async function readBlobs(repo: Repo, names: readonly string[]): Promise<(Buffer | null)[]> {
  const result = await tryGit(repo, ["cat-file", "--batch", "--buffer", "--follow-symlinks"], {
    input: `${names.join("\n")}\n`,
  });
  if (result.code !== 0) throw createGitError("cat-file", result);
  let offset = 0;
  return names.map(() => {
    const start = result.bytes.indexOf("\n", offset) + 1;
    const [, type, size] = /(\w+) (\d+)\n$/.exec(result.bytes.toString("utf8", offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === "blob" ? result.bytes.subarray(start, offset - 1) : null;
  });
}
