// Invariants of muster's merges, and of the checks on which users base theirs.
import { getCommitOutcome } from "../support/github/model/checks.ts";
import { computeMergedTree } from "../support/github/model/pulls.ts";
import { listOpenRepoPulls, type PullIssue } from "../support/github/model/state.ts";
import type { Job } from "./jobs.ts";
import { listVisibleObjections } from "./objections.ts";
import { findPurge, PURGE_RULE } from "./purges.ts";
import { hasSemanticConflict } from "./verify.ts";
import { getBranchItemKey, getMainTip, type World } from "./world.ts";

const READ_PULL = /pullRequest\(number: (\d+)\) \{ \.\.\.Pull\b/g;
const TREE_RULE = "the base moves only to a tree that passed";

const getRunId = (world: World, { pull }: PullIssue) => getBranchItemKey(world, pull.head).split("/")[0];

/** Records the state of the base and of each pull request that a successful GraphQL `query` has read. */
export function watchPullReads(world: World, job: Job, query: string) {
  for (const [, number] of query.matchAll(READ_PULL)) {
    const issue = world.repo.issues[Number(number) - 1];
    const objections = issue?.pull ? listVisibleObjections(world, issue) : [];
    job.pullReads.set(Number(number), { base: getMainTip(world), objections });
  }
}

/** Call it before muster's request to merge `issue`, and call the returned function after that request. */
export function watchMerge(world: World, job: Job, issue: PullIssue): () => void {
  const [wasMerged, base, objections] = [issue.pull.merged, getMainTip(world), listVisibleObjections(world, issue)];
  return () => {
    if (wasMerged || !issue.pull.merged) return;
    const lastRead = job.pullReads.get(issue.number);
    const visibleObjection = objections.find((objection) => lastRead?.objections.includes(objection) ?? true);
    if (visibleObjection)
      world.fail("any objection stops a merge", `#${issue.number} was merged despite ${visibleObjection}`);
    const purge = findPurge(world, getMainTip(world));
    // No request pins the base, so muster cannot know of a purge that follows its last read.
    if (purge && lastRead && world.commits.getAncestors(lastRead.base).has(purge.sha))
      world.purges = world.purges.filter(({ sha }) => sha !== purge.sha);
    else if (purge) world.fail(PURGE_RULE, `merging #${issue.number} restored ${purge.path}`);
    if (!world.scenario.definition.verify) return;
    const { tree } = world.commits.at(getMainTip(world));
    if (world.reliablyPassedTrees.has(tree)) return;
    // muster reads the base after the pull request, so only a later move of the base can be unknown to it.
    if (lastRead && lastRead.base !== base)
      world.racedMerges.push({ run: getRunId(world, issue), number: issue.number, tree });
    else
      world.fail(
        TREE_RULE,
        `merging #${issue.number} made ${tree}, which ${world.passedTrees.has(tree) ? "is flaky" : "has not passed"}`,
      );
  };
}

/** Called whenever muster is idle. */
export function checkRacedMerges(world: World) {
  for (const { run, number, tree } of world.racedMerges) {
    const { cancelled, halt } = world.runs.get(run).state;
    if (!world.verifiedTrees.has(tree) && !cancelled && !halt)
      world.fail(TREE_RULE, `a push raced the merge of #${number}, and the resulting ${tree} was never verified`);
  }
}

/** Called whenever muster is idle. muster compares the items of one run, not those of different runs. */
export function checkGreenPulls(world: World) {
  const { repo, commits } = world;
  if (!world.scenario.definition.verify) return;
  const base = getMainTip(world);
  const greenPulls = listOpenRepoPulls(repo).flatMap((issue) => {
    const { headSha, base: target } = issue.pull;
    const isGreen = target === "main" && getCommitOutcome(repo, headSha, ["muster/review"]) === "success";
    const tree = isGreen && world.runs.get(getRunId(world, issue)).open && computeMergedTree(repo, base, headSha);
    return tree && !hasSemanticConflict(commits.paths(tree)) ? [{ issue, tree }] : [];
  });
  for (const [index, first] of greenPulls.entries())
    for (const second of greenPulls.slice(index + 1)) {
      const tree = commits.mergeTree(base, first.tree, second.tree);
      const isSameRun = getRunId(world, first.issue) === getRunId(world, second.issue);
      if (tree && isSameRun && hasSemanticConflict(commits.paths(tree)))
        world.fail(
          "pull requests that fail together are not both green",
          `#${first.issue.number} and #${second.issue.number} are`,
        );
    }
}
