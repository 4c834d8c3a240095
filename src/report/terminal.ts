import { styleText } from "node:util";
import truncate from "cli-truncate";
import stringWidth from "string-width";
import { escapeWorkflowCommands, stripControlCharacters } from "../util/text.ts";
import type { Tone } from "./display-text.ts";

export type TextStyles = Record<Tone | "bold" | "plain", (text: string) => string>;

export interface TerminalOptions {
  color: boolean;
  /** Undefined for a pipe, where nothing is truncated or wrapped. */
  columns?: number | undefined;
}

export function createTextStyles(color: boolean): TextStyles {
  // The caller has already derived `color` from its own stream, which need not be stdout.
  const createStyle = (format: Parameters<typeof styleText>[0]): TextStyles["plain"] =>
    color ? (text) => styleText(format, text, { validateStream: false }) : String;
  return {
    idle: createStyle("gray"),
    busy: createStyle("cyan"),
    review: createStyle("yellow"),
    good: createStyle("green"),
    merged: createStyle("magenta"),
    warn: createStyle("yellow"),
    bad: createStyle("red"),
    bold: createStyle("bold"),
    plain: String,
  };
}

/**
 * Has a fast path for ASCII and muster's own symbols, which are one column wide, because measuring graphemes is slow.
 */
function getDisplayWidth(text: string): number {
  return /^[ -~·–≥…→]*$/.test(text) ? text.length : stringWidth(text);
}

export function truncateToWidth(text: string, columns: number): string {
  return columns === Infinity || getDisplayWidth(text) <= columns ? text : truncate(text, Math.max(columns, 1));
}

/** Pads or truncates `text` to exactly `columns` columns. */
export function padToWidth(text: string, columns: number, alignment: "left" | "right" = "left"): string {
  const truncated = truncateToWidth(text, columns);
  const padding = " ".repeat(Math.max(columns - getDisplayWidth(truncated), 0));
  return alignment === "left" ? truncated + padding : padding + truncated;
}

export function getMaxDisplayWidth(texts: readonly string[]): number {
  return texts.reduce((max, text) => Math.max(max, getDisplayWidth(text)), 0);
}

/** Aligns rows of single-line cells. Columns from index `firstNumericColumn` on are right-aligned. */
export function formatColumns(rows: readonly string[][], firstNumericColumn = Infinity): string[] {
  const widths = (rows[0] ?? []).map((_, column) => getMaxDisplayWidth(rows.map((row) => row[column] ?? "")));
  const padCell = (cell: string, column: number): string =>
    padToWidth(cell, widths[column] ?? 0, column < firstNumericColumn ? "left" : "right");
  return rows.map((row) => row.map(padCell).join("  ").trimEnd());
}

/** Prefixes each line of untrusted `text` with a bar, so that it cannot be mistaken for muster's output. */
export function formatTerminalQuote(text: string, indent = "  "): string[] {
  return stripControlCharacters(text)
    .trim()
    .split("\n")
    .map((line) => `${indent}│ ${line}`.trimEnd());
}

/** Joins `lines` and escapes Actions workflow commands. */
export function joinTerminalLines(lines: readonly string[]): string {
  return escapeWorkflowCommands(lines.join("\n"));
}
