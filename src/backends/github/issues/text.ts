import { ROOT_ITEM_ID } from "../../../engine/state/state.ts";
import type { Attention } from "../../../engine/view/attention.ts";
import type { ItemView, RunView, StepView } from "../../../engine/view/view.ts";
import { formatCost, formatInteger } from "../../../report/format.ts";
import { CAUSE_DESCRIPTIONS, formatNextStep } from "../../../report/next-steps.ts";
import type { ItemSpec } from "../../../schema/results.ts";
import { addUsage, countTokens, UNKNOWN_USAGE, type Usage } from "../../../schema/usage.ts";
import {
  escapeInlineMarkdown,
  formatCodeBlock,
  formatCodeSpan,
  formatQuote,
  joinBlocks,
  truncateMarkdown,
} from "../../../util/markdown.ts";
import { toSingleLine } from "../../../util/text.ts";

/** GitHub's limit on the length of a body, minus space for a marker. */
export const MAX_BODY_LENGTH = 65_400;
const MAX_TITLE_LENGTH = 250;
const MAX_LISTED_STOPS = 20;

export function formatIssueTitle(text: string): string {
  return toSingleLine(text, MAX_TITLE_LENGTH) || "Untitled";
}

export function formatTrackingTitle({ goal, run, items }: RunView): string {
  const suffix = items.length > 1 ? ` and ${items.length - 1} more` : "";
  return formatIssueTitle(`muster: ${goal || (items[0] ? `${toSingleLine(items[0].title, 200)}${suffix}` : run)}`);
}

function formatUntrustedText(text: string, maxLength: number): string {
  return /```|^[ \t]/m.test(text) ? formatCodeBlock(text, maxLength) : formatQuote(text, maxLength);
}

/** The result parses back to the same item, so that users can edit it. */
export function formatItemBody({ body, criteria, files, size, risk }: ItemSpec): string {
  const fields = [
    files.length > 0 && `Files: ${files.map(formatCodeSpan).join(", ")}`,
    `Size: ${size}`,
    risk !== "normal" && `Risk: ${formatCodeSpan(risk)}`,
  ];
  const tasks = criteria.map((criterion) => `- [ ] ${escapeInlineMarkdown(criterion)}`).join("\n");
  return truncateMarkdown(
    joinBlocks(body !== "" && formatUntrustedText(body, 30_000), tasks, fields.filter(Boolean).join("\n")),
    MAX_BODY_LENGTH,
  );
}

const PHASE_TITLES: Record<ItemView["phase"], string> = {
  todo: "To do",
  working: "In progress",
  in_review: "In review",
  blocked: "Blocked",
  accepted: "Accepted",
  merged: "Merged",
  completed: "Completed",
  dropped: "Dropped",
};

const STATE_TITLES: Record<RunView["state"], string> = {
  running: "Running",
  done: "Done",
  needs_attention: "Needs attention",
  cancelled: "Cancelled",
  failed: "Failed",
};

/** Lookup tables for a run, built once so that formatting a comment does not scan all items. */
export interface RunIndex {
  view: RunView;
  webUrl: string;
  items: Map<string, ItemView>;
  attention: Map<string, Attention>;
  turns: Map<string | null, StepView[]>;
}

export function buildRunIndex(view: RunView, webUrl: string): RunIndex {
  const turns: RunIndex["turns"] = new Map([view.rootItem, ...view.items].map(({ id }) => [id, []]));
  for (const step of view.steps) if (step.turn) turns.get(step.item)?.push(step);
  const attention = new Map(view.attention.map((entry) => [entry.item, entry]));
  return { view, webUrl, turns, attention, items: new Map(view.items.map((item) => [item.id, item])) };
}

function formatItemReferences({ items }: RunIndex, ids: string[]): string {
  const names = ids
    .slice(0, 200)
    .map((id) => (items.get(id)?.issue ? `#${items.get(id)?.issue}` : `item ${formatCodeSpan(id)}`));
  return names.join(", ") + (ids.length > names.length ? ` and ${ids.length - names.length} more` : "");
}

function formatCostLine(usage: Usage): string {
  if (Object.values(usage).every((value) => value === null)) return "Cost: none reported so far.";
  return `Cost: ${formatCost(usage)}, ${formatInteger(usage.input === null && usage.output === null ? null : countTokens(usage))} tokens.`;
}

