import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";
import { waitUntil } from "../support/process.ts";

test("a caller of a function that the base has renamed returns to its worker, and the other item lands", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], []),
    files: { "lib.sh": "greet() { :; }\n" },
    definition: { verify: ". ./lib.sh && if [ -e caller.sh ]; then . ./caller.sh; fi" },
    script: [
      { item: 1, role: "worker", nth: 1, write: { "caller.sh": "greet\n" } },
      { item: 1, role: "worker", nth: 2, write: { "caller.sh": "welcome\n" } },
    ],
  });
  await repo.run();
  repo.commit({ "lib.sh": "welcome() { :; }\n" });
  const { code, stdout, stderr } = await repo.cli(["land"]);
  expect(code).toBe(3);
  expect(stdout).toMatch(/^Merged \S+2-part-2 into main\.\n\S+1-part-1 was not merged\. It fails .*muster resume/);
  expect(stderr).toMatch(/run +verify items together: failed/);
  expect(repo.added("main")).toEqual(["item-2.txt", "lib.sh"]);
  expect(repo.turns()).toHaveLength(4);

  expect((await repo.json("resume")).items.map(({ attempts }) => attempts)).toEqual([1, 1]);
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.read("repo/caller.sh")).toBe("welcome\n");
});

test("an undone merge and a purged commit are read from the base, also for a cancelled run", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [1], []),
    definition: { merge_method: "merge", verify: "true" },
    script: [{ item: 3, role: "worker", write: { "draft.txt": "Draft.\n" }, block: "Which?" }],
  });
  repo.commit({ "dump.sql": "secret\n" });
  const dumpCommit = repo.git("rev-parse", "HEAD");
  const { items } = await repo.run();
  repo.git("merge", "-q", items[0].branch);
  expect((await repo.json("resume")).items[0].phase).toBe("merged");
  await repo.cli(["cancel"]);
  repo.git("reset", "-q", "--hard", `${dumpCommit}^`);
  expect((await repo.cli(["status"])).stderr).toContain("no longer has the merge of item 1.");

  expect((await repo.cli(["land"])).code).toBe(3);
  expect(repo.added("main")).toEqual(["item-1.txt", "item-2.txt"]);
  expect(repo.git("branch", "--contains", dumpCommit)).toBe("");
  expect(repo.paths(items[2].branch)).toContain("draft.txt");
});

test("land verifies again if the base moves, and a reverted item stays merged when all history is rewritten", async () => {
  const repo = createLocalRepo({ plan: formatPlanFile([], []) });
  const flagPath = join(repo.top, "move-base");
  const moveBase = `cd ${repo.cwd} && echo 1 >moved.txt && git add moved.txt && git -c user.name=Dev -c user.email=d@example.test commit -qm Moved`;
  repo.define({ verify: `ls >${repo.top}/verified; if rm ${flagPath}; then ${moveBase}; fi` });
  repo.commit({ "dump.sql": "secret\n" });
  const { items } = await repo.run();
  repo.git("cherry-pick", items[0].branch);
  repo.git("revert", "--no-edit", "HEAD");
  await repo.json("resume");
  const [mergeCommit, revertCommit] = repo.git("rev-list", "--reverse", "-2", "main").split("\n");
  repo.git("checkout", "-q", "--orphan", "purged");
  repo.git("rm", "-qf", "dump.sql");
  repo.git("commit", "-qm", "Begin again");
  repo.git("cherry-pick", mergeCommit, revertCommit);
  repo.git("branch", "-M", "main");

  repo.write({ "move-base": "" }, repo.top);
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.added("main")).toEqual(["item-2.txt", "moved.txt"]);
  expect(repo.read("verified")).toMatch(/item-2\.txt\nmoved\.txt/);
  expect(existsSync(flagPath)).toBe(false);
});

test("Ctrl-C during the check merges nothing, and land works beside a running driver and on a halted run", async () => {
  const repo = createLocalRepo({
    plan: formatPlanFile([], [], []),
    script: [{ item: 3, role: "worker", gate: "closed" }],
  });
  repo.define({ verify: `if rm ${repo.top}/hang; then sleep 600; fi` });
  repo.commit({});
  const driver = repo.begin();
  await waitUntil(() => repo.git("branch", "--list", "muster/*").split("\n").length === 2);
  expect((await repo.cli(["land"])).stdout).toMatch(/Merged .*\nMerged .*\nItem 3 was not merged/);
  expect(repo.added("main")).toEqual([".github/muster.yml", "item-1.txt", "item-2.txt"]);
  driver.kill("SIGINT");
  await driver;

  repo.git("reset", "-q", "--hard", "ORIG_HEAD");
  repo.commit({ "moved.txt": "1\n" });
  repo.write({ hang: "" }, repo.top);
  const land = repo.cli(["land"]);
  await waitUntil(() => !existsSync(join(repo.top, "hang")));
  land.kill("SIGINT");
  expect(await land).toMatchObject({ code: 3, stdout: expect.stringContaining("Interrupted") });
  expect(repo.paths("main")).not.toContain("item-1.txt");
  await repo.cli(["land"]);
  expect(repo.added("main")).toEqual([".github/muster.yml", "item-1.txt", "item-2.txt", "moved.txt"]);
});

test("clean keeps the branch of an item whose merge was undone, and land merges it again", async () => {
  const repo = createLocalRepo({ plan: formatPlanFile([], []) });
  const { items } = await repo.run();
  await repo.cli(["land"]);
  repo.git("reset", "-q", "--hard", "HEAD^");
  await repo.cli(["clean"]);
  expect(repo.git("branch", "--format=%(refname:short)", "--list", "muster/*")).toBe(items[1].branch);
  expect((await repo.cli(["land"])).code).toBe(0);
  expect(repo.added("main")).toEqual(["item-1.txt", "item-2.txt"]);
});
