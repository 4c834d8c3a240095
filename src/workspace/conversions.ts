// Staging a file applies its clean filter and line ending conversion. That is wrong for a file that the agent did not
// change, and for one that the agent's git, which has no filters, restored in its stored form.
import { createHash } from "node:crypto";
import { createReadStream, readFileSync } from "node:fs";
import { FILE_MODES, type TreeChange } from "../git/commits.ts";
import { readBlobs, tryGit } from "../git/git.ts";
import { getConversionSettings } from "./conversion-settings.ts";
import { getFilePath, getFileStats } from "./paths.ts";
import { MAX_FILE_BYTES, type RejectedPath } from "./rejected-paths.ts";
import type { Worktree } from "./worktree.ts";
import { getIndexGitOptions, runIndexCommand } from "./worktree-index.ts";

/** A shorter blob could occur in an edited file by coincidence. */
const MIN_EMBEDDED_BLOB_BYTES = 16;

const isRegularFile = (mode: string): boolean => mode === FILE_MODES.regular || mode === FILE_MODES.executable;

/** Corrects the index entry of each of `changes` that should not have been converted. */
export async function revertWrongConversions(
  worktree: Worktree,
  changes: readonly TreeChange[],
): Promise<{ revertedCount: number; rejected: RejectedPath[] }> {
  const reverted: TreeChange[] = [];
  const rejected: RejectedPath[] = [];
  const modifiedPaths = changes.filter(({ oldMode }) => isRegularFile(oldMode)).map(({ path }) => path);
  const filteredPaths = await listFilteredPaths(worktree, modifiedPaths);
  for (const change of changes) {
    const isUnchanged =
      filteredPaths.has(change.path) && (await hasCheckoutForm(worktree, change.path, change.oldBlob));
    const blob = isUnchanged ? change.oldBlob : await chooseBlob(worktree, change);
    if (blob === null) rejected.push({ path: change.path, cause: "stored_form" });
    else if (blob !== change.newBlob) reverted.push({ ...change, newBlob: blob });
  }
  if (reverted.length > 0) {
    const entries = reverted.map(({ newMode, newBlob, path }) => `${newMode} ${newBlob}\t${path}`);
    await runIndexCommand(worktree, ["update-index", "-z", "--index-info"], entries);
  }
  return { revertedCount: reverted.length, rejected };
}

/** Returns those of `paths` that have a filter. Its clean command may be missing, or not reverse its smudge command. */
export async function listFilteredPaths(worktree: Worktree, paths: readonly string[]): Promise<Set<string>> {
  const { config } = await getConversionSettings(worktree.repo);
  if (paths.length === 0 || !config.some((entry) => entry.startsWith("filter."))) return new Set();
  const { entries } = await runIndexCommand(worktree, ["check-attr", "-z", "--stdin", "filter"], paths);
  const matches = `${entries.join("\0")}\0`.matchAll(/([^\0]+)\0filter\0([^\0]+)\0/g);
  return new Set([...matches].flatMap(([, path = "", value]) => (value === "unspecified" ? [] : path)));
}

/** True if `path` is a regular file with the content that a checkout of `blob` writes. */
export async function hasCheckoutForm(worktree: Worktree, path: string, blob: string): Promise<boolean> {
  const stats = getFileStats(worktree, path);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return false;
  return (await readCheckoutForm(worktree, path, blob))?.equals(readFileSync(getFilePath(worktree, path))) ?? false;
}

/** Returns the blob to commit, or null if the file mixes its stored form with edits. */
async function chooseBlob(worktree: Worktree, change: TreeChange): Promise<string | null> {
  const { path, oldMode, oldBlob, newMode, newBlob } = change;
  const stats = isRegularFile(newMode) && newBlob !== oldBlob ? getFileStats(worktree, path) : null;
  // Only Git LFS files exceed the limit, and its filter is idempotent.
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return newBlob;
  const hash = createHash(worktree.repo.objectFormat).update(`blob ${stats.size}\0`);
  for await (const chunk of createReadStream(getFilePath(worktree, path))) hash.update(chunk);
  const unconvertedBlob = hash.digest("hex");
  if (unconvertedBlob === newBlob || unconvertedBlob === oldBlob) return unconvertedBlob;

  const content = readFileSync(getFilePath(worktree, path));
  const [existing, oldStored] = await readBlobs(worktree.repo, [unconvertedBlob, oldBlob]);
  // The file is the stored form of another revision or another path.
  if (existing && (await readCheckoutForm(worktree, path, unconvertedBlob))?.equals(content) === false)
    return unconvertedBlob;
  const original = oldStored && isRegularFile(oldMode) ? await readCheckoutForm(worktree, path, oldBlob) : null;
  if (!oldStored || !original) return newBlob;
  if (original.equals(content)) return oldBlob;
  const hasStoredForm =
    oldStored.length >= MIN_EMBEDDED_BLOB_BYTES &&
    content.includes(oldStored) &&
    !original
      .toString("latin1")
      .replaceAll("\r\n", "\n")
      .includes(oldStored.toString("latin1").replaceAll("\r\n", "\n"));
  return hasStoredForm ? null : newBlob;
}

/** Returns the content that a checkout of `blob` writes to `path`, or null if its filter rejects `blob`. */
async function readCheckoutForm(worktree: Worktree, path: string, blob: string): Promise<Buffer | null> {
  const args = ["cat-file", "--filters", `--path=${path}`, blob];
  const { code, bytes } = await tryGit(worktree.repo, args, getIndexGitOptions(worktree));
  return code === 0 ? bytes : null;
}
