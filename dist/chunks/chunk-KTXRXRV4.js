import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findRun,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  hasColor,
  printJson,
  printLine,
  printWarning,
  supportsLivePanel
} from "./chunk-GB3ADNOT.js";
import {
  formatStatusText
} from "./chunk-LVCVNFAX.js";
import {
  hasActiveDriver
} from "./chunk-6XJXBLMN.js";
import {
  createRunDocument
} from "./chunk-GT7DKW6V.js";
import {
  createGitBranches
} from "./chunk-6PAK5HQD.js";
import {
  readUnmergedItemIds
} from "./chunk-4OIYNBUF.js";
import {
  listParkedTurns
} from "./chunk-QMMRBAXI.js";
import {
  createRunView,
  getRunnerWaitDeadline,
  hasWork
} from "./chunk-S4IQAUP7.js";
import {
  formatItemName,
  formatNameList
} from "./chunk-IEZ5ZKZU.js";

// src/cli/status.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_POLLS_WITHOUT_DRIVER = 6;
function printStatus(location, state, { json }) {
  const view = createRunView(state);
  const { stdout } = process;
  if (json) printJson({ ...createRunDocument(view), external: listParkedTurns(location.repo, state) });
  else printLine(formatStatusText(view, { color: hasColor(stdout), columns: stdout.columns, now: Date.now() }));
}
async function warnOfUndoneMerges({ repo }, state) {
  if (!state.order.some(({ delivery }) => delivery.merge)) return;
  const { branch, run } = state.started;
  const names = (await readUnmergedItemIds(createGitBranches(repo), state)).map(formatItemName);
  if (names.length > 0)
    printWarning(
      `${branch} was rewritten, and no longer has the merge of ${formatNameList(names)}. To merge again, run \`muster land ${run}\`.`
    );
}
async function runStatusCommand(id, flags) {
  const foundRun = await findRun(id, flags);
  const journal = await readRun(foundRun);
  const { state } = journal;
  if (flags.watch) {
    const { createProgress } = await import("./progress-A6DNKG7C.js");
    const progress = createProgress({
      stream: process.stderr,
      live: supportsLivePanel(process.stderr),
      color: hasColor(process.stderr)
    });
    let pollsWithoutDriver = 0;
    for (let view = createRunView(state); view.state === "running"; view = createRunView(state)) {
      pollsWithoutDriver = hasActiveDriver(state, Date.now()) ? 0 : pollsWithoutDriver + 1;
      if (pollsWithoutDriver > MAX_POLLS_WITHOUT_DRIVER) break;
      progress.update(view);
      await sleep(foundRun.location.github ? 5e3 : 500);
      await journal.refresh();
    }
    progress.update(createRunView(state));
    progress.stop();
  }
  printStatus(foundRun.location, state, flags);
  if (!foundRun.location.github) await warnOfUndoneMerges(foundRun.location, state);
  if (!hasActiveDriver(state, Date.now()) && hasWork(state, state.started.shared ? getRunnerWaitDeadline(state, Date.now()) : Infinity))
    printWarning(`No driver is active for this run. \`muster resume ${foundRun.run}\` continues it.`);
  return EXIT.done;
}

export {
  printStatus,
  runStatusCommand
};
