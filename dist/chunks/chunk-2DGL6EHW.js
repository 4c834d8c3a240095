import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Boolean,
  Integer,
  Literal,
  Number,
  Optional,
  Record,
  Ref,
  String,
  Text,
  Texts,
  Union,
  Unsafe,
  Usage,
  _Array_,
  defineEnum,
  defineNullable,
  defineStrictObject
} from "./chunk-RHHJRTSJ.js";

// src/schema/workflow.ts
var Optional2 = Optional;
var defineIdentifier = (description) => String({ pattern: "^[A-Za-z_][A-Za-z0-9_-]*$", description });
var Status = defineEnum(["todo", "claimed", "in_progress", "blocked", "done"]);
var Rule = defineStrictObject({
  action: defineEnum(["continue", "retry", "break", "stop"], {
    description: "Go on, start the enclosing loop's next round, leave that loop, or stop for a person."
  }),
  board_status: Optional2(
    defineEnum(["todo", "in_progress", "blocked", "done"], { description: "The item's new status." })
  ),
  add_item: Optional2(Boolean({ description: "Outside a fan-out: turn the findings into one fix item." }))
});
var id = defineIdentifier("Names the stage in logs and reports.");
var saveAs = Optional2(defineIdentifier("Later prompts read the result under this name."));
var AgentTurn = defineStrictObject({
  id,
  kind: Literal("agent_turn"),
  role: defineIdentifier("Chooses the agent and the prompt."),
  prompt: Optional2(String({ description: "A Liquid template, in place of the role's own." })),
  returns: Optional2(
    defineEnum(["plan", "report", "verdict", "standup", "text"], {
      description: "Only a report's edits are kept. Default: text."
    })
  ),
  save_as: saveAs,
  if_pushed: Optional2(
    Boolean({ description: "For a review after the fan-out: only if a person has added commits." })
  ),
  verdict: Optional2(
    Record(Text, Rule, { description: "What each verdict, or each outcome of a report, leads to." })
  )
});
var Verify = defineStrictObject({
  id,
  kind: Literal("verify"),
  verdict: Optional2(defineStrictObject({ pass: Optional2(Rule), fail: Optional2(Rule) }))
});
var body = _Array_(Ref("Stage"), { minItems: 1 });
var StageUnion = Union(
  [
    AgentTurn,
    Verify,
    defineStrictObject({
      id,
      kind: Literal("loop"),
      max_iterations: Optional2(Integer({ minimum: 1, maximum: 100 })),
      over: Optional2(
        Union([Text, Texts], { description: "`items`, a saved list such as `plan.questions`, or a list." })
      ),
      iteration_var: Optional2(
        defineIdentifier("Prompts read the round's number, or its element of `over`, under this name.")
      ),
      body
    }),
    defineStrictObject({
      id,
      kind: Literal("parallel_group"),
      max_concurrency: Optional2(Integer({ minimum: 1 })),
      skip_if_board_status: Optional2(_Array_(Status)),
      on_dependency_failure: Optional2(defineEnum(["release", "hold"])),
      save_as: saveAs,
      body
    }),
    defineStrictObject({
      id,
      kind: Literal("board_seed"),
      from: Optional2(
        defineIdentifier("The `save_as` of a plan. Default: the given plan or issues, else the latest plan.")
      )
    }),
    defineStrictObject({ id, kind: Literal("user_checkpoint"), prompt: Text, save_as: saveAs }),
    defineStrictObject({ id, kind: Literal("pull_request"), draft: Optional2(Boolean()) })
  ],
  { $id: "Stage" }
);
var Stage = Unsafe(StageUnion);
var STAGE_SCHEMAS = StageUnion.anyOf;

