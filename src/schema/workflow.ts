import type { Static } from "typebox";
import * as Type from "typebox";
import { defineEnum, defineStrictObject, Text, Texts } from "./primitives.ts";

const Optional = Type.Optional;
const defineIdentifier = (description: string) => Type.String({ pattern: "^[A-Za-z_][A-Za-z0-9_-]*$", description });

export const Status = defineEnum(["todo", "claimed", "in_progress", "blocked", "done"]);
export type Status = Static<typeof Status>;

export const Rule = defineStrictObject({
  action: defineEnum(["continue", "retry", "break", "stop"], {
    description: "Go on, start the enclosing loop's next round, leave that loop, or stop for a person.",
  }),
  board_status: Optional(
    defineEnum(["todo", "in_progress", "blocked", "done"], { description: "The item's new status." }),
  ),
  add_item: Optional(Type.Boolean({ description: "Outside a fan-out: turn the findings into one fix item." })),
});
export type Rule = Static<typeof Rule>;

const id = defineIdentifier("Names the stage in logs and reports.");
const saveAs = Optional(defineIdentifier("Later prompts read the result under this name."));

const AgentTurn = defineStrictObject({
  id,
  kind: Type.Literal("agent_turn"),
  role: defineIdentifier("Chooses the agent and the prompt."),
  prompt: Optional(Type.String({ description: "A Liquid template, in place of the role's own." })),
  returns: Optional(
    defineEnum(["plan", "report", "verdict", "standup", "text"], {
      description: "Only a report's edits are kept. Default: text.",
    }),
  ),
  save_as: saveAs,
  if_pushed: Optional(
    Type.Boolean({ description: "For a review after the fan-out: only if a person has added commits." }),
  ),
  verdict: Optional(
    Type.Record(Text, Rule, { description: "What each verdict, or each outcome of a report, leads to." }),
  ),
});
export type AgentTurn = Static<typeof AgentTurn>;

const Verify = defineStrictObject({
  id,
  kind: Type.Literal("verify"),
  verdict: Optional(defineStrictObject({ pass: Optional(Rule), fail: Optional(Rule) })),
});
export type Verify = Static<typeof Verify>;

const body = Type.Array(Type.Ref("Stage"), { minItems: 1 });

const StageUnion = Type.Union(
  [
    AgentTurn,
    Verify,
    defineStrictObject({
      id,
      kind: Type.Literal("loop"),
      max_iterations: Optional(Type.Integer({ minimum: 1, maximum: 100 })),
      over: Optional(
        Type.Union([Text, Texts], { description: "`items`, a saved list such as `plan.questions`, or a list." }),
      ),
      iteration_var: Optional(
        defineIdentifier("Prompts read the round's number, or its element of `over`, under this name."),
      ),
      body,
    }),
    defineStrictObject({
      id,
      kind: Type.Literal("parallel_group"),
      max_concurrency: Optional(Type.Integer({ minimum: 1 })),
      skip_if_board_status: Optional(Type.Array(Status)),
      on_dependency_failure: Optional(defineEnum(["release", "hold"])),
      save_as: saveAs,
      body,
    }),
    defineStrictObject({
      id,
      kind: Type.Literal("board_seed"),
      from: Optional(
        defineIdentifier("The `save_as` of a plan. Default: the given plan or issues, else the latest plan."),
      ),
    }),
    defineStrictObject({ id, kind: Type.Literal("user_checkpoint"), prompt: Text, save_as: saveAs }),
    defineStrictObject({ id, kind: Type.Literal("pull_request"), draft: Optional(Type.Boolean()) }),
  ],
  { $id: "Stage" },
);
export type Stage = Static<typeof StageUnion, { Stage: typeof StageUnion }>;
/** `Unsafe` carries the resolved recursive type into the schemas that embed this one. */
export const Stage = Type.Unsafe<Stage>(StageUnion);
export const STAGE_SCHEMAS = StageUnion.anyOf;
export type StageOf<Kind extends Stage["kind"]> = Extract<Stage, { kind: Kind }>;
