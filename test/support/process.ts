import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

/** `code` is null if a signal terminated the process. */
type ProcessResult = { code: number | null; stdout: string; stderr: string };
export type ProcessHandle = Promise<ProcessResult> & {
  kill(signal?: NodeJS.Signals): void;
  output: Omit<ProcessResult, "code">;
};

/** Starts `program` with `env` as its entire environment. A non-zero exit code does not reject the promise. */
export function startProcess(
  [program, ...args]: string[],
  cwd: string,
  env: object,
  { onText = (_text: string) => {}, detached = false } = {},
): ProcessHandle {
  const child = spawn(program, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
      onText(text);
    });
  const result = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
    // The children of a killed process may keep its output pipes open, which delays "close".
    child.on("exit", (code) => code === null && resolve({ code, ...output }));
  });
  return Object.assign(result, { kill: (signal = "SIGKILL") => void child.kill(signal), output });
}

/** Polls `condition` until it returns a truthy value, and returns that value. Throws after `timeoutMs`. */
export async function waitUntil<T>(
  condition: () => T | Promise<T>,
  description = String(condition),
  timeoutMs = 90_000,
): Promise<T> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Timed out after ${timeoutMs} ms waiting for ${description}`);
}
