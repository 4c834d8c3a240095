// MUSTER_STACK_SEEDS=1-200 runs more seeds, and MUSTER_STACK_SEEDS=17 replays one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeMergeState } from "../../support/github/model/merging.ts";
import { listPullChanges } from "../../support/github/model/pulls.ts";
import { startPlanRun } from "./support.ts";

const [first, last = first] = (process.env.MUSTER_STACK_SEEDS ?? "1-2").split("-").map(Number);
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index);
const RANDOM_ACTION_ROUNDS = 3;
const MAX_ROUNDS = 25;

async function createSampler(seed: number) {
  const numbers = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 1000 });
  const drawBoolean = (probability: number) => numbers.pop() < probability * 10_000;
  return { drawBoolean, pick: (values) => values[numbers.pop() % values.length] };
}

/** Each change is one unique line that starts with its item's id, so that it can be counted on any branch. */
async function runSeed(seed: number, trace: string[]) {
  const { drawBoolean, pick } = await createSampler(seed);
  const ids = [1, 2, 3, 4, 5].slice(0, pick([3, 4, 4, 5]));
  const graph = Object.fromEntries(ids.map((id) => [id, ids.filter((other) => other < id && drawBoolean(0.5))]));
  const pathById = Object.fromEntries(ids.map((id) => [id, drawBoolean(0.35) ? "shared.txt" : `part-${id}.txt`]));
  const settings = {
    deleteBranchOnMerge: drawBoolean(0.3),
    rules: { main: { checks: ["muster/review"], upToDate: drawBoolean(0.25) } },
  };
  trace.push(JSON.stringify({ graph, fileOf: pathById, settings }));
  const formatAppendCommand = (id, logPath) =>
    `echo "${id}:turn-$$-$(wc -l < "${logPath}")" | tee -a "${logPath}" >> ${pathById[id]}`;
  const world = await startPlanRun(graph, {
    settings,
    before({ script, directory }) {
      const logPath = join(directory, "ledger");
      script(
        ...ids.map((item) => ({
          item,
          role: "worker",
          purpose: "work",
          write: {},
          run: `touch "${logPath}"; ${formatAppendCommand(item, logPath)}`,
        })),
      );
    },
  });
  const { maya, repo } = world;
  const userLines = [];
  const mergedIntoParent = new Set();
  const getItemId = ({ head }) => Number.parseInt(head.split("/")[2], 10);
  const canMerge = ({ number }) => computeMergeState(world.issue(number)) === "CLEAN";

  function pushUserCommit(branch, owner, path) {
    userLines.push(`${owner}:maya-${userLines.length}`);
    maya.push(branch, { [path]: `${world.read(path, branch) ?? ""}${userLines.at(-1)}\n` });
    trace.push(`push ${userLines.at(-1)} to ${path} on ${branch}`);
  }

  function mergePull(pull) {
    const method = pick(["squash", "merge", "rebase"]);
    const deleteBranch = !settings.deleteBranchOnMerge && pick(["button", "api", false]);
    trace.push(`${method} ${pull.head} into ${pull.base}, deleting by ${deleteBranch}`);
    maya.merge(pull.number, { method, deleteBranch });
  }

  const actions = {
    merge() {
      const pull = pick(world.pulls("open").filter((candidate) => candidate.base === "main" && canMerge(candidate)));
      if (pull) mergePull(pull);
    },
    mergeIntoParent() {
      const pull = pick(world.pulls("open").filter(({ base }) => base !== "main"));
      if (pull) maya.markReady(pull.number);
      if (!pull || !canMerge(pull)) return;
      mergedIntoParent.add(getItemId(pull));
      mergePull(pull);
    },
    reopen() {
      const id = pick(ids);
      trace.push(`reopen ${id}`);
      maya.comment(world.getItemIssue(id).number, "/muster retry Add one more line.");
    },
    requestChanges() {
      const pull = pick(world.pulls("open"));
      if (pull)
        trace.push(`request changes on ${pull.head}`) && maya.review(pull.number, "REQUEST_CHANGES", "One more line.");
    },
    pushToBase: () => pushUserCommit("main", "base", pick(["shared.txt", "notes.txt"])),
    pushToBranch() {
      const pull = pick(world.pulls("open"));
      if (pull) pushUserCommit(pull.head, getItemId(pull), pathById[getItemId(pull)]);
    },
  };

  function expectOwnDiffs() {
    const open = world.pulls("open");
    expect(new Set(open.map(getItemId)).size, "an item has two open pull requests").toBe(open.length);
    // After a merge into a parent branch, the parent's diff also contains the child's lines.
    for (const pull of mergedIntoParent.size === 0 ? open : []) {
      const lines = listPullChanges(world.issue(pull.number)).flatMap(({ patch }) => patch.match(/^[+-].*/gm));
      const netLines = lines.filter((line) => !lines.includes((line[0] === "+" ? "-" : "+") + line.slice(1)));
      expect(
        netLines.filter((line) => !line.startsWith(`+${getItemId(pull)}:`)),
        `the diff of ${pull.head}`,
      ).toEqual([]);
    }
  }

  for (let round = 0; round < RANDOM_ACTION_ROUNDS || world.pulls("open").length > 0; round++) {
    expect(round, "the pull requests cannot all be merged").toBeLessThan(MAX_ROUNDS);
    expectOwnDiffs();
    for (let count = 0; count < 3; count++)
      pick(round < RANDOM_ACTION_ROUNDS && drawBoolean(0.6) ? Object.values(actions) : [actions.merge])();
    trace.push("wake");
    await world.wake();
  }

  const written = readFileSync(join(world.directory, "ledger"), "utf8").trim().split("\n");
  const landed = world.paths().flatMap((path) => (path.endsWith(".txt") ? world.read(path).trim().split("\n") : []));
  expect(landed.sort()).toEqual([...written, ...userLines].sort());
  expect(ids.map((id) => world.getItemIssue(id).state)).toEqual(ids.map(() => "closed"));
  expect(repo.runs.filter(({ conclusion }) => conclusion === "failure")).toEqual([]);
}

test.each(SEEDS)(
  "after random merges, reopens and pushes, every change reaches the base exactly once (seed %i)",
  { timeout: 400_000 },
  async (seed) => {
    const trace: string[] = [];
    await runSeed(seed, trace).catch((error) => {
      error.message += `\n\n${trace.join("\n")}`;
      throw error;
    });
  },
);
