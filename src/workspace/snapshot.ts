// Turns the files that an agent left in a worktree into a tree.
import { readdirSync, rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { decodeBytes } from "../git/bytes.ts";
import { FILE_MODES, listTreeChanges, type TreeChange } from "../git/commits.ts";
import { runGit } from "../git/git.ts";
import { revertWrongConversions } from "./conversions.ts";
import { getFilePath, getFileStats } from "./paths.ts";
import { findDanglingLinks, findUnstageablePaths, type RejectedPath } from "./rejected-paths.ts";
import { applyStagedExecutableBits, listUntrackedByAgent, readStagedChanges } from "./staged-changes.ts";
import type { Worktree } from "./worktree.ts";
import { getIndexGitOptions, REPOSITORY_EXCLUDE_ARG, runIndexCommand, updateIndex } from "./worktree-index.ts";

/** Artifacts of running a project's tests, which a new repository may not ignore yet. */
const ARTIFACT_PATTERNS = [
  "__pycache__",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  "*.egg-info",
  ".DS_Store",
  "/.venv",
  "/node_modules",
];
/** Matches the base names of `ARTIFACT_PATTERNS`. */
const ARTIFACT_NAME = new RegExp(
  `^(${ARTIFACT_PATTERNS.map((pattern) => RegExp.escape(basename(pattern)).replace("\\*", ".*")).join("|")})$`,
);
export const EXCLUDE_ARGS = [REPOSITORY_EXCLUDE_ARG, ...ARTIFACT_PATTERNS.map((pattern) => `--exclude=${pattern}`)];
const MAX_SAMPLED_ENTRIES = 200;

/** True if `path` is not the agent's, such as an output file of `setup`. */
export type ShouldSkip = (path: string) => boolean;

export interface Snapshot {
  tree: string;
  /** The differences between the start tree and `tree`. */
  changes: TreeChange[];
  /** New paths that the repository's ignore rules exclude. A directory ends in "/". */
  ignored: string[];
  /** If not empty, `tree` must not be committed: it lacks part of the change, or works only on this machine. */
  rejected: RejectedPath[];
}

/** Writes a tree of the current files, which were checked out from `startTree`. */
export async function createSnapshot(worktree: Worktree, startTree: string, shouldSkip: ShouldSkip): Promise<Snapshot> {
  const staged = await readStagedChanges(worktree, startTree);
  applyStagedExecutableBits(worktree, staged);
  const [{ paths, trackedPaths, unreadable }, ignoredPaths, untrackedByAgent] = await Promise.all([
    listChangedPaths(worktree, shouldSkip),
    listIgnoredPaths(worktree),
    listUntrackedByAgent(worktree, staged),
  ]);
  const forcedPaths = listForcedPaths(worktree, staged, ignoredPaths);
  const candidates = [...paths, ...forcedPaths];
  const unstageable = await findUnstageablePaths(worktree, candidates, trackedPaths);
  const omittedPaths = new Set([...unstageable.map(({ path }) => path), ...untrackedByAgent]);
  const stageable = candidates.filter((path) => !omittedPaths.has(path));
  // Git rejects a path whose parent directory has become a symlink or a file.
  const { unreachable = [], reachable = [] } = Object.groupBy(stageable, (path) =>
    dirname(path) === "." || getFileStats(worktree, dirname(path))?.isDirectory() ? "reachable" : "unreachable",
  );
  await updateIndex(worktree, [...unreachable, ...untrackedByAgent], "--force-remove");
  const invalidNames = await updateIndex(worktree, reachable, "--add", "--remove", "--replace");

  const unchecked = await writeTree(worktree, startTree);
  const conversions = await revertWrongConversions(worktree, unchecked.changes);
  const { tree, changes } = conversions.revertedCount > 0 ? await writeTree(worktree, startTree) : unchecked;
  const changedPaths = new Set(changes.map(({ path }) => path));
  const isAgentFile = (path: string): boolean => !changedPaths.has(path) && !shouldSkip(path);
  return {
    tree,
    changes,
    ignored: ignoredPaths.filter((path) => containsFile(worktree, path, isAgentFile)),
    rejected: [
      ...unstageable,
      ...unreadable.map((path): RejectedPath => ({ path, cause: "unreadable" })),
      ...invalidNames.map((path): RejectedPath => ({ path, cause: "invalid_name" })),
      ...conversions.rejected,
      ...findDanglingLinks(worktree, changes),
      ...findStagedSubmodules(staged, changedPaths),
    ],
  };
}

async function writeTree(worktree: Worktree, startTree: string): Promise<Pick<Snapshot, "tree" | "changes">> {
  const tree = await runGit(worktree.repo, ["write-tree"], getIndexGitOptions(worktree));
  return { tree, changes: await listTreeChanges(worktree.repo, startTree, tree) };
}

/** Lists tracked paths first, because they must be updated first if a file has become a directory. */
async function listChangedPaths(
  worktree: Worktree,
  shouldSkip: ShouldSkip,
): Promise<{ paths: string[]; trackedPaths: Set<string>; unreadable: string[] }> {
  // `git add` would run git inside a submodule, under settings that the agent may have written there.
  const args = ["ls-files", "-z", "-t", "--modified", "--others", ...EXCLUDE_ARGS];
  const { entries, stderr } = await runIndexCommand(worktree, args);
  // Each entry starts with a status letter and a space.
  const { tracked = [], untracked = [] } = Object.groupBy(entries, (entry) =>
    entry[0] === "?" ? "untracked" : "tracked",
  );
  const trackedPaths = new Set(tracked.map((entry) => entry.slice(2)));
  const newPaths = untracked
    .map((entry) => entry.slice(2))
    .filter((path) => !shouldSkip(path) && !(isArtifact(path) && getFileStats(worktree, path)?.isSymbolicLink()));
  const nested = newPaths.filter((path) => path.endsWith("/") && getFileStats(worktree, `${path}.git`));
  if (nested.length > 0) {
    // A nested repository created by the agent would be recorded as a gitlink, without its files.
    for (const path of nested) rmSync(getFilePath(worktree, `${path}.git`), { recursive: true });
    return listChangedPaths(worktree, shouldSkip);
  }
  const unreadable = [...stderr.matchAll(/^warning: could not open directory '(.*)': /gm)].map(([, path = ""]) => path);
  return { paths: [...trackedPaths, ...newPaths], trackedPaths, unreadable };
}

function isArtifact(path: string): boolean {
  return ARTIFACT_NAME.test(basename(path));
}

/** Omits artifacts. A directory that is ignored entirely is one entry. */
async function listIgnoredPaths(worktree: Worktree): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--directory", ...EXCLUDE_ARGS];
  const { entries } = await runIndexCommand(worktree, args);
  // A directory that only contains ignored paths is listed too, directly before them.
  return entries.filter(
    (path, index) => !isArtifact(path) && !(path.endsWith("/") && entries[index + 1]?.startsWith(path)),
  );
}

