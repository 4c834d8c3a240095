import { existsSync, lstatSync, mkdirSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative } from "node:path";
import { execa } from "execa";
import { type Gateway, openGateway } from "../gateway/gateway.ts";
import type { Env } from "../util/env.ts";
import { getErrorMessage } from "../util/errors.ts";
import { filterEnvironment, PATH_VARIABLES } from "./environment.ts";
import { listRelayRuntimePaths, prepareNamespace, type SandboxNetwork } from "./network.ts";
import { prepareServices, type Services } from "./services.ts";
import {
  findProgram,
  getVersionManagerEnv,
  isWithin,
  listPathDirectories,
  listToolchainPaths,
  SYSTEM_DIRECTORIES,
  tryRealpath,
} from "./toolchains.ts";

export interface Confinement {
  sandbox: boolean;
  /** muster's unfiltered environment. */
  env: Env;
  worktree: string;
  /** Git object directories, mounted read-only. */
  objects: string[];
  /** The repository's own object directories. They are hidden, with their git directories and checkouts. */
  hiddenObjects?: string[];
  /** A private directory that persists across turns. Only one process uses it at a time. */
  home: string;
  /** Variables that every program receives. */
  variables?: Env;
  /** "open" shares the machine's network. By default, nothing is allowed. */
  network?: SandboxNetwork | "open";
  /** Started before the program, and killed with it. */
  services?: Services;
}

export interface Program {
  argv: string[];
  cwd: string;
  env: Env;
}

/** The access that a program gets in addition to its worktree. */
interface Grants {
  /** From `openProgramGateway`. */
  gateway: Gateway;
  /** Names of the variables to pass. If a value is a path, it is mounted read-only. */
  allow: readonly string[];
  set?: Env;
  readable?: string[];
  writable?: string[];
  /** True if the program's writes to HOME persist for later programs. */
  persistHome?: boolean;
}

const ISOLATION_ARGS = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
  ...["--dev", "/dev", "--proc", "/proc"],
];
/** Readable only by root, and muster often runs as root in a container. */
const ROOT_ONLY_PATHS = [
  "/etc/shadow",
  "/etc/shadow-",
  "/etc/gshadow",
  "/etc/gshadow-",
  "/etc/ssh",
  "/etc/ssl/private",
];

const READ_ONLY_HOME_PATHS = [".config", ".local/bin", ".local/lib"];

/** Returns the directory that is HOME in the sandbox. */
export function getSandboxHome({ home }: Confinement): string {
  return join(home, "user");
}

/** Returns the command line and environment that run `argv` confined to the worktree. */
export function confineProgram(argv: string[], confinement: Confinement, grants: Grants): Program {
  const { worktree: cwd } = confinement;
  const allowedEnv = { ...filterEnvironment(confinement.env, grants.allow), ...confinement.variables };
  if (!confinement.sandbox) {
    const services = prepareServices(confinement, allowedEnv, grants.allow);
    return { argv: [...services.commandPrefix, ...argv], cwd, env: { ...allowedEnv, ...services.env, ...grants.set } };
  }

  const home = getSandboxHome(confinement);
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const env = { ...allowedEnv, ...getVersionManagerEnv(allowedEnv) };
  const hiddenDirectories = listHiddenDirectories(confinement);
  const variablePaths = [...PATH_VARIABLES, ...grants.allow]
    .flatMap((name) => env[name] ?? [])
    .filter(isFileOrDirectory);
  const requestedPaths = [
    ...listToolchainPaths(env.PATH, hiddenDirectories),
    ...variablePaths,
    ...(grants.readable ?? []),
    ...listRelayRuntimePaths(),
  ];
  const toolPaths = requestedPaths.filter(
    (path) => !hiddenDirectories.some((directory) => isWithin(directory, tryRealpath(path) ?? path)),
  );
  const maskedDirectories = hiddenDirectories.filter((directory) =>
    SYSTEM_DIRECTORIES.some((systemDirectory) => directory !== systemDirectory && isWithin(directory, systemDirectory)),
  );
  const isAlreadyMounted = (path: string): boolean =>
    SYSTEM_DIRECTORIES.some((systemDirectory) => isWithin(path, systemDirectory)) &&
    !maskedDirectories.some((directory) => isWithin(path, directory));
  const readable = [
    ...toolPaths,
    ...[...toolPaths, "/etc/resolv.conf", "/etc/hosts"].flatMap((path) => tryRealpath(path) ?? []),
  ];
  const mounts = [
    ...getSystemMounts(),
    ...maskedDirectories.flatMap((directory) => ["--tmpfs", directory]),
    ...removeNestedPaths(readable.filter((path) => !isAlreadyMounted(path))).flatMap((path) => [
      "--ro-bind-try",
      path,
      path,
    ]),
    ...confinement.objects.flatMap((path) => ["--ro-bind", path, path]),
    ...(grants.persistHome ? ["--bind", home, home] : ["--tmpfs", home, ...getHomeMounts(home, home)]),
    ...[cwd, ...(grants.writable ?? [])].flatMap((path) => ["--bind", path, path]),
  ];
  const sandboxEnv = { ...env, PATH: listPathDirectories(env.PATH).join(delimiter), HOME: home, TMPDIR: "/tmp" };
  const namespace = prepareNamespace(grants.gateway, confinement.network, sandboxEnv);
  const services = prepareServices(confinement, namespace.env, grants.allow);
  const args = [...ISOLATION_ARGS, ...mounts, ...namespace.args, ...services.args, "--chdir", cwd];
  return {
    argv: [
      findProgram("bwrap", env) ?? "bwrap",
      ...args,
      "--",
      ...namespace.commandPrefix,
      ...services.commandPrefix,
      ...argv,
    ],
    cwd,
    env: { ...namespace.env, ...services.env, ...grants.set },
  };
}

