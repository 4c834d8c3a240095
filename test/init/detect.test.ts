import { expect, test } from "vitest";
import { detectCi, detectProject } from "../../src/init/detect.ts";
import { createTempDirectory } from "./temp-directory.ts";

const createManifest = (overrides = {}) => ({
  "package.json": JSON.stringify({ scripts: { test: "vitest" }, ...overrides }, null, "\t"),
});
const VENV = "python3 -m venv .venv && .venv/bin/pip install --quiet";

test.each([
  [{ ...createManifest(), "package-lock.json": "" }, "npm ci", "npm test", []],
  [createManifest(), "npm install --no-package-lock", "npm test", []],
  [
    createManifest({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }),
    "npm install --no-package-lock",
    null,
    [],
  ],
  [createManifest({ scripts: { build: "tsc" } }), "npm install --no-package-lock", "npm run build", []],
  [{ "package.json": "{ broken" }, "npm install --no-package-lock", null, []],
  [
    { ...createManifest({ packageManager: "pnpm@9.1.0+sha512.ab" }), "pnpm-lock.yaml": "", "package-lock.json": "" },
    "pnpm install --frozen-lockfile",
    "pnpm test",
    ["npm install --global pnpm@9.1.0"],
  ],
  [{ ...createManifest(), "yarn.lock": "" }, "yarn install --frozen-lockfile", "yarn test", []],
  [
    { ...createManifest({ packageManager: "yarn@4.5.0" }), "yarn.lock": "" },
    "yarn install --immutable",
    "yarn test",
    ["corepack enable"],
  ],
  [
    { ...createManifest(), "bun.lock": "" },
    "bun install --frozen-lockfile",
    "bun run test",
    ["npm install --global bun"],
  ],
  [
    { "requirements.txt": "flask", "tests/test_a.py": "def test_a(): pass" },
    `${VENV} -r requirements.txt pytest`,
    ".venv/bin/python -m pytest",
    [],
  ],
  [
    {
      "pyproject.toml": '[project]\nname = "a"\n[project.optional-dependencies]\ndev = ["pytest"]\n[tool.x]\ntest = 1',
    },
    `${VENV} -e '.[dev]' pytest`,
    ".venv/bin/python -m pytest",
    [],
  ],
  [{ "a.py": "", "tests/test_a.py": "import unittest" }, null, "python3 -m unittest discover -s tests", []],
  [{ "pyproject.toml": '[project]\ndependencies = [\n  "rich",\n]' }, `${VENV} -e .`, null, []],
  [
    { "pyproject.toml": "[project]", "uv.lock": 'name = "pytest"', "test_a.py": "" },
    "uv sync --locked --all-extras",
    "uv run python -m pytest",
    ["pipx install uv"],
  ],
  [
    { "poetry.lock": "", "tests/test_a.py": "" },
    "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",
    "poetry run python -m pytest",
    ["pipx install poetry"],
  ],
  [{ "go.mod": "" }, "go mod download", "go test ./...", []],
  [
    { "Cargo.toml": "[workspace]", "Cargo.lock": "", "tests/a.rs": "", "release.py": "" },
    "cargo fetch --locked",
    "cargo test --workspace",
    [],
  ],
  [
    { ...createManifest(), "package-lock.json": "", "go.mod": "", "tests/a.js": "" },
    "npm ci && go mod download",
    "npm test && go test ./...",
    [],
  ],
  [{ "README.md": "" }, null, null, []],
])("%j is detected with setup %s and verify %s", (files, setup, verify, tools) => {
  expect(detectProject(createTempDirectory(files))).toMatchObject({ setup, verify, tools });
});

test("detectCi lists the workflows that run on muster's branches or pull requests", () => {
  const workflows = {
    "a.yml": "name: Tests\non: [push, pull_request]",
    "b.yaml": "on: pull_request",
    "c.yml": "name: Any push\non:\n  push:",
    "d.yml": "name: Deploy\non:\n  push:\n    branches: [main]",
    "e.yml": "name: Release\non:\n  push:\n    tags: [v*]",
    "f.yml": "name: [broken",
    "g.md": "on: push",
    "muster.yml": "name: muster\non: pull_request",
  };
  const root = createTempDirectory(
    Object.fromEntries(Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text])),
  );
  expect(detectCi(root, ".github/workflows/muster.yml")).toEqual(["Tests", ".github/workflows/b.yaml", "Any push"]);
});

test.each([
  [{ ...createManifest(), "package-lock.json": "" }, ["package.json", "package-lock.json", ".npmrc"]],
  [createManifest(), null],
  [{ ...createManifest({ scripts: { prepare: "tsc" } }), "package-lock.json": "" }, null],
  [{ ...createManifest({ workspaces: ["a"] }), "package-lock.json": "" }, null],
  [{ ...createManifest({ dependencies: { a: "file:a" } }), "package-lock.json": "" }, null],
  [{ "requirements.txt": "flask" }, ["requirements.txt"]],
  [{ "requirements.txt": "flask\n-e ." }, null],
  [{ "go.mod": "", "pyproject.toml": "[project]", "uv.lock": "" }, null],
])("setup has known inputs only if it reads no source file: %j", (files, expected) => {
  expect(detectProject(createTempDirectory(files)).setupInputs).toEqual(expected);
});
