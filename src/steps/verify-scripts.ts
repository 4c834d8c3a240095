// Finds the changed files that determine what `setup` and `verify` run.
import { posix } from "node:path";
import { parseJsonObject } from "../agents/files.ts";
import { type Repo, readBlobs } from "../git/git.ts";
import type { FileChange } from "./changed-files.ts";
import { findProgramFiles } from "./program-files.ts";

const TEST_CONFIG_NAME =
  /^((vitest|jest|playwright|cypress|karma|ava)\.(config|conf|workspace)\.\w+|\.mocharc\.\w+|\.?pytest\.(ini|toml)|conftest\.py|tox\.ini|noxfile\.py|\.coveragerc|\.rspec|phpunit\.xml(\.dist)?)$/;

function extractPackageSettings(text: string): string {
  const { scripts, jest, mocha, ava } = parseJsonObject(text) ?? {};
  return JSON.stringify({ scripts, jest, mocha, ava });
}

function extractToolSections(text: string): string {
  const sections = text.split(/^(?=\[)/m).filter((section) => /^\[tool[.:](?!poetry|uv|setuptools)/.test(section));
  return sections.map((section) => section.trim()).join("\n");
}

/** These files also list dependencies, so only a change to the extracted part counts. */
const SETTINGS_EXTRACTORS = new Map([
  ["package.json", extractPackageSettings],
  ["pyproject.toml", extractToolSections],
  ["setup.cfg", extractToolSections],
]);

/** Returns the `changes` to the scripts that `commands` run at `from`, and to the configuration of a test runner. */
export async function findVerifyScripts(
  repo: Repo,
  from: string,
  commands: readonly string[],
  changes: readonly FileChange[],
): Promise<Set<FileChange>> {
  const scripts = new Set<FileChange>();
  if (commands.length === 0) return scripts;
  // A test imports the code under test, which is not part of the check.
  const isScript = ({ kind, path }: { kind: string; path: string }): boolean => kind !== "import" || /sh$/.test(path);
  const programFiles = await Promise.all(commands.map((command) => findProgramFiles(repo, from, command, isScript)));
  const programPaths = new Set(programFiles.flat().map(({ path }) => path));
  for (const change of changes) {
    const paths = [change.path, change.old_path ?? change.path];
    const extractSettings = SETTINGS_EXTRACTORS.get(posix.basename(change.path));
    if (extractSettings) {
      const versions = await readBlobs(repo, [change.oldBlob, change.newBlob]);
      const [before, after] = versions.map((bytes) => extractSettings(bytes?.toString() ?? ""));
      if (before !== after) scripts.add(change);
    } else if (paths.some((path) => programPaths.has(path) || TEST_CONFIG_NAME.test(posix.basename(path))))
      scripts.add(change);
  }
  return scripts;
}
