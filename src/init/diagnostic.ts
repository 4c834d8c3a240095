import { createTextStyles } from "../report/terminal.ts";
import { escapeWorkflowCommands, stripControlCharacters } from "../util/text.ts";

/** One result of `muster doctor`. `warn` means that the state may be intentional, or could not be checked. */
export type Diagnostic = { topic: string; text: string } & (
  | { status: "ok" }
  | { status: "warn" | "fail"; hint: string }
);

const STATUS_STYLES = { ok: ["✓", "good"], warn: ["!", "warn"], fail: ["✗", "bad"] } as const;
const INDENT = " ".repeat(14);

export const createPass = (topic: string, text: string): Diagnostic => ({ status: "ok", topic, text });
export const createWarning = (topic: string, text: string, hint: string): Diagnostic => ({
  status: "warn",
  topic,
  text,
  hint,
});
export const createFailure = (topic: string, text: string, hint: string): Diagnostic => ({
  status: "fail",
  topic,
  text,
  hint,
});

export function formatDiagnostic(diagnostic: Diagnostic, color: boolean): string {
  const paint = createTextStyles(color);
  const [symbol, tone] = STATUS_STYLES[diagnostic.status];
  const indentText = (text: string): string =>
    stripControlCharacters(text)
      .trim()
      .replace(/\n(?=.)/g, `\n${INDENT}`);
  const hint = diagnostic.status === "ok" ? "" : `\n${INDENT}${paint[tone]("→")} ${indentText(diagnostic.hint)}`;
  return escapeWorkflowCommands(
    `${paint[tone](symbol)} ${paint.bold(diagnostic.topic.padEnd(11))} ${indentText(diagnostic.text)}${hint}\n`,
  );
}
