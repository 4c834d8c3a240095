import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/util/processes.ts
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { hostname, uptime } from "node:os";
var IS_LINUX = existsSync("/proc/self/stat");
function isProcessAlive(pid) {
  try {
    if (IS_LINUX) return !/^\d+ \(.*\) [ZX] /s.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === "EPERM";
  }
}
function isDirectoryInUse(directory) {
  const pathPrefix = `${realpathSync(directory)}/`;
  return (IS_LINUX ? readdirSync("/proc") : []).some((pid) => {
    try {
      return `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(pathPrefix);
    } catch {
      return false;
    }
  });
}
function hashIds(ids) {
  return createHash("sha256").update(ids.join()).digest("hex").slice(0, 16);
}
function readBootId() {
  return IS_LINUX ? readFileSync("/proc/sys/kernel/random/boot_id", "utf8") : "";
}
function getMachineId() {
  return hashIds([hostname(), ...IS_LINUX ? [readBootId(), readlinkSync("/proc/self/ns/pid")] : []]);
}
function getHost() {
  const installationId = existsSync("/etc/machine-id") ? readFileSync("/etc/machine-id", "utf8") : "";
  return { id: hashIds([hostname(), installationId]), boot: hashIds([readBootId()]) };
}
function hasRebooted(host, seenAt, mayBeClone) {
  const { id, boot } = getHost();
  if (host.id !== id || IS_LINUX && host.boot === boot) return false;
  return IS_LINUX && !mayBeClone || seenAt < Date.now() - uptime() * 1e3;
}
function hasProcessExited({ machine, pid }) {
  return machine === getMachineId() && !isProcessAlive(pid);
}

export {
  isProcessAlive,
  isDirectoryInUse,
  getMachineId,
  getHost,
  hasRebooted,
  hasProcessExited
};
