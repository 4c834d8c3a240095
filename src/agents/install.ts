import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { checkSandbox } from "../sandbox/confine.ts";
import { filterEnvironment } from "../sandbox/environment.ts";
import { findProgram } from "../sandbox/toolchains.ts";
import type { Definition } from "../schema/definition.ts";
import type { Env } from "../util/env.ts";
import { getErrorMessage } from "../util/errors.ts";
import { type CliName, isCli } from "./adapters/index.ts";
import { getCliVersion, getPinnedPackage } from "./check.ts";
import packages from "./packages.json" with { type: "json" };

const APPARMOR = "kernel/apparmor_restrict_unprivileged_userns";
const INSTALL_TIMEOUT_MS = 10 * 60_000;

/**
 * Installs bubblewrap and, into `directory`, the pinned CLIs that `definition` uses. Returns `env` with them on PATH.
 */
export async function installAgentTools(
  definition: Pick<Definition, "agents" | "sandbox">,
  env: Env,
  directory: string,
): Promise<Env> {
  const cliNames = [...new Set(Object.values(definition.agents).map(({ use }) => use))].filter(isCli);
  const extendedEnv = cliNames.length > 0 ? { ...env, PATH: [join(directory, "bin"), env.PATH].join(delimiter) } : env;
  await Promise.all([installClis(cliNames, extendedEnv, directory), definition.sandbox && installSandbox(env)]);
  return extendedEnv;
}

async function installClis(cliNames: CliName[], env: Env, directory: string): Promise<void> {
  const findMissing = async (names: CliName[]): Promise<CliName[]> => {
    const versions = await Promise.all(names.map((name) => getCliVersion(name, env)));
    return names.filter((name, index) => versions[index] !== packages[name].version);
  };
  const missing = await findMissing(cliNames);
  if (missing.length === 0) return;
  // Claude Code and opencode are only stubs until their install scripts have run.
  const installScriptEnv = {
    npm_config_ignore_scripts: "false",
    npm_config_allow_scripts: missing.map((name) => packages[name].name).join(","),
  };
  const npmVariables = Object.keys(env).filter((name) => /^npm_config_|^NODE_AUTH_TOKEN$/i.test(name));
  const argv = [
    "npm",
    "install",
    "--global",
    "--prefix",
    directory,
    "--no-audit",
    "--no-fund",
    ...missing.map(getPinnedPackage),
  ];
  await runInstallCommand(argv, { ...filterEnvironment(env, npmVariables), ...installScriptEnv });
  const stillMissing = await findMissing(missing);
  if (stillMissing.length > 0)
    throw new Error(`${stillMissing.map(getPinnedPackage).join(" and ")} did not start after npm installed it.`);
}

async function installSandbox(env: Env): Promise<void> {
  const runAsRoot = (...argv: string[]): Promise<void> =>
    runInstallCommand(process.getuid?.() === 0 ? argv : ["sudo", "-n", ...argv], filterEnvironment(env, []));
  const installBubblewrap = (): Promise<void> =>
    runAsRoot(
      "env",
      "DEBIAN_FRONTEND=noninteractive",
      "apt-get",
      "install",
      "-y",
      "-qq",
      "--no-install-recommends",
      "bubblewrap",
    );
  try {
    // Update the package lists only after a failure: they are usually recent enough, and updating is slow.
    if (!findProgram("bwrap", env))
      await installBubblewrap().catch(() => runAsRoot("apt-get", "update", "-qq").then(installBubblewrap));
    // This lifts a system-wide restriction, which is safe only on an ephemeral runner.
    if (env.RUNNER_ENVIRONMENT === "github-hosted" && existsSync(`/proc/sys/${APPARMOR}`)) {
      await runAsRoot("sysctl", "-w", `${APPARMOR}=0`);
    }
  } catch {
    // `checkSandbox` reports any remaining error, with a hint.
  }
  await checkSandbox(env);
}

async function runInstallCommand([program = "", ...args]: string[], env: Env): Promise<void> {
  try {
    await execa(program, args, { cwd: "/", env, extendEnv: false, timeout: INSTALL_TIMEOUT_MS });
  } catch (error) {
    const errorMessage = String(Object(error).stderr ?? "").trim() || getErrorMessage(error);
    throw new Error(`"${[program, ...args].join(" ")}" failed: ${errorMessage.slice(-2000)}`);
  }
}
