import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Gateway } from "../gateway/gateway.ts";
import { confineProgram } from "../sandbox/confine.ts";
import { filterEnvironment } from "../sandbox/environment.ts";
import { findProgram } from "../sandbox/toolchains.ts";
import type { AgentSession } from "../schema/results.ts";
import { addUsage, UNKNOWN_USAGE } from "../schema/usage.ts";
import { getErrorMessage } from "../util/errors.ts";
import type { Adapter, LaunchConfig, ModelAccess } from "./adapters/adapter.ts";
import { ADAPTERS, type CliName } from "./adapters/index.ts";
import type { Board } from "./board.ts";
import { formatNotInstalledError } from "./check.ts";
import { removePath, replaceFile } from "./files.ts";
import { type InvocationResult, invokeCli } from "./invoke-cli.ts";
import { getLoginCopyPath, startLoginSync } from "./login.ts";
import { openMeteredModel } from "./metered-model.ts";
import { listCliVariables } from "./model-access.ts";
import type { Turn, TurnOutcome } from "./request.ts";
import { prepareStateDirectory } from "./state-directory.ts";
import { subtractUsage } from "./usage.ts";

/** Session ids are validated because they reach a command line, and anyone with push access can write the journal. */
const SESSION_ID = /^(\w{8}(-\w{4}){3}-\w{12}|ses_\w{1,64})$/;

const sharedDirectories = new Map<string, Promise<string>>();

/** Runs one turn of a CLI agent, resuming `turn.session` if it still exists. */
export async function runCli(
  name: CliName,
  turn: Turn,
  { gateway, board, modelAccess }: { gateway: Gateway; board: Board; modelAccess: ModelAccess },
  onSecrets: (secrets: string[]) => void,
): Promise<TurnOutcome> {
  const adapter = ADAPTERS[name];
  const { agent, confinement } = turn;
  const program = findProgram(name, confinement.env);
  const validationError = adapter.validateAgent?.(agent);
  if (validationError || !program) return createAccountOutcome(validationError ?? formatNotInstalledError(name));
  const { place: directoryId, root } = prepareStateDirectory(turn);
  const configDirectory = join(root, adapter.directoryName);
  mkdirSync(configDirectory, { recursive: true, mode: 0o700 });
  const readable = await prepareSharedDirectories(adapter, program, turn);
  const keyVariables = adapter.getKeyVariables(agent);
  const allow = listCliVariables(adapter, agent);
  const cliEnv = filterEnvironment(confinement.env, allow);
  const openedModel = await openMeteredModel(gateway, turn, modelAccess, { keyVariables, cliEnv }).catch(
    getErrorMessage,
  );
  if (typeof openedModel === "string") return createAccountOutcome(`${name} cannot reach its model: ${openedModel}.`);
  await using model = openedModel;
  // A killed turn may have left a copy.
  removePath(getLoginCopyPath(adapter, confinement.env, configDirectory));
  const { login, end } = modelAccess.usesLogin ? await startLoginSync(adapter, turn, configDirectory, onSecrets) : {};

  const invokeSession = (resume: string | undefined): Promise<InvocationResult> => {
    const text = resume ? turn.followUp : turn.prompt;
    const launchConfig = adapter.createLaunchConfig({
      ...{ agent, configDirectory, login, keyVariables, resume, usd: turn.budget.usd, modelUrl: model.url },
      ...{
        env: { ...cliEnv, ...model.placeholders },
        sandbox: confinement.sandbox,
        worktree: confinement.worktree,
      },
      // A CLI would parse a leading "/" or "!" as one of its own commands.
      prompt: /^\s*[/!]/.test(text) ? `Your task:\n${text}` : text,
      schema: turn.returns === "text" ? null : turn.schema,
      board: { url: board.url, headers: { Authorization: `Bearer ${board.key}` } },
    });
    writeFiles(configDirectory, launchConfig);
    const grants = {
      gateway,
      allow,
      set: { ...model.placeholders, ...launchConfig.env },
      readable,
      writable: [configDirectory],
    };
    const confinedProgram = confineProgram([program, ...launchConfig.args], confinement, grants);
    return invokeCli(adapter, confinedProgram, turn, {
      ...launchConfig,
      configDirectory,
      resume,
      onUsage: model.onUsage,
    });
  };

  try {
    const previousSession =
      turn.session?.place === directoryId && SESSION_ID.test(turn.session.id) ? turn.session : undefined;
    const firstResult = await invokeSession(previousSession?.id);
    const outcome =
      firstResult.sessionLost && !model.getFailure()
        ? createOutcome(adapter, await invokeSession(undefined), directoryId)
        : createOutcome(adapter, firstResult, directoryId, previousSession);
    return await model.completeOutcome(outcome);
  } finally {
    end?.();
  }
}

function createAccountOutcome(message: string): TurnOutcome {
  return { answer: { failure: { kind: "account", message } }, usage: UNKNOWN_USAGE };
}

function writeFiles(directory: string, { files }: LaunchConfig): void {
  for (const [name, content] of Object.entries(files)) {
    removePath(join(directory, name));
    replaceFile(join(directory, name), content);
  }
}

async function prepareSharedDirectories(
  adapter: Adapter,
  program: string,
  { confinement: { env, sandbox } }: Turn,
): Promise<string[]> {
  if (!adapter.prepareSharedDirectory || !sandbox) return [];
  const key = `${program}\n${env.HOME}`;
  const sharedDirectory = sharedDirectories.get(key) ?? adapter.prepareSharedDirectory(program, env);
  sharedDirectories.set(key, sharedDirectory);
  // A failure is ignored here, because the turn then fails with the cause.
  return sharedDirectory.then(Array.of<string>, () => []);
}

function createOutcome(
  adapter: Adapter,
  { answer, parsed }: InvocationResult,
  directoryId: string,
  previousSession?: AgentSession,
): TurnOutcome {
  const usage = parsed.total ? subtractUsage(parsed.total, previousSession?.total) : parsed.usage;
  const total = adapter.reportsTotals && (parsed.total ?? addUsage(previousSession?.total ?? UNKNOWN_USAGE, usage));
  // Before the model's first response, a new session may not contain the prompt, so it is not resumable.
  const id = previousSession?.id ?? (parsed.answered ? String(parsed.session) : "");
  return {
    answer,
    usage,
    ...(SESSION_ID.test(id) && { session: { id, place: directoryId, ...(total && { total }) } }),
  };
}
