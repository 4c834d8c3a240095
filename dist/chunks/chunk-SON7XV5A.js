import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  SIZE_WEIGHTS,
  findCriticalPath,
  sortTopologically
} from "./chunk-RFZMGH7C.js";

// src/report/layers.ts
function toGraphNodes(items) {
  return items.map((item) => ({ ...item, depends_on: [...item.depends_on, ...item.after] }));
}
function computeItemDepths(items) {
  const depths = /* @__PURE__ */ new Map();
  for (const { id, depends_on } of sortTopologically(toGraphNodes(items)))
    depths.set(
      id,
      depends_on.reduce((depth, parent) => Math.max(depth, (depths.get(parent) ?? -1) + 1), 0)
    );
  return depths;
}
function findPlannedCriticalPath(items) {
  return findCriticalPath(toGraphNodes(items), ({ size }) => SIZE_WEIGHTS[size]).map(({ id }) => id);
}

export {
  computeItemDepths,
  findPlannedCriticalPath
};
