import type { Readable } from "node:stream";

/** Consumes everything that `stream` has buffered. One call of `read()` returns only one chunk. */
export function readBufferedText(stream: Readable): string {
  const chunks: Buffer[] = [];
  for (let chunk = stream.read(); chunk !== null; chunk = stream.read()) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}
