import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createPullsContext,
  wakeRepository
} from "./chunk-HXPTPTAJ.js";
import {
  createGitHubBackend,
  recordButtonClick
} from "./chunk-F2GL6SRL.js";
import "./chunk-QXHXXKIW.js";
import "./chunk-GUGG3NVH.js";
import "./chunk-POV4HAQD.js";
import "./chunk-HYGW5735.js";
import "./chunk-AOZE7RTJ.js";
import "./chunk-N64PVKLE.js";
import {
  openContext
} from "./chunk-YLQJS2TA.js";
import "./chunk-ZKS5JD6D.js";
import "./chunk-L2JNRLCU.js";
import "./chunk-CVOD6EVO.js";
import "./chunk-RU35WR3M.js";
import "./chunk-MJ3MKS2S.js";
import "./chunk-LWH6UYPX.js";
import "./chunk-EUIRD334.js";
import "./chunk-7Q53O3NV.js";
import "./chunk-R7R4OW3N.js";
import "./chunk-5DJGEWMG.js";
import {
  createLostDriverDetector
} from "./chunk-6XJXBLMN.js";
import "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-4OIYNBUF.js";
import "./chunk-VE2NGRCI.js";
import "./chunk-ZHQ23OY5.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-QMMRBAXI.js";
import {
  openJournal
} from "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import {
  openMirror
} from "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-IRGNIGM7.js";
import "./chunk-XJZQQUPV.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-TKTPAM2S.js";
import "./chunk-KQPKY3HI.js";
import "./chunk-2OI4Z2K3.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import {
  createGitHubClient
} from "./chunk-4OLV4KKP.js";
import "./chunk-HJ4TJG2O.js";
import {
  ignoreStatuses
} from "./chunk-ZNUHIO4Q.js";
import {
  clampDelay
} from "./chunk-HEIC4HQM.js";
import {
  pLimit
} from "./chunk-SNAWBS6P.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-LGS2K577.js";
import "./chunk-GZDX4AY7.js";

// src/bot/worker.ts
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/bot/wake-scheduler.ts
import { setMaxListeners } from "node:events";

// src/bot/mirror.ts
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
function createMirror(config, parentDirectory, initialRef, signal, warn) {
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
    onWait: warn
  });
  const initializeMirror = async () => {
    const directory = await mkdtemp(join(parentDirectory, "mirror-"));
    const env = { ...config.gitEnv, XDG_CACHE_HOME: directory };
    return {
      directory,
      repo: await openMirror(join(directory, "git"), env, { url: client.gitUrl, token: client.getToken })
    };
  };
  let initialized;
  return {
    client,
    installationId,
    createdAt: Date.now(),
    async open({ defaultBranch }, observer) {
      const workflow = await client.rest.actions.getWorkflow({ ...client.repoParams, workflow_id: workflowFile }).catch(ignoreStatuses(404));
      if (!workflow || /^(deleted|disabled_manually|disabled_fork)$/.test(workflow.data.state)) return null;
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
        observer
      });
    },
    async remove() {
      const directory = (await initialized?.catch(() => null))?.directory;
      if (directory) await rm(directory, { recursive: true, force: true });
    }
  };
}

// src/bot/queue.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_CONCURRENCY = 8;
function createBatchQueue(handleBatch, signal) {
  const limit = pLimit(MAX_CONCURRENCY);
  const batches = /* @__PURE__ */ new Map();
  async function processKey(key, items, debounceMs) {
    await sleep(debounceMs);
    while (items.length > 0 && !signal.aborted)
      await limit(() => signal.aborted ? void 0 : handleBatch(key, items.splice(0)));
    batches.delete(key);
  }
  return {
    add(key, item, debounceMs) {
      const items = batches.get(key)?.items ?? [];
      items.push(item);
      const done = batches.get(key)?.done ?? processKey(key, items, debounceMs);
      batches.set(key, { items, done });
      return done;
    },
    waitUntilDrained: () => Promise.all([...batches.values()].map(({ done }) => done))
  };
}

