// Runs one job of a workflow file like a runner: in a new shallow clone, with one process per step.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { type ProcessHandle, startProcess } from "../../process.ts";
import { GIT_ENV } from "../git.ts";
import { getRepoWebUrl } from "../model/json.ts";
import type { WorkflowRun } from "../model/state.ts";
import { getJobPermissions, getRunnerEnv } from "./contexts.ts";
import { evaluateCondition, renderExpressions, renderValues } from "./expressions.ts";

export type RunnerConfig = {
  directory: string;
  /** The directory of the bundled action. Its parent directory contains action.yml. */
  dist: string;
  /** Overrides the environment variables of every step. */
  env: Record<string, string>;
  /** Overrides the action's inputs. */
  inputs(): Record<string, string>;
};

/** The result of a workflow run. `outputs` and `code` come from its last step. */
export type WorkflowOutcome = {
  run: WorkflowRun;
  /** True if muster's action was started. */
  ranAction: boolean;
  code: number | null;
  outputs: Record<string, string>;
  summary: string;
  log: string;
  workspace?: string;
  process?: ProcessHandle;
};

function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([\w-]+)(?:=([^\n]*)|<<(\S+)\n(.*?)\n\3)$/gms);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}

/** Adds a curl substitute: hosted runners have curl, but the test machine may not. */
const PATH = [dirname(process.execPath), process.env.PATH, join(import.meta.dirname, "bin")].join(":");

const CHECKOUT_SCRIPT = `git init -q . && git remote add origin "$URL" &&
  git -c http.extraHeader="$AUTH" fetch -q --no-tags $DEPTH origin "$SPEC" && git checkout -q $BRANCH "$AT"`;

function getStepCommand(
  config: RunnerConfig,
  run: WorkflowRun,
  step,
  contexts,
): [string[], Record<string, string>] | undefined {
  const stepInputs = renderValues(step.with, contexts);
  if (step.run) return [["bash", "-e", "-c", renderExpressions(step.run, contexts)], {}];
  if (step.uses.startsWith("actions/checkout@")) {
    const name = (stepInputs.ref || run.ref).replace("refs/heads/", "");
    const isFullClone = stepInputs["fetch-depth"] === "0";
    const trackingRef = `refs/remotes/origin/${name}`;
    const env = {
      URL: getRepoWebUrl(run.repo),
      AUTH: `Authorization: Basic ${btoa(`x-access-token:${contexts.github.token}`)}`,
      DEPTH: isFullClone ? "" : "--depth=1",
      SPEC: isFullClone ? "+refs/heads/*:refs/remotes/origin/*" : `+${stepInputs.ref || run.sha}:${trackingRef}`,
      BRANCH: name.startsWith("refs/") ? "--detach" : `-B ${name}`,
      AT: stepInputs.ref ? trackingRef : run.sha,
    };
    return [["sh", "-c", CHECKOUT_SCRIPT], env];
  }
  if (!/muster|^\.\/$/.test(step.uses)) return undefined;
  const declared = parse(readFileSync(join(config.dist, "../action.yml"), "utf8")).inputs;
  const defaults = Object.fromEntries(
    Object.entries(declared).map(([name, input]) => [name, renderExpressions(input.default, contexts)]),
  );
  const inputs = Object.entries({ ...defaults, ...stepInputs, ...config.inputs() }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ]);
  return [[process.execPath, join(config.dist, "action.js")], Object.fromEntries(inputs)];
}

export async function runJob(config: RunnerConfig, outcome: WorkflowOutcome, id: string, job, runContexts) {
  const { run } = outcome;
  const { site } = run.repo;
  const directory = join(config.directory, `run-${run.id}-${id}`);
  const [workspace, temp, home] = ["work", "temp", "home"].map((name) => join(directory, name));
  for (const path of [workspace, temp, home]) mkdirSync(path, { recursive: true });
  writeFileSync(join(temp, "event.json"), JSON.stringify(run.payload));
  const token = site.token(run.repo, "actions", getJobPermissions(run, job));
  const github = { ...runContexts.github, token, job: id, workspace, event_path: join(temp, "event.json") };
  const contexts = {
    ...runContexts,
    github,
    secrets: { ...runContexts.secrets, GITHUB_TOKEN: token },
    runner: { os: "Linux", temp },
    steps: {},
  };
  contexts.env = renderValues({ ...run.workflow.env, ...job.env }, contexts);

  const steps = [];
  for (const [index, step] of job.steps.entries()) {
    const failed = steps.some(({ conclusion }) => conclusion === "failure");
    const command = evaluateCondition(step.if, contexts, failed) && getStepCommand(config, run, step, contexts);
    if (!command) continue;
    const files = { GITHUB_OUTPUT: join(temp, `output-${index}`), GITHUB_STEP_SUMMARY: join(temp, `summary-${index}`) };
    for (const path of Object.values(files)) writeFileSync(path, "");
    const runnerEnv = {
      ...GIT_ENV,
      PATH,
      HOME: home,
      RUNNER_TEMP: temp,
      RUNNER_TRACKING_ID: `github_${run.id}`,
      ...files,
    };
    const env = {
      ...runnerEnv,
      ...getRunnerEnv(github),
      ...contexts.env,
      ...renderValues(step.env, contexts),
      ...command[1],
      ...config.env,
    };
    outcome.workspace = workspace;
    outcome.ranAction ||= command[0][0] === process.execPath;
    outcome.process = startProcess(command[0], workspace, env, {
      onText(text) {
        outcome.log += text;
      },
    });
    outcome.code = (await outcome.process).code;
    outcome.outputs = parseOutputs(readFileSync(files.GITHUB_OUTPUT, "utf8"));
    const summary = readFileSync(files.GITHUB_STEP_SUMMARY);
    if (summary.length > 2 ** 20) site.violations.push("A job summary is over 1 MiB, and would be dropped");
    outcome.summary += summary.toString();
    if (step.id) contexts.steps[step.id] = { outputs: outcome.outputs };
    steps.push({ name: step.name ?? step.uses ?? "Run", conclusion: outcome.code === 0 ? "success" : "failure" });
    if (outcome.code === null) break;
  }
  site.tokens.delete(token);
  const result = steps.some(({ conclusion }) => conclusion === "failure") ? "failure" : "success";
  return { result, steps, outputs: renderValues(job.outputs, contexts) };
}
