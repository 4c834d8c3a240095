import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";

/** The detected languages and commands of a project. */
export interface Project {
  kinds: string[];
  setup: string | null;
  verify: string | null;
  /** The files that `setup` depends on; null if it may depend on any. */
  setupInputs: string[] | null;
  /** Ignored directories of a build that tracks its own inputs. */
  caches: string[];
  /** Commands that install what a hosted runner lacks. */
  tools: string[];
}

type Detection = {
  kind: string;
  setup: string | null;
  verify: string | null;
  tool?: string;
  setupInputs?: string[];
  caches?: string[];
} | null;

/** Reads files relative to a directory. A missing path reads as empty. */
interface DirectoryReader {
  has(path: string): boolean;
  read(path: string): string;
  list(path: string): string[];
}

function createDirectoryReader(root: string): DirectoryReader {
  const getStats = (path: string): ReturnType<typeof statSync> => statSync(join(root, path), { throwIfNoEntry: false });
  return {
    has: (path) => existsSync(join(root, path)),
    read: (path) => (getStats(path)?.isFile() ? readFileSync(join(root, path), "utf8") : ""),
    list: (path) => (getStats(path)?.isDirectory() ? readdirSync(join(root, path)).sort() : []),
  };
}

/** Parses YAML or JSON. Returns {} on a syntax error, so that an invalid project file does not abort detection. */
function parseConfig(text: string): Record<string, unknown> {
  const document = parseDocument(text);
  return document.errors.length > 0 ? {} : Object(document.toJS({ maxAliasCount: -1 }));
}

/** Scripts that a package manager runs during an install. */
const INSTALL_SCRIPT = /^(pnpm:devPreinstall|(pre|post)?(install|prepare)|prepublish|dependencies)$/;
const NODE_SETTING_FILES = [".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn", "bunfig.toml", "patches"];

/** True if installing the dependencies runs or copies none of the repository's own code. */
function isPlainNodeInstall({ has, read }: DirectoryReader): boolean {
  const { scripts, workspaces } = parseConfig(read("package.json"));
  return (
    !workspaces &&
    !Object.keys(Object(scripts)).some((name) => INSTALL_SCRIPT.test(name)) &&
    !/"[^"]*ependencies"\s*:\s*\{[^}]*:\s*"(file:|link:|portal:|patch:|\.)/.test(read("package.json")) &&
    !["binding.gyp", "pnpm-workspace.yaml", ".pnpmfile.cjs"].some(has)
  );
}

