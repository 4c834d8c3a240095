import { expect, test } from "vitest";
import { createWorld } from "../support/world.ts";
import { runQueuedWithAct } from "./act-support.ts";

test("under act, a label starts work, and a review's request for changes goes through the relay", async () => {
  const world = await createWorld();
  const { maya } = world;
  const issue = maya.openIssue("Add a cart", "- [ ] it holds things");
  maya.label(issue, "bug");
  expect(await runQueuedWithAct(world)).toEqual([]);

  maya.label(issue, "muster:todo");
  expect(await runQueuedWithAct(world)).toEqual(["issues: muster", "workflow_dispatch: muster"]);
  const [pull] = world.pulls();
  expect(world.labels(issue)).toEqual(["bug", "muster:done"]);

  maya.review(pull.number, "REQUEST_CHANGES", "Not yet", [{ path: pull.files[0], line: 1, body: "Name the currency" }]);
  expect(await runQueuedWithAct(world)).toEqual([
    "pull_request_review: relay",
    "workflow_dispatch: muster",
    "workflow_dispatch: muster",
  ]);
  expect(world.turns({ role: "worker", nth: 2 })[0].prompt).toContain("Name the currency");
  expect(world.pulls()).toMatchObject([{ number: pull.number, state: "open" }]);
  expect(world.pull(pull.number).sha).not.toBe(pull.sha);
  expect(world.check(pull.number).conclusion).toBe("success");
});
