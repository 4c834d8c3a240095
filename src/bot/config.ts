import { createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";
import { resolveUrls } from "../backends/github/api/client.ts";
import type { Env } from "../util/env.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";

export interface Config {
  appId: number;
  privateKey: string;
  host: string;
  port: number;
  apiUrl: string;
  graphqlUrl?: string;
  serverUrl?: string;
  /** The workflow that runners are dispatched from. Repositories without it are skipped. */
  workflowFile: string;
  pollMs: number;
  writeGapMs: number;
  probotEnv: Env;
  gitEnv: Env;
}

export function readConfig(env: Env): Config {
  const { PRIVATE_KEY, WEBHOOK_SECRET, ...gitEnv } = env;
  const problems: string[] = [];
  const checkCondition = (condition: boolean, problem: string): unknown => condition || problems.push(problem);
  checkCondition(/^[1-9]\d*$/.test(env.APP_ID ?? ""), "APP_ID must be set to the number on the App's settings page.");
  const privateKey = readPrivateKey(env, problems);
  checkCondition(
    !["", "development"].includes(WEBHOOK_SECRET?.trim() ?? ""),
    'WEBHOOK_SECRET must be set to the App\'s own webhook secret. "development" is a public default, so it is rejected.',
  );
  const port = Number(env.PORT || 3000);
  checkCondition(
    Number.isInteger(port) && port >= 0 && port < 65_536,
    `PORT is "${env.PORT}". Expected an integer from 0 to 65535.`,
  );
  checkCondition(
    /^(trace|debug|info|warn|error|fatal|)$/.test(env.LOG_LEVEL ?? ""),
    "LOG_LEVEL must be trace, debug, info, warn, error or fatal.",
  );
  if (problems.length > 0) throw new InputError(problems.join("\n"));

  const enterpriseUrl = env.GHE_HOST ? `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}` : undefined;
  const serverUrl = env.GITHUB_SERVER_URL || enterpriseUrl;
  return {
    appId: Number(env.APP_ID),
    privateKey,
    host: env.HOST || "localhost",
    port,
    ...resolveUrls({ serverUrl, apiUrl: env.GITHUB_API_URL, graphqlUrl: env.GITHUB_GRAPHQL_URL }),
    workflowFile: env.MUSTER_WORKFLOW_FILE || "muster.yml",
    pollMs: Number(env.MUSTER_POLL_MS ?? 30_000),
    writeGapMs: Number(env.MUSTER_WRITE_GAP_MS ?? 1000),
    // If REDIS_URL or SENTRY_DSN is set, Probot downloads a package at startup.
    probotEnv: {
      ...env,
      LOG_LEVEL: env.LOG_LEVEL || "info",
      LOG_FORMAT: env.LOG_FORMAT || "json",
      REDIS_URL: "",
      SENTRY_DSN: "",
    },
    gitEnv,
  };
}

function readPrivateKey(env: Env, problems: string[]): string {
  const hint = "Set PRIVATE_KEY to the App's private key, or PRIVATE_KEY_PATH to its .pem file.";
  const variableName = env.PRIVATE_KEY ? "PRIVATE_KEY" : "PRIVATE_KEY_PATH";
  try {
    const key = getPrivateKey({ env });
    if (key) createPrivateKey(key);
    else problems.push(hint);
    return key ?? "";
  } catch (error) {
    problems.push(
      `${variableName} does not provide a valid key: ${getErrorMessage(error).replace(/^\[\S+\] /, "")} ${hint}`,
    );
    return "";
  }
}
