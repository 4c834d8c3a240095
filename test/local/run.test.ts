import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";
import { startProcess, waitUntil } from "../support/process.ts";

const usage = { input: 100, output: 10, cache_read: 5, cache_write: 1, usd: 0.25 };

test("a plan produces one branch per item, including after a failed check and a rejection", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1], [1], [2, 3]),
    definition: { verify: "! grep -rs broken item-*" },
    script: [
      { usage },
      { item: 2, role: "worker", nth: 1, write: { "item-2.txt": "broken\n" } },
      { item: 3, role: "reviewer", nth: 1, reject: "The edge case is missing." },
    ],
  });
  repo.write({ "README.md": "Unsaved.\n" });
  const run = await repo.run();

  expect(run).toMatchObject({ code: 0, state: "done", statuses: ["done", "done", "done", "done"] });
  expect(run.items.map(({ attempts }) => attempts)).toEqual([1, 2, 2, 1]);
  expect(repo.turns({ item: 2, role: "reviewer" })).toHaveLength(1);
  expect(repo.turns({ item: 2, role: "worker" })[1].prompt).toContain("item-2.txt:broken");
  expect(repo.turns({ item: 3, role: "worker" })[1].prompt).toContain("The edge case is missing.");
  expect(repo.added(run.items[3].branch)).toEqual(["item-1.txt", "item-2.txt", "item-3.txt", "item-4.txt"]);
  expect(repo.git("show", `${run.items[3].branch}:item-3.txt`)).toBe("Part 3, turn 2");
  expect(repo.turns()).toHaveLength(11);
  expect(run.usage.total).toEqual({ input: 1100, output: 110, cache_read: 55, cache_write: 11, usd: 2.75 });
  expect((await repo.json("usage", "--tag", "command:workflow:rev")).total.input).toBe(500);
  expect(repo.git("status", "--short")).toBe(" M README.md");

  const refs = repo.git("for-each-ref");
  expect((await repo.json("resume")).code).toBe(0);
  expect(repo.git("for-each-ref")).toBe(refs);
});

test("a dependent works while its dependency is in review, and catches up on a conflict", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1]),
    script: [
      { item: 1, role: "worker", nth: 1, write: { "both.txt": "first\n" } },
      { item: 1, role: "reviewer", nth: 1, gate: "review", reject: "Reword it." },
      { item: 1, role: "worker", nth: 2, write: { "both.txt": "reworded\n" } },
      { item: 2, role: "worker", nth: 1, write: { "both.txt": "first\nsecond\n" } },
    ],
  });
  const running = repo.run();
  await waitUntil(() => repo.turns({ item: 2, role: "reviewer" }).length);
  expect((await repo.json("status")).state).toBe("running");
  repo.openGate("review");
  const run = await running;

  expect(run).toMatchObject({ code: 0, items: [{ attempts: 2 }, { attempts: 1 }] });
  expect(repo.turns({ item: 2, role: "worker" }).map(({ purpose }) => purpose)).toEqual(["work", "catch_up"]);
  expect(repo.git("log", "-p", `main..${run.items[1].branch}`)).not.toContain("<<<<<<<");
  expect(repo.git("show", `${run.items[1].branch}:both.txt`)).toMatch(/reworded.*second/s);
});

test("a hand-off starts the dependent on a snapshot, and its review waits for the dependency's final commit", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1]),
    definition: { start_when: "handoff" },
    script: [
      { item: 1, role: "worker", write: { "api.txt": "fixed\n" }, handoff: "Call api().", gate: "rest" },
      { item: 2, role: "worker", run: "cp api.txt seen.txt" },
    ],
  });
  const running = repo.run();
  expect((await waitUntil(() => repo.turns({ item: 2 })[0])).prompt).toContain("Call api().");
  expect(repo.turns({ role: "reviewer" })).toEqual([]);
  repo.openGate("rest");
  const run = await running;
  expect(run.code).toBe(0);
  expect(repo.git("diff", "--name-only", run.items[0].branch, run.items[1].branch)).toBe("item-2.txt\nseen.txt");
  expect(repo.turns()).toHaveLength(4);
});

