import { getStage } from "../engine/state/cursor.ts";
import type { State } from "../engine/state/state.ts";
import type { Event } from "../schema/events.ts";
import { renderPrompt } from "./render.ts";
import { buildPromptVariables } from "./turn-input.ts";

/** Renders the question of each checkpoint that an item has just reached. `now` is the time that templates see. */
export function renderQuestions(state: State, now: number): Event[] {
  return [...state.unaskedCheckpoints].flatMap((item): Event[] => {
    const { cursor, stop } = item.progress;
    const stage = getStage(state.definition.stages, cursor);
    if (!cursor || stop?.cause !== "checkpoint" || stage?.kind !== "user_checkpoint") return [];
    const variables = buildPromptVariables(state, item, cursor, "work");
    const question = renderQuestion(
      stage.prompt,
      { ...variables, instructions: "", diff: null, has_board_tools: false },
      now,
    );
    return [{ type: "asked", item: item.id, question }];
  });
}

function renderQuestion(template: string, variables: object, now: number): string {
  try {
    return renderPrompt(template, variables, { globals: { now } });
  } catch (error) {
    // Throwing would discard the event that led to the checkpoint.
    return `The checkpoint's prompt could not be rendered (${String(error)}). Answer to go on.`;
  }
}
