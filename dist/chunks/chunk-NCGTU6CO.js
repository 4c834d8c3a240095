import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findRun,
  getOutputDirectory,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  printWarning
} from "./chunk-GB3ADNOT.js";
import {
  openContext
} from "./chunk-YLQJS2TA.js";
import {
  createBranchReconciler,
  getPublishedItems,
  isResourceSynced,
  planLanding,
  pollResource,
  sanitizeCommitMessage,
  syncResource
} from "./chunk-7Q53O3NV.js";
import {
  commitTree,
  createShutdownTimeout
} from "./chunk-WW7AF24X.js";
import {
  encodeBytes,
  runGit,
  runGitInWorktree
} from "./chunk-U72Z3NQK.js";
import {
  planTrain
} from "./chunk-S4IQAUP7.js";
import {
  getBaseCommit,
  getItem,
  getOwnChange
} from "./chunk-ENCAQXMS.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/engine/landing/batch.ts
function planBatchRequest(state) {
  const items = planLanding(state, { mode: "batch" }).flatMap(({ item, blocker }) => blocker ? [] : item.id);
  const requested = state.train.landing.filter((id) => getItem(state, id).derived.accepted);
  return JSON.stringify(items) === JSON.stringify(requested) ? null : { type: "landing_requested", items, manual: true };
}
function planBatchResults(state, mergedPrefixes) {
  const { failing, conflicting, isBaseFailing } = planTrain(state).landing;
  const rejections = new Map([
    ...failing.map(({ entry }) => [entry.item.id, { code: "verify_failed" }]),
    ...conflicting.map(({ id }) => [id, { code: "apply_conflict" }])
  ]);
  const outcomes = new Map(
    mergedPrefixes.map(({ entry, result }, index) => {
      const previous = mergedPrefixes[index - 1]?.result ?? getBaseCommit(state);
      return [entry.item, result.tree === previous.tree ? "already_merged" : "merged"];
    })
  );
  return planLanding(state, { mode: "batch", rejections }).map(({ blocker, ...step }) => {
    const outcome = outcomes.get(step.item);
    if (outcome) return { ...step, outcome };
    return { ...step, outcome: "blocked", blocker: blocker ?? { code: isBaseFailing ? "base_failing" : "base_moved" } };
  });
}

