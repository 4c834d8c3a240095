import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { execa } from "execa";
import type { Env } from "../util/env.ts";
import { InputError } from "../util/errors.ts";
import { type Remote, type Repo, runGit } from "./git.ts";

/**
 * Set when muster is started from a git hook or alias. They would redirect muster's git commands to the user's index.
 */
const GIT_LOCATION_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
/** These would change the result of a diff or of a path argument. */
const GIT_RESULT_VARIABLES = /^GIT_(DIFF_OPTS|ATTR_SOURCE|(GLOB|NOGLOB|ICASE)_PATHSPECS)$/;

function createGitEnv(env: Env, cwd: string): Env {
  const entries = Object.entries(env).filter(
    ([name]) => !GIT_LOCATION_VARIABLES.test(name) && !GIT_RESULT_VARIABLES.test(name),
  );
  // In a step's worktree, a relative entry such as `node_modules/.bin` would find an agent's programs.
  const PATH = env.PATH?.split(delimiter)
    .map((entry) => resolve(cwd, entry))
    .join(delimiter);
  return { ...Object.fromEntries(entries), PATH, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_LITERAL_PATHSPECS: "1" };
}

/** Opens the repository that contains `cwd`. */
export async function openRepo(cwd: string, parentEnv: Env, remote: Remote | null = null): Promise<Repo> {
  const env = createGitEnv(parentEnv, cwd);
  const revParseArgs = ["--path-format=absolute", "--git-common-dir", "--show-toplevel", "--show-object-format"];
  const result = await execa("git", ["rev-parse", ...revParseArgs], { cwd, env, extendEnv: false, reject: false });
  if (result.code === "ENOENT")
    throw new Error("git is not installed, or not on PATH. muster needs git 2.38 or later.");
  const [gitDir, checkout, objectFormat] = result.stdout.split("\n");
  if (result.failed || !gitDir || !checkout || !objectFormat) {
    throw new InputError(
      `muster must run inside a git repository, but \`git rev-parse\` failed in ${cwd}: ${result.stderr}`,
    );
  }
  return { gitDir, checkout, objectFormat, env, remote };
}

/** Opens or creates a bare repository in `directory` that is only a cache of `remote`. */
export async function openMirror(directory: string, env: Env, remote: Remote): Promise<Repo> {
  const repo = { gitDir: directory, checkout: null, objectFormat: "sha1", env: createGitEnv(env, directory), remote };
  await mkdir(directory, { recursive: true });
  await runGit(repo, ["init", "--quiet", "--bare", "--template="]);
  return repo;
}

/**
 * Returns the directory of the repository's worktrees. Its path has no hidden directory, such as `.git` or `.cache`,
 * because many tools ignore or refuse every file under one.
 */
export function getCacheDirectory(repo: Repo): string {
  const { XDG_CACHE_HOME, RUNNER_TEMP, HOME } = repo.env;
  const isVisible = (path: string): boolean => !(existsSync(path) ? realpathSync(path) : resolve(path)).includes("/.");
  const cacheRoot = [XDG_CACHE_HOME, RUNNER_TEMP].find((path) => path && isVisible(path));
  return join(cacheRoot ? join(cacheRoot, "muster") : join(HOME || homedir(), "muster-worktrees"), getRepoId(repo));
}

/** Returns the current cache directory, and that of version 0.1, which may still contain worktrees. */
export function listCacheDirectories(repo: Repo): string[] {
  const { XDG_CACHE_HOME, RUNNER_TEMP, HOME } = repo.env;
  const legacyRoot = XDG_CACHE_HOME || RUNNER_TEMP || join(HOME || homedir(), ".cache");
  return [...new Set([getCacheDirectory(repo), join(legacyRoot, "muster", getRepoId(repo))])];
}

function getRepoId({ gitDir }: Repo): string {
  return createHash("sha256").update(gitDir).digest("hex").slice(0, 12);
}
