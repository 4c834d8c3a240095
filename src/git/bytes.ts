// Git's paths are bytes, and need not be UTF-8. A byte that is not part of a valid sequence is represented by the lone
// surrogate U+DC00 + byte, so that encoding restores it.
import { isUtf8 } from "node:buffer";

const ESCAPE_OFFSET = 0xdc00;
const ESCAPED_BYTE = /([\uDC80-\uDCFF])/u;

export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xFF]+/g, (run) => decodeNonAscii(Buffer.from(run, "latin1")));
}

function decodeNonAscii(bytes: Buffer): string {
  let text = "";
  for (let offset = 0; offset < bytes.length;) {
    const length = [2, 3, 4].find((each) => isUtf8(bytes.subarray(offset, offset + each)));
    text += length
      ? bytes.toString("utf8", offset, offset + length)
      : String.fromCharCode(ESCAPE_OFFSET + bytes.readUInt8(offset));
    offset += length ?? 1;
  }
  return text;
}

/** The inverse of `decodeBytes`. Pass a path from git through it before using it in a file system call. */
export function encodeBytes(text: string): Buffer {
  if (text.isWellFormed()) return Buffer.from(text);
  const parts = text.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_OFFSET))),
  );
}
