// Decides what each request means, for every entry point and backend.
import { requiresUserApproval } from "../fold/route.ts";
import { hasFailed, type Item } from "../state/item.ts";
import { getItem, ROOT_ITEM_ID, type State } from "../state/state.ts";
import { type Attention, getAttention } from "../view/attention.ts";
import type { AnswerRequest, Refusal, Request, RequestEvent, Resolution } from "./request.ts";

function refuseRequest(code: Refusal["code"], items?: string[]): Resolution {
  return { events: [], refusal: { code, items } };
}

/** Returns the events that fulfill `request`, or why it has no effect. Throws if `request.item` is not in the run. */
export function resolveRequest(state: State, request: Request): Resolution {
  // A cancelled run still records how its items end.
  const endsItem = (request.type === "complete" || request.type === "drop") && request.item !== ROOT_ITEM_ID;
  if (state.cancelled && !endsItem) return refuseRequest("run_cancelled");
  if (state.closed) return refuseRequest("run_closed");
  if (request.type === "answer") return resolveAnswer(state, request);
  const item = getItem(state, request.item);
  const isRoot = item === state.rootItem;
  switch (request.type) {
    case "reopen":
      return { events: [createReopenedEvent(state, item, request.note)] };
    case "retry":
      return isRoot
        ? resolveRunRetry(state, request.note)
        : { events: [createReopenedEvent(state, item, request.note)] };
    case "cancel":
      if (isRoot || state.items.size === 1) return { events: [{ type: "cancelled" }] };
      return item.progress.end ? refuseRequest("item_ended") : resolveRequest(state, { type: "drop", item: item.id });
    case "review": {
      const items = isRoot && !item.progress.workCursor ? state.order : [item];
      const reviewable = items.filter(({ progress }) => progress.workCursor && !progress.end);
      if (reviewable.length === 0) return refuseRequest("nothing_to_review");
      return { events: reviewable.map(({ id }) => ({ type: "review_requested", item: id })) };
    }
    case "hold": {
      const reason = `${request.user} put it on hold.`;
      return { events: isRoot ? [] : [{ type: "stopped", item: item.id, cause: "held", reason }] };
    }
    case "complete":
      return { events: isRoot ? [] : [{ type: "ended", item: item.id, as: "completed" }] };
    case "drop":
      return { events: [isRoot ? { type: "cancelled" } : { type: "ended", item: item.id, as: "dropped" }] };
  }
}

/** An item that fails `verify` is retried on the latest base, which may have repaired the cause. */
function createReopenedEvent(state: State, { id, code }: Item, note: string): RequestEvent {
  const hasFailedVerify = state.checks.get(code.head?.tree ?? "")?.passed === false;
  const catchUp = hasFailedVerify && (code.upstream?.base ?? 0) < state.bases.length - 1;
  return { type: "reopened", item: id, note, by: "person", ...(catchUp && { catchUp }) };
}

/**
 * Reopens the failed items and resumes a halted run. If nothing has stopped, `note` applies to the run's single pull
 * request.
 */
function resolveRunRetry(state: State, note: string): Resolution {
  const { rootItem, halt } = state;
  const shouldResume =
    halt !== null || getAttention(state).some(({ cause }) => cause === "base" || cause === "broken_base");
  const items = state.order.filter((item) => hasFailed(item) && !item.progress.end);
  if (items.length === 0 && (rootItem.progress.stop || (rootItem.delivery.publish && !shouldResume)))
    items.push(rootItem);
  const events = items.map((item) => createReopenedEvent(state, item, note));
  if (shouldResume) events.push({ type: "resumed" });
  return events.length > 0 ? { events } : refuseRequest("nothing_to_retry");
}

function resolveAnswer(state: State, { item, text, isOnTrackingIssue }: AnswerRequest): Resolution {
  if (text.trim() === "") return refuseRequest("empty_answer");
  const waiting = getAttention(state).filter(
    (attention) => isAnswerable(state, attention) && (item === undefined || attention.item === item),
  );
  const itemIds = [...new Set(waiting.map((attention) => attention.item))];
  if (itemIds.length === 0) return refuseRequest("no_answer_pending");
  // The root item's entries come first.
  const withoutOwnIssue = waiting.find(
    ({ item: id, cause }) => id === ROOT_ITEM_ID || (cause === "checkpoint" && !getItem(state, id).delivery.issue),
  );
  const targetId = itemIds.length === 1 ? itemIds[0] : isOnTrackingIssue ? withoutOwnIssue?.item : undefined;
  if (targetId === undefined) return refuseRequest("ambiguous_answer", itemIds);
  const approves = waiting.some((attention) => attention.item === targetId && needsApproval(state, attention));
  return { events: [{ type: "answered", item: targetId, text, approves }] };
}

function isAnswerable(state: State, { item, cause }: Attention): boolean {
  return ["base", "risk", "dropped", getItem(state, item).progress.stop?.cause].includes(cause);
}

function needsApproval(state: State, { item, cause }: Attention): boolean {
  return (
    cause === "plan" ||
    cause === "risk" ||
    (cause === "unapproved" && requiresUserApproval(state, getItem(state, item)))
  );
}
