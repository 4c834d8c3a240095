import { countTokens } from "../../schema/usage.ts";
import { getBaseCheckStatus, hasWork } from "../schedule/next.ts";
import { findDroppedDependencies, getItemStatus } from "../state/board.ts";
import { getCaps, getReachedCap } from "../state/caps.ts";
import { getStage } from "../state/cursor.ts";
import type { Stop } from "../state/item/progress.ts";
import type { Item } from "../state/item.ts";
import { EXTERNAL, getBaseCommit, type Halt, ROOT_ITEM_ID, type State } from "../state/state.ts";
import { planTrain } from "../train/plan.ts";
import { findFailedMerge } from "../train/unverified-merges.ts";

/** A condition that only a user can resolve. */
export interface Attention {
  /** An item's id, or `ROOT_ITEM_ID`. */
  item: string;
  cause:
    | Stop["cause"]
    | Halt["cause"]
    | "usd"
    | "tokens"
    | "base"
    | "broken_base"
    | "risk"
    | "blocker"
    | "dropped"
    | "external";
  /** Contains untrusted text from agents and users: escape it for display. */
  reason: string;
}

export type RunState = "running" | "done" | "needs_attention" | "cancelled" | "failed";

/** True if the item's pull request changes a public API and no user has approved that yet. */
export function needsRiskApproval(state: State, item: Item): boolean {
  if (!item.delivery.publish || item.review.riskApproved || item.progress.end) return false;
  return (item === state.rootItem ? state.order : [item]).some(({ plan }) => plan.spec.risk === "public_api");
}

export function getAttention(state: State): Attention[] {
  if (state.cancelled) return [];
  return [
    ...getRunAttention(state),
    ...[state.rootItem, ...state.items.values()].flatMap((item) => getItemAttention(state, item)),
  ];
}

function getRunAttention(state: State): Attention[] {
  const attention: Attention[] = state.halt ? [{ item: ROOT_ITEM_ID, ...state.halt }] : [];
  const hasReadyTurn = state.ready.turns.length > 0;
  const cap = getReachedCap(state);
  if (cap && hasReadyTurn) {
    const spent = cap === "usd" ? `$${state.spent.usd?.toFixed(2) ?? 0}` : `${countTokens(state.spent)} tokens`;
    attention.push({
      item: ROOT_ITEM_ID,
      cause: cap,
      reason: `The run has spent ${spent}; limits.${cap} is ${getCaps(state)[cap]}.`,
    });
  }
  if (getBaseCheckStatus(state) === "failed" && hasReadyTurn) {
    const output = state.checks.get(getBaseCommit(state).tree)?.output;
    const reason = `\`${state.definition.verify}\` already fails on the base, ${state.started.branch}, so no worker was started:\n\n${output}`;
    attention.push({ item: ROOT_ITEM_ID, cause: "base", reason });
  }
  const failedMerge = findFailedMerge(state);
  if (failedMerge) {
    const reason = `${state.started.branch} moved while item ${failedMerge.item} was being merged, and \`${state.definition.verify}\` fails on the result, ${failedMerge.commit.commit}:\n\n${failedMerge.result?.output}`;
    attention.push({ item: ROOT_ITEM_ID, cause: "broken_base", reason });
  } else if (planTrain(state).isBaseFailing) {
    const output = state.train.failures.get(getBaseCommit(state).tree);
    const reason = `\`${state.definition.verify}\` fails on the base, ${state.started.branch}, without any item, so nothing is merged:\n\n${output}`;
    attention.push({ item: ROOT_ITEM_ID, cause: "broken_base", reason });
  }
  return attention;
}

function getItemAttention(state: State, item: Item): Attention[] {
  const createAttention = (cause: Attention["cause"], reason: string): Attention[] => [
    { item: item.id, cause, reason },
  ];
  if (item.progress.end) return [];
  if (item.progress.stop) return createAttention(item.progress.stop.cause, item.progress.stop.reason);
  if (item.progress.blockers.length > 0)
    return createAttention("blocker", `It is blocked by ${item.progress.blockers.join(", ")}, outside this run.`);
  if (item.derived.baseWait === "failed") {
    const output = state.checks.get(item.code.upstream?.tree ?? "")?.output;
    const reason = `It fails \`${state.definition.verify}\`, and so does the base, ${state.started.branch}, without it. No worker was started; it is verified again when the base moves:\n\n${output}`;
    return createAttention("broken_base", reason);
  }
  if (!item.progress.cursor && hasReachedWorkflowEnd(state))
    return createAttention("skipped", "No stage of this workflow is left to work on it.");
  const dropped = findDroppedDependencies(state, item);
  if (dropped.length > 0)
    return createAttention("dropped", `It depends on item ${dropped.join(", ")}, which was dropped.`);
  if (item.progress.lease?.driver === EXTERNAL)
    return createAttention("external", "Its turn waits for an agent outside muster.");
  return item.derived.accepted && needsRiskApproval(state, item)
    ? createAttention("risk", "It changes a public API, so a person must look at it.")
    : [];
}

function hasReachedWorkflowEnd({ rootItem, definition }: State): boolean {
  return (
    rootItem.progress.end !== null ||
    (rootItem.progress.cursor?.length === 1 && !getStage(definition.stages, rootItem.progress.cursor))
  );
}

export function getRunState(state: State): RunState {
  if (state.cancelled) return "cancelled";
  if (hasWork(state)) return "running";
  if (state.halt?.cause === "error") return "failed";
  const allItemsDone = state.order.every((item) => item.progress.end === "dropped" || getItemStatus(item) === "done");
  return hasReachedWorkflowEnd(state) && allItemsDone && getAttention(state).length === 0 ? "done" : "needs_attention";
}

/** Returns the stop that blocks the whole run, and therefore every check that waits for it. */
export function getRunHalt(state: State): Attention | undefined {
  return getAttention(state).find((attention) => isRunHalt(state, attention));
}

export function isRunHalt(state: State, { item, cause }: Attention): boolean {
  return item === ROOT_ITEM_ID && ![state.rootItem.progress.stop?.cause, "risk", "external"].includes(cause);
}
