import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { ADAPTERS, type CliName } from "../agents/adapters/index.ts";
import { BUILT_INS } from "../definition/built-ins.ts";
import { findProgram } from "../sandbox/toolchains.ts";
import type { Env } from "../util/env.ts";
import { InputError } from "../util/errors.ts";
import { suggestAlternative } from "../util/source-text.ts";
import type { Project } from "./detect.ts";
import type { InitChoices } from "./files.ts";

export interface InitFlags {
  agent?: string;
  model?: string;
  workflow?: string;
  setup?: string;
  verify?: string;
}

export interface Terminal {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
}

type PromptFunction = (question: string, defaultValue: string, allowed?: string[]) => Promise<string>;

const AGENTS = Object.keys(ADAPTERS) as CliName[];
const NONE = "none";

function validateChoice(value: string, allowed: string[] | undefined): string | null {
  return !allowed || allowed.includes(value) ? null : `"${value}" is not known. ${suggestAlternative(value, allowed)}`;
}

/** Returns the default agent, preferring one that is installed and has a key, then one that is installed. */
function detectDefaultAgent(env: Env): CliName {
  // opencode cannot be chosen without a model.
  const candidates = AGENTS.filter((use) => use !== "opencode");
  const installed = candidates.filter((use) => findProgram(use, env));
  const hasKey = (use: CliName): boolean => ADAPTERS[use].getKeyVariables({ use }).some((name) => env[name]);
  return installed.find(hasKey) ?? installed[0] ?? candidates.find(hasKey) ?? "claude";
}

async function resolveChoices(flags: InitFlags, project: Project, env: Env, ask: PromptFunction): Promise<InitChoices> {
  for (const [flag, allowed] of [
    ["agent", AGENTS],
    ["workflow", [...BUILT_INS.keys()]],
  ] as const) {
    const errorMessage = flags[flag] === undefined ? null : validateChoice(flags[flag], [...allowed]);
    if (errorMessage) throw new InputError(`--${flag}: ${errorMessage}`);
  }
  const use = (flags.agent ??
    (await ask(`Which agent (${AGENTS.join(", ")})?`, detectDefaultAgent(env), AGENTS))) as CliName;
  const model = flags.model ?? (use === "opencode" ? await ask("Which model, as provider/model?", "") : "");
  if (use === "opencode" && !model.includes("/"))
    throw new InputError("opencode needs a model. Give --model provider/model.");
  const resolveCommand = async (key: "setup" | "verify", question: string): Promise<string | null> => {
    const answer = flags[key] ?? (await ask(question, project[key] ?? NONE));
    return answer === NONE || answer.trim() === "" ? null : answer;
  };
  const setup = await resolveCommand("setup", "Which command prepares a fresh checkout?");
  return {
    agent: { use, ...(model !== "" && { model }) },
    workflow: flags.workflow,
    setup,
    // The inputs of any other command are unknown.
    setupInputs: setup !== null && setup === project.setup ? project.setupInputs : null,
    caches: project.caches,
    verify: await resolveCommand("verify", "Which command checks a change?"),
  };
}

/** Takes each choice from `flags`, else from a prompt on `terminal`, else from the defaults detected for `project`. */
export async function collectInitChoices(
  flags: InitFlags,
  project: Project,
  env: Env,
  terminal: Terminal | null,
): Promise<InitChoices> {
  if (!terminal) return resolveChoices(flags, project, env, async (_, defaultValue) => defaultValue);
  const reader = createInterface({ input: terminal.stdin, output: terminal.stdout });
  const lines = reader[Symbol.asyncIterator]();
  let isClosed = false;
  reader.on("close", () => {
    isClosed = true;
  });
  // readline pauses its input after Ctrl-Z and SIGCONT. With nothing else pending, Node would exit with 13.
  reader.on("SIGCONT", () => reader.resume());
  const ask: PromptFunction = async (question, defaultValue, allowed) => {
    reader.setPrompt(`${question} ${defaultValue === "" ? "" : `[${defaultValue}] `}`);
    // `prompt` throws once the input has ended, but `lines` may still hold buffered answers.
    if (isClosed) terminal.stdout.write(reader.getPrompt());
    else reader.prompt();
    const { done, value } = await lines.next();
    if (done) throw new InputError("Stopped before the last answer. Nothing was written.");
    const answer = value.trim() || defaultValue;
    const errorMessage = validateChoice(answer, allowed);
    if (!errorMessage) return answer;
    terminal.stdout.write(`${errorMessage}\n`);
    return ask(question, defaultValue, allowed);
  };
  return resolveChoices(flags, project, env, ask).finally(() => reader.close());
}
