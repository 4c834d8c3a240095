import type { Actor } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { readNodes, readRepositoryFields } from "../api/graphql.ts";

export type TimelineEvent = { id: string; createdAt: string; actor: Actor } & (
  | { kind: "LabeledEvent" | "UnlabeledEvent"; label: { name: string } }
  | { kind: "ClosedEvent"; stateReason: string | null; closer: { __typename: string } | null }
  | { kind: "ReopenedEvent" }
  | { kind: "RenamedTitleEvent"; currentTitle: string }
  | { kind: "IssueComment"; fullDatabaseId: string; body: string; viewerDidAuthor: boolean }
);
export type TimelineEventOf<Kind extends TimelineEvent["kind"]> = TimelineEvent & { kind: Kind };

export interface Issue {
  kind: "Issue";
  id: string;
  number: number;
  title: string;
  body: string;
  closed: boolean;
  updatedAt: string;
  lastEditedAt: string | null;
  author: Actor;
  editor: Actor;
  viewerDidAuthor: boolean;
  labels: { nodes: { name: string }[] };
  /** Oldest first. */
  timeline: TimelineEvent[];
}

export type Thread =
  Issue | { kind: "PullRequest"; number: number; closed: boolean; headRefName: string; timeline: TimelineEvent[] };

type TimelinePage = { pageInfo: { hasPreviousPage: boolean; startCursor: string }; nodes: (TimelineEvent | null)[] };

/** The assumed maximum lag of GitHub's lists. GitHub documents no bound. */
export const MAX_LAG_MS = 10 * 60_000;

/**
 * Allows a tolerance of 2 seconds, because the timestamps of an event and of its issue's update may differ by a second.
 */
export function isLater(timestamp = "", reference = ""): boolean {
  return Date.parse(timestamp) > (Date.parse(reference) || 0) + 2000;
}

const ACTOR_SELECTION = "{ __typename login }";
const EVENT_FIELDS = `id createdAt actor ${ACTOR_SELECTION}`;
const PAGE_INFO_FIELD = "pageInfo { hasPreviousPage startCursor }";
const COMMENT_FIELDS = `kind: __typename ... on IssueComment { id createdAt actor: author ${ACTOR_SELECTION} fullDatabaseId body viewerDidAuthor }`;

function buildThreadFragment(before = ""): string {
  return `fragment thread on IssueOrPullRequest {
    kind: __typename
    ... on PullRequest {
      number closed headRefName
      page: timelineItems(last: 100 ${before} itemTypes: [ISSUE_COMMENT]) { ${PAGE_INFO_FIELD} nodes { ${COMMENT_FIELDS} } }
    }
    ... on Issue {
      id number title body closed updatedAt lastEditedAt author ${ACTOR_SELECTION} editor ${ACTOR_SELECTION} viewerDidAuthor
      labels(first: 100) { nodes { name } }
      page: timelineItems(last: 100 ${before} itemTypes: [ISSUE_COMMENT, LABELED_EVENT, UNLABELED_EVENT, CLOSED_EVENT, REOPENED_EVENT, RENAMED_TITLE_EVENT]) {
        ${PAGE_INFO_FIELD}
        nodes {
          ${COMMENT_FIELDS}
          ... on LabeledEvent { ${EVENT_FIELDS} label { name } }
          ... on UnlabeledEvent { ${EVENT_FIELDS} label { name } }
          ... on ClosedEvent { ${EVENT_FIELDS} stateReason closer { __typename } }
          ... on ReopenedEvent { ${EVENT_FIELDS} }
          ... on RenamedTitleEvent { ${EVENT_FIELDS} currentTitle }
        }
      }
    }
  }`;
}

type FirstPage = (Thread & { page: TimelinePage }) | null;

function readThreadPages(client: GitHubClient, numbers: readonly number[], before?: string): Promise<FirstPage[]> {
  const fields = numbers.map((number) => `issueOrPullRequest(number: ${number}) { ...thread }`);
  return readRepositoryFields(client, fields, buildThreadFragment(before), 100);
}

/** Reads by number, because list endpoints lag. Omits threads that were deleted or transferred, or never existed. */
export async function readThreads(client: GitHubClient, numbers: readonly number[]): Promise<Map<number, Thread>> {
  return readFullTimelines(client, await readThreadPages(client, [...new Set(numbers)]));
}

export async function readThreadsById(client: GitHubClient, ids: string[]): Promise<Map<number, Thread>> {
  return readFullTimelines(client, await readNodes(client, [...new Set(ids)], "{ ...thread }", buildThreadFragment()));
}

async function readFullTimelines(client: GitHubClient, firstPages: FirstPage[]): Promise<Map<number, Thread>> {
  const threads = new Map<number, Thread>();
  for (const thread of firstPages) {
    if (!thread) continue;
    const timeline: TimelineEvent[] = [];
    let page: TimelinePage | undefined = thread.page;
    while (page) {
      timeline.unshift(...page.nodes.filter((node) => node !== null));
      const { hasPreviousPage, startCursor }: TimelinePage["pageInfo"] = page.pageInfo;
      const before: string = `before: ${JSON.stringify(startCursor)}`;
      page = hasPreviousPage ? (await readThreadPages(client, [thread.number], before))[0]?.page : undefined;
    }
    threads.set(thread.number, { ...thread, timeline });
  }
  return threads;
}

export function filterTimeline<Kind extends TimelineEvent["kind"]>(
  { timeline }: Thread,
  kind: Kind,
): TimelineEventOf<Kind>[] {
  return timeline.filter((event): event is TimelineEventOf<Kind> => event.kind === kind);
}

export function findLastEvent<Kind extends TimelineEvent["kind"]>(
  thread: Thread,
  kind: Kind,
): TimelineEventOf<Kind> | undefined {
  return filterTimeline(thread, kind).at(-1);
}
