import type { RunView, StepView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import {
  describeStepOutcome,
  formatAttentionTitle,
  formatItemName,
  formatStepStage,
  getStepOwnerId,
  PHASE_DISPLAY,
  type Tone,
} from "./display-text.ts";
import { formatCost, formatDuration, formatUsageWindow } from "./format.ts";
import { formatRefusalLine } from "./refusals.ts";
import { createTextStyles, joinTerminalLines } from "./terminal.ts";

/** The minimum interval between activity lines of one agent. */
const ACTIVITY_INTERVAL_MS = 30_000;

export interface Progress {
  update(view: RunView): void;
  activity(step: number, text: string): void;
  stop(): void;
}

/**
 * Logs one line per event. Each line starts with the time and the item, so that the lines of concurrent agents can
 * interleave.
 */
export function createLineLogger(write: (text: string) => void, color: boolean, clock: () => number): Progress {
  const styles = createTextStyles(color);
  const runningSteps = new Map<number, { step: StepView; lastLoggedAt: number }>();
  const loggedStatuses = new Map<string, string>();
  let loggedAttention = new Set<string>();
  let loggedWindowLines: string[] = [];
  let seenStepCount: number | null = null;
  let startTime = 0;
  let hasLoggedHeader = false;

  function logLine(item: string | null, text: string, tone: Tone | "plain" = "plain"): void {
    const time = formatDuration(clock() - startTime).padStart(7);
    write(
      `${joinTerminalLines([`${styles.idle(time)}  ${styles.bold(formatItemName(item).padEnd(7))}  ${styles[tone](toSingleLine(text, 240))}`])}\n`,
    );
  }

  function logStepEnd(step: StepView): void {
    const { label, tone, summary } = describeStepOutcome(step);
    const usage = step.turn?.usage;
    const metrics = [
      formatDuration((step.endedAt ?? 0) - step.startedAt),
      ...(usage && usage.usd !== null ? [formatCost(usage)] : []),
    ];
    logLine(getStepOwnerId(step), `${formatStepStage(step)}: ${label} (${metrics.join(", ")}) ${summary}`, tone);
    for (const host of step.refusedHosts ?? []) logLine(step.item, formatRefusalLine(host), "warn");
  }

  function update(view: RunView): void {
    const isFirstUpdate = seenStepCount === null;
    if (isFirstUpdate) startTime = clock();
    if (!hasLoggedHeader && view.state === "running") {
      hasLoggedHeader = true;
      logLine(view.rootItem.id, `${view.run}: workflow ${view.workflow} on ${view.base}`);
    }
    const newSteps = view.steps.slice(seenStepCount ?? 0).filter((step) => !isFirstUpdate || step.endedAt === null);
    seenStepCount = view.steps.length;
    const titles = new Map<string | null, string>(view.items.map(({ id, title }) => [id, `: ${title}`]));
    for (const step of [...[...runningSteps.keys()].flatMap((id) => view.steps[id] ?? []), ...newSteps]) {
      if (!step.turn && step.kind !== "verify") continue;
      if (!runningSteps.has(step.id) && (step.turn || step.train))
        logLine(getStepOwnerId(step), `${formatStepStage(step)} started${titles.get(step.item) ?? ""}`);
      if (step.endedAt !== null) {
        runningSteps.delete(step.id);
        logStepEnd(step);
      } else if (!runningSteps.has(step.id)) runningSteps.set(step.id, { step, lastLoggedAt: clock() });
    }
    for (const { id, status, phase, pull_request: pull, incompatibleChange } of view.items) {
      const { label, tone } = PHASE_DISPLAY[phase];
      const finalText =
        status === "done" || phase === "dropped" ? `${label}${pull === null ? "" : `, pull request #${pull}`}` : "";
      const statusText = incompatibleChange ? `fails verify together with ${incompatibleChange}` : finalText;
      if (!isFirstUpdate && statusText !== "" && statusText !== loggedStatuses.get(id))
        logLine(id, statusText, incompatibleChange ? "warn" : tone);
      loggedStatuses.set(id, statusText);
    }
    const windowLines = view.usageWindows.map(formatUsageWindow);
    for (const line of windowLines) if (!loggedWindowLines.includes(line)) logLine(view.rootItem.id, line, "warn");
    loggedWindowLines = windowLines;
    for (const attention of view.attention)
      if (!loggedAttention.has(formatAttentionTitle(attention)))
        logLine(attention.item, `${formatAttentionTitle(attention)}: ${attention.reason}`, "warn");
    loggedAttention = new Set(view.attention.map(formatAttentionTitle));
  }

  function logActivity(id: number, text: string): void {
    const running = runningSteps.get(id);
    if (!running || clock() - running.lastLoggedAt < ACTIVITY_INTERVAL_MS) return;
    running.lastLoggedAt = clock();
    logLine(running.step.item, `… ${toSingleLine(text.slice(0, 1000), 120)}`, "idle");
  }

  return { update, activity: logActivity, stop: () => {} };
}
