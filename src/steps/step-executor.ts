import type { State } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import type { Definition } from "../schema/definition.ts";
import type { Event } from "../schema/events.ts";
import type { SpendingAccount } from "../schema/usage.ts";

export interface StepExecutor {
  /** Throws if this machine cannot run the definition's steps. */
  check(definition: Definition): Promise<void>;
  /** Returns the event that ends `lease`, or null if the step was aborted before it had a result. */
  perform(journal: Journal, lease: number, signal: AbortSignal, account: SpendingAccount): Promise<Event | null>;
  /** Prepares a turn for an external agent. Idempotent. */
  park(journal: Journal, lease: number): Promise<void>;
  /** Returns the event that ends a parked turn with the result `value`. */
  unpark(journal: Journal, lease: number, value: unknown): Promise<Event>;
  /** Saves the edits of a turn whose `event` could not be appended to the journal. Returns the patch's path. */
  saveUnrecordedEdits(state: State, event: Event): Promise<string | null>;
}
