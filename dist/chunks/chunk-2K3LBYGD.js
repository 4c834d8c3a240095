import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatTerminalQuote,
  joinTerminalLines
} from "./chunk-2PHZOOR3.js";
import {
  computeUsageTotals,
  formatUsageSummary,
  getCompletedTurns
} from "./chunk-LTFT46W7.js";
import {
  describeStepOutcome,
  formatItemStatus,
  formatNameList,
  formatStepStage
} from "./chunk-IEZ5ZKZU.js";
import {
  formatDuration,
  formatTimestamp
} from "./chunk-WF4KIH6U.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/report/logs.ts
function formatFindingLocation({ file, line }) {
  return file === null ? "" : `${file}${line === null ? "" : `:${line}`}`;
}
function formatResultDetails(result) {
  switch (result?.returns) {
    case "report":
      return result.value.concerns.map((concern) => `concern: ${concern}`);
    case "verdict":
      return [
        ...result.value.criteria.map(({ met, criterion, evidence }) => `${met ? "\u2713" : "\u2717"} ${criterion}: ${evidence}`),
        ...result.value.findings.map(
          (finding) => `${`${finding.severity} ${formatFindingLocation(finding)}`.trim()}: ${finding.message}`
        )
      ];
    case "standup":
      return result.value.reopen.map(({ id, note }) => `reopen ${id}: ${note}`);
    case "plan":
      return result.value.items.map(({ id, title }) => `item ${id}: ${title}`);
    default:
      return [];
  }
}
function formatItemLogs(view, itemId, findCheckLog = () => null) {
  const item = view.items.find(({ id }) => id === itemId) ?? (["run", "plan", ROOT_ITEM_ID].includes(itemId) ? view.rootItem : null);
  if (!item) {
    const validIds = toSingleLine(formatNameList([...view.items.map(({ id }) => id), "run"], 20));
    throw new InputError(`Run ${view.run} has no item "${toSingleLine(itemId, 80)}". Use one of: ${validIds}.`);
  }
  const isRootItem = item === view.rootItem;
  const steps = view.steps.filter(
    (step) => (step.item ?? ROOT_ITEM_ID) === item.id && (step.turn || step.kind === "verify")
  );
  const turns = new Map(getCompletedTurns(view).map((turn) => [turn.id, turn]));
  const formatStep = (step) => {
    const { label, summary } = describeStepOutcome(step);
    const turn = turns.get(step.id);
    const elapsed = step.endedAt === null ? [] : [formatDuration(step.endedAt - step.startedAt)];
    const metadata = [
      formatTimestamp(step.startedAt),
      ...elapsed,
      ...turn ? [turn.turn.tag, formatUsageSummary(computeUsageTotals([turn])).replace("1 turn \xB7 ", "")] : []
    ];
    const logFile = step.kind === "verify" ? findCheckLog(step.id) : null;
    const text = [
      summary,
      step.passed === false || step.flaky ? step.output : "",
      ...formatResultDetails(step.turn?.result)
    ].filter(Boolean).join("\n");
    return [
      "",
      toSingleLine(`${formatStepStage(step)}: ${label}`),
      `  ${toSingleLine(metadata.join(" \xB7 "))}`,
      ...text === "" ? [] : formatTerminalQuote(text),
      ...logFile ? [`  Whole output: ${logFile}`] : []
    ];
  };
  return joinTerminalLines([
    toSingleLine(isRootItem ? `Run ${view.run}` : `Item ${item.id}: ${item.title} (${formatItemStatus(item)})`),
    ...steps.length === 0 ? ["", "It has had no turn yet."] : steps.flatMap(formatStep)
  ]);
}

export {
  formatFindingLocation,
  formatItemLogs
};
