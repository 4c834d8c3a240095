// Learns which hosts the base's own `setup` and `verify` reach. They get an unfiltered proxy only in a new worktree: a
// warm cache would hide a download, and could contain an agent's code.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { raceWithAbort } from "../util/abort.ts";
import { removeSetupManifest } from "../workspace/setup-manifest.ts";
import { getWorktree, removeDirectory } from "../workspace/worktree.ts";
import { prepareStepWorktree, runStepCommand, type StepContext } from "./context.ts";
import type { StepNetwork } from "./network.ts";

/** This process's runs on a base, so that concurrent steps share one. False if it was interrupted. */
const learningRuns = new Map<string, Promise<boolean>>();

function getLearningKey({ definition, worktree }: StepContext, { baseHosts }: StepNetwork): string {
  return JSON.stringify([worktree.repo.gitDir, baseHosts.id, baseHosts.commit, definition.setup, definition.verify]);
}

/** Calls `run`, which must run the base's commands in a new worktree, and records the hosts that they reach. */
function recordBaseRun<Result extends { passed: boolean }>(
  stepContext: StepContext,
  network: StepNetwork,
  run: (stepContext: StepContext) => Promise<Result>,
): Promise<Result> {
  const key = getLearningKey(stepContext, network);
  const reachedHosts = new Set<string>();
  const result = run({ ...stepContext, network: { ...network, reachedHosts } }).then(async (value) => {
    if (reachedHosts.size > 0 && !stepContext.signal.aborted)
      await network.baseHosts.addHosts([...reachedHosts].sort(), value.passed);
    return value;
  });
  const settleRun = (isFinished: boolean): boolean => {
    if (!isFinished) learningRuns.delete(key);
    return isFinished;
  };
  learningRuns.set(
    key,
    result.then(
      () => settleRun(!stepContext.signal.aborted),
      () => settleRun(false),
    ),
  );
  return result;
}

async function runBaseInNewWorktree(stepContext: StepContext, commit: string): Promise<{ passed: boolean }> {
  const { definition, baseBranch } = stepContext;
  const worktree = getWorktree(stepContext.worktree.repo, join(stepContext.worktree.directory, "cold"));
  const baseContext = { ...stepContext, worktree, baseBranch: { ...baseBranch, commit }, changeBase: commit };
  await removeDirectory(worktree.directory);
  try {
    const { failure, missingSubmodules } = await prepareStepWorktree(baseContext, commit, "verify");
    if (failure !== null) return { passed: false };
    return await runStepCommand(baseContext, definition.verify ?? ":", missingSubmodules);
  } finally {
    await removeDirectory(worktree.directory);
  }
}

async function learnBaseHosts(stepContext: StepContext, network: StepNetwork): Promise<void> {
  const key = getLearningKey(stepContext, network);
  const { signal } = stepContext;
  while (!network.baseHosts.isLearned() && !signal.aborted) {
    const learningRun = learningRuns.get(key);
    if (learningRun && (await raceWithAbort(signal, learningRun, () => true))) return;
    if (learningRun) continue;
    const baseNetwork = { ...network, refusedHosts: new Set<string>() };
    await recordBaseRun(stepContext, baseNetwork, (context) => runBaseInNewWorktree(context, network.baseHosts.commit));
  }
}

/**
 * Calls `run`, which prepares the worktree and may run `verify`. If the gateway refuses a host, learns the base's hosts,
 * and calls `run` again if that host is among them.
 */
export async function runWithBaseHosts<Result>(stepContext: StepContext, run: () => Promise<Result>): Promise<Result> {
  const { network, signal, worktree } = stepContext;
  const knownHosts = network?.baseHosts.listHosts() ?? [];
  const result = await run();
  if (!network || network.refusedHosts.size === 0) return result;
  await learnBaseHosts(stepContext, network);
  const newHosts = new Set(network.baseHosts.listHosts()).difference(new Set(knownHosts));
  if (signal.aborted || newHosts.isDisjointFrom(network.refusedHosts)) return result;
  network.refusedHosts.clear();
  removeSetupManifest(worktree);
  return run();
}

/** Like `runWithBaseHosts`, for a check of `commit`. A check of the base in a new worktree learns at no extra cost. */
export function checkWithBaseHosts<Result extends { passed: boolean }>(
  stepContext: StepContext,
  commit: string,
  run: (stepContext: StepContext) => Promise<Result>,
): Promise<Result> {
  const { network, worktree } = stepContext;
  const isNewWorktree = !existsSync(worktree.files) && !existsSync(join(worktree.directory, "home"));
  return network?.baseHosts.commit === commit && isNewWorktree
    ? recordBaseRun(stepContext, network, run)
    : runWithBaseHosts(stepContext, () => run(stepContext));
}
