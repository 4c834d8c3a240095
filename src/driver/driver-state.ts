import type { Journal } from "../journal/run.ts";
import type { Driver } from "../schema/events.ts";
import { getErrorMessage } from "../util/errors.ts";
import type { BackendSync } from "./backend-sync.ts";
import type { DriverContext } from "./context.ts";
import type { RunningSteps } from "./running-steps.ts";
import type { SpendingTracker } from "./spending.ts";

/** State of one `driveRun` call. */
export interface DriverState {
  context: DriverContext;
  journal: Journal;
  self: Driver;
  runningSteps: RunningSteps;
  spending: SpendingTracker;
  backendSync: BackendSync;
  releaseLostDrivers(queryJobs: boolean): Promise<void>;
  /** Aborts on an interrupt or on the job timeout. */
  signal: AbortSignal;
  /** Wakes the main loop. */
  wakeLoop(): void;
  wakePromise: Promise<void>;
  /** Set when the journal has been unreadable for longer than `limits.lease_ms`. */
  connectionError?: unknown;
}

/** A step could not be executed. The run halts until a user resumes it. */
export class StepError extends Error {
  constructor(cause: unknown) {
    super(getErrorMessage(cause), { cause });
  }
}
