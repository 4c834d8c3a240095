import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { formatPlanFile } from "../../support/local.ts";
import { waitUntil } from "../../support/process.ts";
import { createWorld } from "../../support/world.ts";

test("twelve runners finish sixty items, although three are killed", { timeout: 600_000 }, async () => {
  const plan = formatPlanFile(
    ...Array.from({ length: 60 }, (_, index) => (index >= 20 && index % 3 > 0 ? [index - 19] : [])),
  );
  const world = await createWorld({
    files: { "plan.md": plan },
    definition: { runners: 12 },
    env: { MUSTER_POLL_MS: "5000" },
    script: [{ role: "worker", gate: "all twelve" }],
  });
  const firstJob = world.dispatch({ plan: "plan.md" });
  await waitUntil(() => world.queued().filter(({ event }) => event === "workflow_dispatch").length === 11);
  const otherJobs = world.settle({ parallel: 12 });
  await waitUntil(() => world.turns().length === 12);
  expect(world.running()).toHaveLength(12);
  world.openGate("all twelve");
  for (const turnCount of [20, 50, 80]) {
    await waitUntil(() => world.turns().length >= turnCount, `${turnCount} turns`, 200_000);
    world.running()[0].kill();
  }
  await Promise.all([firstJob, otherJobs]);
  await world.settle({ parallel: 12 });

  const run = JSON.parse((await world.cli(["status", "--json"])).stdout);
  expect(run.state).toBe("done");
  expect(run.items.map(({ attempts }) => attempts)).toEqual(Array(60).fill(1));
  expect(
    world
      .pulls()
      .map(({ files }) => files.join())
      .sort(),
  ).toEqual(run.items.map(({ id }) => `item-${id}.txt`).sort());
  expect(world.issues()).toHaveLength(61);
  // Only the turns of the three killed runners may be repeated.
  expect(world.turns().length).toBeLessThanOrEqual(123);
  const journal = execFileSync("git", ["log", "--first-parent", "-p", "--glob=refs/muster/runs"], {
    cwd: world.repo.git.dir,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  expect(journal.match(/^\+.*"verdict":"approve"/gm)).toHaveLength(60);
});
