// The hosts that the sandbox's gateway refused.
import type { RunView } from "../engine/view/view.ts";
import { formatNetworkLine } from "../schema/network.ts";
import { formatCodeBlock, formatCodeSpan, joinBlocks } from "../util/markdown.ts";

const MAX_LISTED_HOSTS = 20;

export function listRefusedHosts(view: RunView): string[] {
  return [...new Set(view.steps.flatMap((step) => step.refusedHosts ?? []))].slice(-MAX_LISTED_HOSTS);
}

export function formatRefusalLine(host: string): string {
  return `refused ${host}; if you trust it, add to .github/muster.yml: ${formatNetworkLine([host])}`;
}

export function formatRefusalSection(view: RunView): string | false {
  const hosts = listRefusedHosts(view);
  return (
    hosts.length > 0 &&
    joinBlocks(
      "### Network",
      `The sandbox refused ${hosts.map((host) => formatCodeSpan(host)).join(", ")}. To allow those that you trust, add to \`.github/muster.yml\`:`,
      formatCodeBlock(formatNetworkLine(hosts)),
    )
  );
}
