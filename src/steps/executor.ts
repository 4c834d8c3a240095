import { existsSync } from "node:fs";
import { join } from "node:path";
import { getItem, type State } from "../engine/state/state.ts";
import type { Repo } from "../git/git.ts";
import type { Journal } from "../journal/run.ts";
import { checkSandbox } from "../sandbox/confine.ts";
import type { Definition } from "../schema/definition.ts";
import type { Step, StepOf } from "../schema/events.ts";
import type { Env } from "../util/env.ts";
import { savePatch } from "../workspace/diff.ts";
import { getWorktree, type Worktree } from "../workspace/worktree.ts";
import { createWorktreePool } from "../workspace/worktree-pool.ts";
import { acquireCheckLock, getConcurrencyLimit } from "./check-concurrency.ts";
import { saveCheckLog } from "./check-log.ts";
import { combineChanges } from "./combine.ts";
import { getCurrentSecrets, getStepBases, type StepContext } from "./context.ts";
import { getTurnStart } from "./edits.ts";
import { completeParkedTurn, parkTurn } from "./external.ts";
import { createJournalHostStore, createStepNetwork, getRefusedField } from "./network.ts";
import { getParkingPaths } from "./parked.ts";
import { mergeUserCommits, probeConflicts, replayItem } from "./replay.ts";
import type { StepExecutor } from "./step-executor.ts";
import { executeTurn } from "./turn.ts";
import { runVerify } from "./verify.ts";

export interface ExecutorOptions {
  repo: Repo;
  env: Env;
  /** Contains one subdirectory per run. */
  outputDir: string;
  signal: AbortSignal;
  observer: { onActivity?(step: number, text: string): void };
  /** Installs the tools that `definition` needs, and returns an environment in which they are found. */
  installTools?(definition: Definition): Promise<Env>;
}

function getLeasedStep(state: State, lease: number): Step {
  const step = state.leases[lease]?.step;
  if (!step) throw new Error(`The run has no step ${lease}.`);
  return step;
}

function getLeasedTurn(state: State, lease: number): StepOf<"turn"> {
  const step = getLeasedStep(state, lease);
  if (step.kind !== "turn") throw new Error(`Step ${lease} is not a turn.`);
  return step;
}

/** Creates an executor that runs steps on this machine, with git and real processes. */
export function createStepExecutor({
  repo,
  env: baseEnv,
  outputDir,
  signal: stopSignal,
  observer,
  installTools,
}: ExecutorOptions): StepExecutor {
  const withWorktree = createWorktreePool(repo);
  let cachedEnv: { definition: Definition; env: Promise<Env> } | undefined;

  async function prepareEnv(definition: Definition): Promise<Env> {
    const env = (await installTools?.(definition)) ?? baseEnv;
    if (definition.sandbox) await checkSandbox(env);
    return env;
  }

  function getPreparedEnv(definition: Definition): Promise<Env> {
    if (cachedEnv?.definition !== definition) cachedEnv = { definition, env: prepareEnv(definition) };
    return cachedEnv.env;
  }

  async function createStepContext(
    journal: Journal,
    step: StepOf<"turn" | "verify">,
    worktree: Worktree,
    signal: AbortSignal,
  ): Promise<StepContext> {
    const { state } = journal;
    const { definition, started } = state;
    const bases = getStepBases(state, step);
    const env = await getPreparedEnv(definition);
    const secrets = await getCurrentSecrets(repo, env, definition);
    const baseHosts = createJournalHostStore(journal, bases.baseBranch.commit);
    const network = await createStepNetwork(repo, baseHosts, { definition, env, secrets, signal: stopSignal });
    return {
      worktree,
      definition,
      env,
      secrets,
      network,
      outputDirectory: join(outputDir, started.run),
      signal,
      ...bases,
    };
  }

  function createParkedStepContext(journal: Journal, lease: number): Promise<StepContext> {
    const { state } = journal;
    const worktree = getWorktree(repo, getParkingPaths(repo, state, lease).directory);
    return createStepContext(journal, getLeasedTurn(state, lease), worktree, stopSignal);
  }

  return {
    async check(definition) {
      await getPreparedEnv(definition);
    },
    async perform(journal, lease, leaseSignal, account) {
      const { state } = journal;
      // The driver may be blocked on the server when `stopSignal` aborts, and the agents must stop without waiting for
      // it.
      const signal = AbortSignal.any([leaseSignal, stopSignal]);
      const step = getLeasedStep(state, lease);
      if (step.kind === "replay") return replayItem(repo, state, getItem(state, step.item), lease, step);
      if (step.kind === "adopt") return mergeUserCommits(repo, state, getItem(state, step.item), lease, step);
      if (step.kind === "combine") return combineChanges(repo, lease, step);
      if (step.kind === "probe") return probeConflicts(repo, lease, step);
      const limit = await getConcurrencyLimit(state.definition, baseEnv, step.kind);
      using _lock = await acquireCheckLock(limit, baseEnv, signal);
      return await withWorktree(step.item ?? "", async (worktree) => {
        const stepContext = await createStepContext(journal, step, worktree, signal);
        if (step.kind === "turn") {
          const event = await executeTurn(stepContext, journal, lease, step, account, (text) =>
            observer.onActivity?.(lease, text),
          );
          return { ...event, ...getRefusedField(stepContext.network) };
        }
        const retry = step.train !== "bisect";
        const { passed, flaky, output, log } = await runVerify(stepContext, step.commit, { retry });
        if (signal.aborted) return null;
        saveCheckLog(stepContext.outputDirectory, lease, log);
        return {
          type: "verified",
          lease,
          passed,
          output,
          ...(flaky && { flaky }),
          ...getRefusedField(stepContext.network),
        };
      });
    },
    async park(journal, lease) {
      const { state } = journal;
      if (existsSync(getParkingPaths(repo, state, lease).turnFile)) return;
      await parkTurn(await createParkedStepContext(journal, lease), state, lease, getLeasedTurn(state, lease));
    },
    async unpark(journal, lease, value) {
      const { state } = journal;
      return completeParkedTurn(
        await createParkedStepContext(journal, lease),
        state,
        lease,
        getLeasedTurn(state, lease),
        value,
      );
    },
    async saveUnrecordedEdits(state, event) {
      if (event.type !== "turned" || !event.change) return null;
      const { fileName, commit } = getTurnStart(state, event.lease, getLeasedTurn(state, event.lease));
      const file = join(outputDir, state.started.run, "patches", `${fileName}.patch`);
      await savePatch(
        [{ repo, from: commit, to: event.change.head.commit }],
        file,
        await getCurrentSecrets(repo, baseEnv, state.definition),
      );
      return file;
    },
  };
}
