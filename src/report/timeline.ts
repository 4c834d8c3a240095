import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { RunView, StepView } from "../engine/view/view.ts";
import { getStepOwnerId } from "./display-text.ts";

export interface Timeline {
  start: number;
  end: number;
  /** Turns and `verify` steps by item, in the order in which the items started. */
  lanes: Map<string | null, StepView[]>;
  /** The steps on the critical path, first to last. */
  critical: Set<StepView>;
}

/**
 * Returns the latest start or end time of a step. `updatedAt` is not used: writing a report changes it, which would
 * trigger another write.
 */
export function getLastStepTime({ steps, startedAt }: RunView): number {
  return steps.reduce((latest, step) => Math.max(latest, step.endedAt ?? step.startedAt), startedAt);
}

export function computeTimeline(view: RunView): Timeline {
  const steps = view.steps.filter(({ kind }) => kind === "turn" || kind === "verify");
  const lanes = Map.groupBy(steps, getStepOwnerId);
  const end = getLastStepTime(view);
  const items = new Map(view.items.map((item) => [item.id, item]));

  /** Returns the last to end among the earlier steps that `step` could have waited for. */
  function findCriticalPredecessor(step: StepView | null): StepView | undefined {
    const item = items.get(step?.item ?? ROOT_ITEM_ID);
    const sources = item ? [item.id, ...item.depends_on, ...item.after, ROOT_ITEM_ID, null] : [];
    const candidates = item ? sources.flatMap((id) => lanes.get(id) ?? []) : steps;
    let latestCandidate: StepView | undefined;
    for (const candidate of candidates) {
      const candidateEnd = candidate.endedAt ?? end;
      // A dependency's review runs concurrently with its dependents. Only a worker's hand-off unblocks them during a
      // turn.
      const handedOff = candidate.turn?.result?.returns === "report" && step === lanes.get(step?.item ?? null)?.[0];
      if (step && (candidate.id >= step.id || (candidateEnd > step.startedAt && !handedOff))) continue;
      if (!latestCandidate || candidateEnd >= (latestCandidate.endedAt ?? end)) latestCandidate = candidate;
    }
    return latestCandidate;
  }

  const path: StepView[] = [];
  for (let step = findCriticalPredecessor(null); step; step = findCriticalPredecessor(step)) path.push(step);
  return { start: view.startedAt, end, lanes, critical: new Set(path.reverse()) };
}

/** Returns the ids of the items on the critical path, in order. */
export function getCriticalPathItems({ critical }: Timeline): string[] {
  return [...new Set([...critical].flatMap(({ item }) => (item === null || item === ROOT_ITEM_ID ? [] : [item])))];
}

/**
 * Splits the wall time by activity on the critical path: a role's turn, `verify`, or waiting. The values sum to the
 * wall time.
 */
export function computeTimeBreakdown({ start, end, critical }: Timeline): Map<string, number> {
  const durations = new Map<string, number>();
  const addDuration = (activity: string, ms: number): void =>
    void durations.set(activity, (durations.get(activity) ?? 0) + ms);
  let previousEnd = start;
  for (const step of critical) {
    const from = Math.max(step.startedAt, previousEnd);
    const to = Math.max(step.endedAt ?? end, from);
    addDuration("waiting", from - previousEnd);
    addDuration(step.turn?.role ?? "verify", to - from);
    previousEnd = to;
  }
  addDuration("waiting", Math.max(end - previousEnd, 0));
  return new Map([...durations].filter(([, ms]) => ms > 0).sort(([, a], [, b]) => b - a));
}
