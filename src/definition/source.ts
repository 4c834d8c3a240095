import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";

export type Path = (string | number)[];

/** An offset within a string value. */
interface TextPosition {
  text: string;
  offset: number;
}

/** A parsed YAML file, with error reporting by path. */
export interface Source {
  file: string;
  value: unknown;
  /** Returns a scalar's source text, e.g. `1.10`, which YAML parses as 1.1. */
  getRawScalar(path: Path): string | undefined;
  /** Returns true if no error has been reported in any file of the definition. */
  hasNoErrors(): boolean;
  reportError(path: Path, message: string, position?: { key: true } | TextPosition): void;
}

export const MAX_ERRORS = 100;
const TOO_DEEP = `it is nested deeper than ${LIMITS.nesting} levels, or refers to itself. Flatten it`;
const MESSAGE_OVERRIDES: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'a value that holds ": " needs quotes around it, and the keys of one map need the same indentation',
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---"',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

export function readYaml(file: string, text: string, allErrors: string[]): Source {
  const lineCounter = new LineCounter();
  const formatError = (offset: number, message: string): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}: ${message}`;
  };
  checkTokenLimit(file, text);
  // The parser's own duplicate key check takes quadratic time and does not name the key.
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
  const overflowErrors = document.errors.filter(({ code }) => code === "RESOURCE_EXHAUSTION").slice(0, 1);
  const errors = (overflowErrors.length > 0 ? overflowErrors : document.errors).map(({ pos, code, message }) =>
    formatError(pos[0], `${MESSAGE_OVERRIDES[code] ?? message}.`),
  );
  if (errors.length === 0)
    checkNodes(document, (node, message) => errors.push(formatError(node.range?.[0] ?? 0, message)));
  if (errors.length > 0) throw new InputError([...new Set(errors)].slice(0, MAX_ERRORS).join("\n"));
  return {
    file,
    value: toPlainValue(document, file),
    getRawScalar(path) {
      const node = findNode(document, path, false);
      return isScalar(node) ? node.source : undefined;
    },
    hasNoErrors: () => allErrors.length === 0,
    reportError(path, message, position) {
      if (allErrors.length > MAX_ERRORS) return;
      const [start = 0, end] = findNode(document, path, position !== undefined && "key" in position)?.range ?? [];
      allErrors.push(
        formatError(
          start + (position && "text" in position ? findSourceOffset(text.slice(start, end), position) : 0),
          message,
        ),
      );
    },
  };
}

/** Returns the same string for `start_when`, `Start-When` and `startWhen`. */
export function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/[ _-]/g, "");
}

function checkTokenLimit(file: string, text: string): void {
  let tokenCount = 0;
  for (const token of new Lexer().lex(text)) {
    if (token.trim() !== "" && ++tokenCount > LIMITS.yamlTokens) {
      throw new InputError(`${file}:1:1: it has more than ${LIMITS.yamlTokens} YAML tokens. Shorten it.`);
    }
  }
}

function checkNodes(document: Document, reportError: (node: Node, message: string) => void): void {
  const anchors = new Set<string | undefined>();
  let aliasCount = 0;
  visit(document, {
    Node(_, node, ancestors) {
      // Each level of a map is two nodes: the map and a pair.
      const isTooDeep = ancestors.length > 2 * LIMITS.nesting;
      if (isTooDeep) reportError(node, `${TOO_DEEP}.`);
      if (isAlias(node)) {
        if (!anchors.has(node.source))
          reportError(node, `alias "*${node.source}" has no preceding anchor "&${node.source}".`);
        if (++aliasCount === LIMITS.yamlAliases + 1)
          reportError(node, `there are more than ${LIMITS.yamlAliases} aliases.`);
      } else anchors.add(node.anchor);
      // YAML would parse the "!" of `verify: ! grep x` as a tag and silently drop it.
      if (node.tag?.startsWith("!")) reportError(node, 'a value that starts with "!" needs quotes around it.');
      const keys = new Set<unknown>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key))
          reportError(
            isNode(key) ? key : node,
            'a key must be a word. A value that starts with "{" needs quotes around it.',
          );
        else if (keys.has(key.value)) reportError(key, `duplicate key "${key.value}". Remove one.`);
        else keys.add(key.value);
      }
      return isTooDeep ? visit.BREAK : undefined;
    },
  });
}

function toPlainValue(document: Document, file: string): unknown {
  let remainingValues: number = LIMITS.yamlTokens;
  // Deep copy, so that changing an aliased value affects only one occurrence.
  const cloneValue = (value: unknown, depth: number): unknown => {
    if (depth > LIMITS.nesting) throw new InputError(`${file}:1:1: ${TOO_DEEP}.`);
    if (remainingValues-- < 0)
      throw new InputError(`${file}:1:1: its aliases expand to more than ${LIMITS.yamlTokens} values. Use fewer.`);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((each) => cloneValue(each, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, cloneValue(each, depth + 1)]));
  };
  try {
    return cloneValue(document.toJS({ maxAliasCount: 10 * LIMITS.yamlAliases }) ?? {}, 0);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${file}:1:1: its aliases cannot be expanded: they repeat too much, or "<<" names what is not a map.`,
    );
  }
}

/** Returns the node at `path`, or its nearest existing ancestor. */
function findNode(document: Document, path: Path, key: boolean): Node | null {
  let node: Node | null = document.contents;
  for (const [depth, segment] of path.entries()) {
    const parent: unknown = isAlias(node) ? node.resolve(document) : node;
    const pair = findPair(document, parent, String(segment));
    const pairChild = key && depth === path.length - 1 ? pair?.key : pair?.value;
    const child: unknown = isSeq(parent) ? parent.items[Number(segment)] : pairChild;
    if (!isNode(child)) break;
    node = child;
  }
  return node;
}

/** Returns the pair with `key`, from the map or from one merged into it with `<<`. */
function findPair(document: Document, node: unknown, key: string): Pair | undefined {
  const map = isAlias(node) ? node.resolve(document) : node;
  if (!isMap(map)) return undefined;
  const getRawKey = (pair: Pair): string => (isScalar(pair.key) && pair.key.source) || "";
  const findByKey = (name: string): Pair | undefined =>
    map.items.find((pair) => getRawKey(pair) === name) ??
    map.items.find((pair) => normalizeKey(getRawKey(pair)) === normalizeKey(name));
  const merged = findByKey("<<")?.value;
  return (
    findByKey(key) ??
    (isSeq(merged) ? merged.items : [merged]).map((each) => findPair(document, each, key)).find(Boolean)
  );
}

/**
 * Maps an offset in a string value to one in `source`. Indentation and folding shift words but preserve their order.
 */
function findSourceOffset(source: string, { text, offset }: TextPosition): number {
  const word = /^\w+|^./s.exec(text.slice(offset))?.[0] ?? "";
  const parts = source.split(word).slice(0, -1);
  const occurrence = text.slice(0, offset).split(word).length;
  return word === "" || occurrence > parts.length ? 0 : parts.slice(0, occurrence).join(word).length;
}
