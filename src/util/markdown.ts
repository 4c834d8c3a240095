import { stripControlCharacters, takeTextPrefix, toSingleLine } from "./text.ts";

const WORD_OR_SYMBOL = /[\w@#]+(?:[./:%?=+~-]+[\w@#]+)*|[\\`*~[\]<>&|$!]|(?<=www)\.|:(?=\/\/)/gi;
// GitHub detects mentions and references after resolving escapes, so only a code span disables them.
const AUTOLINK_PATTERN = /@\w|#\d|\bGH-\d|:\/\/|www\./i;
const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;", "`": "&#96;" };
// An invisible character that breaks a pattern match. A code fence has no effect in a squash commit's message or on a
// search for a marker.
const WORD_JOINER = "\u2060";
const CLOSING_KEYWORD = /\b(clos|fi|resolv)(?=(?:e[sd]?|x(?:e[sd])?):?\s+(?:[\w./-]{0,200}#\d|GH-\d|https?:))/gi;
const TRUNCATION_NOTE = "_Cut here for size. `muster report --html` has the rest._";

function escapeWord(word: string): string {
  if (AUTOLINK_PATTERN.test(word)) return `\`${word}\``;
  return ENTITIES[word] ?? word.replace(/^[.:]|[\\*~[\]|$!#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");
}

/** Escapes untrusted `text` as one line, for a paragraph, a heading or a table cell. */
export function escapeInlineMarkdown(text: string, maxLength = Infinity): string {
  return toSingleLine(text, maxLength)
    .replace(WORD_OR_SYMBOL, escapeWord)
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

function sanitizeKeywords(text: string): string {
  return text
    .replaceAll("<!--", `<!${WORD_JOINER}--`)
    .replaceAll("##[", "## [")
    .replace(CLOSING_KEYWORD, `$1${WORD_JOINER}`);
}

function createBacktickFence(text: string, minLength: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
  return "`".repeat(Math.max(minLength, longestRun + 1));
}

/** Formats `text` as a code span. In a table cell, `formatTable` escapes its pipes. */
export function formatCodeSpan(text: string): string {
  const line = sanitizeKeywords(toSingleLine(text)) || " ";
  const backticks = createBacktickFence(line, 1);
  return backticks.length > 1 ? `${backticks} ${line} ${backticks}` : `${backticks}${line}${backticks}`;
}

/** Formats untrusted `text` as a code block of at most `maxLength` characters. The result must start a line. */
export function formatCodeBlock(text: string, maxLength = 4000): string {
  // Splits long runs of backticks, to bound the length of the fence.
  const sanitized = sanitizeKeywords(stripControlCharacters(text).trimEnd()).replace(/`{8}(?=`)/g, `$&${WORD_JOINER}`);
  const content =
    sanitized.length + 20 <= maxLength
      ? sanitized
      : `${truncateAtLineEnd(sanitized, maxLength - 60)}\n… (cut: ${sanitized.length} characters in all)`;
  const fence = createBacktickFence(content, 3);
  return `${fence}\n${content}\n${fence}`;
}

/** Formats untrusted `text` as a block quote, which wraps where a code block would scroll. */
export function formatQuote(text: string, maxLength = 4000): string {
  const sanitized = stripControlCharacters(text).trim();
  const lines = (sanitized.length > maxLength ? truncateAtLineEnd(sanitized, maxLength) : sanitized).split(/\n+/);
  return joinBlocks(
    lines.map((line) => `> ${escapeInlineMarkdown(line)}`).join("  \n"),
    sanitized.length > maxLength && TRUNCATION_NOTE,
  );
}

function truncateAtLineEnd(text: string, maxLength: number): string {
  const end = text.lastIndexOf("\n", maxLength);
  return end > maxLength / 2 ? text.slice(0, end) : takeTextPrefix(text, maxLength);
}

/**
 * Truncates `markdown` to `maxLength` characters at a line end. Drops a partial diagram, closes open blocks and appends
 * `TRUNCATION_NOTE`.
 */
export function truncateMarkdown(markdown: string, maxLength: number): string {
  if (markdown.length <= maxLength) return markdown;
  const keptLines: string[] = [];
  let fence: { backticks: string; isDiagram: boolean; startIndex: number } | null = null;
  let openDetailsCount = 0;
  let remainingLength = maxLength - TRUNCATION_NOTE.length - 2;
  for (const line of markdown.split("\n")) {
    const [, backticks, info] = /^(`{3,})([^`]*)$/.exec(line) ?? [];
    const opensFence: boolean = !fence && backticks !== undefined;
    const closesFence = fence && backticks !== undefined && info === "" && backticks.length >= fence.backticks.length;
    const depthChange = fence ? 0 : line.split("<details").length - line.split("</details>").length;
    // The length of a block's closing delimiter is reserved when the block opens.
    const requiredLength =
      (closesFence ? 0 : line.length + 1) * (opensFence ? 2 : 1) + depthChange * "\n\n</details>".length;
    if (requiredLength > remainingLength) {
      // A partial line is safe only if it cannot end inside a code span or a tag.
      const safePrefix = fence ? line : (/^[^`<|]*/.exec(line)?.[0] ?? "");
      if (line.length > maxLength / 2) keptLines.push(takeTextPrefix(safePrefix, remainingLength - 1));
      break;
    }
    remainingLength -= requiredLength;
    if (opensFence && backticks) fence = { backticks, isDiagram: info === "mermaid", startIndex: keptLines.length };
    else if (closesFence) fence = null;
    openDetailsCount += depthChange;
    keptLines.push(line);
  }
  if (fence?.isDiagram) keptLines.length = fence.startIndex;
  else if (fence) keptLines.push(fence.backticks);
  return `${keptLines.join("\n").trimEnd()}${"\n\n</details>".repeat(Math.max(openDetailsCount, 0))}\n\n${TRUNCATION_NOTE}`;
}

/** Cells must already be Markdown. Columns from index `firstNumericColumn` on are right-aligned. */
export function formatTable(header: string[], rows: string[][], firstNumericColumn = Infinity): string {
  const delimiterRow = header.map((_, column) => (column >= firstNumericColumn ? "--:" : "---"));
  const formatRow = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, "\\|")).join(" | ")} |`;
  return [header, delimiterRow, ...rows].map(formatRow).join("\n");
}

/** `title` is not escaped, so it must be trusted text. */
export function formatDetails(title: string, markdown: string): string {
  return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}

/** Joins the non-empty `parts` with blank lines. */
export function joinBlocks(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
