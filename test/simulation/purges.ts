// A user commits a data dump to the base, and later force-pushes a history without it.
import { getCommitOutcome } from "../support/github/model/checks.ts";
import { listOpenRepoPulls } from "../support/github/model/state.ts";
import { SECOND } from "./time.ts";
import { getBranchItem, getBranchRun, getMainTip, type World } from "./world.ts";

export const PURGE_RULE = "a purged commit does not return";

export function pushDumpAndPurge(world: World) {
  const path = `dump-${world.commits.getAncestors(getMainTip(world)).size}-${Date.now()}`;
  const sha = world.alice.push("main", { [path]: "secret\n" });
  world.log("alice", () => `commits ${path} to main: ${sha}`);
  world.isPurgePending = true;
  world.scheduleTask(world.random.between(10, world.random.pick([60, 600])) * SECOND, () =>
    purgeDump(world, sha, path),
  );
}

/** Like `git filter-repo`, drops the commit `dumpSha` and rewrites its descendants without `path`. */
function purgeDump(world: World, dumpSha: string, path: string) {
  const { commits } = world;
  const rewrittenShas = new Map([[dumpSha, commits.commit(dumpSha).parents[0]]]);
  const getRewrittenSha = (sha: string) => rewrittenShas.get(sha) ?? sha;
  for (const { sha, tree, parents, author, message } of commits.log(dumpSha, getMainTip(world))) {
    if (!commits.getAncestors(sha).has(dumpSha)) continue;
    const filteredTree = commits.writeTree(tree, { [path]: null });
    rewrittenShas.set(sha, commits.commitTree(filteredTree, parents.map(getRewrittenSha), author, message));
  }
  world.isPurgePending = false;
  world.purges.push({ sha: dumpSha, path });
  world.alice.forcePush("main", getRewrittenSha(getMainTip(world)));
  world.log("alice", () => `purges ${path} from main: ${getMainTip(world)}`);
}

/** Returns the purge whose file is in the tree of `commit`, or whose commit is in its history. */
export function findPurge({ purges, commits }: World, commit: string) {
  return purges.find(({ sha, path }) => commits.getAncestors(commit).has(sha) || commits.read(commit, path));
}

/** Called whenever muster is idle. */
export function checkPurges(world: World) {
  const { repo } = world;
  for (const [ref, sha] of repo.refs) {
    const purge = ref.startsWith("refs/heads/") && findPurge(world, sha);
    if (purge && !isUnmovableBranch(world, ref.slice("refs/heads/".length)))
      world.fail(PURGE_RULE, `${ref} contains ${purge.path}`);
  }
  for (const { number, pull } of listOpenRepoPulls(repo)) {
    const isGreen = getCommitOutcome(repo, pull.headSha, ["muster/review"]) === "success";
    if (isGreen && findPurge(world, pull.headSha) && getBranchRun(world, pull.head).open)
      world.fail(PURGE_RULE, `#${number} contains a purged commit, and is green`);
  }
}

/** True if docs/cli.md allows a purged commit to remain on `branch`. */
function isUnmovableBranch(world: World, branch: string): boolean {
  if (!branch.startsWith("muster/")) return branch !== "main";
  const run = getBranchRun(world, branch);
  return !run.open || run.state.cancelled || getBranchItem(world, branch).progress.stop?.cause === "closed";
}
