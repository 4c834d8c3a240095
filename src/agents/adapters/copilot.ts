import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { execa } from "execa";
import { sumUsage, type Usage } from "../../schema/usage.ts";
import type { Env } from "../../util/env.ts";
import { readJsonObject, readJsonRecords } from "../files.ts";
import { COPILOT_URLS } from "../providers.ts";
import { normalizeUsage } from "../usage.ts";
import { type Adapter, appendResultSchema, formatToolCall } from "./adapter.ts";

interface Event {
  type: string;
  exitCode?: number;
  data?: {
    content?: string;
    toolRequests?: unknown[];
    toolName?: string;
    arguments?: Record<string, unknown>;
    message?: string;
    errorMessage?: string;
    errorType?: string;
    failureKind?: string;
    statusCode?: number;
  };
}

type UsageCounts = Record<string, number | undefined>;
type UsageRecord = { type: string; timestamp: string; data: { usage: UsageCounts } };

const ACCOUNT_ERROR_TYPES = ["authentication", "authorization", "quota"];

const getCacheDirectory = (env: Env): string => join(env.HOME ?? "/", ".cache/copilot");

export const copilot: Adapter<Event> = {
  getKeyVariables: ({ base_url }) => [base_url ? "COPILOT_PROVIDER_API_KEY" : "COPILOT_GITHUB_TOKEN"],
  settingVariables: ["GH_HOST", "COPILOT_GH_HOST"],
  directoryName: "copilot",
  reportsTotals: true,
  getStreamChunk: ({ type }) => (/_delta$|_partial_result$|^tool\.shell_output$/.test(type) ? "" : undefined),
  login: {
    getPath: (env) => join(env.COPILOT_HOME ?? join(env.HOME ?? "/", ".copilot"), "config.json"),
    command: "copilot login",
    fields: /tokens$|logged_?in_?user|plaintext$/i,
  },
  getModelAccess: ({ agent: { base_url }, hasKey }) =>
    base_url ? { baseUrl: base_url, directUrls: [] } : { directUrls: COPILOT_URLS, usesLogin: !hasKey },
  validateAgent: ({ model, base_url }) =>
    base_url && !model ? 'With a "base_url", copilot needs a "model".' : undefined,

  // Copilot unpacks 235 MB whenever its package cache is empty.
  async prepareSharedDirectory(program, env) {
    const unpackEnv = { PATH: env.PATH, HOME: env.HOME, COPILOT_PKG_CACHE_HOME: getCacheDirectory(env) };
    await execa(program, ["--no-auto-update", "--version"], { cwd: "/", env: unpackEnv, extendEnv: false });
    return join(getCacheDirectory(env), "pkg");
  },

  createLaunchConfig(invocation) {
    const { agent, configDirectory, resume, board, modelUrl } = invocation;
    // Copilot prints its session id only on completion, so a killed turn would have none.
    const session = resume ?? randomUUID();
    return {
      session,
      args: [
        ...[
          "--output-format",
          "json",
          "--allow-all-tools",
          "--allow-all-urls",
          "--no-ask-user",
          "-C",
          invocation.worktree,
        ],
        ...["--no-auto-update", "--no-custom-instructions", "--disable-builtin-mcps"],
        // These tools would load the worktree's skills and custom agents, and interleave subagent events with the
        // agent's.
        "--excluded-tools=skill,task",
        ...["--additional-mcp-config", `@${join(configDirectory, "board.json")}`],
        ...["--usage-output-file", join(configDirectory, "usage.json")],
        ...(invocation.sandbox ? ["--allow-all-paths"] : []),
        ...(agent.model ? ["--model", agent.model] : []),
        resume ? `--resume=${session}` : `--session-id=${session}`,
        ...(agent.args ?? []),
      ],
      input: appendResultSchema(invocation),
      env: {
        COPILOT_HOME: configDirectory,
        // Without its own token, Copilot would fall back to the token stored by gh, which is muster's.
        GH_CONFIG_DIR: configDirectory,
        ...(invocation.sandbox && { COPILOT_PKG_CACHE_HOME: getCacheDirectory(invocation.env) }),
        ...(modelUrl && { COPILOT_OFFLINE: "true", COPILOT_PROVIDER_BASE_URL: modelUrl }),
      },
      files: { "board.json": { mcpServers: { board: { type: "http", tools: ["*"], ...board } } }, "usage.json": {} },
    };
  },

  parseEvent({ type, exitCode, data = {} }, parsed) {
    if (type === "assistant.message") {
      // A truncated turn also exits with code 0, but its last message still has tool requests.
      Object.assign(parsed, { answered: true, text: data.toolRequests?.length ? undefined : data.content });
    } else if (type === "tool.execution_start") parsed.activity = formatToolCall(data.toolName, data.arguments);
    else if (type === "result") parsed.completed = exitCode === 0;
    else if (type === "session.error") {
      const { message = "", statusCode: status, errorType = "" } = data;
      const kind = ACCOUNT_ERROR_TYPES.includes(errorType) ? "account" : undefined;
      parsed.error = { message, status, kind, transient: errorType === "rate_limit" };
    } else if (type === "model.call_failure") {
      const { errorMessage: message = "", statusCode: status, failureKind } = data;
      parsed.retries.push({ message, status, transient: failureKind === "transport" });
    }
  },

  finalizeOutput(parsed, { configDirectory, startedAt }) {
    const models = Object.values<{ usage: UsageCounts }>(
      Object(readJsonObject(join(configDirectory, "usage.json"))?.modelMetrics),
    );
    if (models.length > 0) parsed.total = sumUsage(models.map(({ usage }) => parseUsage(usage)));
    else {
      const records = readJsonRecords<UsageRecord>(
        join(configDirectory, "session-state"),
        "events.jsonl",
        '"session.usage_record"',
      );
      const turnRecords = records.filter(
        ({ type, timestamp }) => type === "session.usage_record" && timestamp >= startedAt,
      );
      parsed.usage = sumUsage(turnRecords.map(({ data }) => parseUsage(data.usage)));
    }
  },
};

function parseUsage({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: UsageCounts): Usage {
  const input = Number(inputTokens) - cacheReadTokens - cacheWriteTokens;
  return normalizeUsage({ input, output: outputTokens, cache_read: cacheReadTokens, cache_write: cacheWriteTokens });
}
