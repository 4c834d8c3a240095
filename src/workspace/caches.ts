import { posix } from "node:path";

/** Where package managers and compilers keep downloads and content-addressed results, relative to HOME. */
const DEFAULT_HOME_CACHES = [
  ...[".cache", ".ccache", ".conan2/p"],
  ...[".npm", ".pnpm-store", ".local/share/pnpm/store", ".yarn/berry/cache", ".bun/install/cache"],
  ...[".local/share/uv/python", "go/pkg/mod", "go/pkg/sumdb"],
  ...[".cargo/registry/cache", ".cargo/registry/index", ".cargo/git/db", ".rustup"],
  ...[".m2/repository", ".m2/wrapper", ".gradle/caches", ".gradle/wrapper", ".gradle/jdks", ".ivy2/cache", ".sbt/boot"],
  ...[".nuget/packages", ".bundle/cache", ".composer/cache", ".pub-cache", ".hex/packages", ".cabal/packages"],
];

/** Splits the definition's `caches` into directory paths in the worktree and in HOME, and adds the defaults. */
export function resolveCaches(caches: readonly string[]): { worktree: string[]; home: string[] } {
  const toDirectoryPath = (path: string): string => posix.normalize(`${path}/`);
  const homeCaches = caches.filter((path) => path.startsWith("~/")).map((path) => path.slice(2));
  return {
    worktree: caches.filter((path) => !path.startsWith("~/")).map(toDirectoryPath),
    home: [...DEFAULT_HOME_CACHES, ...homeCaches].map(toDirectoryPath),
  };
}
