import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  canReportCost
} from "./chunk-YLQJS2TA.js";
import {
  loadDefinition
} from "./chunk-LWH6UYPX.js";
import {
  createJournal,
  foldEvents,
  openJournal
} from "./chunk-WW7AF24X.js";
import {
  JOURNAL_FORMAT,
  createRunView
} from "./chunk-S4IQAUP7.js";
import {
  createDefaultSpec
} from "./chunk-QC3NCD4A.js";
import {
  hasStage,
  isFanOut
} from "./chunk-HUKYZGK5.js";
import {
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/app/start.ts
import { randomInt } from "node:crypto";
async function readBranchHead({ branches }, branch) {
  const valid = !/[\s~^:?*[\\]|^-|\.\./.test(branch);
  const head = valid ? await branches.read(branch) : null;
  if (head) return head;
  throw new InputError(`The base branch "${branch}" has no commit. Commit to it, or name another as \`base\`.`);
}
async function loadCurrentDefinition(context, options) {
  const defaultBranch = await context.backend.getDefaultBranch();
  const head = defaultBranch === "" ? null : await readBranchHead(context, defaultBranch);
  const definition = await loadDefinition({ read: (path) => context.readFile(path, head?.commit ?? ""), ...options });
  return { definition, defaultBranch, head };
}
async function loadDefinitionAndBase(context, options = {}) {
  const { definition, defaultBranch, head } = await loadCurrentDefinition(context, options);
  const branch = definition.base ?? defaultBranch;
  if (branch === "")
    throw new InputError("No branch is checked out. Switch to the one that the work is for, or set `base`.");
  return { definition, branch, base: branch === defaultBranch && head || await readBranchHead(context, branch) };
}
async function prepareRun(context, request) {
  const { goal = "", plan, workflow, items: loadedItems } = request;
  const issues = loadedItems?.map(({ id }) => Number(id)) ?? request.issues ?? [];
  if (plan && issues.length > 0) throw new InputError("Give a plan or issues, not both.");
  const needsDesign = !plan && issues.length === 0;
  if (needsDesign && goal.trim() === "") throw new InputError("Give a goal, a plan file or issue numbers.");
  const loaded = await loadDefinitionAndBase(context, { workflow, fallback: needsDesign ? "team" : "wave" });
  if (!context.backend.shared && await context.branches.read("muster")) {
    throw new InputError(
      'A branch named "muster" prevents git from creating branches with the prefix "muster/". Rename it.'
    );
  }
  const { stages } = loaded.definition;
  const config = { ...loaded, workflow, goal: goal.trim(), spec: "", given: null };
  if (plan) {
    const bytes = await context.readFile(plan, loaded.base.commit);
    if (!bytes) throw new InputError(`${plan}: no such file.`);
    const { parsePlan } = await import("./plan-3SPAMVRJ.js");
    const { goal: title2, spec, items } = parsePlan(bytes, plan);
    return { ...config, goal: config.goal || title2, spec, given: { from: "plan", items } };
  }
  if (!needsDesign) {
    assertIssuesUnowned(context.registry.state, issues);
    return {
      ...config,
      given: { from: "issues", items: loadedItems ?? await context.backend.readIssues([...new Set(issues)]) }
    };
  }
  const hasPlanStage = hasStage(stages, (stage) => stage.kind === "agent_turn" && stage.returns === "plan");
  if (hasPlanStage || !hasStage(stages, (stage) => isFanOut(stage) || stage.kind === "board_seed")) return config;
  const title = truncateWithEllipsis(config.goal.split("\n")[0] ?? "", 100);
  return { ...config, given: { from: "plan", items: [createDefaultSpec("1", title, config.goal)] } };
}
function assertIssuesUnowned({ owners }, issues) {
  const ownedIssue = issues.find((issue) => owners.has(issue));
  if (ownedIssue === void 0) return;
  throw new InputError(
    `Issue #${ownedIssue} belongs to the open run ${owners.get(ownedIssue)}. Resume or cancel that run.`
  );
}
function createStartedEvent({ backend, redact = String }, run, { request, events, ...config }) {
  const { goal, spec, given } = config;
  const items = given?.items.map((item) => ({
    ...item,
    title: redact(item.title),
    body: redact(item.body),
    criteria: item.criteria.map(redact)
  }));
  const redactedFields = { goal: redact(goal), spec: redact(spec), given: given && items ? { ...given, items } : null };
  return { type: "started", format: JOURNAL_FORMAT, run, shared: backend.shared, ...config, ...redactedFields };
}
function createRunPreview(context, config) {
  return createRunView(foldEvents([{ ...createStartedEvent(context, "dry-run", config), at: Date.now() }]));
}
function generateRunId() {
  const day = (/* @__PURE__ */ new Date()).toISOString().slice(5, 10).replace("-", "");
  return `${day}-${randomInt(36 ** 4, 36 ** 5).toString(36)}`;
}
async function startRun(context, config) {
  const { store, registry } = context;
  const { request, given, definition } = config;
  const issues = given?.from === "issues" ? given.items.map(({ id }) => Number(id)) : [];
  const run = generateRunId();
  const journal = createJournal(store, run);
  await journal.append(createStartedEvent(context, run, config), ...config.events ?? []);
  await registry.transact((record, state) => {
    if (request !== void 0 && state.runsByRequest.has(request)) return;
    assertIssuesUnowned(state, issues);
    record({ type: "opened", format: JOURNAL_FORMAT, run, issues });
    if (request !== void 0) record({ type: "run_requested", request, run });
  });
  const startedRun = request !== void 0 && registry.state.runsByRequest.get(request) || run;
  if (startedRun !== run) return openJournal(store, startedRun);
  const unpricedAgents = Object.values(definition.agents).filter(
    (agent) => agent.use !== "external" && !canReportCost(agent)
  );
  if (unpricedAgents.length > 0) {
    const names = [...new Set(unpricedAgents.map(({ use }) => use))].join(", ");
    context.observer.warn(
      `Where an agent (${names}) reports no cost and has no \`price\`, only limits.tokens applies.`
    );
  }
  return journal;
}

export {
  loadCurrentDefinition,
  loadDefinitionAndBase,
  prepareRun,
  createRunPreview,
  startRun
};
