import type { RunView } from "../engine/view/view.ts";
import { escapeInlineMarkdown, formatQuote, joinBlocks, truncateMarkdown } from "../util/markdown.ts";
import { toSingleLine } from "../util/text.ts";
import { formatCount, formatInteger, formatMoney } from "./format.ts";
import { computeItemDepths, findPlannedCriticalPath, type PlannedItem } from "./layers.ts";
import { formatFlowchart, MAX_NODES } from "./mermaid.ts";
import { formatPlanTable } from "./sections.ts";
import { formatPlanLines } from "./status.ts";
import { MAX_SUMMARY_LENGTH } from "./summary.ts";
import { formatTerminalQuote, joinTerminalLines } from "./terminal.ts";

const TITLE = "Dry run: no agent was called and nothing was written";
const NO_ITEMS_MESSAGE = "The designer would turn the goal into items, so they are not known yet.";

function getPlannedItems(view: RunView): PlannedItem[] {
  return view.items.length > 0 ? view.items : (view.plan?.items ?? []).map((item) => ({ ...item, after: [] }));
}

function listPlannedResources({ run, shared, creates, base }: RunView, itemCount: number): string[] {
  const formatPerItem = (noun: string): string =>
    itemCount === 0 ? `one ${noun} for each item` : formatCount(itemCount, noun);
  const branches = `branches under ${creates.branchPrefix.replace(run, "<run id>")}`;
  if (!shared) return [`local ${branches}; nothing on GitHub`];
  return [
    "a tracking issue",
    ...(creates.issues ? [formatPerItem("issue")] : []),
    branches,
    ...(creates.pulls === "none"
      ? []
      : [`${creates.pulls === "one" ? "one pull request" : formatPerItem("pull request")}, for ${base}`]),
  ];
}

function formatSettings({ workflow, base, caps }: RunView): string {
  return `Workflow ${workflow} on ${base}, capped at ${formatMoney(caps.usd)} and ${formatInteger(caps.tokens)} tokens.`;
}

export function formatPreviewText(view: RunView): string {
  const items = getPlannedItems(view);
  const depths = computeItemDepths(items);
  const levels = [...Map.groupBy(items, ({ id }) => depths.get(id) ?? 0)].sort(([a], [b]) => a - b);
  const formatNode = ({ id, depends_on }: PlannedItem): string =>
    depends_on.length > 0 ? `${id} (← ${depends_on.join(", ")})` : id;
  const graph = levels.map(
    ([depth, level]) => `  level ${depth + 1}: ${toSingleLine(level.map(formatNode).join(" · "), 2000)}`,
  );
  const path = `Critical path, by size: ${toSingleLine(findPlannedCriticalPath(items).join(" → "), 2000)}`;
  return joinTerminalLines([
    `${TITLE}.`,
    toSingleLine(formatSettings(view)),
    ...(view.goal === "" ? [] : formatTerminalQuote(view.goal)),
    "",
    ...(items.length === 0 ? [NO_ITEMS_MESSAGE] : [...formatPlanLines(items), "", "Graph:", ...graph, "", path]),
    "",
    "It would create:",
    ...listPlannedResources(view, items.length).map((line) => `  - ${toSingleLine(line)}`),
  ]);
}

export function formatPreviewMarkdown(view: RunView): string {
  const items = getPlannedItems(view);
  const path = findPlannedCriticalPath(items);
  const nodes = items.slice(0, MAX_NODES).map((item) => ({ ...item, tone: "idle" as const }));
  const text = joinBlocks(
    `## ${TITLE}`,
    view.goal !== "" && formatQuote(view.goal, 1000),
    escapeInlineMarkdown(formatSettings(view)),
    "It would create:",
    listPlannedResources(view, items.length)
      .map((line) => `- ${escapeInlineMarkdown(line)}`)
      .join("\n"),
    items.length === 0
      ? NO_ITEMS_MESSAGE
      : `**Critical path, by size:** ${escapeInlineMarkdown(path.join(" → "), 2000)}`,
    formatFlowchart(nodes, path, items.length),
    items.length > 0 && formatPlanTable(items),
  );
  return `${truncateMarkdown(text, MAX_SUMMARY_LENGTH)}\n`;
}
