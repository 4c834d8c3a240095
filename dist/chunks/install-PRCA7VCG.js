import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  checkSandbox,
  filterEnvironment,
  getCliVersion,
  getPinnedPackage,
  packages_default
} from "./chunk-L2JNRLCU.js";
import {
  findProgram,
  isCli
} from "./chunk-MJ3MKS2S.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-ZHQ23OY5.js";
import "./chunk-TLZD6BXE.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-RHHJRTSJ.js";
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/agents/install.ts
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
var APPARMOR = "kernel/apparmor_restrict_unprivileged_userns";
var INSTALL_TIMEOUT_MS = 10 * 6e4;
async function installAgentTools(definition, env, directory) {
  const cliNames = [...new Set(Object.values(definition.agents).map(({ use }) => use))].filter(isCli);
  const extendedEnv = cliNames.length > 0 ? { ...env, PATH: [join(directory, "bin"), env.PATH].join(delimiter) } : env;
  await Promise.all([installClis(cliNames, extendedEnv, directory), definition.sandbox && installSandbox(env)]);
  return extendedEnv;
}
async function installClis(cliNames, env, directory) {
  const findMissing = async (names) => {
    const versions = await Promise.all(names.map((name) => getCliVersion(name, env)));
    return names.filter((name, index) => versions[index] !== packages_default[name].version);
  };
  const missing = await findMissing(cliNames);
  if (missing.length === 0) return;
  const installScriptEnv = {
    npm_config_ignore_scripts: "false",
    npm_config_allow_scripts: missing.map((name) => packages_default[name].name).join(",")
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
    ...missing.map(getPinnedPackage)
  ];
  await runInstallCommand(argv, { ...filterEnvironment(env, npmVariables), ...installScriptEnv });
  const stillMissing = await findMissing(missing);
  if (stillMissing.length > 0)
    throw new Error(`${stillMissing.map(getPinnedPackage).join(" and ")} did not start after npm installed it.`);
}
async function installSandbox(env) {
  const runAsRoot = (...argv) => runInstallCommand(process.getuid?.() === 0 ? argv : ["sudo", "-n", ...argv], filterEnvironment(env, []));
  const installBubblewrap = () => runAsRoot(
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "install",
    "-y",
    "-qq",
    "--no-install-recommends",
    "bubblewrap"
  );
  try {
    if (!findProgram("bwrap", env))
      await installBubblewrap().catch(() => runAsRoot("apt-get", "update", "-qq").then(installBubblewrap));
    if (env.RUNNER_ENVIRONMENT === "github-hosted" && existsSync(`/proc/sys/${APPARMOR}`)) {
      await runAsRoot("sysctl", "-w", `${APPARMOR}=0`);
    }
  } catch {
  }
  await checkSandbox(env);
}
async function runInstallCommand([program = "", ...args], env) {
  try {
    await execa(program, args, { cwd: "/", env, extendEnv: false, timeout: INSTALL_TIMEOUT_MS });
  } catch (error) {
    const errorMessage = String(Object(error).stderr ?? "").trim() || getErrorMessage(error);
    throw new Error(`"${[program, ...args].join(" ")}" failed: ${errorMessage.slice(-2e3)}`);
  }
}
export {
  installAgentTools
};
