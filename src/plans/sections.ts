import { InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { isLabel } from "./fields.ts";
import { findMentionedItem, isGroupHeading, parseItemHeading, rejectMalformedItemHeading } from "./headings.ts";
import type { Line } from "./markdown.ts";

interface Section {
  id: string;
  rest: string;
  heading: Line;
  lines: Line[];
}

/** Splits `lines` into one section per item and the plan-level lines. */
export function splitSections(lines: Line[], file: string): { planLines: Line[]; sections: Map<string, Section> } {
  const planLines: Line[] = [];
  const sections = new Map<string, Section>();
  const itemLevel = lines.find(parseItemHeading)?.depth;
  const lastItemLineNumber = lines.findLast(parseItemHeading)?.number ?? 0;
  let currentLines = planLines;
  // True if items contain headings at the item level. Such a heading after the last item then belongs to that item.
  let hasSameLevelHeadings = false;
  for (const line of lines) {
    const location = `${file}:${line.number}`;
    const heading = parseItemHeading(line);
    if (line.unclosed?.hiddenLines.some((raw) => parseItemHeading({ ...line, raw, kind: "text" }))) {
      throw new InputError(
        `${location}: this ${line.unclosed.construct} is never closed, so it hides the items below. Close it.`,
      );
    }
    if (heading) {
      const firstLineNumber = sections.get(heading.id)?.heading.number;
      if (firstLineNumber)
        throw new InputError(
          `${location}: duplicate item ${heading.id}, first defined on line ${firstLineNumber}. Give each item its own number.`,
        );
      if (sections.size === LIMITS.items) {
        throw new InputError(
          `${location}: there are more than ${LIMITS.items} items, the limit for one run. Split the plan.`,
        );
      }
      currentLines = [];
      sections.set(heading.id, { ...heading, heading: line, lines: currentLines });
      continue;
    }
    if (line.depth !== undefined && line.depth === itemLevel && line.number > 1)
      rejectMalformedItemHeading(line, location);
    // A heading above the item level ends the item; the lines after it are plan-level.
    const isAtOrAboveItemLevel = line.depth !== undefined && itemLevel !== undefined && line.depth <= itemLevel;
    const isTrailingSection = line.number > lastItemLineNumber && sections.size > 1 && !hasSameLevelHeadings;
    if (
      isAtOrAboveItemLevel &&
      (isGroupHeading(line) || ((line.depth !== itemLevel || isTrailingSection) && !isLabel(line)))
    )
      currentLines = planLines;
    hasSameLevelHeadings ||= isAtOrAboveItemLevel && currentLines !== planLines;
    const isUnderline =
      /^(?:=+|-+)$/.test(line.raw.trim()) && currentLines.length <= (currentLines === planLines ? 1 : 0);
    if (!isUnderline) currentLines.push(line);
  }
  for (const line of lines) {
    const id = findMentionedItem(line);
    if (id === undefined || sections.has(id) || parseItemHeading(line)) continue;
    throw new InputError(
      `${file}:${line.number}: this names item ${id}, but does not start it. Write a heading "## Item ${id}: Title", or reword this.`,
    );
  }
  if (sections.size > 0) return { planLines, sections };
  throw new InputError(
    `${file}:1: there are no items. Start each with a heading such as "## Item 1: Parse the header".`,
  );
}
