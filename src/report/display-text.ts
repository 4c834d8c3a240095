import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { Attention, RunState } from "../engine/view/attention.ts";
import type { ItemView, RunView, StepView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import { formatCount } from "./format.ts";
import { CAUSE_DESCRIPTIONS } from "./next-steps.ts";

/** A status category, which determines the display color. */
export type Tone = "idle" | "busy" | "review" | "good" | "merged" | "warn" | "bad";

export const PHASE_DISPLAY: Record<ItemView["phase"], { label: string; tone: Tone }> = {
  todo: { label: "to do", tone: "idle" },
  working: { label: "in progress", tone: "busy" },
  in_review: { label: "in review", tone: "review" },
  blocked: { label: "blocked", tone: "bad" },
  accepted: { label: "accepted", tone: "good" },
  merged: { label: "merged", tone: "merged" },
  completed: { label: "completed", tone: "good" },
  dropped: { label: "dropped", tone: "idle" },
};

export const RUN_STATE_DISPLAY: Record<RunState, { label: string; tone: Tone }> = {
  running: { label: "Running", tone: "busy" },
  done: { label: "Done", tone: "good" },
  needs_attention: { label: "Needs attention", tone: "warn" },
  cancelled: { label: "Cancelled", tone: "idle" },
  failed: { label: "Failed", tone: "bad" },
};

/** Formats the item counts like "4 of 6 items accepted, 1 blocked". */
export function formatProgress({ items }: RunView): string {
  if (items.length === 0) return "no items yet";
  const countItems = (phase: ItemView["phase"]): number => items.filter((item) => item.phase === phase).length;
  const otherPhases = (["merged", "blocked", "dropped"] as const).filter((phase) => countItems(phase) > 0);
  const acceptedCount = items.filter(({ status }) => status === "done").length;
  const parts = otherPhases.map((phase) => `${countItems(phase)} ${phase}`);
  return [`${acceptedCount} of ${formatCount(items.length, "item")} accepted`, ...parts].join(", ");
}

export function formatHeadline(view: RunView): string {
  return `${RUN_STATE_DISPLAY[view.state].label}: ${formatProgress(view)}`;
}

export function formatItemName(id: string | null): string {
  return id === null ? "base" : id === ROOT_ITEM_ID ? "run" : `item ${toSingleLine(id, 40)}`;
}

/** Returns the id under which `step` is displayed. The merge train's steps belong to the run, not to the base. */
export function getStepOwnerId({ item, kind, train }: StepView): string | null {
  return train || kind === "combine" ? ROOT_ITEM_ID : item;
}

export function formatNameList(names: readonly string[], maxCount = 6): string {
  const overflowSuffix = names.length > maxCount ? ` and ${names.length - maxCount} more` : "";
  return `${names.slice(0, maxCount).join(", ")}${overflowSuffix}`;
}

/** Formats a title like "Item 3 has no attempt left". */
export function formatAttentionTitle({ item, cause }: Attention): string {
  return `${item === ROOT_ITEM_ID ? "The run" : `Item ${toSingleLine(item, 40)}`} ${CAUSE_DESCRIPTIONS[cause]}`;
}

/** Formats the item's current stage, or the items that it waits for. */
export function formatItemStatus(item: ItemView): string {
  const { label } = PHASE_DISPLAY[item.phase];
  if (item.status === "done" || item.phase === "dropped") return label;
  if (item.waitsFor.length > 0)
    return `${item.phase === "blocked" ? "held by" : "waits for"} ${formatNameList(item.waitsFor)}`;
  if (item.phase === "blocked" || item.stage.length === 0) return label;
  const stage = item.stage.join(" · ");
  return item.step === null && item.reason === null ? `next: ${stage}` : stage;
}

const STEP_KIND_LABELS = {
  verify: "verify",
  replay: "replay",
  adopt: "take in a push",
  probe: "trial merge",
  combine: "combine items",
};

const TRAIN_CHECK_LABELS = {
  batch: "verify items together",
  bisect: "bisect the failing items",
  base: "verify the base alone",
};

/** Formats the step's stage like "attempt 2 · review". */
export function formatStepStage({ kind, turn, train }: StepView): string {
  if (train) return TRAIN_CHECK_LABELS[train];
  if (!turn) return kind === "turn" ? kind : STEP_KIND_LABELS[kind];
  return [...turn.stage, ...(turn.purpose === "work" ? [] : [turn.purpose.replace("_", "-")])].join(" · ");
}

/** Returns a short label for the step's result, its tone, and the agent's summary. */
export function describeStepOutcome({ endedAt, passed, flaky, turn, kind }: StepView): {
  label: string;
  tone: Tone;
  summary: string;
} {
  const { result, failure } = turn ?? {};
  const replaceUnderscores = (resultValue: string): string => resultValue.replaceAll("_", " ");
  if (endedAt === null) return { label: "running", tone: "busy", summary: "" };
  if (flaky) return { label: "passed on the second run (flaky)", tone: "warn", summary: "" };
  if (passed !== null) return { label: passed ? "passed" : "failed", tone: passed ? "good" : "bad", summary: "" };
  if (failure)
    return { label: `no result (${replaceUnderscores(failure.kind)})`, tone: "bad", summary: failure.message };
  if (!result) return { label: turn || kind === "verify" ? "no result" : "ended", tone: "idle", summary: "" };
  if (result.returns === "text") return { label: "answered", tone: "good", summary: result.value };
  if (result.returns === "plan")
    return { label: `planned ${formatCount(result.value.items.length, "item")}`, tone: "good", summary: "" };
  const resultValue = result.returns === "report" ? result.value.outcome : result.value.verdict;
  const tone = ["done", "approve", "all_done"].includes(resultValue) ? "good" : "warn";
  return { label: replaceUnderscores(resultValue), tone, summary: result.value.summary };
}

/** Returns the designer's questions whose defaults were used, followed by the questions that users answered. */
export function listAnsweredQuestions({ plan, answers, attention }: RunView): { question: string; answer: string }[] {
  const isAwaitingAnswers = attention.some(({ cause }) => cause === "questions");
  const unanswered = (plan?.questions ?? []).filter(
    ({ question }) => !answers.some((entry) => entry.question.includes(question)),
  );
  const defaults = isAwaitingAnswers
    ? []
    : unanswered.map((entry) => ({ question: entry.question, answer: `${entry.default} (default taken)` }));
  return [...defaults, ...answers];
}

/** Returns the plan if it is awaiting approval, otherwise null. */
export function getPendingPlan({ plan, attention }: RunView): RunView["plan"] {
  return attention.some(({ cause }) => cause === "plan") ? plan : null;
}

/**
 * Returns at most `maxCount` items in their original order, preferring running and blocked ones, then `preferredIds`.
 */
export function selectVisibleItems(
  items: readonly ItemView[],
  maxCount: number,
  preferredIds = new Set<string | null>(),
): ItemView[] {
  if (items.length <= maxCount) return [...items];
  const getRank = (item: ItemView): number => {
    if (item.step !== null) return 0;
    if (item.reason !== null && item.phase !== "dropped") return item.waitsFor.length > 0 ? 3 : 1;
    return preferredIds.has(item.id) ? 2 : item.status === "done" ? 5 : 4;
  };
  const selected = new Set(items.toSorted((a, b) => getRank(a) - getRank(b)).slice(0, Math.max(maxCount, 0)));
  return items.filter((item) => selected.has(item));
}
