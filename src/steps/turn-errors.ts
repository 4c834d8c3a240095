// Limits an error that the files of one turn caused to that turn's item.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { isDiskFull } from "../git/disk.ts";
import { tryGit } from "../git/git.ts";
import { redactSecrets } from "../sandbox/secrets.ts";
import type { Failure } from "../schema/results.ts";
import { getErrorMessage } from "../util/errors.ts";
import { truncateWithEllipsis } from "../util/text.ts";
import { moveWorktreeFiles, type Worktree } from "../workspace/worktree.ts";
import type { StepContext } from "./context.ts";

const MAX_REASON_LENGTH = 2000;

async function canStoreWork({ repo, directory }: Worktree): Promise<boolean> {
  if (isDiskFull(directory) || isDiskFull(repo.gitDir)) return false;
  return (await tryGit(repo, ["hash-object", "-w", "--stdin"], { input: randomUUID() })).code === 0;
}

/**
 * Moves the turn's files to a backup named `fileName`, and returns a failure that stops the item. Throws, which halts
 * the run, if no other item's work could be stored either.
 */
export async function convertTurnError(
  { worktree, secrets }: StepContext,
  fileName: string,
  error: unknown,
): Promise<{ failure: Failure }> {
  const reason = truncateWithEllipsis(redactSecrets(getErrorMessage(error), secrets), MAX_REASON_LENGTH);
  const location = existsSync(worktree.files)
    ? `The turn's files are kept in ${moveWorktreeFiles(worktree, fileName)}.`
    : "The turn deleted its worktree.";
  if (!(await canStoreWork(worktree))) throw new Error(`${reason}\n${location}`, { cause: error });
  return { failure: { kind: "withheld", message: `The turn could not be recorded: ${reason}\n${location}` } };
}
