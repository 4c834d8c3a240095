// Tests the App's authentication and webhooks against a third-party emulator. It has no git and no GraphQL, so a
// wake-up stops after requesting the workflow file.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEmulator } from "emulate";
import { expect, inject, onTestFinished, test } from "vitest";
import { createGitHubClient } from "../../src/backends/github/api/client.ts";
import { launchBot, MANIFEST, SECRET } from "../support/bot.ts";
import { waitUntil } from "../support/process.ts";

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startBotAndEmulator(env = {}) {
  const [port, botPort] = await Promise.all([findFreePort(), findFreePort()]);
  const apiUrl = `http://127.0.0.1:${port}`;
  const app = {
    app_id: 77,
    slug: "muster",
    name: "muster",
    permissions: MANIFEST.default_permissions,
    events: MANIFEST.default_events,
    webhook_url: `http://127.0.0.1:${botPort}/api/github/webhooks`,
    webhook_secret: SECRET,
    installations: [{ installation_id: 5, account: "maya", repository_selection: "all" }],
  };
  const github = { users: [{ login: "maya" }], repos: [{ owner: "maya", name: "shop", auto_init: true }], apps: [app] };
  const seed = { tokens: { "mayas-token": { login: "maya" } }, github };
  const emulator = await createEmulator({ service: "github", port, hostname: "127.0.0.1", baseUrl: apiUrl, seed });
  const privateKey = emulator.generatedSecrets[0].value;
  const directory = mkdtempSync(join(tmpdir(), "muster-emulate-"));
  const variables = {
    APP_ID: "77",
    PRIVATE_KEY: privateKey,
    WEBHOOK_SECRET: SECRET,
    PORT: String(botPort),
    LOG_LEVEL: "debug",
  };
  const bot = launchBot(inject("dist"), directory, {
    ...variables,
    GITHUB_API_URL: apiUrl,
    GITHUB_SERVER_URL: apiUrl,
    ...env,
  });
  onTestFinished(async () => {
    bot.process.kill();
    await Promise.all([bot.process, emulator.close()]);
    rmSync(directory, { recursive: true, force: true });
  });
  await bot.listening();
  const createClient = (auth) => createGitHubClient({ repository: "maya/shop", apiUrl, auth, writeGapMs: 0 });
  const maya = createClient({ token: "mayas-token" });
  const { number } = (await maya.rest.issues.create({ ...maya.repoParams, title: "Add a cart" })).data;
  const postComment = (client, body) =>
    client.rest.issues.createComment({ ...client.repoParams, issue_number: number, body });
  const waitForLog = (pattern) =>
    waitUntil(() => bot.logs().find((line) => pattern.test(JSON.stringify(line))), `${pattern}`, 20_000);
  return { apiUrl, maya, postComment, waitForLog, appClient: createClient({ appId: 77, privateKey }) };
}

test("a signed delivery makes the bot authenticate, and the App's own comment triggers no wake-up", async () => {
  const { apiUrl, maya, appClient, postComment, waitForLog } = await startBotAndEmulator();
  await postComment(maya, "/muster status");
  expect(await waitForLog(/"issue_comment".*"relevant":true/)).toMatchObject({ repository: "maya/shop" });
  expect(await waitForLog(/Skipped: no active workflow/)).toMatchObject({ repository: "maya/shop" });
  const { installation_tokens: issuedTokens } = await (await fetch(`${apiUrl}/_emulate/installation-tokens`)).json();
  expect(issuedTokens.at(-1)).toMatchObject({ app: { id: 77 }, installation: { id: 5 }, status: "active" });

  expect((await postComment(appClient, "/muster status")).data.user.login).toBe("muster[bot]");
  await waitForLog(/"issue_comment".*"relevant":false/);
});

test("with a different webhook secret, the delivery is rejected", async () => {
  const { waitForLog } = await startBotAndEmulator({ WEBHOOK_SECRET: "another secret" });
  expect(await waitForLog(/does not match/)).toMatchObject({ status: 401 });
});

test("with a different private key, authentication fails and the log says what to check", async () => {
  const PRIVATE_KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
    type: "pkcs1",
    format: "pem",
  });
  const { waitForLog } = await startBotAndEmulator({ PRIVATE_KEY });
  expect(await waitForLog(/check APP_ID and the key/)).toMatchObject({ level: 50 });
});
