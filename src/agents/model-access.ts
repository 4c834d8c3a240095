// How a turn reaches its model: through the gateway's model route, which holds the key, or directly.
import { randomBytes } from "node:crypto";
import type { ModelServer } from "../gateway/model/route.ts";
import { filterEnvironment } from "../sandbox/environment.ts";
import type { Agent } from "../schema/definition.ts";
import type { Env } from "../util/env.ts";
import type { Adapter, ModelAccess } from "./adapters/adapter.ts";
import { ADAPTERS, isCli } from "./adapters/index.ts";
import { readLogin } from "./login.ts";
import { BASE_URLS_BY_KEY_VARIABLE, listBaseUrlVariables } from "./providers.ts";

export function listCliVariables(adapter: Adapter, agent: Agent): string[] {
  return [...adapter.getKeyVariables(agent), ...adapter.settingVariables, ...(agent.env ?? [])];
}

/** `env` is muster's own. */
export function getModelAccess(agent: Agent, env: Env): ModelAccess {
  if (!isCli(agent.use)) {
    // The user's own program may reach the providers whose keys it is given.
    const providerUrls = (agent.env ?? []).flatMap((name) => (env[name] && BASE_URLS_BY_KEY_VARIABLE[name]) || []);
    const variableUrls = listBaseUrlVariables(filterEnvironment(env, agent.env ?? []));
    return { directUrls: [agent.base_url ?? [], providerUrls, variableUrls].flat() };
  }
  const adapter = ADAPTERS[agent.use];
  const cliEnv = filterEnvironment(env, listCliVariables(adapter, agent));
  const hasKey = adapter.getKeyVariables(agent).some((name) => cliEnv[name]);
  return adapter.getModelAccess({ agent, env: cliEnv, hasKey, login: readLogin(adapter, env) });
}

/** Returns what the gateway holds, and the variables that replace it in `cliEnv`. */
export function withholdCredentials(
  baseUrl: string,
  keyVariables: string[],
  cliEnv: Env,
): { server: ModelServer; placeholders: Env } {
  const keys = new Map<string, string>();
  const placeholders: Env = { ANTHROPIC_CUSTOM_HEADERS: undefined };
  for (const name of keyVariables.filter((each) => cliEnv[each])) {
    const placeholder = `muster-placeholder-${randomBytes(12).toString("hex")}`;
    keys.set(placeholder, String(cliEnv[name]).trim());
    placeholders[name] = placeholder;
  }
  const headerLines = (cliEnv.ANTHROPIC_CUSTOM_HEADERS ?? "").matchAll(/^\s*([\w-]+)\s*:(.*)$/gm);
  const headers = Object.fromEntries(
    headerLines.map(([, name = "", value = ""]) => [name.toLowerCase(), value.trim()]),
  );
  return { server: { baseUrl, keys, headers }, placeholders };
}
