import pLimit from "p-limit";
import type { Commit } from "../schema/events.ts";
import { getErrorMessage } from "../util/errors.ts";
import { findMergeBase, isAncestor, listChangedFiles, resolveCommit } from "./commits.ts";
import { type Repo, runGit, tryGit } from "./git.ts";
import { hasMergedChange } from "./merged-change.ts";
import { fetchRefs, pushRefs, type RefRejection, type RefUpdate } from "./remote.ts";

const MAX_UPDATES_PER_PUSH = 200;

/** A repository's branches: the remote's for a shared run, else the local ones. */
export interface Branches {
  /** The heads of muster's branches as of the last `read` or `move`. */
  readonly cachedHeads: Map<string, string>;
  /**
   * Returns the head of `base`, or null if it has none. Also reads the branches whose names start with `prefix` into
   * `cachedHeads`.
   */
  read(base: string, prefix?: string): Promise<Commit | null>;
  /** Returns the rejected updates, by branch name. */
  move(moves: readonly RefUpdate[]): Promise<Map<string, RefRejection>>;
  /** True if `commit` is `ancestor` or a descendant of it. */
  contains(commit: string, ancestor: string): Promise<boolean>;
  /** True if `change` was merged, by any method, into a commit of `since..base`. */
  hasMergedChange(base: string, change: { from: string; head: string }, since: string): Promise<boolean>;
  /** Returns a pull request's head, its merge base with `base`, and the changed files. */
  readPull(pull: number, base: string): Promise<{ on: Commit; head: Commit; files: string[] }>;
}

export function createGitBranches(repo: Repo): Branches {
  const { remote } = repo;
  const cachedHeads = new Map<string, string>();
  const checkedOut = new Set<string>();
  // Remote branches are fetched into muster's own ref namespace, so that the user's refs are unchanged.
  const refPrefix = remote ? "refs/muster/heads/" : "refs/heads/";
  // Serialized, because a read that started before an update must not finish after it.
  const runSerially = pLimit(1);

  async function read(base: string, prefix?: string): ReturnType<Branches["read"]> {
    const patterns = prefix === undefined ? [base] : [base, `${prefix}*`];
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
      if (prefix !== undefined && name.startsWith(prefix)) cachedHeads.delete(name);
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

  async function updateLocalRefs(updates: readonly RefUpdate[]): Promise<Map<string, RefRejection>> {
    const zeroHash = "0".repeat(repo.objectFormat === "sha1" ? 40 : 64);
    // Updating a checked-out branch would make its work tree appear modified.
    const allowedUpdates = updates.filter(({ name }) => !checkedOut.has(name.slice(refPrefix.length)));
    const input = allowedUpdates
      .map(({ name, from, to }) => `update ${name} ${to ?? zeroHash} ${from ?? zeroHash}\n`)
      .join("");
    const result = await tryGit(repo, ["update-ref", "--stdin"], { input });
    const stale = result.code === 0 || /but expected|already exists|unable to resolve/.test(result.stderr);
    const rejected = result.code === 0 ? updates.filter((each) => !allowedUpdates.includes(each)) : updates;
    return new Map(rejected.map(({ name }) => [name, { stale, reason: result.stderr || "it is checked out" }]));
  }

  async function move(updates: readonly RefUpdate[]): Promise<Map<string, RefRejection>> {
    const rejected = new Map<string, RefRejection>();
    for (let start = 0; start < updates.length; start += MAX_UPDATES_PER_PUSH) {
      const batch = updates.slice(start, start + MAX_UPDATES_PER_PUSH);
      const refs = batch.map((each) => ({ ...each, name: `refs/heads/${each.name}` }));
      const failed = await (remote ? pushRefs(repo, remote, refs) : updateLocalRefs(refs));
      // A server rule can reject an entire push because of one branch, so retry each branch separately.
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

  async function readPull(pull: number, base: string): ReturnType<Branches["readPull"]> {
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
    contains: (commit, ancestor) => isAncestor(repo, ancestor, commit),
  };
}
