// Stores a log in a git ref. Each batch is a commit whose tree contains only that batch. Its first parent is the
// previous batch, and its other parents are the commits that it references, so that one push saves both.
import { randomUUID } from "node:crypto";
import { isAncestor } from "../git/commits.ts";
import { createGitError, type Remote, type Repo, readBlobs, runGit, tryGit } from "../git/git.ts";
import { fetchRefs, pushLargeFiles, pushRefs } from "../git/remote.ts";
import { getErrorMessage, InputError } from "../util/errors.ts";
import type { Store } from "./store.ts";

const EVENTS_FILE = "events.jsonl";

/** Returns the store of shared runs if `repo` has a remote, else the store of local runs. */
export function createRefStore(repo: Repo): Store {
  return repo.remote ? createSharedStore(repo, repo.remote) : createLocalStore(repo);
}

function createLocalStore(repo: Repo): Store {
  const getLocalRef = (log: string): string => `refs/muster/local/${log}`;
  return {
    read: (log, head) => readCommitChain(repo, getLocalRef(log), head),
    async append(log, head, batch, referencedCommits) {
      // Without --force, fast-import only fast-forwards a ref, which provides the compare-and-swap.
      const result = await tryGit(repo, ["fast-import", "--quiet"], {
        input: buildFastImportStream(getLocalRef(log), head, batch, referencedCommits),
      });
      if (result.code === 0) return result.bytes.toString().trim();
      if ((await resolveRef(repo, getLocalRef(log))) !== head) return null;
      throw createGitError("fast-import", result);
    },
  };
}

function getFetchedRef(log: string): string {
  return `refs/muster/fetched/${log}`;
}

/** True if this clone has ever read or written a run on GitHub. */
export async function hasSeenSharedRuns(repo: Repo): Promise<boolean> {
  return (await runGit(repo, ["for-each-ref", "--count=1", getFetchedRef(""), "refs/muster/outbox/"])) !== "";
}

function createSharedStore(repo: Repo, remote: Remote): Store {
  const prefix = repo.env.MUSTER_REFS || "refs/muster";
  if (!/^refs(\/[\w-]+)+$/.test(prefix)) throw new InputError("MUSTER_REFS must look like refs/heads/muster-journal.");
  // Uses a wildcard, because fetching an exact ref that does not exist yet is an error.
  const fetchLog = (log: string): Promise<void> =>
    fetchRefs(repo, remote, [`+${prefix}/${log}*:${getFetchedRef(log)}*`]);
  return {
    async read(log, head) {
      await fetchLog(log);
      return readCommitChain(repo, getFetchedRef(log), head);
    },
    async append(log, head, batch, referencedCommits) {
      const outbox = `refs/muster/outbox/${log}`;
      const importResult = await tryGit(repo, ["fast-import", "--quiet", "--force"], {
        input: buildFastImportStream(outbox, head, batch, referencedCommits),
      });
      // Another driver in this clone may have updated `outbox` concurrently; the commit is still created.
      if (importResult.code !== 0 && !importResult.stderr.includes("cannot lock ref"))
        throw createGitError("fast-import", importResult);
      const commit = importResult.bytes.toString().trim();
      const name = `${prefix}/${log}`;
      await pushLargeFiles(repo, remote, referencedCommits);
      const refusal = (await pushRefs(repo, remote, [{ name, from: head, to: commit }])).get(name);
      if (!refusal) return commit;
      // An earlier attempt of this push may have succeeded although its response was lost.
      await fetchLog(log);
      const tip = await resolveRef(repo, getFetchedRef(log));
      if (tip !== head || refusal.stale) {
        return tip && (await isAncestor(repo, commit, tip)) ? commit : null;
      }
      const hint = /workflow/.test(refusal.reason)
        ? "Give muster an App or a token that may write workflows."
        : "If the server accepts only branches, set MUSTER_REFS=refs/heads/muster-journal.";
      throw new Error(
        `The server refused the push to ${name}: ${refusal.reason}\nThe work is kept in ${outbox}. ${hint}`,
      );
    },
  };
}

async function resolveRef(repo: Repo, ref: string): Promise<string | null> {
  return (await runGit(repo, ["rev-parse", "--quiet", "--verify", ref], { allowedExitCodes: [1] })) || null;
}

function buildFastImportStream(
  ref: string,
  head: string | null,
  batch: string,
  referencedCommits: readonly string[],
): string {
  const formatData = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  // A random message makes identical batches from two writers distinct commits: pushing the commit that a ref already
  // points to would succeed.
  const formatCommit = (parents: string[], text: string): string[] => [
    `commit ${ref}`,
    "mark :1",
    `committer muster <muster@localhost> ${Math.floor(Date.now() / 1000)} +0000`,
    formatData(randomUUID()),
    ...parents,
    `M 644 inline ${EVENTS_FILE}`,
    formatData(text),
  ];
  const merges = referencedCommits.map((referencedCommit) => `merge ${referencedCommit}`);
  // The chain starts with an empty root commit.
  const commits = head
    ? formatCommit([`from ${head}`, ...merges], batch)
    : [...formatCommit([], ""), ...formatCommit(merges, batch)];
  return [...commits, "", "get-mark :1", ""].join("\n");
}

async function readCommitChain(repo: Repo, ref: string, head: string | null): ReturnType<Store["read"]> {
  if (head !== null && (await resolveRef(repo, ref)) === head) return { head, batches: [] };
  const range = head === null ? [ref] : [ref, `^${head}`];
  const throwUnreadable = (error: unknown): never => {
    throw new Error(
      `The journal in ${ref} cannot be read. \`git fsck\` lists what is damaged.\n${getErrorMessage(error)}`,
    );
  };
  const options = ["--first-parent", "--parents", "--reverse", "--ignore-missing"];
  const revListOutput = await runGit(repo, ["rev-list", ...options, ...range, "--"]).catch(throwUnreadable);
  if (revListOutput === "" && head === null) {
    // A ref that is empty or dangling after a power failure must not be mistaken for a log that does not exist.
    const refListing = await tryGit(repo, ["for-each-ref", ref]);
    if (refListing.code !== 0 || refListing.stderr.includes("broken ref")) throwUnreadable(refListing.stderr.trim());
    return { head, batches: [] };
  }
  const chain = revListOutput.split("\n").map((line) => line.split(" "));
  if ((chain[0]?.[1] ?? null) !== head)
    throw new Error(`The journal in ${ref} was rewritten or deleted since the last read.`);
  const blobs = await readBlobs(
    repo,
    chain.map(([commit]) => `${commit}:${EVENTS_FILE}`),
  ).catch(throwUnreadable);
  const invalidCommit = chain[blobs.indexOf(null)];
  if (invalidCommit)
    throw new Error(`The journal in ${ref} is damaged: its commit ${invalidCommit[0]} has no ${EVENTS_FILE}.`);
  return { head: chain.at(-1)?.[0] ?? null, batches: blobs.map(String) };
}
