// End-to-end tests of agent failures, through the bundled CLI. A shell script stubs Codex.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createLocalRepo, formatPlanFile } from "../support/local.ts";
import { createPrintScript, createScratchDirectory, isRunning, writeFixtureFiles } from "./support.ts";

const KEY = "sk-0123456789abcdef";
const STARTED = { type: "thread.started", thread_id: "11111111-2222-3333-4444-555555555555" };
const report = { outcome: "done", summary: `Used ${KEY}`, concerns: [] };
const MESSAGE_EVENT = { type: "item.completed", item: { type: "agent_message", text: JSON.stringify(report) } };
const createCompletedEvent = (turns = 1) => ({
  type: "turn.completed",
  usage: { input_tokens: 100 * turns, cached_input_tokens: 40 * turns, output_tokens: 10 * turns },
});
const createFailureScript = (message: string) =>
  `${createPrintScript(STARTED, { type: "turn.failed", error: { message } })}; exit 1`;
const EDIT = "echo $$ >> a.txt";
const SUCCESS_SCRIPT = createPrintScript(STARTED, MESSAGE_EVENT, createCompletedEvent());

/**
 * Creates a repository whose worker runs the next of `scripts` on each turn, repeating the last. The reviewer approves.
 */
function withWorker(scripts: string[], { plan = formatPlanFile([]), limits = {} } = {}) {
  const directory = createScratchDirectory();
  const cases = scripts.map((script, index) => `${index < scripts.length - 1 ? index + 1 : "*"}) ${script};;`);
  const scriptHeader = `#!/bin/sh\nhere=${directory}; cat > $here/prompt; echo >> $here/turns`;
  writeFixtureFiles(directory, {
    "bin/codex": `${scriptHeader}\ncase $(wc -l < $here/turns) in\n${cases.join("\n")}\nesac\n`,
  });
  const repo = createLocalRepo({ plan, env: { PATH: `${directory}/bin:${process.env.PATH}`, OPENAI_API_KEY: KEY } });
  repo.define({ agents: { default: repo.definition, worker: { use: "codex" } }, limits });
  const read = (name: string) => readFileSync(join(directory, name), "utf8");
  return { repo, read, turns: () => read("turns").length };
}

test.each([
  ["prints a result and an error", `${EDIT}; ${SUCCESS_SCRIPT}; ${createFailureScript("It broke.")}`, {}, /It broke/],
  ["prints a result and then hangs", `${EDIT}; ${SUCCESS_SCRIPT}; sleep 600`, { idle_timeout: "1s" }, /idle_timeout/],
  ["changes nothing and says that it is done", SUCCESS_SCRIPT, {}, /chang/],
])("a worker that %s is not reviewed, and the reason is shown", async (_, script, limits, reason) => {
  const { repo } = withWorker([script], { limits });
  expect(await repo.run()).toMatchObject({ code: 3, items: [{ reason: expect.stringMatching(reason) }] });
  expect(repo.turns()).toEqual([]);
});

test.each([
  ["an invalid key", `unexpected status 401 Unauthorized: ${KEY}`, "Check the key in OPENAI_API_KEY"],
  ["an unknown model", "The model `gpt-0` does not exist.", `Correct the agent's "model"`],
])("%s stops the run after one turn, not one for each item", async (_, message, hint) => {
  const { repo, turns } = withWorker([createFailureScript(message)], {
    plan: formatPlanFile([], [], []),
    limits: { concurrency: 1 },
  });
  const { code, stdout, stderr } = await repo.begin();
  expect([code, turns()]).toEqual([3, 1]);
  expect(stdout).toContain(hint);
  expect(stdout + stderr).not.toContain(KEY);
});

test("an overload error is not retried immediately, and its token counts stay null", async () => {
  const { repo, turns } = withWorker([createFailureScript("Selected model is at capacity.")], {
    limits: { rate_limit_wait: "1s" },
  });
  expect((await repo.begin()).stdout).toContain("limits.rate_limit_wait");
  expect(turns()).toBe(1);
  expect((await repo.json("usage")).total).toMatchObject({ input: null, output: null });
});

test("a failed turn and a resumed one count each token once", async () => {
  const { repo } = withWorker([
    `${SUCCESS_SCRIPT}; exit 1`,
    `${EDIT}; ${createPrintScript(STARTED, MESSAGE_EVENT, createCompletedEvent(3))}`,
  ]);
  expect(await repo.run()).toMatchObject({
    code: 0,
    // No model is named, so the fallback rates apply.
    usage: { total: { input: 180, cache_read: 120, output: 30, usd: 0.00513, estimated: true } },
  });
});

test("a prompt too large for argv is delivered, a background server is killed, and the key is not stored", async () => {
  const body = "A long description. ".repeat(7000).trim();
  const script = `${EDIT}; setsid sleep 600 & echo $! > $here/server; echo $OPENAI_API_KEY >&2; ${SUCCESS_SCRIPT}`;
  const { repo, read } = withWorker([script], { plan: `${formatPlanFile([])}\n${body}\n` });
  const { code, run, stderr } = await repo.run();
  expect([code, read("prompt").includes(body)]).toEqual([0, true]);
  await vi.waitFor(() => expect(isRunning(read("server"))).toBe(false), 10_000);
  const directory = join(repo.cwd, ".git/muster/output", run, "transcripts");
  const transcripts = readdirSync(directory).map((name) => readFileSync(join(directory, name), "utf8"));
  for (const text of [transcripts.join(), repo.git("log", "--all", "-p", "--first-parent")]) {
    expect([text.includes("Used ***"), text.includes(KEY)]).toEqual([true, false]);
  }
  expect(stderr).not.toContain(KEY);
});
