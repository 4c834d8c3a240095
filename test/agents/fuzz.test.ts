import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runTurn } from "../../src/agents/turn.ts";
import { getValidationErrors } from "../../src/schema/check.ts";
import { AgentSession, Failure } from "../../src/schema/results.ts";
import { Usage } from "../../src/schema/usage.ts";
import { createAgentFixture, createTestTurn, writeFixtureFiles } from "./support.ts";

const SESSION_ID = "11111111-2222-3333-4444-555555555555";
const tokens = { input_tokens: 9, output_tokens: 1 };

/** For each agent, the events of a successful turn, followed by an error event. */
const LINES = {
  claude: [
    { type: "system", subtype: "init", session_id: SESSION_ID },
    {
      type: "assistant",
      message: { id: "m", usage: tokens, content: [{ type: "tool_use", name: "Bash", input: {} }] },
    },
    { type: "result", subtype: "success", terminal_reason: "completed", structured_output: {}, total_cost_usd: 1 },
    { type: "result", subtype: "success", is_error: true, result: "No.", api_error_status: 429 },
  ],
  codex: [
    { type: "thread.started", thread_id: SESSION_ID },
    { type: "item.started", item: { type: "command_execution", command: "ls" } },
    { type: "item.completed", item: { type: "agent_message", text: "{}" } },
    { type: "turn.completed", usage: tokens },
    { type: "turn.failed", error: { message: "No." } },
  ],
  gemini: [
    { type: "init", session_id: SESSION_ID },
    { type: "message", role: "assistant", content: "{}" },
    { type: "result", status: "success", stats: { input_tokens: 9, cached: 1, total_tokens: 10 } },
    { type: "error", severity: "error", message: "No." },
  ],
  opencode: [
    { type: "text", sessionID: SESSION_ID, part: { text: "{}" } },
    { type: "step_finish", part: { reason: "stop", cost: 1, tokens: { input: 9, output: 1, cache: { read: 1 } } } },
    { type: "error", error: { name: "APIError", data: { message: "No.", statusCode: 429 } } },
  ],
  copilot: [
    { type: "assistant.message", data: { content: "{}", toolRequests: [] } },
    { type: "result", sessionId: SESSION_ID, exitCode: 0 },
    { type: "session.error", data: { message: "No.", statusCode: 429 } },
  ],
  command: [{ handoff: "Ready." }, { result: {}, usage: { input: 9 } }, { error: "rate_limit", retry_after: 30 }],
};

const listFields = (parent) =>
  Object.entries(parent).flatMap(([key, value]) => [
    [parent, key],
    ...(typeof value === "object" ? listFields(value) : []),
  ]);

test.each(Object.keys(LINES))(
  "with any value in any event field of %s, the turn's outcome matches the journal schemas",
  async (use) => {
    const fixture = createAgentFixture();
    fixture.confinement.env.PATH = `${fixture.root}/bin:/usr/bin:/bin`;
    writeFixtureFiles(fixture.root, { [`bin/${use}`]: "#!/bin/sh\ncat lines\n" });
    const invalidValues = fc.constantFrom(null, -1, 1e308, "", "7", true, [], [null], { toString: 1 });
    const property = fc.asyncProperty(fc.nat(), invalidValues, fc.boolean(), async (index, value, fails) => {
      const lines = structuredClone(LINES[use].slice(0, fails ? undefined : -1));
      const fields = lines.flatMap(listFields);
      const [parent, key] = fields[index % fields.length];
      parent[key] = value;
      writeFixtureFiles(fixture.worktree, { lines: `${lines.map((line) => JSON.stringify(line)).join("\n")}\n` });
      const { answer, usage, session } = await runTurn(
        createTestTurn(fixture, { agent: { use, model: "a/b", run: "cat lines" } }).turn,
      );
      expect(getValidationErrors(Usage, usage)).toEqual([]);
      if (session) expect(getValidationErrors(AgentSession, session)).toEqual([]);
      if ("failure" in answer)
        expect(getValidationErrors(Failure, JSON.parse(JSON.stringify(answer.failure)))).toEqual([]);
    });
    await fc.assert(property, { seed: Number(process.env.MUSTER_FUZZ_SEED ?? 1), numRuns: 60 });
  },
);
