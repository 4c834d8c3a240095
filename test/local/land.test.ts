import { expect, test } from "vitest";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";

test("land skips a manually squashed item and rejects uncommitted changes; clean removes only merged branches", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1], [], []),
    script: [{ item: 4, role: "reviewer", reject: "No." }],
  });
  const run = await repo.run();
  repo.git("merge", "--squash", run.items[0].branch);
  repo.git("commit", "-qm", "Squashed by hand");
  repo.commit({ "item-1.txt": "Changed since.\n" });

  repo.write({ "README.md": "Unsaved.\n" });
  expect(await repo.cli(["land"])).toMatchObject({ code: 2, stderr: expect.stringContaining("uncommitted") });
  expect(repo.read("repo/README.md")).toBe("Unsaved.\n");
  repo.git("checkout", "README.md");
  repo.write({ "item-3.txt": "Mine, untracked.\n" });
  expect((await repo.cli(["land"])).code).toBe(2);
  repo.git("clean", "-fq");

  expect((await repo.cli(["land"])).code).toBe(3);
  expect(repo.git("log", "--format=%s", "main").split("\n").sort()).toEqual([
    "Begin",
    "Change by hand",
    "Part 2",
    "Part 3",
    "Squashed by hand",
  ]);
  expect(repo.read("repo/item-1.txt")).toBe("Changed since.\n");
  expect(repo.git("status", "--short")).toBe("");

  await repo.cli(["clean"]);
  expect(repo.git("branch", "--list", "muster/*", "--format=%(refname:short)")).toBe(run.items[3].branch);
});

test("land refuses an uncleared public_api item and its dependent, also after cancel", async () => {
  const repo = createLocalRepo({ plan: formatPlanFile([], [1], []).replace("Part 1\n", "Part 1\nRisk: public_api\n") });
  await repo.run();
  expect((await repo.cli(["cancel"])).code).toBe(0);
  const { stdout } = await repo.cli(["land"]);
  expect(repo.added("main")).toEqual(["item-3.txt"]);
  expect(stdout).toContain("was not merged. It changes a public API");
});

test("a conflict with the base is returned to the worker, and the item then lands", async () => {
  const repo = createLocalRepo({ script: [{ role: "worker", nth: 1, write: { "README.md": "By the agent.\n" } }] });
  await repo.run();
  repo.commit({ "README.md": "By hand.\n" });
  expect(await repo.cli(["land"])).toMatchObject({ code: 3, stdout: expect.stringContaining("conflicts with main") });
  expect((await repo.json("resume")).code).toBe(0);
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.read("repo/README.md")).toBe("By hand.\nBy the agent.\n");
});

test("a user's commit on a branch is reviewed, and keeps its author after a replay", async () => {
  const repo = createLocalRepo({ plan: formatPlanFile([], [1]) });
  const { items } = await repo.run();
  repo.git("switch", "-q", items[1].branch);
  repo.commit({ "mine.txt": "Mine.\n" }, "Add mine");
  repo.git("switch", "-q", "main");
  await repo.cli(["reopen", "1"]);
  expect((await repo.json("resume")).code).toBe(0);

  expect(repo.turns({ item: 2 }).map(({ role }) => role)).toEqual(["worker", "reviewer", "reviewer"]);
  expect(repo.git("log", "--format=%an %s", `${items[0].branch}..${items[1].branch}`)).toBe(
    "Dev Add mine\nmuster Part 2",
  );
  expect(repo.git("show", `${items[1].branch}:item-1.txt`)).toBe("Part 1, turn 2");
});

test("a user's commit on the single branch of a dev run is verified and reviewed, and nothing else is", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], []),
    definition: { extends: "dev", verify: "test ! -e bad.txt" },
  });
  const { items } = await repo.run();
  expect(repo.turns()).toHaveLength(4);
  const commitAndResume = (...gitArgs) => {
    repo.git("switch", "-q", items[1].branch);
    repo.git(...gitArgs);
    repo.git("commit", "-qm", "By hand");
    repo.git("switch", "-q", "main");
    return repo.json("resume");
  };
  expect((await commitAndResume("mv", "README.md", "bad.txt")).code).toBe(3);
  expect((await commitAndResume("mv", "bad.txt", "good.txt")).code).toBe(0);
  expect(repo.turns({ item: null }).map(({ prompt }) => prompt.includes("good.txt"))).toEqual([true]);
});

test("a conflict between two independent items is resolved before either is merged", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], []),
    script: [1, 2].map((item) => ({ item, role: "worker", nth: 1, write: { "README.md": `From ${item}.\n` } })),
  });
  expect((await repo.run()).code).toBe(0);
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.read("repo/README.md").trim().split("\n").sort()).toEqual(["From 1.", "From 2."]);
});

test("team verifies the combined items again when a blocked item finishes late, and land does not break the base", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], []),
    definition: { extends: "team", verify: "test $(ls | grep -c item-) -le 1" },
    script: [
      { item: 2, role: "worker", nth: 1, block: "Which?" },
      { item: "fix", block: "They cannot both be." },
    ],
  });
  expect((await repo.run()).statuses).toEqual(["done", "blocked"]);
  await repo.cli(["answer", "That one."]);
  expect(await repo.json("resume")).toMatchObject({ code: 3, statuses: ["done", "blocked"] });
  expect((await repo.cli(["land"])).code).toBe(3);
  expect(repo.added("main")).toEqual(["item-1.txt"]);
});

test("a workflow without pull requests lands, also from a detached HEAD, after its setup is fixed", async () => {
  const createTurnStage = (role, returns) => ({ id: role, kind: "agent_turn", role, returns });
  const stages = [
    {
      id: "items",
      kind: "parallel_group",
      body: [createTurnStage("worker", "report"), createTurnStage("reviewer", "verdict")],
    },
  ];
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1]),
    definition: { stages, base: "main", setup: "exit 3" },
  });
  repo.git("checkout", "-q", "--detach");
  expect(await repo.run()).toMatchObject({ code: 1, state: "failed" });
  repo.define({ stages, base: "main" });
  expect((await repo.json("resume")).code).toBe(0);
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.added("main")).toEqual(["item-1.txt", "item-2.txt"]);
});
