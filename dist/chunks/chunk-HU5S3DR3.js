import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createTextStyles,
  joinTerminalLines
} from "./chunk-2PHZOOR3.js";
import {
  formatRefusalLine
} from "./chunk-Q2HH7DAV.js";
import {
  PHASE_DISPLAY,
  describeStepOutcome,
  formatAttentionTitle,
  formatItemName,
  formatStepStage,
  getStepOwnerId
} from "./chunk-IEZ5ZKZU.js";
import {
  formatCost,
  formatDuration,
  formatUsageWindow
} from "./chunk-WF4KIH6U.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/report/log-lines.ts
var ACTIVITY_INTERVAL_MS = 3e4;
function createLineLogger(write, color, clock) {
  const styles = createTextStyles(color);
  const runningSteps = /* @__PURE__ */ new Map();
  const loggedStatuses = /* @__PURE__ */ new Map();
  let loggedAttention = /* @__PURE__ */ new Set();
  let loggedWindowLines = [];
  let seenStepCount = null;
  let startTime = 0;
  let hasLoggedHeader = false;
  function logLine(item, text, tone = "plain") {
    const time = formatDuration(clock() - startTime).padStart(7);
    write(
      `${joinTerminalLines([`${styles.idle(time)}  ${styles.bold(formatItemName(item).padEnd(7))}  ${styles[tone](toSingleLine(text, 240))}`])}
`
    );
  }
  function logStepEnd(step) {
    const { label, tone, summary } = describeStepOutcome(step);
    const usage = step.turn?.usage;
    const metrics = [
      formatDuration((step.endedAt ?? 0) - step.startedAt),
      ...usage && usage.usd !== null ? [formatCost(usage)] : []
    ];
    logLine(getStepOwnerId(step), `${formatStepStage(step)}: ${label} (${metrics.join(", ")}) ${summary}`, tone);
    for (const host of step.refusedHosts ?? []) logLine(step.item, formatRefusalLine(host), "warn");
  }
  function update(view) {
    const isFirstUpdate = seenStepCount === null;
    if (isFirstUpdate) startTime = clock();
    if (!hasLoggedHeader && view.state === "running") {
      hasLoggedHeader = true;
      logLine(view.rootItem.id, `${view.run}: workflow ${view.workflow} on ${view.base}`);
    }
    const newSteps = view.steps.slice(seenStepCount ?? 0).filter((step) => !isFirstUpdate || step.endedAt === null);
    seenStepCount = view.steps.length;
    const titles = new Map(view.items.map(({ id, title }) => [id, `: ${title}`]));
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
      const finalText = status === "done" || phase === "dropped" ? `${label}${pull === null ? "" : `, pull request #${pull}`}` : "";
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
  function logActivity(id, text) {
    const running = runningSteps.get(id);
    if (!running || clock() - running.lastLoggedAt < ACTIVITY_INTERVAL_MS) return;
    running.lastLoggedAt = clock();
    logLine(running.step.item, `\u2026 ${toSingleLine(text.slice(0, 1e3), 120)}`, "idle");
  }
  return { update, activity: logActivity, stop: () => {
  } };
}

export {
  createLineLogger
};
