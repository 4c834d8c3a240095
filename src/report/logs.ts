import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { RunView, StepView } from "../engine/view/view.ts";
import type { Finding, Result } from "../schema/results.ts";
import { InputError } from "../util/errors.ts";
import { toSingleLine } from "../util/text.ts";
import { describeStepOutcome, formatItemStatus, formatNameList, formatStepStage } from "./display-text.ts";
import { formatDuration, formatTimestamp } from "./format.ts";
import { formatTerminalQuote, joinTerminalLines } from "./terminal.ts";
import { computeUsageTotals, formatUsageSummary, getCompletedTurns } from "./usage-totals.ts";

export function formatFindingLocation({ file, line }: Finding): string {
  return file === null ? "" : `${file}${line === null ? "" : `:${line}`}`;
}

/** Formats the fields of `result` other than its summary. */
function formatResultDetails(result: Result | null | undefined): string[] {
  switch (result?.returns) {
    case "report":
      return result.value.concerns.map((concern) => `concern: ${concern}`);
    case "verdict":
      return [
        ...result.value.criteria.map(({ met, criterion, evidence }) => `${met ? "✓" : "✗"} ${criterion}: ${evidence}`),
        ...result.value.findings.map(
          (finding) => `${`${finding.severity} ${formatFindingLocation(finding)}`.trim()}: ${finding.message}`,
        ),
      ];
    case "standup":
      return result.value.reopen.map(({ id, note }) => `reopen ${id}: ${note}`);
    case "plan":
      return result.value.items.map(({ id, title }) => `item ${id}: ${title}`);
    default:
      return [];
  }
}

/**
 * Formats an item's turns and `verify` steps, oldest first. An `itemId` of `run` or `plan` selects the root item.
 * `findCheckLog` returns the file that contains the whole output of a `verify` step, or null.
 */
export function formatItemLogs(
  view: RunView,
  itemId: string,
  findCheckLog: (step: number) => string | null = () => null,
): string {
  const item =
    view.items.find(({ id }) => id === itemId) ??
    (["run", "plan", ROOT_ITEM_ID].includes(itemId) ? view.rootItem : null);
  if (!item) {
    const validIds = toSingleLine(formatNameList([...view.items.map(({ id }) => id), "run"], 20));
    throw new InputError(`Run ${view.run} has no item "${toSingleLine(itemId, 80)}". Use one of: ${validIds}.`);
  }
  const isRootItem = item === view.rootItem;
  const steps = view.steps.filter(
    (step) => (step.item ?? ROOT_ITEM_ID) === item.id && (step.turn || step.kind === "verify"),
  );
  const turns = new Map(getCompletedTurns(view).map((turn) => [turn.id, turn]));
  const formatStep = (step: StepView): string[] => {
    const { label, summary } = describeStepOutcome(step);
    const turn = turns.get(step.id);
    const elapsed = step.endedAt === null ? [] : [formatDuration(step.endedAt - step.startedAt)];
    const metadata = [
      formatTimestamp(step.startedAt),
      ...elapsed,
      ...(turn ? [turn.turn.tag, formatUsageSummary(computeUsageTotals([turn])).replace("1 turn · ", "")] : []),
    ];
    const logFile = step.kind === "verify" ? findCheckLog(step.id) : null;
    const text = [
      summary,
      step.passed === false || step.flaky ? step.output : "",
      ...formatResultDetails(step.turn?.result),
    ]
      .filter(Boolean)
      .join("\n");
    return [
      "",
      toSingleLine(`${formatStepStage(step)}: ${label}`),
      `  ${toSingleLine(metadata.join(" · "))}`,
      ...(text === "" ? [] : formatTerminalQuote(text)),
      ...(logFile ? [`  Whole output: ${logFile}`] : []),
    ];
  };
  return joinTerminalLines([
    toSingleLine(isRootItem ? `Run ${view.run}` : `Item ${item.id}: ${item.title} (${formatItemStatus(item)})`),
    ...(steps.length === 0 ? ["", "It has had no turn yet."] : steps.flatMap(formatStep)),
  ]);
}
