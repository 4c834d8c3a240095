import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  LIMITS
} from "./chunk-2WRIGKWG.js";
import {
  addUsage,
  countTokens,
  sumUsage
} from "./chunk-RHHJRTSJ.js";

// src/sandbox/toolchains.ts
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
var SYSTEM_DIRECTORIES = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/etc",
  "/opt",
  "/nix",
  "/snap",
  "/sys"
];
var INSTALLATION_ENTRIES = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
var VERSION_MANAGER_ENTRIES = ["shims", "versions", "version", "installs", "plugins"];
var PROJECT_MARKERS = [".git", ".env"];
var EXTRA_INSTALLATION_ENTRIES = {
  ".volta": ["tools"],
  ".pyenv": ["pyenv.d"],
  ".rbenv": ["rbenv.d"]
};
var INSTALLATION_MARKERS = ["pyvenv.cfg", "conda-meta", "go.env", "jmods", "Cellar"];
var VERSIONED_PREFIX = /\/v?\d+\.\d+[^/]*(\/(x64|arm64|installation))?$|\/node-v\d[^/]*$/;
var VERSION_MANAGER_HOMES = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  VOLTA_HOME: ".volta",
  ASDF_DATA_DIR: ".asdf",
  MISE_DATA_DIR: ".local/share/mise"
};
function isWithin(path, directory) {
  return path === directory || path.startsWith(directory.endsWith("/") ? directory : `${directory}/`);
}
function tryRealpath(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return null;
  }
}
function listPathDirectories(path = "") {
  return [...new Set(path.split(delimiter).flatMap((each) => isAbsolute(each) && tryRealpath(each) || []))];
}
function findProgram(name, env) {
  const candidates = listPathDirectories(env.PATH).map((directory) => join(directory, name));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });
}
function getVersionManagerEnv(env) {
  const entries = Object.entries(VERSION_MANAGER_HOMES).map(([name, directory]) => [
    name,
    env[name] ?? join(env.HOME ?? "/", directory)
  ]);
  return Object.fromEntries(entries.filter(([, directory = ""]) => existsSync(directory)));
}
function listToolchainDirectories(path) {
  return listPathDirectories(path).filter((directory) => directory !== "/usr/bin" && directory !== "/usr/sbin");
}
var cache;
function listToolchainPaths(path = "", privateDirectories = []) {
  const directories = listToolchainDirectories(path);
  const key = JSON.stringify(directories.map((directory) => [directory, statSync(directory).mtimeMs]));
  if (cache?.key !== key) cache = { key, installations: collectInstallations(new Set(directories)) };
  return cache.installations.flatMap(
    ({ paths, prefix, prefixPaths }) => privateDirectories.some((directory) => isWithin(directory, prefix)) ? paths : [...paths, ...prefixPaths]
  );
}
function collectInstallations(directories) {
  const installations = [];
  for (const directory of directories) {
    const paths = /* @__PURE__ */ new Set([directory]);
    for (const { target } of listFileLinks(directory)) {
      const nodeModules = /^.*?\/node_modules(?=\/)/.exec(target)?.[0];
      if (nodeModules) paths.add(nodeModules);
      else if (basename(dirname(target)) === "bin" && !isWithin(target, "/usr")) directories.add(dirname(target));
      else paths.add(target);
    }
    const prefix = dirname(directory);
    const prefixPaths = ["bin", "shims"].includes(basename(directory)) ? listPrefixPaths(prefix) : [];
    installations.push({ paths: [...paths], prefix, prefixPaths });
  }
  return installations;
}
function listPrefixPaths(prefix) {
  const hasEntry = (name) => existsSync(join(prefix, name));
  const entries = [
    ...INSTALLATION_ENTRIES,
    ...hasEntry("shims") ? VERSION_MANAGER_ENTRIES : [],
    ...EXTRA_INSTALLATION_ENTRIES[basename(prefix)] ?? []
  ];
  const isProject = PROJECT_MARKERS.some(hasEntry) && !hasEntry("Cellar");
  const isDedicatedPrefix = !isProject && (VERSIONED_PREFIX.test(prefix) || INSTALLATION_MARKERS.some(hasEntry));
  return [...isDedicatedPrefix ? [prefix] : [], ...entries.filter(hasEntry).map((name) => join(prefix, name))];
}
function listProgramLinks(path = "") {
  return listToolchainDirectories(path).flatMap(listFileLinks);
}
function listFileLinks(directory) {
  try {
    const links = readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
    return links.flatMap(({ name }) => {
      const path = join(directory, name);
      const target = tryRealpath(path);
      return target !== null && statSync(target).isFile() ? [{ path, target }] : [];
    });
  } catch {
    return [];
  }
}

// src/agents/adapters/claude.ts
import { join as join3 } from "node:path";

// src/agents/clouds.ts
import { readFileSync } from "node:fs";

// src/agents/files.ts
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  closeSync,
  constants as constants2,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync as readdirSync2,
  readSync,
  renameSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { basename as basename2, dirname as dirname2, join as join2 } from "node:path";