function formatStopText(index: RunIndex, attention: Attention): string {
  const item = index.items.get(attention.item);
  const job = attention.cause === "withheld" && index.turns.get(attention.item)?.at(-1)?.job;
  return joinBlocks(
    formatUntrustedText(attention.reason, 8000),
    job &&
      `The patch is among [the job's artifacts](${index.webUrl}/actions/runs/${encodeURIComponent(job)}#artifacts).`,
    `**Next:** ${formatNextStep(attention, item ? { ...index.view, items: [item] } : index.view)}`,
  );
}

function formatItemNextStep(index: RunIndex, item: ItemView): string | null {
  const relabelInstruction = `label this issue ${formatCodeSpan("muster:todo")}`;
  if (index.view.state === "cancelled") return `To take it up in a new run, ${relabelInstruction}.`;
  if (item.phase === "accepted" && item.pull_request)
    return `Review and merge #${item.pull_request}. For changes, say what in a comment and ${relabelInstruction}.`;
  if (item.status === "done" || item.phase === "dropped")
    return `To work on it again, say what in a comment and ${relabelInstruction}.`;
  if (index.attention.has(ROOT_ITEM_ID) && index.view.state !== "running")
    return `The run has stopped. #${index.view.rootItem.issue} says why, and how to go on.`;
  if (item.waitsFor.length === 0) return "Nothing is needed from you.";
  return `It ${item.phase === "blocked" ? "is held by" : "waits for"} ${formatItemReferences(index, item.waitsFor)}, and then goes on by itself.`;
}

export function formatItemComment(index: RunIndex, item: ItemView, reply: string | undefined): string {
  const { view } = index;
  const attention = index.attention.get(item.id);
  const state = view.state === "cancelled" && item.status !== "done" ? "Cancelled" : PHASE_TITLES[item.phase];
  const detail = attention
    ? `: it ${CAUSE_DESCRIPTIONS[attention.cause]}`
    : item.attempts > 1
      ? `, attempt ${item.attempts}`
      : "";
  const usages = (index.turns.get(item.id) ?? []).flatMap(({ turn }) => turn?.usage ?? []);
  const details = [
    item.pull_request && `Pull request: #${item.pull_request}.`,
    item.depends_on.length > 0 && `Depends on ${formatItemReferences(index, item.depends_on)}.`,
    item.missing.length > 0 && `It goes without the code of ${formatItemReferences(index, item.missing)}.`,
    formatCostLine(usages.reduce(addUsage, UNKNOWN_USAGE)),
    `Run ${formatCodeSpan(view.run)}${view.rootItem.issue ? ` is tracked in #${view.rootItem.issue}` : ""}.`,
  ];
  const nextStepText = attention ? formatStopText(index, attention) : `**Next:** ${formatItemNextStep(index, item)}`;
  return truncateMarkdown(
    joinBlocks(`**${state}**${detail}.`, nextStepText, reply, details.filter(Boolean).join(" ")),
    MAX_BODY_LENGTH,
  );
}

/** Omits the stop reason of an item for which `hasOwnComment` is true, because its own issue has it. */
export function formatRunComment(
  index: RunIndex,
  reply: string | undefined,
  hasOwnComment: (id: string) => boolean,
): string {
  const { view } = index;
  const stops = view.attention.slice(0, MAX_LISTED_STOPS).map((attention) => {
    const subject =
      attention.item === ROOT_ITEM_ID
        ? "The run"
        : `Item ${formatItemReferences(index, [attention.item]).replace(/^item /, "")}`;
    return joinBlocks(
      `${subject} ${CAUSE_DESCRIPTIONS[attention.cause]}.`,
      !hasOwnComment(attention.item) && formatStopText(index, attention),
    );
  });
  const overflowNote =
    view.attention.length > MAX_LISTED_STOPS && `${view.attention.length - MAX_LISTED_STOPS} more need a person.`;
  const hasUnmerged = view.items.some(({ phase }) => phase === "accepted");
  const nextStepText =
    view.state === "done" && hasUnmerged ? "Review and merge what is open." : "Nothing is needed from you.";
  const doneCount = view.items.filter(({ status }) => status === "done").length;
  const progress = view.items.length > 0 ? `: ${doneCount} of ${view.items.length} done` : "";
  return truncateMarkdown(
    joinBlocks(
      `**${STATE_TITLES[view.state]}**${progress}.`,
      ...stops,
      overflowNote,
      stops.length === 0 && `**Next:** ${nextStepText}`,
      reply,
      formatCostLine(view.usage),
    ),
    MAX_BODY_LENGTH,
  );
}
