import type { RunView, StepView } from "../engine/view/view.ts";
import type { ItemSpec } from "../schema/results.ts";
import { joinBlocks } from "../util/markdown.ts";
import { toSingleLine } from "../util/text.ts";
import { describeStepOutcome, formatItemName, getStepOwnerId, type Tone } from "./display-text.ts";
import { formatCount } from "./format.ts";
import type { Timeline } from "./timeline.ts";

// Mermaid rejects more than 500 edges or 50,000 characters, and is unreadable well below those limits.
export const MAX_NODES = 50;
const MAX_EDGES = 200;
const MAX_LANES = 20;
const MAX_BARS = 120;
const MAX_LABEL_LENGTH = 200;
// Also matches some spaces. Otherwise "fix (a)" would be encoded as the closing keyword "fix #40;", and "direction TB"
// parsed as a statement.
const UNSAFE_CHARACTER =
  /[^\p{L}\p{N} ,·…✗]|(?<=close[sd]?|fix(?:e[sd])?|resolve[sd]?) (?!\w+(?: |$))|(?<=direction) /giu;
const DAY_MS = 86_400_000;

const NODE_COLORS: Record<Tone, [fill: string, stroke: string]> = {
  idle: ["#f6f8fa", "#8c959f"],
  busy: ["#ddf4ff", "#0969da"],
  review: ["#fff8c5", "#9a6700"],
  good: ["#dafbe1", "#1a7f37"],
  merged: ["#fbefff", "#8250df"],
  warn: ["#fff1e5", "#bc4c00"],
  bad: ["#ffebe9", "#cf222e"],
};

const GANTT_CONFIG = {
  gantt: { displayMode: "compact", leftPadding: 190 },
  themeVariables: { critBkgColor: "#f0718f", critBorderColor: "#d1335b" },
};

type GraphNode = Pick<ItemSpec, "id" | "title" | "depends_on"> & { after: string[]; tone: Tone };

/**
 * Encodes `UNSAFE_CHARACTER` matches as character codes, because Mermaid interprets Markdown, HTML, math and icons in a
 * label.
 */
function encodeLabel(text: string, maxLength: number): string {
  const encoded = toSingleLine(text, maxLength).replace(
    UNSAFE_CHARACTER,
    (character) => `#${character.codePointAt(0)};`,
  );
  return encoded.length > MAX_LABEL_LENGTH ? encodeLabel(text, Math.floor(maxLength * 0.75)) : encoded;
}

function formatMermaidBlock(lines: string[]): string {
  return `\`\`\`mermaid\n${lines.join("\n  ")}\n\`\`\``;
}

/**
 * `nodes` holds at most `MAX_NODES` of `totalItemCount` items. Thick arrows are the critical path; dotted ones are
 * ordering constraints.
 */
export function formatFlowchart(
  nodes: readonly GraphNode[],
  critical: readonly string[],
  totalItemCount: number,
): string | null {
  if (nodes.length === 0) return null;
  const nodeIds = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const criticalPredecessors = new Map(critical.map((id, index) => [id, critical[index - 1]]));
  const edges = nodes.flatMap(({ id, depends_on, after }) => {
    const createEdgeFormatter = (arrow: string) => (from: string) =>
      nodeIds.has(from)
        ? [`${nodeIds.get(from)} ${criticalPredecessors.get(id) === from ? "==>" : arrow} ${nodeIds.get(id)}`]
        : [];
    return [...depends_on.flatMap(createEdgeFormatter("-->")), ...after.flatMap(createEdgeFormatter("-.->"))];
  });
  const styles = Object.entries(NODE_COLORS).flatMap(([tone, [fill, stroke]]) => {
    const members = nodes.filter((node) => node.tone === tone).map(({ id }) => nodeIds.get(id));
    const style = `classDef ${tone} fill:${fill},stroke:${stroke},color:#1f2328`;
    return members.length > 0 ? [style, `class ${members.join(",")} ${tone}`] : [];
  });
  const boxes = nodes.map(({ id, title }) => `${nodeIds.get(id)}["${encodeLabel(`${id} · ${title}`, 56)}"]`);
  const drawnEdges = edges.slice(0, MAX_EDGES);
  const isTruncated = nodes.length < totalItemCount || drawnEdges.length < edges.length;
  return joinBlocks(
    formatMermaidBlock(["flowchart LR", ...boxes, ...drawnEdges, ...styles]),
    isTruncated &&
      `_The graph is cut to ${nodes.length} of ${formatCount(totalItemCount, "item")} and ${formatCount(drawnEdges.length, "arrow")}. \`muster report --html\` draws all._`,
  );
}

export function formatGanttChart(view: RunView, { start, end, lanes, critical }: Timeline): string | null {
  if (lanes.size === 0 || end === start) return null;
  const criticalItemIds = new Set([...critical].map(getStepOwnerId));
  const selectedLanes = new Set([...new Set([...criticalItemIds, ...lanes.keys()])].slice(0, MAX_LANES));
  const titles = new Map<string | null, string>(view.items.map(({ id, title }) => [id, `${id} · ${title}`]));
  // The timestamp has no time zone, so the axis starts at 00:00 for every reader.
  const formatTime = (timestamp: number): string =>
    new Date(Date.UTC(2001, 0, 1) + Math.max(timestamp - start, 0)).toISOString().slice(0, 23);
  const formatBar = (step: StepView): string => {
    const tag = critical.has(step) ? "crit, " : step.turn?.result?.returns === "report" ? "" : "active, ";
    const mark = ["warn", "bad"].includes(describeStepOutcome(step).tone) ? " ✗" : "";
    const endTime = Math.max(step.endedAt ?? end, step.startedAt + 1);
    // A name that starts with a character code cannot be parsed as a Mermaid keyword.
    return `#8203;${encodeLabel(`${step.turn?.stage.at(-1) ?? "verify"}${mark}`, 20)} :${tag}${formatTime(step.startedAt)}, ${formatTime(endTime)}`;
  };
  const lines: string[] = [];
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
      ...lines,
    ]),
    `_Red is the critical path.${drawnLaneCount < lanes.size ? ` The timeline is cut to ${drawnLaneCount} of ${formatCount(lanes.size, "row")}.` : ""}_`,
  );
}
