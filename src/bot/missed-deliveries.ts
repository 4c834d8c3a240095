// GitHub never retries a webhook delivery automatically, so the bot polls for the ones that it missed.
import type { Probot } from "probot";
import { getErrorMessage } from "../util/errors.ts";
import { getRepositoryRefs, parseButtonClick, type WebhookPayload } from "./deliveries.ts";
import type { SchedulerProxy } from "./scheduler-proxy.ts";

/** Each page has 100 deliveries, newest first. */
const MAX_PAGES = 20;
const CLICK_ACTIONS = ["requested_action", "rerequested"];

type AppClient = Awaited<ReturnType<Probot["auth"]>>;

interface DeliveryAttempt {
  id: number | bigint;
  event: string;
  action: string | null;
  status_code: number;
  delivered_at: string;
}

/** Wakes every repository that the App is installed on. */
export async function wakeAllRepositories(probot: Probot, scheduler: SchedulerProxy): Promise<void> {
  const app = await probot.auth();
  const repositories: string[] = [];
  let isComplete = true;
  for (const { id, suspended_at } of await app.paginate("GET /app/installations", { per_page: 100 })) {
    if (suspended_at) continue;
    try {
      const installation = await probot.auth(id);
      for (const repo of await installation.paginate("GET /installation/repositories", { per_page: 100 })) {
        if (repo.archived) continue;
        repositories.push(repo.full_name);
        scheduler.wake({ repository: repo.full_name, installationId: id, defaultBranch: repo.default_branch });
      }
    } catch (error) {
      isComplete = false;
      probot.log.error(
        { installation: id },
        `Cannot list the repositories of installation ${id}: ${getErrorMessage(error)}`,
      );
    }
  }
  if (isComplete) await scheduler.keepOnly(repositories);
}

async function listFailedClicks(app: AppClient, filter: string, since: number): Promise<DeliveryAttempt[]> {
  const attempts: DeliveryAttempt[] = [];
  let pageCount = 0;
  for await (const { data } of app.paginate.iterator<DeliveryAttempt>(
    `GET /app/hook/deliveries?${filter}per_page=100`,
  )) {
    const recent = data.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
    const failed = recent.filter(({ status_code }) => status_code < 200 || status_code >= 300);
    attempts.push(
      ...failed.filter(({ event, action }) => event === "check_run" && CLICK_ACTIONS.includes(action ?? "")),
    );
    if (recent.length < data.length || ++pageCount >= MAX_PAGES) break;
  }
  return attempts;
}

/**
 * Replays the button clicks whose delivery failed after `since`. The delivery is the only record of a click, and GitHub
 * keeps it for three days.
 */
export async function replayMissedClicks(probot: Probot, scheduler: SchedulerProxy, since: number): Promise<void> {
  const app = await probot.auth();
  // `status=failure` covers a longer period, but matches only status codes of 400 and above, and a delivery that got no
  // response may have no code.
  const attempts = [
    ...(await listFailedClicks(app, "", since)),
    ...(await listFailedClicks(app, "status=failure&", since)),
  ];
  for (const id of [...new Set(attempts.map((attempt) => attempt.id))].reverse()) {
    const payload: WebhookPayload = (await app.request(`GET /app/hook/deliveries/${id}`)).data.request.payload ?? {};
    const [click, [repositoryRef]] = [parseButtonClick("check_run", payload), getRepositoryRefs(payload)];
    if (!click || !repositoryRef) continue;
    await scheduler
      .press(repositoryRef, click)
      .catch((error) => probot.log.error({ repository: repositoryRef.repository }, getErrorMessage(error)));
  }
}
