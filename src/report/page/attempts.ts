import { ROOT_ITEM_ID } from "../../engine/state/state.ts";
import type { ItemView, RunView, StepView } from "../../engine/view/view.ts";
import type { Result, Verdict } from "../../schema/results.ts";
import { truncateWithEllipsis } from "../../util/text.ts";
import {
  describeStepOutcome,
  formatItemStatus,
  formatNameList,
  formatStepStage,
  PHASE_DISPLAY,
} from "../display-text.ts";
import { formatCount, formatDuration } from "../format.ts";
import { formatRepositoryUrl, type Links } from "../links.ts";
import { formatFindingLocation } from "../logs.ts";
import type { Timeline } from "../timeline.ts";
import {
  type CompletedTurn,
  computeUsageTotals,
  formatUsageField,
  formatUsageSummary,
  getCompletedTurns,
} from "../usage-totals.ts";
import { getItemAnchor, type Markup, renderHtml } from "./markup.ts";

const MAX_TEXT_LENGTH = 20_000;

export function renderParagraph(text: string): Markup | false {
  return text !== "" && renderHtml`<p class="prose">${truncateWithEllipsis(text.trim(), MAX_TEXT_LENGTH)}</p>`;
}

export function renderReference(links: Links, kind: "issues" | "pull", number: number | null): Markup | false {
  const text = `${kind === "pull" ? "pull request" : "issue"} #${number}`;
  return (
    number !== null &&
    (links
      ? renderHtml`<a href="${formatRepositoryUrl(links, kind, number)}">${text}</a>`
      : renderHtml`<span>${text}</span>`)
  );
}

function renderVerdictDetails({ criteria, findings }: Verdict): Markup {
  const rows = criteria.map(
    ({ met, criterion, evidence: evidenceText }) =>
      renderHtml`<tr><td class="mark ${met ? "good" : "bad"}">${met ? "✓ met" : "✗ not met"}</td><td>${criterion}</td><td class="dim">${evidenceText}</td></tr>`,
  );
  const findingItems = findings.map(
    (finding) =>
      renderHtml`<li><span class="pill ${finding.severity === "blocking" ? "bad" : "idle"}">${finding.severity}</span> ${finding.file !== null && renderHtml`<code>${formatFindingLocation(finding)}</code>`} ${finding.message}</li>`,
  );
  return renderHtml`${rows.length > 0 && renderHtml`<table class="criteria">${rows}</table>`}${findingItems.length > 0 && renderHtml`<ul class="findings">${findingItems}</ul>`}`;
}

function renderResultDetails(result: Result | null | undefined): Markup | false {
  const renderList = (lines: string[]): Markup | false =>
    lines.length > 0 && renderHtml`<ul>${lines.map((line) => renderHtml`<li>${line}</li>`)}</ul>`;
  if (result?.returns === "verdict") return renderVerdictDetails(result.value);
  if (result?.returns === "report") return renderList(result.value.concerns.map((concern) => `Concern: ${concern}`));
  if (result?.returns === "standup")
    return renderList(result.value.reopen.map(({ id, note }) => `Reopen item ${id}: ${note}`));
  return result?.returns === "plan" && renderParagraph(result.value.spec);
}

function renderStep(step: StepView, turn: CompletedTurn | undefined): Markup {
  const { label, tone, summary } = describeStepOutcome(step);
  const elapsed = step.endedAt === null ? [] : [formatDuration(step.endedAt - step.startedAt)];
  const metadata = [
    ...elapsed,
    ...(turn ? [formatUsageSummary(computeUsageTotals([turn])).replace("1 turn · ", ""), turn.turn.tag] : []),
  ];
  return renderHtml`<div class="step ${tone}"><p><b>${formatStepStage(step)}</b> <span class="pill ${tone}">${label}</span> <span class="dim">${metadata.join(" · ")}</span></p>
${renderParagraph(summary)}${renderResultDetails(step.turn?.result)}${step.passed === false && step.output && renderHtml`<pre>${step.output}</pre>`}</div>`;
}

/**
 * Renders every item with its attempts. In a run of up to 50 items, those that were rejected or are blocked start
 * expanded.
 */
export function renderItemCards(view: RunView, { lanes }: Timeline, links: Links): Markup {
  const turns = new Map(getCompletedTurns(view).map((turn) => [turn.id, turn]));
  const renderCard = (item: ItemView): Markup => {
    const isRootItem = item.id === ROOT_ITEM_ID;
    const steps = [...(isRootItem ? (lanes.get(null) ?? []) : []), ...(lanes.get(item.id) ?? [])];
    const totals = computeUsageTotals(steps.flatMap(({ id }) => turns.get(id) ?? []));
    const isExpanded = view.items.length <= 50 && (item.attempts > 1 || item.reason !== null);
    const metrics = [
      item.attempts > 1 && formatCount(item.attempts, "attempt"),
      totals.turnCount > 0 && formatDuration(totals.ms),
      totals.usage.usd !== null && formatUsageField(totals, "usd"),
    ];
    const attempts = [...Map.groupBy(steps, ({ attempt }) => attempt)].map(
      ([attempt, group]) =>
        renderHtml`${attempt > 0 && renderHtml`<h4>Attempt ${attempt}</h4>`}${group.map((step) => renderStep(step, turns.get(step.id)))}`,
    );
    const metadata = [
      renderReference(links, "issues", item.issue),
      renderReference(links, "pull", item.pull_request),
      item.branch !== null && renderHtml`<code>${item.branch}</code>`,
      item.depends_on.length > 0 && renderHtml`<span>depends on ${formatNameList(item.depends_on, 20)}</span>`,
      item.missing.length > 0 && renderHtml`<span>without the code of ${formatNameList(item.missing)}</span>`,
      !isRootItem && renderHtml`<span>verify ${item.verify}</span>`,
      item.changedFiles.length > 0 && renderHtml`<span>changed ${formatNameList(item.changedFiles)}</span>`,
    ];
    return renderHtml`<details class="item" id="${getItemAnchor(item.id)}"${isExpanded && renderHtml` open`}><summary><b>${isRootItem ? "run" : item.id}</b>
<span class="title">${isRootItem ? "The run as a whole" : item.title}</span><span class="dim">${metrics.filter(Boolean).join(" · ")}</span>
${!isRootItem && renderHtml`<span class="pill ${PHASE_DISPLAY[item.phase].tone}">${formatItemStatus(item)}</span>`}</summary>
<div class="body"><p class="facts">${metadata}</p>${!isRootItem && renderParagraph(item.body)}${attempts}</div></details>`;
  };
  return renderHtml`${[...view.items, ...(lanes.has(ROOT_ITEM_ID) || lanes.has(null) ? [view.rootItem] : [])].map(renderCard)}`;
}
