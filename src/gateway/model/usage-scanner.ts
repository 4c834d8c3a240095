// Extracts the usage and the model's name from a response as it streams. Memory does not grow with a line or an event.
type JsonObject = Record<string, unknown>;

export interface ScannedResponse {
  model?: string;
  /** All usage objects merged. The counts are cumulative in every protocol, so the largest of each is kept. */
  usage?: JsonObject;
  /** The number of top-level JSON objects after the last one with usage. */
  uncountedEvents: number;
}

const [QUOTE, BACKSLASH, COLON, COMMA, OPEN_BRACE, CLOSE_BRACE, LINE_FEED] = Buffer.from('"\\:,{}\n');
const MAX_KEY_BYTES = 16;
const MAX_VALUE_BYTES = 64 * 1024;
const CAPTURED_KEYS = new Set(["usage", "usageMetadata", "model", "modelVersion"]);
/** Only these objects of an event are searched. Deeper ones contain what the model wrote, such as a tool's input. */
const ENVELOPE_KEYS = new Set(["message", "response"]);

function mergeCounts(previous: unknown, next: unknown, depth = 0): unknown {
  if (typeof next === "number") return typeof previous === "number" ? Math.max(previous, next) : next;
  if (typeof next !== "object" || next === null || Array.isArray(next) || depth > 1) return previous;
  const entries = Object.entries(next).map(([key, value]) => [
    key,
    mergeCounts(Object(previous)[key], value, depth + 1),
  ]);
  const merged = { ...Object(previous), ...Object.fromEntries(entries) };
  return JSON.stringify(merged).length <= MAX_VALUE_BYTES ? merged : previous;
}

/** Accepts server-sent events, one JSON object, or an array of objects. Text outside any object is ignored. */
export function createUsageScanner(): { write(chunk: Uint8Array): void; result: ScannedResponse } {
  const result: ScannedResponse = { uncountedEvents: 0 };
  const keyBytes = Buffer.allocUnsafe(MAX_KEY_BYTES);
  const valueBytes = Buffer.allocUnsafe(MAX_VALUE_BYTES);
  let [depth, keyLength, valueLength] = [0, 0, 0];
  let [isInString, isEscaped, isInEnvelope] = [false, false, false];
  let capture: { key: string; depth: number } | null = null;

  function storeValue(key: string): void {
    if (valueLength > MAX_VALUE_BYTES) return;
    try {
      const value: unknown = JSON.parse(valueBytes.toString("utf8", 0, valueLength));
      if (!value) return;
      if (key.startsWith("usage"))
        Object.assign(result, { usage: mergeCounts(result.usage, value), uncountedEvents: 0 });
      else if (typeof value === "string") result.model = value;
    } catch {
      // The response is then treated as one without this value.
    }
  }

  function readKey(): void {
    const key = keyLength <= MAX_KEY_BYTES ? keyBytes.toString("latin1", 0, keyLength) : "";
    if (depth === 1) isInEnvelope = ENVELOPE_KEYS.has(key);
    if (CAPTURED_KEYS.has(key)) [capture, valueLength] = [{ key, depth }, 0];
  }

  function write(chunk: Uint8Array): void {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index] as number;
      if (capture && !isInString && depth === capture.depth && (byte === COMMA || byte === CLOSE_BRACE)) {
        storeValue(capture.key);
        capture = null;
      }
      // A write past the end of a buffer is ignored.
      if (capture) valueBytes[valueLength++] = byte;
      if (isInString) {
        // JSON has no line feed in a string, so the event is malformed. The next one starts afresh.
        if (byte === LINE_FEED) [depth, isInString, capture] = [0, false, null];
        else if (byte === QUOTE && !isEscaped) isInString = false;
        else if (keyLength <= MAX_KEY_BYTES) keyBytes[keyLength++] = byte;
        isEscaped = isInString && !isEscaped && byte === BACKSLASH;
      } else if (byte === OPEN_BRACE) {
        if (depth++ === 0) result.uncountedEvents++;
      } else if (depth === 0) continue;
      else if (byte === CLOSE_BRACE) depth--;
      else if (byte === QUOTE) {
        isInString = true;
        keyLength = 0;
      } else if (byte === COLON && !capture && (depth === 1 || (depth === 2 && isInEnvelope))) readKey();
    }
  }

  return { write, result };
}
