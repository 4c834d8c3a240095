import type { State } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import type { Event } from "../schema/events.ts";

/** Keeps one kind of external resource, such as branches or issues, consistent with a journal. */
export interface Reconciler<Snapshot, Write> {
  /** Fetches the resource's current state. */
  readSnapshot(journal: Journal): Promise<Snapshot>;
  /** Pure. Yields what users have done. Each event is applied to `state` before the next is derived. */
  deriveEvents(state: State, snapshot: Snapshot): Iterable<Event>;
  /** Pure. Yields the writes that would make the resource match `state`. */
  planWrites(state: State): Iterable<Write>;
  /** Makes `writes`, and records their results in `journal`. */
  applyWrites(journal: Journal, writes: Write[], signal: AbortSignal): Promise<void>;
}

/** The part of a `Reconciler` that reads. */
export type Poller<Snapshot> = Pick<Reconciler<Snapshot, unknown>, "readSnapshot" | "deriveEvents">;

export async function pollResource<Snapshot>(reconciler: Poller<Snapshot>, journal: Journal): Promise<Snapshot> {
  const snapshot = await reconciler.readSnapshot(journal);
  await journal.transact((record, state) => {
    for (const event of reconciler.deriveEvents(state, snapshot)) record(event);
  });
  return snapshot;
}

export function isResourceSynced(reconciler: Reconciler<unknown, unknown>, state: State): boolean {
  return Iterator.from(reconciler.planWrites(state)).next().done === true;
}

export async function syncResource<Write>(
  reconciler: Reconciler<unknown, Write>,
  journal: Journal,
  signal: AbortSignal,
): Promise<void> {
  const writes = [...reconciler.planWrites(journal.state)];
  if (writes.length > 0) await reconciler.applyWrites(journal, writes, signal);
}