/**
 * Lists the directories that are never mounted in full, even if PATH or a variable names them or they are under /opt or
 * /usr.
 */
function listHiddenDirectories({ env, objects, hiddenObjects = [], home, worktree }: Confinement): string[] {
  const gitDirectories = [...objects, ...hiddenObjects].map((directory) => dirname(directory));
  const checkouts = gitDirectories
    .filter((directory) => directory.endsWith("/.git"))
    .map((directory) => dirname(directory));
  // A self-hosted runner stores its credentials two levels above RUNNER_TEMP.
  const runnerDirectory = join(env.RUNNER_TEMP ?? "/", "../..");
  const jobDirectories = [env.RUNNER_TEMP, existsSync(join(runnerDirectory, ".runner")) && runnerDirectory];
  const directories = [
    env.HOME,
    env.XDG_CACHE_HOME,
    env.TMPDIR,
    "/tmp",
    ...jobDirectories,
    ...checkouts,
    ...gitDirectories,
    home,
    worktree,
  ];
  return directories.flatMap((directory) => (directory && tryRealpath(directory)) || []).sort();
}

function getSystemMounts(): string[] {
  const system = SYSTEM_DIRECTORIES.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
  const masks = ROOT_ONLY_PATHS.filter((path) => tryRealpath(path) === path).flatMap((path) =>
    statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
  );
  return [...system, ...masks, "--tmpfs", "/tmp", "--tmpfs", "/var/tmp"];
}

/**
 * Returns the mounts that expose what `setup` and `verify` wrote to HOME inside an agent's temporary HOME. Caches are
 * writable, as package managers require, and are reverted before the next step. Settings are read-only.
 */
function getHomeMounts(home: string, directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name);
    if (entry.isSymbolicLink()) return ["--symlink", readlinkSync(path), path];
    if (!entry.isDirectory()) return entry.isFile() ? ["--ro-bind", path, path] : [];
    if (path === join(home, ".local")) return getHomeMounts(home, path);
    return [READ_ONLY_HOME_PATHS.includes(relative(home, path)) ? "--ro-bind" : "--bind", path, path];
  });
}

function isFileOrDirectory(path: string): boolean {
  const stats = isAbsolute(path) && tryRealpath(path) !== null && statSync(path);
  return stats && (stats.isFile() || stats.isDirectory());
}

function removeNestedPaths(paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
}

/** Throws an error with a hint if bubblewrap cannot run. */
export async function checkSandbox(env: Env): Promise<void> {
  const hint = 'To run agents unconfined instead, set "sandbox: off" in the definition.';
  const bwrap = findProgram("bwrap", env);
  if (!bwrap) {
    throw new Error(
      `The sandbox needs bubblewrap (Linux only), and bwrap is not on PATH. Install it, as with "sudo apt-get install bubblewrap". ${hint}`,
    );
  }
  await using gateway = await openGateway({ allowed: [], configured: [] }, env);
  const { args, commandPrefix } = prepareNamespace(gateway, undefined, {});
  const runtimeMounts = listRelayRuntimePaths().flatMap((path) => ["--ro-bind-try", path, path]);
  const mounts = [...getSystemMounts(), ...runtimeMounts];
  try {
    await execa(bwrap, [...ISOLATION_ARGS, ...mounts, ...args, "--", ...commandPrefix, "/bin/sh", "-c", ":"], {
      env: { LD_LIBRARY_PATH: env.LD_LIBRARY_PATH },
      extendEnv: false,
    });
  } catch (error) {
    const errorMessage = String(Object(error).stderr ?? "").trim() || getErrorMessage(error);
    throw new Error(
      `bubblewrap cannot run here (${errorMessage}). It needs user and network namespaces, which a container may forbid; on Ubuntu 24.04, run "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0". ${hint}`,
    );
  }
}
