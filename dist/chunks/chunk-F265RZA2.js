import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createStopSignal
} from "./chunk-EDJK2IAZ.js";
import {
  createCliContext
} from "./chunk-NCGTU6CO.js";
import {
  createProgress
} from "./chunk-EVPK6QWA.js";
import {
  printStatus
} from "./chunk-KTXRXRV4.js";
import {
  EXIT,
  hasColor,
  printWarning,
  supportsLivePanel
} from "./chunk-GB3ADNOT.js";
import {
  createProgressObserver
} from "./chunk-DPI2K3YY.js";
import {
  driveRun
} from "./chunk-AOZE7RTJ.js";
import {
  RemoteTimeoutError
} from "./chunk-WW7AF24X.js";
import {
  getRunState
} from "./chunk-S4IQAUP7.js";

// src/cli/drive.ts
async function runWithProgress(location, callback) {
  const stream = process.stderr;
  const observer = createProgressObserver(
    createProgress({ stream, live: supportsLivePanel(stream), color: hasColor(stream) }),
    printWarning
  );
  try {
    return await callback(await createCliContext(location, observer, createStopSignal()));
  } finally {
    observer.stop();
  }
}
function getExitCode(state) {
  const outcome = getRunState(state);
  return outcome === "done" ? EXIT.done : outcome === "failed" ? EXIT.failed : EXIT.needsPerson;
}
async function driveAndPrintStatus(location, flags, getJournal) {
  let journal;
  try {
    return await runWithProgress(location, async (context) => {
      journal = await getJournal(context);
      await driveRun(context, journal, { work: true });
      return getExitCode(journal.state);
    });
  } catch (error) {
    if (!(error instanceof RemoteTimeoutError && journal)) throw error;
    printWarning(error.message);
    return EXIT.needsPerson;
  } finally {
    if (journal) printStatus(location, journal.state, flags);
  }
}

export {
  runWithProgress,
  driveAndPrintStatus
};
