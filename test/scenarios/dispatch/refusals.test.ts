import { expect, test } from "vitest";
import { createSlowPollingWorld, expectSuccess, formatDependencyPlan } from "./support.ts";

test("invalid input is rejected with a specific error, and a dry run prints a preview, without any write", async () => {
  const world = await createSlowPollingWorld({ files: { "plan.md": formatDependencyPlan([[], [1]]) } });
  const { maya } = world;
  maya.openIssue("One", "Depends on: #2");
  maya.openIssue("Two", "", { blockedBy: [1] });
  maya.openIssue("Three", "Depends on: far/away#9");
  const privateProject = world.addProject({ name: "other/secret" });
  privateProject.maya.openIssue("Secret");
  maya.openIssue("Four");
  world.issue(4).blockedBy.push(privateProject.issue(1));
  const cases = [
    [{ issues: "1,2" }, /cycle: #[12] → #[12] → #[12]/],
    [{ issues: "1,3,4" }, /#1 depends on #2.*#3 depends on far\/away#9.*#4 depends on an issue that muster cannot see/],
    [{ issues: "99" }, /no issue #99/],
    [{ issues: "one" }, /"one" is not an issue number/],
    [{ run: "0101-nope" }, /no run "0101-nope"/],
  ];
  for (const [inputs, expectedMessage] of cases) {
    const { code, log, summary } = await world.dispatch(inputs);
    expect(code, log).toBe(2);
    expect(summary).toMatch(expectedMessage);
    expect(log).toMatch(/^::error::/m);
  }

  const { summary, outputs } = expectSuccess(await world.dispatch({ plan: "plan.md", "dry-run": "true" }));
  expect(summary).toContain("Part 2");
  expect(outputs.run).toBe("");
  expect(world.github.writes()).toEqual([]);
  expect(world.turns()).toEqual([]);
});

test("the error names a setting that forbids pull requests, the work is kept, and a resume finishes the run", async () => {
  const world = await createSlowPollingWorld({ settings: { actionsMayOpenPulls: false } });
  world.maya.openIssue("Cart");
  const { code, summary, outputs } = await world.dispatch({ issues: "1" });
  expect(code).toBe(1);
  expect(summary).toContain("Allow GitHub Actions to create and approve pull requests");

  expect((await world.dispatch({ issues: "1" })).summary).toContain(`belongs to the open run ${outputs.run}`);

  world.repo.settings.actionsMayOpenPulls = true;
  expectSuccess(await world.dispatch({ run: outputs.run }));
  expect(world.pulls()).toHaveLength(1);
  expect(world.turns()).toHaveLength(2);
});

test("the error names a missing permission", async () => {
  const world = await createSlowPollingWorld();
  const path = ".github/workflows/muster.yml";
  world.maya.push("main", { [path]: world.read(path).replace("issues: write", "issues: read") });
  world.maya.openIssue("Cart");
  const { code, summary } = await world.dispatch({ issues: "1" });
  expect(code).toBe(1);
  expect(summary).toContain("The token lacks `issues: write`");
});
