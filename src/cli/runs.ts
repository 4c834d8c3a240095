import { createRunView } from "../engine/view/view.ts";
import { createRunDocument } from "../report/json.ts";
import { formatRunList } from "../report/runs.ts";
import { loadReadableRuns, type RunFlags } from "./run-locations.ts";
import { EXIT, printJson, printLine } from "./terminal.ts";

export async function runRunsCommand(flags: RunFlags): Promise<number> {
  const { states, code: exitCode } = await loadReadableRuns(flags);
  const views = states.map((state) => createRunView(state));
  if (flags.json) printJson(views.map(createRunDocument));
  else if (views.length > 0 || exitCode === EXIT.done) printLine(formatRunList(views));
  return exitCode;
}
