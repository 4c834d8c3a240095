import { renameSync, writeFileSync } from "node:fs";
import { getBaseCommit, type State } from "../engine/state/state.ts";
import { getResultSchema } from "../prompts/results.ts";
import { buildTurnInput } from "../prompts/turn-input.ts";
import type { Event, StepOf } from "../schema/events.ts";
import { UNKNOWN_USAGE } from "../schema/usage.ts";
import { InputError } from "../util/errors.ts";
import { createSetupOutputPredicate } from "../workspace/setup-manifest.ts";
import { runWithBaseHosts } from "./base-hosts.ts";
import { attachCheckLog } from "./check-log.ts";
import { prepareStepWorktree, type StepContext } from "./context.ts";
import { getTurnStart } from "./edits.ts";
import { getParkingPaths, type ParkedTurn } from "./parked.ts";
import { renderTurnPrompts } from "./prompt.ts";
import { attachEdits, validateAnswer } from "./turn.ts";

export async function parkTurn(
  stepContext: StepContext,
  state: State,
  lease: number,
  step: StepOf<"turn">,
): Promise<void> {
  const { repo, files } = stepContext.worktree;
  const turnInput = buildTurnInput(state, step);
  const turnContext = { ...stepContext, instructionsBase: getBaseCommit(state).commit };
  await runWithBaseHosts(stepContext, () => prepareStepWorktree(turnContext, step.commit));
  attachCheckLog(stepContext, state, step.item, turnInput)();
  const prompts = await renderTurnPrompts(repo, turnInput, state, step);
  if ("problem" in prompts) throw new Error(prompts.problem);
  const parked: ParkedTurn = {
    turn: lease,
    item: step.item,
    role: step.role,
    stage: turnInput.stage,
    returns: turnInput.returns,
    prompt: prompts.prompt,
    schema: getResultSchema(turnInput.returns, turnInput.expects.words),
    worktree: files,
  };
  const { turnFile } = getParkingPaths(repo, state, lease);
  writeFileSync(`${turnFile}.new`, JSON.stringify(parked));
  renameSync(`${turnFile}.new`, turnFile);
}

/** Returns the event that ends a parked turn. Throws if `value` is invalid, and the turn stays parked. */
export async function completeParkedTurn(
  stepContext: StepContext,
  state: State,
  lease: number,
  step: StepOf<"turn">,
  value: unknown,
): Promise<Event> {
  const turnInput = buildTurnInput(state, step);
  const answer = validateAnswer(state, turnInput, value);
  if ("failure" in answer && turnInput.returns !== "plan")
    throw new InputError(`The result was refused: ${answer.failure.message}`);
  const start = getTurnStart(state, lease, step);
  const turnResult = turnInput.edits
    ? await attachEdits(stepContext, start, createSetupOutputPredicate(stepContext.worktree), answer)
    : { answer };
  return { type: "turned", lease, usage: UNKNOWN_USAGE, ...turnResult };
}
