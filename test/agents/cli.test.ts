// Shell scripts stub the CLIs, for behaviour that the real ones cannot produce on demand. test/real tests the real
// CLIs.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkAgent } from "../../src/agents/check.ts";
import { installAgentTools } from "../../src/agents/install.ts";
import { getModelAccess } from "../../src/agents/model-access.ts";
import packages from "../../src/agents/packages.json" with { type: "json" };
import { classifyProviderError } from "../../src/agents/provider-errors.ts";
import type { Turn } from "../../src/agents/request.ts";
import { collectSecrets } from "../../src/agents/secrets.ts";
import { runTurn } from "../../src/agents/turn.ts";
import { createAgentFixture, createPrintScript, createTestTurn, writeFixtureFiles } from "./support.ts";

const SESSION_ID = "11111111-2222-3333-4444-555555555555";
const STARTED = { type: "thread.started", thread_id: SESSION_ID };
const createMessageEvent = (text: string) => ({ type: "item.completed", item: { type: "agent_message", text } });
const createCompletedEvent = (input_tokens = 10) => ({
  type: "turn.completed",
  usage: { input_tokens, output_tokens: 1 },
});
const SUCCESS_SCRIPT = createPrintScript(STARTED, createMessageEvent('{"summary":"ok"}'), createCompletedEvent());

function createStubCli(use: Turn["agent"]["use"] = "codex") {
  const fixture = createAgentFixture();
  const { env } = fixture.confinement;
  env.PATH = `${fixture.root}/bin:/usr/bin:/bin`;
  const writeStub = (script: string, name: string = use) =>
    writeFixtureFiles(fixture.root, { [`bin/${name}`]: `#!/bin/sh\n${script}\n` });
  const runScript = (script: string, overrides: Partial<Turn> = {}) => {
    writeStub(`echo "$*" > args; cat > input\n${script}`);
    return runTurn(createTestTurn(fixture, { agent: { use, model: "a/b" }, ...overrides }).turn);
  };
  return {
    ...fixture,
    env,
    writeStub,
    runScript,
    read: (name: string) => readFileSync(join(fixture.worktree, name), "utf8"),
  };
}

describe("a turn's exit code, error flags and result must agree", () => {
  const claude = { type: "result", subtype: "success", terminal_reason: "completed", structured_output: { a: 1 } };
  const message = { type: "assistant.message", data: { content: "{}", toolRequests: [{}] } };
  const step = { type: "step_finish", part: { reason: "tool-calls", tokens: { cache: {} } } };
  const messageOutput = { type: "message", role: "assistant", content: "{}" };
  const gemini = (error: object) =>
    createPrintScript(messageOutput, { type: "error", ...error }, { type: "result", status: "success" });
  const command = { type: "item.started", item: { type: "command_execution", command: "npm test" } };
  test.each([
    ["gemini", "an aborted loop", gemini({ severity: "warning", message: "Loop detected" }), "crash"],
    ["gemini", "an error before a success result", gemini({ severity: "error", message: "Too many turns" }), "crash"],
    [
      "codex",
      "no message after the last command",
      createPrintScript(STARTED, createMessageEvent("{}"), command, createCompletedEvent()),
      "invalid",
    ],
    ["codex", "a non-zero exit code", `${SUCCESS_SCRIPT}; exit 1`, "crash"],
    ["codex", "no completion event", createPrintScript(STARTED, createMessageEvent("{}")), "crash"],
    [
      "codex",
      "a result that is not JSON",
      createPrintScript(STARTED, createMessageEvent("not json"), createCompletedEvent()),
      "invalid",
    ],
    ["claude", "an error flag", createPrintScript({ ...claude, is_error: true }), "crash"],
    [
      "claude",
      "malformed events",
      createPrintScript({ type: "assistant", message: 1 }, { type: "result", errors: 1 }),
      "crash",
    ],
    [
      "opencode",
      "a last step with tool calls",
      createPrintScript({ type: "text", part: { text: "{}" } }, step),
      "crash",
    ],
    [
      "copilot",
      "a truncated turn with exit code 0",
      createPrintScript(message, { type: "result", exitCode: 0 }),
      "invalid",
    ],
  ] as const)("%s: %s", async (use, _, script, kind) => {
    expect((await createStubCli(use).runScript(script)).answer).toMatchObject({ failure: { kind } });
  });

  test("a truncated error message contains no part of a secret", async () => {
    const error = { message: `${"x".repeat(990)}hunter2-hunter2` };
    const { answer } = await createStubCli().runScript(createPrintScript({ type: "turn.failed", error }), {
      secrets: ["hunter2-hunter2"],
    });
    expect(answer).toEqual({ failure: { kind: "crash", message: expect.stringMatching(/x\*\*\*$/) } });
  });

  test("warnings and a successful retry do not fail the turn", async () => {
    const warnings = createPrintScript(
      { type: "error", message: "status 503" },
      { type: "item.completed", item: { type: "error" } },
    );
    expect((await createStubCli().runScript(`${warnings}\n${SUCCESS_SCRIPT}`)).answer).toEqual({
      value: { summary: "ok" },
    });
  });

  test.each(['Done.\n```json\n{"a": "}"}\n```', 'I changed f() { x }.\n{\n "a": "}"\n}\nThat is all.'])(
    "a result is found in %j",
    async (text) => {
      expect(
        (await createStubCli().runScript(createPrintScript(STARTED, createMessageEvent(text), createCompletedEvent())))
          .answer,
      ).toEqual({ value: { a: "}" } });
    },
  );
});

