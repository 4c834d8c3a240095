import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getPrivateKey
} from "./chunk-FRS3ZI4Z.js";
import {
  resolveUrls
} from "./chunk-4OLV4KKP.js";
import "./chunk-HJ4TJG2O.js";
import "./chunk-ZNUHIO4Q.js";
import "./chunk-HEIC4HQM.js";
import "./chunk-SNAWBS6P.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-LGS2K577.js";
import "./chunk-GZDX4AY7.js";

// src/bot/config.ts
import { createPrivateKey } from "node:crypto";
function readConfig(env) {
  const { PRIVATE_KEY, WEBHOOK_SECRET, ...gitEnv } = env;
  const problems = [];
  const checkCondition = (condition, problem) => condition || problems.push(problem);
  checkCondition(/^[1-9]\d*$/.test(env.APP_ID ?? ""), "APP_ID must be set to the number on the App's settings page.");
  const privateKey = readPrivateKey(env, problems);
  checkCondition(
    !["", "development"].includes(WEBHOOK_SECRET?.trim() ?? ""),
    `WEBHOOK_SECRET must be set to the App's own webhook secret. "development" is a public default, so it is rejected.`
  );
  const port = Number(env.PORT || 3e3);
  checkCondition(
    Number.isInteger(port) && port >= 0 && port < 65536,
    `PORT is "${env.PORT}". Expected an integer from 0 to 65535.`
  );
  checkCondition(
    /^(trace|debug|info|warn|error|fatal|)$/.test(env.LOG_LEVEL ?? ""),
    "LOG_LEVEL must be trace, debug, info, warn, error or fatal."
  );
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  const enterpriseUrl = env.GHE_HOST ? `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}` : void 0;
  const serverUrl = env.GITHUB_SERVER_URL || enterpriseUrl;
  return {
    appId: Number(env.APP_ID),
    privateKey,
    host: env.HOST || "localhost",
    port,
    ...resolveUrls({ serverUrl, apiUrl: env.GITHUB_API_URL, graphqlUrl: env.GITHUB_GRAPHQL_URL }),
    workflowFile: env.MUSTER_WORKFLOW_FILE || "muster.yml",
    pollMs: Number(env.MUSTER_POLL_MS ?? 3e4),
    writeGapMs: Number(env.MUSTER_WRITE_GAP_MS ?? 1e3),
    // If REDIS_URL or SENTRY_DSN is set, Probot downloads a package at startup.
    probotEnv: {
      ...env,
      LOG_LEVEL: env.LOG_LEVEL || "info",
      LOG_FORMAT: env.LOG_FORMAT || "json",
      REDIS_URL: "",
      SENTRY_DSN: ""
    },
    gitEnv
  };
}
function readPrivateKey(env, problems) {
  const hint = "Set PRIVATE_KEY to the App's private key, or PRIVATE_KEY_PATH to its .pem file.";
  const variableName = env.PRIVATE_KEY ? "PRIVATE_KEY" : "PRIVATE_KEY_PATH";
  try {
    const key = getPrivateKey({ env });
    if (key) createPrivateKey(key);
    else problems.push(hint);
    return key ?? "";
  } catch (error) {
    problems.push(
      `${variableName} does not provide a valid key: ${getErrorMessage(error).replace(/^\[\S+\] /, "")} ${hint}`
    );
    return "";
  }
}

// src/bot/main.ts
async function runBot() {
  const config = readConfig(process.env);
  if (process.env.MUSTER_BOT_WORKER) return (await import("./worker-XFQOMYPD.js")).serveSchedulerCalls(config);
  return (await import("./webhooks-ENXCCLKU.js")).serveWebhooks(config);
}
export {
  runBot
};
