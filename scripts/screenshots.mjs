// Regenerates docs/images/ from a real `muster demo`. Requires tmux and Chromium. The optional first argument is the
// dist/ directory.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "..");
const cli = resolve(process.argv[2] ?? join(root, "dist"), "cli.js");
const directory = mkdtempSync(join(tmpdir(), "muster-screenshots-"));
const COLUMNS = 92;
const COLORS = { 31: "#ff7b86", 32: "#4cc47c", 33: "#e0b04a", 35: "#b08cff", 36: "#5cc8e6", 90: "#8b95a7" };

const runTmux = (...args) =>
  execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(directory, "tmux"), ...args], { encoding: "utf8" });

/**
 * Returns the live panel's frame with the most activity lines during a rework, and the path of the demo's HTML report.
 */
async function runDemo() {
  const command = [
    "sh",
    "-c",
    'env -u NO_COLOR TMPDIR="$0" "$1" "$2" demo; sleep 60',
    directory,
    process.execPath,
    cli,
  ];
  runTmux("new-session", "-d", "-x", String(COLUMNS), "-y", "100", ...command);
  const countActivityLines = (frame) => frame.split("└").length;
  let busiestFrame = "";
  for (let attempt = 0; attempt < 1000; attempt++) {
    await sleep(50);
    const frame = runTmux("capture-pane", "-e", "-p", "-J");
    const page = /\S+report\.html/.exec(frame)?.[0];
    if (page) return { frame: busiestFrame.slice(busiestFrame.indexOf("\n\n") + 2).trimEnd(), page };
    if (
      /Running.*attempt 2/s.test(frame) &&
      (busiestFrame === "" || countActivityLines(frame) > countActivityLines(busiestFrame))
    )
      busiestFrame = frame;
  }
  throw new Error("The demo did not finish within 1000 polls.");
}

function renderTerminalHtml(frame) {
  const style = { color: "inherit", weight: 400 };
  const spans = frame.split("\u001b[").map((part, index) => {
    const [, codes, text] = index === 0 ? [part, "", part] : /^([\d;]*)m(.*)$/s.exec(part);
    for (const code of codes.split(";").map(Number)) {
      if (code === 0 || code === 39 || code in COLORS) style.color = COLORS[code] ?? "inherit";
      if (code === 0 || code === 1 || code === 22) style.weight = code === 1 ? 700 : 400;
    }
    // Each character occupies one cell, as in a terminal, regardless of the font.
    const cells = text.replace(/[&<]|[^\n -~]/gu, (character) => `<i>&#${character.codePointAt(0)};</i>`);
    return `<span style="color:${style.color};font-weight:${style.weight}">${cells}</span>`;
  });
  return `<style>
pre { width: ${COLUMNS}ch; margin: 0; padding: 20px 22px; border-radius: 10px; background: #0e1117; color: #e6e9ef;
  font: 14px/1.5 "JetBrains Mono", "DejaVu Sans Mono", monospace; font-variant-ligatures: none }
i { display: inline-block; width: 1ch; font-style: normal }
</style><pre><span style="color:${COLORS[90]}">$</span> muster demo\n\n${spans.join("")}</pre>`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
try {
  const demo = await runDemo().finally(() => runTmux("kill-session"));
  const page = await browser.newPage({ viewport: { width: 1000, height: 1200 }, deviceScaleFactor: 1.5 });
  await page.setContent(renderTerminalHtml(demo.frame));
  await page.locator("pre").screenshot({ path: join(root, "docs/images/panel.png"), omitBackground: true });
  await page.goto(`file://${demo.page}`);
  const { y, height } = await page.locator("section:has(.timeline)").boundingBox();
  await page.screenshot({
    path: join(root, "docs/images/report.png"),
    clip: { x: 0, y: 0, width: 1000, height: y + height + 20 },
  });
} finally {
  await browser.close();
  rmSync(directory, { recursive: true, force: true });
}