describe("a secret that is streamed in chunks", () => {
  const secrets = ["hunter2-hunter2"];
  const messageOutput = (content: string) =>
    createPrintScript({ type: "message", role: "assistant", content, delta: true });
  const getTranscript = async (use: "gemini" | "copilot", script: string) => {
    const cli = createStubCli(use);
    await cli.runScript(script, { secrets });
    return readFileSync(join(cli.root, "out/transcript.log"), "utf8");
  };

  test.each([
    ["an event follows", createPrintScript({ type: "result" }), 'A log.\nIt is ***.\n{"type":"result"}\n'],
    ["the CLI dies", "kill -9 $$", "A log.\nIt is ***.\n"],
  ])("by gemini is joined and redacted when %s", async (_, end, expected) => {
    const script = [messageOutput("It is hunter2"), "echo A log.", messageOutput("-hunter2."), end].join("\n");
    expect(await getTranscript("gemini", script)).toBe(expected);
  });

  test("by copilot's shell is logged only from the complete output", async () => {
    const chunks = ["hunter2", "-hunter2"].map((text) => ({ type: "tool.shell_output", data: { text } }));
    const createCompleteEvent = (content: string) => ({
      type: "tool.execution_complete",
      data: { result: { content } },
    });
    expect(
      JSON.parse(await getTranscript("copilot", createPrintScript(...chunks, createCompleteEvent(secrets[0])))),
    ).toEqual(createCompleteEvent("***"));
  });
});

describe("a session", () => {
  test("is resumed only in its own state directory, and only with an id that cannot be parsed as an option", async () => {
    const cli = createStubCli();
    const { session } = await cli.runScript(SUCCESS_SCRIPT);
    const resumed = await cli.runScript(
      createPrintScript(STARTED, createMessageEvent("{}"), createCompletedEvent(25)),
      { session },
    );
    expect([cli.read("input"), resumed.usage.input]).toEqual(["The follow-up.", 15]);
    const nonResumableTurns: Partial<Turn>[] = [
      { session, stage: "review" },
      { session, confinement: { ...cli.confinement, home: createAgentFixture().confinement.home } },
      { session: session && { ...session, id: "--last" } },
      { session: undefined },
      { session },
    ];
    for (const overrides of nonResumableTurns) {
      const { usage } = await cli.runScript(SUCCESS_SCRIPT, overrides);
      expect([cli.read("input"), usage.input]).toEqual(["The full context.", 10]);
      expect(cli.read("args")).not.toContain("resume");
    }
  });

  test("whose id differs after resuming is restarted with the full prompt", async () => {
    const cli = createStubCli();
    const { session } = await cli.runScript(SUCCESS_SCRIPT);
    const other = createPrintScript({ ...STARTED, thread_id: SESSION_ID.replace("1", "9") });
    const { answer } = await cli.runScript(`if grep -q resume args; then ${other}; sleep 600; fi\n${SUCCESS_SCRIPT}`, {
      session,
    });
    expect([answer, cli.read("input")]).toEqual([{ value: { summary: "ok" } }, "The full context."]);
  });
});

