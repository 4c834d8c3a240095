import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, inject, test } from "vitest";
import { getBotEnv, launchBot, signWebhookBody } from "../../support/bot.ts";
import { createWorld } from "../../support/world.ts";
import { startWorldBot } from "./support.ts";

test("the bot fails to start without valid credentials, and names each variable", async () => {
  const { github, directory } = await createWorld();
  const getStartupFailure = async (env) => {
    const { code, stderr } = await launchBot(inject("dist"), directory, { ...getBotEnv(github), ...env }).process;
    return { code, variables: [...new Set(stderr.match(/APP_ID|PRIVATE_KEY(?!_)|WEBHOOK_SECRET/g))] };
  };
  expect(await getStartupFailure({ APP_ID: "", PRIVATE_KEY: "", WEBHOOK_SECRET: "" })).toEqual({
    code: 2,
    variables: ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"],
  });
  expect(await getStartupFailure({ WEBHOOK_SECRET: "development" })).toEqual({
    code: 2,
    variables: ["WEBHOOK_SECRET"],
  });
  expect(await getStartupFailure({ PRIVATE_KEY: github.app.privateKey.replace(/\n.+\n/, "\n") })).toEqual({
    code: 2,
    variables: ["PRIVATE_KEY"],
  });
  expect(github.requests).toEqual([]);
});

test("the bot rejects unsigned and oversized deliveries, uses no webhook proxy, and shuts down cleanly", async () => {
  const world = await createWorld();
  const { github, directory } = world;
  writeFileSync(join(directory, "key.pem"), github.app.privateKey);
  // The fake GitHub reports any unknown request, such as one to WEBHOOK_PROXY_URL.
  const env = {
    PRIVATE_KEY: "",
    PRIVATE_KEY_PATH: join(directory, "key.pem"),
    WEBHOOK_PROXY_URL: `${github.url}/relay`,
    WEBHOOK_PATH: "/hooks",
  };
  const bot = await startWorldBot(world, { env, forward: false });
  const issue = world.maya.openIssue("Private words", "", { labels: ["muster:todo"] });
  const payload = JSON.stringify(github.deliveries.at(-1).payload);
  const postDelivery = async (body, signature) => {
    const headers = { "content-type": "application/json", "x-github-event": "issues", "x-github-delivery": "1" };
    if (signature) headers["x-hub-signature-256"] = signature;
    return (await fetch(`${bot.url}/hooks`, { method: "POST", headers, body, duplex: "half" })).status;
  };
  const oversizedPayload = payload + " ".repeat(25 * 2 ** 20);
  expect(await postDelivery(payload)).toBe(401);
  expect(await postDelivery(payload, signWebhookBody(payload, "development"))).toBe(401);
  expect(await postDelivery(payload, "sha256=short")).toBe(401);
  expect(await postDelivery(oversizedPayload, signWebhookBody(oversizedPayload))).toBe(413);
  expect(await postDelivery(Readable.from([oversizedPayload]), signWebhookBody(oversizedPayload))).toBe(413);
  await bot.idle();
  expect(github.writes()).toEqual([]);

  expect(await postDelivery(payload, signWebhookBody(payload))).toBe(200);
  await bot.idle();
  expect(world.botComments(issue)).toHaveLength(1);

  bot.process.kill("SIGTERM");
  const { code, stdout, stderr } = await bot.process;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(bot.logs()).toContainEqual(expect.objectContaining({ msg: "Reconciled", repository: "acme/shop" }));
  expect(bot.logs().at(-1).msg).toBe("Stopped");
  expect(stdout).not.toMatch(/Private words|ghs_|PRIVATE KEY/);
  expect(readdirSync(join(directory, "bot"))).toEqual([]);
});
