import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Repo, runGitList } from "../git/git.ts";

/** The user's settings that, with `.gitattributes`, decide how a checkout converts files. */
interface ConversionSettings {
  /** Each entry is a key, a newline and a value. */
  config: string[];
  /** The contents of `info/attributes`. */
  attributes: string;
}

const settingsCache = new WeakMap<Repo, Promise<ConversionSettings>>();

async function readConversionSettings(repo: Repo): Promise<ConversionSettings> {
  const query = ["config", "-z", "--get-regexp", "^(filter\\.|core\\.(autocrlf|eol|symlinks|attributesfile)$)"];
  const config = await runGitList(repo, query, { env: { GIT_WORK_TREE: repo.gitDir }, allowedExitCodes: [1] });
  const attributesFile = join(repo.gitDir, "info", "attributes");
  return { config, attributes: existsSync(attributesFile) ? readFileSync(attributesFile, "utf8") : "" };
}

export function getConversionSettings(repo: Repo): Promise<ConversionSettings> {
  const settings = settingsCache.get(repo) ?? readConversionSettings(repo);
  settingsCache.set(repo, settings);
  return settings;
}
