import { PassThrough } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import xterm from "@xterm/headless";
import stringWidth from "string-width";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRunView } from "../../src/engine/view/view.ts";
import { formatLandingResult } from "../../src/report/landing.ts";
import { formatItemLogs } from "../../src/report/logs.ts";
import { CAUSE_DESCRIPTIONS, formatNextStep } from "../../src/report/next-steps.ts";
import { formatPanelLines } from "../../src/report/panel.ts";
import { formatPreviewText } from "../../src/report/preview.ts";
import { createProgress } from "../../src/report/progress.ts";
import { formatRunList } from "../../src/report/runs.ts";
import { formatStatusText } from "../../src/report/status.ts";
import { formatUsageCsv, formatUsageTable } from "../../src/report/usage.ts";
import { startSimulatedRun } from "../engine/support.ts";
import { readBufferedText } from "../support/streams.ts";
import { getFinishedView, HOSTILE_TEXTS, MINUTE, startHostileRun, startLargeRun, startShopRun } from "./views.ts";

function createProgressFixture(run, options) {
  const stream = Object.assign(new PassThrough({ highWaterMark: 1e7 }), { columns: 100, rows: 30 });
  const progress = createProgress({ stream, color: false, clock: () => run.now, ...options });
  return { progress, readOutput: () => readBufferedText(stream) };
}

/** Returns the plain log of a complete run whose agents report `activityText` continuously. */
function captureLog(run, activityText) {
  const { progress, readOutput } = createProgressFixture(run, { live: false });
  run.finish(() => {
    progress.update(createRunView(run.state));
    for (const { id } of run.state.open) for (let n = 0; n < 50; n++) progress.activity(id, activityText);
    return false;
  });
  return readOutput();
}

test("the live panel shows stages, waits, activity, time and cost", async () => {
  const run = await startShopRun({ yaml: "extends: team", answers: { "6 review": { ms: 8 * MINUTE } } });
  run.finish(() => run.state.items.get("2").progress.attempts === 2);
  const view = createRunView(run.state);
  const { progress, readOutput } = createProgressFixture(run, { live: true });
  progress.activity(view.items[1].step, "Edit src/csv.js");
  progress.update(view);
  const frame = stripVTControlCharacters(readOutput());
  expect(frame).toMatch(/━+╍+─+ {2}Running: \d of 6 items accepted · \d+m \d+s · ≥ \$\d\.\d\d of \$25\.00/);
  expect(frame).toMatch(
    /2 {2}Write orders as CSV +pass 1 · attempt 2 · work +\d+m \d+s +\$0\.60\n +└ Edit src\/csv\.js/,
  );
  progress.stop();

  const early = await startShopRun();
  early.finish(() => early.turns.length > 2);
  expect(formatStatusText(createRunView(early.state), { color: false })).toMatch(
    /Add the export command +waits for 2, 3, 4/,
  );
});

test("a terminal shows exactly the latest frame as it grows and shrinks, and nothing once it stops", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const run = await startShopRun();
  const { progress, readOutput } = createProgressFixture(run, { live: true });
  const terminal = new xterm.Terminal({ cols: 100, rows: 30, convertEol: true, allowProposedApi: true });
  const readScreen = () => {
    terminal.write(readOutput());
    vi.advanceTimersByTime(1);
    const lines = Array.from({ length: 30 }, (_, row) => terminal.buffer.active.getLine(row).translateToString(true));
    return lines.join("\n").trimEnd();
  };
  const heights = new Set();
  run.finish(() => {
    const view = createRunView(run.state);
    const activity = new Map([...run.state.open].map(({ id }) => [id, `step ${id}`]));
    for (const [id, text] of activity) progress.activity(id, text);
    progress.update(view);
    vi.advanceTimersByTime(500);
    const frame = formatPanelLines(view, { color: false, columns: 99, rows: 29, activity, now: run.now });
    heights.add(frame.length);
    expect(readScreen()).toBe(frame.join("\n"));
    return false;
  });
  expect(heights.size).toBeGreaterThan(2);
  progress.stop();
  expect(readScreen()).toBe("");
});

test.each([
  [20, 10],
  [60, 24],
  [200, 70],
])("the panel fits %i columns and %i rows, keeping what is running", async (columns, rows) => {
  const run = await startLargeRun(120);
  run.finish(() => run.turns.length > 170);
  const view = createRunView(run.state);
  const activity = new Map(view.steps.map(({ id }) => [id, "漢".repeat(200)]));
  const lines = formatPanelLines(view, { color: true, columns, rows, activity, now: run.now });
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
  expect(lines.join("\n")).toMatch(/[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏].*… and \d+ more/s);
});

test("the plain log prints each event once, under its item, and throttles activity lines", async () => {
  const lines = captureLog(await startShopRun(), "Read a file")
    .trimEnd()
    .split("\n");
  expect(lines.filter((line) => !/^ *[\dhms. ]+ {2}(run|base|item \d) +\S/.test(line))).toEqual([]);
  const secondItemLines = lines
    .filter((line) => line.includes("item 2") && !line.includes("…"))
    .map((line) => line.slice(18));
  expect(secondItemLines.slice(0, 6)).toEqual([
    "attempt 1 · work started: Write orders as CSV",
    "attempt 1 · work: done (9m 00s, $0.45) Done.",
    "verify: passed (20s)",
    "attempt 1 · review started: Write orders as CSV",
    "attempt 1 · review: changes requested (3m 00s, $0.15) Fields are joined without quoting.",
    "attempt 2 · work started: Write orders as CSV",
  ]);
  expect(lines.filter((line) => line.endsWith("accepted"))).toHaveLength(6);
  const activityLineCount = lines.filter((line) => line.includes("Read a file")).length;
  expect(activityLineCount).toBeGreaterThan(0);
  expect(activityLineCount).toBeLessThan((71 * MINUTE) / 30_000);
});

