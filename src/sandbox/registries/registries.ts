// The registries that every confined program may reach.
import type { HostPatterns } from "../../gateway/access.ts";
import { findUrlAuthorities, formatAuthority, isLoopbackAuthority, type Target } from "../../gateway/target.ts";
import type { Env } from "../../util/env.ts";
import { queryDefaultRegistries } from "./defaults.ts";
import { fetchDownloadHosts } from "./download-hosts.ts";
import { type Registry, type RegistrySettings, readRegistrySettings } from "./settings.ts";

export interface Registries extends Pick<RegistrySettings, "variables" | "homeFiles"> {
  /** The authorities in the configuration. */
  authorities: string[];
  /** Returns patterns that match `target` if it is a default registry, or a registry's download host. */
  discoverPatterns(target: Target): Promise<HostPatterns>;
  recordConnection(target: Target): void;
}

/** Shared by all steps with one environment, because the queries take seconds. */
interface DiscoveryCache {
  defaultRegistries: Map<string, { results: Promise<Registry[]>[]; signal: AbortSignal }>;
  downloadHosts: Map<string, Promise<string[]>>;
  reachedAuthorities: Set<string>;
}

const caches = new WeakMap<Env, DiscoveryCache>();
const MAX_REACHED_AUTHORITIES = 10_000;

function getDiscoveryCache(env: Env): DiscoveryCache {
  const cache = caches.get(env) ?? {
    defaultRegistries: new Map(),
    downloadHosts: new Map(),
    reachedAuthorities: new Set(),
  };
  caches.set(env, cache);
  return cache;
}

function listAuthorities(registries: Registry[]): string[] {
  return [...new Set(registries.flatMap(({ url }) => findUrlAuthorities(url)))];
}

/** A remote registry is asked only after a program has connected to it. A failed request is repeated on the next call. */
async function listDownloadHosts(registry: Registry, env: Env): Promise<string[]> {
  const { downloadHosts, reachedAuthorities } = getDiscoveryCache(env);
  const [authority = ""] = findUrlAuthorities(registry.url);
  if (!reachedAuthorities.has(authority) && !isLoopbackAuthority(authority)) return [];
  const key = `${registry.protocol} ${registry.url}`;
  const hosts = downloadHosts.get(key) ?? fetchDownloadHosts(registry, env);
  downloadHosts.set(key, hosts);
  return hosts.catch(() => {
    downloadHosts.delete(key);
    return [];
  });
}

/** See `readRegistrySettings`. `signal` aborts when muster stops. */
export function loadRegistries(
  env: Env,
  projectFiles: ReadonlyMap<string, string>,
  secrets: readonly string[],
  signal: AbortSignal,
): Registries {
  const settings = readRegistrySettings(env, projectFiles, secrets);
  const { variables, homeFiles } = settings;
  const { defaultRegistries, reachedAuthorities } = getDiscoveryCache(env);
  const usesGradle = projectFiles.keys().some((path) => path.includes("gradle"));
  const getDefaultRegistries = (): Promise<Registry[]>[] => {
    const key = JSON.stringify([homeFiles, usesGradle]);
    const cached = defaultRegistries.get(key);
    if (cached && !cached.signal.aborted) return cached.results;
    const results = queryDefaultRegistries(env, settings, usesGradle, signal);
    defaultRegistries.set(key, { results, signal });
    return results;
  };
  return {
    variables,
    homeFiles,
    authorities: listAuthorities(settings.registries),
    discoverPatterns(target) {
      const authority = formatAuthority(target);
      // The first match answers, so that npm does not wait for Maven's query.
      const matches = [settings.registries, ...getDefaultRegistries()].map(async (result) => {
        const registries = await result;
        if (listAuthorities(registries).includes(authority)) return { allowed: [authority], configured: [authority] };
        const hosts = await Promise.all(registries.map((registry) => listDownloadHosts(registry, env)));
        return hosts.flat().includes(authority) ? { allowed: [authority], configured: [] } : Promise.reject();
      });
      return Promise.any(matches).catch(() => ({ allowed: [], configured: [] }));
    },
    recordConnection(target) {
      if (reachedAuthorities.size < MAX_REACHED_AUTHORITIES) reachedAuthorities.add(formatAuthority(target));
    },
  };
}