function readFileTail(file) {
  let descriptor;
  try {
    descriptor = openSync(file, constants2.O_RDONLY | constants2.O_NOFOLLOW | constants2.O_NONBLOCK);
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.alloc(Math.min(size, LIMITS.lineBytes));
    return buffer.toString("utf8", 0, readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
  } catch {
    return "";
  } finally {
    if (descriptor !== void 0) closeSync(descriptor);
  }
}
function parseJsonObject(text) {
  const trimmed = text.trim();
  if (!trimmed.startsWith("{") || !trimmed.endsWith("}")) return void 0;
  try {
    return JSON.parse(trimmed);
  } catch {
    return void 0;
  }
}
function readJsonObject(file) {
  return parseJsonObject(readFileTail(file).replace(/^[ \t]*\/\/.*$/gm, ""));
}
function replaceFile(file, content) {
  const tempFile = join2(dirname2(file), `.${basename2(file)}.${randomUUID()}`);
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
  try {
    writeFileSync(tempFile, text, { flag: "wx", mode: 384 });
    renameSync(tempFile, file);
  } finally {
    rmSync(tempFile, { force: true });
  }
}
function readJsonRecords(directory, pathSuffix, substring) {
  return readdirSync2(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join2(directory, entry.name);
    if (entry.isDirectory()) return readJsonRecords(path, pathSuffix, substring);
    const lines = path.endsWith(pathSuffix) ? readFileTail(path).split("\n") : [];
    return lines.flatMap((line) => line.includes(substring) && parseJsonObject(line) || []);
  });
}
function removePath(path) {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    chmodSync(path, 448);
    for (const name of readdirSync2(path)) removePath(join2(path, name));
  }
  rmSync(path, { recursive: true, force: true });
}

// src/agents/providers.ts
var ANTHROPIC_URL = "https://api.anthropic.com";
var OPENAI_URL = "https://api.openai.com/v1";
var GEMINI_URL = "https://generativelanguage.googleapis.com";
var ANTHROPIC_REFRESH_URLS = ["https://platform.claude.com", "https://console.anthropic.com"];
var OPENAI_REFRESH_URL = "https://auth.openai.com";
var GOOGLE_REFRESH_URL = "https://oauth2.googleapis.com";
var CHATGPT_URL = "https://chatgpt.com/backend-api/codex";
var COPILOT_URLS = [
  "https://api.github.com",
  ...["", "individual.", "business.", "enterprise."].map((plan) => `https://api.${plan}githubcopilot.com`)
];
var BASE_URLS_BY_KEY_VARIABLE = {
  ANTHROPIC_API_KEY: `${ANTHROPIC_URL}/v1`,
  ANTHROPIC_AUTH_TOKEN: `${ANTHROPIC_URL}/v1`,
  CLAUDE_CODE_OAUTH_TOKEN: `${ANTHROPIC_URL}/v1`,
  OPENAI_API_KEY: OPENAI_URL,
  CODEX_API_KEY: OPENAI_URL,
  GEMINI_API_KEY: `${GEMINI_URL}/v1beta`,
  GOOGLE_API_KEY: `${GEMINI_URL}/v1beta`,
  GOOGLE_GENERATIVE_AI_API_KEY: `${GEMINI_URL}/v1beta`,
  OPENROUTER_API_KEY: "https://openrouter.ai/api/v1"
};
function listBaseUrlVariables(env) {
  return Object.entries(env).flatMap(([name, value]) => name.endsWith("_BASE_URL") && value || []);
}

