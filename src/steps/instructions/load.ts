// Finds the instruction files and skills that the agent CLIs would load from a commit.
import { posix } from "node:path";
import { parseDocument } from "yaml";
import { type Repo, readBlobs } from "../../git/git.ts";
import { type CommitFiles, listCommitFiles, listPathsThroughSymlinks, resolveCommitPath } from "./base-files.ts";

const MAX_FILE_COUNT = 1000;
const MAX_FILE_BYTES = 256_000;
const MAX_IMPORT_DEPTH = 5;

/** Group 1 of each pattern is the directory that the file applies to: empty, or ending in "/". */
const FILE_PATTERNS = {
  memory:
    /^(.*?\/)??(?:AGENTS(?:\.override)?\.md|(?:\.claude\/)?CLAUDE(?:\.local)?\.md|GEMINI\.md|\.github\/copilot-instructions\.md)$/,
  rule: /^(.*?\/)??\.claude\/rules\/.+\.md$/,
  copilot: /^()\.github\/instructions\/.+\.instructions\.md$/,
  skill: /^(.*?\/)??\.(?:agents|claude|codex|gemini|github|opencode)\/skills\/.+\/SKILL\.md$/,
};
const LINKED_DIRECTORY = /(^|\/)\.(agents|claude|codex|gemini|github|opencode)($|\/(skills|rules|instructions)($|\/))/;
const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s;
const CODE = /^[ \t]*(```|~~~).*?(?:^[ \t]*\1|(?!.))|`[^`\n]*`/gms;

interface InstructionFile {
  /** The path with symlinks resolved. */
  path: string;
  /** Without front matter. */
  text: string;
}

export interface Instruction extends InstructionFile {
  isSkill: boolean;
  /** The directory that it applies to: empty, or ending in "/". */
  directory: string;
  /** The files that it applies to, relative to `directory`. Null for all; empty if only `description` says when. */
  globs: string[] | null;
  description: string;
  /** The files that it imports, directly or not. */
  imports: InstructionFile[];
}

/** Returns the instructions of `commit`, those of the root directory first. */
export async function loadInstructions(repo: Repo, commit: string): Promise<Instruction[]> {
  const commitFiles = await listCommitFiles(repo, commit);
  const paths = listPathsThroughSymlinks(commitFiles, LINKED_DIRECTORY)
    .filter((path) => path.endsWith(".md") && !/(^|\/)node_modules\//.test(path))
    .sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1));
  const candidates = paths
    .flatMap((linkPath) => {
      const [kind, pattern] = Object.entries(FILE_PATTERNS).findLast(([, each]) => each.test(linkPath)) ?? [];
      const path = pattern ? resolveFile(commitFiles, ".", linkPath) : null;
      return path === null ? [] : [{ kind, path, directory: pattern?.exec(linkPath)?.[1] ?? "" }];
    })
    .sort((a, b) => a.directory.split("/").length - b.directory.split("/").length)
    .slice(0, MAX_FILE_COUNT);

  const texts = new Map<string, string>();
  const importsByPath = new Map<string, string[]>();
  let pending = candidates.map(({ path }) => path);
  for (let depth = 0; depth <= MAX_IMPORT_DEPTH && pending.length > 0; depth++) {
    const names = pending.map((path) => `${commit}:${path}`);
    const blobs = await readBlobs(repo, names);
    for (const [index, path] of pending.entries()) {
      const bytes = blobs[index]?.subarray(0, MAX_FILE_BYTES);
      const source = !bytes || bytes.includes(0) ? "" : new TextDecoder().decode(bytes);
      const { text, imports } = extractImports(commitFiles, path, source);
      texts.set(path, text);
      if (!FILE_PATTERNS.skill.test(path)) importsByPath.set(path, imports);
    }
    const imported = new Set(pending.flatMap((path) => importsByPath.get(path) ?? []));
    pending = [...imported].filter((path) => !texts.has(path)).slice(0, MAX_FILE_COUNT);
  }

  const getFile = (path: string): InstructionFile => ({
    path,
    text: (texts.get(path) ?? "").replace(FRONT_MATTER, "").trim(),
  });
  return candidates.map(({ kind, path, directory }) => {
    const fields = parseFrontMatter(texts.get(path) ?? "");
    const reachable = new Set([path]);
    for (const each of reachable) for (const imported of importsByPath.get(each) ?? []) reachable.add(imported);
    const globs = { rule: parseGlobs(fields.paths), copilot: parseGlobs(fields.applyTo) ?? [] }[String(kind)] ?? null;
    return {
      ...getFile(path),
      isSkill: kind === "skill",
      directory,
      globs: globs?.some((glob) => /^\*\*(\/\*)?$/.test(glob)) ? null : globs,
      description: typeof fields.description === "string" ? fields.description : "",
      imports: [...reachable].slice(1).map(getFile),
    };
  });
}

function resolveFile(commitFiles: CommitFiles, directory: string, path: string): string | null {
  const resolved = resolveCommitPath(commitFiles, directory, path);
  return resolved !== null && commitFiles.files.has(resolved) ? resolved : null;
}

/** Finds each `@path` outside code that names a file of the commit. `text` omits the lines that are only an import. */
function extractImports(commitFiles: CommitFiles, path: string, source: string): { text: string; imports: string[] } {
  const prose = source.replace(CODE, (code) => "`".repeat(code.length));
  const imports: string[] = [];
  const text = source.replace(/(?<!\S)@(\S+)(\r?\n|$)?/g, (match, name: string, lineEnd, offset: number) => {
    const resolveName = (each: string): string | null => resolveFile(commitFiles, posix.dirname(path), each);
    const imported = prose[offset] === "@" && (resolveName(name) ?? resolveName(name.replace(/[.,;:!?)]{1,3}$/, "")));
    if (!imported) return match;
    imports.push(imported);
    return (offset === 0 || source[offset - 1] === "\n") && (lineEnd || offset + match.length === source.length)
      ? ""
      : match;
  });
  return { text, imports };
}

function parseFrontMatter(text: string): Record<string, unknown> {
  const source = FRONT_MATTER.exec(text)?.[1] ?? "";
  // An unquoted glob that starts with "*" would be a YAML alias.
  const document = parseDocument(source.replace(/^(\s*(?:-|\w+:) +)(\*.*)$/gm, '$1"$2"'));
  try {
    return Object(document.toJS());
  } catch {
    // Without valid front matter, a rule applies everywhere.
    return {};
  }
}

/** Accepts a list, or a string of comma-separated globs. Returns null if `value` has none. */
function parseGlobs(value: unknown): string[] | null {
  const parts = [value].flat().flatMap((each) => (typeof each === "string" ? each.split(/,(?![^{]*\})/) : []));
  const globs = parts.map((glob) => glob.trim().replace(/^\.?\//, "")).filter(Boolean);
  return globs.length > 0 ? globs : null;
}
