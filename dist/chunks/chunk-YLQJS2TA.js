import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  checkResult,
  detectLongCriticalPath,
  getResultSchema
} from "./chunk-ZKS5JD6D.js";
import {
  NETWORK_NOTICE,
  SERVICE_FAILURE_EXIT_CODE,
  checkSandbox,
  classifyProviderError,
  confineProgram,
  connectToProxy,
  createAccountLimitFailure,
  createProviderFailure,
  filterEnvironment,
  findLoginTokens,
  findUpstreamProxy,
  findUrlAuthorities,
  formatAuthority,
  formatNotInstalledError,
  getLoginCopyPath,
  getSandboxHome,
  isListening,
  isLoopbackAuthority,
  isLoopbackHost,
  openProgramGateway,
  openProxyTunnel,
  parseAuthority,
  parseUrlTarget,
  readLogin,
  removeHopByHopHeaders,
  shouldAbortRetries,
  startLoginSync
} from "./chunk-L2JNRLCU.js";
import {
  createWorktreePool,
  getHistoryDirectory,
  getWorktree,
  getWorktreeGitOptions,
  listFiles,
  listObjectDirectories,
  moveWorktreeFiles,
  prepareHistory,
  releaseDirectory,
  removeDirectory,
  tryAcquireDirectory
} from "./chunk-CVOD6EVO.js";
import {
  attachCheckLog,
  saveCheckLog
} from "./chunk-RU35WR3M.js";
import {
  ADAPTERS,
  BASE_URLS_BY_KEY_VARIABLE,
  applyPrice,
  computeCost,
  findProgram,
  isCli,
  isWithin,
  listBaseUrlVariables,
  listPathDirectories,
  listProgramLinks,
  loadCostEstimator,
  meterReportedUsage,
  normalizeUsage,
  parseJsonObject,
  reconcileUsage,
  removePath,
  replaceFile,
  subtractUsage,
  tryRealpath
} from "./chunk-MJ3MKS2S.js";
import {
  DEFINITION_FILES,
  formatRepairPrompt,
  readInputFile
} from "./chunk-LWH6UYPX.js";
import {
  require_dist
} from "./chunk-EUIRD334.js";
import {
  MAX_MESSAGE_LENGTH,
  sanitizeCommitMessage
} from "./chunk-7Q53O3NV.js";
import {
  createGitBranches
} from "./chunk-6PAK5HQD.js";
import {
  getMachineId
} from "./chunk-GMIIUGWA.js";
import {
  containsSecret,
  findCredentials,
  findSecrets,
  findUrlCredentials,
  listSecretEncodings,
  redactSecrets
} from "./chunk-ZHQ23OY5.js";
import {
  getParkingPaths
} from "./chunk-QMMRBAXI.js";
import {
  FILE_MODES,
  RAW_DIFF_ARGS,
  applyChange,
  buildTurnInput,
  commitTree,
  createGitAuthEnv,
  createRefStore,
  findMergeBase,
  getOwnEmail,
  isAncestor,
  listChangedFiles,
  listTreeChanges,
  mergeTrees,
  openRegistry,
  parseRawDiff,
  raceWithAbort,
  readCommits,
  resolveCommit,
  tryFindMergeBase
} from "./chunk-WW7AF24X.js";
import {
  excerptOutput,
  renderPrompt,
  takeOutputEnd
} from "./chunk-6QTUBPMO.js";
import {
  buildGitArgs,
  createGitError,
  decodeBytes,
  encodeBytes,
  getCacheDirectory,
  isDiskFull,
  readBlobs,
  runGit,
  runGitList,
  tryGit
} from "./chunk-U72Z3NQK.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  getRoleAgent
} from "./chunk-S4IQAUP7.js";
import {
  MAX_IGNORED_PATHS,
  getClaimError,
  getItemStatus,
  isDuplicateNote,
  toBoardRow
} from "./chunk-QC3NCD4A.js";
import {
  getStage,
  isWorkStage
} from "./chunk-HUKYZGK5.js";
import {
  LIMITS
} from "./chunk-2WRIGKWG.js";
import {
  MAX_LEARNED_HOSTS,
  MAX_REFUSED_HOSTS,
  formatNetworkHint,
  isNetworkFiltered
} from "./chunk-QROXQ7OG.js";
import {
  CAP_UNITS,
  UNKNOWN_USAGE,
  addUsage,
  countTokens,
  toSpending
} from "./chunk-RHHJRTSJ.js";
import {
  getBaseCommit,
  getItem,
  isAggregateItem,
  isBeforeRewrite,
  isTrackingBase
} from "./chunk-ENCAQXMS.js";
import {
  stripEscapeSequences,
  takeTextPrefix,
  toSingleLine,
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";
import {
  startActiveTimer
} from "./chunk-HEIC4HQM.js";
import {
  pLimit
} from "./chunk-SNAWBS6P.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import {
  __callDispose,
  __toESM,
  __using
} from "./chunk-GZDX4AY7.js";

// src/steps/executor.ts
import { existsSync as existsSync14 } from "node:fs";
import { join as join26 } from "node:path";

// src/workspace/diff.ts
import { createWriteStream, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
function streamPatchChunks(repo, from, to, options) {
  const args = buildGitArgs(repo, ["diff-tree", "-r", "-p", "--no-ext-diff", "--no-textconv", ...options, from, to]);
  const settings = { cwd: repo.gitDir, env: repo.env, extendEnv: false, buffer: false, detached: true };
  return execa("git", args, { ...settings, stdin: "ignore" }).iterable({ binary: true });
}
async function* streamPatchBytes(repo, from, to, options) {
  let pending = "";
  for await (const chunk of streamPatchChunks(repo, from, to, options)) {
    const lines = Buffer.from(chunk).toString("latin1").split("\n");
    const rest = lines.pop();
    for (const line of lines) {
      yield `${pending}${line}
`;
      pending = "";
    }
    pending += rest;
  }
}
async function* streamPatchLines(repo, from, to, ...options) {
  for await (const line of streamPatchBytes(repo, from, to, options)) yield Buffer.from(line, "latin1").toString();
}
async function hasAddedSecret(repo, from, to, secrets) {
  if (secrets.length === 0) return false;
  const removed = /* @__PURE__ */ new Set();
  const added = /* @__PURE__ */ new Set();
  for await (const line of streamPatchLines(repo, from, to, "--text", "--unified=0")) {
    if (!/^(\+|-|diff )/.test(line) || !containsSecret(line, secrets)) continue;
    for (const secret of secrets.filter((each) => line.includes(each))) (line[0] === "-" ? removed : added).add(secret);
  }
  return [...added].some((secret) => !removed.has(secret));
}
async function savePatch(diffs, file, secrets) {
  const secretBytes = secrets.map((secret) => Buffer.from(secret).toString("latin1"));
  async function* streamRedactedLines() {
    for (const { repo, from, to, prefix = "" } of diffs) {
      const binary = await hasAddedSecret(repo, from, to, secrets) ? [] : ["--binary"];
      const options = [...binary, `--src-prefix=a/${prefix}`, `--dst-prefix=b/${prefix}`];
      for await (const line of streamPatchBytes(repo, from, to, options))
        yield Buffer.from(redactSecrets(line, secretBytes), "latin1");
    }
  }
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(streamRedactedLines, createWriteStream(file));
}

// src/steps/check-concurrency.ts
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_INTERVAL_MS = 100;
var heldLocks = /* @__PURE__ */ new Set();
async function getConcurrencyLimit(definition, env, kind) {
  const { limits, services, network } = definition;
  if (services && !isNetworkFiltered(definition)) return limits.verify_concurrency ?? 1;
  if (kind === "turn") return Infinity;
  if (limits.verify_concurrency !== void 0) return limits.verify_concurrency;
  const variableAuthorities = definition.env.filter((name) => !/_proxy$/i.test(name)).flatMap((name) => findUrlAuthorities(env[name] ?? ""));
  const targets = [...Array.isArray(network) ? network : [], ...variableAuthorities].flatMap((authority) => parseAuthority(authority) ?? []).filter(({ host }) => isLoopbackHost(host));
  const isShared = isNetworkFiltered(definition) ? await Promise.all(targets.map(isListening)) : targets.map(() => true);
  return isShared.includes(true) ? 1 : Infinity;
}
async function acquireCheckLock(limit, env, signal) {
  if (limit === Infinity) return null;
  const root = join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "muster", "locks", getMachineId());
  while (!signal.aborted) {
    for (let index = 0; index < limit; index++) {
      const directory = join(root, String(index));
      if (heldLocks.has(directory) || !tryAcquireDirectory(directory)) continue;
      heldLocks.add(directory);
      return {
        [Symbol.dispose]() {
          heldLocks.delete(directory);
          releaseDirectory(directory);
        }
      };
    }
    await sleep(POLL_INTERVAL_MS);
  }
  return null;
}

// src/steps/combine.ts
async function combineChanges(repo, lease, { onto, changes }) {
  const results = [];
  let tip = onto;
  for (const { from, head } of changes) {
    const { tree, conflicts } = await applyChange(repo, from, head, tip.tree);
    if (conflicts.length > 0) return { type: "combined", lease, results: [...results, null] };
    tip = await commitTree(repo, tree, [tip.commit], "Combine items for verification");
    results.push(tip);
  }
  return { type: "combined", lease, results };
}

// src/steps/context.ts
import { join as join16 } from "node:path";

// src/agents/secrets.ts
function collectSecrets(definition, env) {
  const agents = Object.values(definition.agents);
  const variableNames = [...definition.env, ...agents.flatMap((agent) => agent.env ?? [])];
  const loginTokens = agents.flatMap(({ use }) => isCli(use) ? findLoginTokens(readLogin(ADAPTERS[use], env)) : []);
  return [.../* @__PURE__ */ new Set([...findSecrets(env, variableNames), ...loginTokens])];
}

// src/sandbox/checkout-isolation.ts
import { mkdirSync as mkdirSync2, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join as join2, relative } from "node:path";

// src/sandbox/redirect.py?raw
var redirect_default = '# Python imports this module as `sitecustomize`, after it has applied the .pth files of editable installs. It replaces\n# the user\'s checkout with the worktree in the import paths, and then runs the `sitecustomize` that it shadows.\nimport os\nimport sys\n\n\ndef redirect_path(path):\n    checkout, worktree = os.environ.get("MUSTER_CHECKOUT"), os.environ.get("MUSTER_WORKTREE")\n    real_path = os.path.realpath(path) + "/"\n    if not checkout or not worktree or not real_path.startswith(checkout + "/"):\n        return path\n    # The interpreter\'s own libraries stay, even if its virtualenv is in the checkout.\n    if real_path.startswith((worktree + "/", os.path.realpath(sys.prefix) + "/lib")):\n        return path\n    return worktree + real_path[len(checkout) : -1]\n\n\nown_directory = os.path.dirname(__file__)\nsys.path[:] = [redirect_path(path) for path in sys.path if path != own_directory]\nfor name, module in list(sys.modules.items()):\n    # setuptools maps each package of a flat layout to its directory.\n    if name.startswith("__editable__") and hasattr(module, "MAPPING"):\n        module.MAPPING.update({package: redirect_path(path) for package, path in module.MAPPING.items()})\n\nown_module = sys.modules.pop("sitecustomize")\ntry:\n    import sitecustomize  # noqa: F401\nexcept ImportError:\n    sys.modules["sitecustomize"] = own_module\n';

// src/sandbox/checkout-isolation.ts
var SEARCH_PATH_VARIABLES = ["PATH", "LD_LIBRARY_PATH", "PKG_CONFIG_PATH"];
function isolateFromCheckout({ env, worktree, home, sandbox }, checkout, allow) {
  if (checkout === null || isWithin(tryRealpath(env.HOME ?? "/") ?? "/", checkout))
    return { env, set: {}, removedDirectories: [] };
  const isInCheckout = (path) => path.startsWith("/") && isWithin(tryRealpath(path) ?? path, checkout);
  const isolatedEnv = { ...env };
  for (const name of SEARCH_PATH_VARIABLES) {
    isolatedEnv[name] &&= env[name]?.split(delimiter).filter((directory) => !isInCheckout(directory)).join(delimiter);
  }
  const shimDirectory = join2(home, "shims-for-checks");
  rmSync(shimDirectory, { recursive: true, force: true });
  mkdirSync2(shimDirectory, { recursive: true, mode: 448 });
  const links = listProgramLinks(isolatedEnv.PATH).filter(
    ({ path, target }) => isWithin(target, checkout) && findProgram(basename(path), isolatedEnv) === path
  );
  for (const { path, target } of links) {
    const program = join2(worktree, relative(checkout, target)).replaceAll("'", "'\\''");
    writeFileSync(join2(shimDirectory, basename(path)), `#!/bin/sh
exec '${program}' "$@"
`, { mode: 493 });
  }
  if (links.length > 0) isolatedEnv.PATH = `${shimDirectory}${delimiter}${isolatedEnv.PATH}`;
  const removedDirectories = listPathDirectories(env.PATH).filter(isInCheckout).map((directory) => relative(checkout, directory) || ".");
  if (sandbox) return { env: isolatedEnv, set: {}, removedDirectories };
  writeFileSync(join2(shimDirectory, "sitecustomize.py"), redirect_default);
  const pythonPath = [shimDirectory, allow.includes("PYTHONPATH") && env.PYTHONPATH].filter(Boolean).join(delimiter);
  const set = { PYTHONPATH: pythonPath, MUSTER_CHECKOUT: checkout, MUSTER_WORKTREE: worktree };
  return { env: isolatedEnv, set, removedDirectories };
}

// src/sandbox/output.ts
var NEWLINE = 10;
var LONG_LINE_NOTICE = `[a line of more than ${LIMITS.lineBytes} bytes was left out]
`;
function createLineBuffer(onLines) {
  let fragments = [];
  let size = 0;
  const bufferFragment = (fragment) => {
    size += fragment.length;
    if (size > LIMITS.lineBytes) fragments = [];
    else if (fragment.length > 0) fragments.push(fragment);
  };
  const write = (chunk) => {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    const start = size > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
    if (start > 0) {
      bufferFragment(chunk.subarray(0, start));
      onLines(size > LIMITS.lineBytes ? Buffer.from(LONG_LINE_NOTICE) : Buffer.concat(fragments));
      [fragments, size] = [[], 0];
    }
    if (end > start) onLines(chunk.subarray(start, end));
    bufferFragment(chunk.subarray(end));
  };
  return { write, end: () => size > 0 ? write(Buffer.from("\n")) : void 0 };
}
function createTail(maxBytes) {
  const blocks = [];
  let size = 0;
  let isTruncated = false;
  return {
    add(lines) {
      blocks.push(lines);
      size += lines.length;
      while (size - (blocks[0]?.length ?? 0) >= maxBytes) {
        size -= blocks.shift()?.length ?? 0;
        isTruncated = true;
      }
    },
    text(secrets) {
      const redacted = Buffer.from(redactSecrets(Buffer.concat(blocks).toString(), secrets));
      if (!isTruncated && redacted.length <= maxBytes) return redacted.toString().trimEnd();
      const notice = "[earlier output was left out]\n";
      const end = redacted.subarray(notice.length - maxBytes).toString();
      return notice + end.replace(/^[^\n]*\n(?=.)|^\uFFFD+/s, "").trimEnd();
    }
  };
}

// src/sandbox/process.ts
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
var WATCHDOG_SCRIPT = `
mark=MUSTER_PROCESS=$1; shift
(
  read -r _ <&3
  while found=$(LC_ALL=C PATH=/usr/bin:/bin:$PATH grep -lsF "$mark" /proc/[0-9]*/environ); [ -n "$found" ]; do
    for file in $found; do file=\${file#/proc/}; kill -9 "\${file%/environ}"; done
  done
  kill -9 0
) </dev/null >/dev/null 2>&1 &
export "$mark"
exec "$@" 3<&-`;
var DRAIN_TIMEOUT_MS = 1e3;
function runProcess({ argv, cwd, env }, options) {
  if (options.signal.aborted) return Promise.resolve({ code: null, stopped: "aborted" });
  const child = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT, "muster", randomUUID(), ...argv], {
    cwd,
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"]
  });
  const watchdogPipe = child.stdio[3].on("error", () => {
  }).resume();
  let stopped = null;
  const stop = (reason) => {
    stopped ??= reason;
    child.kill("SIGKILL");
  };
  const abort = () => stop("aborted");
  const deadlineTimer = startActiveTimer(options.timeoutMs, () => stop("deadline"));
  const idleTimer = startActiveTimer(options.idleMs ?? Number.POSITIVE_INFINITY, () => stop("idle"));
  const clearTimers = () => {
    for (const timer of [deadlineTimer, idleTimer]) timer.clear();
    options.signal.removeEventListener("abort", abort);
  };
  options.signal.addEventListener("abort", abort);
  const readers = ["stdout", "stderr"].map((name) => {
    const reader = createLineBuffer((lines) => options.onLines(lines, name));
    child[name].on("data", (chunk) => {
      idleTimer.restart();
      reader.write(chunk);
    });
    return reader;
  });
  child.stdin.on("error", () => {
  }).end(options.input);
  return new Promise((resolve2, reject) => {
    let drainTimer;
    child.on("error", (error) => {
      clearTimers();
      reject(error);
    });
    child.on("exit", () => {
      clearTimers();
      watchdogPipe.end();
      const destroyStreams = () => child.stdio.map((stream) => stream?.destroy());
      drainTimer = setTimeout(() => setImmediate(destroyStreams), DRAIN_TIMEOUT_MS);
    });
    child.on("close", (code) => {
      clearTimeout(drainTimer);
      for (const reader of readers) reader.end();
      resolve2({ code, stopped: code === null || stopped === "aborted" ? stopped : null });
    });
  });
}
function describeExit({ code, stopped }, limits) {
  const formatDuration = (ms = 0) => ms >= 6e4 && ms % 6e4 === 0 ? `${ms / 6e4}m` : `${ms / 1e3}s`;
  if (stopped === "deadline") return `timed out after ${formatDuration(limits.timeoutMs)}`;
  if (stopped === "idle") return `printed nothing for ${formatDuration(limits.idleMs)}`;
  if (stopped === "aborted") return "was interrupted";
  return code === null ? "was killed by a signal" : `exited with code ${code}`;
}

