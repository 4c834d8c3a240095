import type { UnmanagedPullRecord } from "../../schema/pull-records.ts";
import type { RegistryEvent } from "../../schema/repository-events.ts";
import type { Spending } from "../../schema/usage.ts";

/** State shared by all runs of a repository. */
export interface RegistryState {
  /** Oldest first. */
  runs: Map<string, { at: number; open: boolean; issues: number[] }>;
  /** The open run that each issue belongs to. */
  owners: Map<number, string>;
  /** By day, then by run. */
  spent: Map<string, Map<string, Spending>>;
  /** The part of the daily caps that each driver holds, by its id. */
  reservations: Map<string, Spending & { expiresAt: number }>;
  /** IDs of the requests that have been handled. */
  requests: Set<string>;
  runsByRequest: Map<string, string>;
  /** By pull request number. */
  unmanagedPulls: Map<number, UnmanagedPullRecord>;
  /** By merge queue commit. */
  queueConclusions: Record<string, string>;
  /** By request ID, the time at which a process claimed its refusal. */
  refusalClaims: Map<string, number>;
}

export function createRegistryState(): RegistryState {
  return {
    runs: new Map(),
    owners: new Map(),
    spent: new Map(),
    reservations: new Map(),
    requests: new Set(),
    runsByRequest: new Map(),
    unmanagedPulls: new Map(),
    queueConclusions: {},
    refusalClaims: new Map(),
  };
}

export function applyRegistryEntry(state: RegistryState, entry: RegistryEvent & { at: number }): void {
  if ("request" in entry && entry.request !== undefined) state.requests.add(entry.request);
  switch (entry.type) {
    case "opened":
    case "closed": {
      const { at = entry.at, issues = [] } = state.runs.get(entry.run) ?? {};
      const open = entry.type === "opened";
      state.runs.set(entry.run, { at, open, issues: open ? [...new Set([...issues, ...entry.issues])] : issues });
      if (open) for (const issue of entry.issues) state.owners.set(issue, entry.run);
      else for (const issue of issues) if (state.owners.get(issue) === entry.run) state.owners.delete(issue);
      return;
    }
    case "spent": {
      const spendingByRun = state.spent.get(entry.day) ?? new Map();
      state.spent.set(entry.day, spendingByRun.set(entry.run, { usd: entry.usd, tokens: entry.tokens }));
      return;
    }
    case "reserved":
      if (entry.usd === 0 && entry.tokens === 0) state.reservations.delete(entry.driver);
      else state.reservations.set(entry.driver, { usd: entry.usd, tokens: entry.tokens, expiresAt: entry.expiresAt });
      return;
    case "request_handled":
      state.refusalClaims.delete(entry.request);
      return;
    case "run_requested":
      state.runsByRequest.set(entry.request, entry.run);
      return;
    case "unmanaged_pull_recorded":
      state.unmanagedPulls.set(entry.pull, entry.record);
      return;
    case "queue_checked":
      state.queueConclusions = entry.conclusions;
      return;
    case "refusal_claimed":
      state.refusalClaims.set(entry.refusedRequest, entry.at);
      return;
  }
}
