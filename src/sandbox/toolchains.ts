import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import type { Env } from "../util/env.ts";

export const SYSTEM_DIRECTORIES = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/etc",
  "/opt",
  "/nix",
  "/snap",
  "/sys",
];

/**
 * The siblings of `bin` or `shims` can contain anything, such as ~/.cargo/credentials.toml, so only these are mounted.
 */
const INSTALLATION_ENTRIES = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
/** Mounted too if the installation is a version manager's, which has `shims`. */
const VERSION_MANAGER_ENTRIES = ["shims", "versions", "version", "installs", "plugins"];
/** Entries that identify a directory as a project, even if it has a version in its name or contains a virtualenv. */
const PROJECT_MARKERS = [".git", ".env"];
const EXTRA_INSTALLATION_ENTRIES: Record<string, string[]> = {
  ".volta": ["tools"],
  ".pyenv": ["pyenv.d"],
  ".rbenv": ["rbenv.d"],
};
/** Entries that identify a directory as a dedicated installation of Python, conda, Go, Java or Homebrew. */
const INSTALLATION_MARKERS = ["pyvenv.cfg", "conda-meta", "go.env", "jmods", "Cellar"];
const VERSIONED_PREFIX = /\/v?\d+\.\d+[^/]*(\/(x64|arm64|installation))?$|\/node-v\d[^/]*$/;
/** Version managers default to these paths under HOME, which differs in the sandbox. */
const VERSION_MANAGER_HOMES = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  VOLTA_HOME: ".volta",
  ASDF_DATA_DIR: ".asdf",
  MISE_DATA_DIR: ".local/share/mise",
};

export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory.endsWith("/") ? directory : `${directory}/`);
}

export function tryRealpath(path: string): string | null {
  try {
    return realpathSync.native(path);
  } catch {
    return null;
  }
}

/** Lists the existing directories on PATH, with symlinks resolved. */
export function listPathDirectories(path = ""): string[] {
  return [...new Set(path.split(delimiter).flatMap((each) => (isAbsolute(each) && tryRealpath(each)) || []))];
}

export function findProgram(name: string, env: Env): string | undefined {
  const candidates = listPathDirectories(env.PATH).map((directory) => join(directory, name));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });
}

export function getVersionManagerEnv(env: Env): Env {
  const entries = Object.entries(VERSION_MANAGER_HOMES).map(([name, directory]) => [
    name,
    env[name] ?? join(env.HOME ?? "/", directory),
  ]);
  return Object.fromEntries(entries.filter(([, directory = ""]) => existsSync(directory)));
}

function listToolchainDirectories(path: string): string[] {
  return listPathDirectories(path).filter((directory) => directory !== "/usr/bin" && directory !== "/usr/sbin");
}

let cache: { key: string; installations: Installation[] } | undefined;

interface Installation {
  /** Paths that a program needs in any case. */
  paths: string[];
  /** The parent of a directory on PATH, and what it needs from there if that is a toolchain's directory. */
  prefix: string;
  prefixPaths: string[];
}

/**
 * Lists the paths that the programs on PATH need: their directories, libraries and symlink targets. A directory that is
 * or contains one of `privateDirectories`, such as HOME, is no toolchain's, so `~/bin` does not expose `~/lib`.
 */
export function listToolchainPaths(path = "", privateDirectories: readonly string[] = []): string[] {
  const directories = listToolchainDirectories(path);
  // The cache key includes mtimes, because a CLI may update itself during a run and retarget its symlink.
  const key = JSON.stringify(directories.map((directory) => [directory, statSync(directory).mtimeMs]));
  if (cache?.key !== key) cache = { key, installations: collectInstallations(new Set(directories)) };
  return cache.installations.flatMap(({ paths, prefix, prefixPaths }) =>
    privateDirectories.some((directory) => isWithin(directory, prefix)) ? paths : [...paths, ...prefixPaths],
  );
}

function collectInstallations(directories: Set<string>): Installation[] {
  const installations: Installation[] = [];
  for (const directory of directories) {
    const paths = new Set([directory]);
    for (const { target } of listFileLinks(directory)) {
      const nodeModules = /^.*?\/node_modules(?=\/)/.exec(target)?.[0];
      if (nodeModules) paths.add(nodeModules);
      else if (basename(dirname(target)) === "bin" && !isWithin(target, "/usr")) directories.add(dirname(target));
      else paths.add(target);
    }
    const prefix = dirname(directory);
    const prefixPaths = ["bin", "shims"].includes(basename(directory)) ? listPrefixPaths(prefix) : [];
    installations.push({ paths: [...paths], prefix, prefixPaths });
  }
  return installations;
}

function listPrefixPaths(prefix: string): string[] {
  const hasEntry = (name: string): boolean => existsSync(join(prefix, name));
  const entries = [
    ...INSTALLATION_ENTRIES,
    ...(hasEntry("shims") ? VERSION_MANAGER_ENTRIES : []),
    ...(EXTRA_INSTALLATION_ENTRIES[basename(prefix)] ?? []),
  ];
  // Homebrew's prefix is a git checkout.
  const isProject = PROJECT_MARKERS.some(hasEntry) && !hasEntry("Cellar");
  const isDedicatedPrefix = !isProject && (VERSIONED_PREFIX.test(prefix) || INSTALLATION_MARKERS.some(hasEntry));
  return [...(isDedicatedPrefix ? [prefix] : []), ...entries.filter(hasEntry).map((name) => join(prefix, name))];
}

interface ProgramLink {
  path: string;
  /** The file that `path` resolves to. */
  target: string;
}

/** Lists the symlinks to files in the directories on PATH, except the system's. */
export function listProgramLinks(path = ""): ProgramLink[] {
  return listToolchainDirectories(path).flatMap(listFileLinks);
}

function listFileLinks(directory: string): ProgramLink[] {
  try {
    const links = readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
    return links.flatMap(({ name }) => {
      const path = join(directory, name);
      const target = tryRealpath(path);
      return target !== null && statSync(target).isFile() ? [{ path, target }] : [];
    });
  } catch {
    return [];
  }
}
