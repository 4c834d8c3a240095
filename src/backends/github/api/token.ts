// Provides the token for each request: the configured one, or an App installation token that is minted on demand.
import { createPrivateKey } from "node:crypto";
import type { Octokit } from "@octokit/rest";
import pLimit from "p-limit";
import { InputError } from "../../../util/errors.ts";
import { hasStatus, isRateLimitError, toGitHubError } from "./errors.ts";

const ACTIVATION_DELAYS_SECONDS = [1, 3, 10, 30];

export interface Credentials {
  auth: { token: string } | { appId: string | number; privateKey: string; installationId?: number };
  /** Called with each newly minted App token, before its first use. */
  onToken?: (token: string) => void;
}

interface TokenDependencies {
  createOctokit(): Octokit;
  repoParams: { owner: string; repo: string };
  pause(seconds: number): Promise<void>;
}

export function createTokenProvider(
  { auth, onToken }: Credentials,
  dependencies: TokenDependencies,
): (shouldRenew: boolean) => Promise<string> {
  const { createOctokit, repoParams } = dependencies;
  if ("token" in auth) return async () => auth.token;
  try {
    createPrivateKey(auth.privateKey);
  } catch {
    throw new InputError("The App's private key cannot be parsed. Provide the full contents of its .pem file.");
  }
  let mintToken: ((refresh: boolean) => Promise<{ token: string }>) | undefined;
  let lastToken: string | undefined;
  const signIn = async (): Promise<NonNullable<typeof mintToken>> => {
    const { createAppAuth } = await import("@octokit/auth-app");
    const { request } = createOctokit();
    const app = createAppAuth({ appId: auth.appId, privateKey: auth.privateKey, request });
    const findInstallation = (): Promise<{ data: { id: number } }> =>
      request("GET /repos/{owner}/{repo}/installation", { ...repoParams, request: { hook: app.hook } }).catch(
        (error) => {
          throw toGitHubError(`GET ${repoParams.owner}/${repoParams.repo}/installation`, error);
        },
      );
    const installationId = auth.installationId ?? (await findInstallation()).data.id;
    return (refresh) => app({ type: "installation", installationId, repositoryNames: [repoParams.repo], refresh });
  };
  const runSerially = pLimit(1);
  return (shouldRenew) =>
    runSerially(async () => {
      mintToken ??= await signIn();
      const { token } = await mintToken(shouldRenew);
      if (token === lastToken) return token;
      onToken?.(token);
      await waitForTokenActivation(token, dependencies);
      lastToken = token;
      return token;
    });
}

/** A new token can be rejected briefly, with responses that look like a missing permission or user. */
async function waitForTokenActivation(
  token: string,
  { createOctokit, repoParams, pause }: TokenDependencies,
): Promise<void> {
  for (const seconds of ACTIVATION_DELAYS_SECONDS) {
    const requestError = await createOctokit()
      .rest.repos.get({ ...repoParams, headers: { authorization: `token ${token}` } })
      .then(
        () => null,
        (error) => toGitHubError("GET", error),
      );
    if (!hasStatus(requestError, 401, 403, 404) || isRateLimitError(requestError)) return;
    await pause(seconds);
  }
}
