import { writeFile } from "node:fs/promises";
import { getRepositoryLinks } from "../app/location.ts";
import { createRunView } from "../engine/view/view.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";
import { findRun, type RunFlags, readRun } from "./run-locations.ts";
import { EXIT, printLine } from "./terminal.ts";

export async function runReportCommand(id: string | undefined, flags: RunFlags & { html?: string }): Promise<number> {
  const foundRun = await findRun(id, flags);
  const view = createRunView((await readRun(foundRun)).state);
  const links = getRepositoryLinks(foundRun.location);
  if (flags.html === undefined)
    printLine((await import("../report/summary.ts")).formatSummary(view, { links, job: null }));
  else {
    await writeFile(flags.html, (await import("../report/html.ts")).renderHtmlReport(view, links)).catch((error) => {
      throw new InputError(`Cannot write ${flags.html}: ${getErrorMessage(error)}`);
    });
    printLine(`Wrote ${flags.html}.`);
  }
  return EXIT.done;
}
