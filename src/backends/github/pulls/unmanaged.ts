// Writes `muster/review` where no open run does: on users' pull requests and on merge queue commits.
import { parseBranchRunId } from "../../../engine/landing/branches.ts";
import type { Reactions } from "../../../schema/issue-records.ts";
import type { UnmanagedPullRecord } from "../../../schema/pull-records.ts";
import type { RegistryEvent } from "../../../schema/repository-events.ts";
import { InputError } from "../../../util/errors.ts";
import { formatCodeBlock, formatCodeSpan, joinBlocks } from "../../../util/markdown.ts";
import { hasWriteAccess } from "../api/access.ts";
import { addCommandReactions, parseSlashCommand } from "../commands.ts";
import { type ReviewCheck, writeCheck } from "./check.ts";
import type { PullsContext } from "./context.ts";
import { type ListedPull, listOpenPulls } from "./listing.ts";
import { writeMergeQueueChecks } from "./merge-queue.ts";
import { startReview } from "./start-review.ts";

/**
 * Limit per wake-up. A repository with many open pull requests gets its first checks over several wake-ups, within
 * GitHub's rate limits.
 */
const MAX_UNREQUESTED_CHECKS = 50;
const MAX_FAILURES = 3;

const REVIEW_HINT = `Someone with write access can comment ${formatCodeSpan("/muster review")}`;
const FORK_CHECK: ReviewCheck = {
  conclusion: "neutral",
  title: "Not reviewed: it comes from a fork",
  summary: "muster never runs a fork's code. For a review, push the commits to a branch of this repository.",
};
const UNREQUESTED_CHECK: ReviewCheck = {
  conclusion: "neutral",
  title: "Not reviewed: nobody asked",
  summary: `${REVIEW_HINT}.`,
};
const DRAFT_CHECK: ReviewCheck = {
  conclusion: "pending",
  title: "It is reviewed when it is marked ready",
  summary: `${REVIEW_HINT} sooner.`,
};

/** Call this before driving the open runs, because it may start one. Sends one request if there is nothing to do. */
export async function reconcileUnmanagedPulls(context: PullsContext): Promise<void> {
  const { pulls, queued } = await listOpenPulls(context.client);
  const events: RegistryEvent[] = [];
  const failures: unknown[] = [];
  const recordFailure = (error: unknown): void => void failures.push(error);
  let unrequestedCount = 0;
  await writeMergeQueueChecks(context, queued, pulls, events).catch(recordFailure);
  for (const pull of pulls) {
    const run = pull.isCrossRepository
      ? undefined
      : context.registry.state.runs.get(parseBranchRunId(pull.headRefName));
    if (run?.open || failures.length >= MAX_FAILURES) continue;
    const previous = context.registry.state.unmanagedPulls.get(pull.number);
    // A pull request of a closed run keeps that run's check.
    const initialRecord = { handledRevision: run ? formatHeadAndBase(pull) : "" };
    if (run && !previous) events.push({ type: "unmanaged_pull_recorded", pull: pull.number, record: initialRecord });
    if (
      await reconcileUnmanagedPull(
        context,
        pull,
        previous ?? initialRecord,
        unrequestedCount < MAX_UNREQUESTED_CHECKS,
        events,
      ).catch(recordFailure)
    )
      unrequestedCount++;
  }
  await context.registry.transact((record, state) => {
    for (const event of events) {
      // Merge the records, so that a wake-up with an older read of the comments does not erase another's `requestedAt`.
      if (event.type !== "unmanaged_pull_recorded") record(event);
      else record({ ...event, record: { ...state.unmanagedPulls.get(event.pull), ...event.record } });
    }
  });
  if (failures.length > 0) throw failures[0];
}

function formatHeadAndBase({ headRefOid, baseRefName }: ListedPull): string {
  return `${headRefOid} ${baseRefName}`;
}

/** Returns true if it handled a commit for which no review was requested. */
async function reconcileUnmanagedPull(
  context: PullsContext,
  pull: ListedPull,
  previous: UnmanagedPullRecord,
  isUnderLimit: boolean,
  events: RegistryEvent[],
): Promise<boolean> {
  const commands = pull.comments.nodes.filter(
    ({ id, body }) => parseSlashCommand(body)?.verb === "review" && !context.registry.state.requests.has(id),
  );
  const reactions: Reactions = {};
  const record = { ...previous };
  for (const { id, author, createdAt } of commands) {
    if (!(await hasWriteAccess(context.client, author))) continue;
    reactions[id] = !pull.isCrossRepository;
    if (pull.isCrossRepository) continue;
    record.requestedAt = createdAt;
    // A review that is still running for this commit satisfies the request.
    if (!context.registry.state.runs.get(previous.run ?? "")?.open) record.handledRevision = "";
  }
  const headAndBase = formatHeadAndBase(pull);
  const isWaitingAsDraft = pull.isDraft && record.handledRevision === `${headAndBase} draft`;
  const needsCheck =
    record.handledRevision !== headAndBase && !isWaitingAsDraft && (isUnderLimit || record.requestedAt !== undefined);
  const check = needsCheck ? await tryStartReview(context, pull, record) : null;
  if (check) {
    await writeCheck(context.client, pull.headRefOid, check);
    record.handledRevision = check === DRAFT_CHECK ? `${headAndBase} draft` : headAndBase;
  }
  await addCommandReactions(context.client, reactions);
  events.push(...commands.map(({ id }): RegistryEvent => ({ type: "request_handled", request: id })));
  if (JSON.stringify(record) !== JSON.stringify(previous))
    events.push({ type: "unmanaged_pull_recorded", pull: pull.number, record });
  return needsCheck && record.requestedAt === undefined;
}

/** Starts a review and stores it in `record`, or returns the check that explains why none starts. */
async function tryStartReview(
  context: PullsContext,
  pull: ListedPull,
  record: UnmanagedPullRecord,
): Promise<ReviewCheck | null> {
  if (pull.isCrossRepository) return FORK_CHECK;
  try {
    if (record.requestedAt === undefined) {
      if (!(await context.definition()).review_pull_requests || !(await hasWriteAccess(context.client, pull.author)))
        return UNREQUESTED_CHECK;
      if (pull.isDraft) return DRAFT_CHECK;
    }
    const run = await startReview(context, pull, record);
    if (run) Object.assign(record, { run, handledRevision: formatHeadAndBase(pull) });
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const summary = joinBlocks(formatCodeBlock(error.message), `${REVIEW_HINT} once that is put right or read.`);
    // An invalid definition must not block the pull request that fixes it.
    return {
      conclusion: record.requestedAt === undefined && record.run === undefined ? "neutral" : "failure",
      title: "The review could not start",
      summary,
    };
  }
}
