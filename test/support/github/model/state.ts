// The state of the fake GitHub. Tests may read all of it, and write the fields marked as settings.
import type { Git } from "../git.ts";

export type Role = "admin" | "maintain" | "write" | "triage" | "read";
export type Permissions = Record<string, "read" | "write" | "none">;

/** The authenticated actor: a workflow's GITHUB_TOKEN, an App installation, or a user. */
export type Caller = {
  kind: "actions" | "app" | "user";
  login: string;
  /** If omitted, a user's token has all the permissions of the user. */
  permissions?: Permissions;
  repos?: Repo[];
  expiresAt?: number;
};

export type Label = { id: number; name: string; color: string; description: string | null };
export type AuthoredContent = {
  id: number;
  author: string;
  body: string;
  createdAt: number;
  updatedAt: number;
} & EditHistory;
type EditHistory = { editedAt?: number; editor?: string; edits?: { at: number; by: string }[] };
type Reaction = { id: number; author: string; content: string; createdAt: number };
export type Comment = AuthoredContent & { issue: Issue; reactions: Reaction[] };
export type IssueEvent = {
  id: number;
  event: string;
  actor: string;
  createdAt: number;
  label?: Label;
  rename?: { from: string; to: string };
  reason?: string | null;
  commit?: string;
  closer?: Issue;
};

export type Issue = AuthoredContent & {
  repo: Repo;
  number: number;
  title: string;
  state: "open" | "closed";
  reason: string | null;
  closedAt: number | null;
  labels: Label[];
  comments: Comment[];
  reactions: Reaction[];
  events: IssueEvent[];
  parent: Issue | null;
  subIssues: Issue[];
  blockedBy: Issue[];
  pull?: Pull;
  locked?: boolean;
  deleted?: boolean;
};

export type PullIssue = Issue & { pull: Pull };
type Pull = {
  head: string;
  base: string;
  headSha: string;
  /** As on GitHub, this is updated only when the pull request itself changes. */
  baseSha: string;
  draft: boolean;
  /** The owner of the head repository, if that is a fork. */
  fork: string | null;
  merged: { sha: string; at: number; by: string } | null;
  reviews: Review[];
  /** The number of further reads that report mergeability as unknown. */
  unknownReads: number;
  /** A setting: the number of the native stack that contains the pull request. */
  stack?: number;
};
export type Review = AuthoredContent & { state: string; commit: string; comments: ReviewComment[] };
type ReviewComment = AuthoredContent & { path: string; line: number };

export type CheckRun = {
  id: number;
  sha: string;
  name: string;
  /** The slug of the App that created the check run. */
  app: string;
  suite: number;
  status: string;
  conclusion: string | null;
  externalId: string;
  detailsUrl: string | null;
  output: { title?: string; summary?: string; text?: string };
  annotations: { path: string; start_line: number; end_line: number; annotation_level: string; message: string }[];
  actions: { label: string; description: string; identifier: string }[];
  createdAt: number;
  completedAt: number | null;
  /** Set for the check run of an Actions job. The job has the same id. */
  job?: { run: WorkflowRun; steps: { name: string; conclusion: string }[]; log: string };
};
type Status = {
  id: number;
  sha: string;
  context: string;
  state: string;
  description: string | null;
  targetUrl: string | null;
  author: string;
  createdAt: number;
};

export type WorkflowRun = {
  id: number;
  repo: Repo;
  name: string;
  path: string;
  /** The parsed workflow file. */
  workflow: object;
  event: string;
  payload: object;
  inputs: Record<string, unknown>;
  actor: string;
  ref: string;
  sha: string;
  pull?: PullIssue;
  /** The length of the chain of `workflow_run` events that triggered this run. */
  depth: number;
  status: "queued" | "in_progress" | "completed";
  conclusion: string | null;
  createdAt: number;
};

export type Rules = { checks?: string[]; upToDate?: boolean; queue?: boolean; approvals?: number };
export type Settings = {
  private: boolean;
  defaultBranch: string;
  mergeMethods: string[];
  deleteBranchOnMerge: boolean;
  actionsMayOpenPulls: boolean;
  /** Keyed by branch name. */
  rules: Record<string, Rules>;
  /** The number of reads that return `mergeable: null` after each change to a pull request. */
  mergeableDelay: number;
  /** Pushes to refs that match this shell pattern are rejected. */
  refuseRefs?: string;
  secrets: Record<string, string>;
  vars: Record<string, string>;
};

