import type { Context } from "../app/context.ts";
import { openJournal } from "../app/journal.ts";
import { resumeRun } from "../app/resume.ts";
import { createRunPreview, prepareRun, startRun } from "../app/start.ts";
import { wakeRepository } from "../app/wake.ts";
import type { GitHubClient } from "../backends/github/api/client.ts";
import { driveRun } from "../driver/drive.ts";
import { createRunView } from "../engine/view/view.ts";
import type { Journal } from "../journal/run.ts";
import { formatPreviewMarkdown, formatPreviewText } from "../report/preview.ts";
import type { Task } from "./inputs.ts";
import { type JobResult, logInfo, logWarning, saveReport } from "./job-result.ts";

export async function performTask(
  task: Task,
  context: Context,
  client: GitHubClient,
  jobResult: JobResult,
): Promise<void> {
  if (task.kind === "wake") return performWakeUp(task, context, client, jobResult);
  const journal =
    task.kind === "start"
      ? await startOrPreviewRun(task, context, jobResult)
      : await openJournal(context.store, task.run);
  if (!journal) return;
  jobResult.runs.push(journal);
  if (task.kind === "resume" && task.dryRun) {
    Object.assign(jobResult, { note: "Dry run: the run was not resumed.", quiet: true });
    return;
  }
  if (task.kind === "resume") await resumeRun(context, journal, task.caps);
  await driveRun(context, journal, { work: true });
  if (!context.signal.aborted) await saveReport(jobResult, createRunView(journal.state));
}

async function startOrPreviewRun(
  { request, caps, dryRun }: Task & { kind: "start" },
  context: Context,
  jobResult: JobResult,
): Promise<Journal | null> {
  const existingJournal = Number(process.env.GITHUB_RUN_ATTEMPT) > 1 ? await findRunStartedByJob(context) : null;
  if (existingJournal) return resumeRun(context, existingJournal, caps).then(() => existingJournal);
  const prepared = await prepareRun(context, request);
  const hasCaps = caps.usd !== undefined || caps.tokens !== undefined;
  if (!dryRun) return startRun(context, { ...prepared, events: hasCaps ? [{ type: "resumed", ...caps }] : [] });
  const view = createRunPreview(context, prepared);
  view.caps = { usd: caps.usd ?? view.caps.usd, tokens: caps.tokens ?? view.caps.tokens };
  jobResult.note = formatPreviewMarkdown(view);
  logInfo(jobResult, formatPreviewText(view));
  return null;
}

/** Finds the open run that `job` worked on, so that "Re-run job" resumes it instead of starting a duplicate. */
async function findRunStartedByJob({ registry, store, job }: Context): Promise<Journal | null> {
  for (const [run, { open }] of registry.state.runs) {
    const journal = open ? await openJournal(store, run) : null;
    if (journal && [...journal.state.jobs.values()].includes(job)) return journal;
  }
  return null;
}

async function performWakeUp(
  { issues, dryRun, ignoredInputs }: Task & { kind: "wake" },
  context: Context,
  client: GitHubClient,
  jobResult: JobResult,
): Promise<void> {
  if (ignoredInputs.length > 0)
    logWarning(
      jobResult,
      `Only a workflow_dispatch starts or resumes a run, so this event ignores: ${ignoredInputs.join(", ")}.`,
    );
  if (dryRun) {
    jobResult.note = "Dry run: there is no goal, plan or issue to preview.";
    return;
  }
  const { runs, errors } = await wakeRepository(context, client, issues);
  jobResult.runs.push(...runs);
  jobResult.errors.push(...errors);
  if (runs.length > 0 || errors.length > 0) return;
  jobResult.note = "No run had anything to do.";
  logInfo(jobResult, jobResult.note);
}
