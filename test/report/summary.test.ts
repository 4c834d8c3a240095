import { describe, expect, test } from "vitest";
import { createRunView } from "../../src/engine/view/view.ts";
import { renderHtmlReport } from "../../src/report/html.ts";
import { createRunDocument } from "../../src/report/json.ts";
import { formatPreviewMarkdown } from "../../src/report/preview.ts";
import { formatRunList } from "../../src/report/runs.ts";
import { formatStatusText } from "../../src/report/status.ts";
import { formatSummary } from "../../src/report/summary.ts";
import { computeTimeBreakdown, computeTimeline, getCriticalPathItems } from "../../src/report/timeline.ts";
import { formatTrackingIssueBody } from "../../src/report/tracking.ts";
import { createTurnScript, REJECTION, startSimulatedRun } from "../engine/support.ts";
import { CLOSING_REFERENCE, getTextContent, listHtmlTags, renderMarkdown } from "./render-markdown.ts";
import {
  getFinishedView,
  LINKS,
  linkIssuesAndPulls,
  MINUTE,
  startHostileRun,
  startLargeRun,
  startShopRun,
} from "./views.ts";

const formatJobSummary = (view, job = null) => formatSummary(view, { links: LINKS, job });
const renderAllOutputs = (view) => [
  formatJobSummary(view),
  formatTrackingIssueBody(view, LINKS),
  formatStatusText(view, { color: false }),
  renderHtmlReport(view, LINKS),
];

