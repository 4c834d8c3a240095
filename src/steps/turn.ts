import { join } from "node:path";
import { runTurn } from "../agents/turn.ts";
import { getRoleAgent } from "../engine/schedule/next.ts";
import { getBaseCommit, getItem, type State } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import { checkResult, detectLongCriticalPath, getResultSchema } from "../prompts/results.ts";
import { buildTurnInput, type TurnInput } from "../prompts/turn-input.ts";
import type { Commit, EntryOf, Event, StepOf } from "../schema/events.ts";
import type { Failure } from "../schema/results.ts";
import { type SpendingAccount, UNKNOWN_USAGE } from "../schema/usage.ts";
import { runWithBaseHosts } from "./base-hosts.ts";
import { createBoardTools } from "./board.ts";
import { attachCheckLog } from "./check-log.ts";
import { createStepConfinement, getStepServices, prepareStepWorktree, type StepContext } from "./context.ts";
import { commitEdits, getTurnStart, type TurnStart } from "./edits.ts";
import { renderTurnPrompts } from "./prompt.ts";
import { findProgramChanges, restoreProgramFiles } from "./review-program.ts";
import { convertTurnError } from "./turn-errors.ts";

type Answer = EntryOf<"turned">["answer"];

/** Creates the `turned` event of a turn that has no edits. */
function createFailedTurnEvent(lease: number, failure: Failure, usage = UNKNOWN_USAGE): Event {
  return { type: "turned", lease, usage, answer: { failure } };
}

export async function executeTurn(
  stepContext: StepContext,
  journal: Journal,
  lease: number,
  step: StepOf<"turn">,
  account: SpendingAccount,
  onActivity: (text: string) => void,
): Promise<Event> {
  const { state } = journal;
  const { repo } = stepContext.worktree;
  const { limits } = stepContext.definition;
  const turnInput = buildTurnInput(state, step);
  const start = getTurnStart(state, lease, step);
  const agent = getRoleAgent(state, step.role);
  const session = getItem(state, step.item).progress.sessions.get(turnInput.stage);
  const copyCheckLog = attachCheckLog(stepContext, state, step.item, turnInput);
  const reviewCommand = turnInput.edits ? "" : (agent.run ?? "");
  const programChanges = await findProgramChanges(repo, reviewCommand, getBaseCommit(state).commit, step.commit);
  if ("failure" in programChanges) return createFailedTurnEvent(lease, programChanges.failure);
  const turnContext = { ...stepContext, instructionsBase: getBaseCommit(state).commit };
  const [{ failure, isSetupOutput }, prompts] = await Promise.all([
    runWithBaseHosts(stepContext, () => prepareStepWorktree(turnContext, step.commit, "turn", agent.env)),
    renderTurnPrompts(repo, turnInput, state, step, programChanges.paths),
  ]);
  if (stepContext.signal.aborted)
    return createFailedTurnEvent(lease, { kind: "interrupted", message: "it was stopped before it began" });
  if ("problem" in prompts) return createFailedTurnEvent(lease, { kind: "setup", message: prompts.problem });
  // If the item's own change broke `setup`, the turn runs so that its worker can fix it.
  if (failure !== null && start.tree === start.upstreamTree)
    return createFailedTurnEvent(lease, { kind: "setup", message: failure });
  copyCheckLog();
  await restoreProgramFiles(stepContext.worktree, programChanges);

  const handOff = async (note: string): Promise<Commit> => {
    const committed = await commitEdits(stepContext, start, isSetupOutput, note);
    if ("failure" in committed) throw new Error(committed.failure.message);
    if (!committed.change) throw new Error("Write the interface first: no file has changed yet.");
    return committed.change.head;
  };
  // As with `setup`, the item's own change may have broken a service.
  const services = getStepServices(stepContext.definition, start.tree !== start.upstreamTree);
  let reportedUsage = UNKNOWN_USAGE;
  const outcome = await runTurn({
    ...prompts,
    agent,
    confinement: { ...createStepConfinement(stepContext), services },
    role: step.role,
    stage: turnInput.stage,
    returns: turnInput.returns,
    purpose: step.purpose,
    attempt: step.attempt,
    item: turnInput.variables.item,
    schema: getResultSchema(turnInput.returns, turnInput.expects.words),
    session,
    budget: { usd: step.usd, tokens: step.tokens ?? Infinity },
    account: {
      ...account,
      reportUsage(usage) {
        reportedUsage = usage;
        account.reportUsage(usage);
      },
    },
    timeoutMs: limits.turn_timeout_ms,
    idleMs: limits.idle_timeout_ms,
    signal: stepContext.signal,
    transcript: join(stepContext.outputDirectory, "transcripts", `${start.fileName}.log`),
    secrets: stepContext.secrets,
    board: createBoardTools(journal, lease, step, turnInput.variables.can_hand_off ? handOff : null),
    onActivity,
  }).catch((error) => convertTurnError(stepContext, start.fileName, error));
  if ("failure" in outcome) return createFailedTurnEvent(lease, outcome.failure, reportedUsage);
  const answer = "failure" in outcome.answer ? outcome.answer : validateAnswer(state, turnInput, outcome.answer.value);
  const turnResult = turnInput.edits ? await attachEdits(stepContext, start, isSetupOutput, answer) : { answer };
  return { type: "turned", lease, usage: outcome.usage, session: outcome.session, ...turnResult };
}

export function validateAnswer(state: State, { returns, expects }: TurnInput, value: unknown): Answer {
  const validation = checkResult(returns, value, expects);
  if ("problem" in validation) return { failure: { kind: "invalid", message: validation.problem } };
  const { result } = validation;
  const slowPlanMessage = result.returns === "plan" ? detectLongCriticalPath(result.value) : null;
  // A long critical path may be intentional, so such a plan is rejected only once.
  const wasRejectedAsSlow = (): boolean =>
    state.leases.some(({ turn }) => turn && "failure" in turn.answer && turn.answer.failure.code === "slow_plan");
  return slowPlanMessage !== null && !wasRejectedAsSlow()
    ? { failure: { kind: "invalid", code: "slow_plan", message: slowPlanMessage } }
    : { result };
}

/** Commits the turn's edits, whether `answer` is a result or a failure. */
export async function attachEdits(
  stepContext: StepContext,
  start: TurnStart,
  isSetupOutput: (path: string) => boolean,
  answer: Answer,
): Promise<Pick<EntryOf<"turned">, "answer" | "change">> {
  const summary = "result" in answer && answer.result.returns === "report" ? answer.result.value.summary : "";
  const committed = await commitEdits(stepContext, start, isSetupOutput, summary).catch((error) =>
    convertTurnError(stepContext, start.fileName, error),
  );
  return "failure" in committed ? { answer: committed } : { answer, ...committed };
}
