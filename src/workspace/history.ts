// Gives a sandboxed step an object directory with only the history that it may see. The repository's own also contains
// the user's stash, other branches, withheld changes and the journal.
//
// It has two parts: hard links to a shared snapshot of the base and the tags, and a small pack of what the step adds.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { copyFile, link } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { type Repo, runGit, tryGit } from "../git/git.ts";
import { getCacheDirectory } from "../git/repo.ts";
import type { Worktree } from "./worktree.ts";

/** A snapshot is replaced once the base is this many commits ahead of it, because every step packs the difference. */
const MAX_COMMITS_AHEAD = 200;
const MAX_SNAPSHOT_COUNT = 3;
/** An incomplete snapshot of this age was left by a killed process. */
const MAX_BUILD_MS = 3_600_000;
const MANIFEST_NAME = "snapshot.json";

interface HistoryTips {
  base: string;
  /** The object ids of the tags. */
  tags: string[];
  /** The contents of the repository's `shallow` file. */
  shallow: string;
}

/** Packs that contain exactly the objects reachable from its tips. */
interface HistorySnapshot extends HistoryTips {
  directory: string;
  packFiles: string[];
}

/** The snapshots chosen for recent tips, and a queue that makes concurrent steps share one build. */
const repoStates = new WeakMap<Repo, { snapshots: Map<string, HistorySnapshot>; enqueue: ReturnType<typeof pLimit> }>();

export function getHistoryDirectory({ directory }: Worktree): string {
  return join(directory, "objects");
}

export function getSnapshotRoot(repo: Repo): string {
  return join(getCacheDirectory(repo), "history");
}

/** Fills the worktree's history directory with the objects reachable from `commits`, `base` and `tags`. */
export async function prepareHistory(
  worktree: Worktree,
  commits: readonly string[],
  { base, tags }: Omit<HistoryTips, "shallow">,
): Promise<void> {
  const { repo } = worktree;
  const shallowFile = join(repo.gitDir, "shallow");
  const tips = { base, tags, shallow: existsSync(shallowFile) ? readFileSync(shallowFile, "utf8") : "" };
  const directory = getHistoryDirectory(worktree);
  const keyFile = join(directory, "tips.json");
  const key = JSON.stringify([[...new Set(commits)], tips]);
  if (existsSync(keyFile) && readFileSync(keyFile, "utf8") === key) return;

  const snapshot = await getSnapshot(repo, tips);
  const packedTips = new Set([snapshot.base, ...snapshot.tags]);
  const newTips = [...commits, base, ...tags].filter((id) => !packedTips.has(id));
  rmSync(keyFile, { force: true });
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(join(directory, "pack"), { recursive: true });
  if (newTips.length > 0) await packObjects(repo, directory, [...newTips, `^${snapshot.base}`]);
  for (const name of snapshot.packFiles) {
    const [source, target] = [join(snapshot.directory, "pack", name), join(directory, "pack", name)];
    await link(source, target).catch(() => copyFile(source, target));
  }
  writeFileSync(keyFile, key);
}

function getSnapshot(repo: Repo, tips: HistoryTips): Promise<HistorySnapshot> {
  const state = repoStates.get(repo) ?? { snapshots: new Map<string, HistorySnapshot>(), enqueue: pLimit(1) };
  repoStates.set(repo, state);
  const key = JSON.stringify(tips);
  return state.enqueue(async () => {
    const known = state.snapshots.get(key);
    if (known && existsSync(join(known.directory, MANIFEST_NAME))) return known;
    const snapshot = (await findSnapshot(repo, tips)) ?? (await createSnapshot(repo, tips));
    if (state.snapshots.size >= MAX_SNAPSHOT_COUNT) state.snapshots.clear();
    state.snapshots.set(key, snapshot);
    return snapshot;
  });
}

/** Lists the complete snapshots, newest first, and removes the excess and abandoned ones. */
function collectSnapshots(repo: Repo): HistorySnapshot[] {
  const root = getSnapshotRoot(repo);
  const snapshots: HistorySnapshot[] = [];
  for (const name of existsSync(root) ? readdirSync(root).sort().reverse() : []) {
    const directory = join(root, name);
    const manifest = readManifest(directory);
    if (manifest && snapshots.length < MAX_SNAPSHOT_COUNT) snapshots.push({ ...manifest, directory });
    else if (manifest || Date.now() - (statSync(directory, { throwIfNoEntry: false })?.mtimeMs ?? 0) > MAX_BUILD_MS) {
      rmSync(join(directory, MANIFEST_NAME), { force: true });
      rmSync(directory, { recursive: true, force: true });
    }
  }
  return snapshots;
}

/** Returns null if the snapshot is incomplete, or another process is removing it. */
function readManifest(directory: string): Omit<HistorySnapshot, "directory"> | null {
  try {
    const manifest: HistorySnapshot = JSON.parse(readFileSync(join(directory, MANIFEST_NAME), "utf8"));
    return manifest.packFiles.every((name) => existsSync(join(directory, "pack", name))) ? manifest : null;
  } catch {
    return null;
  }
}

/** Finds a snapshot that contains nothing but the history of `tips`. */
async function findSnapshot(repo: Repo, tips: HistoryTips): Promise<HistorySnapshot | null> {
  for (const snapshot of collectSnapshots(repo)) {
    if (snapshot.shallow !== tips.shallow || !new Set(snapshot.tags).isSubsetOf(new Set(tips.tags))) continue;
    // This fails if the snapshot's base has been pruned.
    const { bytes } = await tryGit(repo, ["rev-list", "--left-right", "--count", `${snapshot.base}...${tips.base}`]);
    if (Number(/^0\t(\d+)/.exec(bytes.toString())?.[1]) <= MAX_COMMITS_AHEAD) return snapshot;
  }
  return null;
}

async function createSnapshot(repo: Repo, tips: HistoryTips): Promise<HistorySnapshot> {
  const directory = join(getSnapshotRoot(repo), `${Date.now()}-${randomUUID()}`);
  mkdirSync(join(directory, "pack"), { recursive: true, mode: 0o700 });
  await packObjects(repo, directory, [tips.base, ...tips.tags], "pack,pack-metadata");
  const manifest = { ...tips, packFiles: readdirSync(join(directory, "pack")) };
  writeFileSync(join(directory, `${MANIFEST_NAME}.new`), JSON.stringify(manifest));
  renameSync(join(directory, `${MANIFEST_NAME}.new`), join(directory, MANIFEST_NAME));
  collectSnapshots(repo);
  return { ...manifest, directory };
}

/** Reuses existing deltas and searches for no new ones. In a partial clone, it fetches nothing. */
async function packObjects(repo: Repo, directory: string, revisions: string[], fsync = "none"): Promise<void> {
  const input = `${revisions.join("\n")}\n`;
  const args = [
    "pack-objects",
    "--quiet",
    "--window=0",
    "--delta-base-offset",
    "--compression=1",
    "--missing=allow-any",
  ];
  const prefix = join(directory, "pack", "pack");
  const options = {
    config: [`core.fsync=${fsync}`],
    // Git writes its temporary file to the object directory, which must be on the file system of `directory`.
    env: {
      GIT_OBJECT_DIRECTORY: directory,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(repo.gitDir, "objects")),
    },
  };
  if ((await tryGit(repo, [...args, "--revs", prefix], { ...options, input })).code === 0) return;
  // Unlike `pack-objects`, `rev-list` skips the missing trees of a treeless clone.
  const listArgs = ["rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--stdin"];
  const ids = await runGit(repo, listArgs, { input });
  await runGit(repo, [...args, prefix], { ...options, input: ids && `${ids}\n` });
}
