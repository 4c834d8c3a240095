// Limits how many checks run at once on this machine, across all of the user's muster processes.
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isListening } from "../gateway/ports.ts";
import { findUrlAuthorities, isLoopbackHost, parseAuthority } from "../gateway/target.ts";
import type { Definition } from "../schema/definition.ts";
import { isNetworkFiltered } from "../schema/network.ts";
import type { Env } from "../util/env.ts";
import { getMachineId } from "../util/processes.ts";
import { releaseDirectory, tryAcquireDirectory } from "../workspace/ownership.ts";

const POLL_INTERVAL_MS = 100;

/** The lock directories that a step of this process holds. */
const heldLocks = new Set<string>();

/** Returns how many steps of `kind` may run at once. A turn is limited only if its services use the machine's ports. */
export async function getConcurrencyLimit(definition: Definition, env: Env, kind: "turn" | "verify"): Promise<number> {
  const { limits, services, network } = definition;
  if (services && !isNetworkFiltered(definition)) return limits.verify_concurrency ?? 1;
  if (kind === "turn") return Infinity;
  if (limits.verify_concurrency !== undefined) return limits.verify_concurrency;
  const variableAuthorities = definition.env
    .filter((name) => !/_proxy$/i.test(name))
    .flatMap((name) => findUrlAuthorities(env[name] ?? ""));
  const targets = [...(Array.isArray(network) ? network : []), ...variableAuthorities]
    .flatMap((authority) => parseAuthority(authority) ?? [])
    .filter(({ host }) => isLoopbackHost(host));
  // If nothing listens outside, each sandbox has the port to itself.
  const isShared = isNetworkFiltered(definition)
    ? await Promise.all(targets.map(isListening))
    : targets.map(() => true);
  return isShared.includes(true) ? 1 : Infinity;
}

/** Waits until one of the machine's first `limit` locks is free, or `signal` aborts. Disposal releases the lock. */
export async function acquireCheckLock(limit: number, env: Env, signal: AbortSignal): Promise<Disposable | null> {
  if (limit === Infinity) return null;
  const root = join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "muster", "locks", getMachineId());
  while (!signal.aborted) {
    for (let index = 0; index < limit; index++) {
      const directory = join(root, String(index));
      if (heldLocks.has(directory) || !tryAcquireDirectory(directory)) continue;
      heldLocks.add(directory);
      return {
        [Symbol.dispose]() {
          heldLocks.delete(directory);
          releaseDirectory(directory);
        },
      };
    }
    await sleep(POLL_INTERVAL_MS);
  }
  return null;
}
