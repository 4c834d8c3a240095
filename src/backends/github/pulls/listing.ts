import type { Actor } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { readRepositoryFields } from "../api/graphql.ts";

export interface ListedPull {
  number: number;
  isDraft: boolean;
  isCrossRepository: boolean;
  author: Actor;
  baseRefName: string;
  headRefName: string;
  headRefOid: string;
  comments: { nodes: { id: string; body: string; createdAt: string; author: Actor }[] };
}

/** The ref of a commit that a merge queue has built, with a name such as `main/pr-12-<commit>`. */
export interface MergeQueueRef {
  name: string;
  target: { oid: string };
}

interface Page<Node> {
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Node[];
}

const PAGE_FIELDS = "totalCount pageInfo { hasNextPage endCursor }";
const LISTED_FRAGMENT = `fragment Listed on PullRequest { number isDraft isCrossRepository author { login __typename }
  baseRefName headRefName headRefOid comments(last: 50) { nodes { id body createdAt author { login __typename } } } }`;

function buildPullsField(range: string): string {
  return `pullRequests(states: OPEN, orderBy: { field: CREATED_AT, direction: DESC }, ${range}) { ${PAGE_FIELDS} nodes { ...Listed } }`;
}

function buildMergeQueueField(after: string | null): string {
  const range = `first: 100, after: ${JSON.stringify(after)}`;
  return `refs(refPrefix: "refs/heads/gh-readonly-queue/", ${range}) { ${PAGE_FIELDS} nodes { name target { oid } } }`;
}

/** Lists all open pull requests, newest first. Reads from both ends of the list, so that up to 200 need one request. */
export async function listOpenPulls(client: GitHubClient): Promise<{ pulls: ListedPull[]; queued: MergeQueueRef[] }> {
  const results = await readRepositoryFields(
    client,
    [buildPullsField("first: 100"), buildPullsField("last: 100"), buildMergeQueueField(null)],
    LISTED_FRAGMENT,
  );
  let [page, oldestPage, queuePage] = results as [
    Page<ListedPull> | null | undefined,
    Page<ListedPull>,
    Page<MergeQueueRef> | null | undefined,
  ];
  const pulls = [...(page?.nodes ?? [])];
  while (page?.pageInfo.hasNextPage && pulls.length + oldestPage.nodes.length < page.totalCount) {
    [page] = await readRepositoryFields<Page<ListedPull>>(
      client,
      [buildPullsField(`first: 100, after: "${page.pageInfo.endCursor}"`)],
      LISTED_FRAGMENT,
    );
    pulls.push(...(page?.nodes ?? []));
  }
  const queued = [...(queuePage?.nodes ?? [])];
  while (queuePage?.pageInfo.hasNextPage) {
    [queuePage] = await readRepositoryFields<Page<MergeQueueRef>>(client, [
      buildMergeQueueField(queuePage.pageInfo.endCursor),
    ]);
    queued.push(...(queuePage?.nodes ?? []));
  }
  return { pulls: [...new Map([...pulls, ...oldestPage.nodes].map((pull) => [pull.number, pull])).values()], queued };
}
