import type { Static } from "typebox";
import * as Type from "typebox";
import { defineEnum, defineNullable, defineStrictObject, Text, Texts } from "./primitives.ts";
import { Usage } from "./usage.ts";

export const ItemSpec = defineStrictObject({
  id: Text,
  title: Text,
  body: Text,
  depends_on: Texts,
  files: Texts,
  criteria: Texts,
  size: defineEnum(["small", "medium", "large"]),
  risk: defineEnum(["normal", "public_api"]),
});
export type ItemSpec = Static<typeof ItemSpec>;

export const Plan = defineStrictObject({
  questions: Type.Array(defineStrictObject({ question: Text, default: Text })),
  spec: Text,
  items: Type.Array(ItemSpec),
});
export type Plan = Static<typeof Plan>;

/** `outcome` here, and `verdict` below, are narrowed for each stage to the keys of its rules. */
export const Report = defineStrictObject({ outcome: Text, summary: Text, concerns: Texts });
export type Report = Static<typeof Report>;

export const Finding = defineStrictObject({
  file: defineNullable(Text),
  line: defineNullable(Type.Integer()),
  severity: defineEnum(["blocking", "advice"]),
  message: Text,
});
export type Finding = Static<typeof Finding>;

export const Verdict = defineStrictObject({
  verdict: Text,
  summary: Text,
  criteria: Type.Array(defineStrictObject({ criterion: Text, met: Type.Boolean(), evidence: Text })),
  findings: Type.Array(Finding),
});
export type Verdict = Static<typeof Verdict>;

export const Standup = defineStrictObject({
  verdict: Text,
  summary: Text,
  reopen: Type.Array(defineStrictObject({ id: Text, note: Text })),
});
export type Standup = Static<typeof Standup>;

/** A validated result, tagged with its kind. */
export const Result = Type.Union([
  defineStrictObject({ returns: Type.Literal("plan"), value: Plan }),
  defineStrictObject({ returns: Type.Literal("report"), value: Report }),
  defineStrictObject({ returns: Type.Literal("verdict"), value: Verdict }),
  defineStrictObject({ returns: Type.Literal("standup"), value: Standup }),
  defineStrictObject({ returns: Type.Literal("text"), value: Text }),
]);
export type Result = Static<typeof Result>;
export type ResultKind = Result["returns"];

/** Why a turn has no result. */
export const Failure = defineStrictObject({
  kind: defineEnum([
    "invalid", // the agent's result failed validation
    "crash",
    "timeout",
    "rate_limit", // also overload
    "account", // an invalid key, no credit or a missing CLI: no turn can succeed
    "budget", // the turn spent its share of the run's budget
    "interrupted", // muster aborted the turn
    "withheld", // the change contains a secret or modifies a protected file
    "setup",
  ]),
  message: Text,
  /**
   * Distinguishes a failure on which later steps depend. `slow_plan`: the plan has an avoidably long critical path.
   * `cap_reached`: muster, not the CLI, stopped the turn at its budget.
   */
  code: Type.Optional(defineEnum(["slow_plan", "cap_reached"])),
  retry_after_ms: Type.Optional(Type.Number()),
  /** The timestamp, in milliseconds, at which a subscription's usage window resets. */
  resets_at: Type.Optional(Type.Number({ minimum: 0, maximum: 8e15 })),
});
export type Failure = Static<typeof Failure>;

/** The data that an agent's CLI needs to resume a conversation. */
export const AgentSession = defineStrictObject({
  id: Text,
  /** An opaque id of the agent, machine and directory. The session can be resumed only where it matches. */
  place: Text,
  /** The cumulative usage, for a CLI that reports only totals. */
  total: Type.Optional(Usage),
});
export type AgentSession = Static<typeof AgentSession>;

export const RESULT_SCHEMAS = { plan: Plan, report: Report, verdict: Verdict, standup: Standup, text: Text } as const;
