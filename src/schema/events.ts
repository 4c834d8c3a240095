import type { Static } from "typebox";
import * as Type from "typebox";
import { Definition } from "./definition.ts";
import { ISSUE_EVENTS } from "./issue-records.ts";
import { Count, defineEnum, defineEvent, defineNullable, defineStrictObject, Text, Texts } from "./primitives.ts";
import { PULL_EVENTS } from "./pull-records.ts";
import { AgentSession, Failure, ItemSpec, Result } from "./results.ts";
import { Usage } from "./usage.ts";

/** Increment this, and convert older lines in `journal/upgrade/`, when the meaning of an event changes. */
export const JOURNAL_FORMAT = 2;

const Optional = Type.Optional;
const Flag = Type.Boolean;
const Amount = Type.Number;
// Restricted because any writer can push to the journal, and hashes are passed to git as arguments.
const Hash = Type.String({ pattern: "^[0-9a-f]+$" });

/** `host:port`. Restricted because an agent chooses it, and any writer can push to the journal. */
const Authority = Type.String({ pattern: "^([\\w.-]{1,253}|\\[[0-9a-f:]{2,39}\\]):\\d{1,5}$" });

export const Commit = defineStrictObject({ commit: Hash, tree: Hash });
export type Commit = Static<typeof Commit>;

/** A position in the stage tree: for each enclosing body, the stage's index and the round of that body. */
export const Cursor = Type.Array(defineStrictObject({ index: Count, round: Count }));
export type Cursor = Static<typeof Cursor>;

const ItemCommits = Type.Array(defineStrictObject({ id: Text, commit: Hash }));

/** What an item's commits should be based on: its parents' commits or, if it has no parents, a base commit. */
export const Upstream = defineStrictObject({
  parents: ItemCommits,
  /** Index into the base branch's commits, in the order in which they were recorded. */
  base: Count,
  /** True if a parent's commit is only a hand-off snapshot. */
  early: Flag(),
});
export type Upstream = Static<typeof Upstream>;

export const Step = Type.Union([
  defineStrictObject({
    kind: Type.Literal("turn"),
    item: Text,
    at: Cursor,
    role: Text,
    agent: Text,
    purpose: defineEnum(["work", "repair", "catch_up"]),
    attempt: Count,
    commit: Hash,
    /** This turn's share of the remaining budget. */
    usd: Amount(),
    tokens: Optional(Amount()),
  }),
  /** If `item` is null, it verifies the base or, with `train`, a commit of the merge train on `base`. */
  defineStrictObject({
    kind: Type.Literal("verify"),
    item: defineNullable(Text),
    commit: Hash,
    tree: Hash,
    base: Optional(Hash),
    train: Optional(defineEnum(["batch", "bisect"])),
  }),
  /** Applies `changes` in order to `onto`, for the merge train. */
  defineStrictObject({
    kind: Type.Literal("combine"),
    item: Type.Null(),
    onto: Commit,
    changes: Type.Array(defineStrictObject({ from: Hash, head: Hash })),
  }),
  defineStrictObject({ kind: Type.Literal("replay"), item: Text, onto: Upstream }),
  /** Integrates the commits that a user pushed to the item's branch. */
  defineStrictObject({ kind: Type.Literal("adopt"), item: Text, from: Hash, head: Hash }),
  /** Test-merges the item with others that changed the same files. */
  defineStrictObject({ kind: Type.Literal("probe"), item: Text, commit: Hash, against: ItemCommits }),
]);
export type Step = Static<typeof Step>;
export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export const Driver = defineStrictObject({
  id: Text,
  /** A hash that is equal only for processes in the same PID namespace. */
  machine: Text,
  /** Hashes of the computer's identity, which outlasts a reboot, and of its current boot. */
  host: Optional(defineStrictObject({ id: Text, boot: Text })),
  pid: Count,
  /** The workflow run id, in GitHub Actions. */
  job: defineNullable(Text),
  /** Maximum number of concurrent turns; 0 for a wake-up. */
  slots: Count,
  /** Set for a local `muster land`, which has 0 slots but executes `verify` steps. */
  checks: Optional(Type.Literal(true)),
});
export type Driver = Static<typeof Driver>;

/** An item's head and changed files after a step. `conflicts` are the files that still contain conflict markers. */
const Change = defineStrictObject({
  head: Commit,
  files: Texts,
  conflicts: Texts,
  /** New paths that the repository's ignore rules kept out of a turn's commit. A directory ends in "/". */
  ignored: Optional(Texts),
});
export type Change = Static<typeof Change>;

/** `request` is an idempotency key that identifies a user's action on GitHub. */
const requestField = { request: Optional(Text) };
/** The hosts that the gateway refused during a step. */
const refusedField = { refused: Optional(Type.Array(Authority)) };
const lease = Count;
const item = Text;

/** Marks `request` as handled without changing any other state. */
export const RequestHandled = defineEvent("request_handled", { request: Text });

const RECORD_EVENTS = [RequestHandled, ...ISSUE_EVENTS, ...PULL_EVENTS] as const;
/** An event that records what was written to GitHub or read from it. */
export type RecordEvent = Static<(typeof RECORD_EVENTS)[number]>;

