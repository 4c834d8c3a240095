// Reads the properties of an issue that can block a merge.
import type { IssueFacts } from "../../../engine/landing/objections.ts";
import { InputError } from "../../../util/errors.ts";
import type { GitHubClient } from "../api/client.ts";
import { combineBlockers, type DependencyLinks, LINK_FIELDS } from "./blockers.ts";
import { loadIssueParser } from "./read.ts";
import { hashIssueText } from "./record.ts";
import type { Issue } from "./threads.ts";

/** Has no dependency links if the server does not support them. */
export type MergeIssue = Pick<Issue, "number" | "title" | "body" | "closed" | "lastEditedAt" | "labels"> &
  Partial<DependencyLinks>;

export function buildMergeIssueField(number: number, includesLinks: boolean): string {
  const fields = "number title body closed lastEditedAt labels(first: 100) { nodes { name } }";
  return `issue(number: ${number}) { ${fields} ${includesLinks ? LINK_FIELDS : ""} }`;
}

/** Returns the facts by issue number. Sends a request only if an edited text declares a dependency. */
export async function readIssueFacts(client: GitHubClient, issues: MergeIssue[]): Promise<Map<number, IssueFacts>> {
  const declarations = await Promise.all(
    issues.map(async (issue) => ({ number: issue.number, declared: await parseEditedDependencies(client, issue) })),
  );
  const blockers = await combineBlockers(client, declarations, issues);
  return new Map(
    issues.map((issue) => [
      issue.number,
      {
        number: issue.number,
        isClosed: issue.closed,
        labels: issue.labels.nodes.map(({ name }) => name),
        textDigest: hashIssueText(issue),
        openBlockers: (blockers.get(issue.number) ?? []).flatMap(({ name, completed }) => (completed ? [] : name)),
      },
    ]),
  );
}

/** The dependencies of a text that was never edited were resolved before the item started. */
async function parseEditedDependencies(client: GitHubClient, issue: MergeIssue): Promise<string[]> {
  if (issue.lastEditedAt === null) return [];
  const parser = await loadIssueParser(client);
  try {
    return parser.parseSpec(issue).depends_on;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
