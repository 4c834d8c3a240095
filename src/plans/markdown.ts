import MarkdownIt, { type Token } from "markdown-it";
import { InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";

export interface Line {
  number: number;
  /** The line without HTML comments: GitHub does not render them, so nobody has approved their content. */
  raw: string;
  /** Fenced lines are treated as examples, not as fields. */
  kind: "text" | "heading" | "fenced";
  /** A heading's level. */
  depth?: number;
  /** True if the line continues the preceding paragraph. */
  continues?: boolean;
  /** Set if a code fence or comment opens on this line and is never closed. */
  unclosed?: { construct: "code fence" | "comment"; hiddenLines: string[] };
}

type ParserState = {
  name: string;
  lines: Line[];
  /** The lines that contained only a comment. */
  comments: Set<Line>;
  /** The number of open block quotes and list items. */
  depth: number;
  /** How many times the parser tested whether a line without ">" continues a block quote. */
  lazyContinuationCount: number;
};

const MARKER = /^(?:> ?){0,32}(?:#{1,6} |(?<bullet>[-*+•] ?(?=\[)|[-*+•–—] |\d{1,9}[.)] ))?/;
/** White space other than one plain space. */
const SPACES = /\s\s+|[^\S ]/g;
const CODE_OR_SPACES = new RegExp(`(\`[^\`]+\`)|${SPACES.source}`, "g");

// Each list level uses two token levels: the list and its item.
const parser = new MarkdownIt("commonmark", { maxNesting: 2 * LIMITS.nesting + 3 }).enable("strikethrough");

// This rule runs before each block, so tokens never accumulate and parsing stops as soon as a limit is exceeded.
parser.block.ruler.before(
  "code",
  "limits",
  ({ env, tokens }, line, _, afterBlockquote) => {
    const state = env as ParserState;
    for (const token of tokens.splice(0)) annotateLines(state, token);
    // Each block quote scans to the next blank line, which takes quadratic time for many consecutive quotes.
    if (afterBlockquote && ++state.lazyContinuationCount > LIMITS.planLines) {
      throw new InputError(
        `${state.name}:${line + 1}: more than ${LIMITS.planLines} lines continue a block quote without ">". Add blank lines.`,
      );
    }
    return false;
  },
  { alt: ["blockquote"] },
);

/** Splits `text` into lines, each annotated with its Markdown block type. */
export function parseMarkdownLines(text: string, name: string): Line[] {
  const rawLines = text.replace(/\n$/, "").split("\n", LIMITS.planLines + 1);
  if (rawLines.length > LIMITS.planLines)
    throw new InputError(`${name}:1: it has more than ${LIMITS.planLines} lines. Split it.`);
  const lines = rawLines.map((raw, index): Line => ({ number: index + 1, raw, kind: "text" }));
  const state: ParserState = { name, lines, comments: new Set(), depth: 0, lazyContinuationCount: 0 };
  const remainingTokens: Token[] = [];
  parser.block.parse(text, parser, state, remainingTokens);
  for (const token of remainingTokens) annotateLines(state, token);
  return lines.filter((line) => line.unclosed || !state.comments.has(line));
}

function annotateLines(state: ParserState, { type, map, nesting, tag, content }: Token): void {
  if (tag === "blockquote" || tag === "li") state.depth += nesting;
  if (!map) return;
  if (state.depth > LIMITS.nesting) {
    throw new InputError(
      `${state.name}:${map[0] + 1}: this is nested deeper than ${LIMITS.nesting} levels. Flatten it.`,
    );
  }
  if (!["fence", "heading_open", "inline", "html_block"].includes(type)) return;
  const block = state.lines.slice(...map);
  const [first] = block;
  if (!first) return;
  const markUnclosed = (construct: "code fence" | "comment"): void => {
    first.unclosed = { construct, hiddenLines: block.slice(1).map(({ raw }) => raw) };
  };
  if (type === "fence") {
    for (const line of block) line.kind = "fenced";
    const isUnterminated = content.replace(/\n$/, "").split("\n").length === block.length - 1;
    if (isUnterminated && !/^[\s>]*(```|~~~)/.test(block.at(-1)?.raw ?? "")) markUnclosed("code fence");
  } else if (type === "heading_open") {
    // A multi-line paragraph directly above a rule parses as a setext heading, but is not intended as one.
    if (block.length <= 2) Object.assign(first, { kind: "heading", depth: Number(tag.slice(1)) });
  } else {
    for (const line of block.slice(1)) line.continues = type === "inline";
    if (type === "html_block" && content.lastIndexOf("<!--") > content.lastIndexOf("-->")) markUnclosed("comment");
    for (const line of stripComments(block, type === "html_block")) state.comments.add(line);
  }
}

/**
 * Strips HTML comments from `block` in place, and returns the lines that became empty. In an HTML block, a comment may
 * be unterminated and backticks do not delimit code.
 */
function stripComments(block: Line[], isHtmlBlock: boolean): Line[] {
  const text = block.map(({ raw }) => raw).join("\n");
  if (!text.includes("<!--")) return [];
  const visibleText = text.replace(
    isHtmlBlock ? /<!--.*?(?:-->|$)/gs : /\\.|(?<!`)(`+)[^`]+\1(?!`)|<!--.*?(?:-->|$)/gs,
    (match) => (match.startsWith("<") && (isHtmlBlock || match.endsWith("-->")) ? match.replace(/[^\n]/g, "") : match),
  );
  const rawLines = visibleText.split("\n");
  return block.filter((line, index) => {
    const before = line.raw;
    line.raw = rawLines[index] ?? "";
    return before !== line.raw && line.raw.trim() === "";
  });
}

/** Strips the block quote, heading and list markers from a line. `plainContent` also omits bold tags. */
export function stripLineMarkers({ raw }: Line): { plainContent: string; lineContent: string; isListItem: boolean } {
  const text = (raw.search(SPACES) < 0 ? raw : raw.replace(CODE_OR_SPACES, (_, code) => code ?? " ")).trim();
  const marker = MARKER.exec(text);
  const lineContent = text.slice(marker?.[0].length);
  const plainContent = lineContent
    .replace(/<\/?(?:b|strong)>|\\$/gi, "")
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(SPACES, " ")
    .trim();
  return { plainContent, lineContent, isListItem: marker?.groups?.bullet !== undefined };
}

/**
 * Strips inline Markdown from one line. Text that only resembles Markdown is kept: `snake_case`, `<T>`, `a * b`,
 * `__init__.py`.
 */
export function stripMarkdown(markdown: string): string {
  const line = markdown
    .replace(SPACES, " ")
    .trim()
    .replace(/^#{1,6} /, "");
  if (!/[*_`[~\\&]/.test(line) || line.length > 2000) return line;
  const tokens = (parser.parseInline(line, {})[0]?.children ?? []).filter(
    ({ type, content }) => type !== "text" || content,
  );
  const texts = tokens.map(({ content }) => content);
  const openIndexes: number[] = [];
  for (const [index, { nesting, markup, tag }] of tokens.entries()) {
    if (nesting === 1) openIndexes.push(index);
    if (nesting !== -1) continue;
    const start = openIndexes.pop() ?? 0;
    const [before = "", inside = "", after = ""] = [texts[start - 1], texts[start + 1], texts[index + 1]];
    const isDunder = markup === "__" && /^\w+$/.test(inside) && /^[.(]\S/.test(after);
    // As in `a*b*c` or `src/*.ts and test/*.ts`.
    const isLiteralAsterisk = markup.startsWith("*") && tag !== "a" && (/[\w/.]$/.test(before) || /^\.\w/.test(inside));
    // As in `src/__tests__`, `__mocks__/fs.js` or `**/dist/**`.
    const isPathSegment =
      /^[*_]/.test(markup) && (before.endsWith("/") || after.startsWith("/") || /^\/.*\/$/.test(inside));
    if (isDunder || isLiteralAsterisk || isPathSegment) texts[start] = texts[index] = markup;
  }
  return texts.join("").trim();
}
