// Builds the `diff` prompt variable.
import type { Repo } from "../git/git.ts";
import { createPatchBudget } from "../prompts/patch-budget.ts";
import { createTestScanner } from "../prompts/test-changes.ts";
import { createLineBuffer } from "../sandbox/output.ts";
import type { ChangedFile, Diff, DiffWarning } from "../schema/prompt.ts";
import { streamPatchChunks } from "../workspace/diff.ts";
import { type FileChange, listFileChanges } from "./changed-files.ts";
import { findVerifyScripts } from "./verify-scripts.ts";

const MAX_PATCH_LENGTH = 120_000;

interface DiffRequest {
  from: string;
  to: string;
  /** The `setup` and `verify` commands. */
  commands: string[];
  maxLength?: number;
}

/** Calls `onLine` with each line of the patch and the index of its file. */
async function readPatchLines(
  chunks: AsyncIterable<Uint8Array>,
  onLine: (line: string, index: number) => void,
): Promise<void> {
  let [index, header] = [-1, ""];
  const lineBuffer = createLineBuffer((lines) => {
    for (const line of lines.toString().split("\n").slice(0, -1)) {
      // A file whose type changes has two patches with the same header.
      if (line.startsWith("diff --git ") && line !== header) [index, header] = [index + 1, line];
      onLine(line, index);
    }
  });
  for await (const chunk of chunks) lineBuffer.write(Buffer.from(chunk));
  lineBuffer.end();
}

export async function readReviewDiff(
  repo: Repo,
  { from, to, commands, maxLength = MAX_PATCH_LENGTH }: DiffRequest,
): Promise<Diff> {
  const changes = await listFileChanges(repo, from, to);
  const verifyScripts = await findVerifyScripts(repo, from, commands, changes);
  const isCollapsed = (change: FileChange): boolean =>
    change.kind !== "text" &&
    change.kind !== "binary_source" &&
    !(change.kind === "generated" && verifyScripts.has(change));
  const binarySources = changes.filter(({ kind }) => kind === "binary_source");
  const budget = createPatchBudget(maxLength);
  const testScanners = changes.map(createTestScanner);
  const options = ["--find-renames", ...(binarySources.length > 0 ? ["--text"] : [])];
  await readPatchLines(streamPatchChunks(repo, from, to, options), (line, index) => {
    const change = changes[index];
    if (!change || isCollapsed(change)) return;
    testScanners[index]?.scanLine(line);
    budget.addLine(index, line.replaceAll("\0", "␀"));
  });
  const excerpts = budget.getExcerpts();
  const shownChanges = changes.map(({ oldBlob, newBlob, ...change }, index): ChangedFile => {
    const excerpt = excerpts.get(index);
    return { ...change, shown: !excerpt?.text ? "none" : excerpt.isTruncated ? "part" : "all" };
  });
  const warnings: DiffWarning[] = [
    ...testScanners.flatMap((scanner) => scanner.listWarnings()),
    ...[...verifyScripts].map(({ path }) => ({ kind: "verify_script", path }) as const),
    ...binarySources.map(({ path }) => ({ kind: "binary_source", path }) as const),
  ];
  return {
    from,
    to,
    files: changes.flatMap(({ old_path, path }) => (old_path === null ? [path] : [old_path, path])).sort(),
    patch: [...excerpts.values()].map(({ text }) => text).join(""),
    truncated: shownChanges.some(({ shown }) => shown !== "all"),
    changes: shownChanges,
    warnings,
  };
}
