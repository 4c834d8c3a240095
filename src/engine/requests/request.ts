import type { Event } from "../../schema/events.ts";

/** What a user asks of a run, from any entry point. `item` is an item's id, or `ROOT_ITEM_ID` for the run. */
export type Request =
  /** Returns `item` to its worker, whether or not it has stopped. */
  | { type: "reopen"; item: string; note: string }
  /** For the run, continues everything that has stopped. For an item, equal to `reopen`. */
  | { type: "retry"; item: string; note: string }
  | AnswerRequest
  /** Cancels the run, or drops `item` if the run has other items. */
  | { type: "cancel"; item: string }
  | { type: "review"; item: string }
  | { type: "hold"; item: string; user: string }
  /** Reports that `item` was finished or abandoned outside the run. Dropping the root item cancels the run. */
  | { type: "complete" | "drop"; item: string };

export interface AnswerRequest {
  type: "answer";
  text: string;
  /** If undefined, the answer is for the only item that waits for one. */
  item?: string;
  /** If several items wait, selects one that has no other issue: the root item, or an item at a checkpoint. */
  isOnTrackingIssue?: boolean;
}

export interface Refusal {
  code:
    | "run_cancelled"
    | "run_closed"
    | "item_ended"
    | "empty_answer"
    | "no_answer_pending"
    | "ambiguous_answer"
    | "nothing_to_retry"
    | "nothing_to_review";
  /** For `ambiguous_answer`, the ids of the items that wait for an answer. */
  items?: string[];
}

/** Each of these accepts the idempotency key `request`. */
export type RequestEvent = Extract<
  Event,
  { type: "reopened" | "resumed" | "answered" | "cancelled" | "review_requested" | "stopped" | "ended" }
>;

export interface Resolution {
  /** Empty if `refusal` is set. */
  events: RequestEvent[];
  refusal?: Refusal;
}
