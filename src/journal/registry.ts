import { applyRegistryEntry, createRegistryState, type RegistryState } from "../engine/repository/fold.ts";
import { RegistryEvent } from "../schema/repository-events.ts";
import { createLog, type Log, type LogType } from "./log.ts";
import type { Store } from "./store.ts";

export type Registry = Log<RegistryState, RegistryEvent>;

const REGISTRY_LOG_TYPE: LogType<RegistryState, RegistryEvent> = {
  events: RegistryEvent,
  createInitialState: createRegistryState,
  apply(state = createRegistryState(), entry) {
    applyRegistryEntry(state, entry);
    return state;
  },
  getCommits: () => [],
};

export async function openRegistry(store: Store): Promise<Registry> {
  const registry = createLog(store, "repository", REGISTRY_LOG_TYPE);
  await registry.refresh();
  return registry;
}
