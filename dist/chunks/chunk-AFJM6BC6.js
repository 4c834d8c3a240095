import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  filterTurnsByTag
} from "./chunk-GT7DKW6V.js";
import {
  formatColumns,
  joinTerminalLines
} from "./chunk-2PHZOOR3.js";
import {
  sumUsageByAttempt,
  sumUsageByRole
} from "./chunk-2OI4Z2K3.js";
import {
  USAGE_COLUMNS,
  computeUsageTotals,
  formatUsageCells,
  formatUsageNote,
  isRework
} from "./chunk-LTFT46W7.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/report/usage.ts
function formatUsageTable(views, tagPrefix = "") {
  const turns = views.flatMap((view) => filterTurnsByTag(view, tagPrefix));
  if (turns.length === 0)
    return tagPrefix === "" ? "No turn has ended yet." : joinTerminalLines([`No turn has a tag that starts with "${toSingleLine(tagPrefix)}".`]);
  const [singleView] = views.length === 1 ? views : [];
  const total = computeUsageTotals(turns);
  const rework = computeUsageTotals(turns.filter(isRework));
  const formatCells = (rows2) => rows2.map(([label, totals]) => [toSingleLine(label, 60), ...formatUsageCells(totals)]);
  const breakdown = singleView ? sumUsageByAttempt(singleView, turns) : views.map((view) => [view.run, computeUsageTotals(filterTurnsByTag(view, tagPrefix))]);
  const note = formatUsageNote(total);
  const rows = [
    ["Tag", ...USAGE_COLUMNS],
    ...formatCells([...sumUsageByRole(turns), ["total", total]]),
    ...formatCells(rework.turnCount > 0 ? [["of that, rework", rework]] : []),
    [],
    [singleView ? "Item" : "Run", ...USAGE_COLUMNS],
    ...formatCells(breakdown)
  ];
  return joinTerminalLines([...formatColumns(rows, 1), ...note ? ["", note] : []]);
}
function formatCsvField(value) {
  if (typeof value !== "string") return String(value ?? "");
  const text = toSingleLine(value).replace(/(^|;\s*)(?=[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
function formatUsageCsv(views, tagPrefix = "") {
  const header = "run,item,title,attempt,tag,stage,purpose,started,seconds,input,output,cache_read,cache_write,usd";
  const rows = views.flatMap((view) => {
    const titles = new Map(view.items.map(({ id, title }) => [id, title]));
    return filterTurnsByTag(view, tagPrefix).map(
      ({ item, attempt, startedAt, endedAt, turn: { tag, stage, purpose, usage } }) => [
        ...[view.run, item === ROOT_ITEM_ID ? null : item, titles.get(item), attempt, tag, stage.at(-1), purpose],
        ...[new Date(startedAt).toISOString(), Math.max(endedAt - startedAt, 0) / 1e3],
        ...[usage?.input, usage?.output, usage?.cache_read, usage?.cache_write, usage?.usd]
      ]
    );
  });
  return joinTerminalLines([header, ...rows.map((row) => row.map(formatCsvField).join(","))]);
}

export {
  formatUsageTable,
  formatUsageCsv
};
