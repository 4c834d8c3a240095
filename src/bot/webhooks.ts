import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createProbot, type Probot, ProbotOctokit } from "probot";
import { getErrorMessage } from "../util/errors.ts";
import type { Config } from "./config.ts";
import { getRepositoryRefs, parseButtonClick, shouldWake, type WebhookPayload } from "./deliveries.ts";
import { replayMissedClicks, wakeAllRepositories } from "./missed-deliveries.ts";
import { type SchedulerProxy, spawnScheduler } from "./scheduler-proxy.ts";
import { createWebhookServer } from "./server.ts";

const RESYNC_INTERVAL_MS = 3_600_000;
/** After 9 seconds Probot responds with success, whether or not the click was recorded. */
const CLICK_TIMEOUT_MS = 8000;
/** `docker stop` sends SIGKILL after 10 seconds. */
const SHUTDOWN_TIMEOUT_MS = 8000;

/** Serves the App's webhooks until SIGINT or SIGTERM. Returns the exit code. */
export async function serveWebhooks(config: Config): Promise<number> {
  const abortController = new AbortController();
  const { signal } = abortController;
  const aborted = once(signal, "abort");
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => abortController.abort());

  const probot = createProbot({
    env: config.probotEnv,
    // Probot's throttling plugin waits indefinitely on a rate limit.
    overrides: { baseUrl: config.apiUrl, Octokit: ProbotOctokit.defaults({ throttle: { enabled: false } }) },
  });
  await probot.ready();
  const scheduler = spawnScheduler(probot.log);
  try {
    probot.onAny(({ id, name, payload }) =>
      handleDelivery(probot, scheduler, config, id, name, payload as WebhookPayload),
    );
    const progress = { caughtUp: false };
    const server = await createWebhookServer(probot, () => ({
      ok: true,
      caught_up: progress.caughtUp,
      busy: scheduler.countBusyRepositories(),
    }));
    await once(server.listen(config.port, config.host), "listening").catch((error) => {
      throw new Error(
        `The bot cannot listen on ${config.host}:${config.port}: ${getErrorMessage(error)}. Set PORT and HOST.`,
      );
    });
    const { address, port } = server.address() as AddressInfo;
    probot.log.info(
      { address, port, worker: scheduler.pid, path: probot.webhookPath, api: config.apiUrl },
      "Listening",
    );
    const ignoredVariables = ["WEBHOOK_PROXY_URL", "REDIS_URL", "SENTRY_DSN"].filter((name) => process.env[name]);
    if (ignoredVariables.length > 0)
      probot.log.warn(`The bot contacts no service but GitHub, so it ignores ${ignoredVariables.join(", ")}.`);
    void runResyncLoop(probot, scheduler, config, progress, signal);

    const failure = await Promise.race([aborted.then(() => null), scheduler.exited]);
    if (failure) probot.log.error(`The wake-up process exited: ${failure}`);
    probot.log.info("Stopping");
    const closed = once(server.close(), "close");
    const idleTimer = setInterval(() => server.closeIdleConnections(), 50);
    await Promise.race([
      Promise.allSettled([closed, scheduler.stop()]),
      sleep(SHUTDOWN_TIMEOUT_MS, null, { ref: false }),
    ]);
    clearInterval(idleTimer);
    return failure ? 1 : 0;
  } finally {
    abortController.abort();
    await scheduler.terminate();
    probot.log.info("Stopped");
    // A pending request must not keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}

/**
 * Awaits only a button click: if recording it fails, the delivery fails too, and `replayMissedClicks` finds it later.
 */
async function handleDelivery(
  probot: Probot,
  scheduler: SchedulerProxy,
  { appId }: Config,
  deliveryId: string,
  event: string,
  payload: WebhookPayload,
): Promise<void> {
  const click = parseButtonClick(event, payload);
  const isRelevant = click !== null || shouldWake(event, payload, appId);
  probot.log.debug(
    {
      delivery: deliveryId,
      event,
      action: payload.action,
      repository: payload.repository?.full_name,
      relevant: isRelevant,
    },
    "Delivered",
  );
  for (const repositoryRef of isRelevant ? getRepositoryRefs(payload) : []) {
    if (!click) scheduler.wake({ ...repositoryRef, issue: payload.issue?.number });
    else if (
      await Promise.race([
        scheduler.press(repositoryRef, click).then(() => false),
        sleep(CLICK_TIMEOUT_MS, true, { ref: false }),
      ])
    )
      throw new Error(`The button click was not recorded within ${CLICK_TIMEOUT_MS} ms.`);
  }
}

async function runResyncLoop(
  probot: Probot,
  scheduler: SchedulerProxy,
  { pollMs }: Config,
  progress: { caughtUp: boolean },
  signal: AbortSignal,
): Promise<void> {
  let since = 0;
  while (!signal.aborted) {
    const startedAt = Date.now();
    const createErrorLogger =
      (prefix: string) =>
      (error: unknown): false => {
        probot.log.error(`${prefix}: ${getErrorMessage(error)}`);
        return false;
      };
    progress.caughtUp = await wakeAllRepositories(probot, scheduler).then(
      () => true,
      createErrorLogger("The App's installations could not be listed (check APP_ID and the key)"),
    );
    // Consecutive periods overlap to allow for clock skew.
    if (
      progress.caughtUp &&
      (await replayMissedClicks(probot, scheduler, since).then(
        () => true,
        createErrorLogger("Missed deliveries could not be read"),
      ))
    )
      since = startedAt - RESYNC_INTERVAL_MS;
    await sleep(progress.caughtUp ? RESYNC_INTERVAL_MS : pollMs, null, { signal }).catch(() => {});
  }
}
