// Runs before a step's command, in its namespace. Starts each service, waits until it is ready, and exits. The services
// keep running, and are killed with the step's other processes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_INTERVAL_MS = 50;
/** How long a service has to fail on a port that is in use, if its `ready` passes before it has started. */
const BIND_TIMEOUT_MS = 3000;
const MAX_LOG_LENGTH = 4000;

// biome-ignore lint/style/noProcessEnv: this file is the entry point of its own process.
const { MUSTER_SERVICES, MUSTER_PROCESS } = process.env;
const { commands, directory, env, timeoutMs, isOptional, failureExitCode } = JSON.parse(MUSTER_SERVICES);

/** Returns null once the service is ready, or else the error message. */
async function startService(name, { run, ready }) {
  const temporaryDirectory = join(directory, name);
  mkdirSync(temporaryDirectory, { recursive: true, mode: 0o700 });
  const logFile = `${temporaryDirectory}.log`;
  const runShell = (command, outputFile) => {
    const output = openSync(outputFile, "w");
    const child = spawn("/bin/sh", ["-ec", command], {
      // The watchdog finds the step's processes by MUSTER_PROCESS.
      env: { ...env, TMPDIR: temporaryDirectory, MUSTER_PROCESS },
      stdio: ["ignore", output, output],
    });
    closeSync(output);
    return child;
  };
  const readyLogFile = `${temporaryDirectory}.ready.log`;
  const isReady = async () => !ready || (await once(runShell(ready, readyLogFile), "exit"))[0] === 0;
  let isTaken = false;
  const waitUntilReady = async () => {
    isTaken = Boolean(ready) && (await isReady());
    const failure = Promise.withResolvers();
    runShell(run, logFile).on("exit", (code, signal) => {
      // A command that exits with 0 may have started a daemon.
      if (code !== 0) failure.resolve(`exited with ${signal ?? `code ${code}`} before it was ready`);
    });
    const poll = async () => {
      if (isTaken) await sleep(BIND_TIMEOUT_MS);
      while (!(await isReady())) await sleep(POLL_INTERVAL_MS);
      return null;
    };
    return Promise.race([failure.promise, poll()]);
  };
  const timeout = sleep(timeoutMs, `was not ready after ${timeoutMs / 1000}s`);
  const reason = await Promise.race([waitUntilReady(), timeout]);
  if (reason === null) return null;
  const logs = [logFile, readyLogFile].map((file) => readFileSync(file, { encoding: "utf8", flag: "a+" }));
  // Whole lines only: part of a secret would not be redacted.
  const excerpts = logs.map((log) =>
    log.length > MAX_LOG_LENGTH ? log.slice(-MAX_LOG_LENGTH).replace(/.*/, "") : log,
  );
  const hint = isTaken
    ? "Its `ready` passed before it started, so another server probably has its port."
    : `Check services.${name} in the definition.`;
  return `${excerpts.join("")}\nerror: service "${name}" ${reason}. ${hint}`.trimStart();
}

rmSync(directory, { recursive: true, force: true });
// In order, because a service may need an earlier one.
for (const [name, service] of Object.entries(commands)) {
  const errorMessage = await startService(name, service);
  if (errorMessage === null) continue;
  console.error(errorMessage);
  if (!isOptional) process.exit(failureExitCode);
}
process.exit(0);
