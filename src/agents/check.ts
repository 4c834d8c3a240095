import { execa } from "execa";
import { filterEnvironment } from "../sandbox/environment.ts";
import { findProgram } from "../sandbox/toolchains.ts";
import type { Agent } from "../schema/definition.ts";
import type { Env } from "../util/env.ts";
import { ADAPTERS, type CliName, isCli } from "./adapters/index.ts";
import { findLoginTokens, readLogin } from "./login.ts";
import packages from "./packages.json" with { type: "json" };
import { formatKeyHint } from "./provider-errors.ts";

export function getPinnedPackage(name: CliName): string {
  return `${packages[name].name}@${packages[name].version}`;
}

export function formatNotInstalledError(name: CliName): string {
  return `${name} is not on PATH. Install it with "npm install --global ${getPinnedPackage(name)}".`;
}

/** Returns the version of the CLI on PATH, or null if it is missing or fails to start. */
export async function getCliVersion(name: CliName, env: Env): Promise<string | null> {
  const program = findProgram(name, env);
  if (!program) return null;
  const options = { cwd: "/", env: { ...filterEnvironment(env, []), COPILOT_AUTO_UPDATE: "false" }, timeout: 60_000 };
  const { stdout } = await execa(program, ["--version"], { ...options, extendEnv: false }).catch(() => ({
    stdout: "",
  }));
  return /\d+\.\d+\.\d+/.exec(stdout)?.[0] ?? null;
}

/**
 * Returns the error, with a hint, that would prevent the first turn of `agent`, or null. It calls no model, so it
 * cannot detect an invalid key.
 */
export async function checkAgent(agent: Agent, env: Env): Promise<string | null> {
  const { use } = agent;
  if (!isCli(use)) return null;
  const adapter = ADAPTERS[use];
  const validationError = adapter.validateAgent?.(agent);
  if (validationError) return validationError;
  if (!findProgram(use, env)) return formatNotInstalledError(use);
  if (!(await getCliVersion(use, env))) {
    return `"${use} --version" fails. Install it again, with its install scripts: "npm install --global --ignore-scripts=false ${getPinnedPackage(use)}".`;
  }
  // A gateway may need no key, and cloud credentials use other variable names.
  const variableNames = [...adapter.getKeyVariables(agent), ...(agent.env ?? [])];
  const allowedEnv = filterEnvironment(env, variableNames);
  const login = readLogin(adapter, env);
  const inKeychain = process.platform === "darwin" && (use === "claude" || login !== undefined);
  if (
    agent.base_url ||
    variableNames.some((name) => allowedEnv[name]) ||
    findLoginTokens(login).length > 0 ||
    inKeychain
  )
    return null;
  return `${use} has no key, and no login that is kept in a file. ${formatKeyHint(adapter, agent, env)}`;
}
