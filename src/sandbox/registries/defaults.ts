// Asks the installed package managers for their default registries, so that muster needs no list of hosts.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatAuthority, type Target } from "../../gateway/target.ts";
import type { Env } from "../../util/env.ts";
import { runCommand } from "../command.ts";
import { findProgram } from "../toolchains.ts";
import { findRegistries, type Registry, type RegistrySettings } from "./settings.ts";

interface Query {
  program: string;
  /** Prints the registry's URL or, if `indexPath` is set, requests a package from the registry. */
  command: string;
  indexPath?: string;
  protocol?: Registry["protocol"];
}

const QUERY_TIMEOUT_MS = 60_000;
const GRADLE_REPOSITORIES = "[mavenCentral(), gradlePluginPortal(), google()].each { println it.url }";
const QUERIES: Query[] = [
  { program: "npm", command: "npm config get registry --no-update-notifier" },
  { program: "pnpm", command: "pnpm config get registry" },
  { program: "yarn", command: "yarn config get registry || yarn config get npmRegistryServer" },
  { program: "go", command: 'go env GOPROXY; echo "https://$(go env GOSUMDB | cut -d+ -f1)"' },
  { program: "python3", command: "python3 -m pip download --retries 0 pip", indexPath: "/simple", protocol: "pypi" },
  {
    program: "uv",
    command: "echo pip | UV_HTTP_RETRIES=0 uv pip compile --no-python-downloads -",
    indexPath: "/simple",
    protocol: "pypi",
  },
  { program: "cargo", command: "CARGO_NET_RETRY=0 cargo install cargo", indexPath: "", protocol: "cargo" },
  { program: "mvn", command: "mvn --batch-mode help:help", indexPath: "" },
  {
    program: "gradle",
    command: `echo 'pluginManagement { repositories { ${GRADLE_REPOSITORIES} } }; System.exit(0)' >settings.gradle
      gradle --offline --quiet --no-daemon 2>/dev/null || :`,
  },
];

/** Runs `query` in an empty directory, in a sandbox whose gateway refuses every request. */
async function runQuery(query: Query, env: Env, settings: RegistrySettings, signal: AbortSignal): Promise<Registry[]> {
  const { command, indexPath, protocol } = query;
  const home = mkdtempSync(join(tmpdir(), "muster-registry-"));
  const worktree = join(home, "project");
  const controller = new AbortController();
  let requestedUrl = "";
  const onRefused = (target: Target): void => {
    requestedUrl ||= `${target.port === 80 ? "http" : "https"}://${formatAuthority(target)}${indexPath ?? ""}`;
    if (indexPath !== undefined) controller.abort();
  };
  try {
    mkdirSync(worktree);
    const network = { ...settings, access: { allowed: [], configured: [], onRefused } };
    const { passed, output } = await runCommand({
      command,
      confinement: { sandbox: true, env, worktree, home, objects: [], network },
      allow: [],
      timeoutMs: QUERY_TIMEOUT_MS,
      signal: AbortSignal.any([signal, controller.signal]),
      secrets: [],
    });
    // Only a line that starts with a URL is an answer: a warning may link to any site.
    const printedUrls = passed ? (output.match(/^http.*/gm) ?? []).join("\n") : "";
    return findRegistries(indexPath === undefined ? printedUrls : requestedUrl, protocol);
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Starts one query for each installed program. Gradle takes many seconds to start, so it is asked only if `usesGradle`. */
export function queryDefaultRegistries(
  env: Env,
  settings: RegistrySettings,
  usesGradle: boolean,
  signal: AbortSignal,
): Promise<Registry[]>[] {
  const queries = QUERIES.filter(({ program }) => (usesGradle || program !== "gradle") && findProgram(program, env));
  return queries.map((query) => runQuery(query, env, settings, signal).catch(() => []));
}
