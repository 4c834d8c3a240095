// Finds and redacts the credentials that `setup` or `verify` has written to files, before an agent can read them.
import { chmod, lstat, readFile, rm, writeFile } from "node:fs/promises";
import pLimit from "p-limit";
import { findUrlCredentials, redactSecrets } from "../sandbox/secrets.ts";
import { resolvePath } from "./directory.ts";
import type { Stamps } from "./setup-manifest.ts";

export interface CredentialFilter {
  /** The credentials that `setup` receives, in each of their encodings. */
  hidden: readonly string[];
  /** The credentials that the agent receives itself. */
  allowed: readonly string[];
}

const MAX_FILE_BYTES = 1024 * 1024;
const READ_CONCURRENCY = 8;
/** Files in which package managers store logins. `setup` may have obtained one that is in no variable. */
const LOGIN_FILE =
  /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.?bunfig\.toml|\.netrc|\.git-credentials|\.gitconfig|\.git\/config|\.pypirc|pip\.conf|uv\.toml|auth\.(json|toml)|credentials(\.toml)?|\.m2\/settings\.xml|\.gradle\/gradle\.properties|\.docker\/config\.json|\.bundle\/config|nuget\.config)$/i;
/** Matches `_authToken=X`, `password X`, `"auth": "X"`, `<password>X<`, `Password" value="X"` and `bearer X`. */
const LOGIN_VALUE =
  /(?:token|password|auth|authident|secret|api_key|access_key|authorization: \w+)["']?(?: value=|[ \t]*[=:>][ \t]*|[ \t]+)["']?([^\s"'<>$%{][^\s"'<>]{7,})/gi;

/** By root directory, the stamps of the files that contained no credential when they were last read. */
const scanCache = new Map<string, { filterKey: string; cleanStamps: Map<string, string> }>();

/** Returns the redacted contents of each file in `stamps` that contains a credential. Each byte is one character. */
export async function findCredentialFiles(
  root: string,
  stamps: Stamps,
  filter: CredentialFilter,
): Promise<Map<string, string>> {
  const filterKey = JSON.stringify(filter);
  const cached = scanCache.get(root);
  const cleanStamps = new Map(stamps);
  const candidates = stamps.filter(
    ([path, stamp]) =>
      !path.endsWith("/") &&
      (filter.hidden.length > 0 || LOGIN_FILE.test(path)) &&
      !(cached?.filterKey === filterKey && cached.cleanStamps.get(path) === stamp),
  );
  const redactedTexts = new Map<string, string>();
  await pLimit(READ_CONCURRENCY).map(candidates, async ([path]) => {
    const file = resolvePath(root, path);
    const stats = await lstat(file).catch(() => null);
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return;
    const text = await readFile(file, "latin1");
    const logins = LOGIN_FILE.test(path) ? findLogins(text) : [];
    const secrets = [...filter.hidden, ...logins].filter((secret) => !filter.allowed.includes(secret));
    const redactedText = redactSecrets(
      text,
      secrets.map((secret) => Buffer.from(secret).toString("latin1")),
    );
    if (redactedText === text) return;
    redactedTexts.set(path, redactedText);
    cleanStamps.delete(path);
  });
  if (filter.hidden.length > 0) scanCache.set(root, { filterKey, cleanStamps });
  return redactedTexts;
}

function findLogins(text: string): string[] {
  return [...findUrlCredentials(text), ...[...text.matchAll(LOGIN_VALUE)].map(([, value = ""]) => value)];
}

/** Replaces each file, so that other hard links to it are not modified. */
export async function writeRedactedFiles(root: string, redactedTexts: Map<string, string>): Promise<void> {
  for (const [path, text] of redactedTexts) {
    const file = resolvePath(root, path);
    const { mode } = await lstat(file);
    await rm(file);
    await writeFile(file, text, "latin1");
    await chmod(file, mode);
  }
}
