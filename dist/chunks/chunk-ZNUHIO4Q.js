import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";

// src/backends/github/api/errors.ts
var GitHubError = class extends Error {
  /** 500 also represents no response. An error inside a GraphQL response is mapped to the closest status. */
  status;
  headers;
  constructor(message, status, headers = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
};
function hasStatus(error, ...statuses) {
  return error instanceof GitHubError && statuses.includes(error.status);
}
function isServerError(error) {
  return error instanceof GitHubError && error.status >= 500;
}
function isLockedError(error) {
  return error instanceof GitHubError && /\bis locked\b/i.test(error.message);
}
function ignoreStatuses(...statuses) {
  return (error) => {
    if (hasStatus(error, ...statuses)) return null;
    throw error;
  };
}
function isRateLimitError({ status, headers, message }) {
  const hasLimitHeader = headers["retry-after"] !== void 0 || headers["x-ratelimit-remaining"] === "0";
  return status === 429 || status === 403 && (hasLimitHeader || /rate limit/i.test(message));
}
var PERMISSIONS = [
  [/\/actions\//, "actions"],
  [/\/check-(runs|suites)|CheckRun/, "checks"],
  [/\/status/, "statuses"],
  [/\/merge|\/git\//, "contents"],
  [/\/pulls|PullRequest/, "pull-requests"],
  [/issue|label|comment|reaction|BlockedBy/i, "issues"]
];
function toGitHubError(operation, error) {
  if (error instanceof GitHubError) return error;
  const { status = 500, response } = error;
  const original = new GitHubError(getErrorMessage(error), status, response?.headers);
  const detail = original.message.replace(/ - https?:\/\/\S+$/, "").slice(0, 1e3);
  const message = `GitHub ${status >= 500 ? "failed on" : "refused"} ${operation} (${status}): ${detail.replace(/\.$/, "")}.`;
  return new GitHubError(`${message} ${getErrorHint(operation, original)}`.trim(), status, original.headers);
}
function getErrorHint(operation, error) {
  const { status, headers, message } = error;
  if (isRateLimitError(error)) return "The token's rate limit did not reset in time. Resume the run later.";
  if (status >= 500) return "No data is lost. Retry when GitHub is available.";
  if (status === 401) return "The token or the App's key is invalid or has expired. Provide a valid one.";
  if (/not permitted to create or approve pull requests/i.test(message))
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
  if (/issues (are|has been) disabled/i.test(message)) return "Turn on Issues under Settings > General > Features.";
  if (/\/installation$/.test(operation)) return "Install the App on this repository.";
  if (!/not accessible by/i.test(message)) return "";
  const acceptedPermission = headers["x-accepted-github-permissions"]?.split(";")[0]?.replaceAll("=", ": ").replaceAll("_", "-");
  const inferredPermission = PERMISSIONS.find(([pattern]) => pattern.test(operation))?.[1];
  const requiredPermission = acceptedPermission ?? (inferredPermission ? `${inferredPermission}: write` : null);
  return `The token lacks ${requiredPermission ? `\`${requiredPermission}\`` : "a permission"}. Add it under \`permissions:\` in the workflow file, or grant it to the App or token.`;
}

export {
  GitHubError,
  hasStatus,
  isServerError,
  isLockedError,
  ignoreStatuses,
  isRateLimitError,
  toGitHubError
};
