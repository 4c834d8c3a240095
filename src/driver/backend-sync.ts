import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Journal } from "../journal/run.ts";
import { getErrorMessage } from "../util/errors.ts";
import type { DriverContext } from "./context.ts";
import { updateRegistry } from "./registry.ts";

/** Syncs the backend with the journal, concurrently with the steps, while this driver is the sync owner. */
export interface BackendSync {
  /** Call after the state has changed. */
  scheduleSync(): void;
  /** Polls for users' requests in the background. */
  schedulePoll(): void;
  /** Waits until the current state is synced. Unlike the other methods, it throws on failure. */
  flush(options: { poll: boolean }): Promise<void>;
  stop(): void;
}

/** A sync reads the entire state, so a large run syncs less often. */
const THROTTLE_MS_PER_ITEM = 2;

export function createBackendSync(
  context: DriverContext,
  journal: Journal,
  driver: string,
  hasPolled: boolean,
  onUpdate: () => void,
): BackendSync {
  const { backend, observer } = context;
  const runSerially = pLimit(1);
  const stopController = new AbortController();
  let throttleController = new AbortController();
  let needsPoll = !hasPolled;
  let syncedLength = -1;
  let isFailing = false;

  async function syncOnce(): Promise<void> {
    if (stopController.signal.aborted) return;
    if (journal.state.syncOwner !== driver) {
      // This driver's cached backend state is stale once another driver has been the sync owner.
      needsPoll ||= journal.state.syncOwner !== null;
      return;
    }
    if (needsPoll) {
      await backend.pollEvents(journal);
      needsPoll = false;
      onUpdate();
    }
    syncedLength = journal.length;
    if (backend.isSynced(journal.state)) return;
    await backend.syncState(journal, stopController.signal);
    await updateRegistry(context, journal.state, { spending: false });
    onUpdate();
  }

  function syncInBackground(): void {
    if (runSerially.pendingCount > 0) return;
    void runSerially(async () => {
      try {
        await syncOnce();
        isFailing = false;
      } catch (error) {
        if (!isFailing && !stopController.signal.aborted)
          observer.warn(`${getErrorMessage(error)}\nThe run continues, and the sync will be retried.`);
        isFailing = true;
      }
      const throttleMs = journal.state.order.length * THROTTLE_MS_PER_ITEM;
      await sleep(throttleMs, null, {
        signal: AbortSignal.any([throttleController.signal, stopController.signal]),
      }).catch(() => {});
    });
  }

  return {
    scheduleSync() {
      if (journal.length !== syncedLength && !isFailing) syncInBackground();
    },
    schedulePoll() {
      needsPoll = true;
      syncInBackground();
    },
    async flush({ poll }) {
      throttleController.abort();
      await runSerially(() => {
        throttleController = new AbortController();
        needsPoll ||= poll || isFailing;
        return syncOnce();
      });
    },
    stop: () => stopController.abort(),
  };
}
