import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatAttentionSection,
  formatGraphSection,
  formatItemsSection,
  formatOutcomeSection,
  formatPlanSection,
  formatTimelineSection,
  formatUsageSection
} from "./chunk-TKTPAM2S.js";
import {
  formatRepositoryUrl
} from "./chunk-KQPKY3HI.js";
import {
  formatRefusalSection
} from "./chunk-Q2HH7DAV.js";
import {
  computeTimeline
} from "./chunk-4VHNKSWM.js";
import {
  joinBlocks,
  truncateMarkdown
} from "./chunk-IEZ5ZKZU.js";

// src/report/summary.ts
var MAX_SUMMARY_LENGTH = 345e3;
function formatSummary(view, { links, job }) {
  const timeline = computeTimeline(view);
  const { issue } = view.rootItem;
  const head = joinBlocks(
    formatOutcomeSection(view, links),
    links && issue !== null && `Follow it on [#${issue}](${formatRepositoryUrl(links, "issues", issue)}).`,
    formatAttentionSection(view, links, 4e4),
    formatRefusalSection(view),
    formatPlanSection(view, 8e4)
  );
  const tail = joinBlocks(
    formatGraphSection(view, timeline),
    formatTimelineSection(view, timeline),
    formatUsageSection(view, job, 8e4)
  );
  const items = formatItemsSection(view, links, MAX_SUMMARY_LENGTH - head.length - tail.length - 500);
  return `${truncateMarkdown(joinBlocks(head, items, tail), MAX_SUMMARY_LENGTH)}
`;
}

export {
  MAX_SUMMARY_LENGTH,
  formatSummary
};
