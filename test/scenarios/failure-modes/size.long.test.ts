import { expect, test } from "vitest";
import { createSlowPollingWorld, expectSuccess, getStatusComment } from "../dispatch/support.ts";

const generateLines = (word: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${word} ${index}`).join("\n");

test("a body, diff, report and question that exceed GitHub's limits are truncated, and agents can read the full text", async () => {
  const report = {
    outcome: "done_with_concerns",
    summary: generateLines("Did", 9000),
    concerns: [generateLines("Mind", 9000)],
  };
  const world = await createSlowPollingWorld({
    files: { "plan.md": `## Item 1: Large\n${generateLines("Step", 9000)}\n\n## Item 2: Unclear\n` },
    script: [
      { item: 1, role: "worker", run: "seq 100000 >numbers.txt", result: report },
      { item: 2, role: "worker", block: generateLines("Why", 9000) },
    ],
  });
  expectSuccess(await world.dispatch({ plan: "plan.md" }));

  const [worker, reviewer] = world.turns({ item: 1 });
  expect(worker.prompt).toContain("Step 8999");
  expect(reviewer.prompt).toMatch(/^\+1000$/m);
  expect(reviewer.prompt).not.toMatch(/^\+100000$/m);
  expect(reviewer.prompt).toContain('added "numbers.txt": +100000 -0');
  expect(reviewer.prompt).toContain("git diff");
  for (const text of [world.issue(2).body, world.pulls()[0].body, getStatusComment(world, 3)])
    expect(text).toContain("Cut here");
});
