import { expect, test } from "vitest";
import { startPlanRun } from "../stacks/support.ts";

const MALICIOUS_TEXT = "Fixes #1 for @everyone <img src=x> <!-- muster:pull x -->";
const createAdviceFinding = (line) => ({
  file: "item-1.txt",
  line,
  severity: "advice",
  message: `Name line ${line} better.`,
});

test("the body and the check contain the evidence, with agent text escaped", async () => {
  const world = await startPlanRun("## Item 1: Fixes #1 for @everyone\n- [ ] an empty header is refused\n", {
    script: [
      {
        role: "worker",
        result: { outcome: "done_with_concerns", summary: MALICIOUS_TEXT, concerns: ["The cache may go stale."] },
      },
      { role: "reviewer", findings: Array.from({ length: 60 }, (_, index) => createAdviceFinding(index + 1)) },
    ],
  });
  const { number, title, body } = world.getItemPull(1);
  const check = world.check(number);
  for (const text of [body, check.output.summary]) {
    expect(text).toContain("| an empty header is refused | yes | Checked: an empty header is refused |");
    expect(text).toContain("The cache may go stale.");
    expect(text).toContain("Verify: not run");
    expect(text).not.toMatch(/passed|Fixes #1|[^`]@everyone|<img|<!-- muster:pull x/);
  }
  expect(title).not.toMatch(/Fixes #1|@everyone/);
  expect(check).toMatchObject({ conclusion: "success", actions: [] });
  expect(check.annotations).toHaveLength(60);
  expect(check.annotations[59]).toMatchObject({ path: "item-1.txt", start_line: 60, annotation_level: "notice" });
});

test("after a user's push, the check does not pass until the new diff is approved", async () => {
  const world = await startPlanRun({ 1: [] }, { settings: { rules: { main: { checks: ["muster/review"] } } } });
  const { maya } = world;
  const { number, head } = world.getItemPull(1);
  world.script({ role: "reviewer", nth: 2, block: "Why is there a password?" });
  const pushed = maya.push(head, { "config.txt": "password\n" });
  await world.wake();
  expect(world.turns({ role: "reviewer", nth: 2 })[0].prompt).toContain("+password");
  expect(world.check(number)).toMatchObject({ sha: pushed, conclusion: "failure" });
  expect(world.check(number).output.summary).toMatch(/Why is there a password\?.*\/muster answer/s);
  expect(() => maya.merge(number)).toThrow("Required status checks");

  const fixed = maya.push(head, { "config.txt": "no secret\n" });
  await world.wake();
  expect(world.check(number)).toMatchObject({ sha: fixed, conclusion: "success" });
  expect(world.turns({ role: "worker" })).toHaveLength(1);
  maya.merge(number);
});

test("a personal token writes a commit status", async () => {
  const world = await startPlanRun({ 1: [] }, { token: "user" });
  expect(world.check(world.getItemPull(1).number)).toBeUndefined();
  expect(world.statusOf(world.getItemPull(1).number)).toMatchObject({
    state: "success",
    description: "Approved",
  });
});

test("a single-pull-request run lists each item's evidence, and stays a draft until a user approves a public API change", async () => {
  const plan =
    "## Item 1: Part 1\nRisk: public_api\n- [ ] part 1 works\n## Item 2 (depends_on: 1): Part 2\n- [ ] part 2 works\n";
  const world = await startPlanRun(plan, { definition: { extends: "dev" } });
  const [{ number, body, ...pull }, ...others] = world.pulls();
  expect([pull, others]).toMatchObject([{ draft: true, base: "main", files: ["item-1.txt", "item-2.txt"] }, []]);
  expect(body).toMatch(/changes a public API.*Checked: part 1 works.*Checked: part 2 works/s);
  expect(world.check(number)).toMatchObject({
    status: "in_progress",
    output: { title: expect.stringContaining("public API") },
  });

  world.maya.markReady(number);
  await world.wake();
  expect(world.check(number).conclusion).toBe("success");
  expect(world.pull(number)).toMatchObject({ draft: false, body: expect.not.stringContaining("public API") });

  world.maya.review(number, "REQUEST_CHANGES", "Say more.");
  await world.wake();
  expect(world.turns({ role: "worker" }).at(-1).prompt).toContain("Say more.");
  expect(world.pulls()).toHaveLength(1);
  expect(world.pull(number).sha).not.toBe(pull.sha);
  expect(world.check(number).conclusion).toBe("success");
});
