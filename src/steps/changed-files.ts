// Lists the files of a change with their sizes, and classifies them for a review.
import { isUtf8 } from "node:buffer";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { type Repo, readBlobs, runGit } from "../git/git.ts";
import type { ChangedFile } from "../schema/prompt.ts";

export type FileChange = Omit<ChangedFile, "shown"> & { oldBlob: string; newBlob: string };

const STATUSES: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted", R: "renamed" };
const LOCKFILE_PATH =
  /(\.lockb?|[-.]lock\.(json|ya?ml|hcl)|\.lockfile|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved))$/;
const GENERATED_PATH = /^dist\/|(\.min\.(js|css)|\.([cm]?js|css)\.map|\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.g\.dart)$/;
const SOURCE_PATH =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|c|cc|cpp|h|hpp|cs|php|pl|lua|(ba|z)?sh|ps1|bat|sql|html|s?css|vue|svelte|json|ya?ml|toml|xml)$/i;
const MAX_INSPECTED_FILES = 100;
const MAX_INSPECTED_BYTES = 1024 * 1024;

/** Returns the changed files in the order in which `git diff-tree --find-renames` prints their patches. */
export async function listFileChanges(repo: Repo, from: string, to: string): Promise<FileChange[]> {
  const output = await runGit(repo, ["diff-tree", "-r", "-z", "--raw", "--numstat", "--find-renames", from, to]);
  const fields = output.split("\0");
  let index = 0;
  const readField = (): string => fields[index++] ?? "";
  const entries = [];
  while (fields[index]?.startsWith(":")) {
    const [, , oldBlob = "", newBlob = "", letter = ""] = readField().split(" ");
    const status = STATUSES[letter.charAt(0)] ?? "modified";
    entries.push({ status, oldBlob, newBlob, old_path: status === "renamed" ? readField() : null, path: readField() });
  }
  const paths = entries.map(({ path }) => path);
  const [sizes, generatedAttributes] = await Promise.all([
    runGit(repo, ["cat-file", "--batch-check=%(objectsize)"], {
      input: entries.map(({ status, oldBlob, newBlob }) => `${status === "deleted" ? oldBlob : newBlob}\n`).join(""),
    }).then((lines) => lines.split("\n")),
    readGeneratedAttributes(repo, from, paths),
  ]);
  const isGenerated = (path: string): boolean => generatedAttributes.get(path) ?? GENERATED_PATH.test(path);
  const changes = entries.map((entry, entryIndex): FileChange => {
    const [added, removed] = readField().split("\t");
    if (entry.status === "renamed") index += 2;
    const contentKind = added === "-" ? "binary" : "text";
    return {
      ...entry,
      kind: LOCKFILE_PATH.test(entry.path) ? "lockfile" : isGenerated(entry.path) ? "generated" : contentKind,
      added: Number(added) || 0,
      removed: Number(removed) || 0,
      // A submodule's commit is not in this repository, and has no size.
      bytes: Number(sizes[entryIndex]) || 0,
    };
  });
  await markBinarySources(repo, changes);
  return changes;
}

/** Reads `linguist-generated` at `commit`, so that a change cannot declare its own files generated. */
async function readGeneratedAttributes(repo: Repo, commit: string, paths: string[]): Promise<Map<string, boolean>> {
  const directories = new Set(paths.filter((path) => !path.includes("\n")).map(posix.dirname));
  for (const directory of directories) directories.add(posix.dirname(directory));
  const names = [...directories].map((directory) => `${commit}:${posix.join(directory, ".gitattributes")}`);
  if (!(await readBlobs(repo, names)).some((bytes) => bytes?.includes("linguist-generated"))) return new Map();
  // `check-attr --source` requires git 2.40.
  const directory = await mkdtempDisposable(join(tmpdir(), "muster-attributes-"));
  try {
    const env = { GIT_INDEX_FILE: join(directory.path, "index") };
    await runGit(repo, ["read-tree", commit], { env });
    const args = ["check-attr", "--cached", "-z", "--stdin", "linguist-generated"];
    const fields = (await runGit(repo, args, { env, input: `${paths.join("\0")}\0` })).split("\0");
    return new Map(
      paths.flatMap((path, index) => {
        const value = fields[index * 3 + 2];
        return value === "unspecified" ? [] : [[path, value === "set" || value === "true"] as const];
      }),
    );
  } finally {
    await directory.remove();
  }
}

/** One NUL byte, UTF-16 or a `-diff` attribute makes git treat a source file as binary. */
async function markBinarySources(repo: Repo, changes: FileChange[]): Promise<void> {
  const binaries = changes.filter(({ kind, status }) => kind === "binary" && status !== "deleted");
  for (const change of binaries) if (SOURCE_PATH.test(change.path)) change.kind = "binary_source";
  const inspected = binaries
    .filter(({ kind, bytes }) => kind === "binary" && bytes <= MAX_INSPECTED_BYTES)
    .slice(0, MAX_INSPECTED_FILES);
  if (inspected.length === 0) return;
  const contents = await readBlobs(
    repo,
    inspected.map(({ newBlob }) => newBlob),
  );
  for (const [index, change] of inspected.entries()) {
    const bytes = contents[index];
    if (bytes && (isUtf8(bytes) || bytes.toString("latin1", 0, 2) === "#!")) change.kind = "binary_source";
  }
}
