import { getLoopElements } from "../engine/fold/route.ts";
import { getStageRules } from "../engine/fold/rules.ts";
import { getTurnStage } from "../engine/fold/turns.ts";
import { toBoardRow } from "../engine/state/board.ts";
import {
  getContainers,
  getEnclosingLoop,
  getResultKind,
  getStage,
  isFanOut,
  isWorkStage,
} from "../engine/state/cursor.ts";
import type { Item } from "../engine/state/item.ts";
import { getBaseCommit, getItem, isAggregateItem, type State } from "../engine/state/state.ts";
import { getVerifyOutcome } from "../engine/view/view.ts";
import type { Cursor, StepOf } from "../schema/events.ts";
import type { BoardRow, PromptVariables } from "../schema/prompt.ts";
import type { Finding, ResultKind, Verdict } from "../schema/results.ts";

const MAX_PROMPT_NOTES = 30;

/** The inputs of a turn that derive from the state. The driver adds those that depend on git and the agent. */
export interface TurnInput {
  stage: string;
  returns: ResultKind;
  edits: boolean;
  template: string;
  variables: Variables;
  /** The base commit of the diff under review. */
  from: string | null;
  /** The values that a result is validated against. */
  expects: { words: string[]; criteria: string[]; itemIds: string[] };
  /** The validation error of the previous result. */
  problem: string | null;
}

/** `board` is lazy: Liquid calls it only if a prompt reads it. Few prompts do, and listing a large board is slow. */
type Variables = Omit<PromptVariables, "instructions" | "diff" | "has_board_tools" | "board"> & {
  board: () => BoardRow[];
} & Record<string, unknown>;

export function buildTurnInput(state: State, step: StepOf<"turn">): TurnInput {
  const item = getItem(state, step.item);
  const stage = getTurnStage(state, step);
  const coversAllItems = isAggregateItem(state, item);
  const purpose = step.purpose === "repair" && item.progress.catchingUp ? "catch_up" : step.purpose;
  return {
    stage: stage.id,
    returns: getResultKind(stage),
    edits: isWorkStage(stage),
    template: stage.prompt ?? "",
    variables: buildPromptVariables(state, item, step.at, purpose),
    from: (coversAllItems ? getBaseCommit(state, item.code.upstream?.base) : item.code.upstream)?.commit ?? null,
    expects: {
      words: Object.keys(getStageRules(stage, getEnclosingLoop(state.definition.stages, step.at) !== null)),
      criteria: item.plan.spec.criteria,
      itemIds: coversAllItems ? [...state.items.keys()] : [],
    },
    problem: item.progress.retryState.problem,
  };
}

export function buildPromptVariables(
  state: State,
  item: Item,
  cursor: Cursor,
  purpose: PromptVariables["purpose"],
): Variables {
  const { definition, started } = state;
  const defaultedQuestions = state.questionsAnswered ? [] : (state.plan?.questions ?? []);
  const isHandoffEnabled =
    definition.start_when === "handoff" && !state.chained && isWorkStage(getStage(definition.stages, cursor));
  return {
    ...state.rootItem.progress.saved,
    ...item.progress.saved,
    ...getLoopVariables(state, item, cursor),
    goal: started.goal,
    spec: state.plan?.spec ?? started.spec,
    base: started.branch,
    purpose,
    item: isAggregateItem(state, item) ? null : item.plan.spec,
    criteria: item.plan.spec.criteria,
    dependencies:
      item === state.rootItem
        ? []
        : item.plan.spec.depends_on.map((id) => describeDependency(item, getItem(state, id))),
    dependents: item.plan.dependents.map(({ id, plan }) => ({ id, title: plan.spec.title })),
    can_hand_off: isHandoffEnabled && item.plan.dependents.length > 0 && item.code.commitForDependents?.early !== false,
    feedback: item.progress.feedback,
    conflicts: item.code.conflicts,
    report: item.review.report,
    earlier_findings: item.review.verdict ? collectFindings(item.review.verdict) : [],
    verify: {
      command: definition.verify,
      outcome: getVerifyOutcome(state, item),
      output: state.checks.get(item.code.head?.tree ?? "")?.output ?? "",
      flaky: state.checks.get(item.code.head?.tree ?? "")?.flaky === true,
      log: null,
      base_failure: findBaseFailure(state),
    },
    board: () => [...state.items.values()].map(toBoardRow),
    notes: state.notes.slice(-MAX_PROMPT_NOTES),
    answers: [
      ...defaultedQuestions.map((each) => ({ question: each.question, answer: each.default })),
      ...state.answers,
    ],
  };
}

/**
 * Searches the leases, because `resume` removes the base's failure from `state.checks`. Includes earlier bases, because
 * the commit that sets `verify_base` moves the base.
 */
function findBaseFailure(state: State): string | null {
  if (state.definition.verify_base) return null;
  const baseTrees = new Set([state.started.base, ...state.bases].map(({ tree }) => tree));
  const check = state.leases.findLast(
    ({ step, check }) => check && step.kind === "verify" && baseTrees.has(step.tree),
  )?.check;
  return check?.passed === false ? check.output : null;
}

/**
 * Includes unmet criteria and, for a rejection with no other reason, the summary, so that the next review receives them
 * too.
 */
function collectFindings({ verdict, summary, criteria, findings }: Verdict): Finding[] {
  const unmet = criteria
    .filter(({ met }) => !met)
    .map(({ criterion, evidence }) => `Not met: ${criterion} (${evidence})`);
  const unexplained = verdict !== "approve" && unmet.length + findings.length === 0;
  const messages = unexplained ? [summary] : unmet;
  return [
    ...messages.map((message): Finding => ({ file: null, line: null, severity: "blocking", message })),
    ...findings,
  ];
}

function describeDependency(item: Item, other: Item): PromptVariables["dependencies"][number] {
  const isMissing = item.derived.dependencyState.missing.includes(other.id) || other.progress.end === "completed";
  const isHandoff = item.code.upstream?.early && other.code.commitForDependents?.early;
  const summary = (isHandoff ? other.review.handoff : other.review.report?.summary) ?? "";
  return {
    id: other.id,
    title: other.plan.spec.title,
    summary,
    code: isMissing ? "missing" : isHandoff ? "handed_off" : "included",
  };
}

function getLoopVariables(state: State, item: Item, cursor: Cursor): Record<string, unknown> {
  const pairs = getContainers(state.definition.stages, cursor).flatMap((stage, depth) => {
    if (stage.kind !== "loop" || stage.iteration_var === undefined) return [];
    const round = cursor[depth + 1]?.round ?? 1;
    const value = isFanOut(stage) ? item.plan.spec : (getLoopElements(state, item, stage)?.[round - 1] ?? round);
    return [[stage.iteration_var, value]];
  });
  return Object.fromEntries(pairs);
}
