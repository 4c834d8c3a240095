import { deriveLifecycleEvents } from "../engine/repository/lifecycle.ts";
import { deriveSpendingEvents } from "../engine/repository/spending.ts";
import type { State } from "../engine/state/state.ts";
import type { DriverContext } from "./context.ts";

/**
 * Records the run's issues, its status and its spending today in the repository log. Pass `spending: false` while the
 * run is busy: recording it would cost one push per turn.
 */
export function updateRegistry(
  { registry, backend }: DriverContext,
  state: State,
  { spending }: { spending: boolean },
): Promise<void> {
  return registry.transact((record, registryState) => {
    for (const event of deriveLifecycleEvents(registryState, state, () => backend.isSynced(state))) record(event);
    if (spending) for (const event of deriveSpendingEvents(registryState, state, Date.now())) record(event);
  });
}
