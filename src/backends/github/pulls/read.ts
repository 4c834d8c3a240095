import type { Actor } from "../api/access.ts";
import type { GitHubClient } from "../api/client.ts";
import { hasStatus, isRateLimitError } from "../api/errors.ts";
import { isUnsupportedSchemaError, readRepositoryFields } from "../api/graphql.ts";
import { readLatestNumber } from "../issues/create.ts";
import { buildMergeIssueField, type MergeIssue } from "../issues/merge-facts.ts";

/** GitHub computes checks and mergeability on demand, and times a query out after ten seconds. */
const PULLS_PER_QUERY = 100;
const MAX_REREADS = 2;
const NUMBERS_PER_QUERY = 20;

export interface CheckSuite {
  databaseId: number;
  conclusion: string | null;
  workflowRun: { event: string; workflow: { id: string; name: string } } | null;
}

export interface CheckRun {
  databaseId: number;
  name: string;
  conclusion: string | null;
  title: string | null;
  checkSuite: CheckSuite;
}

export interface CommitStatus {
  context: string;
  state: string;
  description: string | null;
}

interface ContextPage {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (CheckRun | CommitStatus | null)[];
}

interface CommitChecks {
  oid: string;
  checkSuites: { nodes: (CheckSuite | null)[] } | null;
  statusCheckRollup: { contexts: ContextPage } | null;
}

export interface Pull {
  id: string;
  number: number;
  state: "OPEN" | "CLOSED" | "MERGED";
  isDraft: boolean;
  baseRefName: string;
  headRefOid: string;
  mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN";
  mergeStateStatus: string;
  /** Null if no rule requires reviews. */
  reviewDecision: string | null;
  isInMergeQueue: boolean;
  isMergeQueueEnabled: boolean;
  mergeCommit: { oid: string; tree: { oid: string } } | null;
  latestOpinionatedReviews: { nodes: { fullDatabaseId: string; state: string; author: Actor }[] };
  labels: { nodes: { name: string }[] };
  /** The issues that were requested with it. */
  issues: MergeIssue[];
  /** Omitted if the token cannot read checks. */
  headRef?: { target: CommitChecks } | null;
}

/** A pull request that was found by its head branch. */
export interface FoundPull extends Pick<Pull, "id" | "number" | "state" | "isDraft" | "baseRefName"> {
  body: string;
  isCrossRepository: boolean;
}

const FOUND_PULL_FIELDS = "id number state isDraft baseRefName body isCrossRepository";
const SUITE_FIELDS = "databaseId conclusion workflowRun { event workflow { id name } }";
const STATUS_FIELDS = "context state description";
const CONTEXT_PAGE_FIELDS = `pageInfo { hasNextPage endCursor } nodes {
  ... on CheckRun { databaseId name conclusion title checkSuite { ${SUITE_FIELDS} } }
  ... on StatusContext { ${STATUS_FIELDS} } }`;
const CHECK_FIELDS = `headRef { target { ... on Commit { oid checkSuites(last: 50) { nodes { ${SUITE_FIELDS} } }
  statusCheckRollup { contexts(first: 100) { ${CONTEXT_PAGE_FIELDS} } } } } }`;
const PULL_FIELDS = `id number state isDraft baseRefName headRefOid mergeable mergeStateStatus isInMergeQueue isMergeQueueEnabled
  reviewDecision mergeCommit { oid tree { oid } } labels(first: 100) { nodes { name } }
  latestOpinionatedReviews(first: 100, writersOnly: true) { nodes { fullDatabaseId state author { login __typename } } }`;

const clientsWithoutCheckAccess = new WeakSet<GitHubClient>();
const clientsWithoutIssueLinks = new WeakSet<GitHubClient>();

/** A fine-grained personal access token cannot be granted access to checks. */
function isPermissionError(error: unknown): boolean {
  return hasStatus(error, 403) && !isRateLimitError(error);
}

/**
 * Reads the pull requests in `numbers`. The same requests find those of `headBranches`, and read the issues that
 * `issueNumbersByPull` lists for each.
 */
