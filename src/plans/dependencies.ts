// Parses free-form dependency lists. An unparsable dependency is an error, never ignored.
import { InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { normalizeFullWidth, truncateValue } from "../util/source-text.ts";
import { stripMarkdown } from "./markdown.ts";

const WORD_SEPARATOR = String.raw`[ \\_–—-]{0,3}`;
export const DEPENDENCY_VERB = `depend(?:s|ent|ing)?${WORD_SEPARATOR}(?:up)?on|blocked${WORD_SEPARATOR}(?:by|on)`;
/** Keywords that always introduce dependencies. */
export const STRONG_KEYWORD = `(?:${DEPENDENCY_VERB}|depend[ae]nc(?:ies|y)|depends|deps|prerequisites?)`;
/** Keywords that often describe past events instead: "After #12, the page is blank." */
export const SEQUENCE_KEYWORD = "(?:after|builds on)";
/** Keywords that introduce dependencies only if a list of items follows. */
export const WEAK_KEYWORD = `(?:${SEQUENCE_KEYWORD}|needs|requires|relies on|wait(?:s|ing) (?:for|on)|dep|blockers?|predecessors?|pre-?req(?:uisite)?s?)`;
export const EMPTY_VALUE =
  /^(?:none(?: yet)?|nothing|nil|null|no(?: response| dependencies)?|n\/?a|[-–—]*|\[ ?\])\.?$/i;
export const ITEM_ID = String.raw`\d+(?:\.\d+)*[a-z]?`;
/** A prefix that identifies a number as an item id. */
export const ID_PREFIX = "(?:(?:item|issue|task|pr)s? ?#? ?|#|gh-)";
const ISSUE_URL = String.raw`https?://[^/\s]{1,255}/([\w.-]{1,100}/[\w.-]{1,100})/(?:issues|pull)/(\d+)`;
const LINK = new RegExp(String.raw`<?\b${ISSUE_URL}[^\s,;]*`, "g");
const TITLED_LINK = new RegExp(String.raw`\[(?!${ID_PREFIX}?\d)[^[\]]{1,300}\]\((${ISSUE_URL})[^\s()]{0,99}\)`, "gi");
const SINGLE_ID = new RegExp(String.raw`^(?:#|gh-)?(${ITEM_ID}|[A-Z]\d*)$`, "i");
const ID_WITH_DESCRIPTION = new RegExp(
  String.raw`^${ID_PREFIX}(\d+)\b(?![.-]\d|\W*(?:and |or )?\d)(?!.*(?:${ID_PREFIX}|/)\d)`,
  "i",
);
/** Matches text that starts with an unambiguous item reference. */
export const LEADING_ITEM_REFERENCE = new RegExp(
  String.raw`^[*_[<(]{0,3}(?:(?:${ID_PREFIX}|[\w.-]{1,100}/[\w.-]{1,100}#)\d|${ISSUE_URL})`,
  "i",
);

/** Only `parseDependencies` expands a range fully, because there it counts toward the dependency limit. */
const DEFAULT_MAX_RANGE_LENGTH = 20;

function stripListMarkup(text: string): string {
  const normalized = normalizeFullWidth(text).replace(/~~[^~]+~~|<\/?\w{1,10} ?\/?>/g, " ");
  return stripMarkdown(normalized.replace(TITLED_LINK, "$1"))
    .replace(/\([^()\d]*\)/g, " ")
    .replace(/[*`]|^_+|_$/g, "")
    .replace(/ {2,}/g, " ")
    .trim();
}

/**
 * Parses a list such as "1, 2 and Item 4", "#12 (the parser)" or "1-3". Returns null if `text` is not a list.
 * `owner/repo#1` is kept as is.
 */
export function parseIdList(text: string, maxRangeLength = DEFAULT_MAX_RANGE_LENGTH): string[] | null {
  const list = stripListMarkup(text);
  if (EMPTY_VALUE.test(list)) return [];
  const tokenText = list
    .replace(LINK, "$1#$2")
    .replace(/(?<=\d) ?(?:[-–—]|to|through) ?(?:item ?)?#?(?=\d)/gi, "-")
    .replace(/\b(?:item|issue|task|pr)s?(?![a-z/-])|\b(?:and|both)\b|\.(?= |,|$)|(?<=\d) ?\/ ?(?=#?\d)/gi, " ");
  const ids: string[] = [];
  for (const [token] of tokenText.matchAll(/[^\s,;&+|·•、()[\]"']+/g)) {
    const tokenIds = token === "#" ? [] : expandIdToken(token, maxRangeLength);
    if (!tokenIds || ids.push(...tokenIds) > LIMITS.items) return null;
  }
  return ids.length > 0 ? ids : null;
}

/** Like `parseIdList`, but also accepts one id followed by a title or reason: "#12 for the parser". */
export function parseItemReferences(text: string, maxRangeLength = DEFAULT_MAX_RANGE_LENGTH): string[] | null {
  return (
    parseIdList(text, maxRangeLength) ??
    ID_WITH_DESCRIPTION.exec(stripListMarkup(text))?.slice(1).map(normalizeId) ??
    null
  );
}

export function normalizeId(rawId: string): string {
  return rawId.toLowerCase().replace(/^0+(?=\d)/, "");
}

function expandIdToken(token: string, maxRangeLength: number): string[] | null {
  const [, from, to] = /^#?(\d{1,9})-(\d{1,9})$/.exec(token) ?? [];
  const span = Number(to) - Number(from);
  if (span > 0 && span < LIMITS.items) {
    return Array.from({ length: Math.min(span + 1, maxRangeLength) }, (_, offset) => String(Number(from) + offset));
  }
  if (token.length > 250) return null;
  if (/^[\w.-]+\/[\w.-]+#\d+$/.test(token)) return [token];
  return SINGLE_ID.exec(token)?.slice(1).map(normalizeId) ?? null;
}

export function parseDependencies(text: string, location: string): string[] {
  const ids = parseItemReferences(text, LIMITS.items);
  if (ids) return ids;
  throw new InputError(
    `${location}: cannot read the dependencies in "${truncateValue(text.trim())}". List only numbers, such as "1, 2", or write "none".`,
  );
}
