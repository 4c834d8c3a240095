import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, inject, test } from "vitest";
import { commitAll, createTempDirectory, createTempRepository, runGit } from "../init/temp-directory.ts";

const ROOT = join(import.meta.dirname, "../..");
const runProgram = (cwd, [program, ...args], env = {}) =>
  execFileSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });

/** Copies the project's tracked files and the current bundle into a new repository. */
function copyProject() {
  const copy = createTempDirectory();
  for (const path of runGit(ROOT, "ls-files", "-z").split("\0"))
    if (path !== "" && !path.startsWith("dist/") && existsSync(join(ROOT, path)))
      cpSync(join(ROOT, path), join(copy, path));
  cpSync(inject("dist"), join(copy, "dist"), { recursive: true });
  runGit(copy, "init", "--quiet");
  commitAll(copy);
  return copy;
}

test.each([
  ["npm pack's tarball", (copy) => join(copy, runProgram(copy, ["npm", "pack", "--silent"]).trim())],
  ["a git URL", (copy) => `git+file://${copy}`],
])("installed from %s, the demo runs and init's output passes the linters", (_, getPackageSource) => {
  const [prefix, home] = [createTempDirectory(), createTempDirectory()];
  runProgram(home, [
    "npm",
    "install",
    "--global",
    "--offline",
    "--prefix",
    prefix,
    "--cache",
    join(home, "npm"),
    getPackageSource(copyProject()),
  ]);
  const runMuster = (cwd, ...args) =>
    runProgram(cwd, [join(prefix, "bin/muster"), ...args], { HOME: home, TMPDIR: home });

  expect(runMuster(home, "--version").trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
  );
  expect(runMuster(home, "demo")).toContain("Done: 6 of 6 items accepted");

  const project = createTempRepository({
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "pnpm-lock.yaml": "",
  });
  runMuster(project, "init", "--agent", "codex");
  expect(existsSync(join(project, ".github/actions/muster/dist/action.js"))).toBe(true);
  const env = { ...process.env, PATH: [process.env.PATH, join(ROOT, ".tools/conda/bin")].join(delimiter) };
  for (const [linter, ...args] of [["actionlint"], ["zizmor", "--offline", ".github/workflows"]]) {
    const { status, stdout } = spawnSync(linter, args, { cwd: project, env, encoding: "utf8" });
    expect(status, stdout).toBe(0);
  }
});
