// Reduces a package manager's configuration file to the settings that select a registry. Each filter is an allow-list,
// so no credential key passes.
import { parse as parseToml, stringify as stringifyToml } from "smol-toml";
import { parse as parseYaml, stringify as stringifyYaml } from "yaml";

export type SettingsFilter = (text: string) => string;

/** Removes the user, the password and the query from every URL in `text`. */
export function removeUrlCredentials(text: string): string {
  return text.replace(/(:\/\/)[^\s/"<>,|]*@/g, "$1").replace(/(:\/\/[^\s"'<>,|?]*)\?[^\s"'<>,|]*/g, "$1");
}

/** Keeps the matches of `pattern`, one to a line. */
function createMatchFilter(pattern: RegExp): SettingsFilter {
  return (text) => (text.match(pattern) ?? []).map((match) => `${match}\n`).join("");
}

/** Keeps the scalars whose dotted path matches `pattern`. Array indexes are not part of a path. */
function pickPaths(value: unknown, pattern: RegExp, path = ""): unknown {
  if (typeof value !== "object" || value === null) return pattern.test(path.slice(1)) ? value : undefined;
  const entries = Object.entries(value)
    .map(([key, each]) => [key, pickPaths(each, pattern, Array.isArray(value) ? path : `${path}.${key}`)])
    .filter(([, each]) => each !== undefined);
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

function createTomlFilter(pattern: RegExp): SettingsFilter {
  return (text) => stringifyToml(pickPaths(parseToml(text), pattern) ?? {});
}

function createYamlFilter(pattern: RegExp): SettingsFilter {
  return (text) => stringifyYaml(pickPaths(parseYaml(text, { logLevel: "error" }), pattern)) ?? "";
}

export const filterYarnConfig = createYamlFilter(/^((npmScopes\..+\.)?npmRegistryServer|unsafeHttpWhitelist)$/);
export const filterPnpmConfig = createYamlFilter(/^(registry|registries\.(default|@[\w.-]+))$/);
export const filterNpmrc = createMatchFilter(/^[ \t]*(@[\w.-]+:)?registry[ \t]*=.*/gm);
export const filterYarnClassic = createMatchFilter(/^"?(@[\w.-]+:)?registry"?[ \t].*/gm);
export const filterGoEnv = createMatchFilter(/^GO(PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB)=.*/gm);
export const filterRequirements = createMatchFilter(/^(-i|--(extra-)?index-url)[ =].*/gm);
export const filterGradleScript = createMatchFilter(/\b(maven|ivy)\s*[({][^}"']{0,200}["']https?:[^"']*/g);
export const filterPipConfig = createMatchFilter(
  /^(\[[\w.-]+\]|((extra[-_])?index[-_]url|trusted[-_]host)[ \t]*[=:].*(\r?\n[ \t]+\S.*)*)/gm,
);
export const filterUvConfig = createTomlFilter(
  /^(index\.(name|url|default|explicit)|(pip\.)?(extra-)?index-url|allow-insecure-host)$/,
);
export const filterPyproject = createTomlFilter(
  /^tool\.(uv\.index\.url|uv\.(pip\.)?(extra-)?index-url|(poetry|pdm)\.source\.url)$/,
);
const filterCargoRegistries = createTomlFilter(/^(registries\..+\.index|registry\.default)$/);
const filterCargoSources = createTomlFilter(
  /^(source\..+\.(registry|replace-with)|registries\..+\.index|registry\.default)$/,
);

/** A source in a directory is not visible in the sandbox, so a replacement by it would fail. */
export function filterCargoConfig(text: string): string {
  const hasLocalSource = pickPaths(parseToml(text), /^source\..+\.(directory|local-registry)$/) !== undefined;
  return hasLocalSource ? filterCargoRegistries(text) : filterCargoSources(text);
}

export function filterWrapperProperties(text: string): string {
  return createMatchFilter(/^distributionUrl\s*=.*/gm)(text).replaceAll("\\:", ":");
}

/** Returns the elements `names` of `xml`, without those in comments. */
function pickElements(xml: string, names: string): string[] {
  return xml.replace(/<!--.*?-->/gs, "").match(new RegExp(`<(${names})>.*?</\\1>`, "gs")) ?? [];
}

export function filterPom(text: string): string {
  return pickElements(text, "repositories|pluginRepositories").join("\n");
}

export function filterMavenSettings(text: string): string {
  // A profile's `properties` often contain passwords.
  const profiles = pickElements(text, "profile").map((profile) => {
    const elements = pickElements(profile, "id|activation|repositories|pluginRepositories|properties");
    return `<profile>${elements.filter((element) => !element.startsWith("<properties>")).join("")}</profile>`;
  });
  const elements = pickElements(text, "mirrors|activeProfiles");
  return `<settings>${elements.join("\n")}<profiles>${profiles.join("\n")}</profiles></settings>\n`;
}
