// Paths here are relative, as `decodeBytes` returns them. The path of a directory ends with "/", so a file or a symlink
// never matches it.
import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { decodeBytes, encodeBytes } from "../git/bytes.ts";

/** The entries of a directory that `removeOtherEntries` keeps. */
export interface RetainedPaths {
  /** Files, and directories without their contents. */
  entries: Iterable<string>;
  /** Directories with all their contents. */
  subtrees: readonly string[];
}

export function resolvePath(root: string, path: string): Buffer {
  return encodeBytes(`${root}/${path.replace(/\/$/, "")}`);
}

/** Calls `visit` with each path under `root`, and descends where it returns true. Follows no symlink. */
export function walkDirectory(root: string, visit: (path: string, isFifo: boolean) => boolean, prefix = ""): void {
  const directory = resolvePath(root, prefix);
  const textEntries = readdirSync(directory, { withFileTypes: true });
  // Reading names as buffers is much slower, so it is done only if one of them may not be UTF-8.
  const isLossy = textEntries.some(({ name }) => name.includes("\uFFFD"));
  for (const entry of isLossy ? readdirSync(directory, { withFileTypes: true, encoding: "buffer" }) : textEntries) {
    const name = typeof entry.name === "string" ? entry.name : decodeBytes(entry.name);
    const path = prefix + name + (entry.isDirectory() ? "/" : "");
    if (visit(path, entry.isFIFO()) && entry.isDirectory()) walkDirectory(root, visit, path);
  }
}

/**
 * Removes everything under `root` except the retained paths and their parents. Unlike `git clean`, it also removes
 * FIFOs, nested `.git` directories and the contents of submodules.
 */
export function removeOtherEntries(root: string, { entries, subtrees }: RetainedPaths): void {
  if (!existsSync(root)) return;
  const retained = new Set<string>();
  for (let path of [...entries, ...subtrees]) {
    for (; path !== "" && !retained.has(path); path = getParentPath(path)) retained.add(path);
  }
  walkDirectory(root, (path, isFifo) => {
    // Git would block on a FIFO that has replaced a tracked `.gitattributes`.
    if (retained.has(path) && !(isFifo && path.endsWith(".gitattributes"))) return !subtrees.includes(path);
    rmSync(resolvePath(root, path), { recursive: true, force: true });
    return false;
  });
}

function getParentPath(path: string): string {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}

/** Lists the directories that contain `path`, nearest first. */
export function listParentPaths(path: string): string[] {
  const parent = getParentPath(path);
  return parent === "" ? [] : [parent, ...listParentPaths(parent)];
}

/** Returns a string that changes when the entry is modified; "" if it does not exist. */
export function getFileStamp(root: string, path: string, isSandboxed = false): string {
  try {
    const stats = lstatSync(resolvePath(root, path));
    if (stats.isDirectory()) return `directory ${stats.mode}`;
    // The ctime reveals an edit that restores the mtime, but it also changes when pnpm or uv adds a hard link from
    // another directory, which they cannot do in the sandbox.
    return `${stats.size} ${stats.mtimeMs} ${stats.mode} ${stats.nlink === 1 || isSandboxed ? stats.ctimeMs : "linked"}`;
  } catch {
    return "";
  }
}
