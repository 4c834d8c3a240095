import { getThreadNumbers } from "../../../engine/repository/lifecycle.ts";
import type { State } from "../../../engine/state/state.ts";
import type { Event } from "../../../schema/events.ts";
import type { GitHubClient } from "../api/client.ts";
import { readRepositoryFields } from "../api/graphql.ts";
import { parseSlashCommand } from "../commands.ts";
import { readBlockers } from "./blockers.ts";
import type { IssueCache, ThreadsSnapshot } from "./cache.ts";
import type { IsHandled } from "./intake.ts";
import { getIssueLabels, STATUS_LABELS } from "./labels.ts";
import { getItemsWithIssues } from "./record.ts";
import { type Issue, readThreadsById, type Thread } from "./threads.ts";

/** Consecutive polls overlap, because a read is not atomic and a timeline can lag behind its issue. */
const OVERLAP_MS = 180_000;

const STAMP_SELECTION = "{ ... on Issue { id updatedAt closed } ... on PullRequest { id updatedAt } }";

/** Finds a command whose event was dropped, unless many other updates have followed it. */
const RECENT_THREAD_FIELDS = ["issues", "pullRequests"].map(
  (field) =>
    `${field}(first: 20 orderBy: { field: UPDATED_AT, direction: DESC }) { nodes { id number comments(last: 5) { nodes { id body } } } }`,
);

type RecentThreads = {
  nodes: ({ id: string; number: number; comments: { nodes: { id: string; body: string }[] } } | null)[];
};
type UpdateStamp = { id: string; updatedAt: string; closed?: boolean };
type ListedIssue = Pick<Issue, "id" | "number" | "labels"> & { stateReason: string | null };
type IssuePage = {
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string };
  nodes: (ListedIssue | null)[];
};

function getLatestTimestamp(timestamps: (string | undefined)[]): string {
  return timestamps.filter(Boolean).sort().at(-1) ?? "";
}

export function getPollCursor({ pollCursors }: IssueCache, state: State): string {
  return getLatestTimestamp([state.github.polledUntil, pollCursors.get(state.started.run)?.until]);
}

/**
 * Returns the time from which updates are read. The overlap is omitted once the run has been idle for longer than
 * `OVERLAP_MS`.
 */
function getPollStartTime(cache: IssueCache, state: State): number {
  const isIdle = (cache.pollCursors.get(state.started.run)?.idleMs ?? 0) > OVERLAP_MS;
  return Date.parse(getPollCursor(cache, state)) + (isIdle ? 1 : -OVERLAP_MS) || 0;
}

export function advancePollCursor({ pollCursors }: IssueCache, run: string, { until }: ThreadsSnapshot): void {
  const previous = pollCursors.get(run);
  const at = previous?.until === until ? previous.at : Date.now();
  pollCursors.set(run, { until, at, idleMs: Date.now() - at });
}

/** Append these only together with other events, because an idle wake-up must push nothing. */
export function createPollCursorEvents(state: State, until: string): Event[] {
  return until > state.github.polledUntil ? [{ type: "issues_polled", until }] : [];
}

function buildIssueListField(labels: string[], state: "OPEN" | "CLOSED", after?: string): string {
  const page = `first: 100 ${after ? `after: ${JSON.stringify(after)}` : ""} orderBy: { field: UPDATED_AT, direction: DESC }`;
  const nodes = "nodes { id number stateReason labels(first: 100) { nodes { name } } }";
  return `issues(labels: ${JSON.stringify(labels)} states: [${state}] ${page}) { totalCount pageInfo { hasNextPage endCursor } ${nodes} }`;
}

/**
 * Reads the changes for `states` in two requests: the update time of each issue and pull request, then the recently
 * updated ones in full. With `unownedOptions`, the same requests also find the threads outside the runs that may
 * contain a request.
 */
