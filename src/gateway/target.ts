// The destination of a connection, and the patterns that match one.
import { isIP } from "node:net";

export interface Target {
  /** A lowercase name or a canonical IP address, without brackets. */
  host: string;
  port: number;
}

const DEFAULT_PORTS: Record<string, number> = {
  http: 80,
  https: 443,
  postgres: 5432,
  postgresql: 5432,
  mysql: 3306,
  redis: 6379,
  mongodb: 27017,
  amqp: 5672,
};
const HOST_NAME = /^(?=.{1,253}$)[\w-]+(\.[\w-]+)*$/;

/** Parses `host:port`. Returns null if `authority` has any other form. */
export function parseAuthority(authority: string): Target | null {
  const [, name, port] = /^([\w.-]+|\[[\da-f:.]+\]):(\d{1,5})$/i.exec(authority) ?? [];
  // The URL parser converts every notation of an IP address, such as 0x7f.1, to the canonical one.
  const host = name && URL.parse(`http://${name}`)?.hostname.replace(/^\[|[\].]$/g, "");
  const isValid = host && (isIP(host) || HOST_NAME.test(host)) && Number(port) >= 1 && Number(port) <= 65535;
  return isValid ? { host, port: Number(port) } : null;
}

/** Returns the target of `url`, or null if it has no host, or neither a port nor a scheme with a known default. */
export function parseUrlTarget(url: string): Target | null {
  const { hostname, port, protocol = "" } = URL.parse(url) ?? {};
  // `postgresql+psycopg:` and `sparse+https:` each name one known scheme.
  const defaultPort = protocol
    .split(/[+:]/)
    .map((scheme) => DEFAULT_PORTS[scheme])
    .find(Number.isInteger);
  return parseAuthority(`${hostname}:${port || defaultPort}`);
}

export function formatAuthority({ host, port }: Target): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Returns the authority of every URL in `text`. */
export function findUrlAuthorities(text: string): string[] {
  const urls = text.match(/[a-z][a-z\d+]{0,30}:\/\/[^\s"'<>,;|?#/\\)]+/gi) ?? [];
  return urls.flatMap((url) => parseUrlTarget(url) ?? []).map(formatAuthority);
}

/** True if `host` denotes this machine without a DNS lookup. */
export function isLoopbackHost(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1)$/.test(host);
}

export function isLoopbackAuthority(authority: string): boolean {
  return isLoopbackHost(parseAuthority(authority)?.host ?? "");
}

/** `pattern` is `host`, `*.host` or `*`, with an optional `:port`. `*.host` does not match `host` itself. */
export function matchesPattern(pattern: string, { host, port }: Target): boolean {
  const [, name = "", patternPort] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(pattern.toLowerCase()) ?? [];
  if (patternPort !== undefined && Number(patternPort) !== port) return false;
  if (name.startsWith("*")) return name === "*" || (!isIP(host) && host.endsWith(name.slice(1)));
  return name === host || (name === "localhost" && (host === "127.0.0.1" || host === "::1"));
}
