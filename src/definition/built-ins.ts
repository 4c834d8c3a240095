import dev from "../../workflows/dev.yml?raw";
import pair from "../../workflows/pair.yml?raw";
import coordinator from "../../workflows/prompts/coordinator.liquid?raw";
import designer from "../../workflows/prompts/designer.liquid?raw";
import reviewer from "../../workflows/prompts/reviewer.liquid?raw";
import shared from "../../workflows/prompts/shared.liquid?raw";
import text from "../../workflows/prompts/text.liquid?raw";
import worker from "../../workflows/prompts/worker.liquid?raw";
import review from "../../workflows/review.yml?raw";
import swarm from "../../workflows/swarm.yml?raw";
import team from "../../workflows/team.yml?raw";
import wave from "../../workflows/wave.yml?raw";
import type { ResultKind } from "../schema/results.ts";

export const BUILT_INS = new Map(Object.entries({ dev, pair, swarm, team, wave }));

/** The workflow of a run that only reviews an existing pull request. No definition can reference it. */
export const REVIEW_WORKFLOW = { name: "(review)", text: review };

const PROMPTS_BY_RESULT: Record<ResultKind, string> = {
  plan: designer,
  report: worker,
  verdict: reviewer,
  standup: coordinator,
  text,
};

/** The text shared by all turns of a run comes first, so that a provider can cache the prefix. */
export function getBuiltInPrompt(returns: ResultKind): string {
  return shared + PROMPTS_BY_RESULT[returns];
}
