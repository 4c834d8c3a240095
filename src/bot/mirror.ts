// The bot's state for one repository: a GitHub client and a bare mirror. Both are disposable.
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Context, openContext } from "../app/context.ts";
import { createGitHubClient, type GitHubClient } from "../backends/github/api/client.ts";
import { ignoreStatuses } from "../backends/github/api/errors.ts";
import { createGitHubBackend } from "../backends/github/backend.ts";
import type { Observer } from "../driver/context.ts";
import { openMirror } from "../git/repo.ts";
import type { Config } from "./config.ts";
import type { RepositoryRef } from "./deliveries.ts";

export interface Mirror {
  client: GitHubClient;
  installationId: number;
  createdAt: number;
  /** Returns null if the repository does not use muster or has disabled its workflow. */
  open(repositoryRef: RepositoryRef, observer: Observer): Promise<Context | null>;
  remove(): Promise<void>;
}

export function createMirror(
  config: Config,
  parentDirectory: string,
  initialRef: RepositoryRef,
  signal: AbortSignal,
  warn: Observer["warn"],
): Mirror {
  const { appId, privateKey, apiUrl, graphqlUrl, serverUrl, workflowFile, writeGapMs, pollMs } = config;
  const { repository, installationId } = initialRef;
  const auth = { appId, privateKey, installationId };
  const client = createGitHubClient({
    repository,
    apiUrl,
    graphqlUrl,
    serverUrl,
    auth,
    writeGapMs,
    signal,
    onWait: warn,
  });

  const initializeMirror = async (): Promise<{ directory: string; repo: Awaited<ReturnType<typeof openMirror>> }> => {
    const directory = await mkdtemp(join(parentDirectory, "mirror-"));
    const env = { ...config.gitEnv, XDG_CACHE_HOME: directory };
    return {
      directory,
      repo: await openMirror(join(directory, "git"), env, { url: client.gitUrl, token: client.getToken }),
    };
  };
  let initialized: ReturnType<typeof initializeMirror> | undefined;

  return {
    client,
    installationId,
    createdAt: Date.now(),
    async open({ defaultBranch }, observer) {
      const workflow = await client.rest.actions
        .getWorkflow({ ...client.repoParams, workflow_id: workflowFile })
        .catch(ignoreStatuses(404));
      if (!workflow || /^(deleted|disabled_manually|disabled_fork)$/.test(workflow.data.state)) return null;
      // GitHub disables a scheduled workflow after 60 days of inactivity, and then rejects its dispatches too.
      if (workflow.data.state === "disabled_inactivity")
        await client.rest.actions.enableWorkflow({ ...client.repoParams, workflow_id: workflowFile });
      initialized ??= initializeMirror();
      const { directory, repo } = await initialized;
      return openContext({
        repo,
        env: repo.env,
        createBackend: ({ branches }) => createGitHubBackend({ client, branches, workflowFile, defaultBranch }),
        fromCheckout: false,
        job: null,
        outputDir: directory,
        pollMs,
        signal,
        observer,
      });
    },
    async remove() {
      const directory = (await initialized?.catch(() => null))?.directory;
      if (directory) await rm(directory, { recursive: true, force: true });
    },
  };
}
