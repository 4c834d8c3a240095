import type { Static } from "typebox";
import * as Type from "typebox";
import { defineEnum, defineNullable, defineStrictObject, Text, Texts } from "./primitives.ts";
import { Stage } from "./workflow.ts";

const Optional = Type.Optional;
const Amount = Type.Number({ minimum: 0 });

export const Agent = defineStrictObject({
  use: defineEnum(["claude", "codex", "gemini", "opencode", "copilot", "command", "external"]),
  run: Optional(Type.String({ description: "For `command`: the shell command." })),
  model: Optional(Text),
  args: Optional(Type.Array(Text, { description: "More arguments for the CLI." })),
  base_url: Optional(Type.String({ description: "Where the CLI sends its model requests." })),
  env: Optional(Type.Array(Text, { description: "Names of more variables that this agent may see." })),
  price: Optional(
    defineStrictObject(
      { input: Amount, output: Amount, cache_read: Optional(Amount), cache_write: Optional(Amount) },
      { description: "US dollars for a million tokens. It replaces the CLI's figure and muster's estimate." },
    ),
  ),
});
export type Agent = Static<typeof Agent>;

export const Service = defineStrictObject({
  run: Type.String({ minLength: 1, description: "The command that runs the service in the foreground." }),
  ready: Optional(Type.String({ minLength: 1, description: "A command that exits with 0 once the service serves." })),
});
export type Service = Static<typeof Service>;

/** A service's name is also a directory's. */
export const SERVICE_NAME = /^[a-zA-Z][\w-]{0,39}$/;

const Limits = defineStrictObject({
  concurrency: Type.Integer({ minimum: 1 }),
  verify_concurrency: Optional(Type.Integer({ minimum: 1 })),
  usd: Amount,
  tokens: Amount,
  daily_usd: Amount,
  daily_tokens: Amount,
  /** Maximum number of times that failed CI may reopen one item. */
  ci_fixes: Type.Integer({ minimum: 0 }),
  turn_timeout_ms: Amount,
  idle_timeout_ms: Amount,
  verify_timeout_ms: Amount,
  /** Maximum total time that one turn may wait for rate limits. */
  rate_limit_wait_ms: Amount,
  /** Time after which a job saves its work and dispatches its successor. */
  job_timeout_ms: Amount,
  /** Time without a heartbeat after which a driver's leases are released. */
  lease_ms: Amount,
});

/** A definition with its workflow, prompts and defaults resolved, as stored in the journal. */
export const Definition = defineStrictObject({
  name: Text,
  /** Every `agent_turn` here has its `prompt`. */
  stages: Type.Array(Stage),
  /** By role; `default` is always present. */
  agents: Type.Record(Text, Agent),
  base: defineNullable(Text),
  setup: defineNullable(Text),
  setup_inputs: Optional(Texts),
  caches: Optional(Texts),
  services: Optional(
    Type.Record(Type.String({ pattern: SERVICE_NAME.source }), Service, { additionalProperties: false }),
  ),
  verify: defineNullable(Text),
  verify_base: Type.Boolean(),
  env: Texts,
  limits: Limits,
  start_when: defineEnum(["accepted", "verified", "handoff"]),
  sandbox: Type.Boolean(),
  network: Optional(Type.Union([Type.Literal("open"), Texts])),
  ask: Type.Boolean(),
  approve_plan: Type.Boolean(),
  merge: defineEnum(["manual", "auto"]),
  merge_method: defineEnum(["squash", "merge", "rebase"]),
  runners: Type.Integer({ minimum: 1 }),
  /** True to review every pull request opened by a user with write access, not only on request. */
  review_pull_requests: Type.Boolean(),
  /** The repository files that this definition was read from. An agent's change to them is never pushed. */
  sources: Texts,
});
export type Definition = Static<typeof Definition>;
