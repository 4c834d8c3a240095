// Separates a sandboxed turn from the checks in the same worktree. The agent cannot read the credentials that `setup`
// wrote, and what it writes to a cache is reverted before the next step.
import { join } from "node:path";
import { createBackup, restoreBackup, stampPaths } from "./backup.ts";
import { type CredentialFilter, findCredentialFiles, writeRedactedFiles } from "./credential-files.ts";
import { getFileStamp } from "./directory.ts";
import { readSetupManifest, type SetupManifest, type Stamps, writeSetupManifest } from "./setup-manifest.ts";
import type { Worktree } from "./worktree.ts";

export const BACKUP_DIRECTORY_NAME = "backup";
/** `git config` and git's credential store write here. */
const GIT_SETTINGS_PATHS = [".git/config", ".git/credentials"];

function listRoots(worktree: Worktree, home: string) {
  const backups = join(worktree.directory, BACKUP_DIRECTORY_NAME);
  return [
    { name: "worktree", stampsKey: "stamps", root: worktree.files, backupDirectory: join(backups, "tree") },
    { name: "home", stampsKey: "homeStamps", root: home, backupDirectory: join(backups, "home") },
  ] as const;
}

function updateStamps(root: string, stamps: Stamps | undefined, paths: Iterable<string>): void {
  const changedPaths = new Set(paths);
  for (const entry of stamps ?? []) if (changedPaths.has(entry[0])) entry[1] = getFileStamp(root, entry[0], true);
}

/** Backs up the caches and the files that contain credentials, and redacts the latter. Updates `manifest`'s stamps. */
export async function isolateTurn(
  worktree: Worktree,
  home: string,
  manifest: SetupManifest,
  caches: { worktree: string[]; home: string[] },
  filter: CredentialFilter,
): Promise<void> {
  const trackedPaths = new Set(manifest.caches?.trackedPaths);
  for (const { name, stampsKey, root, backupDirectory } of listRoots(worktree, home)) {
    const scannedPaths = [...(filter.hidden.length > 0 ? caches[name] : []), ...GIT_SETTINGS_PATHS];
    const otherStamps = [...stampPaths(root, scannedPaths)].filter(([path]) => !trackedPaths.has(path));
    const redactedTexts = await findCredentialFiles(root, [...(manifest[stampsKey] ?? []), ...otherStamps], filter);
    await createBackup(root, [...caches[name], ...redactedTexts.keys()], backupDirectory);
    await writeRedactedFiles(root, redactedTexts);
    updateStamps(root, manifest[stampsKey], redactedTexts.keys());
  }
}

/** Replaces `isolateTurn` with `sandbox: off`, where HOME is the user's and no credential can be hidden. */
export async function backUpWorktreeCaches(worktree: Worktree, home: string, directories: string[]): Promise<void> {
  const [{ root, backupDirectory }] = listRoots(worktree, home);
  if (directories.length > 0) await createBackup(root, directories, backupDirectory);
}

/** Reverts `isolateTurn`, and the turn's writes to the caches. Does nothing if the last step was not such a turn. */
export async function revertTurn(worktree: Worktree, home: string): Promise<void> {
  for (const { stampsKey, root, backupDirectory } of listRoots(worktree, home)) {
    const restoredPaths = await restoreBackup(root, backupDirectory);
    const manifest = restoredPaths.length > 0 ? readSetupManifest(worktree) : null;
    if (!manifest) continue;
    updateStamps(root, manifest[stampsKey], restoredPaths);
    writeSetupManifest(worktree, manifest);
  }
}
