import { randomInt } from "node:crypto";
import { canReportCost } from "../agents/turn.ts";
import { type DefinitionRequest, loadDefinition } from "../definition/load.ts";
import { foldEvents } from "../engine/fold/fold.ts";
import type { RegistryState } from "../engine/repository/fold.ts";
import { hasStage, isFanOut } from "../engine/state/cursor.ts";
import { createDefaultSpec } from "../engine/state/item/plan.ts";
import { createRunView, type RunView } from "../engine/view/view.ts";
import type { Journal } from "../journal/run.ts";
import type { Definition } from "../schema/definition.ts";
import { type Commit, type EntryOf, type Event, JOURNAL_FORMAT } from "../schema/events.ts";
import type { ItemSpec } from "../schema/results.ts";
import { InputError } from "../util/errors.ts";
import { truncateWithEllipsis } from "../util/text.ts";
import type { Context } from "./context.ts";
import { createJournal, openJournal } from "./journal.ts";

export interface RunRequest {
  goal?: string;
  /** A plan file's path. */
  plan?: string;
  issues?: readonly number[];
  /** Issues that have been read already. */
  items?: ItemSpec[];
  workflow?: string;
}

/** The inputs of a new run. */
export interface RunConfig extends Omit<EntryOf<"started">, "type" | "format" | "run" | "shared" | "at"> {
  /** Idempotency key: the id of the GitHub request. A second start with the same id returns the first run. */
  request?: string;
  /** Appended in the same write as the `started` event. */
  events?: Event[];
}

