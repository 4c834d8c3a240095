// Finds the GitHub repository that a clone belongs to, and a token for it.
import { execa } from "execa";
import { type Repo, runGit } from "../git/git.ts";
import type { Env } from "../util/env.ts";
import { InputError } from "../util/errors.ts";

export interface GitHubAddress {
  /** `owner/name` */
  repository: string;
  serverUrl: string;
  /** Set only if the environment defines them; otherwise they are derived from `serverUrl`. */
  apiUrl?: string;
  graphqlUrl?: string;
}

const REMOTE_URL_PATTERN =
  /^(?:(https?):\/\/(?:[^@/]*@)?([^/]+)\/|ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+)?\/|(?:[^@/]+@)?([^/:]+):\/?)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** Returns null if the remote URL (`origin`, else the first remote) does not have the form host/owner/name. */
export async function findGitHubAddress(repo: Repo, env: Env): Promise<GitHubAddress | null> {
  const configOutput = await runGit(repo, ["config", "--get-regexp", "^remote\\..*\\.url$"], { allowedExitCodes: [1] });
  const remotes = configOutput.split("\n").map((line) => line.split(" "));
  const [, url = ""] = remotes.find(([name]) => name === "remote.origin.url") ?? remotes[0] ?? [];
  const [, scheme = "https", webHost, sshHost, scpHost, repository] = REMOTE_URL_PATTERN.exec(url) ?? [];
  const host = (webHost ?? sshHost ?? scpHost)?.replace(/^(ssh\.|www\.)?github\.com(-.*)?$/, "github.com");
  if (!host || !repository) return null;
  const serverUrl = `${scheme}://${host}`;
  const serverEnv = env.GITHUB_SERVER_URL?.replace(/\/$/, "") === serverUrl ? env : {};
  return { repository, serverUrl, apiUrl: serverEnv.GITHUB_API_URL, graphqlUrl: serverEnv.GITHUB_GRAPHQL_URL };
}

/** A token from the environment is used only for github.com, or for the server in `GH_HOST` or `GITHUB_SERVER_URL`. */
async function findToken({ serverUrl }: GitHubAddress, env: Env): Promise<string | null> {
  const { host } = new URL(serverUrl);
  const isConfiguredHost = env.GH_HOST === host || env.GITHUB_SERVER_URL?.replace(/\/$/, "") === serverUrl;
  const enterpriseToken = isConfiguredHost && host !== "github.com" ? env.GH_ENTERPRISE_TOKEN : undefined;
  const envToken =
    isConfiguredHost || host === "github.com" ? enterpriseToken || env.GH_TOKEN || env.GITHUB_TOKEN : undefined;
  if (envToken) return envToken;
  const clearedTokens = { GH_TOKEN: "", GITHUB_TOKEN: "", GH_ENTERPRISE_TOKEN: "", GITHUB_ENTERPRISE_TOKEN: "" };
  const ghResult = await execa("gh", ["auth", "token", "--hostname", host], {
    env: { ...env, ...clearedTokens },
    reject: false,
  });
  return ghResult.failed ? null : ghResult.stdout || null;
}

/** Throws if `repo` has no GitHub remote or no token is found. */
export async function signIn(repo: Repo, env: Env): Promise<GitHubAddress & { token: string }> {
  const address = await findGitHubAddress(repo, env);
  if (!address) throw new InputError("This repository has no remote on GitHub. Add one, or run with --local.");
  const token = await findToken(address, env);
  if (token) return { ...address, token };
  const { host } = new URL(address.serverUrl);
  const variables = host === "github.com" ? "GH_TOKEN" : `GH_TOKEN and GH_HOST=${host}`;
  throw new InputError(
    `There is no token for ${host}. Set ${variables}, sign in with \`gh auth login\`, or run with --local.`,
  );
}
