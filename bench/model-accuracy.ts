// Runs modelled plans through the built CLI with sleeping agents, and compares each with the same plan in virtual time.
import { join } from "node:path";
import { generatePlan, type ShapeName } from "./plans.ts";
import { createRepo, measureMilliseconds, type Row } from "./project.ts";
import { createDefinition, SLOTS, simulatePlan } from "./schedule.ts";

const MS_PER_MINUTE = 1000;
const CASES: [ShapeName, "verified" | "handoff"][] = [
  ["6, the last on all", "verified"],
  ["a chain of 6", "handoff"],
  ["4 layers of 5", "verified"],
];

export function measureModelAccuracy(): Promise<Row[]> {
  return Promise.all(
    CASES.map(async ([shape, start_when], seed): Promise<Row> => {
      const items = generatePlan(shape, seed);
      const simulated = simulatePlan(await createDefinition(start_when), items);
      const sections = items.map(({ spec, attempts, handoff }) =>
        [
          `## Item ${spec.id}: Part ${spec.id} (depends_on: ${spec.depends_on.join(", ") || "none"})`,
          `Size: ${spec.size}`,
          JSON.stringify({ attempts, handoff, msPerMinute: MS_PER_MINUTE }),
        ].join("\n"),
      );
      const agents = { default: { use: "command", run: `node ${join(import.meta.dirname, "sleeper.mjs")}` } };
      const definition = { agents, start_when, verify: "true", limits: { concurrency: SLOTS } };
      const repo = await createRepo({ plan: sections.join("\n\n"), definition });
      const minutes =
        (await measureMilliseconds(() => repo.muster("run", "--plan", "plan.md", "--local"))) / MS_PER_MINUTE;
      const turns = (await repo.muster("usage", "--csv")).stdout.split("\n").length - 1;
      const isTargetMet = Math.abs(minutes / simulated.minutes - 1) < 0.05 && turns === simulated.turns;
      const formatResult = (result): string => `${result.minutes.toFixed(1)} min, ${result.turns} turns`;
      return [
        `${shape}, ${start_when}, through dist/`,
        formatResult({ minutes, turns }),
        `virtual: ${formatResult(simulated)}`,
        "within 5%",
        isTargetMet,
      ];
    }),
  );
}
