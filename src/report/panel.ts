import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { ItemView, RunView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import {
  formatItemStatus,
  formatProgress,
  formatStepStage,
  getStepOwnerId,
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
  selectVisibleItems,
  type Tone,
} from "./display-text.ts";
import { formatCount, formatDuration, formatMoney, formatUsageWindow } from "./format.ts";
import {
  createTextStyles,
  getMaxDisplayWidth,
  padToWidth,
  type TerminalOptions,
  type TextStyles,
  truncateToWidth,
} from "./terminal.ts";
import { getLastStepTime } from "./timeline.ts";
import { computeUsageTotals, computeUsageTotalsByKey, formatUsageField, getMeteredTurns } from "./usage-totals.ts";

const SPINNER_FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const STATUS_ICONS: Record<Tone, string> = {
  idle: "○",
  busy: "●",
  review: "●",
  good: "✓",
  merged: "✓",
  warn: "!",
  bad: "✗",
};
const MIN_BAR_WIDTH = 12;
const MAX_BAR_WIDTH = 28;
export const FRAME_MS = 120;

export interface PanelOptions extends TerminalOptions {
  /** The current time, for the duration of running steps. */
  now?: number;
  /** The maximum number of lines. Set only for a live panel. */
  rows?: number;
  /** The agent's latest activity, by step id. */
  activity?: ReadonlyMap<number, string>;
}

function formatProgressBar(view: RunView, width: number, styles: TextStyles): string {
  // The run's final stages count as an extra half item, so that the bar is full only when the run is done.
  const totalUnits = view.items.length + (view.state === "done" ? 0 : 0.5) || 1;
  const itemsByTone = Map.groupBy(view.items, ({ phase }) =>
    phase === "dropped" ? "good" : PHASE_DISPLAY[phase].tone,
  );
  let cumulativeCount = 0;
  let barText = "";
  let filledWidth = 0;
  for (const tone of ["merged", "good", "review", "busy", "bad"] as const) {
    cumulativeCount += itemsByTone.get(tone)?.length ?? 0;
    const segmentWidth = Math.floor((width * cumulativeCount) / totalUnits) - filledWidth;
    if (segmentWidth > 0)
      barText += styles[tone]((tone === "good" || tone === "merged" ? "━" : "╍").repeat(segmentWidth));
    filledWidth += segmentWidth;
  }
  return barText + styles.idle("─".repeat(width - filledWidth));
}

function formatPanelHeader(view: RunView, now: number, columns: number, styles: TextStyles): string[] {
  const { label, tone } = RUN_STATE_DISPLAY[view.state];
  const total = computeUsageTotals(getMeteredTurns(view));
  const cost =
    total.turnCount === 0
      ? []
      : [
          total.usage.usd === null
            ? "cost unknown"
            : `${formatUsageField(total, "usd")} of ${formatMoney(view.caps.usd)}`,
        ];
  const metrics = [formatDuration(now - view.startedAt), ...cost].join(" · ");
  const progress = formatProgress(view);
  const availableWidth = columns - label.length - progress.length - 4;
  // The metrics move to their own line if they would make the bar narrower than `MIN_BAR_WIDTH`.
  const wrapsMetrics = availableWidth - metrics.length - 3 < MIN_BAR_WIDTH;
  const width = Math.max(
    Math.min(wrapsMetrics ? availableWidth : availableWidth - metrics.length - 3, MAX_BAR_WIDTH),
    MIN_BAR_WIDTH,
  );
  return [
    `${styles.bold("muster")} ${styles.idle(toSingleLine(`${view.run} · ${view.workflow} · ${view.base}`))}`,
    ...(view.goal === "" ? [] : [toSingleLine(view.goal, 300)]),
    "",
    `${formatProgressBar(view, width, styles)}  ${styles.bold(styles[tone](label))}: ${progress}${wrapsMetrics ? "" : ` · ${metrics}`}`,
    ...(wrapsMetrics ? [`${" ".repeat(width + 2)}${metrics}`] : []),
    ...view.usageWindows.map((window) => styles.warn(toSingleLine(formatUsageWindow(window)))),
  ].map((line) => truncateToWidth(line, columns));
}

/** Formats the run's header and one line per item. */
export function formatPanelLines(
  view: RunView,
  { color, columns = Infinity, rows = Infinity, ...options }: PanelOptions,
): string[] {
  const styles = createTextStyles(color);
  const isRunning = view.state === "running";
  const now = Math.max(isRunning ? (options.now ?? 0) : 0, getLastStepTime(view));
  const runningSteps = view.steps.filter(({ endedAt }) => endedAt === null);
  const totalsByItem = computeUsageTotalsByKey(getMeteredTurns(view), ({ item }) => item);
  const headerLines = formatPanelHeader(view, now, columns, styles);
  const hasRootTurns = view.rootItem.step !== null || totalsByItem.has(ROOT_ITEM_ID);
  const rootRows = hasRootTurns ? [{ ...view.rootItem, id: "run", title: "The run as a whole" }] : [];
  const runStep = runningSteps.find(({ item }) => item === null);
  const runStepLabel =
    runStep && (getStepOwnerId(runStep) === null ? "Checking the base" : `Merge train: ${formatStepStage(runStep)}`);
  const availableRows = rows - headerLines.length - 3 - rootRows.length;
  // Each running agent gets a second line for its activity, if enough rows are available.
  const visibleActivity = rows < Infinity && 2 * runningSteps.length <= availableRows ? options.activity : undefined;
  const items = selectVisibleItems(
    view.items,
    availableRows - (visibleActivity ? runningSteps.filter(({ turn }) => turn).length : 0),
  );

  const cells = [...rootRows, ...items].map((item: ItemView) => {
    const isRootItem = item === rootRows[0];
    const step = view.steps[item.step ?? -1];
    const totals = totalsByItem.get(isRootItem ? ROOT_ITEM_ID : item.id) ?? computeUsageTotals([]);
    const ms = totals.ms + (step?.turn ? now - step.startedAt : 0);
    const isIdleRoot = isRootItem && !step;
    const tone = isIdleRoot ? "idle" : isRootItem ? "busy" : PHASE_DISPLAY[item.phase].tone;
    const showsSpinner = step && isRunning && rows < Infinity;
    const pullSuffix = item.pull_request === null ? "" : ` · #${item.pull_request}`;
    const attemptsSuffix =
      item.status === "done" && item.attempts > 1 ? ` · ${formatCount(item.attempts, "attempt")}` : "";
    return {
      tone,
      icon: showsSpinner
        ? SPINNER_FRAMES.charAt(Math.floor(now / FRAME_MS) % SPINNER_FRAMES.length)
        : isIdleRoot
          ? "·"
          : STATUS_ICONS[tone],
      id: toSingleLine(item.id, 20),
      title: toSingleLine(item.title, 60),
      status: isIdleRoot
        ? formatCount(totals.turnCount, "turn")
        : toSingleLine(`${formatItemStatus(item)}${attemptsSuffix}${pullSuffix}`, 80),
      time: ms > 0 ? formatDuration(ms) : "",
      cost: totals.usage.usd === null ? "" : formatUsageField(totals, "usd"),
      activityText: step && visibleActivity?.get(step.id),
    } as const;
  });
  const getColumnWidth = (key: "id" | "title" | "status" | "time" | "cost"): number =>
    getMaxDisplayWidth(cells.map((cell) => cell[key]));
  const [idWidth, timeWidth, costWidth] = [
    getColumnWidth("id"),
    Math.max(getColumnWidth("time"), 7),
    getColumnWidth("cost"),
  ];
  const remainingWidth = columns - idWidth - timeWidth - costWidth - 10;
  // In a live panel the status column has a minimum width, so that columns do not shift when stages change.
  const statusWidth = Math.min(
    Math.max(getColumnWidth("status"), rows < Infinity ? 28 : 0),
    Math.max(remainingWidth - getColumnWidth("title"), Math.ceil(remainingWidth * 0.55)),
  );
  const titleWidth = Math.min(getColumnWidth("title"), columns === Infinity ? Infinity : remainingWidth - statusWidth);
  const lines = cells.flatMap((cell) => {
    const metrics =
      `${padToWidth(cell.time, timeWidth, "right")}  ${padToWidth(cell.cost, costWidth, "right")}`.trimEnd();
    const line = `${styles[cell.tone](cell.icon)} ${styles.bold(padToWidth(cell.id, idWidth))}  ${padToWidth(cell.title, titleWidth)}  ${styles[cell.tone](padToWidth(cell.status, statusWidth))}  ${styles.idle(metrics)}`;
    const activityLines = cell.activityText
      ? [styles.idle(truncateToWidth(`${" ".repeat(idWidth + 4)}└ ${cell.activityText}`, columns))]
      : [];
    return [remainingWidth < 16 ? truncateToWidth(line, columns) : line.trimEnd(), ...activityLines];
  });
  const hiddenCount = view.items.length - items.length;
  return [
    ...headerLines,
    "",
    ...(runStepLabel ? [styles.busy(truncateToWidth(`● ${runStepLabel}`, columns))] : []),
    ...lines,
    ...(hiddenCount > 0 ? [styles.idle(truncateToWidth(`  … and ${hiddenCount} more`, columns))] : []),
  ];
}
