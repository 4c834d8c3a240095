import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rawTextPlugin } from "../../scripts/raw-text-plugin.mjs";
import type { Turn } from "../../src/agents/request.ts";
import { runTurn } from "../../src/agents/turn.ts";
import { createAgentFixture, createTestTurn, isRunning } from "./support.ts";

const RESULT = `echo '{"result":{"summary":"ok"}}'`;
/** One child stays in the process group, one leaves it, and one clears its environment. All keep the output open. */
const CHILDREN = "sleep 600 & echo $! > a; setsid sleep 600 & echo $! > b; env -i sleep 600 & echo $! > c";

async function runAgentCommand(command: string, overrides: Partial<Turn> = {}, fixture = createAgentFixture()) {
  const { turn, ...board } = createTestTurn(fixture, {
    ...overrides,
    agent: { use: "command", run: command, ...overrides.agent },
  });
  return { ...(await runTurn(turn)), ...board, ...createWorktreeHelpers(fixture.worktree), turn };
}

function createWorktreeHelpers(worktree: string) {
  const read = (name: string) => readFileSync(join(worktree, name), "utf8");
  return {
    read,
    waitForChildrenExit: () =>
      vi.waitFor(() => expect(["a", "b", "c"].map(read).filter(isRunning)).toEqual([]), 10_000),
  };
}

test("the agent receives a task of any length, and its result and usage are returned", async () => {
  const prompt = `$(touch x) ünïcode ${"long ".repeat(200_000)}`;
  const line = '{"result":{"summary":"ok"},"usage":{"input":10,"output":2,"cache_read":-1,"usd":"free"}}';
  const { answer, usage, read, turn, activity } = await runAgentCommand(
    `cat > task; echo 'a {log}'; printf '%s' '${line}'`,
    {
      prompt,
    },
  );
  expect(answer).toEqual({ value: { summary: "ok" } });
  expect(usage).toEqual({ input: 10, output: 2, cache_read: null, cache_write: null, usd: null });
  const { role, stage, returns, purpose, attempt, schema, item } = turn;
  expect(JSON.parse(read("task"))).toEqual({ role, stage, returns, purpose, attempt, prompt, schema, item });
  expect(activity).toEqual(["a {log}"]);
});

test("a price computes the cost, but neither overrides a reported cost nor turns an unknown one into 0", async () => {
  const agent = { use: "command" as const, price: { input: 2, output: 10, cache_read: 0.2 } };
  const getCost = async (usage: object) =>
    (await runAgentCommand(`echo '${JSON.stringify({ result: {}, usage })}'`, { agent })).usage.usd;
  expect(await getCost({ input: 1e6, output: 1e5, cache_read: 1e6, cache_write: 1e6 })).toBe(5.2);
  expect(await getCost({ input: 1e6, usd: 0 })).toBe(0);
  expect(await getCost({})).toBeNull();
});

test.each([
  ["a result and a non-zero exit code", `${RESULT}; echo broken >&2; exit 3`, "crash", /code 3: broken/],
  ["an error and then a result", `echo '{"error":"no disk"}'; ${RESULT}`, "crash", /no disk/],
  ["a result and then a signal", `${RESULT}; kill -9 $$`, "crash", /killed/],
  ["nothing", "true", "invalid", /without a line/],
  ["a result on standard error", `${RESULT} >&2`, "invalid", /without a line/],
  ["a truncated result", `echo '{"result":{"summary":'`, "invalid", /without a line/],
  ["an oversized result", `printf '{"result":"%03000000d"}' 0`, "invalid", /larger than/],
  ["no program", "no-such-agent", "account", /no-such-agent.*"run"/],
])("%s fails the turn", async (_, command, kind, message) => {
  expect((await runAgentCommand(command)).answer).toEqual({
    failure: { kind, message: expect.stringMatching(message) },
  });
});

test("a rate limit reports its retry delay and usage, regardless of the exit code", async () => {
  const { answer, usage } = await runAgentCommand(
    `echo '{"error":"rate_limit","retry_after":30,"usage":{"input":4}}'; exit 1`,
  );
  expect(answer).toMatchObject({ failure: { kind: "rate_limit", retry_after_ms: 30_000 } });
  expect(usage.input).toBe(4);
});

test("a deeply nested result does not overflow the stack", async () => {
  const nestedResultScript = `printf '{"result":'; for c in [ ]; do printf '%0200000d' 0 | tr 0 $c; done; echo }`;
  expect(JSON.stringify((await runAgentCommand(nestedResultScript)).answer).length).toBeLessThan(200);
});

