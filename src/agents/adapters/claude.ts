import { join } from "node:path";
import type { Failure } from "../../schema/results.ts";
import { addUsage, sumUsage } from "../../schema/usage.ts";
import type { Env } from "../../util/env.ts";
import { listBedrockUrls, listVertexUrls } from "../clouds.ts";
import { ANTHROPIC_REFRESH_URLS, ANTHROPIC_URL, listBaseUrlVariables } from "../providers.ts";
import { normalizeUsage } from "../usage.ts";
import { type Adapter, EXPIRED_AT, formatToolCall, type ParsedOutput } from "./adapter.ts";

type UsageCounts = Record<string, number>;

interface Event {
  type: string;
  subtype?: string;
  session_id?: string;
  error?: string;
  error_status?: number;
  retry_delay_ms?: number;
  event?: { type: string; message?: { model?: string; usage: UsageCounts }; usage?: UsageCounts };
  message?: { content: { type: string; name?: string; input?: Record<string, unknown> }[] };
  is_error?: boolean;
  terminal_reason?: string;
  api_error_status?: number;
  errors?: string[];
  result?: string;
  structured_output?: unknown;
  model_usage_since_last_result?: Record<string, UsageCounts>;
}

// Without an explicit tool list, Claude Code also enables subagents and schedules, and must search for the board tools.
const TOOLS = "Bash,Edit,Write,Read,Grep,Glob";
const FAILURE_KINDS: Record<string, Failure["kind"]> = {
  authentication_failed: "account",
  billing_error: "account",
  rate_limit: "rate_limit",
  error_max_budget_usd: "budget",
  error_max_structured_output_retries: "invalid",
};

/** The servers of each cloud, by the variable that selects it. */
const CLOUDS: Record<string, (env: Env) => string[]> = {
  CLAUDE_CODE_USE_BEDROCK: listBedrockUrls,
  CLAUDE_CODE_USE_MANTLE: listBedrockUrls,
  CLAUDE_CODE_USE_ANTHROPIC_AWS: listBedrockUrls,
  // Claude Code's default region.
  CLAUDE_CODE_USE_VERTEX: (env) => listVertexUrls({ CLOUD_ML_REGION: "us-east5", ...env }),
  CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: (env) => ["https://claude.googleapis.com", ...listVertexUrls(env)],
  CLAUDE_CODE_USE_FOUNDRY: ({ ANTHROPIC_FOUNDRY_RESOURCE: resource }) =>
    resource ? [`https://${resource}.services.ai.azure.com`] : [],
};

