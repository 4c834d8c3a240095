import type { GitHubClient } from "../backends/github/api/client.ts";
import { getIssueCache } from "../backends/github/issues/cache.ts";
import {
  type Rejection,
  rejectWorkRequest,
  validateWorkRequests,
  type WorkRequest,
} from "../backends/github/issues/intake.ts";
import { hasRequests } from "../backends/github/issues/requests.ts";
import { readSnapshots } from "../backends/github/issues/snapshot.ts";
import { processUnownedThreads } from "../backends/github/issues/unowned-commands.ts";
import { reconcileUnmanagedPulls } from "../backends/github/pulls/unmanaged.ts";
import { driveRun } from "../driver/drive.ts";
import { updateRegistry } from "../driver/registry.ts";
import { getOwnedNumbers } from "../engine/repository/lifecycle.ts";
import type { Journal } from "../journal/run.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import type { Context } from "./context.ts";
import { openJournal } from "./journal.ts";
import { resumeRun } from "./resume.ts";
import { createPullsContext } from "./review.ts";
import { prepareRun, startRun } from "./start.ts";

export interface WakeResult {
  /** The runs whose journals received new events. */
  runs: Journal[];
  errors: Error[];
}

/**
 * Reads and reconciles all user requests in the repository. It runs none of the repository's code. `eventIssues` are
 * the issues that the triggering event refers to, which GitHub's list endpoints may not return yet.
 */
export async function wakeRepository(
  context: Context,
  client: GitHubClient,
  eventIssues: number[] = [],
): Promise<WakeResult> {
  const errors: Error[] = [];
  const runIsolated = async (label: string, task: () => Promise<unknown>): Promise<void> => {
    if (context.signal.aborted) return;
    await task().catch((cause) => errors.push(new Error(`${label}: ${getErrorMessage(cause)}`, { cause })));
  };
  const journals = new Map<string, { journal: Journal; length: number } | null>();
  const getLoadedJournals = (): Journal[] => [...journals.values()].flatMap((each) => each?.journal ?? []);
  const getOpenJournals = (): Journal[] => getLoadedJournals().filter(({ state }) => !state.closed);
  const loadNewJournals = async (): Promise<void> => {
    for (const [run, registryEntry] of context.registry.state.runs) {
      if (!registryEntry.open || journals.has(run)) continue;
      journals.set(run, null);
      await runIsolated(`Run ${run}`, async () => {
        const journal = await openJournal(context.store, run);
        if (journal.state.closed) await updateRegistry(context, journal.state, { spending: true });
        else journals.set(run, { journal, length: journal.length });
      });
    }
  };
  const getOwnedIssues = async (): Promise<Set<number>> => {
    await context.registry.refresh();
    await loadNewJournals();
    for (const journal of getOpenJournals()) await journal.refresh();
    return getOwnedNumbers(
      context.registry.state,
      getOpenJournals().map(({ state }) => state),
    );
  };
  const isHandled = (request: string): boolean =>
    [context.registry, ...getLoadedJournals()].some(({ state }) => state.requests.has(request));

  const processIssues = async (): Promise<void> => {
    const cache = getIssueCache(client);
    const { snapshots, unownedThreads } = await readSnapshots(
      cache,
      getOpenJournals().map(({ state }) => state),
      { issueNumbers: eventIssues, isHandled },
    );
    cache.prefetchedSnapshots = snapshots;
    if (unownedThreads.length === 0) return;
    const ownedIssues = await getOwnedIssues();
    const unownedIssues = unownedThreads.filter(({ number }) => !ownedIssues.has(number));
    const workRequests = await processUnownedThreads(client, context.registry, unownedIssues, isHandled);
    if (workRequests.length === 0) return;
    const journal = await startRunForRequests(context, client, workRequests.slice(0, LIMITS.items));
    if (journal) journals.set(journal.state.started.run, { journal, length: 0 });
  };
  const reconcileAll = async (): Promise<void> => {
    await context.registry.refresh();
    await runIsolated("Pull requests", () => reconcileUnmanagedPulls(createPullsContext(context, client)));
    await loadNewJournals();
    await runIsolated("Issues", processIssues);
    for (const journal of getOpenJournals())
      await runIsolated(`Run ${journal.state.started.run}`, () => reconcileRun(context, client, journal));
  };

  await reconcileAll();
  // A second pass handles what a closed or cancelled run has just released: its pull requests, and requests that
  // arrived too late for it.
  if (getLoadedJournals().some(({ state }) => state.closed || state.cancelled)) await reconcileAll();
  return {
    runs: [...journals.values()].flatMap((each) => (each && each.journal.length > each.length ? each.journal : [])),
    errors,
  };
}

/** A request that clears a halt acts as `resume`, so it also reloads the definition, which the user may have fixed. */
async function reconcileRun(context: Context, client: GitHubClient, journal: Journal): Promise<void> {
  const snapshot = getIssueCache(client).prefetchedSnapshots.get(journal.state.started.run);
  if (journal.state.halt && snapshot && hasRequests(journal.state, snapshot)) {
    await context.backend.pollEvents(journal);
    if (!journal.state.halt) await resumeRun(context, journal, {});
  }
  await driveRun(context, journal, { work: false });
}

/** Starts one run for all admissible `workRequests`, and comments the reason on each rejected one. */
async function startRunForRequests(
  context: Context,
  client: GitHubClient,
  workRequests: WorkRequest[],
): Promise<Journal | null> {
  const { items, events, rejections } = await validateWorkRequests(client, workRequests);
  const rejectRequests = async (rejected: Rejection[]): Promise<void> => {
    for (const refusal of rejected) await rejectWorkRequest(client, context.registry, refusal);
  };
  await rejectRequests(rejections);
  if (items.length === 0) return null;
  try {
    return await startRun(context, { ...(await prepareRun(context, { items })), events });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const ids = new Set(items.map(({ id }) => Number(id)));
    const admitted = workRequests.filter(({ issue }) => ids.has(issue.number));
    // A concurrent wake-up has already claimed some of these issues.
    const unowned = admitted.filter(({ issue }) => !context.registry.state.owners.has(issue.number));
    if (unowned.length < admitted.length) return startRunForRequests(context, client, unowned);
    await rejectRequests(admitted.map((each) => ({ ...each, reason: error.message, isAuthorized: true })));
    throw error;
  }
}