export const Event = Type.Union([
  defineEvent("started", {
    format: Count,
    run: Text,
    goal: Text,
    spec: Text,
    definition: Definition,
    /** The requested workflow, if it overrides the definition's. */
    workflow: Optional(Text),
    /** True if the run is stored on GitHub. */
    shared: Flag(),
    branch: Text,
    base: Commit,
    given: defineNullable(defineStrictObject({ from: defineEnum(["plan", "issues"]), items: Type.Array(ItemSpec) })),
    /** A pull request not created by muster, which this run only reviews. */
    subject: Optional(defineStrictObject({ pull: Count, spec: ItemSpec, on: Commit, head: Commit, files: Texts })),
  }),
  defineEvent("configured", { definition: Definition }),
  defineEvent("resumed", { ...requestField, usd: Optional(Amount()), tokens: Optional(Amount()) }),
  defineEvent("halted", { cause: defineEnum(["error", "interrupted", "daily_budget"]), reason: Text }),
  defineEvent("cancelled", requestField),
  /** The run releases its issues permanently. Later requests on them start a new run. */
  defineEvent("closed", {}),

  defineEvent("joined", { driver: Driver }),
  defineEvent("beat", { driver: Text }),
  defineEvent("left", { driver: Text, lost: Flag() }),
  /** Makes `driver` the sync owner: the only driver that writes branches, issues and pull requests. */
  defineEvent("showing", { driver: Text }),
  defineEvent("dispatched", { runners: Count }),

  defineEvent("leased", { lease, driver: Text, step: Step }),
  /** A running turn's usage so far. It is final if the turn's driver is lost. */
  defineEvent("metered", { lease, usage: Usage }),
  defineEvent("turned", {
    lease,
    usage: Usage,
    session: Optional(AgentSession),
    answer: Type.Union([defineStrictObject({ result: Result }), defineStrictObject({ failure: Failure })]),
    change: Optional(Change),
    ...refusedField,
  }),
  /** `flaky` is true if the check failed once, and then passed on the same commit. */
  defineEvent("verified", { lease, passed: Flag(), output: Text, flaky: Optional(Flag()), ...refusedField }),
  /** The `setup` and `verify` of the base `commit` reached `hosts`, with cold caches. Unless `passed`, there may be more. */
  defineEvent("hosts_learned", { commit: Hash, hosts: Type.Array(Authority), passed: Flag() }),
  defineEvent("moved", { lease, on: Commit, change: Change }),
  /** Two of the item's parents have a merge conflict. */
  defineEvent("clashed", { lease, between: Texts }),
  defineEvent("probed", { lease, conflicts: Texts }),

  /** The commit after each change of a `combine` step. The list ends with null at a change that conflicts. */
  defineEvent("combined", { lease, results: Type.Array(defineNullable(Commit)) }),
  /** Replaces the items that the merge train verifies for landing. `manual` is true for `muster land`. */
  defineEvent("landing_requested", { items: Texts, manual: Flag() }),
  /** Updates the set of items whose current changes pass `verify` together. */
  defineEvent("compatible", { added: Texts, removed: Texts }),
  /** The item fails `verify` together with the item `with` or, if that is null, on the latest base. */
  defineEvent("incompatible", { item, with: defineNullable(Text) }),
  /** Merging the item's pull request made `commit`, whose tree has not passed `verify`. */
  defineEvent("merged_unverified", { item, commit: Commit }),

  defineEvent("handed_off", { lease, head: Commit, note: Text }),
  defineEvent("claimed", { lease, item }),
  defineEvent("flagged", { lease, blocked: Flag(), note: Text }),
  defineEvent("noted", { from: Text, item: defineNullable(Text), text: Text }),

  /** With `catchUp`, the item first moves to the latest base. */
  defineEvent("reopened", {
    ...requestField,
    item,
    note: Text,
    by: defineEnum(["person", "ci"]),
    catchUp: Optional(Flag()),
  }),
  /** The rendered prompt of the checkpoint that the item has reached. */
  defineEvent("asked", { item, question: Text }),
  /** `approves` is true if the answer also approves a waiting plan, a change to a public API, or a user's commits. */
  defineEvent("answered", { ...requestField, item, text: Text, approves: Flag() }),
  defineEvent("stopped", { ...requestField, item, cause: defineEnum(["held", "closed", "ci", "push"]), reason: Text }),
  /** Clears a stop caused by a closed pull request or failed CI, and changes nothing else. */
  defineEvent("released", { ...requestField, item }),
  defineEvent("ended", { ...requestField, item, as: defineEnum(["completed", "dropped"]) }),
  defineEvent("edited", { ...requestField, item, title: Text, body: Text, criteria: Texts }),
  defineEvent("review_requested", { ...requestField, item }),
  /** `by` lists the open issues outside the run that block the item. */
  defineEvent("blocked", { item, by: Texts }),
  defineEvent("pushed", { item, from: Hash, head: Hash }),
  defineEvent("base_moved", { base: Commit }),
  /**
   * `base` does not descend from the previous base commit. It lacks the merges of the `unmerged` items. `heads` are the
   * heads of the run's branches that contain a removed commit.
   */
  defineEvent("base_rewritten", { base: Commit, unmerged: Texts, heads: Type.Array(Hash) }),
  /** The item must be rebased onto the latest base. */
  defineEvent("behind", { item }),
  /** The item's commit `head` was merged into the base. A `base_moved` event that includes it comes first. */
  defineEvent("merged", { item, head: Hash }),
  /** The item's pull request was merged into a branch other than the base, so it needs a new one. */
  defineEvent("diverted", { item }),
  defineEvent("linked", { item, issue: Optional(Count), pull: Optional(Count) }),

  ...RECORD_EVENTS,
]);
export type Event = Static<typeof Event>;

/** An event as stored in the journal. `at` is the writer's timestamp in milliseconds. */
export type Entry = Event & { at: number };
export type EntryOf<Type extends Event["type"]> = Extract<Entry, { type: Type }>;
