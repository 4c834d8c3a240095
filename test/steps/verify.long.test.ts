import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startPlanRun } from "../scenarios/stacks/support.ts";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";

test("the worker can read a check's whole output, the reviewer is told of a flaky one, and logs names the file", async () => {
  const verify = `seq 5000; test ! -e broken; if test -e item-2.txt && mkdir "$HOME/failed" 2>/dev/null; then exit 1; fi
    git diff --name-only "$MUSTER_BASE" HEAD`;
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1]),
    definition: { verify },
    script: [
      { item: 1, role: "worker", nth: 1, run: 'touch broken; git -C "$HOME/repo" gc -q --prune=now' },
      { item: 1, role: "worker", nth: 2, run: 'rm broken; cp .git/verify.log "$HOME/seen"' },
      { item: 2, role: "worker", run: 'echo "$MUSTER_BASE" >"$HOME/base"' },
    ],
  });
  const run = await repo.run();
  expect(run, run.stderr).toMatchObject({ code: 0, items: [{ attempts: 2 }, { attempts: 1 }] });
  expect(repo.read("seen")).toContain("\n1\n2\n3\n");
  expect(repo.read("base").trim()).toBe(repo.git("rev-parse", run.items[0].branch));
  const prompts = repo.turns().map(({ prompt }) => prompt);
  expect(prompts.filter((prompt) => prompt.includes("It is flaky"))).not.toEqual([]);
  expect(prompts[1]).toContain(".git/verify.log");
  const [, file] = /Whole output: (.*)/.exec((await repo.cli(["logs", "2"])).stdout);
  expect(readFileSync(file, "utf8")).toMatch(/^\[first run\].*\[second run\].*\n5000\nitem-2\.txt\n$/s);
});

test("after the base has failed and verify_base is turned off, the first worker is told what failed", async () => {
  const verify = "test -e item-1.txt || { echo known failure; exit 1; }";
  const repo = createLocalRepo({ definition: { verify: "sh check.sh" }, files: { "check.sh": verify } });
  expect((await repo.run()).code).not.toBe(0);
  repo.define({ verify: "sh check.sh", verify_base: false });
  repo.commit({});
  expect((await repo.json("resume")).code).toBe(0);
  expect(repo.turns()[0].prompt).toMatch(/<base_failure>\nknown failure/);
});

test("the pull request says that its check is flaky", async () => {
  // The worktree's parent directory outlasts the reset before the second run.
  const verify = "if mkdir ../failed; then echo connection reset; exit 1; fi";
  const world = await startPlanRun(formatPlanFile([]), { definition: { verify, verify_base: false } });
  expect(world.getItemPull(1).body).toMatch(/The check is flaky.*connection reset/s);
});
