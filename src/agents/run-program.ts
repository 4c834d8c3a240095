import type { Program } from "../sandbox/confine.ts";
import { createLineBuffer, createTail } from "../sandbox/output.ts";
import { describeExit, type Exit, runProcess } from "../sandbox/process.ts";
import { SERVICE_FAILURE_EXIT_CODE } from "../sandbox/services.ts";
import type { Failure } from "../schema/results.ts";
import { parseJsonObject } from "./files.ts";
import type { Turn } from "./request.ts";
import { openTranscript } from "./transcript.ts";

export interface AgentExit extends Exit {
  /** The tail of the non-event output, redacted. */
  log: string;
  /** True if a required service did not start, so that the program never ran. */
  isServiceFailure: boolean;
}

const NEWLINE = 10;
const BRACE = 123;

export interface OutputListener {
  /** Called for each stdout line that is a JSON object. */
  onEvent(event: Record<string, unknown>): void;
  /** Called with blocks of all other lines. */
  onLog(lines: Buffer): void;
  /** See `Adapter.getStreamChunk`. */
  getStreamChunk?(event: never): unknown;
}

/** Runs an agent's program and writes its transcript. */
export async function runAgentProgram(
  program: Program,
  input: string,
  turn: Turn,
  listener: OutputListener,
): Promise<AgentExit> {
  const transcript = openTranscript(turn.transcript, () => turn.secrets);
  const log = createTail(1000);
  const pendingOutput: Buffer[] = [];
  const flush = (): void => transcript.add(Buffer.concat(pendingOutput.splice(0)));
  // A secret split across chunks cannot be redacted, so chunks are joined into one line, JSON-escaped as in their
  // events.
  const chunkBuffer = createLineBuffer((line) => pendingOutput.push(line));
  let hasStdout = false;
  const onLines = (lines: Buffer, stream: string): void => {
    hasStdout ||= stream === "stdout";
    for (const { bytes, event } of stream === "stdout" ? splitEvents(lines) : [{ bytes: lines }]) {
      const chunk = event && tryParse(() => listener.getStreamChunk?.(event as never));
      if (typeof chunk === "string") chunkBuffer.write(Buffer.from(JSON.stringify(chunk).slice(1, -1)));
      else {
        if (event) chunkBuffer.end();
        pendingOutput.push(bytes);
      }
      if (event) tryParse(() => listener.onEvent(event));
      else {
        log.add(bytes);
        tryParse(() => listener.onLog(bytes));
      }
    }
    if (pendingOutput.length > 0) flush();
  };
  const { timeoutMs, idleMs, signal } = turn;
  const exit = await runProcess(program, { input, timeoutMs, idleMs, signal, onLines });
  chunkBuffer.end();
  flush();
  transcript.close();
  const { services } = turn.confinement;
  // The starter prints only to stderr.
  const isServiceFailure = services !== undefined && exit.code === SERVICE_FAILURE_EXIT_CODE && !hasStdout;
  return { ...exit, log: log.text(turn.secrets), isServiceFailure };
}

/**
 * Splits `lines` into JSON events and the text between them. Searching for "{" skips large non-JSON output without
 * decoding it.
 */
function splitEvents(lines: Buffer): { bytes: Buffer; event?: Record<string, unknown> }[] {
  const parts = [];
  let consumedBytes = 0;
  let braceIndex = lines.indexOf(BRACE);
  while (braceIndex >= 0) {
    const [start, end] = [lines.lastIndexOf(NEWLINE, braceIndex) + 1, lines.indexOf(NEWLINE, braceIndex) + 1];
    const event = parseJsonObject(lines.toString("utf8", start, end));
    if (event) {
      parts.push({ bytes: lines.subarray(consumedBytes, start) }, { bytes: lines.subarray(start, end), event });
      consumedBytes = end;
    }
    braceIndex = lines.indexOf(BRACE, end);
  }
  return [...parts, { bytes: lines.subarray(consumedBytes) }].filter(({ bytes }) => bytes.length > 0);
}

export function tryParse<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    // A line with an unexpected shape is ignored. If it was a required event, the turn fails for its absence.
    return undefined;
  }
}

/** Returns the failure if muster stopped the program or its exit code is not 0. */
export function getExitFailure(exit: AgentExit, turn: Turn): Failure | undefined {
  const message = `the agent ${describeExit(exit, turn)}`;
  if (exit.stopped === "aborted") return { kind: "interrupted", message };
  if (exit.stopped) {
    const limit = exit.stopped === "idle" ? "idle_timeout" : "turn_timeout";
    return { kind: "timeout", message: `${message} (limits.${limit})` };
  }
  if (exit.code === 0) return undefined;
  if (exit.isServiceFailure) return { kind: "setup", message: exit.log };
  return { kind: "crash", message: exit.log ? `${message}: ${exit.log}` : message };
}
