import { applyEntry, foldEvents } from "../engine/fold/fold.ts";
import type { State } from "../engine/state/state.ts";
import { Event } from "../schema/events.ts";
import { createLog, type Log, type LogType } from "./log.ts";
import type { Store } from "./store.ts";

export type Journal = Log<State, Event>;

const RUN_LOG_TYPE: LogType<State, Event> = {
  events: Event,
  createInitialState: () => undefined,
  apply(state, entry) {
    if (!state) return foldEvents([entry]);
    applyEntry(state, entry);
    return state;
  },
  getCommits(event) {
    if ("change" in event && event.change) return [event.change.head.commit];
    if (event.type === "started") return [event.base.commit, ...(event.subject ? [event.subject.head.commit] : [])];
    if (event.type === "combined") return event.results.flatMap((result) => result?.commit ?? []).slice(-1);
    if (event.type === "merged_unverified") return [event.commit.commit];
    if (event.type === "base_moved" || event.type === "base_rewritten") return [event.base.commit];
    if (event.type === "handed_off") return [event.head.commit];
    return event.type === "pushed" ? [event.head] : [];
  },
};

/**
 * `renderQuestions` returns the `asked` events for the checkpoints that `state` has reached. Their text is recorded
 * once, so that the fold needs no template engine and no clock. Format 1 did not record it, so it is rendered on reading.
 */
export function createRunLog(
  store: Store,
  run: string,
  renderQuestions?: (state: State, now: number) => Event[],
): Journal {
  return createLog(store, `runs/${run}`, {
    ...RUN_LOG_TYPE,
    deriveEvents: (state, at, isStored) =>
      renderQuestions && (!isStored || state.started.format === 1) ? renderQuestions(state, at) : [],
  });
}
