// Chooses which instructions a prompt includes in full, and lists the others.
import { posix } from "node:path";
import { toSingleLine } from "../../util/text.ts";
import type { Instruction } from "./load.ts";

const MAX_TEXT_LENGTH = 64_000;
/** If the item's files are unknown, scoped instructions are included while the text is shorter than this. */
const MAX_SPECULATIVE_LENGTH = 16_000;
const MAX_LIST_LENGTH = 8000;
const MAX_DESCRIPTION_LENGTH = 300;
const UNLABELED_PATHS = ["AGENTS.md", "CLAUDE.md"];

/** `itemPaths` are the files and directories that the turn is expected to touch. `base` contains `instructions`. */
export function formatInstructions(instructions: Instruction[], base: string, itemPaths: readonly string[]): string {
  const rules = instructions.filter(({ isSkill }) => !isSkill);
  const globalRules = rules.filter((rule) => formatScope(rule) === "");
  const scopedRules = rules.filter((rule) => formatScope(rule) !== "");
  const sections: string[] = [];
  const includedTexts = new Set<string>();
  const listLines = new Set<string>();
  let length = 0;
  for (const rule of [...globalRules, ...scopedRules]) {
    const scope = formatScope(rule);
    const isSpeculative = itemPaths.length === 0 && rule.globs?.length !== 0;
    const isApplicable = scope === "" || itemPaths.some((path) => appliesToPath(rule, path));
    const maxLength = isApplicable ? MAX_TEXT_LENGTH : isSpeculative ? MAX_SPECULATIVE_LENGTH : 0;
    for (const { path, text } of [rule, ...rule.imports]) {
      if (text === "" || includedTexts.has(text) || includedTexts.has(scope + text)) continue;
      const label = path + (scope && ` (${scope})`);
      const section = UNLABELED_PATHS.includes(label) ? text : `From ${label}:\n${text}`;
      const fits = length + section.length <= maxLength;
      if (!fits) listLines.add(`- ${label}`);
      // Only the first file is truncated, and never an import, which would displace all the files after it.
      if (!fits && (length > 0 || scope !== "" || path !== rule.path)) continue;
      sections.push(fits ? section : `${section.slice(0, maxLength).toWellFormed()}\n[truncated]`);
      includedTexts.add(scope + text);
      length += section.length + 2;
    }
  }
  const command = `\`git show ${base}:PATH\``;
  const skills = new Map(
    instructions.filter(({ isSkill }) => isSkill).map((skill) => [skill.text + skill.description, skill]),
  );
  const skillLines = [...skills.values()].map(
    ({ path, description }) => `- ${path}: ${toSingleLine(description, MAX_DESCRIPTION_LENGTH)}`,
  );
  return [
    ...sections,
    ...formatList(`More instructions. Read each with ${command} before you work on what it applies to:`, [
      ...listLines,
    ]),
    ...formatList(`Skills. If one fits your task, read it with ${command} and follow it:`, skillLines),
  ].join("\n\n");
}

/** Returns "" for a rule that applies everywhere. */
function formatScope({ directory, globs, description }: Instruction): string {
  if (globs === null) return directory && `applies to ${directory}`;
  if (globs.length === 0) return toSingleLine(description, MAX_DESCRIPTION_LENGTH) || "optional";
  return `applies to ${globs.map((glob) => directory + glob).join(", ")}`;
}

function appliesToPath({ directory, globs }: Instruction, itemPath: string): boolean {
  const path = posix.normalize(itemPath);
  // `path` may be a directory or a glob that contains the rule's files.
  const prefix = path.replace(/\*.*/, "").replace(/([^/])$/, "$1/");
  if (globs === null) return prefix.startsWith(directory) || directory.startsWith(prefix);
  return globs.some(
    (glob) =>
      (directory + glob).startsWith(prefix) ||
      (path.startsWith(directory) && posix.matchesGlob(path.slice(directory.length), glob)),
  );
}

function formatList(heading: string, lines: readonly string[]): string[] {
  let length = 0;
  const shownLines = lines.filter((line) => {
    length += line.length + 1;
    return length <= MAX_LIST_LENGTH;
  });
  const omittedCount = lines.length - shownLines.length;
  if (omittedCount > 0) shownLines.push(`- and ${omittedCount} more`);
  return lines.length === 0 ? [] : [[heading, ...shownLines].join("\n")];
}
