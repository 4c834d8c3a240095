import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setOutput } from "@actions/core";
import { RemoteTimeoutError } from "../git/remote.ts";
import { readTask } from "./inputs.ts";
import { type JobResult, reportJobResult } from "./job-result.ts";
import { openJob } from "./open.ts";
import { performTask } from "./tasks.ts";

/** The runner sends a cancelled job its next signal after 7.5 seconds. */
const SHUTDOWN_TIMEOUT_MS = 6000;

const tempDirectory = process.env.RUNNER_TEMP || tmpdir();
mkdirSync(tempDirectory, { recursive: true });
const jobResult: JobResult = {
  runs: [],
  note: null,
  errors: [],
  links: null,
  job: process.env.GITHUB_RUN_ID || null,
  outputDir: mkdtempSync(join(tempDirectory, "muster-output-")),
  secrets: [],
  quiet: false,
};
setOutput("output-dir", jobResult.outputDir);

const abortController = new AbortController();
const shutdownDeadline = new Promise<void>((resolve) => {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      jobResult.note = "The job was cancelled. What was recorded is kept.";
      abortController.abort();
      setTimeout(resolve, SHUTDOWN_TIMEOUT_MS);
    });
  }
  process.on("uncaughtException", (error) => {
    jobResult.errors.push(error);
    abortController.abort();
    setTimeout(resolve, SHUTDOWN_TIMEOUT_MS);
  });
});

async function runJob(): Promise<void> {
  const task = readTask();
  const { context, client, flush } = await openJob(jobResult, abortController.signal);
  await performTask(task, context, client, jobResult).finally(flush);
}

function handleError(error: unknown): void {
  // After a cancellation, the only error reported is a timeout that kept edits out of the journal.
  if (!abortController.signal.aborted || Object(error).cause instanceof RemoteTimeoutError)
    jobResult.errors.push(error);
}

await Promise.race([runJob().catch(handleError), shutdownDeadline]);
const exitCode = reportJobResult(jobResult);
// Exit without waiting for pending operations, but flush stdout first.
process.stdout.write("", () => process.exit(exitCode));
