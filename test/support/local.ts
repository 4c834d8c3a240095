// A local repository with a definition, a plan and the scripted agent, without GitHub. It is removed when the test
// ends.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { startProcess } from "./process.ts";
import { createScriptedAgent } from "./script.ts";

/** Formats a plan from each item's dependencies. In `formatPlanFile([], [1])`, item 2 depends on item 1. */
export function formatPlanFile(...dependencies: number[][]) {
  const formatHeading = (ids, index) =>
    `## Item ${index + 1}: Part ${index + 1}${ids.length ? ` (depends_on: ${ids.join(", ")})` : ""}`;
  return dependencies.map((ids, index) => `${formatHeading(ids, index)}\n- [ ] part ${index + 1} works\n`).join("\n");
}

/**
 * Returns a PATH with a git wrapper that runs the shell code `preamble` before each git `command`, to inject a delay or
 * a failure.
 */
export function createGitWrapperPath(directory: string, command: string, preamble: string) {
  const script = `#!/bin/sh\ncase " $* " in *" ${command} "*) ${preamble} ;; esac\nPATH=\${PATH#*:} exec git "$@"\n`;
  mkdirSync(join(directory, "bin"));
  writeFileSync(join(directory, "bin", "git"), script, { mode: 0o755 });
  return `${join(directory, "bin")}:${process.env.PATH}`;
}

export function createLocalRepo({
  plan = formatPlanFile([]),
  definition = {},
  script = [],
  files = {},
  env: extraEnv = {},
} = {}) {
  const rootDirectory = realpathSync(mkdtempSync(join(tmpdir(), "muster-local-")));
  const cwd = join(rootDirectory, "repo");
  const env = {
    PATH: process.env.PATH,
    HOME: rootDirectory,
    GIT_CONFIG_NOSYSTEM: "1",
    MUSTER_POLL_MS: "200",
    ...extraEnv,
  };
  const agent = createScriptedAgent(join(rootDirectory, "agent"), script);
  const processes = [];
  const identityFlags = [
    "-c",
    "user.name=Dev",
    "-c",
    "user.email=dev@example.test",
    "-c",
    "protocol.file.allow=always",
  ];
  const git = (...args) =>
    execFileSync("git", [...identityFlags, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  const write = (texts, directory = cwd) => {
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
  };
  const commit = (texts, message = "Change by hand") => {
    write(texts);
    git("add", "-A");
    git("commit", "-qm", message);
  };
  const define = (overrides) =>
    write({ ".github/muster.yml": stringify({ agents: { default: agent.definition }, sandbox: "off", ...overrides }) });
  const cli = (args, options = {}) => {
    processes.push(
      startProcess([process.execPath, join(inject("dist"), "cli.js"), ...args], options.cwd ?? cwd, {
        ...env,
        ...options.env,
      }),
    );
    return processes.at(-1);
  };
  /** Runs a command with `--json`, and returns its exit code and parsed output. */
  const json = async (...args) => {
    const { code, stdout, stderr } = await cli([...args, "--json"]);
    if (stdout.startsWith('{\n  "error"')) throw new Error(`muster ${args.join(" ")} exited with ${code}: ${stderr}`);
    const document = JSON.parse(stdout);
    return { code, stderr, ...document, statuses: document.items?.map(({ status }) => status) };
  };

  define(definition);
  git("init", "-q", "-b", "main");
  commit({ "plan.md": plan, "README.md": "A project.\n", ...files }, "Begin");
  onTestFinished(async () => {
    for (const child of processes) child.kill();
    await Promise.allSettled(processes);
    if (process.env.MUSTER_KEEP) console.log(`Kept ${rootDirectory}`);
    else await rm(rootDirectory, { recursive: true, force: true, maxRetries: 5 });
  });
  return {
    ...agent,
    top: rootDirectory,
    cwd,
    env,
    git,
    write,
    commit,
    define,
    cli,
    json,
    begin: () => cli(["run", "--plan", "plan.md", "--local"]),
    run: () => json("run", "--plan", "plan.md", "--local"),
    read: (path) => readFileSync(join(rootDirectory, path), "utf8"),
    paths: (ref) => git("ls-tree", "-r", "--name-only", ref).split("\n"),
    /** Returns the paths that differ between the root commit and `ref`. */
    added: (ref) => git("diff", "--name-only", git("rev-list", "--max-parents=0", "main"), ref).split("\n"),
  };
}
