// Starts the bundled bot on loopback, as the App of app.yml, and sends it the fake GitHub's webhooks.
import { createHmac } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { GIT_ENV } from "./github/git.ts";
import type { Delivery } from "./github/model/state.ts";
import { startProcess, waitUntil } from "./process.ts";

export const SECRET = "a secret for the tests";
export const MANIFEST = parse(readFileSync(join(import.meta.dirname, "../../app.yml"), "utf8"));

export const isSubscribed = ({ name }: Delivery) => MANIFEST.default_events.includes(name);
export const signWebhookBody = (body: string, secret = SECRET) =>
  `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;

export function createWebhookRequest(delivery: Delivery) {
  const body = JSON.stringify(delivery.payload);
  const headers = {
    "content-type": "application/json",
    "x-github-event": delivery.name,
    "x-github-delivery": delivery.id,
    "x-hub-signature-256": signWebhookBody(body),
  };
  return { method: "POST", headers, body };
}

export function launchBot(dist: string, directory: string, env: object, detached = false) {
  mkdirSync(directory, { recursive: true });
  const defaultEnv = {
    HOME: directory,
    TMPDIR: directory,
    HOST: "127.0.0.1",
    PORT: "0",
    MUSTER_POLL_MS: "250",
    MUSTER_WRITE_GAP_MS: "0",
  };
  const child = startProcess(
    [process.execPath, join(dist, "cli.js"), "bot"],
    directory,
    { ...GIT_ENV, ...defaultEnv, ...env },
    { detached },
  );
  const logs = () =>
    child.output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  let hasExited = false;
  child.then(() => {
    hasExited = true;
  });
  const listening = async () => {
    const line = await waitUntil(() => logs().find(({ msg }) => msg === "Listening") ?? hasExited);
    if (hasExited) throw new Error(`The bot exited before it started listening: ${child.output.stderr}`);
    return `http://127.0.0.1:${line.port}`;
  };
  return { process: child, logs, listening };
}

export function getBotEnv(github) {
  const { serverUrl, apiUrl } = github.urls();
  const serverEnv = github.enterprise
    ? { GHE_HOST: new URL(serverUrl).host, GHE_PROTOCOL: "http" }
    : { GITHUB_SERVER_URL: serverUrl, GITHUB_API_URL: apiUrl };
  return { APP_ID: String(github.app.id), PRIVATE_KEY: github.app.privateKey, WEBHOOK_SECRET: SECRET, ...serverEnv };
}

/** With `forward: false`, webhooks are sent only by explicit `deliver` calls. */
export async function startBot(
  github,
  dist: string,
  directory: string,
  { env = {}, forward = true, detached = false } = {},
) {
  const launched = launchBot(dist, directory, { ...getBotEnv(github), ...env }, detached);
  const url = await launched.listening();
  const { worker } = launched.logs().find(({ msg }) => msg === "Listening");
  const pendingDeliveries = new Set();

  async function deliver(delivery: Delivery): Promise<number> {
    const request = fetch(`${url}/api/github/webhooks`, createWebhookRequest(delivery)).then(
      async (response) => (await response.text()) && response.status,
      () => 0,
    );
    pendingDeliveries.add(request);
    const status = await request;
    pendingDeliveries.delete(request);
    github.attempts.push({ id: github.nextId(), delivery, status, at: github.now() });
    return status;
  }

  /** Waits until the bot has received every delivery and has no pending work. */
  const idle = () =>
    waitUntil(
      async () => {
        if (pendingDeliveries.size > 0) return false;
        const attemptCount = github.attempts.length;
        const health = await (await fetch(`${url}/health`)).json();
        return (
          health.caught_up &&
          health.busy === 0 &&
          pendingDeliveries.size === 0 &&
          github.attempts.length === attemptCount
        );
      },
      "the bot to be idle",
      300_000,
    );

  const listener = (delivery) => isSubscribed(delivery) && deliver(delivery);
  if (forward) github.listeners.push(listener);
  const unhook = () => {
    github.listeners = github.listeners.filter((other) => other !== listener);
  };
  return {
    ...launched,
    url,
    worker,
    deliver,
    idle,
    unhook,
    problems: () => launched.logs().filter(({ level }) => level >= 40),
  };
}
