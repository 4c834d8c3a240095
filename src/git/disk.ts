import { statfsSync } from "node:fs";

const MIN_FREE_BYTES = 2 ** 20;
const DISK_FULL_PATTERN = /no space left|quota exceeded|out of diskspace/i;
const PERMISSION_DENIED_PATTERN =
  /: (Permission denied|Read-only file system)$|insufficient permission|\b(EACCES|EROFS):/m;

export function isDiskFull(directory: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(directory);
    // Some network file systems report a size of 0.
    return blocks > 0 && bavail * bsize < MIN_FREE_BYTES;
  } catch {
    return false;
  }
}

/**
 * Appends a hint to `message` for a full disk or a permission error. Git does not always report a full disk, so the
 * free space in `directory` is checked too.
 */
export function addDiskHint(message: string, directory?: string): string {
  const full = DISK_FULL_PATTERN.test(message) || (directory !== undefined && isDiskFull(directory));
  if (!full && !PERMISSION_DENIED_PATTERN.test(message)) return message;
  const hint = full
    ? "The disk is full. Free some space, and resume."
    : "muster must be able to read and write there. Fix the owner or the permissions, and resume.";
  return message.includes(hint) ? message : `${message}\n${hint}`;
}
