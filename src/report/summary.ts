import type { RunView } from "../engine/view/view.ts";
import { joinBlocks, truncateMarkdown } from "../util/markdown.ts";
import { formatRepositoryUrl, type Links } from "./links.ts";
import { formatRefusalSection } from "./refusals.ts";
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

/** GitHub discards a job summary larger than 1 MiB, and a character can take three bytes. */
export const MAX_SUMMARY_LENGTH = 345_000;

/** Formats the job summary. `job` is the id of the workflow run whose usage is shown separately. */
export function formatSummary(view: RunView, { links, job }: { links: Links; job: string | null }): string {
  const timeline = computeTimeline(view);
  const { issue } = view.rootItem;
  const head = joinBlocks(
    formatOutcomeSection(view, links),
    links && issue !== null && `Follow it on [#${issue}](${formatRepositoryUrl(links, "issues", issue)}).`,
    formatAttentionSection(view, links, 40_000),
    formatRefusalSection(view),
    formatPlanSection(view, 80_000),
  );
  const tail = joinBlocks(
    formatGraphSection(view, timeline),
    formatTimelineSection(view, timeline),
    formatUsageSection(view, job, 80_000),
  );
  const items = formatItemsSection(view, links, MAX_SUMMARY_LENGTH - head.length - tail.length - 500);
  return `${truncateMarkdown(joinBlocks(head, items, tail), MAX_SUMMARY_LENGTH)}\n`;
}
