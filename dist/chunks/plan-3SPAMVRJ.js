import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  parseMarkdownLines,
  stripLineMarkers,
  stripMarkdown
} from "./chunk-IRGNIGM7.js";
import {
  decodeText,
  normalizeFullWidth,
  normalizeText,
  truncateValue
} from "./chunk-XJZQQUPV.js";
import {
  createReachabilityCheck,
  validateItemGraph
} from "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import {
  LIMITS
} from "./chunk-2WRIGKWG.js";
import "./chunk-ENCAQXMS.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/plans/dependencies.ts
var WORD_SEPARATOR = String.raw`[ \\_–—-]{0,3}`;
var DEPENDENCY_VERB = `depend(?:s|ent|ing)?${WORD_SEPARATOR}(?:up)?on|blocked${WORD_SEPARATOR}(?:by|on)`;
var STRONG_KEYWORD = `(?:${DEPENDENCY_VERB}|depend[ae]nc(?:ies|y)|depends|deps|prerequisites?)`;
var SEQUENCE_KEYWORD = "(?:after|builds on)";
var WEAK_KEYWORD = `(?:${SEQUENCE_KEYWORD}|needs|requires|relies on|wait(?:s|ing) (?:for|on)|dep|blockers?|predecessors?|pre-?req(?:uisite)?s?)`;
var EMPTY_VALUE = /^(?:none(?: yet)?|nothing|nil|null|no(?: response| dependencies)?|n\/?a|[-–—]*|\[ ?\])\.?$/i;
var ITEM_ID = String.raw`\d+(?:\.\d+)*[a-z]?`;
var ID_PREFIX = "(?:(?:item|issue|task|pr)s? ?#? ?|#|gh-)";
var ISSUE_URL = String.raw`https?://[^/\s]{1,255}/([\w.-]{1,100}/[\w.-]{1,100})/(?:issues|pull)/(\d+)`;
var LINK = new RegExp(String.raw`<?\b${ISSUE_URL}[^\s,;]*`, "g");
var TITLED_LINK = new RegExp(String.raw`\[(?!${ID_PREFIX}?\d)[^[\]]{1,300}\]\((${ISSUE_URL})[^\s()]{0,99}\)`, "gi");
var SINGLE_ID = new RegExp(String.raw`^(?:#|gh-)?(${ITEM_ID}|[A-Z]\d*)$`, "i");
var ID_WITH_DESCRIPTION = new RegExp(
  String.raw`^${ID_PREFIX}(\d+)\b(?![.-]\d|\W*(?:and |or )?\d)(?!.*(?:${ID_PREFIX}|/)\d)`,
  "i"
);
var LEADING_ITEM_REFERENCE = new RegExp(
  String.raw`^[*_[<(]{0,3}(?:(?:${ID_PREFIX}|[\w.-]{1,100}/[\w.-]{1,100}#)\d|${ISSUE_URL})`,
  "i"
);
var DEFAULT_MAX_RANGE_LENGTH = 20;
function stripListMarkup(text) {
  const normalized = normalizeFullWidth(text).replace(/~~[^~]+~~|<\/?\w{1,10} ?\/?>/g, " ");
  return stripMarkdown(normalized.replace(TITLED_LINK, "$1")).replace(/\([^()\d]*\)/g, " ").replace(/[*`]|^_+|_$/g, "").replace(/ {2,}/g, " ").trim();
}
function parseIdList(text, maxRangeLength = DEFAULT_MAX_RANGE_LENGTH) {
  const list = stripListMarkup(text);
  if (EMPTY_VALUE.test(list)) return [];
  const tokenText = list.replace(LINK, "$1#$2").replace(/(?<=\d) ?(?:[-–—]|to|through) ?(?:item ?)?#?(?=\d)/gi, "-").replace(/\b(?:item|issue|task|pr)s?(?![a-z/-])|\b(?:and|both)\b|\.(?= |,|$)|(?<=\d) ?\/ ?(?=#?\d)/gi, " ");
  const ids = [];
  for (const [token] of tokenText.matchAll(/[^\s,;&+|·•、()[\]"']+/g)) {
    const tokenIds = token === "#" ? [] : expandIdToken(token, maxRangeLength);
    if (!tokenIds || ids.push(...tokenIds) > LIMITS.items) return null;
  }
  return ids.length > 0 ? ids : null;
}
function parseItemReferences(text, maxRangeLength = DEFAULT_MAX_RANGE_LENGTH) {
  return parseIdList(text, maxRangeLength) ?? ID_WITH_DESCRIPTION.exec(stripListMarkup(text))?.slice(1).map(normalizeId) ?? null;
}
function normalizeId(rawId) {
  return rawId.toLowerCase().replace(/^0+(?=\d)/, "");
}
function expandIdToken(token, maxRangeLength) {
  const [, from, to] = /^#?(\d{1,9})-(\d{1,9})$/.exec(token) ?? [];
  const span = Number(to) - Number(from);
  if (span > 0 && span < LIMITS.items) {
    return Array.from({ length: Math.min(span + 1, maxRangeLength) }, (_, offset) => String(Number(from) + offset));
  }
  if (token.length > 250) return null;
  if (/^[\w.-]+\/[\w.-]+#\d+$/.test(token)) return [token];
  return SINGLE_ID.exec(token)?.slice(1).map(normalizeId) ?? null;
}
function parseDependencies(text, location) {
  const ids = parseItemReferences(text, LIMITS.items);
  if (ids) return ids;
  throw new InputError(
    `${location}: cannot read the dependencies in "${truncateValue(text.trim())}". List only numbers, such as "1, 2", or write "none".`
  );
}

// src/plans/fields.ts
var KEY = `${STRONG_KEYWORD}|${WEAK_KEYWORD}|files?|size|risk`;
var FIELD = new RegExp(
  String.raw`^(${KEY})(?![a-z])(?: \([a-z ]{1,20}\)(?=[*_]{0,2}(?::|$))|\?)?[*_\x60]{0,3} ?([:=：|→]|->|[-–—](?= ))?(?:[*_\x60]{1,3}(?= |$))? ?(.*)$`,
  "i"
);
var WEAK_FIELD_NAME = new RegExp(`^(?!${STRONG_KEYWORD}$)${WEAK_KEYWORD}$`, "i");
var SEQUENCE_FIELD_NAME = new RegExp(SEQUENCE_KEYWORD, "i");
var NEXT_FIELD = new RegExp(`[ |;,.\xB7\u2022(]{1,3}(?=[*_]{0,2}(?:${STRONG_KEYWORD}|files?|size|risk)[*_]{0,2}:)`, "i");
var SENTENCE_PREFIX = new RegExp(`^(?:this|it)(?: (?:item|issue|task|one))? (?:is )?(?=${STRONG_KEYWORD})`, "i");
var ITEM_REFERENCE_HINT = /^(?:none|nothing)\b|^(?:[[(]?#?\d|<?http)|(?:#|gh-|\/issues\/)\d|\b(?:items?|issues?|tasks?|previous|above|others)\b/i;
var TASK = /^(?:\[[ xX]?\]|[☐☑☒]) (\S.*)$/;
var CRITERIA = /^(?:acceptance(?: criteria)?|criteria|done when|definition of done):?$/i;
var SIZES = [
  ["small", /^(?:x?s|small|tiny)$/],
  ["medium", /^(?:m|med|medium)$/],
  ["large", /^(?:x*l|(?:extra.)?large|big|huge)$/]
];
function isLabel(line) {
  return parseLineFields(line).some(({ ambiguous }) => !ambiguous) || CRITERIA.test(stripMarkdown(stripLineMarkers(line).plainContent));
}
function parseTask(line, lineContent) {
  return line.kind === "text" && !/^\s*>/.test(line.raw) ? TASK.exec(lineContent)?.[1] : void 0;
}
function parseLineFields(line, plainContent = stripLineMarkers(line).plainContent) {
  if (line.kind === "fenced") return [];
  if (/^`[^`]*:[^`]+`/.test(plainContent)) return [];
  const text = plainContent.replace(new RegExp("^(?:[*_`(| ]|\\[(?=[a-z]{2})|:\\w+:|\\p{Extended_Pictographic}|\\uFE0F){1,8}", "u"), "").replace(SENTENCE_PREFIX, "");
  if (!FIELD.test(text)) return [];
  const fields = text.split(NEXT_FIELD).map((part) => parseField(part.replace(/^[*_]+/, ""), line.kind === "heading" || /^(\*\*|__)/.test(plainContent)));
  return fields.every((field) => field !== null) ? fields : [];
}
function parseField(text, isEmphasized) {
  const [, name, colon, rest = ""] = FIELD.exec(text) ?? [];
  if (name === void 0) return null;
  const value = rest.replace(/ ?\|$/, "");
  const key = /^(?:file|size|risk)/i.exec(name)?.[0].toLowerCase() ?? "depends";
  if (WEAK_FIELD_NAME.test(name)) {
    if (value === "") return { key, value, ambiguous: true };
    const parseIds = !colon && SEQUENCE_FIELD_NAME.test(name) ? parseIdList : parseItemReferences;
    const referencesItem = LEADING_ITEM_REFERENCE.test(value) || colon && /^\D{0,8}\d+(?![.\d])/.test(value);
    return referencesItem && parseIds(value) ? { key, value } : null;
  }
  const isExplicit = colon || value === "" && isEmphasized || key === "depends" && /on$|by$/i.test(name) && ITEM_REFERENCE_HINT.test(value);
  if (isExplicit) return { key, value };
  return key === "depends" && value === "" ? { key, value, ambiguous: true } : null;
}
function parseFields(lines) {
  const fields = { body: [], dependencyLists: [], files: [], criteria: [], size: "medium", risk: "normal" };
  let openField = null;
  for (const [index, line] of lines.entries()) {
    const { plainContent, lineContent, isListItem } = stripLineMarkers(line);
    const lineFields = parseLineFields(line, plainContent).filter((field) => isValidInContext(field, lines, index));
    const task = parseTask(line, lineContent);
    const last = lineFields.at(-1);
    let keepInBody = false;
    if (last) {
      keepInBody = lineFields.filter((field) => field.value !== "" && !applyField(fields, field, line)).length > 0;
      openField = { key: last.key, hasValue: last.value !== "", isList: last.value === "" || last.value.endsWith(",") };
    } else if (openField && openField.key !== "criterion" && line.kind === "text" && isFieldContinuation(openField, task ?? plainContent, line, isListItem, task)) {
      keepInBody = !applyField(fields, { key: openField.key, value: task ?? plainContent }, line);
      openField.hasValue = true;
    } else if (line.kind === "fenced" && openField?.key === "depends" && !openField.hasValue) {
      keepInBody = !(/\d/.test(plainContent) && parseIdList(plainContent) && applyField(fields, { key: "depends", value: plainContent }, line));
      if (lines[index + 1]?.kind !== "fenced") openField = null;
    } else if (task !== void 0) {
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
function isValidInContext({ value, ambiguous }, lines, index) {
  if (ambiguous) {
    const nextLine = lines.slice(index + 1, index + 4).find(({ raw }) => /\w/.test(raw));
    if (!nextLine) return false;
    const { plainContent, isListItem } = stripLineMarkers(nextLine);
    return LEADING_ITEM_REFERENCE.test(parseTask(nextLine, plainContent) ?? plainContent) || isListItem && /^\d/.test(plainContent) && parseIdList(plainContent) !== null;
  }
  const [previousText, currentText] = [lines[index - 1]?.raw.trimEnd() ?? "", lines[index]?.raw ?? ""];
  const isComparison = /^\W*before\W*:/i.test(previousText) && /^\W*after/i.test(currentText) && /^\d/.test(value);
  const isNegated = /(?:\bnot|n['’]t|\bnever|no longer)$/.test(previousText) && /^\s*[a-z ]+#/.test(currentText);
  return !isComparison && !isNegated;
}
function isFieldContinuation(openField, text, line, isListItem, task) {
  if (/^[-=|: ]*$/.test(text)) return false;
  if (task !== void 0) return openField.key === "depends" && openField.isList && LEADING_ITEM_REFERENCE.test(task);
  if (!openField.hasValue || isListItem && openField.isList) return true;
  if (openField.key !== "depends" || !/^(?:and )?(?:item |#)?\d/i.test(text)) return false;
  if (line.continues) return (openField.isList ? parseItemReferences : parseIdList)(text) !== null;
  return openField.isList && LEADING_ITEM_REFERENCE.test(text) && parseIdList(text) !== null;
}
function removeCriteriaLabel(body) {
  const index = body.findLastIndex(({ raw }) => raw.trim() !== "");
  const line = body[index];
  if (line && line.kind !== "fenced" && CRITERIA.test(stripMarkdown(stripLineMarkers(line).plainContent)))
    body.splice(index, 1);
}
function applyField(fields, { key, value }, line) {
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
function parseFileList(list) {
  return list.replace(/ \([^()]*\)(?!\S*\/)/g, "").split(/[,;|]| and |` `/).flatMap(
    (part) => part.trim().split(" ").every((word) => /[./]/.test(word)) ? part.split(" ") : part
  ).map(
    (file) => file.replaceAll("`", "").trim().replace(/\\(?=[^_*])/g, "/").replace(/^\.\//, "")
  ).filter(Boolean);
}
function joinLines(lines) {
  const text = lines.map(({ raw }) => raw.trimEnd()).join("\n");
  const [last = ""] = text.trim().split("\n").slice(-1);
  const withoutTrailingRule = /^[-*_]{3,}$/.test(last) ? text.trim().slice(0, -last.length) : text;
  return withoutTrailingRule.replace(/\n{3,}/g, "\n\n").trim();
}

// src/plans/headings.ts
var ITEM_HEADING = new RegExp(
  String.raw`^(?:\d{1,4}[.)] )?(?:work )?item(?:-| no\.)? ?#? ?(${ITEM_ID}(?!\w)|(?<= )[A-Z]\d*(?=$| ?[:.(–—-]))(.*)$`,
  "i"
);
var BRACKETS = /[([]((?:[^()[\]]|\([^()[\]]*\)|\[[^()[\]]*\])*)[)\]]/g;
var DEPENDENCY_LIST = new RegExp(
  String.raw`^ ?(?:${STRONG_KEYWORD}(?: ?[:=]|(?<=on|by)|(?= ?(?:#?\d|item|none|$)))|(?:${WEAK_KEYWORD}|←|<-) ?:?(?= ?(?:items? ?)?#?\d+(?: ?[,;&-]| and |$)))(.*)$`,
  "i"
);
var EMBEDDED_LIST = new RegExp(`[,;|] ?${STRONG_KEYWORD}`, "i");
var TRAILING_LIST = new RegExp(
  String.raw`(?:^|[-–—,;:|.]) ?${STRONG_KEYWORD}\b ?[:=]? ?((?:items? ?)?#?\d[^:]*|none|nothing)(?=:|$)`,
  "i"
);
var ITEM_MENTION = new RegExp(`(?<![a-z])item #?(${ITEM_ID})`, "i");
var BOLD_ENTRY = /^ {0,3}(?:(?:[-*+]|\d{1,4}[.)]) (?:\[.\] )?(?:\*\*|__)|\\#[\\#]{0,11} )item\b/i;
var NO_DEPENDENCIES = /^(?:no dependenc(?:y|ies)|no deps|independent)$/i;
var GROUP_KEYWORD = "(?:phase|wave|stage|part|milestone|group|level|layer|batch|sprint)";
var GROUP_HEADING = new RegExp(String.raw`^${GROUP_KEYWORD} \w{1,5}\b`, "i");
var GROUP_DEPENDENCY = new RegExp(String.raw`(?:${STRONG_KEYWORD}|${WEAK_KEYWORD})\W{1,4}${GROUP_KEYWORD}s? \d`, "i");
function getHeadingText({ raw }) {
  const text = raw.trim().replace(/^(?:#+|<h\d>)|(?:\s#+|<\/h\d>|\s\{#[\w-]+\})$|<a [^<>]*><\/a>/gi, "");
  return stripMarkdown(text).replace(new RegExp("^(?:\\p{Extended_Pictographic}|\\uFE0F|:\\w+:|\\[[ xX]\\]| ){1,8}", "u"), "").replace(/^\[(item [\w.]+)\]/i, "$1");
}
function parseItemHeading(line) {
  if (!/item/i.test(line.raw)) return null;
  const isPseudoHeading = /^ {0,8}(?:#{1,6}|<h\d>|\*\*|__) ?(?:\*\*)?item\b|^item \d+ ?(?::|\((?:dep|after))/i.test(
    line.raw
  );
  if (line.kind !== "heading" && !(line.kind === "text" && isPseudoHeading)) return null;
  const [, id, rest = ""] = ITEM_HEADING.exec(getHeadingText(line)) ?? [];
  return id === void 0 ? null : { id: normalizeId(id), rest };
}
function isGroupHeading(line) {
  return line.kind === "heading" && GROUP_HEADING.test(getHeadingText(line));
}
function isGroupDependency(line) {
  return (isGroupHeading(line) || /^\W{0,4}(?:dep|blocked)/i.test(line.raw)) && GROUP_DEPENDENCY.test(line.raw);
}
function rejectMalformedItemHeading(line, location) {
  const text = getHeadingText(line);
  if (isGroupHeading(line) || !new RegExp("^(?:\\p{L}+ )?#?\\d+ ?[:.)(\u2013\u2014-]|^item\\b", "iu").test(text)) return;
  throw new InputError(
    `${location}: "${truncateValue(text)}" looks like an item. Start it with "Item" and a number, such as "Item 3: Title", or give it another level.`
  );
}
function findMentionedItem(line) {
  const isEmphasized = line.kind === "heading" || line.kind === "text" && BOLD_ENTRY.test(line.raw);
  const id = isEmphasized && !/^\s*>/.test(line.raw) ? ITEM_MENTION.exec(line.raw)?.[1] : void 0;
  return id && normalizeId(id);
}
function parseHeadingTitle(rest, location) {
  const declared = [];
  const collectDependencies2 = (_, list) => {
    declared.push(parseDependencies(list, location));
    return "";
  };
  const title = rest.replace(/[（）：]/g, normalizeFullWidth).replace(BRACKETS, (match, inside) => {
    const embeddedIndex = inside.search(EMBEDDED_LIST);
    const embeddedList = embeddedIndex > 0 && !DEPENDENCY_LIST.test(inside) && DEPENDENCY_LIST.exec(inside.slice(embeddedIndex + 1))?.[1];
    if (embeddedList) return `(${inside.slice(0, embeddedIndex)})${collectDependencies2(match, embeddedList)}`;
    const list = DEPENDENCY_LIST.exec(inside)?.[1];
    return NO_DEPENDENCIES.test(inside) ? "" : list === void 0 ? match : collectDependencies2(match, list);
  }).replace(TRAILING_LIST, collectDependencies2);
  if (/[([] ?dep[a-z_ -]{0,20}[:=]/i.test(title)) {
    throw new InputError(
      `${location}: cannot read the dependencies in this heading. Write them as "(depends_on: 1, 2)".`
    );
  }
  const collapsedTitle = title.replace(/ {2,}/g, " ");
  return { title: collapsedTitle.replace(/^(?: ?(?:[:.)|–—·]|-{1,3}(?= )))+/, "").trim(), declared: declared.flat() };
}

// src/plans/sections.ts
function splitSections(lines, file) {
  const planLines = [];
  const sections = /* @__PURE__ */ new Map();
  const itemLevel = lines.find(parseItemHeading)?.depth;
  const lastItemLineNumber = lines.findLast(parseItemHeading)?.number ?? 0;
  let currentLines = planLines;
  let hasSameLevelHeadings = false;
  for (const line of lines) {
    const location = `${file}:${line.number}`;
    const heading = parseItemHeading(line);
    if (line.unclosed?.hiddenLines.some((raw) => parseItemHeading({ ...line, raw, kind: "text" }))) {
      throw new InputError(
        `${location}: this ${line.unclosed.construct} is never closed, so it hides the items below. Close it.`
      );
    }
    if (heading) {
      const firstLineNumber = sections.get(heading.id)?.heading.number;
      if (firstLineNumber)
        throw new InputError(
          `${location}: duplicate item ${heading.id}, first defined on line ${firstLineNumber}. Give each item its own number.`
        );
      if (sections.size === LIMITS.items) {
        throw new InputError(
          `${location}: there are more than ${LIMITS.items} items, the limit for one run. Split the plan.`
        );
      }
      currentLines = [];
      sections.set(heading.id, { ...heading, heading: line, lines: currentLines });
      continue;
    }
    if (line.depth !== void 0 && line.depth === itemLevel && line.number > 1)
      rejectMalformedItemHeading(line, location);
    const isAtOrAboveItemLevel = line.depth !== void 0 && itemLevel !== void 0 && line.depth <= itemLevel;
    const isTrailingSection = line.number > lastItemLineNumber && sections.size > 1 && !hasSameLevelHeadings;
    if (isAtOrAboveItemLevel && (isGroupHeading(line) || (line.depth !== itemLevel || isTrailingSection) && !isLabel(line)))
      currentLines = planLines;
    hasSameLevelHeadings ||= isAtOrAboveItemLevel && currentLines !== planLines;
    const isUnderline = /^(?:=+|-+)$/.test(line.raw.trim()) && currentLines.length <= (currentLines === planLines ? 1 : 0);
    if (!isUnderline) currentLines.push(line);
  }
  for (const line of lines) {
    const id = findMentionedItem(line);
    if (id === void 0 || sections.has(id) || parseItemHeading(line)) continue;
    throw new InputError(
      `${file}:${line.number}: this names item ${id}, but does not start it. Write a heading "## Item ${id}: Title", or reword this.`
    );
  }
  if (sections.size > 0) return { planLines, sections };
  throw new InputError(
    `${file}:1: there are no items. Start each with a heading such as "## Item 1: Parse the header".`
  );
}

// src/plans/undeclared-dependencies.ts
var KEYWORD_PREFILTER = new RegExp(`dep|block|prereq|${WEAK_KEYWORD}`, "i");
var DEPENDENCY_PHRASE = [
  DEPENDENCY_VERB,
  // Also matches misspellings.
  String.raw`(?:depe?n[a-z]{0,9}(?: [a-z]{2})?|deps)(?=\W{0,3}:)`,
  `(?!${SEQUENCE_KEYWORD})${WEAK_KEYWORD}(?=:? ${ID_PREFIX})`,
  String.raw`${SEQUENCE_KEYWORD}(?= items? | #\d+ (?:lands|is (?:merged|done)))`,
  "(?<=: )after"
].join("|");
var SENTENCE = new RegExp(
  String.raw`(?:${ID_PREFIX}(${ITEM_ID})\W{1,3}(?:is |also |comes |runs )?)?(?<![a-z]|(?:not|n.t|never|no longer) )(?:${DEPENDENCY_PHRASE})([\W_]{0,8}?)(?:both )?(${ID_PREFIX}?)((?:${ITEM_ID})(?:(?:,? and |, ?| & )${ID_PREFIX}?${ITEM_ID}){0,50})(?![\w%])(?=(.?.?))`,
  "gi"
);
var LABEL = new RegExp(
  String.raw`(?<!\bno )\b(?:${STRONG_KEYWORD}|blocking|(?!${SEQUENCE_KEYWORD})${WEAK_KEYWORD})\b`,
  "i"
);
var COLUMN = new RegExp(String.raw`^\W{0,3}(?:${STRONG_KEYWORD}|${WEAK_KEYWORD})\W{0,3}$`, "i");
function rejectUndeclaredDependencies(lines, formatLocation, isDeclared, fieldLineNumbers = /* @__PURE__ */ new Set()) {
  if (!lines.some(({ raw }) => KEYWORD_PREFILTER.test(raw))) return;
  const proseLines = lines.flatMap(excludeFencedLine);
  for (const mentions of [
    findSentenceMentions(proseLines, fieldLineNumbers),
    findLabelMentions(proseLines, fieldLineNumbers),
    findTableMentions(proseLines, fieldLineNumbers)
  ]) {
    for (const { line, excerpt, ids, subject, bidirectional } of mentions) {
      const missing = ids.find(
        (id) => !isDeclared(id, subject, excerpt) && !(bidirectional && subject && isDeclared(subject, id, excerpt))
      );
      if (missing === void 0) continue;
      throw new InputError(
        `${formatLocation(line)}: "${truncateValue(excerpt)}" is not where muster reads dependencies. Give the item that needs it a line "Depends on: ${missing.replace(/^(?!.*#)/, "#")}", or reword this.`
      );
    }
  }
}
function excludeFencedLine(line) {
  if (line.kind !== "fenced") return [line];
  return (line.unclosed?.hiddenLines ?? []).map((raw, index) => ({
    number: line.number + index + 1,
    raw,
    kind: "text"
  }));
}
function extractProse(line) {
  return normalizeFullWidth(stripLineMarkers(line).plainContent).replace(/^`([^`]+)`$/, "$1").replace(/`[^`]+`|~~[^~]+~~|<\/?\w{1,10}>|[*\\]+/g, "");
}
function* findSentenceMentions(lines, fieldLineNumbers) {
  const paragraphs = [];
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
      const isQuantity = !idPrefix && !/[:=|]/.test(gap) && /^[ -]\w/.test(next);
      const endsLine = match.index + excerpt.length === lineOffset + (texts[lineIndex]?.length ?? 0);
      if (line && (!isQuantity || endsLine))
        yield { line, excerpt, ids: parseIdList(list) ?? [], subject: subject && normalizeId(subject) };
    }
  }
}
function* findLabelMentions(lines, fieldLineNumbers) {
  let label;
  for (const line of lines) {
    if (!label && !KEYWORD_PREFILTER.test(line.raw)) continue;
    const { plainContent, isListItem } = stripLineMarkers(line);
    if (plainContent === "") continue;
    const entry = plainContent.replace(/^\[[ x]?\] /i, "");
    const inSection = label?.depth !== void 0 && (line.depth ?? Infinity) > label.depth;
    const isField = fieldLineNumbers.has(line.number);
    const mentions = label && !isField && line.kind === "text" ? parseEntryMentions(line, entry, isListItem || line.continues) : [];
    yield* mentions;
    if (inSection || label && (mentions.length > 0 || isListItem || line.continues && /^\s/.test(line.raw)))
      continue;
    const isEmphasized = line.kind === "heading" || /:[*_]{0,2}$|^\*\*.*\*\*$/.test(plainContent);
    label = isField || isEmphasized && plainContent.length < 60 && LABEL.test(plainContent) ? line : void 0;
  }
}
function parseEntryMentions(line, excerpt, attached = false) {
  const lists = excerpt.split(/:(?!\/)|<?[-=]{1,2}>|<-|[←→]/, 50).map((part) => /\d/.test(part) ? parseIdList(part) : null);
  if (lists.includes(null)) {
    const ids = attached && LEADING_ITEM_REFERENCE.test(excerpt) && !LABEL.test(excerpt) && parseItemReferences(excerpt);
    return ids ? [{ line, excerpt, ids }] : [];
  }
  if (lists.length === 1) return [{ line, excerpt, ids: lists[0] ?? [] }];
  return lists.slice(1).flatMap(
    (ids, index) => (lists[index] ?? []).map((subject) => ({ line, excerpt, ids: ids ?? [], subject, bidirectional: true }))
  );
}
function* findTableMentions(lines, fieldLineNumbers) {
  let column = -1;
  for (const line of lines) {
    const isRow = line.raw.includes("|") && !fieldLineNumbers.has(line.number);
    const cells = isRow ? extractProse(line).replace(/^\|/, "").split("|", 50).map((cell2) => cell2.trim()) : [];
    if (column < 0 || !isRow) {
      column = cells.findIndex((cell2) => COLUMN.test(cell2));
      continue;
    }
    const [first = "", cell = ""] = [cells[0], cells[column]];
    const subject = column > 0 ? new RegExp(String.raw`^${ID_PREFIX}?(${ITEM_ID})\b`, "i").exec(first)?.[1] : void 0;
    if (/\d/.test(cell))
      yield {
        line,
        excerpt: line.raw.trim(),
        ids: parseItemReferences(cell) ?? [],
        subject: subject && normalizeId(subject)
      };
  }
}

// src/plans/plan.ts
var BLOCKS = /^[*_]{0,2}(?:(?:this |it )?(?:un)?blocks|(?:required|needed) by)(?:[*_ ]{0,3}:[*_ ]{0,4}|[*_]{0,2} (?=#|item))((?:items? )?#?\d.*)/i;
function parsePlan(bytes, file) {
  const text = decodeText(bytes, file, LIMITS.planBytes);
  const { planLines, sections } = splitSections(parseMarkdownLines(text, file), file);
  const graph = { dependencies: new Map([...sections.keys()].map((id) => [id, /* @__PURE__ */ new Set()])), edgeCount: 0 };
  const parsedSections = [...sections.values()].map(({ id, rest, heading, lines }) => {
    const { title: title2, declared } = parseHeadingTitle(rest, `${file}:${heading.number}`);
    const fields = parseFields(lines);
    addEdges(graph, [id], collectDependencies(fields, file, declared), `${file}:${heading.number}`);
    for (const line of fields.body) {
      const location = `${file}:${line.number}`;
      addEdges(graph, parseBlockedIds(line, location), [id], location);
    }
    return { id, title: title2, fields, start: heading.number, lines };
  });
  const items = parsedSections.map(
    ({ id, title: title2, fields }) => createItemSpec(id, title2 || `Item ${id}`, fields, [...graph.dependencies.get(id) ?? []])
  );
  const graphError = validateItemGraph(items);
  if (graphError) {
    const lineNumber = sections.get(graphError.itemId ?? "")?.heading.number ?? 1;
    throw new InputError(`${file}:${lineNumber}: ${graphError.message}.`);
  }
  checkMentionedDependencies(items, parsedSections, planLines, file);
  const firstItem = [...sections.values()][0]?.heading.number ?? 0;
  const title = planLines.find((line) => line.kind === "heading" && line.number < firstItem && !isGroupHeading(line));
  return {
    goal: title ? getHeadingText(title) : "",
    spec: joinLines(planLines.filter((line) => line !== title)),
    items
  };
}
function checkMentionedDependencies(items, parsedSections, planLines, file) {
  const formatLocation = ({ number }) => `${file}:${number}`;
  const dependsOn = createReachabilityCheck(items);
  const ids = new Set(items.map(({ id }) => id));
  const dependencyIds = new Set(items.flatMap(({ depends_on }) => depends_on));
  rejectUndeclaredDependencies(
    planLines,
    formatLocation,
    (id, subject = "") => ids.has(subject) ? dependsOn(subject, id) : dependencyIds.has(id)
  );
  rejectUndeclaredDependencies(planLines.filter(isLabel), formatLocation, (id, subject = "") => dependsOn(subject, id));
  for (const { id: itemId, title, fields, start, lines } of parsedSections) {
    const itemLines = [{ number: start, kind: "text", raw: title }, ...lines];
    rejectUndeclaredDependencies(
      itemLines,
      formatLocation,
      (id, subject = itemId) => dependsOn(subject, id),
      getDependencyLineNumbers(fields)
    );
  }
  let nextIndex = 0;
  for (const line of planLines.filter(isGroupDependency)) {
    while ((parsedSections[nextIndex]?.start ?? Infinity) < line.number) nextIndex++;
    if (items[nextIndex]?.depends_on.length !== 0) continue;
    throw new InputError(
      `${formatLocation(line)}: only items have dependencies. Give each item below a line "Depends on: \u2026".`
    );
  }
}
function addEdges(graph, dependents, dependencies, location) {
  graph.edgeCount += dependents.length * dependencies.length;
  if (graph.edgeCount > LIMITS.dependencies) {
    throw new InputError(`${location}: the plan has more than ${LIMITS.dependencies} dependencies. Remove some.`);
  }
  for (const id of dependents) {
    const itemDependencies = graph.dependencies.get(id);
    if (!itemDependencies)
      throw new InputError(`${location}: there is no item ${id} to block. Add it, or remove the line.`);
    for (const dependency of dependencies) itemDependencies.add(dependency);
  }
}
function parseBlockedIds(line, location) {
  const list = line.kind === "text" && BLOCKS.exec(stripLineMarkers(line).plainContent)?.[1];
  return list ? parseDependencies(list, location) : [];
}
function getDependencyLineNumbers({ dependencyLists }) {
  return new Set(dependencyLists.map(({ line }) => line));
}
function collectDependencies({ dependencyLists }, name, declared = []) {
  const ids = [...declared];
  for (const { text, line } of dependencyLists) {
    if (ids.push(...parseDependencies(text, `${name}:${line}`)) <= 2 * LIMITS.items) continue;
    throw new InputError(`${name}:${line}: this item has more dependencies than a run has items. Remove some.`);
  }
  return [...new Set(ids)];
}
function createItemSpec(id, title, { body, files, criteria, size, risk }, depends_on) {
  return { id, title, body: joinLines(body), depends_on, files: [...new Set(files)], criteria, size, risk };
}
function parseIssue({ number, title, body }) {
  const [itemId, name] = [String(number), `issue #${number}`];
  const lines = parseMarkdownLines(normalizeText(body), name);
  const fields = parseFields(lines);
  const dependencies = collectDependencies(fields, name);
  const declaredIds = /* @__PURE__ */ new Set([itemId, ...dependencies.map((each) => each.replace(/^.*#/, ""))]);
  const listReference = new RegExp(`^${WEAK_KEYWORD} items? \\d`, "i");
  const isDeclared = (id, subject = itemId, excerpt) => subject !== itemId || listReference.test(excerpt) || declaredIds.has(id.replace(/^.*#/, ""));
  rejectUndeclaredDependencies(
    [{ number: 0, raw: stripMarkdown(title), kind: "text" }],
    () => `${name}, title`,
    isDeclared
  );
  rejectUndeclaredDependencies(lines, (line) => `${name}:${line.number}`, isDeclared, getDependencyLineNumbers(fields));
  const blocks = /* @__PURE__ */ new Set();
  for (const line of fields.body) {
    for (const id of parseBlockedIds(line, `${name}:${line.number}`)) blocks.add(id);
    if (blocks.size > LIMITS.items)
      throw new InputError(`${name}:${line.number}: it blocks more issues than a run has.`);
  }
  return { ...createItemSpec(itemId, toSingleLine(title), fields, dependencies), blocks: [...blocks] };
}
function parseDescription({ number, title, body }) {
  return createItemSpec(
    String(number),
    toSingleLine(title),
    parseFields(parseMarkdownLines(normalizeText(body), `#${number}`)),
    []
  );
}
export {
  parseDescription,
  parseIssue,
  parsePlan
};
