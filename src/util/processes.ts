import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { hostname, uptime } from "node:os";

const IS_LINUX = existsSync("/proc/self/stat");

export function isProcessAlive(pid: number): boolean {
  try {
    // A zombie process still accepts signals, and zombies are common in containers.
    if (IS_LINUX) return !/^\d+ \(.*\) [ZX] /s.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === "EPERM";
  }
}

/** True if any process has its working directory in or below `directory`. Always false outside Linux. */
export function isDirectoryInUse(directory: string): boolean {
  const pathPrefix = `${realpathSync(directory)}/`;
  return (IS_LINUX ? readdirSync("/proc") : []).some((pid) => {
    try {
      return `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(pathPrefix);
    } catch {
      return false;
    }
  });
}

/** The ids are hashed because journals store them. */
function hashIds(ids: string[]): string {
  return createHash("sha256").update(ids.join()).digest("hex").slice(0, 16);
}

function readBootId(): string {
  return IS_LINUX ? readFileSync("/proc/sys/kernel/random/boot_id", "utf8") : "";
}

/** Returns an id that is equal only for processes in the same PID namespace. */
export function getMachineId(): string {
  return hashIds([hostname(), ...(IS_LINUX ? [readBootId(), readlinkSync("/proc/self/ns/pid")] : [])]);
}

interface Host {
  /** Outlasts a reboot. Clones of one virtual machine may share it. */
  id: string;
  /** Changes with each boot, on Linux. */
  boot: string;
}

export function getHost(): Host {
  const installationId = existsSync("/etc/machine-id") ? readFileSync("/etc/machine-id", "utf8") : "";
  return { id: hashIds([hostname(), installationId]), boot: hashIds([readBootId()]) };
}

/**
 * True if `host`, last seen at `seenAt`, is this computer before a reboot. If `mayBeClone`, a different boot id is not
 * sufficient, and `seenAt` must also precede this boot.
 */
export function hasRebooted(host: Host, seenAt: number, mayBeClone: boolean): boolean {
  const { id, boot } = getHost();
  if (host.id !== id || (IS_LINUX && host.boot === boot)) return false;
  return (IS_LINUX && !mayBeClone) || seenAt < Date.now() - uptime() * 1000;
}

/** True only if `pid` ran on this machine and has exited. */
export function hasProcessExited({ machine, pid }: { machine: string; pid: number }): boolean {
  return machine === getMachineId() && !isProcessAlive(pid);
}
