import { isUtf8 } from "node:buffer";
import { closest, distance } from "fastest-levenshtein";
import { InputError } from "./errors.ts";
import { stripEscapeSequences, truncateWithEllipsis } from "./text.ts";

// Normalization sorts a run of combining marks in quadratic time. An invisible grapheme joiner splits the run.
const LONG_RUN_OF_MARKS = /\p{M}{30}(?=\p{M})/gu;

/** Decodes `bytes` as UTF-8, normalizing line endings and stripping the byte-order mark and ANSI escape codes. */
export function decodeText(bytes: Uint8Array, file: string, maxBytes: number): string {
  if (bytes.length > maxBytes) {
    throw new InputError(`${file}:1:1: it is larger than the limit of ${maxBytes / 1024} KiB. Split it or shorten it.`);
  }
  const text = new TextDecoder().decode(bytes);
  const invalidIndex = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (invalidIndex === -1) return normalizeText(stripEscapeSequences(text));
  const line = text.slice(0, invalidIndex).split(/\r\n?|\n/).length;
  throw new InputError(`${file}:${line}:1: this is not UTF-8 text. Save the file as UTF-8.`);
}

/** Normalizes line endings, Unicode spaces and composition (NFC), and removes zero-width spaces. */
export function normalizeText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00A0\u2000-\u200A\u202F]/g, " ")
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(LONG_RUN_OF_MARKS, "$&\u034F")
    .normalize("NFC");
}

/** Converts full-width letters, digits and punctuation to ASCII. */
export function normalizeFullWidth(text: string): string {
  return text.replace(/[\uFF01-\uFF5E]+/g, (fullWidth) => fullWidth.normalize("NFKC"));
}

/** Truncates `text` to 100 characters for an error message. */
export function truncateValue(text: string): string {
  return truncateWithEllipsis(text, 100);
}

/** Returns a hint with the closest match for `word` in `allowed`, or with all of `allowed` if none is close. */
export function suggestAlternative(word: string, allowed: readonly string[]): string {
  const input = truncateValue(word).toLowerCase();
  const closestMatch = allowed.length > 0 ? closest(input, allowed) : "";
  const isClose =
    closestMatch !== "" &&
    distance(input, closestMatch) <= Math.min(Math.max(2, closestMatch.length / 3), input.length - 1);
  return isClose ? `Did you mean "${closestMatch}"?` : `Use one of: ${allowed.join(", ")}.`;
}
