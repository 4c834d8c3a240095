import { getStageRules } from "../engine/fold/rules.ts";
import {
  getResultKind,
  hasStage,
  isFanOut,
  isPushOnlyReview,
  isReviewStage,
  isWorkStage,
} from "../engine/state/cursor.ts";
import { flattenStages, type LocatedStage } from "../engine/state/stages.ts";
import type { AgentTurn, Stage, Verify } from "../schema/workflow.ts";
import { LIMITS } from "../util/limits.ts";
import { suggestAlternative } from "../util/source-text.ts";
import { chainReviews, findSkippedReview } from "./review-rules.ts";
import type { Path, Source } from "./source.ts";

/** Reports stages that match their schema but cannot run, or can never lead to an accepted item. */
export function checkStages({ reportError }: Source, stages: readonly Stage[]): void {
  const allStages = flattenStages(stages);
  const planNames = allStages.flatMap(({ stage }) =>
    stage.kind === "agent_turn" && stage.returns === "plan" ? [stage.save_as ?? ""] : [],
  );
  if (hasStage(stages, isWorkStage) && !hasStage(stages, canApprove)) {
    reportError(
      ["stages"],
      'the worker\'s change could never be accepted. Add a turn that returns a verdict with an "approve" rule.',
      { key: true },
    );
  }
  for (const located of allStages) {
    const { stage, path, ancestors } = located;
    const parent = ancestors.at(-1);
    const inFanOut = ancestors.some(isFanOut);
    const firstIndex = (parent && "body" in parent ? parent.body : stages).findIndex(({ id }) => id === stage.id);
    if (firstIndex !== path.at(-1))
      reportError([...path, "id"], `duplicate stage id "${stage.id}" among siblings. Rename one.`);
    const isRunLevel = stage.kind === "agent_turn" && (stage.returns === "plan" || stage.returns === "standup");
    if (inFanOut && (isFanOut(stage) || isRunLevel || stage.kind === "board_seed")) {
      reportError(
        path,
        `"${stage.id}" is about all items, so it cannot run once for each. Move it out of the fan-out.`,
      );
    }
    if (isPushOnlyReview(stage) && (inFanOut || !isReviewStage(stage) || !hasStage(stages, isFanOut))) {
      reportError(
        [...path, "if_pushed"],
        "if_pushed is for a turn that returns a verdict, after a fan-out. Remove it.",
      );
    }
    if (stage.kind === "loop" && (stage.over === undefined) === (stage.max_iterations === undefined)) {
      reportError(path, 'a loop needs exactly one of "max_iterations" and "over".');
    }
    const skip = stage.kind === "loop" && !isFanOut(stage) ? findSkippedReview(chainReviews(stage)) : null;
    if (skip) {
      reportError(
        [...path, "body", skip.index],
        `this stage leaves the loop with "break" and has no "continue" rule, so the review in "${skip.skippedStage.id}" would never run. Use "continue", or move that review after the loop.`,
      );
    }
    if (countRounds(ancestors) <= LIMITS.rounds && countRounds([...ancestors, stage]) > LIMITS.rounds) {
      reportError(
        path,
        `with the loops around it, this makes more than ${LIMITS.rounds} rounds. Lower max_iterations.`,
      );
    }
    if (stage.kind === "board_seed" && stage.from && !["plan", "issues", ...planNames].includes(stage.from)) {
      reportError(
        [...path, "from"],
        `no plan is saved as "${stage.from}". ${suggestAlternative(stage.from, ["plan", "issues", ...planNames.filter(Boolean)])}`,
      );
    }
    if (
      isFanOut(stage) &&
      "body" in stage &&
      !(hasStage(stage.body, isWorkStage) && hasStage(stage.body, canApprove))
    ) {
      reportError(
        path,
        `no item of "${stage.id}" could be accepted. Give it a turn that returns a report, and one that returns a verdict with an "approve" rule.`,
      );
    }
    if (stage.kind === "agent_turn" || stage.kind === "verify") checkRules(reportError, stage, located, allStages);
  }
}

function countRounds(stages: readonly Stage[]): number {
  const rounds = stages.map(
    (stage) => stage.kind === "loop" && (Array.isArray(stage.over) ? stage.over.length : stage.max_iterations),
  );
  return rounds.reduce<number>((product, each) => product * (each || 1), 1);
}

function canApprove(stage: Stage): boolean {
  return stage.kind === "agent_turn" && isReviewStage(stage) && "approve" in getStageRules(stage, false);
}

function checkRules(
  reportError: Source["reportError"],
  stage: AgentTurn | Verify,
  { path, ancestors }: LocatedStage,
  allStages: LocatedStage[],
): void {
  const parent = ancestors.at(-1);
  const inLoop = parent?.kind === "loop" && !isFanOut(parent);
  const returns = stage.kind === "verify" ? "check" : getResultKind(stage);
  const rules = Object.entries(stage.verdict ?? {});
  if (stage.verdict && (returns === "plan" || returns === "text")) {
    reportError(
      [...path, "verdict"],
      `a turn that returns ${returns} has no verdict. Set "returns: verdict", or remove the rules.`,
      { key: true },
    );
  } else if (stage.verdict && rules.length === 0)
    reportError([...path, "verdict"], "give at least one rule, or remove the key.");
  for (const [ruleKey, { action, board_status, add_item }] of rules) {
    const getRulePath = (key: string): Path => [...path, "verdict", ruleKey, key];
    if ((action === "retry" || action === "break") && !inLoop) {
      reportError(
        getRulePath("action"),
        `"${action}" needs a loop around this stage. Add one, or use "continue" or "stop".`,
      );
    }
    if (board_status && !allStages.some((each) => each.stage.kind === "board_seed")) {
      reportError(getRulePath("board_status"), "board_status needs a board. Add a board_seed stage.");
    } else if (board_status && !ancestors.some(({ kind }) => kind === "parallel_group")) {
      reportError(getRulePath("board_status"), "board_status needs an item, so it works only inside a parallel_group.");
    } else if (board_status === "done" && ruleKey !== "approve") {
      reportError(getRulePath("board_status"), 'only "approve" can make an item done.');
    }
    const isCheckOrReview = returns === "check" || returns === "verdict";
    if (add_item && (!isCheckOrReview || ancestors.some(isFanOut) || !allStages.some((each) => isFanOut(each.stage)))) {
      reportError(
        getRulePath("add_item"),
        "add_item belongs on a verify or a review outside the fan-out that would run the item.",
      );
    }
  }
}
