import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/util/limits.ts
var LIMITS = {
  items: 5e3,
  definitionBytes: 256 * 1024,
  planBytes: 4 * 1024 * 1024,
  planLines: 1e5,
  dependencies: 1e5,
  nesting: 32,
  stages: 500,
  /** Total across nested loops. */
  rounds: 1e4,
  yamlAliases: 100,
  yamlTokens: 2e4,
  promptTags: 500,
  /** Counted inside a prompt's tags. */
  promptWords: 2e3,
  promptMs: 5e3,
  /** Time limit of the trial render during validation, with empty variables. */
  trialMs: 400,
  promptCharacters: 4 * 1024 * 1024,
  lineBytes: 8 * 1024 * 1024,
  resultBytes: 2 * 1024 * 1024
};

export {
  LIMITS
};
