import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { CliName } from "../../src/agents/adapters/index.ts";
import type { Turn } from "../../src/agents/request.ts";
import { runTurn } from "../../src/agents/turn.ts";
import { tryRealpath } from "../../src/sandbox/toolchains.ts";
import { createAgentFixture, createTestTurn, writeFixtureFiles } from "../agents/support.ts";
import { createReplySequence, type ModelRequest, type Reply, startModelServer } from "../support/model-server.ts";

export const API_KEY = "dummy-key-0123456789abcdef";
const TOOLS_DIRECTORY = join(import.meta.dirname, "../../.tools/agents/bin");
export const PATH = [TOOLS_DIRECTORY, join(process.execPath, ".."), "/usr/bin", "/bin"].join(":");

const CLIS = {
  claude: { key: "ANTHROPIC_API_KEY", model: "sonnet", path: "" },
  codex: { key: "OPENAI_API_KEY", model: "scripted", path: "/v1" },
  gemini: { key: "GEMINI_API_KEY", model: "scripted", path: "" },
  opencode: { key: "OPENAI_API_KEY", model: "scripted", path: "/v1" },
  copilot: { key: "COPILOT_PROVIDER_API_KEY", model: "scripted", path: "/v1" },
};
export const AGENT_CLI_NAMES = Object.keys(CLIS) as CliName[];

export function createAgentConfig(use: CliName, url: string) {
  return { use, model: CLIS[use].model, base_url: url + CLIS[use].path };
}

/** Requests to any other host are proxied to the model server, which rejects them. */
export function createAgentEnv(use: CliName, url: string) {
  return { PATH, [CLIS[use].key]: API_KEY, HTTPS_PROXY: url, HTTP_PROXY: url };
}

/** Sets up a real agent CLI in a new repository, with a scripted model server. */
export async function createCliFixture(use: CliName, { sandbox = true } = {}) {
  let script: (request: ModelRequest) => Reply | Promise<Reply> = createReplySequence({ text: "No script." });
  const model = await startModelServer((request) => script(request));
  onTestFinished(model.close);
  const { key } = CLIS[use];
  const fixture = createAgentFixture({ sandbox, env: createAgentEnv(use, model.url) });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd: fixture.worktree,
      env: { PATH },
      encoding: "utf8",
    });
  writeFixtureFiles(fixture.worktree, { "README.md": "A sample.\n" });
  git("init", "-q");
  git("add", "-A");
  git("commit", "-qm", "Start");
  const agent = createAgentConfig(use, model.url);
  const runScriptedTurn = async (replies: Reply[] | typeof script, overrides: Partial<Turn> = {}) => {
    script = Array.isArray(replies) ? createReplySequence(...replies) : replies;
    const [servedBefore, previousRequestCount] = [{ ...model.served }, model.requests.length];
    const { turn, ...board } = createTestTurn(fixture, { agent, secrets: [API_KEY], ...overrides });
    const outcome = await runTurn(turn);
    const served = Object.fromEntries(
      Object.entries(model.served).map(([name, count]) => [
        name,
        count - servedBefore[name as keyof typeof servedBefore],
      ]),
    );
    return {
      ...outcome,
      ...board,
      served,
      requests: model.requests.slice(previousRequestCount),
      transcript: turn.transcript,
    };
  };
  return { ...fixture, model, agent, key, git, runScriptedTurn };
}

/** Returns the ids of the processes whose working directory is `directory`. */
export function listProcessesInDirectory(directory: string) {
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && tryRealpath(`/proc/${pid}/cwd`) === directory);
}
