import type { Static, TProperties, TSchema, TString } from "typebox";
import * as Type from "typebox";
import { Agent, Definition, Service } from "../schema/definition.ts";
import { Text } from "../schema/primitives.ts";
import { Stage } from "../schema/workflow.ts";

const resolvedProperties = Definition.properties;
const { concurrency, usd, tokens, daily_usd, daily_tokens, ci_fixes } = resolvedProperties.limits.properties;

export const STANDARD_ROLES = ["designer", "worker", "reviewer", "coordinator"];
export const DURATION = "^(?=\\d)(\\d+(\\.\\d+)?h ?)?(\\d+(\\.\\d+)?m ?)?(\\d+(\\.\\d+)?s)?$";
const createDurationSchema = (description: string): TString => Type.String({ pattern: DURATION, description });
const createCommandSchema = (description: string): TString => Type.String({ minLength: 1, description });

const withDescription = <S extends TSchema>(schema: S, description: string): S =>
  Type.With(schema, { description }) as S;
/** Marks an object schema as also accepting a scalar, which becomes the value of the key `shorthand`. */
const withShorthand = <S extends TSchema>(schema: S, shorthand: string): S => Type.With(schema, { shorthand }) as S;

/** A closed object whose properties are all optional. `Type.Partial` discards the options of its argument. */
const createPartialSchema = <P extends TProperties>(properties: P) =>
  Type.Partial(Type.Object(properties), { additionalProperties: false });

/** The schema of `.github/muster.yml`, before defaults are applied. */
export const DefinitionFile = createPartialSchema({
  name: Text,
  extends: Type.String({ description: "A built-in (dev, pair, swarm, team, wave) or a file in the repository." }),
  stages: Type.Array(Stage, { minItems: 1 }),
  agents: Type.Record(Text, withShorthand(Agent, "use"), {
    description: "By role. `default` serves the roles that are not named.",
    shorthand: "default",
  }),
  prompts: Type.Record(Text, withShorthand(createPartialSchema({ replace: Text, append: Text }), "replace"), {
    description: "By role: a Liquid template in place of the role's prompt, or after it.",
  }),
  base: Type.String({ description: "The branch that the work is for." }),
  setup: createCommandSchema("Prepares a worktree before each `verify` and turn, such as `npm ci`."),
  setup_inputs: Type.Array(Text, {
    description: "Globs. What `setup` makes depends on these files alone, and is reused while they are unchanged.",
  }),
  caches: Type.Array(Text, {
    description: "Ignored directories in the worktree, or `~/…`, that are kept from step to step.",
  }),
  services: Type.Record(Text, Service, {
    description: "By name: a server, such as a database, that runs beside each `verify` and each agent.",
  }),
  verify: createCommandSchema("The repository's check, such as `npm test`."),
  verify_base: withDescription(resolvedProperties.verify_base, "Run `verify` on the base before any worker is paid."),
  env: Type.Array(Text, { description: "Variables that `setup` and `verify` may see." }),
  limits: createPartialSchema({
    concurrency: withDescription(concurrency, "Agent turns at once."),
    verify_concurrency: Type.Integer({
      minimum: 1,
      description: "Checks at once on one machine. The default is 1 where they share a service.",
    }),
    usd: withDescription(usd, "US dollars for one run."),
    tokens: withDescription(tokens, "Tokens of all classes for one run."),
    daily_usd: withDescription(daily_usd, "US dollars for all of a day's runs."),
    daily_tokens: withDescription(daily_tokens, "Tokens for all of a day's runs."),
    ci_fixes: withDescription(ci_fixes, "How often failed CI may reopen one item."),
    turn_timeout: createDurationSchema("The longest turn."),
    idle_timeout: createDurationSchema("The longest silence of an agent."),
    verify_timeout: createDurationSchema("The longest `setup` or `verify`."),
    rate_limit_wait: createDurationSchema("How long one turn may wait on rate limits in all."),
    job_timeout: createDurationSchema("When a job saves its work and dispatches its successor."),
    lease: createDurationSchema("How long a driver may be silent before others take up its steps."),
  }),
  start_when: withDescription(resolvedProperties.start_when, "How far an item must be before its dependents start."),
  sandbox: Type.Unsafe<boolean | "on" | "off">({
    enum: ["on", "off", true, false],
    description: "`off` runs agents, `setup` and `verify` unconfined.",
  }),
  network: Type.Unsafe<"open" | string[]>({
    type: ["array", "string"],
    items: Text,
    description: "More that the sandbox may reach: a list of `host`, `*.host` and `localhost:PORT`; or `open`.",
  }),
  ask: withDescription(resolvedProperties.ask, "Wait for answers to the designer's questions."),
  approve_plan: withDescription(resolvedProperties.approve_plan, "Wait for a person to approve the plan."),
  merge: withDescription(resolvedProperties.merge, "`auto` merges what is accepted."),
  merge_method: resolvedProperties.merge_method,
  runners: withDescription(resolvedProperties.runners, "GitHub Actions jobs that share one run."),
  review_pull_requests: withDescription(
    resolvedProperties.review_pull_requests,
    "Review people's own pull requests unasked.",
  ),
});
export type DefinitionFile = Static<typeof DefinitionFile>;

const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000 };

export function parseDuration(duration: string): number {
  const parts = [...duration.matchAll(/([\d.]+)([hms])/g)];
  return parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * (UNIT_MS[unit ?? ""] ?? 0), 0);
}
