import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/engine/state/stages.ts
function flattenStages(stages, path = ["stages"], ancestors = []) {
  return stages.flatMap((stage, index) => [
    { stage, path: [...path, index], ancestors },
    ..."body" in stage ? flattenStages(stage.body, [...path, index, "body"], [...ancestors, stage]) : []
  ]);
}

export {
  flattenStages
};
