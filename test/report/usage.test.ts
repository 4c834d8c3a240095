import { expect, test } from "vitest";
import { formatDuration, formatMoney } from "../../src/report/format.ts";
import { createRunDocument, createUsageDocument } from "../../src/report/json.ts";
import { formatSummary } from "../../src/report/summary.ts";
import { formatUsageCsv, formatUsageTable } from "../../src/report/usage.ts";
import { createTurnScript, startSimulatedRun } from "../engine/support.ts";
import { createUsage, getFinishedView, startHostileRun, startShopRun } from "./views.ts";

test("the JSON document keeps the contract, and its total is the engine's", async () => {
  const view = await getFinishedView(startShopRun());
  const document = createRunDocument(view);
  expect(document).toMatchObject({ run: "r1", state: "done", usage: { total: view.usage } });
  expect(document.items[1]).toMatchObject({
    id: "2",
    title: "Write orders as CSV",
    status: "done",
    attempts: 2,
    depends_on: ["1"],
    branch: "muster/r1/2-write-orders-as-csv",
    issue: null,
    pull_request: null,
    reason: null,
  });
  expect(Object.keys(document.usage)).toEqual(["total", "by_tag"]);
});

test("a tag prefix sums the matching tags, also across runs", async () => {
  const view = await getFinishedView(startShopRun({ yaml: "agents: { reviewer: { use: codex } }" }));
  expect(createUsageDocument([view, view], "codex:")).toEqual({
    total: createUsage(40_000, 2),
    by_tag: { "codex:workflow:reviewer": createUsage(40_000, 2) },
  });
  expect(createUsageDocument([view], "gemini").total.input).toBeNull();
  expect(formatUsageTable([view, { ...view, run: "r2" }], "codex")).toMatch(/total +14 +40,000.*\nr1 +7 .*\nr2 +7 /s);
});

test("unknown usage is never shown as zero", async () => {
  const view = await getFinishedView(startSimulatedRun("", "1"));
  expect(Object.values(createUsageDocument([view]).total)).toEqual([null, null, null, null, null]);
  expect(formatUsageTable([view])).toMatch(/total +2( +unknown){5}/);
  expect(formatUsageCsv([view]).split("\n")[1]).toMatch(/,1,,,,,$/);
  const summary = formatSummary(view, { links: null, job: null });
  expect(summary).toContain("only the token cap binds");
  expect(summary).not.toContain("$0");
});

test("a partial sum is marked, and includes a failed turn", async () => {
  const failed = { failure: { kind: "invalid", message: "no JSON" }, usage: createUsage(100, 0.5) };
  const turns = createTurnScript({
    "1 work": [failed, { usage: createUsage(200, 1) }],
    "1 review": { usage: createUsage(700, null) },
  });
  const view = await getFinishedView(startSimulatedRun("", "1", turns));
  expect(createUsageDocument([view])).toMatchObject({ total: createUsage(1000, 1.5), unreported: { usd: 1 } });
  for (const text of [formatUsageTable([view]), formatSummary(view, { links: null, job: null })])
    expect(text).toMatch(/1,000.*≥ \$1\.50.*of 3 turns, 1 reported no cost\./s);
  expect(formatUsageTable([view])).toMatch(/rework +1 +200 /);
});

test("no cell of the CSV is a formula, and every row has every column", async () => {
  const view = await getFinishedView(startHostileRun());
  const rows = formatUsageCsv([view]).split("\n");
  const cells = rows.map((row) => [...`${row},`.matchAll(/("(?:[^"]|"")*"|[^",]*),/gy)].map((match) => match[1]));
  expect(new Set(cells.map((row) => row.length))).toEqual(new Set([14]));
  expect(cells.flat().filter((cell) => /^"?[=+\-@]|;[=+\-@]/.test(cell))).toEqual([]);
  expect(cells.slice(1).reduce((sum, row) => sum + Number(row[9]), 0)).toBe(view.usage.input);
});

test("small and large values are formatted readably", () => {
  expect([0, 0.00001, 0.004, 0.05, 12.345].map(formatMoney)).toEqual(["$0.00", "$0.0001", "$0.004", "$0.05", "$12.35"]);
  expect([40, 9960, 59_600, 3_599_600].map(formatDuration)).toEqual(["0s", "10s", "1m 00s", "1h 00m"]);
});
