import { stripVTControlCharacters } from "node:util";

const OSC_INTRODUCER = "\u001B]";
const OSC_TERMINATORS = ["\u0007", "\u001B\\", "\u009C"];
// biome-ignore lint/suspicious/noControlCharactersInRegex: these two characters introduce an escape sequence.
const OVERLONG_SEQUENCE_INTRODUCER = /[\u001B\u009B](?=[[\]()#;:?\d]{256})/g;

/**
 * Removes ANSI escape sequences in linear time. `stripVTControlCharacters` alone scans to the end of the text for each
 * OSC sequence that has no terminator, and overflows the stack on a sequence with millions of parameters.
 */
export function stripEscapeSequences(input: string): string {
  const text = input.replace(OVERLONG_SEQUENCE_INTRODUCER, "\uFFFD");
  const lastTerminatorIndex = Math.max(...OSC_TERMINATORS.map((terminator) => text.lastIndexOf(terminator)));
  const unclosedIndex = text.indexOf(OSC_INTRODUCER, lastTerminatorIndex);
  if (unclosedIndex === -1) return stripVTControlCharacters(text);
  const parts = [text.slice(0, unclosedIndex), ...text.slice(unclosedIndex).split(OSC_INTRODUCER)];
  return parts.map((part) => stripVTControlCharacters(part)).join("");
}

/** Removes escape sequences, control characters and bidirectional overrides. Normalizes line endings to `\n`. */
export function stripControlCharacters(text: string): string {
  return stripEscapeSequences(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, "");
}

/** Returns at most `maxLength` characters, ending in an ellipsis if `text` was truncated. */
export function truncateWithEllipsis(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${takeTextPrefix(text, maxLength - 1).trimEnd()}…`;
}

/** Returns the first `maxLength` characters of `text`, without splitting a surrogate pair. */
export function takeTextPrefix(text: string, maxLength: number): string {
  return text.slice(0, Math.max(maxLength, 0)).replace(/[\uD800-\uDBFF]$/, "");
}

export function toSingleLine(text: string, maxLength = Infinity): string {
  return truncateWithEllipsis(stripControlCharacters(text).replace(/\s+/g, " ").trim(), maxLength);
}

/** The Actions runner interprets `##[` anywhere in a line, and `::` after leading whitespace. */
export function escapeWorkflowCommands(text: string): string {
  return text.replaceAll("##[", "## [").replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, "$1: ");
}
