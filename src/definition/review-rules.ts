// Keeps a review stage from being skipped by the `break` of an earlier stage in its loop.
import { getStageRules } from "../engine/fold/rules.ts";
import { hasStage, isFanOut, isPushOnlyReview, isReviewStage } from "../engine/state/cursor.ts";
import type { Stage } from "../schema/workflow.ts";

/**
 * Returns the body of `container`, in which a review without rules continues on `approve` if another review follows.
 * The rules are written into the definition because the engine's defaults also apply to stored runs.
 */
export function chainReviews(container: Extract<Stage, { body: unknown }>): Stage[] {
  if (container.kind !== "loop" || isFanOut(container)) return container.body;
  const lastReviewIndex = container.body.findLastIndex((stage) => isReviewStage(stage) && !isPushOnlyReview(stage));
  return container.body.map((stage, index) =>
    stage.kind === "agent_turn" && isReviewStage(stage) && !stage.verdict && index < lastReviewIndex
      ? { ...stage, verdict: { ...getStageRules(stage, true), approve: { action: "continue" } } }
      : stage,
  );
}

/** Finds a stage of `body` that can leave the loop, but has no rule that leads to the review after it. */
export function findSkippedReview(body: readonly Stage[]): { index: number; skippedStage: Stage } | null {
  for (const [index, stage] of body.entries()) {
    if (stage.kind !== "agent_turn" && stage.kind !== "verify") continue;
    const actions = Object.values(getStageRules(stage, true)).map(({ action }) => action);
    if (!actions.includes("break") || actions.includes("continue")) continue;
    const skippedStage = body.slice(index + 1).find((each) => hasStage([each], isReviewStage));
    if (skippedStage) return { index, skippedStage };
  }
  return null;
}
