import { getErrorMessage } from "../../../util/errors.ts";

/** GitHub rejected a request or did not respond. The message includes a hint if one is known. */
export class GitHubError extends Error {
  /** 500 also represents no response. An error inside a GraphQL response is mapped to the closest status. */
  readonly status: number;
  readonly headers: Record<string, string | undefined>;

  constructor(message: string, status: number, headers: Record<string, string | undefined> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && statuses.includes(error.status);
}

/** A write that fails with such an error may have been applied: check before retrying it. */
export function isServerError(error: unknown): boolean {
  return error instanceof GitHubError && error.status >= 500;
}

/** A locked issue rejects comments from an App or a workflow. */
export function isLockedError(error: unknown): boolean {
  return error instanceof GitHubError && /\bis locked\b/i.test(error.message);
}

/** Returns a `.catch` handler that maps errors with one of `statuses` to null and rethrows all others. */
export function ignoreStatuses(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (hasStatus(error, ...statuses)) return null;
    throw error;
  };
}

export function isRateLimitError({ status, headers, message }: GitHubError): boolean {
  const hasLimitHeader = headers["retry-after"] !== undefined || headers["x-ratelimit-remaining"] === "0";
  return status === 429 || (status === 403 && (hasLimitHeader || /rate limit/i.test(message)));
}

const PERMISSIONS: [RegExp, string][] = [
  [/\/actions\//, "actions"],
  [/\/check-(runs|suites)|CheckRun/, "checks"],
  [/\/status/, "statuses"],
  [/\/merge|\/git\//, "contents"],
  [/\/pulls|PullRequest/, "pull-requests"],
  [/issue|label|comment|reaction|BlockedBy/i, "issues"],
];

/** `operation` is a REST route or a GraphQL field. */
export function toGitHubError(operation: string, error: unknown): GitHubError {
  if (error instanceof GitHubError) return error;
  const { status = 500, response } = error as { status?: number; response?: { headers: GitHubError["headers"] } };
  const original = new GitHubError(getErrorMessage(error), status, response?.headers);
  const detail = original.message.replace(/ - https?:\/\/\S+$/, "").slice(0, 1000);
  const message = `GitHub ${status >= 500 ? "failed on" : "refused"} ${operation} (${status}): ${detail.replace(/\.$/, "")}.`;
  return new GitHubError(`${message} ${getErrorHint(operation, original)}`.trim(), status, original.headers);
}

function getErrorHint(operation: string, error: GitHubError): string {
  const { status, headers, message } = error;
  if (isRateLimitError(error)) return "The token's rate limit did not reset in time. Resume the run later.";
  if (status >= 500) return "No data is lost. Retry when GitHub is available.";
  if (status === 401) return "The token or the App's key is invalid or has expired. Provide a valid one.";
  if (/not permitted to create or approve pull requests/i.test(message))
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
  if (/issues (are|has been) disabled/i.test(message)) return "Turn on Issues under Settings > General > Features.";
  if (/\/installation$/.test(operation)) return "Install the App on this repository.";
  if (!/not accessible by/i.test(message)) return "";
  const acceptedPermission = headers["x-accepted-github-permissions"]
    ?.split(";")[0]
    ?.replaceAll("=", ": ")
    .replaceAll("_", "-");
  const inferredPermission = PERMISSIONS.find(([pattern]) => pattern.test(operation))?.[1];
  const requiredPermission = acceptedPermission ?? (inferredPermission ? `${inferredPermission}: write` : null);
  return `The token lacks ${requiredPermission ? `\`${requiredPermission}\`` : "a permission"}. Add it under \`permissions:\` in the workflow file, or grant it to the App or token.`;
}
