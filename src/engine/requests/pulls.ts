// Decides what a request for changes, or a button on a check, means.
import type { Event } from "../../schema/events.ts";
import type { RegistryEvent } from "../../schema/repository-events.ts";
import type { RegistryState } from "../repository/fold.ts";
import { findItem, isReviewOnly, type State } from "../state/state.ts";
import type { Request } from "./request.ts";
import { resolveRequest } from "./resolve.ts";

/** The identifier of a button on an item's check. */
export type CheckAction = "rework" | "review";

const REWORK_NOTE = "A person asked for rework. See to the findings and concerns that are still open.";

export function getCheckActions(state: State): CheckAction[] {
  return isReviewOnly(state) ? ["review"] : ["rework", "review"];
}

/** Resolves `request` at most once for each idempotency key `key`, even if it is refused. */
function resolveRequestOnce(state: State, key: string, request: Request): Event[] {
  if (state.closed || state.requests.has(key)) return [];
  const [first, ...others] = resolveRequest(state, request).events;
  return [{ ...(first ?? { type: "request_handled" }), request: key }, ...others];
}

export function resolveChangeRequest(state: State, key: string, item: string, note: string): Event[] {
  return resolveRequestOnce(state, key, { type: "reopen", item, note });
}

/** Ignores an unknown `item` or `action`. */
export function resolveCheckAction(state: State, key: string, item: string, action: string): Event[] {
  if (!findItem(state, item)) return [];
  if (action === "rework") return resolveChangeRequest(state, key, item, REWORK_NOTE);
  return action === "review" ? resolveRequestOnce(state, key, { type: "review", item }) : [];
}

/**
 * Each review of a user's pull request is a separate run, which starts when `handledRevision` is cleared. Only the check
 * of the latest `run` can request one.
 */
export function resolveRepeatedReview(state: RegistryState, key: string, pull: number, run: string): RegistryEvent[] {
  const previous = state.unmanagedPulls.get(pull);
  if (previous?.run !== run || state.requests.has(key)) return [];
  return [{ type: "unmanaged_pull_recorded", request: key, pull, record: { ...previous, handledRevision: "" } }];
}
