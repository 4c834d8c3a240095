import type { Backend } from "../backends/backend.ts";
import type { State } from "../engine/state/state.ts";
import type { Registry } from "../journal/registry.ts";
import type { Store } from "../journal/store.ts";
import type { Usage } from "../schema/usage.ts";
import type { StepExecutor } from "../steps/step-executor.ts";

/** Callbacks from a driver to its entry point. */
export interface Observer {
  /** Called often. `state` continues to be mutated afterwards. */
  onStateChange?(state: State): void;
  /** Reports the current activity of the agent of `step`. */
  onActivity?(step: number, text: string): void;
  /** Reports the usage so far of the running turn `step`. */
  onUsage?(step: number, usage: Usage): void;
  /** `message` may contain untrusted text from agents and users. */
  warn(message: string): void;
}

/** All external dependencies of a driver. */
export interface DriverContext {
  store: Store;
  registry: Registry;
  backend: Backend;
  executor: StepExecutor;
  /** The workflow run id, in GitHub Actions. */
  job: string | null;
  /** Stops the driver: its turns are aborted, and their edits are kept. */
  signal: AbortSignal;
  /** Interval between polls for users' requests and other drivers' events. */
  pollMs: number;
  observer: Observer;
}