// src/agents/clouds.ts
function listVariableValues(env, namePattern) {
  return Object.entries(env).flatMap(([name, value]) => namePattern.test(name) && value || []);
}
function readSettingsFile(file) {
  try {
    return file ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}
function listBedrockUrls(env) {
  const config = listVariableValues(env, /^AWS_(CONFIG|SHARED_CREDENTIALS)_FILE$/).map(readSettingsFile).join("\n");
  const regions = /* @__PURE__ */ new Set([
    env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1",
    ...listVariableValues(env, /_AWS_REGION$/),
    ...config.matchAll(/^(?:sso_)?region[ \t]*=[ \t]*([a-z\d-]+)/gm).map(([, region]) => region)
  ]);
  const suffix = env.AWS_USE_FIPS_ENDPOINT === "true" ? "-fips" : "";
  const services = ["bedrock-runtime", "bedrock", "sts", "portal.sso", "oidc"];
  const regionalUrls = [...regions].flatMap((region) => [
    ...services.map((service) => `https://${service}${suffix}.${region}.amazonaws.com`),
    ...["bedrock-mantle", "aws-external-anthropic"].map((service) => `https://${service}.${region}.api.aws`)
  ]);
  return [...regionalUrls, "https://sts.amazonaws.com", ...listVariableValues(env, /^AWS_ENDPOINT_URL(_|$)/)];
}
function listGoogleCredentialUrls(env) {
  const credentials = parseJsonObject(readSettingsFile(env.GOOGLE_APPLICATION_CREDENTIALS)) ?? {};
  const { type, token_url, credential_source } = credentials;
  if (type === "service_account") return ["https://www.googleapis.com"];
  if (type !== "external_account") return [];
  const urls = [token_url, Object(credential_source).url].filter((url) => String(url).startsWith("https://"));
  return [...urls, "https://cloudresourcemanager.googleapis.com"];
}
function listVertexUrls(env) {
  const regions = listVariableValues(
    env,
    /^(CLOUD_ML_REGION|VERTEX_REGION_.*|(GOOGLE_CLOUD|(GOOGLE_)?VERTEX)_LOCATION)$/
  );
  const regionalServices = regions.flatMap((region) => [`${region}-aiplatform`, `aiplatform.${region}.rep`]);
  const services = ["aiplatform", ...regionalServices, "sts", "iamcredentials"];
  return [
    ...services.map((service) => `https://${service}.googleapis.com`),
    GOOGLE_REFRESH_URL,
    ...listGoogleCredentialUrls(env)
  ];
}

// src/gateway/model/prices.ts
var FALLBACK_PRICE = { input: 15, output: 75, cache_read: 1.5, cache_write: 18.75 };
var FAMILY_PROVIDERS = ["anthropic", "openai", "google"];
function computeCost(counts, price) {
  const microUsd = counts.input * price.input + counts.output * price.output + counts.cache_read * (price.cache_read ?? price.input) + counts.cache_write * (price.cache_write ?? price.input);
  return Math.round(microUsd * 1e3) / 1e9;
}
function normalizeModelName(model) {
  const name = model.slice(-200).toLowerCase();
  return name.replace(/^.*(\/|anthropic\.)/, "").replace(/(-v\d+(:\d+)?|@.*|\[.*)$/, "").replace(/^(?=(sonnet|opus|haiku|fable)$)/, "claude-");
}
function parseModelName(name) {
  const parts = name.split(/[-.]/).filter((part) => part !== "preview" && part !== "latest");
  const [major = 0, minor = 0] = parts.filter((part) => /^\d{1,2}$/.test(part)).map(Number);
  return { family: parts.filter((part) => !/^\d+$/.test(part)).join("-"), version: major + minor / 100 };
}
async function loadCostEstimator() {
  const { calcPrice, findProvider } = await import("./dist-XVFDGKQU.js");
  const newestFirst = FAMILY_PROVIDERS.flatMap(
    (providerId) => (findProvider({ providerId })?.models ?? []).map(({ id }) => ({ id, providerId, ...parseModelName(id) }))
  ).sort((a, b) => b.version - a.version);
  return (counts, model) => {
    const usage = {
      input_tokens: counts.input + counts.cache_read + counts.cache_write,
      output_tokens: counts.output,
      cache_read_tokens: counts.cache_read,
      cache_write_tokens: counts.cache_write,
      cache_write_1h_tokens: Math.min(counts.cache_write_1h ?? 0, counts.cache_write)
    };
    const name = normalizeModelName(model);
    const { family } = parseModelName(name);
    const relative = newestFirst.find((each) => each.family === family);
    try {
      const listed = calcPrice(usage, name) ?? (relative && calcPrice(usage, relative.id, { providerId: relative.providerId }));
      if (listed?.total_price) return listed.total_price;
    } catch {
    }
    return computeCost(counts, FALLBACK_PRICE);
  };
}

// src/agents/usage.ts
function normalizeUsage(counts) {
  const toCount = (value) => typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : null;
  return {
    input: toCount(counts.input),
    output: toCount(counts.output),
    cache_read: toCount(counts.cache_read),
    cache_write: toCount(counts.cache_write),
    usd: toCount(counts.usd)
  };
}
function subtractUsage(total, previousTotal) {
  const keys = Object.keys(total);
  if (keys.some((key) => (total[key] ?? Number.POSITIVE_INFINITY) < (previousTotal?.[key] ?? 0))) return total;
  return normalizeUsage(
    Object.fromEntries(keys.map((key) => [key, total[key] && total[key] - (previousTotal?.[key] ?? 0)]))
  );
}
function applyPrice(usage, price) {
  if (!price || usage.usd !== null || usage.input === null && usage.output === null) return usage;
  return { ...usage, usd: computeCost(subtractCounts(usage), price) };
}
function subtractCounts(usage, subtrahend) {
  const subtract = (key) => Math.max((usage[key] ?? 0) - (subtrahend?.[key] ?? 0), 0);
  return {
    input: subtract("input"),
    output: subtract("output"),
    cache_read: subtract("cache_read"),
    cache_write: subtract("cache_write")
  };
}
function meterReportedUsage(meter, reported, model) {
  const metered = meter.getUsage();
  const counts = subtractCounts(reported, metered);
  const reportedUsd = Math.max((reported.usd ?? 0) - (metered.usd ?? 0), 0);
  if (Object.values(counts).some((count) => count > 0)) meter.addRequest(counts, { model, reportedUsd });
}
function reconcileUsage(metered, reported, price) {
  if (metered.usd === null) return applyPrice(reported, price);
  if (price || reported.usd === null) return metered;
  const { estimated: _estimated, ...counts } = metered;
  const unreportedRatio = 1 - countTokens(reported) / countTokens(metered);
  return unreportedRatio > 0 ? { ...counts, usd: reported.usd + metered.usd * unreportedRatio, estimated: true } : { ...counts, usd: reported.usd };
}

// src/agents/adapters/adapter.ts
var EXPIRED_AT = 1;
function appendResultSchema({ prompt, schema }) {
  if (!schema) return prompt;
  const instruction = "End your turn with a message that is only your result: one JSON object that fits this JSON Schema.";
  return `${prompt}

${instruction}
${JSON.stringify(schema)}
`;
}
function formatToolCall(tool = "", input = {}) {
  const subject = input.command ?? input.file_path ?? input.filePath ?? input.path ?? input.pattern;
  return typeof subject === "string" ? `${tool} ${subject}` : tool;
}
function formatUnsetScript({ keyVariables }, shellMarkerVariable) {
  return `[ -z "$${shellMarkerVariable}" ] || unset ${keyVariables.join(" ")}
`;
}

// src/agents/adapters/claude.ts
var TOOLS = "Bash,Edit,Write,Read,Grep,Glob";
var FAILURE_KINDS = {
  authentication_failed: "account",
  billing_error: "account",
  rate_limit: "rate_limit",
  error_max_budget_usd: "budget",
  error_max_structured_output_retries: "invalid"
};
var CLOUDS = {
  CLAUDE_CODE_USE_BEDROCK: listBedrockUrls,
  CLAUDE_CODE_USE_MANTLE: listBedrockUrls,
  CLAUDE_CODE_USE_ANTHROPIC_AWS: listBedrockUrls,
  // Claude Code's default region.
  CLAUDE_CODE_USE_VERTEX: (env) => listVertexUrls({ CLOUD_ML_REGION: "us-east5", ...env }),
  CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: (env) => ["https://claude.googleapis.com", ...listVertexUrls(env)],
  CLAUDE_CODE_USE_FOUNDRY: ({ ANTHROPIC_FOUNDRY_RESOURCE: resource }) => resource ? [`https://${resource}.services.ai.azure.com`] : []
};
var claude = {
  getKeyVariables: () => ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  settingVariables: ["ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS", "CLAUDE_CONFIG_DIR"],
  directoryName: "claude",
  getStreamChunk: ({ type }) => type === "stream_event" ? "" : void 0,
  login: {
    getPath: (env) => join3(env.CLAUDE_CONFIG_DIR ?? join3(env.HOME ?? "/", ".claude"), ".credentials.json"),
    command: "claude auth login",
    fields: /^claudeAiOauth$/,
    getExpiry: ({ claudeAiOauth }) => Object(claudeAiOauth).expiresAt,
    markExpired: ({ claudeAiOauth }) => ({ claudeAiOauth: { ...Object(claudeAiOauth), expiresAt: EXPIRED_AT } })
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
    modelUrl
  }) => ({
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--include-partial-messages"],
      ...["--setting-sources", "", "--strict-mcp-config", "--mcp-config", join3(configDirectory, "board.json")],
      ...["--tools", TOOLS, "--allowedTools", `${TOOLS},mcp__board`, "--permission-mode", "dontAsk"],
      // Claude Code rejects a `$schema` that names a newer draft.
      ...schema ? ["--json-schema", JSON.stringify({ ...schema, $schema: void 0 })] : [],
      // Claude Code applies its own prices, which may be above muster's estimate, but must not override the user's.
      ...Number.isFinite(usd) && !agent.price ? ["--max-budget-usd", Math.max(usd, 1e-4).toFixed(4)] : [],
      ...agent.model ? ["--model", agent.model] : [],
      ...resume ? ["--resume", resume] : [],
      ...agent.args ?? []
    ],
    input: prompt,
    env: {
      ...modelUrl && { ANTHROPIC_BASE_URL: modelUrl },
      // Only in the sandbox: on macOS the login is in the keychain, under a name derived from this directory.
      ...sandbox && { CLAUDE_CONFIG_DIR: configDirectory },
      CLAUDE_ENV_FILE: join3(configDirectory, "shell.sh"),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
      DISABLE_AUTOUPDATER: "1"
    },
    files: {
      "board.json": { mcpServers: { board: { type: "http", ...board } } },
      "shell.sh": `unset ${keyVariables.join(" ")}
`
    }
  }),
  parseEvent(event, parsed) {
    if (event.subtype === "init") parsed.session = event.session_id;
    else if (event.subtype === "api_retry") {
      const { error = "", error_status: status, retry_delay_ms: retryAfterMs } = event;
      parsed.retries.push({ message: status ? `${error} (status ${status})` : "connection error", retryAfterMs });
    } else if (event.type === "stream_event") parseStreamEvent(event, parsed);
    else if (event.type === "result") parseResultEvent(event, parsed);
    else if (event.type === "assistant") {
      parsed.error = event.error ? { message: event.error, kind: FAILURE_KINDS[event.error] } : void 0;
      const toolCall = event.message?.content.find(({ type }) => type === "tool_use");
      if (toolCall) parsed.activity = formatToolCall(toolCall.name, toolCall.input);
    }
  }
};
function parseStreamEvent({ event }, parsed) {
  const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens } = event?.message?.usage ?? {};
  const inputCounts = {
    input: input_tokens,
    cache_read: cache_read_input_tokens,
    cache_write: cache_creation_input_tokens
  };
  parsed.usage = addUsage(parsed.usage, normalizeUsage({ ...inputCounts, output: event?.usage?.output_tokens }));
  parsed.answered = true;
  parsed.model = event?.message?.model ?? parsed.model;
}
function parseResultEvent(event, parsed) {
  const models = Object.values(event.model_usage_since_last_result ?? {}).map(
    (model) => normalizeUsage({
      input: model.inputTokens,
      output: model.outputTokens,
      cache_read: model.cacheReadInputTokens,
      cache_write: model.cacheCreationInputTokens,
      usd: model.costUSD
    })
  );
  if (models.length > 0) parsed.usage = sumUsage(models);
  parsed.text = event.result;
  parsed.value = event.structured_output;
  parsed.completed = event.subtype === "success" && !event.is_error && event.terminal_reason === "completed";
  if (parsed.completed) return;
  parsed.error = {
    message: event.errors?.join(" ") || event.result || String(event.terminal_reason ?? event.subtype),
    status: event.api_error_status,
    kind: FAILURE_KINDS[event.subtype ?? ""] ?? parsed.error?.kind
  };
}

