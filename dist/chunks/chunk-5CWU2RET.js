import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  computeItemDepths,
  findPlannedCriticalPath
} from "./chunk-SON7XV5A.js";
import {
  formatPlanLines
} from "./chunk-LVCVNFAX.js";
import {
  formatTerminalQuote,
  joinTerminalLines
} from "./chunk-2PHZOOR3.js";
import {
  MAX_SUMMARY_LENGTH
} from "./chunk-MTDUBX37.js";
import {
  MAX_NODES,
  formatFlowchart,
  formatPlanTable
} from "./chunk-TKTPAM2S.js";
import {
  escapeInlineMarkdown,
  formatQuote,
  joinBlocks,
  truncateMarkdown
} from "./chunk-IEZ5ZKZU.js";
import {
  formatCount,
  formatInteger,
  formatMoney
} from "./chunk-WF4KIH6U.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/report/preview.ts
var TITLE = "Dry run: no agent was called and nothing was written";
var NO_ITEMS_MESSAGE = "The designer would turn the goal into items, so they are not known yet.";
function getPlannedItems(view) {
  return view.items.length > 0 ? view.items : (view.plan?.items ?? []).map((item) => ({ ...item, after: [] }));
}
function listPlannedResources({ run, shared, creates, base }, itemCount) {
  const formatPerItem = (noun) => itemCount === 0 ? `one ${noun} for each item` : formatCount(itemCount, noun);
  const branches = `branches under ${creates.branchPrefix.replace(run, "<run id>")}`;
  if (!shared) return [`local ${branches}; nothing on GitHub`];
  return [
    "a tracking issue",
    ...creates.issues ? [formatPerItem("issue")] : [],
    branches,
    ...creates.pulls === "none" ? [] : [`${creates.pulls === "one" ? "one pull request" : formatPerItem("pull request")}, for ${base}`]
  ];
}
function formatSettings({ workflow, base, caps }) {
  return `Workflow ${workflow} on ${base}, capped at ${formatMoney(caps.usd)} and ${formatInteger(caps.tokens)} tokens.`;
}
function formatPreviewText(view) {
  const items = getPlannedItems(view);
  const depths = computeItemDepths(items);
  const levels = [...Map.groupBy(items, ({ id }) => depths.get(id) ?? 0)].sort(([a], [b]) => a - b);
  const formatNode = ({ id, depends_on }) => depends_on.length > 0 ? `${id} (\u2190 ${depends_on.join(", ")})` : id;
  const graph = levels.map(
    ([depth, level]) => `  level ${depth + 1}: ${toSingleLine(level.map(formatNode).join(" \xB7 "), 2e3)}`
  );
  const path = `Critical path, by size: ${toSingleLine(findPlannedCriticalPath(items).join(" \u2192 "), 2e3)}`;
  return joinTerminalLines([
    `${TITLE}.`,
    toSingleLine(formatSettings(view)),
    ...view.goal === "" ? [] : formatTerminalQuote(view.goal),
    "",
    ...items.length === 0 ? [NO_ITEMS_MESSAGE] : [...formatPlanLines(items), "", "Graph:", ...graph, "", path],
    "",
    "It would create:",
    ...listPlannedResources(view, items.length).map((line) => `  - ${toSingleLine(line)}`)
  ]);
}
function formatPreviewMarkdown(view) {
  const items = getPlannedItems(view);
  const path = findPlannedCriticalPath(items);
  const nodes = items.slice(0, MAX_NODES).map((item) => ({ ...item, tone: "idle" }));
  const text = joinBlocks(
    `## ${TITLE}`,
    view.goal !== "" && formatQuote(view.goal, 1e3),
    escapeInlineMarkdown(formatSettings(view)),
    "It would create:",
    listPlannedResources(view, items.length).map((line) => `- ${escapeInlineMarkdown(line)}`).join("\n"),
    items.length === 0 ? NO_ITEMS_MESSAGE : `**Critical path, by size:** ${escapeInlineMarkdown(path.join(" \u2192 "), 2e3)}`,
    formatFlowchart(nodes, path, items.length),
    items.length > 0 && formatPlanTable(items)
  );
  return `${truncateMarkdown(text, MAX_SUMMARY_LENGTH)}
`;
}

export {
  formatPreviewText,
  formatPreviewMarkdown
};
