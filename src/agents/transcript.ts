import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { createTail } from "../sandbox/output.ts";
import { redactSecrets } from "../sandbox/secrets.ts";

const HEAD_BYTES = 16 * 1024 * 1024;
const TAIL_BYTES = 256 * 1024;

/** Writes an agent's output to `file`, redacted. Keeps the first HEAD_BYTES and the last TAIL_BYTES. */
export function openTranscript(
  file: string,
  getSecrets: () => readonly string[],
): { add(lines: Buffer): void; close(): void } {
  const tail = createTail(TAIL_BYTES);
  let size = 0;
  const write = (text: string): void => {
    try {
      if (size === 0) mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, text, { mode: 0o600 });
    } catch {
      // A transcript write error must not fail a turn that is already paid for.
    }
  };
  return {
    add(lines) {
      if (size >= HEAD_BYTES) return tail.add(lines);
      write(redactSecrets(lines.toString(), getSecrets()));
      size += lines.length;
    },
    close() {
      if (size >= HEAD_BYTES) write(`${tail.text(getSecrets())}\n`);
    },
  };
}