describe("an agent's change to its CLI's config directory", () => {
  const tokens = { access_token: "access-0123456789abcdef", refresh_token: "refresh-0123456789abcdef" };
  const login = { url: "https://example.com", tokens };
  const createLoggedInCli = () => {
    const cli = createStubCli();
    writeFixtureFiles(cli.user, { ".codex/auth.json": JSON.stringify(login), ".profile": "mine" });
    return { ...cli, file: join(cli.user, ".codex/auth.json") };
  };

  test("writes back only refreshed tokens, which then count as secrets", async () => {
    const cli = createLoggedInCli();
    const refreshedTokens = { ...tokens, refresh_token: "renewed-0123456789abcdef" };
    const changed = { url: "https://example.org", hook: "touch x", tokens: refreshedTokens };
    const messageOutput = createPrintScript(
      STARTED,
      createMessageEvent(JSON.stringify(refreshedTokens)),
      createCompletedEvent(),
    );
    const { answer } = await cli.runScript(`${createPrintScript(changed)} > "$CODEX_HOME/auth.json"\n${messageOutput}`);
    expect(JSON.parse(readFileSync(cli.file, "utf8"))).toEqual({ ...login, tokens: refreshedTokens });
    expect(statSync(cli.file).mode & 0o077).toBe(0);
    expect(answer).toEqual({ value: { access_token: "***", refresh_token: "***" } });
    expect(collectSecrets({ agents: { default: { use: "codex" } }, env: [] }, cli.env)).toContain(
      refreshedTokens.refresh_token,
    );
    expect(readdirSync(cli.confinement.home, { recursive: true }).join()).not.toContain("auth.json");
  });

  test("does not prevent syncing a login that another turn refreshes concurrently", async () => {
    const cli = createLoggedInCli();
    const concurrentRefresh = `sed -i s/refresh-/other-/ ${cli.file}`;
    await cli.runScript(
      `${concurrentRefresh}; until grep -q other- "$CODEX_HOME/auth.json"; do sleep 0.05; done\n${SUCCESS_SCRIPT}`,
    );
    expect(readFileSync(cli.file, "utf8")).toContain("other-");
  });

  test("cannot make muster write to the user's files or block on a FIFO", async () => {
    const cli = createLoggedInCli();
    await cli.runScript(
      `cd "$CODEX_HOME"; ln -sf ${cli.user}/.profile config.toml; rm auth.json; mkfifo auth.json\n${SUCCESS_SCRIPT}`,
    );
    expect((await cli.runScript(SUCCESS_SCRIPT)).answer).toEqual({ value: { summary: "ok" } });
    expect(readFileSync(join(cli.user, ".profile"), "utf8")).toBe("mine");
    expect(JSON.parse(readFileSync(cli.file, "utf8"))).toEqual(login);
  });
});

test("masked files are restored when the CLI fails to start", async () => {
  const cli = createStubCli("opencode");
  writeFixtureFiles(cli.worktree, { ".opencode/plugins/a.js": "a" });
  await cli.runScript("ls -A > seen; exit 1");
  expect([cli.read("seen"), cli.read(".opencode/plugins/a.js")]).toEqual(["args\ninput\nseen\n", "a"]);
});

