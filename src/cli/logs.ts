import { existsSync } from "node:fs";
import { join } from "node:path";
import { getOutputDirectory } from "../app/location.ts";
import { createRunView } from "../engine/view/view.ts";
import { formatItemLogs } from "../report/logs.ts";
import { getCheckLogPath } from "../steps/check-log.ts";
import { findRun, type RunFlags, readRun } from "./run-locations.ts";
import { EXIT, printLine, printWarning } from "./terminal.ts";

export async function runLogsCommand(item: string, flags: RunFlags & { run?: string }): Promise<number> {
  const foundRun = await findRun(flags.run, flags);
  const outputDirectory = join(getOutputDirectory(foundRun.location), foundRun.run);
  const findCheckLog = (step: number): string | null => {
    const file = getCheckLogPath(outputDirectory, step);
    return existsSync(file) ? file : null;
  };
  printLine(formatItemLogs(createRunView((await readRun(foundRun)).state), item.replace(/^#/, ""), findCheckLog));
  printWarning(`\nTranscripts of the turns taken on this machine are in ${join(outputDirectory, "transcripts")}.`);
  return EXIT.done;
}
