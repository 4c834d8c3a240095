import { findSecrets } from "../sandbox/secrets.ts";
import type { Definition } from "../schema/definition.ts";
import type { Env } from "../util/env.ts";
import { ADAPTERS, isCli } from "./adapters/index.ts";
import { findLoginTokens, readLogin } from "./login.ts";

/**
 * Returns every value that must not be logged or pushed: secret variables and the current tokens of the CLIs' logins.
 */
export function collectSecrets(definition: Pick<Definition, "agents" | "env">, env: Env): string[] {
  const agents = Object.values(definition.agents);
  const variableNames = [...definition.env, ...agents.flatMap((agent) => agent.env ?? [])];
  const loginTokens = agents.flatMap(({ use }) => (isCli(use) ? findLoginTokens(readLogin(ADAPTERS[use], env)) : []));
  return [...new Set([...findSecrets(env, variableNames), ...loginTokens])];
}
