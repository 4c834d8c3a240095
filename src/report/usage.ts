import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { RunView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import { filterTurnsByTag } from "./json.ts";
import { formatColumns, joinTerminalLines } from "./terminal.ts";
import { sumUsageByAttempt, sumUsageByRole, type UsageRows } from "./usage-tables.ts";
import { computeUsageTotals, formatUsageCells, formatUsageNote, isRework, USAGE_COLUMNS } from "./usage-totals.ts";

/** Formats usage by tag, then by item and attempt for one run, or by run for several. */
export function formatUsageTable(views: readonly RunView[], tagPrefix = ""): string {
  const turns = views.flatMap((view) => filterTurnsByTag(view, tagPrefix));
  if (turns.length === 0)
    return tagPrefix === ""
      ? "No turn has ended yet."
      : joinTerminalLines([`No turn has a tag that starts with "${toSingleLine(tagPrefix)}".`]);
  const [singleView] = views.length === 1 ? views : [];
  const total = computeUsageTotals(turns);
  const rework = computeUsageTotals(turns.filter(isRework));
  const formatCells = (rows: UsageRows): string[][] =>
    rows.map(([label, totals]) => [toSingleLine(label, 60), ...formatUsageCells(totals)]);
  const breakdown: UsageRows = singleView
    ? sumUsageByAttempt(singleView, turns)
    : views.map((view) => [view.run, computeUsageTotals(filterTurnsByTag(view, tagPrefix))]);
  const note = formatUsageNote(total);
  const rows = [
    ["Tag", ...USAGE_COLUMNS],
    ...formatCells([...sumUsageByRole(turns), ["total", total]]),
    ...formatCells(rework.turnCount > 0 ? [["of that, rework", rework]] : []),
    [],
    [singleView ? "Item" : "Run", ...USAGE_COLUMNS],
    ...formatCells(breakdown),
  ];
  return joinTerminalLines([...formatColumns(rows, 1), ...(note ? ["", note] : [])]);
}

function formatCsvField(value: string | number | null | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet evaluates a cell that starts like a formula, also after `;`, the separator in some locales.
  const text = toSingleLine(value).replace(/(^|;\s*)(?=[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Formats one row per turn. An unknown value is an empty cell. */
export function formatUsageCsv(views: readonly RunView[], tagPrefix = ""): string {
  const header = "run,item,title,attempt,tag,stage,purpose,started,seconds,input,output,cache_read,cache_write,usd";
  const rows = views.flatMap((view) => {
    const titles = new Map<string | null, string>(view.items.map(({ id, title }) => [id, title]));
    return filterTurnsByTag(view, tagPrefix).map(
      ({ item, attempt, startedAt, endedAt, turn: { tag, stage, purpose, usage } }) => [
        ...[view.run, item === ROOT_ITEM_ID ? null : item, titles.get(item), attempt, tag, stage.at(-1), purpose],
        ...[new Date(startedAt).toISOString(), Math.max(endedAt - startedAt, 0) / 1000],
        ...[usage?.input, usage?.output, usage?.cache_read, usage?.cache_write, usage?.usd],
      ],
    );
  });
  return joinTerminalLines([header, ...rows.map((row) => row.map(formatCsvField).join(","))]);
}
