// The simulated `verify`. A tree's file names determine its result, so it can be computed for any tree.
import type { World } from "./world.ts";

/** An outage on the base, which only a user repairs. */
export const OUTAGE_PATH = "outage";

export const isBrokenPath = (path: string) => path.startsWith("broken-");

/** A `rename-*` file and a `caller-*` file merge without a conflict, and fail together. */
export const SEMANTIC_PREFIXES = ["rename-", "caller-"];

export function hasSemanticConflict(paths: string[]): boolean {
  return SEMANTIC_PREFIXES.every((prefix) => paths.some((path) => path.startsWith(prefix)));
}

/** `name` is a commit id or a tree id. */
export function passesVerify({ commits }: World, name: string): boolean {
  const paths = commits.paths(name);
  return !paths.some(isBrokenPath) && !paths.includes(OUTAGE_PATH) && !hasSemanticConflict(paths);
}

/** Returns the files to delete so that `paths` has no semantic conflict. Prefers those of `owner`. */
export function listSemanticRepairs(paths: string[], owner: string): string[] {
  if (!hasSemanticConflict(paths)) return [];
  const ownPaths = SEMANTIC_PREFIXES.map((prefix) => prefix + owner).filter((path) => paths.includes(path));
  const isSufficient = !hasSemanticConflict(paths.filter((path) => !ownPaths.includes(path)));
  return isSufficient ? ownPaths : paths.filter((path) => path.startsWith("caller-"));
}

/** Like the real step, runs again after a failure, except during a bisection. */
export function simulateVerify(world: World, step) {
  const { tree } = world.commits.at(step.commit);
  const isFlaky = passesVerify(world, tree) && world.shouldInjectFault("verify is flaky");
  const failsByChance = isFlaky && (step.train === "bisect" || world.random.maybe(0.2));
  const passed = passesVerify(world, tree) && !failsByChance;
  world.verifiedTrees.add(tree);
  if (passed) world.passedTrees.add(tree);
  if (passed && !isFlaky) world.reliablyPassedTrees.add(tree);
  return { passed, output: passed ? "" : "1 test failed", ...(passed && isFlaky && { flaky: true }) };
}