export const claude: Adapter<Event> = {
  getKeyVariables: () => ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  settingVariables: ["ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS", "CLAUDE_CONFIG_DIR"],
  directoryName: "claude",
  getStreamChunk: ({ type }) => (type === "stream_event" ? "" : undefined),
  login: {
    getPath: (env) => join(env.CLAUDE_CONFIG_DIR ?? join(env.HOME ?? "/", ".claude"), ".credentials.json"),
    command: "claude auth login",
    fields: /^claudeAiOauth$/,
    getExpiry: ({ claudeAiOauth }) => Object(claudeAiOauth).expiresAt,
    markExpired: ({ claudeAiOauth }) => ({ claudeAiOauth: { ...Object(claudeAiOauth), expiresAt: EXPIRED_AT } }),
  },

  getModelAccess({ agent, env, hasKey }) {
    const cloud = Object.entries(CLOUDS).find(([name]) => /^(1|true|yes|on)$/i.test(env[name] ?? ""));
    if (cloud) return { directUrls: [...cloud[1](env), ...listBaseUrlVariables(env)] };
    const baseUrl = agent.base_url || env.ANTHROPIC_BASE_URL || ANTHROPIC_URL;
    return { baseUrl, directUrls: hasKey ? [] : ANTHROPIC_REFRESH_URLS, usesLogin: !hasKey };
  },

  createLaunchConfig: ({
    agent,
    sandbox,
    configDirectory,
    keyVariables,
    prompt,
    schema,
    resume,
    usd,
    board,
    modelUrl,
  }) => ({
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--include-partial-messages"],
      ...["--setting-sources", "", "--strict-mcp-config", "--mcp-config", join(configDirectory, "board.json")],
      ...["--tools", TOOLS, "--allowedTools", `${TOOLS},mcp__board`, "--permission-mode", "dontAsk"],
      // Claude Code rejects a `$schema` that names a newer draft.
      ...(schema ? ["--json-schema", JSON.stringify({ ...schema, $schema: undefined })] : []),
      // Claude Code applies its own prices, which may be above muster's estimate, but must not override the user's.
      ...(Number.isFinite(usd) && !agent.price ? ["--max-budget-usd", Math.max(usd, 0.0001).toFixed(4)] : []),
      ...(agent.model ? ["--model", agent.model] : []),
      ...(resume ? ["--resume", resume] : []),
      ...(agent.args ?? []),
    ],
    input: prompt,
    env: {
      ...(modelUrl && { ANTHROPIC_BASE_URL: modelUrl }),
      // Only in the sandbox: on macOS the login is in the keychain, under a name derived from this directory.
      ...(sandbox && { CLAUDE_CONFIG_DIR: configDirectory }),
      CLAUDE_ENV_FILE: join(configDirectory, "shell.sh"),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
      DISABLE_AUTOUPDATER: "1",
    },
    files: {
      "board.json": { mcpServers: { board: { type: "http", ...board } } },
      "shell.sh": `unset ${keyVariables.join(" ")}\n`,
    },
  }),

  parseEvent(event, parsed) {
    if (event.subtype === "init") parsed.session = event.session_id;
    else if (event.subtype === "api_retry") {
      const { error = "", error_status: status, retry_delay_ms: retryAfterMs } = event;
      parsed.retries.push({ message: status ? `${error} (status ${status})` : "connection error", retryAfterMs });
    } else if (event.type === "stream_event") parseStreamEvent(event, parsed);
    else if (event.type === "result") parseResultEvent(event, parsed);
    else if (event.type === "assistant") {
      parsed.error = event.error ? { message: event.error, kind: FAILURE_KINDS[event.error] } : undefined;
      const toolCall = event.message?.content.find(({ type }) => type === "tool_use");
      if (toolCall) parsed.activity = formatToolCall(toolCall.name, toolCall.input);
    }
  },
};

/** Accumulates usage from stream events, because a killed turn emits no result event. */
function parseStreamEvent({ event }: Event, parsed: ParsedOutput): void {
  const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens } = event?.message?.usage ?? {};
  const inputCounts = {
    input: input_tokens,
    cache_read: cache_read_input_tokens,
    cache_write: cache_creation_input_tokens,
  };
  parsed.usage = addUsage(parsed.usage, normalizeUsage({ ...inputCounts, output: event?.usage?.output_tokens }));
  parsed.answered = true;
  parsed.model = event?.message?.model ?? parsed.model;
}

function parseResultEvent(event: Event, parsed: ParsedOutput): void {
  const models = Object.values(event.model_usage_since_last_result ?? {}).map((model) =>
    normalizeUsage({
      input: model.inputTokens,
      output: model.outputTokens,
      cache_read: model.cacheReadInputTokens,
      cache_write: model.cacheCreationInputTokens,
      usd: model.costUSD,
    }),
  );
  if (models.length > 0) parsed.usage = sumUsage(models);
  parsed.text = event.result;
  parsed.value = event.structured_output;
  parsed.completed = event.subtype === "success" && !event.is_error && event.terminal_reason === "completed";
  if (parsed.completed) return;
  parsed.error = {
    message: event.errors?.join(" ") || event.result || String(event.terminal_reason ?? event.subtype),
    status: event.api_error_status,
    kind: FAILURE_KINDS[event.subtype ?? ""] ?? parsed.error?.kind,
  };
}
