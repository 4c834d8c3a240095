import type { RunView } from "../engine/view/view.ts";
import { toSingleLine } from "../util/text.ts";
import {
  formatAttentionTitle,
  formatHeadline,
  formatProgress,
  getPendingPlan,
  listAnsweredQuestions,
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
} from "./display-text.ts";
import { formatCount, formatDuration, formatInteger, formatMoney, formatPercent, formatTimestamp } from "./format.ts";
import type { Links } from "./links.ts";
import { formatNextStep } from "./next-steps.ts";
import { renderItemCards, renderParagraph, renderReference } from "./page/attempts.ts";
import { renderTimelineChart } from "./page/chart.ts";
import charts from "./page/charts.css?raw";
import { renderGraphSvg } from "./page/graph.ts";
import { getItemAnchor, type Markup, renderHtml } from "./page/markup.ts";
import style from "./page/style.css?raw";
import { computeTimeline, getCriticalPathItems, type Timeline } from "./timeline.ts";
import {
  formatUsageInsights,
  sumUsageByAttempt,
  sumUsageByItem,
  sumUsageByRole,
  type UsageRows,
} from "./usage-tables.ts";
import {
  type CompletedTurn,
  computeUsageTotals,
  formatTotalTokens,
  formatUsageCells,
  formatUsageField,
  formatUsageNote,
  getCompletedTurns,
  isRework,
  USAGE_COLUMNS,
} from "./usage-totals.ts";

function renderSection(title: string, body: Markup | false): Markup | false {
  return body && renderHtml`<section><h2>${title}</h2>${body}</section>`;
}

function renderMetricTiles(view: RunView, turns: CompletedTurn[], { start, end }: Timeline): Markup {
  const total = computeUsageTotals(turns);
  const rework = computeUsageTotals(turns.filter(isRework));
  const hasCost = total.usage.usd !== null;
  const renderTile = (name: string, value: string, note: string): Markup =>
    renderHtml`<div class="tile"><span>${name}</span><b>${value}</b><span>${note}</span></div>`;
  const reworkNote =
    rework.turnCount === 0
      ? "no turn was repeated"
      : `${formatCount(rework.turnCount, "turn")}, ${formatPercent(rework.ms, total.ms)} of agent time`;
  return renderHtml`<div class="tiles">${[
    renderTile("Wall time", formatDuration(end - start), `${formatDuration(total.ms)} of agent time`),
    renderTile(
      "Cost",
      formatUsageField(total, "usd"),
      hasCost || total.turnCount === 0 ? `cap ${formatMoney(view.caps.usd)}` : "only the token cap binds",
    ),
    renderTile("Tokens", formatTotalTokens(total), `cap ${formatInteger(view.caps.tokens)}`),
    renderTile(
      "Rework",
      rework.turnCount === 0 ? "none" : hasCost ? formatUsageField(rework, "usd") : formatDuration(rework.ms),
      reworkNote,
    ),
  ]}</div>`;
}

function renderAttention(view: RunView): Markup | false {
  const renderCodeSpans = (markdown: string): (string | Markup)[] =>
    markdown.split("`").map((part, index) => (index % 2 === 1 ? renderHtml`<code>${part}</code>` : part));
  const entries = view.attention.map(
    (
      attention,
    ) => renderHtml`<div class="card stop"><h3><a href="#${getItemAnchor(attention.item)}">${formatAttentionTitle(attention)}</a></h3>
${renderParagraph(attention.reason)}<p>${renderCodeSpans(formatNextStep(attention, view))}</p></div>`,
  );
  return entries.length > 0 && renderHtml`${entries}`;
}

function renderQuestions(view: RunView): Markup | false {
  const pairs = listAnsweredQuestions(view).map(
    ({ question, answer }) => renderHtml`<dt>${question}</dt><dd>${answer}</dd>`,
  );
  return pairs.length > 0 && renderHtml`<dl class="card">${pairs}</dl>`;
}

