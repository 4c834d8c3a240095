// Runs the fake GitHub's queued workflow runs with act, on this machine, from the repository's own workflow file.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createRunContexts, getJobPermissions } from "../support/github/actions/contexts.ts";
import { GIT_ENV } from "../support/github/git.ts";
import { finishRun } from "../support/github/model/runs.ts";
import { startProcess } from "../support/process.ts";
import { FAST_POLL_ENV } from "../support/project.ts";

const ROOT = join(import.meta.dirname, "../..");
const DIST = resolve(ROOT, process.env.MUSTER_DIST ?? "dist");
export const getToolPath = (name: string) => join(ROOT, ".tools/conda/bin", name);
const PATH = [join(ROOT, ".tools/node24/bin"), join(ROOT, ".tools/agents/bin"), "/usr/bin", "/bin"].join(":");

const STUB_UPLOAD_ACTION =
  "name: no upload\ndescription: There is no artifact server.\nruns: { using: composite, steps: [{ run: echo, shell: sh }] }\n";

export async function runWithAct(world, run, { secrets = {}, env = {} } = {}) {
  const directory = join(world.directory, `act-${run.id}`);
  const clone = world.clone();
  // The directory where `muster init` installs the action.
  cpSync(DIST, join(clone, ".github/actions/muster/dist"), { recursive: true });
  cpSync(join(ROOT, "action.yml"), join(clone, ".github/actions/muster/action.yml"));
  mkdirSync(join(directory, "upload"), { recursive: true });
  writeFileSync(join(directory, "upload/action.yml"), STUB_UPLOAD_ACTION);
  writeFileSync(join(directory, "event.json"), JSON.stringify(run.payload));

  const { github } = createRunContexts(run);
  const job = run.event.startsWith("pull_request") ? run.workflow.jobs.relay : run.workflow.jobs.muster;
  const GITHUB_TOKEN = world.github.token(world.repo, "actions", getJobPermissions(run, job));
  const contextKeys = ["api_url", "graphql_url", "server_url", "repository", "run_id", "workflow_ref"];
  const variables = {
    ...Object.fromEntries(contextKeys.map((name) => [`GITHUB_${name.toUpperCase()}`, github[name]])),
    ...FAST_POLL_ENV,
    ...env,
  };
  const toFlagArgs = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const [uploadAction] = /actions\/upload-artifact@\w+/.exec(readFileSync(join(clone, run.path), "utf8"));
  const args = [
    ...[run.event, "--json", "-W", run.path, "-e", join(directory, "event.json"), "-P", "ubuntu-latest=-self-hosted"],
    ...["--action-offline-mode", "--no-cache-server", "--container-daemon-socket", "-"],
    ...["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ...["--local-repository", `${uploadAction}=${join(directory, "upload")}`],
    ...toFlagArgs("-s", { GITHUB_TOKEN, ...secrets }),
    ...toFlagArgs("--env", variables),
  ];

  run.status = "in_progress";
  const { code, stdout, stderr } = await startProcess([getToolPath("act"), ...args], clone, {
    ...GIT_ENV,
    PATH,
    HOME: directory,
    ACT_DISABLE_VERSION_CHECK: "1",
  });
  const lines = stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  const jobs = [
    ...new Set(lines.filter(({ jobResult }) => jobResult && jobResult !== "skipped").map(({ jobID }) => jobID)),
  ];
  finishRun(run, code === 0 ? "success" : "failure");
  if (code !== 0)
    throw new Error(`act exited with code ${code}:\n${lines.map(({ msg }) => msg).join("\n")}\n${stderr}`);
  const filterCommands = (name) => lines.filter(({ command }) => command === name);
  return {
    event: run.event,
    jobs,
    outputs: Object.fromEntries(filterCommands("set-output").map(({ name, arg }) => [name, arg])),
    summary: filterCommands("summary")
      .map(({ content }) => content)
      .join(""),
  };
}

/** Runs the queued workflow runs, including those that they trigger. Returns `event: job` for each job that ran. */
export async function runQueuedWithAct(world): Promise<string[]> {
  const executedJobs = [];
  while (world.queued().length > 0) {
    const { event, jobs } = await runWithAct(world, world.queued()[0]);
    executedJobs.push(...jobs.map((job) => `${event}: ${job}`));
  }
  return executedJobs;
}
