import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, inject, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { runInit } from "../../src/init/init.ts";
import { GIT_ENV } from "../support/github/git.ts";
import { waitUntil } from "../support/process.ts";
import { readBufferedText } from "../support/streams.ts";
import { commitAll, createTempDirectory, createTempRepository, runGit } from "./temp-directory.ts";

const NODE = { "package.json": '{ "scripts": { "test": "node --test" } }', "package-lock.json": "{}" };
const PIN = `acme/muster@${"a".repeat(40)}`;

/** If `typed` is set, the streams are TTYs and `typed` is the input. */
async function runInitCommand(cwd, flags = {}, { typed = undefined, env = {}, root = dirname(inject("dist")) } = {}) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()].map((each) =>
    Object.assign(each, { isTTY: typed !== undefined }),
  );
  stdin.end(typed);
  expect(await runInit({ cwd, env: { ...GIT_ENV, PATH: "/usr/bin:/bin", ...env }, stdin, stdout, root, flags })).toBe(
    0,
  );
  const read = (path) => readFileSync(join(cwd, ".github", path), "utf8");
  return { output: readBufferedText(stdout), read, yaml: (path) => parse(read(path)) };
}

const getSteps = (workflow) => workflow.jobs.muster.steps;
const findMusterStep = (workflow) => getSteps(workflow).find(({ id }) => id === "muster");

test("it writes a definition, a workflow and an action that git does not ignore, and lists the manual steps", async () => {
  const ci = { ".github/workflows/ci.yml": 'name: "C++ [fast], all"\non: pull_request' };
  const root = createTempRepository({ ...NODE, ...ci, ".gitignore": "dist\n*.js\n" }, "master");
  const { output, yaml } = await runInitCommand(root);
  expect(yaml("muster.yml")).toMatchObject({
    agents: { default: { use: "claude" } },
    setup: "npm ci",
    verify: "npm test",
  });
  const workflow = yaml("workflows/muster.yml");
  expect(workflow.on.push.branches).toEqual(["master"]);
  expect(workflow.on.workflow_run.workflows).toEqual(["C\\+\\+ \\[fast\\], all"]);
  commitAll(root);
  const action = findMusterStep(workflow).uses;
  const { main } = parse(runGit(root, "show", `HEAD:${action}/action.yml`)).runs;
  expect(runGit(root, "ls-files", `${action}/${main}`)).not.toBe("");
  expect(runGit(root, "status", "--porcelain", "--ignored")).toBe("");
  expect(output).toMatch(
    /by hand:.*git push.*gh secret set ANTHROPIC_API_KEY.*Allow GitHub Actions to create.*muster doctor/s,
  );
});

test("flags set the action, the agent and the commands, including special characters", async () => {
  const root = createTempRepository({ ...NODE, "pnpm-lock.yaml": "" });
  const verify = 'make test # "$&": all\nmake lint';
  const { yaml } = await runInitCommand(
    root,
    { action: PIN, agent: "gemini", workflow: "swarm", setup: "none", verify },
    { typed: "" },
  );
  expect(yaml("muster.yml")).toMatchObject({ extends: "swarm", agents: { default: { use: "gemini" } }, verify });
  expect(yaml("muster.yml").setup).toBeUndefined();
  const workflow = yaml("workflows/muster.yml");
  expect(findMusterStep(workflow).uses).toBe(PIN);
  expect(Object.keys(findMusterStep(workflow).env)).toEqual(["GEMINI_API_KEY", "GOOGLE_API_KEY"]);
  expect(getSteps(workflow)[1].run).toBe("npm install --global pnpm");
  expect(existsSync(join(root, ".github/actions"))).toBe(false);
});

test("setup_inputs is written only for the detected setup", async () => {
  const files = { ...NODE, "package-lock.json": "", "Cargo.toml": "", ".gitignore": "/target\n" };
  const readDefinition = async (flags) =>
    (await runInitCommand(createTempRepository(files), { action: PIN, ...flags })).yaml("muster.yml");
  expect(await readDefinition({})).toMatchObject({
    setup_inputs: expect.arrayContaining(["package-lock.json", "Cargo.lock"]),
    caches: ["target"],
  });
  expect(await readDefinition({ setup: "make" })).not.toHaveProperty("setup_inputs");
});

