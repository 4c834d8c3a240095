import { join } from "node:path";
import { isWithin } from "../../sandbox/toolchains.ts";
import type { Usage } from "../../schema/usage.ts";
import { parseJsonObject, readJsonRecords } from "../files.ts";
import { CHATGPT_URL, OPENAI_REFRESH_URL, OPENAI_URL } from "../providers.ts";
import { normalizeUsage } from "../usage.ts";
import type { Adapter, Invocation } from "./adapter.ts";

type UsageCounts = Record<string, number | undefined>;

interface Event {
  type: string;
  thread_id?: string;
  message?: string;
  item?: { type: string; text?: string; command?: string; tool?: string };
  usage?: UsageCounts;
  error?: { message: string };
}

type UsageRecord = { payload?: { info?: { total_token_usage?: UsageCounts } } };

export const codex: Adapter<Event> = {
  getKeyVariables: () => ["OPENAI_API_KEY", "CODEX_API_KEY"],
  settingVariables: ["OPENAI_BASE_URL"],
  directoryName: "codex",
  reportsTotals: true,
  login: {
    getPath: (env) => join(env.CODEX_HOME ?? join(env.HOME ?? "/", ".codex"), "auth.json"),
    command: "codex login",
    getExpiry({ tokens }) {
      const payload = String(Object(tokens).access_token).split(".")[1] ?? "";
      return Number(parseJsonObject(Buffer.from(payload, "base64url").toString())?.exp) * 1000;
    },
  },

  getModelAccess({ agent, env, hasKey, login }) {
    // `codex login` stores either an API key or a subscription's tokens.
    const isSubscription = !hasKey && Boolean(login?.tokens) && login?.auth_mode !== "apikey";
    const baseUrl = agent.base_url || env.OPENAI_BASE_URL || (isSubscription ? CHATGPT_URL : OPENAI_URL);
    return { baseUrl, directUrls: isSubscription ? [OPENAI_REFRESH_URL] : [], usesLogin: !hasKey };
  },

  createLaunchConfig: (invocation) => ({
    args: [
      ...["exec", "--json", "--skip-git-repo-check", "-C", invocation.worktree],
      ...(invocation.schema ? ["--output-schema", join(invocation.configDirectory, "result.schema.json")] : []),
      ...(invocation.agent.model ? ["-m", invocation.agent.model] : []),
      ...(invocation.agent.args ?? []),
      ...(invocation.resume ? ["resume", invocation.resume] : []),
      "-",
    ],
    input: invocation.prompt,
    env: {
      CODEX_HOME: invocation.configDirectory,
      CODEX_API_KEY: invocation.env.CODEX_API_KEY || invocation.env.OPENAI_API_KEY || undefined,
      // If CODEX_HOME is inside the temporary directory, Codex creates no helper programs and its shell commands fail.
      ...([invocation.env.TMPDIR ?? "/tmp", "/tmp"].some((tempDirectory) =>
        isWithin(invocation.configDirectory, tempDirectory),
      ) && { TMPDIR: "/var/tmp" }),
    },
    files: { "config.toml": formatConfig(invocation), "result.schema.json": invocation.schema ?? {} },
  }),

  parseEvent({ type, item, ...event }, parsed) {
    if (type === "thread.started") parsed.session = event.thread_id;
    else if (type === "error") parsed.retries.push({ message: event.message ?? "" });
    else if (type === "turn.failed") parsed.error = { message: event.error?.message ?? "" };
    else if (type === "turn.completed")
      Object.assign(parsed, { completed: true, total: parseUsage(event.usage ?? {}) });
    // An item of type "error" is only a warning.
    else if (item && item.type !== "error") {
      parsed.answered = true;
      if (item.type === "agent_message") parsed.text = item.text;
      else if (type === "item.started") {
        // Discard text that precedes a tool call: it is not the result, even if it matches the schema.
        Object.assign(parsed, { text: undefined, activity: item.command ?? item.tool ?? item.type });
      }
    }
  },

  finalizeOutput(parsed, { configDirectory }) {
    if (parsed.total) return;
    const records = readJsonRecords<UsageRecord>(
      join(configDirectory, "sessions"),
      `${parsed.session}.jsonl`,
      "total_token_usage",
    );
    const tokenCounts = records.map(({ payload }) => payload?.info?.total_token_usage).findLast(Boolean);
    if (tokenCounts) parsed.total = parseUsage(tokenCounts);
  },
};

function formatConfig({ env, sandbox, login, keyVariables, board, modelUrl }: Invocation): string {
  const hasKey = keyVariables.some((name) => env[name]);
  const settings = {
    approval_policy: "never",
    // Codex's own sandbox also uses bubblewrap, and does not always start inside muster's.
    sandbox_mode: sandbox ? "danger-full-access" : "workspace-write",
    web_search: "disabled",
    project_doc_max_bytes: 0,
    check_for_update_on_startup: false,
    "analytics.enabled": false,
    // Otherwise Codex fetches feature flags from ab.chatgpt.com, even with analytics disabled.
    "features.statsig_gates": false,
    // A login shell would reset PATH, and a shell snapshot would write the API key to disk.
    allow_login_shell: false,
    "features.shell_snapshot": false,
    "features.hooks": false,
    "features.plugins": false,
    "features.apps": false,
    // Subagents have separate sessions, and therefore separate usage totals.
    "agents.enabled": false,
    "skills.include_instructions": false,
    "shell_environment_policy.exclude": keyVariables,
    "mcp_servers.board.url": board.url,
    "mcp_servers.board.http_headers.Authorization": board.headers.Authorization,
    "mcp_servers.board.required": true,
    "mcp_servers.board.default_tools_approval_mode": "approve",
    model_provider: "muster",
    "model_providers.muster.name": "muster",
    "model_providers.muster.base_url": modelUrl,
    "model_providers.muster.wire_api": "responses",
    ...(hasKey
      ? { "model_providers.muster.env_key": "CODEX_API_KEY" }
      : { "model_providers.muster.requires_openai_auth": login !== undefined }),
  };
  // These values have the same syntax in JSON and TOML.
  return Object.entries(settings)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");
}

function parseUsage(tokenCounts: UsageCounts): Usage {
  const { cached_input_tokens: cache_read = 0, cache_write_input_tokens: cache_write = 0 } = tokenCounts;
  const input = Number(tokenCounts.input_tokens) - cache_read - cache_write;
  return normalizeUsage({ input, output: tokenCounts.output_tokens, cache_read, cache_write });
}
