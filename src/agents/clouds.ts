// The servers that a CLI reaches by itself for a model on AWS or Google Cloud. `env` is the CLI's.
import { readFileSync } from "node:fs";
import type { Env } from "../util/env.ts";
import { parseJsonObject } from "./files.ts";
import { GOOGLE_REFRESH_URL } from "./providers.ts";

function listVariableValues(env: Env, namePattern: RegExp): string[] {
  return Object.entries(env).flatMap(([name, value]) => (namePattern.test(name) && value) || []);
}

/** Returns "" if `file` is unreadable, which the CLI reports. */
function readSettingsFile(file: string | undefined): string {
  try {
    return file ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}

/** The model services and those that issue temporary credentials, in each region that the settings name. */
export function listBedrockUrls(env: Env): string[] {
  const config = listVariableValues(env, /^AWS_(CONFIG|SHARED_CREDENTIALS)_FILE$/)
    .map(readSettingsFile)
    .join("\n");
  const regions = new Set([
    env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1",
    ...listVariableValues(env, /_AWS_REGION$/),
    ...config.matchAll(/^(?:sso_)?region[ \t]*=[ \t]*([a-z\d-]+)/gm).map(([, region]) => region),
  ]);
  const suffix = env.AWS_USE_FIPS_ENDPOINT === "true" ? "-fips" : "";
  const services = ["bedrock-runtime", "bedrock", "sts", "portal.sso", "oidc"];
  const regionalUrls = [...regions].flatMap((region) => [
    ...services.map((service) => `https://${service}${suffix}.${region}.amazonaws.com`),
    ...["bedrock-mantle", "aws-external-anthropic"].map((service) => `https://${service}.${region}.api.aws`),
  ]);
  return [...regionalUrls, "https://sts.amazonaws.com", ...listVariableValues(env, /^AWS_ENDPOINT_URL(_|$)/)];
}

/** The servers that turn the file in GOOGLE_APPLICATION_CREDENTIALS into an access token. */
function listGoogleCredentialUrls(env: Env): string[] {
  const credentials = parseJsonObject(readSettingsFile(env.GOOGLE_APPLICATION_CREDENTIALS)) ?? {};
  const { type, token_url, credential_source } = credentials;
  // Gemini CLI's library exchanges a service account's key there, whatever the file's `token_uri` says.
  if (type === "service_account") return ["https://www.googleapis.com"];
  if (type !== "external_account") return [];
  // Only HTTPS: the other sources of workload identity federation are metadata services.
  const urls = [token_url, Object(credential_source).url].filter((url) => String(url).startsWith("https://"));
  return [...urls, "https://cloudresourcemanager.googleapis.com"];
}

/** Vertex AI in each region that `env` names, and the services that issue its access tokens. */
export function listVertexUrls(env: Env): string[] {
  const regions = listVariableValues(
    env,
    /^(CLOUD_ML_REGION|VERTEX_REGION_.*|(GOOGLE_CLOUD|(GOOGLE_)?VERTEX)_LOCATION)$/,
  );
  const regionalServices = regions.flatMap((region) => [`${region}-aiplatform`, `aiplatform.${region}.rep`]);
  const services = ["aiplatform", ...regionalServices, "sts", "iamcredentials"];
  return [
    ...services.map((service) => `https://${service}.googleapis.com`),
    GOOGLE_REFRESH_URL,
    ...listGoogleCredentialUrls(env),
  ];
}
