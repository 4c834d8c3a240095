import { LIMITS } from "../util/limits.ts";
import { redactSecrets } from "./secrets.ts";

const NEWLINE = 10;
const LONG_LINE_NOTICE = `[a line of more than ${LIMITS.lineBytes} bytes was left out]\n`;

/** Converts stream chunks into blocks of complete lines. Buffers at most one line of up to `LIMITS.lineBytes`. */
export function createLineBuffer(onLines: (lines: Buffer) => void): { write(chunk: Buffer): void; end(): void } {
  let fragments: Buffer[] = [];
  let size = 0;
  const bufferFragment = (fragment: Buffer): void => {
    size += fragment.length;
    if (size > LIMITS.lineBytes) fragments = [];
    else if (fragment.length > 0) fragments.push(fragment);
  };
  const write = (chunk: Buffer): void => {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    const start = size > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
    if (start > 0) {
      bufferFragment(chunk.subarray(0, start));
      onLines(size > LIMITS.lineBytes ? Buffer.from(LONG_LINE_NOTICE) : Buffer.concat(fragments));
      [fragments, size] = [[], 0];
    }
    if (end > start) onLines(chunk.subarray(start, end));
    bufferFragment(chunk.subarray(end));
  };
  return { write, end: () => (size > 0 ? write(Buffer.from("\n")) : undefined) };
}

export interface Tail {
  add(lines: Buffer): void;
  text(secrets: readonly string[]): string;
}

/**
 * Keeps the last `maxBytes` of output. Only complete lines are dropped before redaction, so that no secret is split.
 */
export function createTail(maxBytes: number): Tail {
  const blocks: Buffer[] = [];
  let size = 0;
  let isTruncated = false;
  return {
    add(lines) {
      blocks.push(lines);
      size += lines.length;
      while (size - (blocks[0]?.length ?? 0) >= maxBytes) {
        size -= blocks.shift()?.length ?? 0;
        isTruncated = true;
      }
    },
    text(secrets) {
      const redacted = Buffer.from(redactSecrets(Buffer.concat(blocks).toString(), secrets));
      if (!isTruncated && redacted.length <= maxBytes) return redacted.toString().trimEnd();
      const notice = "[earlier output was left out]\n";
      const end = redacted.subarray(notice.length - maxBytes).toString();
      return notice + end.replace(/^[^\n]*\n(?=.)|^\uFFFD+/s, "").trimEnd();
    },
  };
}
