// Reads why the CI of a pull request fails, and whether the base is the cause.
import { type CheckStates, findInheritedFailures, type InheritedFailures } from "../../../engine/landing/base-ci.ts";
import { isAcceptedCommit } from "../../../engine/landing/pull-events.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getBaseCommit, type State } from "../../../engine/state/state.ts";
import type { GitHubClient } from "../api/client.ts";
import { getCheckStates, getCiStatus } from "./ci.ts";
import { readCiFeedback } from "./feedback.ts";
import { type Pull, readAccessibleContexts } from "./read.ts";

export interface CiFailures {
  /** The feedback for the worker, about the checks that are not in `inherited`. */
  failure?: string;
  inherited?: InheritedFailures;
}

/** Returns a function for one poll, which reads the checks of each base commit at most once. */
export function createCiFailureReader(
  client: GitHubClient,
): (state: State, item: Item, pull: Pull) => Promise<CiFailures> {
  const statesByCommit = new Map<string, CheckStates>();
  async function readBaseChecks(state: State, baseIndex?: number): Promise<CheckStates> {
    const { commit } = getBaseCommit(state, baseIndex);
    const states = statesByCommit.get(commit) ?? getCheckStates(await readAccessibleContexts(client, commit));
    statesByCommit.set(commit, states);
    return states;
  }

  return async (state, item, pull) => {
    const { failures } = getCiStatus(pull);
    if (failures.length === 0 || !isAcceptedCommit(item, pull.headRefOid)) return {};
    const ownBase = await readBaseChecks(state, item.code.upstream?.base);
    const latestBase = await readBaseChecks(state);
    const failedChecks = [...new Set(failures.map(({ name }) => name))].sort();
    const inherited = findInheritedFailures(state, item, failedChecks, { ownBase, latestBase });
    const exemptChecks = [...inherited.checks, ...inherited.undecidedChecks];
    const ownFailures = failures.filter(({ name }) => !exemptChecks.includes(name));
    return { inherited, failure: ownFailures.length > 0 ? await readCiFeedback(client, ownFailures) : undefined };
  };
}
