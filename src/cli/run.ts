import { relative, resolve } from "node:path";
import { getLocalLocation, getSharedLocation } from "../app/location.ts";
import { createRunPreview, prepareRun, type RunRequest, startRun } from "../app/start.ts";
import { BUILT_INS } from "../definition/built-ins.ts";
import { createRunDocument } from "../report/json.ts";
import { formatPreviewText } from "../report/preview.ts";
import { createCliContext } from "./context.ts";
import { driveAndPrintStatus } from "./drive.ts";
import type { RunFlags } from "./run-locations.ts";
import { EXIT, printJson, printLine } from "./terminal.ts";

export async function runRunCommand(
  goal: string | undefined,
  flags: RunFlags & RunRequest & { dryRun?: boolean },
): Promise<number> {
  const localLocation = await getLocalLocation(process.cwd(), process.env);
  const location = flags.local ? localLocation : await getSharedLocation(localLocation);
  // Command-line paths are relative to the working directory; the definition expects them relative to the repository
  // root.
  const toRootRelativePath = (path?: string): string | undefined =>
    path && relative(localLocation.repo.checkout ?? "", resolve(path));
  const workflow = BUILT_INS.has(flags.workflow ?? "") ? flags.workflow : toRootRelativePath(flags.workflow);
  const request = { goal, plan: toRootRelativePath(flags.plan), issues: flags.issues, workflow };
  if (flags.dryRun) {
    const context = await createCliContext(location);
    const view = createRunPreview(context, await prepareRun(context, request));
    if (flags.json) printJson({ ...createRunDocument(view), dry_run: true, plan: view.plan });
    else printLine(formatPreviewText(view));
    return EXIT.done;
  }
  return driveAndPrintStatus(location, flags, async (context) => {
    const start = await prepareRun(context, request);
    await context.executor.check(start.definition);
    return startRun(context, start);
  });
}
