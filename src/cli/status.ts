import { setTimeout as sleep } from "node:timers/promises";
import type { RunLocation } from "../app/location.ts";
import { readUnmergedItemIds } from "../backends/base-rewrite.ts";
import { hasActiveDriver } from "../driver/peers.ts";
import { getRunnerWaitDeadline, hasWork } from "../engine/schedule/next.ts";
import type { State } from "../engine/state/state.ts";
import { createRunView } from "../engine/view/view.ts";
import { createGitBranches } from "../git/branches.ts";
import { formatItemName, formatNameList } from "../report/display-text.ts";
import { createRunDocument } from "../report/json.ts";
import { formatStatusText } from "../report/status.ts";
import { listParkedTurns } from "../steps/parked.ts";
import { findRun, type RunFlags, readRun } from "./run-locations.ts";
import { EXIT, hasColor, printJson, printLine, printWarning, supportsLivePanel } from "./terminal.ts";

/** A driver that is starting has not joined the run yet, so `--watch` allows this many polls without one. */
const MAX_POLLS_WITHOUT_DRIVER = 6;

export function printStatus(location: RunLocation, state: State, { json }: RunFlags): void {
  const view = createRunView(state);
  const { stdout } = process;
  if (json) printJson({ ...createRunDocument(view), external: listParkedTurns(location.repo, state) });
  else printLine(formatStatusText(view, { color: hasColor(stdout), columns: stdout.columns, now: Date.now() }));
}

/** A local journal records a rewrite of the base only when a driver runs. */
async function warnOfUndoneMerges({ repo }: RunLocation, state: State): Promise<void> {
  if (!state.order.some(({ delivery }) => delivery.merge)) return;
  const { branch, run } = state.started;
  const names = (await readUnmergedItemIds(createGitBranches(repo), state)).map(formatItemName);
  if (names.length > 0)
    printWarning(
      `${branch} was rewritten, and no longer has the merge of ${formatNameList(names)}. To merge again, run \`muster land ${run}\`.`,
    );
}

export async function runStatusCommand(id: string | undefined, flags: RunFlags & { watch?: boolean }): Promise<number> {
  const foundRun = await findRun(id, flags);
  const journal = await readRun(foundRun);
  const { state } = journal;
  if (flags.watch) {
    const { createProgress } = await import("../report/progress.ts");
    const progress = createProgress({
      stream: process.stderr,
      live: supportsLivePanel(process.stderr),
      color: hasColor(process.stderr),
    });
    let pollsWithoutDriver = 0;
    for (let view = createRunView(state); view.state === "running"; view = createRunView(state)) {
      pollsWithoutDriver = hasActiveDriver(state, Date.now()) ? 0 : pollsWithoutDriver + 1;
      if (pollsWithoutDriver > MAX_POLLS_WITHOUT_DRIVER) break;
      progress.update(view);
      await sleep(foundRun.location.github ? 5000 : 500);
      await journal.refresh();
    }
    progress.update(createRunView(state));
    progress.stop();
  }
  printStatus(foundRun.location, state, flags);
  if (!foundRun.location.github) await warnOfUndoneMerges(foundRun.location, state);
  if (
    !hasActiveDriver(state, Date.now()) &&
    hasWork(state, state.started.shared ? getRunnerWaitDeadline(state, Date.now()) : Infinity)
  )
    printWarning(`No driver is active for this run. \`muster resume ${foundRun.run}\` continues it.`);
  return EXIT.done;
}
