// Proxy through which the webhook process calls the `WakeScheduler` in the worker process.
import { fork } from "node:child_process";
import type { Logger } from "probot";
import type { WakeScheduler } from "./wake-scheduler.ts";
import type { WorkerMessage, WorkerRequest } from "./worker.ts";

export interface SchedulerProxy extends Omit<WakeScheduler, "wake"> {
  pid: number | undefined;
  wake(...args: Parameters<WakeScheduler["wake"]>): void;
  /** The number of repositories with a queued or running wake-up. */
  countBusyRepositories(): number;
  /** Resolves to the process's signal, exit code or error message. */
  exited: Promise<string>;
  terminate(): Promise<unknown>;
}

export function spawnScheduler(log: Logger): SchedulerProxy {
  const [, program = "", ...args] = process.argv;
  // Linux allocates CPU time per session, so a detached worker takes none from the webhook process.
  const child = fork(program, args, { detached: true, env: { ...process.env, MUSTER_BOT_WORKER: "1" } });
  const pending = new Map<number, { repository?: string; settle(error?: string): void }>();
  const exited = new Promise<string>((resolve) => {
    child.on("error", ({ message }) => resolve(message));
    child.on("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
  });
  void exited.then((exitReason) => {
    for (const { settle } of pending.values()) settle(`The wake-up process exited: ${exitReason}`);
  });
  const ready = new Promise<unknown>((resolve) => {
    void exited.then(resolve);
    child.on("message", (message: WorkerMessage) => {
      if ("ready" in message) resolve(true);
      else if ("log" in message) log[message.log[0]](message.log[1], message.log[2]);
      else pending.get(message.id)?.settle(message.error);
    });
  });

  let lastCallId = 0;
  const callMethod = (method: WorkerRequest["method"], methodArgs: unknown[], repository?: string): Promise<void> =>
    new Promise((resolve, reject) => {
      const id = ++lastCallId;
      const settle = (error?: string): void => {
        pending.delete(id);
        if (error === undefined) resolve();
        else reject(new Error(error));
      };
      pending.set(id, { repository, settle });
      const send = (): unknown =>
        child.send({ id, method, args: methodArgs }, (error) => error && settle(error.message));
      void ready.then(send);
    });
  // A wake-up logs its own failures, and the exit of the process is reported once, through `exited`.
  const wake: SchedulerProxy["wake"] = (repositoryRef) =>
    void callMethod("wake", [repositoryRef], repositoryRef.repository).catch(() => {});

  return {
    pid: child.pid,
    wake,
    press: (repositoryRef, click) =>
      callMethod("press", [repositoryRef, click], repositoryRef.repository).then(() => wake(repositoryRef)),
    keepOnly: (repositories) => callMethod("keepOnly", [repositories]),
    stop: () => callMethod("stop", []),
    countBusyRepositories: () => new Set([...pending.values()].flatMap(({ repository }) => repository ?? [])).size,
    exited,
    async terminate() {
      if (child.connected) child.disconnect();
      const timer = setTimeout(() => child.kill("SIGKILL"), 1000);
      return exited.finally(() => clearTimeout(timer));
    },
  };
}
