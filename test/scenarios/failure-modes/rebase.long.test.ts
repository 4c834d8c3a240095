import { expect, test } from "vitest";
import { createLocalRepo, formatPlanFile } from "../../support/local.ts";
import { waitUntil } from "../../support/process.ts";

function rebaseOnNewBase(repo, branch: string) {
  repo.commit({ "news.txt": "News.\n" });
  repo.git("rebase", "-q", "main", branch);
  repo.git("switch", "-q", "main");
}

test("rebasing a branch does not discard rework that was not pushed to it yet", async () => {
  const script = [{ role: "reviewer", nth: 2, gate: "go" }];
  const repo = createLocalRepo({ script, env: { MUSTER_POLL_MS: "60000" } });
  const [{ branch }] = (await repo.run()).items;
  await repo.cli(["reopen", "1"]);
  const resumed = repo.json("resume");
  await waitUntil(() => repo.turns().length === 4);
  rebaseOnNewBase(repo, branch);
  repo.openGate("go");
  expect((await resumed).code).toBe(0);
  expect(repo.git("show", `${branch}:item-1.txt`)).toContain("turn 2");
});

test("items can still be reworked after a run's single branch is rebased", async () => {
  const repo = createLocalRepo({ plan: formatPlanFile([], [1]), definition: { extends: "dev" } });
  const [{ branch }] = (await repo.run()).items;
  rebaseOnNewBase(repo, branch);
  expect((await repo.json("resume")).code).toBe(0);
  await repo.cli(["reopen", "1"]);
  expect((await repo.json("resume")).code).toBe(0);
  expect(repo.git("show", `${branch}:item-1.txt`)).toContain("turn 2");
});
