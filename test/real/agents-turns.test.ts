import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { writeFixtureFiles } from "../agents/support.ts";
import { AGENT_CLI_NAMES, API_KEY, createCliFixture, listProcessesInDirectory, PATH } from "./agents-support.ts";

const DONE = { result: { summary: "done" } };
const INITIAL_PROMPT = "The full context.";

describe.each(AGENT_CLI_NAMES)("%s, confined", (use) => {
  test("edits, posts to the board, repairs its result and resumes for rework, with each token counted once", async () => {
    const cli = await createCliFixture(use);
    writeFixtureFiles(cli.user, {
      ".nvm/versions/node/v9.9.9/bin/greet": "#!/bin/sh\necho hello from home\n",
      "diary.txt": "dear",
    });
    Object.assign(cli.confinement.env, {
      PATH: `${cli.user}/.nvm/versions/node/v9.9.9/bin:${PATH}`,
      GITHUB_TOKEN: "ghs_0123456789abcdefghij",
      RUNNER_TRACKING_ID: "job-7",
      WANTED_TOKEN: "named by the user",
    });
    const agent = {
      ...cli.agent,
      args: use === "codex" ? ["--color", "never"] : [],
      env: ["WANTED_TOKEN"],
      price: { input: 1, output: 1 },
    };
    const probeCommand = `greet > a.txt; env > env.txt; cat /proc/*/environ > /tmp/all; grep -ac dummy''-key /tmp/all > keys.txt; grep -ac WANTED_TOKEN /tmp/all >> keys.txt; cat ${cli.user}/diary.txt > diary.txt; nohup sleep 600 >/dev/null 2>&1 &`;
    const post = { board: "board_post", input: { text: `The key is ${API_KEY}.` } };
    const steps = [{ shell: probeCommand }, post];
    const work = await cli.runScriptedTurn(() => steps.shift() ?? { text: "All done!" }, { agent });
    const readWorktreeFile = (name: string) => readFileSync(join(cli.worktree, name), "utf8");
    expect(work.answer).toMatchObject({ failure: { kind: "invalid" } });
    expect(work.boardCalls).toEqual([["post", "The key is ***.", null]]);
    expect(work.activity.join("\n")).toContain("greet > a.txt");
    expect([readWorktreeFile("a.txt"), readWorktreeFile("diary.txt")]).toEqual(["hello from home\n", ""]);
    expect(readWorktreeFile("env.txt")).toContain("WANTED_TOKEN=named by the user");
    expect(readWorktreeFile("env.txt")).toContain("RUNNER_TRACKING_ID=job-7");
    expect(readWorktreeFile("env.txt")).not.toMatch(/dummy-key|ghs_|npm_config_offline/);
    // No process in the sandbox has the key, although the shell can read their environments.
    expect(readWorktreeFile("keys.txt")).toMatch(/^0\n[1-9]/);
    expect(listProcessesInDirectory(cli.worktree)).toEqual([]);

    const repair = await cli.runScriptedTurn([DONE], { agent, session: work.session, followUp: "Repair it." });
    const rework = await cli.runScriptedTurn([{ shell: "echo again >> a.txt" }, DONE], {
      agent,
      session: repair.session,
      followUp: "Rework it.",
    });
    expect([repair.answer, rework.answer]).toEqual([{ value: DONE.result }, { value: DONE.result }]);
    expect(rework.requests[0].prompts.join()).toMatch(/The full context\..*Repair it\..*Rework it\./s);
    expect(rework.requests[0].raw.split(INITIAL_PROMPT)).toHaveLength(2);
    expect(readWorktreeFile("a.txt")).toBe("hello from home\nagain\n");
    for (const { usage, served } of [work, repair, rework]) {
      const costAtUnitPrice = Object.values(served).reduce((a, b) => a + b) / 1e6;
      expect(usage).toEqual({ ...served, usd: expect.closeTo(costAtUnitPrice, 9) });
    }
    expect(JSON.stringify(work.requests[0].headers)).toContain(API_KEY);
    expect(readFileSync(work.transcript, "utf8")).toContain("The key is ***");
    expect(readFileSync(work.transcript, "utf8")).not.toMatch(/dummy-key|_delta"/);
    expect(cli.model.unknown).toEqual([]);
    expect(cli.git("status", "--short", "--ignored")).toBe("?? a.txt\n?? diary.txt\n?? env.txt\n?? keys.txt\n");
  });

  test("its shell reaches a service, and no fragment of a secret reaches the transcript from there or from the model", async () => {
    const cli = await createCliFixture(use);
    writeFixtureFiles(cli.worktree, {
      "leak.sh": `printf ${API_KEY.slice(0, 13)}; sleep 1; echo ${API_KEY.slice(13)}`,
    });
    const commands = { redis: { run: 'redis-server --save "" --dir "$TMPDIR"', ready: "redis-cli ping | grep PONG" } };
    const confinement = { ...cli.confinement, services: { commands, variableNames: [], timeoutMs: 60_000 } };
    const replies = [{ shell: "sh leak.sh; echo count=$(redis-cli incr count)" }, { text: `I found ${API_KEY}.` }];
    const turn = await cli.runScriptedTurn(replies, { confinement, returns: "text" });
    expect(turn.answer).toEqual({ value: "I found ***." });
    expect(turn.requests[1].outputs[0]).toContain("count=1");
    const transcript = readFileSync(turn.transcript, "utf8");
    expect(turn.requests[1].outputs[0]).toMatch(/dummy-key|\*\*\*/);
    expect(transcript).toContain("I found ***");
    expect(transcript).not.toContain("dummy-k");
  });

  test("a turn that is killed or reaches its cap keeps its edits, usage and session; a lost session is replaced by a new one", async () => {
    const cli = await createCliFixture(use);
    const controller = new AbortController();
    const steps = [{ shell: "echo kept > a.txt" }, { shell: "true" }];
    const killed = await cli.runScriptedTurn(
      ({ outputs }) => {
        if (outputs.length === steps.length) setTimeout(() => controller.abort(), 1000);
        return steps[outputs.length] ?? { hang: true };
      },
      { signal: controller.signal },
    );
    expect(killed.answer).toMatchObject({ failure: { kind: "interrupted" } });
    expect(killed.usage).toEqual({ ...killed.served, usd: expect.any(Number), estimated: true });
    expect(existsSync(join(cli.worktree, "a.txt"))).toBe(true);
    await vi.waitFor(() => expect(listProcessesInDirectory(cli.worktree)).toEqual([]));

    const resumed = await cli.runScriptedTurn([{ shell: "echo capped >> a.txt" }], {
      session: killed.session,
      budget: { usd: 5, tokens: 2500 },
    });
    expect(resumed.answer).toMatchObject({ failure: { kind: "budget", code: "cap_reached" } });
    expect(resumed.requests).toHaveLength(2);
    expect(readFileSync(join(cli.worktree, "a.txt"), "utf8")).toBe("kept\ncapped\ncapped\n");
    // Only Claude Code reports a cost, which replaces the estimate.
    expect(resumed.usage.estimated).toBe(use === "claude" ? undefined : true);
    expect(resumed.requests[0].prompts.join()).toMatch(/The full context\..*The follow-up\./s);
    expect(resumed.usage).toMatchObject(resumed.served);

    const [root] = readdirSync(join(cli.confinement.home, "sessions"));
    const directory = join(cli.confinement.home, "sessions", root);
    for (const name of readdirSync(directory)) if (name !== "place") rmSync(join(directory, name), { recursive: true });
    const restarted = await cli.runScriptedTurn([DONE], { session: resumed.session });
    expect(restarted.answer).toEqual({ value: DONE.result });
    expect(restarted.requests.map(({ prompts }) => prompts)).toEqual([[expect.stringContaining(INITIAL_PROMPT)]]);
    expect(restarted.session?.id).not.toBe(resumed.session?.id);
    expect(restarted.usage).toMatchObject(restarted.served);
  });

  test("an invalid key and an exhausted account name the variable; overload is a rate limit; all report their usage", async () => {
    const cli = await createCliFixture(use);
    const quotaErrors = {
      claude: { status: 400, message: "Your credit balance is too low to access the Anthropic API." },
      gemini: { status: 429, message: "You exceeded your current quota.\nPlease retry in 1s.", code: "RequestsPerDay" },
      other: { status: 429, message: "You exceeded your current quota.", code: "insufficient_quota" },
    };
    const expectedFailure = { kind: "account", message: expect.stringContaining(`Check the key in ${cli.key}`) };
    const cases = [
      [{ status: 401, message: "No." }, expectedFailure],
      [Object(quotaErrors)[use] ?? quotaErrors.other, expectedFailure],
      [{ status: 429, message: "Rate limit reached.", headers: { "retry-after": "0" } }, { kind: "rate_limit" }],
    ];
    for (const [error, failure] of cases) {
      const turn = await cli.runScriptedTurn([{ shell: "true" }, error], { idleMs: 60_000 });
      expect(turn.answer).toMatchObject({ failure });
      expect(turn.usage).toMatchObject(turn.served);
      expect(turn.requests.length).toBeLessThan(8);
    }
  });

  test("an unknown model stops the run, and a bad request fails only the turn", async () => {
    const cli = await createCliFixture(use);
    const unknownModelError = { status: 404, message: "The model `scripted` does not exist.", code: "model_not_found" };
    const expectedFailure = { kind: "account", message: expect.stringContaining(`Correct the agent's "model"`) };
    expect((await cli.runScriptedTurn([unknownModelError])).answer).toEqual({ failure: expectedFailure });
    expect((await cli.runScriptedTurn([{ status: 400, message: "No." }])).answer).toMatchObject({
      failure: { kind: "crash" },
    });
  });
});
