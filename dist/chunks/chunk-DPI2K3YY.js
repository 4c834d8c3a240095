import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createRunView
} from "./chunk-S4IQAUP7.js";

// src/app/progress.ts
var THROTTLE_MS_PER_STEP = 0.5;
var MIN_THROTTLE_MS = 100;
function createProgressObserver(progress, warn) {
  let pendingState = null;
  let lastState = null;
  const liveUsages = /* @__PURE__ */ new Map();
  let lastView;
  let timer;
  const flush = () => {
    const state = pendingState;
    pendingState = null;
    timer = void 0;
    if (!state) return;
    lastView = createRunView(state, liveUsages);
    progress.update(lastView);
    timer = setTimeout(
      flush,
      MIN_THROTTLE_MS + (state.leases.length + state.order.length) * THROTTLE_MS_PER_STEP
    ).unref();
  };
  return {
    warn(message) {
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
    }
  };
}

export {
  createProgressObserver
};
