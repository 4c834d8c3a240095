import type { Attention } from "../engine/view/attention.ts";
import type { ItemView, RunView } from "../engine/view/view.ts";
import type { ItemSpec } from "../schema/results.ts";
import {
  escapeInlineMarkdown,
  formatCodeBlock,
  formatCodeSpan,
  formatDetails,
  formatQuote,
  formatTable,
  joinBlocks,
  truncateMarkdown,
} from "../util/markdown.ts";
import {
  formatAttentionTitle,
  formatHeadline,
  formatItemStatus,
  formatNameList,
  getPendingPlan,
  listAnsweredQuestions,
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
  selectVisibleItems,
  type Tone,
} from "./display-text.ts";
import { formatCount, formatDuration, formatInteger, formatMoney, formatUsageWindow } from "./format.ts";
import { formatRepositoryUrl, type Links } from "./links.ts";
import { formatFlowchart, formatGanttChart, MAX_NODES } from "./mermaid.ts";
import { formatNextStep } from "./next-steps.ts";
import { getCriticalPathItems, getLastStepTime, type Timeline } from "./timeline.ts";
import {
  formatUsageInsights,
  sumUsageByAttempt,
  sumUsageByItem,
  sumUsageByRole,
  type UsageRows,
} from "./usage-tables.ts";
import {
  computeUsageTotals,
  formatUsageCells,
  formatUsageNote,
  formatUsageSummary,
  getCompletedTurns,
  USAGE_COLUMNS,
} from "./usage-totals.ts";

const EMOJI: Record<Tone, string> = {
  idle: "⚪",
  busy: "🔵",
  review: "🟡",
  good: "✅",
  merged: "🟣",
  warn: "✋",
  bad: "🛑",
};

function formatReference(links: Links, kind: "issues" | "pull", number: number | null): string {
  if (number === null) return "";
  return links ? `[#${number}](${formatRepositoryUrl(links, kind, number)})` : `#${number}`;
}

/** Returns the leading `rows` that fit in `maxLength` characters. */
function takeRowsWithinLength(rows: string[], maxLength: number): string[] {
  let remainingLength = maxLength;
  return rows.filter((row) => {
    remainingLength -= row.length + 2;
    return remainingLength >= 0;
  });
}

function formatOmissionNote(count: number, noun: string): string | false {
  return (
    count > 0 &&
    `_Cut for size: ${formatCount(count, `more ${noun}`)}. \`muster status\` and \`muster report --html\` have all._`
  );
}

function formatUnverifiedMerge({ commit, passed }: RunView["unverifiedMerges"][number]): string {
  const result = passed === null ? "has yet to run on it" : `then ${passed ? "passed" : "failed"} on it`;
  return `**The merge commit ${commit} has a tree that was not verified before the merge.** \`verify\` ${result}.`;
}

export function formatOutcomeSection(view: RunView, links: Links): string {
  const { rootItem } = view;
  const metadata = [
    `Run ${formatCodeSpan(view.run)}`,
    `workflow ${formatCodeSpan(view.workflow)}`,
    `base ${formatCodeSpan(view.base)}`,
    view.steps.length > 0 && formatDuration(getLastStepTime(view) - view.startedAt),
    formatUsageSummary(computeUsageTotals(getCompletedTurns(view))),
  ];
  return joinBlocks(
    `## ${EMOJI[RUN_STATE_DISPLAY[view.state].tone]} ${formatHeadline(view)}`,
    view.goal !== "" && formatQuote(view.goal, 1000),
    metadata.filter(Boolean).join(" · "),
    ...view.usageWindows.map((window) => escapeInlineMarkdown(formatUsageWindow(window), 200)),
    ...view.unverifiedMerges.slice(-20).map(formatUnverifiedMerge),
    rootItem.step !== null && `Now: ${escapeInlineMarkdown(formatItemStatus(rootItem), 200)}.`,
    rootItem.pull_request !== null &&
      `One pull request carries it all: ${formatReference(links, "pull", rootItem.pull_request)}.`,
    rootItem.pull_request === null &&
      rootItem.branch !== null &&
      `Branch ${formatCodeSpan(rootItem.branch)} carries it all.`,
  );
}

export function formatAttentionSection(view: RunView, links: Links, maxLength: number): string | null {
  if (view.attention.length === 0) return null;
  const items = new Map(view.items.map((item) => [item.id, item]));
  const formatEntry = (attention: Attention): string => {
    const { cause, reason } = attention;
    const item = items.get(attention.item);
    const titleSuffix = item
      ? `: ${escapeInlineMarkdown(item.title, 120)} ${formatReference(links, "issues", item.issue)}`.trimEnd()
      : "";
    const isCommandOutput = cause === "verify" || cause === "base" || cause === "ci" || cause === "push";
    const reasonBlock = isCommandOutput ? formatCodeBlock(reason, 3000) : formatQuote(reason, 1500);
    return joinBlocks(
      `**${escapeInlineMarkdown(formatAttentionTitle(attention))}**${titleSuffix}`,
      reasonBlock,
      formatNextStep(attention, view),
    );
  };
  const entries = takeRowsWithinLength(view.attention.slice(0, 200).map(formatEntry), maxLength);
  return joinBlocks(
    "### Needs a person",
    ...entries,
    formatOmissionNote(view.attention.length - entries.length, "stop"),
  );
}

export function formatPlanTable(items: readonly ItemSpec[]): string {
  const formatRow = ({ id, title, depends_on, size, criteria }: ItemSpec): string[] => [
    escapeInlineMarkdown(id, 40),
    escapeInlineMarkdown(title, 120),
    escapeInlineMarkdown(formatNameList(depends_on, 20), 200),
    size,
    escapeInlineMarkdown(criteria.join("; "), 600),
  ];
  return formatTable(["Item", "Title", "Depends on", "Size", "Criteria"], items.map(formatRow));
}

