import type { Confinement } from "../sandbox/confine.ts";
import type { Agent } from "../schema/definition.ts";
import type { AgentSession, Failure, ItemSpec, ResultKind } from "../schema/results.ts";
import type { Spending, SpendingAccount, Usage } from "../schema/usage.ts";
import type { BoardTools } from "./board-tools.ts";

export interface Turn {
  agent: Agent;
  confinement: Confinement;
  role: string;
  stage: string;
  returns: ResultKind;
  purpose: "work" | "repair" | "catch_up";
  attempt: number;
  item: ItemSpec | null;
  schema: object;
  /** The full prompt, for a new session. */
  prompt: string;
  /** The prompt for a resumed session. */
  followUp: string;
  session: AgentSession | undefined;
  /** This turn's share of its run's caps. */
  budget: Spending;
  account: SpendingAccount;
  timeoutMs: number;
  idleMs: number;
  signal: AbortSignal;
  /** Path of the file for the agent's output. */
  transcript: string;
  secrets: readonly string[];
  board: BoardTools;
  onActivity(text: string): void;
}

export type AgentAnswer = { value: unknown } | { failure: Failure };

export interface TurnOutcome {
  answer: AgentAnswer;
  usage: Usage;
  session?: AgentSession;
}
