import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/rest";
import pLimit from "p-limit";
import { InputError } from "../../../util/errors.ts";
import { clampDelay } from "../../../util/timers.ts";
import { type GitHubError, isRateLimitError, toGitHubError } from "./errors.ts";
import { type Credentials, createTokenProvider } from "./token.ts";

const API_VERSION = "2022-11-28";
const MAX_RETRIES = 3;
const MAX_RATE_LIMIT_WAITS = 6;
const MAX_WAIT_SECONDS = 3660;
const TIMEOUT_MS = 60_000;

export interface ClientOptions extends Credentials {
  /** `owner/name` */
  repository: string;
  apiUrl?: string;
  graphqlUrl?: string;
  serverUrl?: string;
  /** The minimum interval between two writes. 0 disables all waits. */
  writeGapMs?: number;
  fetch?: typeof fetch;
  /** Aborts waits, but not requests. */
  signal?: AbortSignal;
  onWait?: (message: string) => void;
}

/** API client for one GitHub repository. Every failure is a `GitHubError`. */
export interface GitHubClient extends Pick<Octokit, "rest" | "request" | "paginate"> {
  owner: string;
  repo: string;
  /** To spread into the parameters of a request. */
  repoParams: { owner: string; repo: string };
  webUrl: string;
  gitUrl: string;
  graphqlUrl: string;
  /** True if the client authenticates with an App's private key. */
  isApp: boolean;
  getToken(): Promise<string>;
  pause(seconds: number): Promise<void>;
  /**
   * Waits for the GraphQL rate limit to reset. Throws `rateLimitError` if `waitCount` or the wait exceeds its maximum.
   */
  waitForRateLimit(rateLimitError: GitHubError, waitCount: number): Promise<void>;
}

export function createGitHubClient(clientOptions: ClientOptions): GitHubClient {
  const { repository, writeGapMs = 1000, signal } = clientOptions;
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !repo) throw new InputError(`"${repository}" is not a valid repository name. Expected owner/name.`);
  const { apiUrl, graphqlUrl, serverUrl } = resolveUrls(clientOptions);
  const fetchWithTimeout: typeof fetch = (url, init) =>
    (clientOptions.fetch ?? fetch)(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const createOctokit = (): Octokit => {
    const noop = (): void => {};
    const log = { debug: noop, info: noop, warn: noop, error: noop };
    const octokit = new Octokit({ baseUrl: apiUrl, userAgent: "muster", request: { fetch: fetchWithTimeout }, log });
    octokit.hook.before(
      "request",
      ({ headers }) => void Object.assign(headers, { "x-github-api-version": API_VERSION }),
    );
    return octokit;
  };
  const pause = async (seconds: number): Promise<void> => {
    if (writeGapMs > 0 && seconds > 0) await sleep(seconds * 1000, undefined, { signal });
  };
  const getToken = createTokenProvider(clientOptions, { createOctokit, repoParams: { owner, repo }, pause });
  // REST and GraphQL have separate rate limits. GitHub requires that no request is sent to an API until its limit
  // resets.
  const rateLimitResetAt = { rest: 0, graphql: 0 };
  const waitForRateLimit = async (
    rateLimitError: GitHubError,
    waitCount: number,
    api: keyof typeof rateLimitResetAt = "graphql",
  ): Promise<void> => {
    const seconds = computeWaitSeconds(rateLimitError, waitCount);
    if (waitCount >= MAX_RATE_LIMIT_WAITS || seconds > MAX_WAIT_SECONDS) throw rateLimitError;
    clientOptions.onWait?.(`GitHub's rate limit is reached. Waiting ${Math.ceil(seconds)} s.`);
    rateLimitResetAt[api] = Math.max(rateLimitResetAt[api], Date.now() + seconds * 1000);
    await pause(seconds);
  };

  const isApp = "appId" in clientOptions.auth;
  const serializeWrite = pLimit(1);
  let nextWriteAt = 0;
  const octokit = createOctokit();
  octokit.hook.wrap("request", (request, options) => {
    const isRead = options.method === "GET" || (options.url === graphqlUrl && !/^\s*mutation/.test(`${options.query}`));
    const api = options.url === graphqlUrl ? "graphql" : "rest";
    const attemptRequest = async (
      retryCount: number,
      waitCount: number,
      shouldRenewToken = false,
    ): Promise<Awaited<ReturnType<typeof request>>> => {
      await pause((rateLimitResetAt[api] - Date.now()) / 1000);
      try {
        options.headers.authorization = `token ${await getToken(shouldRenewToken)}`;
        return await request(options);
      } catch (thrown) {
        const error = toGitHubError(
          `${options.method} ${options.url.replace("/repos/{owner}/{repo}", repository)}`,
          thrown,
        );
        if (error.status === 401 && !shouldRenewToken && isApp) return attemptRequest(retryCount, waitCount, true);
        if (isRateLimitError(error))
          return waitForRateLimit(error, waitCount, api).then(() => attemptRequest(retryCount, waitCount + 1));
        // PATCH is idempotent, so it is the only write that is safe to retry.
        if (error.status < 500 || retryCount >= MAX_RETRIES || !(isRead || options.method === "PATCH")) throw error;
        return pause((retryCount + 1) ** 2).then(() => attemptRequest(retryCount + 1, waitCount));
      }
    };
    if (isRead) return attemptRequest(0, 0);
    return serializeWrite(async () => {
      if (nextWriteAt > Date.now()) await sleep(clampDelay(nextWriteAt - Date.now()));
      return attemptRequest(0, 0).finally(() => {
        nextWriteAt = Date.now() + writeGapMs * (options.request?.creations || 1);
      });
    });
  });

  const webUrl = `${serverUrl}/${repository}`;
  const { rest, request, paginate } = octokit;
  const urls = { webUrl, gitUrl: `${webUrl}.git`, graphqlUrl };
  return {
    owner,
    repo,
    repoParams: { owner, repo },
    ...urls,
    isApp,
    rest,
    request,
    paginate,
    getToken: () => getToken(false),
    pause,
    waitForRateLimit,
  };
}

export function resolveUrls(
  overrides: Pick<ClientOptions, "apiUrl" | "graphqlUrl" | "serverUrl">,
): Record<"apiUrl" | "graphqlUrl" | "serverUrl", string> {
  const trimTrailingSlashes = (url: string): string => url.replace(/\/+$/, "");
  const serverUrl = trimTrailingSlashes(
    overrides.serverUrl ||
      overrides.apiUrl?.replace(/\/api\/v3\/?$/, "").replace("//api.", "//") ||
      "https://github.com",
  );
  const isGitHubHosted = /^https:\/\/(github\.com|[\w-]+\.ghe\.com)$/.test(serverUrl);
  const apiUrl = trimTrailingSlashes(
    overrides.apiUrl || (isGitHubHosted ? serverUrl.replace("//", "//api.") : `${serverUrl}/api/v3`),
  );
  return { serverUrl, apiUrl, graphqlUrl: overrides.graphqlUrl || `${apiUrl.replace(/\/v3$/, "")}/graphql` };
}

function computeWaitSeconds({ headers }: GitHubError, waitCount: number): number {
  if (Number(headers["retry-after"]) >= 0) return Number(headers["retry-after"]);
  const resetAtSeconds = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) : Number.NaN;
  const now = Date.parse(headers.date ?? "") || Date.now();
  return resetAtSeconds > 0 ? Math.max(resetAtSeconds - now / 1000, 0) + 1 : 60 * 2 ** waitCount;
}
