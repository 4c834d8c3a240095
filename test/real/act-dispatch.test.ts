import { expect, onTestFinished, test } from "vitest";
import { createReplySequence, startModelServer } from "../support/model-server.ts";
import { createWorld } from "../support/world.ts";
import { runWithAct } from "./act-support.ts";
import { API_KEY } from "./agents-support.ts";

const BLOCKERS = { 1: [], 2: [], 3: [1], 4: [1, 2], 5: [3], 6: [4, 5] };
const FINDING = "part-3.txt must say that it was fixed";

/** Workers write their file through the CLI's shell tool. The reviewer rejects the first version of part 3. */
function createReply(request) {
  const role = /Your role: (\w+)/.exec(request.prompts[0])[1];
  const id = /<item id="(\d+)"/.exec(request.prompts[0])[1];
  const file = `part-${id}.txt`;
  if (role === "worker") {
    const text = request.prompts.join().includes(FINDING) ? "fixed" : "first";
    const result = { outcome: "done", summary: `Wrote ${file}.`, concerns: [] };
    return createReplySequence({ shell: `echo ${text} > ${file}` }, { result })(request);
  }
  const met = id !== "3" || request.prompt.includes("+fixed");
  const criteria = [{ criterion: `${file} exists`, met, evidence: `${file}:1` }];
  const findings = met ? [] : [{ file, line: 1, severity: "blocking", message: FINDING }];
  return { result: { verdict: met ? "approve" : "changes_requested", summary: "Read it.", criteria, findings } };
}

test("act, the workflow file and Claude Code turn six issues into six pull requests", async () => {
  const model = await startModelServer(createReply);
  onTestFinished(model.close);
  const agents = { default: { use: "claude", model: "sonnet", base_url: model.url } };
  const world = await createWorld({ definition: { agents, sandbox: "on", verify: "test -f README.md" } });
  for (const [id, blockedBy] of Object.entries(BLOCKERS))
    world.maya.openIssue(`Part ${id}`, `- [ ] part-${id}.txt exists`, { blockedBy });
  world.dropQueued();

  const run = world.maya.dispatch({ issues: "1, 2, 3, 4, 5, 6" });
  // Requests to any other host are proxied to the model server.
  const { outputs, summary } = await runWithAct(world, run, {
    secrets: { ANTHROPIC_API_KEY: API_KEY },
    env: { HTTPS_PROXY: model.url },
  });

  expect(outputs.state).toBe("done");
  const pulls = world.pulls("open").sort((a, b) => a.title.localeCompare(b.title));
  expect(pulls.map(({ files }) => files)).toEqual(Object.keys(BLOCKERS).map((id) => [`part-${id}.txt`]));
  expect(JSON.parse(outputs["pull-requests"]).sort()).toEqual(pulls.map(({ number }) => number).sort());
  expect(pulls[2].base).toBe(pulls[0].head);
  expect(world.read("part-3.txt", pulls[5].head)).toBe("fixed\n");
  for (const id of Object.keys(BLOCKERS)) expect(world.labels(Number(id))).toEqual(["muster:done"]);
  for (const { number } of pulls) expect(world.check(number).conclusion).toBe("success");

  expect(model.served.output).toBeGreaterThan(0);
  expect(JSON.parse(outputs.usage).total).toMatchObject(model.served);
  const tokenCounts = ["input", "output", "cache_read", "cache_write"].map((name) =>
    model.served[name].toLocaleString("en-US"),
  );
  expect(summary).toContain(`| **Whole run** | 14 | ${tokenCounts.join(" | ")} |`);
  expect(summary).toContain("| item 3, attempt 2 |");
});
