import type { RunView, StepView } from "../../engine/view/view.ts";
import { toSingleLine } from "../../util/text.ts";
import { describeStepOutcome, formatStepStage } from "../display-text.ts";
import { formatDuration } from "../format.ts";
import type { Timeline } from "../timeline.ts";
import { getItemAnchor, type Markup, renderHtml } from "./markup.ts";

const TICK_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200];
const MAX_TICKS = 8;
/** The approximate width of the chart, in characters. */
const CHART_WIDTH_CHARACTERS = 130;

function getStepCssClass({ turn }: StepView): string {
  if (!turn) return "check";
  const returns = turn.result?.returns;
  if (returns === "report" || turn.role === "worker") return "work";
  return returns === "verdict" || turn.role === "reviewer" ? "judge" : "other";
}

export function renderTimelineChart(view: RunView, { start, end, lanes, critical }: Timeline): Markup {
  const spanMs = Math.max(end - start, 1);
  const toCssPercent = (ms: number): string => `${((100 * Math.max(ms, 0)) / spanMs).toFixed(2)}%`;
  const tickSeconds = TICK_SECONDS.find((seconds) => spanMs / (seconds * 1000) <= MAX_TICKS);
  const tickMs = 1000 * (tickSeconds ?? 86_400 * Math.ceil(spanMs / 86_400_000 / MAX_TICKS));
  const ticks = Array.from({ length: Math.floor((0.97 * spanMs) / tickMs) + 1 }, (_, index) => index * tickMs);
  const titles = new Map<string | null, string>(view.items.map(({ id, title }) => [id, title]));
  const renderBar = (step: StepView): Markup => {
    const { label, tone } = describeStepOutcome(step);
    const ms = (step.endedAt ?? end) - step.startedAt;
    const failed = tone === "bad" || tone === "warn";
    const classes = [
      getStepCssClass(step),
      critical.has(step) && "critical",
      failed && "failed",
      step.endedAt === null && "open",
    ];
    const mark = failed ? "✗" : "";
    const text = [`${mark} ${step.turn?.stage.at(-1) ?? "verify"}`.trim(), mark].find(
      (candidate) => candidate.length + 1 < (CHART_WIDTH_CHARACTERS * ms) / spanMs,
    );
    return renderHtml`<i class="${classes.filter(Boolean).join(" ")}" style="left:${toCssPercent(step.startedAt - start)};width:${toCssPercent(ms)}" title="${formatStepStage(step)}: ${label}, ${formatDuration(ms)}">${text}</i>`;
  };
  const renderLaneName = (id: string | null): Markup =>
    titles.has(id)
      ? renderHtml`<b>${toSingleLine(id ?? "", 20)}</b> ${toSingleLine(titles.get(id) ?? "", 80)}`
      : renderHtml`${id === null ? "The base" : "The run as a whole"}`;
  const renderLane = ([id, steps]: [string | null, StepView[]]): Markup =>
    renderHtml`<a href="#${getItemAnchor(id)}">${renderLaneName(id)}</a><div class="track">${steps.map(renderBar)}</div>`;
  return renderHtml`<div class="timeline" style="--tick:${toCssPercent(tickMs)}">
<span></span><div class="axis">${ticks.map((ms) => renderHtml`<span style="left:${toCssPercent(ms)}">${formatDuration(ms).replace(/ 00[sm]$/, "")}</span>`)}</div>
${[...lanes].map(renderLane)}</div>
<p class="legend"><i class="work"></i>work <i class="judge"></i>review <i class="check"></i>verify <i class="other"></i>other turns <i class="path"></i>critical path <span>✗ sent back or failed</span></p>`;
}
