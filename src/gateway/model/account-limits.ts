// Recognizes the provider's errors that a retry does not cure, which the CLIs report only in part.
import type { IncomingHttpHeaders } from "node:http";

export type AccountLimit = { message: string } & ({ kind: "usage_window"; resetsAt: number } | { kind: "spend_limit" });

/** A later reset is taken for a malformed value. No subscription has a window longer than a month. */
const MAX_WINDOW_MS = 32 * 24 * 3_600_000;

function parseErrorObject(body: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(body).error);
  } catch {
    return {};
  }
}

export function detectAccountLimit(
  status: number,
  headers: IncomingHttpHeaders,
  body: string,
  now: number,
): AccountLimit | null {
  const error = parseErrorObject(body);
  const message = typeof error.message === "string" ? error.message : `status ${status}`;
  // Anthropic sends status 400, with no code, for a limit that the user set.
  if (
    Object(error.details).error_code === "enforced_spend_limit_reached" ||
    (status === 400 && message.includes("regain access on"))
  )
    return { kind: "spend_limit", message };
  if (status !== 429) return null;
  const isClaudeWindow = headers["anthropic-ratelimit-unified-status"] === "rejected";
  const codexReset = error.type === "usage_limit_reached" && error.resets_at;
  const resetsAt = 1000 * Number(isClaudeWindow ? headers["anthropic-ratelimit-unified-reset"] : codexReset);
  return resetsAt > now && resetsAt < now + MAX_WINDOW_MS ? { kind: "usage_window", message, resetsAt } : null;
}
