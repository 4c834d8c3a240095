// Ownership of a directory among the processes of one machine. It is a numbered symlink to a process id. Only one
// process can create the next number, so only one replaces a dead owner.
import { mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isDirectoryInUse, isProcessAlive } from "../util/processes.ts";

const OWNER_LINK_PREFIX = "owner-";
const NO_OWNER = "none";

/** Returns true if this process now owns `directory`, which it may have owned before. */
export function tryAcquireDirectory(directory: string): boolean {
  return trySetOwner(directory, String(process.pid));
}

export function releaseDirectory(directory: string): void {
  trySetOwner(directory, NO_OWNER);
}

function trySetOwner(directory: string, newOwner: string): boolean {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const linkNumbers = readdirSync(directory).flatMap((name) =>
    name.startsWith(OWNER_LINK_PREFIX) ? Number(name.slice(OWNER_LINK_PREFIX.length)) : [],
  );
  const lastNumber = Math.max(0, ...linkNumbers);
  try {
    const owner = lastNumber > 0 ? readlinkSync(join(directory, OWNER_LINK_PREFIX + lastNumber)) : NO_OWNER;
    const isOtherOwner = owner !== NO_OWNER && Number(owner) !== process.pid;
    // A killed owner's git subprocess survives, and may still be writing or deleting files in `directory`.
    if (isOtherOwner && (isProcessAlive(Number(owner)) || isDirectoryInUse(directory))) return false;
    symlinkSync(newOwner, join(directory, OWNER_LINK_PREFIX + (lastNumber + 1)));
  } catch (error) {
    if (/^(EEXIST|ENOENT)$/.test(Object(error).code)) return false;
    throw error;
  }
  // While this process was paused, others may have used that number and removed its link.
  const isLaterLink = (name: string): boolean => Number(name.slice(OWNER_LINK_PREFIX.length)) > lastNumber + 1;
  if (readdirSync(directory).some((name) => name.startsWith(OWNER_LINK_PREFIX) && isLaterLink(name))) return false;
  for (const linkNumber of linkNumbers)
    if (linkNumber < lastNumber) rmSync(join(directory, OWNER_LINK_PREFIX + linkNumber), { force: true });
  return true;
}
