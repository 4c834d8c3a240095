// Handles commands on issues and pull requests that belong to no open run, so that each gets a response.

import { parseBranchRunId } from "../../../engine/landing/branches.ts";
import type { Registry } from "../../../journal/registry.ts";
import type { Reactions } from "../../../schema/issue-records.ts";
import type { RegistryEvent } from "../../../schema/repository-events.ts";
import { hasWriteAccess } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { addCommandReactions, parseSlashCommand } from "../commands.ts";
import { findWorkRequest, type IsHandled, type WorkRequest } from "./intake.ts";
import { isTimelineLagging } from "./labels.ts";
import { filterTimeline, type Thread, type TimelineEventOf } from "./threads.ts";

/** Excludes `/muster review` on an open pull request, because its check is the response. */
function findUnhandledCommands(thread: Thread, isHandled: IsHandled): TimelineEventOf<"IssueComment">[] {
  return filterTimeline(thread, "IssueComment").filter(({ id, body }) => {
    const verb = parseSlashCommand(body)?.verb;
    return verb !== undefined && !isHandled(id) && (verb !== "review" || thread.kind === "Issue" || thread.closed);
  });
}

/** Returns the requests for a new run, which will process the events after each request. Rejects all other commands. */
export async function processUnownedThreads(
  client: GitHubClient,
  registry: Registry,
  threads: Thread[],
  isHandled: IsHandled,
): Promise<WorkRequest[]> {
  const workRequests: WorkRequest[] = [];
  const reactions: Reactions = {};
  const handledIds = new Set<string>();
  const isAlreadyHandled: IsHandled = (id) => handledIds.has(id) || isHandled(id);
  // A run may not yet have recorded a pull request that it opened.
  const isBranchOfOpenRun = (branch: string): boolean =>
    registry.state.runs.get(parseBranchRunId(branch))?.open === true;
  for (const thread of threads) {
    if (
      thread.kind === "Issue"
        ? isTimelineLagging(thread, Date.now())
        : !thread.closed && isBranchOfOpenRun(thread.headRefName)
    )
      continue;
    for (const { id, actor } of findUnhandledCommands(thread, isAlreadyHandled))
      if (!(await hasWriteAccess(client, actor))) handledIds.add(id);
    const findRequest = (): WorkRequest | null =>
      thread.kind === "Issue" ? findWorkRequest(thread, isAlreadyHandled) : null;
    const firstRequest = findRequest()?.request;
    if (firstRequest?.kind === "ReopenedEvent" && !(await hasWriteAccess(client, firstRequest.actor)))
      handledIds.add(firstRequest.id);
    const workRequest = findRequest();
    const timeline = thread.timeline.slice(0, workRequest ? thread.timeline.indexOf(workRequest.request) : undefined);
    for (const { id } of findUnhandledCommands({ ...thread, timeline }, isAlreadyHandled)) {
      reactions[id] = false;
      handledIds.add(id);
    }
    if (workRequest) workRequests.push(workRequest);
  }
  await addCommandReactions(client, reactions);
  await registry.append(...[...handledIds].map((request): RegistryEvent => ({ type: "request_handled", request })));
  return workRequests;
}
