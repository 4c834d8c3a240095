// Git writes no conflict markers for a binary file, a deletion, a rename, a symlink or a submodule: it keeps one side.
// Each such conflict gets a placeholder file that has markers, so that it stays unresolved until a worker deletes it.
import { type Repo, runGit, runGitList } from "./git.ts";

const CONFLICT_PLACEHOLDER_SUFFIX = ".muster-conflict";
/** Keeps a placeholder's name within 255 bytes. */
const MAX_NAME_LENGTH = 75;
const MAX_PATH_ARGUMENTS = 500;

/** Returns those of `files` that contain conflict markers in `tree`. */
async function findMarkerFiles(repo: Repo, tree: string, files: readonly string[]): Promise<string[]> {
  if (files.length === 0) return [];
  // A name that is not UTF-8 cannot be passed as an argument, so the entire tree is searched.
  const canPassPaths = files.length <= MAX_PATH_ARGUMENTS && !files.some((file) => file.includes("\uFFFD"));
  const args = ["grep", "-l", "-z", "--no-color", "--full-name", "-E", "^(<{7,}|>{7,}) [0-9a-f]{40}", tree, "--"];
  const matches = await runGitList(repo, [...args, ...(canPassPaths ? files : [])], { allowedExitCodes: [1] });
  const matchedFiles = new Set(matches.map((match) => match.slice(tree.length + 1).toWellFormed()));
  return files.filter((file) => matchedFiles.has(file));
}

/** Returns those of `conflicts` that still contain markers in `tree`, or are placeholders that still exist. */
export async function findUnresolvedConflicts(
  repo: Repo,
  tree: string,
  conflicts: readonly string[],
): Promise<string[]> {
  const hasPlaceholder = conflicts.some((file) => file.endsWith(CONFLICT_PLACEHOLDER_SUFFIX));
  const rootNames = hasPlaceholder ? await runGitList(repo, ["ls-tree", "-z", "--name-only", tree]) : [];
  const unresolved = new Set([
    ...rootNames.filter((name) => name.endsWith(CONFLICT_PLACEHOLDER_SUFFIX)),
    ...(await findMarkerFiles(repo, tree, conflicts)),
  ]);
  return conflicts.filter((file) => unresolved.has(file));
}

/**
 * Adds a placeholder to `tree` for each of `conflicts` that has no markers, and lists it instead. `sides` are the two
 * commits that were merged.
 */
export async function addConflictPlaceholders(
  repo: Repo,
  { tree, conflicts }: { tree: string; conflicts: string[] },
  sides: { upstream: string; own: string },
): Promise<{ tree: string; conflicts: string[] }> {
  const markerFiles = await findMarkerFiles(repo, tree, conflicts);
  const unmarkedFiles = conflicts.filter((file) => !markerFiles.includes(file));
  if (unmarkedFiles.length === 0) return { tree, conflicts };
  const filesByPlaceholder = Map.groupBy(unmarkedFiles, getPlaceholderName);
  const entries = (await runGitList(repo, ["ls-tree", "-z", tree])).filter(
    (entry) => !filesByPlaceholder.has(entry.slice(entry.indexOf("\t") + 1)),
  );
  for (const [name, files] of filesByPlaceholder) {
    const input = files.map((file) => formatPlaceholder(file, sides)).join("\n");
    entries.push(`100644 blob ${await runGit(repo, ["hash-object", "-w", "--stdin"], { input })}\t${name}`);
  }
  return {
    tree: await runGit(repo, ["mktree", "-z"], { input: `${entries.join("\0")}\0` }),
    conflicts: [...markerFiles, ...filesByPlaceholder.keys()],
  };
}

/** Placeholders are in the root directory, because the directory of `file` may be part of the conflict. */
function getPlaceholderName(file: string): string {
  const name = file === "." ? "directories" : file.replaceAll("/", "_").slice(-MAX_NAME_LENGTH).toWellFormed();
  return name + CONFLICT_PLACEHOLDER_SUFFIX;
}

function formatPlaceholder(file: string, { upstream, own }: { upstream: string; own: string }): string {
  const subject = file === "." ? "a renamed directory" : JSON.stringify(file);
  return [
    `Both sides changed ${subject}, and git cannot show this conflict with markers.`,
    "It is binary, a link or a submodule, or one side deleted or renamed it. One side's change is NOT in the files.",
    `<<<<<<< ${upstream}`,
    `The new code that this builds on: git show ${upstream}:PATH`,
    "=======",
    `This item's version: git show ${own}:PATH`,
    `>>>>>>> ${own}`,
    "A side that lacks the path has deleted or renamed it.",
    "Restore, merge or delete the path so that both sides' intent survives. Then delete this file.",
    "",
  ].join("\n");
}
