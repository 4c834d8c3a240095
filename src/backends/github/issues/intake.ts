// Handles requests for work on issues that belong to no open run.
import { findCycle } from "../../../engine/state/graph.ts";
import type { Registry } from "../../../journal/registry.ts";
import type { Event } from "../../../schema/events.ts";
import type { ItemSpec } from "../../../schema/results.ts";
import { InputError } from "../../../util/errors.ts";
import { formatCodeBlock, formatCodeSpan, joinBlocks } from "../../../util/markdown.ts";
import { hasWriteAccess } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { GitHubError, isLockedError } from "../api/errors.ts";
import { type Mutation, streamMutations } from "../api/graphql.ts";
import { addCommandReactions, parseSlashCommand } from "../commands.ts";
import { isTrackingIssue } from "./create.ts";
import { ensureLabels, findLastLabeledEvent, getIssueLabels, isRequestLabel, STATUS_LABELS } from "./labels.ts";
import { buildItemSpecs, type ParsedIssue, readTrustedSpec, resolveBlockers } from "./read.ts";
import { createInitialIssueRecord, createIssueRecordEvent, findMusterComment, formatMarker } from "./record.ts";
import { findLastEvent, type Issue, type TimelineEvent } from "./threads.ts";

/** How long one process has to write a rejection before another may take over. */
const REJECTION_TIMEOUT_MS = 5 * 60_000;

export type IsHandled = (request: string) => boolean;

export interface WorkRequest {
  issue: Issue;
  request: TimelineEvent;
}

export interface Rejection extends WorkRequest {
  /** Plain text. */
  reason: string;
  /** Whether the requester has write access. */
  isAuthorized: boolean;
}

function isAfter({ timeline }: Issue, later: TimelineEvent | undefined, earlier: TimelineEvent | undefined): boolean {
  return timeline.indexOf(later as TimelineEvent) > timeline.indexOf(earlier as TimelineEvent);
}

/**
 * A request is the label `muster:todo` or, on an issue from an earlier run, a reopen event or `/muster retry`. Returns
 * the first of several, so that the new run processes the others.
 */
export function findWorkRequest(issue: Issue, isHandled: IsHandled): WorkRequest | null {
  const labels = getIssueLabels(issue);
  const todoEvent = labels.includes("muster:todo") ? findLastLabeledEvent(issue, "muster:todo") : undefined;
  const lastStatusEvent = findLastLabeledEvent(
    { ...issue, timeline: issue.timeline.filter((event) => event !== todoEvent) },
    ...STATUS_LABELS,
  );
  const hadPreviousRun = lastStatusEvent !== undefined && labels.some((label) => label !== "muster:needs-attention");
  const reopenEvent = findLastEvent(issue, "ReopenedEvent");
  const isRetryRequest = (event: TimelineEvent): boolean =>
    event === reopenEvent || (event.kind === "IssueComment" && parseSlashCommand(event.body)?.verb === "retry");
  const closeEvent = issue.closed ? findLastEvent(issue, "ClosedEvent") : undefined;
  const request = issue.timeline
    .slice(closeEvent ? issue.timeline.indexOf(closeEvent) : 0)
    .find(
      (event) =>
        (event === todoEvent || (hadPreviousRun && isRetryRequest(event) && isAfter(issue, event, lastStatusEvent))) &&
        !isHandled(event.id),
    );
  return request ? { issue, request } : null;
}

