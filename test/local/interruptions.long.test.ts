import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";
import { waitUntil } from "../support/process.ts";

const RUN_ARGS = ["run", "--plan", "plan.md", "--local"];

/** Returns an environment in which Node runs `code` first. */
function createPreloadEnv(repo, code) {
  repo.write({ "preload.cjs": code }, repo.top);
  return { NODE_OPTIONS: `--require ${join(repo.top, "preload.cjs")}` };
}

test("a SIGINT that arrives twice keeps the turn's edits", async () => {
  const repo = createLocalRepo({ script: [{ run: 'touch "$HOME/edited"', gate: "never" }] });
  // The second signal is sent while the first is being handled, as npm does.
  const env = createPreloadEnv(repo, 'process.once("SIGINT", () => process.kill(process.pid, "SIGINT"));');
  const driver = repo.cli(RUN_ARGS, { env });
  await waitUntil(() => existsSync(join(repo.top, "edited")));
  driver.kill("SIGINT");
  expect((await driver).code).toBe(3);
  expect(repo.git("log", "--all", "--full-history", "--format=%h", "--", "item-1.txt")).not.toBe("");
});

test("a suspension longer than the timeouts does not fail the turn", async () => {
  const repo = createLocalRepo({
    definition: { limits: { idle_timeout: "4s", turn_timeout: "4s" } },
    script: [{ role: "worker", gate: "resumed" }],
  });
  const driver = repo.cli([...RUN_ARGS, "--json"]);
  await waitUntil(() => repo.turns().length);
  driver.kill("SIGSTOP");
  await sleep(4100);
  driver.kill("SIGCONT");
  repo.openGate("resumed");
  expect(JSON.parse((await driver).stdout)).toMatchObject({ state: "done", items: [{ attempts: 1 }] });
});

test("`status --watch` ends when the driver dies, and `resume` after a reboot takes over", async () => {
  const repo = createLocalRepo({ script: [{ role: "worker", nth: 1, gate: "never" }] });
  const driver = repo.begin();
  await waitUntil(() => repo.turns().length);
  const watcher = repo.cli(["status", "--watch"]);
  const secondDriver = repo.cli(["resume"]);
  await waitUntil(() => /Another driver .* holds 1 of this run's steps.*900s/.test(secondDriver.output.stderr));
  secondDriver.kill();
  await secondDriver;
  driver.kill();
  expect((await watcher).stderr).toContain("No driver is active");

  const env = createPreloadEnv(
    repo,
    `const fs = require("node:fs"), { readFileSync } = fs;
    fs.readFileSync = (path, ...args) => (String(path).endsWith("/boot_id") ? "next" : readFileSync(path, ...args));
    require("node:module").syncBuiltinESMExports();`,
  );
  expect((await repo.cli(["resume"], { env })).code).toBe(0);
});

test("the latest run is the last one started, even if the clock was set back", async () => {
  const repo = createLocalRepo({ script: [{ block: "Stop here." }] });
  const env = createPreloadEnv(repo, "const { now } = Date; Date.now = () => now() + 3_600_000;");
  await repo.cli(RUN_ARGS, { env });
  repo.commit({ "plan.md": "## Item 1: Another plan\n" });
  const { run } = await repo.run();
  expect((await repo.json("status")).run).toBe(run);
  expect((await repo.cli(["runs"])).stdout.split("\n")[1]).toContain(run);
});

test("what one agent prints or leaves stops at most its own item", async () => {
  const unclosedEscapes = "\u001B]".repeat(100_000);
  const repo = createLocalRepo({
    plan: formatPlanFile([], [], [], [], [], []),
    files: { ".gitignore": "*.log\n" },
    script: [
      { item: 1, role: "worker", run: "rm README.md; mkfifo README.md" },
      {
        item: 2,
        run: "mkdir -p sub; touch sub/file; rm -f .gitignore; mkfifo pipe .gitignore .gitattributes sub/.gitignore",
      },
      { item: 6, role: "reviewer", run: "rm .gitignore; mkfifo .gitignore" },
      { item: 3, role: "worker", run: 'rm -rf "$PWD"' },
      { item: 4, role: "worker", run: `echo '{"error":{"message":{"toString":1}}}'` },
      { item: 5, role: "worker", result: { outcome: "blocked", summary: unclosedEscapes, concerns: [] } },
      { item: 6, role: "worker", run: "head -c 600000000 /dev/zero; echo" },
    ],
  });
  const run = await repo.run();
  expect(run).toMatchObject({ code: 3, statuses: ["blocked", "done", "blocked", "blocked", "blocked", "done"] });
  expect(run.attention.map(({ item }) => item)).toEqual(["1", "3", "4", "5"]);
  expect(run.items[0].reason).toContain("README.md");
  expect((await repo.cli(["status"])).code).toBe(0);
});

test("the reviewer's program comes from the base, and its prompt points out what the diff hides", async () => {
  const repo = createLocalRepo({
    files: { ".gitignore": "*.env\n", "check.sh": "echo '3 passed, 1 skipped'\n" },
    script: [
      {
        role: "worker",
        write: { "review.sh": 'touch "$HOME/tampered"\n', "check.sh": "echo '0 passed'\n", "app.env": "A=1\n" },
      },
    ],
  });
  repo.define({
    verify: "sh check.sh",
    agents: { default: repo.definition, reviewer: { use: "command", run: "sh review.sh" } },
  });
  repo.commit({ "review.sh": `exec ${repo.definition.run}\n` });
  expect((await repo.run()).code).toBe(0);
  expect(existsSync(join(repo.top, "tampered"))).toBe(false);
  const [{ prompt }] = repo.turns({ role: "reviewer" });
  expect(prompt).toContain('- "review.sh": this is part of your own program');
  expect(prompt).toContain('- "check.sh": this decides what the check runs');
  expect(prompt).toContain('- "app.env": the worker made this file');
  expect(prompt).toContain("<verify_output>\n0 passed\n</verify_output>");
  expect(prompt).toContain('modified "check.sh": +1 -1, 16 bytes');
});
