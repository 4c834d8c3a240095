// A run's decisions depend only on the journal and the branch, not on the driver process's memory.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLocalRepo, formatPlanFile } from "../../support/local.ts";
import { waitUntil } from "../../support/process.ts";

test("work that was complete when it was interrupted needs no new commit", async () => {
  const repo = createLocalRepo({
    script: [
      { role: "worker", nth: 1, run: 'touch "$HOME/edited"', gate: "never" },
      { role: "worker", nth: 2, write: {} },
    ],
  });
  const driver = repo.begin();
  await waitUntil(() => existsSync(join(repo.top, "edited")));
  driver.kill("SIGINT");
  await driver;
  expect(await repo.json("resume")).toMatchObject({ code: 0, items: [{ attempts: 1 }] });
  expect(repo.turns().map(({ role }) => role)).toEqual(["worker", "worker", "reviewer"]);
});

test("a new driver does not reset the attempt count", async () => {
  const repo = createLocalRepo({
    script: [
      { role: "reviewer", reject: "Not yet." },
      { role: "worker", nth: 2, gate: "never" },
    ],
  });
  const driver = repo.begin();
  await waitUntil(() => repo.turns().length === 3);
  driver.kill();
  await driver;
  expect(await repo.json("resume")).toMatchObject({ code: 3, items: [{ attempts: 2, status: "blocked" }] });
  expect(repo.turns({ role: "reviewer" })).toHaveLength(2);
});

test.each([
  [1, ["item-1.txt", "mine.txt"]],
  [2, ["item-1.txt", "item-2.txt", "mine.txt"]],
])("a user's commits on a branch created before item %i's first push are kept, also by clean", async (item, files) => {
  const repo = createLocalRepo({
    plan: item === 1 ? formatPlanFile([]) : formatPlanFile([], [1]),
    script: [{ item, role: "worker", nth: 1, gate: "go" }],
  });
  const running = repo.run();
  await waitUntil(() => repo.turns({ item }).length);
  const branch = `muster/${(await repo.json("status")).run}/${item}-part-${item}`;
  repo.git("switch", "-qc", branch);
  repo.commit({ "mine.txt": "Mine.\n" });
  repo.git("switch", "-q", "main");
  repo.openGate("go");
  expect((await running).code).toBe(0);
  expect(repo.added(branch)).toEqual(files);

  repo.git("switch", "-q", branch);
  repo.commit({ "later.txt": "Committed without an event.\n" });
  repo.git("switch", "-q", "main");
  for (const command of ["cancel", "clean"]) expect((await repo.cli([command])).code).toBe(0);
  expect(repo.added(branch)).toContain("later.txt");
});

test("an agent that resets its history loses no commit, and no git identity is required", async () => {
  const repo = createLocalRepo({
    script: [
      { role: "reviewer", nth: 1, reject: "Not yet." },
      { role: "worker", nth: 2, write: {}, run: "git reset -q --hard HEAD^ && echo anew >anew.txt" },
    ],
  });
  const { code, items } = await repo.run();
  expect(code).toBe(0);
  expect(repo.added(items[0].branch)).toEqual(["anew.txt"]);
  expect(repo.git("log", "--format=%an: %s", `main..${items[0].branch}`)).toBe(
    "muster: Rework: Part 1\nmuster: Part 1",
  );
});
