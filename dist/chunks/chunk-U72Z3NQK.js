import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/git/git.ts
import { existsSync } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";

// src/git/bytes.ts
import { isUtf8 } from "node:buffer";
var ESCAPE_OFFSET = 56320;
var ESCAPED_BYTE = /([\uDC80-\uDCFF])/u;
function decodeBytes(bytes) {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xFF]+/g, (run) => decodeNonAscii(Buffer.from(run, "latin1")));
}
function decodeNonAscii(bytes) {
  let text = "";
  for (let offset = 0; offset < bytes.length; ) {
    const length = [2, 3, 4].find((each) => isUtf8(bytes.subarray(offset, offset + each)));
    text += length ? bytes.toString("utf8", offset, offset + length) : String.fromCharCode(ESCAPE_OFFSET + bytes.readUInt8(offset));
    offset += length ?? 1;
  }
  return text;
}
function encodeBytes(text) {
  if (text.isWellFormed()) return Buffer.from(text);
  const parts = text.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, index) => index % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_OFFSET))
  );
}

// src/git/disk.ts
import { statfsSync } from "node:fs";
var MIN_FREE_BYTES = 2 ** 20;
var DISK_FULL_PATTERN = /no space left|quota exceeded|out of diskspace/i;
var PERMISSION_DENIED_PATTERN = /: (Permission denied|Read-only file system)$|insufficient permission|\b(EACCES|EROFS):/m;
function isDiskFull(directory) {
  try {
    const { blocks, bavail, bsize } = statfsSync(directory);
    return blocks > 0 && bavail * bsize < MIN_FREE_BYTES;
  } catch {
    return false;
  }
}
function addDiskHint(message, directory) {
  const full = DISK_FULL_PATTERN.test(message) || directory !== void 0 && isDiskFull(directory);
  if (!full && !PERMISSION_DENIED_PATTERN.test(message)) return message;
  const hint = full ? "The disk is full. Free some space, and resume." : "muster must be able to read and write there. Fix the owner or the permissions, and resume.";
  return message.includes(hint) ? message : `${message}
${hint}`;
}

// src/git/filters.ts
var FILTER_DIRECTORY_VARIABLE = "MUSTER_FILTER_DIRECTORY";
var FILTER_COMMAND_KEYS = "^filter\\..*\\.(clean|smudge|process)$";
var COMMAND_PREFIX = `cd "$${FILTER_DIRECTORY_VARIABLE}" || exit; export GIT_WORK_TREE="$PWD"; unset GIT_INDEX_FILE; `;
var LFS_COMMAND = /^(\/\S*\/)?git[- ]lfs [\w %-]*$/;
function buildFilterOverrides(entries) {
  return entries.map((entry) => {
    const [key, ...lines] = entry.split("\n");
    const command = lines.join("\n");
    return `${key}=${command === "" || LFS_COMMAND.test(command) ? "" : COMMAND_PREFIX}${command}`;
  });
}

// src/git/git.ts
var GIT_CONFIG_ARGS = [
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
  "merge.renormalize=false"
].flatMap((setting) => ["-c", setting]);
var STALE_LOCK_MS = 1e3;
function buildGitArgs(repo, args) {
  return [`--git-dir=${repo.gitDir}`, ...GIT_CONFIG_ARGS, ...args];
}
var filterOverrideCache = /* @__PURE__ */ new WeakMap();
async function getFilterOptions(repo, env = {}) {
  if (!env.GIT_WORK_TREE || !env.GIT_INDEX_FILE) return { config: [], env: {} };
  const query = ["config", "-z", "--get-regexp", FILTER_COMMAND_KEYS];
  const queryOptions = { env: { GIT_WORK_TREE: repo.gitDir }, allowedExitCodes: [1] };
  const config = filterOverrideCache.get(repo) ?? buildFilterOverrides(await runGitList(repo, query, queryOptions));
  filterOverrideCache.set(repo, config);
  const directory = repo.checkout && existsSync(repo.checkout) ? repo.checkout : repo.gitDir;
  return { config, env: { [FILTER_DIRECTORY_VARIABLE]: directory } };
}
async function tryGit(repo, args, options = {}) {
  const filters = await getFilterOptions(repo, options.env);
  const configArgs = [...filters.config, ...options.config ?? []].flatMap((setting) => ["-c", setting]);
  const result = await execa("git", buildGitArgs(repo, [...configArgs, ...args]), {
    cwd: options.cwd ?? repo.gitDir,
    env: { ...repo.env, ...filters.env, ...options.env },
    extendEnv: false,
    ...options.input === void 0 ? { stdin: "ignore" } : { input: encodeBytes(options.input) },
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: 2 ** 30,
    reject: false,
    // Ctrl-C in a terminal must not kill the git process that saves the work.
    detached: true
  });
  const stderr = Buffer.from(result.stderr ?? []).toString() || (result.shortMessage ?? "");
  if (result.failed && await removeStaleLock(stderr)) return tryGit(repo, args, options);
  return { code: result.exitCode ?? -1, bytes: Buffer.from(result.stdout ?? []), stderr };
}
async function removeStaleLock(stderr) {
  const lockPath = /Unable to create '(.*\/refs\/(?:heads\/)?muster\/.*\.lock)': File exists/.exec(stderr)?.[1];
  const stats = lockPath === void 0 ? null : await stat(lockPath).catch(() => null);
  if (lockPath === void 0 || !stats || Date.now() - stats.mtimeMs < STALE_LOCK_MS) return false;
  await rm(lockPath, { force: true });
  return true;
}
function createGitError(command, { stderr }) {
  return new Error(addDiskHint(`git ${command} failed: ${stderr.trim()}`));
}
async function runGit(repo, args, options = {}) {
  const result = await tryGit(repo, args, options);
  if (result.code !== 0 && !options.allowedExitCodes?.includes(result.code)) throw createGitError(args[0], result);
  return decodeBytes(result.bytes).replace(/\n$/, "");
}
function runGitInWorktree(repo, directory, args, config) {
  return runGit({ ...repo, gitDir: join(directory, ".git") }, args, {
    config,
    cwd: directory,
    env: { GIT_WORK_TREE: directory }
  });
}
async function runGitList(repo, args, options = {}) {
  return (await runGit(repo, args, options)).split("\0").filter(Boolean);
}
async function readBlobs(repo, names) {
  const result = await tryGit(repo, ["cat-file", "--batch", "--buffer", "--follow-symlinks"], {
    input: `${names.join("\n")}
`
  });
  if (result.code !== 0) throw createGitError("cat-file", result);
  let offset = 0;
  return names.map(() => {
    const start = result.bytes.indexOf("\n", offset) + 1;
    const [, type, size] = /(\w+) (\d+)\n$/.exec(result.bytes.toString("utf8", offset, start)) ?? [];
    offset = size === void 0 ? start : start + Number(size) + 1;
    return type === "blob" ? result.bytes.subarray(start, offset - 1) : null;
  });
}

