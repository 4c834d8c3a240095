import { expect, test } from "vitest";
import { startPlanRun } from "./support.ts";

const listMergeRequests = (world) =>
  world.github.requests.filter(({ method, path }) => method === "PUT" && /\/merge/.test(path));

test("land merges in order at the reviewed commits, and reports why each other pull request is not merged", async () => {
  const world = await startPlanRun(
    { 1: [], 2: [1], 3: [], 4: [], 5: [4] },
    { settings: { rules: { main: { checks: ["muster/review"] } } } },
  );
  const { maya, getItemPull } = world;
  world.script({ item: 3, role: "reviewer", block: "Is this commit meant to be here?" });
  maya.push(getItemPull(3).head, { "extra.txt": "Unreviewed.\n" });
  maya.markDraft(getItemPull(4).number);
  world.github.fail(/PUT .*\/merge/, "lost_answer");

  const { code, stdout } = await world.cli(["land"]);
  expect(stdout.trim().split("\n")).toEqual([
    `Merged #${getItemPull(1).number} (Part 1).`,
    `Merged #${getItemPull(2).number} (Part 2).`,
    `#${getItemPull(3).number} (Part 3) is not merged: it has a question.`,
    `#${getItemPull(4).number} (Part 4) is not merged: it is a draft.`,
    `#${getItemPull(5).number} (Part 5) is not merged: #${getItemPull(4).number} must be merged first.`,
  ]);
  expect(code).toBe(3);
  expect(listMergeRequests(world).map(({ body }) => body)).toEqual(
    [1, 2].map((id) => ({ sha: getItemPull(id).sha, merge_method: "squash" })),
  );
  expect(world.paths().filter((path) => path.endsWith(".txt"))).toEqual(["item-1.txt", "item-2.txt"]);
});

test("merge: auto lands a whole stack with the workflow token, whose merges trigger no wake-up", async () => {
  const world = await startPlanRun(
    { 1: [], 2: [1], 3: [2] },
    { definition: { merge: "auto", merge_method: "rebase" } },
  );
  expect(world.pulls().map(({ state, base }) => `${state} ${base}`)).toEqual(Array(3).fill("merged main"));
  expect(world.paths().filter((path) => path.startsWith("item-"))).toHaveLength(3);
  expect(world.issues().map(({ state }) => state)).toEqual(Array(4).fill("closed"));
});

test("merge: auto waits for CI, uses the merge queue, and does not enqueue a dequeued pull request again", async () => {
  const rules = { main: { checks: ["muster/review", "test"], queue: true } };
  const world = await startPlanRun(
    { 1: [], 2: [] },
    { definition: { merge: "auto" }, settings: { rules }, token: "app" },
  );
  const { getItemPull, repo } = world;
  expect(getItemPull(1).body).toContain("Not merged yet");
  for (const id of [1, 2]) world.ci(getItemPull(id).number, "success");
  await world.wake();
  expect(repo.queue.map(({ pull }) => pull.number)).toEqual([1, 2].map((id) => getItemPull(id).number));
  expect(repo.queue.map(({ sha }) => world.check(sha).conclusion)).toEqual(["success", "success"]);

  world.ci(repo.queue[0].sha, "success");
  world.ci(repo.queue[0].sha, "failure");
  await world.wake();
  expect([getItemPull(1).state, world.getItemIssue(1).state]).toEqual(["merged", "closed"]);
  expect(getItemPull(2)).toMatchObject({
    state: "open",
    body: expect.stringContaining("taken out of the merge queue"),
  });
  expect(repo.queue).toEqual([]);
  await world.expectIdleWakeUp();
});

test("a branch in the merge queue is not pushed to, even after its sibling's merge changed its base", async () => {
  const world = await startPlanRun({ 1: [], 2: [], 3: [1, 2] });
  const { maya, getItemPull, repo } = world;

  maya.merge(getItemPull(1).number);
  repo.settings.rules.main = { checks: [], queue: true };
  const { number, sha } = getItemPull(2);
  maya.enqueue(number);
  repo.settings.rules.main.checks = ["test"];
  await world.wake();
  expect(getItemPull(2).sha).toBe(sha);

  world.ci(repo.queue[0].sha, "success");
  await world.wake();
  expect(getItemPull(3)).toMatchObject({ base: "main", draft: false, files: ["item-3.txt"] });
  expect(world.turns()).toHaveLength(6);
});

test("land does not merge a cancelled run's pull requests, and reports why", async () => {
  const world = await startPlanRun({ 1: [] });
  await world.cli(["cancel"]);
  const { code, stderr } = await world.cli(["land"]);
  expect([code, stderr, world.getItemPull(1).state]).toEqual([
    2,
    expect.stringContaining("Merge them on GitHub"),
    "open",
  ]);
});
