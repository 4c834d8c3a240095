// Implements the `muster engine` subcommands. All decisions are delegated to the engine's functions.

import type { Static } from "typebox";
import * as Type from "typebox";
import { loadDefinition } from "../definition/load.ts";
import { getRuleStopKind, getStageRules } from "../engine/fold/rules.ts";
import { applyStatusTransition } from "../engine/state/board.ts";
import { isFanOut } from "../engine/state/cursor.ts";
import { flattenStages } from "../engine/state/stages.ts";
import { getItem, type State } from "../engine/state/state.ts";
import { createItemView } from "../engine/view/view.ts";
import { openRepo } from "../git/repo.ts";
import { checkResult, type Expectations } from "../prompts/results.ts";
import { buildTurnInput, type TurnInput } from "../prompts/turn-input.ts";
import { formatValidationErrors, getValidationErrors } from "../schema/check.ts";
import { defineNullable, defineStrictObject, Text } from "../schema/primitives.ts";
import type { ResultKind } from "../schema/results.ts";
import { Status } from "../schema/workflow.ts";
import { getParkedLease } from "../steps/parked.ts";
import { InputError } from "../util/errors.ts";
import { readInputFile } from "../util/files.ts";
import { suggestAlternative } from "../util/source-text.ts";
import { findRun, readRun } from "./run-locations.ts";

export interface Flags {
  item?: string;
  run?: string;
  local?: boolean;
  workflow?: string;
  stage?: string;
  attempt?: string;
}

type CommandKind = "report" | "verdict";

/** The `returns` values that each kind of subcommand accepts. */
const RETURNS_BY_KIND: Record<CommandKind, ResultKind[]> = {
  report: ["report", "plan", "text"],
  verdict: ["verdict", "standup"],
};
const Transition = defineStrictObject({
  status: Status,
  owner: Type.Optional(defineNullable(Text)),
  to: Status,
  by: Text,
});

export async function resolveResultEvent(returns: CommandKind, input: unknown, flags: Flags): Promise<object> {
  const attempt = Number(flags.attempt);
  if (!Number.isInteger(attempt) || attempt < 1)
    throw new InputError(`--attempt must be a positive integer, got "${flags.attempt}".`);
  const root = (await openRepo(process.cwd(), process.env).catch(() => null))?.checkout ?? process.cwd();
  const { name, stages } = await loadDefinition({
    read: (path) => readInputFile(root, path),
    workflow: flags.workflow,
  });
  const { stage, ancestors = [] } =
    flattenStages(stages).find(
      ({ stage }) => Object(stage).returns === returns && stage.id === (flags.stage ?? stage.id),
    ) ?? {};
  if (stage?.kind !== "agent_turn") {
    throw new InputError(
      `The workflow "${name}" has no stage ${flags.stage ? `"${flags.stage}" ` : ""}that returns a ${returns}.`,
    );
  }
  const loop = ancestors.at(-1);
  const inLoop = loop?.kind === "loop" && !isFanOut(loop);
  const maxIterations = inLoop
    ? Array.isArray(loop.over)
      ? loop.over.length
      : (loop.max_iterations ?? Infinity)
    : null;
  const rules = new Map(Object.entries(getStageRules(stage, inLoop)));
  const field = returns === "report" ? "outcome" : "verdict";
  const resultValue = String(Object(input)[field] ?? "");
  const rule = rules.get(resultValue);
  if (!rule)
    throw new InputError(
      `"${resultValue}" is no ${field} of "${stage.id}". ${suggestAlternative(resultValue, [...rules.keys()])}`,
    );
  const stopCause = getRuleStopKind(rule, maxIterations === null ? null : maxIterations - attempt);
  return {
    stage: stage.id,
    event: stopCause ? "stop" : rule.action,
    board_status: stopCause ? "blocked" : (rule.board_status ?? null),
    exhausted: stopCause === "exhausted",
  };
}

export function applyBoardTransition(input: unknown): object {
  const errors = getValidationErrors(Transition, input);
  if (errors.length > 0) throw new InputError(`Invalid transition JSON: ${formatValidationErrors(errors)}.`);
  const { status, owner = null, to, by } = input as Static<typeof Transition>;
  const result = applyStatusTransition({ status, owner }, to, by);
  if ("refused" in result) throw new InputError(`Cannot change the status from ${status} to ${to}: ${result.refused}.`);
  return result;
}

function getParkedTurnInput(state: State, kind: CommandKind, id: string): TurnInput {
  const lease = getParkedLease(state, id);
  const turnInput = buildTurnInput(state, lease.step);
  if (RETURNS_BY_KIND[kind].includes(turnInput.returns)) return turnInput;
  throw new InputError(`Item ${id} waits for a ${turnInput.returns}, not a ${kind}.`);
}

function getDefaultExpectations(returns: CommandKind): { returns: ResultKind; expects: Expectations } {
  const allowedValues = Object.keys(getStageRules({ id: returns, kind: "agent_turn", role: returns, returns }, true));
  return { returns, expects: { words: allowedValues, criteria: [], itemIds: [] } };
}

export async function validateSubmittedResult(kind: CommandKind, input: unknown, flags: Flags): Promise<object> {
  const { returns, expects } =
    flags.item === undefined
      ? getDefaultExpectations(kind)
      : getParkedTurnInput((await readRun(await findRun(flags.run, flags))).state, kind, flags.item);
  const validation = checkResult(returns, input, expects);
  if ("problem" in validation) throw new InputError(`The ${returns} is not valid: ${validation.problem}.`);
  return { valid: true, [returns]: validation.result.value };
}

export async function submitParkedTurnResult(kind: CommandKind, value: unknown, flags: Flags): Promise<object> {
  const [{ openRun }, { completeExternalTurn }] = await Promise.all([
    import("./context.ts"),
    import("../app/external.ts"),
  ]);
  const { item = "" } = flags;
  const { context, journal } = await openRun(flags.run, flags);
  const { returns } = getParkedTurnInput(journal.state, kind, item);
  const endEvent = await completeExternalTurn(context, journal, { item, returns, value });
  const { status, stage, reason } = createItemView(journal.state, getItem(journal.state, item));
  const failure = endEvent.type === "turned" && "failure" in endEvent.answer ? endEvent.answer.failure.message : null;
  return { run: journal.state.started.run, item, status, stage, reason, failure };
}
