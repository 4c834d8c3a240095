// Reads the corpus of format 1 journals, which test/fixtures/README.md describes.
// This is the only file of the corpus tests that imports from src/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { openJournal } from "../../src/app/journal.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { openRepo } from "../../src/git/repo.ts";
import { createRefStore } from "../../src/journal/refs.ts";
import { openRegistry } from "../../src/journal/registry.ts";
import { createRunDocument } from "../../src/report/json.ts";
import type { Rule } from "../support/script.ts";

export const SCENARIO_NAMES = [
  "local-plan",
  "local-answers",
  "local-cancel",
  "github-stack",
  "github-auto-merge",
  "github-checkpoint",
  "github-reviews",
  "github-cancel",
];

export interface Step {
  /** Calls on the fake GitHub before `command`: a login and a method of `person`, or "ci" and a pull request number. */
  actions?: [actor: string, ...args: unknown[]][];
  /** Local: the CLI's arguments. GitHub: `dispatch` with a plan file or goal, `wake`, or `wake-without-runners`. */
  command: string[];
}

/** The persistent state after one write by muster, or after one step. */
export interface Cut {
  stepIndex: number;
  /** The event types and record keys of the last journal batch, or the last API write. */
  description: string;
  isStepComplete: boolean;
  /** True if 3a99916 had no pending write. */
  isSynced: boolean;
  /** Indexes into `Scenario.turns` of the turns whose results the journals hold. */
  finishedTurnIndexes: number[];
  refs: Record<string, string>;
  github?: object;
}

export interface Scenario {
  name: string;
  backend: "local" | "github";
  token?: "actions" | "user";
  script: Rule[];
  steps: Step[];
  /** By log name. `expected[n]` is the summary that 3a99916 computed from batches 0 to n. */
  logs: Record<string, { batches: string[]; expected: object[] }>;
  cuts: Cut[];
  turns: { item: string | null; title: string | null; role: string }[];
  /** The result of `readOutcome` after the last step. */
  outcome: object;
}

export function getFixturePath(fileName: string): string {
  return join(import.meta.dirname, "../fixtures/corpus-1", fileName);
}

export function loadScenario(name: string): Scenario {
  return JSON.parse(brotliDecompressSync(readFileSync(getFixturePath(`${name}.json.br`))).toString());
}

/** The first cut of the step `stepIndex` whose description contains `text`. */
export function findCut(name: string, stepIndex: number, text: string): [Scenario, Cut] {
  const scenario = loadScenario(name);
  const cut = scenario.cuts.find((each) => each.stepIndex === stepIndex && each.description.includes(text));
  if (!cut) throw new Error(`Step ${stepIndex} of ${name} has no cut whose description contains "${text}".`);
  return [scenario, cut];
}

/** The statuses of a run, in the field names of `muster status --json`. */
async function summarizeRun(store, runId: string) {
  const document = createRunDocument(createRunView((await openJournal(store, runId)).state));
  return {
    state: document.state,
    issue: document.issue,
    pull_request: document.pull_request,
    items: document.items.map(({ id, status, phase, attempts, issue, pull_request }) => ({
      id,
      status,
      phase,
      attempts,
      issue,
      pull_request,
    })),
    attention: document.attention.map(({ item, cause, reason }) => ({ item, cause, reason })),
  };
}

async function summarizeRepositoryLog(store) {
  const { runs, owners, requests } = (await openRegistry(store)).state;
  return {
    runs: [...runs].map(([runId, { open }]) => ({ runId, isOpen: open })),
    runIdByIssue: Object.fromEntries(owners),
    handledRequests: [...requests].sort(),
  };
}

/** Opens the log `logName` from `batches`, in a read-only store, and returns its summary. */
export function summarizeLog(logName: string, batches: string[]) {
  const store = { read: async (_, head) => ({ head: String(batches.length), batches: batches.slice(Number(head)) }) };
  return logName === "repository" ? summarizeRepositoryLog(store) : summarizeRun(store, logName.replace("runs/", ""));
}

/** Summarizes every run of the clone in `directory`, oldest first: those at `remoteUrl` if given, else the local ones. */
export async function summarizeRuns(directory: string, env: object, remoteUrl?: string) {
  const store = createRefStore(
    await openRepo(directory, env, remoteUrl && { url: remoteUrl, token: async () => "unused" }),
  );
  const summaries = [];
  for (const { runId, isOpen } of (await summarizeRepositoryLog(store)).runs)
    summaries.push({ isOpen, ...(await summarizeRun(store, runId)) });
  return summaries;
}
