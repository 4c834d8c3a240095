import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { GIT_ENV } from "../support/github/git.ts";

/** Creates a temporary directory with `files`, which is removed when the test ends. */
export function createTempDirectory(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "muster-setup-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export const runGit = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Maya", "-c", "user.email=maya@example.test", ...args], {
    cwd,
    env: GIT_ENV,
    encoding: "utf8",
  });

export function commitAll(root) {
  runGit(root, "add", "--all");
  runGit(root, "commit", "--quiet", "--allow-empty", "--message", "Add files");
}

export function createTempRepository(files = {}, branch = "main") {
  const root = createTempDirectory(files);
  runGit(root, "init", "--quiet", "--initial-branch", branch);
  commitAll(root);
  return root;
}