// src/agents/adapters/codex.ts
import { join as join4 } from "node:path";
var codex = {
  getKeyVariables: () => ["OPENAI_API_KEY", "CODEX_API_KEY"],
  settingVariables: ["OPENAI_BASE_URL"],
  directoryName: "codex",
  reportsTotals: true,
  login: {
    getPath: (env) => join4(env.CODEX_HOME ?? join4(env.HOME ?? "/", ".codex"), "auth.json"),
    command: "codex login",
    getExpiry({ tokens }) {
      const payload = String(Object(tokens).access_token).split(".")[1] ?? "";
      return Number(parseJsonObject(Buffer.from(payload, "base64url").toString())?.exp) * 1e3;
    }
  },
  getModelAccess({ agent, env, hasKey, login }) {
    const isSubscription = !hasKey && Boolean(login?.tokens) && login?.auth_mode !== "apikey";
    const baseUrl = agent.base_url || env.OPENAI_BASE_URL || (isSubscription ? CHATGPT_URL : OPENAI_URL);
    return { baseUrl, directUrls: isSubscription ? [OPENAI_REFRESH_URL] : [], usesLogin: !hasKey };
  },
  createLaunchConfig: (invocation) => ({
    args: [
      ...["exec", "--json", "--skip-git-repo-check", "-C", invocation.worktree],
      ...invocation.schema ? ["--output-schema", join4(invocation.configDirectory, "result.schema.json")] : [],
      ...invocation.agent.model ? ["-m", invocation.agent.model] : [],
      ...invocation.agent.args ?? [],
      ...invocation.resume ? ["resume", invocation.resume] : [],
      "-"
    ],
    input: invocation.prompt,
    env: {
      CODEX_HOME: invocation.configDirectory,
      CODEX_API_KEY: invocation.env.CODEX_API_KEY || invocation.env.OPENAI_API_KEY || void 0,
      // If CODEX_HOME is inside the temporary directory, Codex creates no helper programs and its shell commands fail.
      ...[invocation.env.TMPDIR ?? "/tmp", "/tmp"].some(
        (tempDirectory) => isWithin(invocation.configDirectory, tempDirectory)
      ) && { TMPDIR: "/var/tmp" }
    },
    files: { "config.toml": formatConfig(invocation), "result.schema.json": invocation.schema ?? {} }
  }),
  parseEvent({ type, item, ...event }, parsed) {
    if (type === "thread.started") parsed.session = event.thread_id;
    else if (type === "error") parsed.retries.push({ message: event.message ?? "" });
    else if (type === "turn.failed") parsed.error = { message: event.error?.message ?? "" };
    else if (type === "turn.completed")
      Object.assign(parsed, { completed: true, total: parseUsage(event.usage ?? {}) });
    else if (item && item.type !== "error") {
      parsed.answered = true;
      if (item.type === "agent_message") parsed.text = item.text;
      else if (type === "item.started") {
        Object.assign(parsed, { text: void 0, activity: item.command ?? item.tool ?? item.type });
      }
    }
  },
  finalizeOutput(parsed, { configDirectory }) {
    if (parsed.total) return;
    const records = readJsonRecords(
      join4(configDirectory, "sessions"),
      `${parsed.session}.jsonl`,
      "total_token_usage"
    );
    const tokenCounts = records.map(({ payload }) => payload?.info?.total_token_usage).findLast(Boolean);
    if (tokenCounts) parsed.total = parseUsage(tokenCounts);
  }
};
function formatConfig({ env, sandbox, login, keyVariables, board, modelUrl }) {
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
    ...hasKey ? { "model_providers.muster.env_key": "CODEX_API_KEY" } : { "model_providers.muster.requires_openai_auth": login !== void 0 }
  };
  return Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}
