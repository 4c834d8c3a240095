import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/schema/network.ts
var MAX_LEARNED_HOSTS = 200;
var MAX_REFUSED_HOSTS = 10;
function isNetworkFiltered({ sandbox, network }) {
  return sandbox && network !== "open";
}
function validateNetworkEntry(entry) {
  const [, host, port] = /^(\*|(?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(?::([1-9]\d*))?$/i.exec(entry) ?? [];
  if (entry === "open") return '"open" is not a host. Write `network: open`, without a list.';
  if (!host || Number(port) > 65535)
    return 'give a host, "*.host" or "localhost:PORT", without a scheme or a path, such as "example.com".';
  if (/^(localhost|127\.[\d.]+|\[::1\])$/i.test(host) && !(Number(port) >= 1024))
    return 'give a port from 1024 to 65535, such as "localhost:5432". A lower one needs `network: open`.';
  return null;
}
function formatNetworkEntry(authority) {
  const entry = authority.replace(/^(127\.0\.0\.1|\[::1\]):/, "localhost:");
  return entry.startsWith("localhost:") ? entry : entry.replace(/:(80|443)$/, "");
}
function formatNetworkLine(authorities) {
  const entries = [...new Set(authorities.map(formatNetworkEntry))];
  return `network: [${entries.map((entry) => JSON.stringify(entry)).join(", ")}]`;
}
function formatNetworkHint(authorities) {
  return `To allow that, a maintainer adds this to .github/muster.yml: ${formatNetworkLine(authorities)}`;
}

export {
  MAX_LEARNED_HOSTS,
  MAX_REFUSED_HOSTS,
  isNetworkFiltered,
  validateNetworkEntry,
  formatNetworkLine,
  formatNetworkHint
};
