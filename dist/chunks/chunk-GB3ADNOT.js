import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  escapeWorkflowCommands,
  stripControlCharacters
} from "./chunk-5SWPIDPY.js";

// src/cli/terminal.ts
var EXIT = { done: 0, failed: 1, badInput: 2, needsPerson: 3 };
function hasColor(stream) {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR === void 0 ? stream.isTTY === true && TERM !== "dumb" : FORCE_COLOR !== "0";
}
function supportsLivePanel(stream) {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}
function printLine(text) {
  process.stdout.write(`${text}
`);
}
var hasPrintedJson = false;
function printJson(value) {
  if (hasPrintedJson) return;
  hasPrintedJson = true;
  printLine(JSON.stringify(value, null, 2));
}
function printWarning(text) {
  process.stderr.write(`${escapeWorkflowCommands(stripControlCharacters(text))}
`);
}

export {
  EXIT,
  hasColor,
  supportsLivePanel,
  printLine,
  printJson,
  printWarning
};
