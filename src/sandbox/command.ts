import type { Env } from "../util/env.ts";
import { stripEscapeSequences } from "../util/text.ts";
import { type Confinement, confineProgram } from "./confine.ts";
import { openProgramGateway } from "./network.ts";
import { createTail } from "./output.ts";
import { describeExit, runProcess } from "./process.ts";
import { redactSecrets } from "./secrets.ts";

interface CommandOptions {
  command: string;
  confinement: Confinement;
  /** Names of the variables to pass to the command. */
  allow: readonly string[];
  /** Variables to add to those. */
  set?: Env;
  timeoutMs: number;
  signal: AbortSignal;
  secrets: readonly string[];
}

const HEAD_BYTES = 8 * 1024 * 1024;
const TAIL_BYTES = 1024 * 1024;

/**
 * Runs `setup` or `verify`, confined. As in a workflow's `run`, it exits at the first failing line. `output` is
 * redacted, and limited to the first HEAD_BYTES and the last TAIL_BYTES.
 */
export async function runCommand(options: CommandOptions): Promise<{ passed: boolean; output: string }> {
  const { command, confinement, allow, set, timeoutMs, signal, secrets } = options;
  const head: Buffer[] = [];
  const tail = createTail(TAIL_BYTES);
  let size = 0;
  const onLines = (lines: Buffer): void => {
    size += lines.length;
    if (size <= HEAD_BYTES) head.push(lines);
    else tail.add(lines);
  };
  const argv = ["/bin/sh", "-ec", `exec 2>&1; ${command}`];
  await using gateway = await openProgramGateway(confinement, allow);
  const program = confineProgram(argv, confinement, { gateway, allow, set, persistHome: true });
  const exit = await runProcess(program, { timeoutMs, signal, onLines });
  const passed = exit.code === 0 && exit.stopped === null;
  if (!passed) onLines(Buffer.from(`[the command ${describeExit(exit, options)}]\n`));
  const text = redactSecrets(Buffer.concat(head).toString(), secrets) + tail.text(secrets);
  // Redact again: ANSI codes inside a secret would have hidden it from the first redaction.
  return { passed, output: redactSecrets(stripEscapeSequences(text), secrets).trimEnd() };
}
