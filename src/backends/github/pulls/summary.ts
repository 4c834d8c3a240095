import type { Item } from "../../../engine/state/item.ts";
import type { State } from "../../../engine/state/state.ts";
import type { RunView } from "../../../engine/view/view.ts";
import { formatNextStep } from "../../../report/next-steps.ts";
import { escapeInlineMarkdown, formatCodeBlock, formatCodeSpan, joinBlocks } from "../../../util/markdown.ts";
import type { GitHubClient } from "../api/client.ts";
import { formatExternalId, getCheckButtons } from "./buttons.ts";
import type { ReviewCheck } from "./check.ts";
import { getEvidence } from "./evidence.ts";
import type { CheckOutcome } from "./outcome.ts";

const REVIEW_COMMAND_HINT = `comment ${formatCodeSpan("/muster review")}`;

/** Builds the complete check. Calls `getView` only if the check needs a user's action. */
export function buildReviewCheck(
  client: GitHubClient,
  state: State,
  item: Item,
  outcome: CheckOutcome,
  getView: () => RunView,
): ReviewCheck {
  const { conclusion, title, attention, judged } = outcome;
  const { subject } = state.started;
  const evidence = judged ? getEvidence(state, item) : null;
  // The evidence below contains the same information in more detail.
  const isReasonRedundant = subject && (attention?.cause === "question" || attention?.cause === "verify");
  const issue = item.delivery.issue ?? state.rootItem.delivery.issue;
  const summary = joinBlocks(
    `${escapeInlineMarkdown(title).replace(/\.$/, "")}.`,
    attention?.reason && !isReasonRedundant && formatCodeBlock(attention.reason),
    subject &&
      conclusion !== "success" &&
      (attention || conclusion === "cancelled") &&
      `For another review, push a commit or ${REVIEW_COMMAND_HINT}.`,
    !subject && attention && formatNextStep(attention, getView()),
    subject &&
      `Reviewed against ${subject.spec.id === String(subject.pull) ? "its description" : `#${subject.spec.id}`}.`,
    evidence?.markdown,
  );
  return {
    conclusion,
    title,
    summary,
    findings: evidence?.findings,
    buttons: getCheckButtons(state),
    externalId: formatExternalId(state, item),
    url: item.delivery.pull ? `${client.webUrl}/pull/${item.delivery.pull}` : `${client.webUrl}/issues/${issue ?? ""}`,
  };
}
