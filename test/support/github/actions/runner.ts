// A fake GitHub Actions runner, which executes a repository's queued workflow runs.
import { updateCheckRun } from "../model/checks.ts";
import { ACTIONS_CALLER, addJob, finishRun } from "../model/runs.ts";
import type { Repo, WorkflowRun } from "../model/state.ts";
import { createRunContexts } from "./contexts.ts";
import { evaluateCondition, renderExpressions } from "./expressions.ts";
import { type RunnerConfig, runJob, type WorkflowOutcome } from "./job.ts";

/** `kill` signals only the current step's process, as a runner does. */
export type RunHandle = Promise<WorkflowOutcome> & { outcome: WorkflowOutcome; kill(signal?: NodeJS.Signals): void };

const MAX_RUNS = 300;

function getConcurrencyGroup(run: WorkflowRun): string | undefined {
  const contexts = createRunContexts(run);
  const jobs = Object.values(run.workflow.jobs).filter((job) => !job.needs && evaluateCondition(job.if, contexts));
  const concurrency = run.workflow.concurrency ?? jobs.find((job) => job.concurrency)?.concurrency;
  return concurrency && renderExpressions(concurrency.group ?? concurrency, contexts);
}

async function executeRun(config: RunnerConfig, outcome: WorkflowOutcome): Promise<WorkflowOutcome> {
  const { run } = outcome;
  const contexts = createRunContexts(run);
  for (const [id, job] of Object.entries(run.workflow.jobs)) {
    const failed = [job.needs ?? []].flat().some((needed) => contexts.needs[needed].result !== "success");
    const check = addJob(run, job.name ?? id, { status: "in_progress" });
    const jobResult = evaluateCondition(job.if, contexts, failed)
      ? await runJob(config, outcome, id, job, contexts)
      : { result: "skipped", steps: [] };
    Object.assign(check.job, { steps: jobResult.steps, log: outcome.log });
    updateCheckRun(run.repo, ACTIONS_CALLER, check, { conclusion: jobResult.result });
    contexts.needs[id] = jobResult;
  }
  const results = Object.values(contexts.needs).map(({ result }) => result);
  finishRun(run, ["failure", "success"].find((result) => results.includes(result)) ?? "skipped");
  return outcome;
}

export function createRunner(repo: Repo, config: RunnerConfig) {
  const running = new Map<WorkflowRun, RunHandle>();
  const groups = new Map<WorkflowRun, string | undefined>();
  const queued = () => repo.runs.filter(({ status }) => status === "queued");
  const getGroup = (run) => (groups.has(run) ? groups : groups.set(run, getConcurrencyGroup(run))).get(run);

  function begin(run: WorkflowRun): RunHandle {
    run.status = "in_progress";
    const outcome: WorkflowOutcome = { run, ranAction: false, code: 0, outputs: {}, summary: "", log: "" };
    const completion = executeRun(config, outcome).finally(() => running.delete(run));
    running.set(run, Object.assign(completion, { outcome, kill: (signal) => outcome.process?.kill(signal) }));
    return running.get(run);
  }

  /** A concurrency group has one active run and one pending run. A newer run cancels the pending one. */
  function getNextRun(): WorkflowRun | undefined {
    const isBusy = (run) => getGroup(run) && running.keys().some((other) => getGroup(other) === getGroup(run));
    for (const run of queued()) {
      const sameGroupRuns = queued().filter((other) => getGroup(run) && getGroup(other) === getGroup(run));
      if (sameGroupRuns.slice(isBusy(run) ? 0 : 1, -1).includes(run)) finishRun(run, "cancelled");
    }
    return queued().find((run) => !isBusy(run));
  }

  /**
   * Executes the queued runs, and those that they trigger, until none is left. Returns the outcomes of the runs that
   * started the action.
   */
  async function settle({ parallel = 1, onStart = (_run: RunHandle) => {} } = {}): Promise<WorkflowOutcome[]> {
    const started: RunHandle[] = [];
    for (;;) {
      const activeRuns = started.filter(({ outcome }) => running.has(outcome.run));
      const run = activeRuns.length < parallel && getNextRun();
      if (started.length > MAX_RUNS)
        throw new Error(`More than ${MAX_RUNS} workflow runs started: they probably trigger each other in a loop`);
      if (run) {
        started.push(begin(run));
        onStart(started.at(-1));
      } else if (activeRuns.length)
        await Promise.race([...activeRuns, new Promise((resolve) => setTimeout(resolve, 50))]);
      else return (await Promise.all(started)).filter(({ ranAction }) => ranAction);
    }
  }

  return { begin, settle, queued, running: () => [...running.values()] };
}