function detectNode(reader: DirectoryReader): Detection {
  const { has, read } = reader;
  if (!has("package.json")) return null;
  const { scripts, packageManager } = parseConfig(read("package.json"));
  const lockfiles = {
    pnpm: ["pnpm-lock.yaml"],
    yarn: ["yarn.lock"],
    bun: ["bun.lock", "bun.lockb"],
    npm: ["package-lock.json", "npm-shrinkwrap.json"],
  };
  const [, declaredManager, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(String(packageManager)) ?? [];
  const [manager = "npm", files = []] =
    Object.entries(lockfiles).find(([name, each]) => (declaredManager ? name === declaredManager : each.some(has))) ??
    [];
  const isYarnBerry = manager === "yarn" && (has(".yarnrc.yml") || Number.parseInt(version ?? "1", 10) > 1);
  const frozenInstall =
    manager === "npm" ? "npm ci" : `${manager} install ${isYarnBerry ? "--immutable" : "--frozen-lockfile"}`;
  const unlockedInstall = manager === "npm" ? "npm install --no-package-lock" : `${manager} install`;
  const script = ["test", "check", "build"].find(
    (name) => !/^undefined$|no test specified/.test(String(Object(scripts)[name])),
  );
  const run = script === "test" && manager !== "bun" ? "test" : `run ${script}`;
  const install = isYarnBerry ? "corepack enable" : `npm install --global ${manager}${version ? `@${version}` : ""}`;
  return {
    kind: "Node",
    setup: files.some(has) ? frozenInstall : unlockedInstall,
    ...(files.some(has) &&
      isPlainNodeInstall(reader) && {
        setupInputs: [
          "package.json",
          ...files.filter(has),
          ...NODE_SETTING_FILES.filter((name) => name === ".npmrc" || has(name)),
        ],
      }),
    verify: script ? `${manager} ${run}` : null,
    tool: manager === "npm" || (manager === "yarn" && !isYarnBerry) ? undefined : install,
  };
}

/** Returns the `python` arguments that run the tests, or null. */
function detectPythonTestArgs({ has, read, list }: DirectoryReader, configText: string): string | null {
  const isTest = (name: string): boolean => /^test.*\.py$|_test\.py$/.test(name);
  const testDirectory = ["tests", "test", "."].find((each) => list(each).some(isTest));
  const sources = testDirectory
    ? list(testDirectory)
        .filter(isTest)
        .map((name) => read(join(testDirectory, name)))
    : [];
  const usesPytest = /pytest/.test(configText) || has("pytest.ini") || has("conftest.py");
  const usesOnlyUnittest =
    sources.length > 0 && sources.every((source) => /unittest/.test(source) && !/pytest/.test(source));
  if (usesOnlyUnittest && !usesPytest)
    return `-m unittest discover${testDirectory === "." ? "" : ` -s ${testDirectory}`}`;
  const hasNestedTests = list("tests").some((name) => list(join("tests", name)).some(isTest));
  return sources.length > 0 || hasNestedTests || usesPytest ? "-m pytest" : null;
}

function detectPython(reader: DirectoryReader): Detection {
  const { has, read, list } = reader;
  const requirements = list(".").filter((name) => /^((dev|test)-)?requirements([-_](dev|tests?))?\.txt$/.test(name));
  const pyproject = read("pyproject.toml");
  const configText = [pyproject, ...["setup.py", "setup.cfg", "tox.ini", ...requirements].map(read)].join("\n");
  const testArgs = detectPythonTestArgs(reader, configText);
  const installable = has("setup.py") || /^\[(project|build-system)\]/m.test(pyproject);
  if (!installable && requirements.length === 0 && !has("poetry.lock") && !testArgs) return null;
  const createDetection = (setup: string | null, interpreter: string, tool?: string): NonNullable<Detection> => ({
    kind: "Python",
    setup,
    verify: testArgs && `${interpreter} ${testArgs}`,
    tool,
  });
  const needsPytest = testArgs === "-m pytest";
  if (has("uv.lock")) {
    const extra = needsPytest && !/pytest/.test(read("uv.lock")) ? " --with pytest" : "";
    return createDetection("uv sync --locked --all-extras", `uv run${extra} python`, "pipx install uv");
  }
  // Create the virtualenv inside the project, so that agents can use it too.
  if (has("poetry.lock"))
    return createDetection(
      "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",
      "poetry run python",
      "pipx install poetry",
    );
  const extras = pyproject.split(/^\[/m).find((part) => part.startsWith("project.optional-dependencies]")) ?? "";
  const extra = ["test", "tests", "dev"].find((name) => new RegExp(`^${name} *=`, "m").test(extras));
  // A flat-layout project without dependencies is tested without being installed.
  const installsProject =
    installable && (has("src") || extra || /^dependencies *= *\[\s*["'#]|^dynamic|install_requires/m.test(configText));
  const pipArgs = [
    ...requirements.map((name) => `-r ${name}`),
    ...(installsProject ? [extra ? `-e '.[${extra}]'` : "-e ."] : []),
    ...(needsPytest ? ["pytest"] : []),
  ];
  if (pipArgs.length === 0) return createDetection(null, "python3");
  // An option, a path or a file URL in a requirements file can refer to other files of the repository.
  const isPlainInstall =
    !installsProject &&
    !requirements.some((name) => /^\s*(-|\.|[\w.-]+\/)|file:|\.(whl|zip|tar\.gz)\b/m.test(read(name)));
  const setup = `python3 -m venv .venv && .venv/bin/pip install --quiet ${pipArgs.join(" ")}`;
  return { ...createDetection(setup, ".venv/bin/python"), ...(isPlainInstall && { setupInputs: requirements }) };
}

function detectGo({ has }: DirectoryReader): Detection {
  if (!has("go.mod")) return null;
  return {
    kind: "Go",
    setup: "go mod download",
    verify: "go test ./...",
    setupInputs: ["**/go.mod", "**/go.sum", "go.work*"],
  };
}

function detectRust({ has, read }: DirectoryReader): Detection {
  if (!has("Cargo.toml")) return null;
  const workspaceFlag = /^\[workspace\]/m.test(read("Cargo.toml")) ? " --workspace" : "";
  return {
    kind: "Rust",
    setup: `cargo fetch${has("Cargo.lock") ? " --locked" : ""}`,
    verify: `cargo test${workspaceFlag}`,
    setupInputs: ["**/Cargo.toml", "Cargo.lock", ".cargo", "rust-toolchain*"],
    caches: /^(\/|\*\*\/)?target\/?\s*$/m.test(read(".gitignore")) ? ["target"] : [],
  };
}

export function detectProject(root: string): Project {
  const detections = [detectNode, detectPython, detectGo, detectRust].flatMap(
    (detect) => detect(createDirectoryReader(root)) ?? [],
  );
  const joinCommands = (key: "setup" | "verify"): string | null =>
    detections.flatMap((each) => each[key] ?? []).join(" && ") || null;
  return {
    kinds: detections.map(({ kind }) => kind),
    setup: joinCommands("setup"),
    verify: joinCommands("verify"),
    setupInputs: detections.every(({ setup, setupInputs }) => setup === null || setupInputs)
      ? detections.flatMap(({ setupInputs }) => setupInputs ?? [])
      : null,
    caches: detections.flatMap(({ caches }) => caches ?? []),
    tools: detections.flatMap(({ tool }) => tool ?? []),
  };
}

/**
 * Returns the names of the workflows triggered by a pull request or a push to its branch, except the one at
 * `excludedPath`.
 */
export function detectCi(root: string, excludedPath: string): string[] {
  const { list, read } = createDirectoryReader(root);
  const paths = list(".github/workflows").map((name) => `.github/workflows/${name}`);
  const names = paths.flatMap((path) => {
    const { name = path, on } = path !== excludedPath && /\.ya?ml$/.test(path) ? parseConfig(read(path)) : {};
    const events = typeof on === "string" ? [on] : Array.isArray(on) ? on : Object.keys(Object(on));
    const { branches, tags } = Object(Object(on).push);
    const onPush = events.includes("push") && (branches ? /\*\*|muster/.test(String(branches)) : !tags);
    return events.includes("pull_request") || onPush ? [String(name)] : [];
  });
  return [...new Set(names)];
}