`).join("");
}
function parseUsage(tokenCounts) {
  const { cached_input_tokens: cache_read = 0, cache_write_input_tokens: cache_write = 0 } = tokenCounts;
  const input = Number(tokenCounts.input_tokens) - cache_read - cache_write;
  return normalizeUsage({ input, output: tokenCounts.output_tokens, cache_read, cache_write });
}

// src/agents/adapters/copilot.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { join as join5 } from "node:path";
var ACCOUNT_ERROR_TYPES = ["authentication", "authorization", "quota"];
var getCacheDirectory = (env) => join5(env.HOME ?? "/", ".cache/copilot");
var copilot = {
  getKeyVariables: ({ base_url }) => [base_url ? "COPILOT_PROVIDER_API_KEY" : "COPILOT_GITHUB_TOKEN"],
  settingVariables: ["GH_HOST", "COPILOT_GH_HOST"],
  directoryName: "copilot",
  reportsTotals: true,
  getStreamChunk: ({ type }) => /_delta$|_partial_result$|^tool\.shell_output$/.test(type) ? "" : void 0,
  login: {
    getPath: (env) => join5(env.COPILOT_HOME ?? join5(env.HOME ?? "/", ".copilot"), "config.json"),
    command: "copilot login",
    fields: /tokens$|logged_?in_?user|plaintext$/i
  },
  getModelAccess: ({ agent: { base_url }, hasKey }) => base_url ? { baseUrl: base_url, directUrls: [] } : { directUrls: COPILOT_URLS, usesLogin: !hasKey },
  validateAgent: ({ model, base_url }) => base_url && !model ? 'With a "base_url", copilot needs a "model".' : void 0,
  // Copilot unpacks 235 MB whenever its package cache is empty.
  async prepareSharedDirectory(program, env) {
    const unpackEnv = { PATH: env.PATH, HOME: env.HOME, COPILOT_PKG_CACHE_HOME: getCacheDirectory(env) };
    await execa(program, ["--no-auto-update", "--version"], { cwd: "/", env: unpackEnv, extendEnv: false });
    return join5(getCacheDirectory(env), "pkg");
  },
  createLaunchConfig(invocation) {
    const { agent, configDirectory, resume, board, modelUrl } = invocation;
    const session = resume ?? randomUUID2();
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
          invocation.worktree
        ],
        ...["--no-auto-update", "--no-custom-instructions", "--disable-builtin-mcps"],
        // These tools would load the worktree's skills and custom agents, and interleave subagent events with the
        // agent's.
        "--excluded-tools=skill,task",
        ...["--additional-mcp-config", `@${join5(configDirectory, "board.json")}`],
        ...["--usage-output-file", join5(configDirectory, "usage.json")],
        ...invocation.sandbox ? ["--allow-all-paths"] : [],
        ...agent.model ? ["--model", agent.model] : [],
        resume ? `--resume=${session}` : `--session-id=${session}`,
        ...agent.args ?? []
      ],
      input: appendResultSchema(invocation),
      env: {
        COPILOT_HOME: configDirectory,
        // Without its own token, Copilot would fall back to the token stored by gh, which is muster's.
        GH_CONFIG_DIR: configDirectory,
        ...invocation.sandbox && { COPILOT_PKG_CACHE_HOME: getCacheDirectory(invocation.env) },
        ...modelUrl && { COPILOT_OFFLINE: "true", COPILOT_PROVIDER_BASE_URL: modelUrl }
      },
      files: { "board.json": { mcpServers: { board: { type: "http", tools: ["*"], ...board } } }, "usage.json": {} }
    };
  },
  parseEvent({ type, exitCode, data = {} }, parsed) {
    if (type === "assistant.message") {
      Object.assign(parsed, { answered: true, text: data.toolRequests?.length ? void 0 : data.content });
    } else if (type === "tool.execution_start") parsed.activity = formatToolCall(data.toolName, data.arguments);
    else if (type === "result") parsed.completed = exitCode === 0;
    else if (type === "session.error") {
      const { message = "", statusCode: status, errorType = "" } = data;
      const kind = ACCOUNT_ERROR_TYPES.includes(errorType) ? "account" : void 0;
      parsed.error = { message, status, kind, transient: errorType === "rate_limit" };
    } else if (type === "model.call_failure") {
      const { errorMessage: message = "", statusCode: status, failureKind } = data;
      parsed.retries.push({ message, status, transient: failureKind === "transport" });
    }
  },
  finalizeOutput(parsed, { configDirectory, startedAt }) {
    const models = Object.values(
      Object(readJsonObject(join5(configDirectory, "usage.json"))?.modelMetrics)
    );
    if (models.length > 0) parsed.total = sumUsage(models.map(({ usage }) => parseUsage2(usage)));
    else {
      const records = readJsonRecords(
        join5(configDirectory, "session-state"),
        "events.jsonl",
        '"session.usage_record"'
      );
      const turnRecords = records.filter(
        ({ type, timestamp }) => type === "session.usage_record" && timestamp >= startedAt
      );
      parsed.usage = sumUsage(turnRecords.map(({ data }) => parseUsage2(data.usage)));
    }
  }
};
function parseUsage2({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }) {
  const input = Number(inputTokens) - cacheReadTokens - cacheWriteTokens;
  return normalizeUsage({ input, output: outputTokens, cache_read: cacheReadTokens, cache_write: cacheWriteTokens });
}

// src/agents/adapters/gemini.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname as dirname3, join as join6, resolve } from "node:path";
var EXIT_CODE_NO_LOGIN = 41;
var HTTP_STATUSES = [401, 402, 403, 408, 429, 500, 502, 503, 504];
var usesVertex = (env) => env.GOOGLE_GENAI_USE_VERTEXAI === "true";
var gemini = {
  getKeyVariables: () => ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  settingVariables: [
    "GOOGLE_GEMINI_BASE_URL",
    "GOOGLE_VERTEX_BASE_URL",
    "GOOGLE_GENAI_USE_VERTEXAI",
    "GOOGLE_CLOUD_PROJECT",
    "GOOGLE_CLOUD_LOCATION"
  ],
  directoryName: ".gemini",
  login: {
    getPath: (env) => join6(env.GEMINI_CLI_HOME ?? env.HOME ?? "/", ".gemini/oauth_creds.json"),
    command: "gemini"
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
  getStreamChunk: ({ type, role, content }) => type === "message" && role === "assistant" ? content : void 0,
  createLaunchConfig: (invocation) => ({
    args: [
      ...["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo"],
      ...invocation.agent.model ? ["-m", invocation.agent.model] : [],
      ...invocation.resume ? ["--resume", invocation.resume] : [],
      ...invocation.agent.args ?? []
    ],
    input: escapeFileMentions(appendResultSchema(invocation), invocation.worktree),
    env: {
      GEMINI_CLI_HOME: dirname3(invocation.configDirectory),
      NO_BROWSER: "true",
      BASH_ENV: join6(invocation.configDirectory, "shell.sh"),
      ...invocation.modelUrl && {
        [usesVertex(invocation.env) ? "GOOGLE_VERTEX_BASE_URL" : "GOOGLE_GEMINI_BASE_URL"]: invocation.modelUrl
      }
    },
    // Gemini's own variable redaction would also remove the variables that the user listed.
    files: {
      "settings.json": createSettings(invocation),
      "shell.sh": formatUnsetScript(invocation, "GEMINI_CLI_IN_SHELL")
    }
  }),
  parseEvent(event, parsed) {
    if (event.type === "init") Object.assign(parsed, { session: event.session_id, model: event.model });
    else if (event.type === "message" && event.role === "assistant") {
      const { text = "" } = parsed;
      Object.assign(parsed, { answered: true, text: text.length < LIMITS.lineBytes ? text + event.content : text });
    } else if (event.type === "tool_use") {
      Object.assign(parsed, { answered: true, text: "", activity: formatToolCall(event.tool_name, event.parameters) });
    } else if (event.type === "error") {
      const { severity, message = "" } = event;
      if (severity === "error" || message.startsWith("Loop detected")) parsed.error = { message };
    } else if (event.type === "result") {
      parsed.completed = event.status === "success";
      if (event.error) parsed.error = { message: event.error.message };
      if (event.stats?.total_tokens)
        parsed.usage = computeUsage(event.stats.input_tokens, event.stats.cached, event.stats.total_tokens);
    }
  },
  parseLogLine(line, parsed) {
    if (/^Attempt \d+ failed/.test(line)) parsed.retries.push({ message: line, kind: "rate_limit" });
  },
  finalizeOutput(parsed, { configDirectory, startedAt, code }) {
    if (code === EXIT_CODE_NO_LOGIN)
      parsed.error ??= { message: "it has no key, or its login has expired", kind: "account" };
    if (parsed.error) parsed.error.status = HTTP_STATUSES.find((status) => status % 256 === code);
    if (parsed.usage.input !== null) return;
    const records = readJsonRecords(join6(configDirectory, "tmp"), ".jsonl", '"tokens"').filter(
      (each) => each.timestamp >= startedAt
    );
    const counts = [...new Map(records.map(({ id, tokens }) => [id, tokens])).values()].flatMap((each) => each ?? []);
    parsed.usage = sumUsage(counts.map(({ input, cached, total }) => computeUsage(input, cached, total)));
  }
};
function computeUsage(input, cached, total) {
  return normalizeUsage({ input: input - cached, output: total - input, cache_read: cached, cache_write: 0 });
}
function createSettings({ env, login, board }) {
  const authType = env.GEMINI_API_KEY || !login ? "gemini-api-key" : "oauth-personal";
  return {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    skills: { enabled: false },
    advanced: { ignoreLocalEnv: true },
    context: { fileFiltering: { enableRecursiveFileSearch: false } },
    security: {
      auth: { selectedType: usesVertex(env) ? "vertex-ai" : authType }
    },
    mcpServers: { board: { httpUrl: board.url, headers: board.headers, trust: true } }
  };
}
function escapeFileMentions(prompt, worktree) {
  return prompt.replace(
    /(?<!\\)@(?=("[^"\n]{1,255}"|(?:\\.|[^\s,;!?()[\]{}"'`]){1,255}))/g,
    (atSign, mention) => {
      const mentionedPath = mention.replace(/^"|"$|\.$/g, "").replace(/\\(.)/g, "$1");
      const paths = [mentionedPath, mentionedPath.replace(/[:#].*/, "")];
      return paths.some((path) => path && existsSync2(resolve(worktree, path))) ? `\\${atSign}` : atSign;
    }
  );
}

// src/agents/adapters/opencode.ts
import { dirname as dirname4, join as join7 } from "node:path";
var CATALOG_URL = "https://models.opencode.ai";
var opencode = {
  getKeyVariables,
  settingVariables: [],
  directoryName: "opencode",
  login: {
    getPath: (env) => join7(env.XDG_DATA_HOME ?? join7(env.HOME ?? "/", ".local/share"), "opencode/auth.json"),
    command: "opencode auth login",
    getExpiry: (login, agent) => Object(login[getProvider(agent)]).expires,
    markExpired: (login, agent) => ({
      ...login,
      [getProvider(agent)]: { ...Object(login[getProvider(agent)]), expires: EXPIRED_AT }
    })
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
      listBaseUrlVariables(env)
    ].flat();
    return { directUrls, usesLogin: !hasKey };
  },
  maskedPaths: [".opencode", "opencode.json", "opencode.jsonc"],
  // Without a provider in `model`, opencode may choose one that the user did not intend to send code to.
  validateAgent: ({ model, base_url }) => (base_url ? model : model?.includes("/")) ? void 0 : 'opencode needs a "model", as provider/model. "opencode models" lists them.',
  createLaunchConfig(invocation) {
    const { agent, configDirectory, resume } = invocation;
    const root = dirname4(configDirectory);
    return {
      args: [
        // Without --title, opencode requests one from the model and omits that request from its usage.
        ...["run", "--format", "json", "--title", "muster", "--pure", "--auto", "--print-logs", "--log-level", "ERROR"],
        ...["-m", agent.base_url ? `muster/${agent.model}` : String(agent.model)],
        ...resume ? ["-s", resume] : [],
        ...agent.args ?? []
      ],
      input: appendResultSchema(invocation),
      env: {
        ...{ XDG_DATA_HOME: root, XDG_CONFIG_HOME: root, XDG_STATE_HOME: root, OPENCODE_TEST_HOME: root },
        ...{ SHELL: "/bin/bash", BASH_ENV: join7(configDirectory, "shell.sh") },
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
        OPENCODE_DISABLE_PROJECT_CONFIG: "1",
        OPENCODE_DISABLE_EXTERNAL_SKILLS: "1",
        // The default plugins implement provider logins, so they are disabled only with `base_url`.
        ...agent.base_url && { OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" }
      },
      files: {
        "opencode.json": createConfig(invocation),
        // opencode installs a plugin package at each start. Set as a variable, `offline` would also affect the agent's
        // npm.
        ".npmrc": "offline=true\n",
        "shell.sh": formatUnsetScript(invocation, "OPENCODE_PID")
      }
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
      const { input, output, reasoning, cache: cache2 } = part.tokens;
      const stepUsage = { input, output: output + reasoning, cache_read: cache2.read, cache_write: cache2.write };
      parsed.usage = addUsage(parsed.usage, normalizeUsage({ ...stepUsage, usd: part.cost || null }));
      parsed.completed = part.reason === "stop";
    }
  },
  // Retried requests appear only in the log, without a status. After the last retry, an error event gives the cause.
  parseLogLine(line, parsed) {
    const message = /message="stream error".* error\.error="?(.*?)"?$/.exec(line)?.[1];
    if (message && !parsed.error) parsed.retries.push({ message, transient: true });
  }
};
function getProvider({ model = "", base_url }) {
  return base_url ? "muster" : model.split("/")[0] ?? "";
}
function listDirectUrls(provider, env) {
  if (provider === "anthropic") return ANTHROPIC_REFRESH_URLS;
  if (provider === "openai") return [CHATGPT_URL, OPENAI_REFRESH_URL];
  if (provider === "github-copilot") return COPILOT_URLS;
  if (provider === "amazon-bedrock") return listBedrockUrls(env);
  return provider.startsWith("google-vertex") ? listVertexUrls({ VERTEX_LOCATION: "us-central1", ...env }) : [];
}
function getKeyVariables(agent) {
  const provider = agent.base_url ? "openai" : getProvider(agent);
  if (provider === "google") return ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"];
  return [`${provider.toUpperCase().replace(/\W/g, "_")}_API_KEY`];
}
function createConfig({ agent, env, board, keyVariables, modelUrl }) {
  const options = { baseURL: modelUrl, apiKey: keyVariables.map((name) => env[name]).find(Boolean) };
  const customProvider = agent.base_url && { npm: "@ai-sdk/openai-compatible", models: { [String(agent.model)]: {} } };
  return {
    share: "disabled",
    snapshot: false,
    // No event reports a subagent's token usage.
    permission: { task: "deny" },
    mcp: { board: { type: "remote", oauth: false, ...board } },
    ...modelUrl && { provider: { [getProvider(agent)]: { ...customProvider, options } } }
  };
}

// src/agents/adapters/index.ts
var ADAPTERS = { claude, codex, gemini, opencode, copilot };
function isCli(use) {
  return Object.hasOwn(ADAPTERS, use);
}

export {
  parseJsonObject,
  readJsonObject,
  replaceFile,
  removePath,
  BASE_URLS_BY_KEY_VARIABLE,
  listBaseUrlVariables,
  computeCost,
  loadCostEstimator,
  normalizeUsage,
  subtractUsage,
  applyPrice,
  meterReportedUsage,
  reconcileUsage,
  EXPIRED_AT,
  SYSTEM_DIRECTORIES,
  isWithin,
  tryRealpath,
  listPathDirectories,
  findProgram,
  getVersionManagerEnv,
  listToolchainPaths,
  listProgramLinks,
  ADAPTERS,
  isCli
};
