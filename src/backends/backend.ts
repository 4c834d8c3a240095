import type { LandingResult } from "../engine/landing/results.ts";
import type { State } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import type { ItemSpec } from "../schema/results.ts";

/** Publishes a run's state and receives users' requests: GitHub, or only the local branches. */
export interface Backend {
  /** True if its runs are stored on GitHub. */
  shared: boolean;
  /** The base branch, unless the definition sets `base`. Empty on a detached HEAD. */
  getDefaultBranch(): Promise<string>;
  readIssues(numbers: readonly number[]): Promise<ItemSpec[]>;
  /** Records users' actions since the last poll in `journal`. Any driver may call it at any time. */
  pollEvents(journal: Journal): Promise<void>;
  /** False if the last `pollEvents` detected a request that it could not read yet. */
  isPollComplete(state: State): boolean;
  /** True if `syncState` has nothing to write, according to the last `pollEvents`. */
  isSynced(state: State): boolean;
  /** Updates the backend to match the journal's state. Only one driver at a time calls it. */
  syncState(journal: Journal, signal: AbortSignal): Promise<void>;
  /** Starts `count` more runners for `run`. */
  dispatch(run: string, count: number): Promise<void>;
  isJobFinished(job: string): Promise<boolean>;
  /** Requests the landable items from the merge train, and merges the verified ones. Returns one result for each. */
  land(journal: Journal): Promise<LandingResult[]>;
}
