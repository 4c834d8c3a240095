import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatFindingLocation
} from "./chunk-2K3LBYGD.js";
import {
  computeItemDepths
} from "./chunk-SON7XV5A.js";
import {
  truncateToWidth
} from "./chunk-2PHZOOR3.js";
import {
  formatRepositoryUrl
} from "./chunk-KQPKY3HI.js";
import {
  formatUsageInsights,
  sumUsageByAttempt,
  sumUsageByItem,
  sumUsageByRole
} from "./chunk-2OI4Z2K3.js";
import {
  computeTimeline,
  getCriticalPathItems
} from "./chunk-4VHNKSWM.js";
import {
  USAGE_COLUMNS,
  computeUsageTotals,
  formatTotalTokens,
  formatUsageCells,
  formatUsageField,
  formatUsageNote,
  formatUsageSummary,
  getCompletedTurns,
  isRework
} from "./chunk-LTFT46W7.js";
import {
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
  describeStepOutcome,
  formatAttentionTitle,
  formatHeadline,
  formatItemStatus,
  formatNameList,
  formatNextStep,
  formatProgress,
  formatStepStage,
  getPendingPlan,
  listAnsweredQuestions
} from "./chunk-IEZ5ZKZU.js";
import {
  formatCount,
  formatDuration,
  formatInteger,
  formatMoney,
  formatPercent,
  formatTimestamp
} from "./chunk-WF4KIH6U.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";
import {
  stripControlCharacters,
  toSingleLine,
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";

// src/report/page/markup.ts
function renderValue(value) {
  if (value === null || value === void 0 || value === false) return "";
  if (typeof value !== "object")
    return stripControlCharacters(String(value)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return "markup" in value ? value.markup : value.map(renderValue).join("");
}
function renderHtml(literals, ...values) {
  return { markup: literals.map((literal, index) => literal + renderValue(values[index])).join("") };
}
function getItemAnchor(id) {
  return `item-${(id ?? "(run)").replace(/[^a-z0-9]/gi, (character) => `_${character.charCodeAt(0)}_`)}`;
}

// src/report/page/attempts.ts
var MAX_TEXT_LENGTH = 2e4;
function renderParagraph(text) {
  return text !== "" && renderHtml`<p class="prose">${truncateWithEllipsis(text.trim(), MAX_TEXT_LENGTH)}</p>`;
}
function renderReference(links, kind, number) {
  const text = `${kind === "pull" ? "pull request" : "issue"} #${number}`;
  return number !== null && (links ? renderHtml`<a href="${formatRepositoryUrl(links, kind, number)}">${text}</a>` : renderHtml`<span>${text}</span>`);
}
function renderVerdictDetails({ criteria, findings }) {
  const rows = criteria.map(
    ({ met, criterion, evidence: evidenceText }) => renderHtml`<tr><td class="mark ${met ? "good" : "bad"}">${met ? "\u2713 met" : "\u2717 not met"}</td><td>${criterion}</td><td class="dim">${evidenceText}</td></tr>`
  );
  const findingItems = findings.map(
    (finding) => renderHtml`<li><span class="pill ${finding.severity === "blocking" ? "bad" : "idle"}">${finding.severity}</span> ${finding.file !== null && renderHtml`<code>${formatFindingLocation(finding)}</code>`} ${finding.message}</li>`
  );
  return renderHtml`${rows.length > 0 && renderHtml`<table class="criteria">${rows}</table>`}${findingItems.length > 0 && renderHtml`<ul class="findings">${findingItems}</ul>`}`;
}
function renderResultDetails(result) {
  const renderList = (lines) => lines.length > 0 && renderHtml`<ul>${lines.map((line) => renderHtml`<li>${line}</li>`)}</ul>`;
  if (result?.returns === "verdict") return renderVerdictDetails(result.value);
  if (result?.returns === "report") return renderList(result.value.concerns.map((concern) => `Concern: ${concern}`));
  if (result?.returns === "standup")
    return renderList(result.value.reopen.map(({ id, note }) => `Reopen item ${id}: ${note}`));
  return result?.returns === "plan" && renderParagraph(result.value.spec);
}
function renderStep(step, turn) {
  const { label, tone, summary } = describeStepOutcome(step);
  const elapsed = step.endedAt === null ? [] : [formatDuration(step.endedAt - step.startedAt)];
  const metadata = [
    ...elapsed,
    ...turn ? [formatUsageSummary(computeUsageTotals([turn])).replace("1 turn \xB7 ", ""), turn.turn.tag] : []
  ];
  return renderHtml`<div class="step ${tone}"><p><b>${formatStepStage(step)}</b> <span class="pill ${tone}">${label}</span> <span class="dim">${metadata.join(" \xB7 ")}</span></p>
${renderParagraph(summary)}${renderResultDetails(step.turn?.result)}${step.passed === false && step.output && renderHtml`<pre>${step.output}</pre>`}</div>`;
}
function renderItemCards(view, { lanes }, links) {
  const turns = new Map(getCompletedTurns(view).map((turn) => [turn.id, turn]));
  const renderCard = (item) => {
    const isRootItem = item.id === ROOT_ITEM_ID;
    const steps = [...isRootItem ? lanes.get(null) ?? [] : [], ...lanes.get(item.id) ?? []];
    const totals = computeUsageTotals(steps.flatMap(({ id }) => turns.get(id) ?? []));
    const isExpanded = view.items.length <= 50 && (item.attempts > 1 || item.reason !== null);
    const metrics = [
      item.attempts > 1 && formatCount(item.attempts, "attempt"),
      totals.turnCount > 0 && formatDuration(totals.ms),
      totals.usage.usd !== null && formatUsageField(totals, "usd")
    ];
    const attempts = [...Map.groupBy(steps, ({ attempt }) => attempt)].map(
      ([attempt, group]) => renderHtml`${attempt > 0 && renderHtml`<h4>Attempt ${attempt}</h4>`}${group.map((step) => renderStep(step, turns.get(step.id)))}`
    );
    const metadata = [
      renderReference(links, "issues", item.issue),
      renderReference(links, "pull", item.pull_request),
      item.branch !== null && renderHtml`<code>${item.branch}</code>`,
      item.depends_on.length > 0 && renderHtml`<span>depends on ${formatNameList(item.depends_on, 20)}</span>`,
      item.missing.length > 0 && renderHtml`<span>without the code of ${formatNameList(item.missing)}</span>`,
      !isRootItem && renderHtml`<span>verify ${item.verify}</span>`,
      item.changedFiles.length > 0 && renderHtml`<span>changed ${formatNameList(item.changedFiles)}</span>`
    ];
    return renderHtml`<details class="item" id="${getItemAnchor(item.id)}"${isExpanded && renderHtml` open`}><summary><b>${isRootItem ? "run" : item.id}</b>
<span class="title">${isRootItem ? "The run as a whole" : item.title}</span><span class="dim">${metrics.filter(Boolean).join(" \xB7 ")}</span>
${!isRootItem && renderHtml`<span class="pill ${PHASE_DISPLAY[item.phase].tone}">${formatItemStatus(item)}</span>`}</summary>
<div class="body"><p class="facts">${metadata}</p>${!isRootItem && renderParagraph(item.body)}${attempts}</div></details>`;
  };
  return renderHtml`${[...view.items, ...lanes.has(ROOT_ITEM_ID) || lanes.has(null) ? [view.rootItem] : []].map(renderCard)}`;
}

// src/report/page/chart.ts
var TICK_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 43200];
var MAX_TICKS = 8;
var CHART_WIDTH_CHARACTERS = 130;
function getStepCssClass({ turn }) {
  if (!turn) return "check";
  const returns = turn.result?.returns;
  if (returns === "report" || turn.role === "worker") return "work";
  return returns === "verdict" || turn.role === "reviewer" ? "judge" : "other";
}
function renderTimelineChart(view, { start, end, lanes, critical }) {
  const spanMs = Math.max(end - start, 1);
  const toCssPercent = (ms) => `${(100 * Math.max(ms, 0) / spanMs).toFixed(2)}%`;
  const tickSeconds = TICK_SECONDS.find((seconds) => spanMs / (seconds * 1e3) <= MAX_TICKS);
  const tickMs = 1e3 * (tickSeconds ?? 86400 * Math.ceil(spanMs / 864e5 / MAX_TICKS));
  const ticks = Array.from({ length: Math.floor(0.97 * spanMs / tickMs) + 1 }, (_, index) => index * tickMs);
  const titles = new Map(view.items.map(({ id, title }) => [id, title]));
  const renderBar = (step) => {
    const { label, tone } = describeStepOutcome(step);
    const ms = (step.endedAt ?? end) - step.startedAt;
    const failed = tone === "bad" || tone === "warn";
    const classes = [
      getStepCssClass(step),
      critical.has(step) && "critical",
      failed && "failed",
      step.endedAt === null && "open"
    ];
    const mark = failed ? "\u2717" : "";
    const text = [`${mark} ${step.turn?.stage.at(-1) ?? "verify"}`.trim(), mark].find(
      (candidate) => candidate.length + 1 < CHART_WIDTH_CHARACTERS * ms / spanMs
    );
    return renderHtml`<i class="${classes.filter(Boolean).join(" ")}" style="left:${toCssPercent(step.startedAt - start)};width:${toCssPercent(ms)}" title="${formatStepStage(step)}: ${label}, ${formatDuration(ms)}">${text}</i>`;
  };
  const renderLaneName = (id) => titles.has(id) ? renderHtml`<b>${toSingleLine(id ?? "", 20)}</b> ${toSingleLine(titles.get(id) ?? "", 80)}` : renderHtml`${id === null ? "The base" : "The run as a whole"}`;
  const renderLane = ([id, steps]) => renderHtml`<a href="#${getItemAnchor(id)}">${renderLaneName(id)}</a><div class="track">${steps.map(renderBar)}</div>`;
  return renderHtml`<div class="timeline" style="--tick:${toCssPercent(tickMs)}">
<span></span><div class="axis">${ticks.map((ms) => renderHtml`<span style="left:${toCssPercent(ms)}">${formatDuration(ms).replace(/ 00[sm]$/, "")}</span>`)}</div>
${[...lanes].map(renderLane)}</div>
<p class="legend"><i class="work"></i>work <i class="judge"></i>review <i class="check"></i>verify <i class="other"></i>other turns <i class="path"></i>critical path <span>✗ sent back or failed</span></p>`;
}

// src/report/page/charts.css?raw
var charts_default = ".graph {\n  display: block;\n  width: 100%;\n  margin: auto;\n}\n.edge {\n  fill: none;\n  stroke: var(--idle);\n  stroke-opacity: 0.55;\n  stroke-width: 1.3;\n  marker-end: url(#tip);\n}\n.edge.follows {\n  stroke-dasharray: 4 4;\n}\n.edge.critical {\n  stroke: var(--path);\n  stroke-opacity: 1;\n  stroke-width: 2.4;\n  marker-end: url(#critical-tip);\n}\n.tip {\n  fill: var(--idle);\n}\n.critical-tip {\n  fill: var(--path);\n}\n.node rect {\n  fill: color-mix(in srgb, var(--tone) 9%, var(--card));\n  stroke: color-mix(in srgb, var(--tone) 60%, var(--card));\n}\n.node:hover rect {\n  stroke: var(--tone);\n}\n.name {\n  fill: var(--text);\n  font-size: 13px;\n  font-weight: 600;\n}\n.state {\n  fill: var(--tone);\n  font-size: 11.5px;\n}\n\n.timeline {\n  display: grid;\n  grid-template-columns: minmax(80px, 22%) 1fr;\n  column-gap: 12px;\n  align-items: center;\n  max-height: 80vh;\n  overflow: hidden auto;\n}\n.timeline > a {\n  overflow: hidden;\n  color: var(--text);\n  font-size: 13px;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.timeline b,\n.item > summary b {\n  margin-right: 4px;\n  color: var(--dim);\n}\n.axis,\n.track {\n  position: relative;\n}\n.axis {\n  height: 22px;\n  color: var(--dim);\n  font-size: 11px;\n}\n.axis span {\n  position: absolute;\n  white-space: nowrap;\n}\n.track {\n  height: 32px;\n  background: linear-gradient(to right, var(--line) 1px, transparent 0) 0 0 / var(--tick) 100%;\n}\n.track i {\n  position: absolute;\n  top: 5px;\n  min-width: 3px;\n  height: 20px;\n  overflow: hidden;\n  border-right: 1px solid var(--card);\n  border-radius: 4px;\n  background: var(--tone);\n  color: var(--ink);\n  font-size: 11px;\n  font-style: normal;\n  font-weight: 600;\n  line-height: 20px;\n  text-align: center;\n  white-space: nowrap;\n}\n.track .critical {\n  box-shadow:\n    0 1px 0 var(--card),\n    0 4px 0 var(--path);\n}\n.track .open {\n  opacity: 0.6;\n}\n.legend {\n  margin: 10px 0 0;\n  color: var(--dim);\n  font-size: 12px;\n  text-align: right;\n}\n.legend i {\n  display: inline-block;\n  width: 10px;\n  height: 10px;\n  margin: 0 5px -1px 12px;\n  border-radius: 3px;\n  background: var(--tone);\n}\n.legend .path {\n  width: 16px;\n  height: 3px;\n  margin-bottom: 3px;\n  background: var(--path);\n}\n.legend span {\n  margin-left: 12px;\n}\n.insights {\n  display: grid;\n  grid-template-columns: minmax(80px, 22%) 1fr;\n  gap: 4px 12px;\n  margin: 12px 0 0;\n  padding-top: 12px;\n  border-top: 1px solid var(--line);\n}\n.insights dd {\n  margin: 0;\n}\n";

// src/report/page/graph.ts
var BOX = { width: 212, height: 54 };
var GAP = { x: 56, y: 22 };
var MARGIN = 14;
function computeLayout(items) {
  const depths = computeItemDepths(items);
  const rows = /* @__PURE__ */ new Map();
  const positions = /* @__PURE__ */ new Map();
  const getMeanParentRow = ({ depends_on, after }) => {
    const parents = [...depends_on, ...after].flatMap((id) => rows.get(id) ?? []);
    return parents.reduce((sum, row) => sum + row, 0) / Math.max(parents.length, 1);
  };
  for (const [depth, column] of [...Map.groupBy(items, ({ id }) => depths.get(id) ?? 0)].sort(([a], [b]) => a - b)) {
    let row = -1;
    for (const { id, preferredRow } of column.map((item) => ({ id: item.id, preferredRow: getMeanParentRow(item) })).sort((a, b) => a.preferredRow - b.preferredRow)) {
      row = Math.max(row + 1, Math.floor(preferredRow));
      rows.set(id, row);
      positions.set(id, { x: MARGIN + depth * (BOX.width + GAP.x), y: MARGIN + row * (BOX.height + GAP.y) });
    }
  }
  return positions;
}
function computeEdgePath(from, to) {
  const formatCurve = (x2, y12, y22) => `C${x2 + GAP.x / 2},${y12} ${x2 + GAP.x / 2 - 8},${y22} ${x2 + GAP.x - 8},${y22}`;
  const [x, y1, y2] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
  if (to.x - x <= GAP.x) return `M${x},${y1} ${formatCurve(x, y1, y2)}`;
  const channelY = y1 + (to.y < from.y ? -1 : 1) * (BOX.height + GAP.y) / 2;
  return `M${x},${y1} ${formatCurve(x, y1, channelY)} H${to.x - GAP.x} ${formatCurve(to.x - GAP.x, channelY, y2)}`;
}
function renderGraphSvg(items, critical) {
  const positions = computeLayout(items);
  const getPosition = (id) => positions.get(id) ?? { x: 0, y: 0 };
  const criticalPredecessors = new Map(critical.map((id, index) => [id, critical[index - 1]]));
  const edges = items.flatMap(
    ({ id, depends_on, after }) => [...depends_on, ...after].map((from, index) => ({
      kind: criticalPredecessors.get(id) === from ? "critical" : index < depends_on.length ? "needs" : "follows",
      path: computeEdgePath(getPosition(from), getPosition(id))
    }))
  );
  const sortedEdges = ["follows", "needs", "critical"].flatMap((kind) => edges.filter((edge) => edge.kind === kind));
  const renderNode = (item) => {
    const { x, y } = getPosition(item.id);
    const metadata = [
      toSingleLine(item.id, 12),
      formatItemStatus(item),
      ...item.pull_request === null ? [] : [`#${item.pull_request}`]
    ];
    return renderHtml`<a href="#${getItemAnchor(item.id)}"><g class="node ${PHASE_DISPLAY[item.phase].tone}" transform="translate(${x} ${y})">
<title>${toSingleLine(item.title, 300)}</title><rect width="${BOX.width}" height="${BOX.height}" rx="8"/>
<svg width="${BOX.width - 6}" height="${BOX.height}"><text class="name" x="12" y="23">${truncateToWidth(toSingleLine(item.title, 60), 27)}</text>
<text class="state" x="12" y="41">${truncateToWidth(toSingleLine(metadata.join(" \xB7 "), 60), 33)}</text></svg></g></a>`;
  };
  const getMaxCoordinate = (axis) => positions.values().reduce((max, position) => Math.max(max, position[axis]), 0);
  const [width, height] = [getMaxCoordinate("x") + BOX.width + MARGIN, getMaxCoordinate("y") + BOX.height + MARGIN];
  const renderArrowhead = (id) => renderHtml`<marker id="${id}" class="${id}" markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refY="4" orient="auto"><path d="M0,0 8,4 0,8z"/></marker>`;
  return renderHtml`<svg class="graph" role="img" aria-label="The items and their dependencies" viewBox="0 0 ${width} ${height}" style="max-width:${width}px;min-width:${Math.round(width * 0.72)}px">
<defs>${renderArrowhead("tip")}${renderArrowhead("critical-tip")}</defs>
${sortedEdges.map(({ kind, path }) => renderHtml`<path class="edge ${kind}" d="${path}"/>`)}${items.map(renderNode)}</svg>`;
}

// src/report/page/style.css?raw
var style_default = ':root {\n  color-scheme: light dark;\n  --page: #f6f7f9;\n  --card: #fff;\n  --line: #dde1e7;\n  --text: #1b1f27;\n  --dim: #5d6675;\n  --ink: #fff;\n  --idle: #667085;\n  --busy: #1d66d8;\n  --review: #96620a;\n  --good: #17793f;\n  --merged: #7a46d6;\n  --warn: #b54708;\n  --bad: #c8283a;\n  --judge: #0b8286;\n  --path: #e5376b;\n}\n@media (prefers-color-scheme: dark) {\n  :root {\n    --page: #0e1117;\n    --card: #161b23;\n    --line: #2b323e;\n    --text: #e6e9ef;\n    --dim: #98a2b3;\n    --ink: #0e1117;\n    --idle: #8b95a7;\n    --busy: #62a2ff;\n    --review: #e0b04a;\n    --good: #4cc47c;\n    --merged: #b08cff;\n    --warn: #f7995a;\n    --bad: #ff7b86;\n    --judge: #3fc6c0;\n    --path: #ff5c8d;\n  }\n}\n.idle,\n.check {\n  --tone: var(--idle);\n}\n.busy,\n.work {\n  --tone: var(--busy);\n}\n.judge {\n  --tone: var(--judge);\n}\n.review {\n  --tone: var(--review);\n}\n.good {\n  --tone: var(--good);\n}\n.merged,\n.other {\n  --tone: var(--merged);\n}\n.warn {\n  --tone: var(--warn);\n}\n.bad {\n  --tone: var(--bad);\n}\n\n* {\n  box-sizing: border-box;\n}\nbody {\n  margin: 0;\n  background: var(--page);\n  color: var(--text);\n  font:\n    14px / 1.5 Inter,\n    system-ui,\n    sans-serif;\n  overflow-wrap: anywhere;\n}\nmain {\n  max-width: 1160px;\n  margin: auto;\n  padding: 28px 20px 64px;\n}\nh1 {\n  margin: 10px 0;\n  font-size: 26px;\n  line-height: 1.25;\n  letter-spacing: -0.01em;\n}\nh2 {\n  margin: 30px 0 10px;\n  font-size: 16px;\n}\nh3 {\n  margin: 0 0 6px;\n  font-size: 15px;\n}\nh4 {\n  margin: 16px 0 6px;\n  color: var(--dim);\n  font-size: 12px;\n  letter-spacing: 0.05em;\n  text-transform: uppercase;\n}\np,\ndl,\nul {\n  margin: 6px 0;\n}\na {\n  color: var(--busy);\n  text-decoration: none;\n}\ncode,\npre {\n  font:\n    12.5px / 1.45 ui-monospace,\n    "JetBrains Mono",\n    Menlo,\n    Consolas,\n    monospace;\n}\ncode {\n  padding: 1px 5px;\n  border-radius: 5px;\n  background: color-mix(in srgb, var(--idle) 14%, transparent);\n}\npre {\n  max-height: 320px;\n  margin: 8px 0;\n  padding: 10px 12px;\n  overflow: auto;\n  border-radius: 8px;\n  background: var(--page);\n}\nsummary {\n  cursor: pointer;\n}\ndt {\n  font-weight: 600;\n  white-space: pre-wrap;\n}\ndd {\n  margin: 0 0 8px;\n  color: var(--dim);\n}\ntable {\n  width: 100%;\n  border-collapse: collapse;\n}\n\n.dim,\n.facts {\n  color: var(--dim);\n}\n.facts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px 16px;\n  align-items: baseline;\n}\n.facts b {\n  color: var(--text);\n}\n.prose {\n  white-space: pre-wrap;\n}\n.scroll {\n  max-height: 80vh;\n  overflow: auto;\n}\n.card,\n.tile,\n.item {\n  border: 1px solid var(--line);\n  border-radius: 10px;\n  background: var(--card);\n}\n.card {\n  padding: 14px 16px;\n}\n.card > details {\n  margin-top: 10px;\n}\n.stop {\n  margin-bottom: 10px;\n  border-left: 4px solid var(--warn);\n}\n.stop a {\n  color: var(--warn);\n}\n.stop .prose {\n  max-height: 280px;\n  overflow: auto;\n  color: var(--dim);\n}\n.pill {\n  padding: 1px 9px;\n  border-radius: 12px;\n  background: color-mix(in srgb, var(--tone) 14%, transparent);\n  color: var(--tone);\n  font-size: 12px;\n  font-weight: 600;\n}\n.outcome {\n  font-size: 15px;\n}\n.outcome .pill {\n  margin-right: 6px;\n  padding: 3px 12px;\n  font-size: 14px;\n}\n.progress {\n  display: flex;\n  gap: 2px;\n  height: 6px;\n  margin-top: 14px;\n}\n.progress i {\n  border-radius: 3px;\n  background: var(--tone);\n}\n.progress .idle {\n  background: var(--line);\n}\n.tiles {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));\n  gap: 12px;\n  margin-top: 22px;\n}\n.tile {\n  display: grid;\n  padding: 12px 16px;\n  color: var(--dim);\n  font-size: 12.5px;\n}\n.tile b {\n  color: var(--text);\n  font-size: 22px;\n  font-variant-numeric: tabular-nums;\n}\n\n.item {\n  margin-bottom: 8px;\n}\n.item:nth-of-type(n + 50) {\n  content-visibility: auto;\n  contain-intrinsic-height: auto 44px;\n}\n.item:target {\n  border-color: var(--busy);\n}\n.item > summary {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px 12px;\n  align-items: baseline;\n  padding: 10px 16px;\n}\n.item > summary::before {\n  color: var(--dim);\n  content: "\u25B8";\n}\n.item[open] > summary::before {\n  content: "\u25BE";\n}\n.title {\n  flex: 1 1 180px;\n  font-weight: 600;\n}\n.body {\n  padding: 6px 16px 14px;\n  border-top: 1px solid var(--line);\n}\n.step {\n  margin: 8px 0;\n  padding: 1px 0 1px 12px;\n  border-left: 2px solid var(--tone);\n}\n.step .pill {\n  margin: 0 4px;\n}\n.step p {\n  margin: 3px 0;\n}\n.step p .dim {\n  font-size: 12.5px;\n}\n.criteria {\n  margin: 6px 0;\n}\n.criteria td {\n  padding: 4px 12px 4px 0;\n  border-top: 1px solid var(--line);\n  vertical-align: top;\n}\n.mark {\n  width: 90px;\n  color: var(--tone);\n  font-weight: 600;\n  white-space: nowrap;\n}\n.mark + td {\n  width: 42%;\n}\n.findings {\n  padding: 0;\n  list-style: none;\n}\n.findings li {\n  margin: 4px 0;\n}\n.usage {\n  font-variant-numeric: tabular-nums;\n  white-space: nowrap;\n}\n.usage :is(th, td) {\n  padding: 6px 0 6px 16px;\n  border-bottom: 1px solid var(--line);\n  font-weight: 400;\n  text-align: right;\n}\n.usage th:first-child {\n  padding-left: 0;\n  text-align: left;\n}\n.usage .total > * {\n  border: 0;\n  font-weight: 600;\n}\n';

// src/report/html.ts
function renderSection(title, body) {
  return body && renderHtml`<section><h2>${title}</h2>${body}</section>`;
}
function renderMetricTiles(view, turns, { start, end }) {
  const total = computeUsageTotals(turns);
  const rework = computeUsageTotals(turns.filter(isRework));
  const hasCost = total.usage.usd !== null;
  const renderTile = (name, value, note) => renderHtml`<div class="tile"><span>${name}</span><b>${value}</b><span>${note}</span></div>`;
  const reworkNote = rework.turnCount === 0 ? "no turn was repeated" : `${formatCount(rework.turnCount, "turn")}, ${formatPercent(rework.ms, total.ms)} of agent time`;
  return renderHtml`<div class="tiles">${[
    renderTile("Wall time", formatDuration(end - start), `${formatDuration(total.ms)} of agent time`),
    renderTile(
      "Cost",
      formatUsageField(total, "usd"),
      hasCost || total.turnCount === 0 ? `cap ${formatMoney(view.caps.usd)}` : "only the token cap binds"
    ),
    renderTile("Tokens", formatTotalTokens(total), `cap ${formatInteger(view.caps.tokens)}`),
    renderTile(
      "Rework",
      rework.turnCount === 0 ? "none" : hasCost ? formatUsageField(rework, "usd") : formatDuration(rework.ms),
      reworkNote
    )
  ]}</div>`;
}
function renderAttention(view) {
  const renderCodeSpans = (markdown) => markdown.split("`").map((part, index) => index % 2 === 1 ? renderHtml`<code>${part}</code>` : part);
  const entries = view.attention.map(
    (attention) => renderHtml`<div class="card stop"><h3><a href="#${getItemAnchor(attention.item)}">${formatAttentionTitle(attention)}</a></h3>
${renderParagraph(attention.reason)}<p>${renderCodeSpans(formatNextStep(attention, view))}</p></div>`
  );
  return entries.length > 0 && renderHtml`${entries}`;
}
function renderQuestions(view) {
  const pairs = listAnsweredQuestions(view).map(
    ({ question, answer }) => renderHtml`<dt>${question}</dt><dd>${answer}</dd>`
  );
  return pairs.length > 0 && renderHtml`<dl class="card">${pairs}</dl>`;
}
function renderPlan(view) {
  const pending = getPendingPlan(view);
  const rows = pending?.items.map(
    ({ id, title, depends_on, criteria }) => renderHtml`<dt>${id} · ${title}${depends_on.length > 0 && ` (depends on ${depends_on.join(", ")})`}</dt><dd>${criteria.join("; ")}</dd>`
  );
  return pending !== null && renderHtml`<div class="card">${renderParagraph(pending.spec)}<dl>${rows}</dl></div>`;
}
function renderUsage(view, turns) {
  const total = computeUsageTotals(turns);
  const renderTable = (groupLabel, rows) => {
    const renderRow = ([label, totals]) => renderHtml`<tr${totals === total && renderHtml` class="total"`}><th>${label}</th>${formatUsageCells(totals).map((cell) => renderHtml`<td>${cell}</td>`)}</tr>`;
    return renderHtml`<div class="scroll"><table class="usage"><tr class="dim">${[groupLabel, ...USAGE_COLUMNS].map((name) => renderHtml`<th>${name}</th>`)}</tr>${rows.map(renderRow)}</table></div>`;
  };
  const note = formatUsageNote(total);
  return renderHtml`<div class="card">${renderTable("Role", [...sumUsageByRole(turns), ["Whole run", total]])}${note && renderHtml`<p class="dim">${note}</p>`}
<details><summary>By item</summary>${renderTable("Item", sumUsageByItem(view, turns))}</details>
<details><summary>By attempt</summary>${renderTable("Attempt", sumUsageByAttempt(view, turns))}</details></div>`;
}
function renderHtmlReport(view, links) {
  const timeline = computeTimeline(view);
  const turns = getCompletedTurns(view);
  const { label, tone } = RUN_STATE_DISPLAY[view.state];
  const { rootItem, items } = view;
  const insights = formatUsageInsights(view, turns, timeline).map(
    ([topic, text]) => renderHtml`<dt>${topic}</dt><dd>${text}</dd>`
  );
  const phases = Object.entries(PHASE_DISPLAY).toReversed().map(([phase, group]) => ({ ...group, count: items.filter((item) => item.phase === phase).length }));
  return renderHtml`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${formatHeadline(view)} · muster ${view.run}</title><style>${{ markup: style_default + charts_default }}</style></head>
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

export {
  renderHtmlReport
};
