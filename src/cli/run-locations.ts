// Finds and opens runs in both locations: the clone and GitHub.

import { openJournal } from "../app/journal.ts";
import { getLocalLocation, getSharedLocation, type RunLocation } from "../app/location.ts";
import type { State } from "../engine/state/state.ts";
import { createRefStore, hasSeenSharedRuns } from "../journal/refs.ts";
import { openRegistry } from "../journal/registry.ts";
import type { Journal } from "../journal/run.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";
import { EXIT, printWarning } from "./terminal.ts";

/** The options of the commands that print a run. */
export interface RunFlags {
  local?: boolean;
  json?: boolean;
}

export interface FoundRun {
  location: RunLocation;
  run: string;
  at: number;
}

async function listRunsAtLocation(location: RunLocation): Promise<FoundRun[]> {
  const { state } = await openRegistry(createRefStore(location.repo));
  // The log has the true order. A timestamp may precede an earlier run's, if the clock was set back.
  let latestAt = 0;
  return [...state.runs].map(([run, { at }]) => {
    latestAt = Math.max(latestAt, at);
    return { location, run, at: latestAt };
  });
}

/**
 * Lists runs, oldest first. Skips GitHub if `local` is set, if there is no token, or if `requestedRunId` is a local
 * run.
 */
export async function listRuns({ local }: { local?: boolean }, requestedRunId?: string): Promise<FoundRun[]> {
  const localLocation = await getLocalLocation(process.cwd(), process.env);
  const sharedLocationPromise = local ? null : getSharedLocation(localLocation);
  sharedLocationPromise?.catch(() => {});
  const localRuns = await listRunsAtLocation(localLocation);
  if (!sharedLocationPromise || localRuns.some(({ run }) => run === requestedRunId)) return localRuns;
  const sharedRuns = await sharedLocationPromise.then(listRunsAtLocation).catch(async (error) => {
    if (!(error instanceof InputError) && localRuns.length === 0) throw error;
    // The latest run may be on GitHub, and a command meant for it must not act on a local run.
    if (!(error instanceof InputError) && (await hasSeenSharedRuns(localLocation.repo)))
      throw new Error(`${getErrorMessage(error)}\nTo exclude the runs on GitHub, add --local.`);
    if (!(error instanceof InputError)) printWarning(`Listing only local runs: ${getErrorMessage(error)}`);
    else if (localRuns.length === 0 && /token/.test(error.message)) throw error;
    return [];
  });
  return [...localRuns, ...sharedRuns].sort((a, b) => a.at - b.at);
}

/** Finds the run `id`, or the latest run if `id` is undefined. */
export async function findRun(id: string | undefined, flags: { local?: boolean }): Promise<FoundRun> {
  const foundRun = (await listRuns(flags, id)).findLast(({ run }) => id === undefined || run === id);
  if (foundRun) return foundRun;
  if (id === undefined) throw new InputError("This repository has no runs yet. Start one with `muster run`.");
  throw new InputError(`There is no run ${JSON.stringify(id)}. \`muster runs\` lists them.`);
}

export function readRun({ location, run }: FoundRun): Promise<Journal> {
  return openJournal(createRefStore(location.repo), run).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    throw new Error(`The journal "runs/${run}" is missing, although the repository's log lists that run.`);
  });
}

/**
 * Loads the state of every readable run. Warns about each of the others, so that one corrupt run does not hide the
 * rest.
 */
export async function loadReadableRuns(flags: { local?: boolean }): Promise<{ states: State[]; code: number }> {
  const states: State[] = [];
  const foundRuns = await listRuns(flags);
  for (const foundRun of foundRuns) {
    await readRun(foundRun).then(
      ({ state }) => states.push(state),
      (error) => printWarning(getErrorMessage(error)),
    );
  }
  return { states, code: states.length < foundRuns.length ? EXIT.failed : EXIT.done };
}
