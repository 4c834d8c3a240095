import type { Definition } from "../../schema/definition.ts";
import type { Commit, Driver, EntryOf, Step, Upstream } from "../../schema/events.ts";
import type { Note } from "../../schema/prompt.ts";
import type { PullRecord } from "../../schema/pull-records.ts";
import type { Plan } from "../../schema/results.ts";
import type { Usage } from "../../schema/usage.ts";
import type { GitHubRecords } from "./github.ts";
import type { BranchTip } from "./item/delivery.ts";
import type { Item } from "./item.ts";
import type { TrainState } from "./train.ts";

/**
 * Id of the root item, which represents the run: it executes the top-level stages on the merge of all accepted items.
 */
export const ROOT_ITEM_ID = "(run)";

/** Driver id of a turn that is parked for an external agent. */
export const EXTERNAL = "external";

/** The result of a `verify` step. */
type Check = Pick<EntryOf<"verified">, "passed" | "output" | "flaky">;

export interface Lease {
  id: number;
  driver: string;
  step: Step;
  startedAt: number;
  endedAt: number | null;
  /** True if its result is no longer needed; the driver aborts the step. */
  revoked: boolean;
  /** The item's attempt count when the lease started. */
  attempt: number;
  turn: Pick<EntryOf<"turned">, "usage" | "answer"> | null;
  /** The turn's usage as last recorded while it ran. */
  metered?: Usage;
  check?: Check;
  /** The hosts that the gateway refused. */
  refusedHosts?: string[];
  /** Other items that its turn has claimed. They are released when the lease ends. */
  claims: string[];
}

export interface Halt {
  cause: EntryOf<"halted">["cause"] | "account" | "rate_limit";
  reason: string;
}

/** The state derived from a journal. Only `applyEntry` mutates it. */
export interface State {
  started: EntryOf<"started">;
  definition: Definition;
  updatedAt: number;
  /** Caps that a user has raised above the definition's limits. */
  raisedCaps: { usd?: number; tokens?: number };
  halt: Halt | null;
  cancelled: boolean;
  closed: boolean;
  bases: Commit[];
  rewrites: {
    /** The index in `bases` of each commit that does not descend from the previous one. */
    baseIndexes: number[];
    /** The branch heads that contained a removed commit of the base. */
    taintedHeads: Set<string>;
  };
  /** The hosts that the bases' `setup` and `verify` reach, and the commits whose hosts are all known. */
  baseHosts: { hosts: Set<string>; commits: Set<string> };
  /** True if work may start regardless of the base's `verify` result. */
  skipBaseCheck: boolean;
  /** True if a user has told the run to start although `verify` fails on the base. */
  acceptsFailingBase: boolean;

  plan: Plan | null;
  planApproved: boolean;
  questionsAnswered: boolean;
  answers: { question: string; answer: string }[];
  boardSeeded: boolean;
  /** True if each item builds on the previous one. */
  chained: boolean;
  /** True while the fan-out at the root item's cursor is running. */
  fannedOut: boolean;
  rootItem: Item;
  items: Map<string, Item>;
  /** The items, dependencies first. */
  order: Item[];
  notes: Note[];
  /** `verify` results by tree. */
  checks: Map<string, Check>;
  approvedItemsByFile: Map<string, Set<Item>>;

  drivers: Map<string, Driver & { seenAt: number; beats: number }>;
  /** The workflow run id of every driver, including those that have left. */
  jobs: Map<string, string | null>;
  syncOwner: string | null;
  /** Dispatch times of the runners that have not joined yet. */
  dispatched: number[];
  leases: Lease[];
  open: Set<Lease>;
  /** For each agent, the time when its rate limit is expected to expire. */
  notBefore: Map<string, number>;
  /** For each agent, the time when its subscription's exhausted usage window resets. */
  usageWindows: Map<string, number>;
  /** The usage of the turns that have ended. */
  spent: Usage;

