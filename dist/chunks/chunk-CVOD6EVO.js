import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  isDirectoryInUse,
  isProcessAlive
} from "./chunk-GMIIUGWA.js";
import {
  addDiskHint,
  getCacheDirectory,
  listCacheDirectories,
  runGit,
  runGitList,
  tryGit
} from "./chunk-U72Z3NQK.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  pLimit
} from "./chunk-SNAWBS6P.js";
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";

// src/workspace/worktree.ts
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
function getWorktree(repo, directory) {
  return { repo, directory, files: join(directory, "tree") };
}
function getWorktreeGitOptions({ directory, files }) {
  return { cwd: files, env: { GIT_WORK_TREE: files, GIT_INDEX_FILE: join(directory, "index") } };
}
function listFiles(worktree, ...args) {
  return runGitList(worktree.repo, ["ls-files", "-z", ...args], getWorktreeGitOptions(worktree));
}
function listObjectDirectories({ gitDir }) {
  const objectDirectory = join(gitDir, "objects");
  const alternatesPath = join(objectDirectory, "info", "alternates");
  const alternates = existsSync(alternatesPath) ? readFileSync(alternatesPath, "utf8").split("\n") : [];
  return [
    objectDirectory,
    ...alternates.filter((line) => /^[^#]/.test(line)).map((line) => resolve(objectDirectory, line))
  ];
}
async function removeDirectory(directory) {
  if (!existsSync(directory)) return;
  await execa("chmod", ["-R", "u+rwX", directory], { reject: false });
  rmSync(directory, { recursive: true, force: true });
}
function moveWorktreeFiles({ directory, files }, name) {
  const backupPath = `${directory}-kept-${name}-${process.pid}`;
  renameSync(files, backupPath);
  return backupPath;
}

// src/workspace/worktree-pool.ts
import { existsSync as existsSync2, readdirSync as readdirSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/workspace/ownership.ts
import { mkdirSync, readdirSync, readlinkSync, rmSync as rmSync2, symlinkSync } from "node:fs";
import { join as join2 } from "node:path";
var OWNER_LINK_PREFIX = "owner-";
var NO_OWNER = "none";
function tryAcquireDirectory(directory) {
  return trySetOwner(directory, String(process.pid));
}
function releaseDirectory(directory) {
  trySetOwner(directory, NO_OWNER);
}
function trySetOwner(directory, newOwner) {
  mkdirSync(directory, { recursive: true, mode: 448 });
  const linkNumbers = readdirSync(directory).flatMap(
    (name) => name.startsWith(OWNER_LINK_PREFIX) ? Number(name.slice(OWNER_LINK_PREFIX.length)) : []
  );
  const lastNumber = Math.max(0, ...linkNumbers);
  try {
    const owner = lastNumber > 0 ? readlinkSync(join2(directory, OWNER_LINK_PREFIX + lastNumber)) : NO_OWNER;
    const isOtherOwner = owner !== NO_OWNER && Number(owner) !== process.pid;
    if (isOtherOwner && (isProcessAlive(Number(owner)) || isDirectoryInUse(directory))) return false;
    symlinkSync(newOwner, join2(directory, OWNER_LINK_PREFIX + (lastNumber + 1)));
  } catch (error) {
    if (/^(EEXIST|ENOENT)$/.test(Object(error).code)) return false;
    throw error;
  }
  const isLaterLink = (name) => Number(name.slice(OWNER_LINK_PREFIX.length)) > lastNumber + 1;
  if (readdirSync(directory).some((name) => name.startsWith(OWNER_LINK_PREFIX) && isLaterLink(name))) return false;
  for (const linkNumber of linkNumbers)
    if (linkNumber < lastNumber) rmSync2(join2(directory, OWNER_LINK_PREFIX + linkNumber), { force: true });
  return true;
}

// src/workspace/worktree-pool.ts
var ownedSlots = /* @__PURE__ */ new Map();
function createWorktreePool(repo) {
  const root = join3(getCacheDirectory(repo), "slots");
  const lastSlotByKey = /* @__PURE__ */ new Map();
  function findFreeSlot() {
    for (let slot = 0; ; slot++) {
      const directory = join3(root, String(slot));
      try {
        if (ownedSlots.get(directory) === false || !ownedSlots.has(directory) && tryAcquireDirectory(directory))
          return directory;
      } catch (error) {
        const hint = "Free disk space or allow writing there, or set XDG_CACHE_HOME to another directory whose path has no hidden directory.";
        throw new Error(`Cannot create a worktree in ${root} (${getErrorMessage(error)}). ${hint}`);
      }
    }
  }
  return async (affinityKey, callback) => {
    const lastSlot = lastSlotByKey.get(affinityKey);
    const directory = lastSlot !== void 0 && ownedSlots.get(lastSlot) === false ? lastSlot : findFreeSlot();
    lastSlotByKey.set(affinityKey, directory);
    ownedSlots.set(directory, true);
    try {
      return await callback(getWorktree(repo, directory));
    } catch (error) {
      throw new Error(addDiskHint(getErrorMessage(error), directory), { cause: error });
    } finally {
      ownedSlots.set(directory, false);
    }
  };
}
function acquireIdleSlots(repo) {
  return listCacheDirectories(repo).map((directory) => join3(directory, "slots")).flatMap(
    (root) => (existsSync2(root) ? readdirSync2(root) : []).filter((name) => /^\d+$/.test(name)).map((name) => join3(root, name))
  ).filter(tryAcquireDirectory);
}

// src/workspace/history.ts
import { randomUUID } from "node:crypto";
import { existsSync as existsSync3, mkdirSync as mkdirSync2, readdirSync as readdirSync3, readFileSync as readFileSync2, renameSync as renameSync2, rmSync as rmSync3, statSync, writeFileSync } from "node:fs";
import { copyFile, link } from "node:fs/promises";
import { join as join4 } from "node:path";
var MAX_COMMITS_AHEAD = 200;
var MAX_SNAPSHOT_COUNT = 3;
var MAX_BUILD_MS = 36e5;
var MANIFEST_NAME = "snapshot.json";
var repoStates = /* @__PURE__ */ new WeakMap();
function getHistoryDirectory({ directory }) {
  return join4(directory, "objects");
}
function getSnapshotRoot(repo) {
  return join4(getCacheDirectory(repo), "history");
}
async function prepareHistory(worktree, commits, { base, tags }) {
  const { repo } = worktree;
  const shallowFile = join4(repo.gitDir, "shallow");
  const tips = { base, tags, shallow: existsSync3(shallowFile) ? readFileSync2(shallowFile, "utf8") : "" };
  const directory = getHistoryDirectory(worktree);
  const keyFile = join4(directory, "tips.json");
  const key = JSON.stringify([[...new Set(commits)], tips]);
  if (existsSync3(keyFile) && readFileSync2(keyFile, "utf8") === key) return;
  const snapshot = await getSnapshot(repo, tips);
  const packedTips = /* @__PURE__ */ new Set([snapshot.base, ...snapshot.tags]);
  const newTips = [...commits, base, ...tags].filter((id) => !packedTips.has(id));
  rmSync3(keyFile, { force: true });
  rmSync3(directory, { recursive: true, force: true });
  mkdirSync2(join4(directory, "pack"), { recursive: true });
  if (newTips.length > 0) await packObjects(repo, directory, [...newTips, `^${snapshot.base}`]);
  for (const name of snapshot.packFiles) {
    const [source, target] = [join4(snapshot.directory, "pack", name), join4(directory, "pack", name)];
    await link(source, target).catch(() => copyFile(source, target));
  }
  writeFileSync(keyFile, key);
}
function getSnapshot(repo, tips) {
  const state = repoStates.get(repo) ?? { snapshots: /* @__PURE__ */ new Map(), enqueue: pLimit(1) };
  repoStates.set(repo, state);
  const key = JSON.stringify(tips);
  return state.enqueue(async () => {
    const known = state.snapshots.get(key);
    if (known && existsSync3(join4(known.directory, MANIFEST_NAME))) return known;
    const snapshot = await findSnapshot(repo, tips) ?? await createSnapshot(repo, tips);
    if (state.snapshots.size >= MAX_SNAPSHOT_COUNT) state.snapshots.clear();
    state.snapshots.set(key, snapshot);
    return snapshot;
  });
}
function collectSnapshots(repo) {
  const root = getSnapshotRoot(repo);
  const snapshots = [];
  for (const name of existsSync3(root) ? readdirSync3(root).sort().reverse() : []) {
    const directory = join4(root, name);
    const manifest = readManifest(directory);
    if (manifest && snapshots.length < MAX_SNAPSHOT_COUNT) snapshots.push({ ...manifest, directory });
    else if (manifest || Date.now() - (statSync(directory, { throwIfNoEntry: false })?.mtimeMs ?? 0) > MAX_BUILD_MS) {
      rmSync3(join4(directory, MANIFEST_NAME), { force: true });
      rmSync3(directory, { recursive: true, force: true });
    }
  }
  return snapshots;
}
function readManifest(directory) {
  try {
    const manifest = JSON.parse(readFileSync2(join4(directory, MANIFEST_NAME), "utf8"));
    return manifest.packFiles.every((name) => existsSync3(join4(directory, "pack", name))) ? manifest : null;
  } catch {
    return null;
  }
}
async function findSnapshot(repo, tips) {
  for (const snapshot of collectSnapshots(repo)) {
    if (snapshot.shallow !== tips.shallow || !new Set(snapshot.tags).isSubsetOf(new Set(tips.tags))) continue;
    const { bytes } = await tryGit(repo, ["rev-list", "--left-right", "--count", `${snapshot.base}...${tips.base}`]);
    if (Number(/^0\t(\d+)/.exec(bytes.toString())?.[1]) <= MAX_COMMITS_AHEAD) return snapshot;
  }
  return null;
}
async function createSnapshot(repo, tips) {
  const directory = join4(getSnapshotRoot(repo), `${Date.now()}-${randomUUID()}`);
  mkdirSync2(join4(directory, "pack"), { recursive: true, mode: 448 });
  await packObjects(repo, directory, [tips.base, ...tips.tags], "pack,pack-metadata");
  const manifest = { ...tips, packFiles: readdirSync3(join4(directory, "pack")) };
  writeFileSync(join4(directory, `${MANIFEST_NAME}.new`), JSON.stringify(manifest));
  renameSync2(join4(directory, `${MANIFEST_NAME}.new`), join4(directory, MANIFEST_NAME));
  collectSnapshots(repo);
  return { ...manifest, directory };
}
async function packObjects(repo, directory, revisions, fsync = "none") {
  const input = `${revisions.join("\n")}
`;
  const args = [
    "pack-objects",
    "--quiet",
    "--window=0",
    "--delta-base-offset",
    "--compression=1",
    "--missing=allow-any"
  ];
  const prefix = join4(directory, "pack", "pack");
  const options = {
    config: [`core.fsync=${fsync}`],
    // Git writes its temporary file to the object directory, which must be on the file system of `directory`.
    env: {
      GIT_OBJECT_DIRECTORY: directory,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join4(repo.gitDir, "objects"))
    }
  };
  if ((await tryGit(repo, [...args, "--revs", prefix], { ...options, input })).code === 0) return;
  const listArgs = ["rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--stdin"];
  const ids = await runGit(repo, listArgs, { input });
  await runGit(repo, [...args, prefix], { ...options, input: ids && `${ids}
` });
}

export {
  getWorktree,
  getWorktreeGitOptions,
  listFiles,
  listObjectDirectories,
  removeDirectory,
  moveWorktreeFiles,
  tryAcquireDirectory,
  releaseDirectory,
  createWorktreePool,
  acquireIdleSlots,
  getHistoryDirectory,
  getSnapshotRoot,
  prepareHistory
};
