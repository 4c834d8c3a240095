// Writes `muster/review` as a check run, a commit status, or both, depending on the type of token.

import type { CheckRecord, CheckWriter } from "../../../schema/pull-records.ts";
import type { Finding } from "../../../schema/results.ts";
import { truncateMarkdown } from "../../../util/markdown.ts";
import { stripControlCharacters, toSingleLine, truncateWithEllipsis } from "../../../util/text.ts";
import type { GitHubClient } from "../api/client.ts";
import { hasStatus, ignoreStatuses, isRateLimitError } from "../api/errors.ts";
import type { Button } from "./buttons.ts";
import { CHECK_NAME, getCheckContexts, getCheckResults, getNonPassingReviewRuns } from "./ci.ts";
import type { Conclusion } from "./outcome.ts";
import type { Pull } from "./read.ts";

/** GitHub's limit is 65,535 bytes, and a UTF-16 code unit takes up to three. */
const MAX_SUMMARY_LENGTH = 21_000;
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_ANNOTATIONS = 200;
const COMMIT_STATUS_STATES = {
  success: "success",
  neutral: "success",
  failure: "failure",
  cancelled: "error",
  pending: "pending",
} as const;

export interface ReviewCheck {
  conclusion: Conclusion;
  title: string;
  summary: string;
  findings?: Finding[];
  buttons?: Button[];
  externalId?: string;
  url?: string;
}

type WrittenChecks = CheckRecord["writers"];

const statusOnlyClients = new WeakSet<GitHubClient>();

function getCheckWriter(client: GitHubClient): CheckWriter {
  return statusOnlyClients.has(client) ? "status" : client.isApp ? "app" : "token";
}

/** Returns the writers whose `muster/review` on the head of `pull` is not successful. */
export function getNonPassingWriters(client: GitHubClient, pull: Pull): CheckWriter[] {
  const hasNonPassingCheck = (field: string): boolean =>
    getCheckResults(getCheckContexts(pull).filter((context) => context !== null && field in context)).some(
      ({ name, conclusion }) => name === CHECK_NAME && conclusion !== "SUCCESS",
    );
  const writers: CheckWriter[] = hasNonPassingCheck("name") ? [client.isApp ? "app" : "token"] : [];
  return hasNonPassingCheck("context") ? [...writers, "status"] : writers;
}

/**
 * Returns the writers that must write the check with `digest`. One writer's check suffices, but a stale one would still
 * count, so each writer updates its own.
 */
export function getPendingWriters(client: GitHubClient, written: WrittenChecks, digest: string): CheckWriter[] {
  const ownWriter = getCheckWriter(client);
  const staleWriters = [...new Set<CheckWriter>([ownWriter, "status"])].filter(
    (writer) => written[writer] && written[writer].digest !== digest,
  );
  const isUpToDate = Object.values(written).some((entry) => entry.digest === digest);
  if (staleWriters.length > 0) return staleWriters;
  if (!isUpToDate) return [ownWriter];
  // GitHub attaches a workflow token's check run to an arbitrary workflow run, and ignores it once that run is
  // replaced.
  return written.token && !written.status ? ["status"] : [];
}

/**
 * Sets earlier non-passing check runs to neutral. A workflow token's new check run may be attached to a different
 * suite, and then does not replace them.
 */
export async function invalidateCheckRuns(client: GitHubClient, pull: Pull, { token }: WrittenChecks): Promise<void> {
  if (getCheckWriter(client) !== "token") return;
  for (const { databaseId: check_run_id } of getNonPassingReviewRuns(getCheckContexts(pull)))
    if (check_run_id !== token?.inProgressId)
      await client.rest.checks
        .update({ ...client.repoParams, check_run_id, conclusion: "neutral" })
        .catch(ignoreStatuses(403, 404));
}

export async function writeCheck(
  client: GitHubClient,
  commit: string,
  check: ReviewCheck,
  digest = "",
  previous: WrittenChecks = {},
): Promise<WrittenChecks> {
  const written = { ...previous };
  for (;;) {
    const [writer] = getPendingWriters(client, written, digest);
    if (!writer) return written;
    if (writer === "status") {
      await writeCommitStatus(client, commit, check);
      written.status = { digest };
      continue;
    }
    const id = await writeCheckRun(client, commit, check, written[writer]?.inProgressId).catch((error) => {
      if (!hasStatus(error, 403) || isRateLimitError(error)) throw error;
      return null;
    });
    if (id === null) statusOnlyClients.add(client);
    else written[writer] = check.conclusion === "pending" ? { digest, inProgressId: id } : { digest };
  }
}

async function writeCommitStatus(
  client: GitHubClient,
  sha: string,
  { conclusion, title, url }: ReviewCheck,
): Promise<void> {
  // GitHub rejects four-byte UTF-8 characters in `description`.
  const description = toSingleLine(title.replace(/[\u{10000}-\u{10FFFF}]/gu, ""), 140);
  const status = { sha, context: CHECK_NAME, state: COMMIT_STATUS_STATES[conclusion], description, target_url: url };
  await client.rest.repos.createCommitStatus({ ...client.repoParams, ...status });
}

/**
 * Updates check run `inProgressId`, or creates one. A completed check run cannot be resumed: a new one with the same
 * name replaces it.
 */
async function writeCheckRun(
  client: GitHubClient,
  head_sha: string,
  check: ReviewCheck,
  inProgressId: number | undefined,
): Promise<number> {
  const { conclusion } = check;
  const output = {
    title: toSingleLine(check.title, 250),
    summary: truncateMarkdown(check.summary || check.title, MAX_SUMMARY_LENGTH),
  };
  const annotations = conclusion === "pending" ? [] : buildAnnotations(check.findings ?? []);
  const takeOutputPage = (): object => ({
    output: { ...output, annotations: annotations.splice(0, ANNOTATIONS_PER_REQUEST) },
  });
  const fields = {
    ...client.repoParams,
    name: CHECK_NAME,
    external_id: check.externalId,
    ...(conclusion === "pending" ? { status: "in_progress" as const } : { status: "completed" as const, conclusion }),
    ...(client.isApp && conclusion !== "pending" && { actions: check.buttons }),
    ...takeOutputPage(),
  };
  const { checks } = client.rest;
  const updated =
    inProgressId === undefined
      ? null
      : await checks.update({ ...fields, check_run_id: inProgressId }).catch(ignoreStatuses(403, 404));
  const { id } = (updated ?? (await checks.create({ ...fields, head_sha }))).data;
  while (annotations.length > 0)
    await checks.update({ ...client.repoParams, check_run_id: Number(id), ...takeOutputPage() });
  return Number(id);
}

function buildAnnotations(findings: Finding[]): object[] {
  return findings
    .filter(({ file, message }) => file?.trim() && message.trim())
    .slice(0, MAX_ANNOTATIONS)
    .map(({ file, line, severity, message }) => {
      const lineNumber = Math.min(Math.max(line ?? 1, 1), 2 ** 31 - 1);
      return {
        path: toSingleLine(file ?? "", 1000).replace(/^\.?\//, ""),
        start_line: lineNumber,
        end_line: lineNumber,
        annotation_level: severity === "blocking" ? "failure" : "notice",
        message: truncateWithEllipsis(stripControlCharacters(message), 4000),
      };
    });
}
