import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatNetworkLine
} from "./chunk-QROXQ7OG.js";
import {
  formatCodeBlock,
  formatCodeSpan,
  joinBlocks
} from "./chunk-IEZ5ZKZU.js";

// src/report/refusals.ts
var MAX_LISTED_HOSTS = 20;
function listRefusedHosts(view) {
  return [...new Set(view.steps.flatMap((step) => step.refusedHosts ?? []))].slice(-MAX_LISTED_HOSTS);
}
function formatRefusalLine(host) {
  return `refused ${host}; if you trust it, add to .github/muster.yml: ${formatNetworkLine([host])}`;
}
function formatRefusalSection(view) {
  const hosts = listRefusedHosts(view);
  return hosts.length > 0 && joinBlocks(
    "### Network",
    `The sandbox refused ${hosts.map((host) => formatCodeSpan(host)).join(", ")}. To allow those that you trust, add to \`.github/muster.yml\`:`,
    formatCodeBlock(formatNetworkLine(hosts))
  );
}

export {
  listRefusedHosts,
  formatRefusalLine,
  formatRefusalSection
};
