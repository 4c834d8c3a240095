// Determines who wrote or edited the title and body of an issue or pull request, and whether that text may be used in a
// prompt.
import { type Actor, hasWriteAccess, isBot } from "./api/access.ts";
import type { GitHubClient } from "./api/client.ts";
import { readRepositoryFields } from "./api/graphql.ts";

/** GitHub drops the oldest edits of a longer history. */
const MAX_EDITS = 100;
const HISTORY_SELECTION = `{ createdAt includesCreatedEdit
  userContentEdits(first: ${MAX_EDITS}) { totalCount nodes { editedAt editor { __typename login } } } }`;

export type IsWriter = (actor: Actor) => boolean;

export interface TextEdit {
  actor: Actor;
  /** Null for the initial text. */
  at: string | null;
}

export interface AuthoredText {
  number: number;
  author: Actor;
  editor: Actor;
  lastEditedAt: string | null;
}

export interface TitleRename {
  actor: Actor;
  createdAt: string;
}

interface EditHistory {
  createdAt: string;
  includesCreatedEdit: boolean;
  userContentEdits: { totalCount: number; nodes: ({ editedAt: string; editor: Actor } | null)[] | null } | null;
}

/** Looks up the permissions of `actors` and returns a predicate for synchronous code. */
export async function createWriterPredicate(client: GitHubClient, actors: Actor[]): Promise<IsWriter> {
  const writers = new Set<string | undefined>();
  for (const actor of actors) if (await hasWriteAccess(client, actor)) writers.add(actor?.login);
  return (actor) => !isBot(actor) && writers.has(actor?.login);
}

function isCoveredByApproval({ at }: TextEdit, approvedAt: string | null): boolean {
  return approvedAt !== null && (at === null || at < approvedAt);
}

/** Checks every edit and not only the last, because an edit may keep any part of the previous text. */
export function areEditsTrusted(edits: TextEdit[], isWriter: IsWriter, approvedAt: string | null): boolean {
  return edits.every((edit) => isCoveredByApproval(edit, approvedAt) || isWriter(edit.actor));
}

/**
 * Returns the edits that an approval at `approvedAt` does not cover. Sends a request only if the body was edited after
 * it.
 */
export async function readUnapprovedEdits(
  client: GitHubClient,
  { number, author, editor, lastEditedAt }: AuthoredText,
  renames: TitleRename[],
  approvedAt: string | null,
): Promise<TextEdit[]> {
  const creationAndRenames = [
    { actor: author, at: null },
    ...renames.map(({ actor, createdAt }) => ({ actor, at: createdAt })),
  ];
  const lastEdit = { actor: editor, at: lastEditedAt };
  const bodyEdits =
    lastEditedAt && !isCoveredByApproval(lastEdit, approvedAt)
      ? [lastEdit, ...(await readBodyEdits(client, number, lastEdit))]
      : [];
  return [...creationAndRenames, ...bodyEdits].filter((edit) => !isCoveredByApproval(edit, approvedAt));
}

/** Represents a gap in the history as an edit with a null `actor`, at the latest time at which the gap can be. */
async function readBodyEdits(client: GitHubClient, number: number, lastEdit: TextEdit): Promise<TextEdit[]> {
  const [history] = await readRepositoryFields<EditHistory>(client, [
    `issueOrPullRequest(number: ${number}) { ... on Issue ${HISTORY_SELECTION} ... on PullRequest ${HISTORY_SELECTION} }`,
  ]);
  if (!history?.userContentEdits?.nodes) return [{ ...lastEdit, actor: null }];
  const { nodes, totalCount } = history.userContentEdits;
  // GitHub lists edits newest first, and includes the initial text as an edit.
  const edits = nodes.map((edit) => ({ actor: edit?.editor, at: edit?.editedAt ?? lastEdit.at }));
  const isComplete = totalCount === nodes.length;
  if (isComplete && history.includesCreatedEdit && edits.at(-1)?.at === history.createdAt) edits.pop();
  return isComplete && totalCount < MAX_EDITS ? edits : [...edits, { ...(edits.at(-1) ?? lastEdit), actor: null }];
}
