// Runs the seeded simulation: `--seeds N [--from N] [--threads N]` for many seeds, `--seed N` for one seed with its
// trace.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { countFaultOccurrences, createSeedRange, runSeeds } from "../test/simulation/batch.ts";
import { ALL_FAULTS } from "../test/simulation/faults.ts";

/** With fewer seeds, a rare fault may never be injected. */
const MIN_SEEDS_FOR_FAULT_COVERAGE = 200;

const stringOption = { type: "string" } as const;
const { values } = parseArgs({
  options: { seed: stringOption, seeds: stringOption, from: stringOption, threads: stringOption },
});
const numericOptions = Object.entries(values).map(([name, value]) => {
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new Error(`--${name} must be a positive integer, got "${value}".`);
  return [name, Number(value)];
});
const { seed, seeds = 300, from = 1, threads = availableParallelism() } = Object.fromEntries(numericOptions);

const startTime = Date.now();
const outcomes = await runSeeds({
  seeds: seed ? [seed] : createSeedRange(from, seeds),
  threads,
  tracing: seed !== undefined,
  onOutcome({ seed, failure, trace }) {
    for (const line of trace) console.log(line);
    if (failure) console.log(`Seed ${seed} breaks "${failure.rule}": ${failure.message}`);
  },
});

const failedCount = outcomes.filter(({ failure }) => failure).length;
const untriggeredFaults =
  outcomes.length < MIN_SEEDS_FOR_FAULT_COVERAGE
    ? []
    : ALL_FAULTS.filter((fault) => countFaultOccurrences(outcomes, fault) === 0);
if (!seed)
  for (const fault of ALL_FAULTS)
    console.log(`${String(countFaultOccurrences(outcomes, fault)).padStart(8)}  ${fault}`);
console.log(
  `${outcomes.length - failedCount} of ${outcomes.length} seeds passed, in ${Math.round((Date.now() - startTime) / 1000)} s.`,
);
if (failedCount > 0 && !seed) console.log("Replay one with: npm run simulate -- --seed N");
if (untriggeredFaults.length > 0) console.log(`Never fired: ${untriggeredFaults.join("; ")}.`);
process.exitCode = failedCount + untriggeredFaults.length > 0 ? 1 : 0;