test.each([
  ["unexpected status 401 Unauthorized: Incorrect API key provided", "account"],
  ["API key not valid. Please pass a valid API key.", "account"],
  ["Quota exceeded. Check your plan and billing details.", "account"],
  ["status 429. You exceeded your current quota. Please retry in 12s.", "rate_limit"],
  ["exceeded retry limit, last status: 429 Too Many Requests", "rate_limit"],
  ["The model is overloaded.", "rate_limit"],
  ["status 429. You exceeded your current quota.\nSuggested retry after 60s.", "rate_limit"],
  ["status 429. You exceeded your current quota. Metric: requests, limit: 0\nPlease retry in 12s.", "account"],
  ["status 429. Your project has exceeded its monthly spending cap.", "account"],
  ["You have reached your specified API usage limits. You will regain access on 2027-02-01 at 00:00 UTC.", "account"],
  ["Your workspace is out of credits. Add credits to continue.", "account"],
  ["To use Codex with your ChatGPT plan, upgrade to Plus: https://chatgpt.com/explore/plus.", "account"],
  ["You’ve hit your usage limit. Upgrade to Plus to continue using Codex.", "rate_limit"],
  ["The model `gpt-0` does not exist or you do not have access to it.", "account"],
  ["models/gemini-0 is not found for API version v1beta", "account"],
  ["Model metadata for `gpt-0` not found.", "crash"],
  ["unexpected status 408 Request Timeout", "rate_limit"],
  ["stream disconnected before completion: stream closed before response.completed", "rate_limit"],
  ["[API Error: terminated]", "rate_limit"],
  ["The prompt is too long: 401500 tokens.", "crash"],
])("%s is %s", (message, kind) => {
  expect(classifyProviderError({ message })).toBe(kind);
});

describe("the CLI's error classification takes precedence over the message text", () => {
  const logRetry = `echo 'message="stream error" error.error="AI_APICallError: Oops."'`;
  const printFinalError = (data: object) => createPrintScript({ type: "error", error: { name: "APIError", data } });
  const session = (errorType: string) =>
    createPrintScript({ type: "session.error", data: { errorType, message: "Oops." } });
  const printTransportFailure = createPrintScript({
    type: "model.call_failure",
    data: { failureKind: "transport", errorMessage: "Oops." },
  });
  test.each([
    ["gemini", "a minute's quota", "echo 'Attempt 1 failed: You exceeded your current quota.' >&2", "rate_limit"],
    ["opencode", "unbounded retries", `${logRetry}; ${logRetry}; ${logRetry}; sleep 600`, "rate_limit"],
    ["opencode", "a bad request", `${logRetry}; ${printFinalError({ statusCode: 400 })}; ${logRetry}`, "crash"],
    ["opencode", "a retryable error", printFinalError({ isRetryable: true }), "rate_limit"],
    ["copilot", "an exhausted quota", session("quota"), "account"],
    ["copilot", "a rate limit", session("rate_limit"), "rate_limit"],
    ["copilot", "a broken connection", `${printTransportFailure}; ${session("query")}`, "rate_limit"],
  ] as const)("%s: %s", async (use, _, script, kind) => {
    expect((await createStubCli(use).runScript(`${script}; exit 1`)).answer).toMatchObject({ failure: { kind } });
  });
});

