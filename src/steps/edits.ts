// The only module that commits an agent's edits. It commits them only if they are safe to push.
import { join } from "node:path";
import { DEFINITION_FILES } from "../definition/load.ts";
import { MAX_IGNORED_PATHS } from "../engine/state/item/code.ts";
import { getItem, type State } from "../engine/state/state.ts";
import { sanitizeCommitMessage } from "../git/commit-message.ts";
import { commitTree, listChangedFiles, readCommits } from "../git/commits.ts";
import { findUnresolvedConflicts } from "../git/conflicts.ts";
import type { Repo } from "../git/git.ts";
import { redactSecrets } from "../sandbox/secrets.ts";
import type { Change, Commit, StepOf } from "../schema/events.ts";
import type { Failure } from "../schema/results.ts";
import { toSingleLine } from "../util/text.ts";
import { hasAddedSecret, savePatch } from "../workspace/diff.ts";
import type { RejectedPath } from "../workspace/rejected-paths.ts";
import { createSnapshot } from "../workspace/snapshot.ts";
import { removeGitMetadataFifos } from "../workspace/special-files.ts";
import { findSubmoduleEdits } from "../workspace/submodule-edits.ts";
import { getCurrentSecrets, getItemFileName, type StepContext } from "./context.ts";

const PROTECTED_DIRECTORIES = [".github/workflows/", ".github/actions/muster/"];
const MAX_NAMED_PATHS = 5;
const MAX_PATH_LENGTH = 300;

const REJECTION_REASONS: Record<RejectedPath["cause"], string> = {
  too_large: "has a file that is too large to commit, and which the patch omits",
  unreadable: "has a path that git cannot read, and which the patch omits",
  invalid_name: "has a file name that git does not allow, and which the patch omits",
  external_link: "has a symlink to a path outside the repository",
  stored_form: "mixes edits with a file's filtered (for example, encrypted) content",
  submodule: "changes a submodule, which needs a commit in the submodule's own repository",
};

/** An item's state at the start of its turn. */
export interface TurnStart {
  commit: string;
  tree: string;
  /** The tree that the item's own diff is computed against. */
  upstreamTree: string;
  conflicts: string[];
  subject: string;
  /** Base name of the turn's transcript and patch files. */
  fileName: string;
}

export function getTurnStart(state: State, lease: number, step: StepOf<"turn">): TurnStart {
  const {
    code: { head, upstream, conflicts },
    plan: { spec },
  } = getItem(state, step.item);
  const title = toSingleLine(spec.title) || "Work on the plan";
  const prefix = head?.commit === upstream?.commit ? "" : step.purpose === "catch_up" ? "Catch up: " : "Rework: ";
  return {
    commit: step.commit,
    tree: head?.tree ?? step.commit,
    upstreamTree: upstream?.tree ?? step.commit,
    conflicts,
    subject: conflicts.length > 0 ? title : prefix + title,
    fileName: `${getItemFileName(state, step.item)}-step-${lease}-${step.role}`,
  };
}

/** Commits the worktree's files. `change` is omitted if they are unchanged. */
export async function commitEdits(
  stepContext: StepContext,
  start: TurnStart,
  isSetupOutput: (path: string) => boolean,
  summary: string,
): Promise<{ change?: Change } | { failure: Failure }> {
  const { worktree } = stepContext;
  const { repo } = worktree;
  await removeGitMetadataFifos(worktree.files);
  const [snapshot, submoduleEdits] = await Promise.all([
    createSnapshot(worktree, start.tree, isSetupOutput),
    findSubmoduleEdits(worktree, start.commit, isSetupOutput),
  ]);
  const { tree } = snapshot;
  const submodulePaths = submoduleEdits.flatMap(({ paths }) => paths);
  const rejected = [
    ...snapshot.rejected,
    ...submodulePaths.map((path): RejectedPath => ({ path, cause: "submodule" })),
  ];
  if (tree === start.tree && start.conflicts.length === 0 && rejected.length === 0) return {};
  const secrets = [...stepContext.secrets, ...(await getCurrentSecrets(repo, stepContext.env, stepContext.definition))];
  const editedFiles = snapshot.changes.map(({ path }) => path.toWellFormed());
  const [files, containsSecret, conflicts] = await Promise.all([
    start.upstreamTree === start.tree ? editedFiles : listChangedFiles(repo, start.upstreamTree, tree),
    hasAddedSecret(repo, start.tree, tree, secrets),
    findUnresolvedConflicts(repo, tree, start.conflicts),
  ]);
  const reason = containsSecret
    ? "holds the value of a secret"
    : (describeProtectedEdits(stepContext, editedFiles) ?? describeRejectedPaths(rejected));
  if (reason !== null) {
    const patchPath = `patches/${start.fileName}.patch`;
    const diffs = [{ repo, from: start.tree, to: tree }, ...submoduleEdits.flatMap(({ diff }) => diff ?? [])];
    await savePatch(diffs, join(stepContext.outputDirectory, patchPath), secrets);
    const message = `The change was withheld, because it ${reason}. It is kept, redacted, as ${patchPath} in the output directory.`;
    return { failure: { kind: "withheld", message: redactSecrets(message, secrets) } };
  }
  const head = await createTurnCommit(repo, start, tree, summary);
  const ignored = snapshot.ignored.slice(0, MAX_IGNORED_PATHS).map((path) => formatPath(redactSecrets(path, secrets)));
  return { change: { head, files, conflicts, ...(ignored.length > 0 && { ignored }) } };
}

async function createTurnCommit(repo: Repo, start: TurnStart, tree: string, summary: string): Promise<Commit> {
  // The commit that contains conflict markers is amended, so that they never reach a branch. It may be a user's.
  const [conflicted] = start.conflicts.length > 0 ? await readCommits(repo, `${start.commit}^..${start.commit}`) : [];
  return conflicted
    ? commitTree(repo, tree, conflicted.parents, conflicted.message, conflicted.author)
    : commitTree(repo, tree, [start.commit], sanitizeCommitMessage(`${start.subject}\n\n${summary}`));
}

function describeProtectedEdits({ definition }: StepContext, editedFiles: readonly string[]): string | null {
  const protectedFiles = [...DEFINITION_FILES, ...definition.sources];
  const paths = editedFiles.filter(
    (path) => protectedFiles.includes(path) || PROTECTED_DIRECTORIES.some((directory) => path.startsWith(directory)),
  );
  return paths.length > 0 ? `touches ${formatPaths(paths)}, which only a person may change` : null;
}

function describeRejectedPaths(rejected: readonly RejectedPath[]): string | null {
  const clauses = [...Map.groupBy(rejected, ({ cause }) => cause)].map(
    ([cause, group]) => `${REJECTION_REASONS[cause]}: ${formatPaths([...new Set(group.map(({ path }) => path))])}`,
  );
  return clauses.join("; and it ") || null;
}

function formatPaths(paths: readonly string[]): string {
  const omittedCount = paths.length - MAX_NAMED_PATHS;
  return (
    paths.slice(0, MAX_NAMED_PATHS).map(formatPath).join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more` : "")
  );
}

function formatPath(path: string): string {
  return toSingleLine(path.toWellFormed(), MAX_PATH_LENGTH);
}
