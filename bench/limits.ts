// Measures the time to reject files that exceed each documented limit slightly and by far.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../src/util/limits.ts";
import { createIndependentPlan, createRepo, DIST, measureMedian, measureMilliseconds, type Row } from "./project.ts";

const generateLines = (count: number, formatLine: (n: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${formatLine(index + 1)}\n`).join("");
const createPromptYaml = (text: string): string => `prompts: { worker: "${text}" }`;
const createPlanItem = (text: string): string => `## Item 1\n${text}`;
const criteria = generateLines(17, (n) => `- [ ] it meets the *criterion* number ${n}`);
const createStagesYaml = (count: number): string =>
  `stages:\n${generateLines(count, (n) => `- { id: s${n}, kind: verify }`)}`;
const billionLaughsYaml = `x-0: &a0 [x, x]\n${generateLines(10, (n) => `x-${n}: &a${n} [${Array(9).fill(`*a${n - 1}`)}]`)}`;

type LimitCase = [description: string, text: () => string, expectedError: string];

const PLAN_CASES: LimitCase[] = [
  ["5,001 items", () => createIndependentPlan(LIMITS.items + 1), "items, the limit"],
  [
    "5,001 items in 4 MB",
    () => generateLines(LIMITS.items + 1, (n) => `## Item ${n}\n${criteria}`),
    "items, the limit",
  ],
  ["99,000 items", () => generateLines(99_000, (n) => `## Item ${n}`), "items, the limit"],
  ["a plan of 4 MiB and a byte", () => "x".repeat(LIMITS.planBytes + 1), "larger than"],
  ["a plan of 200 MB", () => "x".repeat(200e6), "larger than"],
  ["4 million lines", () => createPlanItem("\n".repeat(4e6)), "lines. Split"],
  [
    "100,128 dependencies",
    () => generateLines(448, (n) => `## Item ${n + 1} (after ${generateLines(n, String).replaceAll("\n", ", ")})`),
    "dependencies. Remove",
  ],
  [
    "25 million dependencies",
    () => generateLines(LIMITS.items, (n) => `## Item ${n}\nBlocks: 1-5000`),
    "dependencies. Remove",
  ],
  ["33 nested quotations", () => createPlanItem("> ".repeat(LIMITS.nesting + 1)), "nested deeper"],
  ["2 million nested lists", () => createPlanItem(`${"- ".repeat(2e6)}x`), "nested deeper"],
  ["40,000 lazy continuation lines", () => createPlanItem("> # a\nb\n".repeat(40_000)), "continue a block quote"],
];

const DEFINITION_CASES: LimitCase[] = [
  ["a definition of 256 KiB and a byte", () => "#".repeat(LIMITS.definitionBytes + 1), "larger than"],
  ["25,000 keys", () => generateLines(25_000, (n) => `k${n}: 1`), "YAML tokens"],
  ["33 nested YAML lists", () => `x-a: ${"[".repeat(33)}${"]".repeat(33)}`, "nested deeper"],
  ["19,000 nested YAML lists", () => `x-a: ${"[".repeat(19_000)}`, "nested deeper"],
  ["101 aliases", () => `x-a: &a b\nenv: [${Array(LIMITS.yamlAliases + 1).fill("*a")}]`, "100 aliases"],
  ["aliases for 7 billion values", () => billionLaughsYaml, "aliases"],
  ["501 stages", () => createStagesYaml(LIMITS.stages + 1), "500 stages"],
  [
    "500 nested stages",
    () => `stages: ${"[{ id: a, kind: loop, body: ".repeat(500)}[]${" }]".repeat(500)}`,
    "nested deeper",
  ],
  ["501 Liquid tags", () => createPromptYaml("{{ goal }}".repeat(LIMITS.promptTags + 1)), "500 Liquid tags"],
  ["16,000 filters in one tag", () => createPromptYaml(`{{ goal ${"| append: goal ".repeat(16_000)}}}`), "words"],
  [
    "a prompt of 4.2 million characters",
    () => createPromptYaml(`{% for n in (1..42) %}${"x".repeat(1e5)}{% endfor %}`),
    "its loops",
  ],
  [
    "a prompt of 10 billion characters",
    () => createPromptYaml(`{% for n in (1..100000) %}${"x".repeat(1e5)}{% endfor %}`),
    "its loops",
  ],
  [
    "a prompt that loops 10 billion times",
    () => createPromptYaml("{% assign r = (1..100000) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}"),
    "its loops",
  ],
];

export async function measureRejectionTimes(): Promise<Row[]> {
  const { cwd, run } = await createRepo({ plan: createIndependentPlan(1) });
  const runValidate = (file: string) =>
    run({ reject: false })(process.execPath, ["--max-old-space-size=256", join(DIST, "cli.js"), "validate", file]);
  const rows: Row[] = [];
  for (const [validFile, file, cases] of [
    ["plan.md", "large.md", PLAN_CASES],
    [".github/muster.yml", "large.yml", DEFINITION_CASES],
  ] as const) {
    const baselineMs = await measureMedian(3, () => measureMilliseconds(() => runValidate(validFile)));
    for (const [description, createText, expectedError] of cases) {
      writeFileSync(join(cwd, file), createText());
      const elapsedMs = await measureMedian(3, () =>
        measureMilliseconds(async () => {
          const { exitCode, stderr } = await runValidate(file);
          if (exitCode !== 2 || !stderr.includes(expectedError))
            throw new Error(
              `${description}: expected exit code 2 and an error containing "${expectedError}", got exit code ${exitCode}.\n${stderr}`,
            );
        }),
      );
      rows.push([
        description,
        `${Math.round(elapsedMs)} ms`,
        `a small valid file: ${Math.round(baselineMs)} ms`,
        "1 s",
        elapsedMs < 1000,
      ]);
    }
  }
  return rows;
}
