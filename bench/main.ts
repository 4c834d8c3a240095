// `npm run bench [part…]` prints each measurement with its baseline. It measures `dist/`, so bundle first.
import { availableParallelism, cpus } from "node:os";
import { measureGateway } from "./gateway.ts";
import { measureGitHubRequests } from "./github.ts";
import { measureHistory } from "./history.ts";
import { measureRejectionTimes } from "./limits.ts";
import { measureModelAccuracy } from "./model-accuracy.ts";
import { compareWithBaseline, measureScaling } from "./overhead.ts";
import { DIST, type Row } from "./project.ts";
import { computeScheduleMetrics } from "./schedule.ts";

const formatRatio = (ratio: number): string => `${ratio.toFixed(2)}x`;

async function measureSchedule(): Promise<Row[]> {
  const { shapes, speedup, extraTurns, earlyStart, whatIf } = await computeScheduleMetrics();
  const formatCost = ({ minutes, turns }): string =>
    `${formatRatio(minutes)} the time, ${formatRatio(turns)} the turns`;
  return [
    [
      "dependent shapes, default",
      `${formatRatio(speedup.verified)} faster`,
      "dataflow",
      "1.25x",
      speedup.verified >= 1.25,
    ],
    [
      "dependent shapes, handoff",
      `${formatRatio(speedup.handoff)} faster`,
      "dataflow",
      "1.45x",
      speedup.handoff >= 1.45,
    ],
    [
      "24 independent items",
      `${formatRatio(speedup.independent)} faster`,
      "dataflow",
      "1.1x",
      speedup.independent >= 1.1,
    ],
    ["extra turns", `${extraTurns}`, "a work and a review for each attempt", "0", extraTurns === 0],
    ...shapes.map(({ shape, minutes }): Row => {
      const [verified, handoff, dataflow, waves] = ["verified", "handoff", "dataflow", "waves"].map((key) =>
        Math.round(minutes[key]),
      );
      return [shape, `${verified} min, handoff ${handoff}`, `dataflow ${dataflow}, waves ${waves}`];
    }),
    ...earlyStart.map(({ fault, verified, handoff }): Row => {
      const row = [fault, `${formatCost(verified)}; handoff ${formatCost(handoff)}`, "accepted"] as const;
      return fault.includes("30%") ? [...row, "less time", verified.minutes < 1] : [...row];
    }),
    ...whatIf.map(
      ({ change, speedup: figure }): Row => [`handoff, if ${change}`, `${formatRatio(figure)} faster`, "dataflow"],
    ),
  ];
}

async function loadAndMeasureBot(): Promise<Row[]> {
  return (await import("./bot.ts")).measureBot(DIST);
}

const PARTS = {
  schedule: measureSchedule,
  "model-accuracy": measureModelAccuracy,
  baseline: compareWithBaseline,
  scale: measureScaling,
  limits: measureRejectionTimes,
  gateway: measureGateway,
  history: measureHistory,
  github: measureGitHubRequests,
  bot: loadAndMeasureBot,
};
const selectedParts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknownPart = selectedParts.find((part) => !Object.hasOwn(PARTS, part));
if (unknownPart)
  throw new Error(`Unknown benchmark part "${unknownPart}". Expected one of: ${Object.keys(PARTS).join(", ")}.`);

console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
for (const part of selectedParts) {
  console.log(`\n| ${part} | measured | baseline | target |\n| --- | --- | --- | --- |`);
  for (const [figure, measured, baseline, target, isTargetMet] of await PARTS[part]()) {
    console.log(
      `| ${figure} | ${measured} | ${baseline} | ${target ? `${target}: ${isTargetMet ? "met" : "NOT met"}` : ""} |`,
    );
  }
}
