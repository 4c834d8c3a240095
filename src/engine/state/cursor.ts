import type { Cursor } from "../../schema/events.ts";
import type { ResultKind } from "../../schema/results.ts";
import type { AgentTurn, Stage, StageOf } from "../../schema/workflow.ts";

type Stages = readonly Stage[];
export type Container = StageOf<"loop" | "parallel_group">;

export function isFanOut(stage: Stage | undefined): boolean {
  return stage?.kind === "parallel_group" || (stage?.kind === "loop" && stage.over === "items");
}

export function getResultKind(stage: AgentTurn): ResultKind {
  return stage.returns ?? "text";
}

export function isWorkStage(stage: Stage | undefined): boolean {
  return stage?.kind === "agent_turn" && stage.returns === "report";
}

export function isReviewStage(stage: Stage | undefined): boolean {
  return stage?.kind === "agent_turn" && stage.returns === "verdict";
}

/** True for a review stage that is skipped while the run's branch contains only its approved items. */
export function isPushOnlyReview(stage: Stage | undefined): boolean {
  return stage?.kind === "agent_turn" && stage.if_pushed === true;
}

/** Returns the containers that enclose `cursor`, outermost first. `cursor[n + 1]` indexes the body of container `n`. */
export function getContainers(stages: Stages, cursor: Cursor): Container[] {
  const containers: Container[] = [];
  for (const { index } of cursor.slice(0, -1)) {
    const stage = (containers.at(-1)?.body ?? stages)[index];
    if (!stage || !("body" in stage)) throw new Error(`cursor index ${index} is not a container stage`);
    containers.push(stage);
  }
  return containers;
}

/** Returns undefined at the end of a body. */
export function getStage(stages: Stages, cursor: Cursor | null): Stage | undefined {
  return cursor ? (getContainers(stages, cursor).at(-1)?.body ?? stages)[cursor.at(-1)?.index ?? 0] : undefined;
}

export function getEnclosingFanOut(stages: Stages, cursor: Cursor | null): Container | undefined {
  return cursor ? getContainers(stages, cursor).find(isFanOut) : undefined;
}

export function getNextCursor(cursor: Cursor): Cursor {
  return cursor.map((frame, depth) => (depth === cursor.length - 1 ? { ...frame, index: frame.index + 1 } : frame));
}

export function getBodyCursor(cursor: Cursor, round = 1): Cursor {
  return [...cursor, { index: 0, round }];
}

/** Returns the loop that `retry` and `break` act on. A fan-out loop is excluded, because an item cannot exit it. */
export function getEnclosingLoop(
  stages: Stages,
  cursor: Cursor,
): { stage: StageOf<"loop">; at: Cursor; round: number } | null {
  const stage = getContainers(stages, cursor).at(-1);
  if (stage?.kind !== "loop" || isFanOut(stage)) return null;
  return { stage, at: cursor.slice(0, -1), round: cursor.at(-1)?.round ?? 1 };
}

/** Returns the start of the enclosing fan-out's body, or of the workflow. */
export function getStartCursor(stages: Stages, cursor: Cursor): Cursor {
  return getBodyCursor(cursor.slice(0, getContainers(stages, cursor).findIndex(isFanOut) + 1));
}

/** True if a stage in `stages` matches `predicate`. Searches nested bodies, except those of fan-outs. */
export function hasStage(stages: Stages, predicate: (stage: Stage) => boolean): boolean {
  return stages.some(
    (stage) => predicate(stage) || ("body" in stage && !isFanOut(stage) && hasStage(stage.body, predicate)),
  );
}

/**
 * Returns labels such as ["pass 1", "attempt 2", "review"]. A loop's label is the last word of its id other than
 * "loop".
 */
export function getStageLabels(stages: Stages, cursor: Cursor): string[] {
  const rounds = getContainers(stages, cursor).flatMap((stage, depth) => {
    if (stage.kind !== "loop" || isFanOut(stage) || stage.max_iterations === 1) return [];
    const word = stage.id.split(/[_-]/).findLast((part) => part !== "" && part !== "loop") ?? "round";
    return [`${word} ${cursor[depth + 1]?.round}`];
  });
  const stage = getStage(stages, cursor);
  return stage ? [...rounds, stage.id.replaceAll("_", " ")] : rounds;
}