export type Repo = {
  site: GitHubState;
  id: number;
  owner: string;
  name: string;
  fullName: string;
  git: Git;
  settings: Settings;
  roles: Map<string, Role>;
  /** The refs as of the last `processRefChanges` call. */
  refs: Map<string, string>;
  labels: Label[];
  /** Issues and pull requests, at index `number - 1`. */
  issues: Issue[];
  checkRuns: CheckRun[];
  statuses: Status[];
  runs: WorkflowRun[];
  queue: { pull: PullIssue; branch: string; sha: string; baseSha: string; by: Caller }[];
  /** A setting: the state of all workflows in the repository. */
  workflowState?: "disabled_inactivity";
  asyncMerges: Map<string, object>;
  pushes: { login: string; refs: string[] }[];
};

export type Delivery = { id: string; name: string; repo: Repo; caller: Caller; payload: Record<string, unknown> };
export type LoggedRequest = {
  method: string;
  path: string;
  /** `POST /repos/{owner}/{repo}/issues`, or `POST /graphql`. */
  route: string;
  body: unknown;
  write: boolean;
  login: string | null;
  status: number;
  /** The rate limit cost of a GraphQL request. */
  points?: number;
};

/** `lost_answer` applies the write and then returns 502; `error` returns 502 without applying it. */
export type Fault = "lost_answer" | "error" | "rate_limit" | "secondary_limit" | "expired";

export type GitHubState = {
  url: string;
  enterprise: boolean;
  validate: boolean;
  now(): number;
  nextId(): number;
  repos: Map<string, Repo>;
  tokens: Map<string, Caller>;
  app: { id: number; slug: string; permissions: Permissions; readonly privateKey: string };
  installations: { id: number; owner: string }[];
  /** Every API request, in order. */
  requests: LoggedRequest[];
  /** Every webhook event, in order, including dropped and delayed ones. */
  deliveries: Delivery[];
  /** Delivery attempts to the App's webhook. `status` is 0 if there was no response. */
  attempts: { id: number; delivery: Delivery; status: number; at: number }[];
  /**
   * Requests and responses that violate GitHub's published schemas, and uses of features that the fake does not model.
   */
  violations: string[];
  listeners: ((delivery: Delivery) => void)[];
  delayed: Delivery[];
  /** Settings. */
  tokenLifeMs: number;
  listLagMs: number;
  pageSize: number;
  /** GraphQL fields, such as `ClosedEvent.closer`, that return an error with the given status. */
  refusedFields: Map<string, 403 | 404>;
  faultFor(request: LoggedRequest): Fault | undefined;
  eventFaultFor(delivery: Delivery): "drop" | "double" | "delay" | undefined;
};

/** An error response. */
export class ApiError extends Error {
  status: number;
  more: object;
  headers: Record<string, string>;
  constructor(status: number, message: string, more = {}, headers = {}) {
    super(message);
    this.status = status;
    this.more = more;
    this.headers = headers;
  }
}

export const createValidationError = (...errors) => new ApiError(422, "Validation Failed", { errors });

export function requireFound<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new ApiError(404, "Not Found");
  return value;
}

export function validateLength(resource: string, field: string, text: string | null | undefined, maxLength: number) {
  if (!text || text.length <= maxLength || [...text].length <= maxLength) return;
  throw createValidationError({
    resource,
    field,
    code: "custom",
    message: `${field} is too long (maximum is ${maxLength} characters)`,
  });
}

export function createAuthoredContent(site: GitHubState, author: string, body: string): AuthoredContent {
  return { id: site.nextId(), author, body, createdAt: site.now(), updatedAt: site.now() };
}

export function requireIssue(repo: Repo, number: number | string): Issue {
  const issue = requireFound(repo.issues[Number(number) - 1]);
  if (issue.deleted) throw new ApiError(410, "This issue was deleted");
  return issue;
}

export const listRepoPulls = (repo: Repo) => repo.issues.filter((issue) => issue.pull) as PullIssue[];
export const listOpenRepoPulls = (repo: Repo) => listRepoPulls(repo).filter((issue) => issue.state === "open");
export const requirePull = (repo: Repo, number) =>
  requireFound(listRepoPulls(repo).find((issue) => issue.number === Number(number)));
export const getBranchTip = (repo: Repo, branch: string) => repo.refs.get(`refs/heads/${branch}`);
export const listAllIssues = (site: GitHubState) => [...site.repos.values()].flatMap((repo) => repo.issues);

/** Resolves a branch name, ref or commit id to a commit id. */
export function resolveCommitish(repo: Repo, name: string): string | undefined {
  const refTarget = getBranchTip(repo, name) ?? repo.refs.get(name) ?? repo.refs.get(`refs/${name}`);
  return refTarget ?? (/^[0-9a-f]{40}$/.test(name) ? repo.git.commit(name)?.sha : undefined);
}

/** Returns the `entities` that a list endpoint shows: those that are not deleted and are at least `listLagMs` old. */
export function filterListed<T extends { createdAt: number; deleted?: boolean }>(
  site: GitHubState,
  entities: T[],
): T[] {
  return entities.filter((entity) => !entity.deleted && entity.createdAt <= site.now() - site.listLagMs);
}