export function formatPlanSection(view: RunView, maxLength: number): string | null {
  const plan = getPendingPlan(view);
  const decisions = listAnsweredQuestions(view).map(({ question, answer }) => [
    escapeInlineMarkdown(question, 500),
    escapeInlineMarkdown(answer, 500),
  ]);
  const nodes = plan?.items.slice(0, MAX_NODES).map((item) => ({ ...item, after: [], tone: "idle" as const }));
  return joinBlocks(
    decisions.length > 0 &&
      truncateMarkdown(
        joinBlocks("### Questions and answers", formatTable(["Question", "Answer"], decisions)),
        maxLength / 4,
      ),
    plan && "### The plan",
    plan?.spec && truncateMarkdown(formatQuote(plan.spec, maxLength / 8), maxLength / 4),
    plan &&
      truncateMarkdown(
        joinBlocks(formatPlanTable(plan.items), formatFlowchart(nodes ?? [], [], plan.items.length)),
        maxLength / 2,
      ),
  );
}

export function formatItemsSection(view: RunView, links: Links, maxLength: number): string | null {
  if (view.items.length === 0) return null;
  const formatStatus = (item: ItemView): string => {
    const { label, tone } = PHASE_DISPLAY[item.phase];
    const statusDetail = formatItemStatus(item);
    const missing =
      item.missing.length > 0 ? `, without the code of ${escapeInlineMarkdown(formatNameList(item.missing), 100)}` : "";
    return `${EMOJI[tone]} ${label}${statusDetail === label ? "" : `: ${escapeInlineMarkdown(statusDetail, 100)}`}${missing}`;
  };
  const formatBranch = ({ branch: name }: ItemView): string =>
    name === null
      ? ""
      : links && view.shared
        ? `[branch](${formatRepositoryUrl(links, "tree", name)})`
        : formatCodeSpan(name);
  const formatRow = (item: ItemView): string[] => [
    escapeInlineMarkdown(item.id, 40),
    escapeInlineMarkdown(item.title, 100),
    formatStatus(item),
    escapeInlineMarkdown(formatNameList(item.depends_on), 100),
    ...(view.shared ? [formatReference(links, "issues", item.issue)] : []),
    formatReference(links, "pull", item.pull_request) || formatBranch(item),
    item.verify,
    String(item.attempts),
  ];
  const header = [
    "Item",
    "Title",
    "Status",
    "Depends on",
    ...(view.shared ? ["Issue", "Pull request"] : ["Branch"]),
    "Verify",
    "Attempts",
  ];
  let visibleItems = view.items;
  let text = formatTable(header, visibleItems.map(formatRow), header.length - 1);
  while (text.length > maxLength && visibleItems.length > 0) {
    visibleItems = selectVisibleItems(view.items, Math.floor((0.95 * visibleItems.length * maxLength) / text.length));
    text = formatTable(header, visibleItems.map(formatRow), header.length - 1);
  }
  return joinBlocks("### Items", text, formatOmissionNote(view.items.length - visibleItems.length, "item"));
}

export function formatGraphSection(view: RunView, timeline: Timeline): string | null {
  const critical = getCriticalPathItems(timeline);
  const items = selectVisibleItems(view.items, MAX_NODES, new Set(critical));
  const nodes = items.map((item) => ({ ...item, tone: PHASE_DISPLAY[item.phase].tone }));
  const graph = formatFlowchart(nodes, critical, view.items.length);
  return graph && joinBlocks("### Graph", graph);
}

export function formatTimelineSection(view: RunView, timeline: Timeline): string | null {
  const insights = formatUsageInsights(view, getCompletedTurns(view), timeline).map(
    ([topic, text]) => `- **${topic}:** ${escapeInlineMarkdown(text, 800)}`,
  );
  return insights.length > 0
    ? joinBlocks("### Where the time and the money went", insights.join("\n"), formatGanttChart(view, timeline))
    : null;
}

/** If `job` (a workflow run id) is set, adds a row with that job's usage below the run's total. */
export function formatUsageSection(view: RunView, job: string | null, maxLength: number): string | null {
  const turns = getCompletedTurns(view);
  if (turns.length === 0) return null;
  const total = computeUsageTotals(turns);
  const formatCells = (rows: UsageRows): string[][] =>
    rows.map(([label, totals]) => [escapeInlineMarkdown(label, 80), ...formatUsageCells(totals)]);
  const formatSubtable = (groupLabel: string, rows: string[][]): string =>
    formatTable([groupLabel, ...USAGE_COLUMNS], rows, 1);
  const jobRows =
    job === null
      ? []
      : [["**This job**", ...formatUsageCells(computeUsageTotals(turns.filter((turn) => turn.job === job)))]];
  const caps =
    total.usage.usd === null
      ? "Cost is unknown, so only the token cap binds:"
      : `The caps are ${formatMoney(view.caps.usd)} and`;
  return joinBlocks(
    "### Usage",
    formatSubtable("Role", [
      ...formatCells(sumUsageByRole(turns).slice(0, 20)),
      ["**Whole run**", ...formatUsageCells(total)],
      ...jobRows,
    ]),
    [formatUsageNote(total), `${caps} ${formatInteger(view.caps.tokens)} tokens.`].filter(Boolean).join(" "),
    formatDetails(
      "By item",
      truncateMarkdown(formatSubtable("Item", formatCells(sumUsageByItem(view, turns))), maxLength / 2),
    ),
    formatDetails(
      "By attempt",
      truncateMarkdown(formatSubtable("Attempt", formatCells(sumUsageByAttempt(view, turns))), maxLength / 2),
    ),
  );
}
