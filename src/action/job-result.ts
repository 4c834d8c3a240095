import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { error as annotateError, info, setOutput, warning } from "@actions/core";
import type { State } from "../engine/state/state.ts";
import { createRunView, type RunView } from "../engine/view/view.ts";
import { formatAttentionTitle } from "../report/display-text.ts";
import { createUsageDocument } from "../report/json.ts";
import type { Links } from "../report/links.ts";
import { formatNextStep } from "../report/next-steps.ts";
import { formatSummary, MAX_SUMMARY_LENGTH } from "../report/summary.ts";
import { redactSecrets } from "../sandbox/secrets.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";
import { formatCodeBlock, joinBlocks, truncateMarkdown } from "../util/markdown.ts";
import { escapeWorkflowCommands, stripControlCharacters, toSingleLine } from "../util/text.ts";

/** GitHub's limit on annotations of one level per step. */
const MAX_ANNOTATIONS = 10;

/** The job's result so far. It can be reported at any time. */
export interface JobResult {
  runs: { readonly state: State }[];
  /** Markdown for the summary of a job that has no run to report. */
  note: string | null;
  errors: unknown[];
  links: Links;
  job: string | null;
  outputDir: string;
  secrets: string[];
  /** True if the runs were only inspected, so their stops produce no annotations. */
  quiet: boolean;
}

function sanitizeLogText(text: string, { secrets }: JobResult): string {
  return escapeWorkflowCommands(stripControlCharacters(redactSecrets(text, secrets)));
}

export function logInfo(jobResult: JobResult, text: string): void {
  info(sanitizeLogText(text, jobResult));
}

export function logWarning(jobResult: JobResult, text: string): void {
  warning(sanitizeLogText(text, jobResult));
}

/** Writes the summary, the outputs and the annotations synchronously. Returns the exit code. */
export function reportJobResult(jobResult: JobResult): number {
  const { links, job, errors } = jobResult;
  const views = jobResult.runs.map(({ state }) => createRunView(state));
  const failures = errors.map((error) => sanitizeLogText(getErrorMessage(error), jobResult));
  const summary = joinBlocks(
    failures.length > 0 &&
      joinBlocks("## muster failed", ...failures.map((failure) => formatCodeBlock(failure, 20_000))),
    jobResult.note,
    ...views.map((view) => formatSummary(view, { links, job })),
  );
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile)
    appendFileSync(summaryFile, `${truncateMarkdown(redactSecrets(summary, jobResult.secrets), MAX_SUMMARY_LENGTH)}\n`);

  const lastView = views.at(-1);
  const pullNumbers = views.flatMap(({ items, rootItem }) =>
    [...items, rootItem].flatMap(({ pull_request }) => pull_request ?? []),
  );
  setOutput("run", lastView?.run ?? "");
  setOutput("state", lastView?.state ?? "");
  setOutput("pull-requests", JSON.stringify([...new Set(pullNumbers)]));
  setOutput("usage", JSON.stringify(createUsageDocument(views)));

  const attentionEntries = jobResult.quiet
    ? []
    : views.flatMap((view) => view.attention.map((attention) => ({ view, attention })));
  for (const { view, attention } of attentionEntries.slice(0, MAX_ANNOTATIONS)) {
    const text = `${formatAttentionTitle(attention)}: ${toSingleLine(attention.reason, 1000)} ${formatNextStep(attention, view)}`;
    if (attention.cause !== "error") logWarning(jobResult, text);
    else if (errors.length === 0) failures.push(sanitizeLogText(text, jobResult));
  }
  for (const failure of failures) annotateError(failure);
  if (failures.length === 0) return 0;
  return errors.length > 0 && errors.every((error) => error instanceof InputError) ? 2 : 1;
}

export async function saveReport({ outputDir, links }: JobResult, view: RunView): Promise<void> {
  const { renderHtmlReport } = await import("../report/html.ts");
  mkdirSync(join(outputDir, view.run), { recursive: true });
  writeFileSync(join(outputDir, view.run, "report.html"), renderHtmlReport(view, links));
}