/** Returns the items of one run for `workRequests`, the events to record at its start, and the rejected requests. */
export async function validateWorkRequests(
  client: GitHubClient,
  workRequests: WorkRequest[],
): Promise<{ items: ItemSpec[]; events: Event[]; rejections: Rejection[] }> {
  const rejections: Rejection[] = [];
  let parsedIssues: (ParsedIssue & WorkRequest)[] = [];
  for (const workRequest of workRequests.toSorted((a, b) => a.issue.number - b.issue.number)) {
    const isAuthorized = await hasWriteAccess(client, workRequest.request.actor);
    const spec = isAuthorized
      ? await readRequestedSpec(client, workRequest)
      : "Only people with write access can ask muster for work.";
    if (typeof spec === "string") rejections.push({ ...workRequest, reason: spec, isAuthorized });
    else parsedIssues.push({ ...workRequest, spec });
  }
  for (;;) {
    const items = buildItemSpecs(parsedIssues, await resolveBlockers(client, parsedIssues));
    const cycle = findCycle(items.map(({ item }) => item));
    if (!cycle) return { items: items.map(({ item }) => item), events: items.flatMap(createInitialEvents), rejections };
    const reason = `The dependencies form a cycle: ${[...cycle, cycle[0]].map((id) => `#${id}`).join(" → ")}. Remove one of them.`;
    rejections.push(
      ...parsedIssues
        .filter(({ spec }) => cycle.includes(spec.id))
        .map((parsedIssue) => ({ ...parsedIssue, reason, isAuthorized: true })),
    );
    parsedIssues = parsedIssues.filter(({ spec }) => !cycle.includes(spec.id));
  }
}

async function readRequestedSpec(
  client: GitHubClient,
  { issue, request }: WorkRequest,
): Promise<ParsedIssue["spec"] | string> {
  if (isTrackingIssue(issue)) return "This issue tracks a run that has ended. Ask on an item's issue, or on a new one.";
  try {
    const spec = await readTrustedSpec(client, issue, request.createdAt);
    return spec ?? "Someone without write access edited the issue after it was approved. Read it again.";
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Leaves user actions after `request` out of the record, so that the next poll processes them. */
function createInitialEvents({
  issue,
  request,
  spec,
  blockedBy,
}: ParsedIssue & WorkRequest & { blockedBy: string[] }): Event[] {
  const issueBeforeRequest = { ...issue, timeline: issue.timeline.slice(0, issue.timeline.indexOf(request)) };
  const labels = getIssueLabels(issue).filter(
    (label) => !isRequestLabel(label) || !isAfter(issue, findLastLabeledEvent(issue, label), request),
  );
  const issueRecord = {
    ...createInitialIssueRecord(issue),
    labels,
    commandCursor: createInitialIssueRecord(issueBeforeRequest).commandCursor,
  };
  if (blockedBy.length === 0) return [createIssueRecordEvent(spec.id, issueRecord)];
  return [
    { type: "blocked", item: spec.id, by: blockedBy },
    createIssueRecordEvent(spec.id, { ...issueRecord, declaredBlockers: spec.depends_on }),
  ];
}

/** Comments with the reason and removes `muster:todo`, so that adding it again is a new request. */
export async function rejectWorkRequest(
  client: GitHubClient,
  registry: Registry,
  { issue, request, reason, isAuthorized }: Rejection,
): Promise<void> {
  let isClaimed = false;
  await registry.transact((record, state) => {
    isClaimed =
      !state.requests.has(request.id) && Date.now() - (state.refusalClaims.get(request.id) ?? 0) > REJECTION_TIMEOUT_MS;
    if (isClaimed) record({ type: "refusal_claimed", refusedRequest: request.id });
  });
  if (!isClaimed) return;
  const labelIds = await ensureLabels(client);
  const nextStepText = `**Next:** ${isAuthorized ? "Put that right, then add" : "A person with write access can add"} the label ${formatCodeSpan("muster:todo")}.`;
  const body = formatMarker() + joinBlocks("**Not started**.", formatCodeBlock(reason), nextStepText);
  const comment = findMusterComment(issue);
  const createLabelMutation = (name: string, label: keyof typeof labelIds): Mutation => ({
    name,
    input: { labelableId: issue.id, labelIds: [labelIds[label]] },
  });
  const mutations = [
    comment
      ? { name: "updateIssueComment", input: { id: comment.id, body } }
      : { name: "addComment", input: { subjectId: issue.id, body } },
    ...(isAuthorized ? [createLabelMutation("addLabelsToLabelable", "muster:needs-attention")] : []),
    createLabelMutation("removeLabelsFromLabelable", "muster:todo"),
  ];
  for await (const [, result] of streamMutations(client, mutations))
    if (result instanceof GitHubError && !isLockedError(result)) throw result;
  if (request.kind === "IssueComment") await addCommandReactions(client, { [request.id]: false });
  await registry.append({ type: "request_handled", request: request.id });
}
