import { escapeWorkflowCommands, stripControlCharacters } from "../util/text.ts";

export const EXIT = { done: 0, failed: 1, badInput: 2, needsPerson: 3 } as const;

export function hasColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === undefined ? stream.isTTY === true && TERM !== "dumb" : FORCE_COLOR !== "0";
}

export function supportsLivePanel(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function printLine(text: string): void {
  process.stdout.write(`${text}\n`);
}

let hasPrintedJson = false;

/**
 * Prints only the first document, so that standard output stays valid JSON. A later error goes only to standard error.
 */
export function printJson(value: unknown): void {
  if (hasPrintedJson) return;
  hasPrintedJson = true;
  printLine(JSON.stringify(value, null, 2));
}

/**
 * Sanitizes `text`, which may come from an agent, so that it cannot move the cursor or issue an Actions workflow
 * command.
 */
export function printWarning(text: string): void {
  process.stderr.write(`${escapeWorkflowCommands(stripControlCharacters(text))}\n`);
}
