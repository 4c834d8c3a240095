import { openProgramGateway } from "../sandbox/network.ts";
import { redactSecrets } from "../sandbox/secrets.ts";
import type { Agent } from "../schema/definition.ts";
import { LIMITS } from "../util/limits.ts";
import { isCli } from "./adapters/index.ts";
import { openBoard } from "./board.ts";
import { runCli } from "./cli.ts";
import { runCommandAgent } from "./command.ts";
import { getModelAccess } from "./model-access.ts";
import type { AgentAnswer, Turn, TurnOutcome } from "./request.ts";

const MAX_MESSAGE_LENGTH = 2000;
const MAX_ACTIVITY_LENGTH = 200;

/** Runs one turn of one agent. Agent errors are returned as `answer.failure`, never thrown. */
export async function runTurn(request: Turn): Promise<TurnOutcome> {
  const secrets = [...request.secrets];
  const { agent, confinement } = request;
  const modelAccess = getModelAccess(agent, confinement.env);
  await using gateway = await openProgramGateway(confinement, agent.env ?? [], modelAccess.directUrls);
  await using board = await openBoard(gateway, request.board, () => secrets);
  secrets.push(board.key, ...(gateway.secret ? [gateway.secret] : []));
  const onActivity = (text: string): void => {
    const redactedText = redactSecrets(text, secrets).slice(0, MAX_ACTIVITY_LENGTH);
    const line = redactedText.replace(/[\s\p{Cc}]+/gu, " ").trim();
    if (line) request.onActivity(line);
  };
  const turn = { ...request, secrets, onActivity };
  const { use } = turn.agent;
  const outcome = isCli(use)
    ? await runCli(use, turn, { gateway, board, modelAccess }, (newSecrets) => secrets.push(...newSecrets))
    : await runCommandAgent(turn, gateway, board);
  return { ...outcome, answer: sanitizeAnswer(outcome.answer, secrets) };
}

/** Returns true if the prompt for `agent` should describe the board tools. */
export function hasBoardTools(agent: Agent): boolean {
  return isCli(agent.use);
}

/** Returns true if every turn of `agent` has a known or estimated cost, so that the `usd` limit is enforceable. */
export function canReportCost(agent: Agent): boolean {
  return agent.price !== undefined || isCli(agent.use);
}

function sanitizeAnswer(answer: AgentAnswer, secrets: readonly string[]): AgentAnswer {
  if ("failure" in answer) {
    const message = redactSecrets(answer.failure.message, secrets).slice(0, MAX_MESSAGE_LENGTH);
    return { failure: { ...answer.failure, message } };
  }
  const redactValue = (value: unknown, depth: number): unknown => {
    if (typeof value === "string") return redactSecrets(value, secrets);
    if (typeof value !== "object" || value === null) return value;
    // No schema is this deep, so the result fails validation with or without the truncation.
    if (depth > LIMITS.nesting) return null;
    if (Array.isArray(value)) return value.map((each) => redactValue(each, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [redactValue(key, 0), redactValue(each, depth + 1)]),
    );
  };
  const value = redactValue(answer.value, 0);
  if (Buffer.byteLength(JSON.stringify(value)) <= LIMITS.resultBytes) return { value };
  return { failure: { kind: "invalid", message: `the result is larger than ${LIMITS.resultBytes} bytes` } };
}
