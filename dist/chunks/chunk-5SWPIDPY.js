import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/util/text.ts
import { stripVTControlCharacters } from "node:util";
var OSC_INTRODUCER = "\x1B]";
var OSC_TERMINATORS = ["\x07", "\x1B\\", "\x9C"];
var OVERLONG_SEQUENCE_INTRODUCER = /[\u001B\u009B](?=[[\]()#;:?\d]{256})/g;
function stripEscapeSequences(input) {
  const text = input.replace(OVERLONG_SEQUENCE_INTRODUCER, "\uFFFD");
  const lastTerminatorIndex = Math.max(...OSC_TERMINATORS.map((terminator) => text.lastIndexOf(terminator)));
  const unclosedIndex = text.indexOf(OSC_INTRODUCER, lastTerminatorIndex);
  if (unclosedIndex === -1) return stripVTControlCharacters(text);
  const parts = [text.slice(0, unclosedIndex), ...text.slice(unclosedIndex).split(OSC_INTRODUCER)];
  return parts.map((part) => stripVTControlCharacters(part)).join("");
}
function stripControlCharacters(text) {
  return stripEscapeSequences(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, "");
}
function truncateWithEllipsis(text, maxLength) {
  return text.length <= maxLength ? text : `${takeTextPrefix(text, maxLength - 1).trimEnd()}\u2026`;
}
function takeTextPrefix(text, maxLength) {
  return text.slice(0, Math.max(maxLength, 0)).replace(/[\uD800-\uDBFF]$/, "");
}
function toSingleLine(text, maxLength = Infinity) {
  return truncateWithEllipsis(stripControlCharacters(text).replace(/\s+/g, " ").trim(), maxLength);
}
function escapeWorkflowCommands(text) {
  return text.replaceAll("##[", "## [").replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, "$1: ");
}

export {
  stripEscapeSequences,
  stripControlCharacters,
  truncateWithEllipsis,
  takeTextPrefix,
  toSingleLine,
  escapeWorkflowCommands
};
