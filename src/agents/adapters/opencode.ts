import { dirname, join } from "node:path";
import type { Agent } from "../../schema/definition.ts";
import { addUsage } from "../../schema/usage.ts";
import type { Env } from "../../util/env.ts";
import { listBedrockUrls, listVertexUrls } from "../clouds.ts";
import {
  ANTHROPIC_REFRESH_URLS,
  BASE_URLS_BY_KEY_VARIABLE,
  CHATGPT_URL,
  COPILOT_URLS,
  listBaseUrlVariables,
  OPENAI_REFRESH_URL,
} from "../providers.ts";
import { normalizeUsage } from "../usage.ts";
import {
  type Adapter,
  appendResultSchema,
  EXPIRED_AT,
  formatToolCall,
  formatUnsetScript,
  type Invocation,
} from "./adapter.ts";

interface Event {
  type: string;
  sessionID?: string;
  part?: {
    text?: string;
    tool?: string;
    state?: { input?: Record<string, unknown> };
    reason?: string;
    cost?: number;
    tokens?: { input: number; output: number; reasoning: number; cache: { read: number; write: number } };
  };
  error?: { name: string; data?: { message?: string; statusCode?: number; isRetryable?: boolean } };
}

/** opencode refuses a model that is newer than its built-in catalog unless it can fetch this one. */
const CATALOG_URL = "https://models.opencode.ai";

export const opencode: Adapter<Event> = {
  getKeyVariables,
  settingVariables: [],
  directoryName: "opencode",
  login: {
    getPath: (env) => join(env.XDG_DATA_HOME ?? join(env.HOME ?? "/", ".local/share"), "opencode/auth.json"),
    command: "opencode auth login",
    getExpiry: (login, agent) => Object(login[getProvider(agent)]).expires,
    markExpired: (login, agent) => ({
      ...login,
      [getProvider(agent)]: { ...Object(login[getProvider(agent)]), expires: EXPIRED_AT },
    }),
  },
  getModelAccess({ agent, env, hasKey }) {
    if (agent.base_url) return { baseUrl: agent.base_url, directUrls: [], usesLogin: !hasKey };
    const [keyVariable = ""] = getKeyVariables(agent);
    const providerUrl = BASE_URLS_BY_KEY_VARIABLE[keyVariable];
    if (hasKey && providerUrl)
      return { baseUrl: env[keyVariable.replace(/API_KEY$/, "BASE_URL")] || providerUrl, directUrls: [CATALOG_URL] };
    const directUrls = [
      CATALOG_URL,
      providerUrl ?? [],
      listDirectUrls(getProvider(agent), env),
      listBaseUrlVariables(env),
    ].flat();
    return { directUrls, usesLogin: !hasKey };
  },
  maskedPaths: [".opencode", "opencode.json", "opencode.jsonc"],
  // Without a provider in `model`, opencode may choose one that the user did not intend to send code to.
  validateAgent: ({ model, base_url }) =>
    (base_url ? model : model?.includes("/"))
      ? undefined
      : 'opencode needs a "model", as provider/model. "opencode models" lists them.',

  createLaunchConfig(invocation) {
    const { agent, configDirectory, resume } = invocation;
    const root = dirname(configDirectory);
    return {
      args: [
        // Without --title, opencode requests one from the model and omits that request from its usage.
        ...["run", "--format", "json", "--title", "muster", "--pure", "--auto", "--print-logs", "--log-level", "ERROR"],
        ...["-m", agent.base_url ? `muster/${agent.model}` : String(agent.model)],
        ...(resume ? ["-s", resume] : []),
        ...(agent.args ?? []),
      ],
      input: appendResultSchema(invocation),
      env: {
        ...{ XDG_DATA_HOME: root, XDG_CONFIG_HOME: root, XDG_STATE_HOME: root, OPENCODE_TEST_HOME: root },
        ...{ SHELL: "/bin/bash", BASH_ENV: join(configDirectory, "shell.sh") },
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
        OPENCODE_DISABLE_PROJECT_CONFIG: "1",
        OPENCODE_DISABLE_EXTERNAL_SKILLS: "1",
        // The default plugins implement provider logins, so they are disabled only with `base_url`.
        ...(agent.base_url && { OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" }),
      },
      files: {
        "opencode.json": createConfig(invocation),
        // opencode installs a plugin package at each start. Set as a variable, `offline` would also affect the agent's
        // npm.
        ".npmrc": "offline=true\n",
        "shell.sh": formatUnsetScript(invocation, "OPENCODE_PID"),
      },
    };
  },

  parseEvent({ type, sessionID, part = {}, error }, parsed) {
    parsed.session ??= sessionID;
    if (type === "error") {
      const { message = String(error?.name), statusCode: status, isRetryable: transient } = error?.data ?? {};
      Object.assign(parsed, { error: { message, status, transient }, retries: [] });
    } else if (type === "step_start") Object.assign(parsed, { answered: true, completed: false, text: "" });
    else if (type === "text") parsed.text = part.text;
    else if (type === "tool_use") parsed.activity = formatToolCall(part.tool, part.state?.input);
    else if (type === "step_finish" && part.tokens) {
      const { input, output, reasoning, cache } = part.tokens;
      // opencode reports a cost of 0 for a model with an unknown price.
      const stepUsage = { input, output: output + reasoning, cache_read: cache.read, cache_write: cache.write };
      parsed.usage = addUsage(parsed.usage, normalizeUsage({ ...stepUsage, usd: part.cost || null }));
      parsed.completed = part.reason === "stop";
    }
  },

  // Retried requests appear only in the log, without a status. After the last retry, an error event gives the cause.
  parseLogLine(line, parsed) {
    const message = /message="stream error".* error\.error="?(.*?)"?$/.exec(line)?.[1];
    if (message && !parsed.error) parsed.retries.push({ message, transient: true });
  },
};

function getProvider({ model = "", base_url }: Agent): string {
  return base_url ? "muster" : (model.split("/")[0] ?? "");
}

/** The host of a provider that is not listed here must be in `network`. */
function listDirectUrls(provider: string, env: Env): string[] {
  if (provider === "anthropic") return ANTHROPIC_REFRESH_URLS;
  if (provider === "openai") return [CHATGPT_URL, OPENAI_REFRESH_URL];
  if (provider === "github-copilot") return COPILOT_URLS;
  if (provider === "amazon-bedrock") return listBedrockUrls(env);
  // opencode's default region.
  return provider.startsWith("google-vertex") ? listVertexUrls({ VERTEX_LOCATION: "us-central1", ...env }) : [];
}

function getKeyVariables(agent: Agent): string[] {
  const provider = agent.base_url ? "openai" : getProvider(agent);
  if (provider === "google") return ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"];
  return [`${provider.toUpperCase().replace(/\W/g, "_")}_API_KEY`];
}

function createConfig({ agent, env, board, keyVariables, modelUrl }: Invocation): object {
  const options = { baseURL: modelUrl, apiKey: keyVariables.map((name) => env[name]).find(Boolean) };
  const customProvider = agent.base_url && { npm: "@ai-sdk/openai-compatible", models: { [String(agent.model)]: {} } };
  return {
    share: "disabled",
    snapshot: false,
    // No event reports a subagent's token usage.
    permission: { task: "deny" },
    mcp: { board: { type: "remote", oauth: false, ...board } },
    ...(modelUrl && { provider: { [getProvider(agent)]: { ...customProvider, options } } }),
  };
}
