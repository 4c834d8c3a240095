import { expect, test } from "vitest";
import { waitUntil } from "../../support/process.ts";
import {
  createSlowPollingWorld,
  expectIdleWakeUp,
  expectSuccess,
  findItemPull,
  getStatusComment,
  listTrackingIssues,
  runQueuedJobs,
  runScheduledWakeUp,
  USAGE,
} from "./support.ts";

test("six issues become six reviewed pull requests, including one that is rejected once", async () => {
  const script = [{ usage: USAGE }, { item: 2, role: "reviewer", nth: 1, reject: "The total is off by one." }];
  const world = await createSlowPollingWorld({ script, definition: { verify: "test -f README.md" } });
  const { maya } = world;
  maya.openIssue("Model", "- [ ] it has a price");
  maya.openIssue("Cart", "- [ ] it sums", { blockedBy: [1] });
  maya.openIssue("Search", "Depends on: #1\n\nSee #6 as well.");
  maya.openIssue("Checkout", "Depends on: Acme/Shop#2", { blockedBy: [3] });
  maya.openIssue("Footer", "", { labels: ["bug"] });
  maya.openIssue("Header");

  const { outputs, summary } = expectSuccess(await world.dispatch({ issues: "1, 2, #3 4,5,6" }));

  expect(outputs.state).toBe("done");
  expect(JSON.parse(outputs["pull-requests"]).sort()).toEqual(
    world
      .pulls()
      .map(({ number }) => number)
      .sort(),
  );
  expect(
    world
      .pulls()
      .map(({ files }) => files)
      .sort(),
  ).toEqual([1, 2, 3, 4, 5, 6].map((item) => [`item-${item}.txt`]));
  expect(findItemPull(world, 2).base).toBe(findItemPull(world, 1).head);
  expect(findItemPull(world, 6).base).toBe("main");
  expect(world.turns({ item: 2, role: "worker", nth: 2 })[0].prompt).toContain("The total is off by one.");
  expect(world.turns()).toHaveLength(14);
  expect(JSON.parse(outputs.usage).total).toMatchObject({ input: 1400, output: 140, usd: 3.5 });
  expect(summary).toContain("```mermaid");
  expect(summary).toContain("$3.50");

  const [tracking, ...duplicates] = listTrackingIssues(world);
  expect(duplicates).toEqual([]);
  expect(tracking.body).toContain("$3.50");
  expect(tracking.subIssues.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(
    world
      .issue(4)
      .blockedBy.map(({ number }) => number)
      .sort(),
  ).toEqual([2, 3]);
  expect(world.issue(3).blockedBy.map(({ number }) => number)).toEqual([1]);
  for (const item of [1, 2, 3, 4, 6]) expect(world.labels(item)).toEqual(["muster:done"]);
  expect(world.labels(5)).toEqual(["bug", "muster:done"]);
  expect(getStatusComment(world, 2)).toMatch(
    new RegExp(`Accepted.*merge #${findItemPull(world, 2).number}.*\\$1\\.00`, "s"),
  );
  await expectIdleWakeUp(world);
});

test("an item that needs attention logs a warning and reports the reason on its issue, while other items continue", async () => {
  const plan = "## Item 1: Tax\n## Item 2 (depends_on: 1): Invoice\n## Item 3: Logo\n## Item 4: Deploy\n";
  const script = [
    { item: 1, role: "worker", nth: 1, block: "Which country's rates?" },
    { item: 4, role: "worker", write: { ".github/muster.yml": "sandbox: off\n" } },
  ];
  const world = await createSlowPollingWorld({ files: { "plan.md": plan }, script });

  const { outputs, log, run } = expectSuccess(await world.dispatch({ plan: "plan.md" }));

  expect(outputs.state).toBe("needs_attention");
  expect(log).toMatch(/^::warning::.*Which country's rates/m);
  expect([2, 3, 4].map(world.labels)).toEqual([
    ["muster:blocked", "muster:needs-attention"],
    ["muster:blocked"],
    ["muster:done"],
  ]);
  expect(world.labels(1)).toEqual(["muster:needs-attention"]);
  expect(getStatusComment(world, 2)).toMatch(/Which country's rates.*\/muster answer/s);
  expect(getStatusComment(world, 3)).toContain("held by #2");
  expect(getStatusComment(world, 5)).toContain(`/actions/runs/${run.id}#artifacts`);

  const answer = world.maya.comment(2, "/muster answer Portugal's");
  await runQueuedJobs(world);
  expect(world.turns({ item: 1, role: "worker", nth: 2 })[0].prompt).toContain("Portugal's");
  expect(answer.reactions.map(({ content }) => content)).toEqual(["+1"]);
  expect([2, 3].map(world.labels)).toEqual([["muster:done"], ["muster:done"]]);
});

test("a run that the CLI starts is continued by the action, and the reverse", async () => {
  const script = [1, 2].map((nth) => ({ role: "worker", nth, block: `Question ${nth}?` }));
  const world = await createSlowPollingWorld({ script });
  world.maya.openIssue("Cart");

  const started = await world.cli(["run", "--issues", "1", "--json"]);
  expect(started.code, started.stderr).toBe(3);
  world.maya.comment(1, "/muster answer First");
  const [wakeUpOutcome] = await runScheduledWakeUp(world);
  expect(wakeUpOutcome.outputs.run).toBe(JSON.parse(started.stdout).run);
  expect(getStatusComment(world, 1)).toContain("Question 2?");

  expect((await world.cli(["answer", "Second"])).code).toBe(0);
  const resumed = await world.cli(["resume"]);
  expect(resumed.code, resumed.stderr).toBe(0);
  expect(world.turns({ role: "worker" })).toHaveLength(3);
  expect(getStatusComment(world, 1)).toContain("Accepted");
  expect(listTrackingIssues(world)).toHaveLength(1);
  expect(world.pulls()).toHaveLength(1);
});

test("a cancelled job saves its work and writes its summary, and only a manual resume continues the run", async () => {
  const world = await createSlowPollingWorld({
    script: [{ role: "worker", nth: 1, write: { "half.txt": "half\n" }, gate: "never" }],
  });
  world.maya.openIssue("Cart");
  const job = world.dispatch({ issues: "1" });
  await waitUntil(() => world.labels(1).includes("muster:in-progress") && world.turns().length === 1);
  job.kill("SIGINT");
  const { outputs, summary } = await job;
  expect(outputs.state).toBe("needs_attention");
  expect(summary).toContain("interrupted");

  expectSuccess(await world.dispatch({ run: outputs.run, reason: "runner" }));
  expect(world.turns()).toHaveLength(1);

  expect(expectSuccess(await world.dispatch({ run: outputs.run })).outputs.state).toBe("done");
  expect(world.pulls()[0].files).toEqual(["half.txt", "item-1.txt"]);
});

test("a cap from the inputs stops the run, and a resume raises it", async () => {
  const world = await createSlowPollingWorld({ script: [{ usage: USAGE }] });
  world.maya.openIssue("Cart");
  const { outputs } = expectSuccess(await world.dispatch({ issues: "1", usd: "0.2" }));
  expect(getStatusComment(world, 1)).toContain("The run has stopped. #2 says why");
  expect(getStatusComment(world, 2)).toContain("cap on money");
  expect(world.pulls()).toEqual([]);
  expect(expectSuccess(await world.dispatch({ run: outputs.run, usd: "5" })).outputs.state).toBe("done");
  expect(world.labels(2)).toEqual([]);
});
