// Measures muster's own overhead, using agents that respond immediately.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import {
  createIndependentPlan,
  createRepo,
  createTempDirectory,
  measureMedian,
  measureMilliseconds,
  type Row,
} from "./project.ts";

const ITEM_COUNT = 40;
const RUN_ARGS = ["run", "--plan", "plan.md", "--local"];
const formatMilliseconds = (milliseconds: number): string => `${Math.round(milliseconds)} ms`;

export async function compareWithBaseline(): Promise<Row[]> {
  const directory = createTempDirectory("baseline");
  await execa("npm", ["install", "--prefix", directory, "--ignore-scripts", "@ai-hero/sandcastle@0.13.0"]);
  copyFileSync(join(import.meta.dirname, "baseline.mjs"), join(directory, "baseline.mjs"));
  const rows: Row[] = [];
  for (const [files, targetSpeedup] of [
    [50, 1],
    [5000, 2],
  ]) {
    const measurePerItem = (task) =>
      measureMedian(3, async () => {
        const repo = await createRepo({ plan: createIndependentPlan(ITEM_COUNT), files });
        return (await measureMilliseconds(() => task(repo))) / ITEM_COUNT;
      });
    const musterMs = await measurePerItem((repo) => repo.muster(...RUN_ARGS));
    const baselineMs = await measurePerItem((repo) =>
      repo.run(process.execPath, [join(directory, "baseline.mjs"), `${ITEM_COUNT}`, "4"]),
    );
    rows.push([
      `time per item, ${files} files`,
      `${formatMilliseconds(musterMs)} (${(baselineMs / musterMs).toFixed(2)}x)`,
      `sandcastle ${formatMilliseconds(baselineMs)}`,
      `${targetSpeedup}x`,
      baselineMs / musterMs >= targetSpeedup,
    ]);
  }
  return rows;
}

export async function measureScaling(): Promise<Row[]> {
  const rows: Row[] = [];
  const commandRows: Row[] = [];
  const nodeStartupMs = await measureMedian(9, () =>
    measureMilliseconds(() => execa(process.execPath, ["-e", "0"], { env: {}, extendEnv: false })),
  );
  let previousMsPerItem: number | undefined;
  for (const itemCount of [20, 200, 2000]) {
    const repo = await createRepo({ plan: createIndependentPlan(itemCount) });
    const msPerItem = (await measureMilliseconds(() => repo.muster(...RUN_ARGS))) / itemCount;
    const peakMegabytes = repo.getPeakMegabytes();
    const isTargetMet = msPerItem <= 1.25 * (previousMsPerItem ?? msPerItem) && peakMegabytes < 300;
    rows.push([
      `time per item and memory, ${itemCount} items`,
      `${formatMilliseconds(msPerItem)}, ${Math.round(peakMegabytes)} MB`,
      previousMsPerItem ? formatMilliseconds(previousMsPerItem) : "",
      "1.25x, 300 MB",
      isTargetMet,
    ]);
    previousMsPerItem = msPerItem;
    const repeatableCommands = [
      "status",
      "validate",
      "validate plan.md",
      "usage",
      "runs",
      "logs 1",
      "report",
      "report --html ../run.html",
      `${RUN_ARGS.join(" ")} --dry-run`,
      "resume",
    ];
    for (const command of [...repeatableCommands, "land", "clean"]) {
      const elapsedMs = await measureMedian(repeatableCommands.includes(command) ? 5 : 1, () =>
        measureMilliseconds(() => repo.muster(...command.split(" "))),
      );
      const hasTarget = itemCount === 200 && (command === "status" || command === "validate");
      commandRows.push([
        `${command}, ${itemCount} items`,
        formatMilliseconds(elapsedMs),
        `node -e 0: ${formatMilliseconds(nodeStartupMs)}`,
        ...(hasTarget ? (["300 ms more", elapsedMs - nodeStartupMs < 300] as const) : []),
      ]);
    }
  }
  return [...rows, ...commandRows];
}
