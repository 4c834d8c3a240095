import { createReachabilityCheck, validateItemGraph } from "../engine/state/validate-graph.ts";
import type { ItemSpec } from "../schema/results.ts";
import { InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { decodeText, normalizeText } from "../util/source-text.ts";
import { toSingleLine } from "../util/text.ts";
import { parseDependencies, WEAK_KEYWORD } from "./dependencies.ts";
import { type Fields, isLabel, joinLines, parseFields } from "./fields.ts";
import { getHeadingText, isGroupDependency, isGroupHeading, parseHeadingTitle } from "./headings.ts";
import { type Line, parseMarkdownLines, stripLineMarkers, stripMarkdown } from "./markdown.ts";
import { splitSections } from "./sections.ts";
import { type IsDeclared, rejectUndeclaredDependencies } from "./undeclared-dependencies.ts";

export interface PlanFile {
  goal: string;
  spec: string;
  items: ItemSpec[];
}

interface ParsedSection {
  id: string;
  title: string;
  fields: Fields;
  start: number;
  lines: Line[];
}

interface Graph {
  dependencies: Map<string, Set<string>>;
  /** The number of dependencies declared so far, including duplicates. */
  edgeCount: number;
}

const BLOCKS =
  /^[*_]{0,2}(?:(?:this |it )?(?:un)?blocks|(?:required|needed) by)(?:[*_ ]{0,3}:[*_ ]{0,4}|[*_]{0,2} (?=#|item))((?:items? )?#?\d.*)/i;

export function parsePlan(bytes: Uint8Array, file: string): PlanFile {
  const text = decodeText(bytes, file, LIMITS.planBytes);
  const { planLines, sections } = splitSections(parseMarkdownLines(text, file), file);
  const graph: Graph = { dependencies: new Map([...sections.keys()].map((id) => [id, new Set()])), edgeCount: 0 };
  const parsedSections = [...sections.values()].map(({ id, rest, heading, lines }): ParsedSection => {
    const { title, declared } = parseHeadingTitle(rest, `${file}:${heading.number}`);
    const fields = parseFields(lines);
    addEdges(graph, [id], collectDependencies(fields, file, declared), `${file}:${heading.number}`);
    for (const line of fields.body) {
      const location = `${file}:${line.number}`;
      addEdges(graph, parseBlockedIds(line, location), [id], location);
    }
    return { id, title, fields, start: heading.number, lines };
  });
  const items = parsedSections.map(({ id, title, fields }) =>
    createItemSpec(id, title || `Item ${id}`, fields, [...(graph.dependencies.get(id) ?? [])]),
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
    items,
  };
}

/** Throws if the plan's prose mentions a dependency that its items do not declare. */
function checkMentionedDependencies(
  items: ItemSpec[],
  parsedSections: ParsedSection[],
  planLines: Line[],
  file: string,
): void {
  const formatLocation = ({ number }: Line): string => `${file}:${number}`;
  const dependsOn = createReachabilityCheck(items);
  const ids = new Set(items.map(({ id }) => id));
  const dependencyIds = new Set(items.flatMap(({ depends_on }) => depends_on));
  // A note such as "all else depends on item 1" is valid if some item depends on it. A field outside all items is never
  // valid.
  rejectUndeclaredDependencies(planLines, formatLocation, (id, subject = "") =>
    ids.has(subject) ? dependsOn(subject, id) : dependencyIds.has(id),
  );
  rejectUndeclaredDependencies(planLines.filter(isLabel), formatLocation, (id, subject = "") => dependsOn(subject, id));
  for (const { id: itemId, title, fields, start, lines } of parsedSections) {
    const itemLines: Line[] = [{ number: start, kind: "text", raw: title }, ...lines];
    rejectUndeclaredDependencies(
      itemLines,
      formatLocation,
      (id, subject = itemId) => dependsOn(subject, id),
      getDependencyLineNumbers(fields),
    );
  }
  let nextIndex = 0;
  for (const line of planLines.filter(isGroupDependency)) {
    while ((parsedSections[nextIndex]?.start ?? Infinity) < line.number) nextIndex++;
    if (items[nextIndex]?.depends_on.length !== 0) continue;
    throw new InputError(
      `${formatLocation(line)}: only items have dependencies. Give each item below a line "Depends on: …".`,
    );
  }
}

function addEdges(graph: Graph, dependents: string[], dependencies: string[], location: string): void {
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

/** Parses a line such as "Blocks: 2", which declares dependents instead of dependencies. */
function parseBlockedIds(line: Line, location: string): string[] {
  const list = line.kind === "text" && BLOCKS.exec(stripLineMarkers(line).plainContent)?.[1];
  return list ? parseDependencies(list, location) : [];
}

function getDependencyLineNumbers({ dependencyLists }: Fields): Set<number> {
  return new Set(dependencyLists.map(({ line }) => line));
}

function collectDependencies({ dependencyLists }: Fields, name: string, declared: string[] = []): string[] {
  const ids = [...declared];
  for (const { text, line } of dependencyLists) {
    if (ids.push(...parseDependencies(text, `${name}:${line}`)) <= 2 * LIMITS.items) continue;
    throw new InputError(`${name}:${line}: this item has more dependencies than a run has items. Remove some.`);
  }
  return [...new Set(ids)];
}

function createItemSpec(
  id: string,
  title: string,
  { body, files, criteria, size, risk }: Fields,
  depends_on: string[],
): ItemSpec {
  return { id, title, body: joinLines(body), depends_on, files: [...new Set(files)], criteria, size, risk };
}

interface IssueText {
  number: number;
  /** Plain text, unlike `body`. */
  title: string;
  body: string;
}

/** An item parsed from an issue. `id` is the issue number, and `blocks` lists the dependents that it declares. */
export type IssueSpec = ItemSpec & { blocks: string[] };

export function parseIssue({ number, title, body }: IssueText): IssueSpec {
  const [itemId, name] = [String(number), `issue #${number}`];
  const lines = parseMarkdownLines(normalizeText(body), name);
  const fields = parseFields(lines);
  const dependencies = collectDependencies(fields, name);
  const declaredIds = new Set([itemId, ...dependencies.map((each) => each.replace(/^.*#/, ""))]);
  // In an issue, "after item 2" refers to a list or to the issue's source plan, not to another issue.
  const listReference = new RegExp(`^${WEAK_KEYWORD} items? \\d`, "i");
  const isDeclared: IsDeclared = (id, subject = itemId, excerpt) =>
    subject !== itemId || listReference.test(excerpt) || declaredIds.has(id.replace(/^.*#/, ""));
  rejectUndeclaredDependencies(
    [{ number: 0, raw: stripMarkdown(title), kind: "text" }],
    () => `${name}, title`,
    isDeclared,
  );
  rejectUndeclaredDependencies(lines, (line) => `${name}:${line.number}`, isDeclared, getDependencyLineNumbers(fields));
  const blocks = new Set<string>();
  for (const line of fields.body) {
    for (const id of parseBlockedIds(line, `${name}:${line.number}`)) blocks.add(id);
    if (blocks.size > LIMITS.items)
      throw new InputError(`${name}:${line.number}: it blocks more issues than a run has.`);
  }
  return { ...createItemSpec(itemId, toSingleLine(title), fields, dependencies), blocks: [...blocks] };
}

/** Parses a text that is not scheduled, such as a pull request description. Dependencies are ignored. */
export function parseDescription({ number, title, body }: IssueText): ItemSpec {
  return createItemSpec(
    String(number),
    toSingleLine(title),
    parseFields(parseMarkdownLines(normalizeText(body), `#${number}`)),
    [],
  );
}
