// Copies parts of a directory before an agent's turn, and reverts them afterwards. Both directions copy only the files
// that have changed. Paths are as in directory.ts.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { constants, copyFile, lstat, mkdir, readlink, symlink, utimes } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { getFileStamp, listParentPaths, resolvePath, walkDirectory } from "./directory.ts";
import type { Stamps } from "./setup-manifest.ts";
import { removeDirectory } from "./worktree.ts";

const COPY_CONCURRENCY = 8;

interface BackupManifest {
  /** The files, and the directories with their contents, that the backup covers. */
  paths: string[];
  /** The stamps that the originals had when they last equaled their copies. */
  stamps: Stamps;
  /** True from the backup until it is restored. */
  isPending: boolean;
}

function readManifest(backupDirectory: string): BackupManifest | null {
  const file = join(backupDirectory, "backup.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : null;
}

function writeManifest(backupDirectory: string, manifest: BackupManifest): void {
  writeFileSync(join(backupDirectory, "backup.new"), JSON.stringify(manifest));
  renameSync(join(backupDirectory, "backup.new"), join(backupDirectory, "backup.json"));
}

/** Stamps `paths`, their contents, and any entry that has replaced one of them or of their parents. Parents first. */
export function stampPaths(root: string, paths: readonly string[]): Map<string, string> {
  const stamps = new Map<string, string>();
  const parents = new Set(paths.flatMap(listParentPaths));
  const names = new Set([...paths, ...parents].map((path) => path.replace(/\/$/, "")));
  const coveredPaths = new Set(paths);
  const visitPath = (path: string): boolean => {
    const isCovered = stamps.has(listParentPaths(path)[0] ?? "") || coveredPaths.has(path);
    if (!isCovered && parents.has(path)) return true;
    if (isCovered || names.has(path.replace(/\/$/, ""))) stamps.set(path, getFileStamp(root, path, true));
    return stamps.has(path);
  };
  if (paths.length > 0 && existsSync(root)) walkDirectory(root, visitPath);
  return stamps;
}

/** Makes `backupDirectory` a copy of `paths` under `root`. */
export async function createBackup(root: string, paths: string[], backupDirectory: string): Promise<void> {
  const previous = readManifest(backupDirectory);
  const stamps = stampPaths(root, paths);
  // Without a manifest, an earlier backup was interrupted.
  if (previous) rmSync(join(backupDirectory, "backup.json"));
  else await removeDirectory(backupDirectory);
  const copies = join(backupDirectory, "files");
  await mkdir(copies, { recursive: true });
  try {
    await synchronizeEntries({ root, stamps }, { root: copies, stamps: new Map(previous?.stamps) });
  } catch (error) {
    // A directory of the previous copy may have the path of a file.
    if (previous) return createBackup(root, paths, backupDirectory);
    throw error;
  }
  writeManifest(backupDirectory, { paths, stamps: [...stamps], isPending: true });
}

/** Reverts every change since `createBackup`. Returns the paths that it has rewritten. */
export async function restoreBackup(root: string, backupDirectory: string): Promise<string[]> {
  const manifest = readManifest(backupDirectory);
  if (!manifest?.isPending) return [];
  const stamps = new Map(manifest.stamps);
  const source = { root: join(backupDirectory, "files"), stamps };
  const restoredPaths = await synchronizeEntries(source, { root, stamps: stampPaths(root, manifest.paths) });
  for (const path of restoredPaths) stamps.set(path, getFileStamp(root, path, true));
  writeManifest(backupDirectory, { ...manifest, stamps: [...stamps], isPending: false });
  return restoredPaths;
}

interface StampedDirectory {
  root: string;
  stamps: Map<string, string>;
}

/** Removes the entries of `target` whose stamps differ from `source`'s, and copies the missing ones, which it returns. */
async function synchronizeEntries(source: StampedDirectory, target: StampedDirectory): Promise<string[]> {
  const removed = new Set<string>();
  for (const [path, stamp] of target.stamps) {
    if (removed.has(listParentPaths(path)[0] ?? "")) removed.add(path);
    else if (source.stamps.get(path) !== stamp) {
      removed.add(path);
      await removeEntry(target.root, path);
    }
  }
  const missingPaths = [...source.stamps.keys()].filter((path) => removed.has(path) || !target.stamps.has(path));
  const directories = new Set(missingPaths.map((path) => (path.endsWith("/") ? path : listParentPaths(path)[0])));
  for (const directory of directories) await mkdir(resolvePath(target.root, directory ?? ""), { recursive: true });
  const files = missingPaths.filter((path) => !path.endsWith("/"));
  const limit = pLimit(COPY_CONCURRENCY);
  // Every copy must have ended before an error makes the caller remove the directories.
  const results = await Promise.allSettled(
    files.map((path) => limit(copyEntry, resolvePath(source.root, path), resolvePath(target.root, path))),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return missingPaths;
}

async function removeEntry(root: string, path: string): Promise<void> {
  try {
    rmSync(resolvePath(root, path), { recursive: true, force: true });
  } catch (error) {
    if (!path.endsWith("/")) throw error;
    await removeDirectory(join(root, path));
  }
}

/** Keeps the mode and the mtime, on which build tools rely. Skips sockets and FIFOs. */
async function copyEntry(source: Buffer, target: Buffer): Promise<void> {
  const stats = await lstat(source).catch(() => null);
  if (stats?.isSymbolicLink()) await symlink(await readlink(source, "buffer"), target);
  if (!stats?.isFile()) return;
  await copyFile(source, target, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  await utimes(target, stats.atimeMs / 1000, stats.mtimeMs / 1000);
}
