import { hasBoardTools } from "../agents/turn.ts";
import { getRoleAgent } from "../engine/schedule/next.ts";
import { getBaseCommit, getItem, type State } from "../engine/state/state.ts";
import type { Repo } from "../git/git.ts";
import { renderPrompt } from "../prompts/render.ts";
import { formatRepairPrompt } from "../prompts/templates.ts";
import type { TurnInput } from "../prompts/turn-input.ts";
import { NETWORK_NOTICE } from "../sandbox/network.ts";
import type { StepOf } from "../schema/events.ts";
import { isNetworkFiltered } from "../schema/network.ts";
import { getErrorMessage } from "../util/errors.ts";
import { formatInstructions } from "./instructions/format.ts";
import { type Instruction, loadInstructions } from "./instructions/load.ts";
import { readReviewDiff } from "./review-diff.ts";

let instructionsCache: { base: string; instructions: Promise<Instruction[]> } | undefined;

/**
 * `prompt` is self-contained; `followUp` is the shorter version for a session that contains the previous turn.
 * `restoredPaths` are the files of the agent's program that the worktree contains in the base's version.
 */
export async function renderTurnPrompts(
  repo: Repo,
  turnInput: TurnInput,
  state: State,
  step: StepOf<"turn">,
  restoredPaths: readonly string[] = [],
): Promise<{ prompt: string; followUp: string } | { problem: string }> {
  const { commit } = step;
  const base = getBaseCommit(state).commit;
  const agent = getRoleAgent(state, step.role);
  if (instructionsCache?.base !== base) instructionsCache = { base, instructions: loadInstructions(repo, base) };
  const { plan, code } = getItem(state, step.item);
  const itemPaths = [...plan.spec.files, ...code.files];
  const instructions = formatInstructions(await instructionsCache.instructions, base, itemPaths);
  const from = turnInput.edits || turnInput.from === commit ? null : turnInput.from;
  const commands = [state.definition.setup, state.definition.verify].filter((command) => command !== null);
  const diff = from === null ? null : await readReviewDiff(repo, { from, to: commit, commands });
  for (const path of code.ignored) diff?.warnings.push({ kind: "ignored_file", path });
  for (const path of restoredPaths) diff?.warnings.push({ kind: "review_program", path });
  try {
    const variables = { ...turnInput.variables, instructions, diff, has_board_tools: hasBoardTools(agent) };
    const hasNetworkNotice = isNetworkFiltered(state.definition) && agent.use !== "external";
    const prompt = renderPrompt(turnInput.template, variables) + (hasNetworkNotice ? `\n\n${NETWORK_NOTICE}` : "");
    // A resumed session already contains the instructions and the spec, and resending them costs tokens.
    const followUpOverrides = { instructions: "", spec: turnInput.returns === "plan" ? turnInput.variables.spec : "" };
    if (turnInput.problem === null)
      return { prompt, followUp: renderPrompt(turnInput.template, { ...variables, ...followUpOverrides }) };
    return {
      prompt: `${prompt}\n\n${formatRepairPrompt(turnInput.problem)}`,
      followUp: formatRepairPrompt(turnInput.problem),
    };
  } catch (error) {
    return { problem: `The prompt of "${turnInput.stage}" cannot be rendered: ${getErrorMessage(error)}` };
  }
}
