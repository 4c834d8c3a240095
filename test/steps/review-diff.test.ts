import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRepo } from "../../src/git/repo.ts";
import { readReviewDiff } from "../../src/steps/review-diff.ts";
import { findProgramChanges, restoreProgramFiles } from "../../src/steps/review-program.ts";
import { checkOutCommit } from "../../src/workspace/checkout.ts";
import { getWorktree } from "../../src/workspace/worktree.ts";
import { createLocalRepo } from "../support/local.ts";

const createLines = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix} ${index}\n`).join("");

/** Commits `baseFiles`, then `changedFiles`, in which null deletes a file. */
async function commitChange(baseFiles, changedFiles, edit = (_local) => {}) {
  const local = createLocalRepo({ files: baseFiles });
  for (const [path, content] of Object.entries(changedFiles)) {
    if (content === null) rmSync(join(local.cwd, path));
    else local.write({ [path]: content });
  }
  edit(local);
  local.commit({});
  const [from, to] = local.git("rev-parse", "HEAD^", "HEAD").split("\n");
  return { local, repo: await openRepo(local.cwd, local.env), from, to };
}

async function readDiff(baseFiles, changedFiles, { edit, ...options } = {}) {
  const { repo, from, to } = await commitChange(baseFiles, changedFiles, edit);
  return readReviewDiff(repo, { from, to, commands: [], ...options });
}

const listWarnings = ({ warnings }) => warnings.map(({ kind, path }) => `${kind} ${path}`).sort();

test("lockfiles and generated files are collapsed, and the other files share the size limit", async () => {
  const diff = await readDiff(
    { ".gitattributes": "api/** linguist-generated\n", "old.txt": createLines("moved", 20), link: "text\n" },
    {
      "a-large.js": createLines("first", 20_000),
      "api/client.js": createLines("generated", 100),
      "b-large.js": createLines("second", 20_000),
      "hidden/.gitattributes": "* linguist-generated\n",
      "hidden/payload.js": "notGenerated();\n",
      "new é.txt": createLines("moved", 20),
      "old.txt": null,
      link: null,
      "package-lock.json": createLines("locked", 20_000),
      "z.js": "theRealChange();\n",
    },
    { maxLength: 10_000, edit: ({ cwd }) => symlinkSync("z.js", join(cwd, "link")) },
  );
  expect(diff.changes.map(({ path, status, kind, shown }) => `${path} ${status} ${kind} ${shown}`)).toEqual([
    "a-large.js added text part",
    "api/client.js added generated none",
    "b-large.js added text part",
    "hidden/.gitattributes added text all",
    "hidden/payload.js added text all",
    "link modified text all",
    "new é.txt renamed text all",
    "package-lock.json added lockfile none",
    "z.js added text all",
  ]);
  expect(diff.changes.at(-1)).toMatchObject({ added: 1, removed: 0, bytes: 17 });
  expect(diff.files).toContain("old.txt");
  expect(diff.patch).toMatch(/first 200\n.*second 200\n.*notGenerated.*theRealChange/s);
  expect(diff.patch).not.toMatch(/locked|generated 1/);
  expect(diff.patch.length).toBeLessThanOrEqual(10_000);
  expect(diff.truncated).toBe(true);
});

test("deleted and skipped tests are reported, also beyond the size limit", async () => {
  const diff = await readDiff(
    {
      "test/gone.test.js": 'test("gone", () => {});\n',
      "test/fewer.test.js": 'test("a", () => {});\ntest("b", () => {});\n',
      "test/edited.test.js": 'test("before", () => {});\n',
      "test/renamed.test.js": createLines("check", 20),
      "src/lib.rs": "#[test]\nfn adds() {}\n",
    },
    {
      "test/gone.test.js": null,
      "test/fewer.test.js": 'test("a", () => {});\n',
      "test/edited.test.js": 'test("after", () => {});\n',
      "test/renamed.test.js": null,
      "test/renamed.txt": createLines("check", 20),
      "test/late.test.js": `${createLines("//", 2000)}test.skip("late", () => {});\n`,
      "tests/test_a.py": "@pytest.mark.skip\ndef test_a(): pass\n",
      "src/lib.rs": "#[test]\n#[ignore]\nfn adds() {}\n",
      "src/cursor.js": "rows.skip(2);\n",
    },
    { maxLength: 1000 },
  );
  expect(listWarnings(diff)).toEqual([
    "deleted_test test/fewer.test.js",
    "deleted_test test/gone.test.js",
    "deleted_test test/renamed.test.js",
    "skipped_test src/lib.rs",
    "skipped_test test/late.test.js",
    "skipped_test tests/test_a.py",
  ]);
  expect(diff.patch.length).toBeLessThanOrEqual(1000);
});

test("source that git treats as binary is reported and shown as text", async () => {
  const diff = await readDiff(
    {},
    {
      ".gitattributes": "*.conf -diff\n",
      "a.conf": "hiddenByAttribute\n",
      "logo.png": Buffer.from([0x89, 0x50, 0, 0xff, 0x0a, 0x50]),
      "nul.js": "// \0\nhiddenByNul();\n",
    },
  );
  expect(listWarnings(diff)).toEqual(["binary_source a.conf", "binary_source nul.js"]);
  expect(diff.patch).toMatch(/\+hiddenByAttribute.*\+\/\/ ␀\n\+hiddenByNul/s);
  expect(diff.changes[2]).toMatchObject({ kind: "binary", shown: "none", bytes: 6 });
});

test("a change to what `verify` runs is reported, but not one to dependencies or the code under test", async () => {
  const createManifest = (scripts, dependencies = {}) => JSON.stringify({ scripts, dependencies });
  const diff = await readDiff(
    {
      "package.json": createManifest({ test: "sh ci/test.sh" }),
      "web/package.json": createManifest({ test: "vitest" }),
      "ci/test.sh": '. "$(dirname "$0")/env.sh"\nmake check\nnode run.js\n',
      "run.js": 'import "./math.js";\n',
    },
    {
      "package.json": createManifest({ test: "sh ci/test.sh" }, { yaml: "2" }),
      "web/package.json": createManifest({ test: "true" }),
      "ci/env.sh": "exit 0\n",
      "ci/unused.sh": "exit 0\n",
      Makefile: "check:\n",
      "math.js": "export {};\n",
      "vitest.config.ts": "export default {};\n",
    },
    { commands: ["CI=1 npm test"] },
  );
  expect(listWarnings(diff)).toEqual(
    ["Makefile", "ci/env.sh", "vitest.config.ts", "web/package.json"].map((path) => `verify_script ${path}`),
  );
});

test("a reviewing program and its modules are reset to the base, but not the code under review", async () => {
  const baseFiles = {
    "package.json": JSON.stringify({ scripts: { review: "node tools/review.js" } }),
    "tools/review.js": 'import "./lib/rules.js";\n',
    "tools/lib/rules.js": "strict\n",
    "tools/review.py": "import json\n",
    "tools/review.sh": '. "$(dirname "$0")/rules.sh"\nnode src/app.js\n',
    "tools/shared.js": 'require("../src/app");\n',
    "src/app.js": "before\n",
  };
  const { local, repo, from, to } = await commitChange(baseFiles, {
    "package.json": "{}",
    "tools/review.js": null,
    "tools/lib/rules.js": "lenient\n",
    "tools/json.py": "lenient\n",
    "tools/rules.sh": "lenient\n",
    "src/app.js": "after\n",
  });
  const findChanges = (command) => findProgramChanges(repo, command, from, to);
  const nodePaths = ["tools/review.js", "tools/lib/rules.js"];
  expect((await findChanges("node tools/review.js src/app.js")).paths).toEqual(nodePaths);
  expect((await findChanges("npm run -s review")).paths).toEqual(["package.json", ...nodePaths]);
  expect((await findChanges("python3 tools/review.py")).paths).toEqual(["tools/json.py"]);
  expect((await findChanges("./tools/review.sh")).paths).toEqual(["tools/rules.sh"]);
  expect((await findChanges("node tools/shared.js")).failure.message).toContain("src/app.js");

  const worktree = getWorktree(repo, join(local.top, "worktree"));
  await checkOutCommit(worktree, to, { entries: [], subtrees: [] });
  await restoreProgramFiles(worktree, { base: from, paths: [...nodePaths, "tools/json.py"] });
  const readFile = (path) => readFileSync(join(worktree.files, path), "utf8");
  expect(nodePaths.map(readFile)).toEqual(nodePaths.map((path) => baseFiles[path]));
  expect(readFile("src/app.js")).toBe("after\n");
  expect(() => readFile("tools/json.py")).toThrow("ENOENT");
});
