// Restores a cut of the corpus, and replays the scenario's remaining steps with the built CLI or action.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { createRunner } from "../support/github/actions/runner.ts";
import { GIT_ENV } from "../support/github/git.ts";
import { createLocalRepo } from "../support/local.ts";
import { FAST_POLL_ENV } from "../support/project.ts";
import { createWorld } from "../support/world.ts";
import { type Cut, getFixturePath, type Scenario, type Step, summarizeRuns } from "./corpus.ts";

/** The journals hold digests of text that contains this URL. Git rewrites it to the fake's loopback address. */
const SERVER_URL = "https://github.test";
/** A run that starts after the cut gets another random id than in the recording. */
const RUN_ID_PATTERN = /\b\d{4}-[a-z0-9]{5}\b/g;

function runGit(directory: string, args: string[], input?: Buffer): string {
  return execFileSync("git", args, { cwd: directory, env: GIT_ENV, input, encoding: "utf8" }).trim();
}

/** The recorded definitions run `corpus-agent`, so that they contain no path. `install` defines that command. */
function createAgentCommand() {
  const directory = mkdtempSync(join(tmpdir(), "muster-corpus-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return {
    PATH: `${directory}:${process.env.PATH}`,
    install: (command: string) =>
      writeFileSync(join(directory, "corpus-agent"), `#!/bin/sh\nexec ${command}\n`, { mode: 0o755 }),
  };
}

/** Adds the objects of `scenario`, and writes `cut.refs` as loose refs, the only kind that the fake GitHub reads. */
function restoreRefs(gitDirectory: string, scenario: Scenario, cut: Cut) {
  runGit(gitDirectory, ["index-pack", "--stdin"], readFileSync(getFixturePath(`${scenario.name}.pack`)));
  for (const [ref, commit] of Object.entries(cut.refs)) {
    mkdirSync(dirname(join(gitDirectory, ref)), { recursive: true });
    writeFileSync(join(gitDirectory, ref), `${commit}\n`);
  }
}

/** Rebuilds a cyclic object graph, in which `{ $ref }` stands for the object with that `$id`, or for `repo`. */
function decodeGraph(value, objectsById: Map<string, object>) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((element) => decodeGraph(element, objectsById));
  if (value.$ref) return objectsById.get(value.$ref);
  const { $id, ...fields } = value;
  const decoded = {};
  objectsById.set($id, decoded);
  for (const [key, field] of Object.entries(fields)) decoded[key] = decodeGraph(field, objectsById);
  return decoded;
}

function readBranches(directory: string) {
  return {
    branches: runGit(directory, ["for-each-ref", "--format=%(refname:short)", "refs/heads"])
      .replace(RUN_ID_PATTERN, "RUN")
      .split("\n"),
    baseFiles: runGit(directory, ["ls-tree", "-r", "--name-only", "main"]).split("\n"),
    baseCommitCount: Number(runGit(directory, ["rev-list", "--count", "main"])),
  };
}

function createLocalReplay(scenario: Scenario) {
  const agentCommand = createAgentCommand();
  const local = createLocalRepo({ script: scenario.script, env: { PATH: agentCommand.PATH } });
  agentCommand.install(local.definition.run);
  return {
    host: local,
    agentDirectory: join(local.top, "agent"),
    restoreCut(cut: Cut) {
      restoreRefs(join(local.cwd, ".git"), scenario, cut);
      local.git("reset", "-q", "--hard");
    },
    async runStep({ command }: Step) {
      const { code, stderr } = await local.cli(command);
      expect([0, 3], `muster ${command.join(" ")}: ${stderr}`).toContain(code);
    },
    /** The command that continues `step` after an interruption. `answer` is complete after its only batch. */
    getResumeCommand: ({ command }: Step) => (["land", "cancel"].includes(command[0]) ? command : ["resume"]),
    syncCommand: ["resume"],
    listWrites: () => local.git("for-each-ref").split("\n"),
    readOutcome: async () => ({ runs: await summarizeRuns(local.cwd, local.env), ...readBranches(local.cwd) }),
  };
}

