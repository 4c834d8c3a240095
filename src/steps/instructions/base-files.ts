// Reads files from a commit's tree. Nothing here touches the file system, so no path or symlink can leave the repository.
import { posix } from "node:path";
import { FILE_MODES } from "../../git/commits.ts";
import { type Repo, readBlobs, runGitList } from "../../git/git.ts";

const MAX_SYMLINK_HOPS = 8;

export interface CommitFiles {
  /** The paths of regular files. */
  files: Set<string>;
  /** Maps the path of each symlink to its target. */
  symlinks: Map<string, string>;
}

export async function listCommitFiles(repo: Repo, commit: string): Promise<CommitFiles> {
  const entries = (await runGitList(repo, ["ls-tree", "-r", "-z", commit])).flatMap((entry) => {
    const [, mode, id = "", path] = /^(\d+) blob (\w+)\t(.+)$/.exec(entry) ?? [];
    return path === undefined ? [] : [{ isSymlink: mode === FILE_MODES.symlink, id, path }];
  });
  const symlinks = entries.filter(({ isSymlink }) => isSymlink);
  const ids = symlinks.map(({ id }) => id);
  const targets = ids.length === 0 ? [] : await readBlobs(repo, ids);
  return {
    files: new Set(entries.filter(({ isSymlink }) => !isSymlink).map(({ path }) => path)),
    symlinks: new Map(symlinks.map(({ path }, index) => [path, String(targets[index] ?? "/")])),
  };
}

/** Resolves `path` against `directory`, following symlinks. Returns null if it leaves the repository or loops. */
export function resolveCommitPath({ symlinks }: CommitFiles, directory: string, path: string): string | null {
  if (/^[/~]/.test(path)) return null;
  const pending = `${directory}/${path}`.split("/");
  let resolved = ".";
  let hopCount = 0;
  for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
    const next = posix.join(resolved, name);
    const target = symlinks.get(next);
    if (next === ".." || target?.startsWith("/")) return null;
    if (target === undefined) resolved = next;
    else if (++hopCount > MAX_SYMLINK_HOPS) return null;
    else pending.unshift(...target.split("/"));
  }
  return resolved;
}

/** Lists every file and symlink, and the files behind the symlinked directories that match `directoryPattern`. */
export function listPathsThroughSymlinks(commitFiles: CommitFiles, directoryPattern: RegExp): string[] {
  const paths = [...commitFiles.files, ...commitFiles.symlinks.keys()];
  const aliases = [...commitFiles.symlinks.keys()].flatMap((link) => {
    const target = directoryPattern.test(link) ? resolveCommitPath(commitFiles, ".", link) : null;
    if (target === null) return [];
    return paths.filter((path) => path.startsWith(`${target}/`)).map((path) => link + path.slice(target.length));
  });
  return [...paths, ...aliases];
}
