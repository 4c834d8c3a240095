// File system access for paths that git has listed. They are relative to the worktree, and may not be UTF-8.
import { lstatSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { encodeBytes } from "../git/bytes.ts";
import type { Worktree } from "./worktree.ts";

export function getFilePath({ files }: Worktree, path: string): Buffer {
  return encodeBytes(join(files, path));
}

/** Returns null if `path` does not exist, or if one of its parents is not a directory. Follows no symlink. */
export function getFileStats(worktree: Worktree, path: string): Stats | null {
  const parent = dirname(path);
  if (path.split("/").includes("..") || parent === "/") return null;
  if (parent !== "." && !getFileStats(worktree, parent)?.isDirectory()) return null;
  return lstatSync(getFilePath(worktree, path), { throwIfNoEntry: false }) ?? null;
}
