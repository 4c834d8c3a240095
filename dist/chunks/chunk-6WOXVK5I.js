import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createTextStyles,
  getMaxDisplayWidth,
  padToWidth,
  truncateToWidth
} from "./chunk-2PHZOOR3.js";
import {
  getLastStepTime
} from "./chunk-4VHNKSWM.js";
import {
  computeUsageTotals,
  computeUsageTotalsByKey,
  formatUsageField,
  getMeteredTurns
} from "./chunk-LTFT46W7.js";
import {
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
  formatItemStatus,
  formatProgress,
  formatStepStage,
  getStepOwnerId,
  selectVisibleItems
} from "./chunk-IEZ5ZKZU.js";
import {
  formatCount,
  formatDuration,
  formatMoney,
  formatUsageWindow
} from "./chunk-WF4KIH6U.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/report/panel.ts
var SPINNER_FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var STATUS_ICONS = {
  idle: "\u25CB",
  busy: "\u25CF",
  review: "\u25CF",
  good: "\u2713",
  merged: "\u2713",
  warn: "!",
  bad: "\u2717"
};
var MIN_BAR_WIDTH = 12;
var MAX_BAR_WIDTH = 28;
var FRAME_MS = 120;
function formatProgressBar(view, width, styles) {
  const totalUnits = view.items.length + (view.state === "done" ? 0 : 0.5) || 1;
  const itemsByTone = Map.groupBy(
    view.items,
    ({ phase }) => phase === "dropped" ? "good" : PHASE_DISPLAY[phase].tone
  );
  let cumulativeCount = 0;
  let barText = "";
  let filledWidth = 0;
  for (const tone of ["merged", "good", "review", "busy", "bad"]) {
    cumulativeCount += itemsByTone.get(tone)?.length ?? 0;
    const segmentWidth = Math.floor(width * cumulativeCount / totalUnits) - filledWidth;
    if (segmentWidth > 0)
      barText += styles[tone]((tone === "good" || tone === "merged" ? "\u2501" : "\u254D").repeat(segmentWidth));
    filledWidth += segmentWidth;
  }
  return barText + styles.idle("\u2500".repeat(width - filledWidth));
}
function formatPanelHeader(view, now, columns, styles) {
  const { label, tone } = RUN_STATE_DISPLAY[view.state];
  const total = computeUsageTotals(getMeteredTurns(view));
  const cost = total.turnCount === 0 ? [] : [
    total.usage.usd === null ? "cost unknown" : `${formatUsageField(total, "usd")} of ${formatMoney(view.caps.usd)}`
  ];
  const metrics = [formatDuration(now - view.startedAt), ...cost].join(" \xB7 ");
  const progress = formatProgress(view);
  const availableWidth = columns - label.length - progress.length - 4;
  const wrapsMetrics = availableWidth - metrics.length - 3 < MIN_BAR_WIDTH;
  const width = Math.max(
    Math.min(wrapsMetrics ? availableWidth : availableWidth - metrics.length - 3, MAX_BAR_WIDTH),
    MIN_BAR_WIDTH
  );
  return [
    `${styles.bold("muster")} ${styles.idle(toSingleLine(`${view.run} \xB7 ${view.workflow} \xB7 ${view.base}`))}`,
    ...view.goal === "" ? [] : [toSingleLine(view.goal, 300)],
    "",
    `${formatProgressBar(view, width, styles)}  ${styles.bold(styles[tone](label))}: ${progress}${wrapsMetrics ? "" : ` \xB7 ${metrics}`}`,
    ...wrapsMetrics ? [`${" ".repeat(width + 2)}${metrics}`] : [],
    ...view.usageWindows.map((window) => styles.warn(toSingleLine(formatUsageWindow(window))))
  ].map((line) => truncateToWidth(line, columns));
}
function formatPanelLines(view, { color, columns = Infinity, rows = Infinity, ...options }) {
  const styles = createTextStyles(color);
  const isRunning = view.state === "running";
  const now = Math.max(isRunning ? options.now ?? 0 : 0, getLastStepTime(view));
  const runningSteps = view.steps.filter(({ endedAt }) => endedAt === null);
  const totalsByItem = computeUsageTotalsByKey(getMeteredTurns(view), ({ item }) => item);
  const headerLines = formatPanelHeader(view, now, columns, styles);
  const hasRootTurns = view.rootItem.step !== null || totalsByItem.has(ROOT_ITEM_ID);
  const rootRows = hasRootTurns ? [{ ...view.rootItem, id: "run", title: "The run as a whole" }] : [];
  const runStep = runningSteps.find(({ item }) => item === null);
  const runStepLabel = runStep && (getStepOwnerId(runStep) === null ? "Checking the base" : `Merge train: ${formatStepStage(runStep)}`);
  const availableRows = rows - headerLines.length - 3 - rootRows.length;
  const visibleActivity = rows < Infinity && 2 * runningSteps.length <= availableRows ? options.activity : void 0;
  const items = selectVisibleItems(
    view.items,
    availableRows - (visibleActivity ? runningSteps.filter(({ turn }) => turn).length : 0)
  );
  const cells = [...rootRows, ...items].map((item) => {
    const isRootItem = item === rootRows[0];
    const step = view.steps[item.step ?? -1];
    const totals = totalsByItem.get(isRootItem ? ROOT_ITEM_ID : item.id) ?? computeUsageTotals([]);
    const ms = totals.ms + (step?.turn ? now - step.startedAt : 0);
    const isIdleRoot = isRootItem && !step;
    const tone = isIdleRoot ? "idle" : isRootItem ? "busy" : PHASE_DISPLAY[item.phase].tone;
    const showsSpinner = step && isRunning && rows < Infinity;
    const pullSuffix = item.pull_request === null ? "" : ` \xB7 #${item.pull_request}`;
    const attemptsSuffix = item.status === "done" && item.attempts > 1 ? ` \xB7 ${formatCount(item.attempts, "attempt")}` : "";
    return {
      tone,
      icon: showsSpinner ? SPINNER_FRAMES.charAt(Math.floor(now / FRAME_MS) % SPINNER_FRAMES.length) : isIdleRoot ? "\xB7" : STATUS_ICONS[tone],
      id: toSingleLine(item.id, 20),
      title: toSingleLine(item.title, 60),
      status: isIdleRoot ? formatCount(totals.turnCount, "turn") : toSingleLine(`${formatItemStatus(item)}${attemptsSuffix}${pullSuffix}`, 80),
      time: ms > 0 ? formatDuration(ms) : "",
      cost: totals.usage.usd === null ? "" : formatUsageField(totals, "usd"),
      activityText: step && visibleActivity?.get(step.id)
    };
  });
  const getColumnWidth = (key) => getMaxDisplayWidth(cells.map((cell) => cell[key]));
  const [idWidth, timeWidth, costWidth] = [
    getColumnWidth("id"),
    Math.max(getColumnWidth("time"), 7),
    getColumnWidth("cost")
  ];
  const remainingWidth = columns - idWidth - timeWidth - costWidth - 10;
  const statusWidth = Math.min(
    Math.max(getColumnWidth("status"), rows < Infinity ? 28 : 0),
    Math.max(remainingWidth - getColumnWidth("title"), Math.ceil(remainingWidth * 0.55))
  );
  const titleWidth = Math.min(getColumnWidth("title"), columns === Infinity ? Infinity : remainingWidth - statusWidth);
  const lines = cells.flatMap((cell) => {
    const metrics = `${padToWidth(cell.time, timeWidth, "right")}  ${padToWidth(cell.cost, costWidth, "right")}`.trimEnd();
    const line = `${styles[cell.tone](cell.icon)} ${styles.bold(padToWidth(cell.id, idWidth))}  ${padToWidth(cell.title, titleWidth)}  ${styles[cell.tone](padToWidth(cell.status, statusWidth))}  ${styles.idle(metrics)}`;
    const activityLines = cell.activityText ? [styles.idle(truncateToWidth(`${" ".repeat(idWidth + 4)}\u2514 ${cell.activityText}`, columns))] : [];
    return [remainingWidth < 16 ? truncateToWidth(line, columns) : line.trimEnd(), ...activityLines];
  });
  const hiddenCount = view.items.length - items.length;
  return [
    ...headerLines,
    "",
    ...runStepLabel ? [styles.busy(truncateToWidth(`\u25CF ${runStepLabel}`, columns))] : [],
    ...lines,
    ...hiddenCount > 0 ? [styles.idle(truncateToWidth(`  \u2026 and ${hiddenCount} more`, columns))] : []
  ];
}

export {
  FRAME_MS,
  formatPanelLines
};
