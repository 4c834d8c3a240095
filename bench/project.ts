// Benchmark helpers: a temporary repository for the built CLI, and timing functions.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { stringify } from "yaml";

export const DIST = resolve(process.env.MUSTER_DIST ?? "dist");
const tempRoot = mkdtempSync(join(tmpdir(), "muster-bench-"));
process.on("exit", () => rmSync(tempRoot, { recursive: true, force: true }));

/**
 * An agent that responds immediately. It is a shell script because Node's startup time would dominate the measurement.
 */
const INSTANT_AGENT_SCRIPT = `set -- $(grep -o -e '^{"role":"[a-z]*' -e '"item":{"id":"[0-9]*')
case "$1" in
*worker) echo "$2" >"item-\${2##*\\"}.txt"; echo '{"result":{"outcome":"done","summary":"Done.","concerns":[]}}' ;;
*) echo '{"result":{"verdict":"approve","summary":"Good.","criteria":[],"findings":[]}}' ;;
esac`;

const GIT_IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "bench"],
    [`GIT_${role}_EMAIL`, "bench@localhost"],
  ]),
);

export function createTempDirectory(name: string): string {
  return mkdtempSync(join(tempRoot, `${name}-`));
}

export function createIndependentPlan(itemCount: number): string {
  return Array.from({ length: itemCount }, (_, index) => `## Item ${index + 1}: Part ${index + 1}\n`).join("\n");
}

export async function createRepo({
  plan,
  files = 50,
  definition = {},
}: {
  plan: string;
  files?: number;
  definition?: object;
}) {
  const home = createTempDirectory("home");
  const cwd = join(home, "repo");
  const agents = { default: { use: "command", run: INSTANT_AGENT_SCRIPT } };
  const fileContents = [
    [".github/muster.yml", stringify({ agents, sandbox: "off", ...definition })],
    ["plan.md", plan],
    ...Array.from({ length: files - 2 }, (_, n) => [
      `src/${n % 50}/${n}.js`,
      `export const value = ${n};\n`.repeat(40),
    ]),
  ];
  for (const [path, text] of fileContents) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  writeFileSync(
    join(home, "peak.cjs"),
    `process.on("exit", () => require("fs").writeFileSync("${home}/peak", String(process.resourceUsage().maxRSS)));`,
  );
  const run = execa({
    cwd,
    env: { PATH: process.env.PATH, HOME: home, ...GIT_IDENTITY },
    extendEnv: false,
    maxBuffer: 1e9,
  });
  await run`git init --quiet --initial-branch=main`;
  await run`git add .`;
  await run`git commit --quiet --message Begin`;
  return {
    cwd,
    run,
    muster: (...args: string[]) =>
      run(process.execPath, ["--require", join(home, "peak.cjs"), join(DIST, "cli.js"), ...args]),
    /** Returns the peak resident set size of the last muster command. */
    getPeakMegabytes: () => Number(readFileSync(join(home, "peak"), "utf8")) / 1024,
  };
}

export async function measureMilliseconds(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export async function measureMedian(sampleCount: number, measure: () => Promise<number>): Promise<number> {
  const samples: number[] = [];
  while (samples.length < sampleCount) samples.push(await measure());
  return samples.sort((a, b) => a - b)[Math.floor(sampleCount / 2)];
}

/** One table row: the metric, its measured value, its baseline, its target, and whether the target is met. */
export type Row = [figure: string, measured: string, baseline: string, target?: string, met?: boolean];
