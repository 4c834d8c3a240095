import type { AccountLimit } from "../gateway/model/account-limits.ts";
import { filterEnvironment } from "../sandbox/environment.ts";
import type { Agent } from "../schema/definition.ts";
import type { Failure } from "../schema/results.ts";
import type { Env } from "../util/env.ts";
import type { Adapter, ProviderError } from "./adapters/adapter.ts";

const QUOTA_EXHAUSTED =
  /insufficient_quota|exceeded your current quota(?!.*retry (in|after))|^quota exceeded\.|daily quota|limit: 0(?!\.?\d)|spend(ing)?[ _](cap|limit)|regain access on|credit balance|out of credits|upgrade to plus:|payment required/is;
const MODEL_NOT_FOUND = /\bmodel (\S+ )?(not found|(does|it may) not exist)|\bmodels\/\S+ is not found/i;
const AUTH_FAILED =
  /api[ _-]?key (is )?(not valid|invalid)|(invalid|incorrect) (x-)?api[ _-]?key|unauthori[sz]ed|not logged in|authenticat|sign in again/i;
const TRANSIENT_ERROR =
  /rate.?limit|usage limit|too many requests|overloaded|internal server error|service unavailable|bad gateway|high demand|at capacity|resource.exhausted|ECONN(REFUSED|RESET)|connection (error|failed)|fetch failed|error sending request|(unable to|cannot) connect|network error|stream closed before|request timed out|error: terminated/i;
const HTTP_STATUS = /(?:status|"code"|HTTP)\W{0,3}([45]\d\d)\b/i;

/**
 * Beyond these limits muster waits instead of the CLI: that frees the turn's slot and also delays the agent's other
 * turns.
 */
const MAX_RETRIES = 3;
const MAX_RETRY_DELAY_MS = 10_000;
/** Some of the patterns take quadratic time. */
const MAX_CLASSIFIED_LENGTH = 10_000;

/** Classifies `error` by HTTP status and message patterns, because most CLIs report provider errors only as text. */
export function classifyProviderError(error: ProviderError): Failure["kind"] {
  const message = error.message.slice(0, MAX_CLASSIFIED_LENGTH);
  const { status = Number(HTTP_STATUS.exec(message)?.[1]), kind, transient } = error;
  if (kind) return kind;
  if ([401, 402, 403].includes(status) || QUOTA_EXHAUSTED.test(message)) return "account";
  if (status === 408 || status === 429 || status >= 500) return "rate_limit";
  if (AUTH_FAILED.test(message) || MODEL_NOT_FOUND.test(message)) return "account";
  return transient || TRANSIENT_ERROR.test(message) ? "rate_limit" : "crash";
}

/** Returns true if a CLI that keeps retrying should be terminated. */
export function shouldAbortRetries(retries: readonly ProviderError[]): boolean {
  const last = retries.at(-1);
  if (!last || classifyProviderError(last) === "crash") return false;
  // Allow one authentication failure, which may only trigger a token refresh.
  const maxRetries = classifyProviderError(last) === "account" ? 2 : MAX_RETRIES;
  const isQuotaExhausted =
    classifyProviderError(last) === "account" && QUOTA_EXHAUSTED.test(last.message.slice(0, MAX_CLASSIFIED_LENGTH));
  return retries.length >= maxRetries || isQuotaExhausted || isLongDelay(last.retryAfterMs);
}

/** A short delay is the CLI's own back-off; a long one was requested by the provider. */
function isLongDelay(ms = 0): boolean {
  return ms > MAX_RETRY_DELAY_MS && Number.isFinite(ms);
}

export function createProviderFailure(error: ProviderError, adapter: Adapter, agent: Agent, env: Env): Failure {
  const kind = classifyProviderError(error);
  const errorMessage = error.message.trim().slice(0, 1000);
  if (kind === "account") {
    const hint = MODEL_NOT_FOUND.test(errorMessage)
      ? 'Correct the agent\'s "model".'
      : formatKeyHint(adapter, agent, env);
    return { kind, message: `${agent.use} was refused: ${errorMessage}\n${hint}` };
  }
  const retryAfterMs = kind === "rate_limit" && isLongDelay(error.retryAfterMs) && error.retryAfterMs;
  return {
    kind,
    message: `${agent.use} failed: ${errorMessage}`,
    ...(retryAfterMs && { retry_after_ms: retryAfterMs }),
  };
}

export function createAccountLimitFailure(limit: AccountLimit, { use }: Agent): Failure {
  return limit.kind === "usage_window"
    ? {
        kind: "rate_limit",
        message: `${use} has used up its usage window: ${limit.message}`,
        resets_at: limit.resetsAt,
      }
    : {
        kind: "account",
        message: `${use} was refused: ${limit.message}\nRaise the account's spend limit, or wait until it resets.`,
      };
}

export function formatKeyHint(adapter: Adapter, agent: Agent, env: Env): string {
  const keyVariables = adapter.getKeyVariables(agent);
  const allowedEnv = filterEnvironment(env, keyVariables);
  const usedVariable = keyVariables.find((name) => allowedEnv[name]);
  if (usedVariable) return `Check the key in ${usedVariable}, and that its account has credit.`;
  const filteredVariable = keyVariables.find((name) => env[name]);
  if (filteredVariable)
    return `${filteredVariable} holds muster's own GitHub token, which no agent gets. Put a token of its own there.`;
  return `Set ${keyVariables.join(" or ")}, or log in by running "${adapter.login.command}".`;
}
