import { isDeepStrictEqual } from "node:util";
import { getBaseCheckStatus } from "../engine/schedule/next.ts";
import { getAttention } from "../engine/view/attention.ts";
import type { Journal } from "../journal/run.ts";
import type { Context } from "./context.ts";
import { loadCurrentDefinition } from "./start.ts";

/** Handles `resume`: clears a halt, raises the caps, and applies the agents and limits of the current definition. */
export async function resumeRun(
  context: Context,
  journal: Journal,
  raisedCaps: { usd?: number; tokens?: number; request?: string },
): Promise<void> {
  const { definition: latestDefinition } = await loadCurrentDefinition(context, {
    workflow: journal.state.started.workflow,
  });
  await journal.transact((record, state) => {
    const { name, stages, base, sources } = state.definition;
    if (state.cancelled || state.closed) return;
    const definition = {
      ...latestDefinition,
      name,
      stages,
      base,
      sources: [...new Set([...sources, ...latestDefinition.sources])],
    };
    // A run started from an uncommitted local definition must not fall back to the defaults on another machine.
    const hasSources = latestDefinition.sources.length > 0 || sources.length === 0;
    if (hasSources && !isDeepStrictEqual(definition, state.definition)) record({ type: "configured", definition });
    const raisesCaps = raisedCaps.usd !== undefined || raisedCaps.tokens !== undefined;
    // The user may have switched to another account. A dispatched runner also resumes, and implies no such change.
    const retriesWindow = context.job === null && state.usageWindows.values().some((at) => at > Date.now());
    if (
      raisesCaps ||
      retriesWindow ||
      state.halt ||
      getBaseCheckStatus(state) === "failed" ||
      getAttention(state).some(({ cause }) => cause === "broken_base")
    )
      record({ type: "resumed", ...raisedCaps });
  });
}
