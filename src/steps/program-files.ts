// Finds the repository files that a shell command executes, by static analysis. A path that is computed at run time is
// not found.
import { posix } from "node:path";
import { parseJsonObject } from "../agents/files.ts";
import { type Repo, readBlobs } from "../git/git.ts";

/** A path that a program may load. The file need not exist: adding it could shadow another module. */
export interface ProgramFile {
  path: string;
  /** `entry`: the command names it. `import`: it runs in the process of `parent`. `subprocess`: `parent` starts it. */
  kind: "entry" | "import" | "subprocess";
  parent: string | null;
  /** For a package.json, the names of the scripts that the command may run. */
  scriptNames?: string[];
}

const MAX_PROGRAM_FILES = 5000;
const INTERPRETER =
  /^((ba|da|z)?sh|source|\.|node|deno|bun|tsx|ts-node|npx|python[\d.]*|uv|poetry|pipenv|ruby|bundle|perl|php|go|pwsh)$/;
const COMMAND_PREFIX = /^(\w+=.*|env|exec|time|timeout|\d+[smh]?|if|then|else|do|!)$/;
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
const TASK_FILES = new Map([
  ["make", ["GNUmakefile", "makefile", "Makefile"]],
  ["just", ["justfile", "Justfile"]],
  ["task", ["Taskfile.yml", "Taskfile.yaml"]],
  ["rake", ["Rakefile"]],
]);
/** Such as `$(dirname "$0")/` or `"$ROOT"/`: either the script's directory or the repository's root. */
const DIRECTORY_EXPANSION = /(\$\(dirname [^)]{1,40}\)|\$\{[^}]{1,40}\}|\$\w+)"?\//g;
const SCRIPT_IMPORT = /\b(?:from|import|require|require_relative)[ (]{0,2}["'](\.\.?\/[^"'\n]{1,200})["']/g;
const SCRIPT_SUFFIXES = ["", ".js", ".ts", ".json", ".rb", "/index.js", "/index.ts"];
const PYTHON_IMPORT = /^[ \t]*(?:from ([\w.]+) )?import ([\w., ]+)/gm;

function listModulePaths(name: string): string[] {
  const parts = name.split(".").filter(Boolean);
  return parts.flatMap((_, index) => {
    const path = parts.slice(0, index + 1).join("/");
    return [`${path}.py`, `${path}/__init__.py`, `${path}/__main__.py`];
  });
}

/** Returns the paths, relative to the working directory, that one simple command executes. */
function listExecutedPaths([program = "", ...args]: string[]): string[] {
  if (program.includes("/") && !INTERPRETER.test(posix.basename(program))) return [program];
  const paths = [...(TASK_FILES.get(program) ?? [])];
  if (!INTERPRETER.test(posix.basename(program))) return paths;
  for (const [index, word] of args.entries()) {
    const previousWord = args[index - 1] ?? "";
    if (previousWord === "-m") return [...paths, ...listModulePaths(word)];
    paths.push(word.replace(/^--[\w-]+=/, ""));
    // The words after the script are its arguments, which may name the code under review.
    if (/[./]/.test(word) && !word.startsWith("-") && !/^(-r|--require|--import)$/.test(previousWord)) break;
  }
  return paths.filter((path) => !path.startsWith("-"));
}

function parseShellCommands(
  text: string,
  origin: Pick<ProgramFile, "kind" | "parent">,
  startDirectory = ".",
): ProgramFile[] {
  let directory = startDirectory;
  const commands = text
    .replace(DIRECTORY_EXPANSION, "\0/")
    .replace(/["']/g, "")
    .split(/[\n;&|()`]+/);
  return commands.flatMap((command): ProgramFile[] => {
    const allWords = command.trim().replace(/^@/, "").split(/\s+/);
    const words = allWords.slice(allWords.findIndex((word) => !COMMAND_PREFIX.test(word)));
    const [program = "", ...args] = words;
    if (program === "cd" && /^\w/.test(args[0] ?? "")) directory = posix.join(directory, args[0] ?? "");
    const isSourced = origin.parent !== null && (program === "." || program === "source");
    const files = listExecutedPaths(words).flatMap((path): ProgramFile[] => {
      if (path.startsWith("/")) return [];
      const roots = path.startsWith("\0") ? [posix.dirname(origin.parent ?? "."), "."] : [directory];
      const kind = isSourced ? "import" : origin.kind;
      return roots.map((root) => ({ ...origin, kind, path: posix.join(root, path.replaceAll("\0", ".")) }));
    });
    if (!PACKAGE_MANAGER.test(program) && !(program === "node" && args[0] === "--run")) return files;
    const scriptNames = args.flatMap((name) => [`pre${name}`, name, `post${name}`]);
    const manifest = { ...origin, path: posix.join(directory, "package.json"), scriptNames };
    return [...files, manifest, { ...origin, path: posix.join(directory, ".npmrc") }];
  });
}

function listReferencedFiles({ path, kind, parent, scriptNames }: ProgramFile, text: string): ProgramFile[] {
  const directory = posix.dirname(path);
  const toImport = (importPath: string): ProgramFile => ({ path: importPath, kind: "import", parent: path });
  if (scriptNames) {
    const scripts = Object.entries(Object(parseJsonObject(text)?.scripts));
    return scripts.flatMap(([name, script]) =>
      scriptNames.includes(name) && typeof script === "string"
        ? parseShellCommands(script, { kind, parent }, directory)
        : [],
    );
  }
  if (path.endsWith(".py") || /^#!.*python/.test(text)) {
    return [...text.matchAll(PYTHON_IMPORT)]
      .flatMap(([, module = "", names = ""]) =>
        names.split(",").map((name) => `${module}.${name.trim().split(" ")[0]}`),
      )
      .flatMap(listModulePaths)
      .flatMap((modulePath) => [posix.join(directory, modulePath), modulePath].map(toImport));
  }
  if (/\.([cm]?[jt]s|rb)$/.test(path) || /^#!.*(node|ruby)/.test(text)) {
    return [...text.matchAll(SCRIPT_IMPORT)].flatMap(([, name = ""]) =>
      SCRIPT_SUFFIXES.map((suffix) => toImport(posix.join(directory, name + suffix))),
    );
  }
  return /(^|\/)[^.]+$|\.(ba|z)?sh$/.test(path) ? parseShellCommands(text, { kind: "subprocess", parent: path }) : [];
}

/** Returns the files that `command` executes at `commit`, and recursively the references that `shouldFollow` accepts. */
export async function findProgramFiles(
  repo: Repo,
  commit: string,
  command: string,
  shouldFollow: (file: ProgramFile) => boolean,
): Promise<ProgramFile[]> {
  const foundFiles = new Map<string, ProgramFile>();
  let candidates = parseShellCommands(command, { kind: "entry", parent: null });
  while (foundFiles.size < MAX_PROGRAM_FILES) {
    const newFiles = candidates.filter((file) => {
      const key = [file.path, file.scriptNames].join("\0");
      if (foundFiles.has(key) || /^\.\.?(\/|$)/.test(file.path) || !shouldFollow(file)) return false;
      foundFiles.set(key, file);
      return true;
    });
    if (newFiles.length === 0) break;
    const contents = await readBlobs(
      repo,
      newFiles.map(({ path }) => `${commit}:${path}`),
    );
    candidates = newFiles.flatMap((file, index) => listReferencedFiles(file, contents[index]?.toString() ?? ""));
  }
  return [...foundFiles.values()];
}
