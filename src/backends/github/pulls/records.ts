import type { State } from "../../../engine/state/state.ts";
import type { Event } from "../../../schema/events.ts";

/** Whether `event` records a pull request as open that another driver has since recorded as closed or untracked. */
export function isStalePullEvent(state: State, event: Event): boolean {
  if (event.type !== "pull_recorded") return false;
  const [stored, written] = [state.github.pulls.get(event.item), event.record];
  return stored?.number === written.number && stored.state !== "open" && written.state === "open";
}
