import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  applyChange,
  fetchRefs,
  findMergeBase,
  isAncestor,
  listChangedFiles,
  pushRefs,
  resolveCommit
} from "./chunk-WW7AF24X.js";
import {
  runGit,
  tryGit
} from "./chunk-U72Z3NQK.js";
import {
  pLimit
} from "./chunk-SNAWBS6P.js";
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";

// src/git/merged-change.ts
var MAX_PATHSPECS = 100;
var MAX_CANDIDATE_COMMITS = 200;
async function hasMergedChange(repo, base, { from, head }, since) {
  if (await isAncestor(repo, head, base)) return true;
  const files = await listChangedFiles(repo, from, head);
  if (files.length === 0) return false;
  const pathspecs = files.slice(0, MAX_PATHSPECS);
  const args = ["rev-list", "--no-commit-header", "--format=%T", "--reverse", `${since}..${base}`, "--", ...pathspecs];
  for (const tree of (await runGit(repo, args)).split("\n").filter(Boolean).slice(0, MAX_CANDIDATE_COMMITS)) {
    const result = await applyChange(repo, from, head, tree);
    if (result.conflicts.length === 0 && result.tree === tree) return true;
  }
  return false;
}

// src/git/branches.ts
var MAX_UPDATES_PER_PUSH = 200;
function createGitBranches(repo) {
  const { remote } = repo;
  const cachedHeads = /* @__PURE__ */ new Map();
  const checkedOut = /* @__PURE__ */ new Set();
  const refPrefix = remote ? "refs/muster/heads/" : "refs/heads/";
  const runSerially = pLimit(1);
  async function read(base, prefix) {
    const patterns = prefix === void 0 ? [base] : [base, `${prefix}*`];
    const refspecs = patterns.map((pattern) => `+refs/heads/${pattern}:${refPrefix}${pattern}`);
    try {
      if (remote) await fetchRefs(repo, remote, refspecs);
    } catch (error) {
      if (getErrorMessage(error).includes("couldn't find remote ref")) return null;
      throw error;
    }
    const format = "--format=%(refname) %(objectname) %(tree) %(worktreepath)";
    const output = await runGit(repo, ["for-each-ref", format, ...patterns.map((pattern) => refPrefix + pattern)]);
    for (const name of cachedHeads.keys())
      if (prefix !== void 0 && name.startsWith(prefix)) cachedHeads.delete(name);
    let baseHead = null;
    for (const [ref = "", commit = "", tree = "", worktree] of output.split("\n").map((line) => line.split(" "))) {
      const name = ref.slice(refPrefix.length);
      if (name === base) baseHead = { commit, tree };
      else if (commit) cachedHeads.set(name, commit);
      if (worktree) checkedOut.add(name);
      else checkedOut.delete(name);
    }
    return baseHead;
  }
  async function updateLocalRefs(updates) {
    const zeroHash = "0".repeat(repo.objectFormat === "sha1" ? 40 : 64);
    const allowedUpdates = updates.filter(({ name }) => !checkedOut.has(name.slice(refPrefix.length)));
    const input = allowedUpdates.map(({ name, from, to }) => `update ${name} ${to ?? zeroHash} ${from ?? zeroHash}
`).join("");
    const result = await tryGit(repo, ["update-ref", "--stdin"], { input });
    const stale = result.code === 0 || /but expected|already exists|unable to resolve/.test(result.stderr);
    const rejected = result.code === 0 ? updates.filter((each) => !allowedUpdates.includes(each)) : updates;
    return new Map(rejected.map(({ name }) => [name, { stale, reason: result.stderr || "it is checked out" }]));
  }
  async function move(updates) {
    const rejected = /* @__PURE__ */ new Map();
    for (let start = 0; start < updates.length; start += MAX_UPDATES_PER_PUSH) {
      const batch = updates.slice(start, start + MAX_UPDATES_PER_PUSH);
      const refs = batch.map((each) => ({ ...each, name: `refs/heads/${each.name}` }));
      const failed = await (remote ? pushRefs(repo, remote, refs) : updateLocalRefs(refs));
      if (batch.length > 1 && failed.size === batch.length && failed.values().some(({ stale }) => !stale)) {
        for (const update of batch) for (const [name, rejection] of await move([update])) rejected.set(name, rejection);
        continue;
      }
      for (const { name, to } of batch) {
        const rejection = failed.get(`refs/heads/${name}`);
        if (rejection) rejected.set(name, rejection);
        else if (to === null) cachedHeads.delete(name);
        else cachedHeads.set(name, to);
      }
    }
    return rejected;
  }
  async function readPull(pull, base) {
    const localRef = `refs/muster/pulls/${pull}`;
    if (remote)
      await fetchRefs(repo, remote, [`+refs/pull/${pull}/head:${localRef}`, `+refs/heads/${base}:${refPrefix}${base}`]);
    const head = await resolveCommit(repo, localRef);
    const on = await findMergeBase(repo, refPrefix + base, head.commit);
    return { on, head, files: await listChangedFiles(repo, on.tree, head.tree) };
  }
  return {
    cachedHeads,
    read: (base, prefix) => runSerially(read, base, prefix),
    move: (updates) => runSerially(move, updates),
    readPull: (pull, base) => runSerially(readPull, pull, base),
    hasMergedChange: (base, change, since) => hasMergedChange(repo, base, change, since),
    contains: (commit, ancestor) => isAncestor(repo, ancestor, commit)
  };
}

export {
  createGitBranches
};
