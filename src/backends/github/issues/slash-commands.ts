// Converts slash commands to the engine's requests, and its refusals to Markdown.
import type { Refusal, Request } from "../../../engine/requests/request.ts";
import { ROOT_ITEM_ID } from "../../../engine/state/state.ts";
import { formatCodeSpan } from "../../../util/markdown.ts";
import type { SlashCommand } from "../commands.ts";

const COMMAND_LIST = ["answer", "retry", "cancel", "status", "review"]
  .map((verb) => formatCodeSpan(`/muster ${verb}`))
  .join(", ");

export const REFUSAL_MESSAGES: Record<Refusal["code"] | "unknown_command", string> = {
  run_cancelled: "This run was cancelled.",
  run_closed: "This run has ended.",
  item_ended: "This item has ended already.",
  empty_answer: `Write the answer after ${formatCodeSpan("/muster answer")}.`,
  no_answer_pending: "Nothing is waiting for an answer here.",
  ambiguous_answer: "Several items are waiting. Answer each in the way that is given for it.",
  nothing_to_retry: "Nothing has stopped that a retry could take up. To rework an item, ask on its own issue.",
  nothing_to_review: "There is no unmerged change to review.",
  unknown_command: `That is not a command. There are ${COMMAND_LIST}.`,
};

/** Returns the request for a command on the issue or pull request of `item`, or null if `verb` names none. */
export function toCommandRequest(item: string, { verb, text }: SlashCommand): Request | null {
  switch (verb) {
    case "answer":
      return item === ROOT_ITEM_ID ? { type: verb, text, isOnTrackingIssue: true } : { type: verb, text, item };
    case "retry":
      return { type: verb, item, note: text };
    case "cancel":
    case "review":
      return { type: verb, item };
    default:
      return null;
  }
}
