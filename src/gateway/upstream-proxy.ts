// The user's own proxy. Its address and credentials stay outside the sandbox.
import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { unescape as decodePercent } from "node:querystring";
import { connect as connectTls } from "node:tls";
import type { Env } from "../util/env.ts";
import { isInSubnet } from "./address.ts";
import { formatAuthority, isLoopbackHost, matchesPattern, parseUrlTarget, type Target } from "./target.ts";

export interface UpstreamProxy extends Target {
  usesTls: boolean;
  headers: Record<string, string>;
}

function isExemptFromProxy(env: Env, target: Target): boolean {
  const entries = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/).filter(Boolean);
  return entries.some((entry) => {
    const domain = entry.replace(/^\*?\./, "");
    return isInSubnet(target.host, entry) || matchesPattern(domain, target) || matchesPattern(`*.${domain}`, target);
  });
}

/** Returns the proxy that `env` names for `target`, or null for a direct connection. */
export function findUpstreamProxy(env: Env, scheme: "http" | "https", target: Target): UpstreamProxy | null {
  const name = [`${scheme}_proxy`, "all_proxy"].flatMap((each) => [each, each.toUpperCase()]).find((each) => env[each]);
  if (!name || isLoopbackHost(target.host) || isExemptFromProxy(env, target)) return null;
  const value = String(env[name]);
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  const proxyTarget = url && /^https?:$/.test(url.protocol) && parseUrlTarget(url.href);
  if (!proxyTarget)
    throw new Error(
      `${name} must be an http:// or https:// URL; other proxies need "network: open" and cannot carry model requests`,
    );
  const credentials = Buffer.from(decodePercent(`${url.username}:${url.password}`)).toString("base64");
  const headers: Record<string, string> = url.username ? { "proxy-authorization": `Basic ${credentials}` } : {};
  return { ...proxyTarget, usesTls: url.protocol === "https:", headers };
}

export function connectToProxy({ host, port, usesTls }: UpstreamProxy): Socket {
  return usesTls ? connectTls({ host, port, servername: isIP(host) ? undefined : host }) : connect({ host, port });
}

/** Opens a tunnel to `target` through `proxy`. */
export async function openProxyTunnel(proxy: UpstreamProxy, target: Target, signal: AbortSignal): Promise<Socket> {
  const authority = formatAuthority(target);
  const headers = { host: authority, ...proxy.headers };
  const createConnection = (): Socket => connectToProxy(proxy);
  const connectRequest = request({ method: "CONNECT", path: authority, headers, createConnection, signal }).end();
  const [response, socket, head] = await once(connectRequest, "connect");
  if (response.statusCode === 200) {
    socket.unshift(head);
    return socket;
  }
  socket.destroy();
  throw new Error(`the upstream proxy responded with status ${response.statusCode}`);
}
