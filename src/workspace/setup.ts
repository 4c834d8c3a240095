// Prepares a worktree so that it contains a commit, what `setup` makes from that commit, and the caches: nothing else.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { runGit } from "../git/git.ts";
import { type BaseBranch, createAgentGitDirectory } from "./agent-git.ts";
import { resolveCaches } from "./caches.ts";
import { type Checkout, checkOutCommit } from "./checkout.ts";
import type { CredentialFilter } from "./credential-files.ts";
import { removeOtherEntries } from "./directory.ts";
import { stampModifiedFiles } from "./rewrites.ts";
import {
  areStampsCurrent,
  createSetupOutputPredicate,
  readSetupManifest,
  removeSetupManifest,
  type SetupManifest,
  stampUntrackedEntries,
  writeSetupManifest,
} from "./setup-manifest.ts";
import { BACKUP_DIRECTORY_NAME, backUpWorktreeCaches, isolateTurn, revertTurn } from "./turn-isolation.ts";
import { getWorktreeGitOptions, listFiles, removeDirectory, type Worktree } from "./worktree.ts";

interface Setup {
  /** The command, and the other settings that its output files depend on. */
  settings: unknown;
  /** The globs of `setup_inputs`. Without them, the whole commit is the input. */
  inputs: readonly string[] | undefined;
  run(missingSubmodules: string[]): Promise<{ passed: boolean; output: string }>;
}

export interface WorktreeRequest {
  commit: string;
  base: BaseBranch;
  setup: Setup | null;
  caches: readonly string[];
  /** The sandbox's HOME, which is reset with the worktree. */
  home: string;
  /** Null with `sandbox: off`, where nothing can be hidden. */
  isolation: {
    /** Commits whose history the step may read, besides `commit`, `base` and the tags. */
    commits: readonly string[];
    credentials: CredentialFilter;
  } | null;
  /** A `retry` is a second `verify`, and reuses no output of `setup`. */
  purpose: "turn" | "verify" | "retry";
}

export interface PreparedWorktree {
  /** The result of `setup`; null if it did not run. */
  setupResult: { passed: boolean; output: string } | null;
  /** The stamps of the tracked files that `setup` modified. For a turn, those files are restored. */
  modifiedBySetup: Map<string, string>;
  missingSubmodules: string[];
  /** True if `path` is in a cache, or `setup` created it and it is unmodified: it is not part of an agent's change. */
  isSetupOutput(path: string): boolean;
}

export async function prepareWorktree(worktree: Worktree, request: WorktreeRequest): Promise<PreparedWorktree> {
  const { setup, home, purpose, isolation } = request;
  // If a killed process or an agent has corrupted the worktree, recreate it from scratch.
  const { checkout, key, reused } = await resetWorktree(worktree, request).catch(async () => {
    removeSetupManifest(worktree);
    for (const name of ["tree", "checkout-index", "modules", BACKUP_DIRECTORY_NAME])
      await removeDirectory(join(worktree.directory, name));
    await removeDirectory(home);
    return resetWorktree(worktree, request);
  });
  const { trackedPaths, missingSubmodules } = checkout;
  const caches = resolveCaches(request.caches);
  const setupResult = setup && !reused ? await setup.run(missingSubmodules) : null;
  const modifiedBySetup = setupResult ? await stampModifiedFiles(worktree) : new Map<string, string>();
  const manifest: SetupManifest = {
    ...(reused ?? {
      key: setupResult?.passed ? key : null,
      modifiesTrackedFiles: modifiedBySetup.size > 0,
      stamps: setupResult
        ? stampUntrackedEntries(worktree.files, trackedPaths, caches.worktree, isolation !== null)
        : [],
      homeStamps: setupResult ? stampUntrackedEntries(home, [], caches.home, isolation !== null) : [],
    }),
    caches: {
      directories: caches.worktree,
      trackedPaths: trackedPaths.filter((path) => caches.worktree.some((directory) => path.startsWith(directory))),
    },
  };
  // A turn's change must not include what `setup` did to tracked files, such as to a lockfile or to a mode.
  if (modifiedBySetup.size > 0 && purpose === "turn") await restoreFiles(worktree, request, manifest);
  if (isolation && purpose === "turn") await isolateTurn(worktree, home, manifest, caches, isolation.credentials);
  else if (purpose === "turn") await backUpWorktreeCaches(worktree, home, caches.worktree);
  writeSetupManifest(worktree, manifest);
  const isSetupOutput = createSetupOutputPredicate(worktree, manifest);
  return { setupResult, modifiedBySetup, missingSubmodules, isSetupOutput };
}

/** Checks out the commit, and keeps the output of the previous `setup` if it is reusable. */
async function resetWorktree(
  worktree: Worktree,
  request: WorktreeRequest,
): Promise<{ checkout: Checkout; key: string | null; reused: SetupManifest | null }> {
  const { setup, home, purpose } = request;
  const isSandboxed = request.isolation !== null;
  await revertTurn(worktree, home);
  const mayReuse = setup && (purpose === "turn" || (purpose === "verify" && setup.inputs));
  const manifest = mayReuse ? readSetupManifest(worktree) : null;
  if (setup && manifest?.key && (purpose === "turn" || !manifest.modifiesTrackedFiles)) {
    const checkout = await restoreFiles(worktree, request, manifest);
    const key = await computeSetupKey(worktree, request, setup);
    const { stamps, homeStamps = [] } = manifest;
    if (
      key === manifest.key &&
      areStampsCurrent(worktree.files, stamps, isSandboxed) &&
      areStampsCurrent(home, homeStamps, isSandboxed)
    )
      return { checkout, key, reused: manifest };
  }
  removeSetupManifest(worktree);
  const checkout = await restoreFiles(worktree, request, null);
  return { checkout, key: setup && (await computeSetupKey(worktree, request, setup)), reused: null };
}

/** Checks out the commit. In the worktree and in HOME, only the caches and the paths in `manifest` are kept. */
async function restoreFiles(
  worktree: Worktree,
  { commit, base, home, caches, isolation }: WorktreeRequest,
  manifest: SetupManifest | null,
): Promise<Checkout> {
  const subtrees = resolveCaches(caches);
  removeOtherEntries(home, { entries: new Map(manifest?.homeStamps).keys(), subtrees: subtrees.home });
  const retained = { entries: new Map(manifest?.stamps).keys(), subtrees: subtrees.worktree };
  const checkout = await checkOutCommit(worktree, commit, retained);
  await createAgentGitDirectory(worktree, commit, base, isolation?.commits);
  return checkout;
}

async function computeSetupKey(worktree: Worktree, { commit, caches }: WorktreeRequest, setup: Setup): Promise<string> {
  const inputs = setup.inputs ? await listInputEntries(worktree, setup.inputs) : commit;
  return createHash("sha256")
    .update(JSON.stringify([setup.settings, caches, inputs]))
    .digest("hex");
}

/** Returns the index entries of the files that match `globs`, and of the submodules, whose files a glob cannot match. */
async function listInputEntries(worktree: Worktree, globs: readonly string[]): Promise<string[]> {
  const { cwd, env } = getWorktreeGitOptions(worktree);
  const args = ["ls-files", "--stage", "--", ...globs.map((glob) => `:(glob)${glob}`)];
  const [matches, entries] = await Promise.all([
    globs.length === 0 ? "" : runGit(worktree.repo, args, { cwd, env: { ...env, GIT_LITERAL_PATHSPECS: "0" } }),
    listFiles(worktree, "--stage"),
  ]);
  return [matches, ...entries.filter((entry) => entry.startsWith("160000 "))];
}
