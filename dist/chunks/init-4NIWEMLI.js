import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  ACTION_DIRECTORY,
  WORKFLOW_FILE,
  formatDefinitionFile,
  formatWorkflowFile,
  listDeclaredVariables,
  listKeyVariables
} from "./chunk-ZSH57QD2.js";
import {
  ADAPTERS,
  findProgram
} from "./chunk-MJ3MKS2S.js";
import {
  BUILT_INS,
  DEFINITION_FILES,
  loadDefinition,
  readInputFile
} from "./chunk-LWH6UYPX.js";
import {
  require_dist
} from "./chunk-EUIRD334.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-6QTUBPMO.js";
import {
  openRepo,
  runGit
} from "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import {
  suggestAlternative
} from "./chunk-XJZQQUPV.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-RHHJRTSJ.js";
import {
  stripControlCharacters
} from "./chunk-5SWPIDPY.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import {
  __toESM
} from "./chunk-GZDX4AY7.js";

// src/init/init.ts
import { cpSync, existsSync as existsSync2, lstatSync, mkdirSync, readFileSync as readFileSync2, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/init/detect.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
function createDirectoryReader(root) {
  const getStats = (path) => statSync(join(root, path), { throwIfNoEntry: false });
  return {
    has: (path) => existsSync(join(root, path)),
    read: (path) => getStats(path)?.isFile() ? readFileSync(join(root, path), "utf8") : "",
    list: (path) => getStats(path)?.isDirectory() ? readdirSync(join(root, path)).sort() : []
  };
}
function parseConfig(text) {
  const document = (0, import_yaml.parseDocument)(text);
  return document.errors.length > 0 ? {} : Object(document.toJS({ maxAliasCount: -1 }));
}
var INSTALL_SCRIPT = /^(pnpm:devPreinstall|(pre|post)?(install|prepare)|prepublish|dependencies)$/;
var NODE_SETTING_FILES = [".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn", "bunfig.toml", "patches"];
function isPlainNodeInstall({ has, read }) {
  const { scripts, workspaces } = parseConfig(read("package.json"));
  return !workspaces && !Object.keys(Object(scripts)).some((name) => INSTALL_SCRIPT.test(name)) && !/"[^"]*ependencies"\s*:\s*\{[^}]*:\s*"(file:|link:|portal:|patch:|\.)/.test(read("package.json")) && !["binding.gyp", "pnpm-workspace.yaml", ".pnpmfile.cjs"].some(has);
}
function detectNode(reader) {
  const { has, read } = reader;
  if (!has("package.json")) return null;
  const { scripts, packageManager } = parseConfig(read("package.json"));
  const lockfiles = {
    pnpm: ["pnpm-lock.yaml"],
    yarn: ["yarn.lock"],
    bun: ["bun.lock", "bun.lockb"],
    npm: ["package-lock.json", "npm-shrinkwrap.json"]
  };
  const [, declaredManager, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(String(packageManager)) ?? [];
  const [manager = "npm", files = []] = Object.entries(lockfiles).find(([name, each]) => declaredManager ? name === declaredManager : each.some(has)) ?? [];
  const isYarnBerry = manager === "yarn" && (has(".yarnrc.yml") || Number.parseInt(version ?? "1", 10) > 1);
  const frozenInstall = manager === "npm" ? "npm ci" : `${manager} install ${isYarnBerry ? "--immutable" : "--frozen-lockfile"}`;
  const unlockedInstall = manager === "npm" ? "npm install --no-package-lock" : `${manager} install`;
  const script = ["test", "check", "build"].find(
    (name) => !/^undefined$|no test specified/.test(String(Object(scripts)[name]))
  );
  const run = script === "test" && manager !== "bun" ? "test" : `run ${script}`;
  const install = isYarnBerry ? "corepack enable" : `npm install --global ${manager}${version ? `@${version}` : ""}`;
  return {
    kind: "Node",
    setup: files.some(has) ? frozenInstall : unlockedInstall,
    ...files.some(has) && isPlainNodeInstall(reader) && {
      setupInputs: [
        "package.json",
        ...files.filter(has),
        ...NODE_SETTING_FILES.filter((name) => name === ".npmrc" || has(name))
      ]
    },
    verify: script ? `${manager} ${run}` : null,
    tool: manager === "npm" || manager === "yarn" && !isYarnBerry ? void 0 : install
  };
}
function detectPythonTestArgs({ has, read, list }, configText) {
  const isTest = (name) => /^test.*\.py$|_test\.py$/.test(name);
  const testDirectory = ["tests", "test", "."].find((each) => list(each).some(isTest));
  const sources = testDirectory ? list(testDirectory).filter(isTest).map((name) => read(join(testDirectory, name))) : [];
  const usesPytest = /pytest/.test(configText) || has("pytest.ini") || has("conftest.py");
  const usesOnlyUnittest = sources.length > 0 && sources.every((source) => /unittest/.test(source) && !/pytest/.test(source));
  if (usesOnlyUnittest && !usesPytest)
    return `-m unittest discover${testDirectory === "." ? "" : ` -s ${testDirectory}`}`;
  const hasNestedTests = list("tests").some((name) => list(join("tests", name)).some(isTest));
  return sources.length > 0 || hasNestedTests || usesPytest ? "-m pytest" : null;
}
function detectPython(reader) {
  const { has, read, list } = reader;
  const requirements = list(".").filter((name) => /^((dev|test)-)?requirements([-_](dev|tests?))?\.txt$/.test(name));
  const pyproject = read("pyproject.toml");
  const configText = [pyproject, ...["setup.py", "setup.cfg", "tox.ini", ...requirements].map(read)].join("\n");
  const testArgs = detectPythonTestArgs(reader, configText);
  const installable = has("setup.py") || /^\[(project|build-system)\]/m.test(pyproject);
  if (!installable && requirements.length === 0 && !has("poetry.lock") && !testArgs) return null;
  const createDetection = (setup2, interpreter, tool) => ({
    kind: "Python",
    setup: setup2,
    verify: testArgs && `${interpreter} ${testArgs}`,
    tool
  });
  const needsPytest = testArgs === "-m pytest";
  if (has("uv.lock")) {
    const extra2 = needsPytest && !/pytest/.test(read("uv.lock")) ? " --with pytest" : "";
    return createDetection("uv sync --locked --all-extras", `uv run${extra2} python`, "pipx install uv");
  }
  if (has("poetry.lock"))
    return createDetection(
      "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",
      "poetry run python",
      "pipx install poetry"
    );
  const extras = pyproject.split(/^\[/m).find((part) => part.startsWith("project.optional-dependencies]")) ?? "";
  const extra = ["test", "tests", "dev"].find((name) => new RegExp(`^${name} *=`, "m").test(extras));
  const installsProject = installable && (has("src") || extra || /^dependencies *= *\[\s*["'#]|^dynamic|install_requires/m.test(configText));
  const pipArgs = [
    ...requirements.map((name) => `-r ${name}`),
    ...installsProject ? [extra ? `-e '.[${extra}]'` : "-e ."] : [],
    ...needsPytest ? ["pytest"] : []
  ];
  if (pipArgs.length === 0) return createDetection(null, "python3");
  const isPlainInstall = !installsProject && !requirements.some((name) => /^\s*(-|\.|[\w.-]+\/)|file:|\.(whl|zip|tar\.gz)\b/m.test(read(name)));
  const setup = `python3 -m venv .venv && .venv/bin/pip install --quiet ${pipArgs.join(" ")}`;
  return { ...createDetection(setup, ".venv/bin/python"), ...isPlainInstall && { setupInputs: requirements } };
}
function detectGo({ has }) {
  if (!has("go.mod")) return null;
  return {
    kind: "Go",
    setup: "go mod download",
    verify: "go test ./...",
    setupInputs: ["**/go.mod", "**/go.sum", "go.work*"]
  };
}
function detectRust({ has, read }) {
  if (!has("Cargo.toml")) return null;
  const workspaceFlag = /^\[workspace\]/m.test(read("Cargo.toml")) ? " --workspace" : "";
  return {
    kind: "Rust",
    setup: `cargo fetch${has("Cargo.lock") ? " --locked" : ""}`,
    verify: `cargo test${workspaceFlag}`,
    setupInputs: ["**/Cargo.toml", "Cargo.lock", ".cargo", "rust-toolchain*"],
    caches: /^(\/|\*\*\/)?target\/?\s*$/m.test(read(".gitignore")) ? ["target"] : []
  };
}
function detectProject(root) {
  const detections = [detectNode, detectPython, detectGo, detectRust].flatMap(
    (detect) => detect(createDirectoryReader(root)) ?? []
  );
  const joinCommands = (key) => detections.flatMap((each) => each[key] ?? []).join(" && ") || null;
  return {
    kinds: detections.map(({ kind }) => kind),
    setup: joinCommands("setup"),
    verify: joinCommands("verify"),
    setupInputs: detections.every(({ setup, setupInputs }) => setup === null || setupInputs) ? detections.flatMap(({ setupInputs }) => setupInputs ?? []) : null,
    caches: detections.flatMap(({ caches }) => caches ?? []),
    tools: detections.flatMap(({ tool }) => tool ?? [])
  };
}
function detectCi(root, excludedPath) {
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

// src/init/init-options.ts
import { createInterface } from "node:readline";
var AGENTS = Object.keys(ADAPTERS);
var NONE = "none";
function validateChoice(value, allowed) {
  return !allowed || allowed.includes(value) ? null : `"${value}" is not known. ${suggestAlternative(value, allowed)}`;
}
function detectDefaultAgent(env) {
  const candidates = AGENTS.filter((use) => use !== "opencode");
  const installed = candidates.filter((use) => findProgram(use, env));
  const hasKey = (use) => ADAPTERS[use].getKeyVariables({ use }).some((name) => env[name]);
  return installed.find(hasKey) ?? installed[0] ?? candidates.find(hasKey) ?? "claude";
}
async function resolveChoices(flags, project, env, ask) {
  for (const [flag, allowed] of [
    ["agent", AGENTS],
    ["workflow", [...BUILT_INS.keys()]]
  ]) {
    const errorMessage = flags[flag] === void 0 ? null : validateChoice(flags[flag], [...allowed]);
    if (errorMessage) throw new InputError(`--${flag}: ${errorMessage}`);
  }
  const use = flags.agent ?? await ask(`Which agent (${AGENTS.join(", ")})?`, detectDefaultAgent(env), AGENTS);
  const model = flags.model ?? (use === "opencode" ? await ask("Which model, as provider/model?", "") : "");
  if (use === "opencode" && !model.includes("/"))
    throw new InputError("opencode needs a model. Give --model provider/model.");
  const resolveCommand = async (key, question) => {
    const answer = flags[key] ?? await ask(question, project[key] ?? NONE);
    return answer === NONE || answer.trim() === "" ? null : answer;
  };
  const setup = await resolveCommand("setup", "Which command prepares a fresh checkout?");
  return {
    agent: { use, ...model !== "" && { model } },
    workflow: flags.workflow,
    setup,
    // The inputs of any other command are unknown.
    setupInputs: setup !== null && setup === project.setup ? project.setupInputs : null,
    caches: project.caches,
    verify: await resolveCommand("verify", "Which command checks a change?")
  };
}
async function collectInitChoices(flags, project, env, terminal) {
  if (!terminal) return resolveChoices(flags, project, env, async (_, defaultValue) => defaultValue);
  const reader = createInterface({ input: terminal.stdin, output: terminal.stdout });
  const lines = reader[Symbol.asyncIterator]();
  let isClosed = false;
  reader.on("close", () => {
    isClosed = true;
  });
  reader.on("SIGCONT", () => reader.resume());
  const ask = async (question, defaultValue, allowed) => {
    reader.setPrompt(`${question} ${defaultValue === "" ? "" : `[${defaultValue}] `}`);
    if (isClosed) terminal.stdout.write(reader.getPrompt());
    else reader.prompt();
    const { done, value } = await lines.next();
    if (done) throw new InputError("Stopped before the last answer. Nothing was written.");
    const answer = value.trim() || defaultValue;
    const errorMessage = validateChoice(answer, allowed);
    if (!errorMessage) return answer;
    terminal.stdout.write(`${errorMessage}
`);
    return ask(question, defaultValue, allowed);
  };
  return resolveChoices(flags, project, env, ask).finally(() => reader.close());
}

// src/init/init.ts
var ACTION_REFERENCE = /^[\w.-]+\/[\w./-]+@[\w./-]+$/;
var DEFAULT_DEFINITION_FILE = ".github/muster.yml";
function hasDirectoryEntry(path) {
  return lstatSync(path, { throwIfNoEntry: false }) !== void 0;
}
function createFile(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
}
function copyAction(root, directory) {
  for (const name of ["action.yml", "dist", "LICENSE"])
    if (existsSync2(join2(root, name)))
      cpSync(join2(root, name), join2(directory, name), { recursive: true, dereference: true });
  createFile(
    join2(directory, ".gitignore"),
    "# Many projects ignore dist/, and the action cannot run without it.\n!*\n"
  );
  createFile(join2(directory, ".gitattributes"), "dist/** linguist-generated -diff\n");
}
async function detectDefaultBranch(repo) {
  const remote = await runGit(repo, ["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"], {
    allowedExitCodes: [1]
  });
  if (remote !== "") return remote.replace(/^origin\//, "");
  const conventionalBranches = await runGit(repo, [
    "for-each-ref",
    "--format=%(refname:short)",
    "refs/heads/main",
    "refs/heads/master"
  ]);
  return conventionalBranches.split("\n")[0] || await runGit(repo, ["branch", "--show-current"]) || "main";
}
function listManualSteps(definition, action) {
  const secrets = [
    ...listKeyVariables(definition).flatMap((keys) => keys[0] ?? []),
    ...listDeclaredVariables(definition)
  ];
  const isUnpinned = action !== void 0 && !/@[0-9a-f]{40}$/.test(action);
  return [
    ...definition.verify === null ? [`Set \`verify\` in ${DEFAULT_DEFINITION_FILE}: without it, no test runs before a review.`] : [],
    ...isUnpinned ? [`Pin ${action} to a full commit hash in ${WORKFLOW_FILE}: a tag can be moved.`] : [],
    'Commit, and push to the default branch: git add .github && git commit -m "Add muster" && git push',
    ...secrets.map((name) => `Store ${name} as a repository secret: gh secret set ${name}`),
    'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    "Check it all: muster doctor",
    'Start: gh workflow run muster.yml -f goal="your goal" (or -f issues=12), or label an issue muster:todo'
  ];
}
async function runInit({ cwd, env, stdin, stdout, root, flags }) {
  const { action } = flags;
  if (action !== void 0 && !ACTION_REFERENCE.test(action))
    throw new InputError(`--action: write it as owner/repo@ref, not "${action}".`);
  const repo = await openRepo(cwd, env);
  const checkout = repo.checkout ?? cwd;
  const resolvePath = (path) => join2(checkout, path);
  const printLines = (...lines) => void stdout.write(`${stripControlCharacters(lines.join("\n"))}
`);
  const project = detectProject(checkout);
  const existingDefinition = DEFINITION_FILES.find((path) => hasDirectoryEntry(resolvePath(path)));
  const terminal = stdin.isTTY && stdout.isTTY && !flags.yes ? { stdin, stdout } : null;
  if (project.kinds.length > 0) printLines(`Found a ${project.kinds.join(" and ")} project.`);
  const text = existingDefinition ? null : formatDefinitionFile(await collectInitChoices(flags, project, env, terminal));
  const definition = await loadDefinition({
    read: async (path) => text !== null && path === DEFAULT_DEFINITION_FILE ? Buffer.from(text) : readInputFile(checkout, path)
  });
  const ci = detectCi(checkout, WORKFLOW_FILE);
  const workflow = formatWorkflowFile({
    action,
    ci,
    branches: [...new Set([await detectDefaultBranch(repo), definition.base ?? []].flat())],
    secrets: [.../* @__PURE__ */ new Set([...listKeyVariables(definition).flat(), ...listDeclaredVariables(definition)])],
    tools: project.tools
  });
  const effectiveWorkflow = existsSync2(resolvePath(WORKFLOW_FILE)) ? readFileSync2(resolvePath(WORKFLOW_FILE), "utf8") : workflow;
  const needsCopy = effectiveWorkflow.includes(`uses: ./${ACTION_DIRECTORY}`);
  if (needsCopy && !hasDirectoryEntry(resolvePath(ACTION_DIRECTORY)) && !["action.yml", "dist/action.js"].every((name) => existsSync2(join2(root, name)))) {
    throw new Error(
      `${root} contains no built action to copy. Run "npm run bundle" there, or give --action owner/repo@ref.`
    );
  }
  const createIfMissing = (path, write, ...details) => {
    if (hasDirectoryEntry(resolvePath(path))) printLines(`Kept    ${path}, which was there already`);
    else {
      write(resolvePath(path));
      printLines(`Created ${path}`, ...details.map((detail) => `          ${detail}`));
    }
  };
  const { agents, setup, verify } = definition;
  const settings = [`agent:  ${agents.default?.use}`, `setup:  ${setup ?? "none"}`, `verify: ${verify ?? "none"}`];
  const ciSummary = ci.length > 0 ? `listens to: ${ci.join(", ")}` : 'no CI found; it listens to a workflow named "CI", should you add one';
  createIfMissing(
    existingDefinition ?? DEFAULT_DEFINITION_FILE,
    (target) => createFile(target, text ?? ""),
    ...settings
  );
  createIfMissing(WORKFLOW_FILE, (target) => createFile(target, workflow), ciSummary);
  if (needsCopy) createIfMissing(ACTION_DIRECTORY, (target) => copyAction(root, target), "a copy of the built action");
  printLines(
    "",
    "What remains to do by hand:",
    ...listManualSteps(definition, action).map((step, index) => `  ${index + 1}. ${step}`),
    "",
    "Optional: with a personal token in the secret MUSTER_TOKEN, CI starts on muster's pull requests without an approval.",
    'Without GitHub: muster doctor --local, then muster run "your goal" --local'
  );
  return 0;
}
export {
  runInit
};