test("a blocked item blocks only its dependents, and an answer or a reopen continues the run", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1], []),
    script: [{ item: 1, role: "worker", nth: 1, block: "Which time zone?" }],
  });
  const stopped = await repo.run();
  expect(stopped).toMatchObject({ code: 3, state: "needs_attention", statuses: ["blocked", "blocked", "done"] });
  expect(stopped.items[0].reason).toContain("Which time zone?");

  expect((await repo.cli(["answer", "UTC", "--item", "3"])).code).toBe(2);
  expect((await repo.cli(["answer", "Use $(UTC) {{ goal }}"])).code).toBe(0);
  expect((await repo.cli(["reopen", "9"])).stderr).toContain('no item "9"');
  await repo.cli(["reopen", "3", "--note", "Add a heading."]);
  expect(await repo.json("resume")).toMatchObject({ code: 0, statuses: ["done", "done", "done"] });
  expect(repo.turns({ item: 1, role: "worker" })[1].prompt).toContain("Use $(UTC) {{ goal }}");
  expect(repo.turns({ item: 3, role: "worker" })[1].prompt).toContain("Add a heading.");
  expect((await repo.cli(["logs", "1"])).stdout).toContain("Which time zone?");
});

test.each(["wave", "team", "swarm", "dev", "pair"])("%s goes from a goal to the base branch", async (workflow) => {
  const createItem = (id, depends_on) => ({
    id,
    title: `Part ${id}`,
    body: "",
    depends_on,
    files: [],
    criteria: [],
    size: "small",
    risk: "normal",
  });
  const plan = { questions: [], spec: "Two parts.", items: [createItem("1", []), createItem("2", ["1"])] };
  const repo = createLocalRepo({ script: [{ role: "designer", result: plan }] });
  let run = await repo.json("run", "Build two parts", "--workflow", workflow, "--local");
  for (let checkpoint = 0; workflow === "pair" && checkpoint < 2; checkpoint++) {
    expect(run.code).toBe(3);
    await repo.cli(["answer", "Go on."]);
    run = await repo.json("resume");
  }
  expect(run).toMatchObject({ code: 0, state: "done" });
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.added("main")).toEqual(workflow === "wave" ? ["item-1.txt"] : ["item-1.txt", "item-2.txt"]);
});