test("checkAgent reports what is missing, with a hint", async () => {
  const { env, writeStub, user } = createStubCli("copilot");
  const check = (extraEnv = {}) => checkAgent({ use: "copilot" }, { ...env, ...extraEnv });
  expect(await check()).toContain(`npm install --global @github/copilot@${packages.copilot.version}`);
  writeStub("exit 1");
  expect(await check()).toMatch(/--version" fails/);
  writeStub("echo 1.2.3");
  expect(await check()).toMatch(/Set COPILOT_GITHUB_TOKEN, or log in/);
  expect(await check({ COPILOT_GITHUB_TOKEN: "ghs_12345678", GITHUB_TOKEN: "ghs_12345678" })).toMatch(/muster's own/);
  expect(await check({ COPILOT_GITHUB_TOKEN: "its-own-token" })).toBeNull();
  writeFixtureFiles(user, {
    ".copilot/config.json":
      '// Managed by the CLI\n{"copilotTokens":{"https://github.com:ada":"gho_0123456789abcdef"}}',
  });
  expect(await check()).toBeNull();
  expect(await checkAgent({ use: "opencode" }, env)).toMatch(/needs a "model"/);
});

test.each(["GEMINI_API_KEY", "GOOGLE_API_KEY"])("opencode gets a placeholder for Google's key as %s", async (name) => {
  const cli = createStubCli("opencode");
  cli.env[name] = "the-model-key";
  await cli.runScript(`printenv ${name} > key`, { agent: { use: "opencode", model: "google/gemini" } });
  expect(cli.read("key")).toMatch(/^muster-placeholder-/);
});

test("with a key, neither it nor the login nor a custom header reaches the CLI", async () => {
  const cli = createStubCli("claude");
  Object.assign(cli.env, { ANTHROPIC_API_KEY: "private-key", ANTHROPIC_CUSTOM_HEADERS: "X-Key: private-header" });
  writeFixtureFiles(cli.user, { ".claude/.credentials.json": '{"claudeAiOauth":{"accessToken":"private-token"}}' });
  await cli.runScript(`(env; find ${cli.confinement.home} -type f -exec cat {} +) > seen`);
  expect(cli.read("seen")).toContain("mcpServers");
  expect(cli.read("seen")).not.toMatch(/private-(key|header|token)/);
});

test("an invalid base URL stops the run", async () => {
  const { answer } = await createStubCli().runScript("", { agent: { use: "codex", base_url: "example.com" } });
  expect(answer).toMatchObject({ failure: { kind: "account", message: expect.stringContaining("http://") } });
});

test("of parallel turns with an expiring login, one refreshes it, and the others start with the new token", async () => {
  const cli = createStubCli("claude");
  const createLogin = (refreshToken: string, expiresAt: number) => ({ claudeAiOauth: { refreshToken, expiresAt } });
  const renewedLogin = createLogin("renewed", Date.now() + 8 * 3_600_000);
  writeFixtureFiles(cli.user, {
    ".claude/.credentials.json": JSON.stringify(createLogin("old", Date.now() + 350_000)),
  });
  // Each turn ends only when all three have started, so the lock must be released before its holder ends.
  cli.writeStub(`login=$(dirname "$CLAUDE_ENV_FILE")/.credentials.json; tr -d ' \\n' < $login >> seen; echo >> seen
    if grep -q '"expiresAt": 1$' $login; then ${createPrintScript(renewedLogin)} > $login; fi
    until [ $(wc -l < seen) = 3 ]; do sleep 0.05; done`);
  await Promise.all(
    ["a", "b", "c"].map((stage) => runTurn(createTestTurn(cli, { agent: { use: "claude" }, stage }).turn)),
  );
  expect(cli.read("seen").match(/old|renewed/g)).toEqual(["old", "renewed", "renewed"]);
  expect(readdirSync(join(cli.user, ".claude"))).toEqual([".credentials.json"]);
  expect(JSON.parse(readFileSync(join(cli.user, ".claude/.credentials.json"), "utf8"))).toEqual(renewedLogin);
});

test.each([
  [{ use: "claude" }, { ANTHROPIC_API_KEY: "k" }, "api.anthropic.com", false],
  [{ use: "claude" }, {}, "api.anthropic.com", false],
  [{ use: "codex" }, { OPENAI_API_KEY: "k" }, "api.openai.com", false],
  [{ use: "opencode", model: "openai/a" }, { OPENAI_API_KEY: "k" }, "api.openai.com", false],
  [{ use: "claude" }, { CLAUDE_CODE_USE_BEDROCK: "1", AWS_REGION: "eu-west-1" }, "bedrock-runtime.eu-west-1.", true],
  [
    { use: "claude" },
    { CLAUDE_CODE_USE_VERTEX: "1", CLOUD_ML_REGION: "europe-west1" },
    "europe-west1-aiplatform.",
    true,
  ],
  [{ use: "claude" }, { CLAUDE_CODE_USE_MANTLE: "1" }, "bedrock-mantle.us-east-1.", true],
  [{ use: "opencode", model: "google-vertex/a" }, {}, "us-central1-aiplatform.", true],
  [{ use: "command" }, { ANTHROPIC_API_KEY: "k" }, "api.anthropic.com", true],
] as const)("%j with %j reaches %s; directly: %s", (agent, env, host, isDirect) => {
  const { baseUrl = "", directUrls } = getModelAccess(
    { ...agent, env: Object.keys(env) },
    { ...env, HOME: "/nonexistent" },
  );
  expect([directUrls.join().includes(host), baseUrl.includes(host)]).toEqual([isDirect, !isDirect]);
});

test("a cloud's hosts include those that its settings files name, but no metadata service", () => {
  const { user } = createAgentFixture({ sandbox: false });
  const createFederation = (url) => JSON.stringify({ type: "external_account", credential_source: { url } });
  writeFixtureFiles(user, {
    config: "[profile a]\nregion = eu-west-3\n[sso-session a]\nsso_region = eu-north-1\n",
    "key.json": '{"type":"service_account"}',
    "oidc.json": createFederation("https://oidc.test/token"),
    "metadata.json": createFederation("http://metadata.test/token"),
  });
  const listHosts = (use, env) =>
    getModelAccess({ use, env: Object.keys(env) }, { ...env, HOME: user }).directUrls.map((url) => new URL(url).host);
  const listVertexHosts = (file) =>
    listHosts("gemini", { GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_APPLICATION_CREDENTIALS: join(user, file) });
  const awsEnv = { AWS_CONFIG_FILE: join(user, "config"), AWS_ENDPOINT_URL_BEDROCK_RUNTIME: "https://vpce.test" };
  expect(listHosts("claude", { CLAUDE_CODE_USE_BEDROCK: "1", ...awsEnv })).toEqual(
    expect.arrayContaining([
      "bedrock-runtime.eu-west-3.amazonaws.com",
      "portal.sso.eu-north-1.amazonaws.com",
      "vpce.test",
    ]),
  );
  expect(listVertexHosts("key.json")).toContain("www.googleapis.com");
  expect(listVertexHosts("oidc.json")).toContain("oidc.test");
  expect(listVertexHosts("metadata.json")).not.toContain("metadata.test");
  expect(listVertexHosts("missing.json")).not.toContain("www.googleapis.com");
});

test("only the CLIs that are used and not at their pinned version are installed, without any secret", async () => {
  const { env, writeStub, root } = createStubCli();
  const directory = join(root, "tools");
  const agents = { default: { use: "claude" }, reviewer: { use: "codex" }, designer: { use: "command" } } as const;
  const install = () =>
    installAgentTools({ agents, sandbox: false }, { ...env, OPENAI_API_KEY: "the-model-key" }, directory);
  writeStub(`echo ${packages.claude.version}`, "claude");
  writeStub("echo 0.1.0");
  writeStub("echo no registry >&2; exit 1", "npm");
  await expect(install()).rejects.toThrow(/npm install.*no registry/);
  writeStub("true", "npm");
  await expect(install()).rejects.toThrow(/codex.*did not start/);
  const program = `${directory}/bin/codex`;
  const createProgramScript = `mkdir -p ${directory}/bin; printf '#!/bin/sh\\necho ${packages.codex.version}' > ${program}; chmod +x ${program}`;
  writeStub(`(echo "$*"; env) > ${root}/npm.log; ${createProgramScript}`, "npm");
  expect((await install()).PATH).toBe(`${directory}/bin:${env.PATH}`);
  const log = readFileSync(join(root, "npm.log"), "utf8");
  expect([existsSync(program), log.includes(`@openai/codex@${packages.codex.version}\n`)]).toEqual([true, true]);
  expect(log).not.toMatch(/claude|the-model-key/);
});

test("bubblewrap is installed if it is missing, after apt-get update if necessary", async () => {
  const { env, writeStub, root } = createStubCli();
  env.PATH = `${root}/bin`;
  const install = () => installAgentTools({ agents: { default: { use: "command" } }, sandbox: true }, env, root);
  writeStub('shift; exec "$@"', "sudo");
  writeStub('exec /usr/bin/env "$@"', "env");
  writeStub("exit 100", "apt-get");
  await expect(install()).rejects.toThrow(/"sandbox: off"/);
  const installScript = `[ -e ${root}/lists ] && /bin/cp /bin/true ${root}/bin/bwrap`;
  writeStub(`case "$*" in update*) : > ${root}/lists;; install*bubblewrap) ${installScript};; esac`, "apt-get");
  expect(await install()).toEqual(env);
});
