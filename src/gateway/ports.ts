// Ports on the machine's loopback that are opened to the sandbox.
import type { Duplex } from "node:stream";
import { connectToAddresses, type HostPatterns, resolveHost } from "./access.ts";
import { joinStreams } from "./proxy.ts";
import { isLoopbackHost, parseAuthority, type Target } from "./target.ts";

const PROBE_TIMEOUT_MS = 1000;

/** Lists the loopback targets that the user opened, one for each port. */
export function listLoopbackTargets({ allowed, configured }: HostPatterns): Target[] {
  const targets = allowed
    .filter((pattern) => configured.includes(pattern))
    .flatMap((pattern) => parseAuthority(pattern) ?? [])
    .filter(({ host }) => isLoopbackHost(host));
  return [...new Map(targets.map((target) => [target.port, target])).values()];
}

async function connectToLoopback({ host, port }: Target, signal: AbortSignal): Promise<Duplex> {
  return connectToAddresses(await resolveHost(host), port, signal);
}

/** True if a server accepts connections at `target`. */
export async function isListening(target: Target): Promise<boolean> {
  const socket = await connectToLoopback(target, AbortSignal.timeout(PROBE_TIMEOUT_MS)).catch(() => null);
  socket?.destroy();
  return socket !== null;
}

export function forwardConnection(client: Duplex, target: Target, signal: AbortSignal): void {
  client.on("error", () => {});
  connectToLoopback(target, signal).then(
    (server) => joinStreams(client, server),
    () => client.destroy(),
  );
}
