// Separates the CI failures of a pull request from those that it inherits from the base.
import type { Item } from "../state/item.ts";
import type { State } from "../state/state.ts";
import { canCatchUp } from "./desired-pulls.ts";

export type CheckState = "passed" | "failed" | "running";

/** By check name. Omits a check that did not run, or was skipped or cancelled. */
export type CheckStates = ReadonlyMap<string, CheckState>;

interface BaseCiFacts {
  /** The checks of the base commit that the item builds on. */
  ownBase: CheckStates;
  latestBase: CheckStates;
}

export interface InheritedFailures {
  checks: string[];
  /** The other failed checks that still run on the item's base, whose result decides who is at fault. */
  undecidedChecks: string[];
  /** True if none of `checks` still fails or runs on a newer base. */
  shouldCatchUp: boolean;
}

/** Returns those of `failedChecks`, on the item's accepted commit, that are the base's fault. */
export function findInheritedFailures(
  state: State,
  item: Item,
  failedChecks: string[],
  { ownBase, latestBase }: BaseCiFacts,
): InheritedFailures {
  const recorded = state.github.ci.get(item.id)?.baseFailure;
  const hasNewerBase = (item.code.upstream?.base ?? 0) < state.bases.length - 1;
  // CI ran on a merge with the base as it was then, so a failure stays inherited until CI has run on a base that passes.
  const predatesRepair = hasNewerBase && recorded?.head === item.code.head?.commit;
  const checks = failedChecks.filter(
    (name) =>
      ownBase.get(name) === "failed" ||
      latestBase.get(name) === "failed" ||
      (recorded?.checks.includes(name) && (predatesRepair || ownBase.get(name) !== "passed")),
  );
  const isRepaired = checks.every((name) => (latestBase.get(name) ?? "passed") === "passed");
  const undecidedChecks = failedChecks.filter((name) => !checks.includes(name) && ownBase.get(name) === "running");
  return { checks, undecidedChecks, shouldCatchUp: checks.length > 0 && isRepaired && canCatchUp(state, item) };
}