async function createGitHubReplay(scenario: Scenario) {
  const agentCommand = createAgentCommand();
  const env = { PATH: agentCommand.PATH, MUSTER_POLL_MS: "30000" };
  const world = await createWorld({ script: scenario.script, token: scenario.token, env });
  const { github, repo } = world;
  agentCommand.install(world.definition.run);
  const gitToken = github.token(repo, scenario.token === "user" ? "maya" : "actions");
  const remoteEnv = {
    GITHUB_SERVER_URL: SERVER_URL,
    // Without https, git cannot contact SERVER_URL itself.
    GIT_ALLOW_PROTOCOL: "http",
    GIT_CONFIG_COUNT: "2",
    GIT_CONFIG_KEY_0: `url.${github.url}/.insteadOf`,
    GIT_CONFIG_VALUE_0: `${SERVER_URL}/`,
    GIT_CONFIG_KEY_1: `http.${github.url}/${repo.fullName}.git.extraHeader`,
    GIT_CONFIG_VALUE_1: `Authorization: Basic ${btoa(`x-access-token:${gitToken}`)}`,
  };
  const runner = createRunner(repo, {
    directory: world.directory,
    dist: inject("dist"),
    env: { ...FAST_POLL_ENV, ...env, ...remoteEnv },
    inputs: () => (scenario.token === "user" ? { "github-token": gitToken } : {}),
  });
  onTestFinished(() => {
    for (const job of runner.running()) job.kill();
  });

  async function runWorkflow(workflowRun) {
    const { code, log } = await runner.begin(workflowRun);
    expect(code, log).toBe(0);
  }

  return {
    host: world,
    agentDirectory: join(world.directory, "agent"),
    restoreCut(cut: Cut) {
      restoreRefs(repo.git.dir, scenario, cut);
      const { lastId, settings, roles, ...lists } = decodeGraph(cut.github, new Map([["repo", repo]]));
      Object.assign(repo.settings, settings);
      Object.assign(repo, lists, { roles: new Map(Object.entries(roles)), refs: repo.git.refs() });
      let id = lastId;
      github.nextId = () => ++id;
    },
    /** Runs one job and the runners that it dispatches. It drops the other events, which a scheduled job replaces. */
    async runStep({ actions = [], command: [verb, input] }: Step) {
      for (const [actor, ...args] of actions)
        if (actor === "ci") world.ci(...args);
        else world.person(actor)[args[0]](...args.slice(1));
      world.dropQueued();
      if (verb === "dispatch") world.maya.dispatch(input.endsWith(".md") ? { plan: input } : { goal: input });
      else world.schedule();
      await runWorkflow(runner.queued()[0]);
      const findRunner = () => runner.queued().find(({ inputs }) => inputs.reason === "runner");
      while (verb !== "wake-without-runners" && findRunner()) await runWorkflow(findRunner());
      world.dropQueued();
    },
    getResumeCommand: ({ command }: Step) => (command[0] === "dispatch" ? ["wake"] : command),
    syncCommand: ["wake"],
    listWrites: () => github.writes(),
    readOutcome: async () => ({
      runs: await summarizeRuns(world.clone(), GIT_ENV, repo.git.dir),
      ...readBranches(repo.git.dir),
      issues: repo.issues.map(({ number, title, state, comments, pull }) => ({
        number,
        title: title.replace(RUN_ID_PATTERN, "RUN"),
        state: pull?.merged ? "merged" : state,
        labels: world.labels(number),
        comments: comments.map(({ author, reactions }) => [author, ...reactions.map(({ content }) => content)]),
        reviewConclusion: pull ? (world.check(number)?.conclusion ?? world.statusOf(number)?.state ?? null) : null,
      })),
    }),
  };
}

async function createReplay(scenario: Scenario) {
  return scenario.backend === "local" ? createLocalReplay(scenario) : createGitHubReplay(scenario);
}

async function restoreReplay(scenario: Scenario, cut: Cut) {
  const replay = await createReplay(scenario);
  replay.restoreCut(cut);
  // The scripted agent counts earlier turns in this file to select the rules with `nth`.
  const lines = cut.finishedTurnIndexes.map((index) => `${JSON.stringify(scenario.turns[index])}\n`);
  writeFileSync(join(replay.agentDirectory, "turns.jsonl"), lines.join(""));
  return replay;
}

/** Asserts that a wake-up or `resume` at `cut` runs no turn and writes to no journal, branch or GitHub endpoint. */
export async function assertCutIsSynced(scenario: Scenario, cut: Cut) {
  const replay = await restoreReplay(scenario, cut);
  const writesBefore = replay.listWrites();
  await replay.runStep({ command: replay.syncCommand });
  expect(replay.listWrites()).toEqual(writesBefore);
  expect(replay.host.turns()).toHaveLength(cut.finishedTurnIndexes.length);
}

/** Asserts that the scenario, continued from `cut`, has the same turns and outcome as the uninterrupted recording. */
export async function assertCutResumes(scenario: Scenario, cut: Cut) {
  const replay = await restoreReplay(scenario, cut);
  if (!cut.isStepComplete) await replay.runStep({ command: replay.getResumeCommand(scenario.steps[cut.stepIndex]) });
  for (const step of scenario.steps.slice(cut.stepIndex + 1)) await replay.runStep(step);
  const listTurns = (turns) => turns.map(({ item, role }) => `${role} of item ${item}`).sort();
  expect(listTurns(replay.host.turns())).toEqual(listTurns(scenario.turns));
  expect(await replay.readOutcome()).toEqual(scenario.outcome);
  return replay;
}
