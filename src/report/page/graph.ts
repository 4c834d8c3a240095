import type { ItemView } from "../../engine/view/view.ts";
import { toSingleLine } from "../../util/text.ts";
import { formatItemStatus, PHASE_DISPLAY } from "../display-text.ts";
import { computeItemDepths } from "../layers.ts";
import { truncateToWidth } from "../terminal.ts";
import { getItemAnchor, type Markup, renderHtml } from "./markup.ts";

const BOX = { width: 212, height: 54 };
const GAP = { x: 56, y: 22 };
const MARGIN = 14;

interface Point {
  x: number;
  y: number;
}

/** Assigns one column per depth. Each node takes the free grid row nearest to the mean row of its parents. */
function computeLayout(items: readonly ItemView[]): Map<string, Point> {
  const depths = computeItemDepths(items);
  const rows = new Map<string, number>();
  const positions = new Map<string, Point>();
  const getMeanParentRow = ({ depends_on, after }: ItemView): number => {
    const parents = [...depends_on, ...after].flatMap((id) => rows.get(id) ?? []);
    return parents.reduce((sum, row) => sum + row, 0) / Math.max(parents.length, 1);
  };
  for (const [depth, column] of [...Map.groupBy(items, ({ id }) => depths.get(id) ?? 0)].sort(([a], [b]) => a - b)) {
    let row = -1;
    for (const { id, preferredRow } of column
      .map((item) => ({ id: item.id, preferredRow: getMeanParentRow(item) }))
      .sort((a, b) => a.preferredRow - b.preferredRow)) {
      row = Math.max(row + 1, Math.floor(preferredRow));
      rows.set(id, row);
      positions.set(id, { x: MARGIN + depth * (BOX.width + GAP.x), y: MARGIN + row * (BOX.height + GAP.y) });
    }
  }
  return positions;
}

/** Returns an edge's SVG path. An edge that skips a column runs between two rows, so that it crosses no node. */
function computeEdgePath(from: Point, to: Point): string {
  const formatCurve = (x: number, y1: number, y2: number): string =>
    `C${x + GAP.x / 2},${y1} ${x + GAP.x / 2 - 8},${y2} ${x + GAP.x - 8},${y2}`;
  const [x, y1, y2] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
  if (to.x - x <= GAP.x) return `M${x},${y1} ${formatCurve(x, y1, y2)}`;
  const channelY = y1 + ((to.y < from.y ? -1 : 1) * (BOX.height + GAP.y)) / 2;
  return `M${x},${y1} ${formatCurve(x, y1, channelY)} H${to.x - GAP.x} ${formatCurve(to.x - GAP.x, channelY, y2)}`;
}

export function renderGraphSvg(items: readonly ItemView[], critical: readonly string[]): Markup {
  const positions = computeLayout(items);
  const getPosition = (id: string): Point => positions.get(id) ?? { x: 0, y: 0 };
  const criticalPredecessors = new Map(critical.map((id, index) => [id, critical[index - 1]]));
  const edges = items.flatMap(({ id, depends_on, after }) =>
    [...depends_on, ...after].map((from, index) => ({
      kind: criticalPredecessors.get(id) === from ? "critical" : index < depends_on.length ? "needs" : "follows",
      path: computeEdgePath(getPosition(from), getPosition(id)),
    })),
  );
  const sortedEdges = ["follows", "needs", "critical"].flatMap((kind) => edges.filter((edge) => edge.kind === kind));
  const renderNode = (item: ItemView): Markup => {
    const { x, y } = getPosition(item.id);
    const metadata = [
      toSingleLine(item.id, 12),
      formatItemStatus(item),
      ...(item.pull_request === null ? [] : [`#${item.pull_request}`]),
    ];
    return renderHtml`<a href="#${getItemAnchor(item.id)}"><g class="node ${PHASE_DISPLAY[item.phase].tone}" transform="translate(${x} ${y})">
<title>${toSingleLine(item.title, 300)}</title><rect width="${BOX.width}" height="${BOX.height}" rx="8"/>
<svg width="${BOX.width - 6}" height="${BOX.height}"><text class="name" x="12" y="23">${truncateToWidth(toSingleLine(item.title, 60), 27)}</text>
<text class="state" x="12" y="41">${truncateToWidth(toSingleLine(metadata.join(" · "), 60), 33)}</text></svg></g></a>`;
  };
  const getMaxCoordinate = (axis: keyof Point): number =>
    positions.values().reduce((max, position) => Math.max(max, position[axis]), 0);
  const [width, height] = [getMaxCoordinate("x") + BOX.width + MARGIN, getMaxCoordinate("y") + BOX.height + MARGIN];
  const renderArrowhead = (id: string): Markup =>
    renderHtml`<marker id="${id}" class="${id}" markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refY="4" orient="auto"><path d="M0,0 8,4 0,8z"/></marker>`;
  return renderHtml`<svg class="graph" role="img" aria-label="The items and their dependencies" viewBox="0 0 ${width} ${height}" style="max-width:${width}px;min-width:${Math.round(width * 0.72)}px">
<defs>${renderArrowhead("tip")}${renderArrowhead("critical-tip")}</defs>
${sortedEdges.map(({ kind, path }) => renderHtml`<path class="edge ${kind}" d="${path}"/>`)}${items.map(renderNode)}</svg>`;
}
