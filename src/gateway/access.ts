// Decides whether a program may reach a target, and connects to it.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { getAddressRestriction } from "./address.ts";
import { isLoopbackHost, matchesPattern, type Target } from "./target.ts";

export interface HostPatterns {
  /** What the program may reach. See `matchesPattern`. */
  allowed: readonly string[];
  /** What the user named. An entry without a wildcard is exempt from the address rule, but not thereby allowed. */
  configured: readonly string[];
}

export interface NetworkAccess extends HostPatterns {
  /** Returns more patterns. It may be slow, so it is called only for a target that would be refused. */
  discoverPatterns?(target: Target): Promise<HostPatterns>;
  onAllowed?(target: Target): void;
  onRefused?(target: Target): void;
  /** Replaces the DNS lookup. */
  resolveHost?(host: string): Promise<string[]>;
}

export class RefusalError extends Error {}

export async function resolveHost(host: string, access?: NetworkAccess): Promise<string[]> {
  if (isIP(host)) return [host];
  if (isLoopbackHost(host)) return ["127.0.0.1", "::1"];
  return access?.resolveHost?.(host) ?? (await lookup(host, { all: true })).map(({ address }) => address);
}

function listLocalAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address));
}

/**
 * Returns the addresses to connect to, or throws a RefusalError. A name is resolved once, and only if it is allowed,
 * because a lookup itself carries data. If `isProxied`, the upstream proxy resolves names, and the result is empty.
 */
export async function authorizeTarget(access: NetworkAccess, target: Target, isProxied: boolean): Promise<string[]> {
  const isListed = async (select: (patterns: HostPatterns) => readonly string[]): Promise<boolean> => {
    const hasMatch = (patterns?: HostPatterns): boolean =>
      patterns !== undefined && select(patterns).some((pattern) => matchesPattern(pattern, target));
    return hasMatch(access) || hasMatch(await access.discoverPatterns?.(target));
  };
  const refuseTarget = (reason: string): never => {
    access.onRefused?.(target);
    throw new RefusalError(reason);
  };
  if (!(await isListed(({ allowed }) => allowed))) refuseTarget("it is not on the allow-list");
  const addresses = isProxied && !isIP(target.host) ? [] : await resolveHost(target.host, access);
  const localAddresses = listLocalAddresses();
  const restriction = addresses.map((address) => getAddressRestriction(address, localAddresses)).find(Boolean);
  if (restriction && !(await isListed(({ configured }) => configured.filter((pattern) => !pattern.startsWith("*")))))
    refuseTarget(`it resolves to a ${restriction} address`);
  access.onAllowed?.(target);
  return addresses;
}

/** Connects to the first of `addresses` that accepts, without a DNS lookup. */
export async function connectToAddresses(addresses: string[], port: number, signal: AbortSignal): Promise<Socket> {
  if (addresses.length === 0) throw new Error("the host has no address");
  const entries: LookupAddress[] = addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    // Any name makes Node call `lookup`.
    host: "resolved.invalid",
    port,
    lookup: (_host, _options, callback) => process.nextTick(callback, null, entries),
    autoSelectFamily: true,
    allowHalfOpen: true,
    noDelay: true,
  });
  try {
    await once(socket, "connect", { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error instanceof AggregateError ? error.errors[0] : error;
  }
}
