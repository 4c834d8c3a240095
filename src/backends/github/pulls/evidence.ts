import { hasFailed, type Item, isApproved } from "../../../engine/state/item.ts";
import type { State } from "../../../engine/state/state.ts";
import { getVerifyOutcome } from "../../../engine/view/view.ts";
import type { Finding, Verdict } from "../../../schema/results.ts";
import { computeDigest } from "../../../util/digest.ts";
import {
  escapeInlineMarkdown,
  formatCodeBlock,
  formatCodeSpan,
  formatDetails,
  formatQuote,
  formatTable,
  joinBlocks,
} from "../../../util/markdown.ts";

export interface Evidence {
  markdown: string;
  findings: Finding[];
  digest: string;
}

// The sync check runs after every event, so the Markdown is rendered again only when `cacheKey` changes.
const evidenceCache = new WeakMap<Item, { cacheKey: unknown[]; evidence: Evidence }>();

/**
 * Returns the worker's report, the `verify` result and the verdict for `item`. For the root item, includes those of
 * each item in it.
 */
export function getEvidence(state: State, item: Item): Evidence {
  const includedItems =
    item === state.rootItem
      ? state.order.filter((entry) => entry.delivery.desiredTip && !entry.progress.end && !hasFailed(entry))
      : [];
  const cacheKey = [
    getVerifyOutcome(state, item),
    ...[item, ...includedItems].flatMap((entry) => [
      entry.plan.spec,
      entry.review.report,
      getValidVerdict(entry),
      entry.delivery.issue,
    ]),
  ];
  const cached = evidenceCache.get(item);
  if (cached?.cacheKey.length === cacheKey.length && cached.cacheKey.every((value, index) => value === cacheKey[index]))
    return cached.evidence;
  const markdown = joinBlocks(
    formatReportAndVerdict(item),
    formatVerifyResult(state, item),
    ...includedItems.map(formatItemSection),
  );
  const findings = [item, ...includedItems].flatMap((entry) => getValidVerdict(entry)?.findings ?? []);
  const evidence = { markdown, findings, digest: computeDigest(markdown) };
  evidenceCache.set(item, { cacheKey, evidence });
  return evidence;
}

/** Returns null for an approval that is no longer valid. */
function getValidVerdict(item: Item): Verdict | null {
  return item.review.verdict?.verdict === "approve" && !isApproved(item) ? null : item.review.verdict;
}

function formatReportAndVerdict(item: Item): string {
  const concerns = item.review.report?.concerns ?? [];
  const verdict = getValidVerdict(item);
  return joinBlocks(
    item.review.report && formatQuote(item.review.report.summary),
    concerns.length > 0 &&
      joinBlocks(
        "**The worker's concerns**",
        concerns.map((concern) => `- ${escapeInlineMarkdown(concern, 1000)}`).join("\n"),
      ),
    verdict && formatVerdict(verdict),
  );
}

function formatVerdict({ verdict, summary, criteria, findings }: Verdict): string {
  const rows = criteria.map((result) => [
    escapeInlineMarkdown(result.criterion, 500),
    result.met ? "yes" : "**no**",
    escapeInlineMarkdown(result.evidence, 1000),
  ]);
  return joinBlocks(
    `**Review: ${escapeInlineMarkdown(verdict.replaceAll("_", " "))}**`,
    formatQuote(summary),
    rows.length > 0 && formatTable(["Criterion", "Met", "Evidence"], rows),
    findings.map(formatReviewFinding).join("\n"),
  );
}

function formatReviewFinding({ file, line, severity, message }: Finding): string {
  const location = file === null ? "" : ` ${formatCodeSpan(line === null ? file : `${file}:${line}`)}`;
  return `- (${severity})${location} ${escapeInlineMarkdown(message, 2000)}`;
}

function formatVerifyResult(state: State, item: Item): string {
  const { verify } = state.definition;
  if (verify === null) return `**Verify: not run.** The definition has no ${formatCodeSpan("verify")}.`;
  const outcome = getVerifyOutcome(state, item);
  const check = state.checks.get(item.code.head?.tree ?? "");
  const output = (outcome === "failed" || check?.flaky) && check?.output;
  const flakyNotice = check?.flaky && "**The check is flaky:** it failed once, and then passed on the same commit.";
  return joinBlocks(
    `**Verify: ${outcome}** (${formatCodeSpan(verify)})`,
    flakyNotice,
    output && formatCodeBlock(output, 8500),
  );
}

function formatItemSection(item: Item): string {
  const heading = `### ${escapeInlineMarkdown(item.plan.spec.title, 200)}${item.delivery.issue ? ` (#${item.delivery.issue})` : ""}`;
  const hasConcerns = (item.review.report?.concerns.length ?? 0) > 0;
  return joinBlocks(
    heading,
    hasConcerns ? formatReportAndVerdict(item) : formatDetails("Report and review", formatReportAndVerdict(item)),
  );
}
