// Wraps a step's command so that the definition's `services` run beside it.
import { join } from "node:path";
import type { Service } from "../schema/definition.ts";
import type { Env } from "../util/env.ts";
import starterScript from "./start-services.mjs?raw";

export interface Services {
  commands: Record<string, Service>;
  /** The definition's `env`. A service receives those of them that the step's command receives too. */
  variableNames: readonly string[];
  /** How long each service may take to become ready. */
  timeoutMs: number;
  /** If true, the command runs even if a service fails to start. */
  isOptional?: boolean;
}

/** The starter's stdin is closed, because the command's input must stay unread. */
const WRAPPER_SCRIPT = `
NODE_OPTIONS= NODE_USE_ENV_PROXY= "$0" --input-type=module -e "$1" </dev/null >&2 || exit
unset MUSTER_SERVICES; shift; exec "$@"`;
const NOBODY_ID = "65534";
/** The exit code if a required service does not start. The step's command has not run then. */
export const SERVICE_FAILURE_EXIT_CODE = 113;

/**
 * Returns the bubblewrap arguments, the command prefix and the variables that start `services`. `env` is the command's
 * environment, and `allow` names the variables that it receives on request, such as a model's key.
 */
export function prepareServices(
  { services, sandbox, home }: { services?: Services; sandbox: boolean; home: string },
  env: Env,
  allow: readonly string[],
): { args: string[]; commandPrefix: string[]; env: Env } {
  if (!services) return { args: [], commandPrefix: [], env: {} };
  const { variableNames, ...settings } = services;
  const entries = Object.entries(env).filter(([name]) => !allow.includes(name) || variableNames.includes(name));
  const directory = sandbox ? "/tmp/muster-services" : join(home, "services");
  const starterSettings = { ...settings, directory, failureExitCode: SERVICE_FAILURE_EXIT_CODE };
  return {
    // PostgreSQL and other servers refuse to run as root. This changes only the id that the sandbox shows.
    args: process.getuid?.() === 0 ? ["--uid", NOBODY_ID, "--gid", NOBODY_ID] : [],
    commandPrefix: ["/bin/sh", "-c", WRAPPER_SCRIPT, process.execPath, starterScript],
    env: { MUSTER_SERVICES: JSON.stringify({ ...starterSettings, env: Object.fromEntries(entries) }) },
  };
}
