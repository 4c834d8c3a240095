import { stripControlCharacters, toSingleLine, truncateWithEllipsis } from "../util/text.ts";

export const MAX_MESSAGE_LENGTH = 5000;
/** GitHub's limit for the title of an issue or a pull request. */
const MAX_SUBJECT_LENGTH = 256;

const DIRECTION_MARKS = /[\u061C\u200E\u200F]/g;
const CLOSING_KEYWORD = /\b(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+)(?=\S*#\d|GH-\d|https?:)/gi;
/** Does not match a scoped package such as `@types/node`. */
const USER_MENTION = /(?<!\w)@(?=\w)(?![\w.-]+\/\w)/g;
const CI_SKIP_DIRECTIVE = /\[((?:skip|no)[ -]\w+|\w+ skip)\]/gi;
/** Trailers that GitHub or a release tool acts on, wherever they are. */
const ACTIVE_TRAILER = /^([^\S\n]*(?:[\w-]+-by|skip-checks|breaking[ -]change))[^\S\n]*:[^\S\n]*/gim;
/** Any line that git parses as a trailer, except a URL or a `scope::name`. */
const TRAILER = /^([a-z\d-]+)[ \t]*:(?!:|\/\/)[ \t]*/gim;

/**
 * Makes `text` safe as a commit message of at most `MAX_MESSAGE_LENGTH` characters. Its first line is the subject. The
 * result has no control or bidirectional character, trailer, mention, issue-closing keyword or CI skip directive.
 */
export function sanitizeCommitMessage(text: string): string {
  const [subject = "", ...bodyLines] = stripControlCharacters(text.slice(0, 2 * MAX_MESSAGE_LENGTH))
    .toWellFormed()
    .replace(DIRECTION_MARKS, "")
    .trim()
    .replace(CLOSING_KEYWORD, "$1$2issue ")
    .replace(USER_MENTION, "@ ")
    .replace(CI_SKIP_DIRECTIVE, "($1)")
    .replace(ACTIVE_TRAILER, "$1 - ")
    .split("\n");
  const body = bodyLines.join("\n").trim().replace(TRAILER, "$1 - ");
  return truncateWithEllipsis(`${toSingleLine(subject, MAX_SUBJECT_LENGTH)}\n\n${body}`.trim(), MAX_MESSAGE_LENGTH);
}
