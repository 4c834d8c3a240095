/** Matches a line in which a compiler, a linter or a test runner reports an error. */
const ERROR_LINE = new RegExp(
  [
    /(?:^|\s)(?:[Ee]rror|fatal)(?:\[\w+\]| [A-Z]+\d+)?:|\d:\d+ +error /,
    /(?:Error|Exception)(?: \[\w+\])?: |\b(?:ERROR|FAIL|FAILED|FAILURE)\b|CMake Error|undefined reference to/,
    /^ {0,16}(?:not ok |[✖✗×] )|^Traceback |^panic: |panicked at |\.go:\d+:\d+: /,
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);

const OMISSION_NOTICE = "[output was left out]";
/** How much of the text before the first error is kept. */
const LEADING_CONTEXT_LENGTH = 200;

/** Shortens `output` to `maxLength` characters. Keeps its end and, if that does not include it, its first error. */
export function excerptOutput(output: string, maxLength: number): string {
  if (output.length <= maxLength) return output;
  const errorIndex = output.search(ERROR_LINE);
  const contextStart = Math.max(errorIndex - LEADING_CONTEXT_LENGTH, 0);
  if (errorIndex < 0 || output.length - contextStart < maxLength - OMISSION_NOTICE.length)
    return takeOutputEnd(output, maxLength);
  const lineStart = output.indexOf("\n", contextStart) + 1;
  const start = contextStart > 0 && lineStart > 0 && lineStart <= errorIndex + 1 ? lineStart : contextStart;
  const context = output.slice(start, start + Math.floor(maxLength / 2));
  const lineEnd = context.lastIndexOf("\n");
  const firstError = (start + lineEnd > errorIndex ? context.slice(0, lineEnd) : context).toWellFormed();
  const head = start === 0 ? firstError : `${OMISSION_NOTICE}\n${firstError}`;
  return `${head}\n${takeOutputEnd(output, maxLength - head.length - 1)}`;
}

/** Shortens `output` to its last lines, of at most `maxLength` characters. */
export function takeOutputEnd(output: string, maxLength: number): string {
  if (output.length <= maxLength) return output;
  const end = output.slice(output.length - Math.max(maxLength - OMISSION_NOTICE.length - 1, 0));
  return `${OMISSION_NOTICE}\n${end.replace(/^[^\n]*\n(?=.)/s, "").toWellFormed()}`;
}

/** Shortens `output` to at most `maxLines` lines. Keeps its first line, its first error and its end. */
export function excerptLines(output: string, maxLines: number): string {
  if (output.split("\n").length <= maxLines) return output;
  const lines = output.split("\n").filter((line) => line.trim());
  if (lines.length <= maxLines) return lines.join("\n");
  const endIndex = lines.length - Math.floor(maxLines / 2);
  // The other half also holds the first line and two notices.
  const errorLineCount = Math.ceil(maxLines / 2) - 3;
  const errorIndex = lines.findIndex((line, index) => index > 0 && ERROR_LINE.test(line));
  const startIndex = errorIndex < 0 ? 1 : Math.min(errorIndex, endIndex - errorLineCount);
  const isKept = (index: number): boolean =>
    index === 0 || index >= endIndex || (index >= startIndex && index < startIndex + errorLineCount);
  return lines.flatMap((line, index) => (isKept(index) ? line : isKept(index - 1) ? OMISSION_NOTICE : [])).join("\n");
}
