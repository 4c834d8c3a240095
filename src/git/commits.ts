import { existsSync } from "node:fs";
import type { Commit } from "../schema/events.ts";
import type { Env } from "../util/env.ts";
import { decodeBytes } from "./bytes.ts";
import { createGitError, type Repo, runGit, runGitList, tryGit } from "./git.ts";

const identityCache = new WeakMap<Repo, Promise<Env>>();

/** Returns the user's configured identity, or muster's if there is none. */
async function readGitIdentity(repo: Repo): Promise<Env> {
  const identResult = await tryGit(repo, ["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"]);
  const [, name = "muster", email = "muster@localhost"] = /^(.+) <(.*)>/.exec(identResult.bytes.toString()) ?? [];
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}

function getGitIdentity(repo: Repo): Promise<Env> {
  const identity = identityCache.get(repo) ?? readGitIdentity(repo);
  identityCache.set(repo, identity);
  return identity;
}

/** Pass a `message` that muster or an agent wrote through `sanitizeCommitMessage` first. */
export async function commitTree(
  repo: Repo,
  tree: string,
  parents: readonly string[],
  message: string,
  author: Env = {},
): Promise<Commit> {
  const env = { ...(await getGitIdentity(repo)), ...author };
  const args = ["commit-tree", "--no-gpg-sign", tree, ...parents.flatMap((parent) => ["-p", parent])];
  return { commit: await runGit(repo, args, { input: `${message.trim()}\n`, env }), tree };
}

/** Returns the address that muster commits with. */
export async function getOwnEmail(repo: Repo): Promise<string | undefined> {
  return (await getGitIdentity(repo)).GIT_AUTHOR_EMAIL;
}

export interface CommitDetails {
  commit: string;
  parents: string[];
  /** In the form that `commitTree` takes. */
  author: { GIT_AUTHOR_NAME: string; GIT_AUTHOR_EMAIL: string; GIT_AUTHOR_DATE: string };
  message: string;
}

/** Returns the first-parent commits of `range`, oldest first. */
export async function readCommits(repo: Repo, range: string): Promise<CommitDetails[]> {
  const format = "--format=%x00%H %P%n%an%n%ae%n%aI%n%B";
  const args = ["rev-list", "--no-commit-header", format, "--first-parent", "--reverse", range, "--"];
  return (await runGitList(repo, args)).map((text) => {
    const [hashes = "", name = "", email = "", date = "", ...message] = text.split("\n");
    const [commit = "", ...parents] = hashes.trim().split(" ");
    const author = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
    return { commit, parents, author, message: message.join("\n").trimEnd() };
  });
}

export async function resolveCommit(repo: Repo, name: string): Promise<Commit> {
  const input = `${name}^{commit}\n${name}^{tree}\n`;
  const output = await runGit(repo, ["cat-file", "--batch-check=%(objectname)"], { input });
  const [, commit, tree] = /^(\w+)\n(\w+)$/.exec(output) ?? [];
  if (!commit || !tree) throw new Error(`The repository has no commit ${name}.`);
  return { commit, tree };
}

/** Also true if `ancestor` equals `descendant`. */
export async function isAncestor(repo: Repo, ancestor: string, descendant: string): Promise<boolean> {
  return (
    ancestor === descendant || (await tryGit(repo, ["merge-base", "--is-ancestor", ancestor, descendant])).code === 0
  );
}

/** Returns null if `a` and `b` have no common ancestor. */
export async function tryFindMergeBase(repo: Repo, a: string, b: string): Promise<Commit | null> {
  const commit = await runGit(repo, ["merge-base", a, b], { allowedExitCodes: [1] });
  return commit ? resolveCommit(repo, commit) : null;
}

export async function findMergeBase(repo: Repo, a: string, b: string): Promise<Commit> {
  const mergeBase = await tryFindMergeBase(repo, a, b);
  if (!mergeBase) throw new Error(`${a} and ${b} have no common ancestor.`);
  return mergeBase;
}

/** The names are for display and comparison: a byte that is not UTF-8 becomes U+FFFD. */
export async function listChangedFiles(repo: Repo, from: string, to: string): Promise<string[]> {
  const args = ["diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", from, to];
  return from === to ? [] : (await runGitList(repo, args)).map((path) => path.toWellFormed());
}

export const FILE_MODES = {
  absent: "000000",
  regular: "100644",
  executable: "100755",
  symlink: "120000",
  gitlink: "160000",
} as const;

export interface TreeChange {
  /** Preserves bytes that are not UTF-8; see `encodeBytes`. */
  path: string;
  oldMode: string;
  newMode: string;
  oldBlob: string;
  newBlob: string;
}

export const RAW_DIFF_ARGS = ["-r", "-z", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];

/** Parses the output of a diff command with `RAW_DIFF_ARGS`. */
export function parseRawDiff(output: string): TreeChange[] {
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, oldMode = "", newMode = "", oldBlob = "", newBlob = "", path = ""]) => ({
      path,
      oldMode,
      newMode,
      oldBlob,
      newBlob,
    }),
  );
}

export async function listTreeChanges(repo: Repo, from: string, to: string): Promise<TreeChange[]> {
  return from === to ? [] : parseRawDiff(await runGit(repo, ["diff-tree", ...RAW_DIFF_ARGS, from, to]));
}

export interface MergeResult {
  /** For each of `conflicts`, contains markers or only one side. See `addConflictPlaceholders`. */
  tree: string;
  conflicts: string[];
}

export async function mergeTrees(repo: Repo, ours: string, theirs: string): Promise<MergeResult> {
  // Git reads `.gitattributes` from the work tree, and runs merge drivers there.
  const { checkout } = repo;
  const options = checkout && existsSync(checkout) ? { cwd: checkout, env: { GIT_WORK_TREE: checkout } } : {};
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs];
  const result = await tryGit(repo, args, options);
  const [tree, ...files] = decodeBytes(result.bytes).toWellFormed().split("\0").filter(Boolean);
  if (!tree || result.code > 1) throw createGitError("merge-tree", result);
  // Some conflicts, such as a directory renamed in two ways, are not associated with a file.
  return { tree, conflicts: result.code === 1 && files.length === 0 ? ["."] : [...new Set(files)] };
}

/** Applies the diff between `from` and its descendant `to` to `tree`. */
export async function applyChange(repo: Repo, from: string, to: string, tree: string): Promise<MergeResult> {
  // A temporary child commit makes `from` the merge base: git before 2.40 has no option to set it.
  return mergeTrees(repo, (await commitTree(repo, tree, [from], "Stand-in")).commit, to);
}