// src/sandbox/command.ts
var HEAD_BYTES = 8 * 1024 * 1024;
var TAIL_BYTES = 1024 * 1024;
async function runCommand(options) {
  var _stack = [];
  try {
    const { command, confinement, allow, set, timeoutMs, signal, secrets } = options;
    const head = [];
    const tail = createTail(TAIL_BYTES);
    let size = 0;
    const onLines = (lines) => {
      size += lines.length;
      if (size <= HEAD_BYTES) head.push(lines);
      else tail.add(lines);
    };
    const argv = ["/bin/sh", "-ec", `exec 2>&1; ${command}`];
    const gateway = __using(_stack, await openProgramGateway(confinement, allow), true);
    const program = confineProgram(argv, confinement, { gateway, allow, set, persistHome: true });
    const exit = await runProcess(program, { timeoutMs, signal, onLines });
    const passed = exit.code === 0 && exit.stopped === null;
    if (!passed) onLines(Buffer.from(`[the command ${describeExit(exit, options)}]
`));
    const text = redactSecrets(Buffer.concat(head).toString(), secrets) + tail.text(secrets);
    return { passed, output: redactSecrets(stripEscapeSequences(text), secrets).trimEnd() };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/workspace/setup.ts
import { createHash as createHash4 } from "node:crypto";
import { join as join13 } from "node:path";

// src/workspace/agent-git.ts
import { cpSync, existsSync as existsSync2, mkdirSync as mkdirSync3, rmSync as rmSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/workspace/agent-filters.ts
function buildCleanCommand(commit) {
  const isUnmodified = "find ./%f ! -cnewer .git/objects/info/alternates 2>/dev/null | grep -q .";
  return `${isUnmodified} && git cat-file blob ${commit}:%f 2>/dev/null || cat`;
}
function formatSubstituteFilters(config, commit) {
  const names = new Set(config.flatMap((entry) => /^filter\.(.+)\.\w+(?:\n|$)/.exec(entry)?.[1] ?? []));
  return [...names].map(
    (name) => `[filter ${JSON.stringify(name)}]
clean = ${buildCleanCommand(commit)}
smudge = cat
`
  );
}

// src/workspace/conversion-settings.ts
import { existsSync, readFileSync } from "node:fs";
import { join as join3 } from "node:path";
var settingsCache = /* @__PURE__ */ new WeakMap();
async function readConversionSettings(repo) {
  const query = ["config", "-z", "--get-regexp", "^(filter\\.|core\\.(autocrlf|eol|symlinks|attributesfile)$)"];
  const config = await runGitList(repo, query, { env: { GIT_WORK_TREE: repo.gitDir }, allowedExitCodes: [1] });
  const attributesFile = join3(repo.gitDir, "info", "attributes");
  return { config, attributes: existsSync(attributesFile) ? readFileSync(attributesFile, "utf8") : "" };
}
function getConversionSettings(repo) {
  const settings = settingsCache.get(repo) ?? readConversionSettings(repo);
  settingsCache.set(repo, settings);
  return settings;
}

// src/workspace/agent-git.ts
var tagCache = /* @__PURE__ */ new WeakMap();
function getPackedTags(repo, baseCommit) {
  const cached = tagCache.get(repo);
  if (cached?.baseCommit === baseCommit) return cached.packedRefs;
  const packedRefs = runGit(repo, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags/"]);
  tagCache.set(repo, { baseCommit, packedRefs });
  return packedRefs;
}
async function createAgentGitDirectory(worktree, commit, base, otherCommits) {
  const { repo, directory, files } = worktree;
  const packedTags = await getPackedTags(repo, base.commit);
  const tags = packedTags.match(/^\w+/gm) ?? [];
  if (otherCommits) await prepareHistory(worktree, [commit, ...otherCommits], { base: base.commit, tags });
  const objectDirectory = otherCommits ? getHistoryDirectory(worktree) : join4(repo.gitDir, "objects");
  const agentGitDir = join4(files, ".git");
  const remoteRef = `refs/remotes/origin/${base.name}`;
  const branchLines = [`refs/heads/${base.name}`, remoteRef].map((ref) => `${base.commit} ${ref}`);
  const packedRefs = [...branchLines, packedTags].filter(Boolean).join("\n");
  const conversion = await getConversionSettings(repo);
  const coreSettings = conversion.config.flatMap((entry) => {
    const [, key, value] = /^core\.(autocrlf|eol|symlinks)\n(\w+)$/.exec(entry) ?? [];
    return key ? `[core]
${key} = ${value}
` : [];
  });
  rmSync2(agentGitDir, { recursive: true, force: true });
  mkdirSync3(join4(agentGitDir, "objects", "info"), { recursive: true });
  mkdirSync3(join4(agentGitDir, "refs", "remotes", "origin"), { recursive: true });
  const format = `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${repo.objectFormat}
`;
  const config = `${repo.objectFormat === "sha1" ? "" : format}[user]
name = muster
email = muster@localhost
`;
  const filterSettings = formatSubstituteFilters(conversion.config, commit);
  writeFileSync2(join4(agentGitDir, "config"), [config, ...coreSettings, ...filterSettings].join(""));
  mkdirSync3(join4(agentGitDir, "info"));
  writeFileSync2(join4(agentGitDir, "info", "attributes"), conversion.attributes);
  writeFileSync2(join4(agentGitDir, "HEAD"), `${commit}
`);
  writeFileSync2(join4(agentGitDir, "packed-refs"), `${packedRefs}
`);
  writeFileSync2(join4(agentGitDir, "refs", "remotes", "origin", "HEAD"), `ref: ${remoteRef}
`);
  writeFileSync2(join4(agentGitDir, "objects", "info", "alternates"), `${objectDirectory}
`);
  cpSync(join4(directory, "index"), join4(agentGitDir, "index"), { preserveTimestamps: true });
  if (existsSync2(join4(repo.gitDir, "shallow"))) cpSync(join4(repo.gitDir, "shallow"), join4(agentGitDir, "shallow"));
}

// src/workspace/caches.ts
import { posix } from "node:path";
var DEFAULT_HOME_CACHES = [
  ...[".cache", ".ccache", ".conan2/p"],
  ...[".npm", ".pnpm-store", ".local/share/pnpm/store", ".yarn/berry/cache", ".bun/install/cache"],
  ...[".local/share/uv/python", "go/pkg/mod", "go/pkg/sumdb"],
  ...[".cargo/registry/cache", ".cargo/registry/index", ".cargo/git/db", ".rustup"],
  ...[".m2/repository", ".m2/wrapper", ".gradle/caches", ".gradle/wrapper", ".gradle/jdks", ".ivy2/cache", ".sbt/boot"],
  ...[".nuget/packages", ".bundle/cache", ".composer/cache", ".pub-cache", ".hex/packages", ".cabal/packages"]
];
function resolveCaches(caches2) {
  const toDirectoryPath = (path) => posix.normalize(`${path}/`);
  const homeCaches = caches2.filter((path) => path.startsWith("~/")).map((path) => path.slice(2));
  return {
    worktree: caches2.filter((path) => !path.startsWith("~/")).map(toDirectoryPath),
    home: [...DEFAULT_HOME_CACHES, ...homeCaches].map(toDirectoryPath)
  };
}

// src/workspace/checkout.ts
import { createHash as createHash2 } from "node:crypto";
import { chmodSync, existsSync as existsSync4, linkSync, mkdirSync as mkdirSync4, readFileSync as readFileSync3, rmSync as rmSync4, writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname3, join as join7 } from "node:path";

// src/workspace/directory.ts
import { existsSync as existsSync3, lstatSync, readdirSync, rmSync as rmSync3 } from "node:fs";
function resolvePath(root, path) {
  return encodeBytes(`${root}/${path.replace(/\/$/, "")}`);
}
function walkDirectory(root, visit, prefix = "") {
  const directory = resolvePath(root, prefix);
  const textEntries = readdirSync(directory, { withFileTypes: true });
  const isLossy = textEntries.some(({ name }) => name.includes("\uFFFD"));
  for (const entry of isLossy ? readdirSync(directory, { withFileTypes: true, encoding: "buffer" }) : textEntries) {
    const name = typeof entry.name === "string" ? entry.name : decodeBytes(entry.name);
    const path = prefix + name + (entry.isDirectory() ? "/" : "");
    if (visit(path, entry.isFIFO()) && entry.isDirectory()) walkDirectory(root, visit, path);
  }
}
function removeOtherEntries(root, { entries, subtrees }) {
  if (!existsSync3(root)) return;
  const retained = /* @__PURE__ */ new Set();
  for (let path of [...entries, ...subtrees]) {
    for (; path !== "" && !retained.has(path); path = getParentPath(path)) retained.add(path);
  }
  walkDirectory(root, (path, isFifo) => {
    if (retained.has(path) && !(isFifo && path.endsWith(".gitattributes"))) return !subtrees.includes(path);
    rmSync3(resolvePath(root, path), { recursive: true, force: true });
    return false;
  });
}
function getParentPath(path) {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}
function listParentPaths(path) {
  const parent = getParentPath(path);
  return parent === "" ? [] : [parent, ...listParentPaths(parent)];
}
function getFileStamp(root, path, isSandboxed = false) {
  try {
    const stats = lstatSync(resolvePath(root, path));
    if (stats.isDirectory()) return `directory ${stats.mode}`;
    return `${stats.size} ${stats.mtimeMs} ${stats.mode} ${stats.nlink === 1 || isSandboxed ? stats.ctimeMs : "linked"}`;
  } catch {
    return "";
  }
}

// src/workspace/paths.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { dirname as dirname2, join as join5 } from "node:path";
function getFilePath({ files }, path) {
  return encodeBytes(join5(files, path));
}
function getFileStats(worktree, path) {
  const parent = dirname2(path);
  if (path.split("/").includes("..") || parent === "/") return null;
  if (parent !== "." && !getFileStats(worktree, parent)?.isDirectory()) return null;
  return lstatSync2(getFilePath(worktree, path), { throwIfNoEntry: false }) ?? null;
}

// src/workspace/submodules.ts
import { createHash } from "node:crypto";
import { readFileSync as readFileSync2, statSync } from "node:fs";
import { join as join6, resolve } from "node:path";
function findGitDirectory(checkout) {
  const dotGit = join6(checkout, ".git");
  try {
    if (statSync(dotGit).isDirectory()) return dotGit;
    const target = /^gitdir: (.+)/.exec(readFileSync2(dotGit, "utf8"))?.[1];
    return target === void 0 ? null : resolve(checkout, target);
  } catch {
    return null;
  }
}
async function readSubmoduleNames(repo, commit) {
  const query = ["config", "-z", "--no-includes", `--blob=${commit}:.gitmodules`, "--get-regexp", "\\.path$"];
  const entries = await runGitList(repo, query, { allowedExitCodes: [1, 128] });
  return new Map(
    entries.flatMap((entry) => {
      const [, name = "..", path = ""] = /^submodule\.(.+)\.path\n(.+)$/.exec(entry) ?? [];
      return name.includes("..") ? [] : [[path, name]];
    })
  );
}
async function findSubmoduleWorktree({ repo, directory, files }, { path, name, commit }) {
  const checkout = repo.checkout && join6(repo.checkout, path);
  const parentDirectories = [repo.checkout && findGitDirectory(repo.checkout), repo.gitDir];
  const candidates = [
    checkout && findGitDirectory(checkout),
    ...parentDirectories.map((parent) => parent && join6(parent, "modules", name))
  ];
  for (const gitDir of new Set(candidates)) {
    if (!gitDir) continue;
    const submoduleRepo = { ...repo, gitDir, checkout };
    const env = { GIT_WORK_TREE: gitDir, GIT_NO_LAZY_FETCH: "1" };
    if ((await tryGit(submoduleRepo, ["cat-file", "-e", `${commit}^{tree}`], { env })).code !== 0) continue;
    const id = createHash("sha256").update(path).digest("hex").slice(0, 12);
    return { repo: submoduleRepo, directory: join6(directory, "modules", id), files: join6(files, path) };
  }
  return null;
}

// src/workspace/checkout.ts
var MAX_CACHED_LISTINGS = 4;
var listingCache = /* @__PURE__ */ new Map();
async function checkOutCommit(worktree, commit, retained) {
  const checkout = { trackedPaths: [], missingSubmodules: [] };
  mkdirSync4(worktree.files, { recursive: true });
  const targets = await collectTargets(worktree, commit, "", checkout);
  removeOtherEntries(worktree.files, { ...retained, entries: [...retained.entries, ...checkout.trackedPaths] });
  restoreDirectoryPermissions(worktree, checkout.trackedPaths);
  for (const target of targets) await writeTrackedFiles(target);
  return checkout;
}
function restoreDirectoryPermissions(worktree, trackedPaths) {
  const directories = new Set(trackedPaths.map((path) => dirname3(path)));
  for (const directory of directories) {
    directories.add(dirname3(directory));
    const stats = getFileStats(worktree, directory);
    if (stats?.isDirectory() && (stats.mode & 448) !== 448)
      chmodSync(getFilePath(worktree, directory), stats.mode | 448);
  }
}
async function listTreeEntries(repo, commit) {
  const options = { env: { GIT_WORK_TREE: repo.gitDir } };
  const listing = listingCache.get(commit) ?? await runGitList(repo, ["ls-tree", "-r", "-z", commit], options);
  listingCache.delete(commit);
  listingCache.set(commit, listing);
  for (const key of [...listingCache.keys()].slice(0, -MAX_CACHED_LISTINGS)) listingCache.delete(key);
  return listing;
}
async function collectTargets(worktree, commit, prefix, checkout) {
  const { repo } = worktree;
  const listing = await listTreeEntries(repo, commit);
  const attributeEntries = [];
  const targets = [{ worktree, commit, attributeEntries }];
  let submoduleNames;
  for (const entry of listing) {
    const path = entry.slice(entry.indexOf("	") + 1);
    const submoduleCommit = /^160000 commit (\w+)/.exec(entry)?.[1];
    checkout.trackedPaths.push(`${prefix}${path}${submoduleCommit ? "/" : ""}`);
    if (path.endsWith(".gitattributes")) attributeEntries.push(entry);
    if (!submoduleCommit) continue;
    submoduleNames ??= await readSubmoduleNames(repo, commit);
    const name = submoduleNames.get(path);
    const submodule = name && await findSubmoduleWorktree(worktree, { path, name, commit: submoduleCommit });
    if (submodule) targets.push(...await collectTargets(submodule, submoduleCommit, `${prefix}${path}/`, checkout));
    else if (name) checkout.missingSubmodules.push(prefix + path);
  }
  return targets;
}
async function writeTrackedFiles({ worktree, commit, attributeEntries }) {
  const { repo, directory, files } = worktree;
  const checkoutIndex = join7(directory, "checkout-index");
  const index = join7(directory, "index");
  mkdirSync4(directory, { recursive: true });
  for (const path of [`${checkoutIndex}.lock`, `${index}.lock`, index]) rmSync4(path, { force: true });
  const keyFile = join7(directory, "conversion-key");
  const conversionInputs = JSON.stringify([await getConversionSettings(repo), attributeEntries]);
  const conversionKey = createHash2("sha256").update(conversionInputs).digest("hex");
  if (!existsSync4(keyFile) || readFileSync3(keyFile, "utf8") !== conversionKey) {
    rmSync4(checkoutIndex, { force: true });
    writeFileSync3(keyFile, conversionKey);
  }
  const authEnv = repo.remote && await createGitAuthEnv(repo, repo.remote);
  const env = { GIT_WORK_TREE: files, GIT_INDEX_FILE: checkoutIndex, ...authEnv };
  await runGit(repo, ["read-tree", "--reset", "-u", commit], { cwd: files, env, config: ["core.fileMode=true"] });
  linkSync(checkoutIndex, index);
}

// src/workspace/conversions.ts
import { createHash as createHash3 } from "node:crypto";
import { createReadStream, readFileSync as readFileSync4 } from "node:fs";

// src/workspace/rejected-paths.ts
import { accessSync, constants, readlinkSync } from "node:fs";
import { dirname as dirname4, isAbsolute, join as join9 } from "node:path";

// src/workspace/worktree-index.ts
import { existsSync as existsSync5, statSync as statSync2 } from "node:fs";
import { join as join8 } from "node:path";
var REPOSITORY_EXCLUDE_ARG = "--exclude-per-directory=.gitignore";
function getIndexGitOptions(worktree) {
  const hasFileModes = (statSync2(join8(worktree.directory, "index")).mode & 64) === 0;
  const ignoresCase = existsSync5(join8(worktree.directory, "INDEX"));
  return {
    ...getWorktreeGitOptions(worktree),
    config: [`core.fileMode=${hasFileModes}`, `core.ignoreCase=${ignoresCase}`]
  };
}
async function runIndexCommand(worktree, args, input = []) {
  const options = { ...getIndexGitOptions(worktree), input: input.map((entry) => `${entry}\0`).join("") };
  const result = await tryGit(worktree.repo, args, options);
  if (result.code !== 0) throw createGitError(args[0], result);
  return { entries: decodeBytes(result.bytes).split("\0").filter(Boolean), stderr: result.stderr };
}
async function updateIndex(worktree, paths, ...flags) {
  if (paths.length === 0) return [];
  const { stderr } = await runIndexCommand(worktree, ["update-index", ...flags, "-z", "--stdin"], paths);
  return [...stderr.matchAll(/^Ignoring path (.*)$/gm)].map(([, path = ""]) => path);
}

// src/workspace/rejected-paths.ts
var MAX_FILE_BYTES = 100 * 2 ** 20;
var MAX_NEW_FILE_BYTES = 50 * 2 ** 20;
async function findUnstageablePaths(worktree, paths, trackedPaths) {
  const rejected = [];
  const oversized = [];
  for (const path of paths) {
    const stats = getFileStats(worktree, path);
    if (!stats || stats.isDirectory() || stats.isSymbolicLink()) continue;
    if (!stats.isFile() || !isReadable(worktree, path)) rejected.push({ path, cause: "unreadable" });
    else if (stats.size > (trackedPaths.has(path) ? MAX_FILE_BYTES : MAX_NEW_FILE_BYTES)) oversized.push(path);
  }
  if (oversized.length === 0) return rejected;
  const { entries } = await runIndexCommand(worktree, ["check-attr", "-z", "--stdin", "filter"], oversized);
  const hasLfsFilter = (await tryGit(worktree.repo, ["config", "--get", "filter.lfs.clean"])).code === 0;
  const tooLarge = oversized.filter((_, index) => !hasLfsFilter || entries[3 * index + 2] !== "lfs");
  return [...rejected, ...tooLarge.map((path) => ({ path, cause: "too_large" }))];
}
function isReadable(worktree, path) {
  try {
    accessSync(getFilePath(worktree, path), constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
function findDanglingLinks(worktree, changes) {
  return changes.flatMap(({ path, newMode }) => {
    if (newMode === FILE_MODES.gitlink) return [{ path, cause: "submodule" }];
    return newMode === FILE_MODES.symlink && isExternalLink(worktree, path) ? [{ path, cause: "external_link" }] : [];
  });
}
function isExternalLink(worktree, path) {
  if (!getFileStats(worktree, path)?.isSymbolicLink()) return false;
  const target = readlinkSync(getFilePath(worktree, path));
  if (!isAbsolute(target)) return `${join9(dirname4(path), target)}/`.startsWith("../");
  const { repo, directory } = worktree;
  const localDirectories = [directory, getCacheDirectory(repo), repo.checkout, repo.gitDir, repo.env.HOME];
  return localDirectories.some((each) => each && `${target}/`.startsWith(`${each}/`));
}

// src/workspace/conversions.ts
var MIN_EMBEDDED_BLOB_BYTES = 16;
var isRegularFile = (mode) => mode === FILE_MODES.regular || mode === FILE_MODES.executable;
async function revertWrongConversions(worktree, changes) {
  const reverted = [];
  const rejected = [];
  const modifiedPaths = changes.filter(({ oldMode }) => isRegularFile(oldMode)).map(({ path }) => path);
  const filteredPaths = await listFilteredPaths(worktree, modifiedPaths);
  for (const change of changes) {
    const isUnchanged = filteredPaths.has(change.path) && await hasCheckoutForm(worktree, change.path, change.oldBlob);
    const blob = isUnchanged ? change.oldBlob : await chooseBlob(worktree, change);
    if (blob === null) rejected.push({ path: change.path, cause: "stored_form" });
    else if (blob !== change.newBlob) reverted.push({ ...change, newBlob: blob });
  }
  if (reverted.length > 0) {
    const entries = reverted.map(({ newMode, newBlob, path }) => `${newMode} ${newBlob}	${path}`);
    await runIndexCommand(worktree, ["update-index", "-z", "--index-info"], entries);
  }
  return { revertedCount: reverted.length, rejected };
}
async function listFilteredPaths(worktree, paths) {
  const { config } = await getConversionSettings(worktree.repo);
  if (paths.length === 0 || !config.some((entry) => entry.startsWith("filter."))) return /* @__PURE__ */ new Set();
  const { entries } = await runIndexCommand(worktree, ["check-attr", "-z", "--stdin", "filter"], paths);
  const matches = `${entries.join("\0")}\0`.matchAll(/([^\0]+)\0filter\0([^\0]+)\0/g);
  return new Set([...matches].flatMap(([, path = "", value]) => value === "unspecified" ? [] : path));
}
async function hasCheckoutForm(worktree, path, blob) {
  const stats = getFileStats(worktree, path);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return false;
  return (await readCheckoutForm(worktree, path, blob))?.equals(readFileSync4(getFilePath(worktree, path))) ?? false;
}
async function chooseBlob(worktree, change) {
  const { path, oldMode, oldBlob, newMode, newBlob } = change;
  const stats = isRegularFile(newMode) && newBlob !== oldBlob ? getFileStats(worktree, path) : null;
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return newBlob;
  const hash = createHash3(worktree.repo.objectFormat).update(`blob ${stats.size}\0`);
  for await (const chunk of createReadStream(getFilePath(worktree, path))) hash.update(chunk);
  const unconvertedBlob = hash.digest("hex");
  if (unconvertedBlob === newBlob || unconvertedBlob === oldBlob) return unconvertedBlob;
  const content = readFileSync4(getFilePath(worktree, path));
  const [existing, oldStored] = await readBlobs(worktree.repo, [unconvertedBlob, oldBlob]);
  if (existing && (await readCheckoutForm(worktree, path, unconvertedBlob))?.equals(content) === false)
    return unconvertedBlob;
  const original = oldStored && isRegularFile(oldMode) ? await readCheckoutForm(worktree, path, oldBlob) : null;
  if (!oldStored || !original) return newBlob;
  if (original.equals(content)) return oldBlob;
  const hasStoredForm = oldStored.length >= MIN_EMBEDDED_BLOB_BYTES && content.includes(oldStored) && !original.toString("latin1").replaceAll("\r\n", "\n").includes(oldStored.toString("latin1").replaceAll("\r\n", "\n"));
  return hasStoredForm ? null : newBlob;
}
async function readCheckoutForm(worktree, path, blob) {
  const args = ["cat-file", "--filters", `--path=${path}`, blob];
  const { code, bytes } = await tryGit(worktree.repo, args, getIndexGitOptions(worktree));
  return code === 0 ? bytes : null;
}

// src/workspace/rewrites.ts
var MAX_DIFF_FILES = 100;
var DIFF_ARGS = ["diff-files", "--no-ext-diff", "--no-textconv", "--ignore-submodules"];
var MODIFIED_ARGS = ["ls-files", "-z", "--modified"];
function getContentOptions(worktree) {
  return { ...getWorktreeGitOptions(worktree), config: ["core.fileMode=false"] };
}
async function stampModifiedFiles(worktree) {
  const paths = await runGitList(worktree.repo, MODIFIED_ARGS, getIndexGitOptions(worktree));
  return new Map(paths.map((path) => [path, getFileStamp(worktree.files, path)]));
}
async function listRewrittenFiles(worktree, earlierStamps) {
  const modified = await runGitList(worktree.repo, MODIFIED_ARGS, getContentOptions(worktree));
  const paths = modified.filter((path) => earlierStamps.get(path) !== getFileStamp(worktree.files, path));
  if (paths.length === 0) return [];
  const entries = await runGitList(worktree.repo, [...DIFF_ARGS, "--numstat", "-z"], getContentOptions(worktree));
  const differing = new Set(entries.map((entry) => entry.replace(/^\S+\t\S+\t/, "")));
  for (const path of await listFilteredPaths(worktree, paths)) {
    if (await hasCheckoutForm(worktree, path, `:0:${path}`)) differing.delete(path);
  }
  return paths.filter((path) => differing.has(path));
}
function readModificationDiff(worktree, paths) {
  const args = [...DIFF_ARGS, "-p", "--", ...paths.slice(0, MAX_DIFF_FILES)];
  return runGit(worktree.repo, args, getContentOptions(worktree));
}

// src/workspace/setup-manifest.ts
import { existsSync as existsSync6, readFileSync as readFileSync5, renameSync, rmSync as rmSync5, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join10 } from "node:path";
var getManifestPath = ({ directory }) => join10(directory, "setup.json");
function readSetupManifest(worktree) {
  return existsSync6(getManifestPath(worktree)) ? JSON.parse(readFileSync5(getManifestPath(worktree), "utf8")) : null;
}
function writeSetupManifest(worktree, manifest) {
  writeFileSync4(`${getManifestPath(worktree)}.new`, JSON.stringify(manifest));
  renameSync(`${getManifestPath(worktree)}.new`, getManifestPath(worktree));
}
function removeSetupManifest(worktree) {
  rmSync5(getManifestPath(worktree), { force: true });
}
function stampUntrackedEntries(root, trackedPaths, caches2, isSandboxed) {
  const trackedFiles = new Set(trackedPaths);
  const trackedDirectories = new Set(
    trackedPaths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)))
  );
  const stamps = [];
  if (!existsSync6(root)) return stamps;
  walkDirectory(root, (path) => {
    if (path === ".git/") return false;
    if (!trackedFiles.has(path) && !trackedDirectories.has(path))
      stamps.push([path, getFileStamp(root, path, isSandboxed)]);
    return !caches2.includes(path);
  });
  return stamps;
}
function areStampsCurrent(root, stamps, isSandboxed) {
  return stamps.every(([path, stamp]) => getFileStamp(root, path, isSandboxed) === stamp);
}
function createSetupOutputPredicate(worktree, manifest = readSetupManifest(worktree)) {
  const stamps = new Map(manifest?.stamps);
  const { directories = [], trackedPaths = [] } = manifest?.caches ?? {};
  const removeCtime = (stamp = "missing") => stamp.split(" ", 3).join(" ");
  return (path) => {
    if (directories.some((directory) => path.startsWith(directory))) return !trackedPaths.includes(path);
    return stamps.has(path) && removeCtime(stamps.get(path)) === removeCtime(getFileStamp(worktree.files, path));
  };
}

// src/workspace/turn-isolation.ts
import { join as join12 } from "node:path";

// src/workspace/backup.ts
import { existsSync as existsSync7, readFileSync as readFileSync6, renameSync as renameSync2, rmSync as rmSync6, writeFileSync as writeFileSync5 } from "node:fs";
import { constants as constants2, copyFile, lstat, mkdir, readlink, symlink, utimes } from "node:fs/promises";
import { join as join11 } from "node:path";
var COPY_CONCURRENCY = 8;
function readManifest(backupDirectory) {
  const file = join11(backupDirectory, "backup.json");
  return existsSync7(file) ? JSON.parse(readFileSync6(file, "utf8")) : null;
}
function writeManifest(backupDirectory, manifest) {
  writeFileSync5(join11(backupDirectory, "backup.new"), JSON.stringify(manifest));
  renameSync2(join11(backupDirectory, "backup.new"), join11(backupDirectory, "backup.json"));
}
function stampPaths(root, paths) {
  const stamps = /* @__PURE__ */ new Map();
  const parents = new Set(paths.flatMap(listParentPaths));
  const names = new Set([...paths, ...parents].map((path) => path.replace(/\/$/, "")));
  const coveredPaths = new Set(paths);
  const visitPath = (path) => {
    const isCovered = stamps.has(listParentPaths(path)[0] ?? "") || coveredPaths.has(path);
    if (!isCovered && parents.has(path)) return true;
    if (isCovered || names.has(path.replace(/\/$/, ""))) stamps.set(path, getFileStamp(root, path, true));
    return stamps.has(path);
  };
  if (paths.length > 0 && existsSync7(root)) walkDirectory(root, visitPath);
  return stamps;
}
async function createBackup(root, paths, backupDirectory) {
  const previous = readManifest(backupDirectory);
  const stamps = stampPaths(root, paths);
  if (previous) rmSync6(join11(backupDirectory, "backup.json"));
  else await removeDirectory(backupDirectory);
  const copies = join11(backupDirectory, "files");
  await mkdir(copies, { recursive: true });
  try {
    await synchronizeEntries({ root, stamps }, { root: copies, stamps: new Map(previous?.stamps) });
  } catch (error) {
    if (previous) return createBackup(root, paths, backupDirectory);
    throw error;
  }
  writeManifest(backupDirectory, { paths, stamps: [...stamps], isPending: true });
}
async function restoreBackup(root, backupDirectory) {
  const manifest = readManifest(backupDirectory);
  if (!manifest?.isPending) return [];
  const stamps = new Map(manifest.stamps);
  const source = { root: join11(backupDirectory, "files"), stamps };
  const restoredPaths = await synchronizeEntries(source, { root, stamps: stampPaths(root, manifest.paths) });
  for (const path of restoredPaths) stamps.set(path, getFileStamp(root, path, true));
  writeManifest(backupDirectory, { ...manifest, stamps: [...stamps], isPending: false });
  return restoredPaths;
}
async function synchronizeEntries(source, target) {
  const removed = /* @__PURE__ */ new Set();
  for (const [path, stamp] of target.stamps) {
    if (removed.has(listParentPaths(path)[0] ?? "")) removed.add(path);
    else if (source.stamps.get(path) !== stamp) {
      removed.add(path);
      await removeEntry(target.root, path);
    }
  }
  const missingPaths = [...source.stamps.keys()].filter((path) => removed.has(path) || !target.stamps.has(path));
  const directories = new Set(missingPaths.map((path) => path.endsWith("/") ? path : listParentPaths(path)[0]));
  for (const directory of directories) await mkdir(resolvePath(target.root, directory ?? ""), { recursive: true });
  const files = missingPaths.filter((path) => !path.endsWith("/"));
  const limit = pLimit(COPY_CONCURRENCY);
  const results = await Promise.allSettled(
    files.map((path) => limit(copyEntry, resolvePath(source.root, path), resolvePath(target.root, path)))
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return missingPaths;
}
async function removeEntry(root, path) {
  try {
    rmSync6(resolvePath(root, path), { recursive: true, force: true });
  } catch (error) {
    if (!path.endsWith("/")) throw error;
    await removeDirectory(join11(root, path));
  }
}
async function copyEntry(source, target) {
  const stats = await lstat(source).catch(() => null);
  if (stats?.isSymbolicLink()) await symlink(await readlink(source, "buffer"), target);
  if (!stats?.isFile()) return;
  await copyFile(source, target, constants2.COPYFILE_EXCL | constants2.COPYFILE_FICLONE);
  await utimes(target, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
}

// src/workspace/credential-files.ts
import { chmod, lstat as lstat2, readFile, rm, writeFile } from "node:fs/promises";
var MAX_FILE_BYTES2 = 1024 * 1024;
var READ_CONCURRENCY = 8;
var LOGIN_FILE = /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.?bunfig\.toml|\.netrc|\.git-credentials|\.gitconfig|\.git\/config|\.pypirc|pip\.conf|uv\.toml|auth\.(json|toml)|credentials(\.toml)?|\.m2\/settings\.xml|\.gradle\/gradle\.properties|\.docker\/config\.json|\.bundle\/config|nuget\.config)$/i;
var LOGIN_VALUE = /(?:token|password|auth|authident|secret|api_key|access_key|authorization: \w+)["']?(?: value=|[ \t]*[=:>][ \t]*|[ \t]+)["']?([^\s"'<>$%{][^\s"'<>]{7,})/gi;
var scanCache = /* @__PURE__ */ new Map();
async function findCredentialFiles(root, stamps, filter) {
  const filterKey = JSON.stringify(filter);
  const cached = scanCache.get(root);
  const cleanStamps = new Map(stamps);
  const candidates = stamps.filter(
    ([path, stamp]) => !path.endsWith("/") && (filter.hidden.length > 0 || LOGIN_FILE.test(path)) && !(cached?.filterKey === filterKey && cached.cleanStamps.get(path) === stamp)
  );
  const redactedTexts = /* @__PURE__ */ new Map();
  await pLimit(READ_CONCURRENCY).map(candidates, async ([path]) => {
    const file = resolvePath(root, path);
    const stats = await lstat2(file).catch(() => null);
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES2) return;
    const text = await readFile(file, "latin1");
    const logins = LOGIN_FILE.test(path) ? findLogins(text) : [];
    const secrets = [...filter.hidden, ...logins].filter((secret) => !filter.allowed.includes(secret));
    const redactedText = redactSecrets(
      text,
      secrets.map((secret) => Buffer.from(secret).toString("latin1"))
    );
    if (redactedText === text) return;
    redactedTexts.set(path, redactedText);
    cleanStamps.delete(path);
  });
  if (filter.hidden.length > 0) scanCache.set(root, { filterKey, cleanStamps });
  return redactedTexts;
}
function findLogins(text) {
  return [...findUrlCredentials(text), ...[...text.matchAll(LOGIN_VALUE)].map(([, value = ""]) => value)];
}
async function writeRedactedFiles(root, redactedTexts) {
  for (const [path, text] of redactedTexts) {
    const file = resolvePath(root, path);
    const { mode } = await lstat2(file);
    await rm(file);
    await writeFile(file, text, "latin1");
    await chmod(file, mode);
  }
}

// src/workspace/turn-isolation.ts
var BACKUP_DIRECTORY_NAME = "backup";
var GIT_SETTINGS_PATHS = [".git/config", ".git/credentials"];
function listRoots(worktree, home) {
  const backups = join12(worktree.directory, BACKUP_DIRECTORY_NAME);
  return [
    { name: "worktree", stampsKey: "stamps", root: worktree.files, backupDirectory: join12(backups, "tree") },
    { name: "home", stampsKey: "homeStamps", root: home, backupDirectory: join12(backups, "home") }
  ];
}
function updateStamps(root, stamps, paths) {
  const changedPaths = new Set(paths);
  for (const entry of stamps ?? []) if (changedPaths.has(entry[0])) entry[1] = getFileStamp(root, entry[0], true);
}
async function isolateTurn(worktree, home, manifest, caches2, filter) {
  const trackedPaths = new Set(manifest.caches?.trackedPaths);
  for (const { name, stampsKey, root, backupDirectory } of listRoots(worktree, home)) {
    const scannedPaths = [...filter.hidden.length > 0 ? caches2[name] : [], ...GIT_SETTINGS_PATHS];
    const otherStamps = [...stampPaths(root, scannedPaths)].filter(([path]) => !trackedPaths.has(path));
    const redactedTexts = await findCredentialFiles(root, [...manifest[stampsKey] ?? [], ...otherStamps], filter);
    await createBackup(root, [...caches2[name], ...redactedTexts.keys()], backupDirectory);
    await writeRedactedFiles(root, redactedTexts);
    updateStamps(root, manifest[stampsKey], redactedTexts.keys());
  }
}
async function backUpWorktreeCaches(worktree, home, directories) {
  const [{ root, backupDirectory }] = listRoots(worktree, home);
  if (directories.length > 0) await createBackup(root, directories, backupDirectory);
}
async function revertTurn(worktree, home) {
  for (const { stampsKey, root, backupDirectory } of listRoots(worktree, home)) {
    const restoredPaths = await restoreBackup(root, backupDirectory);
    const manifest = restoredPaths.length > 0 ? readSetupManifest(worktree) : null;
    if (!manifest) continue;
    updateStamps(root, manifest[stampsKey], restoredPaths);
    writeSetupManifest(worktree, manifest);
  }
}

// src/workspace/setup.ts
async function prepareWorktree(worktree, request2) {
  const { setup, home, purpose, isolation } = request2;
  const { checkout, key, reused } = await resetWorktree(worktree, request2).catch(async () => {
    removeSetupManifest(worktree);
    for (const name of ["tree", "checkout-index", "modules", BACKUP_DIRECTORY_NAME])
      await removeDirectory(join13(worktree.directory, name));
    await removeDirectory(home);
    return resetWorktree(worktree, request2);
  });
  const { trackedPaths, missingSubmodules } = checkout;
  const caches2 = resolveCaches(request2.caches);
  const setupResult = setup && !reused ? await setup.run(missingSubmodules) : null;
  const modifiedBySetup = setupResult ? await stampModifiedFiles(worktree) : /* @__PURE__ */ new Map();
  const manifest = {
    ...reused ?? {
      key: setupResult?.passed ? key : null,
      modifiesTrackedFiles: modifiedBySetup.size > 0,
      stamps: setupResult ? stampUntrackedEntries(worktree.files, trackedPaths, caches2.worktree, isolation !== null) : [],
      homeStamps: setupResult ? stampUntrackedEntries(home, [], caches2.home, isolation !== null) : []
    },
    caches: {
      directories: caches2.worktree,
      trackedPaths: trackedPaths.filter((path) => caches2.worktree.some((directory) => path.startsWith(directory)))
    }
  };
  if (modifiedBySetup.size > 0 && purpose === "turn") await restoreFiles(worktree, request2, manifest);
  if (isolation && purpose === "turn") await isolateTurn(worktree, home, manifest, caches2, isolation.credentials);
  else if (purpose === "turn") await backUpWorktreeCaches(worktree, home, caches2.worktree);
  writeSetupManifest(worktree, manifest);
  const isSetupOutput = createSetupOutputPredicate(worktree, manifest);
  return { setupResult, modifiedBySetup, missingSubmodules, isSetupOutput };
}
async function resetWorktree(worktree, request2) {
  const { setup, home, purpose } = request2;
  const isSandboxed = request2.isolation !== null;
  await revertTurn(worktree, home);
  const mayReuse = setup && (purpose === "turn" || purpose === "verify" && setup.inputs);
  const manifest = mayReuse ? readSetupManifest(worktree) : null;
  if (setup && manifest?.key && (purpose === "turn" || !manifest.modifiesTrackedFiles)) {
    const checkout2 = await restoreFiles(worktree, request2, manifest);
    const key = await computeSetupKey(worktree, request2, setup);
    const { stamps, homeStamps = [] } = manifest;
    if (key === manifest.key && areStampsCurrent(worktree.files, stamps, isSandboxed) && areStampsCurrent(home, homeStamps, isSandboxed))
      return { checkout: checkout2, key, reused: manifest };
  }
  removeSetupManifest(worktree);
  const checkout = await restoreFiles(worktree, request2, null);
  return { checkout, key: setup && await computeSetupKey(worktree, request2, setup), reused: null };
}
async function restoreFiles(worktree, { commit, base, home, caches: caches2, isolation }, manifest) {
  const subtrees = resolveCaches(caches2);
  removeOtherEntries(home, { entries: new Map(manifest?.homeStamps).keys(), subtrees: subtrees.home });
  const retained = { entries: new Map(manifest?.stamps).keys(), subtrees: subtrees.worktree };
  const checkout = await checkOutCommit(worktree, commit, retained);
  await createAgentGitDirectory(worktree, commit, base, isolation?.commits);
  return checkout;
}
async function computeSetupKey(worktree, { commit, caches: caches2 }, setup) {
  const inputs = setup.inputs ? await listInputEntries(worktree, setup.inputs) : commit;
  return createHash4("sha256").update(JSON.stringify([setup.settings, caches2, inputs])).digest("hex");
}
async function listInputEntries(worktree, globs) {
  const { cwd, env } = getWorktreeGitOptions(worktree);
  const args = ["ls-files", "--stage", "--", ...globs.map((glob) => `:(glob)${glob}`)];
  const [matches, entries] = await Promise.all([
    globs.length === 0 ? "" : runGit(worktree.repo, args, { cwd, env: { ...env, GIT_LITERAL_PATHSPECS: "0" } }),
    listFiles(worktree, "--stage")
  ]);
  return [matches, ...entries.filter((entry) => entry.startsWith("160000 "))];
}

// src/workspace/special-files.ts
async function removeGitMetadataFifos(directory) {
  const expression = ["-type", "p", "(", "-name", ".git*", "-o", "-path", "*/.git/*", ")", "-delete"];
  await execa("find", [directory, ...expression], { reject: false, detached: true, stdio: "ignore" });
}

// src/sandbox/registries/defaults.ts
import { mkdirSync as mkdirSync5, mkdtempSync, rmSync as rmSync7 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join15 } from "node:path";

// src/sandbox/registries/settings.ts
import { readFileSync as readFileSync7 } from "node:fs";
import { join as join14 } from "node:path";

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var BARE_KEY = /^[a-z0-9-_]+$/i;
var HAS_WELLFORMED = !!"".isWellFormed;
function extendedTypeOf(obj) {
  let type = typeof obj;
  if (type === "object") {
    if (Array.isArray(obj))
      return "array";
    if (typeof obj.getUTCDate === "function" && obj instanceof Date)
      return "date";
    if (globalThis.Temporal) {
      if (obj.until) {
        if (obj instanceof Temporal.ZonedDateTime)
          return "temporal/tz+uc";
        if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
          return "temporal/uc";
        if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
          return "temporal";
        if (obj instanceof Temporal.PlainYearMonth)
          return "temporal/x";
      } else if (obj.toPlainDate && obj instanceof Temporal.PlainMonthDay || obj.negated && obj instanceof Temporal.Duration) {
        return "temporal/x";
      }
    }
  }
  return type;
}
function isArrayOfTables(obj) {
  for (let i = 0; i < obj.length; i++) {
    if (extendedTypeOf(obj[i]) !== "object")
      return false;
  }
  return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
  return JSON.stringify(s).replaceAll("\x7F", "\\u007f");
}
function formatString(s) {
  return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
  if (BARE_KEY.test(s))
    return s;
  if (HAS_WELLFORMED && !s.isWellFormed())
    throw new RangeError("key contains illegal lone surrogates");
  return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  switch (type) {
    // @ts-expect-error -- intentional fallthrough case
    case "number":
      if (isNaN(val))
        return "nan";
      if (val === Infinity)
        return "inf";
      if (val === -Infinity)
        return "-inf";
      if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
        return val.toFixed(1);
    case "bigint":
    case "boolean":
    case "temporal":
      return val.toString();
    case "string":
      return formatString(val);
    case "date":
      if (isNaN(val.getTime()))
        throw new TypeError("cannot serialize invalid date");
      return val.toISOString();
    case "object":
      return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
    case "array":
      return stringifyArray(val, depth, numberAsFloat, strictTemporal);
    // @ts-expect-error -- intentional fallthrough case
    case "temporal/tz+uc":
      if (strictTemporal) {
        let tz = val.timeZoneId;
        let tzc = tz.charCodeAt(0);
        if (
          // Classic offset
          tzc !== 43 && tzc !== 45 && // Fast pre-check pass; see below for the actually accepted values
          (tzc !== 85 && tzc !== 71 && tzc !== 90 && tzc !== 69 || // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
          tz !== "UTC" && tz !== "UCT" && tz !== "Universal" && tz !== "Zulu" && // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
          !tz.startsWith("GMT") && tz !== "Greenwich" && // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
          !tz.startsWith("Etc/"))
        ) {
          throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode");
        }
      }
    case "temporal/uc":
      if (strictTemporal && val.calendarId !== "iso8601")
        throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
      return val.toString({
        calendarName: "never",
        timeZoneName: "never"
      });
    case "temporal/x":
      throw new TypeError("Unsupported " + val[Symbol.toStringTag]);
  }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
  let keys = Object.keys(obj);
  if (keys.length === 0)
    return "{}";
  let res = "{ ";
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (i)
      res += ", ";
    res += formatKey(k) + " = " + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " }";
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
  if (array.length === 0)
    return "[]";
  let res = "[ ";
  for (let i = 0; i < array.length; i++) {
    if (i)
      res += ", ";
    if (array[i] === null || array[i] === void 0) {
      throw new TypeError("arrays cannot contain null or undefined values");
    }
    res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " ]";
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let res = "";
  for (let i = 0; i < array.length; i++) {
    res += `${res && "\n"}[[${key}]]
`;
    res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
  }
  return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let preamble = "";
  let tables = "";
  let keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (obj[k] !== null && obj[k] !== void 0) {
      let type = extendedTypeOf(obj[k]);
      if (type === "symbol" || type === "function") {
        throw new TypeError(`cannot serialize values of type '${type}'`);
      }
      let key = formatKey(k);
      if (type === "array" && isArrayOfTables(obj[k])) {
        tables += (tables && "\n") + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
      } else if (type === "object") {
        let tblKey = prefix ? `${prefix}.${key}` : key;
        tables += (tables && "\n") + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
      } else {
        preamble += key;
        preamble += " = ";
        preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
        preamble += "\n";
      }
    }
  }
  if (tableKey && (preamble || !tables))
    preamble = preamble ? `[${tableKey}]
${preamble}` : `[${tableKey}]`;
  return preamble && tables ? `${preamble}
${tables}` : preamble || tables;
}
function stringify(obj, { maxDepth = 1e3, numbersAsFloat = false, strictTemporal = false } = {}) {
  if (extendedTypeOf(obj) !== "object") {
    throw new TypeError("stringify can only be called with an object");
  }
  let str = stringifyTable(0, obj, "", maxDepth, numbersAsFloat, strictTemporal);
  if (str[str.length - 1] !== "\n")
    return str + "\n";
  return str;
}

// src/sandbox/registries/filters.ts
var import_yaml = __toESM(require_dist(), 1);
function removeUrlCredentials(text) {
  return text.replace(/(:\/\/)[^\s/"<>,|]*@/g, "$1").replace(/(:\/\/[^\s"'<>,|?]*)\?[^\s"'<>,|]*/g, "$1");
}
function createMatchFilter(pattern) {
  return (text) => (text.match(pattern) ?? []).map((match) => `${match}
`).join("");
}
function pickPaths(value, pattern, path = "") {
  if (typeof value !== "object" || value === null) return pattern.test(path.slice(1)) ? value : void 0;
  const entries = Object.entries(value).map(([key, each]) => [key, pickPaths(each, pattern, Array.isArray(value) ? path : `${path}.${key}`)]).filter(([, each]) => each !== void 0);
  if (entries.length === 0) return void 0;
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
function createTomlFilter(pattern) {
  return (text) => stringify(pickPaths(parse(text), pattern) ?? {});
}
function createYamlFilter(pattern) {
  return (text) => (0, import_yaml.stringify)(pickPaths((0, import_yaml.parse)(text, { logLevel: "error" }), pattern)) ?? "";
}
var filterYarnConfig = createYamlFilter(/^((npmScopes\..+\.)?npmRegistryServer|unsafeHttpWhitelist)$/);
var filterPnpmConfig = createYamlFilter(/^(registry|registries\.(default|@[\w.-]+))$/);
var filterNpmrc = createMatchFilter(/^[ \t]*(@[\w.-]+:)?registry[ \t]*=.*/gm);
var filterYarnClassic = createMatchFilter(/^"?(@[\w.-]+:)?registry"?[ \t].*/gm);
var filterGoEnv = createMatchFilter(/^GO(PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB)=.*/gm);
var filterRequirements = createMatchFilter(/^(-i|--(extra-)?index-url)[ =].*/gm);
var filterGradleScript = createMatchFilter(/\b(maven|ivy)\s*[({][^}"']{0,200}["']https?:[^"']*/g);
var filterPipConfig = createMatchFilter(
  /^(\[[\w.-]+\]|((extra[-_])?index[-_]url|trusted[-_]host)[ \t]*[=:].*(\r?\n[ \t]+\S.*)*)/gm
);
var filterUvConfig = createTomlFilter(
  /^(index\.(name|url|default|explicit)|(pip\.)?(extra-)?index-url|allow-insecure-host)$/
);
var filterPyproject = createTomlFilter(
  /^tool\.(uv\.index\.url|uv\.(pip\.)?(extra-)?index-url|(poetry|pdm)\.source\.url)$/
);
var filterCargoRegistries = createTomlFilter(/^(registries\..+\.index|registry\.default)$/);
var filterCargoSources = createTomlFilter(
  /^(source\..+\.(registry|replace-with)|registries\..+\.index|registry\.default)$/
);
function filterCargoConfig(text) {
  const hasLocalSource = pickPaths(parse(text), /^source\..+\.(directory|local-registry)$/) !== void 0;
  return hasLocalSource ? filterCargoRegistries(text) : filterCargoSources(text);
}
function filterWrapperProperties(text) {
  return createMatchFilter(/^distributionUrl\s*=.*/gm)(text).replaceAll("\\:", ":");
}
function pickElements(xml, names) {
  return xml.replace(/<!--.*?-->/gs, "").match(new RegExp(`<(${names})>.*?</\\1>`, "gs")) ?? [];
}
function filterPom(text) {
  return pickElements(text, "repositories|pluginRepositories").join("\n");
}
function filterMavenSettings(text) {
  const profiles = pickElements(text, "profile").map((profile) => {
    const elements2 = pickElements(profile, "id|activation|repositories|pluginRepositories|properties");
    return `<profile>${elements2.filter((element) => !element.startsWith("<properties>")).join("")}</profile>`;
  });
  const elements = pickElements(text, "mirrors|activeProfiles");
  return `<settings>${elements.join("\n")}<profiles>${profiles.join("\n")}</profiles></settings>
`;
}

// src/sandbox/registries/settings.ts
var USER_FILES = {
  ".npmrc": [filterNpmrc],
  ".config/pnpm/rc": [filterNpmrc],
  ".config/pnpm/auth.ini": [filterNpmrc],
  ".config/pnpm/config.yaml": [filterPnpmConfig],
  ".yarnrc": [filterYarnClassic],
  ".yarnrc.yml": [filterYarnConfig],
  ".pip/pip.conf": [filterPipConfig, "pypi"],
  ".config/pip/pip.conf": [filterPipConfig, "pypi"],
  ".config/uv/uv.toml": [filterUvConfig, "pypi"],
  ".cargo/config.toml": [filterCargoConfig, "cargo"],
  ".config/go/env": [filterGoEnv],
  ".m2/settings.xml": [filterMavenSettings]
};
var SYSTEM_FILES = {
  "/etc/pip.conf": [filterPipConfig, "pypi"],
  "/etc/uv/uv.toml": [filterUvConfig, "pypi"]
};
var PROJECT_FILES = {
  ".npmrc": [filterNpmrc],
  "pnpm-workspace.yaml": [filterPnpmConfig],
  ".yarnrc": [filterYarnClassic],
  ".yarnrc.yml": [filterYarnConfig],
  "requirements.txt": [filterRequirements, "pypi"],
  "pyproject.toml": [filterPyproject, "pypi"],
  "uv.toml": [filterUvConfig, "pypi"],
  ".cargo/config.toml": [filterCargoConfig, "cargo"],
  "pom.xml": [filterPom],
  ".mvn/wrapper/maven-wrapper.properties": [filterWrapperProperties],
  "gradle/wrapper/gradle-wrapper.properties": [filterWrapperProperties],
  "build.gradle": [filterGradleScript],
  "build.gradle.kts": [filterGradleScript],
  "settings.gradle": [filterGradleScript],
  "settings.gradle.kts": [filterGradleScript]
};
var PROJECT_FILE_PATHS = Object.keys(PROJECT_FILES);
var VARIABLES = [
  [/^(p?npm_config|YARN|COREPACK_NPM)_REGISTRY$|^YARN_(NPM_REGISTRY_SERVER|UNSAFE_HTTP_WHITELIST)$/i],
  [/^(PIP|UV)_(EXTRA_)?INDEX_URL$|^UV_(DEFAULT_INDEX|INDEX|INSECURE_HOST)$|^PIP_TRUSTED_HOST$/, "pypi"],
  [/^CARGO_(REGISTRIES_\w+_INDEX|REGISTRY_DEFAULT)$/, "cargo"],
  [/^GO(PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB)$/]
];
function locateUserFile(path, env) {
  const overrides = {
    ".npmrc": env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG,
    ".config/pip/pip.conf": env.PIP_CONFIG_FILE,
    ".config/uv/uv.toml": env.UV_CONFIG_FILE,
    ".config/go/env": env.GOENV,
    ".cargo/config.toml": env.CARGO_HOME && join14(env.CARGO_HOME, "config.toml")
  };
  const xdgPath = env.XDG_CONFIG_HOME && path.startsWith(".config/") && path.replace(".config", env.XDG_CONFIG_HOME);
  return overrides[path] || xdgPath || join14(env.HOME ?? "/", path);
}
function findRegistries(text, protocol) {
  return (text.match(/https?:\/\/[^\s"'<>,|]+/g) ?? []).map((url) => ({ url, protocol }));
}
function readRegistrySettings(env, projectFiles, secrets) {
  const settings = { registries: [], variables: {}, homeFiles: {} };
  const addSource = (readText, [filter, protocol]) => {
    try {
      const text = removeUrlCredentials(filter(readText()));
      settings.registries.push(...findRegistries(text, protocol));
      return containsSecret(text, secrets) ? "" : text;
    } catch {
      return "";
    }
  };
  for (const [path, format] of Object.entries(USER_FILES)) {
    const text = addSource(() => readFileSync7(locateUserFile(path, env), "utf8"), format);
    if (text.trim()) settings.homeFiles[path] = text;
  }
  for (const [path, format] of Object.entries(SYSTEM_FILES)) addSource(() => readFileSync7(path, "utf8"), format);
  for (const [path, format] of Object.entries(PROJECT_FILES)) addSource(() => projectFiles.get(path) ?? "", format);
  for (const [name, value = ""] of Object.entries(env)) {
    const variable = VARIABLES.find(([pattern]) => pattern.test(name));
    const text = variable && addSource(() => value, [String, variable[1]]);
    if (text) settings.variables[name] = text;
  }
  return settings;
}

// src/sandbox/registries/defaults.ts
var QUERY_TIMEOUT_MS = 6e4;
var GRADLE_REPOSITORIES = "[mavenCentral(), gradlePluginPortal(), google()].each { println it.url }";
var QUERIES = [
  { program: "npm", command: "npm config get registry --no-update-notifier" },
  { program: "pnpm", command: "pnpm config get registry" },
  { program: "yarn", command: "yarn config get registry || yarn config get npmRegistryServer" },
  { program: "go", command: 'go env GOPROXY; echo "https://$(go env GOSUMDB | cut -d+ -f1)"' },
  { program: "python3", command: "python3 -m pip download --retries 0 pip", indexPath: "/simple", protocol: "pypi" },
  {
    program: "uv",
    command: "echo pip | UV_HTTP_RETRIES=0 uv pip compile --no-python-downloads -",
    indexPath: "/simple",
    protocol: "pypi"
  },
  { program: "cargo", command: "CARGO_NET_RETRY=0 cargo install cargo", indexPath: "", protocol: "cargo" },
  { program: "mvn", command: "mvn --batch-mode help:help", indexPath: "" },
  {
    program: "gradle",
    command: `echo 'pluginManagement { repositories { ${GRADLE_REPOSITORIES} } }; System.exit(0)' >settings.gradle
      gradle --offline --quiet --no-daemon 2>/dev/null || :`
  }
];
async function runQuery(query, env, settings, signal) {
  const { command, indexPath, protocol } = query;
  const home = mkdtempSync(join15(tmpdir(), "muster-registry-"));
  const worktree = join15(home, "project");
  const controller = new AbortController();
  let requestedUrl = "";
  const onRefused = (target) => {
    requestedUrl ||= `${target.port === 80 ? "http" : "https"}://${formatAuthority(target)}${indexPath ?? ""}`;
    if (indexPath !== void 0) controller.abort();
  };
  try {
    mkdirSync5(worktree);
    const network = { ...settings, access: { allowed: [], configured: [], onRefused } };
    const { passed, output } = await runCommand({
      command,
      confinement: { sandbox: true, env, worktree, home, objects: [], network },
      allow: [],
      timeoutMs: QUERY_TIMEOUT_MS,
      signal: AbortSignal.any([signal, controller.signal]),
      secrets: []
    });
    const printedUrls = passed ? (output.match(/^http.*/gm) ?? []).join("\n") : "";
    return findRegistries(indexPath === void 0 ? printedUrls : requestedUrl, protocol);
  } finally {
    rmSync7(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
function queryDefaultRegistries(env, settings, usesGradle, signal) {
  const queries = QUERIES.filter(({ program }) => (usesGradle || program !== "gradle") && findProgram(program, env));
  return queries.map((query) => runQuery(query, env, settings, signal).catch(() => []));
}

// src/sandbox/registries/download-hosts.ts
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
var REQUEST_TIMEOUT_MS = 1e4;
var MAX_DOCUMENT_LENGTH = 1024 * 1024;
var DOCUMENTS = {
  pypi: { path: "pip/", downloadUrl: /href="[^"]*/g },
  cargo: { path: "config.json", downloadUrl: /"dl"\s*:\s*"[^"]*/g }
};
async function fetchDownloadHosts({ url, protocol }, env) {
  if (!protocol) return [];
  const { path, downloadUrl } = DOCUMENTS[protocol];
  const documentUrl = new URL(path, url.replace(/\/*$/, "/"));
  const client = documentUrl.protocol === "https:" ? https : http;
  const agent = new client.Agent({ proxyEnv: isLoopbackHost(documentUrl.hostname) ? {} : env });
  const options = { agent, headers: { accept: "text/html, */*" }, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  const request2 = client.get(documentUrl, options).on("error", () => {
  });
  const [response] = await once(request2, "response");
  let text = "";
  for await (const chunk of response) {
    text += chunk;
    if (text.length > MAX_DOCUMENT_LENGTH) break;
  }
  const downloadUrls = response.statusCode === 200 ? text.match(downloadUrl) ?? [] : [];
  return [...new Set(downloadUrls.flatMap(findUrlAuthorities))];
}

// src/sandbox/registries/registries.ts
var caches = /* @__PURE__ */ new WeakMap();
var MAX_REACHED_AUTHORITIES = 1e4;
function getDiscoveryCache(env) {
  const cache = caches.get(env) ?? {
    defaultRegistries: /* @__PURE__ */ new Map(),
    downloadHosts: /* @__PURE__ */ new Map(),
    reachedAuthorities: /* @__PURE__ */ new Set()
  };
  caches.set(env, cache);
  return cache;
}
function listAuthorities(registries) {
  return [...new Set(registries.flatMap(({ url }) => findUrlAuthorities(url)))];
}
async function listDownloadHosts(registry, env) {
  const { downloadHosts, reachedAuthorities } = getDiscoveryCache(env);
  const [authority = ""] = findUrlAuthorities(registry.url);
  if (!reachedAuthorities.has(authority) && !isLoopbackAuthority(authority)) return [];
  const key = `${registry.protocol} ${registry.url}`;
  const hosts = downloadHosts.get(key) ?? fetchDownloadHosts(registry, env);
  downloadHosts.set(key, hosts);
  return hosts.catch(() => {
    downloadHosts.delete(key);
    return [];
  });
}
function loadRegistries(env, projectFiles, secrets, signal) {
  const settings = readRegistrySettings(env, projectFiles, secrets);
  const { variables, homeFiles } = settings;
  const { defaultRegistries, reachedAuthorities } = getDiscoveryCache(env);
  const usesGradle = projectFiles.keys().some((path) => path.includes("gradle"));
  const getDefaultRegistries = () => {
    const key = JSON.stringify([homeFiles, usesGradle]);
    const cached = defaultRegistries.get(key);
    if (cached && !cached.signal.aborted) return cached.results;
    const results = queryDefaultRegistries(env, settings, usesGradle, signal);
    defaultRegistries.set(key, { results, signal });
    return results;
  };
  return {
    variables,
    homeFiles,
    authorities: listAuthorities(settings.registries),
    discoverPatterns(target) {
      const authority = formatAuthority(target);
      const matches = [settings.registries, ...getDefaultRegistries()].map(async (result) => {
        const registries = await result;
        if (listAuthorities(registries).includes(authority)) return { allowed: [authority], configured: [authority] };
        const hosts = await Promise.all(registries.map((registry) => listDownloadHosts(registry, env)));
        return hosts.flat().includes(authority) ? { allowed: [authority], configured: [] } : Promise.reject();
      });
      return Promise.any(matches).catch(() => ({ allowed: [], configured: [] }));
    },
    recordConnection(target) {
      if (reachedAuthorities.size < MAX_REACHED_AUTHORITIES) reachedAuthorities.add(formatAuthority(target));
    }
  };
}

// src/steps/network.ts
var DIRECT_CONNECTION_ERROR = /EAI_AGAIN|ENETUNREACH|ECONNREFUSED|UnknownHostException|Could not resolve host|failure in name resolution|network is unreachable|connection refused/i;
function createJournalHostStore(journal, preferredCommit) {
  const { bases, started } = journal.state;
  const { commit } = bases.find((base) => base.commit === preferredCommit) ?? getBaseCommit(journal.state);
  return {
    id: started.run,
    commit,
    listHosts: () => [...journal.state.baseHosts.hosts],
    isLearned: () => journal.state.baseHosts.commits.has(commit),
    addHosts: (hosts, passed) => journal.transact((record) => record({ type: "hosts_learned", commit, hosts, passed }))
  };
}
function createMemoryHostStore(commit) {
  const hosts = [];
  const addHosts = async (newHosts) => void hosts.push(...newHosts);
  return { id: crypto.randomUUID(), commit, listHosts: () => [...hosts], isLearned: () => false, addHosts };
}
async function createStepNetwork(repo, baseHosts, { definition, env, secrets, signal }) {
  if (!isNetworkFiltered(definition)) return void 0;
  const blobs = await readBlobs(
    repo,
    PROJECT_FILE_PATHS.map((path) => `${baseHosts.commit}:${path}`)
  );
  const projectFiles = new Map(
    PROJECT_FILE_PATHS.flatMap((path, index) => blobs[index] ? [[path, String(blobs[index])]] : [])
  );
  return { registries: loadRegistries(env, projectFiles, secrets, signal), baseHosts, refusedHosts: /* @__PURE__ */ new Set() };
}
function createSandboxNetwork({ definition, network, secrets }, program) {
  if (definition.network === "open") return "open";
  if (!network) return void 0;
  const { registries, baseHosts, refusedHosts, reachedHosts } = network;
  const configured = [...definition.network ?? [], ...registries.authorities];
  const commandPatterns = reachedHosts ? ["*"] : baseHosts.listHosts();
  const lowercaseSecrets = secrets.map((secret) => secret.toLowerCase());
  const addHost = (hosts, authority, maxCount) => {
    if (hosts.size < maxCount && !containsSecret(authority, lowercaseSecrets)) hosts.add(authority);
  };
  const access = {
    allowed: program === "command" ? [...configured, ...commandPatterns] : configured,
    configured,
    discoverPatterns: registries.discoverPatterns,
    onAllowed(target) {
      registries.recordConnection(target);
      if (reachedHosts) addHost(reachedHosts, formatAuthority(target), MAX_LEARNED_HOSTS);
    },
    onRefused: (target) => addHost(refusedHosts, formatAuthority(target), MAX_REFUSED_HOSTS)
  };
  return { access, variables: registries.variables, homeFiles: registries.homeFiles };
}
function formatNetworkFailureHint(network, output) {
  const hosts = [...network?.refusedHosts ?? []];
  if (hosts.length > 0) return `[the sandbox refused connections to ${hosts.join(", ")}. ${formatNetworkHint(hosts)}]`;
  return network !== void 0 && DIRECT_CONNECTION_ERROR.test(output) && '[the sandbox has its own loopback and no DNS; a server on this machine needs `network: ["localhost:PORT"]`, and a client that ignores HTTPS_PROXY needs `network: open`, in .github/muster.yml]';
}
function getRefusedField(network) {
  return network?.refusedHosts.size ? { refused: [...network.refusedHosts] } : {};
}

// src/steps/context.ts
var MAX_EXCERPT_LENGTH = 8e3;
var MAX_SERVICE_START_MS = 12e4;
function getStepBases(state, step) {
  const name = state.started.branch;
  const item = step.item === null ? null : getItem(state, step.item);
  const upstream = item?.code.upstream;
  if (!item || !upstream || step.kind === "turn" && isTrackingBase(state, item)) {
    const commit2 = step.kind === "verify" && step.base || step.commit;
    return { baseBranch: { name, commit: commit2 }, changeBase: commit2 };
  }
  const { commit } = getBaseCommit(state, upstream.base);
  return { baseBranch: { name, commit }, changeBase: isAggregateItem(state, item) ? commit : upstream.commit };
}
async function getCurrentSecrets(repo, env, definition) {
  return [...collectSecrets(definition, env), ...listSecretEncodings(await repo.remote?.token() ?? "")];
}
function getItemFileName(state, id) {
  const item = state.items.get(id);
  return item ? `item-${/^\w+$/.test(id) ? id : `_${item.plan.position}`}` : "run";
}
function createStepConfinement(stepContext, program = "agent") {
  const { definition, env, worktree, changeBase } = stepContext;
  const home = join16(worktree.directory, "home");
  return {
    sandbox: definition.sandbox,
    env,
    worktree: worktree.files,
    objects: [getHistoryDirectory(worktree)],
    hiddenObjects: listObjectDirectories(worktree.repo),
    home,
    variables: { MUSTER_BASE: changeBase },
    network: createSandboxNetwork(stepContext, program)
  };
}
function getStepServices({ services, env, limits }, isOptional = false) {
  const timeoutMs = Math.min(MAX_SERVICE_START_MS, limits.verify_timeout_ms / 2, limits.idle_timeout_ms / 2);
  return services && { commands: services, variableNames: env, timeoutMs, isOptional };
}
async function runStepCommand(stepContext, command, missingSubmodules, services = getStepServices(stepContext.definition) ?? null) {
  const { definition, secrets, signal, worktree } = stepContext;
  const confinement = createStepConfinement(stepContext, "command");
  const { env, set, removedDirectories } = isolateFromCheckout(confinement, worktree.repo.checkout, definition.env);
  const { passed, output } = await runCommand({
    command,
    confinement: { ...confinement, env, services: services ?? void 0 },
    allow: definition.env,
    set,
    timeoutMs: definition.limits.verify_timeout_ms,
    signal,
    secrets
  });
  await removeGitMetadataFifos(worktree.files);
  if (!passed && isDiskFull(worktree.directory))
    throw new Error(`\`${command}\` failed: no disk space in ${worktree.files}.`);
  const hints = [
    formatNetworkFailureHint(stepContext.network, output),
    missingSubmodules.length > 0 && `[submodule ${missingSubmodules.join(", ")} is empty, because the clone that muster runs in lacks its commit; if the command needs it, run \`git submodule update --init --recursive\` there]`,
    removedDirectories.length > 0 && `[${removedDirectories.join(", ")} of the user's checkout is not on PATH, because it is not part of the commit; if the command needs a program from it, install that in \`setup\` and call it by its relative path]`
  ];
  return {
    passed,
    output: [output.replaceAll(worktree.files, "."), ...passed ? [] : hints.filter(Boolean)].join("\n")
  };
}
async function prepareStepWorktree(stepContext, commit, purpose = "turn", agentEnv = []) {
  const { definition, env, worktree, baseBranch, changeBase, instructionsBase = changeBase } = stepContext;
  const credentials = { hidden: findCredentials(env, definition.env), allowed: findCredentials(env, agentEnv) };
  const { setup: command, setup_inputs: inputs, caches: caches2 = [], sandbox } = definition;
  const prepared = await prepareWorktree(worktree, {
    commit,
    purpose,
    caches: caches2,
    base: baseBranch,
    isolation: sandbox ? { commits: [changeBase, instructionsBase], credentials } : null,
    home: getSandboxHome(createStepConfinement(stepContext)),
    setup: command === null ? null : {
      inputs,
      settings: [command, sandbox, definition.network, env.PATH, definition.env.map((name) => env[name])],
      run: (missingSubmodules) => runStepCommand(stepContext, command, missingSubmodules, null)
    }
  });
  if (prepared.setupResult?.passed !== false) return { ...prepared, failure: null };
  const output = excerptOutput(prepared.setupResult.output, MAX_EXCERPT_LENGTH / 2);
  return { ...prepared, failure: `\`${command}\` (setup) fails:

${output}` };
}

// src/steps/edits.ts
import { join as join19 } from "node:path";

// src/git/conflicts.ts
var CONFLICT_PLACEHOLDER_SUFFIX = ".muster-conflict";
var MAX_NAME_LENGTH = 75;
var MAX_PATH_ARGUMENTS = 500;
async function findMarkerFiles(repo, tree, files) {
  if (files.length === 0) return [];
  const canPassPaths = files.length <= MAX_PATH_ARGUMENTS && !files.some((file) => file.includes("\uFFFD"));
  const args = ["grep", "-l", "-z", "--no-color", "--full-name", "-E", "^(<{7,}|>{7,}) [0-9a-f]{40}", tree, "--"];
  const matches = await runGitList(repo, [...args, ...canPassPaths ? files : []], { allowedExitCodes: [1] });
  const matchedFiles = new Set(matches.map((match) => match.slice(tree.length + 1).toWellFormed()));
  return files.filter((file) => matchedFiles.has(file));
}
async function findUnresolvedConflicts(repo, tree, conflicts) {
  const hasPlaceholder = conflicts.some((file) => file.endsWith(CONFLICT_PLACEHOLDER_SUFFIX));
  const rootNames = hasPlaceholder ? await runGitList(repo, ["ls-tree", "-z", "--name-only", tree]) : [];
  const unresolved = /* @__PURE__ */ new Set([
    ...rootNames.filter((name) => name.endsWith(CONFLICT_PLACEHOLDER_SUFFIX)),
    ...await findMarkerFiles(repo, tree, conflicts)
  ]);
  return conflicts.filter((file) => unresolved.has(file));
}
async function addConflictPlaceholders(repo, { tree, conflicts }, sides) {
  const markerFiles = await findMarkerFiles(repo, tree, conflicts);
  const unmarkedFiles = conflicts.filter((file) => !markerFiles.includes(file));
  if (unmarkedFiles.length === 0) return { tree, conflicts };
  const filesByPlaceholder = Map.groupBy(unmarkedFiles, getPlaceholderName);
  const entries = (await runGitList(repo, ["ls-tree", "-z", tree])).filter(
    (entry) => !filesByPlaceholder.has(entry.slice(entry.indexOf("	") + 1))
  );
  for (const [name, files] of filesByPlaceholder) {
    const input = files.map((file) => formatPlaceholder(file, sides)).join("\n");
    entries.push(`100644 blob ${await runGit(repo, ["hash-object", "-w", "--stdin"], { input })}	${name}`);
  }
  return {
    tree: await runGit(repo, ["mktree", "-z"], { input: `${entries.join("\0")}\0` }),
    conflicts: [...markerFiles, ...filesByPlaceholder.keys()]
  };
}
function getPlaceholderName(file) {
  const name = file === "." ? "directories" : file.replaceAll("/", "_").slice(-MAX_NAME_LENGTH).toWellFormed();
  return name + CONFLICT_PLACEHOLDER_SUFFIX;
}
function formatPlaceholder(file, { upstream, own }) {
  const subject = file === "." ? "a renamed directory" : JSON.stringify(file);
  return [
    `Both sides changed ${subject}, and git cannot show this conflict with markers.`,
    "It is binary, a link or a submodule, or one side deleted or renamed it. One side's change is NOT in the files.",
    `<<<<<<< ${upstream}`,
    `The new code that this builds on: git show ${upstream}:PATH`,
    "=======",
    `This item's version: git show ${own}:PATH`,
    `>>>>>>> ${own}`,
    "A side that lacks the path has deleted or renamed it.",
    "Restore, merge or delete the path so that both sides' intent survives. Then delete this file.",
    ""
  ].join("\n");
}

// src/workspace/snapshot.ts
import { readdirSync as readdirSync2, rmSync as rmSync8 } from "node:fs";
import { basename as basename2, dirname as dirname5 } from "node:path";

// src/workspace/staged-changes.ts
import { chmodSync as chmodSync2, readFileSync as readFileSync8 } from "node:fs";
import { join as join17 } from "node:path";
var AGENT_INDEX = ".git/index";
async function readStagedChanges(worktree, startTree) {
  const stats = getFileStats(worktree, AGENT_INDEX);
  if (!stats?.isFile() || !getFileStats(worktree, ".git/objects/info/alternates")) return [];
  const agentIndex = join17(worktree.files, AGENT_INDEX);
  const ownIndex = readFileSync8(join17(worktree.directory, "index"));
  if (stats.size === ownIndex.length && ownIndex.equals(readFileSync8(agentIndex))) return [];
  const args = ["diff-index", "--cached", ...RAW_DIFF_ARGS, startTree];
  const { code, bytes } = await tryGit(worktree.repo, args, { env: { GIT_INDEX_FILE: agentIndex } });
  return code === 0 ? parseRawDiff(decodeBytes(bytes)) : [];
}
function applyStagedExecutableBits(worktree, staged) {
  for (const { path, oldMode, newMode } of staged) {
    const stats = newMode === FILE_MODES.executable && oldMode !== newMode ? getFileStats(worktree, path) : null;
    if (stats?.isFile() && !(stats.mode & 64)) chmodSync2(getFilePath(worktree, path), stats.mode | 73);
  }
}
async function listUntrackedByAgent(worktree, staged) {
  const unstaged = staged.filter(({ path, newMode }) => newMode === FILE_MODES.absent && getFileStats(worktree, path));
  if (unstaged.length === 0) return [];
  const args = ["ls-files", "-z", "--cached", "--ignored", REPOSITORY_EXCLUDE_ARG];
  const ignored = new Set((await runIndexCommand(worktree, args)).entries);
  return unstaged.map(({ path }) => path).filter((path) => ignored.has(path));
}

// src/workspace/snapshot.ts
var ARTIFACT_PATTERNS = [
  "__pycache__",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  "*.egg-info",
  ".DS_Store",
  "/.venv",
  "/node_modules"
];
var ARTIFACT_NAME = new RegExp(
  `^(${ARTIFACT_PATTERNS.map((pattern) => RegExp.escape(basename2(pattern)).replace("\\*", ".*")).join("|")})$`
);
var EXCLUDE_ARGS = [REPOSITORY_EXCLUDE_ARG, ...ARTIFACT_PATTERNS.map((pattern) => `--exclude=${pattern}`)];
var MAX_SAMPLED_ENTRIES = 200;
async function createSnapshot(worktree, startTree, shouldSkip) {
  const staged = await readStagedChanges(worktree, startTree);
  applyStagedExecutableBits(worktree, staged);
  const [{ paths, trackedPaths, unreadable }, ignoredPaths, untrackedByAgent] = await Promise.all([
    listChangedPaths(worktree, shouldSkip),
    listIgnoredPaths(worktree),
    listUntrackedByAgent(worktree, staged)
  ]);
  const forcedPaths = listForcedPaths(worktree, staged, ignoredPaths);
  const candidates = [...paths, ...forcedPaths];
  const unstageable = await findUnstageablePaths(worktree, candidates, trackedPaths);
  const omittedPaths = /* @__PURE__ */ new Set([...unstageable.map(({ path }) => path), ...untrackedByAgent]);
  const stageable = candidates.filter((path) => !omittedPaths.has(path));
  const { unreachable = [], reachable = [] } = Object.groupBy(
    stageable,
    (path) => dirname5(path) === "." || getFileStats(worktree, dirname5(path))?.isDirectory() ? "reachable" : "unreachable"
  );
  await updateIndex(worktree, [...unreachable, ...untrackedByAgent], "--force-remove");
  const invalidNames = await updateIndex(worktree, reachable, "--add", "--remove", "--replace");
  const unchecked = await writeTree(worktree, startTree);
  const conversions = await revertWrongConversions(worktree, unchecked.changes);
  const { tree, changes } = conversions.revertedCount > 0 ? await writeTree(worktree, startTree) : unchecked;
  const changedPaths = new Set(changes.map(({ path }) => path));
  const isAgentFile = (path) => !changedPaths.has(path) && !shouldSkip(path);
  return {
    tree,
    changes,
    ignored: ignoredPaths.filter((path) => containsFile(worktree, path, isAgentFile)),
    rejected: [
      ...unstageable,
      ...unreadable.map((path) => ({ path, cause: "unreadable" })),
      ...invalidNames.map((path) => ({ path, cause: "invalid_name" })),
      ...conversions.rejected,
      ...findDanglingLinks(worktree, changes),
      ...findStagedSubmodules(staged, changedPaths)
    ]
  };
}
async function writeTree(worktree, startTree) {
  const tree = await runGit(worktree.repo, ["write-tree"], getIndexGitOptions(worktree));
  return { tree, changes: await listTreeChanges(worktree.repo, startTree, tree) };
}
async function listChangedPaths(worktree, shouldSkip) {
  const args = ["ls-files", "-z", "-t", "--modified", "--others", ...EXCLUDE_ARGS];
  const { entries, stderr } = await runIndexCommand(worktree, args);
  const { tracked = [], untracked = [] } = Object.groupBy(
    entries,
    (entry) => entry[0] === "?" ? "untracked" : "tracked"
  );
  const trackedPaths = new Set(tracked.map((entry) => entry.slice(2)));
  const newPaths = untracked.map((entry) => entry.slice(2)).filter((path) => !shouldSkip(path) && !(isArtifact(path) && getFileStats(worktree, path)?.isSymbolicLink()));
  const nested = newPaths.filter((path) => path.endsWith("/") && getFileStats(worktree, `${path}.git`));
  if (nested.length > 0) {
    for (const path of nested) rmSync8(getFilePath(worktree, `${path}.git`), { recursive: true });
    return listChangedPaths(worktree, shouldSkip);
  }
  const unreadable = [...stderr.matchAll(/^warning: could not open directory '(.*)': /gm)].map(([, path = ""]) => path);
  return { paths: [...trackedPaths, ...newPaths], trackedPaths, unreadable };
}
function isArtifact(path) {
  return ARTIFACT_NAME.test(basename2(path));
}
async function listIgnoredPaths(worktree) {
  const args = ["ls-files", "-z", "--others", "--ignored", "--directory", ...EXCLUDE_ARGS];
  const { entries } = await runIndexCommand(worktree, args);
  return entries.filter(
    (path, index) => !isArtifact(path) && !(path.endsWith("/") && entries[index + 1]?.startsWith(path))
  );
}
function listForcedPaths(worktree, staged, ignoredPaths) {
  const ignored = new Set(ignoredPaths);
  const isInIgnoredDirectory = (path) => dirname5(path) !== "." && (ignored.has(`${dirname5(path)}/`) || isInIgnoredDirectory(dirname5(path)));
  return staged.filter(
    ({ path, oldMode }) => oldMode === FILE_MODES.absent && getFileStats(worktree, path)?.isDirectory() === false
  ).map(({ path }) => path).filter((path) => ignored.has(path) || isInIgnoredDirectory(path));
}
function findStagedSubmodules(staged, changedPaths) {
  return staged.filter(
    ({ path, oldMode, newMode }) => (
      // A new gitlink without an entry in `.gitmodules` is a nested repository, whose files are committed.
      oldMode === FILE_MODES.gitlink ? !changedPaths.has(path) : newMode === FILE_MODES.gitlink && changedPaths.has(".gitmodules")
    )
  ).map(({ path }) => ({ path, cause: "submodule" }));
}
function containsFile(worktree, path, predicate) {
  const queue = [path];
  for (const each of queue) {
    if (!each.endsWith("/")) {
      if (predicate(each)) return true;
    } else if (queue.length < MAX_SAMPLED_ENTRIES) {
      for (const child of listDirectory(worktree, each).slice(0, MAX_SAMPLED_ENTRIES)) queue.push(child);
    }
  }
  return false;
}
function listDirectory(worktree, directory) {
  try {
    return readdirSync2(getFilePath(worktree, directory), { withFileTypes: true, encoding: "buffer" }).map(
      (entry) => `${directory}${decodeBytes(entry.name)}${entry.isDirectory() ? "/" : ""}`
    );
  } catch {
    return [];
  }
}

// src/workspace/submodule-edits.ts
import { existsSync as existsSync8 } from "node:fs";
import { join as join18 } from "node:path";
async function findSubmoduleEdits(worktree, commit, shouldSkip, prefix = "") {
  if (!existsSync8(join18(worktree.files, ".gitmodules"))) return [];
  const names = await readSubmoduleNames(worktree.repo, commit);
  const entries = names.size > 0 ? await runGitList(worktree.repo, ["ls-tree", "-z", commit, "--", ...names.keys()]) : [];
  const edits = [];
  for (const entry of entries) {
    const [, pinnedCommit, path = ""] = /^160000 commit (\w+)\t(.+)$/s.exec(entry) ?? [];
    const name = names.get(path);
    if (!pinnedCommit || !name || !getFileStats(worktree, path)?.isDirectory()) continue;
    const innerPrefix = `${prefix}${path}/`;
    const submodule = await findSubmoduleWorktree(worktree, { path, name, commit: pinnedCommit });
    if (submodule && existsSync8(join18(submodule.directory, "index"))) {
      const { tree, changes, rejected } = await createSnapshot(
        submodule,
        pinnedCommit,
        (each) => shouldSkip(innerPrefix + each)
      );
      const diff = { repo: submodule.repo, from: pinnedCommit, to: tree, prefix: innerPrefix };
      edits.push({ paths: [...changes, ...rejected].map((each) => innerPrefix + each.path), diff });
      edits.push(...await findSubmoduleEdits(submodule, pinnedCommit, shouldSkip, innerPrefix));
    } else {
      const paths = (await listUnfetchedSubmoduleEdits(worktree, path, name)).map((each) => innerPrefix + each);
      edits.push({ paths: paths.filter((each) => !shouldSkip(each)), diff: null });
    }
  }
  return edits.filter(({ paths }) => paths.length > 0);
}
function listUnfetchedSubmoduleEdits(worktree, path, name) {
  const agentIndex = `.git/modules/${name}/index`;
  const hasAgentIndex = getFileStats(worktree, agentIndex)?.isFile();
  const indexFile = hasAgentIndex ? join18(worktree.files, agentIndex) : join18(worktree.directory, "absent-index");
  const cwd = join18(worktree.files, path);
  const options = { cwd, env: { GIT_WORK_TREE: cwd, GIT_INDEX_FILE: indexFile }, allowedExitCodes: [128] };
  return runGitList(worktree.repo, ["ls-files", "-z", "--modified", "--others", ...EXCLUDE_ARGS], options);
}

// src/steps/edits.ts
var PROTECTED_DIRECTORIES = [".github/workflows/", ".github/actions/muster/"];
var MAX_NAMED_PATHS = 5;
var MAX_PATH_LENGTH = 300;
var REJECTION_REASONS = {
  too_large: "has a file that is too large to commit, and which the patch omits",
  unreadable: "has a path that git cannot read, and which the patch omits",
  invalid_name: "has a file name that git does not allow, and which the patch omits",
  external_link: "has a symlink to a path outside the repository",
  stored_form: "mixes edits with a file's filtered (for example, encrypted) content",
  submodule: "changes a submodule, which needs a commit in the submodule's own repository"
};
function getTurnStart(state, lease, step) {
  const {
    code: { head, upstream, conflicts },
    plan: { spec }
  } = getItem(state, step.item);
  const title = toSingleLine(spec.title) || "Work on the plan";
  const prefix = head?.commit === upstream?.commit ? "" : step.purpose === "catch_up" ? "Catch up: " : "Rework: ";
  return {
    commit: step.commit,
    tree: head?.tree ?? step.commit,
    upstreamTree: upstream?.tree ?? step.commit,
    conflicts,
    subject: conflicts.length > 0 ? title : prefix + title,
    fileName: `${getItemFileName(state, step.item)}-step-${lease}-${step.role}`
  };
}
async function commitEdits(stepContext, start, isSetupOutput, summary) {
  const { worktree } = stepContext;
  const { repo } = worktree;
  await removeGitMetadataFifos(worktree.files);
  const [snapshot, submoduleEdits] = await Promise.all([
    createSnapshot(worktree, start.tree, isSetupOutput),
    findSubmoduleEdits(worktree, start.commit, isSetupOutput)
  ]);
  const { tree } = snapshot;
  const submodulePaths = submoduleEdits.flatMap(({ paths }) => paths);
  const rejected = [
    ...snapshot.rejected,
    ...submodulePaths.map((path) => ({ path, cause: "submodule" }))
  ];
  if (tree === start.tree && start.conflicts.length === 0 && rejected.length === 0) return {};
  const secrets = [...stepContext.secrets, ...await getCurrentSecrets(repo, stepContext.env, stepContext.definition)];
  const editedFiles = snapshot.changes.map(({ path }) => path.toWellFormed());
  const [files, containsSecret2, conflicts] = await Promise.all([
    start.upstreamTree === start.tree ? editedFiles : listChangedFiles(repo, start.upstreamTree, tree),
    hasAddedSecret(repo, start.tree, tree, secrets),
    findUnresolvedConflicts(repo, tree, start.conflicts)
  ]);
  const reason = containsSecret2 ? "holds the value of a secret" : describeProtectedEdits(stepContext, editedFiles) ?? describeRejectedPaths(rejected);
  if (reason !== null) {
    const patchPath = `patches/${start.fileName}.patch`;
    const diffs = [{ repo, from: start.tree, to: tree }, ...submoduleEdits.flatMap(({ diff }) => diff ?? [])];
    await savePatch(diffs, join19(stepContext.outputDirectory, patchPath), secrets);
    const message = `The change was withheld, because it ${reason}. It is kept, redacted, as ${patchPath} in the output directory.`;
    return { failure: { kind: "withheld", message: redactSecrets(message, secrets) } };
  }
  const head = await createTurnCommit(repo, start, tree, summary);
  const ignored = snapshot.ignored.slice(0, MAX_IGNORED_PATHS).map((path) => formatPath(redactSecrets(path, secrets)));
  return { change: { head, files, conflicts, ...ignored.length > 0 && { ignored } } };
}
async function createTurnCommit(repo, start, tree, summary) {
  const [conflicted] = start.conflicts.length > 0 ? await readCommits(repo, `${start.commit}^..${start.commit}`) : [];
  return conflicted ? commitTree(repo, tree, conflicted.parents, conflicted.message, conflicted.author) : commitTree(repo, tree, [start.commit], sanitizeCommitMessage(`${start.subject}

${summary}`));
}
function describeProtectedEdits({ definition }, editedFiles) {
  const protectedFiles = [...DEFINITION_FILES, ...definition.sources];
  const paths = editedFiles.filter(
    (path) => protectedFiles.includes(path) || PROTECTED_DIRECTORIES.some((directory) => path.startsWith(directory))
  );
  return paths.length > 0 ? `touches ${formatPaths(paths)}, which only a person may change` : null;
}
function describeRejectedPaths(rejected) {
  const clauses = [...Map.groupBy(rejected, ({ cause }) => cause)].map(
    ([cause, group]) => `${REJECTION_REASONS[cause]}: ${formatPaths([...new Set(group.map(({ path }) => path))])}`
  );
  return clauses.join("; and it ") || null;
}
function formatPaths(paths) {
  const omittedCount = paths.length - MAX_NAMED_PATHS;
  return paths.slice(0, MAX_NAMED_PATHS).map(formatPath).join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more` : "");
}
function formatPath(path) {
  return toSingleLine(path.toWellFormed(), MAX_PATH_LENGTH);
}

// src/steps/external.ts
import { renameSync as renameSync4, writeFileSync as writeFileSync7 } from "node:fs";

// src/steps/base-hosts.ts
import { existsSync as existsSync9 } from "node:fs";
import { join as join20 } from "node:path";
var learningRuns = /* @__PURE__ */ new Map();
function getLearningKey({ definition, worktree }, { baseHosts }) {
  return JSON.stringify([worktree.repo.gitDir, baseHosts.id, baseHosts.commit, definition.setup, definition.verify]);
}
function recordBaseRun(stepContext, network, run) {
  const key = getLearningKey(stepContext, network);
  const reachedHosts = /* @__PURE__ */ new Set();
  const result = run({ ...stepContext, network: { ...network, reachedHosts } }).then(async (value) => {
    if (reachedHosts.size > 0 && !stepContext.signal.aborted)
      await network.baseHosts.addHosts([...reachedHosts].sort(), value.passed);
    return value;
  });
  const settleRun = (isFinished) => {
    if (!isFinished) learningRuns.delete(key);
    return isFinished;
  };
  learningRuns.set(
    key,
    result.then(
      () => settleRun(!stepContext.signal.aborted),
      () => settleRun(false)
    )
  );
  return result;
}
async function runBaseInNewWorktree(stepContext, commit) {
  const { definition, baseBranch } = stepContext;
  const worktree = getWorktree(stepContext.worktree.repo, join20(stepContext.worktree.directory, "cold"));
  const baseContext = { ...stepContext, worktree, baseBranch: { ...baseBranch, commit }, changeBase: commit };
  await removeDirectory(worktree.directory);
  try {
    const { failure, missingSubmodules } = await prepareStepWorktree(baseContext, commit, "verify");
    if (failure !== null) return { passed: false };
    return await runStepCommand(baseContext, definition.verify ?? ":", missingSubmodules);
  } finally {
    await removeDirectory(worktree.directory);
  }
}
async function learnBaseHosts(stepContext, network) {
  const key = getLearningKey(stepContext, network);
  const { signal } = stepContext;
  while (!network.baseHosts.isLearned() && !signal.aborted) {
    const learningRun = learningRuns.get(key);
    if (learningRun && await raceWithAbort(signal, learningRun, () => true)) return;
    if (learningRun) continue;
    const baseNetwork = { ...network, refusedHosts: /* @__PURE__ */ new Set() };
    await recordBaseRun(stepContext, baseNetwork, (context) => runBaseInNewWorktree(context, network.baseHosts.commit));
  }
}
async function runWithBaseHosts(stepContext, run) {
  const { network, signal, worktree } = stepContext;
  const knownHosts = network?.baseHosts.listHosts() ?? [];
  const result = await run();
  if (!network || network.refusedHosts.size === 0) return result;
  await learnBaseHosts(stepContext, network);
  const newHosts = new Set(network.baseHosts.listHosts()).difference(new Set(knownHosts));
  if (signal.aborted || newHosts.isDisjointFrom(network.refusedHosts)) return result;
  network.refusedHosts.clear();
  removeSetupManifest(worktree);
  return run();
}
function checkWithBaseHosts(stepContext, commit, run) {
  const { network, worktree } = stepContext;
  const isNewWorktree = !existsSync9(worktree.files) && !existsSync9(join20(worktree.directory, "home"));
  return network?.baseHosts.commit === commit && isNewWorktree ? recordBaseRun(stepContext, network, run) : runWithBaseHosts(stepContext, () => run(stepContext));
}

// src/agents/board.ts
import { randomBytes, timingSafeEqual } from "node:crypto";
var MAX_NOTE_LENGTH = 4e3;
var MAX_WRITES = 50;
async function openBoard(gateway, delegate, getSecrets) {
  const key = randomBytes(24).toString("hex");
  const writes = [];
  let isOpen = true;
  const sanitizeText = (text) => redactSecrets(text, [key, ...getSecrets()]).slice(0, MAX_NOTE_LENGTH);
  const enqueueWrite = async (operation) => {
    if (!isOpen) throw new Error("Cannot write to the board: the turn has ended.");
    if (writes.length >= MAX_WRITES)
      throw new Error(`Cannot write to the board: the limit of ${MAX_WRITES} writes per turn is reached.`);
    const result = Promise.allSettled(writes.slice(-1)).then(operation);
    writes.push(result);
    return result;
  };
  const { handoff } = delegate;
  const tools = {
    get: () => delegate.get(),
    claim: (item) => enqueueWrite(() => delegate.claim(sanitizeText(item))),
    update: (status, note) => enqueueWrite(() => delegate.update(status, sanitizeText(note))),
    post: (text, item) => enqueueWrite(() => delegate.post(sanitizeText(text), item && sanitizeText(item))),
    handoff: handoff && ((note) => enqueueWrite(() => handoff(sanitizeText(note))))
  };
  const expected = Buffer.from(`Bearer ${key}`);
  const url = gateway.addRoute("mcp", async (request2, response) => {
    const actual = Buffer.from(request2.headers.authorization ?? "");
    if (!isOpen || actual.length !== expected.length || !timingSafeEqual(actual, expected))
      response.writeHead(401).end();
    else if (request2.method !== "POST") response.writeHead(405, { allow: "POST" }).end();
    else {
      const { serveMcpRequest } = await import("./mcp-FDYVFN5B.js");
      await serveMcpRequest(tools, request2, response);
    }
  });
  return {
    url,
    key,
    tools,
    async [Symbol.asyncDispose]() {
      isOpen = false;
      await Promise.allSettled(writes);
    }
  };
}

// src/agents/cli.ts
import { mkdirSync as mkdirSync9 } from "node:fs";
import { join as join23 } from "node:path";

// src/agents/mask.ts
import { existsSync as existsSync10, lstatSync as lstatSync3, mkdirSync as mkdirSync6, readdirSync as readdirSync3, renameSync as renameSync3, rmSync as rmSync9 } from "node:fs";
import { join as join21 } from "node:path";
var hasDirectoryEntry = (path) => lstatSync3(path, { throwIfNoEntry: false }) !== void 0;
function maskFiles({ worktree, home }, names) {
  const stashDirectory = join21(home, "aside");
  rmSync9(stashDirectory, { recursive: true, force: true });
  for (const name of names.filter((each) => hasDirectoryEntry(join21(worktree, each)))) {
    mkdirSync6(stashDirectory, { recursive: true });
    renameSync3(join21(worktree, name), join21(stashDirectory, name));
  }
}
function unmaskFiles({ worktree, home }) {
  const stashDirectory = join21(home, "aside");
  if (!existsSync10(stashDirectory)) return;
  for (const name of readdirSync3(stashDirectory)) {
    rmSync9(join21(worktree, name), { recursive: true, force: true });
    renameSync3(join21(stashDirectory, name), join21(worktree, name));
  }
  rmSync9(stashDirectory, { recursive: true });
}

// src/agents/transcript.ts
import { appendFileSync, mkdirSync as mkdirSync7 } from "node:fs";
import { dirname as dirname6 } from "node:path";
var HEAD_BYTES2 = 16 * 1024 * 1024;
var TAIL_BYTES2 = 256 * 1024;
function openTranscript(file, getSecrets) {
  const tail = createTail(TAIL_BYTES2);
  let size = 0;
  const write = (text) => {
    try {
      if (size === 0) mkdirSync7(dirname6(file), { recursive: true });
      appendFileSync(file, text, { mode: 384 });
    } catch {
    }
  };
  return {
    add(lines) {
      if (size >= HEAD_BYTES2) return tail.add(lines);
      write(redactSecrets(lines.toString(), getSecrets()));
      size += lines.length;
    },
    close() {
      if (size >= HEAD_BYTES2) write(`${tail.text(getSecrets())}
`);
    }
  };
}

// src/agents/run-program.ts
var NEWLINE2 = 10;
var BRACE = 123;
async function runAgentProgram(program, input, turn, listener) {
  const transcript = openTranscript(turn.transcript, () => turn.secrets);
  const log = createTail(1e3);
  const pendingOutput = [];
  const flush = () => transcript.add(Buffer.concat(pendingOutput.splice(0)));
  const chunkBuffer = createLineBuffer((line) => pendingOutput.push(line));
  let hasStdout = false;
  const onLines = (lines, stream) => {
    hasStdout ||= stream === "stdout";
    for (const { bytes, event } of stream === "stdout" ? splitEvents(lines) : [{ bytes: lines }]) {
      const chunk = event && tryParse(() => listener.getStreamChunk?.(event));
      if (typeof chunk === "string") chunkBuffer.write(Buffer.from(JSON.stringify(chunk).slice(1, -1)));
      else {
        if (event) chunkBuffer.end();
        pendingOutput.push(bytes);
      }
      if (event) tryParse(() => listener.onEvent(event));
      else {
        log.add(bytes);
        tryParse(() => listener.onLog(bytes));
      }
    }
    if (pendingOutput.length > 0) flush();
  };
  const { timeoutMs, idleMs, signal } = turn;
  const exit = await runProcess(program, { input, timeoutMs, idleMs, signal, onLines });
  chunkBuffer.end();
  flush();
  transcript.close();
  const { services } = turn.confinement;
  const isServiceFailure = services !== void 0 && exit.code === SERVICE_FAILURE_EXIT_CODE && !hasStdout;
  return { ...exit, log: log.text(turn.secrets), isServiceFailure };
}
function splitEvents(lines) {
  const parts = [];
  let consumedBytes = 0;
  let braceIndex = lines.indexOf(BRACE);
  while (braceIndex >= 0) {
    const [start, end] = [lines.lastIndexOf(NEWLINE2, braceIndex) + 1, lines.indexOf(NEWLINE2, braceIndex) + 1];
    const event = parseJsonObject(lines.toString("utf8", start, end));
    if (event) {
      parts.push({ bytes: lines.subarray(consumedBytes, start) }, { bytes: lines.subarray(start, end), event });
      consumedBytes = end;
    }
    braceIndex = lines.indexOf(BRACE, end);
  }
  return [...parts, { bytes: lines.subarray(consumedBytes) }].filter(({ bytes }) => bytes.length > 0);
}
function tryParse(parse2) {
  try {
    return parse2();
  } catch {
    return void 0;
  }
}
function getExitFailure(exit, turn) {
  const message = `the agent ${describeExit(exit, turn)}`;
  if (exit.stopped === "aborted") return { kind: "interrupted", message };
  if (exit.stopped) {
    const limit = exit.stopped === "idle" ? "idle_timeout" : "turn_timeout";
    return { kind: "timeout", message: `${message} (limits.${limit})` };
  }
  if (exit.code === 0) return void 0;
  if (exit.isServiceFailure) return { kind: "setup", message: exit.log };
  return { kind: "crash", message: exit.log ? `${message}: ${exit.log}` : message };
}

// src/agents/invoke-cli.ts
var FLUSH_MS = 1e3;
var CAP_GRACE_MS = 2e3;
var MAX_STORED_RETRIES = 10;
async function invokeCli(adapter, program, turn, {
  input,
  session,
  configDirectory,
  resume,
  onUsage
}) {
  const parsed = { session, usage: UNKNOWN_USAGE, retries: [] };
  const startedAt = (/* @__PURE__ */ new Date()).toISOString();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const isDifferentSession = () => resume !== void 0 && (parsed.session ?? resume) !== resume;
  let abortTimer;
  let masked = true;
  let answered = false;
  const runParser = (parse2) => {
    Object.assign(parsed, { answered: false, activity: void 0 });
    tryParse(parse2);
    sanitizeParsedOutput(parsed);
    if (parsed.answered) {
      clearTimeout(abortTimer);
      [answered, parsed.retries, abortTimer] = [true, [], void 0];
    }
    parsed.retries = parsed.retries.slice(-MAX_STORED_RETRIES);
    if (parsed.activity) turn.onActivity(parsed.activity);
    if (isDifferentSession()) abort();
    if (shouldAbortRetries(parsed.retries)) abortTimer ??= setTimeout(abort, FLUSH_MS);
  };
  const reportUsage = async () => {
    const snapshot = { ...parsed, error: void 0 };
    tryParse(() => adapter.finalizeOutput?.(snapshot, { configDirectory, startedAt, code: null }));
    if (!await onUsage?.(snapshot.usage, parsed.model)) setTimeout(abort, CAP_GRACE_MS).unref();
  };
  const onEvent = (event) => {
    if (masked) unmaskFiles(turn.confinement);
    masked = false;
    const previousTokens = countTokens(parsed.usage);
    runParser(() => adapter.parseEvent(event, parsed));
    if (onUsage && (parsed.activity || countTokens(parsed.usage) !== previousTokens)) void reportUsage();
  };
  const onLog = (lines) => {
    if (!adapter.parseLogLine) return;
    for (const line of lines.toString().split("\n")) runParser(() => adapter.parseLogLine?.(line, parsed));
  };
  if (turn.signal.aborted) abort();
  turn.signal.addEventListener("abort", abort);
  maskFiles(turn.confinement, adapter.maskedPaths ?? []);
  const listener = { onEvent, onLog, getStreamChunk: adapter.getStreamChunk };
  const exit = await runAgentProgram(program, input, { ...turn, signal: controller.signal }, listener).finally(() => {
    turn.signal.removeEventListener("abort", abort);
    clearTimeout(abortTimer);
    unmaskFiles(turn.confinement);
  });
  tryParse(() => adapter.finalizeOutput?.(parsed, { configDirectory, startedAt, code: exit.code }));
  parsed.answered = answered;
  const failure = determineFailure(parsed, exit, adapter, turn);
  const sessionLost = isDifferentSession() || resume !== void 0 && !answered && failure?.kind === "crash";
  return { answer: failure ? { failure } : extractAnswer(parsed, turn), parsed, sessionLost };
}
function sanitizeParsedOutput(parsed) {
  for (const key of ["session", "model", "activity", "text"])
    if (typeof parsed[key] !== "string") parsed[key] = void 0;
  for (const error of [parsed.error ?? [], parsed.retries].flat()) {
    if (typeof error.message !== "string") error.message = "it gave no reason";
    for (const key of ["status", "retryAfterMs"]) if (!Number.isFinite(error[key])) error[key] = void 0;
  }
}
function determineFailure(parsed, exit, adapter, turn) {
  const toFailure = (error) => {
    const message = redactSecrets(error.message, turn.secrets);
    return createProviderFailure({ ...error, message }, adapter, turn.agent, turn.confinement.env);
  };
  const exitFailure = getExitFailure(exit, turn);
  if (exitFailure && (turn.signal.aborted || exit.isServiceFailure)) return exitFailure;
  const retry = parsed.retries.findLast((each) => classifyProviderError(each) !== "crash");
  if (parsed.error) return toFailure(retry && classifyProviderError(parsed.error) === "crash" ? retry : parsed.error);
  if (exitFailure && retry) return toFailure(retry);
  const logError = { message: exit.log };
  if (exitFailure?.kind === "crash" && !parsed.answered && classifyProviderError(logError) === "account")
    return toFailure(logError);
  if (exitFailure || parsed.completed) return exitFailure;
  return { kind: "crash", message: `${turn.agent.use} ended without finishing its turn. ${exit.log}`.trim() };
}
function extractAnswer({ value, text }, { returns }) {
  const trimmedText = (text ?? "").trim();
  const result = returns === "text" ? trimmedText : value ?? extractJsonObject(trimmedText);
  if (result) return { value: result };
  const message = returns === "text" ? "the last message was empty" : "the last message held no JSON object";
  return { failure: { kind: "invalid", message } };
}
function extractJsonObject(text) {
  const end = text.lastIndexOf("}") + 1;
  const starts = [text.indexOf("{"), text.lastIndexOf("\n{", end)];
  return starts.map((start) => parseJsonObject(text.slice(Math.max(start, 0), end))).find(Boolean);
}

// src/gateway/model/meter.ts
async function createMeter({ price, model: agentModel = "" }, budget, account) {
  const getCost = price ? (counts) => computeCost(counts, price) : await loadCostEstimator();
  let usage = UNKNOWN_USAGE;
  let refusal = null;
  async function findReachedLimit() {
    const spent = toSpending(usage);
    const unit = CAP_UNITS.find((each) => spent[each] >= budget[each]);
    if (unit === "usd") return `its share of limits.usd, $${budget.usd.toFixed(2)}`;
    if (unit === "tokens") return `its share of limits.tokens, ${Math.ceil(budget.tokens)}`;
    return await account.reserveDailyBudget() ? null : "limits.daily_usd or limits.daily_tokens";
  }
  return {
    getUsage: () => usage,
    addRequest(counts, { model = agentModel, isGuessed, reportedUsd }) {
      const { input, output, cache_read, cache_write } = counts;
      const usd = !price && reportedUsd || getCost(counts, model);
      usage = addUsage(usage, {
        input,
        output,
        cache_read,
        cache_write,
        usd,
        ...(isGuessed || !(price || reportedUsd)) && { estimated: true }
      });
      account.reportUsage(usage);
    },
    async checkBudget() {
      const limit = refusal ? null : await findReachedLimit();
      if (limit) refusal = { kind: "budget", code: "cap_reached", message: `the turn reached ${limit}` };
      return refusal;
    },
    getRefusal: () => refusal
  };
}

// src/gateway/model/route.ts
import { once as once2 } from "node:events";
import { pipeline as pipeline2 } from "node:stream/promises";

// src/gateway/model/account-limits.ts
var MAX_WINDOW_MS = 32 * 24 * 36e5;
function parseErrorObject(body) {
  try {
    return Object(JSON.parse(body).error);
  } catch {
    return {};
  }
}
function detectAccountLimit(status, headers, body, now) {
  const error = parseErrorObject(body);
  const message = typeof error.message === "string" ? error.message : `status ${status}`;
  if (Object(error.details).error_code === "enforced_spend_limit_reached" || status === 400 && message.includes("regain access on"))
    return { kind: "spend_limit", message };
  if (status !== 429) return null;
  const isClaudeWindow = headers["anthropic-ratelimit-unified-status"] === "rejected";
  const codexReset = error.type === "usage_limit_reached" && error.resets_at;
  const resetsAt = 1e3 * Number(isClaudeWindow ? headers["anthropic-ratelimit-unified-reset"] : codexReset);
  return resetsAt > now && resetsAt < now + MAX_WINDOW_MS ? { kind: "usage_window", message, resetsAt } : null;
}

// src/gateway/model/protocols.ts
var GEMINI_MODEL_PATH = String.raw`(?:/v1\w*)?(?:/publishers/google)?/models/(\w[\w.@-]*(?:/\w[\w.@-]*)*)`;
var FREE_REQUEST = new RegExp(
  `^(GET (/v1)?/models|POST (/v1)?/messages/count_tokens|POST ${GEMINI_MODEL_PATH}:countTokens)$`
);
function createOpenAiProtocol(pathPattern, inputKey, outputKey) {
  return {
    // The prefix is Azure's.
    path: new RegExp(String.raw`^(?:/openai(?:/v1|/deployments/\w[\w.-]*))?${pathPattern}$`),
    refusalStatus: 400,
    toCounts(readCount) {
      const cache_read = readCount(`${inputKey}_details.cached_tokens`);
      const cache_write = readCount(`${inputKey}_details.cache_write_tokens`);
      const output = Math.max(readCount(outputKey), readCount("total_tokens") - readCount(inputKey));
      return { input: Math.max(readCount(inputKey) - cache_read - cache_write, 0), output, cache_read, cache_write };
    }
  };
}
var PROTOCOLS = [
  {
    path: /^(?:\/v1)?\/messages$/,
    refusalStatus: 402,
    toCounts: (readCount) => ({
      input: readCount("input_tokens"),
      output: readCount("output_tokens"),
      cache_read: readCount("cache_read_input_tokens"),
      cache_write: readCount("cache_creation_input_tokens"),
      cache_write_1h: readCount("cache_creation.ephemeral_1h_input_tokens")
    })
  },
  createOpenAiProtocol("/responses(?:/compact)?", "input_tokens", "output_tokens"),
  createOpenAiProtocol("/chat/completions", "prompt_tokens", "completion_tokens"),
  {
    path: new RegExp(`^${GEMINI_MODEL_PATH}:(?:streamG|g)enerateContent$`),
    refusalStatus: 400,
    toCounts(readCount) {
      const cache_read = readCount("cachedContentTokenCount");
      return {
        input: Math.max(readCount("promptTokenCount") - cache_read, 0) + readCount("toolUsePromptTokenCount"),
        output: readCount("candidatesTokenCount") + readCount("thoughtsTokenCount"),
        cache_read,
        cache_write: 0
      };
    }
  }
];
function findProtocol(method, path) {
  if (FREE_REQUEST.test(`${method} ${path}`)) return "free";
  return method === "POST" && PROTOCOLS.find((protocol) => protocol.path.test(path)) || null;
}
function readTokenCounts(protocol, usage) {
  return protocol.toCounts((path) => {
    const value = path.split(".").reduce((object, key) => Object(object)[key], usage);
    return Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0;
  });
}

// src/gateway/model/upstream.ts
import { existsSync as existsSync11, readFileSync as readFileSync9 } from "node:fs";
import { Agent, request } from "node:http";
import { connect, isIP } from "node:net";
import { connect as connectTls, createSecureContext, getCACertificates } from "node:tls";
var IDLE_CONNECTION_MS = 4e3;
var secureContexts = /* @__PURE__ */ new Map();
function getSecureContext(env) {
  const files = [env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS].flatMap((file) => file || []);
  const key = files.join("\n");
  const createContext = () => {
    const trusted = /* @__PURE__ */ new Set([...getCACertificates(), ...getCACertificates("system")]);
    return createSecureContext({
      ca: [...trusted, ...files.filter(existsSync11).map((file) => readFileSync9(file, "utf8"))]
    });
  };
  const secureContext = secureContexts.get(key) ?? createContext();
  secureContexts.set(key, secureContext);
  return secureContext;
}
function openUpstream(baseUrl, env) {
  const url = URL.parse(baseUrl);
  const target = url && /^https?:$/.test(url.protocol) && parseUrlTarget(baseUrl);
  if (!target) throw new Error("the base URL must start with http:// or https://");
  const usesTls = url.protocol === "https:";
  const proxy = findUpstreamProxy(env, usesTls ? "https" : "http", target);
  const plainProxy = usesTls ? null : proxy;
  const controller = new AbortController();
  const openConnection = async () => {
    if (!usesTls) return proxy ? connectToProxy(proxy) : connect({ ...target, noDelay: true });
    const secureContext = getSecureContext(env);
    const socket = proxy ? await openProxyTunnel(proxy, target, controller.signal) : void 0;
    return connectTls({ ...target, socket, secureContext, servername: isIP(target.host) ? void 0 : target.host });
  };
  const agent = new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });
  agent.createConnection = (_options, callback) => {
    openConnection().then(
      (socket) => callback?.(null, socket),
      (error) => callback?.(error, void 0)
    );
    return void 0;
  };
  return {
    createRequest(method, path, query, headers) {
      const search = [url.search.slice(1), query].filter(Boolean).join("&");
      return request({
        agent,
        method,
        path: `${plainProxy ? url.origin : ""}${url.pathname.replace(/\/+$/, "")}${path}${search && `?${search}`}`,
        headers: { ...headers, ...plainProxy?.headers, host: url.host },
        auth: url.username ? decodeURIComponent(`${url.username}:${url.password}`) : void 0
      });
    },
    [Symbol.dispose]() {
      controller.abort();
      agent.destroy();
    }
  };
}

// src/gateway/model/usage-scanner.ts
var [QUOTE, BACKSLASH, COLON, COMMA, OPEN_BRACE, CLOSE_BRACE, LINE_FEED] = Buffer.from('"\\:,{}\n');
var MAX_KEY_BYTES = 16;
var MAX_VALUE_BYTES = 64 * 1024;
var CAPTURED_KEYS = /* @__PURE__ */ new Set(["usage", "usageMetadata", "model", "modelVersion"]);
var ENVELOPE_KEYS = /* @__PURE__ */ new Set(["message", "response"]);
function mergeCounts(previous, next, depth = 0) {
  if (typeof next === "number") return typeof previous === "number" ? Math.max(previous, next) : next;
  if (typeof next !== "object" || next === null || Array.isArray(next) || depth > 1) return previous;
  const entries = Object.entries(next).map(([key, value]) => [
    key,
    mergeCounts(Object(previous)[key], value, depth + 1)
  ]);
  const merged = { ...Object(previous), ...Object.fromEntries(entries) };
  return JSON.stringify(merged).length <= MAX_VALUE_BYTES ? merged : previous;
}
function createUsageScanner() {
  const result = { uncountedEvents: 0 };
  const keyBytes = Buffer.allocUnsafe(MAX_KEY_BYTES);
  const valueBytes = Buffer.allocUnsafe(MAX_VALUE_BYTES);
  let [depth, keyLength, valueLength] = [0, 0, 0];
  let [isInString, isEscaped, isInEnvelope] = [false, false, false];
  let capture = null;
  function storeValue(key) {
    if (valueLength > MAX_VALUE_BYTES) return;
    try {
      const value = JSON.parse(valueBytes.toString("utf8", 0, valueLength));
      if (!value) return;
      if (key.startsWith("usage"))
        Object.assign(result, { usage: mergeCounts(result.usage, value), uncountedEvents: 0 });
      else if (typeof value === "string") result.model = value;
    } catch {
    }
  }
  function readKey() {
    const key = keyLength <= MAX_KEY_BYTES ? keyBytes.toString("latin1", 0, keyLength) : "";
    if (depth === 1) isInEnvelope = ENVELOPE_KEYS.has(key);
    if (CAPTURED_KEYS.has(key)) [capture, valueLength] = [{ key, depth }, 0];
  }
  function write(chunk) {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (capture && !isInString && depth === capture.depth && (byte === COMMA || byte === CLOSE_BRACE)) {
        storeValue(capture.key);
        capture = null;
      }
      if (capture) valueBytes[valueLength++] = byte;
      if (isInString) {
        if (byte === LINE_FEED) [depth, isInString, capture] = [0, false, null];
        else if (byte === QUOTE && !isEscaped) isInString = false;
        else if (keyLength <= MAX_KEY_BYTES) keyBytes[keyLength++] = byte;
        isEscaped = isInString && !isEscaped && byte === BACKSLASH;
      } else if (byte === OPEN_BRACE) {
        if (depth++ === 0) result.uncountedEvents++;
      } else if (depth === 0) continue;
      else if (byte === CLOSE_BRACE) depth--;
      else if (byte === QUOTE) {
        isInString = true;
        keyLength = 0;
      } else if (byte === COLON && !capture && (depth === 1 || depth === 2 && isInEnvelope)) readKey();
    }
  }
  return { write, result };
}

// src/gateway/model/route.ts
var KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
var MAX_ERROR_BYTES = 64 * 1024;
var BYTES_PER_TOKEN = 4;
var MAX_TRAILING_EVENTS = 2;
function openModelRoute(gateway, server, meter, env) {
  const upstream = openUpstream(server.baseUrl, env);
  const pendingRequests = /* @__PURE__ */ new Map();
  let accountLimit = null;
  async function forwardRequest(request2, response) {
    const { method = "", url: url2 = "" } = request2;
    const [, path = "", query = ""] = /^([^?]*)\??(.*)/.exec(url2) ?? [];
    const protocol = findProtocol(method, path);
    if (!protocol) return sendError(response, 404, `muster passes only model requests, not ${method} ${path}`);
    if (protocol !== "free") {
      const refusal = await meter.checkBudget();
      if (refusal) return sendError(response, protocol.refusalStatus, `muster refused the request: ${refusal.message}`);
    }
    if (response.destroyed) return;
    const upstreamRequest = upstream.createRequest(method, path, query, createUpstreamHeaders(request2.headers, server));
    response.on("close", () => response.writableFinished || upstreamRequest.destroy(new Error("the CLI disconnected")));
    let requestBytes = 0;
    request2.on("data", (chunk) => requestBytes += chunk.length).pipe(upstreamRequest.on("error", () => {
    }));
    const [upstreamResponse] = await once2(upstreamRequest, "response");
    const { statusCode: status = 0 } = upstreamResponse;
    const {
      "transfer-encoding": _encoding,
      "content-length": _length,
      ...headers
    } = removeHopByHopHeaders(upstreamResponse.headers);
    if (status >= 300) {
      const body = await readErrorBody(upstreamResponse, server);
      if (protocol !== "free") accountLimit = detectAccountLimit(status, headers, body, Date.now());
      return void response.writeHead(status, headers).end(body);
    }
    response.writeHead(status, headers).flushHeaders();
    if (protocol === "free") return pipeline2(upstreamResponse, response);
    accountLimit = null;
    const scanner = createUsageScanner();
    let isMetered = false;
    const meterResponse = () => {
      if (isMetered) return;
      isMetered = true;
      const { counts, isGuessed } = countResponseTokens(protocol, scanner.result, requestBytes);
      meter.addRequest(counts, { model: scanner.result.model ?? protocol.path.exec(path)?.[1], isGuessed });
    };
    upstreamResponse.on("data", scanner.write).on("end", meterResponse);
    await pipeline2(upstreamResponse, response).finally(meterResponse);
  }
  const url = gateway.addRoute("model", (request2, response) => {
    const forwarding = forwardRequest(request2, response).catch((error) => sendError(response, 502, `muster's connection to the model failed: ${getErrorMessage(error)}`)).finally(() => pendingRequests.delete(response));
    pendingRequests.set(response, forwarding);
  });
  return {
    url,
    getAccountLimit: () => accountLimit,
    async close() {
      for (const response of pendingRequests.keys()) response.destroy();
      upstream[Symbol.dispose]();
      await Promise.all(pendingRequests.values());
    }
  };
}
function countResponseTokens(protocol, { usage, uncountedEvents }, requestBytes) {
  const counts = readTokenCounts(protocol, usage);
  const hasUsage = Object.values(counts).some((count) => count > 0);
  if (hasUsage && uncountedEvents <= MAX_TRAILING_EVENTS) return { counts, isGuessed: false };
  const input = hasUsage ? counts.input : Math.ceil(requestBytes / BYTES_PER_TOKEN);
  return { counts: { ...counts, input, output: counts.output + uncountedEvents }, isGuessed: true };
}
function createUpstreamHeaders(requestHeaders, server) {
  const headers = removeHopByHopHeaders(requestHeaders);
  for (const name of KEY_HEADERS) {
    const [, scheme = "", placeholder = ""] = /^(Bearer )?(.*)/.exec(String(headers[name])) ?? [];
    const key = server.keys.get(placeholder);
    if (key) headers[name] = `${scheme}${key}`;
  }
  return { ...headers, ...server.headers, "accept-encoding": "identity" };
}
async function readErrorBody(response, { keys }) {
  let body = "";
  for await (const chunk of response.setEncoding("utf8")) {
    body += chunk;
    if (body.length > MAX_ERROR_BYTES) break;
  }
  return [...keys].reduce(
    (text, [placeholder, key]) => key.length < 8 ? text : text.replaceAll(key, placeholder),
    body
  );
}
function sendError(response, status, message) {
  if (response.headersSent) return void response.destroy();
  const error = { type: status >= 500 ? "api_error" : "invalid_request_error", message };
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}

// src/agents/model-access.ts
import { randomBytes as randomBytes2 } from "node:crypto";
function listCliVariables(adapter, agent) {
  return [...adapter.getKeyVariables(agent), ...adapter.settingVariables, ...agent.env ?? []];
}
function getModelAccess(agent, env) {
  if (!isCli(agent.use)) {
    const providerUrls = (agent.env ?? []).flatMap((name) => env[name] && BASE_URLS_BY_KEY_VARIABLE[name] || []);
    const variableUrls = listBaseUrlVariables(filterEnvironment(env, agent.env ?? []));
    return { directUrls: [agent.base_url ?? [], providerUrls, variableUrls].flat() };
  }
  const adapter = ADAPTERS[agent.use];
  const cliEnv = filterEnvironment(env, listCliVariables(adapter, agent));
  const hasKey = adapter.getKeyVariables(agent).some((name) => cliEnv[name]);
  return adapter.getModelAccess({ agent, env: cliEnv, hasKey, login: readLogin(adapter, env) });
}
function withholdCredentials(baseUrl, keyVariables, cliEnv) {
  const keys = /* @__PURE__ */ new Map();
  const placeholders = { ANTHROPIC_CUSTOM_HEADERS: void 0 };
  for (const name of keyVariables.filter((each) => cliEnv[each])) {
    const placeholder = `muster-placeholder-${randomBytes2(12).toString("hex")}`;
    keys.set(placeholder, String(cliEnv[name]).trim());
    placeholders[name] = placeholder;
  }
  const headerLines = (cliEnv.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+)\s*:(.*)$/gm);
  const headers = Object.fromEntries(
    headerLines.map(([, name = "", value = ""]) => [name.toLowerCase(), value.trim()])
  );
  return { server: { baseUrl, keys, headers }, placeholders };
}

// src/agents/metered-model.ts
async function openMeteredModel(gateway, { agent, budget, account, confinement, signal }, { baseUrl }, { keyVariables, cliEnv }) {
  const meter = await createMeter(agent, budget, account);
  const { server, placeholders = {} } = baseUrl ? withholdCredentials(baseUrl, keyVariables, cliEnv) : {};
  const route = server && openModelRoute(gateway, server, meter, confinement.env);
  const onUsage = async (usage, model) => {
    meterReportedUsage(meter, usage, model);
    return await meter.checkBudget().catch(() => null) === null;
  };
  const getFailure = () => {
    const limit = route?.getAccountLimit();
    return meter.getRefusal() ?? (limit ? createAccountLimitFailure(limit, agent) : null);
  };
  return {
    url: route?.url,
    placeholders,
    ...!route && { onUsage },
    getFailure,
    async completeOutcome(outcome) {
      await route?.close();
      if (!route || meter.getUsage().usd === null) meterReportedUsage(meter, outcome.usage, void 0);
      const failure = "failure" in outcome.answer && !signal.aborted && getFailure();
      const usage = reconcileUsage(meter.getUsage(), outcome.usage, agent.price);
      return { ...outcome, usage, ...failure && { answer: { failure } } };
    },
    [Symbol.asyncDispose]: async () => route?.close()
  };
}

// src/agents/state-directory.ts
import { createHash as createHash5, randomUUID as randomUUID2 } from "node:crypto";
import { existsSync as existsSync12, mkdirSync as mkdirSync8, readdirSync as readdirSync4, readFileSync as readFileSync10, statSync as statSync3, utimesSync, writeFileSync as writeFileSync6 } from "node:fs";
import { join as join22 } from "node:path";
var RETENTION_MS = 14 * 24 * 60 * 60 * 1e3;
function prepareStateDirectory({ agent, role, stage, item, session, confinement }) {
  const { home, worktree, sandbox } = confinement;
  const sessionsDirectory = join22(home, "sessions");
  const ownerKey = JSON.stringify([agent.base_url, role, stage, item?.id, worktree, sandbox]);
  const root = join22(
    sessionsDirectory,
    `${agent.use}-${createHash5("sha256").update(ownerKey).digest("hex").slice(0, 12)}`
  );
  const idFile = join22(root, "place");
  const now = /* @__PURE__ */ new Date();
  if (session && existsSync12(idFile) && readFileSync10(idFile, "utf8") === session.place) {
    utimesSync(root, now, now);
    return { place: session.place, root };
  }
  mkdirSync8(sessionsDirectory, { recursive: true, mode: 448 });
  for (const directory of readdirSync4(sessionsDirectory).map((name) => join22(sessionsDirectory, name))) {
    if (directory === root || statSync3(directory).mtimeMs < now.getTime() - RETENTION_MS) removePath(directory);
  }
  const directoryId = randomUUID2();
  mkdirSync8(root);
  writeFileSync6(idFile, directoryId);
  return { place: directoryId, root };
}

// src/agents/cli.ts
var SESSION_ID = /^(\w{8}(-\w{4}){3}-\w{12}|ses_\w{1,64})$/;
var sharedDirectories = /* @__PURE__ */ new Map();
async function runCli(name, turn, { gateway, board, modelAccess }, onSecrets) {
  var _stack = [];
  try {
    const adapter = ADAPTERS[name];
    const { agent, confinement } = turn;
    const program = findProgram(name, confinement.env);
    const validationError = adapter.validateAgent?.(agent);
    if (validationError || !program) return createAccountOutcome(validationError ?? formatNotInstalledError(name));
    const { place: directoryId, root } = prepareStateDirectory(turn);
    const configDirectory = join23(root, adapter.directoryName);
    mkdirSync9(configDirectory, { recursive: true, mode: 448 });
    const readable = await prepareSharedDirectories(adapter, program, turn);
    const keyVariables = adapter.getKeyVariables(agent);
    const allow = listCliVariables(adapter, agent);
    const cliEnv = filterEnvironment(confinement.env, allow);
    const openedModel = await openMeteredModel(gateway, turn, modelAccess, { keyVariables, cliEnv }).catch(
      getErrorMessage
    );
    if (typeof openedModel === "string") return createAccountOutcome(`${name} cannot reach its model: ${openedModel}.`);
    const model = __using(_stack, openedModel, true);
    removePath(getLoginCopyPath(adapter, confinement.env, configDirectory));
    const { login, end } = modelAccess.usesLogin ? await startLoginSync(adapter, turn, configDirectory, onSecrets) : {};
    const invokeSession = (resume) => {
      const text = resume ? turn.followUp : turn.prompt;
      const launchConfig = adapter.createLaunchConfig({
        ...{ agent, configDirectory, login, keyVariables, resume, usd: turn.budget.usd, modelUrl: model.url },
        ...{
          env: { ...cliEnv, ...model.placeholders },
          sandbox: confinement.sandbox,
          worktree: confinement.worktree
        },
        // A CLI would parse a leading "/" or "!" as one of its own commands.
        prompt: /^\s*[/!]/.test(text) ? `Your task:
${text}` : text,
        schema: turn.returns === "text" ? null : turn.schema,
        board: { url: board.url, headers: { Authorization: `Bearer ${board.key}` } }
      });
      writeFiles(configDirectory, launchConfig);
      const grants = {
        gateway,
        allow,
        set: { ...model.placeholders, ...launchConfig.env },
        readable,
        writable: [configDirectory]
      };
      const confinedProgram = confineProgram([program, ...launchConfig.args], confinement, grants);
      return invokeCli(adapter, confinedProgram, turn, {
        ...launchConfig,
        configDirectory,
        resume,
        onUsage: model.onUsage
      });
    };
    try {
      const previousSession = turn.session?.place === directoryId && SESSION_ID.test(turn.session.id) ? turn.session : void 0;
      const firstResult = await invokeSession(previousSession?.id);
      const outcome = firstResult.sessionLost && !model.getFailure() ? createOutcome(adapter, await invokeSession(void 0), directoryId) : createOutcome(adapter, firstResult, directoryId, previousSession);
      return await model.completeOutcome(outcome);
    } finally {
      end?.();
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
function createAccountOutcome(message) {
  return { answer: { failure: { kind: "account", message } }, usage: UNKNOWN_USAGE };
}
function writeFiles(directory, { files }) {
  for (const [name, content] of Object.entries(files)) {
    removePath(join23(directory, name));
    replaceFile(join23(directory, name), content);
  }
}
async function prepareSharedDirectories(adapter, program, { confinement: { env, sandbox } }) {
  if (!adapter.prepareSharedDirectory || !sandbox) return [];
  const key = `${program}
${env.HOME}`;
  const sharedDirectory = sharedDirectories.get(key) ?? adapter.prepareSharedDirectory(program, env);
  sharedDirectories.set(key, sharedDirectory);
  return sharedDirectory.then(Array.of, () => []);
}
function createOutcome(adapter, { answer, parsed }, directoryId, previousSession) {
  const usage = parsed.total ? subtractUsage(parsed.total, previousSession?.total) : parsed.usage;
  const total = adapter.reportsTotals && (parsed.total ?? addUsage(previousSession?.total ?? UNKNOWN_USAGE, usage));
  const id = previousSession?.id ?? (parsed.answered ? String(parsed.session) : "");
  return {
    answer,
    usage,
    ...SESSION_ID.test(id) && { session: { id, place: directoryId, ...total && { total } } }
  };
}

// src/agents/command.ts
var EXIT_CODE_NOT_FOUND = 127;
async function runCommandAgent(turn, gateway, board) {
  const { agent, role, stage, returns, purpose, attempt, prompt, schema } = turn;
  const program = confineProgram(["/bin/sh", "-c", agent.run ?? ""], turn.confinement, {
    gateway,
    allow: agent.env ?? [],
    set: { MUSTER_BOARD_URL: board.url, MUSTER_BOARD_KEY: board.key }
  });
  const input = JSON.stringify({ role, stage, returns, purpose, attempt, prompt, schema, item: turn.item });
  let usage = UNKNOWN_USAGE;
  let result;
  let error;
  const onEvent = (event) => {
    if (event.usage) usage = normalizeUsage(Object(event.usage));
    if ("result" in event) result = { value: event.result };
    if (event.error) error = parseAgentError(event.error, event.retry_after);
    if (typeof event.handoff === "string") board.tools.handoff?.(event.handoff).catch(() => {
    });
  };
  const onLog = (lines) => turn.onActivity(lines.toString("utf8", lines.lastIndexOf("\n", -2) + 1));
  const exit = await runAgentProgram(program, `${input}
`, turn, { onEvent, onLog });
  const failure = (exit.stopped ? void 0 : error ?? detectMissingCommand(exit, turn)) ?? getExitFailure(exit, turn);
  const missingResult = {
    kind: "invalid",
    message: 'the agent ended without a line of the form {"result": \u2026}'
  };
  return {
    answer: failure ? { failure } : result ?? { failure: missingResult },
    usage: applyPrice(usage, agent.price)
  };
}
function parseAgentError(error, retryAfterSeconds) {
  const reason = [error, Object(error).message].find((each) => typeof each === "string") ?? "it gave no reason";
  const message = `the agent reported an error: ${reason}`;
  if (error !== "rate_limit") return { kind: "crash", message };
  const hasRetryAfter = typeof retryAfterSeconds === "number" && retryAfterSeconds >= 0 && Number.isFinite(retryAfterSeconds * 1e3);
  return { kind: "rate_limit", message, ...hasRetryAfter && { retry_after_ms: retryAfterSeconds * 1e3 } };
}
function detectMissingCommand({ code, log }, { role, confinement }) {
  if (code !== EXIT_CODE_NOT_FOUND) return void 0;
  const hint = confinement.sandbox ? " In the sandbox, it must be in the repository or in a directory on PATH." : "";
  return { kind: "account", message: `The ${role}'s command was not found (${log}). Correct its "run".${hint}` };
}

// src/agents/turn.ts
var MAX_MESSAGE_LENGTH2 = 2e3;
var MAX_ACTIVITY_LENGTH = 200;
async function runTurn(request2) {
  var _stack = [];
  try {
    const secrets = [...request2.secrets];
    const { agent, confinement } = request2;
    const modelAccess = getModelAccess(agent, confinement.env);
    const gateway = __using(_stack, await openProgramGateway(confinement, agent.env ?? [], modelAccess.directUrls), true);
    const board = __using(_stack, await openBoard(gateway, request2.board, () => secrets), true);
    secrets.push(board.key, ...gateway.secret ? [gateway.secret] : []);
    const onActivity = (text) => {
      const redactedText = redactSecrets(text, secrets).slice(0, MAX_ACTIVITY_LENGTH);
      const line = redactedText.replace(/[\s\p{Cc}]+/gu, " ").trim();
      if (line) request2.onActivity(line);
    };
    const turn = { ...request2, secrets, onActivity };
    const { use } = turn.agent;
    const outcome = isCli(use) ? await runCli(use, turn, { gateway, board, modelAccess }, (newSecrets) => secrets.push(...newSecrets)) : await runCommandAgent(turn, gateway, board);
    return { ...outcome, answer: sanitizeAnswer(outcome.answer, secrets) };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
function hasBoardTools(agent) {
  return isCli(agent.use);
}
function canReportCost(agent) {
  return agent.price !== void 0 || isCli(agent.use);
}
function sanitizeAnswer(answer, secrets) {
  if ("failure" in answer) {
    const message = redactSecrets(answer.failure.message, secrets).slice(0, MAX_MESSAGE_LENGTH2);
    return { failure: { ...answer.failure, message } };
  }
  const redactValue = (value2, depth) => {
    if (typeof value2 === "string") return redactSecrets(value2, secrets);
    if (typeof value2 !== "object" || value2 === null) return value2;
    if (depth > LIMITS.nesting) return null;
    if (Array.isArray(value2)) return value2.map((each) => redactValue(each, depth + 1));
    return Object.fromEntries(
      Object.entries(value2).map(([key, each]) => [redactValue(key, 0), redactValue(each, depth + 1)])
    );
  };
  const value = redactValue(answer.value, 0);
  if (Buffer.byteLength(JSON.stringify(value)) <= LIMITS.resultBytes) return { value };
  return { failure: { kind: "invalid", message: `the result is larger than ${LIMITS.resultBytes} bytes` } };
}

// src/steps/instructions/format.ts
import { posix as posix2 } from "node:path";
var MAX_TEXT_LENGTH = 64e3;
var MAX_SPECULATIVE_LENGTH = 16e3;
var MAX_LIST_LENGTH = 8e3;
var MAX_DESCRIPTION_LENGTH = 300;
var UNLABELED_PATHS = ["AGENTS.md", "CLAUDE.md"];
function formatInstructions(instructions, base, itemPaths) {
  const rules = instructions.filter(({ isSkill }) => !isSkill);
  const globalRules = rules.filter((rule) => formatScope(rule) === "");
  const scopedRules = rules.filter((rule) => formatScope(rule) !== "");
  const sections = [];
  const includedTexts = /* @__PURE__ */ new Set();
  const listLines = /* @__PURE__ */ new Set();
  let length = 0;
  for (const rule of [...globalRules, ...scopedRules]) {
    const scope = formatScope(rule);
    const isSpeculative = itemPaths.length === 0 && rule.globs?.length !== 0;
    const isApplicable = scope === "" || itemPaths.some((path) => appliesToPath(rule, path));
    const maxLength = isApplicable ? MAX_TEXT_LENGTH : isSpeculative ? MAX_SPECULATIVE_LENGTH : 0;
    for (const { path, text } of [rule, ...rule.imports]) {
      if (text === "" || includedTexts.has(text) || includedTexts.has(scope + text)) continue;
      const label = path + (scope && ` (${scope})`);
      const section = UNLABELED_PATHS.includes(label) ? text : `From ${label}:
${text}`;
      const fits = length + section.length <= maxLength;
      if (!fits) listLines.add(`- ${label}`);
      if (!fits && (length > 0 || scope !== "" || path !== rule.path)) continue;
      sections.push(fits ? section : `${section.slice(0, maxLength).toWellFormed()}
[truncated]`);
      includedTexts.add(scope + text);
      length += section.length + 2;
    }
  }
  const command = `\`git show ${base}:PATH\``;
  const skills = new Map(
    instructions.filter(({ isSkill }) => isSkill).map((skill) => [skill.text + skill.description, skill])
  );
  const skillLines = [...skills.values()].map(
    ({ path, description }) => `- ${path}: ${toSingleLine(description, MAX_DESCRIPTION_LENGTH)}`
  );
  return [
    ...sections,
    ...formatList(`More instructions. Read each with ${command} before you work on what it applies to:`, [
      ...listLines
    ]),
    ...formatList(`Skills. If one fits your task, read it with ${command} and follow it:`, skillLines)
  ].join("\n\n");
}
function formatScope({ directory, globs, description }) {
  if (globs === null) return directory && `applies to ${directory}`;
  if (globs.length === 0) return toSingleLine(description, MAX_DESCRIPTION_LENGTH) || "optional";
  return `applies to ${globs.map((glob) => directory + glob).join(", ")}`;
}
function appliesToPath({ directory, globs }, itemPath) {
  const path = posix2.normalize(itemPath);
  const prefix = path.replace(/\*.*/, "").replace(/([^/])$/, "$1/");
  if (globs === null) return prefix.startsWith(directory) || directory.startsWith(prefix);
  return globs.some(
    (glob) => (directory + glob).startsWith(prefix) || path.startsWith(directory) && posix2.matchesGlob(path.slice(directory.length), glob)
  );
}
function formatList(heading, lines) {
  let length = 0;
  const shownLines = lines.filter((line) => {
    length += line.length + 1;
    return length <= MAX_LIST_LENGTH;
  });
  const omittedCount = lines.length - shownLines.length;
  if (omittedCount > 0) shownLines.push(`- and ${omittedCount} more`);
  return lines.length === 0 ? [] : [[heading, ...shownLines].join("\n")];
}

// src/steps/instructions/load.ts
var import_yaml2 = __toESM(require_dist(), 1);
import { posix as posix4 } from "node:path";

// src/steps/instructions/base-files.ts
import { posix as posix3 } from "node:path";
var MAX_SYMLINK_HOPS = 8;
async function listCommitFiles(repo, commit) {
  const entries = (await runGitList(repo, ["ls-tree", "-r", "-z", commit])).flatMap((entry) => {
    const [, mode, id = "", path] = /^(\d+) blob (\w+)\t(.+)$/.exec(entry) ?? [];
    return path === void 0 ? [] : [{ isSymlink: mode === FILE_MODES.symlink, id, path }];
  });
  const symlinks = entries.filter(({ isSymlink }) => isSymlink);
  const ids = symlinks.map(({ id }) => id);
  const targets = ids.length === 0 ? [] : await readBlobs(repo, ids);
  return {
    files: new Set(entries.filter(({ isSymlink }) => !isSymlink).map(({ path }) => path)),
    symlinks: new Map(symlinks.map(({ path }, index) => [path, String(targets[index] ?? "/")]))
  };
}
function resolveCommitPath({ symlinks }, directory, path) {
  if (/^[/~]/.test(path)) return null;
  const pending = `${directory}/${path}`.split("/");
  let resolved = ".";
  let hopCount = 0;
  for (let name = pending.shift(); name !== void 0; name = pending.shift()) {
    const next = posix3.join(resolved, name);
    const target = symlinks.get(next);
    if (next === ".." || target?.startsWith("/")) return null;
    if (target === void 0) resolved = next;
    else if (++hopCount > MAX_SYMLINK_HOPS) return null;
    else pending.unshift(...target.split("/"));
  }
  return resolved;
}
function listPathsThroughSymlinks(commitFiles, directoryPattern) {
  const paths = [...commitFiles.files, ...commitFiles.symlinks.keys()];
  const aliases = [...commitFiles.symlinks.keys()].flatMap((link) => {
    const target = directoryPattern.test(link) ? resolveCommitPath(commitFiles, ".", link) : null;
    if (target === null) return [];
    return paths.filter((path) => path.startsWith(`${target}/`)).map((path) => link + path.slice(target.length));
  });
  return [...paths, ...aliases];
}

// src/steps/instructions/load.ts
var MAX_FILE_COUNT = 1e3;
var MAX_FILE_BYTES3 = 256e3;
var MAX_IMPORT_DEPTH = 5;
var FILE_PATTERNS = {
  memory: /^(.*?\/)??(?:AGENTS(?:\.override)?\.md|(?:\.claude\/)?CLAUDE(?:\.local)?\.md|GEMINI\.md|\.github\/copilot-instructions\.md)$/,
  rule: /^(.*?\/)??\.claude\/rules\/.+\.md$/,
  copilot: /^()\.github\/instructions\/.+\.instructions\.md$/,
  skill: /^(.*?\/)??\.(?:agents|claude|codex|gemini|github|opencode)\/skills\/.+\/SKILL\.md$/
};
var LINKED_DIRECTORY = /(^|\/)\.(agents|claude|codex|gemini|github|opencode)($|\/(skills|rules|instructions)($|\/))/;
var FRONT_MATTER = /^---\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s;
var CODE = /^[ \t]*(```|~~~).*?(?:^[ \t]*\1|(?!.))|`[^`\n]*`/gms;
async function loadInstructions(repo, commit) {
  const commitFiles = await listCommitFiles(repo, commit);
  const paths = listPathsThroughSymlinks(commitFiles, LINKED_DIRECTORY).filter((path) => path.endsWith(".md") && !/(^|\/)node_modules\//.test(path)).sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1));
  const candidates = paths.flatMap((linkPath) => {
    const [kind, pattern] = Object.entries(FILE_PATTERNS).findLast(([, each]) => each.test(linkPath)) ?? [];
    const path = pattern ? resolveFile(commitFiles, ".", linkPath) : null;
    return path === null ? [] : [{ kind, path, directory: pattern?.exec(linkPath)?.[1] ?? "" }];
  }).sort((a, b) => a.directory.split("/").length - b.directory.split("/").length).slice(0, MAX_FILE_COUNT);
  const texts = /* @__PURE__ */ new Map();
  const importsByPath = /* @__PURE__ */ new Map();
  let pending = candidates.map(({ path }) => path);
  for (let depth = 0; depth <= MAX_IMPORT_DEPTH && pending.length > 0; depth++) {
    const names = pending.map((path) => `${commit}:${path}`);
    const blobs = await readBlobs(repo, names);
    for (const [index, path] of pending.entries()) {
      const bytes = blobs[index]?.subarray(0, MAX_FILE_BYTES3);
      const source = !bytes || bytes.includes(0) ? "" : new TextDecoder().decode(bytes);
      const { text, imports } = extractImports(commitFiles, path, source);
      texts.set(path, text);
      if (!FILE_PATTERNS.skill.test(path)) importsByPath.set(path, imports);
    }
    const imported = new Set(pending.flatMap((path) => importsByPath.get(path) ?? []));
    pending = [...imported].filter((path) => !texts.has(path)).slice(0, MAX_FILE_COUNT);
  }
  const getFile = (path) => ({
    path,
    text: (texts.get(path) ?? "").replace(FRONT_MATTER, "").trim()
  });
  return candidates.map(({ kind, path, directory }) => {
    const fields = parseFrontMatter(texts.get(path) ?? "");
    const reachable = /* @__PURE__ */ new Set([path]);
    for (const each of reachable) for (const imported of importsByPath.get(each) ?? []) reachable.add(imported);
    const globs = { rule: parseGlobs(fields.paths), copilot: parseGlobs(fields.applyTo) ?? [] }[String(kind)] ?? null;
    return {
      ...getFile(path),
      isSkill: kind === "skill",
      directory,
      globs: globs?.some((glob) => /^\*\*(\/\*)?$/.test(glob)) ? null : globs,
      description: typeof fields.description === "string" ? fields.description : "",
      imports: [...reachable].slice(1).map(getFile)
    };
  });
}
function resolveFile(commitFiles, directory, path) {
  const resolved = resolveCommitPath(commitFiles, directory, path);
  return resolved !== null && commitFiles.files.has(resolved) ? resolved : null;
}
function extractImports(commitFiles, path, source) {
  const prose = source.replace(CODE, (code) => "`".repeat(code.length));
  const imports = [];
  const text = source.replace(/(?<!\S)@(\S+)(\r?\n|$)?/g, (match, name, lineEnd, offset) => {
    const resolveName = (each) => resolveFile(commitFiles, posix4.dirname(path), each);
    const imported = prose[offset] === "@" && (resolveName(name) ?? resolveName(name.replace(/[.,;:!?)]{1,3}$/, "")));
    if (!imported) return match;
    imports.push(imported);
    return (offset === 0 || source[offset - 1] === "\n") && (lineEnd || offset + match.length === source.length) ? "" : match;
  });
  return { text, imports };
}
function parseFrontMatter(text) {
  const source = FRONT_MATTER.exec(text)?.[1] ?? "";
  const document = (0, import_yaml2.parseDocument)(source.replace(/^(\s*(?:-|\w+:) +)(\*.*)$/gm, '$1"$2"'));
  try {
    return Object(document.toJS());
  } catch {
    return {};
  }
}
function parseGlobs(value) {
  const parts = [value].flat().flatMap((each) => typeof each === "string" ? each.split(/,(?![^{]*\})/) : []);
  const globs = parts.map((glob) => glob.trim().replace(/^\.?\//, "")).filter(Boolean);
  return globs.length > 0 ? globs : null;
}

// src/prompts/patch-budget.ts
var MIN_SHARE_LENGTH = 500;
var TRUNCATION_NOTICE = "[the rest of this file's diff is omitted]\n";
function computeShare(lengths, maxLength) {
  let remainingLength = maxLength;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(remainingLength / (lengths.length - index));
    if (length > share) return Math.max(share, MIN_SHARE_LENGTH);
    remainingLength -= length;
  }
  return maxLength;
}
function createPatchBudget(maxLength) {
  const patches = /* @__PURE__ */ new Map();
  let share = maxLength;
  let addedLength = 0;
  const updateShare = () => {
    const lengths = [...patches.values()].map(({ length }) => length);
    share = computeShare(lengths, maxLength);
    addedLength = 0;
  };
  return {
    addLine(fileIndex, line) {
      const patch = patches.get(fileIndex) ?? { prefix: "", length: 0 };
      patches.set(fileIndex, patch);
      const addition = `${line}
`.slice(0, Math.max(share - patch.length, 0));
      patch.prefix += addition;
      patch.length += line.length + 1;
      addedLength += addition.length;
      if (addedLength > maxLength) updateShare();
    },
    getExcerpts() {
      updateShare();
      const excerpts = /* @__PURE__ */ new Map();
      let remainingLength = maxLength;
      for (const [fileIndex, { prefix, length }] of patches) {
        const isTruncated = length > share;
        const text = isTruncated ? truncatePatch(prefix, share) : prefix;
        if (text.length > remainingLength) continue;
        remainingLength -= text.length;
        excerpts.set(fileIndex, { text, isTruncated });
      }
      return excerpts;
    }
  };
}
function truncatePatch(patch, maxLength) {
  const prefix = takeTextPrefix(patch, maxLength - TRUNCATION_NOTICE.length);
  return prefix.slice(0, prefix.lastIndexOf("\n") + 1) + TRUNCATION_NOTICE;
}

// src/prompts/test-changes.ts
var TEST_PATH = /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|[/._-])(tests?|spec)\.\w+$|(^|\/)test[_-][^/]*$|[a-z](Tests?|Spec)\.\w+$/;
var TEST_FILE_NAME = /[._](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;
var TEST_CALL = /^\s*[xf]?(it|test|specify|scenario)(\.\w+)*\s*[("'`]|^\s*(async )?def test|\bfunction test/;
var TEST_DECLARATION = /^\s*(func Test|#\[(\w+::)?test\b|@(Parameterized)?Test\b|\[(Fact|Theory|Test)\b|TEST(_[FP])?\()/;
var SKIP_CALL = /\.(skip|skipIf|only|todo|fixme|fails|failing)\b|\b(skip|todo|only)\s*:\s*(?!false)\S|^\s*([xf](it|describe)|xtest|xcontext|skip|pending)\s*([("'`]|$)/;
var SKIP_DECLARATION = /\bpytest\.(mark\.)?(skip|xfail)|\bunittest\.(skip|expectedFailure)|\.skipTest\(|\b[tb]\.Skip(f|Now)?\(|#\[ignore\b|@(Disabled|Ignore)\b|\[Ignore\b|\(Skip\s*=|\bmarkTestSkipped\b|\bGTEST_SKIP\b|\bDISABLED_\w+\)/;
var MAX_SCANNED_LENGTH = 500;
function createTestScanner({ path, old_path, status }) {
  const isTestFile = TEST_PATH.test(old_path ?? path);
  const isRenamedAway = old_path !== null && [TEST_PATH, TEST_FILE_NAME].some((pattern) => pattern.test(old_path) && !pattern.test(path));
  let [testCountChange, hasAddedSkip, isInHunk] = [0, false, false];
  return {
    scanLine(line) {
      isInHunk ||= line.startsWith("@@");
      const sign = line.startsWith("+") ? 1 : line.startsWith("-") ? -1 : 0;
      if (!isInHunk || sign === 0) return;
      const code = line.slice(1, MAX_SCANNED_LENGTH);
      if (TEST_DECLARATION.test(code) || isTestFile && TEST_CALL.test(code)) testCountChange += sign;
      hasAddedSkip ||= sign > 0 && (SKIP_DECLARATION.test(code) || isTestFile && SKIP_CALL.test(code));
    },
    listWarnings() {
      const warnings = [];
      if (testCountChange < 0 || isRenamedAway || isTestFile && status === "deleted")
        warnings.push({ kind: "deleted_test", path: old_path ?? path });
      if (hasAddedSkip) warnings.push({ kind: "skipped_test", path });
      return warnings;
    }
  };
}

// src/steps/changed-files.ts
import { isUtf8 } from "node:buffer";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join24, posix as posix5 } from "node:path";
var STATUSES = { A: "added", D: "deleted", R: "renamed" };
var LOCKFILE_PATH = /(\.lockb?|[-.]lock\.(json|ya?ml|hcl)|\.lockfile|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved))$/;
var GENERATED_PATH = /^dist\/|(\.min\.(js|css)|\.([cm]?js|css)\.map|\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.g\.dart)$/;
var SOURCE_PATH = /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|c|cc|cpp|h|hpp|cs|php|pl|lua|(ba|z)?sh|ps1|bat|sql|html|s?css|vue|svelte|json|ya?ml|toml|xml)$/i;
var MAX_INSPECTED_FILES = 100;
var MAX_INSPECTED_BYTES = 1024 * 1024;
async function listFileChanges(repo, from, to) {
  const output = await runGit(repo, ["diff-tree", "-r", "-z", "--raw", "--numstat", "--find-renames", from, to]);
  const fields = output.split("\0");
  let index = 0;
  const readField = () => fields[index++] ?? "";
  const entries = [];
  while (fields[index]?.startsWith(":")) {
    const [, , oldBlob = "", newBlob = "", letter = ""] = readField().split(" ");
    const status = STATUSES[letter.charAt(0)] ?? "modified";
    entries.push({ status, oldBlob, newBlob, old_path: status === "renamed" ? readField() : null, path: readField() });
  }
  const paths = entries.map(({ path }) => path);
  const [sizes, generatedAttributes] = await Promise.all([
    runGit(repo, ["cat-file", "--batch-check=%(objectsize)"], {
      input: entries.map(({ status, oldBlob, newBlob }) => `${status === "deleted" ? oldBlob : newBlob}
`).join("")
    }).then((lines) => lines.split("\n")),
    readGeneratedAttributes(repo, from, paths)
  ]);
  const isGenerated = (path) => generatedAttributes.get(path) ?? GENERATED_PATH.test(path);
  const changes = entries.map((entry, entryIndex) => {
    const [added, removed] = readField().split("	");
    if (entry.status === "renamed") index += 2;
    const contentKind = added === "-" ? "binary" : "text";
    return {
      ...entry,
      kind: LOCKFILE_PATH.test(entry.path) ? "lockfile" : isGenerated(entry.path) ? "generated" : contentKind,
      added: Number(added) || 0,
      removed: Number(removed) || 0,
      // A submodule's commit is not in this repository, and has no size.
      bytes: Number(sizes[entryIndex]) || 0
    };
  });
  await markBinarySources(repo, changes);
  return changes;
}
async function readGeneratedAttributes(repo, commit, paths) {
  const directories = new Set(paths.filter((path) => !path.includes("\n")).map(posix5.dirname));
  for (const directory2 of directories) directories.add(posix5.dirname(directory2));
  const names = [...directories].map((directory2) => `${commit}:${posix5.join(directory2, ".gitattributes")}`);
  if (!(await readBlobs(repo, names)).some((bytes) => bytes?.includes("linguist-generated"))) return /* @__PURE__ */ new Map();
  const directory = await mkdtempDisposable(join24(tmpdir2(), "muster-attributes-"));
  try {
    const env = { GIT_INDEX_FILE: join24(directory.path, "index") };
    await runGit(repo, ["read-tree", commit], { env });
    const args = ["check-attr", "--cached", "-z", "--stdin", "linguist-generated"];
    const fields = (await runGit(repo, args, { env, input: `${paths.join("\0")}\0` })).split("\0");
    return new Map(
      paths.flatMap((path, index) => {
        const value = fields[index * 3 + 2];
        return value === "unspecified" ? [] : [[path, value === "set" || value === "true"]];
      })
    );
  } finally {
    await directory.remove();
  }
}
async function markBinarySources(repo, changes) {
  const binaries = changes.filter(({ kind, status }) => kind === "binary" && status !== "deleted");
  for (const change of binaries) if (SOURCE_PATH.test(change.path)) change.kind = "binary_source";
  const inspected = binaries.filter(({ kind, bytes }) => kind === "binary" && bytes <= MAX_INSPECTED_BYTES).slice(0, MAX_INSPECTED_FILES);
  if (inspected.length === 0) return;
  const contents = await readBlobs(
    repo,
    inspected.map(({ newBlob }) => newBlob)
  );
  for (const [index, change] of inspected.entries()) {
    const bytes = contents[index];
    if (bytes && (isUtf8(bytes) || bytes.toString("latin1", 0, 2) === "#!")) change.kind = "binary_source";
  }
}

// src/steps/verify-scripts.ts
import { posix as posix7 } from "node:path";

// src/steps/program-files.ts
import { posix as posix6 } from "node:path";
var MAX_PROGRAM_FILES = 5e3;
var INTERPRETER = /^((ba|da|z)?sh|source|\.|node|deno|bun|tsx|ts-node|npx|python[\d.]*|uv|poetry|pipenv|ruby|bundle|perl|php|go|pwsh)$/;
var COMMAND_PREFIX = /^(\w+=.*|env|exec|time|timeout|\d+[smh]?|if|then|else|do|!)$/;
var PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
var TASK_FILES = /* @__PURE__ */ new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile"]],
  ["task", ["Taskfile.yml", "Taskfile.yaml"]],
  ["rake", ["Rakefile"]]
]);
var DIRECTORY_EXPANSION = /(\$\(dirname [^)]{1,40}\)|\$\{[^}]{1,40}\}|\$\w+)"?\//g;
var SCRIPT_IMPORT = /\b(?:from|import|require|require_relative)[ (]{0,2}["'](\.\.?\/[^"'\n]{1,200})["']/g;
var SCRIPT_SUFFIXES = ["", ".js", ".ts", ".json", ".rb", "/index.js", "/index.ts"];
var PYTHON_IMPORT = /^[ \t]*(?:from ([\w.]+) )?import ([\w., ]+)/gm;
function listModulePaths(name) {
  const parts = name.split(".").filter(Boolean);
  return parts.flatMap((_, index) => {
    const path = parts.slice(0, index + 1).join("/");
    return [`${path}.py`, `${path}/__init__.py`, `${path}/__main__.py`];
  });
}
function listExecutedPaths([program = "", ...args]) {
  if (program.includes("/") && !INTERPRETER.test(posix6.basename(program))) return [program];
  const paths = [...TASK_FILES.get(program) ?? []];
  if (!INTERPRETER.test(posix6.basename(program))) return paths;
  for (const [index, word] of args.entries()) {
    const previousWord = args[index - 1] ?? "";
    if (previousWord === "-m") return [...paths, ...listModulePaths(word)];
    paths.push(word.replace(/^--[\w-]+=/, ""));
    if (/[./]/.test(word) && !word.startsWith("-") && !/^(-r|--require|--import)$/.test(previousWord)) break;
  }
  return paths.filter((path) => !path.startsWith("-"));
}
function parseShellCommands(text, origin, startDirectory = ".") {
  let directory = startDirectory;
  const commands = text.replace(DIRECTORY_EXPANSION, "\0/").replace(/["']/g, "").split(/[\n;&|()`]+/);
  return commands.flatMap((command) => {
    const allWords = command.trim().replace(/^@/, "").split(/\s+/);
    const words = allWords.slice(allWords.findIndex((word) => !COMMAND_PREFIX.test(word)));
    const [program = "", ...args] = words;
    if (program === "cd" && /^\w/.test(args[0] ?? "")) directory = posix6.join(directory, args[0] ?? "");
    const isSourced = origin.parent !== null && (program === "." || program === "source");
    const files = listExecutedPaths(words).flatMap((path) => {
      if (path.startsWith("/")) return [];
      const roots = path.startsWith("\0") ? [posix6.dirname(origin.parent ?? "."), "."] : [directory];
      const kind = isSourced ? "import" : origin.kind;
      return roots.map((root) => ({ ...origin, kind, path: posix6.join(root, path.replaceAll("\0", ".")) }));
    });
    if (!PACKAGE_MANAGER.test(program) && !(program === "node" && args[0] === "--run")) return files;
    const scriptNames = args.flatMap((name) => [`pre${name}`, name, `post${name}`]);
    const manifest = { ...origin, path: posix6.join(directory, "package.json"), scriptNames };
    return [...files, manifest, { ...origin, path: posix6.join(directory, ".npmrc") }];
  });
}
function listReferencedFiles({ path, kind, parent, scriptNames }, text) {
  const directory = posix6.dirname(path);
  const toImport = (importPath) => ({ path: importPath, kind: "import", parent: path });
  if (scriptNames) {
    const scripts = Object.entries(Object(parseJsonObject(text)?.scripts));
    return scripts.flatMap(
      ([name, script]) => scriptNames.includes(name) && typeof script === "string" ? parseShellCommands(script, { kind, parent }, directory) : []
    );
  }
  if (path.endsWith(".py") || /^#!.*python/.test(text)) {
    return [...text.matchAll(PYTHON_IMPORT)].flatMap(
      ([, module = "", names = ""]) => names.split(",").map((name) => `${module}.${name.trim().split(" ")[0]}`)
    ).flatMap(listModulePaths).flatMap((modulePath) => [posix6.join(directory, modulePath), modulePath].map(toImport));
  }
  if (/\.([cm]?[jt]s|rb)$/.test(path) || /^#!.*(node|ruby)/.test(text)) {
    return [...text.matchAll(SCRIPT_IMPORT)].flatMap(
      ([, name = ""]) => SCRIPT_SUFFIXES.map((suffix) => toImport(posix6.join(directory, name + suffix)))
    );
  }
  return /(^|\/)[^.]+$|\.(ba|z)?sh$/.test(path) ? parseShellCommands(text, { kind: "subprocess", parent: path }) : [];
}
async function findProgramFiles(repo, commit, command, shouldFollow) {
  const foundFiles = /* @__PURE__ */ new Map();
  let candidates = parseShellCommands(command, { kind: "entry", parent: null });
  while (foundFiles.size < MAX_PROGRAM_FILES) {
    const newFiles = candidates.filter((file) => {
      const key = [file.path, file.scriptNames].join("\0");
      if (foundFiles.has(key) || /^\.\.?(\/|$)/.test(file.path) || !shouldFollow(file)) return false;
      foundFiles.set(key, file);
      return true;
    });
    if (newFiles.length === 0) break;
    const contents = await readBlobs(
      repo,
      newFiles.map(({ path }) => `${commit}:${path}`)
    );
    candidates = newFiles.flatMap((file, index) => listReferencedFiles(file, contents[index]?.toString() ?? ""));
  }
  return [...foundFiles.values()];
}

// src/steps/verify-scripts.ts
var TEST_CONFIG_NAME = /^((vitest|jest|playwright|cypress|karma|ava)\.(config|conf|workspace)\.\w+|\.mocharc\.\w+|\.?pytest\.(ini|toml)|conftest\.py|tox\.ini|noxfile\.py|\.coveragerc|\.rspec|phpunit\.xml(\.dist)?)$/;
function extractPackageSettings(text) {
  const { scripts, jest, mocha, ava } = parseJsonObject(text) ?? {};
  return JSON.stringify({ scripts, jest, mocha, ava });
}
function extractToolSections(text) {
  const sections = text.split(/^(?=\[)/m).filter((section) => /^\[tool[.:](?!poetry|uv|setuptools)/.test(section));
  return sections.map((section) => section.trim()).join("\n");
}
var SETTINGS_EXTRACTORS = /* @__PURE__ */ new Map([
  ["package.json", extractPackageSettings],
  ["pyproject.toml", extractToolSections],
  ["setup.cfg", extractToolSections]
]);
async function findVerifyScripts(repo, from, commands, changes) {
  const scripts = /* @__PURE__ */ new Set();
  if (commands.length === 0) return scripts;
  const isScript = ({ kind, path }) => kind !== "import" || /sh$/.test(path);
  const programFiles = await Promise.all(commands.map((command) => findProgramFiles(repo, from, command, isScript)));
  const programPaths = new Set(programFiles.flat().map(({ path }) => path));
  for (const change of changes) {
    const paths = [change.path, change.old_path ?? change.path];
    const extractSettings = SETTINGS_EXTRACTORS.get(posix7.basename(change.path));
    if (extractSettings) {
      const versions = await readBlobs(repo, [change.oldBlob, change.newBlob]);
      const [before, after] = versions.map((bytes) => extractSettings(bytes?.toString() ?? ""));
      if (before !== after) scripts.add(change);
    } else if (paths.some((path) => programPaths.has(path) || TEST_CONFIG_NAME.test(posix7.basename(path))))
      scripts.add(change);
  }
  return scripts;
}

// src/steps/review-diff.ts
var MAX_PATCH_LENGTH = 12e4;
async function readPatchLines(chunks, onLine) {
  let [index, header] = [-1, ""];
  const lineBuffer = createLineBuffer((lines) => {
    for (const line of lines.toString().split("\n").slice(0, -1)) {
      if (line.startsWith("diff --git ") && line !== header) [index, header] = [index + 1, line];
      onLine(line, index);
    }
  });
  for await (const chunk of chunks) lineBuffer.write(Buffer.from(chunk));
  lineBuffer.end();
}
async function readReviewDiff(repo, { from, to, commands, maxLength = MAX_PATCH_LENGTH }) {
  const changes = await listFileChanges(repo, from, to);
  const verifyScripts = await findVerifyScripts(repo, from, commands, changes);
  const isCollapsed = (change) => change.kind !== "text" && change.kind !== "binary_source" && !(change.kind === "generated" && verifyScripts.has(change));
  const binarySources = changes.filter(({ kind }) => kind === "binary_source");
  const budget = createPatchBudget(maxLength);
  const testScanners = changes.map(createTestScanner);
  const options = ["--find-renames", ...binarySources.length > 0 ? ["--text"] : []];
  await readPatchLines(streamPatchChunks(repo, from, to, options), (line, index) => {
    const change = changes[index];
    if (!change || isCollapsed(change)) return;
    testScanners[index]?.scanLine(line);
    budget.addLine(index, line.replaceAll("\0", "\u2400"));
  });
  const excerpts = budget.getExcerpts();
  const shownChanges = changes.map(({ oldBlob, newBlob, ...change }, index) => {
    const excerpt = excerpts.get(index);
    return { ...change, shown: !excerpt?.text ? "none" : excerpt.isTruncated ? "part" : "all" };
  });
  const warnings = [
    ...testScanners.flatMap((scanner) => scanner.listWarnings()),
    ...[...verifyScripts].map(({ path }) => ({ kind: "verify_script", path })),
    ...binarySources.map(({ path }) => ({ kind: "binary_source", path }))
  ];
  return {
    from,
    to,
    files: changes.flatMap(({ old_path, path }) => old_path === null ? [path] : [old_path, path]).sort(),
    patch: [...excerpts.values()].map(({ text }) => text).join(""),
    truncated: shownChanges.some(({ shown }) => shown !== "all"),
    changes: shownChanges,
    warnings
  };
}

// src/steps/prompt.ts
var instructionsCache;
async function renderTurnPrompts(repo, turnInput, state, step, restoredPaths = []) {
  const { commit } = step;
  const base = getBaseCommit(state).commit;
  const agent = getRoleAgent(state, step.role);
  if (instructionsCache?.base !== base) instructionsCache = { base, instructions: loadInstructions(repo, base) };
  const { plan, code } = getItem(state, step.item);
  const itemPaths = [...plan.spec.files, ...code.files];
  const instructions = formatInstructions(await instructionsCache.instructions, base, itemPaths);
  const from = turnInput.edits || turnInput.from === commit ? null : turnInput.from;
  const commands = [state.definition.setup, state.definition.verify].filter((command) => command !== null);
  const diff = from === null ? null : await readReviewDiff(repo, { from, to: commit, commands });
  for (const path of code.ignored) diff?.warnings.push({ kind: "ignored_file", path });
  for (const path of restoredPaths) diff?.warnings.push({ kind: "review_program", path });
  try {
    const variables = { ...turnInput.variables, instructions, diff, has_board_tools: hasBoardTools(agent) };
    const hasNetworkNotice = isNetworkFiltered(state.definition) && agent.use !== "external";
    const prompt = renderPrompt(turnInput.template, variables) + (hasNetworkNotice ? `

${NETWORK_NOTICE}` : "");
    const followUpOverrides = { instructions: "", spec: turnInput.returns === "plan" ? turnInput.variables.spec : "" };
    if (turnInput.problem === null)
      return { prompt, followUp: renderPrompt(turnInput.template, { ...variables, ...followUpOverrides }) };
    return {
      prompt: `${prompt}

${formatRepairPrompt(turnInput.problem)}`,
      followUp: formatRepairPrompt(turnInput.problem)
    };
  } catch (error) {
    return { problem: `The prompt of "${turnInput.stage}" cannot be rendered: ${getErrorMessage(error)}` };
  }
}

// src/steps/turn.ts
import { join as join25 } from "node:path";

// src/steps/board.ts
var MAX_LISTED_NOTES = 100;
function requireItem(state, id) {
  const item = state.items.get(id);
  if (!item) throw new Error(`There is no item ${JSON.stringify(id)}.`);
  return item;
}
function createBoardTools(journal, lease, { item, role }, snapshot) {
  const writeEvent = (decide) => journal.transact((record, state) => {
    if (state.leases[lease]?.endedAt !== null)
      throw new Error(`Cannot write to the board: lease ${lease} has ended.`);
    const event = decide(state);
    if (event) record(event);
  });
  const from = journal.state.items.has(item) ? `${role} of item ${item}` : role;
  return {
    get: () => ({
      you: item,
      items: [...journal.state.items.values()].map(toBoardRow),
      notes: journal.state.notes.slice(-MAX_LISTED_NOTES)
    }),
    async claim(id) {
      await writeEvent((state) => {
        const target = requireItem(state, id);
        const refusal = getClaimError({ status: getItemStatus(target), owner: target.progress.owner }, item);
        if (refusal) throw new Error(`Item ${id} cannot be claimed: ${refusal}.`);
        return target.progress.owner === item ? null : { type: "claimed", lease, item: id };
      });
      return `Item ${id} is yours until your turn ends.`;
    },
    async update(status, note) {
      await writeEvent(() => ({ type: "flagged", lease, blocked: status === "blocked", note }));
      return status === "blocked" ? "Your item stops for a person when your turn ends." : "Your item is in progress.";
    },
    async post(text, aboutItemId) {
      await writeEvent((state) => {
        const note = { from, item: aboutItemId === null ? null : requireItem(state, aboutItemId).id, text };
        return isDuplicateNote(state, note) ? null : { type: "noted", ...note };
      });
      return "Posted.";
    },
    handoff: snapshot && (async (note) => {
      const head = await snapshot(note);
      await writeEvent(() => ({ type: "handed_off", lease, head, note }));
      return "Handed off. Finish the rest of your item.";
    })
  };
}

// src/steps/review-program.ts
import { posix as posix8 } from "node:path";
function isBesideParent({ path, parent }) {
  const directory = posix8.dirname(parent ?? path);
  return posix8.dirname(path) === directory || path.startsWith(`${directory}/`);
}
function isPartOfProgram(file) {
  return file.kind !== "subprocess" || file.path.includes("/") && isBesideParent(file);
}
async function findProgramChanges(repo, command, base, commit) {
  const programFiles = await findProgramFiles(repo, base, command, isPartOfProgram);
  if (programFiles.length === 0) return { base, paths: [] };
  const changedPaths = new Set(await listChangedFiles(repo, base, commit));
  const changedFiles = programFiles.filter(({ path }) => changedPaths.has(path));
  const sharedFiles = changedFiles.filter((file) => !isBesideParent(file));
  const ownPaths = sharedFiles.length > 0 ? await listChangedFiles(repo, (await findMergeBase(repo, base, commit)).commit, commit) : [];
  const sharedFile = sharedFiles.find(({ path }) => ownPaths.includes(path));
  if (!sharedFile) return { base, paths: [...new Set(changedFiles.map(({ path }) => path))] };
  const message = `The change was not reviewed: it modifies ${sharedFile.path}, which the reviewing program ${sharedFile.parent} imports. Review and merge it by hand, or have the program run that file in a subprocess.`;
  return { failure: { kind: "withheld", message } };
}
async function restoreProgramFiles(worktree, { base, paths }) {
  if (paths.length === 0) return;
  const args = ["restore", `--source=${base}`, "--worktree", "--pathspec-from-file=-", "--pathspec-file-nul"];
  await runGit(worktree.repo, args, { ...getWorktreeGitOptions(worktree), input: paths.join("\0") });
}

// src/steps/turn-errors.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { existsSync as existsSync13 } from "node:fs";
var MAX_REASON_LENGTH = 2e3;
async function canStoreWork({ repo, directory }) {
  if (isDiskFull(directory) || isDiskFull(repo.gitDir)) return false;
  return (await tryGit(repo, ["hash-object", "-w", "--stdin"], { input: randomUUID3() })).code === 0;
}
async function convertTurnError({ worktree, secrets }, fileName, error) {
  const reason = truncateWithEllipsis(redactSecrets(getErrorMessage(error), secrets), MAX_REASON_LENGTH);
  const location = existsSync13(worktree.files) ? `The turn's files are kept in ${moveWorktreeFiles(worktree, fileName)}.` : "The turn deleted its worktree.";
  if (!await canStoreWork(worktree)) throw new Error(`${reason}
${location}`, { cause: error });
  return { failure: { kind: "withheld", message: `The turn could not be recorded: ${reason}
${location}` } };
}

// src/steps/turn.ts
function createFailedTurnEvent(lease, failure, usage = UNKNOWN_USAGE) {
  return { type: "turned", lease, usage, answer: { failure } };
}
async function executeTurn(stepContext, journal, lease, step, account, onActivity) {
  const { state } = journal;
  const { repo } = stepContext.worktree;
  const { limits } = stepContext.definition;
  const turnInput = buildTurnInput(state, step);
  const start = getTurnStart(state, lease, step);
  const agent = getRoleAgent(state, step.role);
  const session = getItem(state, step.item).progress.sessions.get(turnInput.stage);
  const copyCheckLog = attachCheckLog(stepContext, state, step.item, turnInput);
  const reviewCommand = turnInput.edits ? "" : agent.run ?? "";
  const programChanges = await findProgramChanges(repo, reviewCommand, getBaseCommit(state).commit, step.commit);
  if ("failure" in programChanges) return createFailedTurnEvent(lease, programChanges.failure);
  const turnContext = { ...stepContext, instructionsBase: getBaseCommit(state).commit };
  const [{ failure, isSetupOutput }, prompts] = await Promise.all([
    runWithBaseHosts(stepContext, () => prepareStepWorktree(turnContext, step.commit, "turn", agent.env)),
    renderTurnPrompts(repo, turnInput, state, step, programChanges.paths)
  ]);
  if (stepContext.signal.aborted)
    return createFailedTurnEvent(lease, { kind: "interrupted", message: "it was stopped before it began" });
  if ("problem" in prompts) return createFailedTurnEvent(lease, { kind: "setup", message: prompts.problem });
  if (failure !== null && start.tree === start.upstreamTree)
    return createFailedTurnEvent(lease, { kind: "setup", message: failure });
  copyCheckLog();
  await restoreProgramFiles(stepContext.worktree, programChanges);
  const handOff = async (note) => {
    const committed = await commitEdits(stepContext, start, isSetupOutput, note);
    if ("failure" in committed) throw new Error(committed.failure.message);
    if (!committed.change) throw new Error("Write the interface first: no file has changed yet.");
    return committed.change.head;
  };
  const services = getStepServices(stepContext.definition, start.tree !== start.upstreamTree);
  let reportedUsage = UNKNOWN_USAGE;
  const outcome = await runTurn({
    ...prompts,
    agent,
    confinement: { ...createStepConfinement(stepContext), services },
    role: step.role,
    stage: turnInput.stage,
    returns: turnInput.returns,
    purpose: step.purpose,
    attempt: step.attempt,
    item: turnInput.variables.item,
    schema: getResultSchema(turnInput.returns, turnInput.expects.words),
    session,
    budget: { usd: step.usd, tokens: step.tokens ?? Infinity },
    account: {
      ...account,
      reportUsage(usage) {
        reportedUsage = usage;
        account.reportUsage(usage);
      }
    },
    timeoutMs: limits.turn_timeout_ms,
    idleMs: limits.idle_timeout_ms,
    signal: stepContext.signal,
    transcript: join25(stepContext.outputDirectory, "transcripts", `${start.fileName}.log`),
    secrets: stepContext.secrets,
    board: createBoardTools(journal, lease, step, turnInput.variables.can_hand_off ? handOff : null),
    onActivity
  }).catch((error) => convertTurnError(stepContext, start.fileName, error));
  if ("failure" in outcome) return createFailedTurnEvent(lease, outcome.failure, reportedUsage);
  const answer = "failure" in outcome.answer ? outcome.answer : validateAnswer(state, turnInput, outcome.answer.value);
  const turnResult = turnInput.edits ? await attachEdits(stepContext, start, isSetupOutput, answer) : { answer };
  return { type: "turned", lease, usage: outcome.usage, session: outcome.session, ...turnResult };
}
function validateAnswer(state, { returns, expects }, value) {
  const validation = checkResult(returns, value, expects);
  if ("problem" in validation) return { failure: { kind: "invalid", message: validation.problem } };
  const { result } = validation;
  const slowPlanMessage = result.returns === "plan" ? detectLongCriticalPath(result.value) : null;
  const wasRejectedAsSlow = () => state.leases.some(({ turn }) => turn && "failure" in turn.answer && turn.answer.failure.code === "slow_plan");
  return slowPlanMessage !== null && !wasRejectedAsSlow() ? { failure: { kind: "invalid", code: "slow_plan", message: slowPlanMessage } } : { result };
}
async function attachEdits(stepContext, start, isSetupOutput, answer) {
  const summary = "result" in answer && answer.result.returns === "report" ? answer.result.value.summary : "";
  const committed = await commitEdits(stepContext, start, isSetupOutput, summary).catch(
    (error) => convertTurnError(stepContext, start.fileName, error)
  );
  return "failure" in committed ? { answer: committed } : { answer, ...committed };
}

// src/steps/external.ts
async function parkTurn(stepContext, state, lease, step) {
  const { repo, files } = stepContext.worktree;
  const turnInput = buildTurnInput(state, step);
  const turnContext = { ...stepContext, instructionsBase: getBaseCommit(state).commit };
  await runWithBaseHosts(stepContext, () => prepareStepWorktree(turnContext, step.commit));
  attachCheckLog(stepContext, state, step.item, turnInput)();
  const prompts = await renderTurnPrompts(repo, turnInput, state, step);
  if ("problem" in prompts) throw new Error(prompts.problem);
  const parked = {
    turn: lease,
    item: step.item,
    role: step.role,
    stage: turnInput.stage,
    returns: turnInput.returns,
    prompt: prompts.prompt,
    schema: getResultSchema(turnInput.returns, turnInput.expects.words),
    worktree: files
  };
  const { turnFile } = getParkingPaths(repo, state, lease);
  writeFileSync7(`${turnFile}.new`, JSON.stringify(parked));
  renameSync4(`${turnFile}.new`, turnFile);
}
async function completeParkedTurn(stepContext, state, lease, step, value) {
  const turnInput = buildTurnInput(state, step);
  const answer = validateAnswer(state, turnInput, value);
  if ("failure" in answer && turnInput.returns !== "plan")
    throw new InputError(`The result was refused: ${answer.failure.message}`);
  const start = getTurnStart(state, lease, step);
  const turnResult = turnInput.edits ? await attachEdits(stepContext, start, createSetupOutputPredicate(stepContext.worktree), answer) : { answer };
  return { type: "turned", lease, usage: UNKNOWN_USAGE, ...turnResult };
}

// src/steps/replay.ts
async function replayItem(repo, state, item, lease, { onto }) {
  const { upstream: previousUpstream, head, conflicts } = item.code;
  const upstream = onto.parents.length > 0 ? await mergeParents(repo, onto.parents) : getBaseCommit(state, onto.base);
  if ("between" in upstream) return { type: "clashed", lease, between: upstream.between };
  const from = previousUpstream && head && await includeMergedBase(repo, state, previousUpstream.commit, head);
  const rebased = from && head ? await rebaseCommits(repo, from, head, upstream) : { head: upstream, conflicts: [] };
  return { type: "moved", lease, on: upstream, change: await computeChange(repo, upstream, rebased, conflicts) };
}
async function mergeUserCommits(repo, state, item, lease, step) {
  const theirs = await resolveCommit(repo, step.head);
  const { commit, tree } = item.code.upstream ?? getBaseCommit(state);
  const ours = item.code.head ?? theirs;
  const isOnBase = item.code.upstream?.parents.length === 0;
  const wasRewound = item.delivery.tipHistory.has(step.from) && item.code.head?.commit === commit && (isOnBase ? !await isAncestor(repo, step.from, commit) : await isStrictAncestor(repo, commit, step.from));
  const theirsContainsOurs = !wasRewound && await isAncestor(repo, ours.commit, theirs.commit);
  const oursExtendsPushBase = await isAncestor(repo, step.from, ours.commit) && await isAncestor(repo, commit, step.from);
  const removedForkPoint = await findRemovedForkPoint(repo, state, step, commit);
  const restoresRemovedCommits = removedForkPoint !== null && !isBeforeRewrite(state, item.code.upstream);
  if (restoresRemovedCommits || !theirsContainsOurs && !oursExtendsPushBase) {
    const rebased2 = await rebaseCommits(repo, await includeMergedBase(repo, state, step.from, theirs), theirs, ours);
    const isUnresolvable = rebased2.conflicts.length > 0 && !isWorkStage(getStage(state.definition.stages, item.progress.workCursor));
    const pushUpstream = isUnresolvable ? item.delivery.tipHistory.get(step.from)?.upstream : void 0;
    const upstream2 = { commit: pushUpstream?.commit ?? commit, tree: pushUpstream?.tree ?? tree };
    const adopted = pushUpstream ? { head: theirs, conflicts: [] } : rebased2;
    return {
      type: "moved",
      lease,
      on: upstream2,
      change: await computeChange(repo, upstream2, adopted, item.code.conflicts)
    };
  }
  const latestForkPoint = await tryFindMergeBase(repo, getBaseCommit(state).commit, theirs.commit);
  const forkPoint = removedForkPoint ?? latestForkPoint ?? { commit, tree };
  const stacked = (item.code.upstream?.parents.length ?? 0) > 0;
  const containsUpstream = await isAncestor(repo, commit, theirs.commit) || stacked && await containsChangesOf(repo, theirs, commit);
  const keepsUpstream = containsUpstream && !await isAncestor(repo, commit, forkPoint.commit);
  const upstream = keepsUpstream ? { commit, tree } : forkPoint;
  const rebased = theirsContainsOurs ? { head: theirs, conflicts: [] } : await rebaseCommits(repo, step.from, ours, theirs);
  return {
    type: "moved",
    lease,
    on: upstream,
    // After a rewrite of the base, the branch can have conflict markers. Only a worker's turn clears `conflicts`.
    change: await computeChange(repo, upstream, rebased, item.code.conflicts)
  };
}
async function probeConflicts(repo, lease, { commit, against }) {
  const conflicts = [];
  for (const other of against) if (await hasMergeConflict(repo, commit, other.commit)) conflicts.push(other.id);
  return { type: "probed", lease, conflicts };
}
async function findRemovedForkPoint(repo, state, { from, head }, upstream) {
  for (const nextIndex of state.rewrites.baseIndexes.toReversed()) {
    const forkPoint = await tryFindMergeBase(repo, getBaseCommit(state, nextIndex - 1).commit, head);
    if (!forkPoint || await isAncestor(repo, forkPoint.commit, getBaseCommit(state).commit)) continue;
    const isUndoneMerge = await isAncestor(repo, from, forkPoint.commit);
    if (!isUndoneMerge && !await isAncestor(repo, forkPoint.commit, upstream)) return forkPoint;
  }
  return null;
}
async function includeMergedBase(repo, state, from, head) {
  let start = from;
  for (const nextIndex of [...state.rewrites.baseIndexes, state.bases.length]) {
    const forkPoint = await tryFindMergeBase(repo, getBaseCommit(state, nextIndex - 1).commit, head.commit);
    if (!forkPoint || await isAncestor(repo, forkPoint.commit, start)) continue;
    if (nextIndex < state.bases.length && await isAncestor(repo, from, forkPoint.commit)) continue;
    const { tree, conflicts } = await mergeTrees(repo, start, forkPoint.commit);
    if (conflicts.length === 0) start = (await commitTree(repo, tree, [start, forkPoint.commit], "Stand-in")).commit;
  }
  return start;
}
async function containsChangesOf(repo, head, commit) {
  const { tree, conflicts } = await mergeTrees(repo, head.commit, commit);
  return conflicts.length > 0 || tree === head.tree;
}
async function isStrictAncestor(repo, earlier, later) {
  return earlier !== later && isAncestor(repo, earlier, later);
}
async function hasMergeConflict(repo, a, b) {
  return (await mergeTrees(repo, a, b)).conflicts.length > 0;
}
async function computeChange(repo, upstream, rebased, unresolved) {
  const files = await listChangedFiles(repo, upstream.tree, rebased.head.tree);
  return { head: rebased.head, files, conflicts: [.../* @__PURE__ */ new Set([...rebased.conflicts, ...unresolved])] };
}
async function mergeParents(repo, parents) {
  const commits = parents.map(({ commit }) => commit);
  const tips = new Set(
    commits.length > 1 ? (await runGit(repo, ["merge-base", "--independent", ...commits])).split("\n") : commits
  );
  const heads = parents.filter(({ commit }) => tips.delete(commit));
  let merged = await resolveCommit(repo, heads[0]?.commit ?? "");
  for (const [index, head] of heads.entries()) {
    if (index === 0) continue;
    const { tree, conflicts } = await mergeTrees(repo, merged.commit, head.commit);
    if (conflicts.length > 0) {
      let otherIndex = index - 1;
      while (otherIndex > 0 && !await hasMergeConflict(repo, heads[otherIndex]?.commit ?? "", head.commit))
        otherIndex--;
      return { between: [heads[otherIndex]?.id ?? "", head.id] };
    }
    merged = await commitTree(repo, tree, [merged.commit, head.commit], "Join the items that this work builds on");
  }
  return merged;
}
async function rebaseCommits(repo, from, head, onto) {
  if (from === head.commit) return { head: onto, conflicts: [] };
  if (from === onto.commit) return { head, conflicts: [] };
  const commits = await readCommits(repo, `${from}..${head.commit}`);
  const isLinear = commits[0]?.parents[0] === from && commits.every(({ parents }) => parents.length === 1);
  const end = isLinear ? head : await commitTree(repo, head.tree, [from], "Stand-in");
  const totalMerge = await addConflictPlaceholders(repo, await applyChange(repo, from, end.commit, onto.tree), {
    upstream: onto.commit,
    own: head.commit
  });
  let tip = onto;
  let squashed = [];
  for (const each of commits) {
    squashed.push(each);
    const isLast = each === commits.at(-1);
    const mergeResult = isLast ? totalMerge : isLinear && await applyChange(repo, from, each.commit, onto.tree);
    if (!mergeResult || !isLast && mergeResult.conflicts.length > 0) continue;
    if (mergeResult.tree !== tip.tree) tip = await squashCommits(repo, squashed, mergeResult.tree, tip);
    squashed = [];
  }
  return { head: tip, conflicts: totalMerge.conflicts };
}
async function squashCommits(repo, commits, tree, parent) {
  const ownEmail = await getOwnEmail(repo);
  const isByUser = ({ author }) => author.GIT_AUTHOR_EMAIL !== ownEmail;
  const primaryAuthor = (commits.find(isByUser) ?? commits[0])?.author;
  const trailers = new Set(
    commits.filter(({ author }) => author.GIT_AUTHOR_EMAIL !== primaryAuthor?.GIT_AUTHOR_EMAIL).map(({ author }) => `Co-authored-by: ${author.GIT_AUTHOR_NAME} <${author.GIT_AUTHOR_EMAIL}>`)
  );
  let message = "";
  for (const each of commits)
    if (message === "" || isByUser(each) || message.length + each.message.length <= MAX_MESSAGE_LENGTH)
      message += `${each.message}

`;
  return commitTree(repo, tree, [parent.commit], message + [...trailers].join("\n"), primaryAuthor);
}

// src/steps/verify.ts
var SHORT_EXCERPT_LENGTH = 2e3;
var baseRuns = /* @__PURE__ */ new WeakMap();
async function runVerify(stepContext, commit, { retry = true } = {}) {
  const { definition, signal, baseBranch } = stepContext;
  const firstRun = await runStrictCheck(stepContext, commit, "verify");
  if (firstRun.passed || signal.aborted) {
    const { passed, output, log } = firstRun;
    return { passed, flaky: false, output: takeOutputEnd(output, SHORT_EXCERPT_LENGTH), log };
  }
  if (!retry)
    return {
      passed: false,
      flaky: false,
      output: excerptOutput(firstRun.output, MAX_EXCERPT_LENGTH),
      log: firstRun.log
    };
  const secondRun = await runStrictCheck(stepContext, commit, "retry");
  const logs = [`[first run]
${firstRun.log}`, `[second run]
${secondRun.log}`];
  const createResult = (...parts) => ({
    passed: secondRun.passed,
    flaky: secondRun.passed,
    output: parts.filter(Boolean).join("\n\n"),
    log: logs.join("\n\n")
  });
  if (secondRun.passed) {
    return createResult(
      `[the first run failed]
${excerptOutput(firstRun.output, SHORT_EXCERPT_LENGTH)}`,
      `[the second run passed]
${takeOutputEnd(secondRun.output, SHORT_EXCERPT_LENGTH)}`
    );
  }
  const mayBaseFail = !definition.verify_base && commit !== baseBranch.commit && !signal.aborted;
  const baseRun = mayBaseFail ? await getBaseRun(stepContext) : null;
  if (!baseRun || baseRun.passed) return createResult(excerptOutput(secondRun.output, MAX_EXCERPT_LENGTH));
  const heading = `[the check already fails on the base, ${baseBranch.name}, without this change]`;
  logs.push(`${heading}
${baseRun.output}`);
  const baseFailure = `${heading}
${excerptOutput(baseRun.output, SHORT_EXCERPT_LENGTH)}`;
  return createResult(excerptOutput(secondRun.output, MAX_EXCERPT_LENGTH - baseFailure.length - 2), baseFailure);
}
async function runStrictCheck(stepContext, commit, purpose) {
  const { worktree, baseBranch, secrets, signal } = stepContext;
  const run = await runCheck(stepContext, commit, purpose);
  if (!run.passed || commit === baseBranch.commit || signal.aborted) return run;
  const knownFiles = findBaseRun(stepContext)?.rewrittenFiles ?? [];
  const candidates = run.rewrittenFiles.filter((path) => !knownFiles.includes(path));
  if (candidates.length === 0) return run;
  const diff = await readModificationDiff(worktree, candidates);
  const { rewrittenFiles: baseFiles } = await getBaseRun(stepContext);
  const paths = candidates.filter((path) => !baseFiles.includes(path));
  if (paths.length === 0) return run;
  const fileList = `${paths.slice(0, 10).join(", ")}${paths.length > 10 ? ` and ${paths.length - 10} more` : ""}`;
  const reason = `error: the command exited with code 0, but modified tracked files that it does not modify on the base: ${fileList}. The commit must contain them as the command leaves them. Its changes:`;
  const failure = redactSecrets(`${reason}
${diff}`, secrets);
  return { ...run, passed: false, output: failure, log: `${run.log}
${failure}` };
}
function runCheck(stepContext, commit, purpose) {
  return checkWithBaseHosts(stepContext, commit, (context) => runSetupAndVerify(context, commit, purpose));
}
async function runSetupAndVerify(stepContext, commit, purpose) {
  const { definition, worktree, baseBranch, signal } = stepContext;
  const prepared = await prepareStepWorktree(stepContext, commit, purpose);
  const { passed, output } = prepared.failure === null ? await runStepCommand(stepContext, definition.verify ?? ":", prepared.missingSubmodules) : { passed: false, output: prepared.failure };
  const rewrittenFiles = await listRewrittenFiles(worktree, prepared.modifiedBySetup);
  if (commit === baseBranch.commit && !signal.aborted)
    baseRuns.set(definition, { commit, passed, output, rewrittenFiles });
  const setupOutput = prepared.setupResult?.output;
  const log = setupOutput ? `[setup]
${setupOutput}${prepared.failure === null ? `
[verify]
${output}` : ""}` : output;
  return { passed, output, log, rewrittenFiles };
}
function findBaseRun({ definition, baseBranch }) {
  const run = baseRuns.get(definition);
  return run?.commit === baseBranch.commit ? run : null;
}
async function getBaseRun(stepContext) {
  const { commit } = stepContext.baseBranch;
  return findBaseRun(stepContext) ?? runCheck({ ...stepContext, changeBase: commit }, commit, "verify");
}

// src/steps/executor.ts
function getLeasedStep(state, lease) {
  const step = state.leases[lease]?.step;
  if (!step) throw new Error(`The run has no step ${lease}.`);
  return step;
}
function getLeasedTurn(state, lease) {
  const step = getLeasedStep(state, lease);
  if (step.kind !== "turn") throw new Error(`Step ${lease} is not a turn.`);
  return step;
}
function createStepExecutor({
  repo,
  env: baseEnv,
  outputDir,
  signal: stopSignal,
  observer,
  installTools
}) {
  const withWorktree = createWorktreePool(repo);
  let cachedEnv;
  async function prepareEnv(definition) {
    const env = await installTools?.(definition) ?? baseEnv;
    if (definition.sandbox) await checkSandbox(env);
    return env;
  }
  function getPreparedEnv(definition) {
    if (cachedEnv?.definition !== definition) cachedEnv = { definition, env: prepareEnv(definition) };
    return cachedEnv.env;
  }
  async function createStepContext(journal, step, worktree, signal) {
    const { state } = journal;
    const { definition, started } = state;
    const bases = getStepBases(state, step);
    const env = await getPreparedEnv(definition);
    const secrets = await getCurrentSecrets(repo, env, definition);
    const baseHosts = createJournalHostStore(journal, bases.baseBranch.commit);
    const network = await createStepNetwork(repo, baseHosts, { definition, env, secrets, signal: stopSignal });
    return {
      worktree,
      definition,
      env,
      secrets,
      network,
      outputDirectory: join26(outputDir, started.run),
      signal,
      ...bases
    };
  }
  function createParkedStepContext(journal, lease) {
    const { state } = journal;
    const worktree = getWorktree(repo, getParkingPaths(repo, state, lease).directory);
    return createStepContext(journal, getLeasedTurn(state, lease), worktree, stopSignal);
  }
  return {
    async check(definition) {
      await getPreparedEnv(definition);
    },
    async perform(journal, lease, leaseSignal, account) {
      var _stack = [];
      try {
        const { state } = journal;
        const signal = AbortSignal.any([leaseSignal, stopSignal]);
        const step = getLeasedStep(state, lease);
        if (step.kind === "replay") return replayItem(repo, state, getItem(state, step.item), lease, step);
        if (step.kind === "adopt") return mergeUserCommits(repo, state, getItem(state, step.item), lease, step);
        if (step.kind === "combine") return combineChanges(repo, lease, step);
        if (step.kind === "probe") return probeConflicts(repo, lease, step);
        const limit = await getConcurrencyLimit(state.definition, baseEnv, step.kind);
        const _lock = __using(_stack, await acquireCheckLock(limit, baseEnv, signal));
        return await withWorktree(step.item ?? "", async (worktree) => {
          const stepContext = await createStepContext(journal, step, worktree, signal);
          if (step.kind === "turn") {
            const event = await executeTurn(
              stepContext,
              journal,
              lease,
              step,
              account,
              (text) => observer.onActivity?.(lease, text)
            );
            return { ...event, ...getRefusedField(stepContext.network) };
          }
          const retry = step.train !== "bisect";
          const { passed, flaky, output, log } = await runVerify(stepContext, step.commit, { retry });
          if (signal.aborted) return null;
          saveCheckLog(stepContext.outputDirectory, lease, log);
          return {
            type: "verified",
            lease,
            passed,
            output,
            ...flaky && { flaky },
            ...getRefusedField(stepContext.network)
          };
        });
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        __callDispose(_stack, _error, _hasError);
      }
    },
    async park(journal, lease) {
      const { state } = journal;
      if (existsSync14(getParkingPaths(repo, state, lease).turnFile)) return;
      await parkTurn(await createParkedStepContext(journal, lease), state, lease, getLeasedTurn(state, lease));
    },
    async unpark(journal, lease, value) {
      const { state } = journal;
      return completeParkedTurn(
        await createParkedStepContext(journal, lease),
        state,
        lease,
        getLeasedTurn(state, lease),
        value
      );
    },
    async saveUnrecordedEdits(state, event) {
      if (event.type !== "turned" || !event.change) return null;
      const { fileName, commit } = getTurnStart(state, event.lease, getLeasedTurn(state, event.lease));
      const file = join26(outputDir, state.started.run, "patches", `${fileName}.patch`);
      await savePatch(
        [{ repo, from: commit, to: event.change.head.commit }],
        file,
        await getCurrentSecrets(repo, baseEnv, state.definition)
      );
      return file;
    }
  };
}

// src/app/context.ts
async function openContext(options) {
  const { repo, job, signal, pollMs, observer } = options;
  const store = createRefStore(repo);
  const registry = await openRegistry(store);
  const branches = createGitBranches(repo);
  const readFile2 = async (path, commit) => {
    if (options.fromCheckout && repo.checkout) return readInputFile(repo.checkout, path);
    const [bytes = null] = /[\n\0]/.test(path) ? [] : await readBlobs(repo, [`${commit}:${path.replace(/^\.?\//, "")}`]);
    return bytes;
  };
  const backend = options.createBackend({ registry, branches });
  const secrets = findSecrets(options.env, []);
  const executor = createStepExecutor(options);
  return {
    store,
    registry,
    branches,
    backend,
    executor,
    readFile: readFile2,
    job,
    signal,
    pollMs,
    observer,
    redact: (text) => redactSecrets(text, secrets)
  };
}

export {
  canReportCost,
  createMemoryHostStore,
  createStepNetwork,
  getCurrentSecrets,
  runVerify,
  openContext
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
