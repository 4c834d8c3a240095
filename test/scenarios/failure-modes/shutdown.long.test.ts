import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isProcessAlive } from "../../../src/util/processes.ts";
import { createScratchDirectory } from "../../agents/support.ts";
import { createGitWrapperPath } from "../../support/local.ts";
import { waitUntil } from "../../support/process.ts";
import { createSlowPollingWorld, formatIndependentPlan } from "../dispatch/support.ts";

test("Ctrl-C terminates muster while a push hangs, and the edits are saved as a patch", async () => {
  const run = 'trap "" INT TERM; touch "$HOME/edited"; sleep 1000';
  const world = await createSlowPollingWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    script: [{ role: "worker", nth: 1, write: { "half.txt": "Half.\n" }, run }],
  });
  const PATH = createGitWrapperPath(world.directory, "push", 'while [ -e "$HOME/silent" ]; do sleep 0.1; done');
  const running = world.cli(["run", "--plan", "plan.md"], { env: { PATH } });
  await waitUntil(() => existsSync(join(world.directory, "home/edited")));
  writeFileSync(join(world.directory, "home/silent"), "");
  running.kill("SIGINT");

  const { code, stderr } = await running;
  expect(code).toBe(1);
  expect(isProcessAlive(world.turns()[0].pid)).toBe(false);
  expect(readFileSync(/did not respond.*recorded are in (\S+)\./s.exec(stderr)[1], "utf8")).toContain("+Half.");
  expect((await world.cli(["resume"])).code).toBe(0);
});

test("cancelling a job terminates muster while a push hangs, and the summary names the patch", async () => {
  const directory = createScratchDirectory();
  const PATH = createGitWrapperPath(directory, "push", `while [ -e ${directory}/silent ]; do sleep 0.1; done`);
  const world = await createSlowPollingWorld({
    files: { "plan.md": formatIndependentPlan(1) },
    script: [{ role: "worker", write: { "half.txt": "Half.\n" }, run: `touch ${directory}/silent; sleep 1000` }],
    env: { PATH },
  });
  const job = world.dispatch({ plan: "plan.md" });
  await waitUntil(() => existsSync(join(directory, "silent")));
  job.kill("SIGINT");
  expect((await job).summary).toMatch(/did not respond.*recorded are in .*\.patch/s);
});

test("while GitHub's runs cannot be read, a command for the latest run does not act on a local one", async () => {
  const world = await createSlowPollingWorld({ files: { "plan.md": formatIndependentPlan(1) } });
  for (const flags of [["--local"], []]) await world.cli(["run", "--plan", "plan.md", ...flags]);
  const PATH = createGitWrapperPath(world.directory, "fetch", "echo 'fatal: unable to access' >&2; exit 128");
  const { code, stderr } = await world.cli(["cancel"], { env: { PATH } });
  expect([code, stderr]).toEqual([1, expect.stringContaining("add --local")]);
  expect((await world.cli(["status", "--local", "--json"])).stdout).toContain('"state": "done"');
});
