import type { Stage } from "../../schema/workflow.ts";
export interface LocatedStage {
  stage: Stage;
  path: (string | number)[];
  /** The enclosing stages, outermost first. */
  ancestors: Stage[];
}

export function flattenStages(
  stages: readonly Stage[],
  path: LocatedStage["path"] = ["stages"],
  ancestors: Stage[] = [],
): LocatedStage[] {
  return stages.flatMap((stage, index) => [
    { stage, path: [...path, index], ancestors },
    ...("body" in stage ? flattenStages(stage.body, [...path, index, "body"], [...ancestors, stage]) : []),
  ]);
}