function renderPlan(view: RunView): Markup | false {
  const pending = getPendingPlan(view);
  const rows = pending?.items.map(
    ({ id, title, depends_on, criteria }) =>
      renderHtml`<dt>${id} · ${title}${depends_on.length > 0 && ` (depends on ${depends_on.join(", ")})`}</dt><dd>${criteria.join("; ")}</dd>`,
  );
  return pending !== null && renderHtml`<div class="card">${renderParagraph(pending.spec)}<dl>${rows}</dl></div>`;
}

function renderUsage(view: RunView, turns: CompletedTurn[]): Markup {
  const total = computeUsageTotals(turns);
  const renderTable = (groupLabel: string, rows: UsageRows): Markup => {
    const renderRow = ([label, totals]: UsageRows[number]): Markup =>
      renderHtml`<tr${totals === total && renderHtml` class="total"`}><th>${label}</th>${formatUsageCells(totals).map((cell) => renderHtml`<td>${cell}</td>`)}</tr>`;
    return renderHtml`<div class="scroll"><table class="usage"><tr class="dim">${[groupLabel, ...USAGE_COLUMNS].map((name) => renderHtml`<th>${name}</th>`)}</tr>${rows.map(renderRow)}</table></div>`;
  };
  const note = formatUsageNote(total);
  return renderHtml`<div class="card">${renderTable("Role", [...sumUsageByRole(turns), ["Whole run", total]])}${note && renderHtml`<p class="dim">${note}</p>`}
<details><summary>By item</summary>${renderTable("Item", sumUsageByItem(view, turns))}</details>
<details><summary>By attempt</summary>${renderTable("Attempt", sumUsageByAttempt(view, turns))}</details></div>`;
}

/** Renders a self-contained page: no scripts, fonts or network requests. */
export function renderHtmlReport(view: RunView, links: Links): string {
  const timeline = computeTimeline(view);
  const turns = getCompletedTurns(view);
  const { label, tone } = RUN_STATE_DISPLAY[view.state];
  const { rootItem, items } = view;
  const insights = formatUsageInsights(view, turns, timeline).map(
    ([topic, text]) => renderHtml`<dt>${topic}</dt><dd>${text}</dd>`,
  );
  const phases = Object.entries(PHASE_DISPLAY)
    .toReversed()
    .map(([phase, group]) => ({ ...group, count: items.filter((item) => item.phase === phase).length }));
  return renderHtml`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${formatHeadline(view)} · muster ${view.run}</title><style>${{ markup: style + charts }}</style></head>
<body><main><header>
<p class="facts"><b>muster</b><code>${view.run}</code><span>${view.workflow} on ${view.base}</span><span>${formatTimestamp(view.startedAt)}</span>${renderReference(links, "issues", rootItem.issue)}${renderReference(links, "pull", rootItem.pull_request)}</p>
<h1>${toSingleLine(view.goal, 200) || `Run ${view.run}`}</h1>
<p class="outcome"><span class="pill ${tone}">${label}</span> ${formatProgress(view)}</p>
<div class="progress">${phases.map((group) => group.count > 0 && renderHtml`<i class="${group.tone}" style="flex:${group.count}" title="${group.count} ${group.label}"></i>`)}${view.state === "running" && renderHtml`<i class="idle" style="flex:.5"></i>`}</div>
</header>
${renderSection("Needs a person", renderAttention(view))}${renderSection("The plan", renderPlan(view))}
${renderMetricTiles(view, turns, timeline)}
${renderSection("Graph", items.length > 0 && renderHtml`<div class="card scroll">${renderGraphSvg(items, getCriticalPathItems(timeline))}</div>`)}
${renderSection("Timeline", timeline.lanes.size > 0 && renderHtml`<div class="card">${renderTimelineChart(view, timeline)}<dl class="insights">${insights}</dl></div>`)}
${renderSection("Questions and answers", renderQuestions(view))}
${renderSection("Items", items.length + timeline.lanes.size > 0 && renderItemCards(view, timeline, links))}
${renderSection("Usage", turns.length > 0 && renderUsage(view, turns))}
</main></body></html>
`.markup;
}
