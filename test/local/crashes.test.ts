import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isProcessAlive } from "../../src/util/processes.ts";
import { createGitWrapperPath, createLocalRepo, formatPlanFile } from "../support/local.ts";
import { waitUntil } from "../support/process.ts";

test("after SIGKILL at any step, resume continues immediately and repeats no recorded turn", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1], [], [2, 3]),
    definition: { setup: "touch made", verify: "true" },
    script: [{ role: "worker", run: "echo done >same-each-time-$(ls item-* | tail -1)" }],
  });
  let driver = repo.begin();
  for (const turnCount of [1, 3, 4, 6, 8]) {
    await waitUntil(() => repo.turns().length >= turnCount);
    driver.kill();
    await driver;
    driver = repo.cli(["resume"]);
  }
  expect((await driver).code).toBe(0);
  const readJournal = repo.git("log", "--first-parent", "-p", "--glob=refs/muster/local/runs");
  expect(readJournal.match(/^\+.*"answer":\{"result"/gm)).toHaveLength(8);
  expect(repo.turns().filter(({ pid }) => isProcessAlive(pid))).toEqual([]);
});

test("resume succeeds despite stale locks and a partial worktree left by a killed process", async () => {
  const repo = createLocalRepo({ script: [{ role: "worker", nth: 1, run: 'pwd >"$HOME/where"', gate: "never" }] });
  const driver = repo.begin();
  const slot = join(
    await waitUntil(() => repo.turns().length && repo.cli(["runs"]).then(() => repo.read("where").trim())),
    "..",
  );
  driver.kill();
  await driver;
  const lock = `.git/${repo.git("for-each-ref", "--format=%(refname)", "refs/muster/local/runs")}.lock`;
  repo.write({ [lock]: "" });
  utimesSync(join(repo.cwd, lock), 0, 0);
  repo.write({ "index.lock": "", index: "half written" }, slot);

  expect((await repo.cli(["status"])).stderr).toContain("No driver is active for this run");
  expect(await repo.json("resume")).toMatchObject({ code: 0, items: [{ attempts: 1 }] });
});

test.runIf(process.platform === "linux")(
  "a git process that outlives a killed muster cannot affect the next turn",
  async () => {
    const repo = createLocalRepo({ script: [{ role: "worker", run: 'touch "$HOME/edited"', gate: "go" }] });
    const waitScript = 'until [ -e "$HOME/go-on" ] || [ ! -d "$HOME" ]; do sleep 0.03; done';
    const PATH = createGitWrapperPath(repo.top, "read-tree", `echo $$ >"$HOME/git"; ${waitScript}`);
    const driver = repo.cli(["run", "--plan", "plan.md", "--local"], { env: { PATH } });
    const orphanPid = await waitUntil(() => existsSync(join(repo.top, "git")) && Number(repo.read("git")));
    driver.kill();
    await driver;

    const resumed = repo.json("resume");
    await waitUntil(() => existsSync(join(repo.top, "edited")));
    repo.write({ "go-on": "" }, repo.top);
    await waitUntil(() => !isProcessAlive(orphanPid));
    repo.openGate("go");
    expect(await resumed).toMatchObject({ code: 0, items: [{ attempts: 1 }] });
    expect(repo.turns({ role: "worker" })).toHaveLength(1);
  },
);

test("Ctrl-C stops the agents and keeps their edits", async () => {
  const repo = createLocalRepo({
    script: [
      { role: "worker", nth: 1, write: { "half.txt": "Half.\n" }, run: 'touch "$HOME/agent/wrote"', gate: "never" },
    ],
  });
  const driver = repo.begin();
  await waitUntil(() => repo.turns().length && repo.cli(["runs"]));
  driver.kill("SIGINT");
  expect(await driver).toMatchObject({ code: 3, stdout: expect.stringContaining("interrupted") });
  expect(isProcessAlive(repo.turns()[0].pid)).toBe(false);

  const run = await repo.json("resume");
  expect(run).toMatchObject({ code: 0, items: [{ attempts: 1 }] });
  expect(repo.added(run.items[0].branch)).toEqual(["half.txt", "item-1.txt"]);
});

test("cancel from another terminal ends the turns", async () => {
  const repo = createLocalRepo({ script: [{ gate: "never" }] });
  const running = repo.run();
  await waitUntil(() => repo.turns().length);
  expect((await repo.cli(["cancel"])).code).toBe(0);
  expect(await running).toMatchObject({ code: 3, state: "cancelled" });
  expect((await repo.json("resume")).state).toBe("cancelled");
  expect(repo.turns()).toHaveLength(1);
});

test("two drivers share a run and its concurrency limit", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [], [], [], [], []),
    definition: { limits: { concurrency: 2 } },
    script: [{ role: "worker", gate: "go" }],
  });
  const first = repo.run();
  await waitUntil(() => repo.turns().length === 2);
  const second = repo.json("resume");
  const readJournal = () => repo.git("log", "--first-parent", "-p", "--glob=refs/muster/local/runs");
  await waitUntil(() => readJournal().match(/^\+.*"joined"/gm).length === 2);
  expect(repo.turns()).toHaveLength(2);
  repo.openGate("go");

  expect([(await first).code, (await second).code]).toEqual([0, 0]);
  expect(repo.turns()).toHaveLength(12);
  expect(new Set(readJournal().match(/(?<=^\+.*"leased".*)"driver":"[^"]+"/gm)).size).toBe(2);
});
