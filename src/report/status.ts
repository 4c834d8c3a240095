import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { Attention } from "../engine/view/attention.ts";
import type { RunView } from "../engine/view/view.ts";
import type { ItemSpec } from "../schema/results.ts";
import { excerptLines } from "../util/excerpt.ts";
import { toSingleLine, truncateWithEllipsis } from "../util/text.ts";
import { formatAttentionTitle, formatNameList, getPendingPlan, listAnsweredQuestions } from "./display-text.ts";
import { formatLogsCommand, formatNextStep } from "./next-steps.ts";
import { formatPanelLines, type PanelOptions } from "./panel.ts";
import { formatRefusalLine, listRefusedHosts } from "./refusals.ts";
import { createTextStyles, formatColumns, formatTerminalQuote, joinTerminalLines } from "./terminal.ts";
import {
  computeUsageTotals,
  formatUsageNote,
  formatUsageSummary,
  getCompletedTurns,
  isRework,
} from "./usage-totals.ts";

const MAX_REASON_LINES = 20;
const MAX_REASON_LINE_LENGTH = 400;

export function formatPlanLines(items: readonly ItemSpec[]): string[] {
  const rows = items.map(({ id, title, size, depends_on }) => [
    toSingleLine(id, 40),
    toSingleLine(title, 60),
    size,
    toSingleLine(formatNameList(depends_on, 12)),
  ]);
  return formatColumns([["Item", "Title", "Size", "Depends on"], ...rows]).map((line) => `  ${line}`);
}

/** Shortens a reason that contains the output of a check, which `muster logs` prints. Others are shown in full. */
function formatReasonLines({ reason }: Attention, view: RunView): string[] {
  const fullReason = truncateWithEllipsis(reason, 10_000).trim();
  const check = view.steps.findLast(
    ({ kind, passed, output }) =>
      kind === "verify" && passed === false && output && reason.includes(output.trim().slice(-1000)),
  );
  const excerpt = excerptLines(reason.trim(), MAX_REASON_LINES).replace(/.+/g, (line) =>
    truncateWithEllipsis(line, MAX_REASON_LINE_LENGTH),
  );
  if (!check || excerpt === fullReason) return formatTerminalQuote(fullReason);
  return [...formatTerminalQuote(excerpt), `  ${formatLogsCommand(check.item ?? ROOT_ITEM_ID, view)} shows more.`];
}

/** Formats the output of `muster status`: the panel, then the entries that need attention. */
export function formatStatusText(view: RunView, options: Pick<PanelOptions, "color" | "columns" | "now">): string {
  const styles = createTextStyles(options.color);
  const formatSection = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", styles.bold(title), ...lines] : [];
  const plan = getPendingPlan(view);
  const turns = getCompletedTurns(view);
  const rework = computeUsageTotals(turns.filter(isRework));
  const total = computeUsageTotals(turns);
  const usageNote = formatUsageNote(total);
  const branches = view.shared
    ? []
    : [...new Set([...view.items, view.rootItem].flatMap(({ branch }) => branch ?? []))];
  const canLand = view.state === "done" && view.items.some(({ phase }) => phase === "accepted");
  return joinTerminalLines([
    ...formatPanelLines(view, options),
    ...(turns.length > 0 ? ["", `Spent: ${formatUsageSummary(total)}`] : []),
    ...(rework.turnCount > 0 ? [`Of that, rework: ${formatUsageSummary(rework)}`] : []),
    ...(usageNote ? [styles.idle(usageNote)] : []),
    ...formatSection(
      "Questions and answers",
      listAnsweredQuestions(view).flatMap(({ question, answer }) => [
        `  - ${toSingleLine(question, 400)}`,
        `    → ${toSingleLine(answer, 400)}`,
      ]),
    ),
    ...formatSection(
      "The plan",
      plan
        ? [...(plan.spec === "" ? [] : [...formatTerminalQuote(plan.spec), ""]), ...formatPlanLines(plan.items)]
        : [],
    ),
    ...formatSection(
      "Branches",
      branches.map((branch) => `  ${toSingleLine(branch)}`),
    ),
    ...formatSection(
      "Network",
      listRefusedHosts(view).map((host) => `  ${formatRefusalLine(host)}`),
    ),
    ...view.attention.flatMap((attention) => [
      "",
      styles.bold(styles.warn(`! ${formatAttentionTitle(attention)}`)),
      ...formatReasonLines(attention, view),
      `  ${formatNextStep(attention, view, "terminal")}`,
    ]),
    ...(canLand ? ["", `To merge what is accepted, run \`muster land ${view.run}\`.`] : []),
  ]);
}