export async function readPulls(
  client: GitHubClient,
  numbers: number[],
  headBranches: string[] = [],
  issueNumbersByPull = new Map<number, number[]>(),
): Promise<{ pulls: Map<number, Pull>; pullsByBranch: Map<string, FoundPull[]> }> {
  const issueNumbers = [...new Set([...issueNumbersByPull.values()].flat())];
  const includesLinks = issueNumbers.length > 0 && !clientsWithoutIssueLinks.has(client);
  const fields = [
    ...numbers.map((number) => `pullRequest(number: ${number}) { ...Pull }`),
    ...headBranches.map(buildPullsByBranchField),
    ...issueNumbers.map((number) => buildMergeIssueField(number, includesLinks)),
  ];
  const usesFragment = numbers.length > 0;
  const fragment = `fragment Pull on PullRequest { ${PULL_FIELDS} ${clientsWithoutCheckAccess.has(client) ? "" : CHECK_FIELDS} }`;
  const results = await readRepositoryFields(client, fields, fragment, PULLS_PER_QUERY).catch((error) => {
    if (includesLinks && isUnsupportedSchemaError(error)) return void clientsWithoutIssueLinks.add(client);
    if (!usesFragment || !isPermissionError(error) || clientsWithoutCheckAccess.has(client)) throw error;
    return void clientsWithoutCheckAccess.add(client);
  });
  if (!results) return readPulls(client, numbers, headBranches, issueNumbersByPull);
  const pulls = results.slice(0, numbers.length).filter((pull) => pull !== null) as Pull[];
  for (const { state, headRef } of pulls)
    if (state === "OPEN" && headRef) await readRemainingContexts(client, headRef.target);
  const issues = results.slice(numbers.length + headBranches.length).filter((issue) => issue !== null) as MergeIssue[];
  for (const pull of pulls)
    pull.issues = issues.filter(({ number }) => issueNumbersByPull.get(pull.number)?.includes(number));
  const lists = results.slice(numbers.length) as ({ nodes: FoundPull[] } | null)[];
  return {
    pulls: new Map(pulls.map((pull) => [pull.number, pull])),
    pullsByBranch: new Map(
      headBranches.map((head, index) => [
        head,
        lists[index]?.nodes.filter((candidate) => !candidate.isCrossRepository) ?? [],
      ]),
    ),
  };
}

function buildPullsByBranchField(branch: string): string {
  return `pullRequests(headRefName: ${JSON.stringify(branch)}, last: 10) { nodes { ${FOUND_PULL_FIELDS} } }`;
}

/** List endpoints lag, so this reads by number the pull requests that are newer than everything listed. */
export async function readUnlistedPulls(client: GitHubClient): Promise<(FoundPull & { headRefName: string })[]> {
  const unlisted: (FoundPull & { headRefName: string })[] = [];
  for (let firstNumber = (await readLatestNumber(client)).latestNumber + 1; ; firstNumber += NUMBERS_PER_QUERY) {
    const fields = Array.from(
      { length: NUMBERS_PER_QUERY },
      (_, offset) =>
        `issueOrPullRequest(number: ${firstNumber + offset}) { __typename ... on PullRequest { ${FOUND_PULL_FIELDS} headRefName } }`,
    );
    const results = await readRepositoryFields<(typeof unlisted)[number]>(client, fields);
    unlisted.push(...results.flatMap((candidate) => (candidate?.isCrossRepository === false ? candidate : [])));
    if (results.slice(NUMBERS_PER_QUERY / 2).every((candidate) => candidate === null)) return unlisted;
  }
}

async function readRemainingContexts(client: GitHubClient, { oid, statusCheckRollup }: CommitChecks): Promise<void> {
  const firstPage = statusCheckRollup?.contexts;
  if (firstPage?.pageInfo.hasNextPage)
    firstPage.nodes.push(...(await readCheckContexts(client, oid, firstPage.pageInfo.endCursor)));
}

