// Parses the headings of a plan file.
import { InputError } from "../util/errors.ts";
import { normalizeFullWidth, truncateValue } from "../util/source-text.ts";
import { ITEM_ID, normalizeId, parseDependencies, STRONG_KEYWORD, WEAK_KEYWORD } from "./dependencies.ts";
import { type Line, stripMarkdown } from "./markdown.ts";

const ITEM_HEADING = new RegExp(
  String.raw`^(?:\d{1,4}[.)] )?(?:work )?item(?:-| no\.)? ?#? ?(${ITEM_ID}(?!\w)|(?<= )[A-Z]\d*(?=$| ?[:.(–—-]))(.*)$`,
  "i",
);
const BRACKETS = /[([]((?:[^()[\]]|\([^()[\]]*\)|\[[^()[\]]*\])*)[)\]]/g;
const DEPENDENCY_LIST = new RegExp(
  String.raw`^ ?(?:${STRONG_KEYWORD}(?: ?[:=]|(?<=on|by)|(?= ?(?:#?\d|item|none|$)))|(?:${WEAK_KEYWORD}|←|<-) ?:?(?= ?(?:items? ?)?#?\d+(?: ?[,;&-]| and |$)))(.*)$`,
  "i",
);
const EMBEDDED_LIST = new RegExp(`[,;|] ?${STRONG_KEYWORD}`, "i");
const TRAILING_LIST = new RegExp(
  String.raw`(?:^|[-–—,;:|.]) ?${STRONG_KEYWORD}\b ?[:=]? ?((?:items? ?)?#?\d[^:]*|none|nothing)(?=:|$)`,
  "i",
);
const ITEM_MENTION = new RegExp(`(?<![a-z])item #?(${ITEM_ID})`, "i");
const BOLD_ENTRY = /^ {0,3}(?:(?:[-*+]|\d{1,4}[.)]) (?:\[.\] )?(?:\*\*|__)|\\#[\\#]{0,11} )item\b/i;
const NO_DEPENDENCIES = /^(?:no dependenc(?:y|ies)|no deps|independent)$/i;
const GROUP_KEYWORD = "(?:phase|wave|stage|part|milestone|group|level|layer|batch|sprint)";
const GROUP_HEADING = new RegExp(String.raw`^${GROUP_KEYWORD} \w{1,5}\b`, "i");
const GROUP_DEPENDENCY = new RegExp(String.raw`(?:${STRONG_KEYWORD}|${WEAK_KEYWORD})\W{1,4}${GROUP_KEYWORD}s? \d`, "i");

export function getHeadingText({ raw }: Line): string {
  const text = raw.trim().replace(/^(?:#+|<h\d>)|(?:\s#+|<\/h\d>|\s\{#[\w-]+\})$|<a [^<>]*><\/a>/gi, "");
  return stripMarkdown(text)
    .replace(/^(?:\p{Extended_Pictographic}|\uFE0F|:\w+:|\[[ xX]\]| ){1,8}/u, "")
    .replace(/^\[(item [\w.]+)\]/i, "$1");
}

/** Returns the id and remaining heading text of the item that starts at `line`, or null. */
export function parseItemHeading(line: Line): { id: string; rest: string } | null {
  if (!/item/i.test(line.raw)) return null;
  const isPseudoHeading = /^ {0,8}(?:#{1,6}|<h\d>|\*\*|__) ?(?:\*\*)?item\b|^item \d+ ?(?::|\((?:dep|after))/i.test(
    line.raw,
  );
  if (line.kind !== "heading" && !(line.kind === "text" && isPseudoHeading)) return null;
  const [, id, rest = ""] = ITEM_HEADING.exec(getHeadingText(line)) ?? [];
  return id === undefined ? null : { id: normalizeId(id), rest };
}

/** Returns true for a heading such as "Phase 2", which groups items and is part of none. */
export function isGroupHeading(line: Line): boolean {
  return line.kind === "heading" && GROUP_HEADING.test(getHeadingText(line));
}

/** Returns true for a line such as "Phase 2 (after phase 1)", which creates no item dependency. */
export function isGroupDependency(line: Line): boolean {
  return (isGroupHeading(line) || /^\W{0,4}(?:dep|blocked)/i.test(line.raw)) && GROUP_DEPENDENCY.test(line.raw);
}

/**
 * Throws if a heading at the items' level is numbered like an item. It would otherwise become part of the previous
 * item.
 */
export function rejectMalformedItemHeading(line: Line, location: string): void {
  const text = getHeadingText(line);
  if (isGroupHeading(line) || !/^(?:\p{L}+ )?#?\d+ ?[:.)(–—-]|^item\b/iu.test(text)) return;
  throw new InputError(
    `${location}: "${truncateValue(text)}" looks like an item. Start it with "Item" and a number, such as "Item 3: Title", or give it another level.`,
  );
}

/** Returns the item id mentioned anywhere in a heading or a bold list entry. */
export function findMentionedItem(line: Line): string | undefined {
  const isEmphasized = line.kind === "heading" || (line.kind === "text" && BOLD_ENTRY.test(line.raw));
  const id = isEmphasized && !/^\s*>/.test(line.raw) ? ITEM_MENTION.exec(line.raw)?.[1] : undefined;
  return id && normalizeId(id);
}

export function parseHeadingTitle(rest: string, location: string): { title: string; declared: string[] } {
  const declared: string[][] = [];
  const collectDependencies = (_: string, list: string): string => {
    declared.push(parseDependencies(list, location));
    return "";
  };
  const title = rest
    .replace(/[（）：]/g, normalizeFullWidth)
    .replace(BRACKETS, (match, inside: string) => {
      const embeddedIndex = inside.search(EMBEDDED_LIST);
      const embeddedList =
        embeddedIndex > 0 &&
        !DEPENDENCY_LIST.test(inside) &&
        DEPENDENCY_LIST.exec(inside.slice(embeddedIndex + 1))?.[1];
      if (embeddedList) return `(${inside.slice(0, embeddedIndex)})${collectDependencies(match, embeddedList)}`;
      const list = DEPENDENCY_LIST.exec(inside)?.[1];
      return NO_DEPENDENCIES.test(inside) ? "" : list === undefined ? match : collectDependencies(match, list);
    })
    .replace(TRAILING_LIST, collectDependencies);
  if (/[([] ?dep[a-z_ -]{0,20}[:=]/i.test(title)) {
    throw new InputError(
      `${location}: cannot read the dependencies in this heading. Write them as "(depends_on: 1, 2)".`,
    );
  }
  const collapsedTitle = title.replace(/ {2,}/g, " ");
  return { title: collapsedTitle.replace(/^(?: ?(?:[:.)|–—·]|-{1,3}(?= )))+/, "").trim(), declared: declared.flat() };
}