  requests: Set<string>;
  github: GitHubRecords;
  train: TrainState;
  /** Incremented by every event, so that values derived from the state can be cached. */
  version: number;
  /** Items that have reached a checkpoint, until an `asked` event supplies its rendered prompt. */
  unaskedCheckpoints: Set<Item>;

  /** Items affected by an event that `propagateChanges` has not processed yet. */
  dirty: Set<Item>;
  /** Items that a fan-out must still wait for. */
  active: Set<Item>;
  /** The step that each item could execute now. */
  pendingSteps: Map<Item, PendingStep>;
  /** The items of `pendingSteps`, by priority. `reviews` is the subset of `turns` whose work is finished. */
  ready: { turns: Queue; reviews: Queue; nonTurnSteps: Queue };
}

/** Items in ascending order of `key`, so that removing the highest is cheapest. Ties are ordered by `position`. */
export type Queue = { key: number; item: Item }[];

export type PendingStep = Exclude<Step, { kind: "turn" }> | { kind: "turn" };

/** Returns the item with `id`, which may be `ROOT_ITEM_ID`. */
export function findItem(state: State, id: string): Item | undefined {
  return id === ROOT_ITEM_ID ? state.rootItem : state.items.get(id);
}

export function getItem(state: State, id: string): Item {
  const item = findItem(state, id);
  if (!item) throw new Error(`the run has no item ${JSON.stringify(id)}`);
  return item;
}

/** Returns every item that can have a branch, dependencies first and the root item last. */
export function getItemsAndRoot(state: State): Item[] {
  return [...state.order, state.rootItem];
}

export function getLeaseUsage({ turn, metered }: Lease): Usage | null {
  return turn?.usage ?? metered ?? null;
}

export function getOpenPull(state: State, item: Item): PullRecord | undefined {
  const record = state.github.pulls.get(item.id);
  return record?.state === "open" ? record : undefined;
}

export function getBaseCommit(state: State, index = state.bases.length - 1): Commit {
  return state.bases[index] ?? state.started.base;
}

/** True if the run's journal began in format 1, whose events must fold without the rules that were added since. */
export function isFormat1Run({ started }: State): boolean {
  return started.format === 1;
}

/** True if the base was rewritten after the base commit of `upstream`, which may therefore contain removed commits. */
export function isBeforeRewrite(state: State, upstream: Upstream | null | undefined): boolean {
  return (upstream?.base ?? Infinity) < (state.rewrites.baseIndexes.at(-1) ?? 0);
}

/** Returns the commit range of the change that `tip` delivers. That of the root item includes all items. */
export function getOwnChange(state: State, item: Item, { head, upstream }: BranchTip): { from: string; head: string } {
  return { from: (item === state.rootItem ? getBaseCommit(state, upstream.base) : upstream).commit, head: head.commit };
}

/** True if the run reviews a user's pull request. Its root item is that change, which is never edited, pushed or merged. */
export function isReviewOnly({ started }: State): boolean {
  return started.subject !== undefined;
}

/** True if the run delivers its changes as pull requests. Otherwise it delivers local branches, one for each item. */
export function usesPullRequests({ started }: State): boolean {
  return started.shared;
}

/** True if the run reads and writes issues on GitHub. */
export function canOwnIssues(state: State): boolean {
  return state.started.shared && !isReviewOnly(state);
}

/** True if `item` represents the combined change of all items, and so has no spec or upstream diff of its own. */
export function isAggregateItem(state: State, item: Item): boolean {
  return item === state.rootItem && !isReviewOnly(state);
}

/** True if `item` has no commits and no parents, so its next turn starts from the latest base. */
export function isTrackingBase(state: State, item: Item): boolean {
  return (
    item.code.upstream?.parents.length === 0 &&
    item.code.head?.commit === item.code.upstream.commit &&
    !isReviewOnly(state)
  );
}

export function isVerified(state: State, item: Item): boolean {
  if (!item.code.head || item.code.conflicts.length > 0 || item.code.upstream?.early) return false;
  return state.definition.verify === null || state.checks.get(item.code.head.tree)?.passed === true;
}
