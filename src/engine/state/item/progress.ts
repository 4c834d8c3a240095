import type { Cursor, EntryOf } from "../../../schema/events.ts";
import type { Feedback } from "../../../schema/prompt.ts";
import type { AgentSession } from "../../../schema/results.ts";
import type { Lease } from "../state.ts";
export interface Stop {
  /** `checkpoint`, `questions` and `plan` are pauses; the others are failures. */
  cause:
    | ("checkpoint" | "questions" | "plan")
    | ("question" | "attempts" | "agent" | "withheld" | "verify" | "unapproved" | "skipped")
    | EntryOf<"stopped">["cause"];
  reason: string;
}

/** The item's position in the workflow, and what prevents it from advancing. */
export interface ItemProgress {
  cursor: Cursor | null;
  /** Cursor of its last work stage, where a catch-up or a new review restarts. */
  workCursor: Cursor | null;
  stop: Stop | null;
  end: "merged" | "completed" | "dropped" | null;
  blockers: string[];
  owner: string | null;
  lease: Lease | null;
  saved: Record<string, unknown>;
  feedback: Feedback[];
  attempts: number;
  /** True if the next work turn starts an attempt. */
  attemptPending: boolean;
  catchingUp: boolean;
  /** True if a stand-up has reopened it for the next pass. */
  reopenedByStandup: boolean;
  /** Failures and retries at the current stage. */
  retryState: {
    problem: string | null;
    repairs: number;
    failures: number;
    lost: number;
    waits: number;
    waitedMs: number;
  };
  /** Set if its worker called `board_update` with `blocked`. */
  blockedNote: string | null;
  /** The tree on which its own `verify` step has failed since its last work turn or restart. */
  failedTree: string | null;
  ciFixes: number;
  /** How often the merge train has returned it since a user last reopened it. */
  incompatibilityCount: number;
  /** Describes the change that the merge train found it incompatible with, until its worker is told. */
  incompatibleChange: string | null;
  sessions: Map<string, AgentSession>;
}

export function createItemProgress(): ItemProgress {
  return {
    cursor: null,
    workCursor: null,
    stop: null,
    end: null,
    blockers: [],
    owner: null,
    lease: null,
    saved: {},
    feedback: [],
    attempts: 0,
    attemptPending: true,
    catchingUp: false,
    reopenedByStandup: false,
    retryState: createRetryState(),
    blockedNote: null,
    failedTree: null,
    ciFixes: 0,
    incompatibilityCount: 0,
    incompatibleChange: null,
    sessions: new Map(),
  };
}

export function createRetryState(): ItemProgress["retryState"] {
  return { problem: null, repairs: 0, failures: 0, lost: 0, waits: 0, waitedMs: 0 };
}

/** Records the start of a work turn at `cursor`, which begins an attempt if one is pending. */
export function startWorkTurn(progress: ItemProgress, cursor: Cursor): void {
  if (progress.attemptPending) progress.attempts++;
  progress.attemptPending = false;
  progress.workCursor = cursor;
  progress.failedTree = null;
  progress.blockedNote = null;
}

/** Clears the stop and the owner, so that the item can be scheduled again. */
export function resetProgress(progress: ItemProgress): void {
  progress.stop = null;
  progress.owner = null;
  progress.blockedNote = null;
}

export function endProgress(progress: ItemProgress, end: NonNullable<ItemProgress["end"]>): void {
  progress.end = end;
  progress.stop = null;
}

/** True for a stop that only a user can clear. */
export function isUserStop(stop: Stop | null): boolean {
  return stop?.cause === "held" || stop?.cause === "closed";
}

export function isPause(stop: Stop): boolean {
  return stop.cause === "checkpoint" || stop.cause === "questions" || stop.cause === "plan";
}