test("bad input and a dry run call no agent and write nothing", async () => {
  const repo = createLocalRepo({ plan: formatPlanFile([2], [1]), files: { "good.md": formatPlanFile([], [1]) } });
  const expectInputError = async (...args) => {
    const { code, stderr } = await repo.cli(args);
    expect(code).toBe(2);
    return stderr;
  };
  expect(await expectInputError("run", "--plan", "plan.md", "--local")).toMatch(
    /plan\.md:\d+: .*cycle.*item 1 → item 2/,
  );
  expect(await expectInputError("run", "--plan", "good.md")).toContain("--local");
  expect(await expectInputError("run", "--local")).toContain("Give a goal");
  expect(await expectInputError("run", "--issues", "twelve")).toContain("not an issue number");
  expect(await expectInputError("status")).toContain("no runs yet");
  expect((await repo.cli(["run", "--plan", "good.md", "--local", "--dry-run"])).stdout).toContain("Part 2");
  expect(repo.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
  expect(repo.turns()).toEqual([]);
});

test("a base that fails its check uses no turn", async () => {
  const repo = createLocalRepo({ definition: { verify: "test -f fixed || { echo 3 tests fail; exit 1; }" } });
  const { code, stdout } = await repo.begin();
  expect({ code, turns: repo.turns() }).toEqual({ code: 3, turns: [] });
  expect(stdout).toContain("3 tests fail");
  repo.commit({ fixed: "" });
  expect((await repo.json("resume")).code).toBe(0);
});

test("a cap stops new turns until it is raised, and the daily cap spans runs", async () => {
  const limits = { usd: 0.5, daily_usd: 1.25, concurrency: 1 };
  const repo = createLocalRepo({ plan: formatPlanFile([], []), definition: { limits }, script: [{ usage }] });
  expect(await repo.run()).toMatchObject({ code: 3, usage: { total: { usd: 0.5 } } });
  expect((await repo.json("resume")).usage.total.usd).toBe(0.5);
  expect(await repo.json("resume", "--usd", "5")).toMatchObject({ code: 0, usage: { total: { usd: 1 } } });
  const second = await repo.begin();
  expect(second.stdout).toContain("limits.daily_usd");
  expect(repo.turns()).toHaveLength(5);
  expect((await repo.json("usage", "--all")).total.usd).toBe(1.25);
});

test("a rate limit and an invalid result use no attempt, and resume applies a changed agent", async () => {
  const repo = createLocalRepo({
    definition: { agents: { default: { use: "command", run: "no-such-agent" } } },
    script: [
      { role: "worker", nth: 1, rateLimit: 0.2 },
      { role: "reviewer", nth: 1, result: { verdict: "approve", summary: "", criteria: [], findings: [] } },
    ],
  });
  expect((await repo.begin()).stdout).toContain("no-such-agent");
  repo.define({});
  expect(await repo.json("resume")).toMatchObject({ code: 0, items: [{ attempts: 1 }] });
  expect(repo.turns().map(({ role, purpose }) => `${role} ${purpose}`)).toEqual([
    "worker work",
    "worker work",
    "reviewer work",
    "reviewer repair",
  ]);
});

test("resume keeps the settings of the workflow file that the run was started with", async () => {
  const repo = createLocalRepo({ script: [{ role: "worker", nth: 1, block: "Which?" }] });
  repo.write({ "mine.yml": 'extends: wave\nverify: touch "$HOME/verified"\nverify_base: false\n' });
  await repo.json("run", "--plan", "plan.md", "--workflow", "mine.yml", "--local");
  await repo.cli(["answer", "That one."]);
  expect((await repo.json("resume")).code).toBe(0);
  expect(existsSync(join(repo.top, "verified"))).toBe(true);
});

test("a secret or a change to a workflow is withheld, and kept as a redacted patch", async () => {
  const secret = "npm_9f8e7d6c5b4a39281706";
  const repo = createLocalRepo({
    plan: formatPlanFile([], [], []),
    env: { NPM_TOKEN: secret },
    script: [
      { item: 1, role: "worker", write: { ".npmrc": `token=${secret}\n`, "useful.txt": "Work.\n" } },
      { item: 2, role: "worker", write: { ".github/workflows/ci.yml": "on: push\n" } },
      { item: 3, role: "worker", result: { outcome: "done", summary: `Fixes #1 with ${secret}, @maya`, concerns: [] } },
    ],
  });
  const run = await repo.json("run", `Publish with ${secret}`, "--plan", "plan.md", "--local");
  expect(run.statuses).toEqual(["blocked", "blocked", "done"]);
  expect(run.items[1].reason).toContain(".github/workflows/ci.yml");
  expect(repo.git("log", "--all", "-p", "-m")).not.toContain(secret);
  expect(repo.git("log", "-1", "--format=%b", run.items[2].branch)).toBe("Fixes issue #1 with ***, @ maya");
  const patch = join(repo.cwd, ".git/muster/output", run.run, /patches\/\S+patch/.exec(run.items[0].reason)[0]);
  repo.git("apply", patch);
  expect(repo.read("repo/.npmrc")).toBe("token=***\n");
});

test("the demo needs nothing but git and Node", async () => {
  const repo = createLocalRepo();
  const { code, stdout } = await repo.cli(["demo"], { env: { TMPDIR: repo.top } });
  expect(code).toBe(0);
  expect(stdout).toMatch(/not a model.*6 of 6.*changes requested.*crème-brûlée.*attempt 2 · review: approve/s);
  const cwd = /The repository +(\S+)/.exec(stdout)[1];
  expect((await repo.cli(["land"], { cwd })).code).toBe(0);
  expect(existsSync(join(cwd, "src/link.mjs"))).toBe(true);
  expect((await startProcess([process.execPath, "--test"], cwd, repo.env)).code).toBe(0);
});
