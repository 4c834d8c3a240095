// In-memory git objects. Every edit appends a line to a file, so two different edits of one file conflict, as in git.
import { createHash } from "node:crypto";
import type { Commit, Files, Git } from "../support/github/git.ts";

export const CONFLICT_MARKER = "<<<<<<<";

type Tree = Record<string, string>;
export type Commits = ReturnType<typeof createCommits>;

const computeSha1 = (text: string) => createHash("sha1").update(text).digest("hex");
export const splitNonEmptyLines = (text = "") => text.split("\n").filter(Boolean);
export const joinWithNewlines = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** Returns the content of a conflicted file: the resolved lines followed by `CONFLICT_MARKER`. */
function mergeFile(base?: string, ours?: string, theirs?: string): string {
  const removed = splitNonEmptyLines(base).filter(
    (line) => !splitNonEmptyLines(ours).includes(line) || !splitNonEmptyLines(theirs).includes(line),
  );
  const kept = [...splitNonEmptyLines(ours), ...splitNonEmptyLines(theirs)].filter((line) => !removed.includes(line));
  return joinWithNewlines([...new Set([...kept, CONFLICT_MARKER])]);
}

export function createCommits() {
  const trees = new Map<string, Tree>();
  const commits = new Map<string, Commit & { history: Set<string>; age: number }>();
  const refs = new Map<string, string>();

  /** `name` is a commit id or a tree id. */
  const getFiles = (name: string): Tree => trees.get(commits.get(name)?.tree ?? name);
  /** Returns `sha` and all its ancestors. */
  const getAncestors = (sha: string) => commits.get(sha)?.history ?? new Set<string>();
  const listPaths = (...names: string[]) => [...new Set(names.flatMap((name) => Object.keys(getFiles(name))))].sort();
  const listChangedPaths = (from: string, to: string) =>
    listPaths(from, to).filter((path) => getFiles(from)[path] !== getFiles(to)[path]);

  function writeTree(from: string | undefined, files: Files): string {
    const entries = Object.entries({ ...(from && getFiles(from)), ...files }).filter(
      ([, text]) => typeof text === "string",
    );
    // Contents under `.github` are not hashed: the workflow file is long and never changes.
    const sha = computeSha1(
      entries
        .map(([path, text]) => path + (path.startsWith(".github") ? "" : text))
        .sort()
        .join("\0"),
    );
    trees.set(sha, Object.fromEntries(entries));
    return sha;
  }

  function mergeTrees(base: string, ours: string, theirs: string) {
    const conflicts: string[] = [];
    const files = listChangedPaths(base, theirs).map((path) => {
      const [baseText, ourText, theirText] = [base, ours, theirs].map((name) => getFiles(name)[path]);
      if (ourText === baseText || ourText === theirText) return [path, theirText];
      conflicts.push(path);
      return [path, mergeFile(baseText, ourText, theirText)];
    });
    return { tree: writeTree(ours, Object.fromEntries(files)), conflicts };
  }

  const sortOldestFirst = (shas: Iterable<string>) =>
    Array.from(shas, (sha) => commits.get(sha)).sort((a, b) => a.age - b.age);

  const git: Git = {
    refs: () => new Map(refs),
    setRef: (ref, sha) => void (sha ? refs.set(ref, sha) : refs.delete(ref)),
    commit: (sha) => commits.get(sha),
    log: (from, to) => sortOldestFirst(getAncestors(to).difference(getAncestors(from))),
    mergeBase: (a, b) => sortOldestFirst(getAncestors(a).intersection(getAncestors(b))).at(-1)?.sha,
    diff: (from, to) =>
      listChangedPaths(from, to).map((path) => {
        const [before, after] = [from, to].map((name) => splitNonEmptyLines(getFiles(name)[path]));
        const status = before.length === 0 ? "added" : after.length === 0 ? "removed" : "modified";
        const lines = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
        return { path, status, patch: [`@@ -1,${before.length} +1,${after.length} @@`, ...lines].join("\n") };
      }),
    paths: listPaths,
    read: (commit, path) => getFiles(commit)[path],
    writeTree,
    mergeTree(base, ours, theirs) {
      const { tree, conflicts } = mergeTrees(base, ours, theirs);
      return conflicts.length > 0 ? undefined : tree;
    },
    commitTree(tree, parents, author, message) {
      const sha = computeSha1(`commit ${commits.size}`);
      const history = new Set([sha, ...parents.flatMap((parent) => [...getAncestors(parent)])]);
      commits.set(sha, { sha, tree, parents, author, message, history, age: commits.size });
      return sha;
    },
  };

  return {
    ...git,
    getFiles,
    getAncestors,
    listChangedPaths,
    mergeTrees,
    isTree: (name: string) => trees.has(name),
    /** Returns `commit` with its tree id, the form that muster uses for a revision. */
    at: (commit: string) => ({ commit, tree: commits.get(commit).tree }),
    /** Returns the lines of all `.txt` files, which are the lines that agents and users wrote. */
    getLines: (name: string) =>
      Object.entries(getFiles(name)).flatMap(([path, text]) => (path.endsWith(".txt") ? splitNonEmptyLines(text) : [])),
  };
}

/** Creates one machine's view of `commits`. It contains only the commits that the machine created or received. */
export function createClone(commits: Commits) {
  const localCommits = new Set<string>();
  return {
    commits,
    has: (sha: string) => localCommits.has(sha),
    take(...shas: string[]) {
      for (const sha of shas)
        if (!localCommits.has(sha)) for (const ancestor of commits.getAncestors(sha)) localCommits.add(ancestor);
    },
  };
}
export type Clone = ReturnType<typeof createClone>;
