import type { Agent } from "../../schema/definition.ts";
import type { Failure } from "../../schema/results.ts";
import type { Usage } from "../../schema/usage.ts";
import type { Env } from "../../util/env.ts";

export type Login = Record<string, unknown>;

/** A timestamp in the past. It is not 0, which some CLIs take for a token that never expires. */
export const EXPIRED_AT = 1;

export interface ModelAccess {
  /** Where the gateway's model route forwards to. Without it, the CLI holds its credentials and connects by itself. */
  baseUrl?: string;
  /** The servers that the CLI may reach through the gateway's proxy. */
  directUrls: string[];
  /** True if the user's login is copied into the CLI's directory. */
  usesLogin?: boolean;
}

/** The inputs of one CLI invocation. */
export interface Invocation {
  agent: Agent;
  /** The environment of the CLI process. */
  env: Env;
  sandbox: boolean;
  worktree: string;
  /** The CLI's directory for settings, login and sessions. */
  configDirectory: string;
  /** The user's login, as copied into `configDirectory`. */
  login: Login | undefined;
  /** The URL of the gateway's model route, if the CLI uses it. */
  modelUrl: string | undefined;
  /** Names of the variables to unset in the agent's shell. */
  keyVariables: string[];
  prompt: string;
  /** The result's JSON Schema, or null if the result is plain text. */
  schema: object | null;
  resume: string | undefined;
  usd: number;
  board: { url: string; headers: Record<string, string> };
}

export interface LaunchConfig {
  /** Includes `agent.args`. */
  args: string[];
  input: string;
  env: Env;
  /** Files to write into the CLI's config directory, by name. Objects are serialized as JSON. */
  files: Record<string, string | object>;
  /** The session id, if the adapter generates it before the launch. */
  session?: string;
}

/** An error as reported by the CLI or its provider. */
export interface ProviderError {
  message: string;
  status?: number;
  kind?: Failure["kind"];
  /** True if the CLI classifies the error as retryable, regardless of `message`. */
  transient?: boolean;
  retryAfterMs?: number;
}

/** The state accumulated from the CLI's output so far. */
export interface ParsedOutput {
  session?: string;
  model?: string;
  /** True if the model has responded at least once. */
  answered?: boolean;
  activity?: string;
  text?: string;
  /** The parsed result, if the CLI supports structured output. */
  value?: unknown;
  usage: Usage;
  /** The session's cumulative usage, if the CLI reports no per-turn usage. */
  total?: Usage;
  /** True if the CLI emitted its success event. */
  completed?: boolean;
  error?: ProviderError;
  /** Requests that failed since the model's last response and that the CLI will retry. */
  retries: ProviderError[];
}

interface ExitContext {
  configDirectory: string;
  /** The turn's start time, in ISO 8601. */
  startedAt: string;
  code: number | null;
}

/** The CLI-specific behaviour. */
export interface Adapter<Event = never> {
  /** Returns the names of the variables that may contain the API key, the preferred one first. */
  getKeyVariables(agent: Agent): string[];
  /** Names of the other variables that the CLI reads. */
  settingVariables: string[];
  /** The base name that the CLI requires for its config directory. */
  directoryName: string;
  login: {
    getPath(env: Env): string;
    command: string;
    /** Matches the fields to copy, if the file contains more than the login. */
    fields?: RegExp;
    /** Returns the timestamp at which the access token expires, if the refresh token works only once. */
    getExpiry?(login: Login, agent: Agent): unknown;
    /** Returns `login` with EXPIRED_AT as its expiry, so that the CLI refreshes it at once. */
    markExpired?(login: Login, agent: Agent): Login;
  };
  /** `env` is the CLI's environment, and `login` the user's. */
  getModelAccess(context: { agent: Agent; env: Env; hasKey: boolean; login: Login | undefined }): ModelAccess;
  /** Repository paths that the CLI loads regardless of its options. */
  maskedPaths?: string[];
  /** Returns an error message if `agent` is invalid for this CLI. */
  validateAgent?(agent: Agent): string | undefined;
  /** Populates a directory that all sandboxes mount read-only, and returns its path. */
  prepareSharedDirectory?(program: string, env: Env): Promise<string>;
  /** True if the CLI reports the session's cumulative token usage. */
  reportsTotals?: boolean;
  /** For a streaming event, returns its text chunk, or "" if a later event repeats the full text. */
  getStreamChunk?(event: Event): string | undefined;
  createLaunchConfig(invocation: Invocation): LaunchConfig;
  parseEvent(event: Event, parsed: ParsedOutput): void;
  parseLogLine?(line: string, parsed: ParsedOutput): void;
  /**
   * Completes `parsed` after the CLI exits, e.g. with the usage on disk of a turn that was killed before reporting it.
   */
  finalizeOutput?(parsed: ParsedOutput, context: ExitContext): void;
}

/** Returns the prompt for a CLI that has no schema option. */
export function appendResultSchema({ prompt, schema }: Invocation): string {
  if (!schema) return prompt;
  const instruction =
    "End your turn with a message that is only your result: one JSON object that fits this JSON Schema.";
  return `${prompt}\n\n${instruction}\n${JSON.stringify(schema)}\n`;
}

/** Summarizes a tool call as its name and main argument. */
export function formatToolCall(tool = "", input: Record<string, unknown> = {}): string {
  const subject = input.command ?? input.file_path ?? input.filePath ?? input.path ?? input.pattern;
  return typeof subject === "string" ? `${tool} ${subject}` : tool;
}

/**
 * Returns a BASH_ENV script that unsets the API key in the agent's shell. It does so only if the CLI has set
 * `shellMarkerVariable`, because the CLI itself may be started by a bash script, such as a version manager's shim.
 */
export function formatUnsetScript({ keyVariables }: Invocation, shellMarkerVariable: string): string {
  return `[ -z "$${shellMarkerVariable}" ] || unset ${keyVariables.join(" ")}\n`;
}
