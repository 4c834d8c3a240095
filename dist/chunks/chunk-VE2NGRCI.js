import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getAttention
} from "./chunk-S4IQAUP7.js";
import {
  hasFailed,
  requiresUserApproval
} from "./chunk-QC3NCD4A.js";
import {
  ROOT_ITEM_ID,
  getItem
} from "./chunk-ENCAQXMS.js";

// src/engine/requests/resolve.ts
function refuseRequest(code, items) {
  return { events: [], refusal: { code, items } };
}
function resolveRequest(state, request) {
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
      return isRoot ? resolveRunRetry(state, request.note) : { events: [createReopenedEvent(state, item, request.note)] };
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
function createReopenedEvent(state, { id, code }, note) {
  const hasFailedVerify = state.checks.get(code.head?.tree ?? "")?.passed === false;
  const catchUp = hasFailedVerify && (code.upstream?.base ?? 0) < state.bases.length - 1;
  return { type: "reopened", item: id, note, by: "person", ...catchUp && { catchUp } };
}
function resolveRunRetry(state, note) {
  const { rootItem, halt } = state;
  const shouldResume = halt !== null || getAttention(state).some(({ cause }) => cause === "base" || cause === "broken_base");
  const items = state.order.filter((item) => hasFailed(item) && !item.progress.end);
  if (items.length === 0 && (rootItem.progress.stop || rootItem.delivery.publish && !shouldResume))
    items.push(rootItem);
  const events = items.map((item) => createReopenedEvent(state, item, note));
  if (shouldResume) events.push({ type: "resumed" });
  return events.length > 0 ? { events } : refuseRequest("nothing_to_retry");
}
function resolveAnswer(state, { item, text, isOnTrackingIssue }) {
  if (text.trim() === "") return refuseRequest("empty_answer");
  const waiting = getAttention(state).filter(
    (attention) => isAnswerable(state, attention) && (item === void 0 || attention.item === item)
  );
  const itemIds = [...new Set(waiting.map((attention) => attention.item))];
  if (itemIds.length === 0) return refuseRequest("no_answer_pending");
  const withoutOwnIssue = waiting.find(
    ({ item: id, cause }) => id === ROOT_ITEM_ID || cause === "checkpoint" && !getItem(state, id).delivery.issue
  );
  const targetId = itemIds.length === 1 ? itemIds[0] : isOnTrackingIssue ? withoutOwnIssue?.item : void 0;
  if (targetId === void 0) return refuseRequest("ambiguous_answer", itemIds);
  const approves = waiting.some((attention) => attention.item === targetId && needsApproval(state, attention));
  return { events: [{ type: "answered", item: targetId, text, approves }] };
}
function isAnswerable(state, { item, cause }) {
  return ["base", "risk", "dropped", getItem(state, item).progress.stop?.cause].includes(cause);
}
function needsApproval(state, { item, cause }) {
  return cause === "plan" || cause === "risk" || cause === "unapproved" && requiresUserApproval(state, getItem(state, item));
}

export {
  resolveRequest
};
