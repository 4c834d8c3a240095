import type { RunView } from "../engine/view/view.ts";
import { joinBlocks, truncateMarkdown } from "../util/markdown.ts";
import type { Links } from "./links.ts";
import {
  formatAttentionSection,
  formatGraphSection,
  formatItemsSection,
  formatOutcomeSection,
  formatPlanSection,
  formatTimelineSection,
  formatUsageSection,
} from "./sections.ts";
import { computeTimeline } from "./timeline.ts";

/** GitHub's limit is 65,536 characters; the remainder is reserved for a marker. */
const MAX_BODY_LENGTH = 64_000;

/** Formats the tracking issue's body. It changes only when the run does, so writing it never triggers another write. */
export function formatTrackingIssueBody(view: RunView, links: Links): string {
  const timeline = computeTimeline(view);
  // In an issue, a bare #12 is already a link, and its shorter form lets more items fit.
  const itemLinks = view.items.length > 100 ? null : links;
  const head = joinBlocks(
    formatOutcomeSection(view, links),
    formatAttentionSection(view, itemLinks, 14_000),
    formatPlanSection(view, view.items.length > 0 ? 16_000 : 40_000),
  );
  const tail = joinBlocks(
    formatGraphSection(view, timeline),
    formatTimelineSection(view, timeline),
    formatUsageSection(view, null, 8000),
  );
  const items = formatItemsSection(
    view,
    itemLinks,
    Math.max(MAX_BODY_LENGTH - head.length - tail.length - 500, 10_000),
  );
  return truncateMarkdown(joinBlocks(head, items, tail), MAX_BODY_LENGTH);
}
