// Simulated muster processes: GitHub Actions jobs, and a user's local `resume`.

import { openJournal } from "../../src/app/journal.ts";
import { resumeRun } from "../../src/app/resume.ts";
import { prepareRun, startRun } from "../../src/app/start.ts";
import { wakeRepository } from "../../src/app/wake.ts";
import { createGitHubClient } from "../../src/backends/github/api/client.ts";
import { createGitHubBackend } from "../../src/backends/github/backend.ts";
import { driveRun } from "../../src/driver/drive.ts";
import { openRegistry } from "../../src/journal/registry.ts";
import { addRun, getWorkflow } from "../support/github/model/runs.ts";
import type { Caller, WorkflowRun } from "../support/github/model/state.ts";
import { createSimulatedExecutor } from "./agents.ts";
import { PEM } from "./app-jwt.ts";
import { type Clone, createClone } from "./commits.ts";
import { createSimulatedBranches, createSimulatedFetch, createSimulatedStore } from "./fake-io.ts";
import { SECOND } from "./time.ts";
import type { World } from "./world.ts";

export interface Job {
  name: string;
  caller: Caller;
  clone: Clone;
  /** True after a fault was injected into the job, which is then allowed to fail. */
  hadFault: boolean;
  isTokenExpired: boolean;
  /** By issue number, when it last polled the issue for changes. */
  polledAt: Map<number, number>;
  /** By pull request number, the base commit and the objections when it last read the pull request. */
  pullReads: Map<number, { base: string; objections: string[] }>;
  /** Never resolves after the job has ended. */
  wait(ms: number, signal?: AbortSignal): Promise<void>;
  die(): Promise<never>;
  interrupt(): void;
}

/**
 * Each job gets its own installation id. Octokit shares token requests per installation within a thread, so a dead
 * job's request would block other jobs.
 */
let installationCount = 0;

async function runMuster(world: World, job: Job, token: string, signal: AbortSignal, inputs, run?: WorkflowRun) {
  const { github, commits } = world;
  const installationId = ++installationCount;
  github.installations.push({ id: installationId, owner: "acme" });
  const auth = job.caller.kind === "app" ? { appId: github.app.id, privateKey: PEM, installationId } : { token };
  const client = createGitHubClient({
    repository: "acme/shop",
    ...github.urls(),
    auth,
    fetch: createSimulatedFetch(world, job),
    signal,
  });
  const store = createSimulatedStore(world, job);
  const branches = createSimulatedBranches(world, job);
  const id = run ? String(run.id) : null;
  const context = {
    store,
    branches,
    registry: await openRegistry(store),
    backend: createGitHubBackend({ client, branches, defaultBranch: "main", job: id }),
    executor: createSimulatedExecutor(world, job),
    readFile: async (path, commit) => (commits.read(commit, path) ? Buffer.from(commits.read(commit, path)) : null),
    job: id,
    signal,
    pollMs: 30 * SECOND,
    observer: { warn: (message) => world.log(job.name, () => `warns: ${message}`) },
  };
  const { goal, plan, issues } = inputs;
  if (!inputs.run && !goal && !plan && !issues) {
    const { errors } = await wakeRepository(context, client, run.payload.issue ? [run.payload.issue.number] : []);
    if (errors.length > 0) throw errors[0].cause;
    return;
  }
  const request = { goal, plan: plan || undefined, issues: issues ? issues.split(",").map(Number) : [] };
  const journal = await (inputs.run
    ? openJournal(store, inputs.run)
    : startRun(context, await prepareRun(context, request)));
  if (inputs.run && inputs.reason !== "runner") await resumeRun(context, journal, {});
  await driveRun(context, journal, { work: true });
}

/** Without `run`, the job is a local process of Alice's. */
export function launchJob(world: World, inputs, run?: WorkflowRun, onEnd = () => {}) {
  const { github, repo, scenario, jobs } = world;
  const token = github.token(repo, !run || scenario.token === "person" ? "alice" : scenario.token);
  const controller = new AbortController();
  const endJob = (description: string) => {
    if (!jobs.delete(job)) return;
    world.log(job.name, () => description);
    if (run) Object.assign(run, { status: "completed", conclusion: job.hadFault ? "failure" : "success" });
    onEnd();
  };
  const job: Job = {
    name: `${!run ? "laptop" : Object.values(inputs).some(Boolean) ? "runner" : "wake"}-${github.tokens.size}`,
    caller: github.tokens.get(token),
    clone: createClone(world.commits),
    hadFault: false,
    isTokenExpired: false,
    polledAt: new Map(),
    pullReads: new Map(),
    wait: (ms, signal) =>
      new Promise((resolve) => {
        const resolveIfAlive = () => jobs.has(job) && resolve();
        setTimeout(resolveIfAlive, signal?.aborted ? 100 : ms);
        signal?.addEventListener("abort", () => setTimeout(resolveIfAlive, 100));
      }),
    die() {
      job.hadFault = true;
      endJob("dies");
      return new Promise(() => {});
    },
    interrupt() {
      job.hadFault = true;
      controller.abort();
      setTimeout(job.die, 6 * SECOND);
    },
  };
  jobs.add(job);
  if (run) run.status = "in_progress";
  job.clone.take(...[...repo.refs].flatMap(([ref, sha]) => (ref.startsWith("refs/heads/") ? [sha] : [])));
  world.log(
    job.name,
    () => `starts: ${run?.event ?? "resume"} ${run?.payload.action ?? Object.values(inputs).filter(Boolean).join(" ")}`,
  );
  runMuster(world, job, token, controller.signal, inputs, run).then(
    () => endJob("ends"),
    (error) => {
      if (jobs.has(job) && !job.hadFault)
        world.fail("no job fails by itself", error.stack.split("\n").slice(0, 6).join("\n"));
      endJob(`fails: ${error.message}`);
    },
  );
}

export function scheduleWake({ repo }: World) {
  addRun(repo, getWorkflow(repo, "muster.yml"), { event: "schedule" });
}

/** Approximates the workflow file's `if` condition. An extra or missing wake-up must be harmless. */
function isSkipped({ event, payload }: WorkflowRun): boolean {
  const isFromBot = payload.sender?.type === "Bot";
  if (event === "issue_comment") return isFromBot || !payload.comment.body.startsWith("/muster");
  if (event !== "issues" || payload.action === "closed") return event === "status";
  return isFromBot || (!payload.label && payload.issue.labels.length === 0);
}

/**
 * Returns a function that starts the workflow runs queued since its last call. As in the workflow file, one wake-up
 * runs at a time and only the latest one waits. Runs relayed from pull requests form a separate concurrency group.
 */
export function createJobStarter(world: World): () => void {
  const groups = new Map<string, WorkflowRun[]>();
  let nextRunIndex = 0;
  function startNextRun(group: WorkflowRun[]) {
    const [run] = group;
    world.scheduleTask(world.random.between(2 * SECOND, 40 * SECOND), () =>
      launchJob(world, run.inputs, run, () => {
        group.shift();
        if (group.length > 0) startNextRun(group);
      }),
    );
  }
  return () => {
    while (nextRunIndex < world.repo.runs.length) {
      const run = world.repo.runs[nextRunIndex++];
      if (run.name !== "muster" || run.status !== "queued" || isSkipped(run)) continue;
      const name = run.event === "workflow_dispatch" ? String(run.id) : run.pull ? "relay" : "wake";
      const group = groups.get(name) ?? [];
      groups.set(name, group);
      group.splice(1, 1, run);
      if (group.length === 1) startNextRun(group);
    }
  };
}
