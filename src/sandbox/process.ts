import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Duplex } from "node:stream";
import { startActiveTimer } from "../util/timers.ts";
import type { Program } from "./confine.ts";
import { createLineBuffer } from "./output.ts";

/**
 * Starts the program with a marker variable in its environment, and a watchdog that waits for file descriptor 3 to
 * close. It closes when the program exits, and also when muster dies for any reason. The watchdog then kills every
 * process with the marker, which includes children that left the process group, and then the group.
 */
const WATCHDOG_SCRIPT = `
mark=MUSTER_PROCESS=$1; shift
(
  read -r _ <&3
  while found=$(LC_ALL=C PATH=/usr/bin:/bin:$PATH grep -lsF "$mark" /proc/[0-9]*/environ); [ -n "$found" ]; do
    for file in $found; do file=\${file#/proc/}; kill -9 "\${file%/environ}"; done
  done
  kill -9 0
) </dev/null >/dev/null 2>&1 &
export "$mark"
exec "$@" 3<&-`;

/** How long to keep reading after the exit, in case a process that escaped the watchdog keeps the output open. */
const DRAIN_TIMEOUT_MS = 1000;

export interface ProcessOptions {
  input?: string;
  timeoutMs: number;
  idleMs?: number;
  signal: AbortSignal;
  onLines(lines: Buffer, stream: "stdout" | "stderr"): void;
}

export interface Exit {
  /** Null if the process was killed by a signal. */
  code: number | null;
  /** The reason why muster killed the process, or null. */
  stopped: "deadline" | "idle" | "aborted" | null;
}

/** Runs a program until it exits. When the promise resolves, its child processes have been killed too. */
export function runProcess({ argv, cwd, env }: Program, options: ProcessOptions): Promise<Exit> {
  if (options.signal.aborted) return Promise.resolve({ code: null, stopped: "aborted" });
  const child = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT, "muster", randomUUID(), ...argv], {
    cwd,
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const watchdogPipe = (child.stdio[3] as Duplex).on("error", () => {}).resume();
  let stopped: Exit["stopped"] = null;
  const stop = (reason: Exit["stopped"]): void => {
    stopped ??= reason;
    child.kill("SIGKILL");
  };
  const abort = (): void => stop("aborted");
  const deadlineTimer = startActiveTimer(options.timeoutMs, () => stop("deadline"));
  const idleTimer = startActiveTimer(options.idleMs ?? Number.POSITIVE_INFINITY, () => stop("idle"));
  const clearTimers = (): void => {
    for (const timer of [deadlineTimer, idleTimer]) timer.clear();
    options.signal.removeEventListener("abort", abort);
  };
  options.signal.addEventListener("abort", abort);

  const readers = (["stdout", "stderr"] as const).map((name) => {
    const reader = createLineBuffer((lines) => options.onLines(lines, name));
    child[name].on("data", (chunk: Buffer) => {
      idleTimer.restart();
      reader.write(chunk);
    });
    return reader;
  });
  // Ignore EPIPE: a program need not read its input.
  child.stdin.on("error", () => {}).end(options.input);

  return new Promise((resolve, reject) => {
    let drainTimer: NodeJS.Timeout | undefined;
    child.on("error", (error) => {
      clearTimers();
      reject(error);
    });
    child.on("exit", () => {
      clearTimers();
      watchdogPipe.end();
      const destroyStreams = (): unknown => child.stdio.map((stream) => stream?.destroy());
      drainTimer = setTimeout(() => setImmediate(destroyStreams), DRAIN_TIMEOUT_MS);
    });
    child.on("close", (code) => {
      clearTimeout(drainTimer);
      for (const reader of readers) reader.end();
      // An exit code means that the program had already exited when its timer expired.
      resolve({ code, stopped: code === null || stopped === "aborted" ? stopped : null });
    });
  });
}

/** Describes an exit as a verb phrase, such as "exited with code 1". */
export function describeExit({ code, stopped }: Exit, limits: { timeoutMs: number; idleMs?: number }): string {
  const formatDuration = (ms = 0): string => (ms >= 60_000 && ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`);
  if (stopped === "deadline") return `timed out after ${formatDuration(limits.timeoutMs)}`;
  if (stopped === "idle") return `printed nothing for ${formatDuration(limits.idleMs)}`;
  if (stopped === "aborted") return "was interrupted";
  return code === null ? "was killed by a signal" : `exited with code ${code}`;
}
