import type { Observer } from "../driver/context.ts";
import type { State } from "../engine/state/state.ts";
import { createRunView, type RunView } from "../engine/view/view.ts";
import type { Progress } from "../report/log-lines.ts";
import type { Usage } from "../schema/usage.ts";

/** Building a view takes time proportional to the run's size, so a large run is redrawn less often. */
const THROTTLE_MS_PER_STEP = 0.5;
const MIN_THROTTLE_MS = 100;

/** Sends throttled updates to `progress`, a panel or a log. `stop` flushes the last change. */
export function createProgressObserver(progress: Progress, warn: Observer["warn"]): Observer & { stop(): void } {
  let pendingState: State | null = null;
  let lastState: State | null = null;
  const liveUsages = new Map<number, Usage>();
  let lastView: RunView | undefined;
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    const state = pendingState;
    pendingState = null;
    timer = undefined;
    if (!state) return;
    lastView = createRunView(state, liveUsages);
    progress.update(lastView);
    timer = setTimeout(
      flush,
      MIN_THROTTLE_MS + (state.leases.length + state.order.length) * THROTTLE_MS_PER_STEP,
    ).unref();
  };
  return {
    warn(message) {
      // Printing a line below a live panel would corrupt it.
      progress.stop();
      warn(message);
      if (lastView) progress.update(lastView);
    },
    onActivity: (step, text) => progress.activity(step, text),
    onUsage(step, usage) {
      liveUsages.set(step, usage);
      pendingState = lastState;
      if (!timer) flush();
    },
    onStateChange(state) {
      [pendingState, lastState] = [state, state];
      if (!timer) flush();
    },
    stop() {
      clearTimeout(timer);
      flush();
      progress.stop();
    },
  };
}