/** Reads all check runs and statuses of `commit`. */
export async function readCheckContexts(
  client: GitHubClient,
  commit: string,
  after: string | null = null,
): Promise<ContextPage["nodes"]> {
  const page = `contexts(first: 100, after: ${JSON.stringify(after)}) { ${CONTEXT_PAGE_FIELDS} }`;
  const [commitNode] = await readRepositoryFields<CommitChecks>(client, [
    `object(oid: "${commit}") { ... on Commit { statusCheckRollup { ${page} } } }`,
  ]);
  const contexts = commitNode?.statusCheckRollup?.contexts;
  if (!contexts?.pageInfo.hasNextPage) return contexts?.nodes ?? [];
  return [...contexts.nodes, ...(await readCheckContexts(client, commit, contexts.pageInfo.endCursor))];
}

/** Like `readCheckContexts`, but returns only the statuses if the token cannot read checks. */
export async function readAccessibleContexts(client: GitHubClient, commit: string): Promise<ContextPage["nodes"]> {
  return readCheckContexts(client, commit).catch(async (error) => {
    if (!isPermissionError(error)) throw error;
    const [commitNode] = await readRepositoryFields<{ status: { contexts: CommitStatus[] } | null }>(client, [
      `object(oid: "${commit}") { ... on Commit { status { contexts { ${STATUS_FIELDS} } } } }`,
    ]);
    return commitNode?.status?.contexts ?? [];
  });
}

/** Briefly after a push, `headRefOid` is still the previous commit. */
export function isHeadStale({ state, headRef, headRefOid }: Pull): boolean {
  return state === "OPEN" && (headRef?.target.oid ?? headRefOid) !== headRefOid;
}

export function isMergeabilityUnknown(pull: Pull): boolean {
  const { state, mergeable, mergeStateStatus } = pull;
  return isHeadStale(pull) || (state === "OPEN" && (mergeable === "UNKNOWN" || mergeStateStatus === "UNKNOWN"));
}

/**
 * Reads the pull requests in `numbers` again while their mergeability is unknown. GitHub starts to compute it on the
 * first request.
 */
export async function waitForMergeability(
  client: GitHubClient,
  pulls: Map<number, Pull>,
  numbers: number[],
): Promise<void> {
  for (let attempt = 1; attempt <= MAX_REREADS; attempt++) {
    const undecided = numbers.flatMap((number) => pulls.get(number) ?? []).filter(isMergeabilityUnknown);
    if (undecided.length === 0) return;
    await client.pause(2 * attempt);
    const refreshed = await readPulls(
      client,
      undecided.map(({ number }) => number),
      [],
      new Map(undecided.map(({ number, issues }) => [number, issues.map((issue) => issue.number)])),
    );
    for (const [number, pull] of refreshed.pulls) pulls.set(number, pull);
  }
}

/** Deleting a branch closes the pull requests that target it, and adds a timeline event to each at that time. */
export async function isClosedByBaseDeletion(client: GitHubClient, number: number): Promise<boolean> {
  const buildLastEventField = (type: string, name: string): string =>
    `timelineItems(last: 1, itemTypes: [${type}]) { nodes { ... on ${name} { createdAt } } }`;
  const eventFields = `deleted: ${buildLastEventField("BASE_REF_DELETED_EVENT", "BaseRefDeletedEvent")} ended: ${buildLastEventField("CLOSED_EVENT", "ClosedEvent")}`;
  type EventPage = { nodes: { createdAt: string }[] };
  type ClosedPull = { closedAt: string; baseRef: object | null; deleted: EventPage; ended: EventPage };
  const [pull] = await readRepositoryFields<ClosedPull>(client, [
    `pullRequest(number: ${number}) { closedAt baseRef { name } ${eventFields} }`,
  ]);
  if (!pull) return false;
  const hasEventAtCloseTime = ({ nodes }: EventPage): boolean =>
    nodes.some(({ createdAt }) => Math.abs(Date.parse(createdAt) - Date.parse(pull.closedAt)) < 10_000);
  // Until the timeline has the close event, the missing base branch is the only evidence.
  return hasEventAtCloseTime(pull.deleted) || (!hasEventAtCloseTime(pull.ended) && pull.baseRef === null);
}
