// Keeps `setup` and `verify` from running the code in the user's checkout instead of the code in their worktree.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join, relative } from "node:path";
import type { Env } from "../util/env.ts";
import type { Confinement } from "./confine.ts";
import pythonRedirect from "./redirect.py?raw";
import { findProgram, isWithin, listPathDirectories, listProgramLinks, tryRealpath } from "./toolchains.ts";

const SEARCH_PATH_VARIABLES = ["PATH", "LD_LIBRARY_PATH", "PKG_CONFIG_PATH"];

export interface CheckoutIsolation {
  /** Replaces the environment of the confinement. */
  env: Env;
  /** Variables to add to the command's environment. */
  set: Env;
  /** The directories that were removed from PATH, relative to the checkout. */
  removedDirectories: string[];
}

/**
 * Removes the directories of `checkout` from the search paths. A program that is a symlink into `checkout`, and a
 * Python package that is installed from it in editable mode, resolve to the worktree instead. `allow` names the
 * variables that the command receives.
 */
export function isolateFromCheckout(
  { env, worktree, home, sandbox }: Confinement,
  checkout: string | null,
  allow: readonly string[],
): CheckoutIsolation {
  // If HOME is in the checkout, so are the user's tools.
  if (checkout === null || isWithin(tryRealpath(env.HOME ?? "/") ?? "/", checkout))
    return { env, set: {}, removedDirectories: [] };
  const isInCheckout = (path: string): boolean => path.startsWith("/") && isWithin(tryRealpath(path) ?? path, checkout);
  const isolatedEnv = { ...env };
  for (const name of SEARCH_PATH_VARIABLES) {
    isolatedEnv[name] &&= env[name]
      ?.split(delimiter)
      .filter((directory) => !isInCheckout(directory))
      .join(delimiter);
  }

  const shimDirectory = join(home, "shims-for-checks");
  rmSync(shimDirectory, { recursive: true, force: true });
  mkdirSync(shimDirectory, { recursive: true, mode: 0o700 });
  const links = listProgramLinks(isolatedEnv.PATH).filter(
    ({ path, target }) => isWithin(target, checkout) && findProgram(basename(path), isolatedEnv) === path,
  );
  for (const { path, target } of links) {
    const program = join(worktree, relative(checkout, target)).replaceAll("'", "'\\''");
    writeFileSync(join(shimDirectory, basename(path)), `#!/bin/sh\nexec '${program}' "$@"\n`, { mode: 0o755 });
  }
  if (links.length > 0) isolatedEnv.PATH = `${shimDirectory}${delimiter}${isolatedEnv.PATH}`;

  const removedDirectories = listPathDirectories(env.PATH)
    .filter(isInCheckout)
    .map((directory) => relative(checkout, directory) || ".");
  // The sandbox hides the checkout from Python.
  if (sandbox) return { env: isolatedEnv, set: {}, removedDirectories };
  writeFileSync(join(shimDirectory, "sitecustomize.py"), pythonRedirect);
  const pythonPath = [shimDirectory, allow.includes("PYTHONPATH") && env.PYTHONPATH].filter(Boolean).join(delimiter);
  const set = { PYTHONPATH: pythonPath, MUSTER_CHECKOUT: checkout, MUSTER_WORKTREE: worktree };
  return { env: isolatedEnv, set, removedDirectories };
}
