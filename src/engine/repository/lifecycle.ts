// When a run is finished or closes, and which issues it owns.
import { JOURNAL_FORMAT } from "../../schema/events.ts";
import type { RegistryEvent } from "../../schema/repository-events.ts";
import { hasWork } from "../schedule/next.ts";
import type { Item } from "../state/item.ts";
import { canOwnIssues, isReviewOnly, type State } from "../state/state.ts";
import { getAttention } from "../view/attention.ts";
import type { RegistryState } from "./fold.ts";

/** Returns the items on whose issues and pull requests the run accepts requests, starting with the root item. */
export function getRequestableItems(state: State): Item[] {
  return canOwnIssues(state) ? [state.rootItem, ...state.order] : [];
}

/** Returns the numbers of the issues and pull requests that the run owns. */
export function getThreadNumbers(state: State): number[] {
  return getRequestableItems(state)
    .flatMap(({ delivery }) => [delivery.issue, delivery.pull])
    .filter((number) => number !== null);
}

/** Includes the threads of `openRuns`, because `registry` gets a run's new issues only after they are labeled. */
export function getOwnedNumbers(registry: RegistryState, openRuns: State[]): Set<number> {
  return new Set([...registry.owners.keys(), ...openRuns.flatMap(getThreadNumbers)]);
}

/** False while one writer's check on a user's pull request is stale. Only that writer can update it. */
function areChecksConsistent(state: State): boolean {
  return (
    new Set(Object.values(state.github.checks.get(state.rootItem.id)?.writers ?? {}).map(({ digest }) => digest))
      .size <= 1
  );
}

/** True if no user action on GitHub can give the run more work. */
function isRunFinished(state: State): boolean {
  if (hasWork(state)) return false;
  if (state.cancelled) return true;
  if (isReviewOnly(state)) return areChecksConsistent(state);
  // The run's single pull request may have been merged without an item that had stopped.
  return state.order.length > 0
    ? state.order.every((item) => item.progress.end !== null)
    : state.rootItem.progress.end !== null;
}

/** A run that owns issues closes permanently, in its own journal first, so that two runs never poll the same issue. */
export function shouldCloseRun(state: State): boolean {
  // Even if every item has ended, the run may still be halted or waiting for an answer.
  return canOwnIssues(state) && !state.closed && isRunFinished(state) && getAttention(state).length === 0;
}

/**
 * Returns the events that update the run's status and issues in `registry`. `isSynced` returns whether the backend has
 * no pending write; it is called only if needed, because it plans all writes.
 */
export function deriveLifecycleEvents(registry: RegistryState, state: State, isSynced: () => boolean): RegistryEvent[] {
  const { run } = state.started;
  const isOpen = registry.runs.get(run)?.open;
  const opened = { type: "opened", format: JOURNAL_FORMAT, run } as const;
  if (!canOwnIssues(state)) {
    const isFinished = isRunFinished(state) && isSynced();
    if (isFinished !== isOpen) return [];
    return [isFinished ? { type: "closed", run } : { ...opened, issues: [] }];
  }
  if (!isOpen) return [];
  if (state.closed) {
    const handled = [...state.requests].map((request): RegistryEvent => ({ type: "request_handled", request }));
    return [...handled, { type: "closed", run }];
  }
  const issues = getRequestableItems(state).flatMap(({ delivery: { issue } }) =>
    issue === null || registry.owners.has(issue) ? [] : issue,
  );
  return issues.length > 0 ? [{ ...opened, issues }] : [];
}
