import { join } from "node:path";
import { collectSecrets } from "../agents/secrets.ts";
import { getBaseCommit, getItem, isAggregateItem, isTrackingBase, type State } from "../engine/state/state.ts";
import { isDiskFull } from "../git/disk.ts";
import type { Repo } from "../git/git.ts";
import { isolateFromCheckout } from "../sandbox/checkout-isolation.ts";
import { runCommand } from "../sandbox/command.ts";
import { type Confinement, getSandboxHome } from "../sandbox/confine.ts";
import { findCredentials, listSecretEncodings } from "../sandbox/secrets.ts";
import type { Services } from "../sandbox/services.ts";
import type { Definition } from "../schema/definition.ts";
import type { StepOf } from "../schema/events.ts";
import type { Env } from "../util/env.ts";
import { excerptOutput } from "../util/excerpt.ts";
import type { BaseBranch } from "../workspace/agent-git.ts";
import { getHistoryDirectory } from "../workspace/history.ts";
import { type PreparedWorktree, prepareWorktree, type WorktreeRequest } from "../workspace/setup.ts";
import { removeGitMetadataFifos } from "../workspace/special-files.ts";
import { listObjectDirectories, type Worktree } from "../workspace/worktree.ts";
import { createSandboxNetwork, formatNetworkFailureHint, type StepNetwork } from "./network.ts";

/** Limits the output of a failed command in the journal. */
export const MAX_EXCERPT_LENGTH = 8000;
const MAX_SERVICE_START_MS = 120_000;

/** Context of a step that runs the repository's code. */
export interface StepContext {
  worktree: Worktree;
  definition: Definition;
  env: Env;
  secrets: string[];
  /** Receives the run's transcripts, check logs and patches. */
  outputDirectory: string;
  signal: AbortSignal;
  /** The base branch, at the commit that the step's commit builds on. */
  baseBranch: BaseBranch;
  /** The value of MUSTER_BASE: the commit that the change is measured against. */
  changeBase: string;
  /** Undefined if the network is not restricted. */
  network: StepNetwork | undefined;
  /** The base commit that a prompt's instructions come from. It may be newer than `baseBranch`. */
  instructionsBase?: string;
}

export function getStepBases(
  state: State,
  step: StepOf<"turn" | "verify">,
): Pick<StepContext, "baseBranch" | "changeBase"> {
  const name = state.started.branch;
  const item = step.item === null ? null : getItem(state, step.item);
  const upstream = item?.code.upstream;
  if (!item || !upstream || (step.kind === "turn" && isTrackingBase(state, item))) {
    const commit = (step.kind === "verify" && step.base) || step.commit;
    return { baseBranch: { name, commit }, changeBase: commit };
  }
  const { commit } = getBaseCommit(state, upstream.base);
  return { baseBranch: { name, commit }, changeBase: isAggregateItem(state, item) ? commit : upstream.commit };
}

/** Tokens are renewed when they expire, so the result must not be cached. */
export async function getCurrentSecrets(repo: Repo, env: Env, definition: Definition): Promise<string[]> {
  return [...collectSecrets(definition, env), ...listSecretEncodings((await repo.remote?.token()) ?? "")];
}

/** Returns a base name for the item's files that is safe for any `id`. */
export function getItemFileName(state: State, id: string): string {
  const item = state.items.get(id);
  return item ? `item-${/^\w+$/.test(id) ? id : `_${item.plan.position}`}` : "run";
}

export function createStepConfinement(stepContext: StepContext, program: "agent" | "command" = "agent"): Confinement {
  const { definition, env, worktree, changeBase } = stepContext;
  const home = join(worktree.directory, "home");
  return {
    sandbox: definition.sandbox,
    env,
    worktree: worktree.files,
    objects: [getHistoryDirectory(worktree)],
    hiddenObjects: listObjectDirectories(worktree.repo),
    home,
    variables: { MUSTER_BASE: changeBase },
    network: createSandboxNetwork(stepContext, program),
  };
}

