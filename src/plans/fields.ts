import type { ItemSpec } from "../schema/results.ts";
import {
  EMPTY_VALUE,
  LEADING_ITEM_REFERENCE,
  parseIdList,
  parseItemReferences,
  SEQUENCE_KEYWORD,
  STRONG_KEYWORD,
  WEAK_KEYWORD,
} from "./dependencies.ts";
import { type Line, stripLineMarkers, stripMarkdown } from "./markdown.ts";

const KEY = `${STRONG_KEYWORD}|${WEAK_KEYWORD}|files?|size|risk`;
const FIELD = new RegExp(
  String.raw`^(${KEY})(?![a-z])(?: \([a-z ]{1,20}\)(?=[*_]{0,2}(?::|$))|\?)?[*_\x60]{0,3} ?([:=：|→]|->|[-–—](?= ))?(?:[*_\x60]{1,3}(?= |$))? ?(.*)$`,
  "i",
);
const WEAK_FIELD_NAME = new RegExp(`^(?!${STRONG_KEYWORD}$)${WEAK_KEYWORD}$`, "i");
const SEQUENCE_FIELD_NAME = new RegExp(SEQUENCE_KEYWORD, "i");
const NEXT_FIELD = new RegExp(`[ |;,.·•(]{1,3}(?=[*_]{0,2}(?:${STRONG_KEYWORD}|files?|size|risk)[*_]{0,2}:)`, "i");
const SENTENCE_PREFIX = new RegExp(`^(?:this|it)(?: (?:item|issue|task|one))? (?:is )?(?=${STRONG_KEYWORD})`, "i");
const ITEM_REFERENCE_HINT =
  /^(?:none|nothing)\b|^(?:[[(]?#?\d|<?http)|(?:#|gh-|\/issues\/)\d|\b(?:items?|issues?|tasks?|previous|above|others)\b/i;
const TASK = /^(?:\[[ xX]?\]|[☐☑☒]) (\S.*)$/;
const CRITERIA = /^(?:acceptance(?: criteria)?|criteria|done when|definition of done):?$/i;
const SIZES: [ItemSpec["size"], RegExp][] = [
  ["small", /^(?:x?s|small|tiny)$/],
  ["medium", /^(?:m|med|medium)$/],
  ["large", /^(?:x*l|(?:extra.)?large|big|huge)$/],
];

export interface Fields extends Pick<ItemSpec, "files" | "criteria" | "size" | "risk"> {
  /** The lines that are neither a field nor a criterion. */
  body: Line[];
  /** The unparsed text of each dependency list. */
  dependencyLists: { text: string; line: number }[];
}

interface Field {
  key: "depends" | "file" | "size" | "risk";
  value: string;
  /** True for a label such as "Requires:", which is a field only if items are listed below it. */
  ambiguous?: boolean;
}

/** Returns true if `line` is a field or the label of the criteria. */
export function isLabel(line: Line): boolean {
  return (
    parseLineFields(line).some(({ ambiguous }) => !ambiguous) ||
    CRITERIA.test(stripMarkdown(stripLineMarkers(line).plainContent))
  );
}

function parseTask(line: Line, lineContent: string): string | undefined {
  // A task in a block quote is not a criterion of this item.
  return line.kind === "text" && !/^\s*>/.test(line.raw) ? TASK.exec(lineContent)?.[1] : undefined;
}

function parseLineFields(line: Line, plainContent = stripLineMarkers(line).plainContent): Field[] {
  if (line.kind === "fenced") return [];
  if (/^`[^`]*:[^`]+`/.test(plainContent)) return [];
  const text = plainContent
    .replace(/^(?:[*_`(| ]|\[(?=[a-z]{2})|:\w+:|\p{Extended_Pictographic}|\uFE0F){1,8}/u, "")
    .replace(SENTENCE_PREFIX, "");
  if (!FIELD.test(text)) return [];
  const fields = text
    .split(NEXT_FIELD)
    .map((part) => parseField(part.replace(/^[*_]+/, ""), line.kind === "heading" || /^(\*\*|__)/.test(plainContent)));
  return fields.every((field) => field !== null) ? fields : [];
}

function parseField(text: string, isEmphasized: boolean): Field | null {
  const [, name, colon, rest = ""] = FIELD.exec(text) ?? [];
  if (name === undefined) return null;
  const value = rest.replace(/ ?\|$/, "");
  const key = (/^(?:file|size|risk)/i.exec(name)?.[0].toLowerCase() ?? "depends") as Field["key"];
  // "Requires: 2" is ambiguous, so these keywords form a field only with a list of items.
  if (WEAK_FIELD_NAME.test(name)) {
    if (value === "") return { key, value, ambiguous: true };
    const parseIds = !colon && SEQUENCE_FIELD_NAME.test(name) ? parseIdList : parseItemReferences;
    const referencesItem = LEADING_ITEM_REFERENCE.test(value) || (colon && /^\D{0,8}\d+(?![.\d])/.test(value));
    return referencesItem && parseIds(value) ? { key, value } : null;
  }
  // Without a colon, "Files are read…" and "Depends on the weather" are prose.
  const isExplicit =
    colon ||
    (value === "" && isEmphasized) ||
    (key === "depends" && /on$|by$/i.test(name) && ITEM_REFERENCE_HINT.test(value));
  if (isExplicit) return { key, value };
  return key === "depends" && value === "" ? { key, value, ambiguous: true } : null;
}

/** Parses an item's `lines` into fields, criteria and body. */
export function parseFields(lines: readonly Line[]): Fields {
  const fields: Fields = { body: [], dependencyLists: [], files: [], criteria: [], size: "medium", risk: "normal" };
  // A field without a value, such as an issue form's heading, consumes the following lines. A task consumes its
  // paragraph.
  let openField: { key: Field["key"] | "criterion"; hasValue: boolean; isList: boolean } | null = null;
  for (const [index, line] of lines.entries()) {
    const { plainContent, lineContent, isListItem } = stripLineMarkers(line);
    const lineFields = parseLineFields(line, plainContent).filter((field) => isValidInContext(field, lines, index));
    const task = parseTask(line, lineContent);
    const last = lineFields.at(-1);
    let keepInBody = false;
    if (last) {
      keepInBody = lineFields.filter((field) => field.value !== "" && !applyField(fields, field, line)).length > 0;
      openField = { key: last.key, hasValue: last.value !== "", isList: last.value === "" || last.value.endsWith(",") };
    } else if (
      openField &&
      openField.key !== "criterion" &&
      line.kind === "text" &&
      isFieldContinuation(openField, task ?? plainContent, line, isListItem, task)
    ) {
      keepInBody = !applyField(fields, { key: openField.key, value: task ?? plainContent }, line);
      openField.hasValue = true;
    } else if (line.kind === "fenced" && openField?.key === "depends" && !openField.hasValue) {
      // An issue form may render its value in a code fence.
      keepInBody = !(
        /\d/.test(plainContent) &&
        parseIdList(plainContent) &&
        applyField(fields, { key: "depends", value: plainContent }, line)
      );
      if (lines[index + 1]?.kind !== "fenced") openField = null;
    } else if (task !== undefined) {
      if (fields.criteria.push(task) === 1) removeCriteriaLabel(fields.body);
      openField = { key: "criterion", hasValue: true, isList: false };
    } else if (openField?.key === "criterion" && line.continues) {
      fields.criteria.push(`${fields.criteria.pop()} ${lineContent}`);
    } else if (openField?.hasValue !== false || !/^[-=]+$/.test(plainContent)) {
      keepInBody = true;
      const isWrappedLine = openField?.isList && line.continues && /^\s/.test(line.raw);
      if (plainContent !== "" && !isWrappedLine) openField = null;
    }
    if (keepInBody) fields.body.push(line);
  }
  return fields;
}

/** Returns false if the adjacent lines show that the match is not a field. */
function isValidInContext({ value, ambiguous }: Field, lines: readonly Line[], index: number): boolean {
  if (ambiguous) {
    const nextLine = lines.slice(index + 1, index + 4).find(({ raw }) => /\w/.test(raw));
    if (!nextLine) return false;
    const { plainContent, isListItem } = stripLineMarkers(nextLine);
    return (
      LEADING_ITEM_REFERENCE.test(parseTask(nextLine, plainContent) ?? plainContent) ||
      (isListItem && /^\d/.test(plainContent) && parseIdList(plainContent) !== null)
    );
  }
  const [previousText, currentText] = [lines[index - 1]?.raw.trimEnd() ?? "", lines[index]?.raw ?? ""];
  // As in "Before: 12" and "After: 3".
  const isComparison = /^\W*before\W*:/i.test(previousText) && /^\W*after/i.test(currentText) && /^\d/.test(value);
  const isNegated = /(?:\bnot|n['’]t|\bnever|no longer)$/.test(previousText) && /^\s*[a-z ]+#/.test(currentText);
  return !isComparison && !isNegated;
}

/** Returns true if `line` continues the value of `openField`. */
function isFieldContinuation(
  openField: { key: string; hasValue: boolean; isList: boolean },
  text: string,
  line: Line,
  isListItem: boolean,
  task?: string,
): boolean {
  if (/^[-=|: ]*$/.test(text)) return false;
  if (task !== undefined) return openField.key === "depends" && openField.isList && LEADING_ITEM_REFERENCE.test(task);
  if (!openField.hasValue || (isListItem && openField.isList)) return true;
  if (openField.key !== "depends" || !/^(?:and )?(?:item |#)?\d/i.test(text)) return false;
  // "#12 has the background" is an entry only in a list with one entry per line.
  if (line.continues) return (openField.isList ? parseItemReferences : parseIdList)(text) !== null;
  return openField.isList && LEADING_ITEM_REFERENCE.test(text) && parseIdList(text) !== null;
}

/** Removes a trailing label such as "Acceptance criteria", whose tasks are moved out of `body`. */
function removeCriteriaLabel(body: Line[]): void {
  const index = body.findLastIndex(({ raw }) => raw.trim() !== "");
  const line = body[index];
  if (line && line.kind !== "fenced" && CRITERIA.test(stripMarkdown(stripLineMarkers(line).plainContent)))
    body.splice(index, 1);
}

/** Stores the field in `fields`. Returns false if `value` is not valid for `key`, so the line is prose. */
function applyField(fields: Fields, { key, value }: Field, line: Line): boolean {
  if (key === "depends") return fields.dependencyLists.push({ text: value, line: line.number }) > 0;
  const word = stripMarkdown(value).toLowerCase().replace(/\.$/, "");
  const size = SIZES.find(([, pattern]) => pattern.test(word))?.[0];
  if (EMPTY_VALUE.test(word)) return true;
  if (key === "file") for (const file of parseFileList(value)) fields.files.push(file);
  else if (key === "size" && size) fields.size = size;
  else if (key === "risk" && /^public[ _-]?api$/.test(word)) fields.risk = "public_api";
  else return key === "risk" && word === "normal";
  return true;
}

function parseFileList(list: string): string[] {
  return list
    .replace(/ \([^()]*\)(?!\S*\/)/g, "")
    .split(/[,;|]| and |` `/)
    .flatMap((part) =>
      part
        .trim()
        .split(" ")
        .every((word) => /[./]/.test(word))
        ? part.split(" ")
        : part,
    )
    .map((file) =>
      file
        .replaceAll("`", "")
        .trim()
        .replace(/\\(?=[^_*])/g, "/")
        .replace(/^\.\//, ""),
    )
    .filter(Boolean);
}

export function joinLines(lines: readonly Line[]): string {
  const text = lines.map(({ raw }) => raw.trimEnd()).join("\n");
  const [last = ""] = text.trim().split("\n").slice(-1);
  const withoutTrailingRule = /^[-*_]{3,}$/.test(last) ? text.trim().slice(0, -last.length) : text;
  return withoutTrailingRule.replace(/\n{3,}/g, "\n\n").trim();
}
