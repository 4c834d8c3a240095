// Each turn that is parked for an external agent has a directory with its worktree and a `turn.json` that describes it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXTERNAL, findItem, type State } from "../engine/state/state.ts";
import type { Repo } from "../git/git.ts";
import { listCacheDirectories } from "../git/repo.ts";
import type { StepOf } from "../schema/events.ts";
import { InputError } from "../util/errors.ts";

export interface ParkedTurn {
  /** The lease id. */
  turn: number;
  item: string;
  role: string;
  stage: string;
  returns: string;
  prompt: string;
  schema: object;
  worktree: string;
}

export function getParkingPaths(repo: Repo, state: State, lease: number): { directory: string; turnFile: string } {
  const candidates = listCacheDirectories(repo).map((root) => join(root, "parked", state.started.run, String(lease)));
  const directory = candidates.find((candidate) => existsSync(candidate)) ?? (candidates[0] as string);
  return { directory, turnFile: join(directory, "turn.json") };
}

/** The turns that are parked on this machine. */
export function listParkedTurns(repo: Repo, state: State): ParkedTurn[] {
  return [...state.open].flatMap(({ id, driver, revoked }) => {
    const { turnFile } = getParkingPaths(repo, state, id);
    return driver === EXTERNAL && !revoked && existsSync(turnFile) ? [JSON.parse(readFileSync(turnFile, "utf8"))] : [];
  });
}

/** Returns the lease of the parked turn of item `itemId`. Throws if it has none. */
export function getParkedLease(state: State, itemId: string): { id: number; step: StepOf<"turn"> } {
  const lease = findItem(state, itemId)?.progress.lease;
  if (lease?.driver !== EXTERNAL || lease.step.kind !== "turn" || lease.revoked)
    throw new InputError(`Item ${itemId} has no parked turn. \`muster status --json\` lists them under "external".`);
  return { id: lease.id, step: lease.step };
}
