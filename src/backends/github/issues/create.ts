import { ROOT_ITEM_ID } from "../../../engine/state/state.ts";
import { createRunView } from "../../../engine/view/view.ts";
import type { Journal } from "../../../journal/run.ts";
import type { Event } from "../../../schema/events.ts";
import type { PendingCreation } from "../../../schema/issue-records.ts";
import { formatCodeSpan } from "../../../util/markdown.ts";
import { hasWriteAccess, isBot } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { GitHubError } from "../api/errors.ts";
import { runQuery, streamMutations } from "../api/graphql.ts";
import { createIssueRecordEvent, formatMarker, generateNonce, hashIssueText } from "./record.ts";
import { formatIssueTitle, formatItemBody, formatTrackingTitle } from "./text.ts";
import { type Issue, readThreads } from "./threads.ts";

const BATCH_SIZE = 50;
/** GitHub may still be applying a write after its request timed out. */
export const WRITE_COMPLETION_SECONDS = 10;

type CreatedIssue = Pick<Issue, "id" | "number" | "title" | "body">;

export function isTrackingIssue({ body }: Pick<Issue, "body">): boolean {
  return body.startsWith("<!-- muster run ");
}

function formatCreationMarker({ nonce, itemIds }: PendingCreation, index: number): string {
  return formatMarker(itemIds[index] === ROOT_ITEM_ID ? "run" : "item", `${nonce}-${index}`);
}

function createIssueLinkEvents(item: string, issue: CreatedIssue): Event[] {
  const issueRecord = {
    nodeId: issue.id,
    labels: [],
    closed: false,
    textDigest: hashIssueText(issue),
    commandCursor: 0,
    feedbackCursor: 0,
  };
  return [{ type: "linked", item, issue: issue.number }, createIssueRecordEvent(item, issueRecord)];
}

/**
 * Creates the missing issues without labels. Labels are added once the journal has the numbers, or a wake-up would
 * treat them as user requests.
 */
export async function createIssues(
  client: GitHubClient,
  journal: Journal,
  itemIds: string[],
  signal: AbortSignal,
): Promise<void> {
  if (itemIds.length === 0) return;
  const title = formatTrackingTitle(createRunView(journal.state));
  const { repositoryId, latestNumber } = await readLatestNumber(client);
  let afterNumber = latestNumber;
  for (let offset = 0; offset < itemIds.length && !signal.aborted; offset += BATCH_SIZE) {
    const pending = { itemIds: itemIds.slice(offset, offset + BATCH_SIZE), nonce: generateNonce(), afterNumber };
    await journal.append({ type: "issues_creating", batch: pending });
    const mutations = pending.itemIds.map((id, index) => {
      const spec = journal.state.items.get(id)?.plan.spec;
      const body =
        formatCreationMarker(pending, index) +
        (spec ? formatItemBody(spec) : `Run ${formatCodeSpan(journal.state.started.run)} is starting.`);
      const input = { repositoryId, title: spec ? formatIssueTitle(spec.title) : title, body };
      return { id, name: "createIssue", input, select: "issue { id number }" };
    });
    const events: Event[] = [];
    for await (const [{ id, input }, result] of streamMutations(client, mutations, signal)) {
      if (result instanceof GitHubError) throw result;
      const issue = { ...input, ...(result as { issue: Pick<Issue, "id" | "number"> }).issue };
      afterNumber = issue.number;
      events.push(...createIssueLinkEvents(id, issue));
    }
    await journal.append(...events, { type: "issues_creating" });
  }
}

export async function confirmCreation(
  client: GitHubClient,
  journal: Journal,
  interrupted: PendingCreation,
): Promise<void> {
  await journal.append(...(await findCreatedIssues(client, interrupted)), { type: "issues_creating" });
}

export async function readLatestNumber(client: GitHubClient): Promise<{ repositoryId: string; latestNumber: number }> {
  type NumberPage = { nodes: { number: number }[] };
  const newestSelection = "(first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { number } }";
  const { repository } = await runQuery<{ repository: { id: string; issues: NumberPage; pullRequests: NumberPage } }>(
    client,
    `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id issues${newestSelection} pullRequests${newestSelection} } }`,
  );
  const numbers = [...repository.issues.nodes, ...repository.pullRequests.nodes].map(({ number }) => number);
  return { repositoryId: repository.id, latestNumber: Math.max(0, ...numbers) };
}

/**
 * List endpoints are eventually consistent, so this reads issues by number until 100 consecutive numbers are unused.
 */
async function findCreatedIssues(client: GitHubClient, pending: PendingCreation): Promise<Event[]> {
  await client.pause(WRITE_COMPLETION_SECONDS);
  const itemIdsByMarker = new Map(
    pending.itemIds.map((id, index) => [formatCreationMarker(pending, index).trim(), id]),
  );
  const events: Event[] = [];
  for (let firstNumber = pending.afterNumber + 1; itemIdsByMarker.size > 0; firstNumber += 100) {
    const threads = await readThreads(
      client,
      Array.from({ length: 100 }, (_, offset) => firstNumber + offset),
    );
    if (threads.size === 0) break;
    for (const issue of threads.values()) {
      if (issue.kind !== "Issue") continue;
      const firstLine = issue.body.split(/\r?\n/, 1)[0] ?? "";
      const id = itemIdsByMarker.get(firstLine);
      if (id === undefined || !(await canBeMusterAuthor(client, issue.author, issue.viewerDidAuthor))) continue;
      itemIdsByMarker.delete(firstLine);
      events.push(...createIssueLinkEvents(id, issue));
    }
  }
  return events;
}

/** Whether muster may be the author. The driver that made the write may have used a different token. */
export async function canBeMusterAuthor(
  client: GitHubClient,
  author: Issue["author"],
  viewerDidAuthor: boolean,
): Promise<boolean> {
  return viewerDidAuthor || isBot(author) || hasWriteAccess(client, author);
}
