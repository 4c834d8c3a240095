import { type Context, openContext } from "../app/context.ts";
import { getOutputDirectory, type RunLocation } from "../app/location.ts";
import type { Backend } from "../backends/backend.ts";
import { createLocalBackend } from "../backends/local/backend.ts";
import type { Observer } from "../driver/context.ts";
import { createShutdownTimeout } from "../git/remote.ts";
import type { Journal } from "../journal/run.ts";
import { findRun, readRun } from "./run-locations.ts";
import { printWarning } from "./terminal.ts";

const LOCAL_POLL_MS = 1000;

export async function createCliContext(
  location: RunLocation,
  observer: Observer = { warn: printWarning },
  signal = new AbortController().signal,
): Promise<Context> {
  const { env, github } = location;
  const { remote } = location.repo;
  const repo = {
    ...location.repo,
    remote: remote && { ...remote, failFast: false, timeoutSignal: createShutdownTimeout(signal) },
  };
  let createBackend = ({ branches }: Pick<Context, "branches">): Backend => createLocalBackend(repo, branches);
  if (github) {
    const [{ createGitHubClient }, { createGitHubBackend }] = await Promise.all([
      import("../backends/github/api/client.ts"),
      import("../backends/github/backend.ts"),
    ]);
    const writeGapMs = Number(env.MUSTER_WRITE_GAP_MS ?? 1000);
    const client = createGitHubClient({ ...github, auth: { token: github.token }, writeGapMs, signal });
    createBackend = ({ branches }) => createGitHubBackend({ client, branches });
  }
  const pollMs = Number(env.MUSTER_POLL_MS ?? (github ? 45_000 : LOCAL_POLL_MS));
  return openContext({
    repo,
    env,
    createBackend,
    job: null,
    outputDir: getOutputDirectory(location),
    signal,
    pollMs,
    observer,
    fromCheckout: true,
  });
}

/** Opens the run `id` (default: the latest) and creates a context for it. */
export async function openRun(
  id: string | undefined,
  flags: { local?: boolean } = {},
): Promise<{ location: RunLocation; context: Context; journal: Journal }> {
  const foundRun = await findRun(id, flags);
  const [context, journal] = await Promise.all([createCliContext(foundRun.location), readRun(foundRun)]);
  return { location: foundRun.location, context, journal };
}
