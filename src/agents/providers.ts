// The model providers' own servers.
import type { Env } from "../util/env.ts";

export const ANTHROPIC_URL = "https://api.anthropic.com";
export const OPENAI_URL = "https://api.openai.com/v1";
export const GEMINI_URL = "https://generativelanguage.googleapis.com";

export const ANTHROPIC_REFRESH_URLS = ["https://platform.claude.com", "https://console.anthropic.com"];
export const OPENAI_REFRESH_URL = "https://auth.openai.com";
export const GOOGLE_REFRESH_URL = "https://oauth2.googleapis.com";
export const CHATGPT_URL = "https://chatgpt.com/backend-api/codex";
export const COPILOT_URLS = [
  "https://api.github.com",
  ...["", "individual.", "business.", "enterprise."].map((plan) => `https://api.${plan}githubcopilot.com`),
];

/** The base URLs of the providers whose protocols the gateway meters, by the variable that holds the key. */
export const BASE_URLS_BY_KEY_VARIABLE: Record<string, string> = {
  ANTHROPIC_API_KEY: `${ANTHROPIC_URL}/v1`,
  ANTHROPIC_AUTH_TOKEN: `${ANTHROPIC_URL}/v1`,
  CLAUDE_CODE_OAUTH_TOKEN: `${ANTHROPIC_URL}/v1`,
  OPENAI_API_KEY: OPENAI_URL,
  CODEX_API_KEY: OPENAI_URL,
  GEMINI_API_KEY: `${GEMINI_URL}/v1beta`,
  GOOGLE_API_KEY: `${GEMINI_URL}/v1beta`,
  GOOGLE_GENERATIVE_AI_API_KEY: `${GEMINI_URL}/v1beta`,
  OPENROUTER_API_KEY: "https://openrouter.ai/api/v1",
};

/** Returns the values of the variables such as ANTHROPIC_BEDROCK_BASE_URL. */
export function listBaseUrlVariables(env: Env): string[] {
  return Object.entries(env).flatMap(([name, value]) => (name.endsWith("_BASE_URL") && value) || []);
}
