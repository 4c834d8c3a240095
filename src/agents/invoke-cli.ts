import type { Program } from "../sandbox/confine.ts";
import { redactSecrets } from "../sandbox/secrets.ts";
import type { Failure } from "../schema/results.ts";
import { countTokens, UNKNOWN_USAGE } from "../schema/usage.ts";
import type { Adapter, ParsedOutput, ProviderError } from "./adapters/adapter.ts";
import { parseJsonObject } from "./files.ts";
import { maskFiles, unmaskFiles } from "./mask.ts";
import type { MeteredModel } from "./metered-model.ts";
import { classifyProviderError, createProviderFailure, shouldAbortRetries } from "./provider-errors.ts";
import type { AgentAnswer, Turn } from "./request.ts";
import { type AgentExit, getExitFailure, runAgentProgram, tryParse } from "./run-program.ts";

export interface InvocationResult {
  answer: AgentAnswer;
  parsed: ParsedOutput;
  /** True if the session to resume no longer exists or is unusable. */
  sessionLost: boolean;
}

/** Grace period for a CLI to write its token usage to disk before it is killed. */
const FLUSH_MS = 1000;
/** Lets a CLI whose last response reached the cap exit with its result. */
const CAP_GRACE_MS = 2000;
const MAX_STORED_RETRIES = 10;

/** Runs a CLI once and parses its output. */
export async function invokeCli(
  adapter: Adapter,
  program: Program,
  turn: Turn,
  {
    input,
    session,
    configDirectory,
    resume,
    onUsage,
  }: { input: string; session?: string; configDirectory: string; resume?: string } & Pick<MeteredModel, "onUsage">,
): Promise<InvocationResult> {
  const parsed: ParsedOutput = { session, usage: UNKNOWN_USAGE, retries: [] };
  const startedAt = new Date().toISOString();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const isDifferentSession = (): boolean => resume !== undefined && (parsed.session ?? resume) !== resume;
  let abortTimer: NodeJS.Timeout | undefined;
  let masked = true;
  let answered = false;
  const runParser = (parse: () => void): void => {
    Object.assign(parsed, { answered: false, activity: undefined });
    tryParse(parse);
    sanitizeParsedOutput(parsed);
    if (parsed.answered) {
      clearTimeout(abortTimer);
      [answered, parsed.retries, abortTimer] = [true, [], undefined];
    }
    parsed.retries = parsed.retries.slice(-MAX_STORED_RETRIES);
    if (parsed.activity) turn.onActivity(parsed.activity);
    if (isDifferentSession()) abort();
    if (shouldAbortRetries(parsed.retries)) abortTimer ??= setTimeout(abort, FLUSH_MS);
  };
  const reportUsage = async (): Promise<void> => {
    // Some CLIs write their usage only to disk until they exit.
    const snapshot = { ...parsed, error: undefined };
    tryParse(() => adapter.finalizeOutput?.(snapshot, { configDirectory, startedAt, code: null }));
    if (!(await onUsage?.(snapshot.usage, parsed.model))) setTimeout(abort, CAP_GRACE_MS).unref();
  };
  const onEvent = (event: Record<string, unknown>): void => {
    if (masked) unmaskFiles(turn.confinement);
    masked = false;
    const previousTokens = countTokens(parsed.usage);
    runParser(() => adapter.parseEvent(event as never, parsed));
    if (onUsage && (parsed.activity || countTokens(parsed.usage) !== previousTokens)) void reportUsage();
  };
  const onLog = (lines: Buffer): void => {
    if (!adapter.parseLogLine) return;
    for (const line of lines.toString().split("\n")) runParser(() => adapter.parseLogLine?.(line, parsed));
  };

  if (turn.signal.aborted) abort();
  turn.signal.addEventListener("abort", abort);
  maskFiles(turn.confinement, adapter.maskedPaths ?? []);
  const listener = { onEvent, onLog, getStreamChunk: adapter.getStreamChunk };
  const exit = await runAgentProgram(program, input, { ...turn, signal: controller.signal }, listener).finally(() => {
    turn.signal.removeEventListener("abort", abort);
    clearTimeout(abortTimer);
    unmaskFiles(turn.confinement);
  });
  tryParse(() => adapter.finalizeOutput?.(parsed, { configDirectory, startedAt, code: exit.code }));
  parsed.answered = answered;

  const failure = determineFailure(parsed, exit, adapter, turn);
  const sessionLost = isDifferentSession() || (resume !== undefined && !answered && failure?.kind === "crash");
  return { answer: failure ? { failure } : extractAnswer(parsed, turn), parsed, sessionLost };
}

/** Clears fields of the wrong type: adapters copy values from the CLI's output without validation. */
function sanitizeParsedOutput(parsed: ParsedOutput): void {
  for (const key of ["session", "model", "activity", "text"] as const)
    if (typeof parsed[key] !== "string") parsed[key] = undefined;
  for (const error of [parsed.error ?? [], parsed.retries].flat()) {
    if (typeof error.message !== "string") error.message = "it gave no reason";
    for (const key of ["status", "retryAfterMs"] as const) if (!Number.isFinite(error[key])) error[key] = undefined;
  }
}

/** Returns undefined only if the exit code, the error flags and the completion event all indicate success. */
function determineFailure(parsed: ParsedOutput, exit: AgentExit, adapter: Adapter, turn: Turn): Failure | undefined {
  const toFailure = (error: ProviderError): Failure => {
    // Redact before truncation, which could otherwise leave part of a secret.
    const message = redactSecrets(error.message, turn.secrets);
    return createProviderFailure({ ...error, message }, adapter, turn.agent, turn.confinement.env);
  };
  const exitFailure = getExitFailure(exit, turn);
  if (exitFailure && (turn.signal.aborted || exit.isServiceFailure)) return exitFailure;
  const retry = parsed.retries.findLast((each) => classifyProviderError(each) !== "crash");
  if (parsed.error) return toFailure(retry && classifyProviderError(parsed.error) === "crash" ? retry : parsed.error);
  if (exitFailure && retry) return toFailure(retry);
  // A CLI without a login reports that on stderr, before any event.
  const logError = { message: exit.log };
  if (exitFailure?.kind === "crash" && !parsed.answered && classifyProviderError(logError) === "account")
    return toFailure(logError);
  if (exitFailure || parsed.completed) return exitFailure;
  return { kind: "crash", message: `${turn.agent.use} ended without finishing its turn. ${exit.log}`.trim() };
}

function extractAnswer({ value, text }: ParsedOutput, { returns }: Turn): AgentAnswer {
  const trimmedText = (text ?? "").trim();
  const result = returns === "text" ? trimmedText : (value ?? extractJsonObject(trimmedText));
  if (result) return { value: result };
  const message = returns === "text" ? "the last message was empty" : "the last message held no JSON object";
  return { failure: { kind: "invalid", message } };
}

/** Extracts the JSON object from `text`. Models add prose or a code fence around it regardless of the prompt. */
function extractJsonObject(text: string): object | undefined {
  const end = text.lastIndexOf("}") + 1;
  const starts = [text.indexOf("{"), text.lastIndexOf("\n{", end)];
  return starts.map((start) => parseJsonObject(text.slice(Math.max(start, 0), end))).find(Boolean);
}
