// Only a field declares a dependency. One that is mentioned elsewhere but not declared is an error, because it would be
// ignored.
import { InputError } from "../util/errors.ts";
import { normalizeFullWidth, truncateValue } from "../util/source-text.ts";
import {
  DEPENDENCY_VERB,
  ID_PREFIX,
  ITEM_ID,
  LEADING_ITEM_REFERENCE,
  normalizeId,
  parseIdList,
  parseItemReferences,
  SEQUENCE_KEYWORD,
  STRONG_KEYWORD,
  WEAK_KEYWORD,
} from "./dependencies.ts";
import { type Line, stripLineMarkers } from "./markdown.ts";

/** `subject` is the dependent item, if the text names one. */
export type IsDeclared = (id: string, subject: string | undefined, excerpt: string) => boolean;

interface Mention {
  line: Line;
  excerpt: string;
  ids: string[];
  subject?: string;
  /** True for an arrow, whose direction is ambiguous. */
  bidirectional?: boolean;
}

const KEYWORD_PREFILTER = new RegExp(`dep|block|prereq|${WEAK_KEYWORD}`, "i");
const DEPENDENCY_PHRASE = [
  DEPENDENCY_VERB,
  // Also matches misspellings.
  String.raw`(?:depe?n[a-z]{0,9}(?: [a-z]{2})?|deps)(?=\W{0,3}:)`,
  `(?!${SEQUENCE_KEYWORD})${WEAK_KEYWORD}(?=:? ${ID_PREFIX})`,
  String.raw`${SEQUENCE_KEYWORD}(?= items? | #\d+ (?:lands|is (?:merged|done)))`,
  "(?<=: )after",
].join("|");
const SENTENCE = new RegExp(
  String.raw`(?:${ID_PREFIX}(${ITEM_ID})\W{1,3}(?:is |also |comes |runs )?)?(?<![a-z]|(?:not|n.t|never|no longer) )(?:${DEPENDENCY_PHRASE})([\W_]{0,8}?)(?:both )?(${ID_PREFIX}?)((?:${ITEM_ID})(?:(?:,? and |, ?| & )${ID_PREFIX}?${ITEM_ID}){0,50})(?![\w%])(?=(.?.?))`,
  "gi",
);
const LABEL = new RegExp(
  String.raw`(?<!\bno )\b(?:${STRONG_KEYWORD}|blocking|(?!${SEQUENCE_KEYWORD})${WEAK_KEYWORD})\b`,
  "i",
);
const COLUMN = new RegExp(String.raw`^\W{0,3}(?:${STRONG_KEYWORD}|${WEAK_KEYWORD})\W{0,3}$`, "i");

/**
 * Throws if `lines` mention an undeclared dependency. The lines in `fieldLineNumbers` were parsed as fields and are
 * skipped.
 */
export function rejectUndeclaredDependencies(
  lines: readonly Line[],
  formatLocation: (line: Line) => string,
  isDeclared: IsDeclared,
  fieldLineNumbers: ReadonlySet<number> = new Set(),
): void {
  if (!lines.some(({ raw }) => KEYWORD_PREFILTER.test(raw))) return;
  const proseLines = lines.flatMap(excludeFencedLine);
  for (const mentions of [
    findSentenceMentions(proseLines, fieldLineNumbers),
    findLabelMentions(proseLines, fieldLineNumbers),
    findTableMentions(proseLines, fieldLineNumbers),
  ]) {
    for (const { line, excerpt, ids, subject, bidirectional } of mentions) {
      const missing = ids.find(
        (id) => !isDeclared(id, subject, excerpt) && !(bidirectional && subject && isDeclared(subject, id, excerpt)),
      );
      if (missing === undefined) continue;
      throw new InputError(
        `${formatLocation(line)}: "${truncateValue(excerpt)}" is not where muster reads dependencies. Give the item that needs it a line "Depends on: ${missing.replace(/^(?!.*#)/, "#")}", or reword this.`,
      );
    }
  }
}

/** Drops a fenced line, which is an example. For an unclosed fence, returns its content as text lines. */
function excludeFencedLine(line: Line): Line[] {
  if (line.kind !== "fenced") return [line];
  return (line.unclosed?.hiddenLines ?? []).map((raw, index) => ({
    number: line.number + index + 1,
    raw,
    kind: "text",
  }));
}

/** Strips markup and code spans, which are examples, unless the whole line is one code span. */
function extractProse(line: Line): string {
  return normalizeFullWidth(stripLineMarkers(line).plainContent)
    .replace(/^`([^`]+)`$/, "$1")
    .replace(/`[^`]+`|~~[^~]+~~|<\/?\w{1,10}>|[*\\]+/g, "");
}

