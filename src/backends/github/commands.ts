import type { Reactions } from "../../schema/issue-records.ts";
import type { GitHubClient } from "./api/client.ts";
import { isServerError } from "./api/errors.ts";
import { streamMutations } from "./api/graphql.ts";

export interface SlashCommand {
  /** In lower case; empty for a bare `/muster`. */
  verb: string;
  text: string;
}

/** Matches only at the start of `body`, so that quoting or describing a command has no effect. */
export function parseSlashCommand(body: string): SlashCommand | null {
  const [match, verb = "", text = ""] = /^\s*\/muster(?=\s|$)\s*([^\s:]*):?(.*)$/is.exec(body) ?? [];
  return match === undefined ? null : { verb: verb.toLowerCase(), text: text.replaceAll("\r\n", "\n").trim() };
}

/**
 * Adds a reaction to each command that shows whether it succeeded. Returns the comment IDs that need no retry.
 * Idempotent, because GitHub ignores a duplicate reaction.
 */
export async function addCommandReactions(
  client: GitHubClient,
  reactions: Reactions,
  signal?: AbortSignal,
): Promise<Set<string>> {
  const mutations = Object.entries(reactions).map(([subjectId, succeeded]) => ({
    name: "addReaction",
    input: { subjectId, content: succeeded ? "THUMBS_UP" : "CONFUSED" },
  }));
  const acknowledgedIds = new Set<string>();
  for await (const [{ input }, result] of streamMutations(client, mutations, signal)) {
    if (isServerError(result)) throw result;
    acknowledgedIds.add(input.subjectId);
  }
  return acknowledgedIds;
}