test("a hand-off reaches the board while the agent runs, and completes before the turn ends", async () => {
  const fixture = createAgentFixture();
  const notes: string[] = [];
  const handoff = async (note: string) => {
    execFileSync("touch", [join(fixture.worktree, "seen")]);
    await sleep(200);
    return String(notes.push(note));
  };
  const board = { ...createTestTurn(fixture, {}).turn.board, handoff };
  await runAgentCommand(
    `echo '{"handoff":"fixed"}'; until [ -e seen ]; do sleep 0.01; done; ${RESULT}`,
    { board },
    fixture,
  );
  expect(notes).toEqual(["fixed"]);
});

test("secrets are redacted from all output, even when printed in two chunks", async () => {
  const secret = "hunter2-hunter2";
  const printSecretScript = `printf hunter2-; sleep 0.05; echo hunter2; echo $MUSTER_BOARD_KEY > key; cat key; echo '{"handoff":"${secret}"}'`;
  const succeeded = await runAgentCommand(`${printSecretScript}; echo '{"result":{"a":["\\u0068unter2-hunter2"]}}'`, {
    secrets: [secret],
  });
  const failed = await runAgentCommand(`${printSecretScript}; exit 1`, { secrets: [secret] });
  expect(succeeded.answer).toEqual({ value: { a: ["***"] } });
  const allOutput = JSON.stringify([
    failed.answer,
    failed.boardCalls,
    failed.activity,
    readFileSync(failed.turn.transcript, "utf8"),
  ]);
  expect(allOutput).toContain("***");
  for (const secretValue of [secret, failed.read("key").trim()]) expect(allOutput).not.toContain(secretValue);
});

describe("child processes are killed when the turn ends", () => {
  test.each([
    ["when it succeeds", RESULT, {}, { value: { summary: "ok" } }],
    ["at the deadline", `${RESULT}; while echo busy; do sleep 0.02; done`, { timeoutMs: 1000 }, /turn_timeout/],
    ["when it is idle", "wait", { idleMs: 1000 }, /idle_timeout/],
  ])("%s", async (_, script, limits, expected) => {
    const { answer, waitForChildrenExit } = await runAgentCommand(`trap '' TERM; ${CHILDREN}; ${script}`, limits);
    const createTimeoutFailure = () => ({
      failure: { kind: "timeout", message: expect.stringMatching(expected as RegExp) },
    });
    expect(answer).toEqual(expected instanceof RegExp ? createTimeoutFailure() : expected);
    await waitForChildrenExit();
  });

  test("when muster stops it", async () => {
    const controller = new AbortController();
    const turn = await runAgentCommand(`${CHILDREN}; echo ready; wait`, {
      signal: controller.signal,
      onActivity: () => controller.abort(),
    });
    expect(turn.answer).toMatchObject({ failure: { kind: "interrupted" } });
    await turn.waitForChildrenExit();
  });
});

describe("in a separate process", () => {
  async function spawnMuster(command: string) {
    const fixture = createAgentFixture();
    const { turn } = createTestTurn(fixture, { agent: { use: "command", run: command } });
    const contents = `import { runTurn } from "../../src/agents/turn.ts";
      const turn = { ...${JSON.stringify(turn)}, signal: new AbortController().signal, onActivity() {} };
      const { answer } = await runTurn(turn);
      console.log(JSON.stringify({ answer, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
    const outfile = join(fixture.root, "muster.mjs");
    const stdin = { contents, resolveDir: import.meta.dirname };
    await build({
      stdin,
      outfile,
      bundle: true,
      plugins: [rawTextPlugin],
      platform: "node",
      format: "esm",
      external: ["./mcp.ts"],
    });
    const muster = spawn(process.execPath, [outfile]);
    onTestFinished(() => void muster.kill("SIGKILL"));
    return { ...fixture, muster, turn };
  }

  test("nothing is left running when muster is killed", async () => {
    const { muster, worktree } = await spawnMuster(`${CHILDREN}; touch ready; wait`);
    await vi.waitFor(() => expect(existsSync(join(worktree, "ready"))).toBe(true), 20_000);
    muster.kill("SIGKILL");
    await createWorktreeHelpers(worktree).waitForChildrenExit();
  });

  test("1 GB of output on both streams, with and without newlines, uses bounded memory and disk, and the result after it is parsed", async () => {
    const largeOutputScript = "yes log | head -c 256M; head -c 256M /dev/zero; echo";
    const { muster, turn } = await spawnMuster(`(${largeOutputScript}) >&2; ${largeOutputScript}; ${RESULT}`);
    const { answer, megabytes } = JSON.parse((await muster.stdout.toArray()).join(""));
    expect(answer).toEqual({ value: { summary: "ok" } });
    expect(megabytes).toBeLessThan(200);
    expect(statSync(turn.transcript).size).toBeLessThan(20e6);
    expect(readFileSync(turn.transcript, "utf8").slice(-200)).toMatch(/was left out\]\n\{"result"/);
  });
});
