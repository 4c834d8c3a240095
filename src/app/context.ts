import type { Backend } from "../backends/backend.ts";
import type { DriverContext } from "../driver/context.ts";
import { type Branches, createGitBranches } from "../git/branches.ts";
import { readBlobs } from "../git/git.ts";
import { createRefStore } from "../journal/refs.ts";
import { openRegistry, type Registry } from "../journal/registry.ts";
import { findSecrets, redactSecrets } from "../sandbox/secrets.ts";
import { createStepExecutor, type ExecutorOptions } from "../steps/executor.ts";
import { readInputFile } from "../util/files.ts";

/** The dependencies of a driver, and of starting a run. */
export interface Context extends DriverContext {
  branches: Branches;
  /** Reads a definition or plan file from the user's checkout, or from `commit` of the base branch. */
  readFile(path: string, commit: string): Promise<Uint8Array | null>;
  /** Removes this process's secrets from user-supplied `text`. */
  redact?(text: string): string;
}

interface ContextOptions extends Omit<ExecutorOptions, "observer">, Pick<Context, "job" | "pollMs" | "observer"> {
  createBackend(parts: { registry: Registry; branches: Branches }): Backend;
  /** True to read the definition and plans from the user's checkout instead of the base branch. */
  fromCheckout: boolean;
}

/** Creates a context that uses real git and real processes. */
export async function openContext(options: ContextOptions): Promise<Context> {
  const { repo, job, signal, pollMs, observer } = options;
  const store = createRefStore(repo);
  const registry = await openRegistry(store);
  const branches = createGitBranches(repo);
  const readFile: Context["readFile"] = async (path, commit) => {
    if (options.fromCheckout && repo.checkout) return readInputFile(repo.checkout, path);
    const [bytes = null] = /[\n\0]/.test(path)
      ? []
      : await readBlobs(repo, [`${commit}:${path.replace(/^\.?\//, "")}`]);
    return bytes;
  };
  const backend = options.createBackend({ registry, branches });
  const secrets = findSecrets(options.env, []);
  const executor = createStepExecutor(options);
  return {
    store,
    registry,
    branches,
    backend,
    executor,
    readFile,
    job,
    signal,
    pollMs,
    observer,
    redact: (text) => redactSecrets(text, secrets),
  };
}
