import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatRepositoryUrl
} from "./chunk-KQPKY3HI.js";
import {
  formatUsageInsights,
  sumUsageByAttempt,
  sumUsageByItem,
  sumUsageByRole
} from "./chunk-2OI4Z2K3.js";
import {
  getCriticalPathItems,
  getLastStepTime
} from "./chunk-4VHNKSWM.js";
import {
  USAGE_COLUMNS,
  computeUsageTotals,
  formatUsageCells,
  formatUsageNote,
  formatUsageSummary,
  getCompletedTurns
} from "./chunk-LTFT46W7.js";
import {
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
  describeStepOutcome,
  escapeInlineMarkdown,
  formatAttentionTitle,
  formatCodeBlock,
  formatCodeSpan,
  formatDetails,
  formatHeadline,
  formatItemName,
  formatItemStatus,
  formatNameList,
  formatNextStep,
  formatQuote,
  formatTable,
  getPendingPlan,
  getStepOwnerId,
  joinBlocks,
  listAnsweredQuestions,
  selectVisibleItems,
  truncateMarkdown
} from "./chunk-IEZ5ZKZU.js";
import {
  formatCount,
  formatDuration,
  formatInteger,
  formatMoney,
  formatUsageWindow
} from "./chunk-WF4KIH6U.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/report/mermaid.ts
var MAX_NODES = 50;
var MAX_EDGES = 200;
var MAX_LANES = 20;
var MAX_BARS = 120;
var MAX_LABEL_LENGTH = 200;
var UNSAFE_CHARACTER = /[^\p{L}\p{N} ,·…✗]|(?<=close[sd]?|fix(?:e[sd])?|resolve[sd]?) (?!\w+(?: |$))|(?<=direction) /giu;
var DAY_MS = 864e5;
var NODE_COLORS = {
  idle: ["#f6f8fa", "#8c959f"],
  busy: ["#ddf4ff", "#0969da"],
  review: ["#fff8c5", "#9a6700"],
  good: ["#dafbe1", "#1a7f37"],
  merged: ["#fbefff", "#8250df"],
  warn: ["#fff1e5", "#bc4c00"],
  bad: ["#ffebe9", "#cf222e"]
};
var GANTT_CONFIG = {
  gantt: { displayMode: "compact", leftPadding: 190 },
  themeVariables: { critBkgColor: "#f0718f", critBorderColor: "#d1335b" }
};
function encodeLabel(text, maxLength) {
  const encoded = toSingleLine(text, maxLength).replace(
    UNSAFE_CHARACTER,
    (character) => `#${character.codePointAt(0)};`
  );
  return encoded.length > MAX_LABEL_LENGTH ? encodeLabel(text, Math.floor(maxLength * 0.75)) : encoded;
}
function formatMermaidBlock(lines) {
  return `\`\`\`mermaid
${lines.join("\n  ")}
\`\`\``;
}
function formatFlowchart(nodes, critical, totalItemCount) {
  if (nodes.length === 0) return null;
  const nodeIds = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const criticalPredecessors = new Map(critical.map((id, index) => [id, critical[index - 1]]));
  const edges = nodes.flatMap(({ id, depends_on, after }) => {
    const createEdgeFormatter = (arrow) => (from) => nodeIds.has(from) ? [`${nodeIds.get(from)} ${criticalPredecessors.get(id) === from ? "==>" : arrow} ${nodeIds.get(id)}`] : [];
    return [...depends_on.flatMap(createEdgeFormatter("-->")), ...after.flatMap(createEdgeFormatter("-.->"))];
  });
  const styles = Object.entries(NODE_COLORS).flatMap(([tone, [fill, stroke]]) => {
    const members = nodes.filter((node) => node.tone === tone).map(({ id }) => nodeIds.get(id));
    const style = `classDef ${tone} fill:${fill},stroke:${stroke},color:#1f2328`;
    return members.length > 0 ? [style, `class ${members.join(",")} ${tone}`] : [];
  });
  const boxes = nodes.map(({ id, title }) => `${nodeIds.get(id)}["${encodeLabel(`${id} \xB7 ${title}`, 56)}"]`);
  const drawnEdges = edges.slice(0, MAX_EDGES);
  const isTruncated = nodes.length < totalItemCount || drawnEdges.length < edges.length;
  return joinBlocks(
    formatMermaidBlock(["flowchart LR", ...boxes, ...drawnEdges, ...styles]),
    isTruncated && `_The graph is cut to ${nodes.length} of ${formatCount(totalItemCount, "item")} and ${formatCount(drawnEdges.length, "arrow")}. \`muster report --html\` draws all._`
  );
}
function formatGanttChart(view, { start, end, lanes, critical }) {
  if (lanes.size === 0 || end === start) return null;
  const criticalItemIds = new Set([...critical].map(getStepOwnerId));
  const selectedLanes = new Set([.../* @__PURE__ */ new Set([...criticalItemIds, ...lanes.keys()])].slice(0, MAX_LANES));
  const titles = new Map(view.items.map(({ id, title }) => [id, `${id} \xB7 ${title}`]));
  const formatTime = (timestamp) => new Date(Date.UTC(2001, 0, 1) + Math.max(timestamp - start, 0)).toISOString().slice(0, 23);
  const formatBar = (step) => {
    const tag = critical.has(step) ? "crit, " : step.turn?.result?.returns === "report" ? "" : "active, ";
    const mark = ["warn", "bad"].includes(describeStepOutcome(step).tone) ? " \u2717" : "";
    const endTime = Math.max(step.endedAt ?? end, step.startedAt + 1);
    return `#8203;${encodeLabel(`${step.turn?.stage.at(-1) ?? "verify"}${mark}`, 20)} :${tag}${formatTime(step.startedAt)}, ${formatTime(endTime)}`;
  };
  const lines = [];
  let drawnLaneCount = 0;
  for (const [id, steps] of lanes) {
    const turns = steps.filter((step) => step.turn || (step.endedAt ?? end) - step.startedAt > (end - start) / 25);
    if (!selectedLanes.has(id) || lines.length + turns.length > MAX_BARS) continue;
    drawnLaneCount++;
    if (turns.length > 0)
      lines.push(`section ${encodeLabel(titles.get(id) ?? formatItemName(id), 30)}`, ...turns.map(formatBar));
  }
  if (lines.length === 0) return null;
  const axisFormat = end - start >= DAY_MS ? "day %-j %H:%M" : end - start >= DAY_MS / 24 ? "%Hh%M" : "%M:%S";
  return joinBlocks(
    formatMermaidBlock([
      `%%{init: ${JSON.stringify(GANTT_CONFIG)}}%%`,
      "gantt",
      "dateFormat YYYY-MM-DDTHH:mm:ss.SSS",
      `axisFormat ${axisFormat}`,
      "todayMarker off",
      ...lines
    ]),
    `_Red is the critical path.${drawnLaneCount < lanes.size ? ` The timeline is cut to ${drawnLaneCount} of ${formatCount(lanes.size, "row")}.` : ""}_`
  );
}

