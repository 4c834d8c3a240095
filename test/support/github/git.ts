// The git operations that the fake GitHub uses. The simulation has an in-memory implementation.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

export type Commit = { sha: string; tree: string; parents: string[]; author: string; message: string };
type Change = { path: string; status: "added" | "removed" | "modified"; patch: string };
/** File contents by path. Null deletes the file. */
export type Files = Record<string, string | null>;

export type Git = {
  /** The path of the bare repository. Undefined for an in-memory implementation. */
  dir?: string;
  refs(): Map<string, string>;
  setRef(ref: string, sha: string | null): void;
  commit(sha: string): Commit | undefined;
  /** Returns the commits in `from..to`, oldest first. */
  log(from: string | null, to: string): Commit[];
  mergeBase(a: string, b: string): string | undefined;
  diff(from: string, to: string): Change[];
  paths(commit: string): string[];
  read(commit: string, path: string): string | undefined;
  /** Writes the tree of `commit` with `files` applied, and returns its id. */
  writeTree(commit: string | undefined, files: Files): string;
  /** Returns the tree of a three-way merge, or undefined on a conflict. */
  mergeTree(base: string, ours: string, theirs: string): string | undefined;
  commitTree(tree: string, parents: string[], author: string, message: string): string;
};

/** Isolates the tests from the machine's git configuration. */
export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

/** Reads the ref files directly, which saves a process on most requests. Refs are never packed here. */
export function readLooseRefs(dir: string, prefixes = ["refs/"], ref = "refs"): [string, string][] {
  if (!prefixes.some((prefix) => prefix.startsWith(ref) || ref.startsWith(prefix))) return [];
  try {
    return readdirSync(join(dir, ref), { withFileTypes: true }).flatMap((entry) => {
      const name = `${ref}/${entry.name}`;
      if (entry.isDirectory()) return readLooseRefs(dir, prefixes, name);
      const isMatch = !name.endsWith(".lock") && prefixes.some((prefix) => name.startsWith(prefix));
      return isMatch ? [[name, readFileSync(join(dir, name), "utf8").trim()]] : [];
    });
  } catch (error) {
    // A concurrent push deleted an entry of this directory, or the directory itself.
    if (error.code !== "ENOENT") throw error;
    return existsSync(join(dir, ref)) ? readLooseRefs(dir, prefixes, ref) : [];
  }
}

export function createBareGit(dir: string, defaultBranch: string): Git {
  const run = (args, input = "", env = {}) =>
    spawnSync("git", args, { cwd: dir, input, encoding: "utf8", maxBuffer: 2 ** 28, env: { ...GIT_ENV, ...env } });
  const runOrThrow = (args, input = "", env = {}) => {
    const { status, stdout, stderr } = run(args, input, env);
    if (status !== 0) throw new Error(`git ${args.join(" ")}: ${stderr}`);
    return stdout.trim();
  };
  // Cache only queries about immutable objects.
  const cache = new Map();
  const runCached = (...args) => {
    const key = args.join("\0");
    if (!cache.has(key)) {
      const { status, stdout } = run(args);
      cache.set(key, status === 0 ? stdout : undefined);
    }
    return cache.get(key);
  };
  const split = (text, separator) => (text ?? "").split(separator).filter(Boolean);
  const readCommits = (...range) =>
    split(runCached("log", "-z", "--reverse", "--topo-order", "--format=%H%n%T%n%P%n%an%n%B", ...range), "\0").map(
      (text) => {
        const [sha, tree, parents, author, ...message] = text.split("\n");
        return { sha, tree, parents: split(parents, " "), author, message: message.join("\n").trim() };
      },
    );

  mkdirSync(dir, { recursive: true });
  runOrThrow(["init", "--quiet", "--bare", "--template=", "--initial-branch", defaultBranch]);

  const git: Git = {
    dir,
    refs: () => new Map(readLooseRefs(dir)),
    setRef: (ref, sha) => void runOrThrow(sha ? ["update-ref", ref, sha] : ["update-ref", "-d", ref]),
    commit: (sha) => readCommits("-1", sha)[0],
    log: (from, to) => readCommits(from ? `${from}..${to}` : to),
    mergeBase: (a, b) => runCached("merge-base", a, b)?.trim(),
    diff(from, to) {
      const names = split(runCached("diff", "--no-renames", "--name-status", "-z", from, to), "\0");
      const patches = split(runCached("diff", "--no-renames", from, to), /^diff --git .*\n/m);
      return patches.map((text, index) => ({
        path: names[2 * index + 1],
        status: { A: "added", D: "removed" }[names[2 * index]] ?? "modified",
        patch: /^@@ .*/ms.exec(text)?.[0].replace(/\n$/, "") ?? "",
      }));
    },
    paths: (commit) => split(runCached("ls-tree", "-r", "-z", "--name-only", commit), "\0"),
    read: (commit, path) => runCached("cat-file", "blob", `${commit}:${path}`),
    writeTree(commit, files) {
      const env = { GIT_INDEX_FILE: join(dir, "scratch-index") };
      rmSync(env.GIT_INDEX_FILE, { force: true });
      if (commit) runOrThrow(["read-tree", commit], "", env);
      const entries = Object.entries(files).map(([path, text]) =>
        text === null
          ? `0 ${"0".repeat(40)}\t${path}\0`
          : `100644 ${runOrThrow(["hash-object", "-w", "--stdin"], text)}\t${path}\0`,
      );
      runOrThrow(["update-index", "-z", "--index-info"], entries.join(""), env);
      return runOrThrow(["write-tree"], "", env);
    },
    mergeTree(base, ours, theirs) {
      if (base === ours) return git.commit(theirs).tree;
      // Before git 2.40, merge-tree has no option for the merge base, so `ours` is recreated on top of `base`.
      const oursOnBase =
        git.mergeBase(ours, theirs) === base ? ours : git.commitTree(`${ours}^{tree}`, [base], "merge", "side");
      return runCached("merge-tree", "--write-tree", oursOnBase, theirs)?.trim();
    },
    commitTree: (tree, parents, author, message) =>
      runOrThrow(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], message, {
        GIT_AUTHOR_NAME: author,
        GIT_AUTHOR_EMAIL: `${author}@example.test`,
        GIT_COMMITTER_NAME: "GitHub",
        GIT_COMMITTER_EMAIL: "noreply@example.test",
      }),
  };
  return git;
}
