// A refresh token works once, so of the turns that could refresh a login, only one runs until it has done so.
import { readlinkSync, rmSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isProcessAlive } from "../util/processes.ts";

const POLL_INTERVAL_MS = 200;
/** The locks that this process holds. A lock with this process's id may also be that of a killed predecessor. */
const heldLocks = new Set<string>();

function tryAcquireLock(path: string): boolean {
  if (heldLocks.has(path)) return false;
  try {
    symlinkSync(String(process.pid), path);
  } catch (error) {
    // In a read-only directory, only this process's turns are excluded.
    if (Object(error).code === "EEXIST") {
      removeStaleLock(path);
      return false;
    }
  }
  heldLocks.add(path);
  return true;
}

function removeStaleLock(path: string): void {
  try {
    const ownerPid = Number(readlinkSync(path));
    if (ownerPid === process.pid || !isProcessAlive(ownerPid)) rmSync(path);
  } catch {
    // Its owner has just released it.
  }
}

/**
 * Waits until `needsRefresh` is false, `signal` aborts, or the lock at `path` is acquired. In the last case, returns an
 * idempotent function that releases it.
 */
export async function acquireRefreshLock(
  path: string,
  needsRefresh: () => boolean,
  signal: AbortSignal,
): Promise<(() => void) | null> {
  while (needsRefresh() && !signal.aborted) {
    if (tryAcquireLock(path)) {
      let isHeld = true;
      return () => {
        if (!isHeld) return;
        isHeld = false;
        heldLocks.delete(path);
        removeStaleLock(path);
      };
    }
    await sleep(POLL_INTERVAL_MS);
  }
  return null;
}
