import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  loadCurrentDefinition
} from "./chunk-POV4HAQD.js";
import {
  getAttention,
  getBaseCheckStatus
} from "./chunk-S4IQAUP7.js";

// src/app/resume.ts
import { isDeepStrictEqual } from "node:util";
async function resumeRun(context, journal, raisedCaps) {
  const { definition: latestDefinition } = await loadCurrentDefinition(context, {
    workflow: journal.state.started.workflow
  });
  await journal.transact((record, state) => {
    const { name, stages, base, sources } = state.definition;
    if (state.cancelled || state.closed) return;
    const definition = {
      ...latestDefinition,
      name,
      stages,
      base,
      sources: [.../* @__PURE__ */ new Set([...sources, ...latestDefinition.sources])]
    };
    const hasSources = latestDefinition.sources.length > 0 || sources.length === 0;
    if (hasSources && !isDeepStrictEqual(definition, state.definition)) record({ type: "configured", definition });
    const raisesCaps = raisedCaps.usd !== void 0 || raisedCaps.tokens !== void 0;
    const retriesWindow = context.job === null && state.usageWindows.values().some((at) => at > Date.now());
    if (raisesCaps || retriesWindow || state.halt || getBaseCheckStatus(state) === "failed" || getAttention(state).some(({ cause }) => cause === "broken_base"))
      record({ type: "resumed", ...raisedCaps });
  });
}

export {
  resumeRun
};
