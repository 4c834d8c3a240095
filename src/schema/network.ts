export const MAX_LEARNED_HOSTS = 200;
export const MAX_REFUSED_HOSTS = 10;

export function isNetworkFiltered({ sandbox, network }: { sandbox: boolean; network?: "open" | string[] }): boolean {
  return sandbox && network !== "open";
}

/** Returns what is wrong with an entry of `network`, or null. */
export function validateNetworkEntry(entry: string): string | null {
  const [, host, port] = /^(\*|(?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(?::([1-9]\d*))?$/i.exec(entry) ?? [];
  if (entry === "open") return '"open" is not a host. Write `network: open`, without a list.';
  if (!host || Number(port) > 65535)
    return 'give a host, "*.host" or "localhost:PORT", without a scheme or a path, such as "example.com".';
  if (/^(localhost|127\.[\d.]+|\[::1\])$/i.test(host) && !(Number(port) >= 1024))
    return 'give a port from 1024 to 65535, such as "localhost:5432". A lower one needs `network: open`.';
  return null;
}

/** Returns the entry of `network` that allows `authority`, which is `host:port`. */
function formatNetworkEntry(authority: string): string {
  const entry = authority.replace(/^(127\.0\.0\.1|\[::1\]):/, "localhost:");
  return entry.startsWith("localhost:") ? entry : entry.replace(/:(80|443)$/, "");
}

/** Returns the line of the definition that allows `authorities`. */
export function formatNetworkLine(authorities: readonly string[]): string {
  const entries = [...new Set(authorities.map(formatNetworkEntry))];
  return `network: [${entries.map((entry) => JSON.stringify(entry)).join(", ")}]`;
}

export function formatNetworkHint(authorities: readonly string[]): string {
  return `To allow that, a maintainer adds this to .github/muster.yml: ${formatNetworkLine(authorities)}`;
}
