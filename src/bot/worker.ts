// The process that runs the wake-ups. It exits when its IPC channel to the webhook process closes.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getErrorMessage } from "../util/errors.ts";
import type { Config } from "./config.ts";
import { createWakeScheduler, type Log, type WakeScheduler } from "./wake-scheduler.ts";

export type WorkerRequest = { id: number; method: keyof WakeScheduler; args: unknown[] };
export type WorkerMessage = { ready: true } | { id: number; error?: string } | { log: Parameters<Log> };

export async function serveSchedulerCalls(config: Config): Promise<never> {
  // A signal may reach both processes. The webhook process decides when this one stops.
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => {});
  const send = (message: WorkerMessage): unknown => process.send?.(message, () => {});
  const directory = mkdtempSync(join(tmpdir(), "muster-bot-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  const scheduler = createWakeScheduler(config, directory, (...log) => send({ log }));
  process.on("message", ({ id, method, args }: WorkerRequest) =>
    Reflect.apply(scheduler[method], scheduler, args).then(
      () => send({ id }),
      (error: unknown) => send({ id, error: getErrorMessage(error) }),
    ),
  );
  send({ ready: true });
  if (process.connected) await once(process, "disconnect");
  process.exit(0);
}