/** Returns the ignored files that the agent added with `git add -f`. */
function listForcedPaths(worktree: Worktree, staged: readonly TreeChange[], ignoredPaths: readonly string[]): string[] {
  const ignored = new Set(ignoredPaths);
  const isInIgnoredDirectory = (path: string): boolean =>
    dirname(path) !== "." && (ignored.has(`${dirname(path)}/`) || isInIgnoredDirectory(dirname(path)));
  return staged
    .filter(
      ({ path, oldMode }) => oldMode === FILE_MODES.absent && getFileStats(worktree, path)?.isDirectory() === false,
    )
    .map(({ path }) => path)
    .filter((path) => ignored.has(path) || isInIgnoredDirectory(path));
}

/** Returns the submodules that the agent added, moved to another commit, or removed only from its index. */
function findStagedSubmodules(staged: readonly TreeChange[], changedPaths: ReadonlySet<string>): RejectedPath[] {
  return staged
    .filter(({ path, oldMode, newMode }) =>
      // A new gitlink without an entry in `.gitmodules` is a nested repository, whose files are committed.
      oldMode === FILE_MODES.gitlink
        ? !changedPaths.has(path)
        : newMode === FILE_MODES.gitlink && changedPaths.has(".gitmodules"),
    )
    .map(({ path }) => ({ path, cause: "submodule" }));
}

/** Tests the file `path`, or the first `MAX_SAMPLED_ENTRIES` entries under it if it ends in "/". */
function containsFile(worktree: Worktree, path: string, predicate: (path: string) => boolean): boolean {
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

function listDirectory(worktree: Worktree, directory: string): string[] {
  try {
    return readdirSync(getFilePath(worktree, directory), { withFileTypes: true, encoding: "buffer" }).map(
      (entry) => `${directory}${decodeBytes(entry.name)}${entry.isDirectory() ? "/" : ""}`,
    );
  } catch {
    // An ignored directory that cannot be read is not part of the change.
    return [];
  }
}
