// A teammate's commits to the base that affect `verify`.
import { isBrokenPath, listSemanticRepairs, OUTAGE_PATH, SEMANTIC_PREFIXES } from "./verify.ts";
import { getMainTip, type World } from "./world.ts";

function pushToBase(world: World, description: string, files: Record<string, string | null>) {
  const sha = world.alice.push("main", files);
  world.log("alice", () => `${description} on main (${Object.keys(files)}): ${sha}`);
}

/** Pushes a change that fails `verify` together with some items. */
export function pushIncompatibleChange(world: World) {
  const path = `${world.random.pick(SEMANTIC_PREFIXES)}alice-${world.commits.getAncestors(getMainTip(world)).size}`;
  pushToBase(world, "changes an interface", { [path]: "changed\n" });
}

export function breakBase(world: World) {
  pushToBase(world, "breaks verify", { [OUTAGE_PATH]: "broken\n" });
}

/** Returns false if the base passes `verify` already. */
export function repairBase(world: World): boolean {
  const paths = world.commits.paths(getMainTip(world));
  const causes = [
    ...paths.filter((path) => path === OUTAGE_PATH || isBrokenPath(path)),
    ...listSemanticRepairs(paths, "alice"),
  ];
  if (causes.length > 0) pushToBase(world, "repairs verify", Object.fromEntries(causes.map((path) => [path, null])));
  return causes.length > 0;
}
