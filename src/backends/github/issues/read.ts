import { validateItemGraph } from "../../../engine/state/validate-graph.ts";
import type { IssueSpec } from "../../../plans/plan.ts";
import type { ItemSpec } from "../../../schema/results.ts";
import { InputError } from "../../../util/errors.ts";
import { LIMITS } from "../../../util/limits.ts";
import type { GitHubClient } from "../api/client.ts";
import { areEditsTrusted, createWriterPredicate, readUnapprovedEdits } from "../edit-history.ts";
import { type Blocker, normalizeBlockerName, readBlockers } from "./blockers.ts";
import type { IssueCache } from "./cache.ts";
import { filterTimeline, findLastEvent, type Issue, readThreads } from "./threads.ts";
import { formatTrustedComments, getUserCommentsAfter } from "./trust.ts";

export const COMMENTS_HEADING = "\n\n## Comments on the issue\n\n";

export interface ParsedIssue {
  issue: Issue;
  /** `depends_on` and `blocks` are those that the text declares, in the format of `Blocker.name`. */
  spec: IssueSpec;
}

export interface IssueParser {
  parseSpec(issue: Pick<Issue, "number" | "title" | "body">): IssueSpec;
  /** Omits the dependencies, so invalid ones cause no error. */
  parseText(issue: Issue): ItemSpec;
}

/** Imports the Markdown parser lazily, only when there is an issue to parse. */
export async function loadIssueParser(client: GitHubClient): Promise<IssueParser> {
  const { parseDescription, parseIssue } = await import("../../../plans/plan.ts");
  const normalizeNames = (ids: string[]): string[] => [...new Set(ids.map((id) => normalizeBlockerName(client, id)))];
  return {
    parseSpec(issue) {
      const spec = parseIssue(issue);
      return { ...spec, depends_on: normalizeNames(spec.depends_on), blocks: normalizeNames(spec.blocks) };
    },
    parseText: parseDescription,
  };
}

/**
 * Returns `issue` as an item spec, including the comments of users with write access. Returns null if its text is
 * untrusted.
 */
export async function readTrustedSpec(
  client: GitHubClient,
  issue: Issue,
  approvedAt: string | null,
): Promise<IssueSpec | null> {
  const comments = getUserCommentsAfter(issue, 0);
  const edits = await readUnapprovedEdits(client, issue, filterTimeline(issue, "RenamedTitleEvent"), approvedAt);
  const isWriter = await createWriterPredicate(
    client,
    [...edits, ...comments].map(({ actor }) => actor),
  );
  if (!areEditsTrusted(edits, isWriter, approvedAt)) return null;
  const spec = (await loadIssueParser(client)).parseSpec(issue);
  const commentText = formatTrustedComments(comments, isWriter);
  return commentText ? { ...spec, body: `${spec.body}${COMMENTS_HEADING}${commentText}` } : spec;
}

/** Returns the blockers by issue number. Blockers within `parsedIssues` need no request. */
export async function resolveBlockers(
  client: GitHubClient,
  parsedIssues: ParsedIssue[],
): Promise<Map<number, Blocker[]>> {
  const internalNames = new Set(parsedIssues.map(({ issue }) => `#${issue.number}`));
  const externalDependencies = parsedIssues.map(({ issue, spec }) => ({
    number: issue.number,
    declared: spec.depends_on.filter((name) => !internalNames.has(name)),
  }));
  const blockersByIssue = await readBlockers(client, externalDependencies);
  for (const { issue, spec } of parsedIssues) {
    blockersByIssue
      .get(issue.number)
      ?.push(...spec.depends_on.filter((name) => internalNames.has(name)).map((name) => ({ name, completed: false })));
    for (const name of spec.blocks.filter((blocked) => internalNames.has(blocked)))
      blockersByIssue.get(Number(name.slice(1)))?.push({ name: `#${issue.number}`, completed: false });
  }
  return blockersByIssue;
}

/** Builds the items of a run of `parsedIssues`. `blockedBy` lists each one's incomplete blockers outside the run. */
export function buildItemSpecs<R extends ParsedIssue>(
  parsedIssues: R[],
  blockers: Map<number, Blocker[]>,
): (R & { item: ItemSpec; blockedBy: string[] })[] {
  const internalNames = new Set(parsedIssues.map(({ issue }) => `#${issue.number}`));
  return parsedIssues.map((parsedIssue) => {
    const issueBlockers = blockers.get(parsedIssue.issue.number) ?? [];
    const depends_on = [
      ...new Set(issueBlockers.filter(({ name }) => internalNames.has(name)).map(({ name }) => name.slice(1))),
    ];
    const blockedBy = [
      ...new Set(
        issueBlockers.filter(({ name, completed }) => !internalNames.has(name) && !completed).map(({ name }) => name),
      ),
    ];
    const { blocks: _, ...spec } = parsedIssue.spec;
    return { ...parsedIssue, item: { ...spec, depends_on }, blockedBy };
  });
}

/** Listing an issue in `numbers` approves its text as of the time that `getRequestTime` returns. */
export async function readIssues(
  { client, intakeIssues }: IssueCache,
  numbers: readonly number[],
  getRequestTime: () => Promise<string>,
): Promise<ItemSpec[]> {
  if (numbers.length > LIMITS.items)
    throw new InputError(`There are ${numbers.length} issues, and a run takes at most ${LIMITS.items}. Split them.`);
  const threads = await readThreads(
    client,
    numbers.filter((number) => number < 2 ** 31),
  );
  const hasEdits = [...threads.values()].some(
    (thread) => thread.kind === "Issue" && (thread.lastEditedAt || findLastEvent(thread, "RenamedTitleEvent")),
  );
  const approvedAt = hasEdits ? await getRequestTime() : "";
  const parsedIssues: ParsedIssue[] = [];
  for (const number of new Set(numbers)) {
    const issue = threads.get(number);
    if (!issue) throw new InputError(`${client.owner}/${client.repo} has no issue #${number} that this token can see.`);
    if (issue.kind !== "Issue") throw new InputError(`#${number} is a pull request. Name issues only.`);
    if (issue.closed) throw new InputError(`Issue #${number} is closed. Reopen it, or leave it out.`);
    const spec = await readTrustedSpec(client, issue, approvedAt);
    if (!spec)
      throw new InputError(
        `Someone without write access edited issue #${number} after this run was asked for. Read it, then ask again.`,
      );
    parsedIssues.push({ issue, spec });
  }
  const items = buildItemSpecs(parsedIssues, await resolveBlockers(client, parsedIssues));
  const blockedItems = items.filter(({ blockedBy }) => blockedBy.length > 0).slice(0, 20);
  if (blockedItems.length > 0) {
    const messages = blockedItems.map(
      ({ issue, blockedBy }) =>
        `Issue #${issue.number} depends on ${blockedBy.join(" and ")}, which is neither completed nor among the items.`,
    );
    throw new InputError(`${messages.join(" ")} Add what is missing, or remove the dependency.`);
  }
  const specs = items.map(({ item }) => item);
  const problem = validateItemGraph(specs, (id) => `#${id}`);
  if (problem) throw new InputError(`These issues cannot be run: ${problem.message}.`);
  for (const { issue } of parsedIssues) intakeIssues.set(issue.number, { ...issue, approvedAt });
  return specs;
}