// src/bot/wake-scheduler.ts
var MIRROR_TTL_MS = 24 * 36e5;
var DEBOUNCE_MS = 200;
var MAX_RETRIES = 3;
var NULL_DRIVER = { id: "", machine: "", pid: 0, job: null, slots: 0 };
function createWakeScheduler(config, directory, log) {
  const abortController = new AbortController();
  const { signal } = abortController;
  setMaxListeners(0, signal);
  const mirrors = /* @__PURE__ */ new Map();
  const watchedRuns = /* @__PURE__ */ new Set();
  const queue = createBatchQueue(runWakeUp, signal);
  const enqueueWake = (request) => queue.add(request.repository, request, request.issue ? DEBOUNCE_MS : 0);
  const scheduleWake = (delayMs, request) => setTimeout(enqueueWake, clampDelay(delayMs), request).unref();
  const createWarningLogger = (repository) => (message) => log("warn", { repository }, message);
  function getMirror(repositoryRef) {
    const mirror = mirrors.get(repositoryRef.repository) ?? createMirror(config, directory, repositoryRef, signal, createWarningLogger(repositoryRef.repository));
    mirrors.set(repositoryRef.repository, mirror);
    return mirror;
  }
  async function removeMirror(repository) {
    const mirror = mirrors.get(repository);
    mirrors.delete(repository);
    await mirror?.remove().catch((error) => createWarningLogger(repository)(getErrorMessage(error)));
  }
  async function scheduleLeaseCheck(context, repositoryRef, state) {
    const { run } = state.started;
    const key = `${repositoryRef.repository} ${run}`;
    if (watchedRuns.has(key) || !state.drivers.values().some(({ job }) => job === null)) return;
    const journal = await openJournal(context.store, run);
    const releaseLostLeases = createLostDriverDetector(context.backend, journal, NULL_DRIVER);
    await releaseLostLeases(false);
    watchedRuns.add(key);
    const before = async () => {
      watchedRuns.delete(key);
      await journal.refresh();
      await releaseLostLeases(false);
    };
    scheduleWake(state.definition.limits.lease_ms + 100, { ...repositoryRef, before });
  }
  async function reconcileRepository(repositoryRef, requests, issues) {
    await Promise.allSettled(requests.map(({ before }) => before?.()));
    const cachedMirror = mirrors.get(repositoryRef.repository);
    if (cachedMirror && (cachedMirror.installationId !== repositoryRef.installationId || Date.now() - cachedMirror.createdAt > MIRROR_TTL_MS))
      await removeMirror(repositoryRef.repository);
    const mirror = getMirror(repositoryRef);
    const states = /* @__PURE__ */ new Map();
    const changed = (state) => states.set(state.started.run, state);
    const context = await mirror.open(repositoryRef, {
      warn: createWarningLogger(repositoryRef.repository),
      onStateChange: changed
    });
    if (!context) return null;
    const { runs, errors } = await wakeRepository(context, mirror.client, issues);
    for (const state of states.values()) await scheduleLeaseCheck(context, repositoryRef, state);
    return { runs: runs.map(({ state }) => state.started.run), errors };
  }
  async function runWakeUp(repository, requests) {
    const { installationId, defaultBranch } = requests.findLast(({ before, retries: retries2 }) => !before && !retries2) ?? requests[0];
    const repositoryRef = { repository, installationId, defaultBranch };
    const issues = [...new Set(requests.flatMap(({ issue }) => issue ?? []))];
    const startedAt = performance.now();
    const result = await reconcileRepository(repositoryRef, requests, issues).catch((error) => ({
      runs: [],
      errors: [error]
    }));
    if (!result) return log("debug", { repository }, `Skipped: no active workflow ${config.workflowFile}`);
    if (signal.aborted) return;
    log(
      "info",
      { repository, calls: requests.length, runs: result.runs, ms: Math.round(performance.now() - startedAt) },
      "Reconciled"
    );
    for (const error of result.errors) log("error", { repository }, getErrorMessage(error));
    const retries = Math.min(...requests.map((request) => request.retries ?? 0));
    const isRetryable = result.errors.some((error) => !((Object(error).cause ?? error) instanceof InputError));
    if (!isRetryable || retries >= MAX_RETRIES) return;
    if (retries === MAX_RETRIES - 1) await removeMirror(repository);
    scheduleWake(config.pollMs * 4 ** retries, { ...repositoryRef, retries: retries + 1 });
  }
  return {
    wake: enqueueWake,
    async press(repositoryRef, click) {
      const mirror = getMirror(repositoryRef);
      const context = await mirror.open(repositoryRef, { warn: createWarningLogger(repositoryRef.repository) });
      if (context) await recordButtonClick(createPullsContext(context, mirror.client), click);
    },
    async keepOnly(repositories) {
      for (const repository of mirrors.keys()) if (!repositories.includes(repository)) await removeMirror(repository);
    },
    async stop() {
      abortController.abort();
      await queue.waitUntilDrained();
    }
  };
}

// src/bot/worker.ts
async function serveSchedulerCalls(config) {
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => {
  });
  const send = (message) => process.send?.(message, () => {
  });
  const directory = mkdtempSync(join2(tmpdir(), "muster-bot-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  const scheduler = createWakeScheduler(config, directory, (...log) => send({ log }));
  process.on(
    "message",
    ({ id, method, args }) => Reflect.apply(scheduler[method], scheduler, args).then(
      () => send({ id }),
      (error) => send({ id, error: getErrorMessage(error) })
    )
  );
  send({ ready: true });
  if (process.connected) await once(process, "disconnect");
  process.exit(0);
}
export {
  serveSchedulerCalls
};
