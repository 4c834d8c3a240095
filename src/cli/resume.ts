import { resumeRun } from "../app/resume.ts";
import { driveAndPrintStatus } from "./drive.ts";
import { findRun, type RunFlags, readRun } from "./run-locations.ts";

export async function runResumeCommand(
  id: string | undefined,
  flags: RunFlags & { usd?: number; tokens?: number },
): Promise<number> {
  const foundRun = await findRun(id, flags);
  return driveAndPrintStatus(foundRun.location, flags, async (context) => {
    const journal = await readRun(foundRun);
    await resumeRun(context, journal, { usd: flags.usd, tokens: flags.tokens });
    return journal;
  });
}
