import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatPanelLines
} from "./chunk-6WOXVK5I.js";
import {
  createTextStyles,
  formatColumns,
  formatTerminalQuote,
  joinTerminalLines
} from "./chunk-2PHZOOR3.js";
import {
  excerptLines
} from "./chunk-6QTUBPMO.js";
import {
  formatRefusalLine,
  listRefusedHosts
} from "./chunk-Q2HH7DAV.js";
import {
  computeUsageTotals,
  formatUsageNote,
  formatUsageSummary,
  getCompletedTurns,
  isRework
} from "./chunk-LTFT46W7.js";
import {
  formatAttentionTitle,
  formatLogsCommand,
  formatNameList,
  formatNextStep,
  getPendingPlan,
  listAnsweredQuestions
} from "./chunk-IEZ5ZKZU.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";
import {
  toSingleLine,
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";

// src/report/status.ts
var MAX_REASON_LINES = 20;
var MAX_REASON_LINE_LENGTH = 400;
function formatPlanLines(items) {
  const rows = items.map(({ id, title, size, depends_on }) => [
    toSingleLine(id, 40),
    toSingleLine(title, 60),
    size,
    toSingleLine(formatNameList(depends_on, 12))
  ]);
  return formatColumns([["Item", "Title", "Size", "Depends on"], ...rows]).map((line) => `  ${line}`);
}
function formatReasonLines({ reason }, view) {
  const fullReason = truncateWithEllipsis(reason, 1e4).trim();
  const check = view.steps.findLast(
    ({ kind, passed, output }) => kind === "verify" && passed === false && output && reason.includes(output.trim().slice(-1e3))
  );
  const excerpt = excerptLines(reason.trim(), MAX_REASON_LINES).replace(
    /.+/g,
    (line) => truncateWithEllipsis(line, MAX_REASON_LINE_LENGTH)
  );
  if (!check || excerpt === fullReason) return formatTerminalQuote(fullReason);
  return [...formatTerminalQuote(excerpt), `  ${formatLogsCommand(check.item ?? ROOT_ITEM_ID, view)} shows more.`];
}
function formatStatusText(view, options) {
  const styles = createTextStyles(options.color);
  const formatSection = (title, lines) => lines.length > 0 ? ["", styles.bold(title), ...lines] : [];
  const plan = getPendingPlan(view);
  const turns = getCompletedTurns(view);
  const rework = computeUsageTotals(turns.filter(isRework));
  const total = computeUsageTotals(turns);
  const usageNote = formatUsageNote(total);
  const branches = view.shared ? [] : [...new Set([...view.items, view.rootItem].flatMap(({ branch }) => branch ?? []))];
  const canLand = view.state === "done" && view.items.some(({ phase }) => phase === "accepted");
  return joinTerminalLines([
    ...formatPanelLines(view, options),
    ...turns.length > 0 ? ["", `Spent: ${formatUsageSummary(total)}`] : [],
    ...rework.turnCount > 0 ? [`Of that, rework: ${formatUsageSummary(rework)}`] : [],
    ...usageNote ? [styles.idle(usageNote)] : [],
    ...formatSection(
      "Questions and answers",
      listAnsweredQuestions(view).flatMap(({ question, answer }) => [
        `  - ${toSingleLine(question, 400)}`,
        `    \u2192 ${toSingleLine(answer, 400)}`
      ])
    ),
    ...formatSection(
      "The plan",
      plan ? [...plan.spec === "" ? [] : [...formatTerminalQuote(plan.spec), ""], ...formatPlanLines(plan.items)] : []
    ),
    ...formatSection(
      "Branches",
      branches.map((branch) => `  ${toSingleLine(branch)}`)
    ),
    ...formatSection(
      "Network",
      listRefusedHosts(view).map((host) => `  ${formatRefusalLine(host)}`)
    ),
    ...view.attention.flatMap((attention) => [
      "",
      styles.bold(styles.warn(`! ${formatAttentionTitle(attention)}`)),
      ...formatReasonLines(attention, view),
      `  ${formatNextStep(attention, view, "terminal")}`
    ]),
    ...canLand ? ["", `To merge what is accepted, run \`muster land ${view.run}\`.`] : []
  ]);
}

export {
  formatPlanLines,
  formatStatusText
};
