import { parseSlashCommand } from "../commands.ts";
import type { IsWriter } from "../edit-history.ts";
import { hasMarker } from "./record.ts";
import { filterTimeline, type Thread, type TimelineEventOf } from "./threads.ts";

/** Returns the users' comments with a database ID above `commentId`, excluding commands. */
export function getUserCommentsAfter(thread: Thread, commentId: number): TimelineEventOf<"IssueComment">[] {
  return filterTimeline(thread, "IssueComment").filter(
    ({ fullDatabaseId, body }) => Number(fullDatabaseId) > commentId && !hasMarker(body) && !parseSlashCommand(body),
  );
}

/** Formats those of `comments` whose authors have write access, without HTML comments, which GitHub hides. */
export function formatTrustedComments(comments: TimelineEventOf<"IssueComment">[], isWriter: IsWriter): string {
  return comments
    .filter(({ actor }) => isWriter(actor))
    .map(
      ({ actor, body }) =>
        `${actor?.login} commented:\n${body
          .replace(/<!--.*?(?:-->|$)/gs, "")
          .replaceAll("\r\n", "\n")
          .trim()}`,
    )
    .join("\n\n");
}
