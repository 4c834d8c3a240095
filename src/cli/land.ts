import { landRun } from "../app/land.ts";
import { usesPullRequests } from "../engine/state/state.ts";
import { InputError } from "../util/errors.ts";
import { stripControlCharacters } from "../util/text.ts";
import { runWithProgress } from "./drive.ts";
import { findRun, readRun } from "./run-locations.ts";
import { printStatus } from "./status.ts";
import { EXIT, printLine, printWarning } from "./terminal.ts";

export async function runLandCommand(
  id: string | undefined,
  flags: { local?: boolean; json?: boolean },
): Promise<number> {
  const foundRun = await findRun(id, flags);
  const journal = await readRun(foundRun);
  if (journal.state.cancelled && usesPullRequests(journal.state))
    throw new InputError(
      `Run ${foundRun.run} is cancelled, so muster no longer manages its pull requests. Merge them on GitHub.`,
    );
  const lines = await runWithProgress(foundRun.location, (context) => landRun(context, journal));
  if (flags.json) printStatus(foundRun.location, journal.state, flags);
  (flags.json ? printWarning : printLine)(stripControlCharacters(lines.join("\n")) || "There is nothing to merge.");
  const { rootItem, order } = journal.state;
  return rootItem.progress.end || (order.length > 0 && order.every((item) => item.progress.end))
    ? EXIT.done
    : EXIT.needsPerson;
}