export async function readSnapshots(
  cache: IssueCache,
  states: State[],
  unownedOptions?: { issueNumbers: number[]; isHandled: IsHandled },
): Promise<{ snapshots: Map<string, ThreadsSnapshot>; unownedThreads: Thread[] }> {
  const { client } = cache;
  const runs = states.map((state) => ({
    run: state.started.run,
    since: getPollStartTime(cache, state),
    numbers: getThreadNumbers(state),
    // A cancelled run must process muster's own reopen events before it closes, regardless of their age.
    reopened: getItemsWithIssues(state).flatMap(({ id, delivery }) =>
      state.cancelled && state.github.issues.get(id)?.reopenedAt ? delivery.issue : [],
    ),
    items: state.order.flatMap(({ delivery }) => delivery.issue ?? []),
    versions: new Map(getItemsWithIssues(state).map(({ id }) => [id, state.github.issues.get(id)?.version])),
    blockedIssues: getItemsWithIssues(state)
      .filter(({ progress }) => progress.blockers.length > 0 && !progress.end && !state.cancelled)
      .map(({ id, delivery }) => ({
        number: delivery.issue,
        declared: state.github.issues.get(id)?.declaredBlockers ?? [],
      })),
  }));
  const numbers = runs.flatMap((run) => run.numbers);
  const ownedNumbers = new Set(numbers);
  const queriedNumbers = [
    ...numbers,
    ...(unownedOptions?.issueNumbers ?? []).filter((number) => !ownedNumbers.has(number)),
  ];
  const listFields = unownedOptions
    ? [
        buildIssueListField(STATUS_LABELS, "OPEN"),
        buildIssueListField(["muster:todo"], "CLOSED"),
        ...RECENT_THREAD_FIELDS,
      ]
    : [];
  const results = await readRepositoryFields<unknown>(client, [
    ...listFields,
    ...queriedNumbers.map((number) => `issueOrPullRequest(number: ${number}) ${STAMP_SELECTION}`),
  ]);
  const stamps = new Map(
    queriedNumbers.map((number, index) => [number, results[listFields.length + index] as UpdateStamp | null]),
  );
  const openItemCount = runs
    .flatMap(({ items }) => items)
    .filter((number) => stamps.get(number)?.closed === false).length;
  const listed = unownedOptions
    ? await listUnownedIssues(client, results.slice(0, 2) as [IssuePage, IssuePage], ownedNumbers, openItemCount)
    : [];
  const threadsWithCommands = (results.slice(2, listFields.length) as RecentThreads[])
    .flatMap(({ nodes }) => nodes.filter((node) => node !== null))
    .filter(({ number }) => !ownedNumbers.has(number))
    .filter(({ comments }) =>
      comments.nodes.some(({ id, body }) => parseSlashCommand(body) && !unownedOptions?.isHandled(id)),
    );
  const unowned = [
    ...listed,
    ...threadsWithCommands,
    ...queriedNumbers.slice(numbers.length).flatMap((number) => stamps.get(number) ?? []),
  ];
  const changed = runs.flatMap(({ numbers: runNumbers, since, reopened }) =>
    [...runNumbers.filter((number) => Date.parse(stamps.get(number)?.updatedAt ?? "") >= since), ...reopened].flatMap(
      (number) => stamps.get(number) ?? [],
    ),
  );
  const threads = await readThreadsById(
    client,
    [...changed, ...unowned].map(({ id }) => id),
  );
  const blockers = await readBlockers(
    client,
    runs.flatMap(({ blockedIssues }) => blockedIssues),
  );
  // Only the timestamps from the first request are guaranteed to precede every read.
  const until = getLatestTimestamp(numbers.slice(0, 400).map((number) => stamps.get(number)?.updatedAt));
  return {
    snapshots: new Map(runs.map(({ run, versions }) => [run, { threads, versions, blockers, until }])),
    unownedThreads: [...threads.values()].filter(({ number }) => !ownedNumbers.has(number)),
  };
}

/** Every open item has a status label, so `totalCount` shows when later pages cannot contain an unowned issue. */
async function listUnownedIssues(
  client: GitHubClient,
  [open, closed]: [IssuePage, IssuePage],
  ownedNumbers: Set<number>,
  openItemCount: number,
): Promise<ListedIssue[]> {
  const filterUnowned = ({ nodes }: IssuePage): ListedIssue[] =>
    nodes.filter((issue): issue is ListedIssue => issue !== null && !ownedNumbers.has(issue.number));
  const unowned = filterUnowned(open);
  let page: IssuePage | null | undefined = open;
  while (page?.pageInfo.hasNextPage && page.totalCount > openItemCount + unowned.length) {
    [page] = await readRepositoryFields<IssuePage>(client, [
      buildIssueListField(STATUS_LABELS, "OPEN", page.pageInfo.endCursor),
    ]);
    if (page) unowned.push(...filterUnowned(page));
  }
  return [...unowned, ...filterUnowned(closed)].filter(
    (issue) => issue.stateReason === "REOPENED" || getIssueLabels(issue).includes("muster:todo"),
  );
}
