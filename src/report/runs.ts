import type { RunView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import { RUN_STATE_DISPLAY } from "./display-text.ts";
import { formatTimestamp } from "./format.ts";
import { formatColumns, joinTerminalLines } from "./terminal.ts";
import { computeUsageTotals, formatUsageField, getCompletedTurns } from "./usage-totals.ts";

/** Formats one line per run, newest first. `views` is oldest first. */
export function formatRunList(views: readonly RunView[]): string {
  if (views.length === 0) return "No runs yet. Start one with `muster run`.";
  const formatRow = (view: RunView): string[] => [
    toSingleLine(view.run),
    formatTimestamp(view.startedAt),
    toSingleLine(view.workflow, 20),
    RUN_STATE_DISPLAY[view.state].label.toLowerCase(),
    `${view.items.filter(({ status }) => status === "done").length}/${view.items.length}`,
    formatUsageField(computeUsageTotals(getCompletedTurns(view)), "usd"),
    toSingleLine(view.goal || (view.items[0]?.title ?? ""), 50),
  ];
  const rows = views.toReversed().map(formatRow);
  return joinTerminalLines(
    formatColumns([["Run", "Started", "Workflow", "State", "Accepted", "Cost", "Goal"], ...rows]),
  );
}
