import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GIT_ENV } from "../support/github/git.ts";
import { startProcess } from "../support/process.ts";
import { readWorkflowTemplates } from "../support/project.ts";
import { getToolPath } from "./act-support.ts";

const ROOT = join(import.meta.dirname, "../..");

/** Lints the workflow `files` in a repository that contains the action, so that its inputs are checked too. */
async function runLinters(files: Record<string, string>) {
  const directory = mkdtempSync(join(tmpdir(), "muster-lint-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const run = (...command) => startProcess(command, directory, { ...GIT_ENV, HOME: directory });
  await run("git", "init", "--quiet");
  mkdirSync(join(directory, ".github/workflows"), { recursive: true });
  for (const actionDirectory of [".", ".github/actions/muster"]) {
    mkdirSync(join(directory, actionDirectory, "dist"), { recursive: true });
    writeFileSync(join(directory, actionDirectory, "dist/action.js"), "");
    cpSync(join(ROOT, "action.yml"), join(directory, actionDirectory, "action.yml"));
  }
  for (const [path, text] of Object.entries(files)) writeFileSync(join(directory, path), text);
  const getFindings = ({ code, stdout, stderr }) => (code === 0 ? "" : stdout + stderr);
  return {
    actionlint: getFindings(await run(getToolPath("actionlint"))),
    zizmor: getFindings(await run(getToolPath("zizmor"), "--offline", ".")),
  };
}

test("actionlint and zizmor pass the template", async () => {
  expect(await runLinters(readWorkflowTemplates())).toEqual({ actionlint: "", zizmor: "" });
});

test("actionlint and zizmor pass this project's own workflows", async () => {
  const paths = readdirSync(join(ROOT, ".github/workflows")).map((name) => `.github/workflows/${name}`);
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));
  expect(await runLinters(files)).toEqual({ actionlint: "", zizmor: "" });
});

test("both linters detect an error in the template", async () => {
  const [[path, text]] = Object.entries(readWorkflowTemplates());
  const { actionlint, zizmor } = await runLinters({
    [path]: text.replace("github-token:", "token:").replace(/checkout@\w+/, "checkout@main"),
  });
  expect(actionlint).toContain('input "token" is not defined');
  expect(zizmor).toContain("unpinned-uses");
});
