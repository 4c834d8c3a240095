import type { Context } from "../app/context.ts";
import type { RunLocation } from "../app/location.ts";
import { createProgressObserver } from "../app/progress.ts";
import { driveRun } from "../driver/drive.ts";
import type { State } from "../engine/state/state.ts";
import { getRunState } from "../engine/view/attention.ts";
import { RemoteTimeoutError } from "../git/remote.ts";
import type { Journal } from "../journal/run.ts";
import { createProgress } from "../report/progress.ts";
import { createCliContext } from "./context.ts";
import type { RunFlags } from "./run-locations.ts";
import { printStatus } from "./status.ts";
import { createStopSignal } from "./stop.ts";
import { EXIT, hasColor, printWarning, supportsLivePanel } from "./terminal.ts";

/** Calls `callback` with a context that displays progress and is aborted by Ctrl-C. */
export async function runWithProgress<T>(
  location: RunLocation,
  callback: (context: Context) => Promise<T>,
): Promise<T> {
  const stream = process.stderr;
  const observer = createProgressObserver(
    createProgress({ stream, live: supportsLivePanel(stream), color: hasColor(stream) }),
    printWarning,
  );
  try {
    return await callback(await createCliContext(location, observer, createStopSignal()));
  } finally {
    observer.stop();
  }
}

function getExitCode(state: State): number {
  const outcome = getRunState(state);
  return outcome === "done" ? EXIT.done : outcome === "failed" ? EXIT.failed : EXIT.needsPerson;
}

/** Drives the run that `getJournal` returns, and prints its status, also after an error. */
export async function driveAndPrintStatus(
  location: RunLocation,
  flags: RunFlags,
  getJournal: (context: Context) => Promise<Journal>,
): Promise<number> {
  let journal: Journal | undefined;
  try {
    return await runWithProgress(location, async (context) => {
      journal = await getJournal(context);
      await driveRun(context, journal, { work: true });
      return getExitCode(journal.state);
    });
  } catch (error) {
    // If edits were not recorded, a different error is thrown, which names their location.
    if (!(error instanceof RemoteTimeoutError && journal)) throw error;
    printWarning(error.message);
    return EXIT.needsPerson;
  } finally {
    if (journal) printStatus(location, journal.state, flags);
  }
}
