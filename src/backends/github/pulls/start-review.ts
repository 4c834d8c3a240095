// Starts the review of a pull request that a user opened.

import type { UnmanagedPullRecord } from "../../../schema/pull-records.ts";
import type { ItemSpec } from "../../../schema/results.ts";
import { InputError } from "../../../util/errors.ts";
import type { GitHubClient } from "../api/client.ts";
import { readRepositoryFields } from "../api/graphql.ts";
import {
  type AuthoredText,
  areEditsTrusted,
  createWriterPredicate,
  readUnapprovedEdits,
  type TitleRename,
} from "../edit-history.ts";
import type { PullsContext } from "./context.ts";
import type { ListedPull } from "./listing.ts";

interface ThreadText extends AuthoredText {
  title: string;
  body: string;
  renames: { pageInfo: { hasPreviousPage: boolean }; nodes: TitleRename[] };
}

type PullDescription = ThreadText & {
  closingIssuesReferences: { nodes: ((ThreadText & { repository: { nameWithOwner: string } }) | null)[] } | null;
};

const ACTOR_SELECTION = "{ login __typename }";
const TEXT_FIELDS = `number title body author ${ACTOR_SELECTION} editor ${ACTOR_SELECTION} lastEditedAt
  renames: timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
    pageInfo { hasPreviousPage } nodes { ... on RenamedTitleEvent { createdAt actor ${ACTOR_SELECTION} } } }`;

/** A review request approves the text as of `requestedAt`. */
async function isTextTrusted(
  client: GitHubClient,
  text: ThreadText,
  requestedAt: string | null = null,
): Promise<boolean> {
  const { pageInfo, nodes } = text.renames;
  const unreadRenames = pageInfo.hasPreviousPage ? nodes.slice(0, 1).map((oldest) => ({ ...oldest, actor: null })) : [];
  const edits = await readUnapprovedEdits(client, text, [...unreadRenames, ...nodes], requestedAt);
  const actors = edits.map(({ actor }) => actor);
  return areEditsTrusted(edits, await createWriterPredicate(client, actors), requestedAt);
}

/** Builds the spec from the trusted issues that the pull request closes or, if there are none, from its description. */
async function readReviewSpec(
  client: GitHubClient,
  number: number,
  requestedAt: string | undefined,
): Promise<ItemSpec> {
  const linkedIssuesField = `closingIssuesReferences(first: 20) { nodes { ${TEXT_FIELDS} repository { nameWithOwner } } }`;
  const [pull] = await readRepositoryFields<PullDescription>(client, [
    `pullRequest(number: ${number}) { ${TEXT_FIELDS} ${linkedIssuesField} }`,
  ]);
  if (!pull || !(await isTextTrusted(client, pull, requestedAt))) {
    throw new InputError("Someone without write access wrote or edited its text, and no review was asked for since.");
  }
  const issues: ThreadText[] = [];
  for (const issue of pull.closingIssuesReferences?.nodes ?? []) {
    const isSameRepository =
      issue?.repository.nameWithOwner.toLowerCase() === `${client.owner}/${client.repo}`.toLowerCase();
    if (isSameRepository && (await isTextTrusted(client, issue, requestedAt))) issues.push(issue);
  }
  const { parseDescription } = await import("../../../plans/plan.ts");
  const [firstSpec = parseDescription(pull), ...otherSpecs] = issues.map(parseDescription);
  return {
    ...firstSpec,
    body: [firstSpec.body, ...otherSpecs.map(({ title, body }) => `It also closes "${title}":\n\n${body}`)].join(
      "\n\n",
    ),
    criteria: [firstSpec, ...otherSpecs].flatMap(({ criteria }) => criteria),
    risk: "normal",
  };
}

/**
 * A new review starts from the findings of the previous one, so that the author does not get new findings indefinitely.
 */
async function formatPreviousFindings(context: PullsContext, run: string | undefined): Promise<string> {
  if (run === undefined) return "";
  const { rootItem, started } = (await context.open(run)).state;
  if (!rootItem.review.verdict) return started.spec;
  const findings = rootItem.review.verdict.findings.map(
    ({ severity, file, line, message }) => `- (${severity}) ${[file, line].filter(Boolean).join(":")} ${message}`,
  );
  const instruction =
    "An earlier commit of this pull request was reviewed. Check each of its findings first, and raise something new as blocking only if it is serious or is new in the code.";
  return findings.length > 0 ? [instruction, ...findings].join("\n") : "";
}

/**
 * Returns the run ID, or null if git does not have the commit yet. Throws `InputError` for a problem that a user must
 * fix.
 */
export async function startReview(
  context: PullsContext,
  pull: ListedPull,
  { requestedAt, run }: UnmanagedPullRecord,
): Promise<string | null> {
  const { number, baseRefName: branch, headRefOid } = pull;
  const spec = await readReviewSpec(context.client, number, requestedAt);
  const change = await context.branches.readPull(number, branch);
  if (change.head.commit !== headRefOid) return null;
  const request = `review:${number}:${headRefOid}:${run ?? "first"}`;
  return context.start({
    subject: { pull: number, spec, ...change },
    branch,
    spec: await formatPreviousFindings(context, run),
    request,
  });
}