test("the summary has the outcome, linked items, and usage by role, item and attempt", async () => {
  const text = formatJobSummary(linkIssuesAndPulls((await startShopRun({ shared: true })).finish()));
  expect(text).toMatch(/^## ✅ Done: 6 of 6 items accepted\n/);
  expect(text).toContain(
    `| 2 | Write orders as CSV | ✅ accepted | 1 | [#3](${LINKS.repository}/issues/3) | [#2001](${LINKS.repository}/pull/2001) | passed | 2 |`,
  );
  expect(text).toContain("| claude:workflow:worker | 7 | 51,000 | 5,100 | 204,000 | 0 | $2.55 | 51m 00s |");
  expect(text).toContain("| **Whole run** | 14 | 71,000 | 7,100 | 284,000 | 0 | $3.55 | 1h 11m |");
  expect(text).toContain("| item 2 | 4 | 19,000 |");
  expect(text).toContain("| item 2, attempt 2 | 2 | 7,000 |");
  expect(getTextContent(renderMarkdown(text))).toContain(
    "Rework: 2 turns · 35,700 tokens · $0.35 · 7m 00s, 10% of the cost",
  );
});

test("attention entries precede the items, with commands for GitHub or the terminal as appropriate", async () => {
  const sharedSummary = formatJobSummary(
    linkIssuesAndPulls((await startShopRun({ shared: true, answers: { "2 review": REJECTION } })).finish()),
  );
  expect(sharedSummary).toMatch(/^## ✋ Needs attention: 4 of 6 items accepted, 2 blocked/);
  expect(sharedSummary).toMatch(
    /Item 2 has no attempt left.*It drops the last line.*`\/muster retry[^`]*` on #3.*### Items/s,
  );
  const localSummary = formatJobSummary(await getFinishedView(startShopRun({ answers: { "2 review": REJECTION } })));
  expect(localSummary).toContain('`muster reopen 2 --note "what to change" --run r1`, then `muster resume r1`');
  expect(localSummary).toContain("blocked: held by 2");
});

test("the job's usage is listed below the run's total", async () => {
  const view = await getFinishedView(startShopRun());
  const steps = view.steps.map((step) => ({ ...step, job: step.item === "5" ? "77" : "76" }));
  expect(formatJobSummary({ ...view, steps }, "77")).toMatch(
    /Whole run\*\* \| 14 .*\n\| \*\*This job\*\* \| 2 \| 15,000 .* \$0\.75 /,
  );
});

test("the critical path follows the awaited steps, and its parts sum to the wall time", async () => {
  const timeline = computeTimeline(await getFinishedView(startShopRun()));
  expect(getCriticalPathItems(timeline)).toEqual(["1", "2", "5"]);
  expect(Object.fromEntries(computeTimeBreakdown(timeline))).toEqual({
    worker: 25 * MINUTE,
    reviewer: 3 * MINUTE,
    verify: 80_000,
  });
  expect(timeline.end).toBe(28 * MINUTE + 80_000);

  const handoffScript = createTurnScript({ "1 work": { ms: 10_000, handoffMs: 2000 }, "2 work": { ms: 30_000 } });
  const handedOff = computeTimeline(
    await getFinishedView(startSimulatedRun("start_when: handoff", "1 2:1 3", handoffScript)),
  );
  expect(getCriticalPathItems(handedOff)).toEqual(["1", "2"]);
  expect(Object.fromEntries(computeTimeBreakdown(handedOff))).toEqual({ worker: 32_000, reviewer: 1000 });
});

test.each(["dev", "pair", "swarm", "team", "wave"])("a running %s run never shows as done", async (name) => {
  const run = await startSimulatedRun(`extends: ${name}`, "1 2:1", undefined, { given: name === "wave" });
  let runningViewCount = 0;
  run.finish(() => {
    const view = createRunView(run.state);
    if (view.state !== "running") return false;
    runningViewCount++;
    for (const text of [...renderAllOutputs(view), formatRunList([view]), createRunDocument(view).state]) {
      expect(text).toMatch(/running/i);
      expect(text).not.toMatch(/Done:|>Done<| {2}done {2}/);
    }
    expect(formatStatusText(view, { color: false })).toContain("─");
    return false;
  });
  expect(runningViewCount).toBeGreaterThan(2);
});

describe("a designer's plan", () => {
  const designerScript = createTurnScript({
    "(run) design": {
      value: { spec: "Use RFC 4180.", questions: [{ question: "Which separator?", default: "a comma" }] },
    },
  });
  const runWithSetting = async (setting) =>
    (await startSimulatedRun(`extends: team\n${setting}`, "1 2:1", designerScript, { given: false })).finish();

  test("shows the defaults that were used", async () => {
    for (const text of renderAllOutputs(createRunView((await runWithSetting("")).state)))
      expect(text).toMatch(/Which separator\?.*a comma \(default taken\)/s);
  });

  test("shows a user's answer instead of the default", async () => {
    const run = await runWithSetting("ask: true");
    for (const text of renderAllOutputs(createRunView(run.state)))
      expect(text).toMatch(/Which separator\?.*muster answer/s);
    run.record({ type: "answered", item: "(run)", text: "a tab", approves: true });
    for (const text of renderAllOutputs(await getFinishedView(run))) {
      expect(text).toContain("a tab");
      expect(text).not.toContain("default taken");
    }
  });

  test("is shown while it waits for approval", async () => {
    for (const text of renderAllOutputs(createRunView((await runWithSetting("approve_plan: true")).state))) {
      expect(text).toMatch(/Use RFC 4180\..*Item 1.*Item 2/s);
      expect(text).toContain("muster reopen plan --note");
    }
  });
});

test("heartbeats do not change the tracking issue", async () => {
  const run = await startShopRun({ shared: true });
  run.finish(() => run.turns.length > 3);
  const before = formatTrackingIssueBody(createRunView(run.state), LINKS);
  run.now += 10 * MINUTE;
  run.record({ type: "beat", driver: "player" });
  expect(formatTrackingIssueBody(createRunView(run.state), LINKS)).toBe(before);
});

test("hostile text adds no element, link, mention, marker or closing keyword", async () => {
  const view = linkIssuesAndPulls((await startHostileRun()).finish());
  const allowedTags =
    "h2 h3 p blockquote br code pre strong em a ul li table thead tbody tr th td details summary".split(" ");
  for (const text of [formatJobSummary(view), formatTrackingIssueBody(view, LINKS), formatPreviewMarkdown(view)]) {
    const html = renderMarkdown(text);
    const prose = getTextContent(html.replace(/<code[ >].*?<\/code>/gs, " "));
    expect(prose).toContain("<script>alert(1)</script>");
    expect(allowedTags).toEqual(expect.arrayContaining(listHtmlTags(html)));
    expect(html).not.toMatch(/href="(?!https:\/\/github\.example\/acme\/shop\/)/);
    expect(prose).not.toMatch(/@\w/);
    expect(text).not.toMatch(CLOSING_REFERENCE);
    expect(text).not.toContain("<!--");
    expect(text).not.toContain("##[");
  }
});

test.each([
  ["one late item is blocked", (id) => id === 990],
  ["hundreds are blocked", (id) => id % 2 === 0 || id === 990],
])("1,000 items fit GitHub's limits when %s", async (name, isBlocked) => {
  const run = linkIssuesAndPulls((await startLargeRun(1000, isBlocked)).finish());
  // Each item depends on the previous 100, so that any 50 consecutive items have more than 1,000 edges.
  const ids = run.items.map(({ id }) => id);
  const items = run.items.map((item, index) => ({ ...item, depends_on: ids.slice(Math.max(index - 100, 0), index) }));
  const view = { ...run, items };
  const [job, body] = [formatJobSummary(view), formatTrackingIssueBody(view, LINKS)];
  expect(Buffer.byteLength(job)).toBeLessThan(1024 * 1024);
  expect(body.length).toBeLessThan(65_000);
  for (const text of [job, body]) {
    const diagrams = [...text.matchAll(/^```mermaid\n(.*?)\n```$/gms)].map((match) => match[1]);
    expect(diagrams).toHaveLength(2);
    for (const diagram of diagrams) expect(diagram.length).toBeLessThan(50_000);
    expect(diagrams[0].match(/[-=.]>/g).length).toBeLessThan(500);
    expect(text).toMatch(/Needs a person.*Cut for size: [\d,]+ more items.*graph is cut to 50 of 1,000.*Whole run/s);
    expect(text.trimEnd()).toMatch(/<\/details>$/);
    if (name.startsWith("one")) expect(text).toContain("\n| 990 | ");
  }
});

test("the tracking issue lists 300 ordinary items, although sub-issues stop at 100", async () => {
  const ids = Array.from({ length: 300 }, (_, index) => index + 1);
  const body = formatTrackingIssueBody(
    linkIssuesAndPulls((await startSimulatedRun("", ids.join(" "), undefined, { shared: true })).finish()),
    LINKS,
  );
  expect(body.match(/^\| \d+ \| Item \d+ \| ✅ accepted \| {2}\| #\d+ \| #\d+ \| not run /gm)).toHaveLength(300);
});
