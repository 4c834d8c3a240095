import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, inject, test } from "vitest";
import { parsePlan } from "../../src/plans/plan.ts";
import { renderPrompt } from "../../src/prompts/render.ts";
import { LIMITS } from "../../src/util/limits.ts";
import { loadTestDefinition } from "../engine/support.ts";
import { startProcess } from "../support/process.ts";

const directory = mkdtempSync(join(tmpdir(), "muster-limits-"));
afterAll(() => rmSync(directory, { recursive: true }));
const generateLines = (count, formatLine) =>
  Array.from({ length: count }, (_, index) => `${formatLine(index + 1)}\n`).join("");
const createPromptYaml = (text) => `prompts: { worker: "${text}" }`;
const billionLaughsYaml = `x-0: &a0 [x, x]\n${generateLines(9, (n) => `x-${n}: &a${n} [${Array(9).fill(`*a${n - 1}`)}]`)}`;

test.each([
  ["aliases.yml", billionLaughsYaml, "aliases"],
  ["output.yml", createPromptYaml("{% for n in (1..999999999) %}x{% endfor %}"), "Shorten its loops"],
  ["quotations.md", generateLines(8000, () => `${">".repeat(32)}\n`), "there are no items"],
  ["lines.md", `## Item 1${"\n".repeat(LIMITS.planBytes - 10)}`, "more than 100000 lines"],
])("%s is rejected within 64 MB", async (name, text, message) => {
  writeFileSync(join(directory, name), text);
  const command = [process.execPath, "--max-old-space-size=64", join(inject("dist"), "cli.js"), "validate", name];
  const { code, stderr } = await startProcess(command, directory, { PATH: process.env.PATH });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.each([
  ["size", `# ${"x".repeat(LIMITS.definitionBytes)}`, "larger than the limit of 256 KiB"],
  ["tokens", generateLines(20_000, (n) => `k${n}: 1`), "more than 20000 YAML tokens"],
  ["nesting", `x-a: ${"[".repeat(40)}${"]".repeat(40)}`, "deeper than 32"],
  ["nesting that would overflow the stack", `x-a: ${"[".repeat(9000)}`, "deeper than 32"],
  ["an alias of itself", "x-a: &a [*a]", "refers to itself"],
  ["aliases", `x-a: &a b\nenv: [${Array(101).fill("*a")}]`, "more than 100 aliases"],
  ["stages", `stages:\n${generateLines(501, (n) => `- { id: s${n}, kind: verify }`)}`, "more than 500 stages"],
  [
    "rounds",
    `stages: ${"[{ id: a, kind: loop, max_iterations: 99, body: ".repeat(3)}[{ id: v, kind: verify }]${" }]".repeat(3)}`,
    "10000 rounds",
  ],
  [
    "rendered characters",
    createPromptYaml(`{% for n in (1..42) %}${"x".repeat(1e5)}{% endfor %}`),
    "longer than 4194304 characters",
  ],
  ["tags", createPromptYaml("{{ goal }}".repeat(501)), "more than 500 Liquid tags"],
  ["words in one tag", createPromptYaml(`{{ goal ${"| append: goal ".repeat(1000)}}}`), "more than 2000 words"],
  [
    "a string that is compared but never rendered",
    createPromptYaml(
      "{% assign s = 'x' %}{% for n in (1..24) %}{% capture s %}{{ s }}{{ s }}{% endcapture %}{% endfor %}{{ s contains 'y' }}",
    ),
    "Shorten its loops",
  ],
  [
    "time, within one tag",
    createPromptYaml("{% assign r = (1..30000) %}{{ r | where_exp: 'n', 'r contains 0' }}"),
    "too long to render",
  ],
  ["errors", generateLines(200, (n) => `k${n}: 1`), "Further errors are omitted."],
])("a definition that exceeds the limit on %s is rejected", async (_, text, message) => {
  await expect(loadTestDefinition(text)).rejects.toThrow(message);
});

test.each([
  ["size", "x".repeat(LIMITS.planBytes + 1), "larger than the limit of 4096 KiB"],
  ["items", generateLines(LIMITS.items + 1, (n) => `## Item ${n}`), "more than 5000 items"],
  ["nested quotations", `## Item 1\n${"> ".repeat(33)}x`, "p:2: this is nested deeper than 32"],
  ["nested lists", `## Item 1\n${"- ".repeat(33)}x`, "p:2: this is nested deeper than 32"],
  ["lazy block quote continuations", `## Item 1\n${"> # a\nb\n".repeat(1000)}`, "lines continue a block quote"],
  ["blocked items", generateLines(500, (n) => `## Item ${n}\nBlocks: 1-500`), "more than 100000 dependencies"],
  ["dependencies", generateLines(30, (n) => `## Item ${n} (depends_on: 1-4000)`), "more than 100000 dependencies"],
  [
    "one item's dependencies",
    `## Item 1\n${"Depends on: 1-4000\n".repeat(9)}`,
    "more dependencies than a run has items",
  ],
])("a plan that exceeds the limit on %s is rejected", (_, text, message) => {
  expect(() => parsePlan(Buffer.from(text), "p")).toThrow(message);
});

test("a plan with the maximum item count is parsed, even as one chain", () => {
  const text = generateLines(LIMITS.items, (n) => `## Item ${n} (depends_on: ${n - 1 || "none"}): Part\n- [ ] works`);
  expect(parsePlan(Buffer.from(text), "p").items.at(-1).depends_on).toEqual([String(LIMITS.items - 1)]);
});

test.each(["> ", "- "])("the maximum nesting of %j is parsed", (marker) => {
  const { items } = parsePlan(Buffer.from(`## Item 1\n${marker.repeat(32)}x\n## Item 2`), "p");
  expect(items).toHaveLength(2);
});

test("a prompt that its variables make too long is rejected", () => {
  expect(() => renderPrompt("{% for n in (1..5) %}{{ spec }}{% endfor %}", { spec: "x".repeat(1 << 20) })).toThrow(
    "exceeds the limit",
  );
});
