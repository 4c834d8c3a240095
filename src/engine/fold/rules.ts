import type { Cursor } from "../../schema/events.ts";
import type { AgentTurn, Rule, Stage, Verify } from "../../schema/workflow.ts";
import { getEnclosingLoop, getResultKind } from "../state/cursor.ts";

const CONTINUE: Rule = { action: "continue" };
const STOP: Rule = { action: "stop" };

/** Returns the routing table of `stage`: the rule for each allowed verdict or outcome. */
export function getStageRules(stage: AgentTurn | Verify, inLoop: boolean): Record<string, Rule> {
  const successRule: Rule = inLoop ? { action: "break" } : CONTINUE;
  const failureRule: Rule = inLoop ? { action: "retry" } : STOP;
  if (stage.kind === "verify") return { pass: CONTINUE, fail: failureRule, ...stage.verdict };
  switch (getResultKind(stage)) {
    case "report":
      return { done: CONTINUE, done_with_concerns: CONTINUE, needs_context: STOP, blocked: STOP, ...stage.verdict };
    case "verdict":
      return stage.verdict ?? { approve: successRule, changes_requested: failureRule, questions_blocking: STOP };
    case "standup":
      return stage.verdict ?? { all_done: successRule, more_work: failureRule };
    default:
      return {};
  }
}

/**
 * Returns why a rule stops its item, or null if it does not. `roundsLeft` refers to the enclosing loop; null if there
 * is none.
 */
export function getRuleStopKind(
  { action, board_status }: Rule,
  roundsLeft: number | null,
): "exhausted" | "rule" | null {
  if (action === "retry" && roundsLeft !== null && roundsLeft <= 0) return "exhausted";
  return action === "stop" || board_status === "blocked" || (action === "retry" && roundsLeft === null) ? "rule" : null;
}

export function getVerdictRule(
  stages: readonly Stage[],
  cursor: Cursor,
  stage: AgentTurn | Verify,
  verdict: string,
): Rule {
  const rules = getStageRules(stage, getEnclosingLoop(stages, cursor) !== null);
  return (Object.hasOwn(rules, verdict) && rules[verdict]) || STOP;
}
