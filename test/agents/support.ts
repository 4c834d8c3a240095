import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Turn } from "../../src/agents/request.ts";

export function createScratchDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "muster-agents-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function writeFixtureFiles(directory: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** Returns shell commands that print `events` as JSON lines. */
export const createPrintScript = (...events: object[]) =>
  events.map((each) => `printf '%s\\n' '${JSON.stringify(each)}'`).join("\n");

/** Creates a temporary user home, worktree and private directory. */
export function createAgentFixture({ sandbox = false, env = {} as Record<string, string> } = {}) {
  const root = createScratchDirectory();
  const [user, worktree, home] = ["user", "worktree", "private"].map((name) => join(root, name));
  for (const directory of [user, worktree, home]) mkdirSync(directory);
  const confinement = { sandbox, env: { PATH: process.env.PATH, HOME: user, ...env }, worktree, objects: [], home };
  return { root, user, worktree, confinement };
}

/** Creates a worker turn with a board that records its calls in `boardCalls`. */
export function createTestTurn(fixture: ReturnType<typeof createAgentFixture>, overrides: Partial<Turn>) {
  const boardCalls: unknown[][] = [];
  const activity: string[] = [];
  const createRecordingTool =
    (name: string) =>
    async (...values: unknown[]) => {
      boardCalls.push([name, ...values]);
      return "noted";
    };
  const turn: Turn = {
    agent: { use: "command", run: "true" },
    confinement: fixture.confinement,
    role: "worker",
    stage: "work",
    returns: "report",
    purpose: "work",
    attempt: 1,
    item: { id: "1", title: "One", body: "", depends_on: [], files: [], criteria: [], size: "small", risk: "normal" },
    schema: {
      type: "object",
      properties: { summary: { type: "string" } },
      required: ["summary"],
      additionalProperties: false,
    },
    prompt: "The full context.",
    followUp: "The follow-up.",
    session: undefined,
    budget: { usd: 5, tokens: Infinity },
    account: { reportUsage: () => {}, reserveDailyBudget: async () => true },
    timeoutMs: 100_000,
    idleMs: 100_000,
    signal: new AbortController().signal,
    transcript: join(fixture.root, "out", "transcript.log"),
    secrets: [],
    board: {
      get: () => ({ items: [{ id: "1", status: "in_progress" }] }),
      claim: createRecordingTool("claim"),
      update: createRecordingTool("update"),
      post: createRecordingTool("post"),
      handoff: createRecordingTool("handoff"),
    },
    onActivity: (text) => activity.push(text),
    ...overrides,
  };
  return { turn, boardCalls, activity };
}

/** A zombie process counts as exited: it is only waiting to be reaped. */
export function isRunning(pid: number | string) {
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${String(pid).trim()}/stat`, "utf8"));
  } catch {
    return false;
  }
}
