import { createRunView, type RunView } from "../engine/view/view.ts";
import { createUsageDocument } from "../report/json.ts";
import { formatUsageCsv, formatUsageTable } from "../report/usage.ts";
import { InputError } from "../util/errors.ts";
import { findRun, listRuns, type RunFlags, readRun } from "./run-locations.ts";
import { EXIT, printJson, printLine } from "./terminal.ts";

async function loadRunViews(flags: RunFlags): Promise<RunView[]> {
  const views: RunView[] = [];
  for (const foundRun of await listRuns(flags)) views.push(createRunView((await readRun(foundRun)).state));
  return views;
}

export async function runUsageCommand(
  id: string | undefined,
  flags: RunFlags & { tag?: string; csv?: boolean; all?: boolean },
): Promise<number> {
  if (flags.all && id !== undefined) throw new InputError("Specify either a run or --all, not both.");
  const views = flags.all
    ? await loadRunViews(flags)
    : [createRunView((await readRun(await findRun(id, flags))).state)];
  if (flags.json) printJson(createUsageDocument(views, flags.tag));
  else printLine((flags.csv ? formatUsageCsv : formatUsageTable)(views, flags.tag));
  return EXIT.done;
}