/** Finds mentions such as "Mind that this depends on #12", also across line breaks. */
function* findSentenceMentions(lines: Line[], fieldLineNumbers: ReadonlySet<number>): Generator<Mention> {
  const paragraphs: Line[][] = [];
  for (const line of lines) {
    if (fieldLineNumbers.has(line.number)) paragraphs.push([]);
    else if (line.continues && paragraphs.length > 0) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  for (const paragraph of paragraphs.filter((each) => each.some(({ raw }) => KEYWORD_PREFILTER.test(raw)))) {
    const texts = paragraph.map(extractProse);
    let [lineIndex, lineOffset] = [0, 0];
    for (const match of texts.join(" ").matchAll(SENTENCE)) {
      const [excerpt, subject, gap = "", idPrefix, list = "", next = ""] = match;
      while (lineOffset + (texts[lineIndex]?.length ?? Infinity) < match.index)
        lineOffset += (texts[lineIndex++]?.length ?? 0) + 1;
      const line = paragraph[lineIndex];
      // "It depends on 3 things" names no item.
      const isQuantity = !idPrefix && !/[:=|]/.test(gap) && /^[ -]\w/.test(next);
      const endsLine = match.index + excerpt.length === lineOffset + (texts[lineIndex]?.length ?? 0);
      if (line && (!isQuantity || endsLine))
        yield { line, excerpt, ids: parseIdList(list) ?? [], subject: subject && normalizeId(subject) };
    }
  }
}

/** Finds the items listed below a heading or label about dependencies, such as "Related work and blockers". */
function* findLabelMentions(lines: Line[], fieldLineNumbers: ReadonlySet<number>): Generator<Mention> {
  let label: Line | undefined;
  for (const line of lines) {
    if (!label && !KEYWORD_PREFILTER.test(line.raw)) continue;
    const { plainContent, isListItem } = stripLineMarkers(line);
    if (plainContent === "") continue;
    const entry = plainContent.replace(/^\[[ x]?\] /i, "");
    const inSection = label?.depth !== undefined && (line.depth ?? Infinity) > label.depth;
    const isField = fieldLineNumbers.has(line.number);
    const mentions =
      label && !isField && line.kind === "text" ? parseEntryMentions(line, entry, isListItem || line.continues) : [];
    yield* mentions;
    if (inSection || (label && (mentions.length > 0 || isListItem || (line.continues && /^\s/.test(line.raw)))))
      continue;
    const isEmphasized = line.kind === "heading" || /:[*_]{0,2}$|^\*\*.*\*\*$/.test(plainContent);
    label = isField || (isEmphasized && plainContent.length < 60 && LABEL.test(plainContent)) ? line : undefined;
  }
}

/** Parses "#12", "3: 1, 2" or "1 → 2 → 3". "#12" followed by a title is an entry only if `attached` is true. */
function parseEntryMentions(line: Line, excerpt: string, attached = false): Mention[] {
  const lists = excerpt
    .split(/:(?!\/)|<?[-=]{1,2}>|<-|[←→]/, 50)
    .map((part) => (/\d/.test(part) ? parseIdList(part) : null));
  if (lists.includes(null)) {
    const ids =
      attached && LEADING_ITEM_REFERENCE.test(excerpt) && !LABEL.test(excerpt) && parseItemReferences(excerpt);
    return ids ? [{ line, excerpt, ids }] : [];
  }
  if (lists.length === 1) return [{ line, excerpt, ids: lists[0] ?? [] }];
  return lists
    .slice(1)
    .flatMap((ids, index) =>
      (lists[index] ?? []).map((subject) => ({ line, excerpt, ids: ids ?? [], subject, bidirectional: true })),
    );
}

/** Finds mentions in a table's dependency column. The subject is the item in the row's first cell, if any. */
function* findTableMentions(lines: Line[], fieldLineNumbers: ReadonlySet<number>): Generator<Mention> {
  let column = -1;
  for (const line of lines) {
    const isRow = line.raw.includes("|") && !fieldLineNumbers.has(line.number);
    const cells = isRow
      ? extractProse(line)
          .replace(/^\|/, "")
          .split("|", 50)
          .map((cell) => cell.trim())
      : [];
    if (column < 0 || !isRow) {
      column = cells.findIndex((cell) => COLUMN.test(cell));
      continue;
    }
    const [first = "", cell = ""] = [cells[0], cells[column]];
    const subject = column > 0 ? new RegExp(String.raw`^${ID_PREFIX}?(${ITEM_ID})\b`, "i").exec(first)?.[1] : undefined;
    if (/\d/.test(cell))
      yield {
        line,
        excerpt: line.raw.trim(),
        ids: parseItemReferences(cell) ?? [],
        subject: subject && normalizeId(subject),
      };
  }
}
