import { readConfig } from "./config.ts";

/**
 * Runs the bot and returns the exit code. The bot is two processes: one serves the webhooks and forks this same command
 * for the wake-ups. Wake-ups spawn git many times, and Node serves no request while it spawns a process.
 */
export async function runBot(): Promise<number> {
  const config = readConfig(process.env);
  if (process.env.MUSTER_BOT_WORKER) return (await import("./worker.ts")).serveSchedulerCalls(config);
  return (await import("./webhooks.ts")).serveWebhooks(config);
}
