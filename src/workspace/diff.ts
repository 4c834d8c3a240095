import { createWriteStream, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { execa } from "execa";
import { buildGitArgs, type Repo } from "../git/git.ts";
import { containsSecret, redactSecrets } from "../sandbox/secrets.ts";

/** Streams the diff, because it can be larger than memory. */
export function streamPatchChunks(repo: Repo, from: string, to: string, options: string[]): AsyncIterable<Uint8Array> {
  const args = buildGitArgs(repo, ["diff-tree", "-r", "-p", "--no-ext-diff", "--no-textconv", ...options, from, to]);
  const settings = { cwd: repo.gitDir, env: repo.env, extendEnv: false, buffer: false, detached: true };
  return execa("git", args, { ...settings, stdin: "ignore" }).iterable({ binary: true });
}

/** Streams the diff in whole lines. Each byte is one Latin-1 character. */
async function* streamPatchBytes(repo: Repo, from: string, to: string, options: string[]): AsyncIterable<string> {
  let pending = "";
  for await (const chunk of streamPatchChunks(repo, from, to, options)) {
    const lines = Buffer.from(chunk).toString("latin1").split("\n");
    const rest = lines.pop();
    for (const line of lines) {
      yield `${pending}${line}\n`;
      pending = "";
    }
    pending += rest;
  }
}

async function* streamPatchLines(repo: Repo, from: string, to: string, ...options: string[]): AsyncIterable<string> {
  for await (const line of streamPatchBytes(repo, from, to, options)) yield Buffer.from(line, "latin1").toString();
}

/** True if an added line or a file name in the diff contains one of `secrets`. */
export async function hasAddedSecret(
  repo: Repo,
  from: string,
  to: string,
  secrets: readonly string[],
): Promise<boolean> {
  if (secrets.length === 0) return false;
  // A secret that the diff also removes was already in the repository, such as a test database's password.
  const removed = new Set<string>();
  const added = new Set<string>();
  for await (const line of streamPatchLines(repo, from, to, "--text", "--unified=0")) {
    if (!/^(\+|-|diff )/.test(line) || !containsSecret(line, secrets)) continue;
    for (const secret of secrets.filter((each) => line.includes(each))) (line[0] === "-" ? removed : added).add(secret);
  }
  return [...added].some((secret) => !removed.has(secret));
}

export interface TreeDiff {
  repo: Repo;
  from: string;
  to: string;
  /** The directory of a submodule, ending in "/". */
  prefix?: string;
}

/** Writes `diffs` as one redacted patch for `git apply`. Binary files are omitted from a diff that adds a secret. */
export async function savePatch(diffs: readonly TreeDiff[], file: string, secrets: readonly string[]): Promise<void> {
  const secretBytes = secrets.map((secret) => Buffer.from(secret).toString("latin1"));
  async function* streamRedactedLines(): AsyncIterable<Buffer> {
    for (const { repo, from, to, prefix = "" } of diffs) {
      const binary = (await hasAddedSecret(repo, from, to, secrets)) ? [] : ["--binary"];
      const options = [...binary, `--src-prefix=a/${prefix}`, `--dst-prefix=b/${prefix}`];
      for await (const line of streamPatchBytes(repo, from, to, options))
        yield Buffer.from(redactSecrets(line, secretBytes), "latin1");
    }
  }
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(streamRedactedLines, createWriteStream(file));
}
