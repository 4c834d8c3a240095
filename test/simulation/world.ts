// The state that outlives a muster process, and the simulation's independent record of what happened.
import type { State } from "../../src/engine/state/state.ts";
import type { Entry } from "../../src/schema/events.ts";
import workflowFile from "../../templates/muster.yml?raw";
import { createGitHub } from "../support/github/index.ts";
import { createUser } from "../support/github/users.ts";
import { privateKey } from "./app-jwt.ts";
import { createClone, createCommits } from "./commits.ts";
import type { Fault } from "./faults.ts";
import type { Job } from "./jobs.ts";
import type { Random } from "./random.ts";
import { formatScenarioPlan, type Scenario } from "./scenario.ts";

export interface Run {
  id: string;
  entries: Entry[];
  state: State;
  /** Whether the repository log lists the run as open. Undefined until the log lists it. */
  open?: boolean;
  /** By issue number, when the job that closed the run last polled the issue. */
  lastPolledAt?: Map<number, number>;
  /** For each driver that has left, the run's lease count at that time. */
  leaseCountAtExit: Map<string, number>;
  leases: { driver: string; step; recorded?: boolean }[];
  /** Keys of the turns that have a result that no later event has invalidated. */
  finishedTurns: Set<string>;
  /** The ids of the items whose latest event is a failure of `verify` on a base with an outage. */
  itemsInOutage: Set<string>;
}

export interface UserRequest {
  number: number;
  action: string;
  allowedEvents: string[];
  at: number;
  comment?;
  appliedTo: Set<string>;
  /** The node ID of its comment or timeline event, if it created one. */
  nodeId?: string;
  /** Set when a run's journal marks `nodeId` as handled. `events` are the entries recorded for it in that batch. */
  handling?: { itemId: string | undefined; wasCancelled: boolean; wasMergeBlocked: boolean; events: Entry[] };
}

export type World = ReturnType<typeof createSimulationWorld>;

export function createSimulationWorld(random: Random, scenario: Scenario, trace: ((line: string) => void) | null) {
  const commits = createCommits();
  const github = createGitHub({ git: () => commits, now: () => Date.now(), validate: false });
  github.app = { id: github.app.id, slug: github.app.slug, permissions: github.app.permissions, privateKey };
  const files = {
    ".github/workflows/muster.yml": workflowFile,
    ".github/muster.yml": JSON.stringify(scenario.definition),
    "plan.md": formatScenarioPlan(scenario),
  };
  const repo = github.addRepo("acme/shop", files, {
    private: false,
    deleteBranchOnMerge: scenario.deleteBranchOnMerge,
  });
  const startTime = Date.now();
  const world = {
    random,
    scenario,
    commits,
    github,
    repo,
    alice: createUser(repo, "alice", "admin"),
    bob: createUser(repo, "bob", "write"),
    /** The triage role can add labels, but muster accepts no requests from it. */
    triageUser: createUser(repo, "mallory", "triage"),
    faultsEnabled: true,
    /** The commits that the journals keep reachable on the server. */
    serverCommits: createClone(commits),
    logs: new Map<string, { batch: string; keep: readonly string[] }[]>(),
    runs: new Map<string, Run>(),
    jobs: new Set<Job>(),
    /** The number of scheduled job starts and CI completions. */
    pendingTaskCount: 0,
    /** The number of muster's journal, branch and API writes. */
    writeCount: 0,

    /** Agent results, keyed by run id and lease. */
    turns: new Map<string, { job: Job; usage?; line?: string }>(),
    /** `by` is null for a standalone review of a pull request whose run has ended. */
    approvals: [] as { by: string | null; pull?: number; lines: string[]; startedAt: number }[],
    /** The trees on which `verify` has run, those on which it has passed, and those on which it has passed at once. */
    verifiedTrees: new Set<string>(),
    passedTrees: new Set<string>(),
    reliablyPassedTrees: new Set<string>(),
    /** muster's merges that made an unverified tree, because the base moved after muster's last read. */
    racedMerges: [] as { run: string; number: number; tree: string }[],
    /** Commits that have passed `checkAccepted`. */
    validatedCommits: new Set<string>(),
    /**
     * `createdByUsers` holds users' issues and comments. `pushedLines` maps each line that a user pushed to its branch,
     * or to null once reverted.
     */
    createdByUsers: new Set<object>(),
    pushedLines: new Map<string, string | null>(),
    /** Lines that a user merged from a draft, a stacked or an unapproved pull request. */
    divertedLines: new Set<string>(),
    /** For each line, the items (`run/item`) into whose branches a person merged it. */
    divertedTo: new Map<string, string[]>(),
    /** By owner (`run/item`), when the last of its lines reached the base. */
    landedAt: new Map<string, number>(),
    /** For each issue that a user opened as a blocker, the number of the issue that it blocks. */
    externalBlockers: new Map<{ number: number; state: string }, number>(),
    /** By issue number, when a user last edited its text. */
    editedAt: new Map<number, number>(),
    /** The commits that a force-push has removed from the base, each with the file that it added. */
    purges: [] as { sha: string; path: string }[],
    isPurgePending: false,
    requests: [] as UserRequest[],

    fired: {} as Record<string, number>,
    failure: null as { rule: string; message: string } | null,

    log(actor: string, formatText: () => string) {
      trace?.(`${new Date(Date.now() - startTime).toISOString().slice(11, 22)} ${actor.padEnd(10)} ${formatText()}`);
    },
    countFault(fault: string) {
      world.fired[fault] = (world.fired[fault] ?? 0) + 1;
    },
    shouldInjectFault(fault: Fault): boolean {
      if (
        !world.faultsEnabled ||
        !scenario.faultProbabilities[fault] ||
        !random.maybe(scenario.faultProbabilities[fault])
      )
        return false;
      world.countFault(fault);
      if (!fault.includes("event")) world.log("FAULT", () => fault);
      return true;
    },
    fail(rule: string, message: string) {
      if (!world.failure) world.log("BROKEN", () => `${rule}: ${message}`);
      world.failure ??= { rule, message };
    },
    scheduleTask(ms: number, task: () => void) {
      world.pendingTaskCount++;
      setTimeout(() => {
        world.pendingTaskCount--;
        task();
      }, ms);
    },
  };
  return world;
}

export const listRegisteredRuns = (world: World) => [...world.runs.values()].filter(({ open }) => open !== undefined);
export const listRunItems = ({ state }: Run) => [state.rootItem, ...state.items.values()];
export const getMainTip = ({ repo }: World) => repo.refs.get("refs/heads/main");

/** Each line starts with the key of the item that it was written for, as `run/item`. */
export const getLineOwner = (line: string) => line.split(" ")[0];

export function getBranchItemKey({ runs }: World, branch: string): string {
  const [, run, id] = /^muster\/([^/]+)\/([^-.]+)/.exec(branch);
  const idAtIndex = id.startsWith("_") && [...runs.get(run).state.items.keys()][Number(id.slice(1)) - 1];
  return `${run}/${idAtIndex || (id === "all" ? "(run)" : id)}`;
}

export const getBranchRun = (world: World, branch: string) =>
  world.runs.get(getBranchItemKey(world, branch).split("/")[0]);

export function getBranchItem(world: World, branch: string) {
  const { state } = getBranchRun(world, branch);
  return state.items.get(getBranchItemKey(world, branch).split("/")[1]) ?? state.rootItem;
}
