// Mutation tests: each injects a bug into the source and expects the simulation to detect it. `firstSeed` is
// a seed that detected it. A change to the source can alter what a seed does, so the search continues from there.
import { expect, test } from "vitest";
import { createSeedRange, runSeeds } from "./batch.ts";

test.each([
  {
    fault: "a rejection counts as an approval",
    firstSeed: 3,
    rule: "only approved and verified work is accepted",
    file: "src/engine/fold/turns.ts",
    from: "item.review.approvedTree = null;",
    to: "item.review.approvedTree = item.code.head.tree;",
  },
  {
    fault: "issues are created again without checking for existing ones",
    firstSeed: 39,
    rule: "one issue for each item",
    file: "src/backends/github/issues/create.ts",
    from: "...(await findCreatedIssues(client, interrupted)),",
    to: "",
  },
  {
    fault: "a user's commit is treated as muster's own",
    firstSeed: 1,
    rule: "no person's commit is overwritten",
    file: "src/engine/landing/branch-updates.ts",
    from: "return item.code.commits.has(commit) ||",
    to: "return true ||",
  },
  {
    fault: "a command is acknowledged without its event",
    firstSeed: 3,
    rule: "no request is lost",
    file: "src/engine/requests/resolve.ts",
    from: 'reviewable.map(({ id }) => ({ type: "review_requested", item: id }))',
    to: "[]",
  },
  {
    fault: "a label is marked as handled without its event",
    firstSeed: 7,
    rule: "no request is lost",
    file: "src/backends/github/issues/events.ts",
    from: '{ type: "complete", item: item.id }',
    to: "null",
  },
  {
    fault: "a pull request is merged without a result for the merged tree",
    firstSeed: 48,
    rule: "the base moves only to a tree that passed",
    file: "src/engine/train/merge-gate.ts",
    from: 'getMergedTree(state, item, baseTree) ?? ""',
    to: "item.code.head.tree",
  },
  {
    fault: "the tree of a merge commit is not compared",
    firstSeed: 15,
    rule: "the base moves only to a tree that passed",
    file: "src/engine/train/unverified-merges.ts",
    from: "!getTreeResult(state, commit)",
    to: "false",
  },
  {
    fault: "an accepted item is green before it is verified with the others",
    firstSeed: 1,
    // Few seeds have two incompatible pull requests that are still open when the faults end.
    overrides: {
      definition: { extends: "wave", verify: "check", merge: "manual" },
      start: "plan",
      faultProbabilities: { "a change is incompatible with others": 1 },
      userActions: [],
      stormMs: 90_000,
    },
    rule: "pull requests that fail together are not both green",
    file: "src/engine/train/compatibility.ts",
    from: "return train.enabled &&",
    to: "return false &&",
  },
  {
    fault: "a pull request is merged despite an objection",
    firstSeed: 48,
    rule: "any objection stops a merge",
    file: "src/backends/github/pulls/land.ts",
    from: "if (objection) return objection;",
    to: "",
  },
  {
    fault: "a force-push of the base is recorded as an ordinary push",
    firstSeed: 12,
    rule: "a purged commit does not return",
    file: "src/backends/branch-sync.ts",
    from: "return isFastForward ?",
    to: "return true ?",
  },
])("the simulation fails when $fault", async ({ rule, firstSeed, overrides, ...patch }) => {
  const outcomes = await runSeeds({
    seeds: createSeedRange(firstSeed, 100),
    patch,
    overrides,
    onOutcome: ({ failure }) => (failure?.rule === rule ? "stop" : undefined),
  });
  expect(outcomes.at(-1).failure?.rule).toBe(rule);
});
