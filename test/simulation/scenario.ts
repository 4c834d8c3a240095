// The scenario that a seed generates: a small graph, a definition, a start method and a subset of the faults.

import { FAULTS, USER_ACTION_WEIGHTS } from "./faults.ts";
import type { Random } from "./random.ts";
import { MINUTE } from "./time.ts";

export type Scenario = ReturnType<typeof generateScenario>;

export function generateScenario({ pick, maybe, between, next }: Random) {
  const workflow = pick(["wave", "wave", "wave", "team", "team", "swarm", "dev", "pair"]);
  const ids = Array.from({ length: pick([1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5]) }, (_, index) => String(index + 1));
  const items = ids.map((id, index) => ({
    id,
    title: `Part ${id}`,
    body: "",
    depends_on: ids.slice(0, index).filter(() => maybe(0.45)),
    files: [],
    criteria: [`part ${id} works`],
    size: pick(["small", "medium", "large"]),
    risk: "normal",
  }));
  const runners = pick([1, 1, 2, 3]);
  const definition = {
    extends: workflow,
    ...(maybe(0.9) && { verify: "check" }),
    start_when: pick(["accepted", "verified", "verified", "handoff"]),
    merge: pick(["manual", "manual", "auto"]),
    merge_method: pick(["squash", "merge", "rebase"]),
    runners,
    limits: { concurrency: between(runners, 4), lease: "4m", job_timeout: pick(["3m", "5h", "5h"]) },
  };
  // Each seed enables only some faults. Otherwise frequent faults would keep runs from reaching the states where rare
  // ones apply.
  const faultShare = pick([0.15, 0.3, 0.6]);
  return {
    items,
    definition,
    start: pick(workflow === "wave" ? ["labels", "labels", "issues", "plan"] : ["goal", "goal", "plan", "issues"]),
    token: pick(["actions", "app", "person"]),
    deleteBranchOnMerge: maybe(0.3),
    ci: maybe(0.3),
    stormMs: between(5, 25) * MINUTE,
    faultProbabilities: Object.fromEntries(
      Object.entries(FAULTS).flatMap(([name, probability]) =>
        maybe(faultShare) ? [[name, probability * (0.5 + next())]] : [],
      ),
    ),
    userActions: Object.keys(USER_ACTION_WEIGHTS).filter(() => maybe(faultShare + 0.3)),
  };
}

export function formatScenarioPlan({ items }: Scenario): string {
  return items.map((item) => `## Item ${item.id}: ${item.title}\n${formatItemBody(item)}`).join("\n");
}

export function formatItemBody({ depends_on, criteria, size }: Scenario["items"][number]): string {
  return `Depends on: ${depends_on.map((id) => `#${id}`).join(", ") || "none"}\nSize: ${size}\n\n- [ ] ${criteria[0]}\n`;
}
