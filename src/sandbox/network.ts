// Connects a private network namespace to its gateway.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { NetworkAccess } from "../gateway/access.ts";
import { GATEWAY_PORT, type Gateway, openGateway } from "../gateway/gateway.ts";
import { findUrlAuthorities, formatAuthority, isLoopbackAuthority } from "../gateway/target.ts";
import { formatNetworkHint, MAX_REFUSED_HOSTS } from "../schema/network.ts";
import type { Env } from "../util/env.ts";
import relayScript from "./relay.mjs?raw";

export interface SandboxNetwork {
  access: NetworkAccess;
  /** The package managers' settings, without credentials. A variable that `env` passes takes precedence. */
  variables?: Env;
  /** Their configuration files, by path relative to HOME. An existing file is kept. */
  homeFiles?: Record<string, string>;
}

/** Ends the prompt of an agent in a private network namespace. */
export const NETWORK_NOTICE = `Your network is restricted: you can reach the package registries and the hosts that the maintainers allowed, through the proxy in HTTPS_PROXY. If a request fails with status 403, \`curl -s http://127.0.0.1:${GATEWAY_PORT}/refusals\` prints the refused hosts and the setting that allows them. You cannot change that setting. If your task needs such a host, say so in your result.`;

const MOUNT_POINT = "/run/muster";
/**
 * Starts the relay in the background, waits until it listens, and then executes the command. The relay gets an empty
 * environment, so that NODE_OPTIONS does not apply to it.
 */
const START_SCRIPT = `
set -- "$(exec 3>&1 </dev/null >/dev/null 2>&1; cd /; /usr/bin/env -i LD_LIBRARY_PATH="$LD_LIBRARY_PATH" "$0" ${MOUNT_POINT}/relay.mjs &)" "$@"
[ "$1" = ready ] || { echo "muster's network relay did not start with $0. $1" >&2; exit 125; }
shift; exec "$@"`;

/**
 * Opens the gateway for one program. The program may also reach `urls`, and the loopback URLs in the variables that
 * `variableNames` passes to it.
 */
export async function openProgramGateway(
  { sandbox, env, network }: { sandbox: boolean; env: Env; network?: SandboxNetwork | "open" },
  variableNames: readonly string[],
  urls: readonly string[] = [],
): Promise<Gateway> {
  if (!sandbox || network === "open") return openGateway(null, env);
  const { allowed = [], configured = [] } = network?.access ?? {};
  const urlAuthorities = urls.flatMap(findUrlAuthorities);
  const variableAuthorities = variableNames
    .filter((name) => !/_proxy$/i.test(name))
    .flatMap((name) => findUrlAuthorities(env[name] ?? ""));
  const loopbackAuthorities = variableAuthorities.filter(isLoopbackAuthority);
  const refusedHosts = new Set<string>();
  const gateway = await openGateway(
    {
      ...network?.access,
      allowed: [...allowed, ...urlAuthorities, ...loopbackAuthorities],
      configured: [...configured, ...urlAuthorities, ...variableAuthorities],
      onRefused(target) {
        if (refusedHosts.size < MAX_REFUSED_HOSTS) refusedHosts.add(formatAuthority(target));
        network?.access.onRefused?.(target);
      },
    },
    env,
  );
  // Many clients show only the status of a refused CONNECT.
  gateway.addRoute("refusals", (_request, response) => {
    const lines = [...refusedHosts].map((host) => `muster refused ${host}. ${formatNetworkHint([host])}\n`);
    response.end(lines.join("") || "No request has been refused.\n");
  });
  return gateway;
}

/** Lists this Node executable and the directories of its shared libraries, which need not be on PATH. */
export function listRelayRuntimePaths(): string[] {
  const memoryMaps = existsSync("/proc/self/maps") ? readFileSync("/proc/self/maps", "utf8") : "";
  const libraries = memoryMaps.match(/\/.*\.so(\.\d+)*$/gm) ?? [];
  return [process.execPath, ...new Set(libraries.map((library) => dirname(library)))];
}

/** Returns the bubblewrap arguments, the command prefix and the environment for the gateway's namespace, if any. */
export function prepareNamespace(
  { sockets }: Gateway,
  network: SandboxNetwork | "open" | undefined,
  env: Env,
): { args: string[]; commandPrefix: string[]; env: Env } {
  if (!sockets) return { args: [], commandPrefix: [], env };
  const { directory, ports } = sockets;
  const { variables = {}, homeFiles = {} } = typeof network === "object" ? network : {};
  const files = Object.entries(homeFiles).map(([path, text]) => [join(env.HOME ?? "/", path), text]);
  writeFileSync(join(directory, "relay.mjs"), relayScript);
  writeFileSync(join(directory, "relay.json"), JSON.stringify({ ports, files: Object.fromEntries(files) }));
  return {
    args: ["--unshare-net", "--ro-bind", directory, MOUNT_POINT],
    commandPrefix: ["/bin/sh", "-c", START_SCRIPT, process.execPath],
    env: { ...variables, ...env, ...getProxyVariables(env) },
  };
}

/** Replaces the user's proxy settings, which the gateway applies outside. */
function getProxyVariables(env: Env): Env {
  const url = `http://127.0.0.1:${GATEWAY_PORT}`;
  const noProxy = "localhost,.localhost,127.0.0.1,0.0.0.0,::1";
  const javaOptions = [
    // Java reads the home directory from /etc/passwd.
    `"-Duser.home=${env.HOME}"`,
    env.JAVA_TOOL_OPTIONS?.replace(/-Dhttps?\.(proxy|nonProxy)\w+=\S*/g, ""),
    ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${GATEWAY_PORT}`),
    "-Daether.connector.http.useSystemProperties=true",
  ];
  return {
    ...{ HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: undefined, NO_PROXY: noProxy },
    ...{ http_proxy: url, https_proxy: url, all_proxy: undefined, no_proxy: noProxy },
    ...{ YARN_HTTP_PROXY: url, YARN_HTTPS_PROXY: url, NODE_USE_ENV_PROXY: "1" },
    JAVA_TOOL_OPTIONS: javaOptions.filter(Boolean).join(" "),
  };
}
