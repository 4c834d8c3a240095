import type { GitHubClient } from "../api/client.ts";
import { ignoreStatuses } from "../api/errors.ts";
import { isUnsupportedSchemaError, readRepositoryFields, runQuery } from "../api/graphql.ts";

const INACCESSIBLE_BLOCKER = "an issue that muster cannot see";

export interface Blocker {
  /** `#12`, `owner/repo#12` or `INACCESSIBLE_BLOCKER`. */
  name: string;
  completed: boolean;
}

type Resolution = { closed?: boolean; stateReason?: string | null; merged?: boolean } | null | undefined;

export interface DependencyLinks {
  issueDependenciesSummary: { blockedBy: number };
  blockedBy: { nodes: (({ number: number; repository: { nameWithOwner: string } } & Resolution) | null)[] };
}

const RESOLUTION_SELECTION = "{ ... on Issue { closed stateReason } ... on PullRequest { merged } }";
export const LINK_FIELDS = `issueDependenciesSummary { blockedBy }
  blockedBy(first: 50) { nodes { number closed stateReason repository { nameWithOwner } } }`;
const LINKS_FRAGMENT = `fragment links on Issue { ${LINK_FIELDS} }`;

function isCompleted(resolution: Resolution): boolean {
  return (
    resolution?.merged === true ||
    (resolution?.closed === true && (resolution.stateReason ?? "COMPLETED") === "COMPLETED")
  );
}

/** Converts `dependency`, from an issue's text or link, to the format of `Blocker.name`. */
export function normalizeBlockerName(client: GitHubClient, dependency: string): string {
  const [, repository = "", number] = /^(?:(.*)#)?(.*)$/.exec(dependency.toLowerCase()) ?? [];
  return `${repository === `${client.owner}/${client.repo}`.toLowerCase() ? "" : repository}#${number}`;
}

/**
 * Returns the blockers by issue number: those from GitHub's dependency links, and those that its text names in
 * `declared`.
 */
export async function readBlockers(
  client: GitHubClient,
  issues: { number: number; declared: string[] }[],
): Promise<Map<number, Blocker[]>> {
  const links = await readRepositoryFields<DependencyLinks>(
    client,
    issues.map(({ number }) => `issue(number: ${number}) { ...links }`),
    LINKS_FRAGMENT,
  ).catch((error) => {
    if (isUnsupportedSchemaError(error)) return [];
    throw error;
  });
  return combineBlockers(client, issues, links);
}

/** Like `readBlockers`, for `links` that are already read. They are in the order of `issues`. */
export async function combineBlockers(
  client: GitHubClient,
  issues: { number: number; declared: string[] }[],
  links: (Partial<DependencyLinks> | null)[],
): Promise<Map<number, Blocker[]>> {
  const completed = await readCompletedBlockers(client, [...new Set(issues.flatMap(({ declared }) => declared))]);
  return new Map(
    issues.map(({ number, declared }, index) => {
      const nodes = links[index]?.blockedBy?.nodes ?? [];
      const linked = nodes.filter((node) => node !== null);
      const blockers = new Map(declared.map((name) => [name, completed.has(name)]));
      for (const node of linked)
        blockers.set(
          normalizeBlockerName(client, `${node.repository.nameWithOwner}#${node.number}`),
          isCompleted(node),
        );
      const openCount = links[index]?.issueDependenciesSummary?.blockedBy ?? 0;
      if (nodes.includes(null) || openCount > linked.filter((node) => !node.closed).length)
        blockers.set(INACCESSIBLE_BLOCKER, false);
      return [number, [...blockers].map(([name, isDone]) => ({ name, completed: isDone }))];
    }),
  );
}

async function readCompletedBlockers(client: GitHubClient, names: string[]): Promise<Set<string>> {
  const localNames = names.filter((name) => /^#\d{1,9}$/.test(name));
  const resolutions = await readRepositoryFields<Resolution>(
    client,
    localNames.map((name) => `issueOrPullRequest(number: ${name.slice(1)}) ${RESOLUTION_SELECTION}`),
  );
  const completed = new Set(localNames.filter((_, index) => isCompleted(resolutions[index])));
  for (const name of names) {
    const [, owner, repo, number] = /^([\w.-]+)\/([\w.-]+)#(\d{1,9})$/.exec(name) ?? [];
    if (!owner) continue;
    const response = await runQuery<{ other: { blocker: Resolution } | null }>(
      client,
      `query($owner: String!, $repo: String!) { other: repository(owner: $owner, name: $repo) { blocker: issueOrPullRequest(number: ${number}) ${RESOLUTION_SELECTION} } }`,
      { owner, repo },
    ).catch(ignoreStatuses(403));
    if (isCompleted(response?.other?.blocker)) completed.add(name);
  }
  return completed;
}