test("no text can move the cursor or issue an Actions workflow command", async () => {
  const run = await startHostileRun();
  const preview = formatPreviewText(createRunView(run.state));
  const log = captureLog(run, HOSTILE_TEXTS.slice(5).join("\n"));
  const view = createRunView(run.state);
  const texts = [
    preview,
    log,
    formatStatusText(view, { color: false }),
    formatItemLogs(view, "1"),
    formatItemLogs(view, "run"),
    formatPreviewText(view),
  ];
  expect(texts.filter((text) => !text.includes("[error]no"))).toEqual([]);
  for (const text of [...texts, formatRunList([view]), formatUsageTable([view]), formatUsageCsv([view])])
    expect(text).not.toMatch(/[^\P{Cc}\n\t]|\u202e|##\[|^\s*::/mu);
});

test("status shortens a failed check's output to its first error and its end, but not a question", async () => {
  const view = createRunView((await startSimulatedRun("verify: check", "1")).state);
  const output = Array.from({ length: 500 }, (_, index) => (index === 50 ? "Error: first" : `line ${index}`)).join(
    "\n",
  );
  const formatStatus = (cause, reason) => {
    const steps = [{ kind: "verify", item: "1", passed: false, output, turn: null, startedAt: 0, endedAt: 1 }];
    return formatStatusText({ ...view, steps, attention: [{ item: "1", cause, reason }] }, { color: false });
  };
  const text = formatStatus("attempts", `No attempt is left:\n\n${output}`);
  expect(text.match(/│/g)).toHaveLength(20);
  expect(text).toMatch(/No attempt is left:.*Error: first.*line 499\n {2}`muster logs 1 --run \S+` shows more\./s);
  expect(formatStatus("question", "Which one?\n".repeat(50)).match(/│/g)).toHaveLength(50);
});

test("land prints a stopped item's reason as one short line", async () => {
  const { state } = await startHostileRun();
  const blocker = {
    code: "needs_attention",
    reason: `##[error]no\n${HOSTILE_TEXTS.join("\n")}${"\nline".repeat(600)}`,
  };
  const result = { item: { id: "1", delivery: {} }, pull: null, branch: "b" };
  const text = formatLandingResult(state, { ...result, outcome: "blocked", blocker });
  expect(text).toMatch(/^[^\p{Cc}\u202e]{1,300} `muster status \S+` has the details\.$/u);
  expect(text).not.toContain("##[");
});

test("logs labels a check that passed only on its second run as flaky", async () => {
  const view = await getFinishedView(startShopRun());
  const steps = view.steps.map((step) => (step.passed ? { ...step, flaky: true } : step));
  expect(formatItemLogs({ ...view, steps }, "1")).toContain("verify: passed on the second run (flaky)");
});

test("logs shows each turn with its findings, and a failed check with its output", async () => {
  const view = await getFinishedView(startShopRun());
  expect(formatItemLogs(view, "2")).toMatch(
    /attempt 1 · review: changes requested\n.*3m 00s · claude:workflow:reviewer · 15,300 tokens · \$0\.15\n.*✗ A comma inside a field is quoted: Smith.*blocking src\/csv\.js:12: Quote.*attempt 2 · review: approve/s,
  );
  expect(() => formatItemLogs(view, "9")).toThrow('no item "9". Use one of: 1, 2, 3, 4, 5, 6, run.');
  const failing = await getFinishedView(
    startSimulatedRun("verify: t", "1", undefined, { script: { verify: (changes) => changes.length === 0 } }),
  );
  expect(formatItemLogs(failing, "1")).toMatch(/verify: failed\n.*\n {2}│ 1 test failed/);
});

test("a dry run shows the items, the graph, the critical path and what would be created", async () => {
  const formatPreview = async (options) => formatPreviewText(createRunView((await startShopRun(options)).state));
  const wave = await formatPreview({ shared: true });
  expect(wave).toMatch(/5 +Add the export command +medium +2, 3, 4\n/);
  expect(wave).toContain("level 3: 5 (← 2, 3, 4)");
  expect(wave).toContain("Critical path, by size: 1 → 2 → 5");
  expect(wave).toMatch(/a tracking issue\n.*6 issues\n.*muster\/.*\n.*6 pull requests, for main/);
  expect(await formatPreview({ shared: true, yaml: "extends: swarm" })).toMatch(
    /a tracking issue\n.*branches.*\n.*one pull request, for main/,
  );
  expect(await formatPreview({ yaml: "approve_plan: true" })).toMatch(/1 → 2 → 5.*nothing on GitHub/s);
  expect(await formatPreview({ yaml: "extends: team", given: false })).toContain("not known yet");
});

test("next steps never mix GitHub and terminal commands, and quote an id for the shell", async () => {
  const view = await getFinishedView(startShopRun());
  for (const cause of Object.keys(CAUSE_DESCRIPTIONS)) {
    expect(formatNextStep({ item: "2", cause }, view)).not.toMatch(/\/muster|dispatch/);
    expect(formatNextStep({ item: "(run)", cause }, view, "github")).not.toMatch(/muster (resume|reopen)/);
  }
  expect(formatNextStep({ item: "it's $(x)", cause: "held" }, view)).toContain("muster reopen 'it'\\''s $(x)'");
  expect(formatNextStep({ item: "(run)", cause: "usd" }, view)).toContain("--usd 50");
});
