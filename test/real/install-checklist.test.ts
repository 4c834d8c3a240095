// Follows docs/getting-started.md, "A first run on github.com", on the fake GitHub, with the workflow and the action
// that `init` wrote.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { createTempRepository } from "../init/temp-directory.ts";
import { GIT_ENV } from "../support/github/git.ts";
import { startProcess } from "../support/process.ts";
import { createWorld } from "../support/world.ts";

const WORKFLOW = ".github/workflows/muster.yml";

test("every step of the ten-minute checklist works", async () => {
  const project = createTempRepository();
  expect((await startProcess([process.execPath, join(inject("dist"), "cli.js"), "init"], project, GIT_ENV)).code).toBe(
    0,
  );
  const files = { [WORKFLOW]: readFileSync(join(project, WORKFLOW), "utf8") };
  const world = await createWorld({ files, dist: join(project, ".github/actions/muster/dist") });
  expect((await world.cli(["doctor"])).code).toBe(0);

  const issue = world.maya.openIssue("Add double()", "- [ ] double(2) is 4");
  const writesBefore = world.github.writes();
  expect((await world.dispatch({ issues: String(issue), "dry-run": "true" })).summary).toContain("| Add double() |");
  expect(world.github.writes()).toEqual(writesBefore);

  expect((await world.dispatch({ issues: String(issue) })).summary).toMatch(/^## ✅ Done: 1 of 1.*This job/s);
  expect((await world.cli(["status", "--watch"])).stdout).toContain("Done: 1 of 1");
  expect(world.labels(issue)).toEqual(["muster:done"]);
  expect(world.repo.labels.map(({ name }) => name)).toContain("muster:todo");
  const [pull] = world.pulls("open");
  expect(pull.body).toContain("double(2) is 4");
  expect(world.check(pull.number).conclusion).toBe("success");

  world.maya.comment(issue, "/muster retry Also handle negative numbers");
  await world.settle();
  expect(world.turns({ role: "worker" }).at(-1).prompt).toContain("Also handle negative numbers");
  expect(world.pulls().map(({ number, sha }) => [number, sha === pull.sha])).toEqual([[pull.number, false]]);

  world.maya.merge(pull.number, { method: "squash" });
  await world.settle();
  expect(world.issues().map(({ state }) => state)).toEqual(["closed", "closed"]);
});
