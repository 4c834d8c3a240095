// The disposable `.git` that agents, `setup` and `verify` use.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Repo, runGit } from "../git/git.ts";
import { formatSubstituteFilters } from "./agent-filters.ts";
import { getConversionSettings } from "./conversion-settings.ts";
import { getHistoryDirectory, prepareHistory } from "./history.ts";
import type { Worktree } from "./worktree.ts";

export interface BaseBranch {
  name: string;
  commit: string;
}

const tagCache = new WeakMap<Repo, { baseCommit: string; packedRefs: Promise<string> }>();

/** Returns the repository's tags in the format of `packed-refs`. Reads them again when `baseCommit` changes. */
function getPackedTags(repo: Repo, baseCommit: string): Promise<string> {
  const cached = tagCache.get(repo);
  if (cached?.baseCommit === baseCommit) return cached.packedRefs;
  const packedRefs = runGit(repo, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags/"]);
  tagCache.set(repo, { baseCommit, packedRefs });
  return packedRefs;
}

/**
 * Creates `.git` with `commit` checked out, and with the refs that a clone has: the base branch and the tags. With
 * `otherCommits`, it has only the history of those and of its refs. Without, it borrows all the repository's objects.
 */
export async function createAgentGitDirectory(
  worktree: Worktree,
  commit: string,
  base: BaseBranch,
  otherCommits?: readonly string[],
): Promise<void> {
  const { repo, directory, files } = worktree;
  const packedTags = await getPackedTags(repo, base.commit);
  const tags = packedTags.match(/^\w+/gm) ?? [];
  if (otherCommits) await prepareHistory(worktree, [commit, ...otherCommits], { base: base.commit, tags });
  const objectDirectory = otherCommits ? getHistoryDirectory(worktree) : join(repo.gitDir, "objects");
  const agentGitDir = join(files, ".git");
  const remoteRef = `refs/remotes/origin/${base.name}`;
  const branchLines = [`refs/heads/${base.name}`, remoteRef].map((ref) => `${base.commit} ${ref}`);
  const packedRefs = [...branchLines, packedTags].filter(Boolean).join("\n");
  const conversion = await getConversionSettings(repo);
  const coreSettings = conversion.config.flatMap((entry) => {
    const [, key, value] = /^core\.(autocrlf|eol|symlinks)\n(\w+)$/.exec(entry) ?? [];
    return key ? `[core]\n${key} = ${value}\n` : [];
  });
  rmSync(agentGitDir, { recursive: true, force: true });
  mkdirSync(join(agentGitDir, "objects", "info"), { recursive: true });
  mkdirSync(join(agentGitDir, "refs", "remotes", "origin"), { recursive: true });
  const format = `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${repo.objectFormat}\n`;
  const config = `${repo.objectFormat === "sha1" ? "" : format}[user]\nname = muster\nemail = muster@localhost\n`;
  const filterSettings = formatSubstituteFilters(conversion.config, commit);
  writeFileSync(join(agentGitDir, "config"), [config, ...coreSettings, ...filterSettings].join(""));
  mkdirSync(join(agentGitDir, "info"));
  writeFileSync(join(agentGitDir, "info", "attributes"), conversion.attributes);
  writeFileSync(join(agentGitDir, "HEAD"), `${commit}\n`);
  writeFileSync(join(agentGitDir, "packed-refs"), `${packedRefs}\n`);
  writeFileSync(join(agentGitDir, "refs", "remotes", "origin", "HEAD"), `ref: ${remoteRef}\n`);
  writeFileSync(join(agentGitDir, "objects", "info", "alternates"), `${objectDirectory}\n`);
  cpSync(join(directory, "index"), join(agentGitDir, "index"), { preserveTimestamps: true });
  if (existsSync(join(repo.gitDir, "shallow"))) cpSync(join(repo.gitDir, "shallow"), join(agentGitDir, "shallow"));
}
