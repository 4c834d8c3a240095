// Checks out a commit as a fresh clone would, but writes only the files that differ.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Repo, runGit, runGitList } from "../git/git.ts";
import { createGitAuthEnv } from "../git/remote.ts";
import { getConversionSettings } from "./conversion-settings.ts";
import { type RetainedPaths, removeOtherEntries } from "./directory.ts";
import { getFilePath, getFileStats } from "./paths.ts";
import { findSubmoduleWorktree, readSubmoduleNames } from "./submodules.ts";
import type { Worktree } from "./worktree.ts";

export interface Checkout {
  /** The paths of the commit's files, including those of its submodules. */
  trackedPaths: string[];
  /** The submodules that are empty, because the user's clone does not contain their commit. */
  missingSubmodules: string[];
}

/** A commit of the repository or of a submodule, and where to write it. */
interface CheckoutTarget {
  worktree: Worktree;
  commit: string;
  /** The `ls-tree` entries of its `.gitattributes` files. */
  attributeEntries: string[];
}

const MAX_CACHED_LISTINGS = 4;
/** The `ls-tree` entries of recently used commits, least recent first. Consecutive steps often share a commit. */
const listingCache = new Map<string, string[]>();

/** Makes `worktree` contain exactly the files of `commit` and the `retained` paths. It has no `.git` afterwards. */
export async function checkOutCommit(worktree: Worktree, commit: string, retained: RetainedPaths): Promise<Checkout> {
  const checkout: Checkout = { trackedPaths: [], missingSubmodules: [] };
  mkdirSync(worktree.files, { recursive: true });
  const targets = await collectTargets(worktree, commit, "", checkout);
  removeOtherEntries(worktree.files, { ...retained, entries: [...retained.entries, ...checkout.trackedPaths] });
  restoreDirectoryPermissions(worktree, checkout.trackedPaths);
  for (const target of targets) await writeTrackedFiles(target);
  return checkout;
}

/** Git does not track a directory's mode, so it would keep a parent of `trackedPaths` that a step made read-only. */
function restoreDirectoryPermissions(worktree: Worktree, trackedPaths: readonly string[]): void {
  const directories = new Set(trackedPaths.map((path) => dirname(path)));
  for (const directory of directories) {
    directories.add(dirname(directory));
    const stats = getFileStats(worktree, directory);
    if (stats?.isDirectory() && (stats.mode & 0o700) !== 0o700)
      chmodSync(getFilePath(worktree, directory), stats.mode | 0o700);
  }
}

async function listTreeEntries(repo: Repo, commit: string): Promise<string[]> {
  // A submodule's `core.worktree` may name a directory that no longer exists.
  const options = { env: { GIT_WORK_TREE: repo.gitDir } };
  const listing = listingCache.get(commit) ?? (await runGitList(repo, ["ls-tree", "-r", "-z", commit], options));
  listingCache.delete(commit);
  listingCache.set(commit, listing);
  for (const key of [...listingCache.keys()].slice(0, -MAX_CACHED_LISTINGS)) listingCache.delete(key);
  return listing;
}

/** Lists `commit` and its submodules, parents first, and adds their paths to `checkout` under `prefix`. */
async function collectTargets(
  worktree: Worktree,
  commit: string,
  prefix: string,
  checkout: Checkout,
): Promise<CheckoutTarget[]> {
  const { repo } = worktree;
  const listing = await listTreeEntries(repo, commit);
  const attributeEntries: string[] = [];
  const targets = [{ worktree, commit, attributeEntries }];
  let submoduleNames: Map<string, string> | undefined;
  for (const entry of listing) {
    const path = entry.slice(entry.indexOf("\t") + 1);
    const submoduleCommit = /^160000 commit (\w+)/.exec(entry)?.[1];
    checkout.trackedPaths.push(`${prefix}${path}${submoduleCommit ? "/" : ""}`);
    if (path.endsWith(".gitattributes")) attributeEntries.push(entry);
    if (!submoduleCommit) continue;
    submoduleNames ??= await readSubmoduleNames(repo, commit);
    const name = submoduleNames.get(path);
    const submodule = name && (await findSubmoduleWorktree(worktree, { path, name, commit: submoduleCommit }));
    if (submodule) targets.push(...(await collectTargets(submodule, submoduleCommit, `${prefix}${path}/`, checkout)));
    else if (name) checkout.missingSubmodules.push(prefix + path);
  }
  return targets;
}

/**
 * Uses an index that only checkouts write. Git therefore rewrites every file that anything else has modified, even one
 * that was committed since, with the mode, line endings and filters of a fresh clone.
 */
async function writeTrackedFiles({ worktree, commit, attributeEntries }: CheckoutTarget): Promise<void> {
  const { repo, directory, files } = worktree;
  const checkoutIndex = join(directory, "checkout-index");
  const index = join(directory, "index");
  mkdirSync(directory, { recursive: true });
  for (const path of [`${checkoutIndex}.lock`, `${index}.lock`, index]) rmSync(path, { force: true });
  // Git does not rewrite an unmodified file when only its attributes or the conversion settings change.
  const keyFile = join(directory, "conversion-key");
  const conversionInputs = JSON.stringify([await getConversionSettings(repo), attributeEntries]);
  const conversionKey = createHash("sha256").update(conversionInputs).digest("hex");
  if (!existsSync(keyFile) || readFileSync(keyFile, "utf8") !== conversionKey) {
    rmSync(checkoutIndex, { force: true });
    writeFileSync(keyFile, conversionKey);
  }
  // Git LFS may need to download files that another runner has added.
  const authEnv = repo.remote && (await createGitAuthEnv(repo, repo.remote));
  const env = { GIT_WORK_TREE: files, GIT_INDEX_FILE: checkoutIndex, ...authEnv };
  await runGit(repo, ["read-tree", "--reset", "-u", commit], { cwd: files, env, config: ["core.fileMode=true"] });
  // Git replaces an index by renaming, so writes to `index` leave `checkoutIndex` intact. A link keeps the mtime, which
  // git needs to detect an edit made in the same second.
  linkSync(checkoutIndex, index);
}
