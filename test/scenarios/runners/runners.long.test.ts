import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatPlanFile } from "../../support/local.ts";
import { waitUntil } from "../../support/process.ts";
import { createWorld } from "../../support/world.ts";

const formatIndependentPlan = (count) => formatPlanFile(...Array(count).fill([]));
const getRunStatus = async (world) => JSON.parse((await world.cli(["status", "--json"])).stdout);

test("ready work is distributed over runners within one concurrency limit and budget, and the last summary covers all of it", async () => {
  const world = await createWorld({
    files: { "plan.md": formatPlanFile([], [], [], [], [1, 2]) },
    definition: { runners: 3, limits: { concurrency: 3 } },
    script: [{ usage: { input: 10, output: 1, usd: 1 } }, { role: "worker", gate: "go" }],
  });
  const firstJob = world.dispatch({ plan: "plan.md" });
  await waitUntil(() => world.queued().some(({ event }) => event === "workflow_dispatch"));
  const otherJobs = world.settle({ parallel: 3 });
  await waitUntil(() => world.turns().length === 3);
  expect(world.running()).toHaveLength(3);
  world.openGate("go");
  const outcomes = [await firstJob, ...(await otherJobs), ...(await world.settle())];

  expect(outcomes.map(({ code }) => code).filter(Boolean)).toEqual([]);
  expect(world.turns()).toHaveLength(10);
  expect(world.pulls("open")).toHaveLength(5);
  expect(outcomes.some(({ summary }) => /5 of 5/.test(summary) && summary.includes("$10.00"))).toBe(true);
  expect(world.issues().find(({ subIssues }) => subIssues.length > 0).body).toMatch(/5 of 5/);
});

test("the scheduled wake-up resumes a run whose last runner was killed", async () => {
  const world = await createWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    script: [{ role: "reviewer", nth: 1, gate: "never" }],
  });
  const job = world.dispatch({ plan: "plan.md" });
  await waitUntil(() => world.turns({ role: "reviewer" }).length);
  job.kill();
  await job;
  world.dropQueued();
  world.schedule();
  await world.settle();

  expect(world.turns().map(({ role }) => role)).toEqual(["worker", "reviewer", "reviewer"]);
  expect(world.pulls("open")).toHaveLength(1);
});

test("an unresponsive runner's item is taken over, and its late result is discarded but its usage is counted", async () => {
  const world = await createWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    definition: { limits: { lease: "3s" } },
    script: [
      { role: "worker", usage: { usd: 1 } },
      { role: "worker", nth: 1, gate: "late", write: { "late.txt": "Late.\n" } },
    ],
  });
  const job = world.dispatch({ plan: "plan.md" });
  await waitUntil(
    () =>
      world.turns().length &&
      world.issues().length === 2 &&
      world.issues().every(({ comments }, index) => index === 0 || comments.length),
  );
  job.kill("SIGSTOP");
  world.openGate("late");
  expect((await world.cli(["resume"])).code).toBe(0);
  job.kill("SIGCONT");
  await job;

  expect(world.pulls("open").map(({ files }) => files)).toEqual([["item-1.txt"]]);
  expect(await getRunStatus(world)).toMatchObject({ state: "done", usage: { total: { usd: 2 } } });
});

test("near its time limit a job saves its work and dispatches its successor", async () => {
  const world = await createWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    definition: { limits: { job_timeout: "5s" } },
    script: [{ role: "worker", nth: 1, write: { "half.txt": "Half.\n" }, gate: "never" }],
  });
  expect(await world.dispatch({ plan: "plan.md" })).toMatchObject({ code: 0, outputs: { state: "running" } });
  await world.settle();
  expect(world.pulls("open").map(({ files }) => files)).toEqual([["half.txt", "item-1.txt"]]);
  expect((await getRunStatus(world)).items[0].attempts).toBe(1);
});

test("if the server accepts only branch refs, the error suggests a MUSTER_REFS value that works", async () => {
  const world = await createWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    settings: { refuseRefs: "refs/muster/*" },
  });
  const refused = await world.cli(["run", "--plan", "plan.md"]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("MUSTER_REFS=refs/heads/muster-journal") });
  expect(world.turns()).toEqual([]);
  const env = { MUSTER_REFS: "refs/heads/muster-journal" };
  expect((await world.cli(["run", "--plan", "plan.md"], { env })).code).toBe(0);
});

test("a journal push that is rejected during a run saves the turn's edits as a patch", async () => {
  const world = await createWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    script: [{ role: "worker", gate: "go" }],
  });
  const running = world.cli(["run", "--plan", "plan.md"]);
  await waitUntil(() => world.turns().length);
  world.repo.settings.refuseRefs = "refs/muster/*";
  world.openGate("go");
  const { code, stderr } = await running;
  expect(code).toBe(1);
  expect(readFileSync(/could not be recorded are in (\S+)\./.exec(stderr)[1], "utf8")).toContain("+Part 1, turn 1");
});

test("a rejected branch push stops its item with the server's message, and other items continue", async () => {
  const world = await createWorld({
    files: { "plan.md": formatIndependentPlan(2) },
    settings: { refuseRefs: "*/1-part-1" },
  });
  const { code, stdout } = await world.cli(["run", "--plan", "plan.md"]);
  expect(code).toBe(3);
  expect(stdout).toMatch(/push to muster\/\S+1-part-1 was refused/);
  expect(world.pulls("open").map(({ files }) => files)).toEqual([["item-2.txt"]]);

  world.repo.settings.refuseRefs = undefined;
  await world.cli(["reopen", "1"]);
  expect((await world.cli(["resume"])).code).toBe(0);
  expect([world.pulls("open").length, world.turns().length]).toEqual([2, 4]);
});