/** Returns the services of `verify` or of an agent. `setup` has none, because they may need what it installs. */
export function getStepServices({ services, env, limits }: Definition, isOptional = false): Services | undefined {
  const timeoutMs = Math.min(MAX_SERVICE_START_MS, limits.verify_timeout_ms / 2, limits.idle_timeout_ms / 2);
  return services && { commands: services, variableNames: env, timeoutMs, isOptional };
}

/** Runs `setup` or `verify`. The output of a failure ends with what differs from the user's checkout. */
export async function runStepCommand(
  stepContext: StepContext,
  command: string,
  missingSubmodules: readonly string[],
  services = getStepServices(stepContext.definition) ?? null,
): ReturnType<typeof runCommand> {
  const { definition, secrets, signal, worktree } = stepContext;
  const confinement = createStepConfinement(stepContext, "command");
  const { env, set, removedDirectories } = isolateFromCheckout(confinement, worktree.repo.checkout, definition.env);
  const { passed, output } = await runCommand({
    command,
    confinement: { ...confinement, env, services: services ?? undefined },
    allow: definition.env,
    set,
    timeoutMs: definition.limits.verify_timeout_ms,
    signal,
    secrets,
  });
  await removeGitMetadataFifos(worktree.files);
  // If recorded as a failed check, this would use an attempt and be cached for the tree permanently.
  if (!passed && isDiskFull(worktree.directory))
    throw new Error(`\`${command}\` failed: no disk space in ${worktree.files}.`);
  const hints = [
    formatNetworkFailureHint(stepContext.network, output),
    missingSubmodules.length > 0 &&
      `[submodule ${missingSubmodules.join(", ")} is empty, because the clone that muster runs in lacks its commit; if the command needs it, run \`git submodule update --init --recursive\` there]`,
    removedDirectories.length > 0 &&
      `[${removedDirectories.join(", ")} of the user's checkout is not on PATH, because it is not part of the commit; if the command needs a program from it, install that in \`setup\` and call it by its relative path]`,
  ];
  // Use relative paths: the worker that reads the output may have another worktree, and the journal should not contain
  // the user's directories.
  return {
    passed,
    output: [output.replaceAll(worktree.files, "."), ...(passed ? [] : hints.filter(Boolean))].join("\n"),
  };
}

/** Prepares the worktree for `commit`. `failure` describes a failed `setup`. `agentEnv` is the agent's `env`. */
export async function prepareStepWorktree(
  stepContext: StepContext,
  commit: string,
  purpose: WorktreeRequest["purpose"] = "turn",
  agentEnv: readonly string[] = [],
): Promise<PreparedWorktree & { failure: string | null }> {
  const { definition, env, worktree, baseBranch, changeBase, instructionsBase = changeBase } = stepContext;
  const credentials = { hidden: findCredentials(env, definition.env), allowed: findCredentials(env, agentEnv) };
  const { setup: command, setup_inputs: inputs, caches = [], sandbox } = definition;
  const prepared = await prepareWorktree(worktree, {
    commit,
    purpose,
    caches,
    base: baseBranch,
    isolation: sandbox ? { commits: [changeBase, instructionsBase], credentials } : null,
    home: getSandboxHome(createStepConfinement(stepContext)),
    setup:
      command === null
        ? null
        : {
            inputs,
            settings: [command, sandbox, definition.network, env.PATH, definition.env.map((name) => env[name])],
            run: (missingSubmodules) => runStepCommand(stepContext, command, missingSubmodules, null),
          },
  });
  if (prepared.setupResult?.passed !== false) return { ...prepared, failure: null };
  const output = excerptOutput(prepared.setupResult.output, MAX_EXCERPT_LENGTH / 2);
  return { ...prepared, failure: `\`${command}\` (setup) fails:\n\n${output}` };
}
