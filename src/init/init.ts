import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFINITION_FILES, loadDefinition } from "../definition/load.ts";
import { type Repo, runGit } from "../git/git.ts";
import { openRepo } from "../git/repo.ts";
import type { Definition } from "../schema/definition.ts";
import type { Env } from "../util/env.ts";
import { InputError } from "../util/errors.ts";
import { readInputFile } from "../util/files.ts";
import { stripControlCharacters } from "../util/text.ts";
import { detectCi, detectProject } from "./detect.ts";
import {
  ACTION_DIRECTORY,
  formatDefinitionFile,
  formatWorkflowFile,
  listDeclaredVariables,
  listKeyVariables,
  WORKFLOW_FILE,
} from "./files.ts";
import { collectInitChoices, type InitFlags, type Terminal } from "./init-options.ts";

interface Options extends Terminal {
  cwd: string;
  env: Env;
  /** The installed package's directory, which contains `action.yml` and `dist/`. */
  root: string;
  flags: InitFlags & { action?: string; yes?: boolean };
}

const ACTION_REFERENCE = /^[\w.-]+\/[\w./-]+@[\w./-]+$/;
const DEFAULT_DEFINITION_FILE = ".github/muster.yml";

function hasDirectoryEntry(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function createFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
}

function copyAction(root: string, directory: string): void {
  for (const name of ["action.yml", "dist", "LICENSE"])
    if (existsSync(join(root, name)))
      cpSync(join(root, name), join(directory, name), { recursive: true, dereference: true });
  createFile(
    join(directory, ".gitignore"),
    "# Many projects ignore dist/, and the action cannot run without it.\n!*\n",
  );
  createFile(join(directory, ".gitattributes"), "dist/** linguist-generated -diff\n");
}

async function detectDefaultBranch(repo: Repo): Promise<string> {
  const remote = await runGit(repo, ["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"], {
    allowedExitCodes: [1],
  });
  if (remote !== "") return remote.replace(/^origin\//, "");
  const conventionalBranches = await runGit(repo, [
    "for-each-ref",
    "--format=%(refname:short)",
    "refs/heads/main",
    "refs/heads/master",
  ]);
  return conventionalBranches.split("\n")[0] || (await runGit(repo, ["branch", "--show-current"])) || "main";
}

function listManualSteps(definition: Definition, action: string | undefined): string[] {
  const secrets = [
    ...listKeyVariables(definition).flatMap((keys) => keys[0] ?? []),
    ...listDeclaredVariables(definition),
  ];
  const isUnpinned = action !== undefined && !/@[0-9a-f]{40}$/.test(action);
  return [
    ...(definition.verify === null
      ? [`Set \`verify\` in ${DEFAULT_DEFINITION_FILE}: without it, no test runs before a review.`]
      : []),
    ...(isUnpinned ? [`Pin ${action} to a full commit hash in ${WORKFLOW_FILE}: a tag can be moved.`] : []),
    'Commit, and push to the default branch: git add .github && git commit -m "Add muster" && git push',
    ...secrets.map((name) => `Store ${name} as a repository secret: gh secret set ${name}`),
    'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    "Check it all: muster doctor",
    'Start: gh workflow run muster.yml -f goal="your goal" (or -f issues=12), or label an issue muster:todo',
  ];
}

/** Creates the definition, the workflow file and the action. Existing files are kept. */
export async function runInit({ cwd, env, stdin, stdout, root, flags }: Options): Promise<number> {
  const { action } = flags;
  if (action !== undefined && !ACTION_REFERENCE.test(action))
    throw new InputError(`--action: write it as owner/repo@ref, not "${action}".`);
  const repo = await openRepo(cwd, env);
  const checkout = repo.checkout ?? cwd;
  const resolvePath = (path: string): string => join(checkout, path);
  const printLines = (...lines: string[]): void => void stdout.write(`${stripControlCharacters(lines.join("\n"))}\n`);

  const project = detectProject(checkout);
  const existingDefinition = DEFINITION_FILES.find((path) => hasDirectoryEntry(resolvePath(path)));
  const terminal = stdin.isTTY && stdout.isTTY && !flags.yes ? { stdin, stdout } : null;
  if (project.kinds.length > 0) printLines(`Found a ${project.kinds.join(" and ")} project.`);
  const text = existingDefinition
    ? null
    : formatDefinitionFile(await collectInitChoices(flags, project, env, terminal));
  const definition = await loadDefinition({
    read: async (path) =>
      text !== null && path === DEFAULT_DEFINITION_FILE ? Buffer.from(text) : readInputFile(checkout, path),
  });
  const ci = detectCi(checkout, WORKFLOW_FILE);
  const workflow = formatWorkflowFile({
    action,
    ci,
    branches: [...new Set([await detectDefaultBranch(repo), definition.base ?? []].flat())],
    secrets: [...new Set([...listKeyVariables(definition).flat(), ...listDeclaredVariables(definition)])],
    tools: project.tools,
  });
  const effectiveWorkflow = existsSync(resolvePath(WORKFLOW_FILE))
    ? readFileSync(resolvePath(WORKFLOW_FILE), "utf8")
    : workflow;
  const needsCopy = effectiveWorkflow.includes(`uses: ./${ACTION_DIRECTORY}`);
  if (
    needsCopy &&
    !hasDirectoryEntry(resolvePath(ACTION_DIRECTORY)) &&
    !["action.yml", "dist/action.js"].every((name) => existsSync(join(root, name)))
  ) {
    throw new Error(
      `${root} contains no built action to copy. Run "npm run bundle" there, or give --action owner/repo@ref.`,
    );
  }

  const createIfMissing = (path: string, write: (target: string) => void, ...details: string[]): void => {
    if (hasDirectoryEntry(resolvePath(path))) printLines(`Kept    ${path}, which was there already`);
    else {
      write(resolvePath(path));
      printLines(`Created ${path}`, ...details.map((detail) => `          ${detail}`));
    }
  };
  const { agents, setup, verify } = definition;
  const settings = [`agent:  ${agents.default?.use}`, `setup:  ${setup ?? "none"}`, `verify: ${verify ?? "none"}`];
  const ciSummary =
    ci.length > 0
      ? `listens to: ${ci.join(", ")}`
      : 'no CI found; it listens to a workflow named "CI", should you add one';
  createIfMissing(
    existingDefinition ?? DEFAULT_DEFINITION_FILE,
    (target) => createFile(target, text ?? ""),
    ...settings,
  );
  createIfMissing(WORKFLOW_FILE, (target) => createFile(target, workflow), ciSummary);
  if (needsCopy) createIfMissing(ACTION_DIRECTORY, (target) => copyAction(root, target), "a copy of the built action");
  printLines(
    "",
    "What remains to do by hand:",
    ...listManualSteps(definition, action).map((step, index) => `  ${index + 1}. ${step}`),
    "",
    "Optional: with a personal token in the secret MUSTER_TOKEN, CI starts on muster's pull requests without an approval.",
    'Without GitHub: muster doctor --local, then muster run "your goal" --local',
  );
  return 0;
}
