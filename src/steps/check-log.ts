// The whole output of a `verify` step is a file in the output directory. The journal has only an excerpt.
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { getItem, type State } from "../engine/state/state.ts";
import type { TurnInput } from "../prompts/turn-input.ts";
import type { StepContext } from "./context.ts";

/** Relative to the worktree, so that any agent may read it, and in `.git`, so that it is never committed. */
const AGENT_LOG_PATH = ".git/verify.log";

export function getCheckLogPath(outputDirectory: string, lease: number): string {
  return join(outputDirectory, "checks", `step-${lease}.log`);
}

export function saveCheckLog(outputDirectory: string, lease: number, log: string): void {
  const file = getCheckLogPath(outputDirectory, lease);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${log}\n`, { mode: 0o600 });
  } catch {
    // The result of the check is valid without its log.
  }
}

/**
 * If this machine has the log of the item's latest check, names it in `turnInput`. Returns a function that copies it
 * into the worktree, once that is prepared.
 */
export function attachCheckLog(
  { outputDirectory, worktree }: StepContext,
  state: State,
  itemId: string,
  turnInput: TurnInput,
): () => void {
  const tree = getItem(state, itemId).code.head?.tree;
  const lease = state.leases.findLast(
    ({ step, check }) =>
      check && step.kind === "verify" && step.item !== null && (step.item === itemId || step.tree === tree),
  );
  const file = lease && getCheckLogPath(outputDirectory, lease.id);
  if (!file || !existsSync(file)) return () => {};
  turnInput.variables.verify.log = AGENT_LOG_PATH;
  return () => cpSync(file, join(worktree.files, AGENT_LOG_PATH));
}
