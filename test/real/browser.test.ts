import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { renderHtmlReport } from "../../src/report/html.ts";
import { formatSummary } from "../../src/report/summary.ts";
import { toSingleLine } from "../../src/util/text.ts";
import {
  getFinishedView,
  HOSTILE_TEXTS,
  LINKS,
  linkIssuesAndPulls,
  startHostileRun,
  startLargeRun,
  startShopRun,
} from "../report/views.ts";

const MERMAID = createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js");
let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
});
afterAll(() => browser?.close());

/** Opens a page with all requests blocked. `violations` collects its requests, dialogs and errors. */
async function openPage(content, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
  const violations = [];
  await page.route("**", (route) => {
    violations.push(route.request().url());
    return route.abort();
  });
  page.on("dialog", (dialog) => violations.push(dialog.message()) && dialog.dismiss());
  page.on("pageerror", (error) => violations.push(error.message));
  await page.setContent(content, { timeout: 0 });
  return { page, violations };
}

/** Saves a screenshot if `SCREENSHOTS` names a directory. */
async function saveScreenshot(page, name) {
  const directory = process.env.SCREENSHOTS;
  if (!directory) return;
  mkdirSync(directory, { recursive: true });
  await page.screenshot({ path: join(directory, `${name}.png`), fullPage: true });
}

/** Renders a summary's diagrams, with the limits of older Mermaid versions and HTML labels allowed. */
async function renderDiagrams(view) {
  const summary = formatSummary(view, { links: LINKS, job: null });
  const sources = [...summary.matchAll(/^```mermaid\n(.*?)\n```$/gms)].map((match) => match[1]);
  const opened = await openPage("<body></body>", { timezoneId: "Asia/Kolkata" });
  await opened.page.addScriptTag({ path: MERMAID });
  await opened.page.evaluate(async (diagramSources) => {
    mermaid.initialize({ startOnLoad: false, securityLevel: "loose", maxEdges: 500, maxTextSize: 50_000 });
    for (const [index, source] of diagramSources.entries())
      document.body.insertAdjacentHTML("beforeend", (await mermaid.render(`d${index}`, source)).svg);
  }, sources);
  return opened;
}

test("the page renders the run in light and dark mode, and makes no requests", async () => {
  const view = linkIssuesAndPulls((await startShopRun({ shared: true, yaml: "extends: team" })).finish());
  const backgrounds = [];
  for (const colorScheme of ["light", "dark"]) {
    const { page, violations } = await openPage(renderHtmlReport(view, LINKS), { colorScheme });
    await saveScreenshot(page, `page-${colorScheme}`);
    backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    expect(await page.locator(".graph .node").count()).toBe(6);
    expect(await page.locator(".edge.critical").count()).toBe(2);
    expect(await page.getByText("Smith, J. became two columns").isVisible()).toBe(true);
    expect(await page.getByText("src/csv.js:12").isVisible()).toBe(true);
    const evidence = page.getByText("The last day is included").first();
    expect(await evidence.isVisible()).toBe(false);
    await page.locator("summary", { hasText: "Filter orders by date" }).click();
    expect(await evidence.isVisible()).toBe(true);
    expect(violations).toEqual([]);
  }
  expect(backgrounds).toEqual(["rgb(246, 247, 249)", "rgb(14, 17, 23)"]);
});

test("in a phone viewport, hostile text is escaped and nothing overflows", async () => {
  const { page, violations } = await openPage(renderHtmlReport(await getFinishedView(startHostileRun()), LINKS), {
    viewport: { width: 390, height: 800 },
  });
  await saveScreenshot(page, "page-phone");
  const titles = await page.locator(".item .title").allTextContents();
  expect(titles.slice(0, HOSTILE_TEXTS.length).map((title) => toSingleLine(title))).toEqual(
    HOSTILE_TEXTS.map((title) => toSingleLine(title)),
  );
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(violations).toEqual([]);
});

test("Mermaid draws the graph, and a timeline of elapsed time in any time zone", async () => {
  const { page } = await renderDiagrams(await getFinishedView(startShopRun()));
  await saveScreenshot(page, "mermaid");
  expect(await page.locator("#d0 .node").count()).toBe(6);
  expect(await page.locator("#d0 .edge-thickness-thick").count()).toBe(2);
  expect(await page.locator("#d1 rect[class*=crit]").count()).toBeGreaterThan(2);
  expect(await page.locator("#d1 .tick text").first().textContent()).toBe("05:00");
});

test("Mermaid shows hostile titles as they were written", async () => {
  const view = await getFinishedView(startHostileRun());
  const { page, violations } = await renderDiagrams(view);
  await saveScreenshot(page, "mermaid-hostile");
  const removeSpaces = (text) => toSingleLine(text).replaceAll(" ", "");
  const labels = (await page.locator("#d0 .node").allTextContents()).map(removeSpaces);
  expect(labels).toHaveLength(HOSTILE_TEXTS.length);
  for (const { id, title } of view.items) {
    const start = removeSpaces(`${id} · ${title}`).slice(0, 30);
    expect(labels.map((label) => label.slice(0, start.length))).toContain(start);
  }
  expect(await page.locator("#d1 .sectionTitle").allTextContents()).toContain("1 · @everyone Fixes #1, close…");
  expect(await page.locator("svg :is(script, img, a, b, i, em, ol, math)").count()).toBe(0);
  expect(violations).toEqual([]);
});

test("1,000 items: Mermaid renders the summary's truncated graph, and the page renders all items", async () => {
  const view = await getFinishedView(startLargeRun(1000));
  const { page } = await renderDiagrams(view);
  expect(await page.locator("#d0 .node").count()).toBe(50);
  expect(await page.locator("#d1 rect.task").count()).toBeGreaterThan(20);
  const reportPage = await openPage(renderHtmlReport(view, LINKS));
  expect(await reportPage.page.locator(".graph .node").count()).toBe(1000);
});
