import { getBlockedReason } from "../../../engine/state/board.ts";
import { getStage, isWorkStage } from "../../../engine/state/cursor.ts";
import { hasFailed, type Item, isApproved } from "../../../engine/state/item.ts";
import { getItem, isBeforeRewrite, isReviewOnly, ROOT_ITEM_ID, type State } from "../../../engine/state/state.ts";
import { isCompatible } from "../../../engine/train/compatibility.ts";
import { planTrain } from "../../../engine/train/plan.ts";
import { type Attention, needsRiskApproval } from "../../../engine/view/attention.ts";
import { CAUSE_DESCRIPTIONS } from "../../../report/next-steps.ts";

export type Conclusion = "success" | "failure" | "neutral" | "cancelled" | "pending";

/** The desired content of `muster/review`. `title` is plain text. */
export interface CheckOutcome {
  conclusion: Conclusion;
  title: string;
  /** The stop that needs a user's action. */
  attention?: Attention;
  /** True if the item's evidence applies to this commit. */
  judged?: boolean;
}

const createPendingOutcome = (title: string): CheckOutcome => ({ conclusion: "pending", title });

/** Returns the outcome for `commit`, the head of the item's pull request, or null to leave the check unchanged. */
export function getCheckOutcome(
  state: State,
  item: Item,
  commit: string,
  halt: Attention | undefined,
): CheckOutcome | null {
  const judged = commit === item.code.head?.commit && !item.code.incoming;
  if (item.derived.accepted) return judged ? getAcceptedOutcome(state, item, halt) : null;
  if (state.cancelled) return { conclusion: "cancelled", title: "The run was cancelled before this was approved" };
  if (item.progress.stop && !item.code.incoming) {
    const failed = hasFailed(item) && item.progress.stop.cause !== "held";
    const title = getReviewStopTitle(state, item) ?? `It ${CAUSE_DESCRIPTIONS[item.progress.stop.cause]}`;
    return {
      conclusion: failed ? "failure" : "pending",
      title,
      attention: { item: item.id, ...item.progress.stop },
      judged,
    };
  }
  const waitReason = getBlockedReason(item);
  if (waitReason) return createPendingOutcome(waitReason);
  if (isBeforeRewrite(state, item.delivery.tipHistory.get(commit)?.upstream))
    return createPendingOutcome("The base was rewritten: a new commit will follow");
  const checkRecord = state.github.checks.get(item.id);
  // A restack without conflicts keeps the approval, so the commit that it will replace keeps its check.
  const isStillValid = isApproved(item) && isCompatible(state, item) && !item.code.incoming;
  if (isStillValid && checkRecord?.commit === commit && checkRecord.passed) return null;
  if (halt) return createHaltOutcome(halt);
  return createPendingOutcome(getPendingTitle(state, item, judged));
}

function createHaltOutcome(halt: Attention): CheckOutcome {
  return { ...createPendingOutcome(`The run ${CAUSE_DESCRIPTIONS[halt.cause]}`), attention: halt };
}

/** Returns the outcome for an accepted item that has not passed `verify` together with the other accepted items. */
function getUncheckedOutcome(state: State, item: Item, halt: Attention | undefined): CheckOutcome | null {
  if (state.cancelled)
    return { conclusion: "cancelled", title: "The run was cancelled before this was verified with its other items" };
  const { events, isBaseFailing } = planTrain(state);
  // The driver records this decision next, so a pending check would be replaced immediately.
  if (events.some((event) => event.type === "compatible" && event.added.includes(item.id))) return null;
  if (halt && (state.halt || isBaseFailing)) return createHaltOutcome(halt);
  return { ...createPendingOutcome("Approved, and being verified together with the run's other items"), judged: true };
}

function getAcceptedOutcome(state: State, item: Item, halt: Attention | undefined): CheckOutcome | null {
  if (!needsRiskApproval(state, item) && !isCompatible(state, item)) return getUncheckedOutcome(state, item, halt);
  if (!needsRiskApproval(state, item)) return { conclusion: "success", title: "Approved", judged: true };
  const attention = { item: item.id, cause: "risk", reason: "" } as const;
  return {
    ...createPendingOutcome("Approved, but it changes a public API and waits for a person"),
    attention,
    judged: true,
  };
}

function getReviewStopTitle(state: State, item: Item): string | null {
  if (!isReviewOnly(state) || item.progress.stop?.cause !== "question") return null;
  return item.review.verdict?.verdict === "questions_blocking" ? "The reviewer has a question" : "Changes requested";
}

function getPendingTitle(state: State, item: Item, judged: boolean): string {
  if (item.code.incoming) return "A new commit waits for its review";
  if (item.id === ROOT_ITEM_ID && state.active.size > 0) return "Its items are being reworked";
  if (isApproved(item)) {
    const unaccepted = item.derived.dependencyState.parents.filter((id) => !getItem(state, id).derived.accepted);
    return unaccepted.length > 0
      ? `Approved, but it waits for item ${unaccepted.join(", ")}`
      : "Approved, and being verified";
  }
  const isInRework = !judged || isWorkStage(getStage(state.definition.stages, item.progress.cursor));
  return isInRework ? "Being reworked: a new commit will follow" : "Being verified and reviewed";
}
