/** Input that exceeds these limits is rejected. docs/definition.md lists them. */
export const LIMITS = {
  items: 5000,
  definitionBytes: 256 * 1024,
  planBytes: 4 * 1024 * 1024,
  planLines: 100_000,
  dependencies: 100_000,
  nesting: 32,
  stages: 500,
  /** Total across nested loops. */
  rounds: 10_000,
  yamlAliases: 100,
  yamlTokens: 20_000,
  promptTags: 500,
  /** Counted inside a prompt's tags. */
  promptWords: 2000,
  promptMs: 5000,
  /** Time limit of the trial render during validation, with empty variables. */
  trialMs: 400,
  promptCharacters: 4 * 1024 * 1024,
  lineBytes: 8 * 1024 * 1024,
  resultBytes: 2 * 1024 * 1024,
} as const;