// src/backends/local/base-branch.ts
import { existsSync } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
var DETACHED_OPERATIONS = [
  ["rebase", "rebase-merge/head-name"],
  ["rebase", "rebase-merge/update-refs"],
  ["rebase", "rebase-apply/head-name"],
  ["bisect", "BISECT_START"]
];
var ATTACHED_OPERATIONS = [
  ["merge", "MERGE_HEAD"],
  ["cherry-pick", "CHERRY_PICK_HEAD"],
  ["revert", "REVERT_HEAD"],
  ["cherry-pick or revert", "sequencer"],
  ["`git am`", "rebase-apply/applying"]
];
async function findPausedOperation(repo, branch, worktree) {
  const linkedNames = await readdir(join(repo.gitDir, "worktrees")).catch(() => []);
  for (const gitDir2 of [repo.gitDir, ...linkedNames.map((name) => join(repo.gitDir, "worktrees", name))])
    for (const [operation, file] of DETACHED_OPERATIONS) {
      const lines = (await readFile(join(gitDir2, file), "utf8").catch(() => "")).split("\n");
      if (lines.includes(branch) || lines.includes(`refs/heads/${branch}`)) return operation;
    }
  if (!worktree) return void 0;
  const gitDir = await runGitInWorktree(repo, worktree, ["rev-parse", "--absolute-git-dir"]);
  const isRef = (name) => runGitInWorktree(repo, worktree, ["rev-parse", "--quiet", "--verify", name]).then(Boolean, () => false);
  for (const [operation, name] of ATTACHED_OPERATIONS)
    if (existsSync(join(gitDir, name)) || name.endsWith("_HEAD") && await isRef(name)) return operation;
  return void 0;
}
async function createWorktreeGit(repo, worktree) {
  const values = await runGitInWorktree(repo, worktree, ["config", "--bool", "--get-all", "core.sparseCheckout"]);
  const config = [`core.sparseCheckout=${values.split("\n").at(-2) ?? false}`];
  return (...args) => runGitInWorktree(repo, worktree, args, config);
}
async function assertBranchMovable(repo, branch) {
  const ref = `refs/heads/${branch}`;
  const output = await runGit(repo, ["for-each-ref", "--format=%(refname)%00%(objectname)%00%(worktreepath)", ref]);
  const [name, head = "", worktree = ""] = output.split("\0");
  if (name !== ref)
    throw new InputError(
      `The run's base branch, ${branch}, does not exist. Recreate it with \`git branch ${branch} COMMIT\`, and land.`
    );
  const operation = await findPausedOperation(repo, branch, worktree);
  if (operation)
    throw new InputError(`A ${operation} is in progress on ${branch}. Finish or abort it, and land again.`);
  if (!worktree) return { head, worktree };
  const git = await createWorktreeGit(repo, worktree);
  await git("update-index", "-q", "--unmerged", "--refresh").catch((error) => {
    throw new InputError(`Nothing was merged, because ${error.message}`);
  });
  const changes = await git("diff-index", "--name-status", "--ignore-submodules=all", "HEAD", "--");
  if (changes)
    throw new InputError(`${branch} has uncommitted changes. Commit or stash them, and land again.
${changes}`);
  return { head, worktree };
}
async function findOverwrittenPath(git, worktree, from, to) {
  const listPaths = async (filter) => (await git("diff-tree", "-r", "-z", "--name-only", `--diff-filter=${filter}`, from, to)).split("\0").slice(0, -1);
  const deletedPaths = new Set(await listPaths("D"));
  for (const addedPath of await listPaths("A")) {
    const segments = addedPath.split("/");
    for (const path of segments.map((_, index) => segments.slice(0, index + 1).join("/"))) {
      const stats = await lstat(encodeBytes(join(worktree, path))).catch(() => null);
      if (!stats || deletedPaths.has(path)) break;
      if (!stats.isDirectory()) return path;
      if (path === addedPath && await git("ls-files", "--others", "--", path)) return path;
    }
  }
  return void 0;
}
async function updateWorktree(git, worktree, from, to) {
  const path = await findOverwrittenPath(git, worktree, from, to);
  if (path !== void 0)
    throw new InputError(
      `Nothing was merged, because that would overwrite the untracked ${join(worktree, path)}. Move it, and land again.`
    );
  await git("read-tree", "-m", "-u", from, to).catch((error) => {
    const errorMessage = `Nothing was merged, because ${error.message}`;
    if (!/unable to (write|create|unlink)/.test(error.message)) throw new InputError(errorMessage);
    throw new Error(
      `${errorMessage}
Free disk space or allow writing in ${worktree}. \`git status\` lists what git had begun to write: undo that, and land again.`
    );
  });
}
async function moveBaseBranch(repo, branch, from, to) {
  const { head, worktree } = await assertBranchMovable(repo, branch);
  if (head !== from || from === to) return head === from;
  const ref = `refs/heads/${branch}`;
  const git = worktree ? await createWorktreeGit(repo, worktree) : (...args) => runGit(repo, args);
  if (worktree) {
    await git("update-ref", "--no-deref", "ORIG_HEAD", from);
    await updateWorktree(git, worktree, from, to);
  }
  try {
    await git("update-ref", "-m", "muster land", ref, to, from);
    return true;
  } catch (error) {
    if (worktree) await git("read-tree", "-m", "-u", to, from);
    if (await git("rev-parse", "--verify", ref) === from) throw error;
    return false;
  }
}