async function readBranchHead({ branches }: Context, branch: string): Promise<Commit> {
  const valid = !/[\s~^:?*[\\]|^-|\.\./.test(branch);
  const head = valid ? await branches.read(branch) : null;
  if (head) return head;
  throw new InputError(`The base branch "${branch}" has no commit. Commit to it, or name another as \`base\`.`);
}

type DefinitionOptions = Omit<DefinitionRequest, "read">;

/** Loads the definition from the default branch or, on a user's machine, from the checkout. */
export async function loadCurrentDefinition(
  context: Context,
  options: DefinitionOptions,
): Promise<{ definition: Definition; defaultBranch: string; head: Commit | null }> {
  const defaultBranch = await context.backend.getDefaultBranch();
  const head = defaultBranch === "" ? null : await readBranchHead(context, defaultBranch);
  const definition = await loadDefinition({ read: (path) => context.readFile(path, head?.commit ?? ""), ...options });
  return { definition, defaultBranch, head };
}

export async function loadDefinitionAndBase(
  context: Context,
  options: DefinitionOptions = {},
): Promise<{ definition: Definition; branch: string; base: Commit }> {
  const { definition, defaultBranch, head } = await loadCurrentDefinition(context, options);
  const branch = definition.base ?? defaultBranch;
  if (branch === "")
    throw new InputError("No branch is checked out. Switch to the one that the work is for, or set `base`.");
  return { definition, branch, base: (branch === defaultBranch && head) || (await readBranchHead(context, branch)) };
}

/** Reads and validates all inputs of a run. It writes nothing. */
export async function prepareRun(context: Context, request: RunRequest): Promise<RunConfig> {
  const { goal = "", plan, workflow, items: loadedItems } = request;
  const issues = loadedItems?.map(({ id }) => Number(id)) ?? request.issues ?? [];
  if (plan && issues.length > 0) throw new InputError("Give a plan or issues, not both.");
  const needsDesign = !plan && issues.length === 0;
  if (needsDesign && goal.trim() === "") throw new InputError("Give a goal, a plan file or issue numbers.");
  const loaded = await loadDefinitionAndBase(context, { workflow, fallback: needsDesign ? "team" : "wave" });
  if (!context.backend.shared && (await context.branches.read("muster"))) {
    throw new InputError(
      'A branch named "muster" prevents git from creating branches with the prefix "muster/". Rename it.',
    );
  }
  const { stages } = loaded.definition;
  const config: RunConfig = { ...loaded, workflow, goal: goal.trim(), spec: "", given: null };
  if (plan) {
    const bytes = await context.readFile(plan, loaded.base.commit);
    if (!bytes) throw new InputError(`${plan}: no such file.`);
    const { parsePlan } = await import("../plans/plan.ts");
    const { goal: title, spec, items } = parsePlan(bytes, plan);
    return { ...config, goal: config.goal || title, spec, given: { from: "plan", items } };
  }
  if (!needsDesign) {
    assertIssuesUnowned(context.registry.state, issues);
    return {
      ...config,
      given: { from: "issues", items: loadedItems ?? (await context.backend.readIssues([...new Set(issues)])) },
    };
  }
  const hasPlanStage = hasStage(stages, (stage) => stage.kind === "agent_turn" && stage.returns === "plan");
  if (hasPlanStage || !hasStage(stages, (stage) => isFanOut(stage) || stage.kind === "board_seed")) return config;
  // The workflow has no designer to split the goal, so the goal becomes the only item.
  const title = truncateWithEllipsis(config.goal.split("\n")[0] ?? "", 100);
  return { ...config, given: { from: "plan", items: [createDefaultSpec("1", title, config.goal)] } };
}

function assertIssuesUnowned({ owners }: RegistryState, issues: readonly number[]): void {
  const ownedIssue = issues.find((issue) => owners.has(issue));
  if (ownedIssue === undefined) return;
  throw new InputError(
    `Issue #${ownedIssue} belongs to the open run ${owners.get(ownedIssue)}. Resume or cancel that run.`,
  );
}

function createStartedEvent(
  { backend, redact = String }: Context,
  run: string,
  { request, events, ...config }: RunConfig,
): Event {
  const { goal, spec, given } = config;
  const items = given?.items.map((item) => ({
    ...item,
    title: redact(item.title),
    body: redact(item.body),
    criteria: item.criteria.map(redact),
  }));
  const redactedFields = { goal: redact(goal), spec: redact(spec), given: given && items ? { ...given, items } : null };
  return { type: "started", format: JOURNAL_FORMAT, run, shared: backend.shared, ...config, ...redactedFields };
}

/** Returns the initial view of the run, for a dry run. */
export function createRunPreview(context: Context, config: RunConfig): RunView {
  return createRunView(foldEvents([{ ...createStartedEvent(context, "dry-run", config), at: Date.now() }]));
}

/** Returns an id such as 0104-k3f9x: the month and day, and a random suffix. */
function generateRunId(): string {
  const day = new Date().toISOString().slice(5, 10).replace("-", "");
  return `${day}-${randomInt(36 ** 4, 36 ** 5).toString(36)}`;
}

export async function startRun(context: Context, config: RunConfig): Promise<Journal> {
  const { store, registry } = context;
  const { request, given, definition } = config;
  const issues = given?.from === "issues" ? given.items.map(({ id }) => Number(id)) : [];
  const run = generateRunId();
  // A run exists once the registry lists it. An unlisted journal is never driven.
  const journal = createJournal(store, run);
  await journal.append(createStartedEvent(context, run, config), ...(config.events ?? []));
  await registry.transact((record, state) => {
    if (request !== undefined && state.runsByRequest.has(request)) return;
    assertIssuesUnowned(state, issues);
    record({ type: "opened", format: JOURNAL_FORMAT, run, issues });
    if (request !== undefined) record({ type: "run_requested", request, run });
  });
  const startedRun = (request !== undefined && registry.state.runsByRequest.get(request)) || run;
  if (startedRun !== run) return openJournal(store, startedRun);
  const unpricedAgents = Object.values(definition.agents).filter(
    (agent) => agent.use !== "external" && !canReportCost(agent),
  );
  if (unpricedAgents.length > 0) {
    const names = [...new Set(unpricedAgents.map(({ use }) => use))].join(", ");
    context.observer.warn(
      `Where an agent (${names}) reports no cost and has no \`price\`, only limits.tokens applies.`,
    );
  }
  return journal;
}
