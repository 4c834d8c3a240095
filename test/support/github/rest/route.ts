import type { Caller, GitHubState, Repo } from "../model/state.ts";

/** `path` and `query` hold the decoded parameters. */
type RouteContext = {
  site: GitHubState;
  repo: Repo;
  caller: Caller;
  path: Record<string, string>;
  query: Record<string, string>;
  body;
};

/** Handlers keyed by `METHOD ~/path scope`, where `~` is the repository path and `scope` is the required permission. */
export type Routes = Record<string, (call: RouteContext) => unknown>;

/** A response with an explicit status. The default is the operation's first status. */
export class Reply {
  status: number;
  body: unknown;
  headers: Record<string, string>;
  constructor(status: number, body?: unknown, headers = {}) {
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

/** A list to paginate. `wrap` builds the enclosing object, for endpoints that have one. */
export class Page {
  items: unknown[];
  toJson: (item) => unknown;
  wrap: (items: unknown[], total_count: number) => unknown;
  constructor(items, toJson = (item) => item, wrap = (page, _total) => page) {
    this.items = items;
    this.toJson = toJson;
    this.wrap = wrap;
  }
}

export const wrapInKey = (key: string) => (items, total_count) => ({ total_count, [key]: items });

export const filterUpdatedSince = (entities, query) =>
  entities.filter((entity) => !query.since || entity.updatedAt >= Date.parse(query.since));

export function sortByQuery(entities, { sort = "created", direction }, defaultDirection: "asc" | "desc") {
  const key = sort === "updated" ? "updatedAt" : "createdAt";
  const ascending = entities.toSorted((a, b) => a[key] - b[key] || a.id - b.id);
  return (direction ?? defaultDirection) === "asc" ? ascending : ascending.reverse();
}

export const filterByState = (issues, { state = "open" }) =>
  issues.filter((issue) => ["all", issue.state].includes(state));
export const findById = (entities, id) => entities.find((entity) => entity.id === Number(id));