// src/backends/local/land.ts
async function landBranches(repo, journal) {
  const { branch } = journal.state.started;
  if (planBatchRequest(journal.state)?.items.length) await assertBranchMovable(repo, branch);
  await journal.transact((record, state2) => {
    const request = planBatchRequest(state2);
    if (request) record(request);
  });
  const { state } = journal;
  const base = getBaseCommit(state);
  const { passing, steps } = planTrain(state).landing;
  const prefixes = steps.length === 0 ? passing : [];
  const results = planBatchResults(state, prefixes);
  if (prefixes.length === 0) return results;
  let tip = base;
  for (const prefix of prefixes)
    if (prefix.result.tree !== tip.tree) tip = await createLandCommit(repo, state, prefix, tip);
  if (!await moveBaseBranch(repo, branch, base.commit, tip.commit)) return planBatchResults(state, []);
  await journal.transact((record, latestState) => {
    if (getBaseCommit(latestState).commit === base.commit) record({ type: "base_moved", base: tip });
    for (const { entry } of prefixes) record({ type: "merged", item: entry.item.id, head: entry.head.commit });
  });
  return results;
}
function createLandCommit(repo, state, { entry, result }, tip) {
  const { item, head } = entry;
  const extraParents = state.definition.merge_method === "merge" ? [head.commit] : [];
  const title = item.plan.spec.title.split("\n")[0] || `Run ${state.started.run}`;
  return commitTree(
    repo,
    result.tree,
    [tip.commit, ...extraParents],
    sanitizeCommitMessage(`${title}

${item.review.report?.summary ?? ""}`)
  );
}

// src/backends/local/merges.ts
function createMergePoller(branches, previousBase) {
  return {
    async readSnapshot({ state }) {
      const base = getBaseCommit(state).commit;
      const merges = [];
      for (const item of base === previousBase.commit ? [] : getPublishedItems(state)) {
        const change = item.delivery.desiredTip && getOwnChange(state, item, item.delivery.desiredTip);
        if (change && await branches.hasMergedChange(base, change, previousBase.commit))
          merges.push({ item: item.id, head: change.head });
      }
      return merges;
    },
    deriveEvents: (_, merges) => merges.map((merge) => ({ type: "merged", ...merge }))
  };
}

// src/backends/local/backend.ts
function createLocalBackend(repo, branches) {
  const reconciler = createBranchReconciler(branches);
  return {
    shared: false,
    getDefaultBranch: () => runGitInWorktree(repo, repo.checkout ?? repo.gitDir, ["branch", "--show-current"]),
    readIssues() {
      throw new InputError(
        "--issues reads GitHub, so it cannot be combined with --local. Give a plan or a goal, or remove --local."
      );
    },
    async pollEvents(journal) {
      const { recordedBase } = await pollResource(reconciler, journal);
      await pollResource(createMergePoller(branches, recordedBase), journal);
    },
    isPollComplete: () => true,
    isSynced: (state) => isResourceSynced(reconciler, state),
    syncState: (journal, signal) => syncResource(reconciler, journal, signal),
    dispatch: async () => {
    },
    isJobFinished: async () => false,
    land: (journal) => landBranches(repo, journal)
  };
}

// src/cli/context.ts
var LOCAL_POLL_MS = 1e3;
async function createCliContext(location, observer = { warn: printWarning }, signal = new AbortController().signal) {
  const { env, github } = location;
  const { remote } = location.repo;
  const repo = {
    ...location.repo,
    remote: remote && { ...remote, failFast: false, timeoutSignal: createShutdownTimeout(signal) }
  };
  let createBackend = ({ branches }) => createLocalBackend(repo, branches);
  if (github) {
    const [{ createGitHubClient }, { createGitHubBackend }] = await Promise.all([
      import("./client-AV42NIC6.js"),
      import("./backend-X4A2R6VP.js")
    ]);
    const writeGapMs = Number(env.MUSTER_WRITE_GAP_MS ?? 1e3);
    const client = createGitHubClient({ ...github, auth: { token: github.token }, writeGapMs, signal });
    createBackend = ({ branches }) => createGitHubBackend({ client, branches });
  }
  const pollMs = Number(env.MUSTER_POLL_MS ?? (github ? 45e3 : LOCAL_POLL_MS));
  return openContext({
    repo,
    env,
    createBackend,
    job: null,
    outputDir: getOutputDirectory(location),
    signal,
    pollMs,
    observer,
    fromCheckout: true
  });
}
async function openRun(id, flags = {}) {
  const foundRun = await findRun(id, flags);
  const [context, journal] = await Promise.all([createCliContext(foundRun.location), readRun(foundRun)]);
  return { location: foundRun.location, context, journal };
}

export {
  createCliContext,
  openRun
};