// src/report/sections.ts
var EMOJI = {
  idle: "\u26AA",
  busy: "\u{1F535}",
  review: "\u{1F7E1}",
  good: "\u2705",
  merged: "\u{1F7E3}",
  warn: "\u270B",
  bad: "\u{1F6D1}"
};
function formatReference(links, kind, number) {
  if (number === null) return "";
  return links ? `[#${number}](${formatRepositoryUrl(links, kind, number)})` : `#${number}`;
}
function takeRowsWithinLength(rows, maxLength) {
  let remainingLength = maxLength;
  return rows.filter((row) => {
    remainingLength -= row.length + 2;
    return remainingLength >= 0;
  });
}
function formatOmissionNote(count, noun) {
  return count > 0 && `_Cut for size: ${formatCount(count, `more ${noun}`)}. \`muster status\` and \`muster report --html\` have all._`;
}
function formatUnverifiedMerge({ commit, passed }) {
  const result = passed === null ? "has yet to run on it" : `then ${passed ? "passed" : "failed"} on it`;
  return `**The merge commit ${commit} has a tree that was not verified before the merge.** \`verify\` ${result}.`;
}
function formatOutcomeSection(view, links) {
  const { rootItem } = view;
  const metadata = [
    `Run ${formatCodeSpan(view.run)}`,
    `workflow ${formatCodeSpan(view.workflow)}`,
    `base ${formatCodeSpan(view.base)}`,
    view.steps.length > 0 && formatDuration(getLastStepTime(view) - view.startedAt),
    formatUsageSummary(computeUsageTotals(getCompletedTurns(view)))
  ];
  return joinBlocks(
    `## ${EMOJI[RUN_STATE_DISPLAY[view.state].tone]} ${formatHeadline(view)}`,
    view.goal !== "" && formatQuote(view.goal, 1e3),
    metadata.filter(Boolean).join(" \xB7 "),
    ...view.usageWindows.map((window) => escapeInlineMarkdown(formatUsageWindow(window), 200)),
    ...view.unverifiedMerges.slice(-20).map(formatUnverifiedMerge),
    rootItem.step !== null && `Now: ${escapeInlineMarkdown(formatItemStatus(rootItem), 200)}.`,
    rootItem.pull_request !== null && `One pull request carries it all: ${formatReference(links, "pull", rootItem.pull_request)}.`,
    rootItem.pull_request === null && rootItem.branch !== null && `Branch ${formatCodeSpan(rootItem.branch)} carries it all.`
  );
}
function formatAttentionSection(view, links, maxLength) {
  if (view.attention.length === 0) return null;
  const items = new Map(view.items.map((item) => [item.id, item]));
  const formatEntry = (attention) => {
    const { cause, reason } = attention;
    const item = items.get(attention.item);
    const titleSuffix = item ? `: ${escapeInlineMarkdown(item.title, 120)} ${formatReference(links, "issues", item.issue)}`.trimEnd() : "";
    const isCommandOutput = cause === "verify" || cause === "base" || cause === "ci" || cause === "push";
    const reasonBlock = isCommandOutput ? formatCodeBlock(reason, 3e3) : formatQuote(reason, 1500);
    return joinBlocks(
      `**${escapeInlineMarkdown(formatAttentionTitle(attention))}**${titleSuffix}`,
      reasonBlock,
      formatNextStep(attention, view)
    );
  };
  const entries = takeRowsWithinLength(view.attention.slice(0, 200).map(formatEntry), maxLength);
  return joinBlocks(
    "### Needs a person",
    ...entries,
    formatOmissionNote(view.attention.length - entries.length, "stop")
  );
}
function formatPlanTable(items) {
  const formatRow = ({ id, title, depends_on, size, criteria }) => [
    escapeInlineMarkdown(id, 40),
    escapeInlineMarkdown(title, 120),
    escapeInlineMarkdown(formatNameList(depends_on, 20), 200),
    size,
    escapeInlineMarkdown(criteria.join("; "), 600)
  ];
  return formatTable(["Item", "Title", "Depends on", "Size", "Criteria"], items.map(formatRow));
}
function formatPlanSection(view, maxLength) {
  const plan = getPendingPlan(view);
  const decisions = listAnsweredQuestions(view).map(({ question, answer }) => [
    escapeInlineMarkdown(question, 500),
    escapeInlineMarkdown(answer, 500)
  ]);
  const nodes = plan?.items.slice(0, MAX_NODES).map((item) => ({ ...item, after: [], tone: "idle" }));
  return joinBlocks(
    decisions.length > 0 && truncateMarkdown(
      joinBlocks("### Questions and answers", formatTable(["Question", "Answer"], decisions)),
      maxLength / 4
    ),
    plan && "### The plan",
    plan?.spec && truncateMarkdown(formatQuote(plan.spec, maxLength / 8), maxLength / 4),
    plan && truncateMarkdown(
      joinBlocks(formatPlanTable(plan.items), formatFlowchart(nodes ?? [], [], plan.items.length)),
      maxLength / 2
    )
  );
}
function formatItemsSection(view, links, maxLength) {
  if (view.items.length === 0) return null;
  const formatStatus = (item) => {
    const { label, tone } = PHASE_DISPLAY[item.phase];
    const statusDetail = formatItemStatus(item);
    const missing = item.missing.length > 0 ? `, without the code of ${escapeInlineMarkdown(formatNameList(item.missing), 100)}` : "";
    return `${EMOJI[tone]} ${label}${statusDetail === label ? "" : `: ${escapeInlineMarkdown(statusDetail, 100)}`}${missing}`;
  };
  const formatBranch = ({ branch: name }) => name === null ? "" : links && view.shared ? `[branch](${formatRepositoryUrl(links, "tree", name)})` : formatCodeSpan(name);
  const formatRow = (item) => [
    escapeInlineMarkdown(item.id, 40),
    escapeInlineMarkdown(item.title, 100),
    formatStatus(item),
    escapeInlineMarkdown(formatNameList(item.depends_on), 100),
    ...view.shared ? [formatReference(links, "issues", item.issue)] : [],
    formatReference(links, "pull", item.pull_request) || formatBranch(item),
    item.verify,
    String(item.attempts)
  ];
  const header = [
    "Item",
    "Title",
    "Status",
    "Depends on",
    ...view.shared ? ["Issue", "Pull request"] : ["Branch"],
    "Verify",
    "Attempts"
  ];
  let visibleItems = view.items;
  let text = formatTable(header, visibleItems.map(formatRow), header.length - 1);
  while (text.length > maxLength && visibleItems.length > 0) {
    visibleItems = selectVisibleItems(view.items, Math.floor(0.95 * visibleItems.length * maxLength / text.length));
    text = formatTable(header, visibleItems.map(formatRow), header.length - 1);
  }
  return joinBlocks("### Items", text, formatOmissionNote(view.items.length - visibleItems.length, "item"));
}
function formatGraphSection(view, timeline) {
  const critical = getCriticalPathItems(timeline);
  const items = selectVisibleItems(view.items, MAX_NODES, new Set(critical));
  const nodes = items.map((item) => ({ ...item, tone: PHASE_DISPLAY[item.phase].tone }));
  const graph = formatFlowchart(nodes, critical, view.items.length);
  return graph && joinBlocks("### Graph", graph);
}
function formatTimelineSection(view, timeline) {
  const insights = formatUsageInsights(view, getCompletedTurns(view), timeline).map(
    ([topic, text]) => `- **${topic}:** ${escapeInlineMarkdown(text, 800)}`
  );
  return insights.length > 0 ? joinBlocks("### Where the time and the money went", insights.join("\n"), formatGanttChart(view, timeline)) : null;
}
function formatUsageSection(view, job, maxLength) {
  const turns = getCompletedTurns(view);
  if (turns.length === 0) return null;
  const total = computeUsageTotals(turns);
  const formatCells = (rows) => rows.map(([label, totals]) => [escapeInlineMarkdown(label, 80), ...formatUsageCells(totals)]);
  const formatSubtable = (groupLabel, rows) => formatTable([groupLabel, ...USAGE_COLUMNS], rows, 1);
  const jobRows = job === null ? [] : [["**This job**", ...formatUsageCells(computeUsageTotals(turns.filter((turn) => turn.job === job)))]];
  const caps = total.usage.usd === null ? "Cost is unknown, so only the token cap binds:" : `The caps are ${formatMoney(view.caps.usd)} and`;
  return joinBlocks(
    "### Usage",
    formatSubtable("Role", [
      ...formatCells(sumUsageByRole(turns).slice(0, 20)),
      ["**Whole run**", ...formatUsageCells(total)],
      ...jobRows
    ]),
    [formatUsageNote(total), `${caps} ${formatInteger(view.caps.tokens)} tokens.`].filter(Boolean).join(" "),
    formatDetails(
      "By item",
      truncateMarkdown(formatSubtable("Item", formatCells(sumUsageByItem(view, turns))), maxLength / 2)
    ),
    formatDetails(
      "By attempt",
      truncateMarkdown(formatSubtable("Attempt", formatCells(sumUsageByAttempt(view, turns))), maxLength / 2)
    )
  );
}

export {
  MAX_NODES,
  formatFlowchart,
  formatOutcomeSection,
  formatAttentionSection,
  formatPlanTable,
  formatPlanSection,
  formatItemsSection,
  formatGraphSection,
  formatTimelineSection,
  formatUsageSection
};
