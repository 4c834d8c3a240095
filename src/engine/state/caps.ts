import { countTokens } from "../../schema/usage.ts";
import type { State } from "./state.ts";

export function getCaps(state: State): { usd: number; tokens: number } {
  const { usd, tokens } = state.definition.limits;
  return { usd: state.raisedCaps.usd ?? usd, tokens: state.raisedCaps.tokens ?? tokens };
}

export function getReachedCap(state: State): "usd" | "tokens" | null {
  const caps = getCaps(state);
  if ((state.spent.usd ?? 0) >= caps.usd) return "usd";
  return countTokens(state.spent) >= caps.tokens ? "tokens" : null;
}
