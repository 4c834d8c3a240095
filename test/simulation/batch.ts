// Bundles the simulation with the real source, and runs seeds on worker threads, each with its own virtual clock.
import { on } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";

const root = join(import.meta.dirname, "../..");
const SEED_CPU_LIMIT_MS = 30_000;
/** Ends a seed that hangs without using the CPU. */
const SEED_TIMEOUT_MS = 600_000;

/** Replaces `from` with `to` in `file` during bundling. */
type Mutation = { file: string; from: string; to: string };
export type SeedResult = {
  seed: number;
  failure: { rule: string; message: string } | null;
  fired: Record<string, number>;
  trace: string[];
};

async function bundleSimulation(outfile: string, patch?: Mutation) {
  let patched = false;
  async function loadSource({ path, suffix }) {
    if (suffix === "?raw") return { contents: await readFile(path, "utf8"), loader: "text" };
    if (!path.endsWith(".ts")) return undefined;
    const text = (await readFile(path, "utf8")).replaceAll("import.meta.dirname", JSON.stringify(dirname(path)));
    const shouldPatch = patch && path === join(root, patch.file) && text.split(patch.from).length === 2;
    patched ||= shouldPatch;
    return { contents: shouldPatch ? text.replace(patch.from, patch.to) : text, loader: "ts" };
  }
  await build({
    absWorkingDir: root,
    entryPoints: ["test/simulation/thread.ts"],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    alias: { execa: "./test/simulation/git-program.ts", "universal-github-app-jwt": "./test/simulation/app-jwt.ts" },
    define: { "globalThis.process.env.NODE_ENV": '"production"' },
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    plugins: [
      {
        name: "source",
        setup: (bundler) => bundler.onLoad({ filter: /\.(ts|mjs|yml|liquid|md|css|txt|py)$/ }, loadSource),
      },
    ],
    logLevel: "error",
  });
  if (patch && !patched)
    throw new Error(`Cannot apply the mutation: expected exactly one occurrence in ${patch.file} of: ${patch.from}`);
}

/** Aborts `signal` if the current seed of `thread` hangs. It measures CPU time, which does not depend on the load. */
function createHangDetector(thread: Worker) {
  const controller = new AbortController();
  let initialCpuMs: number | undefined;
  const timer = setInterval(async () => {
    // `cpuUsage` rejects if the thread has exited, which its `error` event reports.
    const usage = await thread.cpuUsage().catch(() => null);
    if (!usage) return;
    const cpuMs = (usage.user + usage.system) / 1000;
    initialCpuMs ??= cpuMs;
    if (cpuMs - initialCpuMs > SEED_CPU_LIMIT_MS) controller.abort();
  }, 2000);
  return {
    signal: AbortSignal.any([controller.signal, AbortSignal.timeout(SEED_TIMEOUT_MS)]),
    stop: () => clearInterval(timer),
  };
}

type BatchOptions = {
  seeds: number[];
  threads?: number;
  tracing?: boolean;
  patch?: Mutation;
  /** Replaces these properties of the scenario of each seed. */
  overrides?: object;
  onOutcome?(outcome: SeedResult): "stop" | undefined;
};

export async function runSeeds({
  seeds,
  threads = 1,
  tracing = false,
  patch,
  overrides,
  onOutcome,
}: BatchOptions): Promise<SeedResult[]> {
  const directory = await mkdtemp(join(tmpdir(), "muster-simulation-"));
  const file = join(directory, "thread.mjs");
  const pendingSeeds = [...seeds];
  const outcomes: SeedResult[] = [];

  /** Runs pending seeds on one thread. If a seed hangs or crashes it, the remaining seeds get a new thread. */
  async function runThread() {
    const thread = new Worker(file, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 96 } });
    let isThreadDead = false;
    while (pendingSeeds.length > 0 && !isThreadDead) {
      const seed = pendingSeeds.shift();
      const trace: string[] = [];
      const hangDetector = createHangDetector(thread);
      const messages = on(thread, "message", { signal: hangDetector.signal });
      let outcome: SeedResult = { seed, fired: {}, trace, failure: null };
      thread.postMessage({ seed, tracing, overrides });
      try {
        for await (const [message] of messages) {
          if (typeof message !== "string") {
            outcome = { ...outcome, ...message };
            break;
          }
          trace.push(message);
        }
      } catch (error) {
        isThreadDead = true;
        outcome.failure = { rule: "nothing crashes", message: error.name === "AbortError" ? "it hangs" : error.stack };
      }
      hangDetector.stop();
      outcomes.push(outcome);
      if (onOutcome?.(outcome) === "stop") pendingSeeds.length = 0;
    }
    await thread.terminate();
    if (pendingSeeds.length > 0) await runThread();
  }

  try {
    await bundleSimulation(file, patch);
    await Promise.all(Array.from({ length: Math.min(threads, seeds.length) }, runThread));
    return outcomes;
  } finally {
    await rm(directory, { recursive: true });
  }
}

export const createSeedRange = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => first + index);
export const countFaultOccurrences = (outcomes: SeedResult[], fault: string) =>
  outcomes.reduce((sum, { fired }) => sum + (fired[fault] ?? 0), 0);
