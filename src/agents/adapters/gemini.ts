import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sumUsage, type Usage } from "../../schema/usage.ts";
import type { Env } from "../../util/env.ts";
import { LIMITS } from "../../util/limits.ts";
import { listVertexUrls } from "../clouds.ts";
import { readJsonRecords } from "../files.ts";
import { GEMINI_URL, GOOGLE_REFRESH_URL } from "../providers.ts";
import { normalizeUsage } from "../usage.ts";
import { type Adapter, appendResultSchema, formatToolCall, formatUnsetScript, type Invocation } from "./adapter.ts";

interface Event {
  type: string;
  session_id?: string;
  model?: string;
  role?: string;
  content?: string;
  tool_name?: string;
  parameters?: Record<string, unknown>;
  status?: string;
  severity?: string;
  message?: string;
  error?: { message: string };
  stats?: { input_tokens: number; cached: number; total_tokens: number };
}

type MessageRecord = { id: string; timestamp: string; tokens?: { input: number; cached: number; total: number } };

const EXIT_CODE_NO_LOGIN = 41;
const HTTP_STATUSES = [401, 402, 403, 408, 429, 500, 502, 503, 504];

const usesVertex = (env: Env): boolean => env.GOOGLE_GENAI_USE_VERTEXAI === "true";

export const gemini: Adapter<Event> = {
  getKeyVariables: () => ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  settingVariables: [
    "GOOGLE_GEMINI_BASE_URL",
    "GOOGLE_VERTEX_BASE_URL",
    "GOOGLE_GENAI_USE_VERTEXAI",
    "GOOGLE_CLOUD_PROJECT",
    "GOOGLE_CLOUD_LOCATION",
  ],
  directoryName: ".gemini",
  login: {
    getPath: (env) => join(env.GEMINI_CLI_HOME ?? env.HOME ?? "/", ".gemini/oauth_creds.json"),
    command: "gemini",
  },
  getModelAccess({ agent, env, login }) {
    if (usesVertex(env)) {
      const baseUrl = env.GOOGLE_VERTEX_BASE_URL || "https://aiplatform.googleapis.com";
      return env.GOOGLE_API_KEY ? { baseUrl, directUrls: [] } : { directUrls: [baseUrl, ...listVertexUrls(env)] };
    }
    if (login && !env.GEMINI_API_KEY)
      return { directUrls: ["https://cloudcode-pa.googleapis.com", GOOGLE_REFRESH_URL], usesLogin: true };
    return { baseUrl: agent.base_url || env.GOOGLE_GEMINI_BASE_URL || GEMINI_URL, directUrls: [] };
  },
  maskedPaths: [".gemini", "GEMINI.md"],
  getStreamChunk: ({ type, role, content }) => (type === "message" && role === "assistant" ? content : undefined),

  createLaunchConfig: (invocation) => ({
    args: [
      ...["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo"],
      ...(invocation.agent.model ? ["-m", invocation.agent.model] : []),
      ...(invocation.resume ? ["--resume", invocation.resume] : []),
      ...(invocation.agent.args ?? []),
    ],
    input: escapeFileMentions(appendResultSchema(invocation), invocation.worktree),
    env: {
      GEMINI_CLI_HOME: dirname(invocation.configDirectory),
      NO_BROWSER: "true",
      BASH_ENV: join(invocation.configDirectory, "shell.sh"),
      ...(invocation.modelUrl && {
        [usesVertex(invocation.env) ? "GOOGLE_VERTEX_BASE_URL" : "GOOGLE_GEMINI_BASE_URL"]: invocation.modelUrl,
      }),
    },
    // Gemini's own variable redaction would also remove the variables that the user listed.
    files: {
      "settings.json": createSettings(invocation),
      "shell.sh": formatUnsetScript(invocation, "GEMINI_CLI_IN_SHELL"),
    },
  }),

  parseEvent(event, parsed) {
    if (event.type === "init") Object.assign(parsed, { session: event.session_id, model: event.model });
    else if (event.type === "message" && event.role === "assistant") {
      const { text = "" } = parsed;
      Object.assign(parsed, { answered: true, text: text.length < LIMITS.lineBytes ? text + event.content : text });
    } else if (event.type === "tool_use") {
      Object.assign(parsed, { answered: true, text: "", activity: formatToolCall(event.tool_name, event.parameters) });
    } else if (event.type === "error") {
      // When Gemini aborts a looping model, it emits only a warning and then reports success.
      const { severity, message = "" } = event;
      if (severity === "error" || message.startsWith("Loop detected")) parsed.error = { message };
    } else if (event.type === "result") {
      parsed.completed = event.status === "success";
      if (event.error) parsed.error = { message: event.error.message };
      // Gemini reports 0 tokens for an aborted response.
      if (event.stats?.total_tokens)
        parsed.usage = computeUsage(event.stats.input_tokens, event.stats.cached, event.stats.total_tokens);
    }
  },

  parseLogLine(line, parsed) {
    // Gemini never retries a daily quota error, so this is a rate limit, although the first line of a per-minute quota
    // error resembles exhausted credit.
    if (/^Attempt \d+ failed/.test(line)) parsed.retries.push({ message: line, kind: "rate_limit" });
  },

  finalizeOutput(parsed, { configDirectory, startedAt, code }) {
    if (code === EXIT_CODE_NO_LOGIN)
      parsed.error ??= { message: "it has no key, or its login has expired", kind: "account" };
    // The exit code is the HTTP status modulo 256.
    if (parsed.error) parsed.error.status = HTTP_STATUSES.find((status) => status % 256 === code);
    if (parsed.usage.input !== null) return;
    const records = readJsonRecords<MessageRecord>(join(configDirectory, "tmp"), ".jsonl", '"tokens"').filter(
      (each) => each.timestamp >= startedAt,
    );
    const counts = [...new Map(records.map(({ id, tokens }) => [id, tokens])).values()].flatMap((each) => each ?? []);
    parsed.usage = sumUsage(counts.map(({ input, cached, total }) => computeUsage(input, cached, total)));
  },
};

/** Derives output tokens from `total`, because Gemini's output count excludes thinking tokens. */
function computeUsage(input: number, cached: number, total: number): Usage {
  return normalizeUsage({ input: input - cached, output: total - input, cache_read: cached, cache_write: 0 });
}

function createSettings({ env, login, board }: Invocation): object {
  const authType = env.GEMINI_API_KEY || !login ? "gemini-api-key" : "oauth-personal";
  return {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    skills: { enabled: false },
    advanced: { ignoreLocalEnv: true },
    context: { fileFiltering: { enableRecursiveFileSearch: false } },
    security: {
      auth: { selectedType: usesVertex(env) ? "vertex-ai" : authType },
    },
    mcpServers: { board: { httpUrl: board.url, headers: board.headers, trust: true } },
  };
}

/**
 * Escapes `@path`, which Gemini would replace with the file's content. Only existing paths are escaped, so that diffs
 * are passed unchanged.
 */
function escapeFileMentions(prompt: string, worktree: string): string {
  return prompt.replace(
    /(?<!\\)@(?=("[^"\n]{1,255}"|(?:\\.|[^\s,;!?()[\]{}"'`]){1,255}))/g,
    (atSign, mention: string) => {
      const mentionedPath = mention.replace(/^"|"$|\.$/g, "").replace(/\\(.)/g, "$1");
      // A line number may follow, as in `:12` or `#L12`.
      const paths = [mentionedPath, mentionedPath.replace(/[:#].*/, "")];
      return paths.some((path) => path && existsSync(resolve(worktree, path))) ? `\\${atSign}` : atSign;
    },
  );
}
