// Each turn reserves a share of the run's caps in its lease, so the shares never sum to more than what is left.
import type { StepOf } from "../../schema/events.ts";
import { CAP_UNITS, createSpending, type Spending, toSpending } from "../../schema/usage.ts";
import { getCaps } from "../state/caps.ts";
import type { State } from "../state/state.ts";

/** The part of a share that stays unreserved while a slot is free, for an item that becomes active later. */
const SPARE_SHARE = 0.25;
/** A share below this part of an equal division would stop its turn almost at once. */
const MIN_SHARE_RATIO = 0.05;

/** Returns the share of each of `turnCount` new turns, or null if they must wait for a running turn to release its own. */
export function computeTurnShare(state: State, runningTurns: StepOf<"turn">[], turnCount: number): Spending | null {
  const { concurrency } = state.definition.limits;
  const [caps, spent] = [getCaps(state), toSpending(state.spent)];
  const candidateCount = Math.max(state.active.size - runningTurns.length, turnCount);
  const shareCount = Math.min(concurrency - runningTurns.length, candidateCount + SPARE_SHARE);
  const share = createSpending((unit) => {
    const reserved = runningTurns.reduce((sum, step) => sum + (step[unit] ?? 0), 0);
    return (caps[unit] - spent[unit] - reserved) / shareCount;
  });
  const isTooSmall = (unit: keyof Spending): boolean =>
    share[unit] < (MIN_SHARE_RATIO * (caps[unit] - spent[unit])) / concurrency;
  return CAP_UNITS.some(isTooSmall) ? null : share;
}
