import { join } from "node:path";
import { setSecret } from "@actions/core";
import { context as trigger } from "@actions/github";
import { type Context, openContext } from "../app/context.ts";
import { createProgressObserver } from "../app/progress.ts";
import { createGitHubClient, type GitHubClient } from "../backends/github/api/client.ts";
import { createGitHubBackend } from "../backends/github/backend.ts";
import type { Observer } from "../driver/context.ts";
import { createShutdownTimeout } from "../git/remote.ts";
import { openRepo } from "../git/repo.ts";
import { createLineLogger } from "../report/log-lines.ts";
import { findSecrets, listSecretEncodings } from "../sandbox/secrets.ts";
import { readAuth } from "./inputs.ts";
import { type JobResult, logInfo, logWarning } from "./job-result.ts";

/** Opens the job's repository. `flush` writes the buffered log lines. */
export async function openJob(
  jobResult: JobResult,
  signal: AbortSignal,
): Promise<{ context: Context; client: GitHubClient; flush(): void }> {
  const { env } = process;
  const maskSecrets = (variants: string[]): void => {
    jobResult.secrets.push(...variants);
    for (const variant of variants) if (!variant.includes("\n")) setSecret(variant);
  };
  maskSecrets([...new Set(findSecrets(env, []))]);
  const client = createGitHubClient({
    repository: env.GITHUB_REPOSITORY ?? "",
    apiUrl: env.GITHUB_API_URL,
    graphqlUrl: env.GITHUB_GRAPHQL_URL,
    serverUrl: env.GITHUB_SERVER_URL,
    auth: readAuth(),
    writeGapMs: Number(env.MUSTER_WRITE_GAP_MS ?? 1000),
    signal,
    onToken: (token) => maskSecrets(listSecretEncodings(token)),
    onWait: (message) => logInfo(jobResult, message),
  });
  jobResult.links = { repository: client.webUrl };
  const { job, outputDir } = jobResult;
  const { flush, ...observer } = createJobObserver(jobResult);
  const workflowFile = /\/\.github\/workflows\/([^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  const defaultBranch = trigger.payload.repository?.default_branch;
  const remote = { url: client.gitUrl, token: client.getToken, timeoutSignal: createShutdownTimeout(signal) };
  const context = await openContext({
    repo: await openRepo(env.GITHUB_WORKSPACE ?? process.cwd(), env, remote),
    env,
    createBackend: ({ branches }) => createGitHubBackend({ client, branches, workflowFile, defaultBranch, job }),
    fromCheckout: false,
    pollMs: Number(env.MUSTER_POLL_MS ?? 45_000),
    job,
    outputDir,
    signal,
    observer,
    async installTools(definition) {
      const { installAgentTools } = await import("../agents/install.ts");
      return installAgentTools(definition, env, join(outputDir, "..", "muster-agents"));
    },
  });
  return { context, client, flush };
}

/** Creates an observer with a separate log for each run, because a wake-up drives several runs in sequence. */
function createJobObserver(jobResult: JobResult): Observer & { flush(): void } {
  const onWarning = (message: string): void => logWarning(jobResult, message);
  let current: { run: string; log: ReturnType<typeof createProgressObserver> } | undefined;
  return {
    onStateChange(state) {
      const { run } = state.started;
      if (current?.run !== run) {
        current?.log.stop();
        const lines = createLineLogger((text) => logInfo(jobResult, text.trimEnd()), false, Date.now);
        current = { run, log: createProgressObserver(lines, onWarning) };
      }
      current.log.onStateChange?.(state);
    },
    onActivity: (step, text) => current?.log.onActivity?.(step, text),
    warn: onWarning,
    flush: () => current?.log.stop(),
  };
}
