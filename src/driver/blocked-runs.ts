// A merge made with a workflow's own token triggers no workflow, so the runs that it unblocks must be dispatched.

import { type State, usesPullRequests } from "../engine/state/state.ts";
import { createRunLog } from "../journal/run.ts";
import type { DriverContext } from "./context.ts";

export function countMergedItems({ order }: State): number {
  return order.filter(({ progress }) => progress.end === "merged").length;
}

/** Dispatches a runner for every other open run that still lists a merged issue of this run as a blocker. */
export async function dispatchBlockedRuns({ registry, store, backend }: DriverContext, state: State): Promise<void> {
  if (state.definition.merge !== "auto" || !usesPullRequests(state)) return;
  const mergedIssues = new Set(
    state.order.filter(({ progress }) => progress.end === "merged").map(({ delivery }) => `#${delivery.issue}`),
  );
  await registry.refresh();
  for (const [run, { open }] of registry.state.runs) {
    if (!open || run === state.started.run) continue;
    const journal = createRunLog(store, run);
    await journal.refresh();
    const { order } = journal.state;
    if (order.some(({ progress }) => progress.blockers.some((name) => mergedIssues.has(name))))
      await backend.dispatch(run, 1);
  }
}
