// Reads which registries the user's package managers and the repository are configured with.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../util/env.ts";
import { containsSecret } from "../secrets.ts";
import * as filters from "./filters.ts";

export interface Registry {
  url: string;
  /** Set for a protocol whose index may name another host for the downloads. */
  protocol?: "pypi" | "cargo";
}

export interface RegistrySettings {
  registries: Registry[];
  /** The settings for the sandbox, without credentials. `homeFiles` is by path relative to HOME. */
  variables: Env;
  homeFiles: Record<string, string>;
}

type FileFormat = [filter: filters.SettingsFilter, protocol?: Registry["protocol"]];

const USER_FILES: Record<string, FileFormat> = {
  ".npmrc": [filters.filterNpmrc],
  ".config/pnpm/rc": [filters.filterNpmrc],
  ".config/pnpm/auth.ini": [filters.filterNpmrc],
  ".config/pnpm/config.yaml": [filters.filterPnpmConfig],
  ".yarnrc": [filters.filterYarnClassic],
  ".yarnrc.yml": [filters.filterYarnConfig],
  ".pip/pip.conf": [filters.filterPipConfig, "pypi"],
  ".config/pip/pip.conf": [filters.filterPipConfig, "pypi"],
  ".config/uv/uv.toml": [filters.filterUvConfig, "pypi"],
  ".cargo/config.toml": [filters.filterCargoConfig, "cargo"],
  ".config/go/env": [filters.filterGoEnv],
  ".m2/settings.xml": [filters.filterMavenSettings],
};
/** These are visible in the sandbox, so only their URLs are needed. */
const SYSTEM_FILES: Record<string, FileFormat> = {
  "/etc/pip.conf": [filters.filterPipConfig, "pypi"],
  "/etc/uv/uv.toml": [filters.filterUvConfig, "pypi"],
};
const PROJECT_FILES: Record<string, FileFormat> = {
  ".npmrc": [filters.filterNpmrc],
  "pnpm-workspace.yaml": [filters.filterPnpmConfig],
  ".yarnrc": [filters.filterYarnClassic],
  ".yarnrc.yml": [filters.filterYarnConfig],
  "requirements.txt": [filters.filterRequirements, "pypi"],
  "pyproject.toml": [filters.filterPyproject, "pypi"],
  "uv.toml": [filters.filterUvConfig, "pypi"],
  ".cargo/config.toml": [filters.filterCargoConfig, "cargo"],
  "pom.xml": [filters.filterPom],
  ".mvn/wrapper/maven-wrapper.properties": [filters.filterWrapperProperties],
  "gradle/wrapper/gradle-wrapper.properties": [filters.filterWrapperProperties],
  "build.gradle": [filters.filterGradleScript],
  "build.gradle.kts": [filters.filterGradleScript],
  "settings.gradle": [filters.filterGradleScript],
  "settings.gradle.kts": [filters.filterGradleScript],
};
export const PROJECT_FILE_PATHS = Object.keys(PROJECT_FILES);

const VARIABLES: [name: RegExp, protocol?: Registry["protocol"]][] = [
  [/^(p?npm_config|YARN|COREPACK_NPM)_REGISTRY$|^YARN_(NPM_REGISTRY_SERVER|UNSAFE_HTTP_WHITELIST)$/i],
  [/^(PIP|UV)_(EXTRA_)?INDEX_URL$|^UV_(DEFAULT_INDEX|INDEX|INSECURE_HOST)$|^PIP_TRUSTED_HOST$/, "pypi"],
  [/^CARGO_(REGISTRIES_\w+_INDEX|REGISTRY_DEFAULT)$/, "cargo"],
  [/^GO(PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB)$/],
];

/** Returns the location of the user's file that has the default `path` under HOME. */
function locateUserFile(path: string, env: Env): string {
  const overrides: Env = {
    ".npmrc": env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG,
    ".config/pip/pip.conf": env.PIP_CONFIG_FILE,
    ".config/uv/uv.toml": env.UV_CONFIG_FILE,
    ".config/go/env": env.GOENV,
    ".cargo/config.toml": env.CARGO_HOME && join(env.CARGO_HOME, "config.toml"),
  };
  const xdgPath = env.XDG_CONFIG_HOME && path.startsWith(".config/") && path.replace(".config", env.XDG_CONFIG_HOME);
  return overrides[path] || xdgPath || join(env.HOME ?? "/", path);
}

export function findRegistries(text: string, protocol: Registry["protocol"]): Registry[] {
  return (text.match(/https?:\/\/[^\s"'<>,|]+/g) ?? []).map((url) => ({ url, protocol }));
}

/** `projectFiles` has the base's text for those of PROJECT_FILE_PATHS that exist. */
export function readRegistrySettings(
  env: Env,
  projectFiles: ReadonlyMap<string, string>,
  secrets: readonly string[],
): RegistrySettings {
  const settings: RegistrySettings = { registries: [], variables: {}, homeFiles: {} };
  /** Adds the registries of one source, and returns the text that may enter the sandbox. */
  const addSource = (readText: () => string, [filter, protocol]: FileFormat): string => {
    try {
      const text = filters.removeUrlCredentials(filter(readText()));
      settings.registries.push(...findRegistries(text, protocol));
      return containsSecret(text, secrets) ? "" : text;
    } catch {
      // The file is missing, or its package manager will report that it is malformed.
      return "";
    }
  };
  for (const [path, format] of Object.entries(USER_FILES)) {
    const text = addSource(() => readFileSync(locateUserFile(path, env), "utf8"), format);
    if (text.trim()) settings.homeFiles[path] = text;
  }
  for (const [path, format] of Object.entries(SYSTEM_FILES)) addSource(() => readFileSync(path, "utf8"), format);
  for (const [path, format] of Object.entries(PROJECT_FILES)) addSource(() => projectFiles.get(path) ?? "", format);
  for (const [name, value = ""] of Object.entries(env)) {
    const variable = VARIABLES.find(([pattern]) => pattern.test(name));
    const text = variable && addSource(() => value, [String, variable[1]]);
    if (text) settings.variables[name] = text;
  }
  return settings;
}
