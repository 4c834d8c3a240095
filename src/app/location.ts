// A repository's runs have two locations: local runs are in the clone, shared runs on GitHub.
import { join } from "node:path";
import type { Repo } from "../git/git.ts";
import { openRepo } from "../git/repo.ts";
import type { Links } from "../report/links.ts";
import type { Env } from "../util/env.ts";
import { type GitHubAddress, signIn } from "./github-address.ts";

export interface RunLocation {
  repo: Repo;
  env: Env;
  github: (GitHubAddress & { token: string }) | null;
}

export async function getLocalLocation(cwd: string, env: Env): Promise<RunLocation> {
  return { repo: await openRepo(cwd, env), env, github: null };
}

export async function getSharedLocation({ repo, env }: RunLocation): Promise<RunLocation> {
  const github = await signIn(repo, env);
  const remote = {
    url: `${github.serverUrl}/${github.repository}.git`,
    token: async () => github.token,
    failFast: true,
  };
  return { repo: { ...repo, remote }, env, github };
}

export function getOutputDirectory({ repo }: RunLocation): string {
  return join(repo.gitDir, "muster", "output");
}

export function getRepositoryLinks({ github }: RunLocation): Links {
  return github && { repository: `${github.serverUrl}/${github.repository}` };
}