// src/schema/definition.ts
var Optional3 = Optional;
var Amount = Number({ minimum: 0 });
var Agent = defineStrictObject({
  use: defineEnum(["claude", "codex", "gemini", "opencode", "copilot", "command", "external"]),
  run: Optional3(String({ description: "For `command`: the shell command." })),
  model: Optional3(Text),
  args: Optional3(_Array_(Text, { description: "More arguments for the CLI." })),
  base_url: Optional3(String({ description: "Where the CLI sends its model requests." })),
  env: Optional3(_Array_(Text, { description: "Names of more variables that this agent may see." })),
  price: Optional3(
    defineStrictObject(
      { input: Amount, output: Amount, cache_read: Optional3(Amount), cache_write: Optional3(Amount) },
      { description: "US dollars for a million tokens. It replaces the CLI's figure and muster's estimate." }
    )
  )
});
var Service = defineStrictObject({
  run: String({ minLength: 1, description: "The command that runs the service in the foreground." }),
  ready: Optional3(String({ minLength: 1, description: "A command that exits with 0 once the service serves." }))
});
var SERVICE_NAME = /^[a-zA-Z][\w-]{0,39}$/;
var Limits = defineStrictObject({
  concurrency: Integer({ minimum: 1 }),
  verify_concurrency: Optional3(Integer({ minimum: 1 })),
  usd: Amount,
  tokens: Amount,
  daily_usd: Amount,
  daily_tokens: Amount,
  /** Maximum number of times that failed CI may reopen one item. */
  ci_fixes: Integer({ minimum: 0 }),
  turn_timeout_ms: Amount,
  idle_timeout_ms: Amount,
  verify_timeout_ms: Amount,
  /** Maximum total time that one turn may wait for rate limits. */
  rate_limit_wait_ms: Amount,
  /** Time after which a job saves its work and dispatches its successor. */
  job_timeout_ms: Amount,
  /** Time without a heartbeat after which a driver's leases are released. */
  lease_ms: Amount
});
var Definition = defineStrictObject({
  name: Text,
  /** Every `agent_turn` here has its `prompt`. */
  stages: _Array_(Stage),
  /** By role; `default` is always present. */
  agents: Record(Text, Agent),
  base: defineNullable(Text),
  setup: defineNullable(Text),
  setup_inputs: Optional3(Texts),
  caches: Optional3(Texts),
  services: Optional3(
    Record(String({ pattern: SERVICE_NAME.source }), Service, { additionalProperties: false })
  ),
  verify: defineNullable(Text),
  verify_base: Boolean(),
  env: Texts,
  limits: Limits,
  start_when: defineEnum(["accepted", "verified", "handoff"]),
  sandbox: Boolean(),
  network: Optional3(Union([Literal("open"), Texts])),
  ask: Boolean(),
  approve_plan: Boolean(),
  merge: defineEnum(["manual", "auto"]),
  merge_method: defineEnum(["squash", "merge", "rebase"]),
  runners: Integer({ minimum: 1 }),
  /** True to review every pull request opened by a user with write access, not only on request. */
  review_pull_requests: Boolean(),
  /** The repository files that this definition was read from. An agent's change to them is never pushed. */
  sources: Texts
});

// src/schema/results.ts
var ItemSpec = defineStrictObject({
  id: Text,
  title: Text,
  body: Text,
  depends_on: Texts,
  files: Texts,
  criteria: Texts,
  size: defineEnum(["small", "medium", "large"]),
  risk: defineEnum(["normal", "public_api"])
});
var Plan = defineStrictObject({
  questions: _Array_(defineStrictObject({ question: Text, default: Text })),
  spec: Text,
  items: _Array_(ItemSpec)
});
var Report = defineStrictObject({ outcome: Text, summary: Text, concerns: Texts });
var Finding = defineStrictObject({
  file: defineNullable(Text),
  line: defineNullable(Integer()),
  severity: defineEnum(["blocking", "advice"]),
  message: Text
});
var Verdict = defineStrictObject({
  verdict: Text,
  summary: Text,
  criteria: _Array_(defineStrictObject({ criterion: Text, met: Boolean(), evidence: Text })),
  findings: _Array_(Finding)
});
var Standup = defineStrictObject({
  verdict: Text,
  summary: Text,
  reopen: _Array_(defineStrictObject({ id: Text, note: Text }))
});
var Result = Union([
  defineStrictObject({ returns: Literal("plan"), value: Plan }),
  defineStrictObject({ returns: Literal("report"), value: Report }),
  defineStrictObject({ returns: Literal("verdict"), value: Verdict }),
  defineStrictObject({ returns: Literal("standup"), value: Standup }),
  defineStrictObject({ returns: Literal("text"), value: Text })
]);
var Failure = defineStrictObject({
  kind: defineEnum([
    "invalid",
    // the agent's result failed validation
    "crash",
    "timeout",
    "rate_limit",
    // also overload
    "account",
    // an invalid key, no credit or a missing CLI: no turn can succeed
    "budget",
    // the turn spent its share of the run's budget
    "interrupted",
    // muster aborted the turn
    "withheld",
    // the change contains a secret or modifies a protected file
    "setup"
  ]),
  message: Text,
  /**
   * Distinguishes a failure on which later steps depend. `slow_plan`: the plan has an avoidably long critical path.
   * `cap_reached`: muster, not the CLI, stopped the turn at its budget.
   */
  code: Optional(defineEnum(["slow_plan", "cap_reached"])),
  retry_after_ms: Optional(Number()),
  /** The timestamp, in milliseconds, at which a subscription's usage window resets. */
  resets_at: Optional(Number({ minimum: 0, maximum: 8e15 }))
});
var AgentSession = defineStrictObject({
  id: Text,
  /** An opaque id of the agent, machine and directory. The session can be resumed only where it matches. */
  place: Text,
  /** The cumulative usage, for a CLI that reports only totals. */
  total: Optional(Usage)
});
var RESULT_SCHEMAS = { plan: Plan, report: Report, verdict: Verdict, standup: Standup, text: Text };

export {
  Status,
  Stage,
  STAGE_SCHEMAS,
  Agent,
  Service,
  SERVICE_NAME,
  Definition,
  ItemSpec,
  Report,
  Finding,
  Result,
  Failure,
  AgentSession,
  RESULT_SCHEMAS
};
