import type { Gateway } from "../gateway/gateway.ts";
import { confineProgram } from "../sandbox/confine.ts";
import type { Failure } from "../schema/results.ts";
import { UNKNOWN_USAGE } from "../schema/usage.ts";
import type { Board } from "./board.ts";
import type { AgentAnswer, Turn, TurnOutcome } from "./request.ts";
import { type AgentExit, getExitFailure, runAgentProgram } from "./run-program.ts";
import { applyPrice, normalizeUsage } from "./usage.ts";

const EXIT_CODE_NOT_FOUND = 127;

/** Runs one turn of the `command` agent: a program that reads a JSON object on stdin and prints JSON lines. */
export async function runCommandAgent(turn: Turn, gateway: Gateway, board: Board): Promise<TurnOutcome> {
  const { agent, role, stage, returns, purpose, attempt, prompt, schema } = turn;
  const program = confineProgram(["/bin/sh", "-c", agent.run ?? ""], turn.confinement, {
    gateway,
    allow: agent.env ?? [],
    set: { MUSTER_BOARD_URL: board.url, MUSTER_BOARD_KEY: board.key },
  });
  const input = JSON.stringify({ role, stage, returns, purpose, attempt, prompt, schema, item: turn.item });
  let usage = UNKNOWN_USAGE;
  let result: AgentAnswer | undefined;
  let error: Failure | undefined;
  const onEvent = (event: Record<string, unknown>): void => {
    if (event.usage) usage = normalizeUsage(Object(event.usage));
    if ("result" in event) result = { value: event.result };
    if (event.error) error = parseAgentError(event.error, event.retry_after);
    // A hand-off only lets dependents start earlier, so a rejected one does not fail the turn.
    if (typeof event.handoff === "string") board.tools.handoff?.(event.handoff).catch(() => {});
  };
  const onLog = (lines: Buffer): void => turn.onActivity(lines.toString("utf8", lines.lastIndexOf("\n", -2) + 1));
  const exit = await runAgentProgram(program, `${input}\n`, turn, { onEvent, onLog });
  const failure =
    (exit.stopped ? undefined : (error ?? detectMissingCommand(exit, turn))) ?? getExitFailure(exit, turn);
  const missingResult: Failure = {
    kind: "invalid",
    message: 'the agent ended without a line of the form {"result": …}',
  };
  return {
    answer: failure ? { failure } : (result ?? { failure: missingResult }),
    usage: applyPrice(usage, agent.price),
  };
}

function parseAgentError(error: unknown, retryAfterSeconds: unknown): Failure {
  const reason = [error, Object(error).message].find((each) => typeof each === "string") ?? "it gave no reason";
  const message = `the agent reported an error: ${reason}`;
  if (error !== "rate_limit") return { kind: "crash", message };
  const hasRetryAfter =
    typeof retryAfterSeconds === "number" && retryAfterSeconds >= 0 && Number.isFinite(retryAfterSeconds * 1000);
  return { kind: "rate_limit", message, ...(hasRetryAfter && { retry_after_ms: retryAfterSeconds * 1000 }) };
}

function detectMissingCommand({ code, log }: AgentExit, { role, confinement }: Turn): Failure | undefined {
  if (code !== EXIT_CODE_NOT_FOUND) return undefined;
  const hint = confinement.sandbox ? " In the sandbox, it must be in the repository or in a directory on PATH." : "";
  return { kind: "account", message: `The ${role}'s command was not found (${log}). Correct its "run".${hint}` };
}
