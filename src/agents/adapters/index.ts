import type { Agent } from "../../schema/definition.ts";
import type { Adapter } from "./adapter.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

export type CliName = Exclude<Agent["use"], "command" | "external">;

export const ADAPTERS: Record<CliName, Adapter> = { claude, codex, gemini, opencode, copilot };

export function isCli(use: Agent["use"]): use is CliName {
  return Object.hasOwn(ADAPTERS, use);
}