test("on a TTY it prompts, repeats the prompt after a typo, and uses the default for an empty answer", async () => {
  const { output, yaml } = await runInitCommand(
    createTempRepository(NODE),
    { action: PIN },
    { typed: "codx\ncodex\n\nnpm run check\n" },
  );
  expect(output).toContain('Did you mean "codex"?');
  expect(yaml("muster.yml")).toMatchObject({
    agents: { default: { use: "codex" } },
    setup: "npm ci",
    verify: "npm run check",
  });
});

test("with --yes it does not prompt, and selects the agent whose key is set", async () => {
  const { output, yaml } = await runInitCommand(
    createTempRepository(),
    { action: "acme/muster@v1", yes: true },
    { typed: "", env: { OPENAI_API_KEY: "k" } },
  );
  expect(yaml("muster.yml").agents.default).toEqual({ use: "codex" });
  expect(output).toMatch(/Set `verify`.*Pin acme\/muster@v1/s);
});

test("it overwrites nothing, and passes the keys of an existing definition to the workflow", async () => {
  const existingDefinition =
    "agents: { default: { use: command, run: x }, reviewer: { use: copilot } }\nenv: [NPM_TOKEN]\nbase: next\n";
  const root = createTempRepository({
    ".github/muster.yaml": existingDefinition,
    ".github/actions/muster/action.yml": "mine",
  });
  const { yaml } = await runInitCommand(root);
  const workflow = yaml("workflows/muster.yml");
  expect(Object.keys(findMusterStep(workflow).env)).toEqual(["COPILOT_GITHUB_TOKEN", "NPM_TOKEN"]);
  expect(workflow.on.push.branches).toEqual(["main", "next"]);
  expect(runGit(root, "status", "--porcelain")).toBe("?? .github/workflows/\n");
  commitAll(root);
  expect((await runInitCommand(root, { agent: "codex" })).output.match(/^Kept/gm)).toHaveLength(3);
  expect(runGit(root, "status", "--porcelain")).toBe("");
});

test.each([
  [{ action: "muster" }, {}, "owner/repo@ref"],
  [{ action: "a/b@c\nrun: x" }, {}, "owner/repo@ref"],
  [{ agent: "clade" }, {}, 'Did you mean "claude"?'],
  [{ agent: "opencode" }, {}, "--model"],
  [{ workflow: "teem" }, {}, 'Did you mean "team"?'],
  [{}, { typed: "claude\n" }, "Nothing was written"],
  [{}, { root: "/nowhere" }, "no built action"],
])("%j with %j is rejected before anything is written", async (flags, options, message) => {
  const root = createTempRepository();
  await expect(runInitCommand(root, flags, options)).rejects.toThrow(message);
  expect(existsSync(join(root, ".github"))).toBe(false);
});

test("outside a repository it throws", async () => {
  await expect(runInitCommand(createTempDirectory())).rejects.toThrow("inside a git repository");
});

test("after Ctrl-Z and SIGCONT it reads the remaining answers", async () => {
  const root = createTempRepository();
  const emulateTty = "data:text/javascript,process.stdin.isTTY = process.stdout.isTTY = true";
  const args = ["--import", emulateTty, join(inject("dist"), "cli.js"), "init", "--action", PIN];
  const child = spawn(process.execPath, args, { cwd: root, env: GIT_ENV });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "exit");
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const countPrompts = () => output.split("Which agent").length - 1;
  await waitUntil(() => countPrompts() === 1);
  child.stdin.write("\x1a");
  // readline prints the prompt again when it has handled SIGCONT.
  await waitUntil(() => child.kill("SIGCONT") && countPrompts() > 1);
  child.stdin.write("codex\nnone\nnone\n");
  expect(await exited).toEqual([0, null]);
  expect(readFileSync(join(root, ".github/muster.yml"), "utf8")).toContain("codex");
});
