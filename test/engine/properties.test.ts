import { test } from "vitest";
import { runEngineFuzz } from "./fuzz.ts";

// MUSTER_STORMS=0-20000 runs more seeds, and MUSTER_STORMS=17-18 replays one.
const [firstSeed, endSeed] = (process.env.MUSTER_STORMS ?? "0-500").split("-").map(Number);

test(`seeds ${firstSeed} to ${endSeed}: every run terminates, accepts only approved and verified items, and loses no change`, async () => {
  for (let seed = firstSeed; seed < endSeed; seed++) {
    await runEngineFuzz(seed).catch((error) => {
      throw new Error(`seed ${seed}: ${error.message}`, { cause: error });
    });
  }
}, 1_200_000);