// src/git/repo.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join as join2, resolve } from "node:path";
var GIT_LOCATION_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
var GIT_RESULT_VARIABLES = /^GIT_(DIFF_OPTS|ATTR_SOURCE|(GLOB|NOGLOB|ICASE)_PATHSPECS)$/;
function createGitEnv(env, cwd) {
  const entries = Object.entries(env).filter(
    ([name]) => !GIT_LOCATION_VARIABLES.test(name) && !GIT_RESULT_VARIABLES.test(name)
  );
  const PATH = env.PATH?.split(delimiter).map((entry) => resolve(cwd, entry)).join(delimiter);
  return { ...Object.fromEntries(entries), PATH, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_LITERAL_PATHSPECS: "1" };
}
async function openRepo(cwd, parentEnv, remote = null) {
  const env = createGitEnv(parentEnv, cwd);
  const revParseArgs = ["--path-format=absolute", "--git-common-dir", "--show-toplevel", "--show-object-format"];
  const result = await execa("git", ["rev-parse", ...revParseArgs], { cwd, env, extendEnv: false, reject: false });
  if (result.code === "ENOENT")
    throw new Error("git is not installed, or not on PATH. muster needs git 2.38 or later.");
  const [gitDir, checkout, objectFormat] = result.stdout.split("\n");
  if (result.failed || !gitDir || !checkout || !objectFormat) {
    throw new InputError(
      `muster must run inside a git repository, but \`git rev-parse\` failed in ${cwd}: ${result.stderr}`
    );
  }
  return { gitDir, checkout, objectFormat, env, remote };
}
async function openMirror(directory, env, remote) {
  const repo = { gitDir: directory, checkout: null, objectFormat: "sha1", env: createGitEnv(env, directory), remote };
  await mkdir(directory, { recursive: true });
  await runGit(repo, ["init", "--quiet", "--bare", "--template="]);
  return repo;
}
function getCacheDirectory(repo) {
  const { XDG_CACHE_HOME, RUNNER_TEMP, HOME } = repo.env;
  const isVisible = (path) => !(existsSync2(path) ? realpathSync(path) : resolve(path)).includes("/.");
  const cacheRoot = [XDG_CACHE_HOME, RUNNER_TEMP].find((path) => path && isVisible(path));
  return join2(cacheRoot ? join2(cacheRoot, "muster") : join2(HOME || homedir(), "muster-worktrees"), getRepoId(repo));
}
function listCacheDirectories(repo) {
  const { XDG_CACHE_HOME, RUNNER_TEMP, HOME } = repo.env;
  const legacyRoot = XDG_CACHE_HOME || RUNNER_TEMP || join2(HOME || homedir(), ".cache");
  return [.../* @__PURE__ */ new Set([getCacheDirectory(repo), join2(legacyRoot, "muster", getRepoId(repo))])];
}
function getRepoId({ gitDir }) {
  return createHash("sha256").update(gitDir).digest("hex").slice(0, 12);
}

export {
  decodeBytes,
  encodeBytes,
  isDiskFull,
  addDiskHint,
  buildGitArgs,
  tryGit,
  createGitError,
  runGit,
  runGitInWorktree,
  runGitList,
  readBlobs,
  openRepo,
  openMirror,
  getCacheDirectory,
  listCacheDirectories
};
